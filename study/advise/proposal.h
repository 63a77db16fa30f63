/* Fixes worth simulating, found from a profile. Each kind of subject has a file that proposes for it. */
#ifndef STUDY_ADVISE_PROPOSAL_H
#define STUDY_ADVISE_PROPOSAL_H

#include "model/result/result.h"
#include "study/advise/program_facts.h"

typedef struct {
    const char *name, *summary, *safety, *condition, *source; /* as in Suggestion */
    Node *edits;
    const char *subject; /* the line, lock or lookup that it is about */
    double heat;         /* about the part of the machine's time that the subject takes */
    size_t order;        /* among equal gains the earlier is the better fix */
    size_t parts;        /* of a joint proposal, how many subjects it fixes; else 0 */
    bool last_resort;    /* it is kept only if nothing else helps */
    Estimate gain;       /* from screening */
} Proposal;

typedef struct {
    Proposal *items; /* hottest subject first */
    size_t count;
} Proposals;

/* For the hottest subjects of `result`, which is a run of `scenario`. Everything lives in `arena`. */
bool proposals_make(const Scenario *scenario, const Result *result, size_t most_subjects, Arena *arena,
                    Proposals *proposals, Error *error);

/* The rest is for the files that propose. */

typedef struct {
    Arena *arena;
    const ProgramFacts *survey;
    const Result *result;
    Proposals *proposals;
    const char *subject;
    double heat;
} Proposer;

enum { MOST_NAMES = 66 };

typedef struct {
    const char *items[MOST_NAMES];
    size_t count;
    size_t hidden; /* the model's own names, which no edit may have, and so were left out */
} Names;

void propose_for_lines(Proposer *proposer);
void propose_for_locks(Proposer *proposer);
void propose_for_lookups(Proposer *proposer);
void propose_for_settings(Proposer *proposer);

/* Later proposals are about this. False if it is too cold to bother with. */
bool proposer_turn_to(Proposer *proposer, const char *kind, const char *name, double heat);

/* Adds a proposal of one edit, {word: names}, and gives that edit. `variant` ends its name and may be NULL.
 * With no names, the edit goes nowhere.
 */
Node *propose(Proposer *proposer, const char *word, const Names *names, const char *variant,
              const char *summary, const char *safety);
/* The same for {set: {path: value}}; gives the map under `set`. */
Node *propose_setting(Proposer *proposer, const char *path, const char *value, const char *summary,
                      const char *safety);
/* The same for a split. `per` is a scope as it was written. */
/* For the instances of something that was seen to have several. */
bool key_is_made_up(const Node *per);
void propose_split(Proposer *proposer, const Names *names, const Node *per, const char *safety);
void proposer_put(Proposer *proposer, Node *edit, const char *key, const char *value);

/* A scope that groups the CPUs without being all of them or just one; or NULL. */
const char *proposer_cpu_group(const Proposer *proposer);
/* The time that a variable's or a lock word's users wait for its line, as a share of all CPU time. */
double proposer_stall_on(const Proposer *proposer, uint32_t object);
const char *proposer_path(const Proposer *proposer, const char *section, const char *name, const char *key);

void names_add(Names *names, const char *name);
/* "a, b and c" */
const char *names_words(Arena *arena, const Names *names);

#endif
