/* The locks of a table, or failing that of a profile's spinning, with what their classes and the sketch say.
 */
#ifndef INFER_ESTIMATE_MEASURED_LOCK_SURVEY_H
#define INFER_ESTIMATE_MEASURED_LOCK_SURVEY_H

#include "infer/tables/givens.h"
#include "model/lock_kinds.h"

/* A lock with the totals of its table, which are NAN where the table has none. */
typedef struct {
    const char *name, *kind;
    const char *per; /* a scope or "file"; NULL if the number of instances is not known */
    const LockClass *class;
    const SketchObject *sketched; /* or NULL */
    Place place;
    double acquisitions, contended, wait_total, hold_total;
    double read_acquisitions, read_hold_total; /* parts of those */
    uint32_t addresses;                        /* so many instances were seen */
    double hold_max;                           /* 0 if it is not given */
    const char *holder;                        /* that others waited for most often; or NULL */
    uint32_t may_be_locks;                     /* its callers may take so many unlike locks; else 0 */
    Portions callers;
    bool waits_are_guessed; /* the table timed only its holds */
    bool kind_is_guessed;
    bool is_private;   /* each instance was seen to be taken by one thread alone */
    bool sleeps;       /* its waits are mostly spent off the CPU */
    bool is_major;     /* it has a large part of all the waiting */
    bool is_in_server; /* `name` is then the server's */
} SurveyedLock;

typedef struct {
    SurveyedLock *locks; /* most waited for first */
    size_t count;
    bool is_from_profile; /* its waits are then shares of the busy time, until it is scaled */
    double spin_waits, sleep_waits, holds; /* totals, over all rows of the table */
} LockSurvey;

/* lock_rows.c */
LockSurvey lock_survey(const Givens *givens, Caveats *caveats);

/* lock_sketch.c: the sketch's locks take over those that they mean, and the rest of them are added. */
LockSurvey lock_survey_with_sketch(const Givens *givens, LockSurvey survey);

/* lock_choice.c */
/* Whether the profile spins on other locks than the table waits for, which it then warns of. */
bool lock_survey_contradicts_profile(const Givens *givens, const LockSurvey *survey, Notes *notes);
/* With waits `factor` times as long. */
LockSurvey lock_survey_scaled(Arena *arena, LockSurvey survey, double factor);
/* With only the locks that are worth simulating. The table covers `calls`. */
LockSurvey lock_survey_chosen(LockSurvey survey, double calls, Caveats *caveats);
/* With the server's name, scope and kind for each lock that it has. */
LockSurvey lock_survey_on_server(const Givens *givens, LockSurvey survey, const Scenario *server);

static inline const LockTraits *kind_traits(const char *kind)
{
    return &lock_traits[lock_kind_named(kind)];
}

static inline bool lock_has_holds(const SurveyedLock *lock)
{
    return !isnan(lock->hold_total);
}

bool lock_is_per(const SurveyedLock *lock, const char *scope);

#endif
