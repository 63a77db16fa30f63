/* Sequential Monte Carlo with adaptive tempering: Del Moral, Doucet and Jasra, JRSS B 68, 2006; Jasra,
 * Stephens, Doucet and Tsagaris, Scandinavian Journal of Statistics 38, 2011. The particles are reweighted,
 * resampled and moved by Metropolis-Hastings steps while the likelihood's power rises from 0 to 1. */
#include "fit/sampler.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "fit/moves.h"
#include "study/statistics/statistics.h"
#include "study/workers/parallel.h"

enum {
    REMEMBERED_SWEEPS = 4,
    FEWEST_SWEEPS = 16,
    MOST_SWEEPS = 70,
    MOST_SWEEPS_A_STAGE = 3,
    MOST_FINAL_SWEEPS = 14
};

static const double SURVIVORS = 0.5; /* the effective part of the particles that each rise in power leaves */
static const double ACCEPTANCE = 0.3, SHORTEST_STEP = 0.15;
static const double MOVES_A_STAGE = 0.8, FINAL_MOVES = 2.5; /* accepted, for each particle */
static const double FINAL_PART = 0.25;                      /* of the sweeps */

typedef struct {
    const Posterior *posterior;
    const StudyOptions *options;
    size_t count;
    Particle *particles, *spare;
    Particle *history; /* the candidates of the last few sweeps, as a ring */
    Particle *candidates;
    double *weights;
    size_t sweeps;
    double spent, power, step;
} Sampler;

Particle *particles_new(const Posterior *posterior, size_t count, Arena *arena)
{
    Particle *particles = ARENA_NEW(arena, Particle, count);
    for (size_t i = 0; i < count; i++) {
        particles[i].position = ARENA_NEW(arena, double, posterior->dimension);
        particles[i].memo = ARENA_NEW(arena, double, posterior->memo_count);
        particles[i].residuals = ARENA_NEW(arena, double, posterior->residual_count);
    }
    return particles;
}

static void particle_copy(const Posterior *posterior, Particle *into, const Particle *from)
{
    memcpy(into->position, from->position, posterior->dimension * sizeof(double));
    memcpy(into->memo, from->memo, posterior->memo_count * sizeof(double));
    memcpy(into->residuals, from->residuals, posterior->residual_count * sizeof(double));
    into->log_factor = from->log_factor;
}

double particle_log_likelihood(const Posterior *posterior, const Particle *particle)
{
    double sum = particle->log_factor;
    for (size_t i = 0; isfinite(sum) && i < posterior->residual_count; i++)
        sum -= pow(particle->residuals[i], 2) / 2;
    return sum;
}

static uint64_t seed_for(const Sampler *sampler, const char *purpose, size_t index)
{
    return hash_mix(hash_mix(hash_text(sampler->options->seed, purpose), sampler->sweeps), index);
}

static double sweeps_allowed(const Sampler *sampler)
{
    double affordable = sampler->posterior->budget * (double)sampler->sweeps / fmax(sampler->spent, 1);
    return fmin(fmax(affordable, FEWEST_SWEEPS), MOST_SWEEPS);
}

static bool evaluate_candidate(void *context, size_t index, Error *error)
{
    const Sampler *sampler = context;
    return sampler->posterior->evaluate(sampler->posterior->context, seed_for(sampler, "run", index),
                                        &sampler->candidates[index], error);
}

static bool evaluate_candidates(Sampler *sampler, Error *error)
{
    Tasks tasks = {.count = sampler->count, .work = evaluate_candidate, .context = sampler};
    if (!parallel_map(&tasks, sampler->options, error))
        return false;
    for (size_t i = 0; i < sampler->count; i++)
        sampler->spent += sampler->candidates[i].cost;
    sampler->sweeps++;
    options_report(sampler->options, "fitting", (double)sampler->sweeps / sweeps_allowed(sampler));
    return true;
}

/* A Latin hypercube. */
static bool draw_from_prior(Sampler *sampler, Arena *arena, Error *error)
{
    const Posterior *posterior = sampler->posterior;
    size_t *parts = ARENA_NEW(arena, size_t, sampler->count);
    sampler->candidates = sampler->history;
    for (size_t d = 0; d < posterior->dimension; d++) {
        shuffle_indices(seed_for(sampler, "order", d), parts, sampler->count);
        for (size_t i = 0; i < sampler->count; i++) {
            double within = hash_fraction(hash_mix(seed_for(sampler, "prior", d), i));
            sampler->candidates[i].position[d] =
                gsl_cdf_ugaussian_Pinv(((double)parts[i] + within) / (double)sampler->count);
        }
    }
    for (size_t i = 0; i < sampler->count && posterior->memo_count; i++)
        memcpy(sampler->candidates[i].memo, posterior->first_memo, posterior->memo_count * sizeof(double));
    if (!evaluate_candidates(sampler, error))
        return false;
    for (size_t i = 0; i < sampler->count; i++)
        particle_copy(posterior, &sampler->particles[i], &sampler->candidates[i]);
    return true;
}

