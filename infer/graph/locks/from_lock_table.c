/* What a table of locks knows: how often each is taken, by whom, for how long, and how many wait. */
#include "infer/graph/locks/lock_rows.h"
#include "infer/graph/locks/recorded_holds.h"
#include "model/values/phrase.h"

enum { MOST_SHARED_LOCKS = 9, MOST_PRIVATE_LOCKS = 3, MOST_CALLERS = 4, NAMED_IF_LEFT_OUT = 4 };
enum { MOST_INSTANCES = 65536, MOST_UNEVEN_INSTANCES = 4096, DEEPEST_NESTING = 3 };

/* Of all the waiting; of the acquisitions, those that find it taken; and of a lock's acquisitions. */
static const double least_waiting = 0.01, often_contended = 0.1, least_caller_part = 0.1;
/* A lock that takes less of the CPU time than this could not be a limit on the largest machine. */
static const double least_use = 1e-4;
/* Fewer acquisitions than this may all belong to starting up, and need not grow with the load. */
static const double telling_acquisitions = 1000;
/* Of the CPU time: a pool's holds that take more are no start-up, if each thread had several. */
static const double telling_holds = 0.05;
/* The busiest instance's share, over that of an even one. */
static const double clearly_uneven = 1.5;
/* With fewer effective threads than this, nearly all of a lock's use is one thread's. */
static const double telling_threads = 1.2;
/* The transfers of a lock's lines when it passes to another CPU. */
static const double handoffs_per_pass = 3;

typedef struct {
    Graph *graph;
    const Evidence *table;
    double window, calls;
} LockReading;

static bool is_private(const LockReading *reading, const TableLock *lock)
{
    /* One busy thread cannot show that its lock would be shared, nor that it would not. */
    return lock->use && lock->use->sharing == SHARING_PER_THREAD &&
           (reading->table->threads > 1 || lock->use->effective_instances >= 2 ||
            reading->graph->fixed_threads > 0);
}

/* The seconds for which it would be in use, once every acquisition moves its line. */
static double use_of(const LockReading *reading, const TableLock *lock)
{
    return lock->hold_total + handoffs_per_pass * graph_handoff(reading->graph) * lock->acquisitions;
}

static double instances_that_matter(const SeenLockUse *use)
{
    return use->busiest_share > 0 ? fmin(use->effective_instances, 1 / use->busiest_share)
                                  : use->effective_instances;
}

/* A role that does not grow has a ceiling or a clock of its own, which bounds its use of the lock too. */
static bool is_mostly_of_fixed_role(const Graph *graph, const SeenLockUse *use)
{
    const GraphRole *chief = use->role_count ? graph_find_role(graph, use->roles->name) : NULL;
    return chief && !chief->grows;
}

static const char *doubt_of(const LockReading *reading, const TableLock *lock)
{
    if (reading->graph->fixed_threads > 0)
        return NULL;
    if (lock->acquisitions > lock->use->threads && lock->use->effective_threads >= telling_threads &&
        lock->hold_total >= telling_holds * reading->table->cpu_seconds)
        return NULL;
    if (reading->table->threads < 2 && lock->use->effective_instances < 2)
        return "only one thread was busy, so each may have its own";
    if (lock->acquisitions < telling_acquisitions)
        return arena_format(reading->graph->arena,
                            "it was taken only %.0f times, which may not grow with the load",
                            lock->acquisitions);
    return reading->table->threads > 1 && lock->use->effective_threads < telling_threads &&
                   !is_mostly_of_fixed_role(reading->graph, lock->use)
               ? "nearly all of its use was one thread's, which may not grow with the others"
               : NULL;
}

/* A taker finds an instance taken about as often as it is in use; and the waiters follow from that use too.
 */
static Inference instances_by_contention(const LockReading *reading, const TableLock *lock)
{
    double holders = use_of(reading, lock) / reading->window, waiters = lock->wait_total / reading->window;
    double by_finding = holders * lock->acquisitions / lock->contended,
           by_waiting = holders + holders * holders / (2 * waiters);
    Range range = {fmin(by_finding, by_waiting), fmax(by_finding, by_waiting)};
    range = (Range){fmin(fmax(round(range.low), 1), MOST_INSTANCES),
                    fmin(fmax(round(range.high), 1), MOST_INSTANCES)};
    return inference(range, UNIT_NUMBER, source_at(reading->graph->arena, lock->place),
                     "from how often it is found taken, and how many wait");
}

