/* perf is given `cat` as its workload. It starts that once its events are on, so an echo says that it is
 * ready, and it stops when cat's input ends. */
#include "evidence/record/perf_tools.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/wait.h>
#include <unistd.h>
#if defined(__x86_64__)
#include <cpuid.h>
#endif

#include "base/process.h"
#include "evidence/record/locks/lock_ledger.h"

enum { MOST_WORDS = 32, MOST_DATA_MEGABYTES = 2048 };

/* Samples a second. Each of a program's carries 8 KiB of its stack, so their number does not grow with the
 * CPUs. The rates are odd, to keep out of step with timers. */
static const double samples_in_all = 2000, least_rate = 49, most_rate = 499, kernel_rate = 999;

#define PERMISSION "root or `sysctl kernel.perf_event_paranoid=1`"

static const struct {
    const char *record[4], *report[12], *needs;
} tools[PERF_TOOL_COUNT] = {
    [PERF_PROFILE] = {{"record"},
                      {"report", "--stdio", "--no-children", "--no-inline", "--sort", "dso,sym", "-g",
                       "graph,0.05,callee"},
                      PERMISSION},
    [PERF_LOCKS] = {{"lock", "record"}, {"lock", "contention"}, "root, and Linux and perf 6.0 or later"},
    [PERF_CACHELINES] =
        {{"c2c", "record", "--"},
         {"c2c", "report", "--stdio", "--full-symbols"},
         "a CPU that samples loads (PEBS, IBS or SPE), which few virtual machines offer, and " PERMISSION},
};

typedef struct {
    const char *items[MOST_WORDS];
    size_t count;
} PerfWords;

static void add_words(PerfWords *words, const char *const *more)
{
    while (*more)
        words->items[words->count++] = *more++;
}

#define ADD_WORDS(words, ...) add_words(words, (const char *const[]){__VA_ARGS__, NULL})

/* Most programs are built without frame pointers. The kernel unwinds itself. */
static PerfWords record_words(const PerfRun *run, Arena *arena, const char *processes, uint32_t cpus)
{
    PerfWords words = {{"perf"}, 1};
    add_words(&words, tools[run->tool].record);
    ADD_WORDS(&words, "-o", run->data, "--no-buildid", "--no-buildid-cache",
              arena_format(arena, "--max-size=%dM", MOST_DATA_MEGABYTES));
    double rate = processes ? fmin(fmax(samples_in_all / cpus - 1, least_rate), most_rate) : kernel_rate;
    if (run->tool == PERF_PROFILE)
        ADD_WORDS(&words, "-F", arena_format(arena, "%.0f", rate), "--call-graph",
                  processes ? "dwarf" : "fp");
    if (processes)
        ADD_WORDS(&words, "-p", processes, "cat");
    else
        ADD_WORDS(&words, "-a", "cat");
    return words;
}

