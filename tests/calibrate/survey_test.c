/* Calibration, with made-up readings for what a host may lack: hardware counters, sockets and siblings. */
#include <stdlib.h>
#include <string.h>

#include "calibrate/survey/pattern.h"
#include "calibrate/survey/survey.h"
#include "evidence/readers/machines/hwloc_topology.h"
#include "infer/machines/machine_tree.h"
#include "tests/support/check.h"

static Arena arena;
static Notes notes;
static const StudyOptions options = {.effort = 0.2};
static const Counters counters = {.has_cycles = true, .has_transfers = true, .events = "SNOOPS"};

static int forget(void **state)
{
    (void)state;
    arena_free(&arena);
    notes_free(&notes);
    return 0;
}

/* 256 CPUs: 8 packages on a ring, each of two caches of 8 cores of two threads. CPU n is on core n / 2. */
static Survey survey_of_ring(void)
{
    Topology host = {.cpus = 256, .smt = 2, .package_cores = 16, .node_cores = 16};
    uint32_t *numbers = ARENA_NEW(&arena, uint32_t, host.cpus);
    for (uint32_t cpu = 0; cpu < host.cpus; cpu++)
        numbers[cpu] = cpu;
    host.system_cpus = numbers;
    topology_add_sockets(&host);
    topology_add_tier(&host, "cache", 8);
    topology_add_tier(&host, "cluster", 2);
    return (Survey){&arena, host, &counters, &options, &notes, .clock = 2e9};
}

static unsigned probes_made;

static bool ring_handoff(const ProbePlan *plan, Reading *reading, Error *error)
{
    (void)error;
    uint32_t first = plan->cpus[0], second = plan->cpus[1], hops = (first / 32 + 8 - second / 32) % 8;
    double nanoseconds = first / 2 == second / 2     ? 8
                         : first / 16 == second / 16 ? 30
                         : hops == 0                 ? 80
                         : hops == 1 || hops == 7    ? 130
                                                     : 230;
    *reading = (Reading){nanoseconds * 1e-9, 1000, 2, {NO_COUNTS, 1}};
    probes_made++;
    return true;
}

static void levels_are_found_from_a_sample_of_pairs(void **state)
{
    (void)state;
    Survey survey = survey_of_ring();
    Error error;
    require_ok(survey_levels(&survey, ring_handoff, &error), error);
    const Tier *tiers = survey.host.tiers;
    assert_int_equal(survey.host.tier_count, 3);
    assert_string_equal(tiers[0].name, "cache");
    assert_near(survey.host.smt_handoff.value, 8e-9, 1e-9);
    assert_near(tiers[0].handoff.value, 30e-9, 1e-9);
    assert_near(tiers[1].handoff.value, 80e-9, 1e-9);
    require(tiers[2].side == 8);
    assert_near(tiers[2].matrix[7], 130e-9, 1e-9);
    assert_near(tiers[2].matrix[3], 230e-9, 1e-9);
    assert_between(probes_made, 1, 256 * 255 / 2.0 / 100);
}

static Sourced figure_from(Counts counts)
{
    Survey survey = survey_of_ring();
    return survey_parameter(&survey, &(Reading){50e-9, 1000, 2, {counts, 1}}, 1, "hand-offs");
}

static void a_figure_is_counted_when_its_cycles_and_transfers_are(void **state)
{
    (void)state;
    Sourced figure = figure_from((Counts){1, 2 * 1000 * 96, 990});
    assert_int_equal(figure.origin, ORIGIN_COUNTED);
    assert_near(figure.value, 48e-9, 1e-9);
    assert_contains(figure.source, "96 cycles and 0.99 transfers");
    assert_int_equal(notes.count, 0);
}

static void a_figure_without_cycles_is_only_timed(void **state)
{
    (void)state;
    Sourced figure = figure_from((Counts){1, NAN, NAN});
    assert_int_equal(figure.origin, ORIGIN_TIMED);
    assert_near(figure.value, 50e-9, 0);
}

