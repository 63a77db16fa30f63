/* A scenario: the user's tree, with `extends` merged and its machine written in place.
 *
 * Any number of threads may read, copy and compile one at once. */
#ifndef MODEL_SCENARIO_SCENARIO_H
#define MODEL_SCENARIO_SCENARIO_H

#include "base/notes.h"
#include "model/values/evaluate.h"

enum { FORMAT_VERSION = 1 };

/* The ceiling that stands for a limit which no evidence shows, and the unknown that says where it lies. */
#define UNSEEN_CEILING "unseen"
#define UNSEEN_LIMIT "unseen_limit"

typedef struct {
    Arena arena;
    const char *name;   /* the path or bundled name that it was loaded by */
    const char *folder; /* that its relative paths start from */
    Node *root;
    Node *own; /* the file's own tree, before merging and with later sets applied: what is written back */
    uint64_t loaded_hash;   /* scenario_hash() before any set or change */
    const char *moved_from; /* the machine that it was fitted on, if a set has replaced it */
    const char **set_paths; /* what was set since loading */
    size_t set_count;
    const char *text; /* of the file, so that its comments can be written back */
    /* The machine that it was fitted on, once `moved_from` is set. */
    uint64_t fitted_machine_hash;
    double fitted_work_rate;
    bool scaled;       /* `work_scale` is the move's, not the user's */
    bool is_generated; /* hotline composed it, so a study gives no warning about its text */
    bool edited;       /* by a change */
    size_t edit_count; /* of all the changes made to it */
} Scenario;

/* `name` is a path, "-" or a bundled name. */
Scenario *scenario_load(const char *name, Notes *notes, Error *error);
Scenario *scenario_parse(const char *name, const char *bytes, size_t length, Notes *notes, Error *error);
Scenario *scenario_copy(const Scenario *scenario);
Scenario *scenario_copy_without_changes(const Scenario *scenario);
void scenario_free(Scenario *scenario);

/* `path` is dotted, or a parameter's name; `value` is YAML. A mistyped path is an error, which leaves the
 * scenario as it was. A last part of +NAME declares a new name. */
bool scenario_set(Scenario *scenario, const char *path, const char *value, Notes *notes, Error *error);
bool scenario_set_node(Scenario *scenario, const char *path, const Node *value, Notes *notes, Error *error);

/* Of all that decides the unchanged system's behaviour: not `observed`, `published`, `changes`, `fitted`,
 * descriptions or sources, nor how a number was spelled. */
uint64_t scenario_hash(const Scenario *scenario);

/* In the order of the file. The result lives in `arena`. */
bool scenario_unknowns(const Scenario *scenario, Arena *arena, Unknown **unknowns, size_t *count,
                       Error *error);

/* The members under `fitted`; none if it has not been fitted. They live in `arena`. They leave out what no
 * longer applies: unknowns that are gone or whose prior excludes them, and those of a replaced machine. */
bool scenario_ensemble(const Scenario *scenario, Arena *arena, Member **members, size_t *count, Error *error);

/* The same for the machine's own `fitted`, less the figures that have been given other values. */
bool scenario_machine_ensemble(const Scenario *scenario, Arena *arena, Member **members, size_t *count,
                               Error *error);
/* Puts `fitted` in `root` and `own`, with the program's version and the model's hash. */
void scenario_set_ensemble(Scenario *scenario, const Unknown *unknowns, size_t unknown_count,
                           const Member *members, size_t count);
/* In every member of that ensemble. The unknown is a plain number. */
void scenario_scale_unknown(Scenario *scenario, const char *name, double factor);

/* `own` as YAML that opens from the folder of `destination`, which is NULL for the current one. Sections that
 * have not changed keep their text and comments. */
void scenario_write(const Scenario *scenario, const char *destination, Text *yaml);

#endif
