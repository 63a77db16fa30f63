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

/* Of the uses of an object in a request: those by a function, or of an operation; or, for NULL, all. */
static double uses_of(const char *object, const char *chosen)
{
    Error error;
    Program *program = program_compile(made.scenario, NULL, NULL, &error);
    require_ok(program, error);
    Resolved *resolved = resolved_new(program);
    double count = 0;
    for (const ResolvedRequest *request = resolved->requests;
         request < resolved->requests + resolved->request_count; request++)
        for (const ResolvedAccess *use = request->accesses; use < request->accesses + request->access_rows;
             use++)
            if (strcmp(use->object, object) == 0 &&
                (!chosen || strcmp(use->function, chosen) == 0 || strcmp(use->operation, chosen) == 0))
                count += request->share * use->count;
    resolved_free(resolved);
    program_free(program);
    return count;
}

static double per_call(const char *object)
{
    return uses_of(object, NULL);
}

static const char *assumed(void)
{
    return joined(made.assumptions.lines, made.assumptions.count);
}

static const char *sharing_of(const char *lock)
{
    for (size_t i = 0; i < made.lock_count; i++)
        if (strcmp(made.locks[i].name, lock) == 0)
            return made.locks[i].sharing;
    return "no such lock";
}

static void a_lock_table_gives_rates_holds_and_waits(void **state)
{
    (void)state;
    IMPORT(usual, LOCKS);
    assert_contains(assumed(), "covers 10 s, since each call takes &xprt->xpt_mutex");
    assert_near(per_call("&nn->client_lock"), 2, 0.01);
    assert_near(uses_of("&nn->client_lock", "nfsd4_sequence_done"), 2.0 / 3, 0.01);
    assert_contains(at("requests"), "1.2us");
    assert_contains(at("observed.locks.&nn->client_lock.wait_total"), "value: 4.8,");
    assert_string_equal(at("locks.&nn->client_lock.per"), "none");
    assert_near(made.throughput, 305000, 0);
    assert_contains(made.missing.command, "perf record");
}

static void a_window_and_a_lock_of_every_call_give_the_rate(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.seconds = 20, .cpus = 8}), LOCKS);
    assert_near(made.throughput, 152500, 0);
}

static void spinning_is_never_private_work(void **state)
{
    (void)state;
    IMPORT(usual, GRAPH);
    assert_null(strstr(at("requests"), "native_queued_spin_lock_slowpath"));
    assert_string_equal(at("locks.client_lock.symbol"), "native_queued_spin_lock_slowpath");
    assert_near(made.spin_share, 0.6, 1e-9);
    assert_near(made.named_share, 0.4, 1e-6);
    assert_int_equal(made.lock_count, 1);
}

static void every_style_of_call_graph_ties_spinning_to_its_callers(void **state)
{
    (void)state;
    IMPORT(usual, GRAPH);
    assert_near(uses_of("client_lock", "nfsd4_sequence") / per_call("client_lock"), 2.0 / 3, 0.01);
    IMPORT(usual, "perf_report/fractal.txt");
    assert_contains(at("observed.locks.rename_lock.spin_share"), "value: 22.5%,");
    assert_contains(at("observed.locks.lock_in_take_ticket.spin_share"), "value: 7.5%,");
    IMPORT(usual, "perf_report/browser.txt");
    assert_string_equal(sharing_of("i_flags_lock"), "per-file");
    IMPORT(usual, "folded/stacks.txt");
    assert_true(uses_of(made.locks[0].name, "handle(Call const&, int)") > 0);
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
    IMPORT(((ImportFlags){.throughput = 305000, .cpus = 8, .clients = 16}), "perf_report/browser.txt");
    assert_string_equal(at("parameters.busy_cpus"), "6.4");
    assert_contains(at("observed.locks.i_flags_lock.spin_share"), "value: 62.5%");
    assert_contains(at("load.think"), "$think");
}

#define ROW(name) name ": 1 600000 0.10 9.00 900000.00 1.50 3 3000000 0.10 9.00 6000000.00 2.00\n"

static void known_classes_get_their_scope_and_others_a_count(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.throughput = 3e5, .cpus = 16, .seconds = 10}),
           ROW("slock-AF_INET/1") ROW("&rq->__lock") ROW("&ip->i_flags_lock") ROW("&bucket->lock"));
    assert_string_equal(sharing_of("slock-AF_INET/1"), "per-connection");
    assert_string_equal(sharing_of("&rq->__lock"), "per-cpu");
    assert_string_equal(sharing_of("&ip->i_flags_lock"), "per-file");
    assert_string_equal(at("keys.bucket_lock_instance.count"),
                        "3"); /* held 0.6 of the time, and found taken in 0.2 */
}

static void readers_and_writers_are_one_lock(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.throughput = 3e5, .cpus = 16, .seconds = 10}),
           ROW("&map->sem-W") ROW("&map->sem-R"));
    assert_string_equal(at("locks.&map->sem.kind"), "linux_rwsem");
    assert_near(per_call("&map->sem"), 2, 0.01);
    assert_near(uses_of("&map->sem", "read_lock"), 1, 0.01);
}

static void perf_lock_gives_locks_whose_holds_are_unknown(void **state)
{
    (void)state;
    IMPORT(((ImportFlags){.throughput = 3e5, .cpus = 16, .seconds = 10}), "perf_lock/callers.txt");
    assert_contains(at("observed.locks.client_lock.wait_total"), "value: 0.4658,");
    assert_contains(at("parameters.client_lock_hold"), "$client_lock_factor");
    assert_contains(made.missing.command, "perf record");
}

static void shared_lines_take_their_names_from_the_symbols(void **state)
{
    (void)state;
    IMPORT(usual, GRAPH, "perf_c2c/report.txt", "symbols/map.txt");
    assert_string_equal(at("data.calls_served.line"), at("data.reply_limit.line"));
    assert_true(uses_of("calls_served", "count_call") > 0 && uses_of("calls_served", "increment") > 0);
    assert_true(uses_of("reply_limit", "copy_reply") > 0 && uses_of("reply_limit", "read") > 0);
    assert_int_equal(unknown("copy_reply_own_work").unit, UNIT_TIME);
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
    assert_near(made.throughput, 2500, 0);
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
    assert_contains(assumed(), "give --cpus");
    assert_contains(assumed(), "give --throughput");
    IMPORT(((ImportFlags){.throughput = 1000}), "gprof/flat.txt", "lscpu/two_sockets.txt");
    assert_string_equal(at("cpus"), "16");
}

static void any_name_stays_a_name(void **state)
{
    (void)state;
    IMPORT(usual, "a;source 5\na;$x * 2 5\na;\"q\": {b} #c 5\na;other_work 5\na;null 5\n", ROW("*x: [y]"));
    static const char *const names[] = {"source()", "$x * 2", "\\\"q\\\": {b} #c", "other_work", "\"null\""};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(at("requests"), names[i]);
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
        cmocka_unit_test(known_classes_get_their_scope_and_others_a_count),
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
