/* The guest's init. It makes the host's files its root, runs the command and its load, and powers off. */
#ifndef EVIDENCE_TRACE_GUEST_GUEST_H
#define EVIDENCE_TRACE_GUEST_GUEST_H

#include <stdbool.h>
#include <stdio.h>

#include "evidence/trace/job.h"
#include "evidence/trace/marker.h"

#define NEW_ROOT "/new"

/* job.c */
void job_read(void);
char **job_values(const char *key);     /* they end in NULL */
const char *job_value(const char *key); /* or NULL */
FILE *result_open(const char *name);
_Noreturn void guest_end(const char *ending, long number);
/* Ends the guest unless `result` is at least 0, with errno and what could not be done. */
long require(long result, const char *action, const char *subject);

/* boot.c */
void boot_mount_root(void);
void boot_mount_disk(const char *kind, const char *folder); /* within the new root */
void boot_list_sections(void);

/* marks.c */
void marks_arm(void);
void marks_send(Mark mark);

/* mappings.c */
void mappings_open(void);
void mappings_drain(void);

#endif
