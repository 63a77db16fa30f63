/* Observed beside simulated: how well an ensemble explains `observed`, and what it says of each unknown. */
#ifndef INFER_FIT_ASSESSMENT_H
#define INFER_FIT_ASSESSMENT_H

#include "infer/fit/fit.h"
#include "infer/fit/scenario_problem.h"
#include "study/profile/profile.h"

/* In tolerances. Among many figures one will pass its tolerance by chance, but none should pass twice that.
 */
#define NEAR_MISS 2.0

typedef struct {
    Fit *fit;         /* whose verdict is still to be reached */
    double *offs;     /* for each figure: the members' mean miss, in tolerances */
    Result **results; /* of all members together, at each point */
    size_t point_count;
} Assessment;

/* What some members' runs gave. */
typedef struct {
    double **values;
    size_t count;
    double *simulated, *misses; /* a row of figures for each member: means over its runs */
    Profile **profiles;         /* of all members together, at each point */
    uint64_t runs, events;
} MemberRuns;

/* So many `spares` follow the members among their values. */
void assessment_of_runs(const ScenarioProblem *posed, const MemberRuns *members, size_t spares,
                        Assessment *assessment);

/* Judges the first `count` of `values` by fresh runs of full length. A member that misses what the others
 * explain is replaced, in place, from the `spares` that follow. */
bool assessment_make(const ScenarioProblem *posed, double **values, size_t count, size_t spares,
                     Assessment *assessment, Error *error);
void assessment_free(Assessment *assessment); /* all but the fit */

/* What some draws say of one unknown. */
FitUnknown assessment_of_unknown(const Prior *prior, size_t index, double *const *values, size_t count,
                                 Arena *arena);

#endif
