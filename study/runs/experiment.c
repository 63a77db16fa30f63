#include "study/runs/experiment.h"

#include <stdlib.h>

#include "base/hash.h"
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

typedef struct {
    Run run;
    Sample sample;
    Error error;
} Attempt;

typedef struct {
    Experiment *experiment;
    Runner runner;
    size_t members;   /* of the largest ensemble; 0 if there is none */
    size_t first_run; /* of the batch in progress */
    Attempt *attempts;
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

static bool draw_ensembles(Conduct *conduct, size_t members, Error *error)
{
    Experiment *experiment = conduct->experiment;
    conduct->members = 0;
    for (size_t i = 0; i < experiment->treatment_count; i++) {
        Treatment *treatment = &experiment->treatments[i];
        size_t count = conduct->members ? conduct->members : members;
        Error failure = {0};
        if (!ensemble_draw(treatment->scenario, experiment->options, count, &treatment->arena,
                           &treatment->ensemble, &failure) &&
            !survive_failure(experiment, treatment, &failure, error))
            return false;
        if (treatment_is_live(treatment) && !conduct->members)
            conduct->members = treatment_members(treatment);
    }
    return true;
}

static bool pilot_treatment(void *context, size_t index, Error *error)
{
    const Conduct *conduct = context;
    Treatment *treatment = &conduct->experiment->treatments[index];
    Error failure = {0};
    /* A change leaves things unused, which is no cause for a warning. */
    Notes *notes = treatment->name ? NULL : &treatment->notes;
    return !treatment_is_live(treatment) ||
           pilot_schedule(&conduct->runner, treatment->scenario, &treatment->ensemble.central,
                          &treatment->schedule, notes, &failure) ||
           survive_failure(conduct->experiment, treatment, &failure, error);
}

static void pair_live_treatments(const Experiment *experiment)
{
    Schedule **schedules = NEW(Schedule *, experiment->treatment_count);
    size_t count = 0;
    for (size_t i = 0; i < experiment->treatment_count; i++)
        if (treatment_is_live(&experiment->treatments[i]))
            schedules[count++] = &experiment->treatments[i].schedule;
    schedules_pair(schedules, count);
    free(schedules);
}

static double events_of_longest_run(const Experiment *experiment)
{
    double events = 1;
    for (size_t i = 0; i < experiment->treatment_count; i++)
        if (treatment_is_live(&experiment->treatments[i]))
            events = fmax(events, schedule_events(&experiment->treatments[i].schedule));
    return events;
}

static bool prepare(Conduct *conduct, Error *error)
{
    Experiment *experiment = conduct->experiment;
    const StudyOptions *options = experiment->options;
    Tasks pilots = {
        .count = experiment->treatment_count, .work = pilot_treatment, .context = conduct, .stage = "pilot"};
    if (!draw_ensembles(conduct, ensemble_members_for(options->runs), error) ||
        !parallel_map(&pilots, options, error))
        return false;
    pair_live_treatments(experiment);
    size_t affordable =
        ensemble_members_for((size_t)(FIRST_BATCH_BUDGET / events_of_longest_run(experiment)));
    affordable = affordable > FEWEST_MEMBERS ? affordable : FEWEST_MEMBERS;
    return options->runs || affordable >= conduct->members || draw_ensembles(conduct, affordable, error);
}

static bool make_run(void *context, size_t index, Error *error)
{
    (void)error; /* left to gather_run(), which alone may touch the treatment */
    const Conduct *conduct = context;
    const Experiment *experiment = conduct->experiment;
    const Treatment *treatment = &experiment->treatments[index % experiment->treatment_count];
    Attempt *attempt = &conduct->attempts[index];
    if (attempt->error.kind != ERROR_NONE)
        return true;
    size_t run = conduct->first_run + index / experiment->treatment_count;
    const Member *member = &treatment->ensemble.members[run % treatment->ensemble.member_count];
    if (runner_run(&conduct->runner, treatment->scenario, member, &treatment->schedule,
                   hash_mix(experiment->options->seed, run), &attempt->run, &attempt->error))
        attempt->sample = sample_of(&attempt->run);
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
    Treatment *treatment = &conduct->experiment->treatments[index % conduct->experiment->treatment_count];
    Attempt *attempt = &conduct->attempts[index];
    if (treatment_is_live(treatment) && !attempt->run.tally)
        return survive_failure(conduct->experiment, treatment, &attempt->error, error);
    if (treatment_is_live(treatment)) {
        treatment_add(treatment, &attempt->run, attempt->sample);
        attempt->sample = (Sample){0};
    }
    attempt_free(attempt);
    return true;
}

static bool run_until(Conduct *conduct, size_t runs, Error *error)
{
    const Experiment *experiment = conduct->experiment;
    conduct->first_run = experiment->treatments[0].sample_count;
    Tasks tasks = {.count = (runs - conduct->first_run) * experiment->treatment_count,
                   .work = make_run,
                   .gather = gather_run,
                   .context = conduct,
                   .stage = conduct->first_run ? "refining" : "simulating"};
    conduct->attempts = NEW(Attempt, tasks.count);
    for (size_t i = 0; i < tasks.count; i++)
        conduct->attempts[i].error.kind =
            experiment->treatments[i % experiment->treatment_count].failure.kind;
    bool done = parallel_map(&tasks, experiment->options, error);
    for (size_t i = 0; i < tasks.count; i++)
        attempt_free(&conduct->attempts[i]);
    free(conduct->attempts);
    return done;
}

static size_t first_batch(const Conduct *conduct)
{
    const StudyOptions *options = conduct->experiment->options;
    if (options->runs)
        return options->runs;
    if (options->screening)
        return SCREENING_RUNS;
    if (conduct->members)
        return ensemble_runs_for(conduct->members);
    return BATCH_RUNS * events_of_longest_run(conduct->experiment) > 2 * BUDGET ? FEWEST_RUNS : BATCH_RUNS;
}

/* Many runs together show a slow drift that the pilot's one could not. */
static bool restart_if_drifting(Experiment *experiment)
{
    bool drifting = false;
    for (size_t i = 0; i < experiment->treatment_count; i++) {
        const Treatment *treatment = &experiment->treatments[i];
        drifting |= treatment_is_live(treatment) && !treatment_overloaded_runs(treatment) &&
                    (treatment_throughput_drift(treatment) != 0 || treatment_latency_drift(treatment) != 0);
    }
    if (!drifting || events_of_longest_run(experiment) > RESTART_EVENTS)
        return false;
    for (size_t i = 0; i < experiment->treatment_count; i++) {
        Schedule *schedule = &experiment->treatments[i].schedule;
        schedule->warmup = 2 * (schedule->warmup + schedule->duration);
        schedule_clamp(schedule);
        treatment_discard_runs(&experiment->treatments[i]);
    }
    return true;
}

/* How many runs there should be after another batch; 0 if the budget does not allow one. */
static size_t next_batch(const Conduct *conduct)
{
    const Experiment *experiment = conduct->experiment;
    size_t runs = experiment->treatments[0].sample_count, members = conduct->members;
    size_t next = members ? (runs / members + 1) * members
                          : runs + (runs / 2 + BATCH_RUNS - 1) / BATCH_RUNS * BATCH_RUNS;
    double events = 0, effort = experiment->options->effort > 0 ? experiment->options->effort : 1;
    for (size_t i = 0; i < experiment->treatment_count; i++)
        events += experiment->treatments[i].events / (double)experiment->treatment_count;
    bool allowed = !experiment->options->screening && next <= (members ? MOST_ROUNDS * members : MOST_RUNS) &&
                   events * (double)next / (double)runs <= BUDGET * effort;
    return allowed ? next : 0;
}

static bool run_batches(Conduct *conduct, Error *error)
{
    Experiment *experiment = conduct->experiment;
    int restarts = 0;
    do {
        if (!run_until(conduct, first_batch(conduct), error))
            return false;
    } while (restarts++ < MOST_RESTARTS && restart_if_drifting(experiment));
    experiment->stop = experiment->options->runs ? STOP_ASKED : STOP_PRECISE;
    while (experiment->stop == STOP_PRECISE &&
           !treatments_are_precise(experiment->treatments, experiment->treatment_count)) {
        size_t runs = next_batch(conduct);
        if (runs == 0)
            experiment->stop = STOP_BUDGET;
        else if (!run_until(conduct, runs, error))
            return false;
    }
    return true;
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
    Conduct conduct = {.experiment = experiment, .runner = runner_open(experiment->options)};
    Tasks examinations = {
        .count = experiment->treatment_count, .work = examine_treatment, .context = &conduct};
    bool done = prepare(&conduct, error) && run_batches(&conduct, error) &&
                parallel_map(&examinations, experiment->options, error);
    runner_close(&conduct.runner);
    const Notes *found = &experiment->treatments[0].notes;
    for (size_t i = 0; i < found->count; i++)
        notes_add(notes, NO_PLACE, "%s", found->lines[i]);
    return done;
}
