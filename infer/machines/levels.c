#include "infer/machines/levels.h"

#include <math.h>
#include <string.h>

#include "infer/machines/clusters.h"

/* Round figures for recent Xeon, EPYC and Arm servers. */
#define TYPICAL_ON_DIE 45e-9
#define TYPICAL_NEARBY 90e-9
#define TYPICAL_BETWEEN_PACKAGES 130e-9
#define TYPICAL_BETWEEN_GROUPS 300e-9

/* Siblings share a first-level cache; no two cores hand a line over as fast as this. */
#define SLOWEST_SIBLINGS 15e-9

enum { MOST_SIBLINGS = 8, FEWEST_CORES_OF_A_PACKAGE = 16 };

/* The matrix of the last level, scaled, with `inner` on its diagonal. */
static void tier_take_matrix(Tier *tier, const Clusters *clusters, double scale, double inner)
{
    for (uint32_t cell = 0; clusters->matrix && cell < clusters->side * clusters->side; cell++)
        clusters->matrix[cell] = cell % (clusters->side + 1) == 0 ? inner : clusters->matrix[cell] * scale;
    tier->matrix = clusters->matrix;
    tier->side = clusters->side;
}

static const char *name_level(Arena *arena, const Topology *told, uint32_t cores, uint32_t package_cores,
                              bool is_last)
{
    for (uint32_t i = 0; i < told->tier_count; i++)
        if (told->tiers[i].cores == cores)
            return told->tiers[i].name;
    if (cores == package_cores)
        return "package";
    return is_last ? "system"
                   : arena_format(arena, "%s-%u", cores < package_cores ? "cluster" : "group", cores);
}

/* How many of the matrix's rows are one core. */
static uint32_t find_siblings(const Clusters *clusters, const Topology *told, uint32_t rows)
{
    const Cluster *first = &clusters->levels[0];
    if (told->smt)
        return rows == told->cpus ? told->smt : 1;
    return first->size <= MOST_SIBLINGS && first->distance < SLOWEST_SIBLINGS ? first->size : 1;
}

static uint32_t guess_package_cores(const Clusters *clusters, uint32_t siblings)
{
    uint32_t level = 0;
    while (level + 1 < clusters->count && clusters->levels[level].size / siblings < FEWEST_CORES_OF_A_PACKAGE)
        level++;
    return clusters->levels[level].size / siblings;
}

static void add_measured_tiers(Arena *arena, const Clusters *clusters, uint32_t siblings, const char *source,
                               Topology *topology)
{
    Topology told = *topology;
    uint32_t package_cores =
        told.package_cores ? told.package_cores : guess_package_cores(clusters, siblings);
    topology->tier_count = 0;
    for (uint32_t i = 0; i < clusters->count; i++) {
        const Cluster *level = &clusters->levels[i];
        Sourced handoff = {level->distance, ORIGIN_TIMED, source};
        bool is_last = i + 1 == clusters->count;
        uint32_t cores = level->size / siblings;
        if (level->size == siblings)
            topology->smt_handoff = handoff;
        if (level->size % siblings != 0 || (cores == 1 && !is_last))
            continue;
        Tier *tier = &topology->tiers[topology->tier_count++];
        *tier = (Tier){name_level(arena, &told, cores, package_cores, is_last), cores, .handoff = handoff};
        if (is_last && topology->tier_count > 1 && clusters->side * tier[-1].cores == cores)
            tier_take_matrix(tier, clusters, 1, tier[-1].handoff.value);
    }
}

bool levels_from_latencies(Arena *arena, const Evidence *table, Topology *topology, Notes *notes,
                           Error *error)
{
    uint32_t rows = table->cpus;
    if (topology->cpus && rows != topology->cpus && rows != topology_cores(topology))
        return error_at(error, table->place,
                        "the matrix has %u CPUs, but the other files describe %u; give files of one machine",
                        rows, topology->cpus);
    Clusters clusters = clusters_find(arena, table->latencies, rows);
    uint32_t siblings = find_siblings(&clusters, topology, rows);
    if (!topology->smt) {
        /* Nodes were counted in CPUs, while nothing told of siblings. */
        topology->node_cores = topology->node_cores % siblings ? 0 : topology->node_cores / siblings;
        topology->tier_count = 0;
        topology->cpus = rows;
        topology->smt = siblings;
    }
    const char *source = arena_format(arena, "the median over pairs in %s", basename(table->place.file));
    add_measured_tiers(arena, &clusters, siblings, source, topology);
    if (clusters.misfit > 0.1)
        notes_add(notes, table->place,
                  "%.0f%% of the pairs lie more than 30%% from their level's hand-off: the cores are not in "
                  "equal groups, or the host was busy",
                  clusters.misfit * 100);
    return true;
}

