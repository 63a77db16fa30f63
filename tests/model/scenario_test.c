#include <string.h>

#include "tests/support/check.h"
#include "tests/support/compile.h"
#include "tests/support/scratch.h"
#include "tests/support/tree.h"

static Error error;

static void write_base(void)
{
    scratch_write("lib/small.yaml", "levels: [{name: package, cores: 4, handoff: 50ns}]\n");
    scratch_write(
        "lib/base.yaml",
        "machine: small.yaml\n"
        "description: the base\n"
        "parameters: {cost: {between: [1us, 2us], source: a guess}, size: {lognormal: 4KiB, sigma: 2}}\n"
        "data: {hits: {line: a}, value: {per: cpu}, old: {}}\n"
        "functions: {foo.isra.0: [{compute: 1us, name: work}, {read: hits}]}\n"
        "requests: {get: {weight: 2, do: [{call: foo.isra.0}]}}\n"
        "load: {clients: 4, outstanding: 8}\n"
        "network: {platform: net.xml}\n"
        "observed: {throughput: 5}\n"
        "published: {c: {gain: 1%}}\n"
        "changes: {c: [{remove: old}]}\n");
    scratch_write("mine.yaml", "# Mine\nextends: lib/base.yaml  # the base\n\n# How many\ncpus: 2\n");
}

static void extends_merges_maps_replaces_lists_and_deletes_nulls(void **state)
{
    (void)state;
    write_base();
    Scenario *scenario =
        parse_text("extends: lib/base.yaml\nparameters: {cost: {one_of: [3us]}, size: {sigma: 1}}\n"
                   "data: {hits: {size: 4B}, old: null, new: , source: a header}\n"
                   "requests: {get: {do: [{compute: 1us}]}}\nload: {clients: 2}\nserver: null");
    assert_at(scenario, "data", "{hits: {line: a, size: 4B}, value: {per: cpu}, new: {}}");
    assert_at(scenario, "requests.get", "{weight: 2, do: [{compute: 1us}]}");
    assert_at(scenario, "parameters", "{cost: {one_of: [3us]}, size: {lognormal: 4KiB, sigma: 1}}");
    assert_at(scenario, "load", "{clients: 2}");
    assert_at(scenario, "machine.name", "small");
    assert_at(scenario, "changes.c.0.remove", "old");
    static const char *const absent[] = {"observed", "published", "description", "extends", "server"};
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        assert_at(scenario, absent[i], "nothing");
    assert_contains(node_get_text(node_get(scenario->root, "network"), "platform"), "/lib/net.xml");
    scenario_free(scenario);
}

static void later_bases_win_and_a_file_hides_a_bundled_name(void **state)
{
    (void)state;
    scratch_write("rpc", "cpus: 1\nmetric: p99");
    scratch_write("two.yaml", "cpus: 2");
    Scenario *scenario = parse_text("extends: [rpc, two.yaml]");
    assert_at(scenario, "cpus", "2");
    assert_at(scenario, "metric", "p99");
    assert_at(scenario, "requests", "nothing");
    scenario_free(scenario);
}

