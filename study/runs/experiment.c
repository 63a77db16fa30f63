#include "study/runs/experiment.h"

#include <stdlib.h>

#include "base/hash.h"
#include "model/scenario/word.h"
#include "model/values/phrase.h"
#include "study/runs/pilot.h"
#include "study/runs/precision.h"
#include "study/workers/parallel.h"

enum {
    BATCH_RUNS = 8,
    FEWEST_RUNS = 4,
    SCREENING_RUNS = 3,
    MOST_RUNS = 256,
    MOST_ROUNDS = 4,
    FEWEST_MEMBERS = 10,
    MOST_RESTARTS = 2,
};

/* Events for one treatment: after which no batch is added; past which even the first is made smaller. */
static const double BUDGET = 4e7, FIRST_BATCH_BUDGET = 4e8;
static const double RESTART_EVENTS = 2e6; /* the longest run that is worth making again with more warm-up */

/* A change whose timescales ask for this many times the baseline's warm-up gets a control of its own. */
static const double LONGER_WARMUP = 1.5;

typedef struct {
    Treatment *treatment;
    size_t number;
    Run run;
    Sample sample;
    Error error;
} Attempt;

typedef struct {
    Experiment *experiment;
    Treatment *baseline;
    Runner runner;
    PaceProbe central;
    MemberPace *paces; /* of each of the baseline's members; NULL if all keep the central one */
    Attempt *attempts;
    size_t attempt_count;
} Conduct;

/* Whether the experiment goes on without the treatment. */
static bool survive_failure(const Experiment *experiment, Treatment *treatment, const Error *failure,
                            Error *error)
{
    if (!options_proceed(experiment->options, error))
        return false;
    if (treatment->name && experiment->options->keep_going) {
        treatment->failure = *failure;
        return true;
    }
    *error = *failure;
    if (treatment->name)
        error_append(error, " (with the change %s)", treatment->name);
    return false;
}

/* A change has as many members as the baseline, if that has any. */
static bool draw_ensemble(const Conduct *conduct, Treatment *treatment, size_t members, Error *error)
{
    if (treatment != conduct->baseline && treatment_members(conduct->baseline))
        members = treatment_members(conduct->baseline);
    Error failure = {0};
    return !treatment_is_live(treatment) ||
           ensemble_draw(treatment->scenario, conduct->experiment->options, members, &treatment->arena,
                         &treatment->ensemble, &failure) ||
           survive_failure(conduct->experiment, treatment, &failure, error);
}

static bool pilot_treatment(void *context, size_t index, Error *error)
{
    const Conduct *conduct = context;
    Treatment *treatment = &conduct->experiment->treatments[index];
    Error failure = {0};
    /* A change leaves things unused, which is no cause for a warning. Nor is what hotline wrote itself. */
    Notes *notes = treatment->name || treatment->scenario->is_generated ? NULL : &treatment->notes;
    return !treatment_is_live(treatment) ||
           pilot_schedule(&conduct->runner, treatment->scenario, &treatment->ensemble.central,
                          &treatment->schedule, notes, &failure) ||
           survive_failure(conduct->experiment, treatment, &failure, error);
}

static bool keep_affordable_members(const Conduct *conduct, Treatment *treatment, Error *error)
{
    size_t members = treatment_members(conduct->baseline);
    if (treatment == conduct->baseline || members == 0) {
        members = ensemble_members_for(
            (size_t)(FIRST_BATCH_BUDGET / fmax(schedule_events(&treatment->schedule), 1)));
        members = members > FEWEST_MEMBERS ? members : FEWEST_MEMBERS;
    }
    return conduct->experiment->options->runs || members >= treatment_members(treatment) ||
           draw_ensemble(conduct, treatment, members, error);
}

static bool probe_member(void *context, size_t index, Error *error)
{
    const Conduct *conduct = context;
    const Treatment *baseline = conduct->baseline;
    PaceProbe probe = {.call_rate = baseline->schedule.call_rate,
                       .event_rate = baseline->schedule.event_rate};
    if (!pilot_probe(&conduct->runner, baseline->scenario, &baseline->ensemble.members[index], &probe, error))
        return false;
    conduct->paces[index] = pace_between(&conduct->central, &probe, &baseline->schedule);
    return true;
}

