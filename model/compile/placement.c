/* Which of the machine's CPUs run. They are numbered as Linux does: every core first, then the siblings. */
#include <stdlib.h>

#include "model/compile/compiler.h"

static uint32_t core_count(const Machine *machine)
{
    return machine_cpus(machine) / machine->smt;
}

/* Dealing over the outermost groups first is counting with the digits reversed. */
static uint32_t spread_core(const Machine *machine, uint32_t turn)
{
    uint32_t core = 0;
    for (uint32_t level = machine->level_count; level-- > 0;) {
        uint32_t below = level ? machine->levels[level - 1].cores : 1;
        uint32_t groups = machine->levels[level].cores / below;
        core += turn % groups * below;
        turn /= groups;
    }
    return core;
}

static bool read_cpu_count(Compiler *compiler, const Node *list, uint32_t *count)
{
    const Machine *machine = &compiler->program->machine;
    const Node *cpus = word_field(compiler->root, "cpus");
    *count = list ? (uint32_t)list->count : machine_cpus(machine);
    if (list && list->count == 0)
        return error_at(compiler->error, list->place, "`placement` lists no CPU");
    if (!cpus || word_reads(cpus, "all"))
        return true;
    if (!field_limited(compiler, compiler->root, "cpus", LIMIT_CPUS, "CPUs", count))
        return false;
    if (*count > machine_cpus(machine))
        return error_at(
            compiler->error, cpus->place,
            "%u CPUs are asked for, but the machine has %u; lower `cpus` or choose a larger machine", *count,
            machine_cpus(machine));
    if (list && *count > list->count)
        return error_at(compiler->error, cpus->place, "%u CPUs are asked for, but `placement` lists %zu",
                        *count, list->count);
    return true;
}

static bool place_listed(Compiler *compiler, const Node *list, uint32_t count)
{
    Program *program = compiler->program;
    uint32_t available = machine_cpus(&program->machine);
    bool *taken = ARENA_NEW(&compiler->arena, bool, available);
    for (size_t i = 0; i < list->count; i++) {
        uint32_t cpu = 0;
        if (!evaluate_count(compiler->evaluator, list->items[i], 0, available - 1, &cpu, compiler->error))
            return false;
        if (taken[cpu])
            return error_at(compiler->error, list->items[i]->place, "`placement` lists CPU %u twice", cpu);
        taken[cpu] = true;
        if (i < count)
            ARRAY_PUSH(program->cpus, program->cpu_count)->core = cpu % core_count(&program->machine);
    }
    return true;
}

static bool place_by_rule(Compiler *compiler, const Node *rule, uint32_t count)
{
    static const char *const rules[] = {"compact", "spread"};
    Program *program = compiler->program;
    size_t spread = 0;
    uint32_t drawn = 0;
    if (rule && rule->kind == NODE_MAP
            ? !evaluate_count(compiler->evaluator, rule, 0, 1, &drawn, compiler->error)
            : !word_choose(rule, "placement", rules, COUNT_OF(rules), &spread, compiler->error))
        return false;
    spread += drawn;
    for (uint32_t cpu = 0; cpu < count; cpu++) {
        uint32_t turn = cpu % core_count(&program->machine);
        ARRAY_PUSH(program->cpus, program->cpu_count)->core =
            spread ? spread_core(&program->machine, turn) : turn;
    }
    return true;
}

static int by_core(const void *a, const void *b)
{
    uint32_t first = ((const ProgramCpu *)a)->core, second = ((const ProgramCpu *)b)->core;
    return (first > second) - (first < second);
}

bool placement_compile(Compiler *compiler)
{
    const Node *placement = word_field(compiler->root, "placement");
    const Node *list = placement && placement->kind == NODE_LIST ? placement : NULL;
    uint32_t count;
    if (!read_cpu_count(compiler, list, &count) ||
        !(list ? place_listed(compiler, list, count) : place_by_rule(compiler, placement, count)))
        return false;
    qsort(compiler->program->cpus, count, sizeof(ProgramCpu), by_core);
    return true;
}
