/* The guest's init. It makes the host's files its root, runs the command and its load, and powers off. */
#ifndef EVIDENCE_TRACE_GUEST_GUEST_H
#define EVIDENCE_TRACE_GUEST_GUEST_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "evidence/trace/job.h"
#include "evidence/trace/marker.h"

#define NEW_ROOT "/new"
#define SCRATCH_FOLDER "/dev/scratch"

/* job.c */
void job_read(void);
char **job_values(const char *key);     /* they end in NULL */
const char *job_value(const char *key); /* or NULL */
long job_number(const char *key);
_Noreturn void guest_end(const char *ending, long number);
/* Ends the guest unless `result` is at least 0, with errno and what could not be done. */
long require(long result, const char *action, const char *subject);

/* boot.c */
void boot_load_modules(void);
void boot_mount_root(void);
void boot_mount_disk(const char *kind, const char *folder); /* within the new root */
void boot_join_cgroup(void);
void boot_mount(const char *source, const char *folder, const char *kind);

/* marks.c */
char *marks_new_page(void);
void marks_open(char *page); /* they are sent from there from now on */
Parcel *marks_parcel(void);
void marks_send(Mark mark);
FILE *result_open(GuestResult result);
size_t input_copy(uint32_t number, FILE *to); /* gives its length */

/* introduction.c */
void introduce_guest(void);

/* mappings.c */
void mappings_open(void);
void mappings_drain(void);

/* nfs_clients.c: starts the kernel's NFS server on the scratch folder, and the clients. Once those are ready
 * it calls `begin`, and gives the process that ends when they have. */
pid_t nfs_start(void (*begin)(void));

#endif
