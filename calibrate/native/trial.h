/* One short native run, between two probes of the latency, and what the engine predicts for it.
 *
 * Virtual CPUs move, and the hand-off between the same two may change fourfold for a stretch. So each trial
 * is predicted with its own latency, and is not trusted if that changed while it ran. */
#ifndef CALIBRATE_NATIVE_TRIAL_H
#define CALIBRATE_NATIVE_TRIAL_H

#include "calibrate/native/twin.h"
#include "evidence/readers/machines/topology.h"

/* A program, and where on this host it runs. */
typedef struct {
    const Program *program;
    uint32_t cpus[LIMIT_CPUS]; /* the system's numbers */
} Casting;

/* Refuses if the host has too few CPUs. */
bool casting_fits(uint32_t cpus, const Topology *host, Error *error);
/* So does this. Where the host's cores are not the machine's, it fills them in order. */
bool casting_make(Casting *casting, const Program *program, const Topology *host, Error *error);

typedef struct {
    TwinRun run;
    double step_overhead; /* the interpreter's own time, from a rehearsal */
    /* Measured over modelled hand-off, between siblings and then at each level. 1 where no CPUs meet. */
    double stretches[1 + LIMIT_LEVELS];
    double handoff;     /* at the outermost level where CPUs meet; NaN on one CPU */
    bool was_disturbed; /* something else took one of its CPUs */
    bool has_moved;     /* the latency before it and after it disagree */
} TrialPlan;

/* Of the plan, the program and the CPUs are not used. */
bool trial_make(const Casting *casting, TwinPlan plan, TrialPlan *trial, Error *error);

static inline bool trial_is_clean(const TrialPlan *trial)
{
    return !trial->was_disturbed && !trial->has_moved;
}

typedef struct {
    double throughput;
    double transfers; /* in one request */
} Prediction;

/* For the program on `machine`, with the trial's overhead before each step and its stretches. */
bool trial_predict(const Program *program, const Machine *machine, const TrialPlan *trial, uint64_t seed,
                   Prediction *prediction, Error *error);

#endif
