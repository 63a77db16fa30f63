#include "infer/fit/assessment.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <stdlib.h>

#include "base/hash.h"
#include "study/statistics/statistics.h"
#include "study/workers/parallel.h"

/* The last rounds only run members again, so that none is judged on one run. */
enum { MOST_ROUNDS = 7, ROUNDS_THAT_REPLACE = 4 };

static const double DETERMINED_WIDTH = 1.0 / 3, EDGE = 0.05;
/* Quantiles of a prior have a mean of 0.5 and a standard deviation of 0.29. A few dozen draws stray this far.
 */
static const double FREE_DEVIATION = 0.21, FREE_SHIFT = 0.16;

typedef struct {
    const ScenarioProblem *posed;
    MemberRuns members;
    size_t points, figures;
    size_t *due, due_count; /* the members that are to be run */
    uint64_t round;
    Run *pending;
    double *repeats; /* of each member: its runs before the one that is due */
} MemberTrials;

static bool run_member(void *context, size_t index, Error *error)
{
    const MemberTrials *trials = context;
    size_t number = trials->due[index / trials->points], row = number * trials->figures;
    Member member = {trials->posed->names, trials->members.values[number],
                     trials->posed->problem.prior.count};
    uint64_t seed = hash_mix(
        hash_mix(hash_text(trials->posed->runner->options->seed, "assessment"), trials->round), index);
    const ObservedPoint *point = &trials->posed->observed->points[index % trials->points];
    double *simulated = NEW(double, trials->figures), *misses = NEW(double, trials->figures),
           repeats = trials->repeats[number];
    bool done = scenario_problem_judge(trials->posed, &member, index % trials->points, seed,
                                       &trials->pending[index], simulated, misses, error);
    for (size_t i = point->first; done && i < point->first + point->count; i++) {
        trials->members.simulated[row + i] =
            repeats > 0 ? (repeats * trials->members.simulated[row + i] + simulated[i]) / (repeats + 1)
                        : simulated[i];
        trials->members.misses[row + i] =
            (repeats * trials->members.misses[row + i] + misses[i]) / (repeats + 1);
    }
    free(simulated);
    free(misses);
    return done;
}

static bool gather_member(void *context, size_t index, Error *error)
{
    (void)error;
    MemberTrials *trials = context;
    Run *run = &trials->pending[index];
    profile_add_run(trials->members.profiles[index % trials->points], run->program, run->tally);
    trials->members.runs++;
    trials->members.events += run->tally->events;
    run_free(run);
    return true;
}

static double off_by(const MemberTrials *trials, size_t member, size_t figure)
{
    return trials->members.misses[member * trials->figures + figure] /
           (2 * trials->posed->problem.aims[figure].deviation);
}

/* Lists them as due. One may have strayed by noise, so it runs again before a spare takes its place. */
static void replace_strays(MemberTrials *trials, size_t *spares)
{
    bool *strays = NEW(bool, trials->members.count);
    double *offs = NEW(double, trials->members.count);
    for (size_t figure = 0; figure < trials->figures; figure++) {
        for (size_t i = 0; i < trials->members.count; i++)
            offs[i] = off_by(trials, i, figure);
        double bias = fabs(gsl_stats_median(offs, 1, trials->members.count));
        for (size_t i = 0; i < trials->members.count; i++)
            strays[i] |= fabs(off_by(trials, i, figure)) > fmax(NEAR_MISS, bias + NEAR_MISS - 1);
    }
    trials->due_count = 0;
    for (size_t i = 0; i < trials->members.count; i++)
        if (strays[i]) {
            bool is_replaced = *spares && trials->repeats[i] > 0 && trials->round < ROUNDS_THAT_REPLACE;
            trials->repeats[i] = is_replaced ? 0 : trials->repeats[i] + 1;
            if (is_replaced)
                trials->members.values[i] = trials->members.values[trials->members.count + --*spares];
            trials->due[trials->due_count++] = i;
        }
    free(strays);
    free(offs);
}

