#include "study/workers/runner.h"

#include <math.h>

#include "base/hash.h"
#include "model/values/phrase.h"
#include "study/workers/memory_gate.h"

enum { MOST_ATTEMPTS = 5, ENOUGH_CALLS_TO_JUDGE = 100, MOST_MORE_BACKLOG = 1800000 };

static const double FULL_LINK = 0.7;
static const double SLOW_PACE = 1.0 / 3, EVENT_ALLOWANCE = 8, LEAST_ALLOWANCE = 1e6;

double schedule_events(const Schedule *schedule)
{
    return schedule->event_rate * (schedule->warmup + schedule->stagger / 2 + schedule->duration);
}

Runner runner_open(const StudyOptions *options)
{
    return (Runner){options, worker_pool_new()};
}

void runner_close(Runner *runner)
{
    worker_pool_free(runner->workers);
    runner->workers = NULL;
}

void run_free(Run *run)
{
    if (run->tally)
        tally_free(run->tally);
    if (run->program)
        program_free(run->program);
    *run = (Run){0};
}

typedef struct {
    const Runner *runner;
    const RunPlan *plan;
    bool may_delay;
    Run *run;
} RunOrder;

static bool simulate(void *context, Error *error)
{
    const RunOrder *order = context;
    const RunPlan *plan = order->plan;
    Run *run = order->run;
    const Program *program = run->program;
    run->warmup = plan->warmup;
    run->simgrid = false;
    if (!worker_pool_is_needed(program) || (order->may_delay && program->network.kind == NETWORK_LINKS)) {
        run->tally = run_program(program, plan, error);
        if (!run->tally || run->tally->link_utilisation < FULL_LINK)
            return run->tally != NULL;
        tally_free(run->tally);
    }
    run->simgrid = true;
    run->tally = worker_pool_run(order->runner->workers, program, plan, error);
    return run->tally != NULL;
}

bool runner_simulate(const Runner *runner, const RunPlan *plan, bool may_delay, Run *run, Error *error)
{
    tally_free(run->tally);
    run->tally = NULL;
    return options_proceed(runner->options, error) &&
           memory_gate_pass(run_footprint(run->program), simulate, &(RunOrder){runner, plan, may_delay, run},
                            error);
}

uint32_t runner_more_backlog(double calls)
{
    return (uint32_t)fmin(calls, MOST_MORE_BACKLOG);
}

RunPlan schedule_plan(const Schedule *schedule, uint64_t seed)
{
    double allowance = fmax(EVENT_ALLOWANCE * schedule_events(schedule), LEAST_ALLOWANCE);
    return (RunPlan){.seed = seed,
                     .warmup =
                         schedule->warmup + schedule->stagger * hash_fraction(hash_text(seed, "stagger")),
                     .duration = schedule->duration,
                     .max_events = schedule->duration_given ? 0 : (uint64_t)allowance,
                     .more_backlog = schedule->more_backlog};
}

/* By how much to lengthen a run that did not go as the schedule expected; 1 if it did. */
static double stretch_needed(const Schedule *schedule, const Tally *tally)
{
    if (schedule->duration_given)
        return 1;
    if ((tally->out_of_events || tally->overloaded) && tally->completed < ENOUGH_CALLS_TO_JUDGE)
        return 1 / (2 * EVENT_ALLOWANCE);
    double expected = schedule->call_rate * schedule->duration, events = (double)tally->events;
    double pace = fmax((double)tally->completed, 1) / expected;
    /* To make again only the runs that met a lull would hide the lulls. */
    if (schedule->has_lulls || tally->out_of_events || tally->overloaded || pace > SLOW_PACE ||
        expected < ENOUGH_CALLS_TO_JUDGE)
        return 1;
    /* A collapsing lock finishes few calls with many events: a longer run would only be cut short. */
    double affordable = EVENT_ALLOWANCE / 2 * schedule_events(schedule) / fmax(events, 1);
    return fmax(fmin(1 / pace, affordable), 1);
}

static bool run_at_own_pace(const Runner *runner, const Schedule *schedule, uint64_t seed, Run *run,
                            Error *error)
{
    const StudyOptions *options = runner->options;
    bool may_delay = (options->fixed_delay || options->screening) && !schedule->links_fill;
    RunPlan plan = schedule_plan(schedule, seed);
    for (int attempt = 1;; attempt++) {
        if (!runner_simulate(runner, &plan, may_delay, run, error))
            return false;
        double room = LONGEST_RUN / (plan.warmup + plan.duration);
        double stretch = fmin(stretch_needed(schedule, run->tally), room);
        if (attempt == MOST_ATTEMPTS || (stretch > 0.5 && stretch < 1.5))
            return true;
        plan.warmup *= stretch;
        plan.duration *= stretch;
    }
}

static bool check_something_finished(const Run *run, const Schedule *schedule, const Member *member,
                                     Error *error)
{
    if (run->tally->completed > 0 || (schedule->has_lulls && run->tally->duration > 0))
        return true;
    if (!schedule->duration_given)
        return error_failed(error,
                            "no request finished in a run of %s; they are too slow or too rare to simulate%s",
                            phrase_brief_time(run->tally->duration).text,
                            member && member->count ? ", at least for some values of the unknowns" : "");
    return error_failed(error,
                        "a run of %s is too short to finish a request: one finishes about every %s; "
                        "give a longer duration, or none",
                        phrase_brief_time(schedule->duration).text,
                        phrase_brief_time(1 / schedule->call_rate).text);
}

bool runner_run(const Runner *runner, const Scenario *scenario, const Member *member,
                const Schedule *schedule, uint64_t seed, Run *run, Error *error)
{
    *run = (Run){.program = program_compile(scenario, member, NULL, error)};
    if (run->program && run_at_own_pace(runner, schedule, seed, run, error) &&
        check_something_finished(run, schedule, member, error))
        return true;
    run_free(run);
    return false;
}