static void add_sharing(const LockReading *reading, const TableLock *lock, GraphObject *object)
{
    Graph *graph = reading->graph;
    const char *per = lock->class ? lock->class->per : NULL, *source = source_at(graph->arena, lock->place);
    if (is_private(reading, lock)) {
        object->scope = "thread";
    } else if (lock->use) {
        bool is_global = lock->use->sharing == SHARING_GLOBAL || lock->use->effective_instances < 2;
        double count = is_global ? 1 : fmin(round(lock->use->effective_instances), MOST_INSTANCES);
        /* The effective number has the skew in it already. */
        if (!is_global && lock->use->busiest_share * count > clearly_uneven) {
            count = fmin(lock->use->instances, MOST_UNEVEN_INSTANCES);
            object->busiest = lock->use->busiest_share;
        }
        object->instances = inference_exact(count, source);
        object->sharing = lock_sharing_names[is_global ? SHARING_GLOBAL : lock->use->sharing];
        object->doubt = doubt_of(reading, lock);
    } else if (per && (patterns_match("node cpu", per) ||
                       (patterns_match("connection client", per) && inference_is_given(graph->clients)))) {
        object->scope = per;
    } else if (!per || !patterns_match("global pool", per)) {
        object->sharing = per ? arena_format(graph->arena, "per-%s", per) : NULL;
        object->is_uncounted = !lock->addresses && isnan(lock->hold_total);
        if (!object->is_uncounted)
            object->instances = lock->addresses ? inference_exact(lock->addresses, source)
                                                : instances_by_contention(reading, lock);
    }
}

/* perf lock's events begin only once a waiter joins a queued spinlock's queue, so they miss the first waiter.
 * Two are waiting about as often as the cube of the lock's use, and one as its square. */
static double waiters_of(const LockReading *reading, const TableLock *lock)
{
    double seen = lock->wait_total / reading->window;
    bool misses_first =
        strcmp(reading->table->kind, "perf_lock") == 0 && lock_kind_named(lock->kind) == LOCK_QSPINLOCK;
    return seen + (misses_first ? fmin(1, cbrt(seen * seen)) : 0);
}

static void count_uses(const LockReading *reading, const TableLock *lock, GraphObject *object, UseKind kind)
{
    bool is_shared = kind == USE_SHARED_HOLD;
    double acquisitions = is_shared ? lock->read_acquisitions : lock->acquisitions - lock->read_acquisitions;
    double hold =
        (is_shared ? lock->read_hold_total : lock->hold_total - lock->read_hold_total) / acquisitions;
    /* Where only the waits were counted, a taker waits as often as the lock is in use. */
    if (isnan(lock->acquisitions) && !is_shared)
        acquisitions =
            lock->contended / use_for_waiters(object->waiters / graph_instances(reading->graph, object));
    if (is_shared ? !(acquisitions > 0) : acquisitions == 0)
        return;
    const Portions *callers = &lock->callers;
    double all = portions_sum(callers), weights = 0;
    bool is_sketched = object->uses_of_kind[kind] > 0;
    for (size_t i = 0; !is_sketched && i < callers->count && i < MOST_CALLERS; i++)
        if (all > 0 && (i == 0 || callers->items[i].share >= least_caller_part * all))
            graph_use(reading->graph, callers->items[i].name, object, kind, NULL);
    if (object->uses_of_kind[kind] == 0)
        graph_use(reading->graph, UNNAMED_CODE, object, kind, NULL);
    for (GraphUse *use = object->uses; use; use = use->next_of_object)
        if (use->kind == kind)
            weights += use->weight =
                all > 0 ? fmax(portions_share(callers, use->site->function) / all, least_waiting) : 1;
    for (GraphUse *use = object->uses; use; use = use->next_of_object) {
        if (use->kind != kind || !(acquisitions > 0 && isfinite(acquisitions)) || reading->calls == 0)
            continue;
        use->per_call = inference_exact(acquisitions * use->weight / weights / reading->calls,
                                        source_at(reading->graph->arena, lock->place));
        use->hold = isnan(hold) ? 0 : fmax(hold, LIMIT_SHORTEST_SECONDS);
        object->is_timed |= use->hold > 0;
    }
}

