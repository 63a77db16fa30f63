/* Slow things in a program that a short run would miss without showing any sign of it. */
#ifndef STUDY_RUNS_TIMESCALES_H
#define STUDY_RUNS_TIMESCALES_H

#include "model/program/program.h"

typedef struct {
    double seconds;
    const char *kind, *name; /* such as "the cache" and its name; they last as long as the program */
} Timescale;

typedef struct {
    double callers; /* the most calls that closed loops have in flight */
    double cycle;   /* from a call to its client's or CPU's next, on average; in an open loop, to its reply */
    Timescale fill; /* until the slowest cache or page list is full */
    double caching; /* the same of caches alone, which start empty */
    Timescale period; /* between the rarest things that happen: sequences, bursts, ticks, background work */
    double sequence;  /* one round of the longest sequence of load, or a few of a timer */
    double tail;      /* between the rarest draws that still carry a noticeable part of all the time */
    double pause;     /* as workload_pause() */
    double lull;      /* the longest that nothing may finish: that pause, or a rare long think */
    double open_rate;
    double
        under_way; /* the calls of open loops that are on the network or in hand, and so wait for nothing */
    double burst;  /* the most calls that arrive together, on average; at least 1 */
    bool open;     /* some calls arrive whether or not others are answered */
} Timescales;

/* Rough figures, for a program that finishes so many calls a second in runs of `duration`. */
Timescales timescales_of(const Program *program, double call_rate, double duration);

#endif
