/* Figures that no loop can time alone. Each shows in a pattern of contention, which is run on real threads;
 * the figure is then the value at which the engine gives that pattern the same throughput. */
#ifndef CALIBRATE_SURVEY_PATTERN_H
#define CALIBRATE_SURVEY_PATTERN_H

#include "calibrate/native/trial.h"

typedef struct {
    const char *figure; /* one of machine_parameters[] */
    const char *what;
    const char *scenario; /* YAML without its machine. $handoff is that of its first level. */
    uint32_t least_cores, most_cores;
    double least, most; /* the range to search */
    bool is_either_or;  /* hardware is at one end of it, so what lies between is noise */
    bool needs_packages;
} Pattern;

/* In the order in which to solve them: each leans mostly on those before it. */
extern const Pattern patterns[];
extern const size_t pattern_count;

double *pattern_parameter(const Pattern *pattern, Machine *machine);

/* On so many cores of the machine. */
Program *pattern_compile(const Pattern *pattern, const Node *machine, uint32_t cores, Error *error);

typedef struct {
    double value;  /* NaN if the pattern's throughput hardly depends on the figure */
    double misfit; /* predicted over measured, less 1; not near 0 if no value in the range explains it */
    double transfers;
} Solution;

/* Puts the value in `machine` too. */
bool pattern_solve(const Pattern *pattern, const Program *program, const TrialPlan *trial, Machine *machine,
                   Solution *solution, Error *error);

#endif
