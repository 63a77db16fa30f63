/* What a planner asks of a server: limits on its latency and on its CPU use. */
#ifndef STUDY_CAPACITY_TARGETS_H
#define STUDY_CAPACITY_TARGETS_H

#include "model/result/result.h"

typedef enum { TARGET_P50, TARGET_P99, TARGET_P999, TARGET_CPU, TARGET_COUNT } TargetKind;

typedef struct {
    const char *flag, *field, *words;
    double quantile; /* 0 if it is no latency */
} TargetTraits;

extern const TargetTraits target_traits[TARGET_COUNT];

typedef struct {
    double limits[TARGET_COUNT]; /* 0: none */
    const char *request;         /* the kind of call that the latencies are about; NULL: all */
    double burst;                /* calls that arrive together, on average; 0: as the scenario has it */
} Targets;

/* What the result shows of the figure that a target limits. */
Estimate target_figure(const Targets *targets, TargetKind kind, const Result *result);

/* The target that the result comes nearest to missing, or misses by most. */
TargetKind targets_tightest(const Targets *targets, const Result *result);
bool targets_are_met(const Targets *targets, const Result *result);

#endif
