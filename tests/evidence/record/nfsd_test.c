/* Recording the kernel's NFS server. This process stands for its thread, in a procfs of the test's own. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "evidence/record/record.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"
#include "tests/support/scratch.h"

enum { KERNEL_FLAGS = 0x00208040, USER_FLAGS = 0x00400000, READINGS_AT_START = 2 };

static atomic_bool has_served;

/* Once the counters have had their first readings, they move on and the recording is told to end. */
static void *serve(void *watcher)
{
    struct inotify_event event;
    for (int closed = 0; closed < READINGS_AT_START && read(*(int *)watcher, &event, sizeof event) > 0;)
        closed += (event.mask & IN_CLOSE_NOWRITE) != 0;
    rename("later_counters", "net/rpc/nfsd");
    rename("later_locks", "lock_stat");
    has_served = true;
    return NULL;
}

static void add_thread(pid_t id, unsigned flags)
{
    char path[64], line[128];
    snprintf(path, sizeof path, "%d/stat", id);
    snprintf(line, sizeof line, "%d (nfsd) S 2 0 0 0 -1 %u 0 0\n", id, flags);
    scratch_write(path, line);
}

static void make_procfs(unsigned flags, const char *lock_stat_setting)
{
    add_thread(getpid(), flags);
    require(mkdir("net", 0700) == 0 && mkdir("net/rpc", 0700) == 0);
    require(mkdir("sys", 0700) == 0 && mkdir("sys/kernel", 0700) == 0);
    scratch_write("sys/kernel/lock_stat", lock_stat_setting);
    scratch_write("net/rpc/nfsd", "rpc 1000 0 0 0 0\nproc3 3 0 1000 0\n");
    scratch_write("later_counters", "rpc 1250 0 0 0 0\nproc3 3 0 1250 0\n");
    scratch_write("lock_stat", "lock_stat version 0.4\n"
                               "idle_lock: 1 900 0.10 9.00 9000.00 10.00 3 9000 0.10 9.00 9000.00 1.00\n"
                               "busy_lock: 1 100 0.10 9.00 200.00 2.00 3 4000 0.10 9.00 8000.00 2.00\n"
                               "---------\nbusy_lock 100 [<01>] enqueue+0x1/0x9\n");
    scratch_write("later_locks", "lock_stat version 0.4\n"
                                 "idle_lock: 1 900 0.10 9.00 9000.00 10.00 3 9000 0.10 9.00 9000.00 1.00\n"
                                 "busy_lock: 1 150 0.10 9.00 450.00 3.00 3 4500 0.10 9.00 9500.00 2.11\n"
                                 "---------\nbusy_lock 110 [<01>] enqueue+0x1/0x9\n"
                                 "busy_lock 40 [<02>] dequeue+0x1/0x9\n");
}

static RecordPlan nfsd_plan(void)
{
    has_served = false;
    CountPlan count = {.nfsd = true,
                       .duration = 60,
                       .counters = counters_from_papi(),
                       .proc = ".",
                       .interrupted = &has_served};
    return (RecordPlan){.count = count, .folder = "out", .skips_perf = true};
}

static Recording record_nfsd(const char *lock_stat_setting)
{
    make_procfs(KERNEL_FLAGS, lock_stat_setting);
    RecordPlan plan = nfsd_plan();
    int watcher = inotify_init1(IN_CLOEXEC);
    pthread_t server;
    require(inotify_add_watch(watcher, "net/rpc/nfsd", IN_OPEN | IN_CLOSE_NOWRITE) >= 0);
    require(pthread_create(&server, NULL, serve, &watcher) == 0);
    Recording recording;
    Error error;
    require_ok(record_server(&plan, &recording, NULL, &error), error);
    pthread_join(server, NULL);
    close(watcher);
    return recording;
}

