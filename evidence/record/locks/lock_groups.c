#include "evidence/record/locks/lock_groups.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* An instance is clearly one thread's own if it was taken this often, and this much by that thread. */
static const double telling_acquisitions = 100, own_share = 0.95;
/* A group is split if this much of it is clearly threads' own, and this much clearly is not. */
static const double mostly_own = 0.5, partly_shared = 0.01;

/* The mean square of the gaps between samples, over their mean. Their random part is geometric. */
static const double sample_weight =
    LEDGER_SAMPLE_EVERY + LEDGER_SAMPLE_SPREAD * (LEDGER_SAMPLE_SPREAD - 1.0) / LEDGER_SAMPLE_EVERY;

/* A built lock was waited for this often, hardly ever had two holders, and was handed on by a signal. */
static const double telling_waits = 8, most_breaches = 0.02, least_signals = 0.5;

typedef struct {
    LedgerPlaces *places;
    Arena *arena;
    CountedEntry *entries;
    CountedInstance *instances;     /* those that were never taken too, since one may carry the name */
    const CountedEntry **overflows; /* makings that stand for more locks than their own */
    size_t entry_count, instance_count, overflow_count;
} Grouping;

static int by_lock_and_thread(const void *a, const void *b)
{
    const CountedEntry *first = a, *second = b;
    int order = COMPARE(first->image, second->image);
    order = order ? order : COMPARE(first->entry.lock, second->entry.lock);
    order = order ? order : COMPARE(first->lock_file, second->lock_file);
    order = order ? order : COMPARE(first->entry.kind, second->entry.kind);
    order = order ? order : COMPARE(first->process, second->process);
    order = order ? order : COMPARE(first->entry.thread, second->entry.thread);
    return order ? order : COMPARE(first->number, second->number);
}

static void copy_entries(Grouping *grouping, size_t claimed)
{
    const Ledger *ledger = grouping->places->ledger;
    grouping->entries = ARENA_NEW(grouping->arena, CountedEntry, claimed);
    for (uint32_t number = 1; number < claimed; number++) {
        LedgerEntry entry = ledger->entries[number];
        entry.acquisitions += entry.pending;
        entry.untimed += entry.pending;
        entry.credited += entry.pending;
        entry.scattered = entry.act < ACT_MAKE && entry.scattered > entry.acquisitions ? 0 : entry.scattered;
        if (entry.act == ACT_NONE || entry.act > ACT_MAKE_FOR_PROCESSES || entry.kind >= PTHREAD_KIND_COUNT ||
            entry.thread >= LEDGER_THREADS || entry.outer >= claimed ||
            (entry.act < ACT_MAKE && !entry.acquisitions))
            continue;
        const LedgerThread *thread = &ledger->threads[entry.thread];
        grouping->entries[grouping->entry_count++] = (CountedEntry){
            entry, number, thread->process, thread->image, places_file(grouping->places, entry.lock_module)};
    }
    qsort(grouping->entries, grouping->entry_count, sizeof *grouping->entries, by_lock_and_thread);
    for (const CountedEntry *each = grouping->entries; each < grouping->entries + grouping->entry_count;
         each++)
        if (each->entry.act >= ACT_MAKE && each->entry.scattered)
            *ARENA_PUSH(grouping->arena, grouping->overflows, grouping->overflow_count) = each;
}

InstanceUse instance_use(const CountedInstance *instance, const bool *is_wanted)
{
    InstanceUse use = {0};
    double by_thread = 0, squares = 0;
    for (const CountedEntry *each = instance->entries, *end = each + instance->entry_count; each < end;
         each++) {
        if (each->entry.act < ACT_MAKE && (!is_wanted || is_wanted[each->entry.thread])) {
            double own = (double)(each->entry.acquisitions - each->entry.scattered);
            double credited = fmin((double)each->entry.credited, own);
            use.acquisitions += own;
            use.scattered += (double)each->entry.scattered;
            use.noise += sample_weight * credited;
            by_thread += own - credited;
        }
        if (each + 1 < end && each[1].entry.thread == each->entry.thread)
            continue;
        use.sightings += by_thread;
        use.by_chief = fmax(use.by_chief, by_thread);
        squares += by_thread * by_thread;
        by_thread = 0;
    }
    use.thread_count = squares > 0 ? use.sightings * use.sightings / squares : 1;
    return use;
}

