#include "study/statistics/series.h"

#include "study/runs/timescales.h"
#include "study/runs/workload.h"
#include "study/statistics/statistics.h"

enum { BATCHES = 8, OVERLOAD_DEVIATIONS = 4, PAUSES_IN_A_ROW = 3 };

static const double ROUNDING = 1e-9;

static double slice_width(const Run *run)
{
    return (run->warmup + run->tally->duration) / fmax(run->tally->slice_count, 1);
}

double series_transient(const Run *run)
{
    const Tally *tally = run->tally;
    double completed[SERIES_SLICES], latencies[SERIES_SLICES];
    for (uint32_t i = 0; i < tally->slice_count; i++) {
        completed[i] = (double)tally->series[i].completed;
        latencies[i] = tally->series[i].completed ? tally->series[i].latency_total / completed[i] : NAN;
    }
    return slice_width(run) * fmax((double)transient_length(completed, tally->slice_count),
                                   (double)transient_length(latencies, tally->slice_count));
}

/* Throughput, in calls a slice, and mean latency in each of `parts` equal parts of the slices. */
static void split_evenly(const Slice *slices, size_t count, size_t parts, double *throughputs,
                         double *latencies)
{
    size_t length = count / parts;
    for (size_t part = 0; part < parts; part++) {
        double completed = 0, latency = 0;
        for (size_t i = part * length; i < (part + 1) * length; i++) {
            completed += (double)slices[i].completed;
            latency += slices[i].latency_total;
        }
        throughputs[part] = completed / (double)length;
        latencies[part] = latency / completed;
    }
}

static double relative_margin(const double *batches)
{
    Moments moments = moments_of(batches, BATCHES);
    return moments_margin(moments) / moments.mean;
}

static double relative_change(const double *halves)
{
    return 2 * (halves[1] - halves[0]) / (halves[1] + halves[0]);
}

static double largest(const double *values, uint32_t count)
{
    double most = 0;
    for (uint32_t i = 0; i < count; i++)
        most = fmax(most, values[i]);
    return most;
}

double series_fullness(const Tally *tally)
{
    double busy = 0;
    for (uint32_t i = 0; i < tally->cpu_count; i++)
        busy += tally->cpus[i].busy / tally->duration / tally->cpu_count;
    double loads[] = {busy, tally->thread_utilisation, tally->link_utilisation,
                      largest(tally->lock_utilisations, tally->lock_count),
                      largest(tally->disk_utilisations, tally->disk_count)};
    return largest(loads, COUNT_OF(loads));
}

double series_pause_backlog(double open_rate, double pause)
{
    return PAUSES_IN_A_ROW * open_rate * pause;
}

/* A queue at exactly full load has no steady state either, unless its calls come like clockwork. */
static bool must_overload(const Program *program)
{
    bool paced = true;
    for (uint32_t g = 0; g < program->group_count; g++)
        paced &= program->groups[g].rate == 0 || program->groups[g].paced;
    return workload_least_demand(program) > (paced ? 1 + ROUNDING : 1 - ROUNDING);
}

static void weigh_load(const Run *run, const Timescales *timescales, Course *course)
{
    const Program *program = run->program;
    const Tally *tally = run->tally;
    course->fullness = series_fullness(tally);
    if (!timescales->open)
        return;
    double unqueued = timescales->callers + timescales->under_way + program->server.threads;
    course->wander = (tally->mean_in_flight - unqueued) / sqrt(course->arrival_variance);
    course->load = course->fullness * timescales->open_rate * tally->duration / (double)tally->completed;
    course->must_overload = must_overload(program);
}

Course series_course(const Run *run)
{
    const Tally *tally = run->tally;
    double arrivals = fmax((double)tally->offered, (double)tally->completed);
    Timescales timescales =
        timescales_of(run->program, arrivals / tally->duration, run->warmup + tally->duration);
    /* Calls in flight also grow as a closed loop swings between none and all, as an empty network fills, and
     * during a rare pause. None of those is an overload. */
    double harmless = timescales.callers + timescales.under_way +
                      series_pause_backlog(timescales.open_rate, timescales.pause);
    double swing = pow(harmless / OVERLOAD_DEVIATIONS, 2);
    Course course = {NAN,
                     NAN,
                     NAN,
                     NAN,
                     .arrivals = arrivals,
                     .arrival_variance = arrivals * (2 * timescales.burst - 1) + swing};
    weigh_load(run, &timescales, &course);
    size_t first = (size_t)ceil(run->warmup / slice_width(run));
    if (first + 1 >= tally->slice_count)
        return course;
    const Slice *slices = tally->series + first;
    size_t count = tally->slice_count - first;
    double throughputs[BATCHES], latencies[BATCHES];
    split_evenly(slices, count, 2, throughputs, latencies);
    course.throughput_drift = relative_change(throughputs);
    course.latency_drift = relative_change(latencies);
    split_evenly(slices, count, BATCHES, throughputs, latencies);
    course.throughput_noise = relative_margin(throughputs);
    course.latency_noise = relative_margin(latencies);
    course.backlog_growth = (double)slices[count - 1].in_flight - (double)slices[0].in_flight;
    for (size_t i = 0; i < count; i++)
        course.backlog += (double)slices[i].in_flight / (double)count;
    return course;
}

bool course_is_overloaded(const Course *course)
{
    const double part_of_backlog = 0.3, part_of_arrivals = 0.2;
    if (course->must_overload)
        return true;
    return course->backlog_growth > OVERLOAD_DEVIATIONS * sqrt(course->arrival_variance) &&
           course->backlog_growth >
               fmin(part_of_backlog * course->backlog, part_of_arrivals * course->arrivals);
}
