/* Adding up each group of locks, and telling how its instances are shared. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "evidence/record/locks/lock_ledger.h"
#include "evidence/record/locks/lone_threads.h"

/* Effective numbers of instances. Below the first, one has four fifths of the acquisitions. */
static const double one_instance = 1.5, many_instances = 16;
/* A thread's own lock is visited now and then by others, as for statistics. */
static const double visitors_share = 0.1;
/* Busy threads in all, over those alive at one time. */
static const double threads_come_and_go = 4;

typedef struct {
    Arena *arena;
    const Ledger *ledger;
    double tick;
    LedgerPlaces places;
    LockGroups groups;
    double *by_thread; /* zero between groups */
    const uint8_t *roles;
    uint8_t role; /* of the threads that are being added up */
    Notes *notes;
    double own_ticks;
} Adding;

typedef struct {
    double sum, squares, largest, count;
} Parts;

static void parts_add(Parts *parts, double part)
{
    parts->sum += part;
    parts->squares += part * part;
    parts->largest = fmax(parts->largest, part);
    parts->count += part > 0;
}

static double parts_effective(const Parts *parts)
{
    return parts->squares > 0 ? fmax(1, parts->sum * parts->sum / parts->squares) : 1;
}

static bool is_counted(const Adding *adding, const LedgerEntry *entry)
{
    return entry->act < ACT_MAKE && adding->roles[entry->thread] == adding->role;
}

/* The acquisitions of each thread. With `of_reused`, the sightings of instances that were seen more than
 * once, since one acquisition cannot show whose an instance is. */
static Parts thread_parts(Adding *adding, const LockGroup *group, bool of_reused)
{
    Parts parts = {0};
    const CountedInstance *end = group->instances + group->instance_count;
    for (const CountedInstance *each = group->instances; each < end; each++) {
        bool is_wanted = !of_reused || instance_use(each, adding->roles, adding->role).sightings > 1;
        for (const CountedEntry *row = each->entries; is_wanted && row < each->entries + each->entry_count;
             row++)
            if (is_counted(adding, &row->entry))
                adding->by_thread[row->entry.thread] +=
                    (double)row->entry.acquisitions - (of_reused ? (double)row->entry.credited : 0);
    }
    for (const CountedInstance *each = group->instances; each < end; each++)
        for (const CountedEntry *row = each->entries; row < each->entries + each->entry_count; row++) {
            parts_add(&parts, adding->by_thread[row->entry.thread]);
            adding->by_thread[row->entry.thread] = 0;
        }
    return parts;
}

/* Visits are set against what the threads other than the busiest did, or a global lock that one thread takes
 * most of the time would pass for that thread's own. */
static void find_sharing(Adding *adding, const LockGroup *group, SeenLockUse *use)
{
    Parts instances = {0};
    Parts threads = thread_parts(adding, group, false), reusing = thread_parts(adding, group, true);
    double visits = 0, users = 0;
    for (size_t i = 0; i < group->instance_count; i++) {
        InstanceUse each = instance_use(&group->instances[i], adding->roles, adding->role);
        parts_add(&instances, each.acquisitions);
        instances.squares -= each.noise;
        visits += each.sightings - each.by_chief;
        users += each.acquisitions * each.thread_count;
    }
    use->instances = fmax(instances.count, 1);
    instances.squares = fmax(instances.squares, instances.sum);
    use->effective_instances = parts_effective(&instances);
    use->threads = fmax(threads.count, 1);
    use->effective_threads = parts_effective(&threads);
    use->threads_per_instance = fmax(users / fmax(instances.sum, 1), 1);
    use->sharing = visits <= visitors_share * (reusing.sum - reusing.largest) ? SHARING_PER_THREAD
                   : use->effective_instances < one_instance                  ? SHARING_GLOBAL
                   : use->effective_instances < many_instances                ? SHARING_SEVERAL
                                                                              : SHARING_HASHED;
}

/* The holds that were not timed are taken to be like the others. */
static double hold_seconds(const Adding *adding, const LedgerEntry *entry, double usual_ticks)
{
    double untimed = fmin((double)entry->untimed, (double)entry->acquisitions);
    double timed = (double)entry->acquisitions - untimed;
    double mean = timed > 0 ? (double)entry->hold_total / timed : usual_ticks;
    return (double)entry->acquisitions * fmax(mean - adding->ledger->hold_cost, 0) * adding->tick;
}

