/* The parts of `capacity`'s answer that are for a buyer. */
#ifndef REPORT_ANSWERS_PLANNING_PURCHASE_REPORT_H
#define REPORT_ANSWERS_PLANNING_PURCHASE_REPORT_H

#include "report/render/output.h"
#include "study/capacity/sizing.h"

/* `name` is the scenario's, and `where` the best configuration's. */
void purchase_add_answer(const Sizing *sizing, const char *name, const char *where, const char *targets,
                         Page *page);
/* What each server carries, and what all cost. */
void purchase_add_details(const Sizing *sizing, Page *page);
/* The cell "what fills first". */
const char *purchase_limit_words(const Capacity *capacity, Page *page);
PageTable *purchase_add_table(const Sizing *sizing, Page *page);
/* For a configuration whose capacity was found. */
json_t *purchase_json(const Sizing *sizing, size_t point);

/* For any answer of `capacity`: says so if the server's work is assumed. */
void purchase_add_assumed(const Sizing *sizing, Page *page);

#endif
