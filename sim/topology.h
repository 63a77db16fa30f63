/* How far apart two CPUs are, and the links between their groups. */
#ifndef SIM_TOPOLOGY_H
#define SIM_TOPOLOGY_H

#include "sim/agenda.h"

/* Tier 0 joins the threads of a core; tier n + 1 is the machine's level n. */
enum { TIERS = LIMIT_LEVELS + 1 };

typedef struct {
    Picos free_at, busy;
} Port;

typedef struct {
    Picos handoff;
    const Picos *matrix;
    uint32_t side;
    uint32_t shift, mask; /* its field of an address */
    Picos interval;
    Port *ports; /* one for each group of the tier below, if there is an interval */
    uint32_t port_count, cores_below;
} Tier;

typedef struct {
    uint32_t *addresses; /* for each CPU, a field a tier: two CPUs meet at the highest that differs */
    uint8_t tier_of_bit[32];
    Tier tiers[TIERS];
    Picos shortest, longest; /* of the hand-offs between the CPUs in use */
    bool has_ports;
    const ProgramCpu *cpus;
} Topology;

void topology_init(Topology *topology, const Program *program, Arena *arena);

static inline uint32_t topology_tier(const Topology *topology, uint32_t a, uint32_t b)
{
    return topology->tier_of_bit[31 - __builtin_clz((topology->addresses[a] ^ topology->addresses[b]) | 1)];
}

static inline Picos topology_handoff(const Topology *topology, uint32_t from, uint32_t to)
{
    const Tier *tier = &topology->tiers[topology_tier(topology, from, to)];
    if (!tier->matrix)
        return tier->handoff;
    uint32_t row = topology->addresses[from] >> tier->shift & tier->mask;
    return tier->matrix[row * tier->side + (topology->addresses[to] >> tier->shift & tier->mask)];
}

/* Books the ports into `to` for a transfer that is ready at `start`, and returns how long it waits. */
Picos topology_cross(Topology *topology, uint32_t from, uint32_t to, Picos start);

/* The busiest port's time in use since the last call. */
Picos topology_take_busiest(Topology *topology);

#endif
