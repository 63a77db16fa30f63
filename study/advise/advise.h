/* Which change should I make? Edits are proposed for what is hot, screened cheaply, and the best of them
 * measured afresh on new seeds, so that being chosen does not flatter a gain. */
#ifndef STUDY_ADVISE_ADVISE_H
#define STUDY_ADVISE_ADVISE_H

#include "base/notes.h"
#include "model/result/result.h"
#include "study/runs/options.h"

typedef struct {
    /* `name` is a short label that can serve under `changes`, such as split-hits-per-cpu; node_write() of
     * `edits` is the YAML to paste. */
    const ChangeResult *change;
    const char *summary;   /* an imperative phrase: "give each CPU its own copy of hits" */
    const char *safety;    /* whole sentences: what must be true of the code */
    const char *condition; /* the gist of that: one sentence for each edit */
    const char *source;    /* the file:line of its object, if that is declared with one; else NULL */
} Suggestion;

typedef struct {
    Suggestion step;   /* its `change` is the plan so far: all its edits, and their gain over the baseline */
    const char *name;  /* of this step alone */
    const Node *edits; /* likewise */
} PlanStep;

/* A fix that a profile invites, and that gains nothing or loses. */
typedef struct {
    const char *summary;
    const ChangeResult *change;
    const char *later; /* a sentence to follow its cause, if its subject comes up in the plan; else "" */
} FutileFix;

typedef struct {
    Arena arena;
    const Result *baseline;
    Suggestion *suggestions; /* best first; may be none */
    PlanStep *plan;          /* in order; none unless it has two steps or more */
    FutileFix *futile;       /* most tempting first */
    size_t suggestion_count, plan_count, futile_count;
    size_t screened;        /* proposals that were simulated */
    const char *conclusion; /* whole sentences when there is no suggestion; else "" */
    const char *hint;       /* the part of that which says what to try; may be "" */
    Comparison *measured;   /* owns the results above */
} Advice;

Advice *study_advise(const Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error);
void advice_free(Advice *advice);

#endif
