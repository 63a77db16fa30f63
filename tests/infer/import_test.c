#include <stdlib.h>
#include <string.h>

#include "infer/import.h"
#include "model/program/resolved.h"
#include "model/yaml/path.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

enum { MOST_FILES = 4 };

#define LOCKS "lock_stat/table.txt"
#define GRAPH "perf_report/graph.txt"
#define IMPORT(stated, ...) import(stated, (const char * [MOST_FILES + 1]){__VA_ARGS__})

static const ImportFlags usual = {.throughput = 305000, .cpus = 8};

static Imported made;
static Notes notes;

static int forget(void **state)
{
    (void)state;
    imported_free(&made);
    notes_free(&notes);
    return 0;
}

/* Each source is a fixture's path, or else a file's text. */
static void import(ImportFlags stated, const char *const *sources)
{
    forget(NULL);
    EvidenceFile files[MOST_FILES];
    Error error;
    size_t count = 0;
    for (; sources[count]; count++) {
        Text text = {0};
        if (strchr(sources[count], '\n'))
            text_add(&text, sources[count]);
        else
            text = read_whole_file(FIXTURES, sources[count]);
        require_ok(evidence_parse("input", text.bytes, text.length, &files[count], &notes, &error), error);
        text_free(&text);
    }
    require_ok(import_files(files, count, &stated, &made, &notes, &error), error);
    while (count)
        evidence_free(&files[--count]);
}

/* The node on one line, or "none". */
static const char *at(const char *dotted)
{
    Path path;
    Error error;
    require_ok(path_parse(&made.arena, dotted, NO_PLACE, &path, &error), error);
    const Node *node = path_find(made.scenario->root, path);
    Text text = {0};
    if (node)
        node_write_line(node, &text);
    const char *kept = arena_text(&made.arena, node ? text.bytes : "none");
    text_free(&text);
    return kept;
}

static const char *joined(char *const *lines, size_t count)
{
    const char *all = "";
    for (size_t i = 0; i < count; i++)
        all = arena_format(&made.arena, "%s%s\n", all, lines[i]);
    return all;
}

static const char *warnings(void)
{
    return joined(notes.lines, notes.count);
}

static Unknown unknown(const char *name)
{
    Unknown *unknowns;
    size_t count;
    Error error;
    require_ok(scenario_unknowns(made.scenario, &made.arena, &unknowns, &count, &error), error);
    for (size_t i = 0; i < count; i++)
        if (strcmp(unknowns[i].name, name) == 0)
            return unknowns[i];
    check_failed(__FILE__, __LINE__, "no unknown is named %s", name);
}

static double per_call(const char *object)
{
    Error error;
    Program *program = program_compile(made.scenario, NULL, NULL, &error);
    require_ok(program, error);
    Resolved *resolved = resolved_new(program);
    double count = 0;
    for (const ResolvedRequest *request = resolved->requests;
         request < resolved->requests + resolved->request_count; request++)
        for (size_t i = 0; i < request->access_rows; i++)
            count += strcmp(request->accesses[i].object, object) == 0
                         ? request->share * request->accesses[i].count
                         : 0;
    resolved_free(resolved);
    program_free(program);
    return count;
}

static void a_lock_table_gives_rates_holds_and_waits(void **state)
{
    (void)state;
    IMPORT(usual, LOCKS);
    assert_contains(made.assumptions[0], "covers 10 s, since each call takes &xprt->xpt_mutex");
    assert_near(per_call("&nn->client_lock"), 2, 0.01);
    assert_contains(at("functions.nfsd4_sequence_done"), "compute: $client_lock_hold");
    assert_between(1.2e-6, unknown("client_lock_hold").low, unknown("client_lock_hold").high);
    assert_contains(at("observed.locks.&nn->client_lock.wait_total"), "value: 4.8,");
    assert_string_equal(at("locks.&nn->client_lock.per"), "none");
    assert_string_equal(at("observed.throughput"), "305000");
    assert_contains(made.command, "perf record");
}

static void a_window_and_a_lock_of_every_call_give_the_rate(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.seconds = 20, .cpus = 8}), LOCKS);
    assert_string_equal(at("observed.throughput"), "152500");
}

