/* What the compiler and the edits refuse, and what they say. */
#include "tests/support/check.h"
#include "tests/support/compile.h"

#define WORK "requests: {r: {do: [{compute: 1us}]}}\n"
#define DOING(steps) "requests: {r: {do: [" steps "]}}\n"

typedef struct {
    const char *text, *message;
} Refusal;

static void expect_refusals(const char *start, const Refusal *refusals, size_t count, const char *change)
{
    for (size_t i = 0; i < count; i++) {
        Text text = {0};
        text_format(&text, TEST_MACHINE "%s%s", start, refusals[i].text);
        Error error = compile_error(text_string(&text), change);
        assert_contains(error.message, refusals[i].message);
        assert_contains(error.message, "test.yaml:");
        text_free(&text);
    }
}

static void a_wrong_name_gets_its_place_and_the_nearest(void **state)
{
    (void)state;
    static const Refusal refusals[] = {
        {"locks: {authtab_lock: {}}\n" DOING("{lock: authtab_lok, do: []}"),
         "test.yaml:4:28: no lock is named \"authtab_lok\"; did you mean \"authtab_lock\"?"},
        {DOING("{read: x}"), "declares none under `data`"},
        {DOING("{disk: d}"), "as in disks: {NAME: {bandwidth: 200MB/s,"},
        {WORK "load: {clients: 1e12}", "over the limit of 100000 clients"},
        {"locks: {l: {}}\n" DOING("{read: l}"), "under `locks`"},
        {WORK "data: {x: {per: pakage}}", "did you mean \"package\"?"},
        {WORK "data: {x: {per: socket}}", "\"connection\" for a TCP socket"},
        {WORK "data: {hits: {}}\nfunctions: {unreached: [{read: hit}]}", "did you mean \"hits\"?"},
        {WORK "data: {hits: {}}\nserver: {on_idle: [{read: hit}]}", "did you mean \"hits\"?"},
        {WORK "queues: {q: {on_work: [{call: f}]}}", "no function is named \"f\""},
        {"data: {x: {per: cpu}}\n" DOING("{repeat: 2, as: index, do: [{read: x, at: indx}]}"), "\"index\"?"},
        {"data: {x: {per: cpu}}\nqueues: {q: {}}\n" DOING(
             "{repeat: 2, as: i, do: [{defer: q, do: [{read: x, at: i}]}]}"),
         "enclosing loop index"},
        {WORK "load: {mix: {rr: 1}}", "did you mean \"r\"?"},
        {WORK "server: {pools: client}", "no level of the machine"},
        {WORK "data: {x: {}}\nlocks: {x: {}}", "both a variable and a lock"},
    };
    expect_refusals("", refusals, COUNT_OF(refusals), NULL);
}

static void senseless_values_are_named(void **state)
{
    (void)state;
    static const Refusal refusals[] = {
        {"requests: {r: {weight: 0, do: [{compute: 1us}]}}", "weights are all zero"},
        {WORK "load: {mix: {r: 0}}", "weights are all zero"},
        {DOING(""), "takes no time at all"},
        {DOING("{compute: 0ns}, {chance: 0, do: [{compute: 1us}]}, {repeat: 0, do: [{sleep: 1us}]}"),
         "no time"},
        {"queues: {q: {}}\n" DOING("{defer: q, do: [{compute: 1us}]}"), "no time"},
        {WORK "cpus: 65", "the machine has 64"},
        {WORK "placement: [1, 1]", "CPU 1 twice"},
        {WORK "cpus: 3\nplacement: [1, 2]", "`placement` lists 2"},
        {WORK "load: {rate: 0}", "sends nothing"},
        {WORK "load: {rate: 5, burst: 0.5}", "a burst holds"},
        {WORK "load: {sequence: [{request: r, count: 0}]}", "no calls"},
        {WORK "load: {clients: 1}\nserver: {threads: 2, pools: package}", "2 threads cannot serve 4 pools"},
        {WORK "network: {delay: 1us, links: 2}", "does not go with `delay`"},
        {WORK "network: {links: 2}", "`bandwidth`"},
        {WORK "metric: bytes", "no request has"},
        {WORK "disks: {d: {read_bandwidth: 1MB/s}}", "`bandwidth`"},
        {WORK "locks: {l: {kind: rcu, base: rwlock}}", "cannot be a `base`"},
        {WORK "allocators: {a: {batch: 8, high: 4}}", "under the batch"},
        {WORK "data: {e: {}}\ntables: {t: {key: cpu, buckets: 1, entry: e}}", "must be the table's `key`"},
        {WORK "data: {a: {line: l}, b: {line: l, per: cpu}}", "need the same `per`"},
        {WORK "data: {a: {line: l, size: 40B}, b: {line: l, size: 40B}}", "\"b\" ends at byte 80"},
        {WORK "structs: {s: {size: 16B}}\ndata: {a: {struct: s, offset: 16B}}", "struct \"s\" has 16"},
    };
    expect_refusals("", refusals, COUNT_OF(refusals), NULL);
}

