#include "infer/machines/relatives.h"

#include <string.h>

#include "infer/machines/described.h"
#include "infer/machines/levels.h"
#include "infer/machines/machine_tree.h"

bool relatives_extend(Arena *arena, Node *tree, const char *model, Sourced clock, Error *error)
{
    ProcessorModel processor = processor_model(arena, model);
    node_put(arena, tree, "extends",
             node_scalar(arena, processor.generation ? processor.typical : "any-machine"));
    /* A clock that was counted is the one that the cores ran at. One that is only stated leaves out turbo. */
    if (!processor.generation || clock.origin != ORIGIN_PUBLISHED)
        return true;
    Machine typical;
    const Node *whole = machine_load(arena, processor.typical, error);
    if (!whole || !machine_tree_read(whole, &typical, error))
        return false;
    if (clock.value < typical.clock)
        machine_tree_put(
            arena, tree, "work_per_cycle",
            (Sourced){typical.work_per_cycle * typical.clock / clock.value, ORIGIN_ASSUMED,
                      arena_format(arena, "the speed of %s; turbo is counted here", typical.name)});
    return true;
}

/* An older lscpu tells of no dies, and none of groups of sockets. What a file tells of them comes first. */
static void add_untold_tiers(const Machine *like, Topology *topology)
{
    bool knows_dies = false;
    for (uint32_t i = 0; i < topology->tier_count; i++) {
        uint32_t cores = topology->tiers[i].cores;
        knows_dies |= strcmp(topology->tiers[i].name, "die") == 0;
        knows_dies |= cores > 1 && cores < like->package_cores && cores != topology->node_cores;
    }
    for (const Level *level = like->levels; level < like->levels + like->level_count; level++)
        if (level->cores < like->package_cores && !knows_dies)
            topology_add_tier(topology, "die", level->cores);
        else if (strcmp(level->name, "chassis") == 0 && !topology->distances)
            topology_add_tier(topology, "chassis", level->cores);
}

/* A tier holds one number, so the ranges that those are the middles of are put back. */
static void restore_ranges(Arena *arena, const DescribedMachine *like, const Topology *topology, Node *tree)
{
    const Node *levels = node_get(tree, "levels"), *lent = node_get(like->tree, "levels");
    for (uint32_t i = 0; i < topology->tier_count; i++)
        for (uint32_t j = 0; !topology->tiers[i].matrix && j < like->machine.level_count; j++)
            if (topology->tiers[i].handoff.value == like->machine.levels[j].handoff)
                node_put(arena, levels->items[i], "handoff",
                         node_copy(arena, node_get(lent->items[j], "handoff")));
}

bool relatives_put_topology(Arena *arena, Node *tree, Topology *topology, const char *source)
{
    uint32_t cores = topology_cores(topology);
    MachineDescription given = {topology->model,
                                topology->package_cores ? cores / topology->package_cores : 1, cores,
                                topology->cpus};
    DescribedMachine like;
    Error ignored;
    const char *generation = processor_model(arena, topology->model).generation;
    if (!generation || !machine_described(arena, &given, &like, NULL, &ignored))
        return false;
    /* So few cores would fit on one die. Where they are spread over several, a full-sized model lends the
     * hand-off between those. */
    if (strcmp(topology->tiers[0].name, "die") == 0 &&
        like.machine.levels[0].cores == like.machine.package_cores &&
        !machine_described(arena, &(MachineDescription){generation, given.sockets, 0, 0}, &like, NULL,
                           &ignored))
        return false;
    add_untold_tiers(&like.machine, topology);
    levels_assume(arena, &like.machine, topology);
    machine_tree_put_topology(arena, tree, topology, source);
    restore_ranges(arena, &like, topology, tree);
    return true;
}