static void spinning_is_never_private_work(void **state)
{
    (void)state;
    IMPORT(usual, GRAPH);
    assert_string_equal(at("functions.native_queued_spin_lock_slowpath"), "none");
    assert_string_equal(at("locks.client_lock.symbol"), "native_queued_spin_lock_slowpath");
    assert_near(made.spin_share, 0.6, 1e-9);
    assert_near(made.named_share, 0.4, 1e-9);
    assert_between(unknown("private_work").high, 0, 0.6 * 8 / 305000);
}

static void every_style_of_call_graph_ties_spinning_to_its_callers(void **state)
{
    (void)state;
    IMPORT(usual, GRAPH);
    assert_near(per_call("client_lock"), 1, 0.01);
    assert_contains(at("functions.nfsd4_sequence"), "repeat: 0.667");
    IMPORT(usual, "perf_report/fractal.txt");
    assert_contains(at("observed.locks.rename_lock.wait_total"), "value: 1.8,");
    assert_contains(at("observed.locks.take_ticket_lock.wait_total"), "value: 0.6,");
    IMPORT(usual, "perf_report/browser.txt");
    assert_string_equal(at("locks.i_flags_lock.per"), "file");
    IMPORT(usual, "folded/stacks.txt");
    assert_contains(at("functions.\"handle(Call const&, int)\""), "lock: ");
}

static void a_function_can_be_named_as_spinning(void **state)
{
    (void)state;
    const char *spinner = "await_turn", *profile = " 70.00% a [.] await_turn\n 30.00% a [.] serve\n";
    IMPORT(usual, profile);
    assert_string_equal(at("locks"), "none");
    IMPORT(((ImportFlags){.throughput = 1e5, .spin_symbols = &spinner, .spin_symbol_count = 1}), profile);
    assert_string_equal(at("locks.unnamed_lock.symbol"), spinner);
}

static void idle_time_becomes_clients_that_hold_back(void **state)
{
    (void)state;
    IMPORT(usual, "perf_report/browser.txt");
    assert_contains(at("observed.cpu_busy"), "value: 80%");
    assert_contains(at("observed.functions.queued_spin_lock_slowpath"), "value: 62.5%");
    assert_contains(at("load.think"), "$think");
}

#define ROW(name) name ": 1 600000 0.10 9.00 900000.00 1.50 3 3000000 0.10 9.00 6000000.00 2.00\n"

static void known_classes_get_their_scope_and_others_an_unknown_count(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.throughput = 3e5, .cpus = 16, .seconds = 10}),
           ROW("slock-AF_INET/1") ROW("&rq->__lock") ROW("&ip->i_flags_lock") ROW("&bucket->lock"));
    assert_string_equal(at("locks.slock-AF_INET/1.per"), "connection");
    assert_string_equal(at("locks.&rq->__lock.per"), "cpu");
    assert_string_equal(at("locks.&ip->i_flags_lock.per"), "file");
    Unknown instances = unknown("bucket_lock_instances");
    assert_between(0.6 / 0.2, instances.low, instances.high);
}

static void readers_and_writers_are_one_lock(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.throughput = 3e5, .cpus = 16, .seconds = 10}),
           ROW("&map->sem-W") ROW("&map->sem-R"));
    assert_string_equal(at("locks.&map->sem.kind"), "linux_rwsem");
    assert_near(per_call("&map->sem"), 2, 0.01);
    assert_contains(at("functions.take_sem"), "mode: read");
}

static void perf_lock_gives_locks_whose_holds_are_unknown(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.throughput = 3e5, .cpus = 16, .seconds = 10}), "perf_lock/callers.txt");
    assert_contains(at("observed.locks.client_lock.wait_total"), "between: [0.165, 0.466]");
    assert_int_equal(unknown("client_lock_hold").unit, UNIT_TIME);
    assert_contains(made.command, "perf record");
}

static void shared_lines_take_their_names_from_the_symbols(void **state)
{
    (void)state;
    IMPORT(usual, GRAPH, "perf_c2c/report.txt", "symbols/map.txt");
    assert_string_equal(at("data.calls_served.line"), at("data.reply_limit.line"));
    assert_contains(at("functions.count_call"), "increment: calls_served");
    assert_contains(at("functions.copy_reply"), "read: reply_limit");
    assert_int_equal(unknown("copy_reply_work").unit, UNIT_TIME);
}

