/* What a lock's totals say of its instances, its holds and its passing. */
#ifndef INFER_ESTIMATE_MEASURED_LOCK_FIGURES_H
#define INFER_ESTIMATE_MEASURED_LOCK_FIGURES_H

#include "infer/estimate/measured/operating.h"

#define SATURATED_LOCK 0.9 /* of its acquisitions are contended */

double lock_contended_part(const SurveyedLock *lock);
double lock_takings_per_call(const Operating *run, const SurveyedLock *lock);
Inference lock_instances(const Operating *run, const SurveyedLock *lock);

/* How many wait for it at once, where the table sees them all; more, where it misses some. */
Range lock_waiters(const Operating *run, const SurveyedLock *lock);

/* For a table without holds. With `is_serial`, it is the hold over the number of instances. */
Inference lock_guessed_hold(const Operating *run, const SurveyedLock *lock, bool is_serial);

/* The time between one holder and the next, which a measured hold leaves out. */
typedef struct {
    Inference handover; /* not given if the hold must have had that time in it */
    bool hold_is_fitted;
    double hold_slack; /* by how much a fitted hold may pass the measured one */
} LockPassing;

LockPassing lock_passing(const Operating *run, const SurveyedLock *lock);
/* A measured hold as work, which is a range if `passing` says that it is fitted. */
Inference lock_measured_hold(const Operating *run, const SurveyedLock *lock, double hold,
                             LockPassing passing);

/* Work takes so many times longer beside a busy sibling, and measured holds already have that in them. */
double sibling_slowdown(const Operating *run);

#endif
