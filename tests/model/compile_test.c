/* What the compiler makes of good scenarios. */
#include <stdlib.h>
#include <string.h>

#include "model/program/expected.h"
#include "model/program/resolved.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"
#include "tests/support/random_scenario.h"

#define WORK "requests: {r: {do: [{compute: 1us}]}}\n"
#define SMT_MACHINE                                                                                          \
    "hotline: 1\nmachine: {smt: 2, levels: [{name: package, cores: 2, handoff: 50ns},"                       \
    " {name: system, cores: 4, handoff: 99ns}]}\n"

static const Object *object_named(const Program *program, const char *name)
{
    return &program->objects[find_object(program, name)];
}

static uint64_t line_of(const Program *program, const char *name)
{
    return object_named(program, name)->address / program->machine.line_bytes;
}

static void expect_cores(const char *placement, const char *cores)
{
    Program *program = compile_text(SMT_MACHINE WORK "%s", placement);
    Text found = {0};
    for (uint32_t i = 0; i < program->cpu_count; i++)
        text_format(&found, "%u", program->cpus[i].core);
    assert_string_equal(text_string(&found), cores);
    text_free(&found);
    program_free(program);
}

static void placement_takes_siblings_last(void **state)
{
    (void)state;
    expect_cores("", "00112233");
    expect_cores("cpus: 3", "012");
    expect_cores("cpus: 5", "00123");
    expect_cores("cpus: 2\nplacement: spread", "02");
    expect_cores("cpus: 6\nplacement: spread", "001223");
    expect_cores("placement: [7, 3, 0]", "033");
    expect_cores("cpus: 1\nplacement: [2, 0]", "2");
}

static void scopes_count_only_the_groups_that_run(void **state)
{
    (void)state;
    Program *program = compile_text(
        TEST_MACHINE WORK
        "cpus: 20\nkeys: {k: {count: 7}}\nserver: {threads: 40, pools: package}\n"
        "load: [{clients: 3, connections: 2}, {clients: 2}]\n"
        "data: {a: {per: package}, b: {per: {cpus: 8}}, c: {per: thread}, d: {per: pool},\n"
        "  e: {per: connection}, f: {per: client}, g: {per: k}, h: {per: system}, i: {per: cpu}}\n");
    static const uint32_t counts[] = {2, 3, 40, 2, 8, 5, 7, 1, 20};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_int_equal(program->objects[i].count[AXIS_INSTANCE], counts[i]);
    assert_int_equal(program->cpus[15].pool, 0);
    assert_int_equal(program->cpus[16].pool, 1);
    program_free(program);
}

static void without_load_a_client_is_a_cpu(void **state)
{
    (void)state;
    Program *program =
        compile_text(TEST_MACHINE "cpus: 5\ndata: {x: {per: client}}\nrequests: {r: {do: [{read: x}]}}\n"
                                  "load: {background: {b: {rate: 0, do: [{write: x}]}}}\n");
    assert_int_equal(program->group_count, 0);
    assert_int_equal(program->background_count, 1);
    assert_int_equal(program->objects[0].count[AXIS_INSTANCE], 5);
    assert_int_equal(program->ops[0].pick[AXIS_INSTANCE].kind, PICK_CPU);
    program_free(program);
}

static void data_shares_a_line_only_when_told_to(void **state)
{
    (void)state;
    Program *program =
        compile_text(TEST_MACHINE WORK
                     "keys: {slot: {count: 10}}\nstructs: {bucket: {per: slot, size: 56B}}\n"
                     "data: {a: {line: l}, alone: {}, b: {line: l}, head: {struct: bucket, offset: 40B},\n"
                     "  tail: {struct: bucket}, wide: {size: 100B, per: slot}}\nlocks: {k: {line: l}}\n");
    assert_int_equal(line_of(program, "a"), line_of(program, "b"));
    assert_int_equal(line_of(program, "a"), line_of(program, "k"));
    assert_int_not_equal(line_of(program, "a"), line_of(program, "alone"));
    const Object *head = object_named(program, "head");
    assert_int_equal(head->stride[AXIS_INSTANCE], 56);
    assert_int_equal(head->address, program->regions[head->region].first_line * 64 + 40);
    assert_int_equal(object_named(program, "tail")->address, head->address + 8);
    assert_int_equal(program->regions[head->region].line_count, 9);
    assert_int_equal(object_named(program, "wide")->stride[AXIS_INSTANCE], 128);
    program_free(program);
}

