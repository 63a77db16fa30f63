/* Results as JSON, under the names that docs/commands.md promises. */
#ifndef REPORT_ANSWERS_RUNS_RESULT_JSON_H
#define REPORT_ANSWERS_RUNS_RESULT_JSON_H

#include "model/result/result.h"
#include "report/render/output.h"

json_t *texts_json(const char *const *texts, size_t count);
json_t *estimate_json(Estimate estimate);
json_t *doubt_json(const Sensitivity *doubt);

/* All that `run` gives. */
json_t *result_json(const Result *result);
/* Its headline figures alone, added to `row`: the columns of a run in CSV. */
void result_put_summary(const Result *result, json_t *row);

/* Scalars that read as numbers or truth values become those; the rest is text. */
json_t *node_json(const Node *node);

/* The figures of a whole lock, in the shape of one caller's. */
LockCaller lock_waits(const LockResult *lock);

#endif
