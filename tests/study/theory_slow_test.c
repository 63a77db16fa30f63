/* Capacities against the M/M/c queue. */
#include "model/edits/change.h"
#include "study/capacity/capacity.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"

#define QUEUE                                                                                                \
    "hotline: 1\n"                                                                                           \
    "machine: {levels: [{name: chip, cores: 64, handoff: 0ns}], wake: 0ns, context_switch: 0ns}\n"           \
    "cpus: %d\nparameters: {work: %s}\nrequests: {job: {do: [{compute: {exponential: $work}}]}}\n"           \
    "load: {clients: 8}\nchanges: {faster: [{set: {work: 50us}}]}\n"

static const StudyOptions options = {.seed = 1, .effort = 0.15};

/* The chance that a call stays longer than `time`: Erlang's C formula, then the sum of two exponentials. */
static double chance_of_longer(int servers, double arrivals, double service, double time)
{
    double erlang_b = 1, offered = arrivals / service;
    for (int i = 1; i <= servers; i++)
        erlang_b = offered * erlang_b / (i + offered * erlang_b);
    double waits = erlang_b / (1 - offered / servers * (1 - erlang_b)), drain = servers * service - arrivals;
    return (1 - waits) * exp(-service * time) +
           waits * (drain * exp(-service * time) - service * exp(-drain * time)) / (drain - service);
}

static double exact_capacity(int servers, double work, double quantile, double limit)
{
    double low = 0, high = 0.9999 * servers / work;
    for (int i = 0; i < 50; i++) {
        double middle = (low + high) / 2;
        *(chance_of_longer(servers, middle, 1 / work, limit) < 1 - quantile ? &low : &high) = middle;
    }
    return low;
}

/* Frees the scenario. */
static Capacity capacity_of(Scenario *scenario, Targets targets)
{
    Capacity capacity = {0};
    Error error;
    require_ok(study_capacity(scenario, &targets, &options, &capacity, NULL, &error), error);
    scenario_free(scenario);
    return capacity;
}

static void the_interval_holds_the_rate_that_theory_gives(void **state)
{
    (void)state;
    static const struct {
        int cpus;
        TargetKind kind;
        double limit;
    } cases[] = {
        {1, TARGET_P99, 1e-3}, {4, TARGET_P50, 150e-6}, {4, TARGET_P999, 1.5e-3}, {16, TARGET_P99, 600e-6}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Targets targets = {0};
        targets.limits[cases[i].kind] = cases[i].limit;
        Capacity capacity = capacity_of(parse_text(QUEUE, cases[i].cpus, "100us"), targets);
        double exact =
            exact_capacity(cases[i].cpus, 100e-6, target_traits[cases[i].kind].quantile, cases[i].limit);
        assert_between(exact, capacity.rate.low, capacity.rate.high);
        assert_near(capacity.rate.low, exact, 0.06);
        assert_near(capacity.rate.high, exact, 0.06);
        require(targets_are_met(&targets, capacity.run));
        assert_int_equal(capacity_bottleneck(&capacity)->kind, BOTTLENECK_CPU);
        capacity_free(&capacity);
    }
}

static void the_tighter_of_two_targets_decides(void **state)
{
    (void)state;
    Targets targets = {.limits = {[TARGET_P99] = 1e-3, [TARGET_CPU] = 0.7}};
    Capacity capacity = capacity_of(parse_text(QUEUE, 4, "100us"), targets);
    assert_near(capacity.rate.mean, 28000, 0.015);
    assert_int_equal(targets_tightest(&targets, capacity.run), TARGET_CPU);
    capacity_free(&capacity);
}

static void a_loose_target_stops_at_saturation(void **state)
{
    (void)state;
    Capacity capacity = capacity_of(parse_text(QUEUE, 4, "100us"), (Targets){.limits = {[TARGET_P50] = 10}});
    assert_near(capacity.rate.mean, 40000, 0.015);
    assert_false(capacity.run->overloaded);
    capacity_free(&capacity);
}

static void an_unknown_widens_the_interval_to_its_range(void **state)
{
    (void)state;
    Capacity capacity = capacity_of(parse_text(QUEUE, 4, "{between: [50us, 200us]}"),
                                    (Targets){.limits = {[TARGET_CPU] = 0.5}});
    assert_near(capacity.rate.low, 10000, 0.1);
    assert_near(capacity.rate.high, 40000, 0.1);
    capacity_free(&capacity);
}

static void a_change_buys_the_room_that_theory_gives(void **state)
{
    (void)state;
    Targets targets = {.limits = {[TARGET_P99] = 1e-3}};
    Scenario *scenario = parse_text(QUEUE, 4, "100us");
    Error error;
    Scenario *changed = change_apply(scenario, "faster", NULL, &error);
    require_ok(changed, error);
    Capacity before = capacity_of(scenario, targets), after = capacity_of(changed, targets);
    Estimate gain = capacity_gain(&before, &after);
    assert_between(exact_capacity(4, 50e-6, 0.99, 1e-3) / exact_capacity(4, 100e-6, 0.99, 1e-3) - 1, gain.low,
                   gain.high);
    assert_between(gain.high - gain.low, 0, 0.1);
    capacity_free(&before);
    capacity_free(&after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_holds_the_rate_that_theory_gives),
        cmocka_unit_test(the_tighter_of_two_targets_decides),
        cmocka_unit_test(a_loose_target_stops_at_saturation),
        cmocka_unit_test(an_unknown_widens_the_interval_to_its_range),
        cmocka_unit_test(a_change_buys_the_room_that_theory_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