/* Sets the weights for a rise in power, and gives the effective part of the possible particles. */
static double weigh(Sampler *sampler, double rise)
{
    double best = -INFINITY, sum = 0, squares = 0, possible = 0;
    for (size_t i = 0; i < sampler->count; i++)
        best = fmax(best, sampler->weights[i] =
                              particle_log_likelihood(sampler->posterior, &sampler->particles[i]));
    for (size_t i = 0; i < sampler->count; i++) {
        double *weight = &sampler->weights[i];
        possible += isfinite(*weight) ? 1 : 0;
        *weight = isfinite(*weight) ? exp(rise * (*weight - best)) : 0;
        sum += *weight;
        squares += *weight * *weight;
    }
    for (size_t i = 0; sum > 0 && i < sampler->count; i++)
        sampler->weights[i] /= sum;
    return sum > 0 ? sum * sum / squares / possible : 0;
}

static void raise_power(Sampler *sampler, bool all_the_way)
{
    double rise = 1 - sampler->power;
    while (weigh(sampler, rise) < SURVIVORS && !all_the_way)
        rise *= 0.9;
    sampler->power = rise == 1 - sampler->power ? 1 : sampler->power + rise;
}

/* Systematic resampling. */
static void resample(Sampler *sampler)
{
    double offset = hash_fraction(seed_for(sampler, "resample", 0)), reached = sampler->weights[0];
    size_t parent = 0, last = sampler->count - 1;
    while (sampler->weights[last] == 0)
        last--;
    for (size_t i = 0; i < sampler->count; i++) {
        while (reached < ((double)i + offset) / (double)sampler->count && parent < last)
            reached += sampler->weights[++parent];
        particle_copy(sampler->posterior, &sampler->spare[i], &sampler->particles[parent]);
    }
    Particle *old = sampler->particles;
    sampler->particles = sampler->spare;
    sampler->spare = old;
}

/* One Metropolis-Hastings step for every particle. */
static bool sweep(Sampler *sampler, double *accepted, Error *error)
{
    const Posterior *posterior = sampler->posterior;
    size_t count = sampler->count,
           remembered = sampler->sweeps < REMEMBERED_SWEEPS ? sampler->sweeps : REMEMBERED_SWEEPS;
    MoveKernel *proposal = proposal_new(posterior, sampler->power, sampler->particles, count,
                                        sampler->history, remembered * count);
    double *log_ratios = sampler->weights;
    sampler->candidates = sampler->history + sampler->sweeps % REMEMBERED_SWEEPS * count;
    for (size_t i = 0; i < count; i++) {
        particle_copy(posterior, &sampler->candidates[i], &sampler->particles[i]);
        log_ratios[i] = proposal_move(proposal, sampler->step, seed_for(sampler, "move", i),
                                      sampler->candidates[i].position);
    }
    proposal_free(proposal);
    if (!evaluate_candidates(sampler, error))
        return false;
    double part = 0;
    for (size_t i = 0; i < count; i++) {
        double better = particle_log_likelihood(sampler->posterior, &sampler->candidates[i]) -
                        particle_log_likelihood(sampler->posterior, &sampler->particles[i]);
        if (log(hash_fraction(seed_for(sampler, "accept", i))) < sampler->power * better + log_ratios[i]) {
            particle_copy(posterior, &sampler->particles[i], &sampler->candidates[i]);
            part += 1 / (double)count;
        }
    }
    sampler->step = fmin(fmax(sampler->step * exp(2 * (part - ACCEPTANCE)), SHORTEST_STEP), 1);
    *accepted += part;
    return true;
}

static bool move_particles(Sampler *sampler, Error *error)
{
    bool final = sampler->power == 1;
    double allowed = sweeps_allowed(sampler), accepted = 0;
    double most = final
                      ? fmin(fmax(allowed - (double)sampler->sweeps, FINAL_PART * allowed), MOST_FINAL_SWEEPS)
                      : fmin(ceil(allowed / FEWEST_SWEEPS), MOST_SWEEPS_A_STAGE);
    for (int i = 0; i < most && accepted < (final ? FINAL_MOVES : MOVES_A_STAGE); i++)
        if (!sweep(sampler, &accepted, error))
            return false;
    return true;
}

Particle *sampler_draw(const Posterior *posterior, size_t count, const StudyOptions *options, Arena *arena,
                       Error *error)
{
    Sampler sampler = {.posterior = posterior,
                       .options = options,
                       .count = count,
                       .particles = particles_new(posterior, count, arena),
                       .spare = particles_new(posterior, count, arena),
                       .history = particles_new(posterior, REMEMBERED_SWEEPS * count, arena),
                       .weights = ARENA_NEW(arena, double, count),
                       .step = 0.7};
    if (!draw_from_prior(&sampler, arena, error))
        return NULL;
    if (weigh(&sampler, 0) == 0)
        return sampler.particles;
    while (sampler.power < 1) {
        raise_power(&sampler, (double)sampler.sweeps >= (1 - FINAL_PART) * sweeps_allowed(&sampler));
        resample(&sampler);
        if (!move_particles(&sampler, error))
            return NULL;
    }
    return sampler.particles;
}
