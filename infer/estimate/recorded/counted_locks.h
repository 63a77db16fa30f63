/* The recorded locks that are worth simulating, and how they nest. */
#ifndef INFER_ESTIMATE_RECORDED_COUNTED_LOCKS_H
#define INFER_ESTIMATE_RECORDED_COUNTED_LOCKS_H

#include "evidence/readers/evidence.h"
#include "infer/draft/caveats.h"

enum { MOST_COUNTED_LOCKS = 12 };

/* Counts and times are the recording's totals. */
typedef struct {
    const SeenLock *row;
    LockSharing sharing;
    double instances;                  /* that would meet as often as the real ones, if used equally */
    const char *doubt;                 /* why the recording barely shows it to be a limit; or NULL */
    double inside[MOST_COUNTED_LOCKS]; /* its acquisitions under each of the others; these form no circle */
    double outermost;                  /* the rest of its acquisitions */
    double own_hold;                   /* less the holds of those inside it */
} CountedLock;

typedef struct {
    CountedLock locks[MOST_COUNTED_LOCKS]; /* the first to become a limit comes first */
    size_t count;
} CountedLocks;

CountedLocks counted_locks_choose(const Evidence *table, Caveats *caveats);

#endif
