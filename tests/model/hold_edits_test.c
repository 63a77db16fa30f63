/* The edits `trim`, `add`, `downgrade`, `update` and `try`, against what can be worked out by hand. */
#include <math.h>
#include <string.h>

#include "model/edits/change.h"
#include "study/compare/edit_words.h"
#include "tests/support/check.h"
#include "tests/support/simulate.h"

/* A call is 10 us under the lock, in `update`, and 10 us outside it. */
static const char locked[] =
    COSTLESS_MACHINE "keys: {server: {count: 4}}\ndata: {x: {guarded_by: l}}\nlocks: {l: {kind: mcs}}\n"
                     "functions:\n  update: [{acquire: l}, {write: x}, {compute: 10us}, {release: l}]\n"
                     "  rest: [{compute: 10us}]\n"
                     "requests: {r: {do: [{call: update}, {call: rest}]}}\n";

static Simulation edited(const char *text, unsigned cpus, const char *edits)
{
    Scenario *scenario = parse_text("%scpus: %u\nchanges: {c: [%s]}\n", text, cpus, edits);
    Simulation run = simulate(compile_changed(scenario, "c"), 0.05);
    scenario_free(scenario);
    return run;
}

/* From one call's end to the next's, in microseconds. */
static double interval(const char *text, unsigned cpus, const char *edits)
{
    Simulation run = edited(text, cpus, edits);
    double microseconds = 1e6 / simulation_throughput(run);
    simulation_free(run);
    return microseconds;
}

typedef struct {
    const char *edits;
    double alone, crowded; /* a call's whole time, and the time for which it holds the lock alone */
} Derived;

static void assert_intervals(const Derived *cases, size_t count)
{
    for (const Derived *at = cases; at < cases + count; at++) {
        double alone = interval(locked, 1, at->edits), crowded = interval(locked, 32, at->edits);
        if (fabs(alone / at->alone - 1) > 0.02 || fabs(crowded / at->crowded - 1) > 0.02)
            fail_msg("%s: %g and %g us, not %g and %g", at->edits, alone, crowded, at->alone, at->crowded);
    }
}

static void trimmed_work_is_gone_where_shortened_work_moves(void **state)
{
    (void)state;
    static const Derived cases[] = {{"{trim: l, by: 40%}", 16, 6},
                                    {"{shorten: l, by: 40%}", 20, 6},
                                    {"{trim: l, by: 50%}, {trim: l, by: 50%}", 12.5, 2.5},
                                    {"{trim: l, by: 40%}, {shorten: l, by: 50%}", 16, 3},
                                    {"{shorten: l, by: 50%}, {trim: l, by: 40%}", 16, 3},
                                    {"{trim: l, by: 100%}", 10, 10.0 / 32}};
    assert_intervals(cases, COUNT_OF(cases));
}

static void added_work_costs_where_it_is_put(void **state)
{
    (void)state;
    static const Derived cases[] = {
        {"{add: 5us}", 25, 10},
        {"{add: 5us, to: r, times: 2}", 30, 10},
        {"{add: 5us, to: l}", 25, 15},
        {"{add: 5us, to: update}", 25, 10},
        {"{add: 5us, after: l}", 25, 10},
        {"{add: 5us, after: x, times: 0.5}", 22.5, 12.5},
        {"{add: {between: [4.99us, 5.01us]}, to: l, within: [update]}", 25, 15},
        {"{add: 50%}", 30, 15},
        {"{add: 50%, to: l}", 25, 15},
        {"{add: {between: [49.9%, 50.1%]}, to: rest}", 25, 10},
        {"{add: 100%, after: l}", 30, 20},
        {"{add: [{lock: m, do: [{compute: 12us}]}], locks: {m: {kind: mcs}}}", 32, 12}};
    assert_intervals(cases, COUNT_OF(cases));
}

static void work_is_added_to_each_real_call(void **state)
{
    (void)state;
    const char *text = COSTLESS_MACHINE "counts_as: 4\nrequests: {r: {do: [{compute: 20us}]}}\n";
    assert_near(interval(text, 1, "{add: 5us}"), 40, 0.01);
}

#define PRICED(cpus, update)                                                                                 \
    "hotline: 1\nmachine: {levels: [{name: package, cores: " #cpus                                           \
    ", handoff: 100ns}], hit: 1ns, atomic: 20ns, "                                                           \
    "overlap: 0ns, store_overlap: 0ns}\ndata: {x: {}}\nrequests: {r: {do: [{compute: 100ns}, {" update       \
    ": x}]}}\n"

static void an_added_access_costs_what_one_that_was_there_does(void **state)
{
    (void)state;
    const char *added = "{remove: x}, {add: [{atomic: y}], data: {y: {}}}";
    assert_near(interval(PRICED(16, "atomic"), 1, added), 0.120, 0.001);
    assert_near(interval(PRICED(16, "atomic"), 4, added) / interval(PRICED(16, "atomic"), 4, "{add: 0ns}"), 1,
                0.01);
}

static void an_update_costs_what_its_new_kind_does(void **state)
{
    (void)state;
    assert_near(interval(PRICED(1, "atomic"), 1, "{update: x, kind: write}"), 0.101, 0.001);
    assert_near(interval(PRICED(1, "write"), 1, "{update: x, kind: atomic}"), 0.120, 0.001);
    assert_near(interval(PRICED(1, "write"), 1, "{update: x, kind: cas}"), 0.121, 0.001);
    assert_near(interval(PRICED(1, "atomic"), 1, "{update: x, kind: increment}"), 0.101, 0.011);
    assert_near(interval(PRICED(1, "write"), 1, "{update: x, kind: atomic, share: 50%}"), 0.1105, 0.002);
}

