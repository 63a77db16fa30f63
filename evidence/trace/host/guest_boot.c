/* Booting takes longer than most traces, so a guest is saved once it waits for its job. */
#include <errno.h>
#include <glob.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <utime.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/limits.h"
#include "evidence/trace/host/initramfs.h"
#include "evidence/trace/host/qemu.h"
#include "evidence/trace/host/tool.h"

enum { MOST_SAVED = 12, BOOTING_SECONDS = 300, USUAL_BOOTING_SECONDS = 15 };

static const char *text_of(Arena *arena, const char *path)
{
    Text text = {0};
    const char *kept = file_read(path, LIMIT_TOOL_OUTPUT_BYTES, &text, &(Error){0})
                           ? arena_text(arena, text_string(&text))
                           : NULL;
    text_free(&text);
    return kept;
}

const char *guest_result(Arena *arena, const char *folder, GuestResult result)
{
    return text_of(arena, arena_format(arena, "%s/" RESULT_FILE, folder, result));
}

static time_t time_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

/* A build tree makes a new guest each time that it is built. */
static void forget_least_used(Arena *arena)
{
    glob_t saved = {0};
    if (glob(cache_path(arena, "guests", "*"), 0, NULL, &saved) == 0 && saved.gl_pathc >= MOST_SAVED) {
        const char *oldest = saved.gl_pathv[0];
        for (size_t i = 1; i < saved.gl_pathc; i++)
            oldest = time_of(saved.gl_pathv[i]) < time_of(oldest) ? saved.gl_pathv[i] : oldest;
        folder_remove(oldest);
    }
    globfree(&saved);
}

static bool explain_failure(Arena *arena, const GuestPlan *plan, Error *error)
{
    const char *ending = guest_result(arena, plan->booted, RESULT_ENDING),
               *console = text_of(arena, arena_format(arena, "%s/" CONSOLE_FILE, plan->booted));
    const char *reason = ending    ? ending + strcspn(ending, " ")
                         : console ? strstr(console, "Kernel panic")
                                   : NULL;
    reason = reason ? reason : console ? console : "";
    return error_failed(error, "%s did not boot under QEMU: %.*s", plan->kernel->name,
                        (int)strcspn(reason, "\r\n"), reason);
}

static bool boot(Arena *arena, const GuestPlan *plan, const StudyOptions *options, Error *error)
{
    Qemu qemu;
    const char *answers = arena_format(arena, "%s/monitor", plan->booted);
    FILE *monitor = fopen(answers, "we");
    if (!monitor)
        return error_failed(error, "cannot write %s: %s", answers, strerror(errno));
    bool is_up = false, done = qemu_start(arena, plan, plan->booted, &qemu, error);
    for (time_t since = time(NULL); done && qemu_relay(&qemu, fileno(monitor));) {
        double seconds = difftime(time(NULL), since);
        options_report(options, "booting the guest", seconds / (seconds + USUAL_BOOTING_SECONDS));
        if (seconds > BOOTING_SECONDS || !options_proceed(options, &(Error){0}))
            kill(qemu.process, SIGTERM);
        else if (!is_up && (is_up = guest_result(arena, plan->booted, RESULT_BOOTED)))
            qemu_save_and_quit(&qemu);
    }
    fclose(monitor);
    return done && qemu_finish(&qemu, error) && options_proceed(options, error) &&
           (is_up || explain_failure(arena, plan, error)) &&
           (strstr(text_of(arena, answers), "completed") ||
            error_failed(error, "cannot save the guest in %s; the disk may be full", plan->booted));
}

bool guest_boot(Arena *arena, GuestPlan *plan, const StudyOptions *options, Error *error)
{
    Text archive = {0};
    const char *version = qemu_version(arena, plan->kernel->architecture, error);
    bool done = version && initramfs_make(arena, plan, &archive, error);
    const char *makeup = arena_format(
        arena, "%s %s %s %s %jd %u %u %d %d", HOTLINE_VERSION, version, qemu_kernel_arguments,
        plan->kernel->image, (intmax_t)time_of(plan->kernel->image), plan->cpus,
        cpus_of_first_node(plan->cpus), plan->disk && strcmp(plan->disk, "tmpfs") != 0, plan->nfs != NULL);
    const char *folder =
        cache_path(arena, "guests",
                   arena_format(arena, "%016" PRIx64,
                                hash_bytes(hash_text(0, makeup), text_string(&archive), archive.length)));
    if (done && utime(folder, NULL) != 0) {
        forget_least_used(arena);
        const char *draft = plan->booted = cache_draft(arena, folder, error);
        done = draft &&
               file_write(arena_format(arena, "%s/" INITRAMFS_FILE, draft), archive.bytes, archive.length,
                          error) &&
               boot(arena, plan, options, error);
        if (draft && (!done || rename(draft, folder) != 0))
            folder_remove(draft);
    }
    plan->booted = folder;
    text_free(&archive);
    return done;
}