/* With a load, it is the clients that set the pace. */
static bool pace_members(Conduct *conduct, Error *error)
{
    const Treatment *baseline = conduct->baseline;
    Tasks probes = {.count = treatment_members(baseline), .work = probe_member, .context = conduct};
    if (probes.count == 0 || baseline->schedule.duration_given || baseline->schedule.has_lulls ||
        word_field(baseline->scenario->root, "load"))
        return true;
    conduct->paces = NEW(MemberPace, probes.count);
    conduct->central =
        (PaceProbe){.call_rate = baseline->schedule.call_rate, .event_rate = baseline->schedule.event_rate};
    return pilot_probe(&conduct->runner, baseline->scenario, &baseline->ensemble.central, &conduct->central,
                       error) &&
           parallel_map(&probes, conduct->experiment->options, error);
}

static bool prepare(Conduct *conduct, Error *error)
{
    Experiment *experiment = conduct->experiment;
    const StudyOptions *options = experiment->options;
    Tasks pilots = {
        .count = experiment->treatment_count, .work = pilot_treatment, .context = conduct, .stage = "pilot"};
    size_t members = options->runs ? ensemble_members_for(options->runs) : options->members;
    bool done = true;
    for (size_t i = 0; done && i < experiment->treatment_count; i++)
        done = draw_ensemble(conduct, &experiment->treatments[i], members, error);
    done = done && parallel_map(&pilots, options, error);
    for (size_t i = 0; done && i < experiment->treatment_count; i++)
        done = keep_affordable_members(conduct, &experiment->treatments[i], error);
    return done && pace_members(conduct, error);
}

static bool make_run(void *context, size_t index, Error *error)
{
    (void)error; /* left to gather_run(), which alone may touch the treatment */
    const Conduct *conduct = context;
    Attempt *attempt = &conduct->attempts[index];
    const Treatment *treatment = attempt->treatment;
    const Member *member = &treatment->ensemble.members[attempt->number % treatment->ensemble.member_count];
    MemberPace pace = conduct->paces ? conduct->paces[attempt->number % treatment_members(conduct->baseline)]
                                     : CENTRAL_PACE;
    Schedule schedule = schedule_at_pace(&treatment->schedule, pace);
    if (runner_run(&conduct->runner, treatment->scenario, member, &schedule,
                   hash_mix(conduct->experiment->options->seed, attempt->number), &attempt->run,
                   &attempt->error)) {
        attempt->sample = sample_of(&attempt->run);
        attempt->sample.duration /= pace.duration;
    }
    return true;
}

static void attempt_free(Attempt *attempt)
{
    run_free(&attempt->run);
    sample_free(&attempt->sample);
}

static bool gather_run(void *context, size_t index, Error *error)
{
    const Conduct *conduct = context;
    Attempt *attempt = &conduct->attempts[index];
    Treatment *treatment = attempt->treatment;
    if (treatment_is_live(treatment) && !attempt->run.tally)
        return survive_failure(conduct->experiment, treatment, &attempt->error, error);
    if (treatment_is_live(treatment)) {
        treatment_add(treatment, &attempt->run, attempt->sample);
        attempt->sample = (Sample){0};
    }
    attempt_free(attempt);
    return true;
}

static void order_runs(Conduct *conduct, Treatment *treatment)
{
    for (size_t i = treatment->run_count; treatment_is_live(treatment) && i < treatment->wanted_runs; i++)
        *ARRAY_PUSH(conduct->attempts, conduct->attempt_count) =
            (Attempt){.treatment = treatment, .number = i};
}

/* Brings every treatment, and every control, up to the runs that are wanted of it. */
static bool make_wanted_runs(Conduct *conduct, const char *stage, Error *error)
{
    const Experiment *experiment = conduct->experiment;
    Treatment *end = experiment->treatments + experiment->treatment_count;
    for (Treatment *each = experiment->treatments; each < end; each++) {
        order_runs(conduct, each);
        if (each->control && each->control != conduct->baseline)
            order_runs(conduct, each->control);
    }
    Tasks tasks = {.count = conduct->attempt_count,
                   .work = make_run,
                   .gather = gather_run,
                   .context = conduct,
                   .stage = stage};
    bool done = parallel_map(&tasks, experiment->options, error);
    for (size_t i = 0; i < tasks.count; i++)
        attempt_free(&conduct->attempts[i]);
    free(conduct->attempts);
    conduct->attempts = NULL;
    conduct->attempt_count = 0;
    for (Treatment *each = experiment->treatments; each < end; each++)
        if (each->control && treatment_is_live(each))
            each->failure = each->control->failure;
    return done;
}

