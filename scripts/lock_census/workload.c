/* Runs in the guest: makes the kernel's NFS client send a known number of each operation.
 *
 *   workload files|directories DIRECTORY           on the export itself, so that the client caches nothing
 *   workload v3|v4|delegations|mixed DIRECTORY     on the mount
 *
 * Each phase is announced in the trace, with the model's name for its calls and the procedure that they are.
 */
#include <dirent.h>
#include <err.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FILES = 32, /* and so the calls of each phase */
    ENTRIES = 16,
    PAGE = 4096,
    V4_PAUSE_MICROSECONDS = 60000,
};

/* Some NFSv4 calls are sent from a worker, and would race with the end of the last. NFSv3 gets no pause,
 * since its server closes a file that has been idle for two seconds. */
static useconds_t pause_microseconds;
static int files[FILES];
static _Alignas(PAGE) char page[PAGE];

static int checked(long result, const char *what)
{
    if (result < 0)
        err(1, "%s", what);
    return (int)result;
}

#define CHECK(call) checked((call), #call)

/* Good until the next call but one. */
static const char *path(const char *stem, int number)
{
    static char paths[2][64];
    static int turn;
    turn = !turn;
    snprintf(paths[turn], sizeof paths[turn], "%s%d", stem, number);
    return paths[turn];
}

static void make_file(int i)
{
    int file = CHECK(creat(path("file", i), 0644));
    CHECK(write(file, page, PAGE));
    close(file);
}

static void make_directory(int i)
{
    CHECK(mkdir(path("list", i), 0755));
    int directory = CHECK(open(path("list", i), O_DIRECTORY));
    for (int j = 0; j < ENTRIES; j++)
        close(CHECK(openat(directory, path("entry", j), O_CREAT, 0644)));
    close(directory);
}

static void look_up(int i)
{
    close(CHECK(open(path("file", i), O_PATH)));
}

static void get_attributes(int i)
{
    struct statx status;
    CHECK(statx(AT_FDCWD, path("file", i), AT_STATX_FORCE_SYNC, STATX_BASIC_STATS, &status));
}

static void check_access(int i)
{
    CHECK(access(path("file", i), R_OK));
}

static void open_to_update(int i)
{
    files[i] = CHECK(open(path("file", i), O_RDWR));
}

static void open_to_read(int i)
{
    files[i] = CHECK(open(path("file", i), O_RDONLY));
}

static void read_page(int i)
{
    CHECK(fcntl(files[i], F_SETFL, O_DIRECT));
    CHECK(pread(files[i], page, PAGE, 0));
    CHECK(fcntl(files[i], F_SETFL, 0));
}

/* Mounted with write=eager, the client sends it as an unstable write, and commits only when asked. */
static void write_page(int i)
{
    CHECK(pwrite(files[i], page, PAGE, 0));
    CHECK(sync_file_range(files[i], 0, 0,
                          SYNC_FILE_RANGE_WAIT_BEFORE | SYNC_FILE_RANGE_WRITE | SYNC_FILE_RANGE_WAIT_AFTER));
}

static void commit(int i)
{
    CHECK(fsync(files[i]));
}

static void lock_file(int i)
{
    CHECK(fcntl(files[i], F_SETLK, &(struct flock){.l_type = F_WRLCK}));
}

static void unlock_file(int i)
{
    CHECK(fcntl(files[i], F_SETLK, &(struct flock){.l_type = F_UNLCK}));
}

static void close_file(int i)
{
    CHECK(close(files[i]));
}

static void list(int i)
{
    DIR *directory = opendir(path("list", i));
    CHECK(directory ? 0 : -1);
    while (readdir(directory))
        continue;
    closedir(directory);
}

static void set_mode(int i)
{
    CHECK(chmod(path("file", i), 0664));
}

static void create(int i)
{
    files[i] = CHECK(creat(path("new", i), 0644));
}

static void rename_file(int i)
{
    CHECK(rename(path("new", i), path("renamed", i)));
}

static void remove_file(int i)
{
    CHECK(unlink(path("renamed", i)));
}

static void repeat(void (*action)(int))
{
    for (int i = 0; i < FILES; i++)
        action(i);
}

static void announce(const char *words)
{
    int marker = CHECK(open("/sys/kernel/tracing/trace_marker", O_WRONLY));
    dprintf(marker, "%s\n", words);
    close(marker);
}

static void phase(const char *request, const char *procedure, void (*action)(int))
{
    char words[64];
    snprintf(words, sizeof words, "phase %s %s %d", request, procedure, FILES);
    announce(words);
    for (int i = 0; i < FILES; i++) {
        action(i);
        usleep(pause_microseconds);
    }
    announce("phase ends");
}

static void count_each(bool is_v4)
{
    phase("LOOKUP", "LOOKUP", look_up);
    phase("GETATTR", "GETATTR", get_attributes);
    phase("ACCESS", "ACCESS", check_access);
    if (is_v4)
        phase("OPEN", "OPEN", open_to_update);
    else
        repeat(open_to_update);
    /* These fill the server's cache of open files. */
    repeat(read_page);
    repeat(write_page);
    repeat(commit);
    phase("READ", "READ", read_page);
    phase("WRITE", "WRITE", write_page);
    phase("COMMIT", "COMMIT", commit);
    if (is_v4) {
        phase("LOCK", "LOCK", lock_file);
        phase("LOCKU", "LOCKU", unlock_file);
        phase("CLOSE", "CLOSE", close_file);
    } else {
        repeat(close_file);
    }
    phase(is_v4 ? "READDIR" : "READDIRPLUS", is_v4 ? "READDIR" : "READDIRPLUS", list);
    phase("SETATTR", "SETATTR", set_mode);
    phase("CREATE", is_v4 ? "OPEN" : "CREATE", create);
    repeat(close_file);
    phase("RENAME", "RENAME", rename_file);
    phase("REMOVE", "REMOVE", remove_file);
}

static void count_delegations(void)
{
    repeat(look_up);
    phase("OPEN+delegation", "OPEN", open_to_read);
    repeat(close_file);
    /* The client gives back its delegation before it changes a file. */
    phase("DELEGRETURN", "DELEGRETURN", set_mode);
}

static void mix(void)
{
    void (*const actions[])(int) = {get_attributes, open_to_update, read_page,      read_page, write_page,
                                    commit,         close_file,     get_attributes, set_mode,  create,
                                    close_file,     rename_file,    remove_file};
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
        repeat(actions[i]);
}

int main(int count, char **arguments)
{
    if (count != 3)
        errx(2, "usage: workload files|directories|v3|v4|delegations|mixed DIRECTORY");
    const char *plan = arguments[1];
    CHECK(chdir(arguments[2]));
    pause_microseconds = strcmp(plan, "v3") == 0 ? 0 : V4_PAUSE_MICROSECONDS;
    if (strcmp(plan, "files") == 0)
        repeat(make_file);
    else if (strcmp(plan, "directories") == 0)
        repeat(make_directory);
    else if (strcmp(plan, "delegations") == 0)
        count_delegations();
    else if (strcmp(plan, "mixed") == 0)
        mix();
    else
        count_each(strcmp(plan, "v4") == 0);
    return 0;
}
