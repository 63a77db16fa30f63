#include "infer/graph/locks/lock_rows.h"

#include "evidence/readers/scan/tokens.h"
#include "infer/graph/locks/recorded_holds.h"

enum { MOST_ROWS = 4096 };

/* A longer mean wait for one of Linux's sleeping locks is mostly sleep. */
static const double longest_spinning_wait = 100e-6;

typedef struct {
    const Graph *graph;
    const Sources *sources;
    TableLocks locks;
    NameMap by_name;
} RowSums;

const char *lock_name_for(Arena *arena, const LockClass *class, const char *caller)
{
    Word pattern = word_before(word_before(word_of(class ? class->name : ""), " "), "*");
    return class ? arena_slice(arena, pattern.text, pattern.length)
                 : arena_format(arena, "lock_in_%s", bare_symbol(arena, caller));
}

static bool is_mode_row(const SeenLock *row, const char *suffix)
{
    return word_ends(word_of(row->name), suffix) || (row->type && word_ends(word_of(row->type), suffix + 1));
}

static bool has_mode(const SeenLock *row)
{
    return is_mode_row(row, "-R") || is_mode_row(row, "-W");
}

static const char *chief_caller(const SeenLock *row)
{
    const SeenSite *chief = row->sites;
    for (size_t i = 1; i < row->site_count; i++)
        chief = row->sites[i].contended > chief->contended ? &row->sites[i] : chief;
    return chief ? chief->function : NULL;
}

/* By its name, or else by its chief taker. A function may take several locks, so the name goes first. */
static GraphObject *find_named(const Graph *graph, const char *name, const char *caller)
{
    const char *member = name ? lock_member(graph->arena, name) : NULL;
    GraphObject *by_taker = NULL;
    for (GraphObject *lock = graph->objects; lock; lock = lock->next) {
        if (!lock->is_lock || lock->is_recorded)
            continue;
        if (name && (strcmp(lock->name, name) == 0 || strcmp(lock->name, member) == 0))
            return lock;
        for (const GraphUse *use = lock->uses; caller && !by_taker && use; use = use->next_of_object)
            if (symbol_is_meant(graph->arena, use->site->function, caller))
                by_taker = lock;
    }
    return by_taker;
}

