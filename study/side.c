#include "study/side.h"

#include <stdlib.h>

enum { FIGURES_PER_REQUEST = 5, FEWEST_RUNS_FOR_DRIFT = 4 };

static const double THROUGHPUT_DRIFT = 0.02, LATENCY_DRIFT = 0.1, DRIFT_MARGINS = 2;

size_t figure_count(const Result *result)
{
    return FIGURE_FIRST_OF_REQUESTS + FIGURES_PER_REQUEST * result->request_count;
}

Estimate *figure_in(Result *result, size_t figure)
{
    if (figure < FIGURE_FIRST_OF_REQUESTS) {
        Latency *latency = &result->latency;
        Estimate *const own[] = {&result->throughput,
                                 &result->bytes,
                                 &result->cpu_busy,
                                 &result->cpu_per_request,
                                 &result->cycles_per_request,
                                 &result->transfers_per_request,
                                 &latency->mean,
                                 &latency->p50,
                                 &latency->p99,
                                 &latency->p999};
        return own[figure];
    }
    figure -= FIGURE_FIRST_OF_REQUESTS;
    RequestResult *request = &result->requests[figure / FIGURES_PER_REQUEST];
    Estimate *const own[] = {&request->throughput, &request->latency.mean, &request->latency.p50,
                             &request->latency.p99, &request->latency.p999};
    return own[figure % FIGURES_PER_REQUEST];
}

bool figure_is_latency(size_t figure)
{
    if (figure < FIGURE_FIRST_OF_REQUESTS)
        return figure >= FIGURE_LATENCY_MEAN;
    return (figure - FIGURE_FIRST_OF_REQUESTS) % FIGURES_PER_REQUEST != 0;
}

FigureIndex figure_of_metric(Metric metric)
{
    static const FigureIndex figures[] = {[METRIC_THROUGHPUT] = FIGURE_THROUGHPUT,
                                          [METRIC_BYTES] = FIGURE_BYTES,
                                          [METRIC_CPU_PER_REQUEST] = FIGURE_CPU_PER_REQUEST,
                                          [METRIC_P99] = FIGURE_LATENCY_P99};
    return figures[metric];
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
                     .background_dropped = run->tally->background_dropped,
                     .overloaded = result->overloaded,
                     .simgrid = run->simgrid};
    for (size_t i = 0; i < sample.figure_count; i++)
        sample.figures[i] = figure_in(result, i)->mean;
    result_free(result);
    return sample;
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
        free(side->samples[i].figures);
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

size_t side_overloaded_runs(const Side *side)
{
    if (side->schedule.overloaded && side_members(side) == 0)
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
    bool all_grow = course_is_overloaded(&sum) && growth.mean > moments_margin(growth);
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
