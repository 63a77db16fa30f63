/* Tracing a program, or the kernel under it, to see what its threads share. */
#ifndef EVIDENCE_TRACE_TRACE_H
#define EVIDENCE_TRACE_TRACE_H

#include "base/notes.h"
#include "study/runs/options.h"

#define TRACE_FILE "trace.yaml"

enum { USUAL_TRACED_CPUS = 8, USUAL_TRACED_SECONDS = 120, USUAL_NFS_CALLS = 3200 };

/* 0 or NULL is not given. */
typedef struct {
    const char *folder;           /* new or empty; it gets TRACE_FILE */
    const char *const *command;   /* it ends in NULL */
    const char *load;             /* a shell command */
    const char *const *functions; /* each entry to one is a call, of its own kind */
    size_t function_count;
    double calls; /* or else so many were served in all */
    uint32_t cpus;
    double seconds;     /* at most */
    const char *kernel; /* which is then what is traced */
    const char *disk;
    const char *nfsd, *mix; /* a version, and what its clients send: in place of a command */
    int console;            /* a descriptor for what the command prints; or -1 */
} TracePlan;

/* A command that crashes, does not end or is cancelled leaves what was gathered, with a caution. */
bool trace_run(const TracePlan *plan, const StudyOptions *options, Notes *notes, Error *error);

#endif
