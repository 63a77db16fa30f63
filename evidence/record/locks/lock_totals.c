/* Adding up each group of locks. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/record/locks/hold_times.h"
#include "evidence/record/locks/lock_ledger.h"
#include "evidence/record/locks/lock_names.h"
#include "evidence/record/locks/lock_sharing.h"
#include "evidence/record/locks/lone_threads.h"
#include "evidence/record/threads/roles.h"

typedef struct {
    Arena *arena;
    const Ledger *ledger;
    double tick;
    LedgerPlaces places;
    LockGroups groups;
    CountedThread *threads; /* by their rows */
    double *waking_delays;  /* the same */
    ThreadTable table;
    Notes *notes;
} Adding;

typedef struct {
    SeenTaker taker;
    double contended;
} TakerSum;

typedef struct {
    TakerSum *items;
    size_t count;
    NameMap index;
} TakerSums;

static SeenTaker *add_taker(Arena *arena, TakerSums *sums, const char *name, const LedgerEntry *entry,
                            double hold)
{
    size_t at = name_map_get(&sums->index, name);
    if (at >= sums->count) {
        name_map_put(&sums->index, name, at = sums->count);
        ARENA_PUSH(arena, sums->items, sums->count)->taker.name = name;
    }
    sums->items[at].taker.acquisitions += (double)entry->acquisitions;
    sums->items[at].taker.hold_total += hold;
    sums->items[at].contended += (double)entry->contended;
    return &sums->items[at].taker;
}