/* In a process group of its own, so that Ctrl-C is hotline's to act on. */
static int spawn(PerfRun *run, const PerfWords *words, int far_end)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, far_end, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, far_end, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, run->complaints, STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int failure =
        posix_spawnp(&run->perf, "perf", &actions, &attributes, (char *const *)words->items, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

/* perf gives its reason first and its advice after, sometimes under a line that says only "Error:". */
static void fail_with(PerfRun *run, Arena *arena, const char *complaints)
{
    const char *line = complaints + strspn(complaints, " \n");
    if (strncmp(line, "Error:\n", strlen("Error:\n")) == 0)
        line += strlen("Error:\n");
    int length = (int)strcspn(line, "\n");
    run->failure = arena_format(arena, "perf %s %s%.*s%s; it needs %s", tools[run->tool].record[0],
                                length ? "says \"" : "found nothing", length, line, length ? "\"" : "",
                                tools[run->tool].needs);
}

static void await_end(PerfRun *run, Arena *arena, bool has_failed)
{
    char complaints[512] = "";
    close(run->leash);
    while (waitpid(run->perf, NULL, 0) < 0 && errno == EINTR)
        continue;
    run->perf = 0;
    if (has_failed && pread(run->complaints, complaints, sizeof complaints - 1, 0) >= 0)
        fail_with(run, arena, complaints);
    close(run->complaints);
}

/* Where it is not, perf would mount it, and leave it so. */
static bool is_tracefs_mounted(void)
{
    struct statfs status;
    return (statfs("/sys/kernel/tracing", &status) == 0 && status.f_type == TRACEFS_MAGIC) ||
           (statfs("/sys/kernel/debug", &status) == 0 && status.f_type == DEBUGFS_MAGIC);
}

#define IBS "/sys/bus/event_source/devices/ibs_op"

/* perf-c2c(1) rules it out. Zen 4 is of the same family, and has the extensions. */
static bool has_ibs_of_zen3(void)
{
#if defined(__x86_64__)
    enum { FAMILY_LEAF = 1, EXTENDED_FAMILY_SHIFT = 20, EXTENDED_FAMILY_OF_ZEN3 = 0x19 - 0xf };
    unsigned version, unused[3];
    return access(IBS, F_OK) == 0 && access(IBS "/caps/zen4_ibs_extensions", F_OK) != 0 &&
           __get_cpuid(FAMILY_LEAF, &version, &unused[0], &unused[1], &unused[2]) &&
           (uint8_t)(version >> EXTENDED_FAMILY_SHIFT) == EXTENDED_FAMILY_OF_ZEN3;
#else
    return false;
#endif
}

static void start_once(PerfRun *run, Arena *arena, const char *processes, uint32_t cpus)
{
    PerfWords words = record_words(run, arena, processes, cpus);
    int ends[2] = {-1, -1};
    run->complaints = memfd_create("complaints", MFD_CLOEXEC);
    int failure = run->complaints >= 0 && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0
                      ? spawn(run, &words, ends[1])
                      : errno;
    close(ends[1]);
    run->leash = ends[0];
    if (failure) {
        close(run->leash);
        close(run->complaints);
        run->perf = 0;
        run->failure = failure == ENOENT ? "perf is not installed; Debian's package is linux-perf"
                                         : arena_format(arena, "cannot run perf: %s", strerror(failure));
        return;
    }
    char echo = 1;
    bool is_alive = send(run->leash, "", 1, MSG_NOSIGNAL) == 1;
    while (is_alive && echo)
        is_alive = read(run->leash, &echo, 1) == 1;
    if (!is_alive)
        await_end(run, arena, true);
}

void perf_start(PerfRun *run, Arena *arena, const char *processes, uint32_t cpus)
{
    if (run->tool == PERF_LOCKS && !is_tracefs_mounted())
        run->failure = "perf lock needs tracefs; run `mount -t tracefs none /sys/kernel/tracing`";
    else if (run->tool == PERF_CACHELINES && has_ibs_of_zen3())
        run->failure = "perf c2c does not support AMD's Zen 3; record on another CPU";
    else
        start_once(run, arena, processes, cpus);
    /* Linux 6.1 gives AMD's IBS no context for a task. */
    if (run->tool == PERF_CACHELINES && run->failure && processes && !has_ibs_of_zen3()) {
        const char *failure = run->failure;
        start_once(run, arena, NULL, cpus);
        run->is_of_host = run->perf != 0;
        run->failure = run->is_of_host ? NULL : failure;
    }
}

void perf_stop(PerfRun *run, Arena *arena)
{
    if (run->perf)
        await_end(run, arena, false);
}

void perf_discard(PerfRun *run)
{
    if (run->data)
        unlink(run->data);
}

/* The library's own samples are no part of the server. An entry is a line with a share, and the tree below
 * it. */
static void add_without_library(Text *report, const char *lines)
{
    bool is_own = false;
    for (const char *end; *lines; lines = end) {
        end = lines + strcspn(lines, "\n");
        end += *end != '\0';
        const char *start = lines + strspn(lines, " ");
        if (start[strspn(start, "0123456789.")] == '%') /* a tree's line may start with an address */
            is_own = memmem(start, (size_t)(end - start), LOCK_LIBRARY, strlen(LOCK_LIBRARY)) != NULL;
        if (!is_own || *start == '#')
            text_add_bytes(report, lines, (size_t)(end - lines));
    }
}

bool perf_report(PerfRun *run, Arena *arena, Text *report)
{
    struct stat status;
    if (!run->failure && stat(run->data, &status) == 0 && status.st_size >> 20 >= MOST_DATA_MEGABYTES)
        run->failure =
            arena_format(arena, "perf's data passed %d MiB; record for a shorter time", MOST_DATA_MEGABYTES);
    if (run->failure)
        return false;
    PerfWords words = {{"env", "LC_ALL=C", "PERF_CONFIG=/dev/null", "perf"}, 4};
    add_words(&words, tools[run->tool].report);
    ADD_WORDS(&words, "-i", run->data);
    Process perf = {0};
    int failure = process_run(&perf, words.items);
    if (failure || !perf.succeeded)
        fail_with(run, arena, failure ? strerror(failure) : text_string(&perf.complaints));
    else /* perf lock prints its table among its complaints */
        add_without_library(report, text_string(perf.output.length ? &perf.output : &perf.complaints));
    if (report->length && report->bytes[report->length - 1] != '\n')
        text_add(report, "\n");
    process_free(&perf);
    return !run->failure;
}
