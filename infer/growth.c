#include "infer/growth.h"

#include <string.h>

#include "infer/compose/compose.h"
#include "infer/machines/described.h"
#include "model/edits/change.h"
#include "model/program/program.h"

#define UNLIMITED_RATE "1e15"

typedef struct {
    Scenario *scenario;
    Imported *imported;
    Notes *notes;
    Error *error;
} Grower;

typedef struct {
    uint32_t all, in_use, working; /* CPUs; the last is no more than the threads */
} CpuCounts;

static bool count_cpus(const Grower *grower, CpuCounts *counts)
{
    Program *program = program_compile(grower->scenario, NULL, NULL, grower->error);
    if (!program)
        return false;
    uint32_t threads = program->server.threads;
    *counts = (CpuCounts){machine_cpus(&program->machine), program->cpu_count,
                          threads < program->cpu_count ? threads : program->cpu_count};
    program_free(program);
    return true;
}

static bool set(const Grower *grower, const char *path, const char *value)
{
    return scenario_set(grower->scenario, path, value, grower->notes, grower->error);
}

/* Work takes as long as it did, since the processor is the same. */
static bool enlarge_machine(const Grower *grower, uint32_t cpus)
{
    Imported *imported = grower->imported;
    DescribedMachine larger;
    if (!machine_described(&imported->arena, &(MachineDescription){imported->processor, .threads = cpus},
                           &larger, &imported->assumptions, grower->error))
        return false;
    notes_add(&imported->assumptions, NO_PLACE,
              "The larger machine is %s, made up around the same processor; --on names a real one.",
              larger.machine.name);
    return scenario_set_node(grower->scenario, "machine", larger.tree, NULL, grower->error) &&
           set(grower, "work_scale", "1");
}

static bool multiply(const Grower *grower, const char *section, const char *key, double factor)
{
    Arena *arena = &grower->imported->arena;
    const char *count = node_get_text(node_get(grower->scenario->root, section), key);
    return !count || set(grower, arena_format(arena, "%s.%s", section, key),
                         arena_format(arena, "(%s) * %.6g", count, factor));
}

static bool saturate(const Grower *grower, double factor, const char *cpus)
{
    const Node *root = grower->scenario->root;
    bool thinks = node_get(node_get(root, "load"), "think"),
         picks_cpus = node_get(node_get(root, "keys"), ANY_CPU_KEY);
    bool was_underloaded = node_get(node_get(root, "ceilings"), LOAD_CEILING);
    return (!node_get(root, "tasks") || set(grower, "tasks", "null")) &&
           (!was_underloaded || (set(grower, "ceilings." LOAD_CEILING ".rate", UNLIMITED_RATE) &&
                                 set(grower, "metric", "throughput"))) &&
           multiply(grower, "server", "threads", factor) && multiply(grower, "load", "clients", factor) &&
           (!thinks || set(grower, "load.think", "null")) &&
           (!picks_cpus || set(grower, "keys." ANY_CPU_KEY ".count", cpus));
}

static bool resize(const Grower *grower, const Imported *imported, Growth growth)
{
    Arena *arena = &grower->imported->arena;
    CpuCounts before, after;
    if (!count_cpus(grower, &before) || !set(grower, "cpus", "1"))
        return false;
    if (growth.machine ? !scenario_set_node(grower->scenario, "machine", node_scalar(arena, growth.machine),
                                            grower->notes, grower->error)
                       : growth.cpus > before.all && !enlarge_machine(grower, growth.cpus))
        return false;
    if (!count_cpus(grower, &after))
        return false;
    uint32_t cpus = growth.cpus ? growth.cpus : after.all;
    if (cpus > after.all)
        return error_input(grower->error, "--at-cpus %u is more than the %u that %s has", cpus, after.all,
                           growth.machine);
    const char *count = arena_format(arena, "%u", cpus);
    if (imported->fixed_threads > 0 && !node_get(grower->scenario->root, "load")) {
        notes_add(
            &grower->imported->questions, NO_PLACE,
            "Can the server have more threads? It had no pool that grows, so only %.0f of the %u CPUs can "
            "serve calls. If it can have one, record it with two or more busy threads: hotline record -o DIR "
            "-- COMMAND",
            fmin(imported->fixed_threads, cpus), cpus);
        return set(grower, "cpus", count) && saturate(grower, 1, count) &&
               set(grower, "tasks", arena_format(arena, "%.0f", fmin(imported->fixed_threads, cpus)));
    }
    notes_add(
        &grower->imported->assumptions, NO_PLACE,
        "On %u CPUs the server is saturated, its threads and clients grow with them, and a call does the "
        "same work as on %u. Limits that the files do not show may come first.",
        cpus, before.in_use);
    bool has_batch = node_get(node_get(grower->scenario->root, "parameters"), BATCH_PARAMETER);
    return set(grower, "cpus", count) &&
           multiply(grower, "parameters", GROWTH_PARAMETER, (double)cpus / before.in_use) &&
           (!has_batch ||
            set(grower, BATCH_PARAMETER, arena_format(arena, "%g", usual_counter_batch(cpus)))) &&
           saturate(grower, (double)cpus / before.working, count);
}

/* Only after the fit, which would otherwise settle a question that the files are too faint to answer. */
static Scenario *doubt_faint_locks(const Grower *grower, const Imported *imported)
{
    Arena *arena = &grower->imported->arena;
    Node *edits = node_list(arena);
    for (const ImportedLock *lock = imported->locks; lock < imported->locks + imported->lock_count; lock++) {
        if (!lock->doubt)
            continue;
        static const char coin[] = "{body: unlocked, share: {one_of: [0, 1]}}";
        Node *edit = node_append(arena, edits, node_parse(arena, "", coin, strlen(coin), grower->error));
        node_put(arena, edit, "skip", node_scalar(arena, lock->name));
        node_get(edit, "share")->unknown = arena_format(arena, "whether %s is shared", lock->name);
        notes_add(
            &grower->imported->questions, NO_PLACE,
            "Is %s a limit at all? hotline cannot tell: %s. So the intervals reach down to no such limit. To "
            "settle it, record two or more busy threads under a steady load: hotline record -o DIR -- "
            "COMMAND",
            lock->name, lock->doubt);
    }
    return edits->count ? change_apply_edits(grower->scenario, edits, grower->notes, grower->error)
                        : scenario_copy(grower->scenario);
}

Scenario *growth_apply(Imported *imported, Growth growth, Notes *notes, Error *error)
{
    Grower grower = {scenario_copy(imported->scenario), imported, notes, error};
    if (!growth.cpus && !growth.machine)
        return grower.scenario;
    Scenario *grown = resize(&grower, imported, growth) ? doubt_faint_locks(&grower, imported) : NULL;
    scenario_free(grower.scenario);
    return grown;
}
