/* Which unknowns are private work, and which observed figure gives each. */
#include <stdlib.h>
#include <string.h>

#include "fit/private_work.h"

static const double CONFINED = 0.9;    /* of an unknown's work lies in the function that gives it */
static const double LEAST_REACH = 0.4; /* of the figure that its range must be able to move */
static const double MUCH_LOCKING =
    0.25; /* work that holds a lock this long makes others wait: it is not private */
static const double MUCH_WAITING = 0.15; /* of CPU time: spinning would then absorb a change in the bulk */

typedef struct {
    DrivenStep step;
    uint32_t function;
    double seconds; /* of a request */
} Effect;

/* What one unknown does to the program. */
typedef struct {
    Effect *effects;
    size_t count;
    double seconds; /* of them all */
    double locking; /* the part of the time for which they keep an instance of a lock taken */
    double reach;   /* from the bottom of its range to the top, relative to its value */
    bool taken;
} Influence;

typedef struct {
    PrivateWork work;
    const Program *program;
    const double *held;
    double request_seconds; /* without spinning, of which the middle of the priors may have far too much */
    Influence *influences;
    size_t unknown_count;
    bool *solved_functions;
    Arena *arena;
} WorkSearch;

static bool is_value(const Observation *observation)
{
    return observation->low == observation->high && observation->low > 0;
}

size_t private_work_point(const Observed *observed)
{
    size_t best = 0, most = 0;
    for (size_t p = 0; p < observed->point_count; p++) {
        const ObservedPoint *point = &observed->points[p];
        size_t score = point->at[0] ? 0 : 1;
        for (size_t i = point->first; i < point->first + point->count; i++)
            if (is_value(&observed->observations[i]) &&
                observation_is(&observed->observations[i], GROUP_FUNCTION, "share"))
                score += 2;
        if (score > most) {
            best = p;
            most = score;
        }
    }
    return best;
}

/* For each step, the locks that keep others out during it, each counted as one over its number of instances.
 */
static double *locks_held(const Program *program, Arena *arena)
{
    double *held = ARENA_NEW(arena, double, program->op_count),
           *parts = ARENA_NEW(arena, double, program->lock_count);
    double sum = 0;
    for (uint32_t i = 0; i < program->op_count; i++) {
        const Op *op = &program->ops[i];
        if (op->code == OP_ACQUIRE || op->code == OP_RELEASE) {
            const Lock *lock = &program->locks[op->target];
            const uint32_t *counts = program->objects[lock->object].count;
            bool excludes = op->code == OP_ACQUIRE && !(op->shared && lock_traits[lock->kind].readers_share);
            sum -= parts[op->target];
            parts[op->target] = excludes ? 1 / ((double)counts[AXIS_INSTANCE] * counts[AXIS_COPY]) : 0;
            sum += parts[op->target];
        }
        held[i] = sum;
    }
    return held;
}

static void compare_programs(const WorkSearch *search, const Run *run, const Program *other,
                             double log_change, Influence *influence)
{
    const Program *program = run->program;

    for (uint32_t i = 0; program->op_count == other->op_count && i < program->op_count; i++) {
        const Op *op = &program->ops[i];

        double ratio = other->ops[i].amount.mean / op->amount.mean;
        if (op->code != OP_COMPUTE || other->ops[i].salt != op->salt || !(ratio > 1) || !isfinite(ratio))
            continue;
        double elasticity = log(ratio) / log_change, busy = elasticity * run->tally->ops[i].busy;
        Effect effect = {{op->salt, 0, elasticity},
                         program->frames[op->frame].function,
                         busy / (double)run->tally->completed};
        *ARENA_PUSH(search->arena, influence->effects, influence->count) = effect;
        influence->seconds += effect.seconds;
        influence->locking += search->held[i] * busy / run->tally->duration;
    }
}

static Influence influence_of(const WorkSearch *search, const Member *member, size_t index, const Run *run)
{
    static const char machine[] = "machine.";
    const Unknown *unknown = &search->work.unknowns[index];
    Influence influence = {0};
    double value = member->values[index], other_value = unknown_value(unknown, 0.6);
    if (unknown->choices || !(other_value > value && value > 0) ||
        strncmp(unknown->name, machine, sizeof machine - 1) == 0)
        return influence;
    double *values = memory_copy(member->values, member->count, sizeof *values);
    values[index] = other_value;
    Error ignored; /* an unknown that cannot be changed alone is left to the sampler */
    const Scenario *scenario = search->work.observed->points[search->work.point].scenario;
    Program *other =
        program_compile(scenario, &(Member){member->names, values, member->count}, NULL, &ignored);
    free(values);
    if (!other)
        return influence;
    compare_programs(search, run, other, log(other_value / value), &influence);
    program_free(other);
    influence.reach = (unknown->high - unknown->low) / value;
    return influence;
}

/* NONE stands for all the functions that are not yet solved. */
static bool lies_in(const WorkSearch *search, const Effect *effect, uint32_t function)
{
    return function == NONE ? !search->solved_functions[effect->function] : effect->function == function;
}

/* How far the unknown's range can move the time of the function; 0 if it cannot be solved from that. */
static double reach_in(const WorkSearch *search, const Influence *influence, uint32_t function,
                       double figure_seconds)
{
    double seconds = 0;
    for (size_t i = 0; i < influence->count; i++)
        seconds += lies_in(search, &influence->effects[i], function) ? influence->effects[i].seconds : 0;
    bool is_private = influence->locking * figure_seconds < MUCH_LOCKING * influence->seconds;
    return !influence->taken && is_private && seconds >= CONFINED * influence->seconds
               ? seconds * influence->reach
               : 0;
}

