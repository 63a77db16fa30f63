#include "evidence/trace/host/machine.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/process.h"
#include "evidence/trace/host/initramfs.h"
#include "evidence/trace/host/tool.h"
#include "evidence/trace/job.h"
#include "evidence/trace/marker.h"
#include "study/workers/worker_path.h"

enum { POLL_MILLISECONDS = 200, FIRST_WITH_VERSION_2 = 9, FIRST_WITHOUT_VERSION_2 = 11 };

static const off_t scratch_disk_bytes = (off_t)8 << 30;
static const double booting_seconds = 120;

/* Addresses are to stay put, and the emulator's own hot spots to stay away: the HPET, an unseeded random
 * pool, the thunks of mitigations, and copying a byte at a time. */
static const char kernel_arguments[] =
    "quiet loglevel=1 panic=-1 nokaslr norandmaps mitigations=off random.trust_cpu=on tsc=reliable "
    "no_timer_check nowatchdog "
    "rcupdate.rcu_cpu_stall_suppress=1 transparent_hugepage=never numa_balancing=disable "
    "sysctl.vm.compaction_proactiveness=0 "
    "cryptomgr.notests init_on_alloc=0 "
    "initcall_blacklist=tracer_init_tracefs,ftrace_check_for_weak_functions";

static const struct {
    const char *qemu, *machine, *cpu, *console;
} targets[ARCHITECTURE_COUNT] = {
    {"qemu-system-x86_64", "pc,hpet=off", "max,-la57,-erms,-fsrm", "ttyS0"},
    {"qemu-system-aarch64", "virt,gic-version=3", "max,pauth=off,sve=off,sme=off", "ttyAMA0"},
};

typedef struct {
    Arena *arena;
    char **items;
    size_t count;
} Words;

static void add(Words *words, const char *flag, const char *value)
{
    *ARENA_PUSH(words->arena, words->items, words->count) = (char *)flag;
    if (value)
        *ARENA_PUSH(words->arena, words->items, words->count) = (char *)value;
}

/* QEMU's options take a comma twice. */
static const char *in_option(Arena *arena, const char *folder, const char *name)
{
    GString *path = g_string_new(arena_format(arena, "%s%s%s", folder, name ? "/" : "", name ? name : ""));
    g_string_replace(path, ",", ",,", 0);
    const char *kept = arena_text(arena, path->str);
    g_string_free(path, true);
    return kept;
}

static void add_nodes(Words *words, uint32_t cpus)
{
    Arena *arena = words->arena;
    add(words, "-smp", arena_format(arena, "%u,sockets=%u,cores=1,threads=1", cpus, cpus));
    add(words, "-m", arena_format(arena, "%zuB", (size_t)GUEST_NODES << NODE_BYTES_SHIFT));
    for (uint32_t node = 0; node < GUEST_NODES; node++) {
        add(words, "-object",
            arena_format(arena, "memory-backend-ram,id=m%u,size=%zu", node, (size_t)1 << NODE_BYTES_SHIFT));
        add(words, "-numa",
            arena_format(arena, "node,memdev=m%u,cpus=%u-%u", node, node * cpus / GUEST_NODES,
                         (node + 1) * cpus / GUEST_NODES - 1));
    }
}

static bool add_disk(Words *words, const GuestPlan *plan, Error *error)
{
    const char *path = arena_format(words->arena, "%s/disk", plan->scratch);
    add(words, "-drive",
        arena_format(words->arena, "file=%s,format=raw,if=virtio,cache=unsafe",
                     in_option(words->arena, path, NULL)));
    return file_write(path, "", 0, error) &&
           (truncate(path, scratch_disk_bytes) == 0 ||
            error_failed(error, "cannot make %s: %s", path, strerror(errno)));
}

static bool write_command(Words *words, const GuestPlan *plan, Error *error)
{
    Arena *arena = words->arena;
    const char *initramfs = arena_format(arena, "%s/initramfs", plan->scratch);
    Text plugin = {0};
    if (!companion_path_find("libhotline-tracer.so", &plugin))
        return error_failed(
            error, "cannot find libhotline-tracer.so, which belongs beside hotline or in its libexec");
    add(words, targets[OWN_ARCHITECTURE].qemu, NULL);
    add(words, "-plugin",
        arena_format(arena, "%s,log=%s,architecture=%d%s%s", in_option(arena, plugin.bytes, NULL),
                     in_option(arena, plan->scratch, LOG_FILE), OWN_ARCHITECTURE,
                     plan->traces_kernel ? ",kernel=on" : "", plan->plugin_arguments));
    text_free(&plugin);
    add(words, "-nodefaults", "-no-reboot");
    add(words, "-display", "none");
    add(words, "-nic", "none");
    add(words, "-serial", "stdio");
    add(words, "-accel", "tcg,thread=single,tb-size=1024");
    add(words, "-machine", targets[OWN_ARCHITECTURE].machine);
    add(words, "-cpu", targets[OWN_ARCHITECTURE].cpu);
    add_nodes(words, plan->cpus);
    add(words, "-kernel", plan->kernel->image);
    add(words, "-initrd", initramfs);
    add(words, "-append",
        arena_format(arena, "console=%s %s", targets[OWN_ARCHITECTURE].console, kernel_arguments));
    add(words, "-virtfs",
        "local,path=/,mount_tag=" ROOT_TAG ",security_model=none,readonly=on,multidevs=remap");
    add(words, "-virtfs",
        arena_format(arena, "local,path=%s,mount_tag=" RESULTS_TAG ",security_model=mapped-file",
                     in_option(arena, plan->scratch, RESULTS_FOLDER)));
    mkdir(arena_format(arena, "%s/" RESULTS_FOLDER, plan->scratch), S_IRWXU);
    bool done = (!plan->disk || strcmp(plan->disk, "tmpfs") == 0 || add_disk(words, plan, error)) &&
                initramfs_write(arena, plan, initramfs, error);
    add(words, NULL, NULL);
    return done;
}

