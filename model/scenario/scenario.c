#include "model/scenario/scenario.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "model/scenario/document.h"
#include "model/scenario/former_servers.h"
#include "model/scenario/migration.h"
#include "model/scenario/move.h"
#include "model/scenario/stamp.h"

/* An unknown's values are numbers, so in `placement: {one_of: [compact, spread]}` these are 0 and 1. */
static void number_placements(Node *root)
{
    const Node *choices = node_get(node_get(root, "placement"), "one_of");
    for (size_t i = 0; choices && i < choices->count; i++) {
        const char **text = &choices->items[i]->text;
        *text = !*text                              ? NULL
                : strcasecmp(*text, "compact") == 0 ? "0"
                : strcasecmp(*text, "spread") == 0  ? "1"
                                                    : *text;
    }
}

/* A call that brings its own steps declares its function. */
static void declare_called(Arena *arena, Node *root, const Node *node)
{
    const char *name = node_get(node, "do") ? node_get_text(node, "call") : NULL;
    if (name && !node_get(root, "functions"))
        node_put(arena, root, "functions", node_map(arena));
    if (name && !node_get(node_get(root, "functions"), name))
        node_put(arena, node_get(root, "functions"), name, node_list(arena))->key_place = node->place;
    for (size_t i = 0; i < node->count; i++)
        declare_called(arena, root, node->items[i]);
}

static bool complete(Scenario *scenario, Node *root, Error *error)
{
    Arena *arena = &scenario->arena;
    if (!(scenario->root = root))
        return false;
    const Node *reference = node_get(root, "machine");
    if (reference && reference->kind != NODE_NULL) {
        Node *machine = document_machine(arena, reference, error);
        if (!machine)
            return false;
        node_put(arena, root, "machine", machine);
    }
    number_placements(root);
    if (!schema_check(root, &schema_scenario, error))
        return false;
    declare_called(arena, root, root);
    document_anchor_platform(arena, root);
    if (!migration_apply(scenario, error))
        return false;
    stamp_tree(arena, root, &schema_scenario, NULL);
    scenario->loaded_hash = scenario_hash(scenario);
    return true;
}

static bool assemble(Scenario *scenario, Notes *notes, Error *error)
{
    return former_servers_assemble(scenario, complete, notes, error) &&
           move_check_fit(scenario, notes, error);
}

Scenario *scenario_parse(const char *name, const char *bytes, size_t length, Notes *notes, Error *error)
{
    Scenario *scenario = NEW(Scenario, 1);
    Arena *arena = &scenario->arena;
    scenario->name = arena_text(arena, name);
    const char *folder = document_folder(arena, (Place){name, 1, 1});
    scenario->folder = !*folder ? "." : arena_slice(arena, folder, strlen(folder) - (folder[1] != '\0'));
    scenario->own = document_parse(arena, name, bytes, length, error);
    if (scenario->own && assemble(scenario, notes, error)) {
        scenario->text = arena_slice(arena, bytes, length);
        return scenario;
    }
    scenario_free(scenario);
    return NULL;
}

Scenario *scenario_load(const char *name, Notes *notes, Error *error)
{
    Arena arena = {0};
    Document document;
    Scenario *scenario = NULL;
    if (document_open(&arena, name, NO_PLACE, &schema_scenario, &document, error)) {
        scenario = scenario_parse(document.name, text_string(&document.content), document.content.length,
                                  notes, error);
        text_free(&document.content);
    }
    arena_free(&arena);
    return scenario;
}

Scenario *scenario_copy(const Scenario *scenario)
{
    Scenario *copy = memory_copy(scenario, 1, sizeof *scenario);
    Arena *arena = &copy->arena;
    *arena = (Arena){0};
    copy->name = arena_text(arena, scenario->name);
    copy->folder = arena_text(arena, scenario->folder);
    copy->text = arena_text(arena, scenario->text);
    copy->moved_from = scenario->moved_from ? arena_text(arena, scenario->moved_from) : NULL;
    copy->root = node_copy(arena, scenario->root);
    copy->own = node_copy(arena, scenario->own);
    copy->set_paths = NULL;
    copy->set_count = 0;
    for (size_t i = 0; i < scenario->set_count; i++)
        *ARENA_PUSH(arena, copy->set_paths, copy->set_count) = arena_text(arena, scenario->set_paths[i]);
    return copy;
}

Scenario *scenario_copy_without_changes(const Scenario *scenario)
{
    Scenario *copy = scenario_copy(scenario);
    node_delete(copy->root, "changes");
    node_delete(copy->own, "changes");
    copy->text = "";
    return copy;
}

void scenario_free(Scenario *scenario)
{
    if (scenario)
        arena_free(&scenario->arena);
    free(scenario);
}
