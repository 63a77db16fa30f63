/* The machine and its CPUs in use: as a flag or the sketch names or describes it, with what the files tell
 * laid over that. */
#include "infer/graph/gather.h"
#include "infer/graph/priors.h"
#include "infer/machines/described.h"
#include "infer/machines/machine_from.h"
#include "infer/machines/machine_tree.h"
#include "model/bundled.h"

enum { LARGEST_PACKAGE = 64, ROOM_TO_GROW = 4 };

static bool tells_anything(const MachineDescription *counts)
{
    return counts->model || counts->sockets || counts->cores || counts->threads;
}

/* Of an unknown number of sockets or cores the machine has the most, since its shape cannot vary. */
static MachineDescription told_by_sketch(const SketchMachine *told, const Graph *graph)
{
    if (!inference_is_exact(told->sockets) || !inference_is_exact(told->cores))
        notes_add(graph->assumptions, NO_PLACE,
                  "The machine has the most sockets and cores that the sketch allows.");
    return (MachineDescription){told->model, (uint32_t)told->sockets.range.high,
                                (uint32_t)told->cores.range.high, (uint32_t)told->threads.range.high};
}

/* A mail that holds a profile gives its machine in a line, and nothing measured. */
static MachineDescription told_by_mail(const Topology *topology)
{
    uint32_t cores = topology_cores(topology);
    return (MachineDescription){topology->model,
                                topology->package_cores ? cores / topology->package_cores : 0,
                                topology->smt ? cores : 0, topology->cpus};
}

/* With no count of its own, it is made large enough for the CPUs in use. */
static Node *describe(Graph *graph, MachineDescription told, Place place, Error *error)
{
    DescribedMachine made;
    if (!told.threads && !told.cores && machine_described(graph->arena, &told, &made, NULL, error) &&
        graph->cpus.range.high > machine_cpus(&made.machine))
        told.threads = (uint32_t)graph->cpus.range.high;
    if (!machine_described(graph->arena, &told, &made, graph->assumptions, error)) {
        error_set(error, ERROR_INPUT, place, "%s", error->message);
        return NULL;
    }
    graph->machine_tree = made.tree;
    return made.merged;
}

