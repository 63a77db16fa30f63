#include "study/runs/study_run.h"

#include "base/hash.h"
#include "study/runs/experiment.h"
#include "study/runs/pilot.h"

Result *study_run(const Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error)
{
    Treatment treatment = {.scenario = scenario};
    Experiment experiment = {.options = options, .treatments = &treatment, .treatment_count = 1};
    Result *result =
        experiment_conduct(&experiment, notes, error) ? experiment_result(&experiment, &treatment) : NULL;
    treatment_free(&treatment);
    return result;
}

static bool run_traced(const Runner *runner, const Scenario *scenario, const Member *member, RunPlan plan,
                       bool after_warmup, Run *run, Error *error)
{
    Schedule schedule;
    if (!pilot_schedule(runner, scenario, member, &schedule, NULL, error))
        return false;
    plan.warmup = after_warmup ? schedule.warmup : 0;
    plan.duration = schedule.duration;
    run->program = program_compile(scenario, member, NULL, error);
    return run->program && runner_simulate(runner, &plan, runner->options->fixed_delay, run, error);
}

bool study_trace(const Scenario *scenario, const StudyOptions *options, uint32_t events, bool after_warmup,
                 TracedRun *traced, Error *error)
{
    Arena arena = {0};
    Ensemble ensemble;
    Runner runner = runner_open(options);
    RunPlan plan = {.seed = hash_mix(options->seed, 0), .trace_events = events};
    Run run = {0};
    bool done = ensemble_draw(scenario, options, 1, &arena, &ensemble, error) &&
                run_traced(&runner, scenario, &ensemble.central, plan, after_warmup, &run, error);
    if (!done)
        run_free(&run);
    *traced = (TracedRun){run.program, run.tally, run.warmup};
    runner_close(&runner);
    arena_free(&arena);
    return done;
}

void traced_run_free(TracedRun *traced)
{
    run_free(&(Run){.program = traced->program, .tally = traced->tally});
    *traced = (TracedRun){0};
}
