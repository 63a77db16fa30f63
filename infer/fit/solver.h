/* Solving for the unknowns that `observed` pairs with its metrics.
 *
 * Each member draws the other unknowns from their ranges. Operational laws say how far each solved one is
 * off, given a short run, and a few such runs correct them all. */
#ifndef INFER_FIT_SOLVER_H
#define INFER_FIT_SOLVER_H

#include "infer/fit/assessment.h"

/* Whether there is one operating point, with something to solve for. */
bool solver_applies(const Observed *observed);

/* `posed` needs no plans. Gives the values of up to `count` members in `values`, with what their last runs
 * gave. Those that cannot match the evidence are left out, if enough others can. */
bool solver_solve(const ScenarioProblem *posed, size_t count, Arena *arena, double ***values,
                  Assessment *assessment, Error *error);

#endif