static void wrong_files_are_named(void **state)
{
    (void)state;
    write_base();
    scratch_write("a.yaml", "extends: lib/b.yaml");
    scratch_write("lib/b.yaml", "extends: ../a.yaml");
    static const char *const cases[][2] = {
        {"", "the file is empty"},
        {"- a", "the file is a list"},
        {"hotline: 2\nnovel: 1", "test.yaml:1:10: format version 2 is newer"},
        {"hotline: one", "write `hotline: 1`"},
        {"extends: a.yaml", "cycle"},
        {"extends: knfsd-2.6.31", "did you mean \"knfsd-2.6.30\""},
        {"extends: two", "there is no file two"},
        {"extends: mine", "did you mean \"mine.yaml\""},
        {"extends: lib", "not a regular file"},
        {"extends: graviton2", "a machine, not a scenario"},
        {"extends: lib/base.yaml\ndata: {odl: null}",
         "2:8: null deletes nothing: the base has no \"odl\" in `data`; did you mean \"old\""},
        {"reqeusts: {}", "1:1: unknown key \"reqeusts\" in a scenario; did you mean \"requests\"?"},
        {"server: {load: {}}", "check the indentation"},
        {"locks: {l: {kind: tiket}}", "did you mean \"ticket\""},
        {"cpus:\nmetric: p99", "1:1: `cpus` has no value"},
        {"keys: {k: {zipf: 1}}", "a key needs `count`"},
        {"requests: {r: [{compute: 1us}]}", "such as {do: [{compute: 1us}]}"},
        {"load: {sequence: [{GETATTR: 8}]}",
         "it takes request, count, wait, as in {request: WRITE, count: 8}"},
        {"load: {sequence: {WRITE: 8}}", "as in [{request: WRITE, count: 8}, {request: COMMIT}]"},
        {"disks: {d: {latency: 5ms}}", "per_operation: 5ms} (the nearest is"},
        {"background: {rate: 5, do: []}", "needs a name above it"},
        {"placement: 0-3", "such as [0, 1, 8]"},
        {"parameters: {p: {empirical: [[1, 9]]}}", "weights: [9, 1]}"},
        {"tables: {t: {}}", "as in {key: file, buckets: 256}"},
        {"parameters: {p: {uniform: {min: 1, max: 2}}}", "as in [1us, 3us]"},
        {"parameters: {p: {constant: 1}}", "it takes one of value, between,"},
        {"functions: {f: {compute: 1us}}", "takes a list of steps, not a mapping"},
        {"functions: {f: [{do: [], lokc: l}]}", "did you mean \"lock\""},
        {"functions: {f: [{read: a, write: b}]}", "both `read` and `write`"},
        {"functions: {f: [{read: a, do: []}]}", "unknown key \"do\" in the step `read`"},
        {"functions: {f: [{lock: l}]}", "needs `do`"},
        {"functions: {f: [{do: []}]}", "a step needs one of compute, read,"},
        {"functions:\n  f:\n  - compute:1us", "space after the colon"},
        {"functions: {f: [{compute: [1us, 2us]}]}", "{between: [low, high]}"},
        {"functions: {f: [{compute: {exponental: 1us}}]}", "did you mean \"exponential\""},
        {"parameters: {p: {value: 1, source: Smith, page 3}}", "quote any text that holds a comma"},
        {"changes: {c: [{split: x}]}", "needs `per`"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(scenario_parse("test.yaml", cases[i][0], strlen(cases[i][0]), NULL, &error));
        assert_int_equal(error.kind, ERROR_INPUT);
        assert_contains(error.message, cases[i][1]);
    }
}

static void what_is_set_is_there_and_is_written_back(void **state)
{
    (void)state;
    write_base();
    static const char *const cases[][4] = {
        {"cost", "3us", "parameters.cost", "3us"},
        {"server.threads", "8", "server", "{threads: 8}"},
        {"load.0.rate", "5k", "load", "{clients: 4, outstanding: 8, rate: 5k}"},
        {"load.mix.get", "1", "load.mix", "{get: 1}"},
        {"load", "[{clients: 3}]", "load.clients", "3"},
        {"functions.\"foo.isra.0\".work.compute", "2us", "functions.'foo.isra.0'.0",
         "{compute: 2us, name: work}"},
        {"functions.\"foo.isra.0\".0", "null", "functions.\"foo.isra.0\"", "[{read: hits}]"},
        {"machine.levels.package.handoff", "9ns", "machine.levels.0.handoff", "9ns"},
        {"machine.levels.cores", "8", "machine.levels.0.cores", "8"},
        {"machine.keep", "0.1", "machine.keep", "0.1"},
        {"data.hits.line", "&q->lock", "data.hits.line", "\"&q->lock\""},
        {"machine", "graviton2", "machine.name", "graviton2"},
        {"machine", "lib/small.yaml", "machine.name", "small"},
        {"data.hits", "{per: cpu}", "data.hits", "{per: cpu}"},
        {"data.hits.line", "null", "data.hits", "{}"},
        {"data.old", "null", "data.old", "nothing"},
        {"locks.+&q->lock.kind", "MCS", "locks", "{\"&q->lock\": {kind: mcs}}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scenario *loaded = tree_load("mine.yaml", NULL), *scenario = scenario_copy(loaded);
        scenario_free(loaded);
        tree_set(scenario, cases[i][0], cases[i][1], NULL);
        assert_at(scenario, cases[i][2], cases[i][3]);
        Scenario *again = tree_reload(scenario, "elsewhere/written.yaml", NULL);
        assert_true(scenario_hash(again) == scenario_hash(scenario));
        assert_string_equal(node_get_text(node_get(again->root, "network"), "platform"),
                            node_get_text(node_get(scenario->root, "network"), "platform"));
        scenario_free(again);
        scenario_free(scenario);
    }
}

static void setting_a_delay_replaces_another_kind_of_network(void **state)
{
    (void)state;
    Scenario *scenario = parse_text("network: {links: 2, bandwidth: 1Gbps}");
    tree_set(scenario, "network.delay", "40us", NULL);
    assert_at(scenario, "network", "{delay: 40us}");
    scenario_free(scenario);
}

static void a_mistyped_set_is_refused_and_changes_nothing(void **state)
{
    (void)state;
    write_base();
    static const char *const cases[][3] = {
        {"cots", "1", "no key or parameter is named \"cots\"; did you mean \"cost\""},
        {"parameters.cots", "1", "did you mean \"cost\""},
        {"server.thread", "1", "did you mean \"threads\""},
        {"data.hist.per", "cpu", "did you mean \"hits\""},
        {"functions.foo.isra.0", "[]", "quote a part that holds a dot"},
        {"requests.get.do.1.compute", "1us", "a list of 1"},
        {"requests.get.do.0.read", "hits", "the step `call` has no"},
        {"requests.get.do", "null", "has no value"},
        {"cpus.all", "1", "a single value"},
        {"metric", "speed", "metric=speed: \"speed\" is not a metric"},
        {"machine", "nowhere", "no machine is named"},
        {"extends", "rpc", "cannot be set"},
        {"machine.hotline", "2", "cannot be set"},
        {"load..clients", "1", "empty part"},
        {"cpus", "", "the value is missing"},
    };
    Scenario *scenario = tree_load("mine.yaml", NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(scenario_set(scenario, cases[i][0], cases[i][1], NULL, &error));
        assert_contains(error.message, cases[i][2]);
        assert_true(scenario_hash(scenario) == scenario->loaded_hash);
    }
    scenario_free(scenario);
}

static void writing_keeps_the_comments(void **state)
{
    (void)state;
    write_base();
    Scenario *scenario = tree_load("mine.yaml", NULL);
    tree_set(scenario, "cpus", "3", NULL);
    tree_set(scenario, "cost", "1us", NULL);
    Text yaml = {0};
    scenario_write(scenario, NULL, &yaml);
    assert_string_equal(
        yaml.bytes,
        "# Mine\nextends: lib/base.yaml  # the base\n\n# How many\ncpus: 3\n\nparameters: {cost: 1us}\n");
    text_free(&yaml);
    scenario_free(scenario);
}

static uint64_t hash_of(const char *text)
{
    Scenario *scenario = parse_text("%s", text);
    uint64_t hash = scenario_hash(scenario);
    scenario_free(scenario);
    return hash;
}

static void the_hash_is_of_behaviour_alone(void **state)
{
    (void)state;
    uint64_t hash = hash_of("parameters: {a: 2us, b: 150}\ndata: {source: {}}");
    assert_true(
        hash ==
        hash_of(
            "hotline: 1\nname: n\ndata: {source: {source: x}}\nchanges: {c: []}\nobserved: {throughput: 1}\n"
            "published: {c: {gain: 1}}\nparameters: {b: 150B, a: {value: 2000 ns, origin: timed}}"));
    assert_false(hash == hash_of("parameters: {a: 2.001us, b: 150}\ndata: {source: {}}"));
    assert_false(hash == hash_of("parameters: {b: 2us, a: 150}\ndata: {source: {}}"));
    assert_false(hash == hash_of("parameters: {a: 2us, b: 150}\ndata: {}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(extends_merges_maps_replaces_lists_and_deletes_nulls),
        scratch_test(later_bases_win_and_a_file_hides_a_bundled_name),
        scratch_test(wrong_files_are_named),
        scratch_test(what_is_set_is_there_and_is_written_back),
        cmocka_unit_test(setting_a_delay_replaces_another_kind_of_network),
        scratch_test(a_mistyped_set_is_refused_and_changes_nothing),
        scratch_test(writing_keeps_the_comments),
        cmocka_unit_test(the_hash_is_of_behaviour_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