static void describe_quiet_lock(const LockReading *reading, const TableLock *lock, const GraphObject *object)
{
    const double notable_use = 0.1, few_waiters = 0.3;
    Arena *arena = reading->graph->arena;
    double use = lock->hold_total / reading->window;
    if (use >= notable_use && use < 1 && object->waiters < few_waiters && lock->hold_max > 0)
        notes_add(reading->graph->assumptions, NO_PLACE,
                  "%s is no limit on throughput yet: it is held for %.0f%% of the time, and %.2g CPUs wait "
                  "for it on average%s. Its longest hold was %s, where the model's are all alike.",
                  lock->name, 100 * use, object->waiters,
                  lock->holder ? arena_format(arena, ", mostly behind %s", lock->holder) : "",
                  phrase_brief_time(lock->hold_max).text);
}

/* Waiters of such a lock sleep only while its holder is off its CPU, and counted CPU time has no room for
 * them to spin instead. Half is the middle of what the holder's sleep may be. */
static void put_holders_to_sleep(GraphObject *lock)
{
    for (GraphUse *use = lock->uses; use; use = use->next_of_object)
        use->sleep = (HoldEpisode){.part = 0.5, .chance = 1};
}

static void add_lock(const LockReading *reading, TableLock *lock)
{
    Graph *graph = reading->graph;
    GraphObject *object = lock->object ? lock->object : graph_add_object(graph, lock->name, true);
    bool is_placed = object->scope || inference_is_given(object->instances) || object->line != object;
    if (!lock->object || (!is_placed && (lock->use || (object->is_uncounted && !isnan(lock->hold_total))))) {
        object->is_uncounted = false;
        add_sharing(reading, lock, object);
    }
    lock->object = object;
    object->source = object->source ? object->source : source_at(graph->arena, lock->place);
    if (lock->kind_is_guessed && !object->kind)
        notes_add(graph->assumptions, NO_PLACE, "%s is a %s, going by its name; the table gives no types.",
                  lock->name, lock_traits_named(lock->kind)->name);
    object->kind = lock->kind;
    object->is_recorded = lock->use != NULL;
    object->is_in_user_space |= object->is_recorded || lock->is_in_user_space;
    object->waiters = lock->use ? 0 : waiters_of(reading, lock);
    if (isnan(reading->table->locks->wait_total) && lock->acquisitions > 0)
        object->found_taken = lock->contended / lock->acquisitions;
    object->waiters_sleep = lock->sleeps;
    count_uses(reading, lock, object, USE_HOLD);
    count_uses(reading, lock, object, USE_SHARED_HOLD);
    if (lock->recorded)
        recorded_holds_add(graph, reading->table, lock->recorded, object);
    else if (graph->is_usage_counted && lock->sleeps && graph_traits(object)->spins_first &&
             isnan(lock->hold_total))
        put_holders_to_sleep(object);
    describe_quiet_lock(reading, lock, object);
}

/* The longest chain of locks around this one. It is endless if `avoided` is among them. */
static size_t depth_of(const GraphObject *lock, const GraphObject *avoided)
{
    size_t depth = lock == avoided ? DEEPEST_NESTING : 0;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object) {
        const GraphObject *outer = use->inside;
        size_t around = outer ? 1 + depth_of(outer, avoided) : 0;
        depth = around > depth ? around : depth;
    }
    return depth;
}

/* Real code may try locks in either order, which a model that waits for them must not. */
static void nest(const LockReading *reading, const TableLock *lock)
{
    const SeenTaker *under = lock->use->inside_count ? lock->use->inside : NULL;
    GraphObject *inner = lock->object, *outer = under ? graph_find_object(reading->graph, under->name) : NULL;
    if (!inner || !outer || !outer->is_recorded || lock->acquisitions == 0 ||
        under->acquisitions < least_caller_part * lock->recorded->acquisitions || depth_of(inner, NULL) > 0 ||
        depth_of(outer, inner) + 1 >= DEEPEST_NESTING)
        return;
    double part = fmin(under->acquisitions / lock->recorded->acquisitions, 1), outer_holds = 0, moved = 0;
    for (GraphUse *use = inner->uses; use && !use->inside; use = use->next_of_object) {
        if (graph_is_background(use->site))
            continue;
        GraphUse *nested =
            part < 1 ? graph_use(reading->graph, use->site->function, inner, use->kind, outer) : use;
        GraphUse whole = *use;
        whole.next_of_site = nested->next_of_site;
        whole.next_of_object = nested->next_of_object;
        use->per_call.range = range_times(whole.per_call.range, 1 - part);
        *nested = whole;
        nested->inside = outer;
        nested->per_call.range = range_times(whole.per_call.range, part);
        moved += nested->hold * nested->per_call.range.low;
    }
    for (const GraphUse *use = outer->uses; use; use = use->next_of_object)
        outer_holds += graph_is_background(use->site) ? 0 : use->hold * use->per_call.range.low;
    for (GraphUse *use = outer->uses; use; use = use->next_of_object)
        use->hold *= graph_is_background(use->site) ? 1 : fmax(1 - moved / outer_holds, least_waiting);
}

