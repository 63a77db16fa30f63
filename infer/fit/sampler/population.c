#include "infer/fit/sampler/population.h"

#include <gsl/gsl_randist.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

enum { MOST_STAGES = 40, LEAST_STEPS = 16, STEPS_PER_UNKNOWN = 3, WANDERING_SWEEPS = 3, BISECTIONS = 30 };

/* The effective part of the particles that each stage leaves. */
static const double STAGE_PART = 0.5;
/* How often each kind of step is tried; the rest are differences between two other particles. */
static const double SINGLE_STEPS = 0.5, SWAPS = 0.05;
/* Steps are scaled down by a random factor of up to this, so that some suit a thin ridge. */
static const double SCALE_SPAN = 30;

static double greatest(const double *logs, size_t count)
{
    double most = -INFINITY;
    for (size_t i = 0; i < count; i++)
        most = fmax(most, logs[i]);
    return most;
}

static double weight_of(double log_weight, double most, double power)
{
    return isfinite(log_weight) ? exp(power * (log_weight - most)) : 0;
}

double weights_effective_part(const double *logs, size_t count, double power)
{
    double most = greatest(logs, count), sum = 0, squares = 0;
    for (size_t i = 0; i < count; i++) {
        double weight = weight_of(logs[i], most, power);
        sum += weight;
        squares += weight * weight;
    }
    return sum > 0 ? sum * sum / squares / (double)count : 0;
}

double weights_power_for(const double *logs, size_t count, double part, double most)
{
    part *= weights_effective_part(logs, count, 0); /* some may be impossible at any power */
    if (weights_effective_part(logs, count, most) >= part)
        return most;
    double low = 0, high = most;
    for (int i = 0; i < BISECTIONS; i++)
        *(weights_effective_part(logs, count, (low + high) / 2) >= part ? &low : &high) = (low + high) / 2;
    return high;
}

void weights_resample(const double *logs, size_t count, double power, uint64_t seed, size_t *picks)
{
    double most = greatest(logs, count), total = 0;
    for (size_t i = 0; i < count; i++)
        total += weight_of(logs[i], most, power);
    double reached = weight_of(logs[0], most, power), start = hash_fraction(hash_scramble(seed));
    for (size_t i = 0, pick = 0; i < count; i++) {
        while (pick + 1 < count && reached <= total * ((double)i + start) / (double)count)
            reached += weight_of(logs[++pick], most, power);
        picks[i] = pick;
    }
}

typedef struct {
    const Population *population;
    EmulatorQuery query;
    gsl_rng *random;
    double *proposal;
} Walker;

static Walker walker_open(const Population *population, const Emulator *emulator, uint64_t seed, Arena *arena)
{
    gsl_rng *random = ARENA_NEW(arena, gsl_rng, 1);
    *random = (gsl_rng){gsl_rng_taus2, arena_new(arena, 1, gsl_rng_taus2->size)};
    gsl_rng_set(random, (uint32_t)hash_scramble(seed));
    return (Walker){population, emulator_query(emulator, arena), random,
                    ARENA_NEW(arena, double, population->dimension)};
}

static const double *any_particle(const Walker *walker)
{
    const Population *population = walker->population;
    return population->positions +
           gsl_rng_uniform_int(walker->random, population->count) * population->dimension;
}

/* Returns the logarithm of the prior's ratio, for the steps that do not leave the prior as it is. */
static double propose(Walker *walker, const double *position)
{
    size_t dimension = walker->population->dimension, one = gsl_rng_uniform_int(walker->random, dimension);
    double *proposal = memcpy(walker->proposal, position, dimension * sizeof *position);
    double kind = gsl_rng_uniform(walker->random),
           scale = fmin(2 * pow(SCALE_SPAN, -gsl_rng_uniform(walker->random)), 1);
    if (kind < SINGLE_STEPS) { /* Crank-Nicolson's, which at its largest is a fresh draw */
        proposal[one] =
            sqrt(1 - scale * scale) * position[one] + scale * gsl_ran_gaussian_ziggurat(walker->random, 1);
        return 0;
    }
    if (kind < SINGLE_STEPS + SWAPS) { /* for unknowns that can stand in for one another */
        size_t other = gsl_rng_uniform_int(walker->random, dimension);
        proposal[one] = position[other];
        proposal[other] = position[one];
        return 0;
    }
    const double *from = any_particle(walker), *to = any_particle(walker);
    double log_ratio = 0;
    for (size_t u = 0; u < dimension; u++) {
        proposal[u] += scale * (to[u] - from[u]);
        log_ratio += (position[u] * position[u] - proposal[u] * proposal[u]) / 2;
    }
    return log_ratio;
}

static void walk(Walker *walker, double power, double *position, double *log_likelihood)
{
    size_t dimension = walker->population->dimension;
    for (size_t step = 0; step < LEAST_STEPS + STEPS_PER_UNKNOWN * dimension; step++) {
        double needed = log(gsl_rng_uniform_pos(walker->random)) - propose(walker, position);
        double proposed = emulator_log_likelihood(&walker->query, walker->proposal);
        if (power * (proposed - *log_likelihood) > needed) {
            memcpy(position, walker->proposal, dimension * sizeof *position);
            *log_likelihood = proposed;
        }
    }
}

Population population_draw(const Emulator *emulator, size_t count, uint64_t seed, Arena *arena)
{
    size_t dimension = emulator->problem->prior.count;
    Population now = {count, dimension, ARENA_NEW(arena, double, count *dimension)}, before = now;
    before.positions = ARENA_NEW(arena, double, count *dimension);
    double *logs = ARENA_NEW(arena, double, count), *logs_before = ARENA_NEW(arena, double, count);
    size_t *picks = ARENA_NEW(arena, size_t, count);
    Walker walker = walker_open(&before, emulator, seed, arena);
    for (size_t i = 0; i < count * dimension; i++)
        now.positions[i] = gsl_ran_gaussian_ziggurat(walker.random, 1);
    for (size_t i = 0; i < count; i++)
        logs[i] = emulator_log_likelihood(&walker.query, now.positions + i * dimension);
    double left = 1;
    for (int stage = 1; left > 0; stage++) {
        double rise = stage < MOST_STAGES ? weights_power_for(logs, count, STAGE_PART, left) : left;
        left -= rise;
        weights_resample(logs, count, rise, hash_mix(seed, (uint64_t)stage), picks);
        memcpy(logs_before, logs, count * sizeof *logs);
        for (size_t i = 0; i < count; i++) {
            memcpy(before.positions + i * dimension, now.positions + picks[i] * dimension,
                   dimension * sizeof(double));
            logs[i] = logs_before[picks[i]];
        }
        memcpy(now.positions, before.positions, count * dimension * sizeof(double));
        for (size_t i = 0; i < count; i++)
            for (int sweep = 0; sweep < (left > 0 ? 1 : WANDERING_SWEEPS); sweep++)
                walk(&walker, 1 - left, now.positions + i * dimension, &logs[i]);
    }
    return now;
}

void population_wander(const Population *population, const Emulator *emulator, uint64_t seed,
                       double *position)
{
    Arena arena = {0};
    Walker walker = walker_open(population, emulator, seed, &arena);
    double log_likelihood = emulator_log_likelihood(&walker.query, position);
    for (int sweep = 0; sweep < WANDERING_SWEEPS; sweep++)
        walk(&walker, 1, position, &log_likelihood);
    arena_free(&arena);
}
