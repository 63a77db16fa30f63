/* Before sampling: which unknowns are solved, how long runs are, and how noisy each figure is. */
#include <gsl/gsl_cdf.h>

#include "base/hash.h"
#include "fit/guess.h"
#include "study/runs/pilot.h"
#include "study/statistics/statistics.h"
#include "study/workers/parallel.h"

enum { MOST_FIRST_STEPS = 10, SCOUTS = 24, NOISE_RUNS = 6 };

static const double CPU_BOUND = 0.9;

/* The members that matter run at the observed pace, whatever that of the centre. */
static void follow_observed_pace(const Observed *observed, const ObservedPoint *point, Schedule *schedule)
{
    const double most_ratio = 30;
    for (size_t i = point->first; i < point->first + point->count && !schedule->duration_given; i++) {
        const Observation *observation = &observed->observations[i];
        if (!observation_is(observation, GROUP_WHOLE, "throughput"))
            continue;
        double stretch =
            schedule->call_rate / fmin(fmax(schedule->call_rate, observation->low), observation->high);
        stretch = fmin(fmax(stretch, 1 / most_ratio), most_ratio);
        schedule->warmup *= stretch;
        schedule->stagger *= stretch;
        schedule->duration *= stretch;
        schedule->call_rate /= stretch;
        schedule->event_rate /= stretch;
        schedule_clamp(schedule);
    }
}

static bool pilot_point(Likelihood *likelihood, size_t point, Notes *notes, Error *error)
{
    Member centre = {likelihood->names, likelihood->centre, likelihood->unknown_count};
    return pilot_schedule(&likelihood->runner, likelihood->observed->points[point].scenario, &centre,
                          &likelihood->schedules[point], notes, error);
}

/* `*cpu_bound` is what to assume, and then whether the solved centre bears it out. */
static bool solve_centre(Likelihood *likelihood, bool *cpu_bound, Arena *arena, Error *error)
{
    for (size_t u = 0; u < likelihood->unknown_count; u++)
        likelihood->centre[u] = unknown_value(&likelihood->unknowns[u], 0.5);
    Member centre = {likelihood->names, likelihood->centre, likelihood->unknown_count};
    Particle particle = {.position = ARENA_NEW(arena, double, likelihood->unknown_count),
                         .residuals = ARENA_NEW(arena, double, likelihood->observed->observation_count)};
    Guess guess = guess_at(likelihood, private_work_point(likelihood->observed), likelihood->centre,
                           hash_text(likelihood->runner.options->seed, "centre"));
    bool done = guess_run(&guess, error);
    if (done) {
        likelihood->work = private_work_find(likelihood->observed, likelihood->unknowns, &centre, &guess.run,
                                             guess.result, *cpu_bound, arena);
        done = guess_solve(&guess, MOST_FIRST_STEPS, &particle, error);
    }
    *cpu_bound = done && guess.result->cpu_busy.mean >= CPU_BOUND;
    guess_clear(&guess);
    return done;
}

static bool choose_private_work(Likelihood *likelihood, Arena *arena, Error *error)
{
    bool cpu_bound = true;
    return likelihood->samples_all || (solve_centre(likelihood, &cpu_bound, arena, error) &&
                                       (cpu_bound || solve_centre(likelihood, &cpu_bound, arena, error)));
}

typedef struct {
    Likelihood *likelihood;
    Particle *scouts;
} Scouting;

/* The first stays at the centre. */
static bool send_scout(void *context, size_t index, Error *error)
{
    const Scouting *scouting = context;
    const Likelihood *likelihood = scouting->likelihood;
    Particle *scout = &scouting->scouts[index];
    uint64_t seed = hash_mix(hash_text(likelihood->runner.options->seed, "scout"), index);
    for (size_t u = 0; u < likelihood->unknown_count; u++) {
        scout->position[u] = index ? gsl_cdf_ugaussian_Pinv(hash_fraction(hash_mix(~seed, u))) : 0;
        scout->memo[u] = likelihood->centre[u];
    }
    return likelihood_evaluate(scouting->likelihood, seed, scout, error);
}

/* The middle of the priors may be a collapsing lock, whose pace and noise say nothing of those near the data.
 */