/* One that is often found taken would be the next limit, however short its waits are now. */
static double pressure_of(const LockReading *reading, const TableLocks *locks, const TableLock *lock)
{
    if (lock->use) {
        /* The background's holds matter only as far as calls come to wait for them. */
        double background =
            lock->acquisitions >= telling_acquisitions ? lock->recorded->hold_total - lock->hold_total : 0;
        double use = use_of(reading, lock) + background;
        return lock->acquisitions == 0 || use < least_use * reading->table->cpu_seconds
                   ? 0
                   : use / instances_that_matter(lock->use);
    }
    double waiting = locks->all_waits > 0 ? lock->wait_total / locks->all_waits : 0;
    bool matters = lock == locks->items || waiting >= least_waiting ||
                   lock->contended >= often_contended * lock->acquisitions;
    return matters && !(lock->acquisitions == 0) ? waiting + least_waiting : waiting - 1;
}

/* A lock that the sketch gives no users is the worst of its kind that nothing else names. */
static void match_lockless_takers(const Graph *graph, TableLock *locks, size_t count)
{
    for (GraphObject *object = graph->objects; object; object = object->next) {
        bool is_matched = !object->is_lock || object->uses;
        for (size_t r = 0; r < count; r++)
            is_matched |= locks[r].object == object;
        for (size_t r = 0; !is_matched && r < count; r++) {
            TableLock *lock = &locks[r];
            is_matched =
                !lock->object && lock->pressure > 0 &&
                (!object->kind || graph_traits(object)->sleeps == lock_traits_named(lock->kind)->sleeps);
            lock->object = is_matched ? object : lock->object;
            lock->kind = is_matched && object->kind ? object->kind : lock->kind;
        }
    }
}

void graph_add_lock_table(Graph *graph, const Sources *sources, const Evidence *table)
{
    TableLocks locks = lock_rows_sum(graph, sources, table);
    graph->window = lock_window_find(graph, sources, table, &locks);
    LockReading reading = {graph, table, inference_middle(graph->window),
                           inference_middle(graph->window) * inference_middle(graph->throughput)};
    for (size_t i = 0; i < locks.count; i++)
        locks.items[i].pressure = pressure_of(&reading, &locks, &locks.items[i]);
    sort_by_falling(locks.items, locks.count, sizeof(TableLock), offsetof(TableLock, pressure));
    match_lockless_takers(graph, locks.items, locks.count);
    size_t room[] = {MOST_SHARED_LOCKS, MOST_PRIVATE_LOCKS}, left = 0;
    Text names = {0};
    for (size_t i = 0; i < locks.count; i++) {
        TableLock *lock = &locks.items[i];
        size_t *places = &room[is_private(&reading, lock)];
        if (lock->object || (lock->pressure > 0 && *places > 0)) {
            *places -= *places > 0;
            add_lock(&reading, lock);
        } else if (left++ < NAMED_IF_LEFT_OUT) {
            text_format(&names, "%s%.60s", left > 1 ? ", " : "", lock->name);
        }
    }
    if (left)
        notes_add(graph->assumptions, NO_PLACE, "%zu lock%s less than those in the model %s left out: %s%s",
                  left, left > 1 ? "s that matter" : " that matters", left > 1 ? "are" : "is",
                  text_string(&names), left > NAMED_IF_LEFT_OUT ? ", ..." : ".");
    text_free(&names);
    for (size_t i = 0; i < locks.count; i++)
        if (locks.items[i].use)
            nest(&reading, &locks.items[i]);
}
