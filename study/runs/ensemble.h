/* The values that a scenario's unknowns take in a study: fitted ones, and for the rest draws from priors. */
#ifndef STUDY_RUNS_ENSEMBLE_H
#define STUDY_RUNS_ENSEMBLE_H

#include "model/result/result.h"
#include "study/runs/options.h"

/* The fewest whose range holds a further draw 95 times in 100 is 39. */
enum { USUAL_MEMBERS = 40 };

typedef struct {
    EnsembleKind kind;
    Unknown *unknowns;
    bool *untouched; /* of each: the scenario is fitted, and its data said nothing of this one */
    size_t unknown_count;
    Member *members; /* each with a value for every unknown, in their order */
    size_t member_count;
    Member central; /* a typical one, for pilots, traces and screening */
    bool fitted;    /* even if only one member is used */
} Ensemble;

/* Draws are keyed by the seed and the unknown's name, so member i of two scenarios agrees wherever they
 * share an unknown. There are `member_count` members, or as many as were fitted if that is fewer; 0 asks for
 * the usual number. Everything lives in `arena`. */
bool ensemble_draw(const Scenario *scenario, const StudyOptions *options, size_t member_count, Arena *arena,
                   Ensemble *ensemble, Error *error);

/* So many of `runs` go to members of their own. The rest repeat members, which tells noise from doubt. */
size_t ensemble_members_for(size_t runs);
size_t ensemble_runs_for(size_t members);

/* The unknowns that bear on the scenario as it stands: not those inside changes that have not been made, nor
 * a machine's figures for rules that it never uses. */
bool ensemble_unknowns(const Scenario *scenario, Arena *arena, Unknown **unknowns, size_t *count,
                       Error *error);

#endif
