/* Each client has a connection and one call in flight. All use the same files, and each a folder of its own.
 */
#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

#include "evidence/trace/guest/nfs.h"

/* The first files are read and written, and in NFSv4 all clients keep them open. Each has at most so many
 * others open. */
enum { CLIENTS_FOR_CPU = 2, BUSY_FILES = 32, MOST_OPEN = 8, NAME_BYTES = 64, FOLDER_MODE = 0777 };

static int version;
static NfsFile folders[FOLDERS], files[FILES];

typedef struct {
    NfsClient client;
    NfsFile own_folder, own_file, kept[BUSY_FILES], opened[MOST_OPEN], *locked;
    uint32_t open_count, opens, first_name,
        next_name; /* the files that it has made lie between the last two */
    double done[NFS_OPERATION_COUNT];
} NfsUser;

static NfsFile make(const char *path, bool is_folder)
{
    static const char zeros[LARGEST_NFS_TRANSFER];
    char whole[FILENAME_MAX];
    snprintf(whole, sizeof whole, NEW_ROOT SCRATCH_FOLDER "/%s", path);
    int made = (int)require(is_folder ? mkdir(whole, FOLDER_MODE) : creat(whole, NFS_MODE), "make", path);
    if (!is_folder)
        require(write(made, zeros, (size_t)MAX(job_number(JOB_NFS_READ), job_number(JOB_NFS_WRITE))) |
                    close(made),
                "fill", path);
    require(chown(whole, NFS_USER, NFS_USER), "give away", path);
    return (NfsFile){.handle = nfs_handle_of(path)};
}

static void make_shared_files(void)
{
    char path[NAME_BYTES];
    for (uint32_t i = 0; i < FILES; i++) {
        int length = snprintf(path, sizeof path, "shared-%u", i / FILES_IN_FOLDER);
        if (i % FILES_IN_FOLDER == 0)
            folders[i / FILES_IN_FOLDER] = make(path, true);
        snprintf(path + length, sizeof path - (size_t)length, "/" FILE_NAME, i % FILES_IN_FOLDER);
        files[i] = make(path, false);
    }
}

static void send_call(NfsUser *user, NfsCall call)
{
    user->done[call.operation]++;
    (version == 3 ? nfs3_call : nfs4_call)(&user->client, &call);
}

static void perform(NfsUser *user, NfsOperation operation);

static NfsFile *place_for_open(NfsUser *user, const NfsFile *file)
{
    if (user->open_count == MOST_OPEN)
        perform(user, NFS_CLOSE);
    user->opened[user->open_count] = *file;
    return &user->opened[version == 3 ? 0 : user->open_count++];
}

/* Seldom one that another client has open. */
static const NfsFile *next_unopened(NfsUser *user)
{
    const NfsFile *file =
        &files[BUSY_FILES + (user->client.number * (MOST_OPEN - 1) + user->opens++) % (FILES - BUSY_FILES)];
    for (uint32_t i = 0; i < user->open_count; i++)
        if (memcmp(&user->opened[i].handle, &file->handle, sizeof file->handle) == 0)
            return next_unopened(user);
    return file;
}

static void return_delegation(NfsUser *user)
{
    send_call(user, (NfsCall){NFS_OPEN, &user->own_file, .owner = "brief", .wants_delegation = true});
    send_call(user, (NfsCall){NFS_CLOSE, .file = &user->own_file});
    if (user->own_file.is_delegated)
        send_call(user, (NfsCall){NFS_DELEGRETURN, .file = &user->own_file});
    else
        user->done[NFS_DELEGRETURN]++;
}

static void perform_on_name(NfsUser *user, NfsOperation operation)
{
    char name[NAME_BYTES], new_name[NAME_BYTES];
    if (operation != NFS_CREATE && user->first_name == user->next_name)
        perform_on_name(user, NFS_CREATE);
    snprintf(name, sizeof name, FILE_NAME, operation == NFS_CREATE ? user->next_name++ : user->first_name++);
    snprintf(new_name, sizeof new_name, FILE_NAME, operation == NFS_RENAME ? user->next_name++ : 0);
    send_call(user,
              (NfsCall){operation,
                        operation == NFS_CREATE ? place_for_open(user, &user->own_folder) : &user->own_folder,
                        name, new_name, .owner = "brief"});
}

