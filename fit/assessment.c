#include "fit/assessment.h"

#include <stdlib.h>

#include "base/hash.h"
#include "study/observed/extrapolation.h"
#include "study/runs/pilot.h"
#include "study/runs/side.h"
#include "study/workers/parallel.h"

static const double DETERMINED_WIDTH = 1.0 / 3, EDGE = 0.05;
/* Quantiles of a prior have a mean of 0.5 and a standard deviation of 0.29. A few dozen draws stray this far.
 */
static const double FREE_DEVIATION = 0.21, FREE_SHIFT = 0.16;

typedef struct {
    const Observed *observed;
    Runner runner;
    Notes *notes;
    Ensemble ensemble;
    size_t runs; /* at each point */
    Schedule *schedules;
    Run *pending;
    Profile **profiles;
    double *values; /* `runs` for each observation */
} Assessment;

static bool pilot_point(void *context, size_t point, Error *error)
{
    const Assessment *assessment = context;
    return pilot_schedule(&assessment->runner, assessment->observed->points[point].scenario,
                          &assessment->ensemble.central, &assessment->schedules[point],
                          point == 0 ? assessment->notes : NULL, error);
}

static bool run_member(void *context, size_t index, Error *error)
{
    const Assessment *assessment = context;
    size_t p = index / assessment->runs, repeat = index % assessment->runs;
    const ObservedPoint *point = &assessment->observed->points[p];
    const Member *member = &assessment->ensemble.members[repeat % assessment->ensemble.member_count];
    uint64_t seed = hash_mix(hash_text(assessment->runner.options->seed, "assessment"), index);
    Run *run = &assessment->pending[index];
    if (!runner_run(&assessment->runner, point->scenario, member, &assessment->schedules[p], seed, run,
                    error))
        return false;
    Result *result = run_result(run);
    for (size_t i = point->first; i < point->first + point->count; i++)
        assessment->values[i * assessment->runs + repeat] =
            observation_simulated(&assessment->observed->observations[i], result);
    result_free(result);
    return true;
}

static bool gather_member(void *context, size_t index, Error *error)
{
    (void)error;
    const Assessment *assessment = context;
    Run *run = &assessment->pending[index];
    profile_add_run(assessment->profiles[index / assessment->runs], run->program, run->tally);
    run_free(run);
    return true;
}

static void report_figures(const Assessment *assessment, Fit *fit)
{
    const Observed *observed = assessment->observed;
    fit->figures = ARENA_NEW(&fit->arena, FitFigure, observed->observation_count);
    fit->figure_count = observed->observation_count;
    for (const ObservedPoint *point = observed->points; point < observed->points + observed->point_count;
         point++) {
        for (size_t i = point->first; i < point->first + point->count; i++) {
            const Observation *observation = &observed->observations[i];
            Replicates runs = {assessment->values + i * assessment->runs, assessment->runs,
                               assessment->ensemble.member_count};
            Estimate simulated = replicates_estimate(runs, moments_of(runs.values, runs.count).mean);
            if (simulated.low < 0)
                simulated.low = 0;
            fit->figures[i] = (FitFigure){.at = arena_text(&fit->arena, point->at),
                                          .name = arena_text(&fit->arena, observation->name),
                                          .unit = observation->figure->unit,
                                          .is_share = observation->figure->is_share,
                                          .low = observation->low,
                                          .high = observation->high,
                                          .tolerance = observation->tolerance,
                                          .simulated = simulated};
        }
    }
}

static Unknown copy_prior(const Unknown *unknown, Arena *arena)
{
    Unknown copy = *unknown;
    copy.name = arena_text(arena, unknown->name);
    copy.source = unknown->source ? arena_text(arena, unknown->source) : NULL;
    double *choices = unknown->choices ? ARENA_NEW(arena, double, unknown->choice_count) : NULL;
    for (size_t i = 0; choices && i < unknown->choice_count; i++)
        choices[i] = unknown->choices[i];
    copy.choices = choices;
    return copy;
}

