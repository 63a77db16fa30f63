#include "infer/fit/sampler/campaign.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "study/statistics/statistics.h"
#include "study/workers/parallel.h"

enum {
    FIRST_RUNS = 16,
    FEWEST_IN_WAVE = 24,
    WAVE_BASE = 40,
    WAVE_PER_UNKNOWN = 3,
    FEWEST_WAVES = 3,
    MOST_WAVES = 14,
    WAVES_IN_BUDGET = 12,
    REPEATS = 10,
    OFFSET_PAIRS = 6,
    SMALLEST_POPULATION = 128,
    FEWEST_TO_LEARN = 4
};

/* Compiling a scenario and setting up its run take about as long as this many events. */
static const double FIXED_COST = 4000;
/* The part of the budget that teaching may take, and the effective part of a wave at which the emulator will
 * do. */
static const double TEACHING_PART = 0.6, GOOD_ENOUGH = 0.4;
static const double LONGEST = 8;

Probing campaign_probing(Campaign *campaign, const double *position)
{
    const Problem *problem = campaign->problem;
    Probing probing = {ARENA_NEW(&campaign->arena, double, problem->prior.count),
                       ARENA_NEW(&campaign->arena, double, problem->output_count), campaign->wave, false};
    if (position)
        memcpy(probing.position, position, problem->prior.count * sizeof *position);
    return probing;
}

typedef struct {
    const Campaign *campaign;
    Probing *probings;
    double length, *costs;
} ProbingBatch;

static bool run_one(void *context, size_t index, Error *error)
{
    const ProbingBatch *batch = context;
    const Campaign *campaign = batch->campaign;
    const Problem *problem = campaign->problem;
    Probing *probing = &batch->probings[index];
    double *values = NEW(double, problem->prior.count);
    prior_values(&problem->prior, probing->position, values);
    uint64_t seed = hash_mix(hash_text(campaign->options->seed, "probing"), campaign->runs + index);
    probing->ran = problem->simulate(problem->context, values, seed, batch->length, probing->outputs,
                                     &batch->costs[index]);
    for (size_t i = 0; i < problem->output_count; i++) {
        probing->outputs[i] += batch->length == FULL_LENGTH ? 0 : campaign->offsets[i];
        probing->ran &= isfinite(probing->outputs[i]) != 0;
    }
    free(values);
    return options_proceed(campaign->options, error);
}

bool campaign_run(Campaign *campaign, Probing *probings, size_t count, double length, Error *error)
{
    ProbingBatch batch = {campaign, probings, length, ARENA_NEW(&campaign->arena, double, count)};
    if (!parallel_map(&(Tasks){.count = count, .work = run_one, .context = &batch}, campaign->options, error))
        return false;
    double cost = gsl_stats_mean(batch.costs, 1, count) + FIXED_COST;
    campaign->spent += cost * (double)count;
    campaign->run_cost = length == FULL_LENGTH ? campaign->run_cost : cost;
    campaign->runs += count;
    options_report(campaign->options, "fitting", fmin(campaign->spent / campaign->problem->budget, 1));
    return true;
}

static size_t wave_size(const Campaign *campaign)
{
    double affordable = campaign->problem->budget / WAVES_IN_BUDGET / campaign->run_cost;
    size_t useful = WAVE_BASE + WAVE_PER_UNKNOWN * campaign->problem->prior.count;
    return (size_t)fmax(fmin(affordable, (double)useful), FEWEST_IN_WAVE) / POPULATIONS * POPULATIONS;
}

/* A Latin hypercube. */
static bool probe_prior(Campaign *campaign, size_t count, Error *error)
{
    size_t first = campaign->probing_count, *parts = ARENA_NEW(&campaign->arena, size_t, count);
    for (size_t i = 0; i < count; i++)
        *ARENA_PUSH(&campaign->arena, campaign->probings, campaign->probing_count) =
            campaign_probing(campaign, NULL);
    for (size_t u = 0; u < campaign->problem->prior.count; u++) {
        uint64_t key = hash_mix(hash_mix(campaign->options->seed, first), u);
        shuffle_indices(key, parts, count);
        for (size_t i = 0; i < count; i++)
            campaign->probings[first + i].position[u] =
                gsl_cdf_ugaussian_Pinv(((double)parts[i] + 0.5) / (double)count);
    }
    return campaign_run(campaign, campaign->probings + first, count, campaign->length, error);
}

