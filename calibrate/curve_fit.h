/* Fitting a machine's coherence figures to measured curves of throughput against CPUs. */
#ifndef CALIBRATE_CURVE_FIT_H
#define CALIBRATE_CURVE_FIT_H

#include "model/scenario.h"

/* The points of one curve share one scenario. Its own `machine` and `cpus` are not used. */
typedef struct {
    const Scenario *scenario;
    uint32_t cpus;
    double throughput; /* measured: requests a second, in all */
} CurvePoint;

typedef struct {
    uint64_t seed;
    unsigned jobs; /* host threads; at least 1 */
} CurveOptions;

typedef struct {
    const char *name;         /* "keep", "levels.system.interval", or a scenario's unknown */
    const Scenario *scenario; /* the first that has this unknown; NULL for a figure of the machine */
    Quantity quantity;
} CurveFigure;

typedef struct {
    Arena arena;
    Node *machine; /* the base, with each fitted figure added as {value, origin: fitted, source} */
    CurveFigure *figures;
    size_t figure_count;
    double *predicted; /* the throughput at each point, once fitted */
} CurveFit;

/* Fits the figures that `base`, a machine's tree, leaves out and that the points can tell. The scenarios'
 * own `between` unknowns are fitted with them; one that several inherit from one file is one unknown. */
CurveFit *curve_fit(const Node *base, const CurvePoint *points, size_t count, const CurveOptions *options,
                    Error *error);
void curve_fit_free(CurveFit *fit);

#endif
