/* What the host and the guest's init exchange. */
#ifndef EVIDENCE_TRACE_JOB_H
#define EVIDENCE_TRACE_JOB_H

/* In the initramfs: the names of the modules beside it, one to a line, in the order in which they load. */
#define MODULES_FILE "modules"
/* The tag of the host's root, which the guest mounts read-only. */
#define ROOT_TAG "root"

/* Where a host of another kind has the libraries of its cross-compiler. */
#define CROSS_LIBRARIES "/usr/aarch64-linux-gnu/lib"

/* The inputs are files named so, by their numbers. The first is the job: KEY=VALUE texts, each ending in a
 * NUL. A key may come many times. */
#define INPUT_FILE "input-%u"
#define JOB_TIME "time="     /* the guest's clock stood still since it booted */
#define JOB_SHARED "shared=" /* the host's root can be mounted */
#define JOB_FILE "file="     /* or else: where the next input goes */
#define JOB_ARGUMENT "argument="
#define JOB_VARIABLE "variable=" /* of the environment */
#define JOB_FOLDER "folder="
#define JOB_USER "user="
#define JOB_GROUP "group="
#define JOB_LOAD "load="
#define JOB_DISK "disk="
#define JOB_SECONDS "seconds="
#define JOB_MAPPINGS "mappings=" /* they are wanted */
#define JOB_NFS_VERSION "nfs="   /* in place of a command */
#define JOB_NFS_WEIGHT "weight=" /* of each NfsOperation in turn */
#define JOB_NFS_CALLS "calls="
#define JOB_NFS_READ "read=" /* bytes */
#define JOB_NFS_WRITE "write="

#define RESULT_FILE "result-%u"
typedef enum {
    RESULT_SECTIONS, /* lines of "MODULE SECTION ADDRESS" */
    RESULT_BOOTED,   /* empty: the guest now waits for its job */
    RESULT_STARTED,  /* empty: the traced span has begun */
    /* Lines of "map TIME PID START LENGTH OFFSET PATH" and "fork TIME PID PARENT", in hexadecimal. An exec is
     * a fork from no parent. */
    RESULT_MAPPINGS,
    RESULT_ENDING, /* one line: one of the words below, and a number or a reason */
    RESULT_COUNT
} GuestResult;

#define ENDED_EXIT "exit"
#define ENDED_SIGNAL "signal"
#define ENDED_LOAD_EXIT "load-exit"
#define ENDED_LOAD_SIGNAL "load-signal"
#define ENDED_TIME "time"
#define ENDED_FAILURE "failure"

/* What the plugin writes beside them. */
#define LOG_FILE "log"

/* A compound that has several of these is a call of the last. */
typedef enum {
    NFS_GETATTR,
    NFS_ACCESS,
    NFS_LOOKUP,
    NFS_READ,
    NFS_WRITE,
    NFS_COMMIT,
    NFS_READDIR,
    NFS_SETATTR,
    NFS_REMOVE,
    NFS_RENAME,
    NFS_OPEN,
    NFS_CLOSE,
    NFS_LOCK,
    NFS_LOCKU,
    NFS_DELEGRETURN,
    NFS_CREATE,
    NFS_OPERATION_COUNT
} NfsOperation;

enum { LARGEST_NFS_TRANSFER = 128 << 10 };

#endif