/* Gives the observation to the unknown that can move it furthest, if that is far enough. */
static bool solve_from(WorkSearch *search, size_t observation, uint32_t function, double figure_seconds)
{
    size_t best = search->unknown_count;
    double most = LEAST_REACH * figure_seconds;
    for (size_t u = 0; u < search->unknown_count; u++) {
        double reach = reach_in(search, &search->influences[u], function, figure_seconds);
        if (reach > most) {
            best = u;
            most = reach;
        }
    }
    if (best == search->unknown_count)
        return false;
    PrivateWork *work = &search->work;
    Influence *influence = &search->influences[best];
    influence->taken = true;
    for (size_t i = 0; i < influence->count; i++) {
        influence->effects[i].step.solved = work->solved_count;
        if (lies_in(search, &influence->effects[i], function))
            *ARENA_PUSH(search->arena, work->steps, work->step_count) = influence->effects[i].step;
    }
    *ARENA_PUSH(search->arena, work->solved, work->solved_count) = (Solved){best, observation};
    return true;
}

static size_t find_anchor(const Observed *observed, const ObservedPoint *point, bool cpu_bound)
{
    static const char *const keys[] = {"cpu_per_request", "cycles_per_request", "throughput", "bytes",
                                       "cpu_busy"};
    const double nearly_full = 0.9;
    bool has_idle_time = false;
    for (size_t i = point->first; i < point->first + point->count; i++)
        has_idle_time |= observation_is(&observed->observations[i], GROUP_WHOLE, "cpu_busy") &&
                         observed->observations[i].high < nearly_full;
    for (size_t k = 0; k < COUNT_OF(keys); k++) {
        bool is_rate = strcmp(keys[k], "throughput") == 0 || strcmp(keys[k], "bytes") == 0;
        if (is_rate ? !cpu_bound || has_idle_time : strcmp(keys[k], "cpu_busy") == 0 && !has_idle_time)
            continue;
        for (size_t i = point->first; i < point->first + point->count; i++)
            if (is_value(&observed->observations[i]) &&
                observation_is(&observed->observations[i], GROUP_WHOLE, keys[k]))
                return i;
    }
    return NO_OBSERVATION;
}

static bool is_lock_symbol(const Program *program, const char *name)
{
    for (uint32_t i = 0; i < program->lock_count; i++)
        if (program->locks[i].symbol != NONE &&
            strcmp(program_name(program, program->functions[program->locks[i].symbol].name), name) == 0)
            return true;
    return false;
}

/* The part of CPU time that the observations say goes in waiting for locks. */
static double observed_waiting(const WorkSearch *search, const ObservedPoint *point)
{
    double waiters = 0, spinning = 0;
    for (size_t i = point->first; i < point->first + point->count; i++) {
        const Observation *observation = &search->work.observed->observations[i];
        if (observation_is(observation, GROUP_LOCK, "wait_total"))
            waiters += observation->low;
        else if (observation_is(observation, GROUP_LOCK, "contended_share") && observation->low > 0.5)
            spinning += MUCH_WAITING;
        else if (observation_is(observation, GROUP_LOCK, "spin_share") ||
                 (observation->figure->group == GROUP_FUNCTION && observation->figure->is_share &&
                  is_lock_symbol(search->program, observation->subject)))
            spinning += observation->low;
    }
    return fmax(waiters / search->program->cpu_count, spinning);
}

static void solve_shares(WorkSearch *search, const ObservedPoint *point)
{
    const Program *program = search->program;
    for (size_t i = point->first; i < point->first + point->count; i++) {
        const Observation *observation = &search->work.observed->observations[i];
        if (!is_value(observation) || !observation_is(observation, GROUP_FUNCTION, "share"))
            continue;
        for (uint32_t f = 0; f < program->function_count; f++)
            if (!search->solved_functions[f] &&
                strcmp(program_name(program, program->functions[f].name), observation->subject) == 0)
                search->solved_functions[f] =
                    solve_from(search, i, f, observation->low * search->request_seconds);
    }
}

static int order_steps(const void *left, const void *right)
{
    const DrivenStep *a = left, *b = right;
    if (a->salt != b->salt)
        return a->salt < b->salt ? -1 : 1;
    return (a->solved > b->solved) - (a->solved < b->solved);
}

PrivateWork private_work_find(const Observed *observed, const Unknown *unknowns, const Member *member,
                              const Run *run, const Result *result, bool cpu_bound, Arena *arena)
{
    WorkSearch search = {
        .work = {.observed = observed, .unknowns = unknowns, .point = private_work_point(observed)},
        .program = run->program,
        .held = locks_held(run->program, arena),
        .request_seconds = result->cpu_per_request.mean * (1 - result->spin_share),
        .influences = ARENA_NEW(arena, Influence, member->count),
        .unknown_count = member->count,
        .solved_functions = ARENA_NEW(arena, bool, run->program->function_count),
        .arena = arena};
    PrivateWork *work = &search.work;
    const ObservedPoint *point = &observed->points[work->point];
    for (size_t u = 0; u < member->count; u++)
        search.influences[u] = influence_of(&search, member, u, run);
    work->anchor = find_anchor(observed, point, cpu_bound);
    solve_shares(&search, point);
    /* With several points, one of them alone should not decide what bears on all. */
    if (work->anchor != NO_OBSERVATION && observed_waiting(&search, point) < MUCH_WAITING &&
        observed->point_count == 1)
        work->has_bulk = solve_from(&search, work->anchor, NONE, search.request_seconds);
    if (work->step_count > 1)
        qsort(work->steps, work->step_count, sizeof(DrivenStep), order_steps);
    return *work;
}
