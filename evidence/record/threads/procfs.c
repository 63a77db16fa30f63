#include "evidence/record/threads/procfs.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/names.h"

/* Fields of `stat`, numbered as in proc(5); and Linux's PF_KTHREAD and PF_EXITING. */
enum { STAT_PARENT = 4, STAT_FLAGS = 9, STAT_REAPED_USER = 16, STAT_REAPED_SYSTEM = 17, STAT_CPU = 39 };
enum { KERNEL_THREAD_FLAG = 0x00200000, EXITING_FLAG = 0x4, LINE_BYTES = 1024, FUTEX_TIMEOUT_ARGUMENT = 4 };

static int by_id(const void *a, const void *b)
{
    return *(const pid_t *)a - *(const pid_t *)b;
}

static Pids numbers_in(const char *folder)
{
    Pids pids = {0};
    DIR *entries = opendir(folder);
    for (struct dirent *entry; entries && (entry = readdir(entries));)
        if (entry->d_name[0] >= '0' && entry->d_name[0] <= '9')
            *ARRAY_PUSH(pids.items, pids.count) = (pid_t)strtol(entry->d_name, NULL, 10);
    if (entries)
        closedir(entries);
    if (pids.count)
        qsort(pids.items, pids.count, sizeof *pids.items, by_id);
    return pids;
}

Pids procfs_processes(const char *proc)
{
    return numbers_in(proc);
}

Pids procfs_threads(const char *proc, pid_t process)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%d/task", proc, process);
    return numbers_in(path);
}

bool pids_have(Pids pids, pid_t id)
{
    return pids.count && bsearch(&id, pids.items, pids.count, sizeof id, by_id);
}

/* Of the process, if `thread` is 0. */
static bool read_line(const char *proc, pid_t process, pid_t thread, const char *name, char *line)
{
    char path[PATH_MAX];
    if (thread)
        snprintf(path, sizeof path, "%s/%d/task/%d/%s", proc, process, thread, name);
    else
        snprintf(path, sizeof path, "%s/%d/%s", proc, process, name);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = file >= 0 ? read(file, line, LINE_BYTES - 1) : 0;
    if (file >= 0)
        close(file);
    line[length > 0 ? length : 0] = '\0';
    return length > 0;
}

static bool read_status(const char *proc, pid_t process, pid_t thread, ThreadStatus *status)
{
    char line[LINE_BYTES];
    read_line(proc, process, thread, "stat", line);
    char *start = strchr(line, '('), *at = strrchr(line, ')');
    if (!start || !at || strlen(at) < strlen(") S"))
        return false;
    *status = (ThreadStatus){.state = at[strlen(") ")]};
    snprintf(status->name, sizeof status->name, "%.*s", (int)(at - start - 1), start + 1);
    at += strlen(") S");
    long long fields[STAT_CPU + 1];
    for (int i = STAT_PARENT; i <= STAT_CPU; i++)
        fields[i] = strtoll(at, &at, 10);
    status->parent = (pid_t)fields[STAT_PARENT];
    status->is_kernel = fields[STAT_FLAGS] & KERNEL_THREAD_FLAG;
    status->is_exiting = fields[STAT_FLAGS] & EXITING_FLAG;
    status->cpu = (int)fields[STAT_CPU];
    status->reaped_seconds =
        (double)(fields[STAT_REAPED_USER] + fields[STAT_REAPED_SYSTEM]) / (double)sysconf(_SC_CLK_TCK);
    return true;
}

bool procfs_process_status(const char *proc, pid_t process, ThreadStatus *status)
{
    return read_status(proc, process, 0, status);
}

bool procfs_thread_status(const char *proc, pid_t process, pid_t thread, ThreadStatus *status)
{
    char line[LINE_BYTES], *at = line;
    if (!read_status(proc, process, thread, status) || !read_line(proc, process, thread, "schedstat", line))
        return false;
    status->times.running = strtod(at, &at) * 1e-9;
    status->times.queued = strtod(at, &at) * 1e-9;
    status->times.switches = strtod(at, &at);
    return true;
}

BlockedIn procfs_blocked_in(const char *proc, pid_t process, pid_t thread)
{
    char line[LINE_BYTES], *at;
    read_line(proc, process, thread, "syscall", line);
    long number = strtol(line, &at, 10);
    unsigned long long argument = 0;
    switch (at == line ? -1 : number) {
#ifdef SYS_epoll_wait
    case SYS_epoll_wait:
    case SYS_poll:
    case SYS_select:
#endif
#ifdef SYS_epoll_pwait2
    case SYS_epoll_pwait2:
#endif
    case SYS_epoll_pwait:
    case SYS_ppoll:
    case SYS_pselect6:
    case SYS_io_uring_enter:
        return BLOCKED_POLLING;
    case SYS_nanosleep:
    case SYS_clock_nanosleep:
        return BLOCKED_NAPPING;
    case SYS_futex:
        for (int i = 0; i < FUTEX_TIMEOUT_ARGUMENT; i++)
            argument = strtoull(at, &at, 16);
        return argument ? BLOCKED_WITH_TIMEOUT : BLOCKED_ELSEWHERE;
    default:
        return BLOCKED_ELSEWHERE;
    }
}

/* A table of sockets, and the columns that tell one that listens. */
typedef struct {
    const char *file, *listening;
    int state_column, inode_column;
} SocketTable;

static void add_listeners(Arena *arena, const char *folder, const SocketTable *table, NameMap *links)
{
    FILE *file = fopen(arena_format(arena, "%s/net/%s", folder, table->file), "re");
    for (char line[LINE_BYTES]; file && fgets(line, sizeof line, file);) {
        char *rest = NULL, *word = strtok_r(line, " \n", &rest);
        bool is_listening = false;
        for (int column = 0; word; column++, word = strtok_r(NULL, " \n", &rest))
            if (column == table->state_column)
                is_listening = strcmp(word, table->listening) == 0;
            else if (column == table->inode_column && is_listening)
                name_map_put(links, arena_format(arena, "socket:[%s]", word), 0);
    }
    if (file)
        fclose(file);
}

bool procfs_is_listening(const char *proc, pid_t process)
{
    static const SocketTable tables[] = {
        {"tcp", "0A", 3, 9}, {"tcp6", "0A", 3, 9}, {"unix", "00010000", 3, 6}};
    Arena arena = {0};
    NameMap links = {0};
    const char *folder = arena_format(&arena, "%s/%d", proc, process);
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        add_listeners(&arena, folder, &tables[i], &links);
    Pids descriptors = numbers_in(arena_format(&arena, "%s/fd", folder));
    bool is_listening = false;
    for (size_t i = 0; i < descriptors.count && !is_listening; i++) {
        char link[64] = "";
        const char *path = arena_format(&arena, "%s/fd/%d", folder, descriptors.items[i]);
        is_listening =
            readlink(path, link, sizeof link - 1) > 0 && name_map_get(&links, link) != NAME_MISSING;
    }
    free(descriptors.items);
    name_map_free(&links);
    arena_free(&arena);
    return is_listening;
}
