/* Loads any bytes as a scenario and as a machine, then compiles, changes, sets and writes what loaded. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "model/edits/change.h"
#include "model/program/program.h"
#include "tests/fuzz/target.h"

enum { CHANGES_TRIED = 12 };

static void insist(bool holds, const char *property, const char *detail)
{
    if (holds)
        return;
    fprintf(stderr, "not true: %s\n%s\n", property, detail);
    abort();
}

static void check_refusal(const Error *error)
{
    insist(error->kind == ERROR_INPUT && error->message[0], "a refusal is an input error with a message",
           error->message);
}

/* Random input must not send the loader to read files outside the fuzzer's own folder. */
static bool leaves_the_folder(const Node *node)
{
    if (node->text && (node->text[0] == '/' || strstr(node->text, "../")))
        return true;
    for (size_t i = 0; i < node->count; i++)
        if (leaves_the_folder(node->items[i]))
            return true;
    return false;
}

static void check_round_trip(Arena *arena, const Node *tree)
{
    void (*const writers[])(const Node *, Text *) = {node_write, node_write_line};
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        Text yaml = {0};
        Error error;
        writers[i](tree, &yaml);
        insist(node_equal(tree, node_parse(arena, "written", yaml.bytes, yaml.length, &error)),
               "written YAML reads back the same", yaml.bytes);
        text_free(&yaml);
    }
}

static void compile(const Scenario *scenario, Arena *arena, Notes *notes)
{
    Error error = {0};
    Member *members = NULL;
    Unknown *unknowns;
    size_t count = 0;
    bool sound = scenario_unknowns(scenario, arena, &unknowns, &count, &error) &&
                 scenario_ensemble(scenario, arena, &members, &count, &error);
    Program *program = program_compile(scenario, sound && count ? members : NULL, notes, &error);
    if (program)
        program_free(program);
    if (!program || !sound)
        check_refusal(&error);
}

static void check_written(const Scenario *scenario)
{
    Text yaml = {0};
    Error error;
    scenario_write(scenario, NULL, &yaml);
    Scenario *again = scenario_parse("written", yaml.bytes, yaml.length, NULL, &error);
    insist(again, "a written scenario loads", again ? "" : error.message);
    insist(scenario->moved_from || scenario_hash(again) == scenario_hash(scenario), "it is the same model",
           yaml.bytes);
    scenario_free(again);
    text_free(&yaml);
}

/* The paths of a `set` edit, as --set would apply them. */
static void try_sets(const Scenario *scenario, const Node *edits)
{
    const Node *paths = edits->count ? node_get(edits->items[0], "set") : NULL;
    if (!paths)
        return;
    Scenario *copy = scenario_copy(scenario);
    for (size_t i = 0; i < paths->count; i++) {
        Error error;
        uint64_t before = scenario_hash(copy);
        if (!scenario_set_node(copy, paths->items[i]->key, paths->items[i], NULL, &error))
            insist(scenario_hash(copy) == before, "a refused set changes nothing", error.message);
    }
    check_written(copy);
    scenario_free(copy);
}

static void try_changes(const Scenario *scenario, Arena *arena, Notes *notes)
{
    const Node *changes = node_get(scenario->root, "changes");
    for (size_t i = 0; changes && i < changes->count && i < CHANGES_TRIED; i++) {
        Error error = {0};
        Scenario *changed = change_apply(scenario, changes->items[i]->key, notes, &error);
        if (changed)
            compile(changed, arena, notes);
        else
            check_refusal(&error);
        scenario_free(changed);
        try_sets(scenario, changes->items[i]);
    }
}

static void try_scenario(const char *bytes, size_t length, Arena *arena)
{
    Notes notes = {0};
    Error error = {0};
    Scenario *scenario = scenario_parse("fuzz.yaml", bytes, length, &notes, &error);
    if (scenario) {
        compile(scenario, arena, &notes);
        try_changes(scenario, arena, &notes);
        check_written(scenario);
    } else {
        check_refusal(&error);
    }
    scenario_free(scenario);
    notes_free(&notes);
}

