#include "study/runs/treatment.h"

#include <stdlib.h>
#include <string.h>

#include "study/runs/starvation.h"

enum { FEWEST_RUNS_FOR_DRIFT = 4 };

static const double THROUGHPUT_DRIFT = 0.02, LATENCY_DRIFT = 0.1, DRIFT_MARGINS = 2;

/* Over n calls at full load, a backlog averages about 0.6 of the deviation of a free walk, and the server
 * idles for about 1 / sqrt(n) of the time. */
static const double WANDERING = 0.25, IDLE_DEVIATIONS = 3;
static const double SURE_LOAD = 0.002; /* the margin within which a load counts as known */

static size_t estimates_in(MetricGroup group)
{
    size_t count = 0;
    for (const ResultMetric *figure = result_metrics(group); figure->key; figure++)
        count += figure->is_estimate;
    return count;
}

/* Which estimate has a number, and of which kind of request if its group is a request's. */
static const ResultMetric *figure_numbered(size_t number, size_t *request)
{
    size_t whole = estimates_in(GROUP_WHOLE) + estimates_in(GROUP_LATENCY);
    size_t each = estimates_in(GROUP_REQUEST) + estimates_in(GROUP_REQUEST_LATENCY);
    MetricGroup group = number < whole ? GROUP_WHOLE : GROUP_REQUEST;
    for (*request = 0; number >= whole + each; number -= each)
        ++*request;
    number -= group == GROUP_WHOLE ? 0 : whole;
    if (number >= estimates_in(group)) {
        number -= estimates_in(group);
        group = group == GROUP_WHOLE ? GROUP_LATENCY : GROUP_REQUEST_LATENCY;
    }
    const ResultMetric *figure = result_metrics(group);
    while (!figure->is_estimate || number--)
        figure++;
    return figure;
}

size_t estimate_count(const Result *result)
{
    return estimates_in(GROUP_WHOLE) + estimates_in(GROUP_LATENCY) +
           (estimates_in(GROUP_REQUEST) + estimates_in(GROUP_REQUEST_LATENCY)) * result->request_count;
}

Estimate *estimate_in(Result *result, size_t number)
{
    size_t request;
    const ResultMetric *figure = figure_numbered(number, &request);
    void *part = figure->group == GROUP_WHOLE     ? (void *)result
                 : figure->group == GROUP_LATENCY ? (void *)&result->latency
                 : figure->group == GROUP_REQUEST ? (void *)&result->requests[request]
                                                  : (void *)&result->requests[request].latency;
    return (Estimate *)(void *)((char *)part + figure->offset);
}

bool estimate_is_latency(size_t number)
{
    size_t request;
    MetricGroup group = figure_numbered(number, &request)->group;
    return group == GROUP_LATENCY || group == GROUP_REQUEST_LATENCY;
}

size_t estimate_named(const char *key)
{
    size_t number = 0, request;
    while (strcmp(figure_numbered(number, &request)->key, key) != 0)
        number++;
    return number;
}

size_t estimate_of_request_rate(size_t request)
{
    return estimate_count(&(Result){.request_count = request});
}

size_t estimate_of_mean_latency(void)
{
    return estimate_named("mean");
}

size_t estimate_of_metric(Metric metric)
{
    return estimate_named(metric_name(metric));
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
    Sample sample = {.figures = NEW(double, estimate_count(result)),
                     .figure_count = estimate_count(result),
                     .course = series_course(run),
                     .completed = run->tally->completed,
                     .duration = run->tally->duration,
                     .state = run_state(run->tally),
                     .starvation = starvation_words(run),
                     .background_dropped = run->tally->background_dropped,
                     .overloaded = result->overloaded,
                     .simgrid = run->simgrid};
    for (size_t i = 0; i < sample.figure_count; i++)
        sample.figures[i] = estimate_in(result, i)->mean;
    /* Work that straddles the ends of a run can make its CPUs seem more than fully busy. */
    double busy_cpus = result->throughput.mean * result->cpu_per_request.mean;
    if (busy_cpus > result->cpus) {
        sample.figures[estimate_named("cpu_per_request")] *= result->cpus / busy_cpus;
        sample.figures[estimate_named("cycles_per_request")] *= result->cpus / busy_cpus;
    }
    sample.function_shares = ARENA_NEW(&sample.arena, double, result->function_count);
    for (size_t i = 0; i < result->function_count; i++) {
        sample.function_shares[i] = result->functions[i].share;
        name_map_put(&sample.function_numbers, arena_text(&sample.arena, result->functions[i].name), i);
    }
    sample.private_part = 1 - result->stall_share - result->spin_share;
    for (uint32_t i = 0; i < run->program->ceiling_count; i++)
        if (run->program->ceilings[i].is_known)
            sample.ceiling_use = fmax(sample.ceiling_use, run->tally->ceiling_utilisations[i]);
    sample.waiting = waiting_of(result, &sample.arena);
    result_free(result);
    return sample;
}

