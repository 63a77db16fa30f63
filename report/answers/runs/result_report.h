/* The answer of `run`, and the parts of it that other commands show too. */
#ifndef REPORT_ANSWERS_RUNS_RESULT_REPORT_H
#define REPORT_ANSWERS_RUNS_RESULT_REPORT_H

#include "model/result/result.h"
#include "report/render/output.h"

enum { DEFAULT_TOP = 10 }; /* rows of a table */

/* `change` is what was applied, or NULL. */
void result_report(const Result *result, const char *change, size_t top, Output *output);

/* "184,982 calls a second (95% interval 183,100 to 186,900)". `what` follows the mean, and may be "". */
const char *estimate_words(Page *page, Estimate estimate, Measure measure, const char *what);
/* Two cells: the mean, and the interval. */
void table_estimate(PageTable *table, Estimate estimate, Measure measure);
const char *bottleneck_label(Arena *arena, const Bottleneck *bottleneck); /* "lock sp_lock" */
const char *result_marks(Arena *arena, const Result *result); /* " (overloaded)" and the like, or "" */
void table_bottleneck(PageTable *table, const Bottleneck *bottleneck);
Point estimate_point(double x, Estimate estimate, const char *label);
Axis metric_axis(Metric metric);

void result_add_cautions(const Result *result, const char *about, Page *page); /* `about` may be NULL */
void result_add_tables(const Result *result, size_t top, Page *page); /* headline figures to cachelines */
void result_add_figures(const Result *result, size_t top, Page *page);
void result_add_method(const Result *result, Page *page); /* how many runs, and what intervals hold */
void result_add_interval_words(EnsembleKind ensemble, size_t unknowns, Page *page); /* the latter alone */

/* Bars of CPU time, each split into private work, stalls and spinning. */
Figure *page_time_figure(Page *page, const char *name, const char *title, Axis axis);
/* "16 CPUs"; or "24 to 48 CPUs", where their number is an unknown. */
const char *result_cpus_words(Page *page, const Result *result);

void time_figure_add(Figure *figure, const char *label, double total, double stalled, double spinning);

#endif