static void a_member_of_no_stated_size_never_straddles(void **state)
{
    (void)state;
    Text text = {0};
    for (int i = 0; i < 16; i++)
        text_format(&text, "  v%d: {line: crowded}\n", i);
    Program *program = compile_text(TEST_MACHINE WORK "structs: {s: {size: 128B}}\ndata:\n%s"
                                                      "  last: {struct: s, offset: 60B}\n",
                                    text_string(&text));
    assert_int_equal(line_of(program, "v0"), line_of(program, "v15"));
    assert_int_equal(object_named(program, "last")->bytes, 4);
    text_free(&text);
    program_free(program);
}

static void a_callee_sees_its_callers_loop_index(void **state)
{
    (void)state;
    Program *program = compile_text(
        TEST_MACHINE "keys: {k: {count: 4}}\ndata: {x: {per: k}}\n"
                     "functions: {f: [{read: x, at: i}], unreached: [{read: x, at: i}]}\n"
                     "requests: {r: {do: [{repeat: 2, do: [{repeat: 3, as: i, do: [{call: f}]}]}]}}\n");
    static const OpCode codes[] = {OP_LOOP, OP_LOOP, OP_READ, OP_NEXT, OP_NEXT, OP_END};
    assert_int_equal(program->op_count, COUNT_OF(codes));
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        assert_int_equal(program->ops[i].code, codes[i]);
    assert_int_equal(program->ops[2].pick[AXIS_INSTANCE].kind, PICK_LOOP);
    assert_int_equal(program->ops[2].pick[AXIS_INSTANCE].which, 1);
    assert_int_equal(program->frames[program->ops[2].frame].function, find_function(program, "f"));
    program_free(program);
}

static void two_calls_of_a_function_draw_apart_and_share_a_ticker(void **state)
{
    (void)state;
    Program *program = compile_text(TEST_MACHINE "functions: {f: [{every: 2, do: [{compute: 1us}]}]}\n"
                                                 "requests: {r: {do: [{call: f}, {call: f}]}}\n");
    assert_int_not_equal(program->ops[1].salt, program->ops[3].salt);
    assert_int_equal(program->ticker_count, 1);
    program_free(program);
}

static void work_scale_spares_cycles(void **state)
{
    (void)state;
    Program *program = compile_text(
        "hotline: 1\nmachine: {clock: 1GHz, levels: [{name: p, cores: 1, handoff: 1ns}]}\nwork_scale: 3\n"
        "requests: {r: {do: [{compute: 1us}, {compute: 0}, {compute: 1000 cycles}, {sleep: 1us}]}}\n");
    assert_near(program->ops[0].amount.mean, 3e-6, 1e-9);
    assert_near(program->ops[1].amount.mean, 1e-6, 1e-9);
    assert_near(program->ops[2].amount.mean, 1e-6, 1e-9);
    program_free(program);
}

static void locks_may_balance_across_functions_loops_and_hooks(void **state)
{
    (void)state;
    program_free(compile_text(
        TEST_MACHINE "keys: {k: {count: 4}}\nlocks: {a: {per: k}, b: {kind: rwsem}}\nload: {clients: 1}\n"
                     "server: {on_dequeue: [{acquire: b, mode: read}], on_reply: [{release: b}]}\n"
                     "functions: {all: [{repeat: 4, as: i, do: [{acquire: a, at: i}]}]}\n"
                     "requests: {r: {do: [{call: all}, {repeat: 3, do: [{release: a}]},\n"
                     "  {chance: 0.5, do: [{release: a}], else: [{release: a}]}]}, empty: {do: []}}\n"));
}

