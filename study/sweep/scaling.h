/* What one curve of a sweep shows: its peak, its knee, where its bottleneck changes, and the USL's fit. */
#ifndef STUDY_SWEEP_SCALING_H
#define STUDY_SWEEP_SCALING_H

#include "study/statistics/usl.h"
#include "study/sweep/sweep.h"

#define NO_POINT SIZE_MAX

/* Points are given by their numbers in the sweep. */
typedef struct {
    size_t *points; /* those with a run, in order along the main axis */
    size_t count;
    size_t peak; /* the first within noise of the highest throughput; NO_POINT if there is no run */
    size_t knee; /* see scaling_knee(); NO_POINT if there is none */
    bool has_usl;
    Usl usl;
} Scaling;

Scaling scaling_of_curve(const Sweep *sweep, size_t curve, Arena *arena);

/* The first point after which each unit of x adds less than half of what a unit added at best before it, both
 * up to the next point and up to any later one. NO_POINT if y never rises, or never stops rising. */
size_t scaling_knee(const double *x, const double *y, size_t count);

/* Whether another thing limits `after` than `before`. One CPU-bound function overtaking another is no change.
 */
bool scaling_bottleneck_changes(const Result *before, const Result *after);

#endif
