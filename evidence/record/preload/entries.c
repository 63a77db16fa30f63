#include "evidence/record/preload/entries.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

enum {
    FIRST_SLOTS = 1024,
    ENTRIES_AT_ONCE = 4,
    /* The rest of the entries are kept for locks that stand out, and the last for new sites. */
    ANY_INSTANCES = LEDGER_ENTRIES / 2,
    NOTABLE_INSTANCES = LEDGER_ENTRIES / 4 * 3
};

typedef struct {
    uint64_t lock, site, context; /* the lock of a site's first entry is 0 */
    LedgerAct act;
} EntryKey;

static EntryKey key_of(const LedgerEntry *entry)
{
    return (EntryKey){entry->is_first ? 0 : entry->lock, entry->site, entry->context, (LedgerAct)entry->act};
}

static inline uint64_t hash_of(EntryKey key)
{
    return books_hash(key.lock ^ (key.site << 17) ^ (key.context << 7));
}

static inline bool has_key(uint32_t number, EntryKey key)
{
    EntryKey found = key_of(&ledger->entries[number]);
    return found.lock == key.lock && found.site == key.site && found.context == key.context &&
           found.act == key.act;
}

/* The key's slot, or the empty one where it belongs. */
static uint32_t *slot_of(const ThreadBook *book, EntryKey key)
{
    for (uint32_t at = (uint32_t)(hash_of(key) >> 36);; at++) {
        uint32_t *slot = &book->slots[at & (book->slot_count - 1)];
        if (!*slot || has_key(*slot, key))
            return slot;
    }
}

/* A probe that misses reads another entry's line, so the table is kept three quarters empty. */
static bool make_room(ThreadBook *book)
{
    if (book->entry_count < book->slot_count / 4)
        return true;
    uint32_t *old = book->slots, old_count = book->slot_count, count = old ? 4 * old_count : FIRST_SLOTS;
    uint32_t *slots = books_map(count * sizeof *slots);
    if (!slots)
        return false;
    book->slots = slots;
    book->slot_count = count;
    for (uint32_t i = 0; old && i < old_count; i++)
        if (old[i])
            *slot_of(book, key_of(&ledger->entries[old[i]])) = old[i];
    if (old)
        munmap(old, old_count * sizeof *old);
    return true;
}

static uint32_t claim_entry(ThreadBook *book)
{
    if (book->next_entry == book->end_entry && ledger->entry_count < LEDGER_ENTRIES) {
        uint32_t end = (ledger->entry_count += ENTRIES_AT_ONCE) + 1;
        if (end <= LEDGER_ENTRIES) {
            book->next_entry = end - ENTRIES_AT_ONCE;
            book->end_entry = end;
        }
    }
    return book->next_entry < book->end_entry ? book->next_entry++ : 0;
}

static void note_taker(const LedgerEntry *entry, const void *lock)
{
    uint32_t found = 0, mark = entries_taker_mark(lock, entry->thread);
    if (entry->act < ACT_TAKE_BUILT && !atomic_compare_exchange_strong(entries_taker(lock), &found, mark) &&
        found != mark && found / LEDGER_THREADS == mark / LEDGER_THREADS)
        *entries_taker(lock) = entries_taker_mark(lock, 0);
}

static LedgerEntry *add_entry(ThreadBook *book, EntryKey key, const LockCall *call)
{
    uint32_t number = book->row && make_room(book) ? claim_entry(book) : 0;
    if (!number)
        return NULL;
    LedgerEntry *entry = &ledger->entries[number];
    entry->lock = (uintptr_t)call->lock;
    entry->site = key.site;
    entry->context = key.context;
    entry->kind = (uint8_t)call->kind;
    entry->act = (uint8_t)key.act;
    entry->is_first = key.lock == 0;
    entry->thread = (uint32_t)(book->row - ledger->threads);
    entry->latest = number;
    note_taker(entry, call->lock);
    if (key.context && book->depth)
        entry->outer = (uint32_t)(held_entry(&book->held[book->depth - 1]) - ledger->entries);
    modules_place(entry, &call->origin, book->searched, sizeof book->searched);
    *slot_of(book, key) = number;
    book->entry_count++;
    return entry;
}

static uint64_t context_of(const ThreadBook *book, LedgerAct act)
{
    return book->depth && act < ACT_TAKE_BUILT ? book->held[book->depth - 1].context : 0;
}

static __attribute__((noinline)) LedgerEntry *add_discounted(ThreadBook *book, EntryKey key,
                                                             const LockCall *call)
{
    int saved = errno;
    uint64_t start = ledger_ticks();
    LedgerEntry *entry = add_entry(book, key, call);
    books_discount(book, start);
    errno = saved;
    return entry;
}

void entries_find_site(ThreadBook *book, LockCall *call)
{
    EntryKey key = {0, (uintptr_t)call->origin.site, context_of(book, call->act), call->act};
    uint32_t *recent = entries_recent_site(book, key.site, key.context);
    if (!*recent || !has_key(*recent, key))
        *recent = book->slots ? *slot_of(book, key) : 0;
    if (*recent)
        call->first = &ledger->entries[*recent];
    else if (!(call->first = add_discounted(book, key, call)))
        ledger->is_short_of_sites = true;
}

/* A busy lock among millions comes round again before it is forgotten. */
static bool is_seen_again(ThreadBook *book, const void *lock)
{
    const void **slot = entries_recent(book->passed_over, lock), *before = *slot;
    *slot = lock;
    return before == lock;
}

static EntryKey key_at_site(const LedgerEntry *first, const void *lock)
{
    return (EntryKey){(uintptr_t)lock, first->site, first->context, (LedgerAct)first->act};
}

__attribute__((noinline)) LedgerEntry *entries_known(ThreadBook *book, const LedgerEntry *first,
                                                     const void *lock)
{
    books_set_busy(true); /* a signal's handler could move the slots */
    uint32_t number = book->slots ? *slot_of(book, key_at_site(first, lock)) : 0;
    *entries_recent_instance(book, first, lock) = number;
    books_leave();
    return number ? &ledger->entries[number] : NULL;
}

void entries_find_lock(ThreadBook *book, LockCall *call)
{
    LedgerEntry *first = call->entry = call->first;
    if (first->lock == (uintptr_t)call->lock)
        return;
    EntryKey key = key_at_site(first, call->lock);
    uint32_t number = book->slots ? *slot_of(book, key) : 0;
    if (number) {
        call->entry = &ledger->entries[number];
        return;
    }
    bool has_room = first->others < LEDGER_SITE_INSTANCES && ledger->entry_count < ANY_INSTANCES;
    LedgerEntry *entry =
        has_room || (ledger->entry_count < NOTABLE_INSTANCES && is_seen_again(book, call->lock))
            ? add_discounted(book, key, call)
            : NULL;
    call->is_scattered = !entry;
    call->entry = entry ? entry : &ledger->entries[first->latest % LEDGER_ENTRIES];
    if (!entry)
        return;
    if (!call->origin.stack) { /* its call has returned, so it is taken to be like the site's latest */
        const LedgerEntry *latest = &ledger->entries[first->latest % LEDGER_ENTRIES];
        memcpy(entry->stack, latest->stack, sizeof entry->stack);
        entry->frame_word = latest->frame_word;
    }
    first->others++;
    first->latest = has_room ? entry->latest : first->latest;
    entry->is_brief = first->is_brief;
}