/* Where a figure that depends on an unknown lies, once it has moved by `shift` in observation_log(). */
static double shifted(const Observation *observation, double value, double shift)
{
    enum { BISECTIONS = 60 };
    const double reach = 1e6;
    if (shift == 0 || value == 0 || isinf(value))
        return value;
    double aim = observation_log(observation, value) + shift, low = 0,
           high = observation->figure->is_share ? 1 : value * reach;
    for (int i = 0; i < BISECTIONS; i++)
        *(observation_log(observation, (low + high) / 2) < aim ? &low : &high) = (low + high) / 2;
    return low;
}

static double *mean_shifts(const MemberTrials *trials, Arena *arena)
{
    const ScenarioProblem *posed = trials->posed;
    double *means = ARENA_NEW(arena, double, trials->figures),
           *shifts = ARENA_NEW(arena, double, trials->figures);
    Error ignored; /* each member was judged with its shifts already */
    for (size_t member = 0; member < trials->members.count; member++)
        if (observed_shifts(
                posed->scenario, posed->observed,
                &(Member){posed->names, trials->members.values[member], posed->problem.prior.count}, shifts,
                &ignored))
            for (size_t i = 0; i < trials->figures; i++)
                means[i] += shifts[i] / (double)trials->members.count;
    return means;
}

