#include "study/capacity/rate_search.h"

#include <string.h>

#include "base/names.h"
#include "model/values/phrase.h"
#include "study/capacity/open_load.h"
#include "study/runs/collapse.h"
#include "study/runs/timescales.h"
#include "study/runs/workload.h"
#include "study/statistics/series.h"

#define LOWEST_RATE 0.01
#define HIGHEST_RATE 1e11
#define FIRST_RATE_PER_CPU 2e4
#define WARMUP_PART 0.2 /* of the duration */

enum {
    SHORT_TRIAL_CALLS = 1500,
    MOST_EVENTS_PER_CALL = 20000, /* background work makes a light load dear */
    FEWEST_CALLS = 20,
    MOST_STRETCH = 10, /* by which rare calls, bursts and slow timescales may lengthen a trial */
    STALLS = 3,        /* cuts of the rate that bring the targets no nearer, before giving up */
};

/* What the long trials aim at. */
typedef struct {
    double events, tail_calls; /* at least so many events, and so many calls beyond the quantile */
    double first_step, tolerance;
} Precision;

static const Precision fine = {2e6, 300, 1.02, 1.01}, coarse = {4e5, 80, 1.04, 1.04};

/* What earlier trials have shown, and the length of the next. */
typedef struct {
    const RateSearch *search;
    uint32_t request; /* NONE: all */
    double burst, closed_callers, calls;
    bool is_long;
    double events_per_call, request_share;
    double least_p99; /* what a call takes with little queueing; 0 until known */
    double light_rate, offered;
    double closed_rate;   /* of the latest trial */
    double pause_backlog; /* of the latest trial: what rare long work may have left waiting */
    TargetKind tightest;  /* of the latest trial; TARGET_COUNT if it was overloaded */
    TargetKind limit;     /* likewise, of the lowest rate that was missed */
    bool is_jammed;       /* trials start with a queue, and are judged only by whether it grows */
} Trials;

static bool start_trials(Trials *trials, const RateSearch *search, Error *error)
{
    const Program *program = search->program;
    *trials = (Trials){.search = search, .request = NONE, .request_share = 1, .light_rate = INFINITY};
    Timescales timescales = timescales_of(program, 1, 1);
    trials->burst = timescales.burst;
    trials->closed_callers = timescales.callers;
    trials->calls = SHORT_TRIAL_CALLS * fmin(trials->burst, MOST_STRETCH);
    Nearest nearest = {.typed = search->targets->request};
    for (uint32_t i = 0; nearest.typed && i < program->request_count; i++) {
        const char *name = program_name(program, program->requests[i].name);
        nearest_offer(&nearest, name);
        trials->request = strcmp(name, nearest.typed) == 0 ? i : trials->request;
    }
    if (!nearest.typed || trials->request != NONE)
        return true;
    error_set(error, ERROR_INPUT, NO_PLACE, "no request is named \"%s\"", nearest.typed);
    return nearest_suggest(&nearest, error);
}

static void lengthen_trials(Trials *trials, const Precision *precision)
{
    const RateSearch *search = trials->search;
    double effort = search->runner->options->effort > 0 ? search->runner->options->effort : 1;
    double calls = precision->events / fmax(trials->events_per_call, 1);
    double stretch = fmin(trials->burst / trials->request_share, MOST_STRETCH);
    for (TargetKind kind = TARGET_P50; kind < TARGET_COUNT; kind++)
        calls = fmax(calls, search->targets->limits[kind] > 0
                                ? stretch * precision->tail_calls / (1 - target_traits[kind].quantile)
                                : 0);
    trials->calls = fmax(calls * effort, trials->calls);
    trials->is_long = true;
}

