/* Which of a scenario's observations were made on one of a sweep's curves, and where along it. */
#ifndef REPORT_ANSWERS_PLANNING_SWEEP_MEASURED_H
#define REPORT_ANSWERS_PLANNING_SWEEP_MEASURED_H

#include "study/observed/observed.h"
#include "study/sweep/scaling.h"

typedef struct {
    const Observation *observation;
    double x;
    const char *label; /* as in a figure's point */
} SweepMeasurement;

typedef struct {
    Observed observed;
    SweepMeasurement *items;
    size_t count;
} SweepMeasurements;

/* There are none for a stored sweep, which has no scenario. */
void sweep_find_measured(const Sweep *sweep, const Scaling *curves, size_t count, SweepMeasurements *found);
void sweep_measurements_free(SweepMeasurements *measurements);

#endif
