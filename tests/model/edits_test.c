/* What each edit does to the program. */
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "model/edits/change.h"
#include "model/program/expected.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"
#include "tests/support/random_scenario.h"

static const char scenario_text[] =
    TEST_MACHINE "cpus: 32\nkeys: {k: {count: 4}}\nstructs: {s: {per: k, size: 24B}}\nqueues: {q: {on_queue: "
                 "[{atomic: b}]}}\n"
                 "data: {a: {struct: s}, b: {struct: s}, c: {struct: s}, x: {line: hot}}\nlocks: {l: {kind: "
                 "ticket, line: hot}}\n"
                 "functions:\n"
                 "  peek: [{read: x}, {compute: {exponential: 1us}}]\n"
                 "  locked: [{lock: l, mode: read, do: [{call: peek}]}]\n"
                 "  bump: [{lock: l, do: [{increment: x}, {compute: 10ns}]}, {atomic: a}, {compute: 1us}]\n"
                 "  also: [{lock: l, mode: read, do: [{read: c}]}]\n"
                 "requests: {r: {do: [{call: locked}, {call: peek}, {call: bump}, {call: also}, {defer: q, "
                 "do: [{atomic: a}]}]}}\n"
                 "changes:\n";

static Program *edited(const char *edits)
{
    Scenario *scenario = parse_text("%s  c: [%s]\n", scenario_text, edits);
    Program *program = compile_changed(scenario, "c");
    scenario_free(scenario);
    return program;
}

/* For one request. `name` is of an object, or NULL for any. */
static double count_of(const Program *program, OpCode code, const char *name)
{
    Expected *expected = expected_of_ops(program);
    double count = 0;
    for (uint32_t i = 0; i < program->op_count; i++)
        if (program->ops[i].code == code &&
            (!name || program_op_object(program, &program->ops[i]) == find_object(program, name)))
            count += expected[i].count;
    free(expected);
    return count;
}

static void expect_count(const char *edits, OpCode code, const char *name, double count)
{
    Program *program = edited(edits);
    double found = count_of(program, code, name);
    program_free(program);
    check_near(edits, found, count, 1e-9, __FILE__, __LINE__);
}

static void remove_drops_accesses_and_keeps_bodies(void **state)
{
    (void)state;
    expect_count("", OP_ACQUIRE, "l", 3);
    expect_count("{remove: l}", OP_ACQUIRE, NULL, 0);
    expect_count("{remove: l}", OP_READ, "x", 2);
    expect_count("{remove: [x, a]}", OP_ATOMIC, "a", 0);
    expect_count("{remove: peek}", OP_READ, "x", 0);
}

static void remove_pad_and_split_leave_neighbours_where_they_are(void **state)
{
    (void)state;
    static const char *const edits[] = {"{remove: b}", "{pad: b}", "{split: b, per: cpu}"};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Program *program = edited(edits[i]);
        const Object *a = &program->objects[0], *b = &program->objects[1], *c = &program->objects[2];
        assert_int_equal(c->address - a->address, 16);
        assert_int_equal(b->region != a->region, i > 0);
        assert_int_equal(b->count[AXIS_INSTANCE], 4);
        assert_int_equal(b->stride[AXIS_INSTANCE] % 64 == 0, i > 0);
        program_free(program);
    }
}

static void edits_reach_the_steps_that_a_call_brings(void **state)
{
    (void)state;
    static const struct {
        const char *edits;
        double reads, atomics;
    } cases[] = {{"", 3, 2},
                 {"{remove: x, within: get}", 2, 1},
                 {"{remove: x, within: put}", 2, 1},
                 {"{remove: get}", 2, 1},
                 {"{skip: peek, share: 50%}", 2, 2},
                 {"{skip: [get, peek], share: 50%}", 2, 1.5}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scenario *scenario =
            parse_text(TEST_MACHINE
                       "data: {x: {}}\nfunctions: {peek: [{read: x}]}\n"
                       "requests: {r: {do: [{call: get, do: [{atomic: x}, {call: peek}]}, {call: peek},\n"
                       "                    {call: put, do: [{read: x}]}, {call: put, do: [{atomic: x}]}]}}\n"
                       "changes: {c: [%s]}\n",
                       cases[i].edits);
        Program *program = compile_changed(scenario, "c");
        check_near(cases[i].edits, count_of(program, OP_READ, "x"), cases[i].reads, 1e-9, __FILE__, __LINE__);
        check_near(cases[i].edits, count_of(program, OP_ATOMIC, "x"), cases[i].atomics, 1e-9, __FILE__,
                   __LINE__);
        program_free(program);
        scenario_free(scenario);
    }
}

