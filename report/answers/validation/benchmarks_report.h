/* The benchmark half of `validate`. */
#ifndef REPORT_ANSWERS_VALIDATION_BENCHMARKS_REPORT_H
#define REPORT_ANSWERS_VALIDATION_BENCHMARKS_REPORT_H

#include "report/render/output.h"
#include "validate/benchmarks.h"

void benchmarks_report_answer(Page *page, const Benchmarks *benchmarks);
void benchmarks_report_tables(Page *page, const Benchmarks *benchmarks);
void benchmarks_report_data(Output *output, const Benchmarks *benchmarks);

#endif
