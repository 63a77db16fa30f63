/* Looking into a scenario's tree, and setting parts of it. */
#ifndef TESTS_SUPPORT_TREE_H
#define TESTS_SUPPORT_TREE_H

#include "model/scenario/scenario.h"

/* `expected` is YAML on one line, or "nothing". */
void check_at(const Scenario *scenario, const char *path, const char *expected, const char *file, int line);
#define assert_at(scenario, path, expected) check_at(scenario, path, expected, __FILE__, __LINE__)

/* These fail the test rather than return an error. */
Scenario *tree_load(const char *name, Notes *notes);
void tree_set(Scenario *scenario, const char *path, const char *value, Notes *notes);
/* Writes the scenario there and loads that. */
Scenario *tree_reload(const Scenario *scenario, const char *destination, Notes *notes);

#endif
