#include "evidence/record/preload/built_locks.h"

#include "evidence/record/preload/timing.h"

enum { GUARD_BITS = 10, TELLING_ACQUISITIONS = 64 };

/* A mutex under which a condition was waited for. Only its holder writes here, unless two share a slot. */
typedef struct {
    const void *volatile mutex, *volatile condition;
    const ThreadBook *volatile owner; /* of the built lock */
} ConditionGuard;

static ConditionGuard guards[1 << GUARD_BITS];

static ConditionGuard *guard_of(const void *mutex)
{
    return &guards[books_hash((uintptr_t)mutex) >> (64 - GUARD_BITS)];
}

static void drop_built(ThreadBook *book, HeldLock *built)
{
    ConditionGuard *guard = guard_of(built->lock);
    if (guard->owner == book)
        guard->owner = NULL;
    *built = book->built[--book->built_count];
}

void built_locks_note_wait(ThreadBook *book, HeldLock *mutex, const void *condition)
{
    ConditionGuard *guard = guard_of(mutex->lock);
    if (guard->mutex != mutex->lock)
        guard->owner = NULL;
    guard->mutex = mutex->lock;
    guard->condition = condition;
    mutex->section.first->is_waiter = true;
    if (mutex->section.ends_built && book->owed_condition) { /* a release would not wait */
        book->owing->built.breaches++;
        book->owed_condition = NULL;
    }
    mutex->section.ends_built = false;
}

/* A wait is a step towards some other lock, and no release. */
static bool is_inside_waiter(const ThreadBook *book)
{
    return book->depth > 1 && book->held[book->depth - 2].section.first->is_waiter;
}

void built_locks_begin_section(ThreadBook *book, HeldLock *mutex)
{
    if (mutex->section.first->is_waiter)
        book->signalled = NULL;
    for (HeldLock *built = book->built; built < book->built + book->built_count; built++)
        if (built->lock == mutex->lock) {
            timing_stop(book, built);
            built->entry->built.breaches += is_inside_waiter(book);
            /* A queue's consumer comes back to the same place for more. So may a release, by way of a
             * wrapper, and its signal then clears it. */
            book->is_owing_breach = built->first->site == mutex->section.first->site;
            built->entry->built.breaches += book->is_owing_breach;
            book->owed_condition = built->condition;
            book->owing = built->entry;
            mutex->section.ends_built = true;
            drop_built(book, built);
            return;
        }
}

static bool is_refuted(const LedgerEntry *entry)
{
    return (entry->acquisitions >= TELLING_ACQUISITIONS && entry->built.breaches > entry->acquisitions / 4) ||
           (entry->contended >= TELLING_ACQUISITIONS && !entry->built.signalled);
}

void built_locks_end_section(ThreadBook *book, const HeldLock *mutex)
{
    const CriticalSection *section = &mutex->section;
    if (!section->first->is_waiter || section->ends_built)
        return;
    ConditionGuard *guard = guard_of(mutex->lock);
    if (guard->mutex != mutex->lock || book->signalled == guard->condition)
        return;
    LockCall call = {.lock = mutex->lock,
                     .origin.site = (const void *)section->first->site, // NOLINT(performance-no-int-to-ptr)
                     .kind = PTHREAD_KIND_CONDITION,
                     .act = ACT_TAKE_BUILT};
    entries_find_site(book, &call);
    if (call.first)
        entries_find_lock(book, &call);
    if (!call.first || call.is_scattered || is_refuted(call.entry))
        return;
    call.entry->acquisitions++;
    call.entry->built.breaches += guard->owner != NULL;
    if (section->condition_wait)
        entries_add_wait(call.entry, section->condition_wait);
    if (book->built_count == MOST_BUILT) {
        book->built[0].entry->built.breaches++;
        drop_built(book, &book->built[0]);
    }
    guard->owner = book;
    book->owed_condition = NULL;
    HeldLock *built = &book->built[book->built_count++];
    *built = (HeldLock){
        .lock = mutex->lock, .first = call.first, .entry = call.entry, .condition = guard->condition};
    timing_start(book, built, HOLD_FENCED, ledger_ticks());
}

void built_locks_note_signal(ThreadBook *book, const void *condition)
{
    book->signalled = condition;
    if (book->owed_condition == condition) {
        book->owing->built.signalled++;
        book->owing->built.breaches -= book->is_owing_breach;
        book->owed_condition = NULL;
    }
    for (HeldLock *built = book->built; built < book->built + book->built_count; built++)
        if (built->condition == condition) { /* so that section was a release, and took nothing */
            built->entry->built.breaches++;
            drop_built(book, built);
            return;
        }
}
