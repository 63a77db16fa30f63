#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "infer/machines/levels.h"
#include "infer/machines/machine_from.h"
#include "infer/machines/machine_tree.h"
#include "infer/machines/relatives.h"

enum { CORES_IF_UNTOLD = 16 };

/* What all the tables say together. */
typedef struct {
    Topology topology;
    const Evidence *latencies;
    Sourced clock;
    uint32_t most_cpus_run;
    Text files;
} Told;

static void take_first(uint32_t *into, uint32_t value)
{
    *into = *into ? *into : value;
}

static bool merge_topology(Topology *into, const Evidence *table, Error *error)
{
    const Topology *from = table->topology;
    into->model = into->model ? into->model : from->model;
    if (!from->cpus)
        return true;
    if (into->cpus && into->cpus != from->cpus)
        return error_at(error, table->place,
                        "this describes %u CPUs, but an earlier table has %u; give files of one machine",
                        from->cpus, into->cpus);
    into->cpus = from->cpus;
    into->is_irregular |= from->is_irregular;
    take_first(&into->smt, from->smt);
    take_first(&into->line_bytes, from->line_bytes);
    /* A source that knows of no siblings has counted CPUs as cores. */
    uint32_t siblings = from->smt ? 1 : topology_smt(into);
    if (from->smt && from->smt != into->smt)
        return error_at(
            error, table->place,
            "this has %u threads to a core, but an earlier table has %u; give files of one machine",
            from->smt, into->smt);
    take_first(&into->package_cores, from->package_cores / siblings);
    take_first(&into->node_cores, from->node_cores / siblings);
    for (uint32_t i = 0; i < from->tier_count; i++)
        topology_add_tier(into, from->tiers[i].name, from->tiers[i].cores);
    if (from->distances && !into->distances) {
        into->distances = from->distances;
        into->node_count = from->node_count;
    }
    return true;
}

static void take_rest(Told *told, const Evidence *table, Notes *notes)
{
    if (table->latencies && told->latencies)
        notes_add(notes, table->place, "this latency matrix is passed over: only the first is used");
    else if (table->latencies)
        told->latencies = table;
    if (table->clock.origin > told->clock.origin)
        told->clock = table->clock;
    for (size_t i = 0; i < table->point_count; i++)
        if (table->points[i].cpus > told->most_cpus_run)
            told->most_cpus_run = table->points[i].cpus;
    const char *file = basename(table->place.file);
    if ((evidence_describes_machine(table) || table->point_count) && !strstr(text_string(&told->files), file))
        text_format(&told->files, "%s%s", told->files.length ? ", " : "", file);
}

/* Tables that know of siblings go first, so that the others' counts can be read as cores. */
static bool gather(const Evidence *const *tables, size_t count, Told *told, Notes *notes, Error *error)
{
    for (int knows_siblings = 1; knows_siblings >= 0; knows_siblings--)
        for (size_t i = 0; i < count; i++)
            if (tables[i]->topology && (tables[i]->topology->smt > 0) == knows_siblings &&
                !merge_topology(&told->topology, tables[i], error))
                return false;
    for (size_t i = 0; i < count; i++)
        take_rest(told, tables[i], notes);
    return true;
}

/* As in "AMD EPYC 7742 64-Core Processor". */
static uint32_t cores_in_name(const char *model)
{
    const char *end = model ? strcasestr(model, "-core") : NULL, *start = end;
    while (start && start > model && start[-1] >= '0' && start[-1] <= '9')
        start--;
    unsigned long cores = start == end ? 0 : strtoul(start, NULL, 10);
    return cores <= LIMIT_CPUS ? (uint32_t)cores : 0;
}

static void assume_one_package(Told *told, Notes *notes)
{
    uint32_t cores = cores_in_name(told->topology.model);
    cores = told->most_cpus_run > cores ? told->most_cpus_run : cores;
    told->topology.cpus = cores ? cores : CORES_IF_UNTOLD;
    topology_add_tier(&told->topology, "package", told->topology.cpus);
    notes_add(
        notes, NO_PLACE,
        "no file tells the topology, so one package of %u cores is assumed; add the output of lscpu, or a "
        "--machine to start from",
        told->topology.cpus);
    text_add(&told->files, "; the number of cores is assumed");
}

static bool has_shape_of(const Topology *topology, const Machine *base)
{
    return machine_cpus(base) == topology->cpus && (!topology->smt || topology->smt == base->smt) &&
           (!topology->package_cores || topology->package_cores == base->package_cores);
}

static bool put_levels(Arena *arena, Told *told, const Machine *base, Node *tree, Notes *notes, Error *error)
{
    Topology *topology = &told->topology;
    if (base && !told->latencies && (!topology->cpus || has_shape_of(topology, base)))
        return true;
    if (!topology->cpus && !told->latencies)
        assume_one_package(told, notes);
    if (topology->cpus)
        topology_add_sockets(topology);
    if (told->latencies && !levels_from_latencies(arena, told->latencies, topology, notes, error))
        return false;
    if (topology->is_irregular)
        notes_add(
            notes, NO_PLACE,
            "the CPUs are in groups of unlike sizes, which a machine cannot have; those groups are left out");
    const char *source = text_string(&told->files);
    if (!told->latencies && !base && relatives_put_topology(arena, tree, topology, source))
        return true;
    if (!told->latencies)
        levels_assume(arena, base, topology);
    machine_tree_put_topology(arena, tree, topology, source);
    return true;
}

static Node *build(Arena *arena, Told *told, const Node *base, Notes *notes, Error *error)
{
    Machine machine;
    if (base && !machine_tree_read(base, &machine, error))
        return NULL;
    Node *tree = machine_tree_new(arena, "", "");
    for (size_t i = 0; base && i < base->count; i++)
        node_put(arena, tree, base->items[i]->key, node_copy(arena, base->items[i]));
    if (!base && !relatives_extend(arena, tree, told->topology.model, told->clock, error))
        return NULL;
    if (!put_levels(arena, told, base ? &machine : NULL, tree, notes, error))
        return NULL;
    machine_tree_put(arena, tree, "clock", told->clock);
    Topology *topology = &told->topology;
    const char *files = text_string(&told->files);
    Topology named = {.model = topology->model ? topology->model
                                               : arena_slice(arena, files, strcspn(files, ".,;")),
                      .cpus = topology->cpus};
    const char *name = base && !topology->cpus ? machine.name : machine_tree_name(arena, &named);
    node_put(arena, tree, "name", node_scalar(arena, name));
    const char *description =
        arena_format(arena, "%s, from %s%s%s", topology->model ? topology->model : "A machine",
                     text_string(&told->files), base ? " over " : "", base ? machine.name : "");
    node_put(arena, tree, "description", node_scalar(arena, description));
    return machine_tree_read(tree, &machine, error) ? tree : NULL;
}

Node *machine_from_evidence(Arena *arena, const Evidence *const *tables, size_t count, const Node *base,
                            Notes *notes, Error *error)
{
    Told told = {0};
    Node *tree = gather(tables, count, &told, notes, error) ? build(arena, &told, base, notes, error) : NULL;
    text_free(&told.files);
    return tree;
}
