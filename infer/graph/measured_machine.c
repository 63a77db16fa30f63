#include "infer/graph/measured_machine.h"

#include <string.h>

#include "infer/graph/priors.h"
#include "infer/machines/described.h"
#include "infer/machines/machine_from.h"
#include "infer/machines/machine_tree.h"
#include "model/bundled.h"

enum { LARGEST_PACKAGE = 64, ROOM_TO_GROW = 4 };

typedef struct {
    MachineDescription counts;
    Inference threads; /* where they are a range, the machine has the most, and fewer may be in use */
    Place place;
} ToldMachine;

/* Of an unknown number of sockets or cores the machine has the most, since its shape cannot vary. */
static ToldMachine told_by_sketch(const Sketch *sketch, Caveats *caveats)
{
    const SketchMachine *told = &sketch->machine;
    if (!inference_is_exact(told->sockets) || !inference_is_exact(told->cores))
        caveats_assume(caveats, "The machine has the most sockets and cores that the sketch allows.");
    return (ToldMachine){{told->model, (uint32_t)told->sockets.range.high, (uint32_t)told->cores.range.high,
                          (uint32_t)told->threads.range.high},
                         told->threads,
                         sketch->place};
}

/* A mail that holds a profile gives its machine in a line, and nothing measured. */
static ToldMachine told_by_mail(const Evidence *profile)
{
    const Topology *topology = profile->topology;
    uint32_t cores = topology->smt ? topology_cores(topology) : 0;
    return (ToldMachine){
        .counts = {topology->model,
                   topology->package_cores ? topology_cores(topology) / topology->package_cores : 0, cores,
                   topology->cpus},
        .place = profile->place};
}

static bool tells_anything(const MachineDescription *counts)
{
    return counts->model || counts->sockets || counts->cores || counts->threads;
}

static bool describe(ToldMachine told, Inference cpus, DescribedMachine *described, Caveats *caveats,
                     Error *error)
{
    Notes assumed = {0};
    bool is_made = machine_described(caveats->arena, &told.counts, described, &assumed, error);
    if (is_made && !told.counts.threads && !told.counts.cores &&
        cpus.range.high > machine_cpus(&described->machine)) {
        notes_free(&assumed);
        told.counts.threads = (uint32_t)cpus.range.high;
        is_made = machine_described(caveats->arena, &told.counts, described, &assumed, error);
    }
    for (size_t i = 0; i < assumed.count; i++)
        caveats_assume(caveats, "%s", assumed.lines[i]);
    notes_free(&assumed);
    return is_made || error_at(error, told.place, "%s", error->message);
}

bool measured_machine_read(const Sources *sources, Inference cpus, MeasuredMachine *machine, Caveats *caveats,
                           Error *error)
{
    const ImportFlags *flags = sources->flags;
    const Tables *tables = &sources->tables;
    Arena *arena = caveats->arena;
    const Sketch *sketch = flags->sketch;
    const char *name = flags->machine ? flags->machine : sketch ? sketch->machine_name : NULL, *source = name;
    ToldMachine told = !name && sketch ? told_by_sketch(sketch, caveats) : (ToldMachine){0};
    if (!name && !tells_anything(&told.counts) && tables->profile && tables->profile->topology)
        told = told_by_mail(tables->profile);
    *machine = (MeasuredMachine){.processor = told.counts.model};
    for (size_t i = 0; i < tables->machine_count && !machine->processor; i++)
        machine->processor = tables->machine[i]->topology ? tables->machine[i]->topology->model : NULL;
    Node *merged = NULL;
    if (name) {
        if (!(merged = machine_load(arena, name, error)))
            return false;
        machine->tree = bundled_find(name, BUNDLED_MACHINE) ? node_scalar(arena, name) : merged;
    } else if (tells_anything(&told.counts)) {
        DescribedMachine described;
        if (!describe(told, cpus, &described, caveats, error))
            return false;
        merged = described.merged;
        machine->tree = described.tree;
        source = source_at(arena, told.place);
    }
    if (tables->machine_count) {
        machine->tree = merged = machine_from_evidence(arena, tables->machine, tables->machine_count, merged,
                                                       caveats->warnings, error);
        if (!merged)
            return false;
        source = source_at(arena, tables->machine[0]->place);
    }
    if (!merged)
        return true;
    if (!machine_tree_read(merged, &machine->parameters, error))
        return false;
    uint32_t all = machine_cpus(&machine->parameters);
    if (cpus.range.high > all)
        return error_input(error, "%s %.0f disagrees with %s, which has %u",
                           flags->cpus ? "--cpus" : "cpus:", cpus.range.high, source, all);
    machine->cpus = inference_is_exact(told.threads) || tables->machine_count
                        ? inference(range_of(all), UNIT_NUMBER, source, NULL)
                        : told.threads;
    if (machine->tree->kind == NODE_MAP) {
        node_delete(machine->tree, "hotline");
        machine->tree->comment = arena_format(arena, "From %s.", basename(source));
    }
    return true;
}

static void add_level(Arena *arena, Node *levels, const char *name, uint32_t cores, const char *handoff)
{
    Node *level = node_append(arena, levels, node_map(arena));
    node_put(arena, level, "name", node_scalar(arena, name));
    node_put(arena, level, "cores", node_scalar(arena, arena_format(arena, "%u", cores)));
    node_put(arena, level, "handoff", inference_node(arena, prior(arena, handoff)));
}

bool measured_machine_assume(uint32_t cpus, MeasuredMachine *machine, Caveats *caveats, Error *error)
{
    Arena *arena = caveats->arena;
    uint32_t packages = (cpus + LARGEST_PACKAGE - 1) / LARGEST_PACKAGE,
             cores = (cpus + packages - 1) / packages;
    cores = cores < 2 ? 2 : cores;
    packages = ROOM_TO_GROW * packages * cores <= LIMIT_CPUS ? ROOM_TO_GROW * packages : LIMIT_CPUS / cores;
    bool is_small = cpus <= LARGEST_PACKAGE;
    Node *tree = machine->tree = node_map(arena);
    tree->comment = "Assumed, with more CPUs than were in use so that --cpus can ask about them.";
    node_put(arena, tree, "name", node_scalar(arena, MACHINE_ASSUMED));
    Node *levels = node_put(arena, tree, "levels", node_list(arena));
    add_level(arena, levels, "package", cores, is_small ? "handoff_of_few_cpus" : "handoff_in_package");
    add_level(arena, levels, "system", cores * packages,
              is_small ? "handoff_beyond_few_cpus" : "handoff_across_packages");
    caveats_assume(caveats,
                   "The machine has %u cores to a package and typical latencies; give --machine, or the "
                   "output of lscpu.",
                   cores);
    return machine_tree_read(tree, &machine->parameters, error);
}
