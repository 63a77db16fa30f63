#include "sim/memory/fabric.h"

static uint32_t add_field(Fabric *fabric, uint32_t tier, uint32_t shift, uint32_t children)
{
    uint32_t bits = 0;
    for (; 1U << bits < children; bits++)
        fabric->tier_of_bit[shift + bits] = (uint8_t)tier;
    fabric->tiers[tier].shift = shift;
    fabric->tiers[tier].mask = (1U << bits) - 1;
    return shift + bits;
}

static void init_tier(FabricTier *tier, const Machine *machine, const Level *level, Arena *arena)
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

static void assign_addresses(Fabric *fabric, const Program *program)
{
    const Machine *machine = &program->machine;
    for (uint32_t cpu = 0, sibling = 0; cpu < program->cpu_count; cpu++) {
        uint32_t core = program->cpus[cpu].core;
        sibling = cpu > 0 && program->cpus[cpu - 1].core == core ? sibling + 1 : 0;
        fabric->addresses[cpu] = sibling << fabric->tiers[0].shift;
        for (uint32_t level = 0; level < machine->level_count; level++) {
            const FabricTier *tier = &fabric->tiers[level + 1];
            fabric->addresses[cpu] |= core % machine->levels[level].cores / tier->cores_below << tier->shift;
        }
    }
}

static void find_extremes(Fabric *fabric, uint32_t cpus)
{
    fabric->shortest = NEVER;
    for (uint32_t cpu = 1; cpu < cpus; cpu++) {
        const FabricTier *tier = &fabric->tiers[fabric_tier(fabric, cpu - 1, cpu)];
        fabric->shortest = picos_min(fabric->shortest, tier->handoff);
        fabric->longest = picos_max(fabric->longest, tier->handoff);
        for (uint32_t cell = 0; cell < tier->side * tier->side; cell++)
            if (cell / tier->side != cell % tier->side)
                fabric->shortest = picos_min(fabric->shortest, tier->matrix[cell]);
    }
    fabric->shortest = picos_min(fabric->shortest, fabric->longest);
}

void fabric_init(Fabric *fabric, const Program *program, Arena *arena)
{
    const Machine *machine = &program->machine;
    *fabric = (Fabric){.addresses = ARENA_NEW(arena, uint32_t, program->cpu_count), .cpus = program->cpus};
    fabric->tiers[0].handoff = picos_from_seconds(machine->smt_handoff);
    /* Bit 0 is left to tier 0, where a CPU meets itself. */
    uint32_t shift = add_field(fabric, 0, 1, machine->smt);
    for (uint32_t level = 0; level < machine->level_count; level++) {
        FabricTier *tier = &fabric->tiers[level + 1];
        tier->cores_below = level ? machine->levels[level - 1].cores : 1;
        shift = add_field(fabric, level + 1, shift, machine->levels[level].cores / tier->cores_below);
        init_tier(tier, machine, &machine->levels[level], arena);
        fabric->has_ports |= tier->ports != NULL;
    }
    assign_addresses(fabric, program);
    find_extremes(fabric, program->cpu_count);
}

Picos fabric_cross(Fabric *fabric, uint32_t from, uint32_t to, Picos start)
{
    Picos wait = 0;
    for (uint32_t crossed = fabric_tier(fabric, from, to); crossed > 0; crossed--) {
        const FabricTier *tier = &fabric->tiers[crossed];
        if (!tier->ports)
            continue;
        Port *port = &tier->ports[fabric->cpus[to].core / tier->cores_below];
        wait = picos_max(wait, port->free_at - start);
        port->free_at = picos_max(port->free_at, start) + tier->interval;
        port->busy += tier->interval;
    }
    return wait;
}

Picos fabric_take_busiest(Fabric *fabric)
{
    Picos busiest = 0;
    for (const FabricTier *tier = fabric->tiers; tier < fabric->tiers + TIERS; tier++)
        for (uint32_t port = 0; port < tier->port_count; port++) {
            busiest = picos_max(busiest, tier->ports[port].busy);
            tier->ports[port].busy = 0;
        }
    return busiest;
}