static void want_runs(Treatment *treatment, size_t runs)
{
    treatment->wanted_runs = runs;
    if (treatment->control && treatment->control->wanted_runs < runs)
        treatment->control->wanted_runs = runs;
}

static size_t members_in_pairs(const Conduct *conduct, const Treatment *treatment)
{
    return treatment_members(treatment_members(conduct->baseline) ? conduct->baseline : treatment);
}

static size_t first_batch(const Conduct *conduct, const Treatment *treatment)
{
    const StudyOptions *options = conduct->experiment->options;
    if (options->runs)
        return options->runs;
    if (options->screening)
        return SCREENING_RUNS;
    if (members_in_pairs(conduct, treatment))
        return ensemble_runs_for(members_in_pairs(conduct, treatment));
    return BATCH_RUNS * schedule_events(&treatment->schedule) > 2 * BUDGET ? FEWEST_RUNS : BATCH_RUNS;
}

/* How many runs there should be after another batch; 0 if the budget does not allow one. */
static size_t next_batch(const Conduct *conduct, const Treatment *treatment)
{
    const StudyOptions *options = conduct->experiment->options;
    size_t runs = treatment->sample_count, members = members_in_pairs(conduct, treatment);
    size_t next = members ? (runs / members + 1) * members
                          : runs + (runs / 2 + BATCH_RUNS - 1) / BATCH_RUNS * BATCH_RUNS;
    double effort = options->effort > 0 ? options->effort : 1;
    bool allowed = !options->screening && next <= (members ? MOST_ROUNDS * members : MOST_RUNS) &&
                   treatment->events * (double)next / (double)runs <= BUDGET * effort;
    return allowed ? next : 0;
}

/* Gives a change a copy of the baseline that warms up for as long as it does, so that pairs stay pairs. */
static void give_own_control(const Treatment *baseline, Treatment *changed)
{
    if (changed->control != baseline)
        treatment_discard_runs(changed->control);
    changed->control = ARENA_NEW(&changed->arena, Treatment, 1);
    *changed->control = (Treatment){.name = changed->name,
                                    .scenario = baseline->scenario,
                                    .ensemble = baseline->ensemble,
                                    .schedule = baseline->schedule,
                                    .is_closed = true};
    changed->control->schedule.warmup = changed->schedule.warmup;
}

static void pair_with_baseline(const Conduct *conduct, Treatment *changed)
{
    const Schedule *common = &conduct->baseline->schedule;
    Schedule *own = &changed->schedule;
    changed->control = conduct->baseline;
    if (schedule_can_pair(common, own)) {
        bool needs_longer = own->settling > LONGER_WARMUP * common->warmup;
        own->warmup = needs_longer ? fmax(own->warmup, common->warmup) : common->warmup;
        own->stagger = common->stagger;
        own->duration = common->duration;
        schedule_clamp(own);
        if (needs_longer)
            give_own_control(conduct->baseline, changed);
    }
    size_t runs = first_batch(conduct, changed);
    want_runs(changed, runs > conduct->baseline->sample_count ? runs : conduct->baseline->sample_count);
}

/* Many runs together show a slow drift that the pilot's one could not. */
static bool restart_if_drifting(const Conduct *conduct, Treatment *treatment)
{
    Schedule *schedule = &treatment->schedule;
    if (treatment_overloaded_runs(treatment) || schedule_events(schedule) > RESTART_EVENTS ||
        (treatment_throughput_drift(treatment) == 0 && treatment_latency_drift(treatment) == 0))
        return false;
    bool is_paired = treatment->control && schedule->duration == treatment->control->schedule.duration;
    schedule->warmup = 2 * (schedule->warmup + schedule->duration);
    schedule_clamp(schedule);
    treatment_discard_runs(treatment);
    if (is_paired)
        give_own_control(conduct->baseline, treatment);
    want_runs(treatment, treatment->wanted_runs);
    return true;
}

static bool is_precise(const Conduct *conduct, const Treatment *treatment)
{
    const Experiment *experiment = conduct->experiment;
    if (treatment == conduct->baseline)
        return baseline_is_precise(treatment, experiment->treatment_count == 1);
    return change_is_precise(treatment,
                             experiment->other_doubt ? experiment->other_doubt(experiment, treatment) : 0);
}

