/* Running perf beside a server, and keeping its reports. */
#ifndef EVIDENCE_RECORD_PERF_TOOLS_H
#define EVIDENCE_RECORD_PERF_TOOLS_H

#include "base/memory.h"
#include "base/text.h"

#include <sys/types.h>

typedef enum { PERF_PROFILE, PERF_LOCKS, PERF_CACHELINES, PERF_TOOL_COUNT } PerfTool;

typedef struct {
    PerfTool tool;
    const char *data; /* the path of perf's own file */
    pid_t perf;       /* 0 if it does not run */
    int leash;        /* perf ends when this is closed, by hotline or by its death */
    int complaints;
    bool is_of_host;     /* it was meant for some processes, and could follow only all */
    const char *failure; /* why there is no report, with the remedy; or NULL */
} PerfRun;

/* Returns once perf is recording or has failed. `processes` is a list with commas, or NULL for the whole
 * host. */
void perf_start(PerfRun *run, Arena *arena, const char *processes, uint32_t cpus);

/* Either does nothing if it has been done. */
void perf_stop(PerfRun *run, Arena *arena);
void perf_discard(PerfRun *run);

/* Sets `failure` if there is none. */
bool perf_report(PerfRun *run, Arena *arena, Text *report);

#endif
