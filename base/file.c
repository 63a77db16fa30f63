#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_BLOCK = 1 << 16, LINKS_FOLLOWED = 40, DRAFT_TRIES = 100 };

static bool too_large(Place place, size_t limit, Error *error)
{
    bool round = limit % (1 << 20) == 0;
    return error_at(error, place, "the file is larger than the file size limit of %zu %s",
                    round ? limit >> 20 : limit, round ? "MiB" : "bytes");
}

static bool read_all(int descriptor, Place place, size_t limit, Text *content, Error *error)
{
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && (uintmax_t)status.st_size > limit)
        return too_large(place, limit, error);
    char block[READ_BLOCK];
    for (size_t total = 0;;) {
        ssize_t got = read(descriptor, block, sizeof block);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            return error_at(error, place, "cannot be read: %s", strerror(errno));
        total += (size_t)got;
        if (total > limit)
            return too_large(place, limit, error);
        text_add_bytes(content, block, (size_t)got);
        if (got == 0)
            return true;
    }
}

static ReadGuard *read_guard;
static const void *read_guard_context;

void file_guard_reads(ReadGuard *guard, const void *context)
{
    read_guard = guard;
    read_guard_context = context;
}

bool file_read(const char *path, size_t limit, Text *content, Error *error)
{
    if (read_guard && !read_guard(read_guard_context, path, error))
        return false;
    bool standard = strcmp(path, "-") == 0;
    Place place = {.file = standard ? "standard input" : path};
    int descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return error_at(error, place, "cannot be read: %s", strerror(errno));
    size_t before = content->length;
    bool done = read_all(descriptor, place, limit, content, error);
    if (!standard)
        close(descriptor);
    if (!done && before == 0)
        text_free(content);
    return done;
}

/* Where the bytes for a path go. The functions on it return false with errno set. */
typedef struct {
    char path[PATH_MAX]; /* with links followed */
    size_t folder_length;
    bool exists;
    bool direct;    /* a device, a pipe or an open descriptor: there is nothing to replace */
    int descriptor; /* of ours that the path stands for, or -1 */
    struct stat status;
} Target;

static bool fail_with(int code)
{
    errno = code;
    return false;
}

static bool target_rename(Target *target, size_t kept, const char *rest)
{
    size_t room = sizeof target->path - kept;
    if ((size_t)snprintf(target->path + kept, room, "%s", rest) >= room)
        return fail_with(ENAMETOOLONG);
    const char *slash = strrchr(target->path, '/');
    target->folder_length = slash ? (size_t)(slash - target->path) + 1 : 0;
    return true;
}

/* /dev/stdout may lead to a regular file that the shell opened, which must not be replaced. */
static int descriptor_named(const char *path)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        size_t length = strlen(folders[i]);
        if (strncmp(path, folders[i], length) != 0)
            continue;
        char *end;
        long number = strtol(path + length, &end, 10);
        if (end > path + length && !*end && number >= 0 && number <= INT_MAX)
            return (int)number;
    }
    return -1;
}

static bool target_find(const char *path, Target *target)
{
    *target = (Target){.descriptor = -1};
    if (!*path)
        return fail_with(ENOENT);
    if (!target_rename(target, 0, path))
        return false;
    for (int links = 0; links < LINKS_FOLLOWED; links++) {
        target->descriptor = descriptor_named(target->path);
        if (target->descriptor >= 0) {
            target->direct = true;
            return fcntl(target->descriptor, F_GETFD) >= 0;
        }
        if (lstat(target->path, &target->status) != 0)
            return errno == ENOENT;
        if (S_ISDIR(target->status.st_mode))
            return fail_with(EISDIR);
        if (!S_ISLNK(target->status.st_mode)) {
            target->exists = true;
            target->direct = !S_ISREG(target->status.st_mode);
            return access(target->path, W_OK) == 0;
        }
        char link[PATH_MAX] = "";
        if (readlink(target->path, link, sizeof link - 1) < 0 ||
            !target_rename(target, link[0] == '/' ? 0 : target->folder_length, link))
            return false;
    }
    return fail_with(ELOOP);
}