static void within_follows_calls_and_spares_other_callers(void **state)
{
    (void)state;
    expect_count("{remove: x, within: locked}", OP_READ, "x", 1);
    expect_count("{remove: x, within: peek}", OP_READ, "x", 0);
    expect_count("{remove: x, within: peek}", OP_INCREMENT, "x", 1);
    expect_count("{remove: l, within: [locked, also]}", OP_ACQUIRE, "l", 1);
    expect_count("{remove: a, within: bump}", OP_ATOMIC, "a", 1);
    expect_count("{remove: x, within: r}", OP_READ, "x", 0);
}

static void readers_sum_the_copies_unless_the_lock_is_split_alike(void **state)
{
    (void)state;
    expect_count("{split: x, per: cpu}", OP_READ, "x", 64);
    expect_count("{split: x, per: cpu}", OP_INCREMENT, "x", 1);
    expect_count("{split: x, per: 8}", OP_READ, "x", 16);
    expect_count("{split: x, per: 8}, {split: l, per: 8}", OP_READ, "x", 9);
    expect_count("{split: x, per: {cpus: 8}}", OP_READ, "x", 8);
    expect_count("{split: [l, x], per: cpu}", OP_READ, "x", 33);
    expect_count("{split: x, per: cpu}, {split: l, per: cpu}", OP_READ, "x", 33);
    expect_count("{split: [l, x], per: cpu}, {split: [l, x], per: cpu}", OP_READ, "x", 33);
    expect_count("{split: [l, x], per: cpu}, {split: [l, x], per: package}", OP_READ, "x", 3);
    expect_count("{pad: hot}, {split: [l, x], per: package}, {pad: x}", OP_READ, "x", 3);
    expect_count("{split: l, per: package}, {split: x, per: cpu}", OP_READ, "x", 64);
    expect_count("{split: a, per: k}", OP_ATOMIC, "a", 2);
}

static void a_confined_split_leaves_other_updates_on_one_copy(void **state)
{
    (void)state;
    Program *program = edited("{split: a, per: cpu, within: bump}");
    for (const Op *op = program->ops; op < program->ops + program->op_count; op++)
        if (op->code == OP_ATOMIC && op->target == find_object(program, "a"))
            assert_int_equal(op->pick[AXIS_COPY].kind,
                             program->frames[op->frame].function == find_function(program, "bump")
                                 ? PICK_CPU
                                 : PICK_CONSTANT);
    program_free(program);
}

static void batch_publishes_once_in_so_many(void **state)
{
    (void)state;
    expect_count("{batch: a, every: 8}", OP_ATOMIC, "a", 2.0 / 8);
    expect_count("{batch: a, every: 8}, {batch: a, every: 2}", OP_ATOMIC, "a", 2.0 / 16);
    expect_count("{batch: x, every: 4}", OP_ACQUIRE, "l", 3);
    expect_count("{batch: [l, x], every: 4}", OP_ACQUIRE, "l", 2.25);
    expect_count("{batch: [l, x], every: 4}", OP_INCREMENT, "x", 0.25);
    expect_count("{batch: [l, x], every: 4}", OP_COMPUTE, NULL, 4);
    Program *program = edited("{batch: a, every: 1ms}");
    assert_int_equal(program->ticker_count, 1);
    program_free(program);
}

static void elision_keeps_the_old_kind_for_writers_and_outsiders(void **state)
{
    (void)state;
    Program *program = edited("{lock: l, kind: seqlock, retries: 5, within: locked}");
    assert_int_equal(program->locks[0].kind, LOCK_SEQLOCK);
    assert_int_equal(program->locks[0].base, LOCK_TICKET);
    assert_int_equal(program->locks[0].retries, 5);
    for (const Op *op = program->ops; op < program->ops + program->op_count; op++)
        if (op->code == OP_ACQUIRE) {
            bool within = program->frames[op->frame].function == find_function(program, "locked");
            assert_int_equal(op->shared, within);
            assert_int_equal(op->plain, !within);
        }
    program_free(program);
}

static void inline_runs_deferred_steps_in_place(void **state)
{
    (void)state;
    expect_count("{inline: q}", OP_DEFER, NULL, 0);
    expect_count("{inline: q}", OP_ATOMIC, "a", 2);
    expect_count("{inline: q}", OP_ATOMIC, "b", 0);
}

