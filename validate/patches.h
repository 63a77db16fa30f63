/* Real patches: what `predict` says of each from its sketch and profile, beside what it gained. */
#ifndef VALIDATE_PATCHES_H
#define VALIDATE_PATCHES_H

#include "base/notes.h"
#include "model/result/result.h"
#include "study/runs/options.h"
#include "validate/score.h"

/* hotline, then the plain rules that it should beat. */
typedef enum {
    PREDICTOR_HOTLINE,
    PREDICTOR_ENVELOPE,
    PREDICTOR_ROOT,
    PREDICTOR_CONSTANT,
    PREDICTOR_COUNT
} Predictor;

typedef struct {
    const char *name, *source;
    const char *group;     /* shared by cases of one patch or one commit, which are left out together */
    const char *doubt;     /* where the evidence is weak; else NULL */
    double measured;       /* a gain */
    Estimate gain;         /* hotline's; NAN if it gave none */
    MemberGains simulated; /* what that was made of */
    double stake;
    Estimate simulated_gain;
    const char *failure;               /* why it gave none; else NULL */
    double predicted[PREDICTOR_COUNT]; /* gains; a failure counts as a prediction of no gain */
    Grade grades[PREDICTOR_COUNT];
    const char *after; /* the largest shares after the patch; or NULL */
    bool names_limit;  /* that those show */
} PatchCase;

typedef struct {
    Arena arena;
    PatchCase *cases;
    size_t count, answered;
    Score scores[PREDICTOR_COUNT];
    size_t limits_known, limits_named; /* after the patch */
    bool each_left_out; /* else the gains have the shipped error, which these very cases taught */
    double learnt;      /* from all cases together, if each was left out */
} PatchScores;

/* With no names, every bundled case. Each is predicted on one thread, and several at once. */
PatchScores *patches_validate(const char *const *names, size_t count, const StudyOptions *options,
                              Error *error);
void patch_scores_free(PatchScores *scores); /* accepts NULL */

/* The cases with their outcomes and the rivals' predictions alone. */
PatchScores *patches_load(const char *const *names, size_t count, Error *error);
/* Fills in each case's prediction, from the bundled sketch that has its name. */
bool patches_predict(PatchScores *scores, const StudyOptions *options, Error *error);
/* Fills in the errors and totals from each case's `measured`, `gain` and `predicted`. */
void patch_scores_total(PatchScores *scores);

#endif