/* The version of the plugin interface that this QEMU loads; or NULL. */
static const char *plugin_version(Arena *arena, Error *error)
{
    const char *greeting =
        tool_run(arena, (const char *[]){targets[OWN_ARCHITECTURE].qemu, "--version", NULL}, error);
    long major = greeting ? strtol(greeting + strcspn(greeting, "0123456789"), NULL, 10) : 0;
    if (major >= FIRST_WITHOUT_VERSION_2)
        error_set(error, ERROR_FAILED, NO_PLACE, "trace needs QEMU 7 to 10, and this is QEMU %ld", major);
    return !greeting || major >= FIRST_WITHOUT_VERSION_2 ? NULL : major >= FIRST_WITH_VERSION_2 ? "2" : "1";
}

/* Ctrl-C is for hotline to pass on, and QEMU must not outlive it. */
static void detach(gpointer unused)
{
    (void)unused;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/* Whether the guest is still there. Its terminal ends lines with two bytes. */
static bool relay(int from, int to)
{
    char bytes[BUFSIZ];
    if (poll(&(struct pollfd){from, POLLIN, 0}, 1, POLL_MILLISECONDS) <= 0)
        return true;
    ssize_t length = read(from, bytes, sizeof bytes), kept = 0;
    for (ssize_t i = 0; i < length; i++)
        if (bytes[i] != '\r')
            bytes[kept++] = bytes[i];
    if (to >= 0 && kept > 0 && write(to, bytes, (size_t)kept) < 0)
        return true;
    return length != 0;
}

static void watch(Arena *arena, const GuestPlan *plan, GPid qemu, int console, const StudyOptions *options)
{
    const char *started = arena_format(arena, "%s/" RESULTS_FOLDER "/" STARTED_FILE, plan->scratch);
    gint64 since = g_get_monotonic_time();
    bool is_tracing = false, is_stopped = false;
    while (relay(console, plan->console)) {
        if (!is_tracing && (is_tracing = access(started, F_OK) == 0))
            since = g_get_monotonic_time();
        double seconds = (double)(g_get_monotonic_time() - since) / G_USEC_PER_SEC;
        options_report(options, is_tracing ? "tracing" : "starting the guest",
                       fmin(seconds / plan->seconds, 1));
        if (!is_stopped && (is_stopped = seconds > plan->seconds + booting_seconds ||
                                         !options_proceed(options, &(Error){0})))
            kill(qemu, SIGTERM);
    }
}

bool guest_run(Arena *arena, const GuestPlan *plan, const StudyOptions *options, Error *error)
{
    Words words = {.arena = arena};
    const char *version = plugin_version(arena, error),
               *complaints = arena_format(arena, "%s/complaints", plan->scratch);
    if (!version || !write_command(&words, plan, error))
        return false;
    char **environment = g_environ_setenv(g_get_environ(), "HOTLINE_PLUGIN_VERSION", version, true);
    int console, status = 0,
                 complaining = open(complaints, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    GPid qemu;
    GError *failure = NULL;
    bool ran = g_spawn_async_with_pipes_and_fds(
        NULL, (const char *const *)words.items, (const char *const *)environment,
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, detach, NULL, -1, -1, complaining, NULL, NULL, 0,
        &qemu, NULL, &console, NULL, &failure);
    g_strfreev(environment);
    close(complaining);
    if (!ran) {
        error_set(error, ERROR_FAILED, NO_PLACE, "cannot start QEMU: %s", failure->message);
        g_error_free(failure);
        return false;
    }
    watch(arena, plan, qemu, console, options);
    close(console);
    if (!process_wait(qemu, &status) || status == 0)
        return true;
    Process ended = {0};
    file_read(complaints, BUFSIZ, &ended.complaints, &(Error){0});
    error_set(error, ERROR_FAILED, NO_PLACE, "QEMU failed, with status %#x: %s", (unsigned)status,
              process_last_complaint(&ended));
    process_free(&ended);
    return false;
}