static size_t count_ran(const Probing *probings, size_t count)
{
    size_t ran = 0;
    for (size_t i = 0; i < count; i++)
        ran += probings[i].ran;
    return ran;
}

static void focus_on_best(Campaign *campaign)
{
    const Problem *problem = campaign->problem;
    const Probing *best = NULL;
    double best_sum = -INFINITY;
    for (const Probing *probing = campaign->probings; probing < campaign->probings + campaign->probing_count;
         probing++) {
        double sum = 0;
        for (size_t i = 0; i < problem->output_count; i++)
            sum += aim_log_likelihood(&problem->aims[i], probing->outputs[i], problem->aims[i].deviation);
        if (probing->ran && sum > best_sum) {
            best = probing;
            best_sum = sum;
        }
    }
    if (!best || !problem->focus)
        return;
    double *values = ARENA_NEW(&campaign->arena, double, problem->prior.count);
    prior_values(&problem->prior, best->position, values);
    problem->focus(problem->context, values);
}

/* Runs some of a wave again, and gives the mean and the root mean square of the differences of each output.
 */
static bool repeat_some(Campaign *campaign, size_t first, size_t count, double length, Moments *differences,
                        Error *error)
{
    Probing *again = ARENA_NEW(&campaign->arena, Probing, count), *wave = campaign->probings + first;
    for (size_t i = 0; i < count; i++)
        again[i] = campaign_probing(campaign, wave[i].position);
    if (!campaign_run(campaign, again, count, length, error))
        return false;
    double *values = ARENA_NEW(&campaign->arena, double, count);
    for (size_t output = 0; output < campaign->problem->output_count; output++) {
        size_t pairs = 0;
        for (size_t i = 0; i < count; i++)
            if (again[i].ran && wave[i].ran)
                values[pairs++] = again[i].outputs[output] - wave[i].outputs[output];
        differences[output] = pairs > 1 ? moments_of(values, pairs) : (Moments){0};
    }
    return true;
}

static bool measure_noise(Campaign *campaign, size_t first, Error *error)
{
    Moments *differences = ARENA_NEW(&campaign->arena, Moments, campaign->problem->output_count);
    if (!repeat_some(campaign, first, REPEATS, campaign->length, differences, error))
        return false;
    for (size_t i = 0; i < campaign->problem->output_count; i++)
        campaign->noises[i] = hypot(differences[i].mean, differences[i].deviation) * M_SQRT1_2;
    return true;
}

/* Short runs may not have settled, and do without SimGrid. An offset counts as far as it stands out of the
 * noise. */
static bool correct_for_shortness(Campaign *campaign, size_t first, Error *error)
{
    Moments *differences = ARENA_NEW(&campaign->arena, Moments, campaign->problem->output_count);
    if (!repeat_some(campaign, first, OFFSET_PAIRS, FULL_LENGTH, differences, error))
        return false;
    for (size_t output = 0; output < campaign->problem->output_count; output++) {
        double mean = differences[output].mean,
               variance = pow(differences[output].deviation, 2) / OFFSET_PAIRS;
        double offset = mean == 0 ? 0 : mean * fmax(1 - 2 * variance / (mean * mean), 0);
        campaign->offsets[output] += offset;
        for (size_t i = 0; i < campaign->probing_count; i++)
            campaign->probings[i].outputs[output] += offset;
    }
    return true;
}

/* As long as makes the noise no more than the aims' own deviations, if the waves can afford that. */
static void lengthen_runs(Campaign *campaign)
{
    const Problem *problem = campaign->problem;
    double wanted = 1;
    for (size_t i = 0; i < problem->output_count; i++)
        if (problem->aims[i].low == problem->aims[i].high)
            wanted = fmax(wanted, pow(campaign->noises[i] / problem->aims[i].deviation, 2));
    double useful = WAVE_BASE + WAVE_PER_UNKNOWN * (double)problem->prior.count;
    double factor = fmin(wanted, fmin(problem->budget / WAVES_IN_BUDGET / useful / campaign->run_cost,
                                      LONGEST / campaign->length));
    if (factor > 1) {
        campaign->length *= factor;
        campaign->run_cost *= factor;
        for (size_t i = 0; i < problem->output_count; i++)
            campaign->noises[i] /= sqrt(factor);
    }
}

typedef struct {
    Campaign *campaign;
    size_t size;
    Arena arenas[POPULATIONS];
} PopulationDrawing;

