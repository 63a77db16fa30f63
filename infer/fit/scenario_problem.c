#include "infer/fit/scenario_problem.h"

#include <stdlib.h>

#include "base/hash.h"
#include "study/runs/pilot.h"
#include "study/runs/treatment.h"

/* The search's runs are about this part of the usual length, at the least. */
static const double SHORTEST_PART = 0.08, BRIEF_WARMUP = 0.3;
/* Without clients, a run is this many calls for each CPU after a warm-up of so many, or so many in all. */
static const double CALLS_PER_CPU = 6, WARMUP_CALLS_PER_CPU = 3, FEWEST_CALLS = 300;
/* Where calls are costly, a run is cut to this many events at an effort of 1, but keeps this part of them. */
static const double AFFORDED_EVENTS = 2e5, LEAST_PART_OF_CALLS = 0.25;
/* Where the clients' cycle is skipped, a full run is this many short ones; and every client's first call, all
 * of which may be made at once, takes so many events to arrive. */
static const double FULL_OVER_SHORT = 5, EVENTS_TO_ARRIVE = 3;
/* A figure without a value, such as an overloaded server's latency, is as far off as a factor of 150. */
static const double WITHOUT_VALUE = 5;
static const double SIMGRID_COST = 1.5, MOST_EVENTS = 3e6;

static Aim aim_of(const Observation *observation)
{
    bool is_bound = observation->low == 0 && observation->high > 0;
    return (Aim){is_bound ? -INFINITY : observation_log(observation, observation->low),
                 isfinite(observation->high) ? observation_log(observation, observation->high) : INFINITY,
                 observation_deviation(observation)};
}

static bool read_outputs(const ScenarioProblem *posed, const Member *member, size_t point,
                         const Result *result, double *values, double *outputs, Error *error)
{
    const Observed *observed = posed->observed;
    const ObservedPoint *at = &observed->points[point];
    double *shifts = NEW(double, observed->observation_count);
    bool done = observed_shifts(posed->scenario, observed, member, shifts, error);
    for (size_t i = at->first; done && i < at->first + at->count; i++) {
        const Observation *observation = &observed->observations[i];
        const Aim *aim = &posed->problem.aims[i];
        double value = observation_simulated(observation, result);
        outputs[i] = !isnan(value)         ? observation_log(observation, value) - shifts[i]
                     : isfinite(aim->high) ? aim->high + WITHOUT_VALUE
                                           : aim->low;
        if (values)
            values[i] = value;
    }
    free(shifts);
    return done;
}

/* Members differ in pace by orders of magnitude, and much less in the events that a call takes. */
static bool run_briefly(const ScenarioProblem *posed, const Member *member, size_t point, uint64_t seed,
                        double length, Run *run, Error *error)
{
    const EventPlan *events = &posed->plans[point];
    const Schedule *schedule = &posed->schedules[point];
    double warmup = events->warmup + events->stagger * hash_fraction(hash_scramble(seed));
    RunPlan plan = {.seed = seed,
                    .duration = LONGEST_RUN / 2,
                    .warmup_events = (uint64_t)warmup + 1,
                    .max_events = (uint64_t)(warmup + length * events->counted) + 2};
    if (schedule->duration_given)
        plan = (RunPlan){.seed = seed, .warmup = schedule->warmup, .duration = schedule->duration};
    run->program = program_compile(posed->observed->points[point].scenario, member, NULL, error);
    return run->program && runner_simulate(posed->runner, &plan, !schedule->links_fill, run, error) &&
           run->tally->completed > 0;
}

static bool simulate(void *context, const double *values, uint64_t seed, double length, double *outputs,
                     double *cost)
{
    const ScenarioProblem *posed = context;
    Member member = {posed->names, values, posed->problem.prior.count};
    bool ran = true;
    for (size_t point = 0; ran && point < posed->observed->point_count; point++) {
        Run run = {0};
        Error why; /* values that make no sense together, or stop the server, explain nothing */
        uint64_t own_seed = hash_mix(seed, point);
        ran = length == FULL_LENGTH ? runner_run(posed->runner, posed->observed->points[point].scenario,
                                                 &member, &posed->schedules[point], own_seed, &run, &why)
                                    : run_briefly(posed, &member, point, own_seed, length, &run, &why);
        if (run.tally)
            *cost += (double)run.tally->events * (run.simgrid ? SIMGRID_COST : 1);
        Result *result = ran ? run_result(&run) : NULL;
        ran = ran && read_outputs(posed, &member, point, result, NULL, outputs, &why);
        result_free(result);
        run_free(&run);
    }
    return ran;
}

bool scenario_problem_judge(const ScenarioProblem *posed, const Member *member, size_t point, uint64_t seed,
                            Run *run, double *values, double *misses, Error *error)
{
    const ObservedPoint *at = &posed->observed->points[point];
    if (!runner_run(posed->runner, at->scenario, member, &posed->schedules[point], seed, run, error))
        return false;
    Result *result = run_result(run);
    bool done = read_outputs(posed, member, point, result, values, misses, error);
    for (size_t i = at->first; i < at->first + at->count; i++)
        misses[i] = aim_miss(&posed->problem.aims[i], misses[i]);
    result_free(result);
    return done;
}

static bool observes_latency(const Observed *observed, size_t point)
{
    const Observation *first = &observed->observations[observed->points[point].first];
    for (const Observation *each = first; each < first + observed->points[point].count; each++)
        if (each->figure->group == GROUP_LATENCY || each->figure->group == GROUP_REQUEST_LATENCY)
            return true;
    return false;
}