void sample_free(Sample *sample)
{
    free(sample->figures);
    name_map_free(&sample->function_numbers);
    waiting_free(&sample->waiting);
    arena_free(&sample->arena);
    free(sample->starvation);
    *sample = (Sample){0};
}

void treatment_add(Treatment *treatment, const Run *run, Sample sample)
{
    *ARRAY_PUSH(treatment->samples, treatment->run_count) = sample;
    treatment->metric = run->program->metric;
    treatment->events += (double)run->tally->events;
    if (treatment->is_closed)
        return;
    treatment->sample_count = treatment->run_count;
    if (!treatment->profile)
        treatment->profile = profile_new();
    (treatment_has_geometric_centre(treatment) ? profile_add_member : profile_add_run)(
        treatment->profile, run->program, run->tally);
}

void treatment_discard_runs(Treatment *treatment)
{
    for (size_t i = 0; i < treatment->run_count; i++)
        sample_free(&treatment->samples[i]);
    free(treatment->samples);
    profile_free(treatment->profile);
    treatment->samples = NULL;
    treatment->sample_count = treatment->run_count = 0;
    treatment->profile = NULL;
}

void treatment_free(Treatment *treatment)
{
    if (treatment->control && treatment->control->name) /* a copy, in its own arena */
        treatment_discard_runs(treatment->control);
    treatment_discard_runs(treatment);
    notes_free(&treatment->notes);
    arena_free(&treatment->arena);
}

double *treatment_values(const Treatment *treatment, size_t figure)
{
    double *values = NEW(double, treatment->sample_count);
    for (size_t i = 0; i < treatment->sample_count; i++)
        values[i] = figure < treatment->samples[i].figure_count ? treatment->samples[i].figures[figure] : NAN;
    return values;
}

size_t treatment_members(const Treatment *treatment)
{
    return treatment->ensemble.kind == ENSEMBLE_NONE ? 0 : treatment->ensemble.member_count;
}

bool treatment_has_geometric_centre(const Treatment *treatment)
{
    return treatment_members(treatment) > 0 && !treatment->schedule.has_lulls;
}

/* Of the field of Course at `offset`. */
static Moments course_moments(const Treatment *treatment, size_t offset)
{
    double *values = NEW(double, treatment->sample_count);
    for (size_t i = 0; i < treatment->sample_count; i++)
        values[i] = *(const double *)((const char *)&treatment->samples[i].course + offset);
    Moments moments = moments_of(values, treatment->sample_count);
    free(values);
    return moments;
}

double treatment_fullness(const Treatment *treatment)
{
    return course_moments(treatment, offsetof(Course, fullness)).mean;
}

bool treatment_is_at_its_limit(const Treatment *treatment)
{
    double arrivals = course_moments(treatment, offsetof(Course, arrivals)).mean;
    return course_moments(treatment, offsetof(Course, wander)).mean > WANDERING &&
           treatment_fullness(treatment) > 1 - IDLE_DEVIATIONS / sqrt(arrivals);
}

static bool is_fully_loaded(const Treatment *treatment)
{
    Moments load = course_moments(treatment, offsetof(Course, load));
    double margin = moments_margin(load);
    return treatment_is_at_its_limit(treatment) && load.mean + margin >= 1 &&
           load.mean - margin > 1 - 2 * SURE_LOAD;
}

size_t treatment_overloaded_runs(const Treatment *treatment)
{
    /* With two states, what some runs do says nothing of the others. */
    bool are_alike = treatment->collapse.calm == 0;
    if (are_alike &&
        ((treatment->schedule.overloaded && treatment_members(treatment) == 0) || is_fully_loaded(treatment)))
        return treatment->sample_count;
    size_t overloaded = 0;
    Course sum = {0};
    for (size_t i = 0; i < treatment->sample_count; i++) {
        const Sample *sample = &treatment->samples[i];
        overloaded += sample->overloaded;
        sum.backlog_growth += sample->course.backlog_growth;
        sum.backlog += sample->course.backlog;
        sum.arrivals += sample->course.arrivals;
        sum.arrival_variance += sample->course.arrival_variance;
    }
    Moments growth = course_moments(treatment, offsetof(Course, backlog_growth));
    bool all_grow = are_alike && course_is_overloaded(&sum) && growth.mean > moments_margin(growth);
    return all_grow && (overloaded == 0 || treatment_members(treatment) == 0) ? treatment->sample_count
                                                                              : overloaded;
}

static double clear_drift(const Treatment *treatment, size_t offset, double least)
{
    Moments drift = course_moments(treatment, offset);
    double size = fabs(drift.mean);
    bool clear =
        drift.count >= FEWEST_RUNS_FOR_DRIFT && size > least && size > DRIFT_MARGINS * moments_margin(drift);
    return clear ? drift.mean : 0;
}

double treatment_throughput_drift(const Treatment *treatment)
{
    return clear_drift(treatment, offsetof(Course, throughput_drift), THROUGHPUT_DRIFT);
}

double treatment_latency_drift(const Treatment *treatment)
{
    return clear_drift(treatment, offsetof(Course, latency_drift), LATENCY_DRIFT);
}
