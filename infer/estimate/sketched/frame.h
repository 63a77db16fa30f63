/* The CPUs that were at work, and a profile's shares as parts of their busy time. */
#ifndef INFER_ESTIMATE_SKETCHED_FRAME_H
#define INFER_ESTIMATE_SKETCHED_FRAME_H

#include "infer/estimate/setting.h"

typedef struct {
    const Givens *givens;
    const CallProfile *profile;
    Setting setting;
    double cpus;         /* that run a task, or would if it were not asleep */
    double awake;        /* the part of those that is busy */
    Inference busy_cpus; /* a range if `tasks` or `busy` is */
    double busy_part;    /* of the profile's samples */
    double nodes;        /* in use */
    double handoff;      /* between two of the CPUs in use, on average */
} ProfileFrame;

bool frame_estimate(const Givens *givens, ProfileFrame *frame, Caveats *caveats, Error *error);

static inline double frame_busy_cpus(const ProfileFrame *frame)
{
    return frame->cpus * frame->awake;
}

/* A function's self time. It is a range if the profile does not list that, and starts at 0 if it lacks the
 * function. */
Range frame_self(const ProfileFrame *frame, const char *function);
double frame_children(const ProfileFrame *frame, const char *function);

/* The time of every lock's entry and slow path below a function that takes one as a reader. */
double frame_lock_time_under(const ProfileFrame *frame, const char *kind, const char *function);

#endif
