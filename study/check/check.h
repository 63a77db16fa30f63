/* Is a file well formed? Everything is loaded and compiled, and nothing is simulated. */
#ifndef STUDY_CHECK_CHECK_H
#define STUDY_CHECK_CHECK_H

#include "base/notes.h"
#include "model/program/program.h"

/* Whether a path or bundled name is meant as a machine rather than a scenario, well formed or not. */
bool check_names_machine(const char *name);

/* The machine's tree, in `arena`, and its figures with unknowns at the middle of their ranges. */
Node *check_machine(Arena *arena, const char *name, Machine *machine, Error *error);

/* Compiles the scenario as it is, which is returned, and with each of its changes. */
Program *check_scenario(const Scenario *scenario, Notes *notes, Error *error);

#endif
