/* perf adds microseconds to every switch of a sampled thread. So in a server that switches often it samples
 * only in slices, and what those cost more than the time between them is known. */
#ifndef EVIDENCE_RECORD_PERF_PACING_H
#define EVIDENCE_RECORD_PERF_PACING_H

#include <stdbool.h>

/* The last two stand for the calls, which nobody counts as they come. */
typedef struct {
    double seconds, cpu_seconds, switches, acquisitions;
} ServerProgress;

/* Starts zeroed, with perf sampling. */
typedef struct {
    ServerProgress slice_start, sampled, unsampled;
    bool is_paused;
} PerfPacing;

/* `now` counts from the start. Gives whether `is_paused` has changed. */
bool perf_pacing_advance(PerfPacing *pacing, ServerProgress now);

/* The server's CPU time that was perf's doing. */
double perf_pacing_cost(const PerfPacing *pacing);

#endif