static void what_is_found_is_mapped_on_to_a_server(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.throughput = 305000, .cpus = 8, .server = "knfsd-6-v4"}), LOCKS,
           "nfsstat/linux.txt", "pahole/xprt.txt", "symbols/map.txt");
    assert_string_equal(at("locks.&nn->client_lock"), "none");
    assert_contains(at("observed.locks.client_lock.wait_total"), "value: 4.8,");
    assert_near(per_call("client_lock"), 2, 0.01);
    assert_string_equal(at("requests.READ.weight"), "30");
    assert_string_equal(at("requests.COMMIT.weight"), "0");
    assert_string_equal(at("locks.xpt_lock.offset"), "96B");
    assert_string_equal(at("data.rpccnt.line"), "line_ffffffff82e1c900");
}

static void two_files_of_counters_give_a_rate_and_a_mix(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.seconds = 2}), "th 4 0 0 0\nrpc 900 0 0 0 0\nproc2 4 0 800 100 0\n",
           "th 4 0 0 0\nrpc 5900 0 0 0 0\nproc2 4 0 1800 4100 0\n");
    assert_string_equal(at("observed.throughput"), "2500");
    assert_string_equal(at("requests.SETATTR.weight"), "80");
    assert_string_equal(at("server.threads"), "4");
    assert_string_equal(warnings(), "");
}

static void files_that_contradict_each_other_are_reported(void **state)
{
    (void)state;
    IMPORT(usual, LOCKS, GRAPH);
    assert_string_equal(warnings(), "");
    IMPORT(usual, LOCKS, "perf_report/browser.txt");
    assert_contains(warnings(), "disagree: it spins under xfs_iget");
    assert_string_equal(at("observed.functions"), "none");
    IMPORT(usual, GRAPH, "pmdumptext/headed.txt");
    assert_contains(warnings(), "51000 calls a second, which disagrees with --throughput");
    IMPORT(usual, GRAPH, "folded/stacks.txt");
    assert_contains(warnings(), "this profile disagrees");
    IMPORT(((ImportFlags){.throughput = 305000, .cpus = 2}), LOCKS);
    assert_contains(warnings(), "keep 5 CPUs spinning, which disagrees with 2");
}

static void what_was_not_stated_is_said_to_be_assumed(void **state)
{
    (void)state;
    IMPORT((ImportFlags){0}, "gprof/flat.txt");
    const char *assumed = joined((char *const *)made.assumptions, made.assumption_count);
    assert_contains(assumed, "give --cpus");
    assert_contains(assumed, "give --throughput");
    IMPORT(((ImportFlags){.throughput = 1000}), "gprof/flat.txt", "lscpu/two_sockets.txt");
    assert_string_equal(at("cpus"), "16");
}

static void any_name_stays_a_name(void **state)
{
    (void)state;
    IMPORT(usual, "a;source 5\na;$x * 2 5\na;\"q\": {b} #c 5\na;other_work 5\na;null 5\n", ROW("*x: [y]"));
    assert_int_equal(node_get(made.scenario->root, "functions")->count, 7);
    assert_non_null(node_get(node_get(made.scenario->root, "locks"), "*x: [y]"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lock_table_gives_rates_holds_and_waits),
        cmocka_unit_test(a_window_and_a_lock_of_every_call_give_the_rate),
        cmocka_unit_test(spinning_is_never_private_work),
        cmocka_unit_test(every_style_of_call_graph_ties_spinning_to_its_callers),
        cmocka_unit_test(a_function_can_be_named_as_spinning),
        cmocka_unit_test(idle_time_becomes_clients_that_hold_back),
        cmocka_unit_test(known_classes_get_their_scope_and_others_an_unknown_count),
        cmocka_unit_test(readers_and_writers_are_one_lock),
        cmocka_unit_test(perf_lock_gives_locks_whose_holds_are_unknown),
        cmocka_unit_test(shared_lines_take_their_names_from_the_symbols),
        cmocka_unit_test(what_is_found_is_mapped_on_to_a_server),
        cmocka_unit_test(two_files_of_counters_give_a_rate_and_a_mix),
        cmocka_unit_test(files_that_contradict_each_other_are_reported),
        cmocka_unit_test(what_was_not_stated_is_said_to_be_assumed),
        cmocka_unit_test(any_name_stays_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
