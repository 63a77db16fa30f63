#include "fit/guess.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "study/runs/side.h"

enum { SIMGRID_COST = 3 };

Guess guess_at(Likelihood *likelihood, size_t point, double *values, uint64_t seed)
{
    return (Guess){.likelihood = likelihood,
                   .runner = &likelihood->runner,
                   .point = point,
                   .schedule = &likelihood->schedules[point],
                   .seed = hash_mix(seed, point),
                   .values = values};
}

void guess_clear(Guess *guess)
{
    run_free(&guess->run);
    result_free(guess->result);
    guess->result = NULL;
}

bool guess_run(Guess *guess, Error *error)
{
    Likelihood *likelihood = guess->likelihood;
    Member member = {likelihood->names, guess->values, likelihood->unknown_count};
    guess_clear(guess);
    if (!runner_run(guess->runner, likelihood->observed->points[guess->point].scenario, &member,
                    guess->schedule, guess->seed, &guess->run, error))
        return false;
    const Tally *tally = guess->run.tally;
    guess->result = run_result(&guess->run);
    guess->cost += (double)tally->events * (guess->run.simgrid ? SIMGRID_COST : 1);
    atomic_fetch_add(&likelihood->runs, 1);
    atomic_fetch_add(&likelihood->events, tally->events);
    return true;
}

static void record_misses(const Guess *guess, double *misses)
{
    const Observed *observed = guess->likelihood->observed;
    const ObservedPoint *point = &observed->points[guess->point];
    for (size_t i = point->first; i < point->first + point->count; i++)
        misses[i] = observation_miss(&observed->observations[i],
                                     observation_simulated(&observed->observations[i], guess->result));
}

bool guess_solve(Guess *guess, int most_steps, Particle *particle, Error *error)
{
    const PrivateWork *work = &guess->likelihood->work;
    size_t count = guess->likelihood->unknown_count;
    WorkStep step = {0};
    for (int i = 1; i <= most_steps && !step.settled; i++) {
        if (!guess_run(guess, error))
            return false;
        record_misses(guess, particle->residuals);
        if (guess->point != work->point || work->solved_count == 0)
            return true;
        double *next = memory_copy(guess->values, count, sizeof *next);
        step = private_work_step(work, &guess->run, guess->result, particle->position, next,
                                 particle->residuals);
        /* A large step is not taken unless another run can check it. */
        if (step.settled || i < most_steps)
            memcpy(guess->values, next, count * sizeof *next);
        free(next);
    }
    particle->log_factor = step.log_factor;
    return true;
}
