#include "infer/fit/solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "infer/fit/laws.h"
#include "study/runs/ensemble.h"
#include "study/runs/treatment.h"
#include "study/workers/parallel.h"

enum { MOST_RUNS = 8, MOST_CENTRAL_RUNS = 12 };

/* A run counts so many calls, or so many for each thread, after a warm-up of half as many; within these
 * events. */
static const double FEWEST_CALLS = 900, CALLS_PER_THREAD = 12;
static const double FEWEST_EVENTS = 1e4, MOST_EVENTS = 3e5;
/* Where tasks preempt one another, each is to have had so many turns. */
static const double TURNS = 2;
/* In logarithms: the most that one run moves an unknown, and a rate that is near enough if it can be
 * rescaled. */
static const double LONGEST_STEP = 1.6, RESCALED_TOLERANCE = 0.15;
/* In tolerances. */
static const double NEAR_ENOUGH = 0.6;
/* Members that miss are left out if this part of all remain. */
static const double LEAST_KEPT = 0.5;

typedef struct {
    double *values;
    double *simulated, *misses; /* of its best run */
    double worst;               /* of those misses, in tolerances */
    Run run;
    uint64_t runs, events;
} SolvedMember;

typedef struct {
    const ScenarioProblem *posed;
    size_t *solved; /* for each observation: the unknown that it solves for; or the count of those */
    size_t rescaled;
    double events; /* that a run counts */
    SolvedMember *solutions;
    size_t most_runs;
} Solver;

bool solver_applies(const Observed *observed)
{
    bool solves = false;
    for (size_t i = 0; i < observed->observation_count; i++)
        solves |= observed->observations[i].solves != NULL;
    return solves && observed->point_count == 1;
}

static bool find_unknown(const ScenarioProblem *posed, const Observation *observation, const char *parameter,
                         size_t *index, Error *error)
{
    for (*index = 0; *index < posed->problem.prior.count; ++*index)
        if (parameter && strcmp(posed->names[*index], parameter) == 0)
            return true;
    /* A user who has given it a value wants it solved no longer. */
    return !parameter || node_get(node_get(posed->scenario->root, "parameters"), parameter) ||
           error_at(error, observation->place, "%s is to solve for \"%s\", and there is no such parameter",
                    observation->name, parameter);
}

static bool run_briefly(const Solver *solver, const Member *member, uint64_t seed, Run *run, Error *error)
{
    const ScenarioProblem *posed = solver->posed;
    RunPlan plan = {.seed = seed,
                    .duration = LONGEST_RUN / 2,
                    .warmup_events = (uint64_t)(solver->events / 2),
                    .max_events = (uint64_t)(solver->events / 2 + solver->events)};
    run->program = program_compile(posed->observed->points[0].scenario, member, NULL, error);
    return run->program && runner_simulate(posed->runner, &plan, true, run, error);
}

/* Takes the run, if it is the best so far. `aims` are the observations as this member has them. */
static void judge(const Solver *solver, const Observed *aims, const Result *result, const double *values,
                  Run *run, SolvedMember *best)
{
    size_t count = aims->observation_count, unknowns = solver->posed->problem.prior.count;
    double worst = 0, rescale = 1;
    for (size_t i = 0; i < count; i++) {
        const Observation *aim = &aims->observations[i];
        double value = observation_simulated(aim, result);
        bool is_rescaled = aim->rescales && solver->rescaled < unknowns;
        rescale = is_rescaled ? aim->low / value : rescale;
        if (solver->solved[i] < unknowns)
            worst = fmax(worst, fabs(observation_miss(aim, value)) /
                                    (is_rescaled ? RESCALED_TOLERANCE : 2 * observation_deviation(aim)));
    }
    if (best->run.tally && worst >= best->worst)
        return;
    run_free(&best->run);
    best->run = *run;
    *run = (Run){0};
    best->worst = worst;
    memcpy(best->values, values, unknowns * sizeof *values);
    if (solver->rescaled < unknowns)
        best->values[solver->rescaled] *= rescale;
    best->run.program->counts_as *= rescale;
    for (size_t i = 0; i < count; i++) {
        const Observation *aim = &aims->observations[i];
        best->simulated[i] = observation_simulated(aim, result) * (aim->rescales ? rescale : 1);
        best->misses[i] = observation_miss(aim, best->simulated[i]);
    }
}