/* As the tools name types. NULL for a spinlock, whose algorithm they do not tell. */
static const char *kind_of_type(const char *type)
{
    static const char *const kinds[][2] = {
        {"mutex mutex:* optspin", "linux_mutex"},
        {"rwsem* pcpu-sem*", "linux_rwsem"},
        {"rwlock*", "qrwlock"},
        {"semaphore rt-mutex rtmutex* Adaptive* go_mutex java_lock", "mutex"},
        {"pthread_mutex condition_lock", "pthread_mutex"},
        {"pthread_adaptive_mutex", "pthread_adaptive_mutex"},
        {"pthread_rwlock pthread_rwlock:*", "pthread_rwlock"},
        {"pthread_rwlock_writers* R/W* go_rwmutex* java_rwlock*", "rwsem"},
        {"pthread_spinlock", "ttas"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (patterns_match(kinds[i][0], type))
            return kinds[i][1];
    return NULL;
}

/* Stacks do not say which lock they wait for. As in a profile, callers that each wait much may share one; and
 * readers wait only for a writer. Gives the name of the lock that the row joins; or NULL. */
static const char *shared_with(const RowSums *sums, const SeenLock *row)
{
    const double large_part = 0.15;
    const char *kind = row->type ? kind_of_type(row->type) : NULL;
    if (!kind || (row->site_count && row->wait_total < large_part * sums->locks.all_waits &&
                  !lock_traits_named(kind)->readers_share))
        return NULL;
    for (const TableLock *lock = sums->locks.items;
         sums->locks.count && lock < sums->locks.items + sums->locks.count; lock++)
        if (!lock->class && !lock->object && lock->kind && strcmp(lock->kind, kind) == 0) {
            notes_add(
                sums->graph->assumptions, NO_PLACE,
                "The waits in %.100s may be for %.100s too, so that has an unknown number of instances.",
                row->name, lock->name);
            return lock->name;
        }
    return NULL;
}

/* Callers of one known class share a lock. lock_stat gives readers and writers a row each, and unrelated
 * classes may share a name. */
static TableLock *find_lock(RowSums *sums, const Evidence *table, const SeenLock *row)
{
    Arena *arena = sums->graph->arena;
    const char *caller = chief_caller(row), *name = NULL;
    bool has_suffix = !row->type && has_mode(row), is_by_caller = table->lock_rows == ROW_IS_CALLER;
    if (!is_by_caller)
        name = arena_slice(arena, row->name, strlen(row->name) - (has_suffix && row->name[2] ? 2 : 0));
    const char *kind = row->type && patterns_match("spinlock*", row->type) ? lock_traits[LOCK_DEFAULT].name
                       : row->type                                         ? kind_of_type(row->type)
                                                                           : NULL;
    const LockClass *class = row->use ? NULL : catalog_class(&sums->sources->catalog, name, caller, kind);
    GraphObject *object = find_named(sums->graph, name, caller);
    bool may_repeat = is_by_caller || has_suffix || row->address;
    if (object && !may_repeat && name_map_get(&sums->by_name, object->name) != NAME_MISSING)
        object = NULL;
    if (table->waiters_sleep && is_by_caller && !object && !class)
        name = shared_with(sums, row);
    name = object            ? object->name
           : name            ? name
           : class || caller ? lock_name_for(arena, class, caller)
                             : "unnamed_lock";
    if (!may_repeat && name_map_get(&sums->by_name, name) != NAME_MISSING)
        name = arena_format(arena, "%s (line %u)", name, row->line);
    if (name_map_get(&sums->by_name, name) == NAME_MISSING) {
        name_map_put(&sums->by_name, name, sums->locks.count);
        *ARENA_PUSH(arena, sums->locks.items, sums->locks.count) = (TableLock){
            name, class ? class->kind : NULL, class, object, .place = {table->place.file, row->line, 0}};
    }
    return &sums->locks.items[name_map_get(&sums->by_name, name)];
}

/* lock_stat gives no types. The last word of a member's name is a convention, and no more. */
static void guess_kind(Arena *arena, TableLock *lock, const SeenLock *row)
{
    const char *member = lock_member(arena, lock->name);
    bool is_sem = patterns_match("sem *_sem rwsem *_rwsem *_rwsem_* mmap_lock", member);
    bool is_mutex = patterns_match("mutex *_mutex *_mutex_key mtx *_mtx", member);
    lock->kind_is_guessed = true;
    lock->kind = is_sem || (is_mutex && has_mode(row)) ? "linux_rwsem"
                 : is_mutex                            ? "linux_mutex"
                 : has_mode(row)                       ? "qrwlock"
                                                       : NULL;
}

static void add_row(const Graph *graph, TableLock *lock, const SeenLock *row)
{
    Arena *arena = graph->arena;
    if (row->type)
        lock->kind = kind_of_type(row->type);
    else if (!lock->class || (has_mode(row) && !lock_traits_named(lock->kind)->readers_share))
        guess_kind(arena, lock, row);
    lock->is_in_user_space |= row->type && patterns_match("go_* java_*", row->type);
    SeenTaker totals = row->use
                           ? recorded_in_calls(graph, row)
                           : (SeenTaker){.acquisitions = row->acquisitions, .hold_total = row->hold_total};
    lock->acquisitions += totals.acquisitions;
    lock->contended += row->contended;
    lock->wait_total += row->wait_total;
    lock->hold_total += totals.hold_total;
    lock->hold_max = fmax(lock->hold_max, row->hold_max);
    lock->holder = lock->holder || !row->holder_count ? lock->holder : row->holders->function;
    lock->addresses += row->address != 0;
    lock->use = row->use;
    lock->recorded = row->use ? row : NULL;
    lock->read_acquisitions += row->read_acquisitions;
    lock->read_hold_total += row->read_hold_total;
    if (row->use || is_mode_row(row, "-R")) {
        lock->read_acquisitions += row->use ? totals.read_acquisitions : row->acquisitions;
        lock->read_hold_total += row->use ? totals.read_hold_total : row->hold_total;
    }
    /* Callers are taken to acquire a lock as often as they wait for it, unless they were counted. */
    for (size_t i = 0; i < row->site_count; i++)
        portions_add(arena, &lock->callers, plain_symbol(arena, row->sites[i].function),
                     row->use ? row->use->takers[i].acquisitions - row->use->takers[i].in_background
                     : isnan(row->sites[i].contended) ? 1
                                                      : row->sites[i].contended);
}

/* mutrace counts waits and does not time them, and klockstat times them and does not count them. At a single
 * server each gives the other: a part p of the takers wait, for a hold over 1 - p. */
static SeenLock with_both_waits(SeenLock row)
{
    const double most_contended = 0.9;
    if (isnan(row.wait_total) && row.contended > 0 && row.hold_total > 0)
        row.wait_total =
            row.contended * row.hold_mean / (1 - fmin(row.contended / row.acquisitions, most_contended));
    else if (isnan(row.contended) && row.wait_total > 0 && row.hold_total > 0)
        row.contended = row.acquisitions * row.wait_total / (row.wait_total + row.hold_total);
    else if (isnan(row.wait_total))
        row.wait_total = row.contended = 0;
    return row;
}

/* perf lock, which has no holds, times a wait from before the spinning; lock_stat, from after it. */
static bool waits_asleep(const TableLock *lock)
{
    const LockTraits *traits = lock_traits_named(lock->kind);
    return traits->sleeps && (!traits->spins_first || !isnan(lock->hold_total) ||
                              !(lock->wait_total <= longest_spinning_wait * lock->contended));
}

TableLocks lock_rows_sum(const Graph *graph, const Sources *sources, const Evidence *table)
{
    RowSums sums = {graph, sources, .by_name = {0}};
    TableLocks *locks = &sums.locks;
    for (size_t i = 0; i < table->lock_count; i++)
        locks->all_waits += with_both_waits(table->locks[i]).wait_total;
    for (size_t i = 0; i < table->lock_count; i++) {
        SeenLock *row = ARENA_NEW(graph->arena, SeenLock, 1);
        *row = with_both_waits(table->locks[i]);
        if (i < MOST_ROWS || row->wait_total > locks->all_waits / MOST_ROWS)
            add_row(graph, find_lock(&sums, table, row), row);
    }
    name_map_free(&sums.by_name);
    const SeenLock *first = table->locks;
    if (first->hold_total > 0 && (isnan(first->wait_total) || isnan(first->contended)))
        notes_add(graph->assumptions, NO_PLACE,
                  "The lock table does not say %s, so that is worked out as for a simple queue.",
                  isnan(first->wait_total) ? "how long the waits were" : "how many takers waited");
    for (TableLock *lock = locks->items; lock < locks->items + locks->count; lock++) {
        portions_sort(&lock->callers);
        lock->addresses += table->rows_are_instances && !lock->addresses;
        lock->kind = lock->object && lock->object->kind ? lock->object->kind : lock->kind;
        lock->sleeps = table->waiters_sleep || waits_asleep(lock);
        locks->spin_waits += lock->sleeps ? 0 : lock->wait_total;
        locks->holds += lock->sleeps || isnan(lock->hold_total) ? 0 : lock->hold_total;
    }
    sort_by_falling(locks->items, locks->count, sizeof(TableLock), offsetof(TableLock, wait_total));
    return *locks;
}