static void report_figures(const MemberTrials *trials, Assessment *assessment)
{
    const Observed *observed = trials->posed->observed;
    Fit *fit = assessment->fit;
    fit->figures = ARENA_NEW(&fit->arena, FittedMetric, trials->figures);
    fit->figure_count = trials->figures;
    assessment->offs = NEW(double, trials->figures);
    double *values = ARENA_NEW(&fit->arena, double, trials->members.count),
           *shifts = mean_shifts(trials, &fit->arena);
    for (const ObservedPoint *point = observed->points; point < observed->points + observed->point_count;
         point++)
        for (size_t i = point->first; i < point->first + point->count; i++) {
            const Observation *observation = &observed->observations[i];
            FittedMetric *figure = &fit->figures[i];
            *figure = (FittedMetric){.at = arena_text(&fit->arena, point->at),
                                     .name = arena_text(&fit->arena, observation->name),
                                     .unit = observation->figure->unit,
                                     .is_share = observation->figure->is_share,
                                     .low = shifted(observation, observation->low, shifts[i]),
                                     .high = shifted(observation, observation->high, shifts[i]),
                                     .tolerance = observation->tolerance};
            for (size_t member = 0; member < trials->members.count; member++) {
                values[member] = trials->members.simulated[member * trials->figures + i];
                assessment->offs[i] += off_by(trials, member, i) / (double)trials->members.count;
                figure->members_off += fabs(off_by(trials, member, i)) > NEAR_MISS;
            }
            figure->simulated =
                replicates_estimate((Replicates){values, trials->members.count, trials->members.count},
                                    moments_of(values, trials->members.count).mean);
            if (figure->simulated.low < 0)
                figure->simulated.low = 0;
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

/* Where a quantile of its range stands in what was known before: the same, unless an earlier fit says more.
 */
static double place_in_prior(const Prior *prior, size_t index, double quantile)
{
    const double end = 1e-6;
    for (size_t a = 0; a < prior->tied_count; a++)
        if (prior->tied[a] == index) {
            double variance = 0;
            for (size_t b = 0; b <= a; b++)
                variance += pow(prior->factor[a * prior->tied_count + b], 2);
            return prior_quantile(
                (gsl_cdf_ugaussian_Pinv(fmin(fmax(quantile, end), 1 - end)) - prior->means[a]) /
                sqrt(variance));
        }
    return quantile;
}

FitUnknown assessment_of_unknown(const Prior *prior, size_t index, double *const *values, size_t count,
                                 Arena *arena)
{
    const Unknown *unknown = &prior->unknowns[index];
    double *quantiles = ARENA_NEW(arena, double, count), *places = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < count; i++) {
        quantiles[i] = unknown_quantile(unknown, values[i][index]);
        places[i] = place_in_prior(prior, index, quantiles[i]);
    }
    double low = predictive_quantile(quantiles, count, 0.025),
           high = predictive_quantile(quantiles, count, 0.975);
    low = fmax(low, quantiles[0]); /* they are sorted now */
    high = fmin(high, quantiles[count - 1]);
    double median = quantiles[count / 2],
           width = place_in_prior(prior, index, high) - place_in_prior(prior, index, low);
    FitUnknown report = {.prior = copy_prior(unknown, arena),
                         .median = unknown_value(unknown, median),
                         .low = unknown_value(unknown, low),
                         .high = unknown_value(unknown, high),
                         .finding = width < DETERMINED_WIDTH ? FINDING_DETERMINED : FINDING_NARROWED,
                         .at_edge = !unknown->choices && (median < EDGE || median > 1 - EDGE)};
    Moments moments = moments_of(places, count);
    if (report.finding == FINDING_NARROWED && moments.deviation > FREE_DEVIATION &&
        fabs(moments.mean - 0.5) < FREE_SHIFT)
        report.finding = FINDING_UNDETERMINED;
    return report;
}

void assessment_of_runs(const ScenarioProblem *posed, const MemberRuns *members, size_t spares,
                        Assessment *assessment)
{
    const MemberTrials *trials = &(MemberTrials){posed, *members, .points = posed->observed->point_count,
                                                 .figures = posed->observed->observation_count};
    const Prior *prior = &trials->posed->problem.prior;
    Fit *fit = assessment->fit = NEW(Fit, 1);
    *fit = (Fit){.members = (uint32_t)trials->members.count,
                 .seed = trials->posed->runner->options->seed,
                 .runs = trials->members.runs,
                 .events_simulated = trials->members.events,
                 .unknown_count = prior->count};
    report_figures(trials, assessment);
    fit->unknowns = ARENA_NEW(&fit->arena, FitUnknown, prior->count);
    for (size_t u = 0; u < prior->count; u++)
        fit->unknowns[u] = assessment_of_unknown(prior, u, trials->members.values,
                                                 trials->members.count + spares, &fit->arena);
    assessment->results = NEW(Result *, trials->points);
    assessment->point_count = trials->points;
    for (size_t p = 0; p < trials->points; p++)
        assessment->results[p] = profile_result(trials->members.profiles[p]);
}

bool assessment_make(const ScenarioProblem *posed, double **values, size_t count, size_t spares,
                     Assessment *assessment, Error *error)
{
    Arena arena = {0};
    size_t points = posed->observed->point_count, figures = posed->observed->observation_count;
    MemberTrials trials = {posed,
                           {values, count, ARENA_NEW(&arena, double, figures *count),
                            ARENA_NEW(&arena, double, figures *count),
                            .profiles = ARENA_NEW(&arena, Profile *, points)},
                           points,
                           figures,
                           ARENA_NEW(&arena, size_t, count),
                           count,
                           .pending = ARENA_NEW(&arena, Run, points * count),
                           .repeats = ARENA_NEW(&arena, double, count)};
    for (size_t i = 0; i < count; i++)
        trials.due[i] = i;
    for (size_t p = 0; p < points; p++)
        trials.members.profiles[p] = profile_new();
    bool done = true;
    for (; done && trials.due_count > 0; trials.round++) {
        done =
            parallel_map(&(Tasks){points * trials.due_count, run_member, gather_member, &trials, "checking"},
                         posed->runner->options, error);
        trials.due_count = 0;
        if (done && trials.round < MOST_ROUNDS)
            replace_strays(&trials, &spares);
    }
    *assessment = (Assessment){0};
    if (done)
        assessment_of_runs(posed, &trials.members, spares, assessment);
    for (size_t i = 0; i < points * count; i++)
        run_free(&trials.pending[i]);
    for (size_t p = 0; p < points; p++)
        profile_free(trials.members.profiles[p]);
    arena_free(&arena);
    return done;
}

void assessment_free(Assessment *assessment)
{
    for (size_t p = 0; p < assessment->point_count; p++)
        result_free(assessment->results[p]);
    free(assessment->results);
    free(assessment->offs);
}
