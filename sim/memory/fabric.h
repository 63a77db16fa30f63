/* How far apart two CPUs are, and the links between their groups. */
#ifndef SIM_MEMORY_FABRIC_H
#define SIM_MEMORY_FABRIC_H

#include "sim/core/agenda.h"

/* Tier 0 joins the threads of a core; tier n + 1 is the machine's level n. */
enum { FIRST_LEVEL_TIER = 1, TIERS = LIMIT_LEVELS + 1 };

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
} FabricTier;

typedef struct {
    uint32_t *addresses; /* for each CPU, a field a tier: two CPUs meet at the highest that differs */
    uint8_t tier_of_bit[32];
    FabricTier tiers[TIERS];
    Picos shortest, longest; /* of the hand-offs between the CPUs in use */
    bool has_ports;
    const ProgramCpu *cpus;
} Fabric;

void fabric_init(Fabric *fabric, const Program *program, Arena *arena);

static inline uint32_t fabric_tier(const Fabric *fabric, uint32_t a, uint32_t b)
{
    return fabric->tier_of_bit[31 - __builtin_clz((fabric->addresses[a] ^ fabric->addresses[b]) | 1)];
}

/* Whether they are in one group of the machine's first level. */
static inline bool fabric_are_near(const Fabric *fabric, uint32_t a, uint32_t b)
{
    const FabricTier *first = &fabric->tiers[FIRST_LEVEL_TIER];
    return (fabric->addresses[a] ^ fabric->addresses[b]) >> first->shift <= first->mask;
}

static inline Picos fabric_handoff(const Fabric *fabric, uint32_t from, uint32_t to)
{
    const FabricTier *tier = &fabric->tiers[fabric_tier(fabric, from, to)];
    if (!tier->matrix)
        return tier->handoff;
    uint32_t row = fabric->addresses[from] >> tier->shift & tier->mask;
    return tier->matrix[row * tier->side + (fabric->addresses[to] >> tier->shift & tier->mask)];
}

/* Books the ports into `to` for a transfer that is ready at `start`, and returns how long it waits. */
Picos fabric_cross(Fabric *fabric, uint32_t from, uint32_t to, Picos start);

/* The busiest port's time in use since the last call. */
Picos fabric_take_busiest(Fabric *fabric);

#endif