static void a_path_leads_to_the_same_step_after_other_edits(void **state)
{
    (void)state;
    Program *program = edited(
        "{remove: [l, a]}, {set: {functions.bump.2.compute: 7us, functions.bump.0.do.1.compute: 3us}}");
    double work = 0;
    for (const Op *op = program->ops; op < program->ops + program->op_count; op++)
        if (op->code == OP_COMPUTE && program->frames[op->frame].function == find_function(program, "bump"))
            work += op->amount.mean;
    assert_near(work, 10e-6, 1e-9);
    program_free(program);
}

static void changes_join_with_a_plus_that_a_name_may_also_hold(void **state)
{
    (void)state;
    Scenario *scenario = parse_text("%s  a: [{pad: a}]\n  c++: [{pad: b}, {pad: c}]\n", scenario_text);
    Arena arena = {0};
    Error error;
    static const struct {
        const char *names;
        size_t edits;
    } cases[] = {{"a", 1}, {"c++", 2}, {"c+++a", 3}, {"a + c++", 3}, {"a+a", 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Node *edits = change_edits(scenario, cases[i].names, &arena, &error);
        require_ok(edits, error);
        assert_int_equal(edits->count, cases[i].edits);
    }
    assert_null(change_edits(scenario, "a+aa", &arena, &error));
    assert_contains(error.message, "no change is named \"aa\"; did you mean \"a\"?");
    assert_null(change_edits(scenario, "a+", &arena, &error));
    arena_free(&arena);
    scenario_free(scenario);
}

/* Of what the engine would do and draw, whatever the order of the steps that edits add. */
static uint64_t digest(const Program *program, bool draws_only)
{
    Expected *expected = expected_of_ops(program);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < program->op_count; i++) {
        const Op *op = &program->ops[i];
        uint32_t object = program_op_object(program, op);
        if (op->code == OP_CHANCE || (op->code == OP_COMPUTE && op->amount.shape != SHAPE_FIXED))
            sum += op->salt;
        else if (object != NONE && !draws_only)
            sum += hash_text(hash_mix(op->code, (uint64_t)(expected[i].count * 1e6 + 0.5)) +
                                 op->pick[AXIS_COPY].kind,
                             program_name(program, program->objects[object].name));
    }
    free(expected);
    return sum;
}

static void edits_commute_and_keep_the_baselines_draws(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Text yaml = {0};
        random_scenario_write(
            (RandomScenario){.seed = seed, .server = seed % 2, .services = true, .fault = FAULT_COUNTER},
            &yaml);
        Scenario *scenario = parse_text("%schanges: {a: [{remove: [v2, l4]}], b: [{split: [l2, v3, planted], "
                                        "per: package}], c: [{pad: [v3, l2]}],\n"
                                        "  d: [{batch: planted, every: 4}], e: [{cache: f2, per: cpu}], f: "
                                        "[{lock: l3, kind: mcs}], g: [{inline: work}]}\n",
                                        text_string(&yaml));
        Program *before = compile_changed(scenario, NULL),
                *forward = compile_changed(scenario, "a+b+c+d+e+f+g"),
                *backward = compile_changed(scenario, "g+f+e+d+c+b+a");
        assert_int_equal(digest(forward, false), digest(backward, false));
        assert_int_not_equal(digest(forward, false), digest(before, false));
        assert_int_equal(digest(forward, true), digest(before, true));
        program_free(before);
        program_free(forward);
        program_free(backward);
        scenario_free(scenario);
        text_free(&yaml);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(remove_drops_accesses_and_keeps_bodies),
        cmocka_unit_test(remove_pad_and_split_leave_neighbours_where_they_are),
        cmocka_unit_test(edits_reach_the_steps_that_a_call_brings),
        cmocka_unit_test(within_follows_calls_and_spares_other_callers),
        cmocka_unit_test(readers_sum_the_copies_unless_the_lock_is_split_alike),
        cmocka_unit_test(a_confined_split_leaves_other_updates_on_one_copy),
        cmocka_unit_test(batch_publishes_once_in_so_many),
        cmocka_unit_test(elision_keeps_the_old_kind_for_writers_and_outsiders),
        cmocka_unit_test(inline_runs_deferred_steps_in_place),
        cmocka_unit_test(a_path_leads_to_the_same_step_after_other_edits),
        cmocka_unit_test(changes_join_with_a_plus_that_a_name_may_also_hold),
        cmocka_unit_test(edits_commute_and_keep_the_baselines_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