static void the_kernels_counts_are_those_of_the_recording_alone(void **state)
{
    (void)state;
    Recording recording = record_nfsd("1\n");
    assert_near(recording.count.calls, 250, 0);
    recording_free(&recording);
    static const RightValue values[] = {
        {"nfsd.txt", "requests|GETATTR|count", 250},
        {"lock_stat.txt", "locks|#", 1},
        {NULL, "locks|busy_lock|acquisitions", 500},
        {NULL, "locks|busy_lock|wait_mean", 5e-6},
        {NULL, "locks|busy_lock|hold_mean", 3e-6},
        {NULL, "locks|busy_lock|callers|enqueue|contended", 10},
        {NULL, "locks|busy_lock|callers|dequeue|contended", 40},
    };
    assert_right_values("out/", values, COUNT_OF(values));
}

static const char *why_missing(const Recording *recording, const char *file)
{
    for (size_t i = 0; i < recording->part_count; i++)
        if (strcmp(recording->parts[i].file, file) == 0 && recording->parts[i].missing)
            return recording->parts[i].missing;
    return "";
}

static void lock_stat_is_not_switched_on(void **state)
{
    (void)state;
    Recording recording = record_nfsd("0\n");
    assert_contains(why_missing(&recording, "lock_stat.txt"), "sysctl kernel.lock_stat=1");
    recording_free(&recording);
    Text setting = read_whole_file("sys/kernel/", "lock_stat");
    assert_string_equal(setting.bytes, "0\n");
    text_free(&setting);
}

static void a_process_that_is_only_called_nfsd_is_not_counted(void **state)
{
    (void)state;
    make_procfs(USER_FLAGS, "1\n");
    RecordPlan plan = nfsd_plan();
    Recording recording;
    Error error;
    assert_false(record_server(&plan, &recording, NULL, &error));
    assert_contains(error.message, "no nfsd threads");
    recording_free(&recording);
}

static pid_t leaver, joiner;

static pid_t start_thread(double cpu_seconds)
{
    pid_t child = fork();
    if (child == 0) {
        while ((double)clock() < cpu_seconds * CLOCKS_PER_SEC)
            continue;
        raise(SIGSTOP);
        _exit(0);
    }
    require(child > 0 && waitpid(child, NULL, WUNTRACED) == child);
    return child;
}

static void end_thread(pid_t child)
{
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
}

static void do_nothing(void *unused)
{
    (void)unused;
}

static void change_threads(void *looks)
{
    int look = ++*(int *)looks;
    if (look == 1)
        end_thread(leaver);
    if (look == 3)
        add_thread(joiner = start_thread(0.2), KERNEL_FLAGS);
    if (look == 5)
        rename("later_counters", "net/rpc/nfsd");
    has_served = look >= 5;
}

static void threads_may_come_and_go(void **state)
{
    (void)state;
    make_procfs(KERNEL_FLAGS, "0\n");
    add_thread(leaver = start_thread(0), KERNEL_FLAGS);
    RecordPlan plan = nfsd_plan();
    int looks = 0;
    ThreadCensus census = {0};
    ServerCount count;
    Error error;
    CountHooks hooks = {NULL, do_nothing, change_threads, do_nothing, &looks};
    require_ok(process_count(&plan.count, &hooks, &census, &count, NULL, &error), error);
    end_thread(joiner);
    census_free(&census);
    assert_near(count.calls, 250, 0);
    assert_true(count.counts.cpu_seconds >= 0.2);
}

static void perf_lock_is_left_out_where_it_would_trace_every_acquisition(void **state)
{
    (void)state;
    make_procfs(KERNEL_FLAGS, "0\n");
    scratch_write("lockdep", "");
    RecordPlan plan = nfsd_plan();
    plan.count.duration = 0.01;
    plan.count.calls = 1;
    plan.skips_perf = false;
    char *path = memory_copy_text(getenv("PATH"));
    setenv("PATH", "/nonexistent", 1);
    Recording recording;
    Error error;
    require_ok(record_server(&plan, &recording, NULL, &error), error);
    setenv("PATH", path, 1);
    free(path);
    assert_contains(why_missing(&recording, "perf-lock.txt"), "every acquisition");
    recording_free(&recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_kernels_counts_are_those_of_the_recording_alone),
        scratch_test(threads_may_come_and_go),
        scratch_test(perf_lock_is_left_out_where_it_would_trace_every_acquisition),
        scratch_test(lock_stat_is_not_switched_on),
        scratch_test(a_process_that_is_only_called_nfsd_is_not_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
