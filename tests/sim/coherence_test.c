/* Each rule of the coherence model, on a case small enough to work out by hand. */
#include <string.h>

#include "tests/support/check.h"
#include "tests/support/simulate.h"

/* Two packages of four cores, on which a miss costs its hand-off and nothing else costs anything. */
static Program *on_plain_machine(const char *figures, const char *rest)
{
    Scenario *scenario =
        parse_text("machine: {levels: [{name: package, cores: 4, handoff: 100ns}, {name: system, cores: 8, "
                   "handoff: 400ns}],\n"
                   "  hit: 0ns, atomic: 0ns, keep: 0, reader_interval: 1, retry: 0ns, residency: 0ns}\n%s\n",
                   rest);
    Error error;
    const Node *changes = node_parse(&scenario->arena, "figures", figures, strlen(figures), &error);
    require_ok(changes, error);
    for (size_t i = 0; i < changes->count; i++)
        require_ok(scenario_set_node(scenario,
                                     arena_format(&scenario->arena, "machine.%s", changes->items[i]->key),
                                     changes->items[i], NULL, &error),
                   error);
    Program *program = compile_changed(scenario, NULL);
    scenario_free(scenario);
    return program;
}

static double nanoseconds_each(const char *figures, const char *rest)
{
    return 1e9 / simulate_throughput(on_plain_machine(figures, rest), 0.004);
}

/* Two CPUs do `step` now and then, so each finds that the other came last half of the time. */
static double stall_of_a_miss(const char *figures, const char *placement, const char *step, OpCode code)
{
    Text rest = {0};
    text_format(&rest,
                "placement: %s\ndata: {x: {}}\nrequests: {r: {do: [{%s: x}, {compute: 1us}, {compute: "
                "{exponential: 100us}}]}}",
                placement, step);
    Simulation run = simulate(on_plain_machine(figures, text_string(&rest)), 1);
    text_free(&rest);
    double stall = 1e9 * simulation_sum(run, code).stall / ((double)run.tally->completed / 2);
    simulation_free(run);
    return stall;
}

static void a_miss_costs_the_hand_off_between_the_two_cpus(void **state)
{
    (void)state;
    assert_near(stall_of_a_miss("{}", "[0, 1]", "atomic", OP_ATOMIC), 100, 0.04);
    assert_near(stall_of_a_miss("{}", "[0, 4]", "atomic", OP_ATOMIC), 400, 0.04);
    assert_near(stall_of_a_miss("{smt: 2, smt_handoff: 10ns}", "[0, 8]", "atomic", OP_ATOMIC), 10, 0.04);
    assert_near(stall_of_a_miss("{levels.system.handoff: [[0ns, 700ns], [700ns, 0ns]]}", "[0, 4]", "atomic",
                                OP_ATOMIC),
                700, 0.04);
}

static void a_load_before_the_store_is_a_second_transfer(void **state)
{
    (void)state;
    assert_near(stall_of_a_miss("{increment_transfers: 1}", "[0, 1]", "increment", OP_INCREMENT), 100, 0.04);
    assert_near(stall_of_a_miss("{increment_transfers: 2}", "[0, 1]", "increment", OP_INCREMENT), 200, 0.04);
    assert_near(stall_of_a_miss("{cas_transfers: 1}", "[0, 1]", "cas", OP_CAS), 100, 0.04);
    assert_near(stall_of_a_miss("{cas_transfers: 2}", "[0, 1]", "cas", OP_CAS), 200, 0.04);
    assert_near(stall_of_a_miss("{cas_transfers: 2, migration: 1}", "[0, 1]", "cas", OP_CAS), 100, 0.04);
}

static void the_work_that_follows_hides_part_of_a_miss(void **state)
{
    (void)state;
    assert_near(stall_of_a_miss("{overlap: 30ns, store_overlap: 40ns}", "[0, 1]", "atomic", OP_ATOMIC), 70,
                0.04);
    assert_near(stall_of_a_miss("{overlap: 30ns, store_overlap: 40ns}", "[0, 1]", "write", OP_WRITE), 30,
                0.04);
}

