/* How a machine's CPUs are grouped, as far as one source tells. What it does not tell is 0 or NULL. */
#ifndef EVIDENCE_READERS_MACHINES_TOPOLOGY_H
#define EVIDENCE_READERS_MACHINES_TOPOLOGY_H

#include "base/limits.h"
#include "base/memory.h"
#include "evidence/readers/machines/origin.h"

/* A grouping of cores, which becomes a level if crossing it costs something. */
typedef struct {
    const char *name;
    uint32_t cores; /* in one group */
    Sourced handoff;
    const double
        *matrix; /* if the groups of the tier below are not all as far apart: side * side hand-offs */
    uint32_t side;
} Tier;

typedef struct {
    const char *model; /* the processor's name */
    uint32_t cpus, smt;
    uint32_t package_cores, node_cores;
    uint32_t line_bytes;
    Tier tiers[LIMIT_LEVELS]; /* innermost first; each divides the next */
    uint32_t tier_count;
    bool is_irregular; /* groups of unlike sizes were left out */

    Sourced smt_handoff;
    const double *distances; /* the firmware's, between `node_count` nodes that have CPUs */
    uint32_t node_count;
    const uint32_t *system_cpus; /* the system's number for each CPU: core after core, siblings together */
} Topology;

static inline uint32_t topology_smt(const Topology *topology)
{
    return topology->smt ? topology->smt : 1;
}

static inline uint32_t topology_cores(const Topology *topology)
{
    return topology->cpus / topology_smt(topology);
}

static inline uint32_t topology_system_cpu(const Topology *topology, uint32_t core, uint32_t sibling)
{
    return topology->system_cpus[core * topology_smt(topology) + sibling];
}

/* NULL, and nothing changes, if it does not nest with the others or there is no room. If there is already a
 * tier of that size, it is returned and keeps its name. */
Tier *topology_add_tier(Topology *topology, const char *name, uint32_t cores);

/* Adds a tier for the cores that share a last-level cache, if those are only part of a package. */
void topology_add_dies(Topology *topology, uint32_t cache_cores);

/* Adds the tiers for its packages, its nodes and the whole. */
void topology_add_sockets(Topology *topology);

/* Joins each tier to the one above it where their hand-offs are alike. */
void topology_merge_tiers(Topology *topology);

#endif
