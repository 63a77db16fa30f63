#include "study/runs/pilot.h"

#include <math.h>
#include <stdio.h>

#include "base/hash.h"
#include "model/values/phrase.h"
#include "study/runs/collapse.h"
#include "study/runs/timescales.h"
#include "study/statistics/series.h"

/* At an effort of 1, a run aims for these calls, within these events. */
static const double USUAL_CALLS = 10000, FEWEST_EVENTS = 1.2e5, USUAL_EVENTS = 7e5;
/* What a slow timescale or a nearly full queue may raise that to; and what the clients' cycle may. */
static const double PATIENT_EVENTS = 3e6, MOST_EVENTS = 1e8;
static const double FIRST_TRIAL_EVENTS = 2e4, FIRST_TRIAL_CALLS = 20, PROBE_EVENTS = 3e3, FEWEST_CALLS = 200;
static const double WARMUP_CYCLES = 2.5, RUN_CYCLES = 4, RUN_PERIODS = 8;
/* Tasks that run requests back to back all start at once, and their queues take some rounds to settle. */
static const double LOOP_WARMUP_CYCLES = 6, LOOP_RUN_CYCLES = 10, LOOP_EVENTS = 1.5e5;
static const double SCREENING_EFFORT = 0.5;

typedef struct {
    double effort;
    double span; /* of the latest trial */
    double call_rate, event_rate;
    double utilisation; /* of the fullest resource */
    double transient;
    bool overloaded;
    bool networked; /* so that calls are costly, however few their events */
    bool has_loops, may_collapse;
    uint32_t fragile_lock;
    Timescales timescales;
} Findings;

/* A hand-off may slow by as much as there are CPUs to wait for it, so even a quiet lock or line may collapse.
 */
static void find_what_may_collapse(const Run *run, Findings *findings)
{
    const Program *program = run->program;
    const double least_when_crowded = 0.5;
    double least = least_when_crowded / program->cpu_count, worst = 0;
    findings->fragile_lock = NONE;
    for (uint32_t i = 0; i < program->lock_count; i++) {
        const LockTraits *traits = &lock_traits[program->locks[i].kind];
        double utilisation = run->tally->lock_utilisations[i];
        double danger = utilisation * (traits->waiters_herd || traits->sleeps ? program->cpu_count : 1);
        if (utilisation > least && danger > worst) {
            worst = danger;
            findings->fragile_lock = i;
        }
    }
    findings->may_collapse = worst > 0;
    for (uint32_t i = 0; findings->timescales.open && i < program->region_count; i++)
        findings->may_collapse |= run->tally->line_utilisations[i] > least;
}

static void learn_from(const Run *run, Findings *findings)
{
    const Tally *tally = run->tally;
    Course course = series_course(run);
    findings->span = tally->duration;
    findings->call_rate = (double)tally->completed / tally->duration;
    findings->event_rate = fmax((double)tally->events, 1) / tally->duration;
    findings->utilisation = course.fullness;
    findings->transient = series_transient(run);
    findings->overloaded = tally->overloaded || course_is_overloaded(&course);
    findings->has_loops = run->program->group_count == 0;
    findings->networked = worker_pool_is_needed(run->program);
    findings->timescales = timescales_of(run->program, findings->call_rate, tally->duration);
    find_what_may_collapse(run, findings);
}

static double time_for_events(const Findings *findings, double events)
{
    return events / findings->event_rate;
}

/* A queue at utilisation u forgets its state in about 1 / (1 - u)^2 calls. */
static double time_for_queues(const Findings *findings)
{
    const double lifetimes = 200, least_slack = 0.01;
    if (!findings->timescales.open || findings->overloaded)
        return 0;
    double slack = fmax(1 - findings->utilisation, least_slack);
    return lifetimes * findings->timescales.burst / (slack * slack * findings->call_rate);
}

static double time_for_loops(const Findings *findings, double cycles)
{
    return findings->has_loops
               ? fmin(cycles * findings->timescales.cycle, time_for_events(findings, LOOP_EVENTS))
               : 0;
}

