#include "sim/topology.h"

static uint32_t add_field(Topology *topology, uint32_t tier, uint32_t shift, uint32_t children)
{
    uint32_t bits = 0;
    for (; 1U << bits < children; bits++)
        topology->tier_of_bit[shift + bits] = (uint8_t)tier;
    topology->tiers[tier].shift = shift;
    topology->tiers[tier].mask = (1U << bits) - 1;
    return shift + bits;
}

static void init_tier(Tier *tier, const Machine *machine, const Level *level, Arena *arena)
{
    tier->handoff = picos_from_seconds(level->handoff);
    bool takes_default = level->interval == 0 && level != machine->levels;
    tier->interval = picos_from_seconds(takes_default ? machine->link_interval : level->interval);
    if (level->side) {
        Picos *matrix = ARENA_NEW(arena, Picos, (size_t)level->side * level->side);
        for (uint32_t cell = 0; cell < level->side * level->side; cell++)
            matrix[cell] = picos_from_seconds(machine->matrix[level->first_cell + cell]);
        tier->matrix = matrix;
        tier->side = level->side;
    }
    if (tier->interval) {
        tier->port_count = machine_cpus(machine) / machine->smt / tier->cores_below;
        tier->ports = ARENA_NEW(arena, Port, tier->port_count);
    }
}

static void assign_addresses(Topology *topology, const Program *program)
{
    const Machine *machine = &program->machine;
    for (uint32_t cpu = 0, sibling = 0; cpu < program->cpu_count; cpu++) {
        uint32_t core = program->cpus[cpu].core;
        sibling = cpu > 0 && program->cpus[cpu - 1].core == core ? sibling + 1 : 0;
        topology->addresses[cpu] = sibling << topology->tiers[0].shift;
        for (uint32_t level = 0; level < machine->level_count; level++) {
            const Tier *tier = &topology->tiers[level + 1];
            topology->addresses[cpu] |= core % machine->levels[level].cores / tier->cores_below
                                        << tier->shift;
        }
    }
}

static void find_extremes(Topology *topology, uint32_t cpus)
{
    topology->shortest = NEVER;
    for (uint32_t cpu = 1; cpu < cpus; cpu++) {
        const Tier *tier = &topology->tiers[topology_tier(topology, cpu - 1, cpu)];
        topology->shortest = picos_min(topology->shortest, tier->handoff);
        topology->longest = picos_max(topology->longest, tier->handoff);
        for (uint32_t cell = 0; cell < tier->side * tier->side; cell++)
            if (cell / tier->side != cell % tier->side)
                topology->shortest = picos_min(topology->shortest, tier->matrix[cell]);
    }
    topology->shortest = picos_min(topology->shortest, topology->longest);
}

void topology_init(Topology *topology, const Program *program, Arena *arena)
{
    const Machine *machine = &program->machine;
    *topology =
        (Topology){.addresses = ARENA_NEW(arena, uint32_t, program->cpu_count), .cpus = program->cpus};
    topology->tiers[0].handoff = picos_from_seconds(machine->smt_handoff);
    /* Bit 0 is left to tier 0, where a CPU meets itself. */
    uint32_t shift = add_field(topology, 0, 1, machine->smt);
    for (uint32_t level = 0; level < machine->level_count; level++) {
        Tier *tier = &topology->tiers[level + 1];
        tier->cores_below = level ? machine->levels[level - 1].cores : 1;
        shift = add_field(topology, level + 1, shift, machine->levels[level].cores / tier->cores_below);
        init_tier(tier, machine, &machine->levels[level], arena);
        topology->has_ports |= tier->ports != NULL;
    }
    assign_addresses(topology, program);
    find_extremes(topology, program->cpu_count);
}

Picos topology_cross(Topology *topology, uint32_t from, uint32_t to, Picos start)
{
    Picos wait = 0;
    for (uint32_t crossed = topology_tier(topology, from, to); crossed > 0; crossed--) {
        const Tier *tier = &topology->tiers[crossed];
        if (!tier->ports)
            continue;
        Port *port = &tier->ports[topology->cpus[to].core / tier->cores_below];
        wait = picos_max(wait, port->free_at - start);
        port->free_at = picos_max(port->free_at, start) + tier->interval;
        port->busy += tier->interval;
    }
    return wait;
}

Picos topology_take_busiest(Topology *topology)
{
    Picos busiest = 0;
    for (const Tier *tier = topology->tiers; tier < topology->tiers + TIERS; tier++)
        for (uint32_t port = 0; port < tier->port_count; port++) {
            busiest = picos_max(busiest, tier->ports[port].busy);
            tier->ports[port].busy = 0;
        }
    return busiest;
}
