/* Cargo that has yet to start, earliest first; ties in the order added. */
#ifndef SIM_WORKER_TIMETABLE_H
#define SIM_WORKER_TIMETABLE_H

#include "sim/core/run.h"

/* Starts zeroed. */
typedef struct {
    struct Departure *heap;
    size_t count, capacity;
    uint64_t added;
} Timetable;

void timetable_add(Timetable *timetable, const Cargo *cargo);

/* INT64_MAX if it is empty. */
Picos timetable_next_start(const Timetable *timetable);

/* It must not be empty. */
Cargo timetable_take(Timetable *timetable);

#endif