static double base_handoff(const Machine *base, uint32_t cores_apart)
{
    uint32_t level = 0;
    while (level + 1 < base->level_count && base->levels[level].cores < cores_apart)
        level++;
    return base->levels[level].handoff;
}

static Sourced assume_handoff(Arena *arena, const Machine *base, const Topology *topology, uint32_t index)
{
    uint32_t package = topology->package_cores ? topology->package_cores : topology->tiers[0].cores;
    uint32_t cores = topology->tiers[index].cores, inner = index ? topology->tiers[index - 1].cores : 1;
    bool leaves_die = false;
    for (uint32_t i = 0; i < index; i++)
        leaves_die |= topology->tiers[i].cores > 1 ? strncmp(topology->tiers[i].name, "cluster", 7) != 0
                                                   : strcmp(topology->tiers[i].name, "die") == 0;
    bool leaves_group = inner > package && inner > topology->node_cores;
    bool shares_memory = cores <= package || cores <= topology->node_cores;
    double typical = !shares_memory ? (leaves_group ? TYPICAL_BETWEEN_GROUPS : TYPICAL_BETWEEN_PACKAGES)
                                    : (leaves_die || cores > package ? TYPICAL_NEARBY : TYPICAL_ON_DIE);
    if (base && (cores <= package || base->package_cores < base->levels[base->level_count - 1].cores)) {
        uint32_t apart = cores > package ? (leaves_group ? UINT32_MAX : base->package_cores + 1)
                                         : (leaves_die ? base->package_cores : 2);
        return (Sourced){base_handoff(base, apart), ORIGIN_ASSUMED,
                         arena_format(arena, "as on %s", base->name)};
    }
    return (Sourced){typical, ORIGIN_ASSUMED, "typical of servers; give a latency matrix to replace it"};
}

/* The firmware tells only how distances compare, so the nearest other node keeps its assumed hand-off. */
static void stretch_by_distances(Arena *arena, const Clusters *clusters, Topology *topology)
{
    double scale = 0;
    for (uint32_t i = 0, level = 0; i < topology->tier_count; i++) {
        Tier *tier = &topology->tiers[i];
        if (tier->cores <= topology->node_cores || (tier->cores <= topology->package_cores))
            continue;
        while (clusters->levels[level].size * topology->node_cores < tier->cores)
            level++;
        if (scale == 0)
            scale = tier->handoff.value / clusters->levels[level].distance;
        else
            tier->handoff = (Sourced){scale * clusters->levels[level].distance, ORIGIN_ASSUMED,
                                      "the level inside it, stretched by the firmware's distances"};
        if (i > 0 && clusters->matrix && clusters->side * tier[-1].cores == tier->cores &&
            i + 1 == topology->tier_count) {
            tier_take_matrix(tier, clusters, scale, tier[-1].handoff.value);
            tier->handoff.source =
                arena_format(arena, "%s; apart as the firmware says", tier->handoff.source);
        }
    }
}

static bool has_usable_distances(const Topology *topology)
{
    size_t nodes = topology->node_count;
    if (!topology->distances || nodes < 2 || nodes * topology->node_cores != topology_cores(topology))
        return false;
    for (size_t cell = 0; cell < nodes * nodes; cell++)
        if (!(topology->distances[cell] > 0 && topology->distances[cell] < 1000))
            return false;
    return true;
}

void levels_assume(Arena *arena, const Machine *base, Topology *topology)
{
    Clusters clusters = {0};
    if (has_usable_distances(topology))
        clusters = clusters_find(arena, topology->distances, topology->node_count);
    for (uint32_t i = 0; i < clusters.count; i++) {
        uint32_t cores = clusters.levels[i].size * topology->node_cores;
        topology_add_tier(topology, arena_format(arena, "group-%u", cores), cores);
    }
    for (uint32_t i = 0; i < topology->tier_count; i++)
        topology->tiers[i].handoff = assume_handoff(arena, base, topology, i);
    if (clusters.count)
        stretch_by_distances(arena, &clusters, topology);
    topology_merge_tiers(topology);
}
