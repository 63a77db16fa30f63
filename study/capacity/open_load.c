#include "study/capacity/open_load.h"

#include "model/compile/load.h"

static double open_rate(const Program *program)
{
    double total = 0;
    for (uint32_t i = 0; i < program->group_count; i++)
        total += program->groups[i].rate;
    return total;
}

void open_load_set_rate(Program *program, double rate)
{
    double scale = rate / program->counts_as / open_rate(program);
    for (uint32_t i = 0; i < program->group_count; i++)
        program->groups[i].rate *= scale;
}

static void put_number(Arena *arena, Node *map, const char *key, double value)
{
    node_put(arena, map, key, node_scalar(arena, arena_format(arena, "%.12g", value)));
}

static void open_group(Arena *arena, Node *group, double rate, double burst)
{
    node_delete(group, "think");
    node_delete(group, "outstanding");
    put_number(arena, group, "rate", rate);
    if (burst > 0)
        put_number(arena, group, "burst", burst);
}

/* `load` is a list. */
static void open_groups(Arena *arena, Node *load, Program *program, double rate, double burst)
{
    if (program->group_count == 0) {
        Node *group = node_append(arena, load, node_map(arena));
        put_number(arena, group, "clients", program->cpu_count);
        open_group(arena, group, rate, burst);
        return;
    }
    if (open_rate(program) == 0)
        for (LoadGroup *group = program->groups; group < program->groups + program->group_count; group++)
            group->rate = (double)group->clients * group->outstanding;
    open_load_set_rate(program, rate);
    const LoadGroup *group = program->groups;
    for (size_t i = 0; i < load->count; i++) {
        if (load_is_only_background(load->items[i]))
            continue;
        if (group->rate > 0)
            open_group(arena, load->items[i], group->rate * program->counts_as, burst);
        group++;
    }
}

Scenario *open_load_scenario(const Scenario *scenario, double rate, double burst, Notes *notes, Error *error)
{
    Program *program = program_compile(scenario, NULL, notes, error);
    if (!program)
        return NULL;
    /* The tree is changed in place: a set would renumber the steps of background work, and unpair them. */
    Scenario *copy = scenario_copy(scenario);
    Node *given = node_get(copy->root, "load");
    Node *groups = given && given->kind == NODE_LIST ? given : node_list(&copy->arena);
    if (given && given->kind == NODE_MAP)
        node_append(&copy->arena, groups, node_copy(&copy->arena, given));
    open_groups(&copy->arena, groups, program, rate, burst);
    node_put(&copy->arena, copy->root, "load", groups);
    program_free(program);
    return copy;
}
