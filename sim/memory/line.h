/* The state of a cacheline. */
#ifndef SIM_MEMORY_LINE_H
#define SIM_MEMORY_LINE_H

#include "sim/core/agenda.h"
#include "sim/core/cpuset.h"

/* A CPU's number plus one, so that zeroed memory names none. */
typedef uint16_t CpuTag;

/* One host cacheline each. Zeroed, it is a line that only memory holds. */
typedef struct {
    Picos readable_at, writable_at; /* when a transfer of each kind may next start */
    Picos kept_until;               /* `keeper`, the last owner, still hits before this */
    Picos touched, busy;
    union {
        uint64_t bits; /* up to 64 CPUs */
        CpuSet *set;   /* beyond; NULL when there are none */
    } sharers;
    CpuTag owner, keeper;
    CpuTag next;                /* the CPU that it goes to next */
    uint16_t queue, queued;     /* which of Engine.line_queues holds the others that wait, and how many */
    CpuTag parked;              /* the first of the holders that spin on it */
    uint16_t transactions : 15; /* that have it in their footprint */
    uint16_t written : 1;       /* since it last moved; kept only on a machine with `migration` */
    CpuTag home; /* in whose part of the machine it rests when no CPU holds it; 0 until first used */
} Line;

/* A variable's line. Where it has neighbours, `alone` tracks who would hold a line of its own;
 * elsewhere it is Engine.never_alone. */
typedef struct {
    Line *line;
    uint64_t *alone;
} LineRef;

#endif
