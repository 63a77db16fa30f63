/* Stored traces of the kernel: what is predicted from each alone, beside what a real machine did. */
#ifndef VALIDATE_TRACES_H
#define VALIDATE_TRACES_H

#include "study/runs/options.h"
#include "validate/score.h"

typedef struct {
    const char *workload, *machine, *source;
    uint32_t cpus;
    bool is_speedup;   /* a point of a curve, over its first; and else a rate */
    double measured;   /* NaN if only the limit is known */
    const char *limit; /* that the real machine shows; or NULL */
    Estimate predicted;
    const char *predicted_limit;
} TracePoint;

typedef struct {
    TracePoint *points;
    size_t count, limits_known, limits_named;
    Score rates, speedups;
} TraceScores;

bool traces_validate(Arena *arena, const StudyOptions *options, TraceScores *scores, Error *error);

#endif