static double usual_hold_ticks(const Adding *adding, const LockGroup *group)
{
    double ticks = 0, timed = 0;
    for (const CountedInstance *each = group->instances; each < group->instances + group->instance_count;
         each++)
        for (const CountedEntry *row = each->entries; row < each->entries + each->entry_count; row++) {
            if (!is_counted(adding, &row->entry))
                continue;
            ticks += (double)row->entry.hold_total;
            timed += (double)row->entry.acquisitions - (double)row->entry.untimed;
        }
    return ticks / fmax(timed, 1);
}

typedef struct {
    SeenTaker taker;
    double contended;
} TakerSum;

typedef struct {
    TakerSum *items;
    size_t count;
    NameMap index;
} TakerSums;

static void add_taker(Arena *arena, TakerSums *sums, const char *name, const LedgerEntry *entry, double hold)
{
    size_t at = name_map_get(&sums->index, name);
    if (at >= sums->count) {
        name_map_put(&sums->index, name, at = sums->count);
        ARENA_PUSH(arena, sums->items, sums->count)->taker.name = name;
    }
    sums->items[at].taker.acquisitions += (double)entry->acquisitions;
    sums->items[at].taker.hold_total += hold;
    sums->items[at].contended += (double)entry->contended;
}

static int by_falling_count(double first, double second, const char *first_name, const char *second_name)
{
    return first != second ? (first < second) - (first > second) : strcmp(first_name, second_name);
}

static int takers_by_acquisitions(const void *a, const void *b)
{
    const SeenTaker *first = &((const TakerSum *)a)->taker, *second = &((const TakerSum *)b)->taker;
    return by_falling_count(first->acquisitions, second->acquisitions, first->name, second->name);
}

static int locks_by_acquisitions(const void *a, const void *b)
{
    const SeenLock *first = a, *second = b;
    return by_falling_count(first->acquisitions, second->acquisitions, first->name, second->name);
}

static SeenTaker *sorted_takers(Arena *arena, TakerSums *sums)
{
    name_map_free(&sums->index);
    if (sums->count)
        qsort(sums->items, sums->count, sizeof *sums->items, takers_by_acquisitions);
    SeenTaker *takers = ARENA_NEW(arena, SeenTaker, sums->count);
    for (size_t i = 0; i < sums->count; i++)
        takers[i] = sums->items[i].taker;
    return takers;
}

static void add_entry(Adding *adding, const LedgerEntry *entry, double hold, SeenLock *lock, SeenLockUse *use)
{
    double acquisitions = (double)entry->acquisitions;
    lock->acquisitions += acquisitions;
    lock->contended += fmin((double)entry->contended, acquisitions);
    lock->wait_total += (double)entry->wait_total * adding->tick;
    lock->wait_max = fmax(lock->wait_max, (double)entry->wait_max * adding->tick);
    lock->hold_total += hold;
    use->read_acquisitions += entry->act == ACT_READ ? acquisitions : 0;
    use->read_hold_total += entry->act == ACT_READ ? hold : 0;
    double untimed = fmin((double)entry->untimed, acquisitions);
    adding->own_ticks += (acquisitions - untimed) * ledger_pair_cost(adding->ledger, true) +
                         untimed * ledger_pair_cost(adding->ledger, false);
}

static void note_unnamed(const Adding *adding, const char *path)
{
    if (path && *path)
        notes_add(
            adding->notes, NO_PLACE,
            "%s has no symbols, so its locks and functions are known only by their addresses; install its "
            "debugging symbols (Debian's -dbgsym package, or Fedora's -debuginfo), set DEBUGINFOD_URLS, or "
            "build "
            "it with -g, and record again",
            path);
}