/* A law may overstate or understate what its unknown does. So steps grow while they fall short, and shrink
 * once they overshoot. */
typedef struct {
    double last, gain;
} Stride;

static double next_step(Stride *stride, double correction)
{
    const double growth = 1.6, shrinkage = 0.6, most_gain = 5, short_of = 0.45;
    double left = stride->last != 0 ? correction / stride->last : 0;
    stride->gain = fmin((stride->gain > 0 ? stride->gain : 1) * (left > short_of    ? growth
                                                                 : left < -short_of ? shrinkage
                                                                                    : 1),
                        most_gain);
    stride->last = correction;
    return fmax(fmin(stride->gain * correction, LONGEST_STEP), -LONGEST_STEP);
}

static void correct(const Solver *solver, const Observed *aims, const Result *result, Stride *strides,
                    double *values)
{
    const Prior *prior = &solver->posed->problem.prior;
    for (size_t i = 0; i < aims->observation_count; i++) {
        size_t u = solver->solved[i];
        if (u == prior->count)
            continue;
        double step = next_step(&strides[i], law_correction(aims, &aims->observations[i], result));
        values[u] = fmin(fmax(values[u] * exp(step), unknown_value(&prior->unknowns[u], 0)),
                         unknown_value(&prior->unknowns[u], 1));
    }
}

static bool solve_member(void *context, size_t index, Error *error)
{
    const Solver *solver = context;
    const ScenarioProblem *posed = solver->posed;
    SolvedMember *best = &solver->solutions[index];
    size_t unknowns = posed->problem.prior.count;
    double *values = memory_copy(best->values, unknowns, sizeof *values);
    Stride *strides = NEW(Stride, posed->observed->observation_count);
    Member member = {posed->names, values, unknowns};
    Observed aims;
    bool done = observed_read_member(posed->scenario, &member, &aims, error);
    for (size_t round = 0;
         done && round < solver->most_runs && !(best->run.tally && best->worst < NEAR_ENOUGH); round++) {
        Run run = {0};
        done = run_briefly(
            solver, &member,
            hash_mix(hash_mix(hash_text(posed->runner->options->seed, "solver"), index), round), &run, error);
        best->runs++;
        best->events += done ? run.tally->events : 0;
        Result *result = done && run.tally->completed > 0 ? run_result(&run) : NULL;
        if (result) {
            judge(solver, &aims, result, values, &run, best);
            correct(solver, &aims, result, strides, values);
        }
        result_free(result);
        run_free(&run);
    }
    observed_free(&aims);
    free(strides);
    free(values);
    return done;
}

static SolvedMember solution_from(const Solver *solver, const Member *member, const SolvedMember *central,
                                  Arena *arena)
{
    size_t count = solver->posed->observed->observation_count;
    SolvedMember solution = {ARENA_NEW(arena, double, member->count), ARENA_NEW(arena, double, count),
                             .misses = ARENA_NEW(arena, double, count)};
    memcpy(solution.values, member->values, member->count * sizeof *member->values);
    for (size_t i = 0; i < count; i++) {
        size_t u = solver->solved[i];
        if (u < member->count)
            solution.values[u] =
                central ? central->values[u] : unknown_value(&solver->posed->problem.prior.unknowns[u], 0.5);
    }
    if (solver->rescaled < member->count)
        solution.values[solver->rescaled] = 1;
    return solution;
}

