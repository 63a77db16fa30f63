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
    double wander;      /* the mean number of open calls that wait, over the deviation of that free walk */
    double fullness;    /* of the fullest resource */
    double load;        /* what that would be if every call of the open loops were answered */
    bool must_overload; /* the program asks for more CPU time than there is, whatever the run showed */
} Course;

Course series_course(const Run *run);

/* The utilisation of the fullest of CPUs, threads, links, locks and disks. */
double series_fullness(const Tally *tally);

/* The calls that a pause of so many seconds may leave waiting, if others like it follow. */
double series_pause_backlog(double open_rate, double pause);

/* Whether work piled up by more than chance could explain. It holds for sums of courses too. */
bool course_is_overloaded(const Course *course);

#endif