static SeenLock add_up(Adding *adding, const LockGroup *group)
{
    static const char *const kinds[PTHREAD_KIND_COUNT] = {"pthread_mutex", "pthread_rwlock",
                                                          "pthread_spinlock"};
    SeenLockUse *use = ARENA_NEW(adding->arena, SeenLockUse, 1);
    SeenLock lock = {.name = group->name, .type = kinds[group->instances->entries->entry.kind], .use = use};
    TakerSums takers = {0}, inside = {0};
    double usual = usual_hold_ticks(adding, group);
    const char *unnamed = NULL;
    bool has_name = false;
    for (const CountedInstance *each = group->instances; each < group->instances + group->instance_count;
         each++)
        for (size_t i = 0; i < each->entry_count; i++) {
            const LedgerEntry *entry = &each->entries[i].entry;
            if (!is_counted(adding, entry))
                continue;
            double hold = hold_seconds(adding, entry, usual);
            CallSite site = places_site(&adding->places, entry);
            unnamed = site.unnamed;
            has_name |= !unnamed || each->name.text;
            add_entry(adding, entry, hold, &lock, use);
            add_taker(adding->arena, &takers, site.function, entry, hold);
            if (adding->groups.of_entry[entry->outer])
                add_taker(adding->arena, &inside, adding->groups.of_entry[entry->outer]->name, entry, hold);
        }
    note_unnamed(adding, has_name ? NULL : unnamed);
    find_sharing(adding, group, use);
    use->takers = sorted_takers(adding->arena, &takers);
    use->inside = sorted_takers(adding->arena, &inside);
    use->taker_count = takers.count;
    use->inside_count = inside.count;
    for (size_t i = 0; i < takers.count; i++)
        *ARENA_PUSH(adding->arena, lock.sites, lock.site_count) =
            (SeenSite){.function = takers.items[i].taker.name, .contended = takers.items[i].contended};
    lock.hold_mean = lock.hold_total / lock.acquisitions;
    lock.wait_mean = lock.wait_total / fmax(lock.contended, 1);
    return lock;
}

/* Where threads come and go, only those that live at one time are a measure of the server. */
static void add_threads(Adding *adding, LockTally *tally)
{
    Parts seconds = {0};
    double lives = 0, first = INFINITY, last = 0;
    for (size_t i = 0; i < LEDGER_THREADS; i++) {
        const LedgerThread *thread = &adding->ledger->threads[i];
        if (adding->roles[i] != adding->role)
            continue;
        tally->threads++;
        adding->own_ticks += (double)thread->slow_ticks;
        parts_add(&seconds, (double)thread->cpu_nanoseconds * 1e-9);
        lives += fmax((double)thread->last_seen - (double)thread->first_seen, 0);
        first = fmin(first, (double)thread->first_seen);
        last = fmax(last, (double)thread->last_seen);
    }
    double busy = parts_effective(&seconds), alive = fmax(lives / fmax(last - first, 1), 2);
    tally->cpu_seconds = seconds.sum;
    tally->busy_threads =
        (uint32_t)lround(fmin(busy > threads_come_and_go * alive ? alive : busy, LIMIT_THREADS));
}

static LockTally add_up_role(Adding *adding, ThreadRole role)
{
    adding->role = (uint8_t)role;
    LockTally tally = {.locks = ARENA_NEW(adding->arena, SeenLock, adding->groups.count)};
    for (size_t i = 0; i < adding->groups.count; i++) {
        SeenLock lock = add_up(adding, &adding->groups.items[i]);
        if (lock.acquisitions > 0)
            tally.locks[tally.lock_count++] = lock;
    }
    qsort(tally.locks, tally.lock_count, sizeof *tally.locks, locks_by_acquisitions);
    add_threads(adding, &tally);
    return tally;
}

LockTotals lock_totals(Arena *arena, const Ledger *ledger, double tick, Notes *notes)
{
    Adding adding = {.arena = arena,
                     .ledger = ledger,
                     .tick = tick,
                     .places = {.arena = arena, .ledger = ledger},
                     .by_thread = ARENA_NEW(arena, double, LEDGER_THREADS),
                     .notes = notes};
    adding.groups = lock_groups_find(&adding.places);
    adding.roles = thread_roles_find(&adding.places, &adding.groups);
    LockTotals totals = {.workers = add_up_role(&adding, THREAD_WORKS)};
    totals.lone = add_up_role(&adding, THREAD_IS_LONE);
    totals.own_seconds = adding.own_ticks * tick;
    places_close(&adding.places);
    if (ledger->is_short_of_sites || ledger->is_short_of_instances)
        notes_add(notes, NO_PLACE,
                  "there was no room for all the locks and threads, so some acquisitions %s; record for a "
                  "shorter time",
                  ledger->is_short_of_sites ? "were not counted" : "are put down to the wrong instance");
    return totals;
}