static void add_parts(SeenTaker *role, const LedgerEntry *entry, HoldTimes times, bool is_apart)
{
    role->apart_share += is_apart ? times.total : 0; /* until the totals are known */
    role->sleep_total += times.asleep;
    role->long_holds += times.tail_holds;
    role->long_hold_total += times.tail_total;
    role->read_acquisitions += entry->act == ACT_READ ? (double)entry->acquisitions : 0;
    role->read_hold_total += entry->act == ACT_READ ? times.total : 0;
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

static void add_entry(const Adding *adding, const LedgerEntry *entry, HoldTimes times, SeenLock *lock,
                      SeenLockUse *use)
{
    double acquisitions = (double)entry->acquisitions;
    lock->acquisitions += acquisitions;
    lock->contended += fmin((double)entry->contended, acquisitions);
    lock->wait_total += (double)entry->wait_total * adding->tick;
    lock->wait_max = fmax(lock->wait_max, (double)entry->wait_max * adding->tick);
    lock->hold_total += times.total;
    use->sleep_total += times.asleep;
    use->long_holds += times.tail_holds;
    use->long_hold_total += times.tail_total;
    use->read_acquisitions += entry->act == ACT_READ ? acquisitions : 0;
    use->read_hold_total += entry->act == ACT_READ ? times.total : 0;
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

typedef struct {
    double acquisitions, held, tail, tail_holds;
} InstanceDemand;

/* What any acquisition costs a shared lock. Without it, noise would decide among holds of next to nothing. */
static const double least_pass = 100e-9;

static void add_demand(InstanceDemand *instance, InstanceDemand *all, const LedgerEntry *entry,
                       HoldTimes times, const HoldScale *scale)
{
    double own = (double)(entry->acquisitions - entry->scattered),
           part = own / fmax((double)entry->acquisitions, 1);
    instance->acquisitions += own;
    double held = times.total + least_pass * (double)entry->acquisitions;
    instance->held += (held - hold_times_doubtful(entry, scale)) * part;
    instance->tail += times.tail_total * part;
    instance->tail_holds += times.tail_holds;
    all->acquisitions += (double)entry->acquisitions;
    all->held += held;
}

/* By any thread that is not of the background. */
static bool is_taken_in_calls(const Adding *adding, const CountedInstance *first, size_t count)
{
    for (const CountedInstance *each = first; each < first + count; each++)
        for (const CountedEntry *row = each->entries; row < each->entries + each->entry_count; row++) {
            const SeenRole *role = adding->threads[row->entry.thread].role;
            if (row->entry.act < ACT_MAKE && row->entry.acquisitions &&
                (!role || role->kind != THREADS_BACKGROUND))
                return true;
        }
    return false;
}

static SeenLock add_up(Adding *adding, const LockGroup *group)
{
    SeenLockUse *use = ARENA_NEW(adding->arena, SeenLockUse, 1);
    SeenLock lock = {
        .name = group->name, .type = pthread_kind_names[group->instances->entries->entry.kind], .use = use};
    TakerSums takers = {0}, inside = {0}, roles = {0};
    HoldScale scale = hold_scale_of(group, adding->ledger, adding->tick);
    const char *unnamed = NULL;
    bool has_name = false;
    bool is_in_calls = is_taken_in_calls(adding, group->instances, group->instance_count);
    InstanceDemand most = {0}, all = {0};
    for (const CountedInstance *each = group->instances; each < group->instances + group->instance_count;
         each++) {
        InstanceDemand demand = {0};
        bool is_apart = is_in_calls && !is_taken_in_calls(adding, each, 1);
        for (size_t i = 0; i < each->entry_count; i++) {
            const LedgerEntry *entry = &each->entries[i].entry;
            if (entry->act >= ACT_MAKE)
                continue;
            HoldTimes times = hold_times_without_queueing(entry, hold_times_of(entry, &scale),
                                                          adding->waking_delays[entry->thread]);
            CallSite site = places_site(&adding->places, entry);
            const SeenRole *role = adding->threads[entry->thread].role;
            unnamed = site.unnamed;
            has_name |= !unnamed || each->name.text;
            bool is_background = role && role->kind == THREADS_BACKGROUND;
            if (!is_background || !is_in_calls) /* what the background favours is not hot */
                add_demand(&demand, &all, entry, times, &scale);
            add_entry(adding, entry, times, &lock, use);
            add_taker(adding->arena, &takers, site.function, entry, times.total)->in_background +=
                is_background ? (double)entry->acquisitions : 0;
            if (role)
                add_parts(add_taker(adding->arena, &roles, role->name, entry, times.total), entry, times,
                          is_apart);
            if (adding->groups.of_entry[entry->outer])
                add_taker(adding->arena, &inside, adding->groups.of_entry[entry->outer]->name, entry,
                          times.total);
        }
        most.acquisitions = fmax(most.acquisitions, demand.acquisitions);
        /* One long hold had to fall on some instance. */
        most.held = fmax(most.held, demand.held - (demand.tail_holds > 1 ? 0 : demand.tail));
    }
    use->busiest_share = fmin(fmax(most.acquisitions / all.acquisitions, most.held / all.held), 1);
    note_unnamed(adding, has_name ? NULL : unnamed);
    lock_sharing_find(group, adding->table, use);
    use->roles = sorted_takers(adding->arena, &roles);
    use->role_count = roles.count;
    for (SeenTaker *role = use->roles; role != use->roles + use->role_count; role++)
        role->apart_share = role->apart_share > 0 ? fmin(role->apart_share / role->hold_total, 1) : 0;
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

static double seconds_at(const LockLedger *ledger, double tick, uint64_t ticks)
{
    return ledger->start_seconds + ((double)ticks - (double)ledger->start_ticks) * tick;
}

static void add_threads(Adding *adding, const LockLedger *ledger, const ThreadCensus *census,
                        LockTotals *totals)
{
    const bool *is_lone = lone_threads_find(&adding->places, &adding->groups);
    size_t count = adding->ledger->thread_count;
    count = count < LEDGER_THREADS ? count : LEDGER_THREADS - 1;
    for (size_t i = 1; i <= count; i++) {
        LedgerThread row = adding->ledger->threads[i];
        double first_seen = seconds_at(ledger, adding->tick, row.first_seen);
        /* A process's end leaves no mark. If the census has missed it, it was brief. */
        double last_seen = row.last_seen ? seconds_at(ledger, adding->tick, row.last_seen)
                           : row.routine ? INFINITY
                                         : first_seen;
        adding->threads[i] = (CountedThread){row.id,
                                             places_routine(&adding->places, &row),
                                             (double)row.cpu_nanoseconds * 1e-9,
                                             (double)row.own_ticks * adding->tick,
                                             (double)row.acquisitions,
                                             first_seen,
                                             last_seen,
                                             is_lone[i],
                                             row.is_reused,
                                             .role = NULL};
        totals->threads += row.acquisitions > 0;
    }
    totals->roles = roles_find(adding->arena, census, adding->threads + 1, count);
    bool *grows = ARENA_NEW(adding->arena, bool, LEDGER_THREADS);
    for (size_t i = 1; i <= count; i++)
        grows[i] = adding->threads[i].role && adding->threads[i].role->grows;
    adding->table = (ThreadTable){grows, ARENA_NEW(adding->arena, double, LEDGER_THREADS)};
}

/* The kernel gives a thread's mean wait for a CPU. That is the wait after a sleep in a hold, as far as such
 * sleeps are what the thread leaves its CPU for. */
static void find_waking_delays(Adding *adding)
{
    const double telling_part = 0.5;
    double *delays = adding->waking_delays = ARENA_NEW(adding->arena, double, LEDGER_THREADS);
    const LockGroups *groups = &adding->groups;
    for (const CountedEntry *row = groups->entries; row < groups->entries + groups->entry_count; row++)
        delays[row->entry.thread] += hold_times_sleeps(&row->entry);
    for (size_t i = 0; i < LEDGER_THREADS; i++) {
        ThreadTimes times = adding->threads[i].times;
        delays[i] = times.switches > 0
                        ? times.queued / times.switches * fmin(delays[i] / (telling_part * times.switches), 1)
                        : 0;
    }
}

LockTotals lock_totals(Arena *arena, const LockLedger *ledger, const ThreadCensus *census, Notes *notes)
{
    Adding adding = {.arena = arena,
                     .ledger = ledger->ledger,
                     .tick = lock_ledger_tick(ledger),
                     .places = {.arena = arena, .ledger = ledger->ledger},
                     .threads = ARENA_NEW(arena, CountedThread, LEDGER_THREADS),
                     .notes = notes};
    adding.groups = lock_groups_find(&adding.places);
    lock_groups_name(&adding.places, &adding.groups);
    LockTotals totals = {.locks = ARENA_NEW(arena, SeenLock, adding.groups.count),
                         .lock_count = adding.groups.count};
    add_threads(&adding, ledger, census, &totals);
    find_waking_delays(&adding);
    for (size_t i = 0; i < totals.lock_count; i++)
        totals.locks[i] = add_up(&adding, &adding.groups.items[i]);
    qsort(totals.locks, totals.lock_count, sizeof *totals.locks, locks_by_acquisitions);
    totals.own_seconds = lock_ledger_own_seconds(ledger);
    totals.least_seconds = lock_ledger_acquisitions(ledger) * adding.ledger->bare_pair * adding.tick;
    places_close(&adding.places);
    if (adding.ledger->is_short_of_sites)
        notes_add(notes, NO_PLACE,
                  "there was no room for all the locks and threads, so some acquisitions were not counted; "
                  "record for a shorter time");
    return totals;
}
