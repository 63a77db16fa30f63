#include "calibrate/native/native.h"

#include <stdlib.h>
#include <string.h>

#include "calibrate/native/trial.h"
#include "infer/machines/machine_tree.h"
#include "model/edits/change.h"
#include "study/statistics/median.h"
#include "study/statistics/statistics.h"

enum { TRIALS = 15, TRIES_FOR_EACH = 3, REQUESTS_IN_A_TRIAL = 20 };

#define TRIAL_SECONDS 10e-3

typedef struct {
    Program *program; /* NULL if it was refused */
    Casting casting;
    size_t clean_count;
} Contender;

typedef struct {
    const Topology *host;
    const StudyOptions *options;
    NativeResult *result;
    Contender *contenders;
    size_t wanted;
} Contest;

bool native_machine_is_host(const Scenario *scenario, const Topology *host)
{
    Arena arena = {0};
    const char *name = node_get_text(node_get(scenario->root, "machine"), "name");
    bool is_host = name && strcmp(name, machine_tree_name(&arena, host)) == 0;
    arena_free(&arena);
    return is_host;
}

static bool precheck(const Scenario *scenario, const Topology *host, Error *error)
{
    /* A fault may lie in the machine that is about to be replaced; one that stays is found again. */
    Error ignored;
    uint32_t cpus = 1;
    Evaluator *evaluator = evaluator_new(scenario->root, NULL);
    evaluate_count(evaluator, node_get(scenario->root, "cpus"), 1, UINT32_MAX, &cpus, &ignored);
    evaluator_free(evaluator);
    Program *program = program_compile(scenario, NULL, NULL, &ignored);
    bool may_run = (!program || twin_check(program, error)) && casting_fits(cpus, host, error);
    program_free(program);
    return may_run;
}

bool native_precheck(const Scenario *scenario, const char *change, const Topology *host, Error *error)
{
    Scenario *changed = change ? change_apply(scenario, change, NULL, error) : NULL;
    bool may_run = (changed || !change) && precheck(changed ? changed : scenario, host, error);
    scenario_free(changed);
    return may_run;
}

static TrialPlan trial_as_written(void)
{
    TrialPlan trial = {0};
    for (size_t i = 0; i < COUNT_OF(trial.stretches); i++)
        trial.stretches[i] = 1;
    return trial;
}

/* The engine goes first: it reports a deadlock with its cycle, and tells how long a request takes. */
static bool vet(Contest *contest, Contender *contender, Error *error)
{
    const Program *program = contender->program;
    TrialPlan plain = trial_as_written();
    Prediction prediction;
    if (!twin_check(program, error) || !casting_make(&contender->casting, program, contest->host, error) ||
        !twin_check_layout(program, contender->casting.cpus[0], error) ||
        !trial_predict(program, &program->machine, &plain, contest->options->seed, &prediction, error))
        return false;
    double request = program->cpu_count / prediction.throughput;
    if (!(request <= LIMIT_NATIVE_REQUEST_SECONDS))
        return error_input(error, "a request takes over %g s, which is native's limit; scale its steps down",
                           LIMIT_NATIVE_REQUEST_SECONDS);
    if (contest->options->duration == 0)
        contest->result->duration = fmax(contest->result->duration, REQUESTS_IN_A_TRIAL * request);
    return true;
}

static bool enter(Contest *contest, size_t index, const Scenario *scenario, Notes *notes, Error *error)
{
    Contender *contender = &contest->contenders[index];
    contender->program = program_compile(scenario, NULL, notes, error);
    if (contender->program && vet(contest, contender, error)) {
        contest->result->sides[index].cpus = contender->program->cpu_count;
        return true;
    }
    program_free(contender->program);
    contender->program = NULL;
    return false;
}

static void enter_change(Contest *contest, size_t index, const Scenario *scenario, const char *name,
                         Notes *notes)
{
    NativeSide *side = &contest->result->sides[index];
    Error error;
    side->name = arena_text(&contest->result->arena, name);
    Scenario *changed = change_apply(scenario, name, notes, &error);
    if (!changed || !enter(contest, index, changed, notes, &error)) {
        side->refusal = arena_text(&contest->result->arena, error.message);
        notes_add(notes, NO_PLACE, "the change \"%s\" is not run: %s", name, error.message);
    }
    scenario_free(changed);
}

static bool run_trial(Contest *contest, size_t index, uint64_t seed, Error *error)
{
    NativeResult *result = contest->result;
    NativeSide *side = &result->sides[index];
    Contender *contender = &contest->contenders[index];
    TrialPlan trial;
    Prediction prediction;
    TwinPlan plan = {.seed = seed,
                     .duration = result->duration,
                     .least_requests = 2,
                     .patience = 10 + 2 * result->duration};
    if (!trial_make(&contender->casting, plan, &trial, error))
        return false;
    if (!result->machine_is_host)
        memcpy(trial.stretches, trial_as_written().stretches, sizeof trial.stretches);
    if (!trial_predict(contender->program, &contender->program->machine, &trial, seed, &prediction, error))
        return false;
    contender->clean_count += trial_is_clean(&trial);
    *ARENA_PUSH(&result->arena, side->trials, side->trial_count) =
        (NativeTrial){trial.run.throughput,  prediction.throughput,
                      trial.handoff,         trial.step_overhead * trial.run.steps,
                      trial.was_disturbed,   trial.has_moved,
                      trial_is_clean(&trial)};
    return true;
}