static void a_busy_line_serves_one_transfer_at_a_time_and_its_owner_keeps_it_a_while(void **state)
{
    (void)state;
    const char *counter = "cpus: 4\ndata: {x: {}}\nrequests: {r: {do: [{atomic: x}, {compute: 1ns}]}}";
    assert_near(nanoseconds_each("{}", counter), 100, 0.01);
    assert_near(nanoseconds_each("{writer_interval: 2}", counter), 200, 0.01);
    /* 109 ns for the transfer and its atomic, and five more atomics in the 50 ns that the line is kept. */
    assert_near(nanoseconds_each("{atomic: 9ns, keep: 0.5}", counter), 109 / 6.4, 0.03);
}

static void a_busy_line_does_not_favour_neighbours(void **state)
{
    (void)state;
    assert_near(nanoseconds_each("{}", "data: {x: {}}\nrequests: {r: {do: [{atomic: x}, {compute: 1ns}]}}"),
                (3 * 100 + 4 * 400) / 7.0, 0.04);
}

static void waiters_for_a_ticket_lock_are_told_at_the_reader_interval(void **state)
{
    (void)state;
    const char *lock =
        "cpus: 32\nlocks: {l: {kind: ticket}}\nrequests: {r: {do: [{lock: l, do: [{compute: 1ns}]}]}}";
    double slow = nanoseconds_each(
        "{levels: [{name: package, cores: 32, handoff: 100ns}], reader_interval: 0.8}", lock);
    double fast = nanoseconds_each(
        "{levels: [{name: package, cores: 32, handoff: 100ns}], reader_interval: 0.4}", lock);
    assert_between((slow - fast) / 40, 31 / 2.0, 31);
}

static void links_between_packages_saturate_though_no_line_does(void **state)
{
    (void)state;
    const char *spread =
        "keys: {k: {count: 4096}}\ndata: {x: {per: k}}\nrequests: {r: {do: [{write: x}, {compute: 1ns}]}}";
    assert_near(nanoseconds_each("{}", spread), (3 * 100 + 4 * 400) / 8.0 / 8, 0.03);
    /* Half of the writes cross, into one of two packages. */
    assert_near(nanoseconds_each("{link_interval: 1us}", spread), 1000 / 4.0, 0.04);
}

static void a_line_left_alone_goes_back_to_memory_even_in_a_short_run(void **state)
{
    (void)state;
    /* A line is used again after 200 ms or so, which is longer than the run. */
    const char *large = "cpus: 1\nkeys: {k: {count: 1000000}}\ndata: {x: {per: k}}\nrequests: {r: {do: "
                        "[{write: x}, {compute: 100ns}]}}";
    assert_near(nanoseconds_each("{memory: 100ns, residency: 1ms}", large), 200, 0.01);
    assert_near(nanoseconds_each("{memory: 100ns, residency: 10s}", large), 100, 0.01);
}

static void siblings_slow_each_other(void **state)
{
    (void)state;
    const char *figures = "{smt: 2, smt_slowdown: 1.6}";
    assert_near(nanoseconds_each(figures, "cpus: 8\nrequests: {r: {do: [{compute: 800ns}]}}"), 100, 0.001);
    assert_near(nanoseconds_each(figures, "cpus: 16\nrequests: {r: {do: [{compute: 800ns}]}}"), 80, 0.001);
}

static void a_sibling_that_spins_slows_the_holder_a_third_as_much(void **state)
{
    (void)state;
    const char *holding = "placement: [0, 8]\nlocks: {l: {kind: ticket}}\nrequests: {r: {do: [{lock: l, do: "
                          "[{compute: 10us}]}]}}";
    assert_near(nanoseconds_each("{smt: 2, smt_slowdown: 1.6, smt_handoff: 1ns}", holding), 12000, 0.01);
}

