/* Giving the saved guest its job, and watching it work. */
#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "evidence/trace/host/qemu.h"
#include "evidence/trace/host/tool.h"

/* Beyond the plan's own, for a guest that no longer keeps time. */
static const double spare_seconds = 60;

static void put(Text *job, const char *key, const char *value)
{
    if (value)
        text_format(job, "%s%s%c", key, value, 0);
}

static void put_number(Text *job, const char *key, double value)
{
    text_format(job, "%s%.12g%c", key, value, 0);
}

/* Whatever a word of the command or of its load names, with the libraries of each program. */
static bool put_files(Arena *arena, const GuestPlan *plan, Text *job, Error *error)
{
    FilePaths files = {0};
    g_auto(GStrv) load =
        g_strsplit_set(plan->load ? arena_format(arena, "/bin/sh %s", plan->load) : "", " \t\n;&|()'\"", 0);
    const char *const *lists[] = {plan->command, (const char *const *)load};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const char *const *word = lists[i]; *word; word++) {
            program_add_files(arena, *word, &files);
            if (g_file_test(*word, G_FILE_TEST_IS_REGULAR))
                *ARENA_PUSH(arena, files.items, files.count) = *word;
        }
    for (unsigned i = 0; i < files.count; i++) {
        g_autofree char *path = g_canonicalize_filename(files.items[i], NULL);
        put(job, JOB_FILE, path);
        if (symlink(path, arena_format(arena, "%s/" INPUT_FILE, plan->scratch, i + 1)) != 0)
            return error_failed(error, "cannot write in %s: %s", plan->scratch, strerror(errno));
    }
    return true;
}

static void put_nfs(const NfsMix *mix, Text *job)
{
    put_number(job, JOB_NFS_VERSION, mix->version);
    put_number(job, JOB_NFS_CALLS, mix->calls);
    put_number(job, JOB_NFS_READ, round(mix->read_bytes));
    put_number(job, JOB_NFS_WRITE, round(mix->write_bytes));
    for (NfsOperation each = 0; each < NFS_OPERATION_COUNT; each++)
        put_number(job, JOB_NFS_WEIGHT, mix->weights[each]);
}

static bool write_job(Arena *arena, const GuestPlan *plan, Error *error)
{
    Text job = {0};
    g_autofree char *folder = g_get_current_dir();
    for (const char *const *argument = plan->command; *argument; argument++)
        put(&job, JOB_ARGUMENT, *argument);
    for (char **variable = environ; *variable; variable++)
        put(&job, JOB_VARIABLE, *variable);
    if (plan->kernel->architecture != OWN_ARCHITECTURE)
        put(&job, JOB_VARIABLE, "LD_LIBRARY_PATH=" CROSS_LIBRARIES);
    put_number(&job, JOB_TIME, (double)time(NULL));
    put(&job, JOB_SHARED, plan->sees_host ? "" : NULL);
    put(&job, JOB_FOLDER, folder);
    put_number(&job, JOB_USER, getuid());
    put_number(&job, JOB_GROUP, getgid());
    put(&job, JOB_LOAD, plan->load);
    put(&job, JOB_DISK, plan->disk);
    put_number(&job, JOB_SECONDS, ceil(plan->seconds));
    put(&job, JOB_MAPPINGS, plan->traces_kernel ? NULL : "");
    if (plan->nfs)
        put_nfs(plan->nfs, &job);
    bool done =
        (plan->sees_host || put_files(arena, plan, &job, error)) &&
        file_write(arena_format(arena, "%s/" INPUT_FILE, plan->scratch, 0), job.bytes, job.length, error);
    text_free(&job);
    return done;
}

bool guest_run(Arena *arena, const GuestPlan *plan, const StudyOptions *options, Error *error)
{
    Qemu qemu;
    if (!write_job(arena, plan, error) || !qemu_start(arena, plan, plan->scratch, &qemu, error))
        return false;
    const char *started = arena_format(arena, "%s/" RESULT_FILE, plan->scratch, RESULT_STARTED);
    gint64 since = g_get_monotonic_time();
    bool is_tracing = false, is_stopped = false, is_late = false;
    while (qemu_relay(&qemu, plan->console)) {
        if (!is_tracing && (is_tracing = access(started, F_OK) == 0))
            since = g_get_monotonic_time();
        double seconds = (double)(g_get_monotonic_time() - since) / G_USEC_PER_SEC;
        options_report(options, is_tracing ? "tracing" : "starting the server",
                       fmin(seconds / plan->seconds, 1));
        is_late = seconds > plan->seconds + (plan->nfs && is_tracing ? 0 : spare_seconds);
        if (!is_stopped && (is_stopped = is_late || !options_proceed(options, &(Error){0})))
            kill(qemu.process, SIGTERM);
    }
    /* nfsd's guest keeps time by its instructions, and cannot tell. */
    const char *ending = arena_format(arena, ENDED_TIME " %.0f", ceil(plan->seconds));
    return qemu_finish(&qemu, error) &&
           (!plan->nfs || !is_late || guest_result(arena, plan->scratch, RESULT_ENDING) ||
            file_write(arena_format(arena, "%s/" RESULT_FILE, plan->scratch, RESULT_ENDING), ending,
                       strlen(ending), error));
}
