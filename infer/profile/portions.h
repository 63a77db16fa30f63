/* Functions, each with a part of something. */
#ifndef INFER_PROFILE_PORTIONS_H
#define INFER_PROFILE_PORTIONS_H

#include "base/memory.h"
#include "base/names.h"

typedef struct {
    const char *name;
    double share;
} Portion;

/* Sums by name. Starts zeroed, and needs portions_sort() once the adding is done. */
typedef struct {
    Portion *items;
    size_t count;
    NameMap index;
} Portions;

/* Sorts structures by the double at `offset`, and then by their first member, which is a name. */
void sort_by_falling(void *items, size_t count, size_t size, size_t offset);

Portion *portions_add(Arena *arena, Portions *portions, const char *name, double share);
/* Puts the largest first, and ends the adding. */
void portions_sort(Portions *portions);
void portions_scale(Portions *portions, double factor);
double portions_sum(const Portions *portions);
double portions_share(const Portions *portions, const char *name); /* 0 if it is not there */

#endif
