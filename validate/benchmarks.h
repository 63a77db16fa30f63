/* Published throughput curves beside hotline's, and beside two plainer ways to predict them.
 *
 * A benchmark is a scenario whose `study` holds `benchmark` (its name), and `fit` and `predict`, which map
 * numbers of CPUs to measured throughputs. */
#ifndef VALIDATE_BENCHMARKS_H
#define VALIDATE_BENCHMARKS_H

#include "infer/fit/curves/curve_fit.h"
#include "validate/score.h"

typedef struct {
    const char *machine, *name;
    const Scenario *scenario;
    uint32_t cpus;
    bool fitted;         /* the machine was fitted on it */
    bool easy;           /* its curve has no contention, so it is not scored */
    bool has_think_time; /* known private work between its accesses */
    double measured, predicted;
    double from_levels; /* hotline given only the machine's levels; NaN without think time */
    double one_handoff; /* hotline with every coherence effect off */
    double usl;         /* the Universal Scalability Law; NaN at the points that it was fitted on */
} BenchmarkPoint;

typedef struct {
    const char *machine; /* NULL: all of them */
    Score hotline, one_handoff;
    Score usl, hotline_beside_usl; /* on the points that neither was fitted on */
    Score hotline_with_easy;
    Score from_levels;       /* on all contended points with think time */
    const char *refitted;    /* with `refit`: the machine's fitted figures, as YAML */
    CurveParameter *figures; /* that were fitted */
    size_t figure_count;
} BenchmarkScore;

typedef struct {
    BenchmarkPoint *points; /* curve after curve, in order of CPUs */
    BenchmarkScore *machines;
    size_t point_count, machine_count;
    BenchmarkScore overall;
    Scenario **variants; /* of the benchmarks, which the points refer to */
    size_t variant_count;
} Benchmarks;

bool scenario_is_benchmark(const Scenario *scenario);
const char *scenario_machine_name(const Scenario *scenario);

/* Appends its points. */
bool benchmark_read_curves(const Scenario *scenario, Arena *arena, Benchmarks *benchmarks, Error *error);
void benchmarks_free(Benchmarks *benchmarks); /* what is not in the arena */

/* Each machine is taken as it is, and only the benchmarks' own unknowns are fitted. With `refit`, a machine
 * that has fitted figures is fitted afresh. The result lives in `arena`. */
bool benchmarks_validate(const Scenario *const *scenarios, size_t count, bool refit,
                         const StudyOptions *options, Arena *arena, Benchmarks *benchmarks, Error *error);

#endif