static void downgraded_holds_run_together_and_write_nothing(void **state)
{
    (void)state;
    assert_intervals(&(Derived){"{downgrade: l}", 20, 20.0 / 32}, 1);
    Simulation all = edited(locked, 2, "{downgrade: l}"),
               half = edited(locked, 1, "{downgrade: l, share: 75%}");
    assert_int_equal(all.program->locks[0].kind, LOCK_RWLOCK);
    for (uint32_t i = 0; i < all.program->op_count; i++)
        assert_int_not_equal(all.program->ops[i].code, OP_WRITE);
    assert_near(half.tally->lock_utilisations[0], 0.125, 0.08);
    simulation_free(all);
    simulation_free(half);
}

/* Engset's loss system, with one server: of n threads that each offer a load of 1, a try succeeds once in n.
 * So a call takes 10 + 10 / n us. */
static void a_failed_try_waits_for_nobody(void **state)
{
    (void)state;
    const char *text =
        COSTLESS_MACHINE "locks: {l: {kind: ttas}}\nrequests: {r: {do: [{compute: {exponential: 10us}},\n"
                         "  {lock: l, do: [{compute: 10us}]}]}}\n";
    assert_near(interval(text, 8, "{try: l, else: gone}"), (10 + 10.0 / 8) / 8, 0.02);
    Simulation run =
        edited(TEST_MACHINE "locks: {l: {kind: ttas}}\nrequests: {r: {do: [{compute: {exponential: 1us}},\n"
                            "  {lock: l, do: [{compute: 1us}]}]}}\n",
               32, "{try: l, else: gone}");
    assert_true(simulation_sum(run, OP_ACQUIRE).acquisitions > 1000);
    assert_int_equal(simulation_sum(run, OP_ACQUIRE).contended, 0);
    simulation_free(run);
}

/* The lock is never free, so one CPU holds it and one waits for each pending item. The rest do 10 us a call.
 */
static void deferred_sections_merge_while_they_are_pending(void **state)
{
    (void)state;
    const char *text =
        COSTLESS_MACHINE "locks: {l: {kind: mcs}}\nrequests: {r: {do: [{compute: {exponential: 10us}},\n"
                         "  {lock: l, do: [{compute: 100us}]}]}}\n";
    assert_near(interval(text, 16, "{try: l}"), 10.0 / 14, 0.02);
    assert_near(interval(text, 16, "{try: l, per: 4}"), 10.0 / 11, 0.02);
    assert_near(interval(text, 16, "{try: l, per: {between: [2, 8]}}"), 10.0 / 11, 0.02);
}

static void slips_are_refused_by_name(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"{add: 1us, to: l, after: l}", "give `to` or `after`"},
                                           {"{add: 1us, within: rest}", "name them under `to`"},
                                           {"{add: 1us, to: updat}", "did you mean \"update\""},
                                           {"{add: 1us, to: []}", "`to` names nothing"},
                                           {"{add: 10%, times: 2}", "this adds a share"},
                                           {"{add: [{atomic: x}], data: {x: {}}}", "declared already"},
                                           {"{add: 1us, to: l, within: rest}", "would do nothing"},
                                           {"{update: l, kind: cas}", "no variable is named"},
                                           {"{update: x, kind: plain}", "increment"},
                                           {"{downgrade: l, within: rest}", "would do nothing"},
                                           {"{try: l, else: gone, per: 4}", "there are none"},
                                           {"{trim: x, by: 5%}", "no lock is named"}};
    Scenario *scenario = parse_text("%s", locked);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Error error;
        const char *list = arena_format(&arena, "[%s]", cases[i][0]);
        assert_null(
            change_apply_edits(scenario, node_parse(&arena, "", list, strlen(list), &error), NULL, &error));
        if (!strstr(error.message, cases[i][1]))
            fail_msg("%s: %s", cases[i][0], error.message);
        arena_free(&arena);
    }
    scenario_free(scenario);
}

static void each_is_told_in_words(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"[{add: 5us}, {add: [{read: x}], after: [l, x]}]",
         "It adds 5us to each call; adds 1 step after each use of l and x. "},
        {"[{trim: l, by: 5%}, {try: l}]", "It trims the work under l by 5%; only tries for l. "},
        {"[{update: x, kind: cas}, {downgrade: l}]",
         "It changes the updates of x to cas; shares the exclusive holds of l. "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Error error;
        Text words = {0};
        edits_describe(node_parse(&arena, "", cases[i][0], strlen(cases[i][0]), &error), &words);
        assert_string_equal(text_string(&words), cases[i][1]);
        text_free(&words);
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trimmed_work_is_gone_where_shortened_work_moves),
        cmocka_unit_test(added_work_costs_where_it_is_put),
        cmocka_unit_test(work_is_added_to_each_real_call),
        cmocka_unit_test(an_added_access_costs_what_one_that_was_there_does),
        cmocka_unit_test(an_update_costs_what_its_new_kind_does),
        cmocka_unit_test(downgraded_holds_run_together_and_write_nothing),
        cmocka_unit_test(a_failed_try_waits_for_nobody),
        cmocka_unit_test(deferred_sections_merge_while_they_are_pending),
        cmocka_unit_test(slips_are_refused_by_name),
        cmocka_unit_test(each_is_told_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
