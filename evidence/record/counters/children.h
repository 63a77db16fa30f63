/* The programs that a recording starts: the server, and its load. Their output goes to standard error. */
#ifndef EVIDENCE_RECORD_COUNTERS_CHILDREN_H
#define EVIDENCE_RECORD_COUNTERS_CHILDREN_H

#include <sys/types.h>

#include "base/error.h"

/* Starts zeroed, and the functions then do nothing. */
typedef struct {
    pid_t id;
    const char *name;
    int gate, complaints;
    bool leads_group, was_asked_to_end, is_reaped;
    int status, failure; /* the latter is an errno value, if it could not be run */
    double cpu_seconds;  /* once it is reaped: its own, and that of those that it waited for */
} ChildProgram;

/* It waits at a gate. `environment` is NAME=VALUE, added; it ends in NULL, or is NULL. One that leads a
 * process group gets no input, and no Ctrl-C. */
bool child_prepare(ChildProgram *child, const char *const *command, const char *const *environment,
                   bool leads_group, Error *error);
void child_release(ChildProgram *child);

/* It stays in procfs until it is reaped. */
bool child_has_ended(const ChildProgram *child);
void child_ask_to_end(ChildProgram *child);

/* Asks it to end if it has not, and waits. */
void child_reap(ChildProgram *child);

/* Of one that is reaped. With `may_be_stopped`, SIGINT and SIGTERM are no failure. */
bool child_succeeded(const ChildProgram *child, bool may_be_stopped, Error *error);

#endif