static void try_machine(const char *bytes, size_t length, Arena *arena)
{
    Error error = {0};
    Machine machine;
    const Node *tree = machine_parse(arena, "fuzz.yaml", bytes, length, &error);
    Evaluator *evaluator = evaluator_new(tree, NULL);
    if (!tree || !machine_read(tree, evaluator, &machine, &error))
        check_refusal(&error);
    evaluator_free(evaluator);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Error error = {0};
    const Node *tree = node_parse(&arena, "fuzz.yaml", (const char *)data, size, &error);
    if (tree)
        check_round_trip(&arena, tree);
    else
        check_refusal(&error);
    if (tree && !leaves_the_folder(tree))
        (node_get(tree, "levels") ? try_machine : try_scenario)((const char *)data, size, &arena);
    arena_free(&arena);
    return 0;
}

/* Changing bytes seldom gets past the schema, so most mutations are made to the tree. */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room) __attribute__((weak));
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

typedef struct {
    Arena arena;
    uint64_t seed, draws;
    Node **nodes;
    size_t count;
} Mutator;

static size_t draw(Mutator *mutator, size_t bound)
{
    return hash_mix(mutator->seed, mutator->draws++) % bound;
}

static void gather(Mutator *mutator, Node *node)
{
    *ARENA_PUSH(&mutator->arena, mutator->nodes, mutator->count) = node;
    for (size_t i = 0; i < node->count; i++)
        gather(mutator, node->items[i]);
}

/* Most often a node of the same kind, under the same key. */
static Node *copy_similar(Mutator *mutator, const Node *model)
{
    const Node *found = model;
    for (size_t tries = 1 + draw(mutator, 300); tries > 0; tries--) {
        found = mutator->nodes[draw(mutator, mutator->count)];
        if (found != model && found->kind == model->kind && !found->key == !model->key &&
            (!found->key || strcmp(found->key, model->key) == 0))
            break;
    }
    return node_copy(&mutator->arena, found);
}

static void mutate_item(Mutator *mutator, Node *parent)
{
    static const char *const extremes[] = {"0",          "1",     "3",       "0.5",   "4096",     "8388608",
                                           "4294967296", "1e300", "1e-300s", "3600s", "1 cycles", "1GiB",
                                           "cpu",        "all",   "read",    "htm",   "rcu",      "mutex"};
    Arena *arena = &mutator->arena;
    size_t at = draw(mutator, parent->count), how = draw(mutator, 6);
    Node *item = parent->items[at], *other = copy_similar(mutator, parent);
    Node *added = other->count ? other->items[draw(mutator, other->count)] : other;
    if (how == 0)
        parent->items[at] = parent->items[--parent->count];
    else if (how == 1 && parent->kind == NODE_LIST)
        node_append(arena, parent, added);
    else if (how == 1 && added->key)
        node_put(arena, parent, added->key, added);
    else if (how == 2 && item->kind == NODE_SCALAR)
        item->text = extremes[draw(mutator, COUNT_OF(extremes))];
    else if (how == 3 && item->kind == NODE_SCALAR && added->key)
        item->text = added->key;
    else
        (parent->items[at] = copy_similar(mutator, item))->key = item->key;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Mutator mutator = {.seed = seed};
    Error error;
    Node *tree = draw(&mutator, 4) ? node_parse(&mutator.arena, "", (const char *)data, size, &error) : NULL;
    Text yaml = {0};
    if (tree && tree->count) {
        gather(&mutator, tree);
        Node *parent;
        do
            parent = mutator.nodes[draw(&mutator, mutator.count)];
        while (parent->count == 0);
        mutate_item(&mutator, parent);
        node_write(tree, &yaml);
    }
    if (yaml.length > 0 && yaml.length <= room)
        memcpy(data, yaml.bytes, size = yaml.length);
    else
        size = LLVMFuzzerMutate(data, size, room);
    text_free(&yaml);
    arena_free(&mutator.arena);
    return size;
}