/* Leaves the graph without a tree if nothing describes it. `all` are then not given. */
static bool read_machine(Graph *graph, const Sources *sources, Inference *all, Error *error)
{
    const Tables *tables = &sources->tables;
    const Sketch *sketch = sources->sketch;
    Arena *arena = graph->arena;
    const char *name = sources->flags->machine ? sources->flags->machine : sketch->machine_name,
               *source = name;
    MachineDescription told = name ? (MachineDescription){0} : told_by_sketch(&sketch->machine, graph);
    Place place = sketch->place;
    if (!name && !tells_anything(&told) && tables->profile && tables->profile->topology) {
        told = told_by_mail(tables->profile->topology);
        place = tables->profile->place;
    }
    graph->processor = told.model;
    for (size_t i = 0; i < tables->machine_count && !graph->processor; i++)
        graph->processor = tables->machine[i]->topology ? tables->machine[i]->topology->model : NULL;
    Node *merged = NULL;
    if (name) {
        if (!(merged = machine_load(arena, name, error)))
            return false;
        graph->machine_tree = bundled_find(name, BUNDLED_MACHINE) ? node_scalar(arena, name) : merged;
    } else if (tells_anything(&told)) {
        if (!(merged = describe(graph, told, place, error)))
            return false;
        source = source_at(arena, place);
    }
    if (tables->machine_count) {
        graph->machine_tree = merged = machine_from_evidence(arena, tables->machine, tables->machine_count,
                                                             merged, graph->warnings, error);
        if (!merged)
            return false;
        source = source_at(arena, tables->machine[0]->place);
    }
    if (!merged)
        return true;
    if (!machine_tree_read(merged, &graph->machine, error))
        return false;
    uint32_t count = machine_cpus(&graph->machine);
    if (graph->cpus.range.high > count)
        return error_input(error, "%s %.0f disagrees with %s, which has %u",
                           sources->flags->cpus ? "--cpus" : "cpus:", graph->cpus.range.high, source, count);
    /* Where its threads are a range, the machine has the most, and fewer may be in use. */
    bool is_range = !name && !tables->machine_count && !inference_is_exact(sketch->machine.threads);
    *all = is_range ? sketch->machine.threads : inference_exact(count, source);
    if (graph->machine_tree->kind == NODE_MAP) {
        node_delete(graph->machine_tree, "hotline");
        graph->machine_tree->comment = arena_format(arena, "From %s.", basename(source));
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

/* A plain one, with room to grow. */
static bool assume_machine(Graph *graph, uint32_t cpus, Error *error)
{
    Arena *arena = graph->arena;
    uint32_t packages = (cpus + LARGEST_PACKAGE - 1) / LARGEST_PACKAGE,
             cores = (cpus + packages - 1) / packages;
    cores = cores < 2 ? 2 : cores;
    packages = ROOM_TO_GROW * packages * cores <= LIMIT_CPUS ? ROOM_TO_GROW * packages : LIMIT_CPUS / cores;
    bool is_small = cpus <= LARGEST_PACKAGE;
    Node *tree = graph->machine_tree = node_map(arena);
    tree->comment = "Assumed, with more CPUs than were in use so that --cpus can ask about them.";
    node_put(arena, tree, "name", node_scalar(arena, MACHINE_ASSUMED));
    Node *levels = node_put(arena, tree, "levels", node_list(arena));
    add_level(arena, levels, "package", cores, is_small ? "handoff_of_few_cpus" : "handoff_in_package");
    add_level(arena, levels, "system", cores * packages,
              is_small ? "handoff_beyond_few_cpus" : "handoff_across_packages");
    graph->machine_is_assumed = true;
    notes_add(graph->assumptions, NO_PLACE,
              "The machine has %u cores to a package and typical latencies; give --machine, or the "
              "output of lscpu.",
              cores);
    return machine_tree_read(tree, &graph->machine, error);
}

/* In the steps that machines come in. */
static Inference assume_cpus(double needed, const Graph *graph)
{
    uint32_t cpus = (uint32_t)prior(graph->arena, "cpus").range.low;
    while (cpus < needed && cpus < LIMIT_CPUS / 2)
        cpus = cpus & (cpus - 1) ? cpus / 3 * 4 : cpus / 2 * 3;
    notes_add(graph->assumptions, NO_PLACE,
              "There are %u CPUs. Every figure rests on this: give --cpus, or the output of lscpu.", cpus);
    return inference_exact(cpus, NULL);
}

bool graph_add_machine(Graph *graph, const Sources *sources, double least_cpus, Error *error)
{
    const Evidence *usage = sources->tables.usage;
    Inference all = {0};
    graph->cpus = inference_or(inference_exact(sources->flags->cpus, "--cpus"), sources->sketch->cpus);
    if (!read_machine(graph, sources, &all, error))
        return false;
    /* A server may have been confined to some of its machine's CPUs. */
    if (usage && (!inference_is_given(all) || usage->cpus < all.range.low))
        all = inference_exact(usage->cpus, source_at(graph->arena, usage->place));
    graph->cpus = inference_or(graph->cpus, all);
    if (sources->tables.trace)
        graph->cpus =
            inference_or(graph->cpus, inference_exact(sources->tables.trace->trace->cpus, "the trace"));
    if (!inference_is_given(graph->cpus))
        graph->cpus =
            assume_cpus(fmax(least_cpus, fmin(inference_middle(graph->tasks), LIMIT_CPUS / 8.0)), graph);
    if (!graph->machine_tree && !assume_machine(graph, (uint32_t)graph->cpus.range.high, error))
        return false;
    double most = machine_cpus(&graph->machine);
    graph->cpus.range = (Range){fmin(graph->cpus.range.low, most), fmin(graph->cpus.range.high, most)};
    return true;
}
