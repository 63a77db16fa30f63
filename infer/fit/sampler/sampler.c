/* From the emulator's posterior to the true one, by tempering the ratio of their likelihoods. A move wanders
 * far on the emulator and is then accepted or not by one real run, which leaves the target as it is (Liu,
 * Monte Carlo Strategies in Scientific Computing, 2001, section 9.4.3). */
#include "infer/fit/sampler/sampler.h"

#include <math.h>

#include "base/hash.h"
#include "infer/fit/sampler/campaign.h"
#include "study/statistics/statistics.h"
#include "study/workers/parallel.h"

enum { FEWEST_PARTICLES = 24, MOST_ROUNDS = 16 };

/* Each population has this many particles for each draw that is wanted. */
static const double PARTICLES_PER_DRAW = 1.25;
static const double STAGE_PART = 0.5;
/* The emulator's likelihood allows for its own error. So where the budget runs out, this much of it may stay:
 * the ensemble is then a little too wide, and not made of a few draws. */
static const double MOST_LEFT = 0.5, LAST_STAGE_PART = 0.85;
/* Sound draws are worth this part of as many independent ones, and their populations agree within so many
 * standard errors. */
static const double SOUND_PART = 0.5, MOST_DISAGREEMENT = 4.5;

typedef struct {
    Probing probing;
    double log_ratio; /* the real likelihood over the emulator's */
} Particle;

typedef struct {
    Campaign *campaign;
    Particle *particles;      /* of one population after the other */
    size_t size;              /* of each */
    double left[POPULATIONS]; /* of the ratio's power, still to be brought in */
    Probing *proposals;
    uint64_t seed;
} Bridge;

static Particle particle_of(Campaign *campaign, Probing probing)
{
    EmulatorQuery query = emulator_query(&campaign->emulator, &campaign->arena);
    return (Particle){probing,
                      emulator_confirm(&query, &probing) - emulator_log_likelihood(&query, probing.position)};
}

/* The last wave has run the first of each population already. */
static bool start_particles(Bridge *bridge, Error *error)
{
    Campaign *campaign = bridge->campaign;
    size_t all = POPULATIONS * bridge->size, count = 0;
    Probing *probings = ARENA_NEW(&campaign->arena, Probing, all);
    for (size_t i = 0; i < campaign->probing_count && count < all; i++)
        if (campaign->probings[i].wave == campaign->wave)
            probings[count++] = campaign->probings[i];
    for (size_t i = count; i < all; i++) {
        const Population *population = &campaign->populations[i % POPULATIONS];
        probings[i] =
            campaign_probing(campaign, population->positions + i / POPULATIONS * population->dimension);
    }
    if (count < all && !campaign_run(campaign, probings + count, all - count, campaign->length, error))
        return false;
    bridge->particles = ARENA_NEW(&campaign->arena, Particle, all);
    for (size_t i = 0; i < all; i++)
        bridge->particles[i % POPULATIONS * bridge->size + i / POPULATIONS] =
            particle_of(campaign, probings[i]);
    return true;
}

static void temper(Bridge *bridge, size_t population, bool to_the_end)
{
    Arena *arena = &bridge->campaign->arena;
    size_t size = bridge->size, *picks = ARENA_NEW(arena, size_t, size);
    Particle *particles = bridge->particles + population * size, *before = ARENA_NEW(arena, Particle, size);
    double *logs = ARENA_NEW(arena, double, size), *left = &bridge->left[population];
    for (size_t i = 0; i < size; i++) {
        before[i] = particles[i];
        logs[i] = particles[i].log_ratio;
    }
    double rise = weights_power_for(logs, size, to_the_end ? LAST_STAGE_PART : STAGE_PART, *left);
    rise = to_the_end ? fmax(rise, *left - MOST_LEFT) : rise;
    *left -= rise;
    weights_resample(logs, size, rise, hash_mix(bridge->seed, ~population), picks);
    for (size_t i = 0; i < size; i++)
        particles[i] = before[picks[i]];
}

static bool wander(void *context, size_t index, Error *error)
{
    const Bridge *bridge = context;
    const Campaign *campaign = bridge->campaign;
    population_wander(&campaign->populations[index / bridge->size], &campaign->emulator,
                      hash_mix(bridge->seed, index), bridge->proposals[index].position);
    return options_proceed(campaign->options, error);
}

static bool move_particles(Bridge *bridge, Error *error)
{
    Campaign *campaign = bridge->campaign;
    size_t all = POPULATIONS * bridge->size;
    bridge->proposals = ARENA_NEW(&campaign->arena, Probing, all);
    for (size_t i = 0; i < all; i++)
        bridge->proposals[i] = campaign_probing(campaign, bridge->particles[i].probing.position);
    if (!parallel_map(&(Tasks){.count = all, .work = wander, .context = bridge}, campaign->options, error) ||
        !campaign_run(campaign, bridge->proposals, all, campaign->length, error))
        return false;
    for (size_t i = 0; i < all; i++) {
        Particle proposed = particle_of(campaign, bridge->proposals[i]);
        double gain =
            (1 - bridge->left[i / bridge->size]) * (proposed.log_ratio - bridge->particles[i].log_ratio);
        if (gain > log(hash_fraction(hash_mix(~bridge->seed, i))))
            bridge->particles[i] = proposed;
    }
    return true;
}

