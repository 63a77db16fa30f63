/* The benchmark half of `validate`. */
#ifndef REPORT_BENCHMARKS_REPORT_H
#define REPORT_BENCHMARKS_REPORT_H

#include "calibrate/validate/benchmarks.h"
#include "report/output.h"

void benchmarks_report_answer(Page *page, const Benchmarks *benchmarks);
void benchmarks_report_tables(Page *page, const Benchmarks *benchmarks);
void benchmarks_report_data(Output *output, const Benchmarks *benchmarks);

#endif