/* Orders another batch of the treatment, or closes it. */
static void decide(const Conduct *conduct, Treatment *treatment)
{
    treatment->stop = conduct->experiment->options->runs ? STOP_ASKED
                      : is_precise(conduct, treatment)   ? STOP_PRECISE
                                                         : STOP_BUDGET;
    size_t runs = treatment->stop == STOP_BUDGET ? next_batch(conduct, treatment) : 0;
    treatment->is_closed = runs == 0;
    if (runs)
        want_runs(treatment, runs);
}

/* Runs `count` treatments in batches, until each is closed or has failed. */
static bool run_batches(Conduct *conduct, Treatment *treatments, size_t count, const char *stage,
                        Error *error)
{
    bool goes_on = count > 0;
    for (size_t batch = 0; goes_on; batch++) {
        if (!make_wanted_runs(conduct, batch ? "refining" : stage, error))
            return false;
        goes_on = false;
        for (Treatment *each = treatments; each < treatments + count; each++) {
            if (!treatment_is_live(each) || each->is_closed)
                continue;
            /* Only a first batch is made again. */
            if (each->restarts == batch && batch < MOST_RESTARTS && restart_if_drifting(conduct, each))
                each->restarts++;
            else
                decide(conduct, each);
            goes_on |= !each->is_closed;
        }
    }
    return true;
}

static bool run_all(Conduct *conduct, Error *error)
{
    Treatment *changes = conduct->baseline + 1;
    size_t count = conduct->experiment->treatment_count - 1;
    want_runs(conduct->baseline, first_batch(conduct, conduct->baseline));
    if (!run_batches(conduct, conduct->baseline, 1, "simulating", error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (treatment_is_live(&changes[i]))
            pair_with_baseline(conduct, &changes[i]);
    return run_batches(conduct, changes, count, "comparing", error);
}

static bool check_calls_finished(const Treatment *treatment, Error *error)
{
    double duration = 0;
    for (size_t i = 0; i < treatment->sample_count; i++) {
        if (treatment->samples[i].completed)
            return true;
        duration += treatment->samples[i].duration;
    }
    return error_failed(error, "no request finished in runs of %s in all; give a longer duration",
                        phrase_brief_time(duration).text);
}

/* What the runs alone cannot show of a treatment. It touches no other. */
static bool examine_treatment(void *context, size_t index, Error *error)
{
    const Conduct *conduct = context;
    const Experiment *experiment = conduct->experiment;
    Treatment *treatment = &experiment->treatments[index];
    if (!treatment_is_live(treatment))
        return true;
    size_t alike = treatment_members(treatment) ? 0 : treatment->sample_count;
    RunState *seen = ARENA_NEW(&treatment->arena, RunState, alike);
    for (size_t i = 0; i < alike; i++)
        seen[i] = treatment->samples[i].state;
    Error failure = {0};
    bool done = check_calls_finished(treatment, &failure) &&
                (experiment->options->screening ||
                 collapse_probe(&conduct->runner, treatment->scenario, &treatment->ensemble.central,
                                &treatment->schedule, seen, alike, &treatment->arena, &treatment->collapse,
                                &failure));
    return done || survive_failure(experiment, treatment, &failure, error);
}

bool experiment_conduct(Experiment *experiment, Notes *notes, Error *error)
{
    if (experiment->options->runs > LIMIT_RUNS)
        return error_input(error, "%u runs are more than the limit on runs, %d; make each longer instead",
                           experiment->options->runs, LIMIT_RUNS);
    Conduct conduct = {.experiment = experiment,
                       .baseline = experiment->treatments,
                       .runner = runner_open(experiment->options)};
    Tasks examinations = {
        .count = experiment->treatment_count, .work = examine_treatment, .context = &conduct};
    bool done = prepare(&conduct, error) && run_all(&conduct, error) &&
                parallel_map(&examinations, experiment->options, error);
    runner_close(&conduct.runner);
    free(conduct.paces);
    const Notes *found = &experiment->treatments[0].notes;
    for (size_t i = 0; i < found->count; i++)
        notes_add(notes, NO_PLACE, "%s", found->lines[i]);
    return done;
}
