#include "study/runs/timescales.h"

#include <math.h>
#include <stdlib.h>

#include "model/program/expected.h"
#include "study/runs/workload.h"
#include "study/statistics/tails.h"

/* After so many visits a slot, on average, 95% of a cache's slots have had one. */
static const double VISITS_TO_FILL = 3;
/* Runs are made long enough for all but this part of the time that calls take. */
static const double NOTICEABLE = 0.02;

static void offer(Timescale *slowest, double seconds, const char *kind, const char *name)
{
    if (isfinite(seconds) && seconds > slowest->seconds)
        *slowest = (Timescale){seconds, kind, name};
}

static void add_load(const Program *program, double call_rate, Timescales *timescales)
{
    double callers = program->group_count ? 0 : program->server.threads;
    for (uint32_t g = 0; g < program->group_count; g++) {
        const LoadGroup *group = &program->groups[g];
        if (group->rate > 0) {
            timescales->open = true;
            timescales->burst = fmax(timescales->burst, group->burst.mean);
            offer(&timescales->period, group->burst.mean / group->rate, "an arrival from", "load");
        } else {
            callers += (double)group->clients * group->outstanding;
        }
        double calls = 0;
        for (uint32_t p = 0; p < group->phase_count; p++)
            calls += program->phases[group->first_phase + p].count;
        double round = calls * group->clients / call_rate;
        offer(&timescales->period, round, "the sequence of", "load");
        timescales->sequence = fmax(timescales->sequence, isfinite(round) ? round : 0);
    }
    timescales->callers = callers;
    timescales->cycle = callers / call_rate;
}

/* `pass_rate` is how often a second the step would be reached if every call went through its request. */
static void add_step(const Program *program, const Op *op, double pass_rate, Timescales *timescales)
{
    const char *function =
        program_name(program, program->functions[program->frames[op->frame].function].name);
    double amount = op->amount.mean;
    if (op->code == OP_EVERY) {
        offer(&timescales->period, amount * program->cpu_count / pass_rate, "`every` in", function);
    } else if (op->code == OP_EVERY_TIME) {
        offer(&timescales->period, amount, "`every` in", function);
    } else if (op->code == OP_CHANCE) {
        offer(&timescales->period, 1 / (fmin(amount, 1 - amount) * pass_rate), "`chance` in", function);
    } else if (op->code == OP_FREE) {
        const Allocator *allocator = &program->allocators[op->target];
        offer(&timescales->fill, (double)allocator->high * program->cpu_count / (amount * pass_rate),
              "the lists of", program_name(program, allocator->name));
    } else if (op->code == OP_CACHED) {
        const Cache *cache = &program->caches[op->target];
        const char *name = program_name(program, cache->name);
        double fill = VISITS_TO_FILL * cache->instances * cache->entries / pass_rate;
        fill = cache->lifetime > 0 ? fmin(fill, cache->lifetime) : fill;
        offer(&timescales->fill, fill, "the cache", name);
        timescales->caching = fmax(timescales->caching, isfinite(fill) ? fill : 0);
        offer(&timescales->period, cache->lifetime, "the expiry of", name);
    }
}

static void add_steps(const Program *program, double call_rate, Timescales *timescales)
{
    Expected *expected = expected_of_ops(program);
    for (uint32_t i = 0; i < program->op_count; i++)
        if (program->ops[i].frame < program->frame_count)
            add_step(program, &program->ops[i], expected[i].count * call_rate, timescales);
    free(expected);
}

static void add_open_calls(const Program *program, const Workload *workload, Timescales *timescales)
{
    if (!timescales->open)
        return;
    double round_trip = fmax(program->network.delay, 2 * program->network.latency);
    timescales->under_way =
        workload->open_rate * round_trip + fmin(workload->seconds, program->server.threads);
    timescales->cycle = fmax(timescales->cycle, timescales->under_way / workload->open_rate);
}

static void add_mix(const Program *program, const Workload *workload, Timescales *timescales)
{
    for (uint32_t r = 0; r < program->request_count; r++)
        offer(&timescales->period, 1 / workload->request_rates[r], "the request",
              program_name(program, program->requests[r].name));
}

/* The amount is drawn `rate` times a second, and accounts for `share` of what it is a part of. */
static Tail add_tail(const Program *program, const Distribution *amount, double rate, double share,
                     Timescales *timescales)
{
    if (!(share > NOTICEABLE && amount->mean > 0))
        return (Tail){0};
    Tail tail = tail_by_part(program, amount, NOTICEABLE / share);
    timescales->tail = fmax(timescales->tail, 1 / (rate * tail.chance));
    return tail;
}

static void add_tails(const Program *program, const Workload *workload, double call_rate,
                      Timescales *timescales)
{
    for (const Expense *each = workload->expenses; each < workload->expenses + workload->count; each++)
        add_tail(program, each->amount, each->rate / each->repeats,
                 each->rate * each->seconds / workload->seconds, timescales);
    for (uint32_t g = 0; g < program->group_count; g++) {
        const LoadGroup *group = &program->groups[g];
        double rate = workload->group_rates[g], share = fmin(rate / call_rate, 1);
        if (group->rate > 0) {
            Tail tail =
                add_tail(program, &group->burst, rate / fmax(group->burst.mean, 1), share, timescales);
            /* A backlog swings by the bursts that most calls come in, which may be far above the mean. */
            timescales->burst = fmax(timescales->burst, group->burst.mean * tail.edge * tail.part);
        } else {
            Tail tail = add_tail(program, &group->think, rate, share, timescales);
            timescales->lull = fmax(timescales->lull, tail.chance < 1 ? group->think.mean * tail.edge : 0);
        }
    }
}

/* A timer's work and its rest are two phases, as those of a sequence are. */
static void add_background(const Program *program, Timescales *timescales)
{
    const double rounds = 4;
    for (uint32_t i = 0; i < program->background_count; i++) {
        const Background *work = &program->backgrounds[i];
        offer(&timescales->period, fmax(work->burst, 1) / work->rate, "the background work",
              program_name(program, work->name));
        if (work->burst == 1 && work->rate > 0)
            timescales->sequence = fmax(timescales->sequence, rounds / work->rate);
    }
}

Timescales timescales_of(const Program *program, double call_rate, double duration)
{
    Workload workload = workload_of(program, call_rate);
    Timescales timescales = {.burst = 1, .open_rate = workload.open_rate};
    timescales.lull = timescales.pause = workload_pause(program, &workload, duration);
    add_load(program, call_rate, &timescales);
    add_open_calls(program, &workload, &timescales);
    add_mix(program, &workload, &timescales);
    add_steps(program, call_rate, &timescales);
    add_tails(program, &workload, call_rate, &timescales);
    workload_free(&workload);
    if (program_preempts(program))
        offer(&timescales.period, program->machine.timeslice * program->server.threads / program->cpu_count,
              "each task's", "timeslice");
    add_background(program, &timescales);
    return timescales;
}
