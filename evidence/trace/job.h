/* What the host and the guest's init exchange. */
#ifndef EVIDENCE_TRACE_JOB_H
#define EVIDENCE_TRACE_JOB_H

/* In the initramfs: KEY=VALUE texts, each ending in a NUL. A key may come many times. */
#define JOB_FILE "job"
#define JOB_MODULE "module=" /* a file beside it, to be loaded in this order */
#define JOB_ARGUMENT "argument="
#define JOB_VARIABLE "variable=" /* of the environment */
#define JOB_FOLDER "folder="
#define JOB_USER "user="
#define JOB_GROUP "group="
#define JOB_LOAD "load="
#define JOB_DISK "disk="
#define JOB_SECONDS "seconds="
#define JOB_MAPPINGS "mappings=" /* they are wanted */

/* The tags of the two folders that the guest mounts: the host's root, read-only, and one for these files. */
#define ROOT_TAG "root"
#define RESULTS_TAG "results"

/* One line: how it ended, and a number or a reason. */
#define ENDING_FILE "ending"
#define ENDED_EXIT "exit"
#define ENDED_SIGNAL "signal"
#define ENDED_LOAD_EXIT "load-exit"
#define ENDED_LOAD_SIGNAL "load-signal"
#define ENDED_TIME "time"
#define ENDED_FAILURE "failure"

/* Lines of "map TIME PID START LENGTH OFFSET PATH" and "fork TIME PID PARENT", with numbers in hexadecimal.
 */
#define MAPPINGS_FILE "mappings"
/* Lines of "MODULE SECTION ADDRESS". */
#define SECTIONS_FILE "sections"
/* Made as the traced span begins. */
#define STARTED_FILE "started"

#endif
