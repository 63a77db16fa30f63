/* Counting a live process, with fake counters. Each test counts this process or a child of its own. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "calibrate/probes/process.h"
#include "calibrate/probes/processor.h"
#include "model/values/quantity.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static Notes notes;
static pid_t attached_to;
static double cpu_at_start, cycles_a_second;
static bool attaches;
static const char *counters_after; /* put in the fake /proc as counting starts */

static void *fake_start(const Counters *counters, pid_t thread)
{
    (void)counters;
    attached_to = attached_to ? attached_to : thread;
    if (counters_after)
        scratch_write("net/rpc/nfsd", counters_after);
    cpu_at_start = clock_seconds(CLOCK_PROCESS_CPUTIME_ID);
    return attaches ? &attached_to : NULL;
}

static Counts fake_stop(void *counting)
{
    (void)counting;
    return (Counts){NAN, cycles_a_second * (clock_seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu_at_start), 500};
}

static Counters counters;

static int set_up(void **state)
{
    counters = (Counters){true, true, false, true, "SNOOPS", "", fake_start, fake_stop};
    attached_to = 0;
    attaches = true;
    cycles_a_second = 2e9;
    counters_after = NULL;
    return scratch_enter(state);
}

static int tear_down(void **state)
{
    notes_free(&notes);
    return scratch_leave(state);
}

static ServerCount count_self(void)
{
    CountPlan plan = {
        .pid = getpid(), .duration = 0.01, .calls = 100, .counters = &counters, .proc = "/proc"};
    ServerCount count;
    Error error;
    require_ok(process_count(&plan, &count, &notes, &error), error);
    return count;
}

static void assert_falls_back(const char *reason)
{
    ServerCount count = count_self();
    assert_true(isnan(count.counts.cycles) && isnan(count.counts.transfers));
    assert_true(count.counts.cpu_seconds >= 0);
    require(notes.count > 0);
    assert_contains(notes.lines[0], reason);
}

static void cycles_and_transfers_for_one_call_become_observed(void **state)
{
    (void)state;
    ServerCount count = count_self();
    assert_int_equal(attached_to, getpid());
    assert_int_equal(notes.count, 0);
    Arena arena = {0};
    count = (ServerCount){.seconds = 2, .calls = 100, .cpus = 4, .counts = {1, 3e6, 500}};
    const Node *observed = node_get(server_count_tree(&arena, &count, NULL), "observed");
    static const struct {
        const char *name;
        double value;
    } figures[] = {{"throughput", 50},
                   {"cpu_busy", 0.125},
                   {"cpu_per_request", 0.01},
                   {"cycles_per_request", 3e4},
                   {"transfers_per_request", 5}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        Quantity quantity;
        Error error;
        require_ok(quantity_parse(node_get_text(observed, figures[i].name), NO_PLACE, &quantity, &error),
                   error);
        assert_near(quantity.value, figures[i].value, 1e-9);
    }
    arena_free(&arena);
}

static void where_counters_cannot_attach_there_is_cpu_time_and_a_note(void **state)
{
    (void)state;
    attaches = false;
    assert_falls_back("CPU time: PAPI cannot attach");
}

static void counts_that_cannot_be_the_threads_own_are_left_out(void **state)
{
    (void)state;
    cycles_a_second = 1e18;
    assert_falls_back("do not agree");
}

static void counts_without_the_kernel_are_not_passed_off_as_whole(void **state)
{
    (void)state;
    counters.sees_kernel = false;
    assert_falls_back("may not count in the kernel");
}

static void a_proxy_is_not_passed_off_as_transfers(void **state)
{
    (void)state;
    counters.transfers_are_proxy = true;
    assert_true(isnan(count_self().counts.transfers));
}

static void a_command_is_counted_and_not_its_caller(void **state)
{
    (void)state;
    CountPlan plan = {.command = (const char *const[]){"sh", "-c", "echo $$ >pid", NULL},
                      .counters = &counters};
    ServerCount count;
    Error error;
    require_ok(process_count(&plan, &count, &notes, &error), error);
    char written[32] = "", expected[32];
    FILE *file = fopen("pid", "r");
    require(file && fgets(written, sizeof written, file));
    fclose(file);
    snprintf(expected, sizeof expected, "%d\n", attached_to);
    assert_string_equal(written, expected);
}

/* This process stands for the kernel's thread, in a procfs of the test's own. */
static bool count_fake_nfsd(unsigned flags, ServerCount *count, Error *error)
{
    char path[64], line[128];
    snprintf(path, sizeof path, "%d/stat", getpid());
    snprintf(line, sizeof line, "%d (nfsd) S 2 0 0 0 -1 %u 0 0\n", getpid(), flags);
    scratch_write(path, line);
    require(mkdir("net", 0700) == 0 && mkdir("net/rpc", 0700) == 0);
    scratch_write("net/rpc/nfsd", "rpc 1000 0 0 0 0\nproc3 3 0 1000 0\n");
    counters_after = "rpc 1250 0 0 0 0\nproc3 3 0 1250 0\n";
    return process_count(&(CountPlan){.nfsd = true, .duration = 0.01, .counters = &counters, .proc = "."},
                         count, &notes, error);
}

static void the_kernel_counts_the_calls_of_its_nfs_threads(void **state)
{
    (void)state;
    ServerCount count;
    Error error;
    require_ok(count_fake_nfsd(0x00208040, &count, &error), error);
    assert_near(count.calls, 250, 0);
}

static void a_process_that_is_only_called_nfsd_is_not_counted(void **state)
{
    (void)state;
    ServerCount count;
    Error error;
    assert_false(count_fake_nfsd(0x00400000, &count, &error));
    assert_contains(error.message, "no nfsd threads");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(cycles_and_transfers_for_one_call_become_observed),
        TEST(where_counters_cannot_attach_there_is_cpu_time_and_a_note),
        TEST(counts_that_cannot_be_the_threads_own_are_left_out),
        TEST(counts_without_the_kernel_are_not_passed_off_as_whole),
        TEST(a_proxy_is_not_passed_off_as_transfers),
        TEST(a_command_is_counted_and_not_its_caller),
        TEST(the_kernel_counts_the_calls_of_its_nfs_threads),
        TEST(a_process_that_is_only_called_nfsd_is_not_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
