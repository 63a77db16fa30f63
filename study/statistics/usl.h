/* The Universal Scalability Law (Gunther, "Guerrilla Capacity Planning", 2007):
 *
 *     X(N) = lambda N / (1 + sigma (N - 1) + kappa N (N - 1)) */
#ifndef STUDY_STATISTICS_USL_H
#define STUDY_STATISTICS_USL_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double lambda;      /* the throughput of one CPU */
    double sigma;       /* contention */
    double kappa;       /* coherency */
    double peak_cpus;   /* where X is highest; infinite if it rises for ever */
    double worst_error; /* relative, over the points fitted */
} Usl;

/* Least squares in relative error, with no coefficient below 0. False with fewer than three points. */
bool usl_fit(const double *cpus, const double *throughputs, size_t count, Usl *usl);

/* The throughput on `at` CPUs by the same fit, but with lambda allowed to be infinite, as suits points that
 * are all past saturation. NaN if there is no fit. */
double usl_extrapolate(const double *cpus, const double *throughputs, size_t count, double at);

double usl_throughput(const Usl *usl, double cpus);

#endif
