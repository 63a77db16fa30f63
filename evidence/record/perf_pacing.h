/* perf adds microseconds to every switch of a thread that it follows, even while its events are disabled. So
 * in a server that switches often it ends early, and what its span cost more than the rest is known. */
#ifndef EVIDENCE_RECORD_PERF_PACING_H
#define EVIDENCE_RECORD_PERF_PACING_H

#include <stdbool.h>

typedef struct {
    double seconds, cpu_seconds;
    double switches, acquisitions; /* they stand for the calls, which nobody counts as they come */
    double own_seconds;            /* the library's, which is dearer at first and is taken out apart */
} ServerProgress;

/* Starts zeroed, with perf sampling. */
typedef struct {
    ServerProgress slice_start, sampled, unsampled;
    bool has_ended;
} PerfPacing;

/* `now` counts from the start. Gives whether perf is to end now. */
bool perf_pacing_advance(PerfPacing *pacing, ServerProgress now);

/* Whether the server switched often, and did not go on for long enough after perf. */
bool perf_pacing_is_cost_unknown(const PerfPacing *pacing);

/* The server's CPU time that was perf's doing. */
double perf_pacing_cost(const PerfPacing *pacing);

#endif
