/* Choosing one table of each sort from all the files. */
#ifndef EVIDENCE_TABLES_H
#define EVIDENCE_TABLES_H

#include "evidence/readers/evidence.h"

/* Any may be NULL. */
typedef struct {
    const Evidence *profile, *locks, *mix, *lines, *rate, *symbols;
    const Evidence *recorded; /* a program's own locks, as `record` counted them; `locks` are any others */
    const Evidence *roles;    /* a recording that has its threads' roles */
    const Evidence *trace;
    const Evidence *after;  /* a profile from after a change to what `profile` shows */
    const Evidence *graphs; /* the profile, or a tree that was pasted beside it */
    const Evidence *usage;  /* the CPU time that `measure` or `record` counted */
    const Evidence **structs, **machine;
    size_t struct_count, machine_count;
    uint32_t threads; /* by the server's counters; or 0 */
} Tables;

/* `seconds` lie between two readings of counters that do not say; it may be 0. */
bool tables_choose(Arena *arena, EvidenceFile *files, size_t count, double seconds, Tables *tables,
                   Notes *notes, Error *error);

/* The first profile from after a change, if another is from before it; else NULL. */
const Evidence *tables_find_after(const EvidenceFile *files, size_t count);

/* "file:line", as the source of a figure. */
const char *source_at(Arena *arena, Place place);

#endif
