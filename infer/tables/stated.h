/* What the user knows beyond the files. */
#ifndef INFER_TABLES_STATED_H
#define INFER_TABLES_STATED_H

#include "evidence/sketch/sketch.h"

/* 0 or NULL is not stated. */
typedef struct {
    double throughput; /* calls a second */
    double seconds;    /* that a lock table covers, or between two readings of counters */
    double busy;       /* the part of the CPUs' time that is not idle */
    uint32_t cpus, threads, clients;
    const char *machine, *server;    /* bundled names or paths */
    const char *const *spin_symbols; /* functions in which the profile's program spins */
    size_t spin_symbol_count;
    const Sketch *sketch;
} StatedFacts;

#endif
