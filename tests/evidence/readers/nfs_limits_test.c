/* An NFS operator's statistics, and what they say of the server's limit. */
#include <math.h>
#include <string.h>

#include "evidence/readers/nfs/nfs_limits.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

static void each_fixture_gives_its_figures(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"pool_stats/two_pools.txt", "figures|packets_arrived|value", 1300000},
        {NULL, "figures|threads_woken|value", 600000},
        {"mountstats/proc.txt", "requests|READ|round_trip", 0.018},
        {NULL, "requests|GETATTR|queue_time", 1e-5},
        {NULL, "figures|retransmitted|value", 1e-4},
        {NULL, "seconds", 100},
        {"mountstats/printed.txt", "requests|READ|round_trip", 0.018},
        {NULL, "requests|READ|bytes", 4364},
        {NULL, "figures|retransmitted|value", 1e-4},
        {"nfsiostat/since_mount.txt", "requests|READ|round_trip", 0.018},
        {NULL, "requests|READ|queue_time", 2e-5},
        {NULL, "throughput", NAN},
        {"sysstat/nfsd.txt", "throughput", 40000},
        {NULL, "requests|READ|count", 20000},
        {NULL, "requests|OTHER|count", 4000},
        {"sysstat/links.txt", "figures|network_use|value", 0.94},
        {"sysstat/disks.txt", "figures|disk_use|value", 0.12},
    };
    assert_right_values(FIXTURES, values, COUNT_OF(values));
}

#define POOLS "# pool packets-arrived sockets-enqueued threads-woken threads-timedout\n0 "
#define IOSTAT "read: ops/s kB/s kB/op retrans avg RTT (ms) avg exe (ms)\n"
#define MOUNT(getattr_ms, read_bytes, read_ms)                                                               \
    "GETATTR: 1000 1000 0 1 1 0 " #getattr_ms " 0\nREAD: 1000 1000 0 0 " #read_bytes " 0 " #read_ms " 0\n"

/* A letter for each of the clients, the network, the threads, the disks and a lock. */
static void each_limit_is_told_by_its_sign(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {POOLS "5200 4100 1100 0\n", "??Y??"},
        {POOLS "5000 50 4900 0\n", "??N??"},   /* an early kernel's */
        {POOLS "5000 4900 4890 0\n", "??N??"}, /* a later one's */
        {POOLS "9900 4900 4890 0\n", "?????"}, /* either's */
        {POOLS "5200 4100 1100 0\n" POOLS "6200 5100 2100 0\n", "??N??"},
        {IOSTAT "900.0 3600.0 4.0 0 (0.0%) 1.000 30.000\n", "Y??N?"},
        {IOSTAT "900.0 3600.0 4.0 0 (0.0%) 1.000 1.010\n", "Y??N?"},
        {IOSTAT "90000.0 360000.0 4.0 0 (0.0%) 1.000 1.010\n", "???N?"},
        {IOSTAT "900.0 3600.0 4.0 450 (5.0%) 40.000 41.000\n", "NY???"},
        {MOUNT(300, 4096000, 18000), "N?NY?"},
        {MOUNT(300, 1048576000, 18000), "N?N??"},
        {MOUNT(17000, 4096000, 18000), "N????"},
        {POOLS "5200 4100 1100 0\n\nDevice r/s %util\nsda 9.00 99.00\n\n10:00:01 IFACE rxkB/s "
               "%ifutil\n10:00:11 eth0 5.00 3.00\n",
         "?NYY?"},
        {POOLS "5200 4100 1100 0\n\n 40 [<0>] rwsem_down_read_slowpath+0x18/0x30\n", "??Y?Y"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        EvidenceFile file;
        Error error;
        require_ok(evidence_parse("input", cases[i][0], strlen(cases[i][0]), &file, NULL, &error), error);
        NfsLimits limits = nfs_limits_find(&file.arena, &file, 1, busiest_lock_of(&file, 0));
        char letters[SUSPECT_COUNT + 1] = "";
        for (size_t s = 0; s < SUSPECT_COUNT; s++) {
            letters[s] = "?NY"[limits.findings[s].likelihood];
            assert_int_equal(limits.findings[s].command != NULL, letters[s] == '?');
        }
        if (strcmp(letters, cases[i][1]) != 0)
            check_failed(__FILE__, __LINE__, "%s, not %s, for:\n%s", letters, cases[i][1], cases[i][0]);
        evidence_free(&file);
    }
}

static void seconds_give_a_servers_totals_a_rate(void **state)
{
    (void)state;
    static const char totals[] = "Server nfs v3:\nnull getattr\n0 0% 6000 100%\n\n"
                                 "Server nfs v4:\nnull compound\n0 0% 3000 100%\n\n"
                                 "Client nfs v3:\nnull getattr\n0 0% 500 100%\n";
    EvidenceFile file;
    Error error;
    require_ok(evidence_parse("input", totals, strlen(totals), &file, NULL, &error), error);
    evidence_set_seconds(&file, 10);
    assert_true(evidence_main(&file)->throughput == 900);
    evidence_free(&file);
}

static void cut_rows_are_refused_with_their_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {POOLS "5200 4100\n", "input:2: the row is cut short"},
        {"per-op statistics\nREAD: 1000 1000 0 0\n", "input:2: the counts of READ are cut short"},
        {IOSTAT "900.0 3600.0 4.0 0 (0.0%)\n", "input:1: the figures of read are cut short"},
        {"10:00:01 scall/s badcall/s packet/s\n10:00:11 5.00 0.00\n", "input:2: the row is cut short"},
    };
    assert_texts_refused(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fixture_gives_its_figures),
        cmocka_unit_test(each_limit_is_told_by_its_sign),
        cmocka_unit_test(seconds_give_a_servers_totals_a_rate),
        cmocka_unit_test(cut_rows_are_refused_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
