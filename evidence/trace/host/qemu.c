#include "evidence/trace/host/qemu.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/limits.h"
#include "base/process.h"
#include "evidence/trace/host/tool.h"
#include "study/workers/worker_path.h"

enum { POLL_MILLISECONDS = 100, FIRST_WITH_VERSION_2 = 9, FIRST_WITHOUT_VERSION_2 = 11 };

static const off_t scratch_disk_bytes = (off_t)8 << 30;

/* Addresses are to stay put, and the emulator's own hot spots to stay away: the HPET, an unseeded random
 * pool, the thunks of mitigations, and copying a byte at a time. */
const char qemu_kernel_arguments[] =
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
    /* Where there is one node, a shared cache has Linux wake a thread on any CPU that is idle. */
    uint32_t sockets = cpus_of_first_node(cpus) == cpus ? 1 : cpus;
    add(words, "-smp",
        arena_format(arena, "%u,sockets=%u,cores=%u,threads=1", cpus, sockets, cpus / sockets));
    add(words, "-m", arena_format(arena, "%zuB", (size_t)GUEST_NODES << NODE_BYTES_SHIFT));
    for (uint32_t node = 0; node < GUEST_NODES; node++) {
        add(words, "-object",
            arena_format(arena, "memory-backend-ram,id=m%u,size=%zu", node, (size_t)1 << NODE_BYTES_SHIFT));
        uint32_t first = node ? cpus_of_first_node(cpus) : 0, end = node ? cpus : cpus_of_first_node(cpus);
        add(words, "-numa",
            arena_format(arena, "node,memdev=m%u%s", node,
                         first < end ? arena_format(arena, ",cpus=%u-%u", first, end - 1) : ""));
    }
}

/* The file system is made here, for that is quicker, and the guest may lack the tool. */
static bool add_disk(Words *words, const GuestPlan *plan, const char *folder, Error *error)
{
    Arena *arena = words->arena;
    const char *path = arena_format(arena, "%s/disk", folder);
    add(words, "-drive",
        arena_format(arena, "file=%s,format=raw,if=virtio,cache=unsafe", in_option(arena, path, NULL)));
    return file_write(path, "", 0, error) &&
           (truncate(path, scratch_disk_bytes) == 0 ||
            error_failed(error, "cannot make %s: %s", path, strerror(errno))) &&
           (folder == plan->booted ||
            tool_run(arena,
                     (const char *[]){arena_format(arena, "/sbin/mkfs.%s", plan->disk), "-q", path, NULL},
                     error));
}

static bool write_command(Words *words, const GuestPlan *plan, const char *folder, Error *error)
{
    Arena *arena = words->arena;
    Architecture architecture = plan->kernel->architecture;
    bool boots = folder == plan->booted;
    Text plugin = {0};
    if (!companion_path_find("libhotline-tracer.so", &plugin))
        return error_failed(
            error, "cannot find libhotline-tracer.so, which belongs beside hotline or in its libexec");
    add(words, targets[architecture].qemu, NULL);
    add(words, "-plugin",
        arena_format(arena, "%s,folder=%s,architecture=%d%s%s%s", in_option(arena, plugin.bytes, NULL),
                     in_option(arena, folder, NULL), architecture, plan->traces_kernel ? ",kernel=on" : "",
                     plan->nfs ? ",icount=on" : "", boots ? "" : plan->plugin_arguments));
    text_free(&plugin);
    add(words, "-nodefaults", "-no-reboot");
    add(words, "-display", "none");
    add(words, "-nic", "none");
    add(words, "-serial", boots ? arena_format(arena, "file:%s/" CONSOLE_FILE, folder) : "stdio");
    add(words, boots ? "-monitor" : "-incoming", boots ? "stdio" : "exec:cat \"$HOTLINE_SAVED_GUEST\"");
    add(words, "-accel", "tcg,thread=single,tb-size=1024");
    /* By the host's clock, nfsd's files would rest long enough between two calls to be closed. */
    if (plan->nfs)
        add(words, "-icount", "shift=0");
    add(words, "-machine", targets[architecture].machine);
    add(words, "-cpu", targets[architecture].cpu);
    add_nodes(words, plan->cpus);
    add(words, "-kernel", plan->kernel->image);
    add(words, "-initrd", arena_format(arena, "%s/" INITRAMFS_FILE, plan->booted));
    add(words, "-append",
        arena_format(arena, "console=%s %s", targets[architecture].console, qemu_kernel_arguments));
    if (plan->sees_host)
        add(words, "-virtfs",
            "local,path=/,mount_tag=" ROOT_TAG ",security_model=none,readonly=on,multidevs=remap");
    bool done = !plan->disk || strcmp(plan->disk, "tmpfs") == 0 || add_disk(words, plan, folder, error);
    add(words, NULL, NULL);
    return done;
}

