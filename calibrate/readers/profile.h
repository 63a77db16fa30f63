/* What the readers of profiles share: functions gathered by name. */
#ifndef CALIBRATE_READERS_PROFILE_H
#define CALIBRATE_READERS_PROFILE_H

#include "base/names.h"
#include "calibrate/readers/reader.h"

/* Start with {.scan, .table}. */
typedef struct {
    Scan *scan;
    Evidence *table;
    NameMap kept, listed; /* to an index in `names`, and in the table's functions */
    const char **names;
    size_t name_count;
    Text scratch;
} Profile;

/* One copy of each name, however often it comes, so equal names are equal pointers. */
const char *profile_name(Profile *profile, Word name);

/* A new entry with no time, whose children, self and calls are not known. It may move the others. */
SeenFunction *profile_add(Profile *profile, Word name);
/* The latest entry of that name, or a new one. */
SeenFunction *profile_find(Profile *profile, Word name);

/* Starts a graph, to which profile_add_call() then adds. */
void profile_add_graph(Profile *profile, const char *function);
uint32_t profile_add_call(Profile *profile, const char *name, uint32_t parent, double share);

/* Hands the functions and calls to the table, and releases the rest. False if the profile is over a limit. */
bool profile_finish(Profile *profile, Error *error);
bool profile_is_full(const Profile *profile);

#endif
