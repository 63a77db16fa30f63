/* Seeded random scenarios, with the engine checking itself after every event: one writer or many readers,
 * no lost wake-up, no idle CPU beside runnable work, and time that adds up. Mutual exclusion it always
 * checks. */
#include "tests/support/check.h"
#include "tests/support/random_scenario.h"
#include "tests/support/simulate.h"

static Program *random_program(RandomScenario recipe)
{
    Text yaml = {0};
    random_scenario_write(recipe, &yaml);
    Program *program = compile_text("%s", text_string(&yaml));
    text_free(&yaml);
    return program;
}

static void invariants_hold_after_every_event(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < random_scenario_count(48); seed++) {
        Program *program =
            random_program((RandomScenario){.seed = seed, .server = seed & 1, .services = seed & 2});
        program->machine.overlap = seed & 4 ? 40e-9 : 0;
        program->machine.increment_transfers = seed & 8 ? 1.5 : 1;
        program->machine.migration = (double)(seed / 16 % 3) / 2;
        program->machine.keep = (double)(seed % 3) * 0.45;
        program->machine.residency = seed % 5 ? 0 : 2e-6;
        if (seed % 7 == 0)
            program->machine.hit = program->machine.atomic = program->machine.levels[0].handoff = 0;
        Error error;
        Tally *tally = run_program(
            program, &(RunPlan){seed, 20e-6, 1, .max_events = 15000, .check_invariants = true}, &error);
        if (!tally)
            check_failed(__FILE__, __LINE__, "seed %d: %s", (int)seed, error.message);
        assert_true(tally->out_of_events);
        assert_true(tally->requests_simulated > 0);
        simulation_free((Simulation){program, tally});
    }
}

static void the_steps_account_for_the_cpus_busy_time(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Simulation run = simulate(
            random_program((RandomScenario){.seed = seed, .server = seed & 1, .services = seed & 2}), 0.01);
        double of_cpus = 0, of_steps = run.tally->scheduler_busy;
        for (uint32_t cpu = 0; cpu < run.tally->cpu_count; cpu++) {
            assert_near(run.tally->cpus[cpu].busy + run.tally->cpus[cpu].idle, 0.01, 1e-9);
            of_cpus += run.tally->cpus[cpu].busy;
        }
        for (uint32_t op = 0; op < run.tally->op_count; op++)
            of_steps += run.tally->ops[op].busy;
        assert_near(of_steps, of_cpus, 0.005);
        simulation_free(run);
    }
}

static void random_scenarios_make_progress_on_512_cpus(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Program *program = random_program(
            (RandomScenario){.seed = seed, .cpus = 512, .server = seed & 1, .services = seed & 2});
        Simulation early = simulate_plan(program, (RunPlan){.duration = 1, .max_events = 150000});
        Simulation late = simulate_plan(program, (RunPlan){.duration = 1, .max_events = 450000});
        assert_true(simulation_sum(late, OP_ACQUIRE).acquisitions + late.tally->completed >
                    simulation_sum(early, OP_ACQUIRE).acquisitions + early.tally->completed);
        tally_free(early.tally);
        simulation_free(late);
    }
}

static void a_run_depends_on_its_seed_and_not_on_being_watched_or_stepped(void **state)
{
    (void)state;
    Program *program = random_program((RandomScenario){.seed = 7, .server = true, .services = true});
    RunPlan plan = {.seed = 5, .duration = 0.002};
    Simulation whole = simulate_plan(program, plan);
    plan.trace_events = 5000;
    Error error;
    Engine *engine = run_start(program, &plan, NULL, &error);
    require_ok(engine, error);
    for (Picos until = 0; run_advance(engine, until);)
        until += 1234567;
    Tally *stepped = run_finish(engine, &error);
    require_ok(stepped, error);
    assert_memory_equal(stepped->ops, whole.tally->ops, program->op_count * sizeof(OpTally));
    plan.seed++;
    Simulation other = simulate_plan(program, plan);
    assert_true(other.tally->events != whole.tally->events);
    tally_free(other.tally);
    tally_free(stepped);
    simulation_free(whole);
}

static void work_that_takes_no_time_is_a_livelock_and_no_hang(void **state)
{
    (void)state;
    Program *program = compile_text(COSTLESS_MACHINE "cpus: 2\nrequests: {r: {do: [{compute: 1ns}]}}\n");
    for (uint32_t op = 0; op < program->op_count; op++)
        program->ops[op].amount.mean = 0;
    Error error;
    require(!run_program(program, &(RunPlan){.duration = 1}, &error));
    assert_contains(error.message, "livelock");
    require(!run_program(program, &(RunPlan){.duration = 1e7}, &error));
    assert_contains(error.message, "limit on simulated time");
    program_free(program);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invariants_hold_after_every_event),
        cmocka_unit_test(the_steps_account_for_the_cpus_busy_time),
        cmocka_unit_test(random_scenarios_make_progress_on_512_cpus),
        cmocka_unit_test(a_run_depends_on_its_seed_and_not_on_being_watched_or_stepped),
        cmocka_unit_test(work_that_takes_no_time_is_a_livelock_and_no_hang),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