static void each_limit_is_refused_by_name(void **state)
{
    (void)state;
    static const Refusal refusals[] = {
        {WORK "functions: {f: [{call: g}], g: [{call: f}]}", "(f -> g -> f)"},
        {"allocators: {a: {on_refill: [{allocate: a}]}}\n" DOING("{allocate: a}"), "recursive"},
        {DOING("{repeat: 1e5, do: [{repeat: 1e5, do: [{compute: 1ns}]}]}"), "nested repeats"},
        {WORK "cpus: 5000", "limit of 4096 CPUs"},
        {WORK "load: [{clients: 60k}, {clients: 60k}]", "limit of 100000 clients"},
        {WORK "load: {clients: 50k, outstanding: 4e9}", "calls in flight"},
        {WORK "load: {}\nserver: {threads: 1e6}", "limit of 65536 threads"},
        {WORK "keys: {k: {count: 1e9}}", "instances"},
        {WORK "keys: {k: {count: 1e6}}\ndata: {x: {per: k, copies: cpu}}", "instances"},
        {WORK "keys: {k: {count: 1e6}}\ndata: {x: {per: k, size: 1MiB}}", "lines"},
        {DOING("{compute: 1e9s}"), "simulated seconds"},
        {"locks: {l: {per: cpu}}\n" DOING("{repeat: 1e6, do: [{acquire: l}]}"), "locks held at once"},
    };
    expect_refusals("", refusals, COUNT_OF(refusals), NULL);
}

static void calls_cannot_be_written_out_without_end(void **state)
{
    (void)state;
    Text doubling = {0}, chain = {0};
    for (int i = 0; i < 40; i++)
        text_format(&doubling, "  f%d: [{call: f%d}, {call: f%d}]\n", i, i + 1, i + 1);
    for (int i = 0; i < LIMIT_STEP_DEPTH; i++)
        text_format(&chain, "  f%d: [{call: f%d}]\n", i, i + 1);
    text_add(&doubling, "  f40: []\n");
    text_format(&chain, "  f%d: []\n", LIMIT_STEP_DEPTH);
    const Refusal refusals[] = {{text_string(&doubling), "1000000 steps"},
                                {text_string(&chain), "1000 levels"}};
    expect_refusals(DOING("{call: f0}") "functions:\n", refusals, COUNT_OF(refusals), NULL);
    text_free(&doubling);
    text_free(&chain);
}