static RunPlan plan_trial(Trials *trials, double rate)
{
    enum { PERIODS_A_TRIAL = 10, LATENCIES_OF_WARMUP = 3 };
    const RateSearch *search = trials->search;
    RunPlan plan = {.seed = search->seed, .duration = trials->calls / rate};
    /* Closed groups go on sending however light the open load is. */
    if (!trials->is_long && trials->closed_rate > 0)
        plan.duration = fmin(plan.duration, MOST_STRETCH * trials->calls / trials->closed_rate);
    double longest = MOST_STRETCH * plan.duration;
    Timescales timescales = timescales_of(search->program, rate, longest);
    double settling = LATENCIES_OF_WARMUP * fmax(trials->least_p99, timescales.under_way / rate);
    if (trials->is_long) {
        double rarest = fmax(timescales.period.seconds, timescales.tail);
        plan.duration = fmax(plan.duration, fmin(PERIODS_A_TRIAL * rarest, longest));
        settling = fmax(settling, fmin(fmax(timescales.fill.seconds, timescales.pause), plan.duration));
        if (search->runner->options->duration > 0)
            plan.duration = search->runner->options->duration;
    }
    plan.warmup = fmax(WARMUP_PART * plan.duration, fmin(settling, MOST_STRETCH * longest));
    plan.jam = trials->is_jammed ? collapse_jam(search->program, rate) : 0;
    plan.jammed_lock = NONE;
    plan.warmup += plan.jam;
    double excess = fmax((plan.warmup + plan.duration) / LIMIT_SIMULATED_SECONDS, 1);
    plan.warmup /= excess;
    plan.duration /= excess;
    trials->pause_backlog =
        series_pause_backlog(rate, timescales_of(search->program, rate, plan.warmup + plan.duration).pause);
    plan.more_backlog = runner_more_backlog(trials->pause_backlog);
    plan.max_events =
        (uint64_t)fmin(MOST_EVENTS_PER_CALL * (rate * (plan.warmup + plan.duration) + 100), 1e18);
    return plan;
}

/* A backlog that grows by more than the noise of the arrivals will go on growing, and so miss any limit on
 * latency, though a trial is too short to see it do so. One that a rare pause has left will not. */
static bool is_overloaded(const Trials *trials, const Tally *tally)
{
    double offered = (double)tally->offered;
    return tally->overloaded || tally->completed == 0 ||
           workload_least_demand(trials->search->program) >= 1 ||
           offered - (double)tally->completed > sqrt(offered * trials->burst) + trials->pause_backlog;
}

/* The highest figure over its limit: up to 1, the targets are met. */
static double strain_of(Trials *trials, const Tally *tally)
{
    const Targets *targets = trials->search->targets;
    Histogram all = {0};
    for (uint32_t i = 0; i < tally->request_count; i++)
        histogram_merge(&all, &tally->latencies[i]);
    const Histogram *judged = trials->request == NONE ? &all : &tally->latencies[trials->request];
    double p99 = histogram_quantile(&all, target_traits[TARGET_P99].quantile);
    trials->least_p99 = trials->least_p99 > 0 ? fmin(trials->least_p99, p99) : p99;
    trials->request_share = fmax((double)judged->count, 1) / fmax((double)all.count, 1);

    double busy = 0;
    for (uint32_t i = 0; i < tally->cpu_count; i++)
        busy += tally->cpus[i].busy / (tally->duration * tally->cpu_count);
    double strain = 0;
    for (TargetKind kind = TARGET_P50; kind < TARGET_COUNT; kind++) {
        double figure = kind == TARGET_CPU ? busy
                                           : histogram_quantile(judged, target_traits[kind].quantile) /
                                                 trials->search->program->counts_as;
        if (targets->limits[kind] > 0 && figure / targets->limits[kind] > strain) {
            strain = figure / targets->limits[kind];
            trials->tightest = kind;
        }
    }
    return strain;
}

static bool check_enough_calls(const Trials *trials, const Tally *tally, Error *error)
{
    const RateSearch *search = trials->search;
    if (search->runner->options->duration > 0 && trials->offered < FEWEST_CALLS)
        return error_failed(error,
                            "a run of %s holds too few calls to judge; give a longer duration, or none",
                            phrase_brief_time(tally->duration).text);
    return trials->request == NONE || is_overloaded(trials, tally) ||
           tally->latencies[trials->request].count > 0 ||
           error_failed(error, "no %s call was answered among %.0f; the load sends too few of them to judge",
                        search->targets->request, trials->offered);
}

/* The strain is infinite if the server is overloaded. */
static bool make_trial(Trials *trials, double calls, double *strain, Error *error)
{
    const RateSearch *search = trials->search;
    open_load_set_rate(search->program, calls);
    double rate = calls / search->program->counts_as; /* a trial is planned in simulated requests */
    RunPlan plan = plan_trial(trials, rate);
    Run run = {.program = search->program};
    if (!runner_simulate(search->runner, &plan, !trials->is_long, &run, error))
        return false;
    const Tally *tally = run.tally;
    trials->offered = rate * plan.duration;
    trials->closed_rate = trials->closed_callers > 0 ? (double)tally->completed / tally->duration - rate : 0;
    trials->light_rate = fmin(trials->light_rate, calls);
    trials->events_per_call = (double)tally->events / fmax((double)tally->requests_simulated, 1);
    trials->tightest = TARGET_COUNT;
    *strain = is_overloaded(trials, tally) ? INFINITY : trials->is_jammed ? 0 : strain_of(trials, tally);
    bool is_sound = !trials->is_long || check_enough_calls(trials, tally, error);
    tally_free(run.tally);
    return is_sound;
}

