/* A gain's cause and a result's limit, each in one sentence about the lock, line or function concerned. */
#ifndef STUDY_COMPARE_WHY_H
#define STUDY_COMPARE_WHY_H

#include "model/result/result.h"

/* Seconds a call, over every line, for a change may move the variable to another. `function` is NULL for all.
 */
double stall_on(const Result *result, const char *function, const char *object);
bool same_limit(const Bottleneck *first, const Bottleneck *second);

/* For a change that has its savings. NULL if no lock, line or function accounts for its gain. */
const char *why_by_object(const Result *baseline, const ChangeResult *change, Arena *arena);

/* "The cacheline of hits is the limit: 43% of CPU time waits for it." `before` may be NULL. */
const char *limit_sentence(const Result *result, const Result *before, Arena *arena);

/* "line hits", for a table. */
const char *limit_label(const Result *result, Arena *arena);

#endif
