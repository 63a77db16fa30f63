#include "study/capacity/capacity.h"

#include <stdlib.h>

#include "base/hash.h"
#include "study/capacity/open_load.h"
#include "study/capacity/rate_search.h"
#include "study/observed/extrapolation.h"
#include "study/runs/ensemble.h"
#include "study/runs/study_run.h"
#include "study/statistics/statistics.h"
#include "study/workers/parallel.h"

#define ANY_RATE 1000.0

enum { USUAL_SEARCHES = 8, MOST_CONFIRMATIONS = 8, DOUBTFUL_CONFIRMATIONS = 2, MOST_DOUBLINGS = 12 };

/* One search, or one trial at `rate`, for each seed and member. */
typedef struct {
    const Targets *targets;
    const StudyOptions *options;
    double rate; /* 0: search */
    Arena arena;
    Scenario *open;
    Ensemble ensemble;
    Runner runner;
    RateFound *found; /* after a trial, its rate if the targets were met, else 0 */
    size_t count;
} CapacityRuns;

static const Member *member_of(const CapacityRuns *survey, size_t index)
{
    return &survey->ensemble.members[index % survey->ensemble.member_count];
}

static bool has_ensemble(const CapacityRuns *survey)
{
    return survey->ensemble.kind != ENSEMBLE_NONE;
}

static bool survey_one(void *context, size_t index, Error *error)
{
    CapacityRuns *survey = context;
    RateSearch search = {.runner = &survey->runner,
                         .targets = survey->targets,
                         .program = program_compile(survey->open, member_of(survey, index), NULL, error),
                         .seed = hash_mix(hash_text(survey->options->seed, "capacity"), index),
                         .is_coarse = has_ensemble(survey)};
    if (!search.program)
        return false;
    bool is_met = false;
    bool done = survey->rate > 0 ? rate_try(&search, survey->rate, &is_met, error)
                                 : rate_search(&search, &survey->found[index], error);
    if (is_met)
        survey->found[index].rate = survey->rate;
    program_free(search.program);
    return done;
}

static bool survey_make(CapacityRuns *survey, const Scenario *scenario, Notes *notes, Error *error)
{
    const StudyOptions *options = survey->options;
    survey->open = open_load_scenario(scenario, ANY_RATE, survey->targets->burst, notes, error);
    if (!survey->open || !ensemble_draw(survey->open, options, ensemble_members_for(options->runs),
                                        &survey->arena, &survey->ensemble, error))
        return false;
    size_t usual = has_ensemble(survey) ? ensemble_runs_for(survey->ensemble.member_count) : USUAL_SEARCHES;
    survey->count = options->runs ? options->runs : usual;
    survey->found = ARENA_NEW(&survey->arena, RateFound, survey->count);
    survey->runner = runner_open(options);
    Tasks tasks = {.count = survey->count,
                   .work = survey_one,
                   .context = survey,
                   .stage = survey->rate > 0 ? "trying the rate" : "searching"};
    bool done = parallel_map(&tasks, options, error);
    runner_close(&survey->runner);
    return done;
}

static void survey_free(CapacityRuns *survey)
{
    if (survey->open)
        scenario_free(survey->open);
    arena_free(&survey->arena);
}

static Estimate estimate_of(const double *values, const Capacity *capacity)
{
    Replicates replicates = {values, capacity->search_count, capacity->member_count};
    return replicates_estimate(replicates, moments_of(values, capacity->search_count).mean);
}

static void find_limit(const CapacityRuns *survey, Capacity *capacity)
{
    size_t votes[TARGET_COUNT + 1] = {0}, collapses = 0;
    for (size_t i = 0; i < survey->count; i++) {
        votes[survey->found[i].limit]++;
        collapses += survey->found[i].collapses;
    }
    for (TargetKind kind = TARGET_P50; kind <= TARGET_COUNT; kind++)
        capacity->limit = votes[kind] > votes[capacity->limit] ? kind : capacity->limit;
    capacity->collapses = 2 * collapses > survey->count;
    capacity->closed_callers = survey->found[0].closed_callers;
}