/* What the scenario's timescales and the count of calls ask for, however costly its events are. */
static double least_duration(const Findings *findings)
{
    double rarest = fmax(findings->timescales.period.seconds, findings->timescales.tail);
    double patient = fmax(RUN_PERIODS * rarest, time_for_queues(findings));
    patient = fmin(patient, time_for_events(findings, PATIENT_EVENTS));
    double least = fmax(RUN_CYCLES * fmin(findings->effort, 1) * findings->timescales.cycle,
                        fmax(FEWEST_CALLS / findings->call_rate, findings->timescales.cycle));
    least = fmax(least, time_for_loops(findings, LOOP_RUN_CYCLES));
    /* A part of a sequence would leave out whole phases, which is a bias and not noise. */
    least = fmax(least, fmin(findings->timescales.sequence, time_for_events(findings, USUAL_EVENTS)));
    return fmax(findings->effort * patient, fmin(least, time_for_events(findings, MOST_EVENTS / 4)));
}

static double duration_needed(const Findings *findings)
{
    double usual = fmax(USUAL_CALLS / findings->call_rate,
                        findings->networked ? 0 : time_for_events(findings, FEWEST_EVENTS));
    usual = fmin(usual, time_for_events(findings, USUAL_EVENTS));
    return fmax(findings->effort * usual, least_duration(findings));
}

/* What one trial cannot show, or shows only above its noise. */
static double time_to_fill(const Findings *findings)
{
    double patience = time_for_events(findings, PATIENT_EVENTS * fmin(findings->effort, 1));
    /* A long run would start with some of its rare long work already under way. */
    double pause = fmin(findings->timescales.pause, duration_needed(findings));
    return fmin(fmax(findings->timescales.fill.seconds, pause), patience);
}

static double least_warmup(const Findings *findings)
{
    double cycles =
        fmax(WARMUP_CYCLES * findings->timescales.cycle, time_for_loops(findings, LOOP_WARMUP_CYCLES));
    return fmax(fmin(cycles, time_for_events(findings, MOST_EVENTS / 4)), time_to_fill(findings));
}

static double warmup_needed(const Findings *findings)
{
    const double transient_margin = 1.25, part_of_run = 0.1;
    double warmup = fmax(transient_margin * findings->transient, part_of_run * duration_needed(findings));
    return fmax(warmup, least_warmup(findings));
}

/* MSER-5 cuts at most half, and a cut near there means that the transient may go on. */
static bool saw_it_settle(const Findings *findings)
{
    return findings->overloaded || findings->transient < 0.4 * findings->span;
}

/* The span of the next trial, or 0 if the latest will do. */
static double next_span(const Findings *findings)
{
    const double most_growth = 30;
    double span = findings->span;
    double wanted = fmax(duration_needed(findings), 2 * WARMUP_CYCLES * findings->timescales.cycle);
    wanted = fmin(wanted, time_for_events(findings, MOST_EVENTS / 2));
    if (span < 0.7 * wanted)
        return fmin(wanted, most_growth * span);
    double patience = time_for_events(findings, PATIENT_EVENTS * fmin(findings->effort, 1));
    return saw_it_settle(findings) || span > fmin(patience, 4 * wanted) ? 0 : 2 * span;
}

static bool refuse_endless(const Tally *tally, Error *error)
{
    if (tally->overloaded)
        return error_failed(error, "overloaded: work piled up past its bound before any request finished; "
                                   "lower the load's rate");
    if (!tally->out_of_events)
        return error_failed(error,
                            "no request finished in %s, the limit on simulated time; "
                            "requests are too slow or too rare to simulate",
                            phrase_brief_time(tally->duration).text);
    return error_failed(
        error,
        "no request finished in %.0f million events (%s simulated): a livelock, in which "
        "retries or other work starve the requests, or a request that is too long to simulate",
        (double)tally->events / 1e6, phrase_brief_time(tally->duration).text);
}

/* Nothing is known of the time scale yet, so these trials are bounded by events alone. */
static bool find_time_scale(const Runner *runner, double events, double few_calls, Run *run, Error *error)
{
    const double growth = 4;
    RunPlan plan = {.seed = hash_text(runner->options->seed, "pilot"),
                    .duration = LIMIT_SIMULATED_SECONDS,
                    .max_events = (uint64_t)events};
    for (;; plan.max_events *= (uint64_t)growth) {
        if (!runner_simulate(runner, &plan, true, run, error))
            return false;
        const Tally *tally = run->tally;
        bool last = !tally->out_of_events || (double)plan.max_events * growth > MOST_EVENTS;
        if (tally->duration > 0 && (double)tally->completed >= (last ? 1 : few_calls))
            return true;
        if (last)
            return refuse_endless(tally, error);
    }
}

