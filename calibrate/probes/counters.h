/* Counting what a thread does. PAPI stands behind this interface, and tests put a fake there. */
#ifndef CALIBRATE_PROBES_COUNTERS_H
#define CALIBRATE_PROBES_COUNTERS_H

#include <math.h>
#include <sys/types.h>

#include "base/error.h"

/* What could not be counted is NaN. */
typedef struct {
    double cpu_seconds, cycles;
    double transfers; /* lines fetched from another CPU's cache */
} Counts;

#define NO_COUNTS ((Counts){NAN, NAN, NAN})

typedef struct Counters Counters;
struct Counters {
    bool has_cycles, has_transfers;
    bool transfers_are_proxy; /* the CPU has no event for them, only one that goes with them */
    bool sees_kernel;
    char events[256];     /* those that count transfers */
    char limitation[512]; /* what is missing, with the remedy; "" if nothing is */

    /* Counts `thread` and the threads that it starts from now on; 0 is the caller alone. NULL if it cannot:
     * no other thread is ever counted in its place. */
    void *(*start)(const Counters *counters, pid_t thread);
    /* On the thread that called start(). Frees `counting`. */
    Counts (*stop)(void *counting);
};

/* The best that PAPI offers here: hardware counters, else its software events, else its timers. */
const Counters *counters_from_papi(void);

static inline void counts_add(Counts *total, Counts more)
{
    total->cpu_seconds += more.cpu_seconds;
    total->cycles += more.cycles;
    total->transfers += more.transfers;
}

#endif
