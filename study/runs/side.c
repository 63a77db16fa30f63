#include "study/runs/side.h"

#include <stdlib.h>
#include <string.h>

#include "study/runs/stoppage.h"

enum { FEWEST_RUNS_FOR_DRIFT = 4 };

static const double THROUGHPUT_DRIFT = 0.02, LATENCY_DRIFT = 0.1, DRIFT_MARGINS = 2;

/* Over n calls at full load, a backlog averages about 0.6 of the deviation of a free walk, and the server
 * idles for about 1 / sqrt(n) of the time. */
static const double WANDERING = 0.25, IDLE_DEVIATIONS = 3;
static const double SURE_LOAD = 0.002; /* the margin within which a load counts as known */

static size_t estimates_in(FigureGroup group)
{
    size_t count = 0;
    for (const ResultFigure *figure = result_figures(group); figure->key; figure++)
        count += figure->is_estimate;
    return count;
}

/* Which estimate has a number, and of which kind of request if its group is a request's. */
static const ResultFigure *figure_numbered(size_t number, size_t *request)
{
    size_t whole = estimates_in(GROUP_WHOLE) + estimates_in(GROUP_LATENCY);
    size_t each = estimates_in(GROUP_REQUEST) + estimates_in(GROUP_REQUEST_LATENCY);
    FigureGroup group = number < whole ? GROUP_WHOLE : GROUP_REQUEST;
    for (*request = 0; number >= whole + each; number -= each)
        ++*request;
    number -= group == GROUP_WHOLE ? 0 : whole;
    if (number >= estimates_in(group)) {
        number -= estimates_in(group);
        group = group == GROUP_WHOLE ? GROUP_LATENCY : GROUP_REQUEST_LATENCY;
    }
    const ResultFigure *figure = result_figures(group);
    while (!figure->is_estimate || number--)
        figure++;
    return figure;
}

size_t figure_count(const Result *result)
{
    return estimates_in(GROUP_WHOLE) + estimates_in(GROUP_LATENCY) +
           (estimates_in(GROUP_REQUEST) + estimates_in(GROUP_REQUEST_LATENCY)) * result->request_count;
}

Estimate *figure_in(Result *result, size_t number)
{
    size_t request;
    const ResultFigure *figure = figure_numbered(number, &request);
    void *part = figure->group == GROUP_WHOLE     ? (void *)result
                 : figure->group == GROUP_LATENCY ? (void *)&result->latency
                 : figure->group == GROUP_REQUEST ? (void *)&result->requests[request]
                                                  : (void *)&result->requests[request].latency;
    return (Estimate *)(void *)((char *)part + figure->offset);
}

bool figure_is_latency(size_t number)
{
    size_t request;
    FigureGroup group = figure_numbered(number, &request)->group;
    return group == GROUP_LATENCY || group == GROUP_REQUEST_LATENCY;
}

static size_t figure_named(const char *key)
{
    size_t number = 0, request;
    while (strcmp(figure_numbered(number, &request)->key, key) != 0)
        number++;
    return number;
}

size_t figure_of_mean_latency(void)
{
    return figure_named("mean");
}

size_t figure_of_metric(Metric metric)
{
    return figure_named(metric_name(metric));
}

Result *run_result(const Run *run)
{
    Profile *profile = profile_new();
    profile_add_run(profile, run->program, run->tally);
    Result *result = profile_result(profile);
    profile_free(profile);
    Course course = series_course(run);
    result->overloaded = run->tally->overloaded || course_is_overloaded(&course);
    return result;
}

Sample sample_of(const Run *run)
{
    Result *result = run_result(run);
    Sample sample = {.figures = NEW(double, figure_count(result)),
                     .figure_count = figure_count(result),
                     .course = series_course(run),
                     .completed = run->tally->completed,
                     .duration = run->tally->duration,
                     .state = run_state(run->tally),
                     .stoppage = stoppage_words(run),
                     .background_dropped = run->tally->background_dropped,
                     .overloaded = result->overloaded,
                     .simgrid = run->simgrid};
    for (size_t i = 0; i < sample.figure_count; i++)
        sample.figures[i] = figure_in(result, i)->mean;
    sample.function_shares = ARENA_NEW(&sample.arena, double, result->function_count);
    for (size_t i = 0; i < result->function_count; i++) {
        sample.function_shares[i] = result->functions[i].share;
        name_map_put(&sample.function_numbers, arena_text(&sample.arena, result->functions[i].name), i);
    }
    result_free(result);
    return sample;
}