static void summarise(const CapacityRuns *survey, Capacity *capacity)
{
    capacity->rates = NEW(double, survey->count);
    capacity->search_count = survey->count;
    capacity->ensemble = survey->ensemble.kind;
    capacity->member_count = has_ensemble(survey) ? survey->ensemble.member_count : 0;
    capacity->unknown_count = survey->ensemble.unknown_count;
    for (size_t i = 0; i < survey->count; i++) {
        capacity->rates[i] = survey->found[i].rate;
        capacity->hopeless_count += survey->found[i].rate == 0;
        capacity->resolution +=
            survey->found[i].rate > 0 ? survey->found[i].resolution / (double)survey->count : 0;
    }
    find_limit(survey, capacity);
    Estimate *rate = &capacity->rate;
    *rate = estimate_of(capacity->rates, capacity);
    rate->low = rate->low < 0 ? 0 : rate->low * (1 - capacity->resolution);
    rate->high *= 1 + capacity->resolution;
}

/* The search whose answer is nearest the mean, of those that have one. */
static size_t typical_search(const Capacity *capacity)
{
    size_t typical = 0;
    double least = INFINITY;
    for (size_t i = 0; i < capacity->search_count; i++) {
        double distance = fabs(capacity->rates[i] - capacity->rate.mean);
        if (capacity->rates[i] > 0 && distance < least) {
            least = distance;
            typical = i;
        }
    }
    return typical;
}

static Result *run_at(const CapacityRuns *survey, const StudyOptions *options, double rate, Notes *notes,
                      Error *error)
{
    Scenario *scenario = open_load_scenario(survey->open, rate, 0, NULL, error);
    if (!scenario)
        return NULL;
    Result *result = study_run(scenario, options, notes, error);
    /* A study of one given member does not know that it came from a fit. */
    if (result && survey->ensemble.fitted && !result->extrapolated)
        extrapolation_mark(scenario, result);
    scenario_free(scenario);
    return result;
}

/* The first misses may be noise, so the top of the interval comes down only when they are `sure`. */
static void lower(Capacity *capacity, double factor, bool sure)
{
    for (size_t i = 0; i < capacity->search_count; i++)
        capacity->rates[i] *= factor;
    capacity->rate.mean *= factor;
    capacity->rate.low *= factor;
    capacity->rate.high *= sure ? factor : 1;
}

/* A whole study sees slow drifts that a trial may miss. If it disagrees, the rate comes down until it agrees.
 */
static bool confirm(const CapacityRuns *survey, const StudyOptions *options, double *rate, Capacity *capacity,
                    Notes *notes, Error *error)
{
    double cut = has_ensemble(survey) ? 0.02 : 0.005;
    for (int attempt = 1;; attempt++, cut = fmin(2 * cut, 0.5)) {
        result_free(capacity->run);
        capacity->run = run_at(survey, options, *rate, notes, error);
        if (!capacity->run)
            return false;
        if (targets_are_met(survey->targets, capacity->run) || attempt == MOST_CONFIRMATIONS)
            return true;
        capacity->collapses |= capacity->run->two_states;
        lower(capacity, 1 - cut, attempt > DOUBTFUL_CONFIRMATIONS);
        *rate *= 1 - cut;
    }
}

/* A tight target is missed long before anything is full. More load shows what would be. */
static bool saturate(const CapacityRuns *survey, StudyOptions options, double rate, Capacity *capacity,
                     Error *error)
{
    options.screening = true;
    for (int i = 0; i < MOST_DOUBLINGS && capacity_bottleneck(capacity)->kind == BOTTLENECK_LOAD; i++) {
        rate *= 2;
        result_free(capacity->saturated);
        capacity->saturated = run_at(survey, &options, rate, NULL, error);
        if (!capacity->saturated)
            return false;
    }
    return true;
}

