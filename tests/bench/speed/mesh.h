/* The model that the engine and the plain SimGrid actors both run. */
#ifndef TESTS_BENCH_SPEED_MESH_H
#define TESTS_BENCH_SPEED_MESH_H

#include <stdbool.h>
#include <time.h>

enum { MESH_CPUS = 16, MESH_ACCESSES = 40, MESH_LINES = 24, MESH_GAP_NANOS = 1500, MESH_HANDOFF_NANOS = 300 };

static inline unsigned mesh_line(unsigned access)
{
    return access * 7 % MESH_LINES;
}

/* Staggered, so that most lines that are read are written too. */
static inline bool mesh_reads(unsigned access)
{
    return access % 4 == (access < MESH_LINES ? 3 : 1);
}

/* CPU time, which other work on the host disturbs less than it does the wall clock. */
static inline double host_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
