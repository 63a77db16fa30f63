/* Reading what procfs says of processes and threads. `proc` is where it is mounted. */
#ifndef EVIDENCE_RECORD_THREADS_PROCFS_H
#define EVIDENCE_RECORD_THREADS_PROCFS_H

#include <sys/types.h>

#include "base/memory.h"

typedef struct {
    pid_t *items; /* rising; free them */
    size_t count;
} Pids;

typedef struct {
    double running, queued; /* seconds on a CPU, and waiting for one */
    double switches;
} ThreadTimes;

typedef struct {
    char name[16], state;
    pid_t parent;
    bool is_kernel, is_exiting;
    int cpu;
    double reaped_seconds;
    ThreadTimes times;
} ThreadStatus;

typedef enum {
    BLOCKED_ELSEWHERE,
    BLOCKED_POLLING,
    BLOCKED_NAPPING,
    BLOCKED_WITH_TIMEOUT,
    BLOCKED_COUNT
} BlockedIn;

Pids procfs_processes(const char *proc);
Pids procfs_threads(const char *proc, pid_t process);
bool pids_have(Pids pids, pid_t id);

/* False if it has gone. The first leaves out the times. */
bool procfs_process_status(const char *proc, pid_t process, ThreadStatus *status);
bool procfs_thread_status(const char *proc, pid_t process, pid_t thread, ThreadStatus *status);

BlockedIn procfs_blocked_in(const char *proc, pid_t process, pid_t thread);

/* On a TCP or Unix socket. */
bool procfs_is_listening(const char *proc, pid_t process);

#endif
