#include "fit/curves/point.h"

#include <stdio.h>

#include "sim/core/run.h"

enum {
    WARMUP_EVENTS = 2500,
    WARMUP_EVENTS_PER_CPU = 100,
    RUN_TO_WARMUP = 5,
    LEAST_REQUESTS = 100,
    LEAST_REQUESTS_PER_CPU = 3,
    MOST_WARMUP_EVENTS = 20 << 20,
};

Scenario *point_scenario(const Scenario *scenario, const Node *machine, uint32_t cpus, Error *error)
{
    char count[16];
    snprintf(count, sizeof count, "%u", cpus);
    Scenario *copy = scenario_copy(scenario);
    if (scenario_set_node(copy, "machine", machine, NULL, error) &&
        scenario_set(copy, "cpus", count, NULL, error))
        return copy;
    scenario_free(copy);
    return NULL;
}

/* The warm-up is given in events, so a pilot finds how long they last. */
static Tally *run_after_warmup(const Program *program, uint64_t seed, uint64_t warmup_events, Error *error)
{
    RunPlan plan = {.seed = seed, .duration = LIMIT_SIMULATED_SECONDS / 2.0, .max_events = warmup_events};
    Tally *pilot = run_program(program, &plan, error);
    if (!pilot)
        return NULL;
    plan.warmup = pilot->duration;
    plan.max_events = warmup_events * RUN_TO_WARMUP;
    tally_free(pilot);
    return run_program(program, &plan, error);
}

bool point_throughput(const Program *program, uint64_t seed, unsigned length, double *throughput,
                      Error *error)
{
    uint64_t cpus = program->cpu_count;
    uint64_t wanted = length * (LEAST_REQUESTS + LEAST_REQUESTS_PER_CPU * cpus);
    for (uint64_t events = length * (WARMUP_EVENTS + WARMUP_EVENTS_PER_CPU * cpus);; events *= 3) {
        Tally *tally = run_after_warmup(program, seed, events, error);
        if (!tally)
            return false;
        uint64_t completed = tally->completed;
        bool is_last = completed >= wanted || !tally->out_of_events || events > MOST_WARMUP_EVENTS;
        *throughput = completed ? (double)completed / tally->duration : 0;
        tally_free(tally);
        if (is_last)
            return completed > 0 ||
                   error_failed(error, "no request finished on %u CPUs, so there is no throughput to compare",
                                program->cpu_count);
    }
}
