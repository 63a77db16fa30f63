/* Running the command and its load. */
#include <fcntl.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "evidence/trace/guest/guest.h"

enum { POLL_MICROSECONDS = 100000, NOT_FOUND = 127, OPEN_FILES = 1 << 20 };
/* In polls. A server is up when it listens and rests; or else when it has done either for long. */
enum { RESTS_BRIEFLY = 4, RESTS_LONG = 40, LISTENS_LONG = 300 };

static pid_t start(char *const *arguments, const char *folder, unsigned long slack)
{
    pid_t child = (pid_t)require(fork(), "start", arguments[0]);
    if (child > 0)
        return child;
    environ = job_values(JOB_VARIABLE);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){OPEN_FILES, OPEN_FILES});
    if (setsid() >= 0 && chroot(NEW_ROOT) == 0 && chdir(folder) == 0 && freopen("/dev/null", "r", stdin) &&
        setgroups(0, NULL) == 0 && setgid((gid_t)job_number(JOB_GROUP)) == 0 &&
        setuid((uid_t)job_number(JOB_USER)) == 0 && prctl(PR_SET_TIMERSLACK, slack) == 0)
        execvp(arguments[0], arguments);
    perror(arguments[0]);
    _exit(NOT_FOUND);
}

static bool has_line_with(const char *path, const char *text)
{
    char line[BUFSIZ];
    bool has = false;
    FILE *file = fopen(path, "re");
    while (file && !has && fgets(line, sizeof line, file))
        has = strstr(line, text) != NULL;
    if (file)
        fclose(file);
    return has;
}

static bool is_up(void)
{
    static int rests, listens;
    bool has_socket =
        has_line_with("/proc/net/tcp", ":0000 0A ") || has_line_with("/proc/net/tcp6", ":0000 0A ") ||
        has_line_with("/proc/net/udp", ":0000 07 ") || has_line_with("/proc/net/unix", " 00010000 ");
    rests =
        has_line_with("/proc/stat", "procs_running 1\n") && has_line_with("/proc/stat", "procs_blocked 0\n")
            ? rests + 1
            : 0;
    listens += has_socket;
    return rests >= (has_socket ? RESTS_BRIEFLY : RESTS_LONG) || listens >= LISTENS_LONG;
}

static _Noreturn void finish(const char *ending, long number)
{
    marks_send(MARK_STOP);
    mappings_drain();
    guest_end(ending, number);
}

static void begin_span(void)
{
    fclose(result_open(RESULT_STARTED));
    marks_send(MARK_START);
}

/* A server that ends well while it has a load has left a daemon behind. */
static void reap(pid_t command, pid_t load, bool has_load)
{
    int status;
    for (pid_t child; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        bool was_killed = WIFSIGNALED(status);
        long number = was_killed ? WTERMSIG(status) : WEXITSTATUS(status);
        if (child == load)
            finish(was_killed ? ENDED_LOAD_SIGNAL : ENDED_LOAD_EXIT, number);
        if (child == command && (!has_load || status != 0))
            finish(was_killed ? ENDED_SIGNAL : ENDED_EXIT, number);
    }
}

int main(void)
{
    marks_open(marks_new_page());
    boot_load_modules();
    job_read();
    boot_mount_root();
    const char *disk = job_value(JOB_DISK), *own_folder = job_value(JOB_FOLDER);
    char *shell[] = {"/bin/sh", "-c", (char *)job_value(JOB_LOAD), NULL};
    bool has_load = shell[2] != NULL;
    if (disk)
        boot_mount_disk(disk, NEW_ROOT SCRATCH_FOLDER);
    if (job_value(JOB_MAPPINGS))
        mappings_open();
    else
        boot_join_cgroup();
    introduce_guest();
    bool is_nfs = job_value(JOB_NFS_VERSION) != NULL;
    if (!has_load && !is_nfs)
        begin_span();
    pid_t load = 0,
          command = is_nfs ? nfs_start(begin_span)
                           : start(job_values(JOB_ARGUMENT), disk ? SCRATCH_FOLDER : own_folder, USUAL_SLACK);
    for (time_t since = time(NULL); time(NULL) - since < job_number(JOB_SECONDS);) {
        usleep(POLL_MICROSECONDS);
        mappings_drain();
        reap(command, load, has_load);
        if (has_load && !load && is_up()) {
            begin_span();
            load = start(shell, own_folder, UNTRACED_SLACK);
            since = time(NULL);
        }
    }
    finish(ENDED_TIME, job_number(JOB_SECONDS));
}