/* A queue keeps its order from round to round, and so would keep the order in which a crowd first reached its
 * line. */
static void a_lock_s_queue_does_not_start_sorted_by_package(void **state)
{
    (void)state;
    const char *crowd = "cpus: 128\nlocks: {l: {kind: mcs}}\nrequests: {r: {do: [{compute: 1us}, {lock: l, "
                        "do: [{compute: 10ns}]}]}}";
    const char *fair = "{levels.package.cores: 64, levels.system.cores: 128}",
               *unfair = "{levels.package.cores: 64, levels.system.cores: 128, near_first: 0.95}";
    assert_near(nanoseconds_each(unfair, crowd), nanoseconds_each(fair, crowd), 0.15);
}

static OpTally accesses(const char *declarations, const char *steps, OpCode code)
{
    Text rest = {0};
    text_format(&rest, "%s\nrequests: {r: {do: [{compute: {exponential: 5us}}, %s]}}", declarations, steps);
    Simulation run = simulate(on_plain_machine("{}", text_string(&rest)), 0.005);
    text_free(&rest);
    OpTally sum = simulation_sum(run, code);
    simulation_free(run);
    return sum;
}

static void false_sharing_is_told_from_true(void **state)
{
    (void)state;
    const char *pair = "data: {setting: {line: a}, counter: {line: a}}",
               *steps = "{read: setting}, {compute: 2us}, {atomic: counter}";
    OpTally victim = accesses(pair, steps, OP_READ), culprit = accesses(pair, steps, OP_ATOMIC);
    assert_true(victim.transfers > 1000 && victim.false_transfers == victim.transfers);
    assert_between((double)culprit.false_transfers / (double)culprit.transfers, 0, 0.15);
    assert_int_equal(accesses("data: {setting: {}, counter: {}}", steps, OP_READ).transfers, 0);

    OpTally packed = accesses("structs: {s: {per: cpu, size: 8B}}\ndata: {own: {struct: s, offset: 0B}}",
                              "{write: own}", OP_WRITE);
    assert_true(packed.transfers > 1000 && packed.false_transfers == packed.transfers);
}

static void an_access_touches_every_line_that_it_covers(void **state)
{
    (void)state;
    double one =
        (double)accesses("data: {x: {size: 64B}}", "{compute: 20us}, {write: x}", OP_WRITE).transfers;
    assert_near(
        (double)accesses("data: {x: {size: 192B}}", "{compute: 20us}, {write: x}", OP_WRITE).transfers,
        3 * one, 0.05);
}

static void a_line_may_favour_near_cpus_and_pass_sooner_among_them(void **state)
{
    (void)state;
    const char *counter = "data: {x: {}}\nrequests: {r: {do: [{atomic: x}, {compute: 1ns}]}}";
    assert_between(nanoseconds_each("{near_first: 0.9}", counter), 100,
                   0.8 * nanoseconds_each("{}", counter));
    assert_near(
        nanoseconds_each("{writer_interval: 2, near_interval: 0.5}",
                         "cpus: 4\ndata: {x: {}}\nrequests: {r: {do: [{atomic: x}, {compute: 1ns}]}}"),
        50, 0.02);
}

static void jitter_keeps_the_mean_and_extra_misses_add_to_it(void **state)
{
    (void)state;
    assert_near(stall_of_a_miss("{jitter: 0.3}", "[0, 1]", "atomic", OP_ATOMIC), 100, 0.04);
    assert_near(stall_of_a_miss("{}", "[0, 1]\nextra_misses: 1.5", "atomic", OP_ATOMIC), 250, 0.04);
}

