/* Independent tasks spread over host threads, with an outcome that does not depend on how many. */
#ifndef STUDY_WORKERS_PARALLEL_H
#define STUDY_WORKERS_PARALLEL_H

#include "study/runs/options.h"

/* Leaves its result in its own element of an array in `context`. Runs inside memory_guard(). */
typedef bool TaskFunction(void *context, size_t index, Error *error);

typedef struct {
    size_t count;
    TaskFunction *work;
    /* May be NULL. Called for each index in order, one at a time, once its work is done. Work keeps only a
     * little ahead of it, so it is the place to fold a large result into a small one. */
    TaskFunction *gather;
    void *context;
    const char *stage; /* under which progress is reported; NULL: it is not */
} Tasks;

/* Tasks start in order of index. After a failure no more start, and the error is that of the lowest index
 * that failed; what the others made is still the caller's to free. Threads take the caller's locale. */
bool parallel_map(const Tasks *tasks, const StudyOptions *options, Error *error);

#endif
