/* What the readers of profiles share: functions gathered by name. */
#ifndef EVIDENCE_READERS_PROFILES_FUNCTION_TABLE_H
#define EVIDENCE_READERS_PROFILES_FUNCTION_TABLE_H

#include "base/names.h"
#include "evidence/readers/scan/reader.h"

/* Start with {.scan, .table}. */
typedef struct {
    Scan *scan;
    Evidence *table;
    NameMap kept, listed; /* to an index in `names`, and in the table's functions */
    const char **names;
    size_t name_count;
    Text scratch;
} FunctionTable;

/* One copy of each name, however often it comes, so equal names are equal pointers. */
const char *function_table_name(FunctionTable *profile, Word name);

/* A new entry with no time, whose children, self and calls are not known. It may move the others. */
SeenFunction *function_table_add(FunctionTable *profile, Word name);
/* The latest entry of that name, or a new one. */
SeenFunction *function_table_find(FunctionTable *profile, Word name);

/* Starts a graph, to which profile_add_call() then adds. */
void function_table_add_graph(FunctionTable *profile, const char *function);
uint32_t function_table_add_call(FunctionTable *profile, const char *name, uint32_t parent, double share);

/* Hands the functions and calls to the table, and releases the rest. False if the profile is over a limit. */
bool function_table_finish(FunctionTable *profile, Error *error);
/* The same after a flat table's rows, which were `read` or not. Cautions if there are none. */
bool function_table_finish_rows(FunctionTable *profile, bool read, Error *error);
bool function_table_is_full(const FunctionTable *profile);

#endif
