#include "sim/memory/history.h"

#include <math.h>
#include <stdlib.h>

#include "model/program/expected.h"
#include "sim/memory/sharers.h"

/* After so many uses for each CPU, all but one in 3,000 have had a turn. */
enum { USES_TO_REACH_ALL = 8 };

/* How a region is used. A call counts once, for it tends to come back to the same line. */
typedef struct RegionHabit {
    double users, writers;    /* the parts of all calls that use it, and that write it */
    double background_writes; /* a second */
    double uses, writes;      /* scratch: of one entry */
} RegionHabit;

static RegionHabit *habit_of(const Engine *engine, const Op *op)
{
    uint32_t object = program_op_object(engine->program, op);
    return object == NONE ? NULL : &engine->habits[engine->program->objects[object].region];
}

static void add_entry(Engine *engine, const Expected *expected, uint32_t entry, double per_call,
                      double per_second)
{
    if (entry == NONE)
        return;
    const Op *ops = engine->program->ops;
    uint32_t end = program_entry_end(engine->program, entry);
    for (uint32_t i = entry; i < end; i++) {
        RegionHabit *habit = habit_of(engine, &ops[i]);
        if (habit) {
            habit->uses += expected[i].count;
            habit->writes += ops[i].code == OP_READ ? 0 : expected[i].count;
        }
    }
    for (uint32_t i = entry; i < end; i++) {
        RegionHabit *habit = habit_of(engine, &ops[i]);
        if (habit) {
            habit->users += per_call * fmin(habit->uses, 1);
            habit->writers += per_call * fmin(habit->writes, 1);
            habit->background_writes += per_second * habit->writes;
            habit->uses = habit->writes = 0;
        }
    }
}

static double share_of_calls(const Program *program, uint32_t request)
{
    double share = program->group_count ? 0 : program->weights[request];
    for (const LoadGroup *group = program->groups; group < program->groups + program->group_count; group++) {
        double calls = 0, own = 0;
        for (uint32_t p = group->first_phase; p < group->first_phase + group->phase_count; p++) {
            calls += program->phases[p].count;
            own += program->phases[p].request == request ? program->phases[p].count : 0;
        }
        share += (calls > 0 ? own / calls : program->weights[group->first_weight + request]) /
                 program->group_count;
    }
    return share;
}

void history_init(Engine *engine)
{
    const Program *program = engine->program;
    const Server *server = &program->server;
    engine->habits = ARENA_NEW(&engine->arena, RegionHabit, program->region_count);
    Expected *expected = expected_of_ops(program);
    for (uint32_t i = 0; i < program->request_count; i++)
        add_entry(engine, expected, program->requests[i].entry, share_of_calls(program, i), 0);
    const uint32_t hooks[] = {server->on_arrival, server->on_dequeue, server->on_reply, server->on_idle};
    for (size_t i = 0; program->group_count && i < COUNT_OF(hooks); i++)
        add_entry(engine, expected, hooks[i], 1, 0);
    for (uint32_t i = 0; i < program->background_count; i++)
        add_entry(engine, expected, program->backgrounds[i].entry, 0, program->backgrounds[i].rate);
    free(expected);
}

/* The chance that a use of the line found a copy that the use before had left, and left that copy alone. */
static double chance_to_share(const Engine *engine, uint32_t region, double mean_gap)
{
    const RegionHabit *habit = &engine->habits[region];
    if (habit->writers >= habit->users)
        return 0;
    double writes_in_gap =
        habit->background_writes * mean_gap / PICOS_PER_SECOND / engine->program->regions[region].line_count;
    double stays =
        engine->costs.residency == NEVER ? 1 : -expm1(-(double)engine->costs.residency / fmax(mean_gap, 1));
    return (1 - habit->writers / habit->users) * stays / (1 + writes_in_gap);
}

void history_choose_holders(Cpu *cpu, Line *line, double mean_gap)
{
    Engine *engine = cpu->engine;
    const Step *step = cpu->task->step;
    if (step->own) {
        line->home = cpu->tag;
        line->owner = line->owner ? cpu->tag : 0;
        return;
    }
    double chance = line->owner ? chance_to_share(engine, step->variable->object->region, mean_gap) : 0;
    if (chance == 0)
        return;
    uint64_t key = hash_mix(engine->plan.seed, (uint64_t)(line - engine->lines));
    double readers = chance < 1 ? floor(draw_exponential(&engine->dice, key) / -log(chance)) : INFINITY;
    if (readers < 1)
        return;
    sharers_add(engine, line, line->owner - 1U);
    line->owner = 0;
    bool all = readers >= USES_TO_REACH_ALL * engine->cpu_count;
    for (uint32_t i = 0; i < (all ? engine->cpu_count : (uint32_t)readers); i++)
        sharers_add(engine, line, all ? i : draw_below(engine->cpu_count, hash_mix(key, i)));
}
