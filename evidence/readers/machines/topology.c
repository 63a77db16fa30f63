#include "evidence/readers/machines/topology.h"

#include <string.h>

/* A tier must be this much slower than the one inside it to be a level of its own. */
#define LEAST_STEP 1.15

Tier *topology_add_tier(Topology *topology, const char *name, uint32_t cores)
{
    if (cores == 0 || topology_cores(topology) % cores != 0)
        return NULL;
    Tier *tiers = topology->tiers;
    uint32_t at = 0;
    while (at < topology->tier_count && tiers[at].cores < cores)
        at++;
    if (at < topology->tier_count && tiers[at].cores == cores)
        return &tiers[at];
    /* The last place is kept for the whole machine. */
    uint32_t room = LIMIT_LEVELS - (cores < topology_cores(topology));
    if (topology->tier_count >= room || (at > 0 && cores % tiers[at - 1].cores != 0) ||
        (at < topology->tier_count && tiers[at].cores % cores != 0))
        return NULL;
    memmove(&tiers[at + 1], &tiers[at], (topology->tier_count++ - at) * sizeof *tiers);
    tiers[at] = (Tier){.name = name, .cores = cores};
    return &tiers[at];
}

void topology_add_dies(Topology *topology, uint32_t cache_cores)
{
    if (cache_cores && cache_cores < topology->package_cores && topology->package_cores % cache_cores == 0 &&
        (topology->node_cores % cache_cores == 0 || cache_cores % topology->node_cores == 0))
        topology_add_tier(topology, "die", cache_cores);
}

void topology_add_sockets(Topology *topology)
{
    if (topology->package_cores && !topology_add_tier(topology, "package", topology->package_cores)) {
        topology->package_cores = 0;
        topology->is_irregular = true;
    }
    topology_add_tier(topology, "system", topology_cores(topology));
    if (topology->node_cores && !topology_add_tier(topology, "node", topology->node_cores)) {
        topology->node_cores = 0;
        topology->is_irregular = true;
    }
}

void topology_merge_tiers(Topology *topology)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < topology->tier_count; i++) {
        const Tier *tier = &topology->tiers[i], *above = tier + 1;
        bool is_last = i + 1 == topology->tier_count;
        if (is_last || above->matrix ||
            (tier->cores > 1 && above->handoff.value > tier->handoff.value * LEAST_STEP))
            topology->tiers[kept++] = *tier;
    }
    topology->tier_count = kept;
}