/* With whatever must come before it. */
static void perform(NfsUser *user, NfsOperation operation)
{
    char name[NAME_BYTES];
    uint32_t any = (uint32_t)random() % FILES;
    NfsCall call = {operation, &files[any], .owner = "brief"};
    /* Few, so that the server has opened them all by the end of the warm-up. */
    NfsFile *busy = &(version == 3 ? files : user->kept)[any % BUSY_FILES];
    switch (operation) {
    case NFS_CREATE:
    case NFS_REMOVE:
    case NFS_RENAME:
        return perform_on_name(user, operation);
    case NFS_DELEGRETURN:
        return return_delegation(user);
    case NFS_LOOKUP:
    case NFS_READDIR:
        snprintf(name, sizeof name, FILE_NAME, any % FILES_IN_FOLDER);
        call = (NfsCall){operation, &folders[any / FILES_IN_FOLDER],
                         .name = operation == NFS_LOOKUP ? name : NULL};
        break;
    case NFS_READ:
    case NFS_WRITE:
        call.bytes = (uint32_t)job_number(operation == NFS_READ ? JOB_NFS_READ : JOB_NFS_WRITE);
        call.file = busy;
        break;
    case NFS_COMMIT:
        call.file = busy;
        break;
    case NFS_OPEN:
        call.file = place_for_open(user, next_unopened(user));
        break;
    case NFS_CLOSE:
        if (user->open_count == 0)
            perform(user, NFS_OPEN);
        call.file = &user->opened[--user->open_count];
        break;
    case NFS_LOCK:
    case NFS_LOCKU:
        if ((user->locked != NULL) == (operation == NFS_LOCK))
            perform(user, user->locked ? NFS_LOCKU : NFS_LOCK);
        call.file = user->locked ? user->locked : busy;
        user->locked = user->locked ? NULL : call.file;
        break;
    default:
        break;
    }
    send_call(user, call);
}

static void prepare(NfsUser *user, long cpus)
{
    char path[NAME_BYTES];
    uint32_t number = user->client.number;
    cpu_set_t own;
    CPU_ZERO(&own);
    CPU_SET(number % (size_t)cpus, &own);
    sched_setaffinity(0, sizeof own, &own);
    srandom(number + 1);
    snprintf(path, sizeof path, "own-%u", number);
    user->own_folder = make(path, true);
    snprintf(path, sizeof path, "own-%u/delegated", number);
    user->own_file = make(path, false);
    rpc_connect(&user->client);
    if (version == 3)
        return;
    nfs4_greet(&user->client);
    for (uint32_t i = 0; i < BUSY_FILES; i++) {
        user->kept[i] = files[i];
        nfs4_call(&user->client, &(NfsCall){NFS_OPEN, &user->kept[i], .owner = "lasting"});
    }
}

/* It always sends what is furthest behind its weight, so that even a short run has the mix. */
static void run_mix(NfsUser *user, long calls)
{
    char **texts = job_values(JOB_NFS_WEIGHT);
    double weights[NFS_OPERATION_COUNT], sent = 0;
    for (NfsOperation each = 0; each < NFS_OPERATION_COUNT; each++) {
        weights[each] = strtod(texts[each], NULL);
        user->done[each] = (double)random() / RAND_MAX;
    }
    while (sent < (double)calls) {
        NfsOperation next = 0;
        for (NfsOperation each = 0; each < NFS_OPERATION_COUNT; each++)
            if (user->done[each] * weights[next] < user->done[next] * weights[each])
                next = each;
        perform(user, next);
        sent = user->client.calls;
    }
    free(texts);
}

/* Ends when the last client is done, with a failure if any had one. They stay connected, since what the
 * server does to forget one is no part of a call. */
static _Noreturn void run_clients(long cpus, int ready, int start)
{
    static NfsUser user;
    long count = CLIENTS_FOR_CPU * cpus;
    int done[2];
    require(pipe(done), "make", "a pipe");
    for (; user.client.number < count; user.client.number++)
        if (require(fork(), "start", "a client") == 0) {
            prepare(&user, cpus);
            close(ready);
            require(read(start, &(char){0}, 1), "wait for", "the start");
            run_mix(&user, user.client.calls + job_number(JOB_NFS_CALLS) / count);
            require(write(done[1], "", 1) | close(done[1]), "report", "the end");
            for (;;)
                pause();
        }
    close(ready);
    close(done[1]);
    while (read(done[0], &(char){0}, 1) == 1)
        count--;
    _exit(count != 0);
}

pid_t nfs_start(void (*begin)(void))
{
    long cpus = sysconf(_SC_NPROCESSORS_ONLN);
    int ready[2], start[2];
    version = (int)job_number(JOB_NFS_VERSION);
    nfs_serve(version, CLIENTS_FOR_CPU * cpus);
    make_shared_files();
    sync();
    require(pipe(ready) | pipe(start), "make", "a pipe");
    pid_t clients = (pid_t)require(fork(), "start", "the clients");
    if (clients == 0) {
        close(start[1]);
        run_clients(cpus, ready[1], start[0]);
    }
    close(ready[1]);
    require(read(ready[0], &(char){0}, 1), "wait for", "the clients");
    begin();
    close(start[1]);
    return clients;
}
