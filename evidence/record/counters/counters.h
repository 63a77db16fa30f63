/* Counting what a thread does, with PAPI. */
#ifndef EVIDENCE_RECORD_COUNTERS_COUNTERS_H
#define EVIDENCE_RECORD_COUNTERS_COUNTERS_H

#include <math.h>
#include <sys/types.h>

#include "base/error.h"

/* What could not be counted is NaN. */
typedef struct {
    double cpu_seconds, cycles;
    double transfers; /* lines fetched from another CPU's cache */
} Counts;

#define NO_COUNTS ((Counts){NAN, NAN, NAN})

typedef struct {
    bool has_cycles, has_transfers;
    bool transfers_are_proxy; /* the CPU has no event for them, only one that goes with them */
    bool sees_kernel;
    char events[256];     /* those that count transfers */
    char limitation[512]; /* what is missing, with the remedy; "" if nothing is */
} Counters;

/* The best that PAPI offers here: hardware counters, else its software events, else its timers. */
const Counters *counters_from_papi(void);

typedef struct Counting Counting;

/* Counts `thread` and the threads that it starts from now on; 0 is the caller alone. If it cannot, gives NULL
 * and sets errno: no other thread is ever counted in its place. */
Counting *counters_start(pid_t thread);
/* On the thread that started it. Frees `counting`. */
Counts counters_stop(Counting *counting);

static inline void counts_add(Counts *total, Counts more)
{
    total->cpu_seconds += more.cpu_seconds;
    total->cycles += more.cycles;
    total->transfers += more.transfers;
}

#endif