static bool trace_curve(const CapacityRuns *survey, StudyOptions options, double rate, Capacity *capacity,
                        Error *error)
{
    static const double parts[CAPACITY_CURVE_POINTS] = {0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95};
    const double quick = 0.1;
    options.effort = quick * (options.effort > 0 ? options.effort : 1);
    options.duration = 0;
    for (size_t i = 0; capacity->wants_curve && i < CAPACITY_CURVE_POINTS; i++) {
        capacity->curve[i] = run_at(survey, &options, parts[i] * rate, NULL, error);
        if (!capacity->curve[i])
            return false;
    }
    return true;
}

static bool illustrate(const CapacityRuns *survey, Capacity *capacity, Notes *notes, Error *error)
{
    size_t typical = typical_search(capacity);
    RateFound found = survey->found[typical];
    StudyOptions options = *survey->options;
    options.member = member_of(survey, typical);
    if (found.rate == 0) {
        options.duration = 0; /* which was meant for a busy server */
        capacity->run = run_at(survey, &options, found.light_rate, notes, error);
        return capacity->run != NULL;
    }
    double rate = has_ensemble(survey) || !(capacity->rate.low > 0) ? found.rate * (1 - found.resolution)
                                                                    : capacity->rate.low;
    return confirm(survey, &options, &rate, capacity, notes, error) &&
           saturate(survey, options, rate, capacity, error) &&
           trace_curve(survey, options, rate, capacity, error);
}

bool study_capacity(const Scenario *scenario, const Targets *targets, const StudyOptions *options,
                    Capacity *capacity, Notes *notes, Error *error)
{
    CapacityRuns survey = {.targets = targets, .options = options};
    bool done = survey_make(&survey, scenario, notes, error);
    if (done) {
        summarise(&survey, capacity);
        done = illustrate(&survey, capacity, notes, error);
    }
    survey_free(&survey);
    return done;
}

void capacity_free(Capacity *capacity)
{
    result_free(capacity->run);
    result_free(capacity->saturated);
    for (size_t i = 0; i < CAPACITY_CURVE_POINTS; i++)
        result_free(capacity->curve[i]);
    free(capacity->rates);
    *capacity = (Capacity){0};
}

const Bottleneck *capacity_bottleneck(const Capacity *capacity)
{
    return &(capacity->saturated ? capacity->saturated : capacity->run)->bottleneck;
}

Estimate capacity_gain(const Capacity *before, const Capacity *after)
{
    if (before->hopeless_count > 0)
        return NO_ESTIMATE;
    /* A change may bring the first unknown with it, and so more searches. */
    const Capacity *wider = after->search_count >= before->search_count ? after : before;
    double *gains = NEW(double, wider->search_count);
    for (size_t i = 0; i < wider->search_count; i++)
        gains[i] = after->rates[i % after->search_count] / before->rates[i % before->search_count] - 1;
    Estimate gain = estimate_of(gains, wider);
    free(gains);
    /* The two are off in the same direction, but not by the same amount. */
    double margin = (1 + gain.mean) * wider->resolution / 2;
    gain.low -= margin;
    gain.high += margin;
    return gain;
}

bool capacity_ties(const Capacity *first, const Capacity *second)
{
    Estimate gain = capacity_gain(first, second);
    return gain.low <= 0 && gain.high >= 0;
}

bool study_chance_of_carrying(const Scenario *scenario, const Targets *targets, double rate,
                              const StudyOptions *options, double *chance, Notes *notes, Error *error)
{
    CapacityRuns survey = {.targets = targets, .options = options, .rate = rate};
    bool done = survey_make(&survey, scenario, notes, error);
    size_t met = 0;
    for (size_t i = 0; done && i < survey.count; i++)
        met += survey.found[i].rate > 0;
    *chance = done ? (double)met / (double)survey.count : NAN;
    survey_free(&survey);
    return done;
}