static void add_instance(Grouping *grouping, const CountedEntry *first, const CountedEntry *end,
                         const CountedEntry *making)
{
    CountedInstance instance = {.entries = first, .entry_count = (size_t)(end - first), .making = making};
    for (const CountedEntry *each = first; each < end && !instance.name.text; each++)
        if (each->entry.lock_module ? each == first
                                    : each->entry.act != ACT_TAKE_BUILT &&
                                          !(each->entry.act >= ACT_MAKE && each->entry.scattered))
            instance.name = places_lock(grouping->places, &each->entry);
    instance.use = instance_use(&instance, NULL);
    instance.group = grouping->instance_count;
    *ARENA_PUSH(grouping->arena, grouping->instances, grouping->instance_count) = instance;
}

static const CountedEntry *overflow_around(const Grouping *grouping, const CountedEntry *lock)
{
    for (size_t i = 0; i < grouping->overflow_count; i++) {
        const CountedEntry *making = grouping->overflows[i];
        if (making->image == lock->image && making->entry.kind == lock->entry.kind &&
            lock->entry.lock >= making->entry.made.low && lock->entry.lock <= making->entry.made.high)
            return making;
    }
    return NULL;
}

/* After a fork, one address is a lock for each process, unless the lock was made to be shared among them. */
static void find_instances(Grouping *grouping)
{
    const CountedEntry *last = grouping->entries + grouping->entry_count;
    for (const CountedEntry *first = grouping->entries, *end; first < last; first = end) {
        const CountedEntry *making = NULL;
        for (end = first; end < last && end->image == first->image && end->entry.lock == first->entry.lock &&
                          end->lock_file == first->lock_file && end->entry.kind == first->entry.kind;
             end++)
            making = !making && end->entry.act >= ACT_MAKE ? end : making;
        making = making ? making : overflow_around(grouping, first);
        bool is_shared = making && making->entry.act == ACT_MAKE_FOR_PROCESSES;
        for (const CountedEntry *from = first, *to = first + 1; from < end; to++)
            if (to == end || (!is_shared && to->process != from->process)) {
                add_instance(grouping, from, to, making);
                from = to;
            }
    }
}

static bool was_taken(const CountedInstance *instance)
{
    for (size_t i = 0; i < instance->entry_count; i++)
        if (instance->entries[i].entry.act < ACT_MAKE)
            return true;
    return false;
}

/* Most mutexes with a condition guard a queue or the like. */
static bool is_lock(const CountedInstance *instance)
{
    if (instance->entries->entry.kind != PTHREAD_KIND_CONDITION)
        return true;
    double waits = 0, breaches = 0, signals = 0;
    for (const CountedEntry *each = instance->entries; each < instance->entries + instance->entry_count;
         each++) {
        waits += (double)each->entry.contended;
        breaches += (double)each->entry.built.breaches;
        signals += (double)each->entry.built.signalled;
    }
    return waits >= telling_waits && breaches <= most_breaches * instance->use.acquisitions &&
           signals >= least_signals * waits && instance->use.by_chief < instance->use.sightings;
}

static size_t root_of(CountedInstance *instances, size_t at)
{
    while (instances[at].group != at)
        at = instances[at].group = instances[instances[at].group].group;
    return at;
}

static void join_by_key(Grouping *grouping, NameMap *first_with, const char *key, size_t instance)
{
    size_t other = name_map_get(first_with, key);
    if (other == NAME_MISSING) {
        name_map_put(first_with, arena_text(grouping->arena, key), instance);
        return;
    }
    size_t root = root_of(grouping->instances, instance);
    grouping->instances[root].group = root_of(grouping->instances, other);
}

static size_t making_site(const Grouping *grouping, const CountedInstance *instance)
{
    return instance->making ? places_past_wrappers(grouping->places, &instance->making->entry).source_number
                            : SIZE_MAX;
}

