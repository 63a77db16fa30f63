/* What the readers of lock tables share: rows gathered by name. */
#ifndef EVIDENCE_READERS_CONTENTION_LOCK_TABLE_H
#define EVIDENCE_READERS_CONTENTION_LOCK_TABLE_H

#include "base/names.h"
#include "evidence/readers/scan/reader.h"

/* Start with {.scan, .table}. */
typedef struct {
    Scan *scan;
    Evidence *table;
    NameMap rows;
} LockTable;

/* A row of which nothing is known. */
SeenLock seen_lock_unknown(void);

/* The row of that name, or a new one of which nothing is known. It may move the others. */
SeenLock *lock_table_find(LockTable *locks, Word name);

/* Adds to a total that may not be known yet. */
void lock_total_add(double *total, double more);

/* Notes that the function of `caller`, such as "walk+0x1f", waited for the lock so often. */
void lock_add_site(Scan *scan, SeenLock *lock, Word caller, double contended);

/* Releases the rest, and cautions if there are no rows. Returns `read`. */
bool lock_table_finish(LockTable *locks, bool read);

#endif