static long major_of(const char *version)
{
    return strtol(version + strcspn(version, "0123456789"), NULL, 10);
}

const char *qemu_version(Arena *arena, Architecture architecture, Error *error)
{
    const char *version =
        tool_run(arena, (const char *[]){targets[architecture].qemu, "--version", NULL}, error);
    if (!version || major_of(version) < FIRST_WITHOUT_VERSION_2)
        return version;
    error_set(error, ERROR_FAILED, NO_PLACE, "trace needs QEMU 7 to 10, and this is QEMU %ld",
              major_of(version));
    return NULL;
}

/* Ctrl-C is for hotline to pass on, and QEMU must not outlive it. */
static void detach(gpointer unused)
{
    (void)unused;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

bool qemu_start(Arena *arena, const GuestPlan *plan, const char *folder, Qemu *qemu, Error *error)
{
    Words words = {.arena = arena};
    const char *version = qemu_version(arena, plan->kernel->architecture, error);
    int input[2]; /* a socket, since writing to a pipe of an ended process raises a signal */
    if (!version || !write_command(&words, plan, folder, error))
        return false;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input) != 0)
        return error_failed(error, "cannot start QEMU: %s", strerror(errno));
    *qemu = (Qemu){.input = input[0], .complaints = arena_format(arena, "%s/complaints", folder)};
    char **environment = g_environ_setenv(g_get_environ(), "HOTLINE_PLUGIN_VERSION",
                                          major_of(version) >= FIRST_WITH_VERSION_2 ? "2" : "1", true);
    environment = g_environ_setenv(environment, "HOTLINE_SAVED_GUEST",
                                   arena_format(arena, "%s/saved", plan->booted), true);
    int complaining = open(qemu->complaints, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    GError *failure = NULL;
    bool ran = g_spawn_async_with_pipes_and_fds(
        NULL, (const char *const *)words.items, (const char *const *)environment,
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, detach, NULL, input[1], -1, complaining, NULL, NULL,
        0, &qemu->process, NULL, &qemu->output, NULL, &failure);
    g_strfreev(environment);
    close(complaining);
    close(input[1]);
    if (ran)
        return true;
    close(input[0]);
    error_set(error, ERROR_FAILED, NO_PLACE, "cannot start QEMU: %s", failure->message);
    g_error_free(failure);
    return false;
}

/* The guest's terminal ends lines with two bytes. */
bool qemu_relay(const Qemu *qemu, int to)
{
    char bytes[BUFSIZ];
    if (poll(&(struct pollfd){qemu->output, POLLIN, 0}, 1, POLL_MILLISECONDS) <= 0)
        return true;
    ssize_t length = read(qemu->output, bytes, sizeof bytes), kept = 0;
    for (ssize_t i = 0; i < length; i++)
        if (bytes[i] != '\r' || (i + 1 < length && bytes[i + 1] != '\n'))
            bytes[kept++] = bytes[i];
    if (to >= 0 && kept > 0 && write(to, bytes, (size_t)kept) < 0)
        return true;
    return length != 0;
}

void qemu_save_and_quit(const Qemu *qemu)
{
    static const char commands[] = "migrate_set_parameter max-bandwidth 100G\n"
                                   "migrate \"exec:cat >\\\"$HOTLINE_SAVED_GUEST\\\"\"\n"
                                   "info migrate\nquit\n";
    send(qemu->input, commands, strlen(commands), MSG_NOSIGNAL);
}

bool qemu_finish(const Qemu *qemu, Error *error)
{
    int status = 0;
    close(qemu->input);
    close(qemu->output);
    if (!process_wait(qemu->process, &status) || status == 0)
        return true;
    Process ended = {0};
    file_read(qemu->complaints, LIMIT_TOOL_OUTPUT_BYTES, &ended.complaints, &(Error){0});
    error_set(error, ERROR_FAILED, NO_PLACE, "QEMU failed, with status %#x: %s", (unsigned)status,
              process_last_complaint(&ended));
    process_free(&ended);
    return false;
}
