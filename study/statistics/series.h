/* What a run's course in time says about it: where its transient ends, and whether it had settled. */
#ifndef STUDY_STATISTICS_SERIES_H
#define STUDY_STATISTICS_SERIES_H

#include "study/workers/runner.h"

/* The time at which both throughput and latency have left their transients, by MSER-5. */
double series_transient(const Run *run);

/* Of the time after the warm-up. */
typedef struct {
    double throughput_drift, latency_drift; /* from its first half to its second, relative to their mean */
    double throughput_noise, latency_noise; /* relative margins at 95%, by batch means; rough */
    double backlog_growth;                  /* of the calls and jobs in flight */
    double backlog;                         /* their mean */
    double arrivals;
    double arrival_variance; /* what a backlog's would be if it wandered freely */
} Course;

Course series_course(const Run *run);

/* Whether work piled up by more than chance could explain. It holds for sums of courses too. */
bool course_is_overloaded(const Course *course);

#endif
