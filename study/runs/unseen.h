/* What the runs were too short to see: work so rare that all of them together may have met none of it, or so
 * long that a run which starts with none under way never has its fair share. */
#ifndef STUDY_RUNS_UNSEEN_H
#define STUDY_RUNS_UNSEEN_H

#include "model/result/result.h"

/* Zeroed, nothing of note was missed. */
typedef struct {
    double extra;     /* the time that it would add to a call, as a part of what the runs saw */
    bool slows_calls; /* so that fewer would finish, and not only take longer */
    const char *name; /* of the function or request that has most of it */
    double period;    /* between its comings there */
} Unseen;

/* `result` has the means and the method of runs that took `duration` in all. The name lives in its arena. */
Unseen unseen_find(const Program *program, double duration, Result *result);

/* Widens the intervals that it bears on, and says so. */
void unseen_mark(const Unseen *unseen, Result *result);

#endif