/* Copies share their position's memory. */
static size_t copies_among(const Particle *particles, size_t count, const Particle *one)
{
    size_t copies = 0;
    for (size_t i = 0; i < count; i++)
        copies += particles[i].probing.position == one->probing.position;
    return copies;
}

static double effective_size(const Particle *particles, size_t count)
{
    size_t pairs = 0;
    for (size_t i = 0; i < count; i++)
        pairs += copies_among(particles, count, &particles[i]);
    return (double)(count * count) / (double)pairs;
}

static double disagreement(const Bridge *bridge, const double *sizes)
{
    const double least_error = 0.01; /* of a quantile: closer than this is agreement, however sure each is */
    double *quantiles = ARENA_NEW(&bridge->campaign->arena, double, bridge->size), most = 0;
    for (size_t u = 0; u < bridge->campaign->problem->prior.count; u++) {
        Moments moments[POPULATIONS];
        double variance = least_error * least_error;
        for (size_t p = 0; p < POPULATIONS; p++) {
            for (size_t i = 0; i < bridge->size; i++)
                quantiles[i] = prior_quantile(bridge->particles[p * bridge->size + i].probing.position[u]);
            moments[p] = moments_of(quantiles, bridge->size);
            variance += pow(moments[p].deviation, 2) / sizes[p];
        }
        most = fmax(most, fabs(moments[0].mean - moments[1].mean) / sqrt(variance));
    }
    return most;
}

static SamplerCheck check_particles(const Bridge *bridge, size_t wanted)
{
    SamplerCheck check = {.runs = bridge->campaign->runs, .events = bridge->campaign->spent};
    double sizes[POPULATIONS];
    for (size_t p = 0; p < POPULATIONS; p++) {
        sizes[p] = effective_size(bridge->particles + p * bridge->size, bridge->size);
        check.effective_size += sizes[p];
    }
    for (size_t i = 0; i < POPULATIONS * bridge->size; i++)
        check.distinct += copies_among(bridge->particles, i, &bridge->particles[i]) == 0;
    check.disagreement = disagreement(bridge, sizes);
    check.is_sound = check.effective_size >= SOUND_PART * fmin((double)wanted, (double)bridge->size) &&
                     check.disagreement <= MOST_DISAGREEMENT;
    return check;
}

static bool cross(Bridge *bridge, size_t wanted, Error *error)
{
    Campaign *campaign = bridge->campaign;
    for (uint64_t round = 1;; round++) {
        bridge->seed = hash_mix(hash_text(campaign->options->seed, "bridge"), round);
        double round_cost = campaign->run_cost * (double)(POPULATIONS * bridge->size);
        double rounds_left =
            fmin((campaign->problem->budget - campaign->spent) / round_cost, (double)(MOST_ROUNDS - round));
        for (size_t p = 0; p < POPULATIONS; p++)
            temper(bridge, p, rounds_left < 2);
        SamplerCheck check = check_particles(bridge, wanted);
        bool is_across = bridge->left[0] == 0 && bridge->left[1] == 0;
        if (rounds_left < 1 || (is_across && check.is_sound && check.effective_size >= (double)wanted))
            return true;
        if (!move_particles(bridge, error))
            return false;
    }
}

/* The first `wanted` are taken at even steps, which keeps the weights and takes the fewest copies. */
static void list_draws(const Bridge *bridge, size_t wanted, Arena *arena, Draws *draws)
{
    const Prior *prior = &bridge->campaign->problem->prior;
    size_t all = POPULATIONS * bridge->size, *order = ARENA_NEW(arena, size_t, wanted);
    Particle *listed = ARENA_NEW(arena, Particle, wanted + all);
    shuffle_indices(bridge->seed, order, wanted);
    size_t count = 0;
    for (; count < wanted; count++)
        listed[count] = bridge->particles[order[count] * all / wanted];
    for (size_t i = 0; i < all; i++) {
        const Particle *spare = &bridge->particles[i % POPULATIONS * bridge->size + i / POPULATIONS];
        if (copies_among(listed, count, spare) == 0)
            listed[count++] = *spare;
    }
    draws->values = ARENA_NEW(arena, double *, count);
    for (size_t i = 0; i < count; i++)
        if (listed[i].probing.ran) {
            draws->values[draws->count] = ARENA_NEW(arena, double, prior->count);
            prior_values(prior, listed[i].probing.position, draws->values[draws->count++]);
        }
    draws->count = draws->count < wanted ? 0 : draws->count;
}

bool sampler_draw(const Problem *problem, size_t wanted, const StudyOptions *options, Arena *arena,
                  Draws *draws, Error *error)
{
    Campaign campaign = {.problem = problem, .options = options, .length = 1};
    campaign.offsets = ARENA_NEW(&campaign.arena, double, problem->output_count);
    campaign.noises = ARENA_NEW(&campaign.arena, double, problem->output_count);
    Bridge bridge = {&campaign, .size = (size_t)fmax(PARTICLES_PER_DRAW * (double)wanted, FEWEST_PARTICLES),
                     .left = {1, 1}};
    *draws = (Draws){0};
    bool is_blind = false, done = campaign_teach(&campaign, bridge.size, &is_blind, error);
    if (done && !is_blind)
        done = start_particles(&bridge, error) && cross(&bridge, wanted, error);
    if (done && !is_blind) {
        draws->check = check_particles(&bridge, wanted);
        list_draws(&bridge, wanted, arena, draws);
    }
    draws->check.runs = campaign.runs;
    emulator_free(&campaign.emulator);
    arena_free(&campaign.arena);
    return done;
}