static double events_for_calls(const Schedule *schedule, const Program *program)
{
    return schedule->event_rate / schedule->call_rate *
           fmax(FEWEST_CALLS, CALLS_PER_CPU * program->cpu_count);
}

static double events_afforded(const ScenarioProblem *posed, const Schedule *schedule, const Program *program)
{
    return fmax(posed->runner->options->effort * AFFORDED_EVENTS,
                LEAST_PART_OF_CALLS * events_for_calls(schedule, program));
}

static void shorten_full_runs(Schedule *schedule, double afforded)
{
    double longest = FULL_OVER_SHORT * afforded / schedule->event_rate;
    schedule->warmup = fmin(schedule->warmup, longest);
    schedule->stagger = fmin(schedule->stagger, longest);
    schedule->duration = schedule->duration_given ? schedule->duration : fmin(schedule->duration, longest);
}

static EventPlan plan_short_runs(const ScenarioProblem *posed, const Schedule *schedule,
                                 const Program *program, double afforded, bool skips_cycle)
{
    double per_call = schedule->event_rate / schedule->call_rate, effort = posed->runner->options->effort;
    double usual = schedule->event_rate * schedule->duration * fmin(SHORTEST_PART / effort, 1);
    EventPlan plan = {schedule->event_rate * schedule->warmup, schedule->event_rate * schedule->stagger,
                      fmin(fmax(usual, events_for_calls(schedule, program)), afforded)};
    if (skips_cycle) {
        double first_calls = EVENTS_TO_ARRIVE * plan.stagger / per_call;
        return (EventPlan){afforded + first_calls, afforded, plan.counted};
    }
    plan.counted = fmax(plan.counted, plan.stagger);
    if (posed->is_patient) {
        plan.counted = fmax(plan.counted, plan.warmup);
        return plan;
    }
    if (!program->group_count && schedule->warmup < schedule->duration / 2) /* nothing is slow to fill */
        plan.warmup = fmax(per_call * WARMUP_CALLS_PER_CPU * program->cpu_count, plan.counted / 10);
    /* The pilot's warm-up errs on the long side, and most of a short run would go to it. */
    if (plan.warmup > plan.counted && schedule->caching < schedule->warmup * BRIEF_WARMUP) {
        plan.warmup *= BRIEF_WARMUP;
        plan.counted = fmax(plan.counted, plan.warmup);
    }
    return plan;
}

static bool plan_point(ScenarioProblem *posed, const Member *member, size_t point, Notes *notes, Error *error)
{
    const Scenario *scenario = posed->observed->points[point].scenario;
    Schedule schedule;
    Program *program = program_compile(scenario, member, NULL, error);
    bool done = program && pilot_schedule(posed->runner, scenario, member, &schedule, notes, error);
    if (done) {
        double afforded = events_afforded(posed, &schedule, program);
        /* Clients start as a long run would find them, so rates settle long before latencies do. */
        bool skips_cycle = schedule.waits_for_cycle && !posed->is_patient &&
                           !observes_latency(posed->observed, point) &&
                           schedule.event_rate * schedule.stagger > afforded;
        EventPlan plan = plan_short_runs(posed, &schedule, program, afforded, skips_cycle);
        posed->plans[point] =
            (EventPlan){fmin(plan.warmup, MOST_EVENTS), plan.stagger, fmin(plan.counted, MOST_EVENTS)};
        if (skips_cycle)
            shorten_full_runs(&schedule, afforded);
        posed->schedules[point] = schedule;
    }
    program_free(program);
    return done;
}

/* The middle of the priors may be a collapsing lock, whose pace says nothing of those near the data. */
static void focus(void *context, const double *values)
{
    ScenarioProblem *posed = context;
    Error ignored; /* the earlier plan will do */
    for (size_t point = 0; point < posed->observed->point_count; point++)
        plan_point(posed, &(Member){posed->names, values, posed->problem.prior.count}, point, NULL, &ignored);
}

bool scenario_problem_pose(ScenarioProblem *posed, const Unknown *unknowns, size_t count, Arena *arena,
                           Error *error)
{
    const Observed *observed = posed->observed;
    Member *machine;
    size_t machine_members;
    if (!scenario_machine_ensemble(posed->scenario, arena, &machine, &machine_members, error))
        return false;
    Aim *aims = ARENA_NEW(arena, Aim, observed->observation_count);
    for (size_t i = 0; i < observed->observation_count; i++)
        aims[i] = aim_of(&observed->observations[i]);
    posed->problem = (Problem){.prior = prior_make(unknowns, count, machine, machine_members, arena),
                               .aims = aims,
                               .output_count = observed->observation_count,
                               .simulate = simulate,
                               .focus = focus,
                               .has_full_length = true,
                               .context = posed};
    posed->names = ARENA_NEW(arena, const char *, count);
    for (size_t u = 0; u < count; u++)
        posed->names[u] = unknowns[u].name;
    return true;
}

bool scenario_problem_plan(ScenarioProblem *posed, Arena *arena, Notes *notes, Error *error)
{
    const Observed *observed = posed->observed;
    size_t count = posed->problem.prior.count;
    posed->schedules = ARENA_NEW(arena, Schedule, observed->point_count);
    posed->plans = ARENA_NEW(arena, EventPlan, observed->point_count);
    double *middle = ARENA_NEW(arena, double, count);
    prior_values(&posed->problem.prior, ARENA_NEW(arena, double, count), middle);
    for (size_t point = 0; point < observed->point_count; point++)
        if (!plan_point(posed, &(Member){posed->names, middle, count}, point, point == 0 ? notes : NULL,
                        error))
            return false;
    return true;
}
