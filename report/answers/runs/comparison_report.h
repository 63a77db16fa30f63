/* The answers of `compare` and `advise`. */
#ifndef REPORT_ANSWERS_RUNS_COMPARISON_REPORT_H
#define REPORT_ANSWERS_RUNS_COMPARISON_REPORT_H

#include "report/answers/runs/short_answer.h"
#include "report/render/output.h"
#include "study/advise/advise.h"

/* `baseline` names the change that the others went on top of, or is NULL. So may `context` be. */
void comparison_report(const Comparison *comparison, const char *baseline, size_t top,
                       const AnswerContext *context, Output *output);
void advice_report(const Advice *advice, const char *baseline, const AnswerContext *context, Output *output);

/* The rest is what the two share. */

void context_put_json(const AnswerContext *context, json_t *document);
json_t *change_json(const ChangeResult *change);
/* `change` is NULL for the baseline's own row. */
json_t *change_row(const Result *baseline, const ChangeResult *change);

/* The lines under a gain, in full: cautions, cause, next limit and doubt. */
void change_add_reasons(const ChangeResult *change, const Result *baseline, Page *page);
void baseline_add_summary(const Result *baseline, const char *name, const AnswerContext *context, Page *page);

/* One row for each gain; add them to its one series. */
Series *page_gain_figure(Page *page, const char *name, const char *title, Metric metric);
/* Starts a figure of CPU time a call with the baseline's bar. */
Figure *page_cost_figure(Page *page, const Result *baseline);
void cost_figure_add(Figure *figure, const char *label, const Result *result);

#endif
