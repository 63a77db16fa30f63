/* The time for a line to pass from one CPU to another. */
#ifndef CALIBRATE_PROBES_HANDOFF_H
#define CALIBRATE_PROBES_HANDOFF_H

#include "calibrate/probes/team.h"

/* What a probe found. */
typedef struct {
    double value; /* NaN if its threads never ran at the same time */
    double operations;
    TeamOutcome outcome;
} Reading;

typedef struct {
    uint32_t cpus[2];
    uint32_t home_cpu; /* the lines' memory is on its node */
    double duration;
    const Counters *counters;
} HandoffProbe;

/* One way, in seconds. Two CPUs flip a word in turn by compare-and-swap, as published core-to-core matrices
 * are measured. The operations are hand-offs. */
bool handoff_probe(const HandoffProbe *probe, Reading *reading, Error *error);

#endif