static uint32_t backlog_of_pauses(const Program *program, const Findings *findings, double duration)
{
    Timescales timescales = timescales_of(program, findings->call_rate, duration);
    return runner_more_backlog(series_pause_backlog(timescales.open_rate, timescales.pause));
}

static bool run_trials(const Runner *runner, Run *run, Findings *findings, Error *error)
{
    RunPlan plan = {.seed = hash_text(runner->options->seed, "pilot")};
    if (!find_time_scale(runner, FIRST_TRIAL_EVENTS, FIRST_TRIAL_CALLS, run, error))
        return false;
    learn_from(run, findings);
    plan.max_events = (uint64_t)MOST_EVENTS;
    /* The first trial ended within one slice, so it has no series and cannot be the last. */
    plan.duration = fmax(next_span(findings), findings->span);
    while (plan.duration > 0) {
        plan.duration = fmin(plan.duration, LIMIT_SIMULATED_SECONDS);
        plan.more_backlog = backlog_of_pauses(run->program, findings, plan.duration);
        if (!runner_simulate(runner, &plan, !run->simgrid, run, error))
            return false;
        if (run->tally->completed == 0)
            return refuse_endless(run->tally, error);
        learn_from(run, findings);
        if (run->tally->out_of_events || run->tally->overloaded || plan.duration >= LIMIT_SIMULATED_SECONDS)
            break;
        plan.duration = next_span(findings);
    }
    return true;
}

static void describe_slow(const Timescales *timescales, Schedule *schedule)
{
    const Timescale *fill = &timescales->fill, *period = &timescales->period;
    if (fill->seconds > 2 * (schedule->warmup + schedule->duration))
        snprintf(schedule->slow, sizeof schedule->slow, "%s %.64s may need %.32s to fill", fill->kind,
                 fill->name, phrase_brief_time(fill->seconds).text);
    else if (period->seconds > schedule->duration)
        snprintf(schedule->slow, sizeof schedule->slow, "%s %.64s comes round about every %.32s",
                 period->kind, period->name, phrase_brief_time(period->seconds).text);
}

void schedule_clamp(Schedule *schedule)
{
    double lead = schedule->warmup + schedule->stagger;
    if (!schedule->duration_given)
        schedule->duration = fmin(schedule->duration, LONGEST_RUN - fmin(lead, LONGEST_RUN / 2));
    double shrink = fmin(fmax(LONGEST_RUN - schedule->duration, 0) / lead, 1);
    schedule->warmup *= shrink;
    schedule->stagger *= shrink;
}

static void plan_for_the_rare(const Findings *findings, const Program *program, Schedule *schedule)
{
    const double runs_together = 40, lulls_a_run = 8;
    double length = schedule->warmup + schedule->duration;
    schedule->more_backlog = backlog_of_pauses(program, findings, length);
    Timescales timescales = timescales_of(program, findings->call_rate, runs_together * length);
    schedule->pause = timescales.pause;
    schedule->has_lulls = timescales.lull > schedule->duration / lulls_a_run;
    schedule->fragile_lock = findings->fragile_lock;
    if (findings->may_collapse)
        schedule->jam = collapse_jam(program, findings->call_rate);
}

static void plan_runs(const Findings *findings, const Run *run, double given, Schedule *schedule)
{
    *schedule = (Schedule){.warmup = warmup_needed(findings),
                           .duration = given > 0 ? given : duration_needed(findings),
                           .call_rate = findings->call_rate,
                           .event_rate = findings->event_rate,
                           .settling = least_warmup(findings),
                           .caching = findings->timescales.caching,
                           .duration_given = given > 0,
                           .overloaded = findings->overloaded,
                           .links_fill = run->simgrid,
                           .still_moving = run->tally->out_of_events && !saw_it_settle(findings)};
    if (findings->overloaded) {
        /* There is no steady state to wait for, and the backlog's bound would end the run. */
        schedule->warmup = findings->span / 8;
        schedule->duration = given > 0 ? given : fmin(schedule->duration, findings->span / 2);
    }
    const Timescales *timescales = &findings->timescales;
    double slow = fmax(fmax(timescales->fill.seconds, timescales->pause),
                       fmax(timescales->period.seconds, timescales->tail));
    schedule->waits_for_cycle = !timescales->open && timescales->cycle > slow &&
                                schedule->warmup <= 2 * WARMUP_CYCLES * timescales->cycle;
    double timescale = fmax(timescales->cycle, timescales->period.seconds);
    schedule->stagger = fmin(fmax(timescale, 1 / findings->call_rate), duration_needed(findings));
    if (findings->overloaded)
        schedule->stagger = fmin(schedule->stagger, schedule->warmup);
    schedule_clamp(schedule);
    plan_for_the_rare(findings, run->program, schedule);
    describe_slow(&findings->timescales, schedule);
}

