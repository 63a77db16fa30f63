/* What the readers of perf stat share. Each event is a figure, summed over CPUs, sockets and intervals. perf
 * has already scaled a multiplexed count. */
#ifndef EVIDENCE_READERS_MACHINES_PERF_COUNTS_H
#define EVIDENCE_READERS_MACHINES_PERF_COUNTS_H

#include "base/names.h"
#include "evidence/readers/scan/reader.h"

enum { FEWEST_EVENT_CELLS = 5 };

typedef struct {
    Word event;
    double count; /* NaN if it was not supported or not counted; of a clock, seconds */
    double running;
} EventRow;

/* Start with {.scan, .table}. */
typedef struct {
    Scan *scan;
    Evidence *table;
    NameMap events;
    double cycles, cpu_seconds, user_and_system;
    bool is_system_wide; /* its clock runs while CPUs are idle, and their cycles do not */
} PerfCounts;

/* A row of the text, and one of -x. */
bool event_row_from_text(const char *line, EventRow *row);
bool event_row_from_cells(const char *line, EventRow *row);
/* A row of -x with an empty value, unit and event. */
bool line_holds_only_a_metric(const char *line);

/* What follows the time that -I puts first, which has nine decimals; NULL if the line has none. */
const char *line_after_interval(const char *line, double *seconds);

void perf_counts_add(PerfCounts *counts, const EventRow *row);
/* Works out the clock and releases the rest. False if `read` is, or if nothing was counted. */
bool perf_counts_finish(PerfCounts *counts, bool read, Error *error);

#endif