static void a_probe_that_missed_its_transfers_is_not_counted_and_is_warned_of(void **state)
{
    (void)state;
    assert_int_equal(figure_from((Counts){1, 2 * 1000 * 96, 20}).origin, ORIGIN_TIMED);
    require(notes.count == 1);
    assert_contains(notes.lines[0], "SNOOPS shows 0.02");
}

static unsigned disturbed_of_four;

static bool sometimes_disturbed(const ProbePlan *plan, Reading *reading, Error *error)
{
    (void)plan, (void)error;
    bool disturbed = probes_made++ % 4 < disturbed_of_four;
    *reading = (Reading){disturbed ? 9 : 1, 1, 1, {NO_COUNTS, disturbed ? 0.5 : 1}};
    return true;
}

static void disturbed_readings_are_used_only_if_there_are_no_others(void **state)
{
    (void)state;
    for (disturbed_of_four = 3; disturbed_of_four <= 4; disturbed_of_four++) {
        Survey survey = survey_of_ring();
        Reading reading;
        Error error;
        require_ok(survey_read(&survey, sometimes_disturbed, &(ProbePlan){0}, 1, &reading, &error), error);
        assert_near(reading.value, disturbed_of_four == 4 ? 9 : 1, 0);
        assert_int_equal(survey.host_was_busy, disturbed_of_four == 4);
    }
}

static void papi_either_counts_or_says_why_not(void **state)
{
    (void)state;
    const Counters *papi = counters_from_papi();
    Counting *counting = counters_start(0);
    require(counting);
    Counts counts = counters_stop(counting);
    assert_int_equal(counts.cycles > 0, papi->has_cycles);
    assert_int_equal(*papi->limitation == '\0', papi->has_transfers);
}

static double planted_value(const Pattern *pattern)
{
    if (pattern->is_either_or)
        return pattern->most;
    const MachineParameter *figure = machine_parameter_named(pattern->figure);
    return figure->unit == UNIT_TIME ? 40e-9 : pattern->least + 0.6;
}

/* The engine stands in for the hardware, with a figure planted in it. */
static void each_pattern_finds_a_planted_figure(void **state)
{
    (void)state;
    static const char yaml[] =
        "{hotline: 1, levels: [{name: a, cores: 4, handoff: 50ns}, {name: b, cores: 8, handoff: 90ns}]}";
    Error error;
    const Node *tree = node_parse(&arena, "machine", yaml, strlen(yaml), &error);
    require_ok(tree, error);
    for (const Pattern *pattern = patterns; pattern < patterns + pattern_count; pattern++) {
        Program *program = pattern_compile(pattern, tree, pattern->least_cores, &error);
        require_ok(program, error);
        Machine machine = program->machine;
        TrialPlan trial = {.stretches = {1, 1, 1}};
        Prediction planted;
        Solution solution;
        double *figure = pattern_parameter(pattern, &machine), before = *figure;
        double value = *figure = planted_value(pattern);
        require_ok(trial_predict(program, &machine, &trial, 2, &planted, &error), error);
        trial.run.throughput = planted.throughput;
        *figure = before;
        require_ok(pattern_solve(pattern, program, &trial, &machine, &solution, &error), error);
        assert_near(solution.value, value, 0.2);
        program_free(program);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(levels_are_found_from_a_sample_of_pairs, forget),
        cmocka_unit_test_teardown(a_figure_is_counted_when_its_cycles_and_transfers_are, forget),
        cmocka_unit_test_teardown(a_figure_without_cycles_is_only_timed, forget),
        cmocka_unit_test_teardown(a_probe_that_missed_its_transfers_is_not_counted_and_is_warned_of, forget),
        cmocka_unit_test_teardown(disturbed_readings_are_used_only_if_there_are_no_others, forget),
        cmocka_unit_test(papi_either_counts_or_says_why_not),
        cmocka_unit_test_teardown(each_pattern_finds_a_planted_figure, forget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
