/* Reading the lists and ranges that follow --vary PATH=. */
#ifndef STUDY_SWEEP_GRID_VALUES_H
#define STUDY_SWEEP_GRID_VALUES_H

#include "base/memory.h"

/* Lives in its arena. */
typedef struct {
    Arena *arena;
    const char **items;
    size_t count;
} GridValues;

bool grid_values_parse(GridValues *values, const char *text, Place place, Error *error);

/* Names the limit on points. Always false. */
bool grid_values_too_many(Place place, Error *error);

#endif
