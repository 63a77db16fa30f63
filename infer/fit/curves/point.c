#include "infer/fit/curves/point.h"

#include <stdio.h>

#include "sim/core/run.h"

enum {
    WARMUP_EVENTS = 1000,
    WARMUP_EVENTS_PER_CPU = 60,
    RUN_TO_WARMUP = 3,
    SLEEPERS_SLOWNESS = 12,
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

bool point_throughput(const Program *program, uint64_t seed, double length, double *throughput, double *cost,
                      Error *error)
{
    /* Threads take microseconds to fall asleep and wake, in which a lock may pass hundreds of times. */
    uint64_t slowness = 1;
    for (const Lock *lock = program->locks; lock < program->locks + program->lock_count; lock++)
        if (lock->nap > 0 || (lock_traits[lock->kind].sleeps && !lock_traits[lock->kind].spins_first &&
                              program->objects[lock->object].count[AXIS_INSTANCE] == 1))
            slowness = SLEEPERS_SLOWNESS;
    uint64_t cpus = program->cpu_count;
    double wanted = length * (double)(LEAST_REQUESTS + LEAST_REQUESTS_PER_CPU * cpus);
    for (uint64_t events = (cpus > 1 ? slowness : 1) * (WARMUP_EVENTS + WARMUP_EVENTS_PER_CPU * cpus);;
         events *= 3) {
        RunPlan plan = {.seed = seed,
                        .duration = LIMIT_SIMULATED_SECONDS / 2.0,
                        .warmup_events = events,
                        .max_events = (uint64_t)((double)events * (1 + RUN_TO_WARMUP * length))};
        Tally *tally = run_program(program, &plan, error);
        if (!tally)
            return false;
        double completed = (double)tally->completed;
        bool is_last = completed >= wanted || !tally->out_of_events || events > MOST_WARMUP_EVENTS;
        *throughput = completed > 0 ? completed / tally->duration : 0;
        *cost += (double)tally->events;
        tally_free(tally);
        if (is_last)
            return completed > 0 ||
                   error_failed(error, "no request finished on %u CPUs, so there is no throughput to compare",
                                program->cpu_count);
    }
}