static void what_is_never_used_is_a_warning_unless_a_change_uses_it(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(
        TEST_MACHINE WORK "parameters: {idle: 1, later: 4}\nkeys: {k: {count: 2}, part: {count: 2}}\n"
                          "data: {x: {}, y: {}}\nlocks: {l: {}}\nfunctions: {f: [{read: y}]}\n"
                          "changes: {c: [{split: y, per: part}, {batch: y, every: $later * 2}]}\n");
    Notes notes = {0};
    Error error;
    program_free(program_compile(scenario, NULL, &notes, &error));
    static const char *const expected[] = {"parameter \"idle\"", "key \"k\"", "test.yaml:6:8: variable \"x\"",
                                           "lock \"l\"", "function \"f\""};
    assert_int_equal(notes.count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_contains(notes.lines[i], expected[i]);
    notes_free(&notes);
    scenario_free(scenario);

    scenario = parse_text("hotline: 1\nextends: rpc\nrequests: {extra: {do: [{compute: 1us}]}}\n");
    program_free(program_compile(scenario, NULL, &notes, &error));
    assert_int_equal(notes.count, 0);
    scenario_free(scenario);
}

static void resolved_counts_follow_chances_loops_and_chains(void **state)
{
    (void)state;
    Program *program = compile_text(
        TEST_MACHINE
        "load: {clients: 65}\ntables: {t: {key: client, buckets: 1}}\nqueues: {q: {}}\n"
        "data: {x: {line: l}, y: {line: l}, idle: {line: l}}\nserver: {on_reply: [{read: y}]}\n"
        "functions: {f: [{atomic: x}, {compute: 2us}]}\nrequests:\n  other: {do: [{call: f}]}\n"
        "  r: {weight: 3, do: [{chance: 25%%, do: [{call: f}], else: [{repeat: 4, do: [{call: f}]}]},\n"
        "    {lookup: t}, {defer: q, do: [{every: 10, do: [{write: x}]}]}, {every: 1ms, do: [{cas: x}]}]}\n");
    Resolved *resolved = resolved_new(program);
    const ResolvedRequest *request = &resolved->requests[1];
    static const double counts[] = {3.25, 33, 0.1, 0, 1};
    assert_int_equal(request->access_rows, COUNT_OF(counts));
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_near(request->accesses[i].count, counts[i], 1e-9);
        assert_int_equal(request->accesses[i].approximate, i == 3);
    }
    assert_near(request->work_seconds, 6.5e-6, 1e-9);
    assert_near(request->share, 0.75, 1e-9);
    assert_int_equal(resolved->lines[0].member_count, 2);
    assert_true(resolved->lines[0].members[0].written && !resolved->lines[0].members[1].written);
    resolved_free(resolved);
    program_free(program);
}

static void check_well_formed(const Program *program)
{
    Expected *expected = expected_of_ops(program);
    for (uint32_t i = 0; i < program->op_count; i++)
        require(program->ops[i].jump == NONE || program->ops[i].jump < program->op_count);
    for (uint32_t i = 0; i < program->request_count; i++)
        assert_near(expected[program_entry_end(program, program->requests[i].entry) - 1].count, 1, 1e-9);
    free(expected);
    for (const Object *object = program->objects; object < program->objects + program->object_count;
         object++) {
        const Region *region = &program->regions[object->region];
        uint64_t end = object->address + object->bytes;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            end += object->stride[axis] * (object->count[axis] - 1);
        require(object->address >= (uint64_t)region->first_line * program->machine.line_bytes);
        require(end <= (uint64_t)(region->first_line + region->line_count) * program->machine.line_bytes);
    }
}

static void every_request_of_a_random_scenario_ends_once(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Text yaml = {0};
        random_scenario_write((RandomScenario){.seed = seed, .server = seed % 2, .services = seed % 3},
                              &yaml);
        Program *program = compile_text("%s", text_string(&yaml));
        check_well_formed(program);
        program_free(program);
        text_free(&yaml);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(placement_takes_siblings_last),
        cmocka_unit_test(scopes_count_only_the_groups_that_run),
        cmocka_unit_test(without_load_a_client_is_a_cpu),
        cmocka_unit_test(data_shares_a_line_only_when_told_to),
        cmocka_unit_test(a_member_of_no_stated_size_never_straddles),
        cmocka_unit_test(a_callee_sees_its_callers_loop_index),
        cmocka_unit_test(two_calls_of_a_function_draw_apart_and_share_a_ticker),
        cmocka_unit_test(work_scale_spares_cycles),
        cmocka_unit_test(locks_may_balance_across_functions_loops_and_hooks),
        cmocka_unit_test(what_is_never_used_is_a_warning_unless_a_change_uses_it),
        cmocka_unit_test(resolved_counts_follow_chances_loops_and_chains),
        cmocka_unit_test(every_request_of_a_random_scenario_ends_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