typedef struct {
    double rate, strain;
} Bound;

/* Where the strain is 1. Its inverse is nearly linear in the rate, as a queue's latency is 1 / (mu - lambda).
 */
static double crossing(Bound met, Bound missed)
{
    if (met.strain <= 0 || isinf(missed.strain))
        return met.rate;
    double part = (1 / met.strain - 1) / (1 / met.strain - 1 / missed.strain);
    return met.rate + part * (missed.rate - met.rate);
}

/* Steps from `*rate` in growing strides until it has a bound on each side, then halves the gap. */
static bool narrow(Trials *trials, double step, double tolerance, double *rate, Error *error)
{
    const double longest_step = 4, least_progress = 0.97;
    Bound met = {0}, missed = {INFINITY, INFINITY};
    int stalls = 0;
    while (met.rate == 0 || missed.rate > met.rate * tolerance) {
        Bound tried = {.rate = *rate};
        if (!make_trial(trials, tried.rate, &tried.strain, error))
            return false;
        stalls += met.rate == 0 && step > 1.5 && tried.strain > least_progress * missed.strain;
        *(tried.strain <= 1 ? &met : &missed) = tried;
        trials->limit = tried.strain <= 1 ? trials->limit : trials->tightest;
        if (met.rate == 0 && (stalls == STALLS || tried.rate < LOWEST_RATE)) {
            *rate = 0;
            return true;
        }
        if (met.rate > HIGHEST_RATE)
            return error_failed(error, "the targets are met at any rate: nothing in this scenario fills up");
        *rate = met.rate == 0        ? *rate / step
                : isinf(missed.rate) ? *rate * step
                                     : sqrt(met.rate * missed.rate);
        step = fmin(step * step, longest_step);
    }
    *rate = crossing(met, missed);
    return true;
}

static bool shares_lines(const Program *program)
{
    return program->object_count > 0;
}

/* A rate from which it would not recover after a hiccup is not one that it carries. */
static bool allow_for_collapse(Trials *trials, const Precision *precision, RateFound *found, Error *error)
{
    /* Any queue is slow to drain this near the limit. */
    const double margin = 0.96;
    double rate = margin * found->rate, strain;
    trials->is_jammed = true;
    if (!make_trial(trials, rate, &strain, error))
        return false;
    if (strain <= 1)
        return true;
    if (!narrow(trials, precision->first_step, precision->tolerance, &rate, error))
        return false;
    *found = (RateFound){.rate = rate, .limit = TARGET_COUNT, .collapses = true};
    return true;
}

bool rate_search(const RateSearch *search, RateFound *found, Error *error)
{
    const double short_step = 3, short_tolerance = 1.04;
    const Precision *precision = search->is_coarse ? &coarse : &fine;
    *found = (RateFound){.rate = FIRST_RATE_PER_CPU * search->program->cpu_count};
    Trials trials;
    if (!start_trials(&trials, search, error) ||
        !narrow(&trials, short_step, short_tolerance, &found->rate, error))
        return false;
    lengthen_trials(&trials, precision);
    if (found->rate > 0 && !narrow(&trials, precision->first_step, precision->tolerance, &found->rate, error))
        return false;
    found->limit = trials.limit;
    if (found->rate > 0 && shares_lines(search->program) &&
        !allow_for_collapse(&trials, precision, found, error))
        return false;
    found->light_rate = trials.light_rate;
    found->closed_callers = trials.closed_callers;
    found->resolution = (precision->tolerance - 1) / 4 + 1 / sqrt(fmax(trials.offered, 1));
    return true;
}

bool rate_try(const RateSearch *search, double rate, bool *is_met, Error *error)
{
    Trials trials;
    double strain = 0;
    /* The lighter trial learns how long a call takes, and so how long the real one must warm up. */
    if (!start_trials(&trials, search, error) || !make_trial(&trials, rate / 2, &strain, error))
        return false;
    lengthen_trials(&trials, search->is_coarse ? &coarse : &fine);
    if (!make_trial(&trials, rate, &strain, error))
        return false;
    trials.is_jammed = true;
    if (strain <= 1 && shares_lines(search->program) && !make_trial(&trials, rate, &strain, error))
        return false;
    *is_met = strain <= 1;
    return true;
}