void sample_free(Sample *sample)
{
    free(sample->figures);
    name_map_free(&sample->function_numbers);
    arena_free(&sample->arena);
    free(sample->stoppage);
    *sample = (Sample){0};
}

void side_add(Side *side, const Run *run, Sample sample)
{
    *ARRAY_PUSH(side->samples, side->sample_count) = sample;
    if (!side->profile)
        side->profile = profile_new();
    profile_add_run(side->profile, run->program, run->tally);
    side->metric = run->program->metric;
    side->events += (double)run->tally->events;
}

void side_discard_runs(Side *side)
{
    for (size_t i = 0; i < side->sample_count; i++)
        sample_free(&side->samples[i]);
    free(side->samples);
    profile_free(side->profile);
    side->samples = NULL;
    side->sample_count = 0;
    side->profile = NULL;
}

void side_free(Side *side)
{
    side_discard_runs(side);
    notes_free(&side->notes);
    arena_free(&side->arena);
}

double *side_values(const Side *side, size_t figure)
{
    double *values = NEW(double, side->sample_count);
    for (size_t i = 0; i < side->sample_count; i++)
        values[i] = figure < side->samples[i].figure_count ? side->samples[i].figures[figure] : NAN;
    return values;
}

size_t side_members(const Side *side)
{
    return side->ensemble.kind == ENSEMBLE_NONE ? 0 : side->ensemble.member_count;
}

/* Of the field of Course at `offset`. */
static Moments course_moments(const Side *side, size_t offset)
{
    double *values = NEW(double, side->sample_count);
    for (size_t i = 0; i < side->sample_count; i++)
        values[i] = *(const double *)((const char *)&side->samples[i].course + offset);
    Moments moments = moments_of(values, side->sample_count);
    free(values);
    return moments;
}

double side_fullness(const Side *side)
{
    return course_moments(side, offsetof(Course, fullness)).mean;
}

bool side_is_at_its_limit(const Side *side)
{
    double arrivals = course_moments(side, offsetof(Course, arrivals)).mean;
    return course_moments(side, offsetof(Course, wander)).mean > WANDERING &&
           side_fullness(side) > 1 - IDLE_DEVIATIONS / sqrt(arrivals);
}

static bool is_fully_loaded(const Side *side)
{
    Moments load = course_moments(side, offsetof(Course, load));
    double margin = moments_margin(load);
    return side_is_at_its_limit(side) && load.mean + margin >= 1 && load.mean - margin > 1 - 2 * SURE_LOAD;
}

size_t side_overloaded_runs(const Side *side)
{
    /* With two states, what some runs do says nothing of the others. */
    bool are_alike = side->collapse.calm == 0;
    if (are_alike && ((side->schedule.overloaded && side_members(side) == 0) || is_fully_loaded(side)))
        return side->sample_count;
    size_t overloaded = 0;
    Course sum = {0};
    for (size_t i = 0; i < side->sample_count; i++) {
        const Sample *sample = &side->samples[i];
        overloaded += sample->overloaded;
        sum.backlog_growth += sample->course.backlog_growth;
        sum.backlog += sample->course.backlog;
        sum.arrivals += sample->course.arrivals;
        sum.arrival_variance += sample->course.arrival_variance;
    }
    Moments growth = course_moments(side, offsetof(Course, backlog_growth));
    bool all_grow = are_alike && course_is_overloaded(&sum) && growth.mean > moments_margin(growth);
    return all_grow && (overloaded == 0 || side_members(side) == 0) ? side->sample_count : overloaded;
}

static double clear_drift(const Side *side, size_t offset, double least)
{
    Moments drift = course_moments(side, offset);
    double size = fabs(drift.mean);
    bool clear =
        drift.count >= FEWEST_RUNS_FOR_DRIFT && size > least && size > DRIFT_MARGINS * moments_margin(drift);
    return clear ? drift.mean : 0;
}

double side_throughput_drift(const Side *side)
{
    return clear_drift(side, offsetof(Course, throughput_drift), THROUGHPUT_DRIFT);
}

double side_latency_drift(const Side *side)
{
    return clear_drift(side, offsetof(Course, latency_drift), LATENCY_DRIFT);
}
