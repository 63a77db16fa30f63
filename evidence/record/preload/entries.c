#include "evidence/record/preload/entries.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "evidence/record/preload/modules.h"

enum {
    FIRST_SLOTS = 1024,
    ENTRIES_AT_ONCE = 8,
    /* The rest of the entries are kept for new sites. */
    INSTANCES_IN_ALL = LEDGER_ENTRIES / 4 * 3
};

typedef struct {
    uint64_t lock, site, context; /* the lock of a site's first entry is 0 */
    LedgerAct act;
} EntryKey;

Ledger *ledger;
_Atomic uint32_t *process_number;
_Thread_local ThreadBook thread_book;

static uint32_t image_number;
static pthread_key_t at_thread_exit;

static void *map_private(size_t bytes)
{
    void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return block == MAP_FAILED ? NULL : block;
}

static void drop_slots(void *unused)
{
    (void)unused;
    ThreadBook *book = &thread_book;
    bool was_busy = book->is_busy;
    book->is_busy = true;
    if (book->slots)
        munmap(book->slots, book->slot_count * sizeof *book->slots);
    memset(book->recent_sites, 0, sizeof book->recent_sites);
    book->slots = NULL;
    book->slot_count = book->entry_count = 0;
    book->is_busy = was_busy;
}

static void forget_entries(void)
{
    drop_slots(NULL);
    thread_book = (ThreadBook){.is_busy = thread_book.is_busy};
}

static void leave_parent(void)
{
    *process_number = 0;
}

void entries_open(void)
{
    const char *path = getenv(LEDGER_VARIABLE);
    int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    if (file < 0)
        return;
    struct stat status;
    Ledger *shared = fstat(file, &status) == 0 && (size_t)status.st_size == sizeof *shared
                         ? mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                         : MAP_FAILED;
    close(file);
    if (shared == MAP_FAILED || shared->size != sizeof *shared ||
        !(process_number = map_private(sizeof *process_number)) ||
        pthread_key_create(&at_thread_exit, drop_slots) != 0)
        return;
    madvise(shared, sizeof *shared, MADV_DONTDUMP);
    /* The kernel wipes it before any other library's handler can run. Ours is for kernels before 4.14. */
    madvise((void *)process_number, sizeof *process_number, MADV_WIPEONFORK);
    pthread_atfork(NULL, NULL, leave_parent);
    image_number = ++shared->images;
    ledger = shared;
}

static void join_process(ThreadBook *book)
{
    forget_entries();
    uint32_t none = 0;
    if (!*process_number)
        atomic_compare_exchange_strong(process_number, &none, ++ledger->processes);
    book->process = *process_number;
    uint32_t number = ledger->thread_count < LEDGER_THREADS ? ++ledger->thread_count : LEDGER_THREADS;
    if (number >= LEDGER_THREADS)
        return;
    book->draws = hash_scramble(number);
    book->row = &ledger->threads[number];
    *book->row =
        (LedgerThread){.process = book->process, .image = image_number, .first_seen = ledger_ticks()};
}

static EntryKey key_of(const LedgerEntry *entry)
{
    return (EntryKey){entry->is_first ? 0 : entry->lock, entry->site, entry->context, (LedgerAct)entry->act};
}

static inline uint64_t hash_of(EntryKey key)
{
    return entries_hash(key.lock ^ (key.site << 17) ^ (key.context << 7));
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
    uint32_t *slots = map_private(count * sizeof *slots);
    if (!slots)
        return false;
    book->slots = slots;
    book->slot_count = count;
    for (uint32_t i = 0; old && i < old_count; i++)
        if (old[i])
            *slot_of(book, key_of(&ledger->entries[old[i]])) = old[i];
    if (old)
        munmap(old, old_count * sizeof *old);
    else
        pthread_setspecific(at_thread_exit, book);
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

static LedgerEntry *add_entry(ThreadBook *book, EntryKey key, uint64_t lock, PthreadKind kind)
{
    uint32_t number = book->row && make_room(book) ? claim_entry(book) : 0;
    if (!number)
        return NULL;
    LedgerEntry *entry = &ledger->entries[number];
    *entry = (LedgerEntry){.lock = lock,
                           .site = key.site,
                           .context = key.context,
                           .kind = (uint8_t)kind,
                           .act = (uint8_t)key.act,
                           .is_first = key.lock == 0,
                           .thread = (uint32_t)(book->row - ledger->threads)};
    if (key.context && book->depth)
        entry->outer = (uint32_t)(book->held[book->depth - 1].entry - ledger->entries);
    modules_place(ledger, entry);
    *slot_of(book, key) = number;
    book->entry_count++;
    return entry;
}

void entries_discount(uint64_t start)
{
    uint64_t spent = ledger_ticks() - start;
    thread_book.stopped += spent;
    if (thread_book.row) /* any more is likely another thread's turn on the CPU */
        thread_book.row->slow_ticks += spent < ledger->long_hold ? spent : ledger->long_hold;
}

/* A static lock is known by its address. The many of a table or on the heap are known by where they were
 * taken, or two tables of locks, one inside the other, would need an entry for each pair. */
static uint64_t context_of(const ThreadBook *book, LedgerAct act)
{
    if (!book->depth || act >= ACT_MAKE)
        return 0;
    const LedgerEntry *outer = book->held[book->depth - 1].entry;
    return outer->is_static && book->held[book->depth - 1].is_of_few ? outer->lock : outer->site;
}

static __attribute__((noinline)) LedgerEntry *add_discounted(EntryKey key, const void *lock, PthreadKind kind)
{
    int saved = errno;
    uint64_t start = ledger_ticks();
    LedgerEntry *entry = add_entry(&thread_book, key, (uintptr_t)lock, kind);
    entries_discount(start);
    errno = saved;
    return entry;
}

LedgerEntry *entries_of_site(const void *lock, const void *site, PthreadKind kind, LedgerAct act)
{
    ThreadBook *book = &thread_book;
    if (!book->process || book->process != atomic_load_explicit(process_number, memory_order_relaxed))
        join_process(book);
    EntryKey key = {0, (uintptr_t)site, context_of(book, act), act};
    uint32_t *recent = &book->recent_sites[hash_of(key) >> (64 - RECENT_SITE_BITS)];
    if (!*recent || !has_key(*recent, key))
        *recent = book->slots ? *slot_of(book, key) : 0;
    if (*recent)
        return &ledger->entries[*recent];
    LedgerEntry *first = add_discounted(key, lock, kind);
    if (!first)
        ledger->is_short_of_sites = true;
    return first;
}

LedgerEntry *entries_of_lock(LedgerEntry *first, const void *lock)
{
    if (first->lock == (uintptr_t)lock)
        return first;
    EntryKey key = {(uintptr_t)lock, first->site, first->context, (LedgerAct)first->act};
    uint32_t number = *slot_of(&thread_book, key);
    if (number)
        return &ledger->entries[number];
    LedgerEntry *entry =
        ledger->entry_count < INSTANCES_IN_ALL ? add_discounted(key, lock, (PthreadKind)first->kind) : NULL;
    if (!entry && !ledger->is_short_of_instances)
        ledger->is_short_of_instances = true;
    if (!entry)
        return first;
    first->others++;
    entry->is_brief = first->is_brief;
    return entry;
}
