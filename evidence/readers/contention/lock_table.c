#include "evidence/readers/contention/lock_table.h"

#include <math.h>

SeenLock seen_lock_unknown(void)
{
    return (SeenLock){.acquisitions = NAN,
                      .contended = NAN,
                      .wait_total = NAN,
                      .wait_mean = NAN,
                      .wait_max = NAN,
                      .hold_total = NAN,
                      .hold_mean = NAN};
}

SeenLock *lock_table_find(LockTable *locks, Word name)
{
    Evidence *table = locks->table;
    const char *kept = scan_keep(locks->scan, name);
    size_t row = name_map_get(&locks->rows, kept);
    if (row != NAME_MISSING)
        return &table->locks[row];
    name_map_put(&locks->rows, kept, table->lock_count);
    SeenLock *lock = ARENA_PUSH(locks->scan->arena, table->locks, table->lock_count);
    *lock = seen_lock_unknown();
    lock->name = kept;
    lock->line = scan_place(locks->scan).line;
    return lock;
}

void lock_total_add(double *total, double more)
{
    *total = (isnan(*total) ? 0 : *total) + more;
}

void lock_add_site(Scan *scan, SeenLock *lock, Word caller, double contended)
{
    *ARENA_PUSH(scan->arena, lock->sites, lock->site_count) =
        (SeenSite){scan_keep(scan, word_before(caller, "+0x")), contended};
}

bool lock_table_finish(LockTable *locks, bool read)
{
    name_map_free(&locks->rows);
    if (read && !locks->table->lock_count)
        scan_caution(locks->scan, locks->table,
                     "the table has no rows: no wait was recorded, or they were left out");
    return read;
}
