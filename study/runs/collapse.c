#include "study/runs/collapse.h"

#include <math.h>

#include "base/hash.h"

enum { JAM_TURNS = 4, PAIRS = 4, CONVINCING_PAIRS = 2 };

/* A collapsed run finishes less than this part of what a calm one does, with this many times the queue. */
static const double SLOWER = 0.96, LONGER_QUEUE = 2;

/* Unpaired runs must differ by so many deviations of their counts too. */
static const double COUNT_DEVIATIONS = 6;

RunState run_state(const Tally *tally)
{
    RunState state = {(double)tally->completed / tally->duration, (double)tally->completed, 0};
    for (uint32_t i = 0; i < tally->op_count; i++)
        state.queue += (tally->ops[i].wait_total + tally->ops[i].stall) / tally->duration;
    return state;
}

static bool has_collapsed(RunState state, RunState calm)
{
    return state.throughput < SLOWER * calm.throughput && state.queue > LONGER_QUEUE * calm.queue + 1;
}

/* Where a jam does not last, the calm runs may still have met one. A rare pause would look the same. */
static Collapse collapse_among(const Schedule *schedule, RunState best, RunState worst)
{
    bool is_clear = schedule->pause == 0 &&
                    worst.throughput < best.throughput * (1 - COUNT_DEVIATIONS / sqrt(best.calls));
    return is_clear && has_collapsed(worst, best) ? (Collapse){best.throughput, worst.throughput, true, NULL}
                                                  : (Collapse){0};
}

double collapse_jam(const Program *program, double call_rate)
{
    return JAM_TURNS * fmax(program->cpu_count, program->server.threads) / call_rate;
}

static bool try_state(const Runner *runner, const Schedule *schedule, uint32_t pair, bool jammed, Run *run,
                      RunState *state, Error *error)
{
    RunPlan plan = schedule_plan(schedule, hash_mix(hash_text(runner->options->seed, "collapse"), pair));
    /* The calls held back, and then the lock held: each takes the jam's length. */
    plan.warmup = fmin(plan.warmup + 2 * schedule->jam, LONGEST_RUN - fmin(plan.duration, LONGEST_RUN));
    plan.jam = jammed ? schedule->jam : 0;
    plan.jammed_lock = schedule->fragile_lock;
    if (!runner_simulate(runner, &plan, !schedule->links_fill, run, error))
        return false;
    *state = run_state(run->tally);
    return true;
}

static bool compare_states(const Runner *runner, const Schedule *schedule, double usual, Run *run,
                           Collapse *collapse, Error *error)
{
    Collapse sum = {0};
    uint32_t split = 0;
    for (uint32_t pair = 0; pair < PAIRS && split < CONVINCING_PAIRS; pair++) {
        RunState jammed, calm;
        if (!try_state(runner, schedule, pair, true, run, &jammed, error))
            return false;
        if (!(jammed.throughput < SLOWER * usual))
            return true;
        if (!try_state(runner, schedule, pair, false, run, &calm, error))
            return false;
        if (has_collapsed(jammed, calm)) {
            split++;
            sum.calm += calm.throughput;
            sum.collapsed += jammed.throughput;
        }
    }
    if (split == CONVINCING_PAIRS)
        *collapse = (Collapse){.calm = sum.calm / split, .collapsed = sum.collapsed / split};
    return true;
}

bool collapse_probe(const Runner *runner, const Scenario *scenario, const Member *member,
                    const Schedule *schedule, const RunState *seen, size_t seen_count, Arena *arena,
                    Collapse *collapse, Error *error)
{
    *collapse = (Collapse){0};
    if (schedule->jam == 0)
        return true;
    RunState best = {0}, worst = {.throughput = INFINITY};
    for (size_t i = 0; i < seen_count; i++) {
        best = seen[i].throughput > best.throughput ? seen[i] : best;
        worst = seen[i].throughput < worst.throughput ? seen[i] : worst;
    }
    *collapse = collapse_among(schedule, best, worst);
    double usual = fmax(schedule->call_rate, best.throughput);
    Run run = {.program = program_compile(scenario, member, NULL, error)};
    bool done = run.program && compare_states(runner, schedule, usual, &run, collapse, error);
    if (done) {
        collapse->calm *= run.program->counts_as;
        collapse->collapsed *= run.program->counts_as;
    }
    if (done && collapse->calm > 0 && schedule->fragile_lock != NONE)
        collapse->lock =
            arena_text(arena, program_name(run.program, run.program->locks[schedule->fragile_lock].name));
    run_free(&run);
    return done;
}