/* From a first run, which is made longer until it has finished some calls. */
static bool size_runs(Solver *solver, const Member *member, Error *error)
{
    const double few_calls = 30, longer = 5;
    for (solver->events = FEWEST_EVENTS;; solver->events *= longer) {
        Run run = {0};
        if (!run_briefly(solver, member, 0, &run, error))
            return run_free(&run), false;
        const Program *program = run.program;
        double calls = (double)run.tally->completed, threads = program->server.threads;
        double of_call = solver->events / fmax(calls, 1);
        double settling = of_call * (CALLS_PER_THREAD * fmin(threads, 2.0 * program->cpu_count));
        double wanted = fmax(of_call * FEWEST_CALLS, settling);
        if (program_preempts(program))
            wanted = fmax(wanted, solver->events / run.tally->duration * TURNS * program->machine.timeslice *
                                      threads / program->cpu_count);
        run_free(&run);
        if (calls >= few_calls || solver->events >= MOST_EVENTS) {
            wanted = fmin(fmax(wanted, FEWEST_EVENTS), MOST_EVENTS) * solver->posed->runner->options->effort;
            /* Less effort may make a run noisier, but one that ends before its queues form is biased. */
            solver->events = fmax(wanted, fmin(settling, MOST_EVENTS));
            return true;
        }
    }
}

static bool assess(const Solver *solver, size_t count, Arena *arena, double ***values, Assessment *assessment,
                   Error *error)
{
    size_t figures = solver->posed->observed->observation_count, near = 0;
    MemberRuns kept = {.values = ARENA_NEW(arena, double *, count),
                       .simulated = ARENA_NEW(arena, double, count *figures),
                       .misses = ARENA_NEW(arena, double, count *figures),
                       .profiles = ARENA_NEW(arena, Profile *, 1)};
    kept.profiles[0] = profile_new();
    for (size_t i = 0; i < count; i++)
        near += solver->solutions[i].run.tally && solver->solutions[i].worst <= NEAR_MISS;
    for (const SolvedMember *each = solver->solutions; each < solver->solutions + count; each++) {
        kept.runs += each->runs;
        kept.events += each->events;
        if (!each->run.tally || (each->worst > NEAR_MISS && (double)near >= LEAST_KEPT * (double)count))
            continue;
        memcpy(kept.simulated + kept.count * figures, each->simulated, figures * sizeof(double));
        memcpy(kept.misses + kept.count * figures, each->misses, figures * sizeof(double));
        kept.values[kept.count++] = each->values;
        profile_add_run(kept.profiles[0], each->run.program, each->run.tally);
    }
    if (kept.count > 1)
        assessment_of_runs(solver->posed, &kept, 0, assessment);
    profile_free(kept.profiles[0]);
    *values = kept.values;
    return kept.count > 1 || error_failed(error, "the model's calls are too long to simulate; if a call is "
                                                 "not what the rate counts, give another --throughput");
}

bool solver_solve(const ScenarioProblem *posed, size_t count, Arena *arena, double ***values,
                  Assessment *assessment, Error *error)
{
    const Observed *observed = posed->observed;
    Solver solver = {posed, ARENA_NEW(arena, size_t, observed->observation_count), posed->problem.prior.count,
                     .most_runs = MOST_CENTRAL_RUNS};
    Ensemble drawn;
    bool done = ensemble_draw(posed->scenario, posed->runner->options, count, arena, &drawn, error);
    for (size_t i = 0; done && i < observed->observation_count; i++) {
        const Observation *each = &observed->observations[i];
        done = find_unknown(posed, each, each->solves, &solver.solved[i], error) &&
               (!each->rescales || find_unknown(posed, each, each->rescales, &solver.rescaled, error));
    }
    if (!done)
        return false;
    SolvedMember central = solution_from(&solver, &drawn.central, NULL, arena);
    solver.solutions = &central;
    done = size_runs(&solver, &(Member){posed->names, central.values, drawn.unknown_count}, error) &&
           solve_member(&solver, 0, error);
    run_free(&central.run);
    solver.solutions = ARENA_NEW(arena, SolvedMember, count);
    solver.most_runs = MOST_RUNS;
    for (size_t i = 0; i < count; i++)
        solver.solutions[i] = solution_from(&solver, &drawn.members[i], &central, arena);
    done = done &&
           parallel_map(&(Tasks){count, solve_member, NULL, &solver, "solving"}, posed->runner->options,
                        error) &&
           assess(&solver, count, arena, values, assessment, error);
    for (size_t i = 0; i < count; i++)
        run_free(&solver.solutions[i].run);
    return done;
}