static double effort_of(const StudyOptions *options)
{
    return (options->effort > 0 ? options->effort : 1) * (options->screening ? SCREENING_EFFORT : 1);
}

bool pilot_schedule(const Runner *runner, const Scenario *scenario, const Member *member, Schedule *schedule,
                    Notes *notes, Error *error)
{
    const StudyOptions *options = runner->options;
    if (!(options->duration >= 0 && options->duration <= LIMIT_SIMULATED_SECONDS))
        return error_input(error,
                           "the duration of a run must be above 0 and at most %d s, the limit on "
                           "simulated time",
                           LIMIT_SIMULATED_SECONDS);
    Findings findings = {.effort = effort_of(options)};
    Run run = {.program = program_compile(scenario, member, notes, error)};
    bool done = run.program && run_trials(runner, &run, &findings, error);
    if (done)
        plan_runs(&findings, &run, options->duration, schedule);
    run_free(&run);
    return done;
}

bool pilot_probe(const Runner *runner, const Scenario *scenario, const Member *member, PaceProbe *probe,
                 Error *error)
{
    Run run = {.program = program_compile(scenario, member, NULL, error)};
    /* Until about every CPU has finished a call, the rate of calls means little. */
    double calls = run.program ? fmax(FIRST_TRIAL_CALLS, run.program->cpu_count) : 0;
    double events =
        fmax(PROBE_EVENTS, probe->call_rate > 0 ? 1.5 * calls * probe->event_rate / probe->call_rate : 0);
    bool done = run.program && find_time_scale(runner, fmin(events, USUAL_EVENTS), calls, &run, error);
    if (done) {
        Findings findings = {.effort = effort_of(runner->options)};
        learn_from(&run, &findings);
        *probe = (PaceProbe){findings.call_rate, findings.event_rate, least_warmup(&findings),
                             least_duration(&findings)};
    }
    run_free(&run);
    return done;
}

MemberPace pace_between(const PaceProbe *central, const PaceProbe *member, const Schedule *schedule)
{
    const double alike = 1.5; /* probes are too short to tell less */
    double for_events = central->event_rate / member->event_rate;
    /* A probe finds the timescales longer than a pilot does, so only their ratios are taken from it. */
    MemberPace pace = {
        .warmup = fmax(for_events, member->least_warmup / fmax(central->least_warmup, schedule->warmup)),
        .duration =
            fmax(for_events, member->least_duration / fmax(central->least_duration, schedule->duration)),
        .call_rate = member->call_rate / central->call_rate,
        .event_rate = 1 / for_events};
    bool is_alike = fmax(pace.warmup, pace.duration) < alike && fmin(pace.warmup, pace.duration) > 1 / alike;
    return is_alike ? CENTRAL_PACE : pace;
}

Schedule schedule_at_pace(const Schedule *central, MemberPace pace)
{
    Schedule schedule = *central;
    schedule.warmup *= pace.warmup;
    schedule.stagger *= pace.duration;
    schedule.duration *= pace.duration;
    schedule.call_rate *= pace.call_rate;
    schedule.event_rate *= pace.event_rate;
    schedule_clamp(&schedule);
    return schedule;
}

bool schedule_can_pair(const Schedule *baseline, const Schedule *changed)
{
    const double most_ratio = 2.5;
    return changed->event_rate < most_ratio * baseline->event_rate &&
           changed->call_rate * most_ratio > baseline->call_rate &&
           changed->duration < most_ratio * baseline->duration;
}