static FitUnknown report_unknown(const Ensemble *ensemble, size_t index, Arena *arena)
{
    const Unknown *unknown = &ensemble->unknowns[index];
    size_t count = ensemble->member_count;
    double *quantiles = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < count; i++)
        quantiles[i] = unknown_quantile(unknown, ensemble->members[i].values[index]);
    Moments moments = moments_of(quantiles, count);
    double low = predictive_quantile(quantiles, count, 0.025),
           high = predictive_quantile(quantiles, count, 0.975);
    low = fmax(low, quantiles[0]);
    high = fmin(high, quantiles[count - 1]);
    double median = quantiles[count / 2];
    FitUnknown report = {.prior = copy_prior(unknown, arena),
                         .median = unknown_value(unknown, median),
                         .low = unknown_value(unknown, low),
                         .high = unknown_value(unknown, high),
                         .finding = high - low < DETERMINED_WIDTH ? FINDING_DETERMINED : FINDING_NARROWED,
                         .at_edge = !unknown->choices && (median < EDGE || median > 1 - EDGE)};
    if (report.finding == FINDING_NARROWED && moments.deviation > FREE_DEVIATION &&
        fabs(moments.mean - 0.5) < FREE_SHIFT)
        report.finding = FINDING_UNDETERMINED;
    return report;
}

static Fit *report(const Assessment *assessment, Scenario *scenario)
{
    const Ensemble *ensemble = &assessment->ensemble;
    size_t points = assessment->observed->point_count;
    Fit *fit = NEW(Fit, 1);
    fit->members = (uint32_t)ensemble->member_count;
    fit->seed = assessment->runner.options->seed;
    fit->runs = points * assessment->runs;
    report_figures(assessment, fit);
    for (size_t u = 0; u < ensemble->unknown_count; u++) {
        FitUnknown unknown = report_unknown(ensemble, u, &fit->arena);
        *ARENA_PUSH(&fit->arena, fit->unknowns, fit->unknown_count) = unknown;
    }

    Result **results = NEW(Result *, points);
    for (size_t p = 0; p < points; p++) {
        results[p] = profile_result(assessment->profiles[p]);
        fit->events_simulated += results[p]->events_simulated;
    }
    extrapolation_record(scenario, results, points);
    for (size_t p = 0; p < points; p++)
        result_free(results[p]);
    free(results);
    return fit;
}

static Fit *simulate_and_report(Assessment *assessment, Scenario *scenario, Arena *arena, Error *error)
{
    const StudyOptions *options = assessment->runner.options;
    size_t points = assessment->observed->point_count;
    assessment->runs = ensemble_runs_for(assessment->ensemble.member_count);
    assessment->schedules = ARENA_NEW(arena, Schedule, points);
    assessment->pending = ARENA_NEW(arena, Run, points * assessment->runs);
    assessment->profiles = ARENA_NEW(arena, Profile *, points);
    assessment->values = ARENA_NEW(arena, double, assessment->observed->observation_count * assessment->runs);
    for (size_t p = 0; p < points; p++)
        assessment->profiles[p] = profile_new();
    Tasks pilots = {.count = points, .work = pilot_point, .context = assessment};
    Tasks runs = {points * assessment->runs, run_member, gather_member, assessment, "checking"};
    Fit *fit = parallel_map(&pilots, options, error) && parallel_map(&runs, options, error)
                   ? report(assessment, scenario)
                   : NULL;
    for (size_t i = 0; i < runs.count; i++)
        run_free(&assessment->pending[i]);
    for (size_t p = 0; p < points; p++)
        profile_free(assessment->profiles[p]);
    return fit;
}

Fit *assessment_make(Scenario *scenario, const Observed *observed, const StudyOptions *options, Notes *notes,
                     Error *error)
{
    Arena arena = {0};
    Assessment assessment = {.observed = observed, .runner = runner_open(options), .notes = notes};
    Fit *fit = NULL;
    if (ensemble_draw(scenario, options, options->runs, &arena, &assessment.ensemble, error)) {
        if (assessment.ensemble.fitted)
            fit = simulate_and_report(&assessment, scenario, &arena, error);
        else
            error_set(error, ERROR_INPUT, (Place){.file = scenario->name}, "it has not been fitted");
    }
    runner_close(&assessment.runner);
    arena_free(&arena);
    return fit;
}
