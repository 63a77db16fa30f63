/* Simulating one point of a curve, in as few events as will give its throughput. */
#ifndef INFER_FIT_CURVES_POINT_H
#define INFER_FIT_CURVES_POINT_H

#include "model/program/program.h"

/* A copy of `scenario` on so many CPUs of `machine`. */
Scenario *point_scenario(const Scenario *scenario, const Node *machine, uint32_t cpus, Error *error);

/* `length` is a multiple of the shortest useful run, which no measured figure decides. Adds its events to
 * `cost`. */
bool point_throughput(const Program *program, uint64_t seed, double length, double *throughput, double *cost,
                      Error *error);

#endif