/* The sides take turns, so that a slow spell of the host falls on all alike. */
static bool run_trials(Contest *contest, Error *error)
{
    for (size_t round = 0; round < TRIES_FOR_EACH * contest->wanted; round++) {
        options_report(contest->options, "trials", fmin(1, (double)round / (double)contest->wanted));
        for (size_t i = 0; i < contest->result->side_count; i++)
            if (contest->contenders[i].program && contest->contenders[i].clean_count < contest->wanted &&
                !(options_proceed(contest->options, error) &&
                  run_trial(contest, i, contest->options->seed + round, error)))
                return false;
    }
    return true;
}

/* One figure of the trials used, at `offset` in each. */
static size_t gather(const NativeSide *side, size_t offset, double *values)
{
    size_t count = 0;
    for (size_t i = 0; i < side->trial_count; i++) {
        values[count] = *(const double *)((const char *)&side->trials[i] + offset);
        count += side->trials[i].is_used && !isnan(values[count]);
    }
    return count;
}

static Estimate estimate_of(const double *values, size_t count)
{
    Moments moments = moments_of(values, count);
    double margin = moments_margin(moments);
    return (Estimate){moments.mean, isnan(margin) ? NAN : fmax(0, moments.mean - margin),
                      moments.mean + margin, margin};
}

/* The two are independent, so their relative margins add in squares. */
static Estimate gain_over(Estimate changed, Estimate baseline)
{
    double ratio = changed.mean / baseline.mean;
    double spread = hypot(changed.noise / changed.mean, baseline.noise / baseline.mean);
    return (Estimate){ratio - 1, ratio * exp(-spread) - 1, ratio * exp(spread) - 1, ratio * spread};
}

static void conclude(Contest *contest, size_t index)
{
    NativeResult *result = contest->result;
    NativeSide *side = &result->sides[index];
    size_t disturbed = 0;
    side->is_sound = 3 * contest->contenders[index].clean_count >= contest->wanted;
    for (size_t i = 0; i < side->trial_count; i++) {
        side->trials[i].is_used |= !side->is_sound;
        side->used_count += side->trials[i].is_used;
        disturbed += side->trials[i].was_disturbed;
    }
    result->host_was_busy |= 2 * disturbed > side->trial_count;
    double *values = NEW(double, side->trial_count);
    side->measured = estimate_of(values, gather(side, offsetof(NativeTrial, measured), values));
    side->predicted = estimate_of(values, gather(side, offsetof(NativeTrial, predicted), values));
    side->handoff = median_of(values, gather(side, offsetof(NativeTrial, handoff), values));
    side->overhead = median_of(values, gather(side, offsetof(NativeTrial, overhead), values));
    free(values);
    side->measured_gain = gain_over(side->measured, result->sides[0].measured);
    side->predicted_gain = gain_over(side->predicted, result->sides[0].predicted);
}

static bool contest_run(Contest *contest, const Scenario *scenario, const Node *changes, Notes *notes,
                        Error *error)
{
    NativeResult *result = contest->result;
    if (result->duration > LIMIT_TRIAL_SECONDS)
        return error_input(error, "a trial may last %d s, which is the limit; here --duration is real time",
                           LIMIT_TRIAL_SECONDS);
    if (contest->wanted > LIMIT_RUNS)
        return error_input(error, "%zu trials are more than the limit on runs, %d", contest->wanted,
                           LIMIT_RUNS);
    if (!enter(contest, 0, scenario, notes, error))
        return false;
    result->machine = arena_text(&result->arena, contest->contenders[0].program->machine.name);
    for (size_t i = 0; changes && i < changes->count; i++)
        enter_change(contest, i + 1, scenario, changes->items[i]->key, notes);
    if (!run_trials(contest, error))
        return false;
    for (size_t i = 0; i < result->side_count; i++)
        if (contest->contenders[i].program)
            conclude(contest, i);
    if (result->host_was_busy)
        notes_add(notes, NO_PLACE,
                  "the host is busy: other work took a CPU in most trials; run again when it is idle");
    return true;
}

NativeResult *native_compare(const Scenario *scenario, bool with_changes, const Topology *host,
                             const StudyOptions *options, Notes *notes, Error *error)
{
    const Node *changes = with_changes ? node_get(scenario->root, "changes") : NULL;
    NativeResult *result = NEW(NativeResult, 1);
    result->machine_is_host = native_machine_is_host(scenario, host);
    result->duration = options->duration > 0 ? options->duration : TRIAL_SECONDS;
    result->side_count = 1 + (changes ? changes->count : 0);
    result->sides = ARENA_NEW(&result->arena, NativeSide, result->side_count);
    size_t wanted =
        options->runs ? options->runs : (size_t)fmax(2, TRIALS * (options->effort > 0 ? options->effort : 1));
    Contest contest = {host, options, result, NEW(Contender, result->side_count), wanted};
    bool ran = contest_run(&contest, scenario, changes, notes, error);
    for (size_t i = 0; i < result->side_count; i++)
        program_free(contest.contenders[i].program);
    free(contest.contenders);
    if (ran)
        return result;
    native_result_free(result);
    return NULL;
}

void native_result_free(NativeResult *result)
{
    if (result)
        arena_free(&result->arena);
    free(result);
}
