/* Finding things by name, exactly or nearly. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/error.h"

#define NAME_MISSING SIZE_MAX

/* Names to numbers. Starts zeroed, and borrows the names. */
typedef struct {
    struct NameSlot *slots;
    size_t count, capacity;
} NameMap;

size_t name_map_get(const NameMap *map, const char *name); /* or NAME_MISSING */
void name_map_put(NameMap *map, const char *name, size_t value);
void name_map_free(NameMap *map);

/* Start with {.typed = name}, offer every known name, then add the suggestion to the error. */
typedef struct {
    const char *typed, *best;
    size_t distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *known);
/* Whether the best is a likely slip of the fingers, rather than another word altogether. */
bool nearest_is_close(const Nearest *nearest);
/* Appends `; did you mean "x"?` if any name was offered. Always false. */
bool nearest_suggest(const Nearest *nearest, Error *error);

#endif