/* Of 8 CPUs, one has a saturated line, one is next, and 6 queue. */
static void a_crowd_at_one_line_slows_other_work_and_not_that_line(void **state)
{
    (void)state;
    static const char *const queues[] = {"0", "0.1"};
    double work[2], rates[2];
    for (size_t i = 0; i < COUNT_OF(queues); i++) {
        Text text = {0};
        text_format(
            &text,
            "cpus: 8\nhome_queue: %s\ndata: {x: {}}\nrequests: {r: {do: [{atomic: x}, {compute: 10ns}]}}",
            queues[i]);
        Simulation run = simulate(on_plain_machine("{}", text.bytes), 0.002);
        work[i] = simulation_sum(run, OP_COMPUTE).busy / (double)run.tally->completed;
        rates[i] = simulation_throughput(run);
        simulation_free(run);
        text_free(&text);
    }
    assert_near(work[1] / work[0], 1 + 0.1 * 6 / 4, 0.03);
    assert_near(rates[1], rates[0], 0.03);
}

static void fields_of_one_line_that_are_read_together_cost_one_miss(void **state)
{
    (void)state;
    Simulation run =
        simulate(on_plain_machine("{keep: 0.3, hit: 1ns}",
                                  "cpus: 4\ndata: {a: {line: l}, b: {line: l}, count: {line: l}}\n"
                                  "requests: {look: {do: [{read: a}, {read: b}, {compute: 200ns}]},\n"
                                  "  add: {do: [{atomic: count}, {compute: 1ns}]}}"),
                 0.002);
    uint32_t first = 0;
    while (run.program->ops[first].code != OP_READ)
        first++;
    /* The second may still miss when the first has hit. */
    assert_between((double)simulation_sum(run, OP_READ).transfers / (double)run.tally->ops[first].transfers,
                   1, 1.05);
    simulation_free(run);
}

static void a_ticket_lock_passes_sooner_between_packages_for_the_head_start_of_its_waiters(void **state)
{
    (void)state;
    const char *lock = "cpus: 2\nplacement: [0, 4]\nlocks: {l: {kind: ticket}}\n"
                       "requests: {r: {do: [{lock: l, do: [{compute: 2us}]}, {compute: 1ns}]}}";
    /* The release takes a hand-off. The waiter asked again as it began, and has half of its own left. */
    assert_near(nanoseconds_each("{}", lock) - nanoseconds_each("{near_interval: 0.5}", lock), 200, 0.02);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_at_one_line_slows_other_work_and_not_that_line),
        cmocka_unit_test(fields_of_one_line_that_are_read_together_cost_one_miss),
        cmocka_unit_test(a_ticket_lock_passes_sooner_between_packages_for_the_head_start_of_its_waiters),
        cmocka_unit_test(a_line_may_favour_near_cpus_and_pass_sooner_among_them),
        cmocka_unit_test(jitter_keeps_the_mean_and_extra_misses_add_to_it),
        cmocka_unit_test(a_miss_costs_the_hand_off_between_the_two_cpus),
        cmocka_unit_test(a_load_before_the_store_is_a_second_transfer),
        cmocka_unit_test(the_work_that_follows_hides_part_of_a_miss),
        cmocka_unit_test(a_busy_line_serves_one_transfer_at_a_time_and_its_owner_keeps_it_a_while),
        cmocka_unit_test(a_busy_line_does_not_favour_neighbours),
        cmocka_unit_test(waiters_for_a_ticket_lock_are_told_at_the_reader_interval),
        cmocka_unit_test(links_between_packages_saturate_though_no_line_does),
        cmocka_unit_test(a_line_left_alone_goes_back_to_memory_even_in_a_short_run),
        cmocka_unit_test(siblings_slow_each_other),
        cmocka_unit_test(a_sibling_that_spins_slows_the_holder_a_third_as_much),
        cmocka_unit_test(a_lock_s_queue_does_not_start_sorted_by_package),
        cmocka_unit_test(false_sharing_is_told_from_true),
        cmocka_unit_test(an_access_touches_every_line_that_it_covers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