static void join_instances(Grouping *grouping)
{
    NameMap first_with = {0};
    for (size_t i = 0; i < grouping->instance_count; i++) {
        const CountedInstance *instance = &grouping->instances[i];
        const LedgerEntry *first = &instance->entries->entry;
        const char *variable = first->lock_module && instance->name.text ? instance->name.text : "";
        size_t origin = making_site(grouping, instance);
        for (size_t j = 0; j < instance->entry_count; j++) {
            const LedgerEntry *entry = &instance->entries[j].entry;
            char key[LEDGER_PATH_BYTES];
            if (entry->act >= ACT_MAKE)
                continue;
            if (*variable && instance->name.is_exact)
                snprintf(key, sizeof key, "%d %s", entry->kind, variable);
            else
                snprintf(key, sizeof key, "%d %d %zx %zx %s", entry->kind, first->lock_module > 0, origin,
                         (instance->making || *variable ? places_site
                                                        : places_past_wrappers)(grouping->places, entry)
                             .number,
                         variable);
            join_by_key(grouping, &first_with, key, i);
        }
    }
    name_map_free(&first_with);
}

/* The first lock of a table has the table's name, and may never be taken. Its neighbour then stands for it.
 */
static void pass_names_on(Grouping *grouping)
{
    for (CountedInstance *each = grouping->instances;
         each + 1 < grouping->instances + grouping->instance_count; each++)
        if (each->name.text && !each[1].name.text && !each->entries->entry.lock_module && each->making &&
            !was_taken(each) && making_site(grouping, each) == making_site(grouping, each + 1))
            each[1].name = each->name;
}

static int by_group(const void *a, const void *b)
{
    const CountedInstance *first = a, *second = b;
    return first->group != second->group ? COMPARE(first->group, second->group)
                                         : COMPARE(first->entries, second->entries);
}

static bool is_clearly_shared(const CountedInstance *instance)
{
    return instance->use.sightings >= telling_acquisitions &&
           instance->use.by_chief < own_share * instance->use.sightings;
}

/* A wrapper that makes and takes every lock would hide a global one among the threads' own. */
static void split_mixed_groups(Grouping *grouping, size_t spare_groups)
{
    CountedInstance *last = grouping->instances + grouping->instance_count;
    for (CountedInstance *first = grouping->instances, *end; first < last; first = end) {
        double all = 0, own = 0, shared = 0;
        for (end = first; end < last && end->group == first->group; end++) {
            all += end->use.acquisitions;
            if (is_clearly_shared(end))
                shared += end->use.acquisitions;
            else if (end->use.sightings >= telling_acquisitions)
                own += end->use.acquisitions;
        }
        if (first->name.is_exact && first->entries->entry.lock_module)
            continue;
        for (CountedInstance *each = first;
             each < end && own >= mostly_own * all && shared >= partly_shared * all; each++)
            each->group += is_clearly_shared(each) ? spare_groups : 0;
    }
}

static void sort_into_groups(Grouping *grouping)
{
    size_t all = grouping->instance_count;
    for (size_t i = 0; i < all; i++)
        grouping->instances[i].group = root_of(grouping->instances, i);
    grouping->instance_count = 0;
    for (size_t i = 0; i < all; i++)
        if (was_taken(&grouping->instances[i]) && is_lock(&grouping->instances[i]))
            grouping->instances[grouping->instance_count++] = grouping->instances[i];
    if (!grouping->instance_count)
        return;
    qsort(grouping->instances, grouping->instance_count, sizeof *grouping->instances, by_group);
    split_mixed_groups(grouping, all);
    qsort(grouping->instances, grouping->instance_count, sizeof *grouping->instances, by_group);
}

LockGroups lock_groups_find(LedgerPlaces *places)
{
    Grouping grouping = {.places = places, .arena = places->arena};
    size_t claimed = (size_t)places->ledger->entry_count + 1;
    claimed = claimed < LEDGER_ENTRIES ? claimed : LEDGER_ENTRIES;
    copy_entries(&grouping, claimed);
    LockGroups groups = {.entries = grouping.entries, .entry_count = grouping.entry_count};
    find_instances(&grouping);
    pass_names_on(&grouping);
    join_instances(&grouping);
    sort_into_groups(&grouping);

    groups.items = ARENA_NEW(grouping.arena, LockGroup, grouping.instance_count);
    groups.of_entry = ARENA_NEW(grouping.arena, const LockGroup *, claimed);
    for (size_t first = 0, end; first < grouping.instance_count; first = end) {
        const CountedInstance *instances = grouping.instances;
        LockGroup *group = &groups.items[groups.count++];
        for (end = first; end < grouping.instance_count && instances[end].group == instances[first].group;
             end++)
            for (size_t i = 0; i < instances[end].entry_count; i++)
                groups.of_entry[instances[end].entries[i].number] = group;
        *group = (LockGroup){NULL, instances + first, end - first};
    }
    return groups;
}
