/* Fitting a machine's coherence figures to measured curves of throughput against CPUs. */
#ifndef INFER_FIT_CURVES_CURVE_FIT_H
#define INFER_FIT_CURVES_CURVE_FIT_H

#include "infer/fit/sampler/sampler.h"
#include "model/program/program.h"

/* The points of one curve share one scenario. Its own `machine` and `cpus` are not used. */
typedef struct {
    const Scenario *scenario;
    uint32_t cpus;
    double throughput; /* measured: requests a second, in all */
} CurvePoint;

typedef struct {
    const char *name;         /* "keep", or a scenario's unknown */
    const Scenario *scenario; /* the first that has this unknown; NULL for a figure of the machine */
    Quantity quantity;        /* its median */
    size_t column;            /* in the draws */
} CurveParameter;

typedef struct {
    Arena arena;
    Node *machine; /* the base, with a range for each fitted figure and their ensemble under `fitted` */
    CurveParameter *figures;
    size_t figure_count;
    Draws draws;
} CurveFit;

/* Fits the figures that `base`, a machine's tree, leaves out or gives as ranges, and that the points can
 * tell; with `keeps_machine`, none of them. The scenarios' own unknowns are fitted too; a parameter that
 * several inherit from one file is one unknown. */
CurveFit *curve_fit(const Node *base, const CurvePoint *points, size_t count, bool keeps_machine,
                    const StudyOptions *options, Error *error);
void curve_fit_free(CurveFit *fit); /* accepts NULL */

/* Applied to each member's machine before it runs. */
typedef bool MachineAlteration(Machine *machine, Error *error);

/* The geometric mean over some members of any scenario on `machine`, with those of its unknowns that were
 * fitted. `alter` may be NULL. */
bool curve_fit_predict(const CurveFit *fit, CurvePoint *point, const Node *machine, MachineAlteration *alter,
                       const StudyOptions *options, Error *error);

#endif