static void locks_must_balance_on_every_path(void **state)
{
    (void)state;
    static const Refusal refusals[] = {
        {DOING("{acquire: l}"), "still held when request \"r\" ends"},
        {DOING("{release: l}"), "it is not held"},
        {DOING("{chance: 0.5, do: [{acquire: l}]}, {release: l}"), "one side of a branch"},
        {DOING("{repeat: {exponential: 2}, do: [{acquire: l}]}"), "whose turns vary"},
        {DOING("{acquire: l}, {repeat: 2, do: [{release: l}]}"), "it is not held"},
        {"queues: {q: {}}\n" DOING("{acquire: l}, {defer: q, do: [{release: l}]}"), "it is not held"},
        {"functions: {f: [{release: s}]}\n" DOING("{acquire: s, mode: read}, {call: f}"),
         "run again from its start"},
        {WORK "load: {}\nserver: {on_dequeue: [{acquire: l}]}", "when hook \"on_reply\" ends"},
        {WORK "load: {}\nserver: {on_arrival: [{lock: m, do: []}]}", "lock \"m\" blocks"},
        {WORK "load: {}\nserver: {on_arrival: [{sleep: 1us}]}", "receive interrupt"},
    };
    expect_refusals("locks: {l: {}, s: {kind: seqlock}, m: {kind: mutex}}\n", refusals, COUNT_OF(refusals),
                    NULL);
}

static void an_edit_that_cannot_be_right_gives_the_reason(void **state)
{
    (void)state;
    static const Refusal refusals[] = {
        {"[{lock: l, kind: rcu}]", "has no read sections"},
        {"[{lock: l, kind: seqlock}]", "has no read sections"},
        {"[{lock: l}]", "changes nothing"},
        {"[{lock: l, kind: mcs, within: f}]", "must use one algorithm"},
        {"[{split: l, per: cpu, within: f}]", "no longer exclude"},
        {"[{remove: hit}]", "did you mean \"hits\"?"},
        {"[{remove: entry}]", "entry of table \"t\""},
        {"[{remove: config, within: g}]", "would do nothing"},
        {"[{remove: hits, within: ff}]", "did you mean \"f\"?"},
        {"[{remove: [f, g]}]", "takes no time at all once changed"},
        {"[{pad: hits, within: f}]", "cannot be confined"},
        {"[{pad: []}]", "names nothing"},
        {"[{batch: config, every: 8}]", "nothing updates it"},
        {"[{batch: l, every: 8}]", "is just updates"},
        {"[{batch: hits, every: 0}]", "0"},
        {"[{split: hits, per: nod}]", "did you mean \"node\"?"},
        {"[{cache: g, per: cpu, invalidate: ff}]", "did you mean \"f\"?"},
        {"[{cache: g, per: cpu, invalidate: 0s}]", "lives for no time"},
        {"[{inline: q}]", "no queue is named \"q\""},
        {"[{set: {cpuz: 4}}]", "cpus"},
    };
    expect_refusals("data: {hits: {}, config: {}, entry: {per: cpu}}\nlocks: {l: {}}\n"
                    "tables: {t: {key: cpu, buckets: 1, entry: entry}}\n" DOING(
                        "{call: f}, {call: g}") "functions: {f: [{lock: l, do: [{read: config}]}, {atomic: "
                                                "hits}], g: [{lock: l, do: [{lookup: t}]}]}\n"
                                                "changes:\n  c: ",
                    refusals, COUNT_OF(refusals), "c");
}

static void a_change_has_only_so_many_edits(void **state)
{
    (void)state;
    Text names = {0};
    text_add(&names, "[{pad: [");
    for (int i = 0; i < LIMIT_EDITS; i++)
        text_add(&names, "x, ");
    text_add(&names, "x]}]");
    expect_refusals(WORK "data: {x: {}}\nchanges:\n  c: ", &(Refusal){text_string(&names), "2000 edits"}, 1,
                    "c");
    text_free(&names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_name_gets_its_place_and_the_nearest),
        cmocka_unit_test(senseless_values_are_named),
        cmocka_unit_test(each_limit_is_refused_by_name),
        cmocka_unit_test(calls_cannot_be_written_out_without_end),
        cmocka_unit_test(locks_must_balance_on_every_path),
        cmocka_unit_test(a_change_has_only_so_many_edits),
        cmocka_unit_test(an_edit_that_cannot_be_right_gives_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