static bool move_centre_towards_data(Likelihood *likelihood, Arena *arena, Error *error)
{
    Posterior posterior = likelihood_posterior(likelihood);
    Scouting scouting = {likelihood, particles_new(&posterior, SCOUTS, arena)};
    Tasks tasks = {.count = SCOUTS, .work = send_scout, .context = &scouting, .stage = "scouting"};
    if (!parallel_map(&tasks, likelihood->runner.options, error))
        return false;
    const Particle *best = scouting.scouts;
    for (size_t i = 1; i < SCOUTS; i++)
        if (particle_log_likelihood(&posterior, &scouting.scouts[i]) >
            particle_log_likelihood(&posterior, best))
            best = &scouting.scouts[i];
    likelihood->centre = best->memo;
    return true;
}

typedef struct {
    Likelihood *likelihood;
    double *logs; /* NOISE_RUNS for each observation */
} NoiseSurvey;

static bool pilot_at_centre(void *context, size_t point, Error *error)
{
    Likelihood *likelihood = context;
    if (!pilot_point(likelihood, point, NULL, error))
        return false;
    follow_observed_pace(likelihood->observed, &likelihood->observed->points[point],
                         &likelihood->schedules[point]);
    return true;
}

static bool repeat_centre(void *context, size_t index, Error *error)
{
    const NoiseSurvey *survey = context;
    const Observed *observed = survey->likelihood->observed;
    const ObservedPoint *point = &observed->points[index / NOISE_RUNS];
    Guess guess = guess_at(survey->likelihood, index / NOISE_RUNS, survey->likelihood->centre,
                           hash_mix(hash_text(survey->likelihood->runner.options->seed, "noise"), index));
    bool done = guess_run(&guess, error);
    for (size_t i = point->first; done && i < point->first + point->count; i++)
        survey->logs[i * NOISE_RUNS + index % NOISE_RUNS] = observation_log(
            &observed->observations[i], observation_simulated(&observed->observations[i], guess.result));
    guess_clear(&guess);
    return done;
}

/* A sampler sticks wherever noise once flattered a particle, unless the tolerance is well above the noise. */
static bool allow_for_noise(Likelihood *likelihood, Arena *arena, Error *error)
{
    const double margin = 1.5;
    const Observed *observed = likelihood->observed;
    NoiseSurvey survey = {likelihood, ARENA_NEW(arena, double, observed->observation_count *NOISE_RUNS)};
    Tasks tasks = {.count = observed->point_count * NOISE_RUNS,
                   .work = repeat_centre,
                   .context = &survey,
                   .stage = "pilot"};
    if (!parallel_map(&tasks, likelihood->runner.options, error))
        return false;
    for (size_t i = 0; i < observed->observation_count; i++) {
        double own = likelihood->deviations[i];
        double noise = fmin(moments_of(survey.logs + i * NOISE_RUNS, NOISE_RUNS).deviation, own);
        likelihood->deviations[i] = hypot(own, margin * noise);
    }
    return true;
}

bool likelihood_prepare(Likelihood *likelihood, Arena *arena, Notes *notes, Error *error)
{
    const Observed *observed = likelihood->observed;
    likelihood->names = ARENA_NEW(arena, const char *, likelihood->unknown_count);
    likelihood->centre = ARENA_NEW(arena, double, likelihood->unknown_count);
    likelihood->schedules = ARENA_NEW(arena, Schedule, observed->point_count);
    likelihood->deviations = ARENA_NEW(arena, double, observed->observation_count);
    for (size_t u = 0; u < likelihood->unknown_count; u++) {
        likelihood->names[u] = likelihood->unknowns[u].name;
        likelihood->centre[u] = unknown_value(&likelihood->unknowns[u], 0.5);
    }
    for (size_t i = 0; i < observed->observation_count; i++)
        likelihood->deviations[i] = observation_deviation(&observed->observations[i]);

    Tasks pilots = {.count = observed->point_count, .work = pilot_at_centre, .context = likelihood};
    return pilot_point(likelihood, private_work_point(observed), notes, error) &&
           choose_private_work(likelihood, arena, error) &&
           parallel_map(&pilots, likelihood->runner.options, error) &&
           move_centre_towards_data(likelihood, arena, error) &&
           parallel_map(&pilots, likelihood->runner.options, error) &&
           allow_for_noise(likelihood, arena, error);
}
