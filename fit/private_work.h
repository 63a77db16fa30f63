/* Unknowns that need no search, because they are private work behind an observed figure.
 *
 * A function's share is its private work plus its stalls, and the CPU time of a request is all of them
 * together. One run shows how much is missing, and a few such steps reach a fixed point. */
#ifndef FIT_PRIVATE_WORK_H
#define FIT_PRIVATE_WORK_H

#include "study/observed/observed.h"
#include "study/workers/runner.h"

#define NO_OBSERVATION SIZE_MAX

typedef struct {
    size_t unknown, observation;
} Solved;

/* A step of the program whose length goes with a solved unknown. */
typedef struct {
    uint64_t salt;
    size_t solved;
    double elasticity;
} DrivenStep;

typedef struct {
    const Observed *observed;
    const Unknown *unknowns;
    size_t point;  /* the one whose figures are solved for */
    size_t anchor; /* the observation that gives the CPU time of a request, or NO_OBSERVATION */
    Solved *solved;
    size_t solved_count;
    bool has_bulk;     /* the last of them is the bulk of the work, solved from the anchor */
    DrivenStep *steps; /* by salt */
    size_t step_count;
} PrivateWork;

/* The point with the most figures to solve from. */
size_t private_work_point(const Observed *observed);

/* Finds which unknowns can be solved, by changing each and compiling again. `run` and `result` are those of
 * `member` at that point. Unless `cpu_bound`, throughput is not taken to tell the CPU time of a request. */
PrivateWork private_work_find(const Observed *observed, const Unknown *unknowns, const Member *member,
                              const Run *run, const Result *result, bool cpu_bound, Arena *arena);

typedef struct {
    bool settled;      /* so small that the run's other figures still hold */
    double log_factor; /* of the change of variables from the unknowns to the errors of their figures */
} WorkStep;

/* Moves the solved `values` towards their figures, within their priors. Each figure is taken to be off by its
 * unknown's element of `errors`, in standard deviations. Leaves in `misses`, by observation, what is still
 * wrong with each figure, as observation_miss() gives it. */
WorkStep private_work_step(const PrivateWork *work, const Run *run, const Result *result,
                           const double *errors, double *values, double *misses);

#endif
