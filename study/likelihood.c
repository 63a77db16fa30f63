#include "study/likelihood.h"

#include <gsl/gsl_cdf.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "study/parallel.h"
#include "study/pilot.h"
#include "study/side.h"

enum { MOST_STEPS = 3, MOST_FIRST_STEPS = 10, NOISE_RUNS = 6, SIMGRID_COST = 3 };

static const double CPU_BOUND = 0.9;

/* Where and how one member is simulated. */
typedef struct {
    Likelihood *likelihood;
    const Runner *runner;
    size_t point;
    const Schedule *schedule;
    uint64_t seed;
    double *values;
    double cost;
    Run run;
    Result *result;
} Trial;

static Trial trial_at(Likelihood *likelihood, size_t point, double *values, uint64_t seed)
{
    return (Trial){.likelihood = likelihood,
                   .runner = &likelihood->runner,
                   .point = point,
                   .schedule = &likelihood->schedules[point],
                   .seed = hash_mix(seed, point),
                   .values = values};
}

static void trial_clear(Trial *trial)
{
    run_free(&trial->run);
    result_free(trial->result);
    trial->result = NULL;
}

static bool trial_run(Trial *trial, Error *error)
{
    Likelihood *likelihood = trial->likelihood;
    Member member = {likelihood->names, trial->values, likelihood->unknown_count};
    trial_clear(trial);
    if (!runner_run(trial->runner, likelihood->observed->points[trial->point].scenario, &member,
                    trial->schedule, trial->seed, &trial->run, error))
        return false;
    const Tally *tally = trial->run.tally;
    trial->result = run_result(&trial->run);
    trial->cost += (double)tally->events * (trial->run.simgrid ? SIMGRID_COST : 1);
    atomic_fetch_add(&likelihood->runs, 1);
    atomic_fetch_add(&likelihood->events, tally->events);
    return true;
}

static void record_misses(const Trial *trial, double *misses)
{
    const Observed *observed = trial->likelihood->observed;
    const ObservedPoint *point = &observed->points[trial->point];
    for (size_t i = point->first; i < point->first + point->count; i++)
        misses[i] = observation_miss(&observed->observations[i],
                                     observation_simulated(&observed->observations[i], trial->result));
}

/* Runs, and at the point of the private work runs again until that has settled. */
static bool trial_solve(Trial *trial, int most_steps, Particle *particle, Error *error)
{
    const PrivateWork *work = &trial->likelihood->work;
    WorkStep step = {0};
    for (int i = 0; i < most_steps && !step.settled; i++) {
        if (!trial_run(trial, error))
            return false;
        record_misses(trial, particle->residuals);
        if (trial->point != work->point || work->solved_count == 0)
            return true;
        step = private_work_step(work, &trial->run, trial->result, particle->position, trial->values,
                                 particle->residuals);
    }
    particle->log_factor = step.log_factor;
    return true;
}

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
        Trial trial =
            trial_at(likelihood, (likelihood->work.point + i) % observed->point_count, particle->memo, seed);
        Error why; /* values that make no sense together, or stop the server, explain nothing */
        possible = trial_solve(&trial, MOST_STEPS, particle, &why);
        particle->cost += trial.cost;
        trial_clear(&trial);
    }
    for (size_t i = 0; possible && i < observed->observation_count; i++) {
        particle->residuals[i] /= likelihood->deviations[i];
        possible = isfinite(particle->residuals[i]);
    }
    if (!possible || !isfinite(particle->log_factor))
        particle->log_factor = -INFINITY;
    return options_proceed(likelihood->runner.options, error);
}

bool likelihood_polish(Likelihood *likelihood, const Runner *runner, const Schedule *schedule, uint64_t seed,
                       Particle *particle, Error *error)
{
    Trial trial = trial_at(likelihood, likelihood->work.point, particle->memo, seed);
    trial.runner = runner;
    trial.schedule = schedule;
    bool done = trial_solve(&trial, 1, particle, error);
    trial_clear(&trial);
    return done;
}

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
    Trial trial = trial_at(likelihood, private_work_point(likelihood->observed), likelihood->centre,
                           hash_text(likelihood->runner.options->seed, "centre"));
    bool done = trial_run(&trial, error);
    if (done) {
        likelihood->work = private_work_find(likelihood->observed, likelihood->unknowns, &centre, &trial.run,
                                             trial.result, *cpu_bound, arena);
        done = trial_solve(&trial, MOST_FIRST_STEPS, &particle, error);
    }
    *cpu_bound = done && trial.result->cpu_busy.mean >= CPU_BOUND;
    trial_clear(&trial);
    return done;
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
    Trial trial = trial_at(survey->likelihood, index / NOISE_RUNS, survey->likelihood->centre,
                           hash_mix(hash_text(survey->likelihood->runner.options->seed, "noise"), index));
    bool done = trial_run(&trial, error);
    for (size_t i = point->first; done && i < point->first + point->count; i++)
        survey->logs[i * NOISE_RUNS + index % NOISE_RUNS] = observation_log(
            &observed->observations[i], observation_simulated(&observed->observations[i], trial.result));
    trial_clear(&trial);
    return done;
}

/* A sampler sticks wherever noise once flattered a particle, unless the tolerance is well above the noise. */
static bool set_deviations(Likelihood *likelihood, Arena *arena, Error *error)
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
        double own = observation_deviation(&observed->observations[i]);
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
    bool cpu_bound = true;
    Tasks pilots = {.count = observed->point_count, .work = pilot_at_centre, .context = likelihood};
    return pilot_point(likelihood, private_work_point(observed), notes, error) &&
           solve_centre(likelihood, &cpu_bound, arena, error) &&
           (cpu_bound || solve_centre(likelihood, &cpu_bound, arena, error)) &&
           parallel_map(&pilots, likelihood->runner.options, error) &&
           set_deviations(likelihood, arena, error);
}
