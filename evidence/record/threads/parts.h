/* The effective number of unequal parts: one over the sum of their squared shares. */
#ifndef EVIDENCE_RECORD_THREADS_PARTS_H
#define EVIDENCE_RECORD_THREADS_PARTS_H

#include <math.h>

typedef struct {
    double sum, squares, largest, count;
} Parts;

static inline void parts_add(Parts *parts, double part)
{
    parts->sum += part;
    parts->squares += part * part;
    parts->largest = fmax(parts->largest, part);
    parts->count += part > 0;
}

static inline double parts_effective(const Parts *parts)
{
    return parts->squares > 0 ? fmax(1, parts->sum * parts->sum / parts->squares) : 1;
}

#endif
