#include "fit/likelihood.h"

#include <gsl/gsl_cdf.h>
#include <stdlib.h>

#include "fit/guess.h"

enum { MOST_STEPS = 4 };

static void set_sampled_values(const Likelihood *likelihood, Particle *particle)
{
    const double edge = 1e-9;
    const PrivateWork *work = &likelihood->work;
    double *kept = memory_copy(particle->memo, likelihood->unknown_count, sizeof *kept);
    for (size_t u = 0; u < likelihood->unknown_count; u++) {
        double quantile = fmin(fmax(gsl_cdf_ugaussian_P(particle->position[u]), edge), 1 - edge);
        particle->memo[u] = unknown_value(&likelihood->unknowns[u], quantile);
    }
    for (size_t s = 0; s < work->solved_count; s++)
        particle->memo[work->solved[s].unknown] = kept[work->solved[s].unknown];
    free(kept);
}

bool likelihood_evaluate(void *context, uint64_t seed, Particle *particle, Error *error)
{
    Likelihood *likelihood = context;
    const Observed *observed = likelihood->observed;
    set_sampled_values(likelihood, particle);
    particle->log_factor = particle->cost = 0;
    bool possible = true;
    for (size_t i = 0; possible && i < observed->point_count; i++) {
        Guess guess =
            guess_at(likelihood, (likelihood->work.point + i) % observed->point_count, particle->memo, seed);
        Error why; /* values that make no sense together, or stop the server, explain nothing */
        possible = guess_solve(&guess, MOST_STEPS, particle, &why);
        particle->cost += guess.cost;
        guess_clear(&guess);
    }
    for (size_t i = 0; possible && i < observed->observation_count; i++) {
        particle->residuals[i] /= likelihood->deviations[i];
        possible = isfinite(particle->residuals[i]);
    }
    if (!possible || !isfinite(particle->log_factor))
        particle->log_factor = -INFINITY;
    return options_proceed(likelihood->runner.options, error);
}

Posterior likelihood_posterior(Likelihood *likelihood)
{
    return (Posterior){.dimension = likelihood->unknown_count,
                       .memo_count = likelihood->unknown_count,
                       .residual_count = likelihood->observed->observation_count,
                       .first_memo = likelihood->centre,
                       .evaluate = likelihood_evaluate,
                       .context = likelihood};
}

bool likelihood_polish(Likelihood *likelihood, const Runner *runner, const Schedule *schedule, uint64_t seed,
                       Particle *particle, Error *error)
{
    Guess guess = guess_at(likelihood, likelihood->work.point, particle->memo, seed);
    guess.runner = runner;
    guess.schedule = schedule;
    bool done = guess_solve(&guess, MOST_STEPS, particle, error);
    guess_clear(&guess);
    return done;
}
