/* Each edit gains where it is known to, and nowhere else. */
#include "tests/support/check.h"
#include "tests/support/compile.h"
#include "tests/support/simulate.h"

/* Throughput with the edits, over that without. */
static double speedup(const char *text, const char *edits, double duration)
{
    Scenario *scenario = parse_text(TEST_MACHINE "%schanges: {c: [%s]}\n", text, edits);
    double before = simulate_throughput(compile_changed(scenario, NULL), duration);
    double after = simulate_throughput(compile_changed(scenario, "c"), duration);
    scenario_free(scenario);
    return after / before;
}

static void padding_cures_false_sharing_and_not_true_sharing(void **state)
{
    (void)state;
    const char *apart = "cpus: 8\nstructs: {slots: {per: cpu, size: 8B}}\ndata: {x: {struct: slots}}\n"
                        "requests: {r: {do: [{compute: {exponential: 50ns}}, {atomic: x}]}}\n";
    const char *together = "cpus: 8\ndata: {x: {line: l}, idle: {line: l}}\n"
                           "requests: {r: {do: [{compute: {exponential: 50ns}}, {atomic: x}]}}\n";
    assert_between(speedup(apart, "{pad: x}", 1e-3), 2, 20);
    assert_near(speedup(together, "{pad: [x, idle]}", 1e-3), 1, 0.02);
}

static void two_counters_on_a_line_must_both_go(void **state)
{
    (void)state;
    const char *text =
        "cpus: 16\ndata: {a: {line: l}, b: {line: l}}\n"
        "requests: {r: {do: [{compute: {exponential: 100ns}}, {increment: a}, {increment: b}]}}\n";
    double one = speedup(text, "{remove: a}", 1e-3), both = speedup(text, "{remove: [a, b]}", 1e-3);
    assert_between(both - 1, 3 * (one - 1), 50);
    assert_between(both, 2, 50);
}

static void relieving_a_lock_that_is_not_the_limit_gains_nothing(void **state)
{
    (void)state;
    const char *text = "cpus: 16\nlocks: {tight: {kind: mcs}, busy: {kind: mcs}}\n"
                       "requests: {r: {do: [{lock: busy, do: [{compute: {exponential: 1us}}]},\n"
                       "  {lock: tight, do: [{compute: {exponential: 2us}}]}]}}\n";
    assert_near(speedup(text, "{remove: busy}", 20e-3), 1, 0.02);
    assert_between(speedup(text, "{remove: tight}", 20e-3), 1.6, 2.1);
}

#define COUNTER_READ(chance)                                                                                 \
    "cpus: 16\ndata: {x: {}}\nrequests: {r: {do: [{compute: {exponential: 200ns}}, {atomic: x},\n"           \
    "  {chance: " chance ", do: [{read: x}]}]}}\n"

static void a_split_counter_loses_once_it_is_read_often(void **state)
{
    (void)state;
    assert_between(speedup(COUNTER_READ("0.001"), "{split: x, per: cpu}", 1e-3), 1.8, 10);
    assert_between(speedup(COUNTER_READ("1"), "{split: x, per: cpu}", 1e-3), 0.1, 0.9);
}

static void a_batched_counter_gains_even_when_read_often(void **state)
{
    (void)state;
    assert_between(speedup(COUNTER_READ("1"), "{batch: x, every: 64}", 1e-3), 1.8, 20);
    assert_between(speedup(COUNTER_READ("1"), "{batch: x, every: 20us}", 1e-3), 1.8, 20);
    assert_near(speedup(COUNTER_READ("1"), "{batch: x, every: 1}", 1e-3), 1, 0.02);
}

static const char lookups[] = "cpus: 4\nkeys: {name: {count: 8}}\n"
                              "load: {clients: 64}\nbackground: {rename: {rate: 1M, do: []}}\n"
                              "functions: {find: [{compute: 20us}]}\n"
                              "requests: {r: {do: [{call: find}, {compute: {exponential: 20us}}]}}\n";

static double hit_ratio(const char *edits)
{
    Scenario *scenario = parse_text(COSTLESS_MACHINE "%schanges: {c: [%s]}\n", lookups, edits);
    Simulation simulation = simulate(compile_changed(scenario, "c"), 0.03);
    double misses = 0;
    const Program *program = simulation.program;
    for (uint32_t i = 0; i < program->op_count; i++)
        if (program->frames[program->ops[i].frame].function == find_function(program, "find"))
            misses += simulation.tally->ops[i].busy / 20e-6;
    double ratio = 1 - misses / (double)simulation.tally->completed;
    simulation_free(simulation);
    scenario_free(scenario);
    return ratio;
}

static void a_cache_hits_as_its_scope_and_size_allow(void **state)
{
    (void)state;
    assert_between(hit_ratio("{cache: find, per: connection, key: client}"), 0.99, 1);
    assert_between(hit_ratio("{cache: find, per: cpu, key: client}"), -0.01, 0.1);
    assert_between(hit_ratio("{cache: find, per: package, key: client, entries: 64}"), 0.99, 1);
    assert_between(hit_ratio("{cache: find, per: node, key: name, entries: 4}"), 0.45, 0.55);
    assert_between(hit_ratio("{cache: find, per: cpu, key: name, entries: 2}"), 0.2, 0.3);
}

static void invalidation_takes_a_caches_hits_away(void **state)
{
    (void)state;
    assert_between(hit_ratio("{cache: find, per: connection, invalidate: 10us}"), -0.01, 0.02);
    assert_between(hit_ratio("{cache: find, per: connection, invalidate: 2ms}"), 0.6, 0.9);
    assert_between(hit_ratio("{cache: find, per: connection, invalidate: rename}"), -0.01, 0.1);
    assert_between(hit_ratio("{cache: find, per: connection, key: client, invalidate: r}"), -0.01, 0.02);
    assert_between(
        hit_ratio("{cache: find, per: connection, invalidate: rename}, {set: {background.rename.rate: 0}}"),
        0.99, 1);
}

static void a_confined_elision_helps_only_its_own_sections(void **state)
{
    (void)state;
    const char *text = "cpus: 8\nlocks: {l: {kind: mcs}}\n"
                       "functions: {often: [{lock: l, mode: read, do: [{compute: 1us}]}],\n"
                       "  seldom: [{lock: l, mode: read, do: [{compute: 1us}]}]}\n"
                       "requests: {r: {do: [{chance: 0.01, do: [{call: seldom}], else: [{call: often}]}]}}\n";
    assert_between(speedup(text, "{lock: l, kind: rcu, within: often}", 2e-3), 6, 10);
    assert_between(speedup(text, "{lock: l, kind: rcu, within: seldom}", 2e-3), 0.8, 1.1);
    assert_between(speedup(text, "{lock: l, kind: htm, within: often}", 2e-3), 4, 10);
    assert_between(speedup(text, "{lock: l, kind: htm, within: seldom}", 2e-3), 0.8, 1.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(padding_cures_false_sharing_and_not_true_sharing),
        cmocka_unit_test(two_counters_on_a_line_must_both_go),
        cmocka_unit_test(relieving_a_lock_that_is_not_the_limit_gains_nothing),
        cmocka_unit_test(a_split_counter_loses_once_it_is_read_often),
        cmocka_unit_test(a_batched_counter_gains_even_when_read_often),
        cmocka_unit_test(a_cache_hits_as_its_scope_and_size_allow),
        cmocka_unit_test(invalidation_takes_a_caches_hits_away),
        cmocka_unit_test(a_confined_elision_helps_only_its_own_sections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
