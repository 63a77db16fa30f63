#include "tests/support/tree.h"

#include <string.h>

#include "model/yaml/path.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

void check_at(const Scenario *scenario, const char *path, const char *expected, const char *file, int line)
{
    Arena arena = {0};
    Error error;
    Path parts;
    require_ok(path_parse(&arena, path, NO_PLACE, &parts, &error), error);
    const Node *node = path_find(scenario->root, parts);
    Text found = {0};
    if (node)
        node_write_line(node, &found);
    else
        text_add(&found, "nothing");
    if (strcmp(found.bytes, expected) != 0)
        check_failed(file, line, "%s is %s, not %s", path, found.bytes, expected);
    text_free(&found);
    arena_free(&arena);
}

Scenario *tree_load(const char *name, Notes *notes)
{
    Error error;
    Scenario *scenario = scenario_load(name, notes, &error);
    require_ok(scenario, error);
    return scenario;
}

void tree_set(Scenario *scenario, const char *path, const char *value, Notes *notes)
{
    Error error;
    require_ok(scenario_set(scenario, path, value, notes, &error), error);
}

Scenario *tree_reload(const Scenario *scenario, const char *destination, Notes *notes)
{
    Text yaml = {0};
    scenario_write(scenario, destination, &yaml);
    scratch_write(destination, yaml.bytes);
    text_free(&yaml);
    return tree_load(destination, notes);
}
