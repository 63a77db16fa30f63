/* Slow things in a program that a short run would miss without showing any sign of it. */
#ifndef STUDY_RUNS_RHYTHM_H
#define STUDY_RUNS_RHYTHM_H

#include "model/program/program.h"

typedef struct {
    double seconds;
    const char *kind, *name; /* such as "the cache" and its name; they last as long as the program */
} Rhythm;

typedef struct {
    double callers; /* the most calls that closed loops have in flight */
    double cycle;   /* in which every client, or else every CPU, has its turn; 0 in an open loop */
    Rhythm fill;    /* until the slowest cache or page list is full */
    double caching; /* the same of caches alone, which start empty */
    Rhythm period;  /* between the rarest things that happen: sequences, bursts, ticks, background work */
    double burst;   /* the most calls that arrive together, on average; at least 1 */
    bool open;      /* some calls arrive whether or not others are answered */
} Rhythms;

/* Rough figures, for a program that finishes so many calls a second. */
Rhythms rhythms_of(const Program *program, double call_rate);

#endif