static bool write_all(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t put = write(descriptor, bytes, length);
        if (put < 0 && errno == EINTR)
            continue;
        if (put <= 0)
            return put < 0 ? false : fail_with(ENOSPC);
        bytes += put;
        length -= (size_t)put;
    }
    return true;
}

/* Closes the descriptor, and keeps the first failure in errno. */
static bool finish(int descriptor, bool done)
{
    int code = errno;
    bool closed = close(descriptor) == 0;
    return done ? closed : fail_with(code);
}

static bool write_direct(const Target *target, const void *bytes, size_t length)
{
    if (target->descriptor >= 0)
        return write_all(target->descriptor, bytes, length);
    int descriptor = open(target->path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    return descriptor >= 0 && finish(descriptor, write_all(descriptor, bytes, length));
}

/* A new hidden file beside the target. Not mkstemp(), whose mode ignores the umask. */
static int draft_open(const Target *target, Target *draft)
{
    static atomic_uint serial;
    *draft = *target;
    for (int tries = 0; tries < DRAFT_TRIES; tries++) {
        char name[64];
        snprintf(name, sizeof name, ".hotline-%ld-%u.tmp", (long)getpid(), atomic_fetch_add(&serial, 1));
        if (!target_rename(draft, target->folder_length, name))
            return -1;
        int descriptor = open(draft->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

/* Some file systems have no owners or modes, and only root may give a file away. */
static bool keep_permissions(int descriptor, const Target *target)
{
    if (!target->exists)
        return true;
    if (fchown(descriptor, target->status.st_uid, target->status.st_gid) != 0 && errno == EIO)
        return false;
    return fchmod(descriptor, target->status.st_mode & 0777) == 0 || errno != EIO;
}

/* Makes the rename durable, where the folder can be opened and synced at all. */
static void sync_folder(Target target)
{
    int descriptor =
        target_rename(&target, target.folder_length, ".") ? open(target.path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0)
        finish(descriptor, fsync(descriptor) == 0);
}

static bool replace(const Target *target, const void *bytes, size_t length)
{
    Target draft;
    int descriptor = draft_open(target, &draft);
    if (descriptor < 0)
        return false;
    bool written = keep_permissions(descriptor, target) && write_all(descriptor, bytes, length) &&
                   fsync(descriptor) == 0;
    if (finish(descriptor, written) && rename(draft.path, target->path) == 0) {
        sync_folder(*target);
        return true;
    }
    int code = errno;
    unlink(draft.path);
    return fail_with(code);
}

/* Ctrl-C waits, so that no draft is left behind. So does the signal of a file size limit, which is then
 * dropped: the write has failed, and that is reported. */
static bool replace_undisturbed(const Target *target, const void *bytes, size_t length)
{
    sigset_t held, before;
    sigemptyset(&held);
    sigaddset(&held, SIGXFSZ);
    sigset_t oversize = held;
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    bool done = replace(target, bytes, length);
    int code = errno;
    sigtimedwait(&oversize, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return done || fail_with(code);
}

static bool cannot_write(const char *path, Error *error)
{
    return error_failed(error, "%s: cannot be written: %s", path, strerror(errno));
}

bool file_write(const char *path, const void *bytes, size_t length, Error *error)
{
    Target target;
    if (!target_find(path, &target))
        return cannot_write(path, error);
    return (target.direct ? write_direct : replace_undisturbed)(&target, bytes, length) ||
           cannot_write(path, error);
}

bool file_check_writable(const char *path, Error *error)
{
    Target target, draft;
    if (!target_find(path, &target))
        return cannot_write(path, error);
    if (target.direct)
        return true;
    int descriptor = draft_open(&target, &draft);
    if (descriptor < 0)
        return cannot_write(path, error);
    close(descriptor);
    unlink(draft.path);
    return true;
}
