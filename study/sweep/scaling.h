/* What one curve of a sweep shows: its peak, its knee, where its bottleneck changes, and the USL's fit. */
#ifndef STUDY_SWEEP_SCALING_H
#define STUDY_SWEEP_SCALING_H

#include "study/statistics/usl.h"
#include "study/sweep/sweep.h"

#define NO_POINT SIZE_MAX

/* What the points that are not overloaded show, beyond their noise. */
typedef enum {
    CURVE_OVERLOADED, /* there is no such point */
    CURVE_SINGLE,     /* there is one */
    CURVE_FLAT,       /* none can be told from the best */
    CURVE_RISING,     /* the last is the best */
    CURVE_PLATEAU,    /* none after the best is worse */
    CURVE_PEAKED,     /* some are; or the values have no order */
} CurveShape;

/* Points are given by their numbers in the sweep. */
typedef struct {
    size_t *points; /* those with a run, in order along the main axis */
    size_t count;
    /* The first within noise of the highest throughput, of those not overloaded if there are any. NO_POINT if
     * there is no run. */
    size_t peak;
    bool by_latency; /* the load is the same open loop throughout, so throughput says nothing */
    size_t best;     /* the first within noise of the lowest p99 if so, and else `peak` */
    CurveShape shape;
    size_t knee; /* see scaling_knee(); NO_POINT if there is none */
    bool has_usl;
    Usl usl;
} Scaling;

Scaling scaling_of_curve(const Sweep *sweep, size_t curve, Arena *arena);

/* Whether one run is worse than another by more than noise, in p99 or else in throughput. */
bool scaling_is_worse(const Result *run, const Result *than, bool by_latency);

/* The first point after which each unit of x adds less than half of what a unit added at best before it, both
 * up to the next point and up to any later one. NO_POINT if y never rises, or never stops rising. */
size_t scaling_knee(const double *x, const double *y, size_t count);

/* Whether another thing limits `after` than `before`. One CPU-bound function overtaking another is no change.
 */
bool scaling_bottleneck_changes(const Result *before, const Result *after);

#endif