static bool draw_one(void *context, size_t index, Error *error)
{
    PopulationDrawing *drawing = context;
    Campaign *campaign = drawing->campaign;
    uint64_t seed =
        hash_mix(hash_mix(hash_text(campaign->options->seed, "population"), campaign->wave), index);
    campaign->populations[index] =
        population_draw(&campaign->emulator, drawing->size, seed, &drawing->arenas[index]);
    return options_proceed(campaign->options, error);
}

/* Shuffled, so that any first few are no nearer relatives than the rest. */
static bool draw_populations(Campaign *campaign, size_t size, Error *error)
{
    PopulationDrawing drawing = {.campaign = campaign, .size = size};
    bool done = parallel_map(&(Tasks){.count = POPULATIONS, .work = draw_one, .context = &drawing},
                             campaign->options, error);
    size_t dimension = campaign->problem->prior.count, *order = ARENA_NEW(&campaign->arena, size_t, size);
    shuffle_indices(campaign->wave, order, size);
    for (size_t p = 0; p < POPULATIONS; p++) {
        double *kept = ARENA_NEW(&campaign->arena, double, size *dimension);
        for (size_t i = 0; done && i < size; i++)
            memcpy(kept + i * dimension, campaign->populations[p].positions + order[i] * dimension,
                   dimension * sizeof *kept);
        campaign->populations[p].positions = kept;
        arena_free(&drawing.arenas[p]);
    }
    return done;
}

static bool probe_populations(Campaign *campaign, size_t count, Error *error)
{
    size_t first = campaign->probing_count;
    for (size_t i = 0; i < count; i++) {
        const Population *population = &campaign->populations[i % POPULATIONS];
        *ARENA_PUSH(&campaign->arena, campaign->probings, campaign->probing_count) =
            campaign_probing(campaign, population->positions + i / POPULATIONS * population->dimension);
    }
    return campaign_run(campaign, campaign->probings + first, count, campaign->length, error);
}

/* How near the emulator's posterior is to the true one: the effective part of the last wave, were it
 * reweighted. */
static double agreement(Campaign *campaign, size_t first)
{
    size_t count = campaign->probing_count - first;
    double *logs = ARENA_NEW(&campaign->arena, double, count);
    EmulatorQuery query = emulator_query(&campaign->emulator, &campaign->arena);
    for (size_t i = 0; i < count; i++) {
        const Probing *probing = &campaign->probings[first + i];
        logs[i] = emulator_confirm(&query, probing) - emulator_log_likelihood(&query, probing->position);
    }
    return weights_effective_part(logs, count, 1);
}

bool campaign_teach(Campaign *campaign, size_t size, bool *is_blind, Error *error)
{
    const Problem *problem = campaign->problem;
    if (!probe_prior(campaign, FIRST_RUNS, error))
        return false;
    focus_on_best(campaign);
    if (!probe_prior(campaign, wave_size(campaign), error))
        return false;
    *is_blind = count_ran(campaign->probings, campaign->probing_count) < FEWEST_TO_LEARN;
    size_t least_size = WAVE_BASE + WAVE_PER_UNKNOWN * problem->prior.count;
    size = (size_t)fmax(fmax((double)size, SMALLEST_POPULATION), (double)least_size);
    for (bool is_corrected = !problem->has_full_length; !*is_blind;) {
        size_t first = campaign->probing_count;
        campaign->wave++;
        if (!emulator_learn(&campaign->emulator, problem, campaign->probings, first, campaign->noises,
                            campaign->options, error) ||
            !draw_populations(campaign, size, error) ||
            !probe_populations(campaign, wave_size(campaign), error))
            return false;
        double part = agreement(campaign, first);
        double next_wave = campaign->run_cost * (double)wave_size(campaign);
        bool is_late =
            campaign->wave >= MOST_WAVES || campaign->spent + next_wave > TEACHING_PART * problem->budget;
        if (campaign->wave >= FEWEST_WAVES && is_corrected && (part >= GOOD_ENOUGH || is_late))
            return true;
        if (campaign->wave == 1)
            focus_on_best(campaign);
        if (campaign->wave % 2 == 0) {
            if (!measure_noise(campaign, first, error))
                return false;
            lengthen_runs(campaign);
        }
        bool is_nearly_late = campaign->spent + 3 * next_wave > TEACHING_PART * problem->budget ||
                              campaign->wave >= MOST_WAVES / 2;
        if (!is_corrected && campaign->wave > 1 && (part >= GOOD_ENOUGH / 3 || is_nearly_late)) {
            if (!correct_for_shortness(campaign, first, error))
                return false;
            is_corrected = true;
        }
    }
    return true;
}
