/* Fitting a machine's coherence figures to measured curves of throughput against CPUs. */
#ifndef FIT_CURVES_CURVE_FIT_H
#define FIT_CURVES_CURVE_FIT_H

#include "model/program/program.h"
#include "study/runs/options.h"

/* The points of one curve share one scenario. Its own `machine` and `cpus` are not used. */
typedef struct {
    const Scenario *scenario;
    uint32_t cpus;
    double throughput; /* measured: requests a second, in all */
} CurvePoint;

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
 * own unknowns are fitted with them; a parameter that several inherit from one file is one unknown. */
CurveFit *curve_fit(const Node *base, const CurvePoint *points, size_t count, const StudyOptions *options,
                    Error *error);
void curve_fit_free(CurveFit *fit); /* accepts NULL */

/* Any scenario on so many CPUs of the fitted machine, with those of its unknowns that were fitted. */
Program *curve_fit_compile(const CurveFit *fit, const Scenario *scenario, uint32_t cpus, Error *error);

#endif
