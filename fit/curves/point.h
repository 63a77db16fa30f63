/* Simulating one point of a curve, in as few events as will give its throughput. */
#ifndef FIT_CURVES_POINT_H
#define FIT_CURVES_POINT_H

#include "model/program/program.h"

/* Multiples of the shortest useful run: one for a search, and one for a figure that is shown. */
enum { POINT_ROUGH = 1, POINT_FINE = 8 };

/* A copy of `scenario` on so many CPUs of `machine`. */
Scenario *point_scenario(const Scenario *scenario, const Node *machine, uint32_t cpus, Error *error);

/* No measured figure decides the length of the run. */
bool point_throughput(const Program *program, uint64_t seed, unsigned length, double *throughput,
                      Error *error);

#endif
