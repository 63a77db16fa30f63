#include "infer/estimate/recorded/counted_locks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "infer/estimate/priors.h"

enum { MOST_INSTANCES = 65536, MOST_PRIVATE_LOCKS = 3, DEEPEST_NESTING = 3, NAMED_IF_LEFT_OUT = 4 };

/* A lock that takes less of the CPU time than this could not be a limit on the largest machine. */
static const double least_use = 1e-4;
/* Fewer acquisitions than this may all belong to starting up, and need not grow with the load. */
static const double telling_acquisitions = 1000;
/* With fewer effective threads than this, nearly all of a lock's use is one thread's. */
static const double telling_threads = 1.2;
/* Of a lock's acquisitions, for their nesting to be modelled. */
static const double least_nested = 0.05;

static bool is_alone(const Evidence *table, const SeenLock *row)
{
    return table->threads < 2 && row->use->effective_instances < 2;
}

static const char *doubt_of(Arena *arena, const Evidence *table, const SeenLock *row, LockSharing sharing)
{
    if (sharing == SHARING_PER_THREAD)
        return NULL;
    if (is_alone(table, row))
        return "only one thread was busy, so each may have its own";
    if (row->acquisitions < telling_acquisitions)
        return arena_format(arena, "it was taken only %.0f times, which may not grow with the load",
                            row->acquisitions);
    return table->threads > 1 && row->use->effective_threads < telling_threads
               ? "nearly all of its use was one thread's, which may not grow with the others"
               : NULL;
}

static CountedLock count_lock(Arena *arena, const Evidence *table, const SeenLock *row)
{
    LockSharing sharing = is_alone(table, row) ? SHARING_GLOBAL : row->use->sharing;
    return (CountedLock){
        row,
        sharing,
        sharing == SHARING_GLOBAL ? 1 : fmin(round(row->use->effective_instances), MOST_INSTANCES),
        doubt_of(arena, table, row, sharing),
        .outermost = row->acquisitions,
        .own_hold = row->hold_total};
}

/* The seconds for which it would be in use, once every acquisition moves its line. */
typedef struct {
    CountedLock lock;
    double use, serial; /* of all its instances, and of each that threads share */
} RankedLock;

static int by_falling_serial(const void *a, const void *b)
{
    const RankedLock *first = a, *second = b;
    double ahead =
        first->serial != second->serial ? first->serial - second->serial : first->use - second->use;
    return ahead == 0 ? strcmp(first->lock.row->name, second->lock.row->name) : ahead < 0 ? 1 : -1;
}

static size_t index_of(const CountedLocks *chosen, const char *name)
{
    size_t at = 0;
    while (at < chosen->count && strcmp(chosen->locks[at].row->name, name) != 0)
        at++;
    return at;
}

/* The longest chain of locks that lie outside a lock, or inside it. It is endless if `avoided` is among them.
 */
static size_t chain_length(const CountedLocks *chosen, size_t from, bool outward, size_t avoided)
{
    size_t longest = from == avoided ? MOST_COUNTED_LOCKS : 0;
    for (size_t next = 0; next < chosen->count; next++)
        if ((outward ? chosen->locks[from].inside[next] : chosen->locks[next].inside[from]) > 0) {
            size_t length = 1 + chain_length(chosen, next, outward, avoided);
            longest = length > longest ? length : longest;
        }
    return longest;
}

/* Real code may try locks in either order, which a model that waits for them must not. */
static void nest(CountedLocks *chosen, size_t inner)
{
    CountedLock *lock = &chosen->locks[inner];
    for (size_t i = 0; i < lock->row->use->inside_count; i++) {
        const SeenTaker *under = &lock->row->use->inside[i];
        size_t outer = index_of(chosen, under->name);
        if (outer == chosen->count || under->acquisitions < least_nested * lock->row->acquisitions ||
            chain_length(chosen, outer, true, inner) + chain_length(chosen, inner, false, outer) >=
                DEEPEST_NESTING)
            continue;
        lock->inside[outer] = fmin(under->acquisitions, lock->outermost);
        lock->outermost -= lock->inside[outer];
        chosen->locks[outer].own_hold = fmax(chosen->locks[outer].own_hold - under->hold_total, 0);
    }
}

CountedLocks counted_locks_choose(const Evidence *table, Caveats *caveats)
{
    Arena *arena = caveats->arena;
    RankedLock *ranked = ARENA_NEW(arena, RankedLock, table->lock_count + 1);
    double passing = inference_middle(prior(arena, "handoff_across_packages"));
    for (size_t i = 0; i < table->lock_count; i++) {
        CountedLock lock = count_lock(arena, table, &table->locks[i]);
        double use = lock.row->hold_total + passing * lock.row->acquisitions;
        ranked[i] = (RankedLock){lock, use, lock.sharing == SHARING_PER_THREAD ? 0 : use / lock.instances};
    }
    qsort(ranked, table->lock_count, sizeof *ranked, by_falling_serial);
    CountedLocks chosen = {0};
    size_t shared = 0, private = 0, left = 0;
    Text names = {0};
    for (size_t i = 0; i < table->lock_count; i++) {
        bool is_private = ranked[i].lock.sharing == SHARING_PER_THREAD;
        bool has_room =
            is_private ? private < MOST_PRIVATE_LOCKS : shared < MOST_COUNTED_LOCKS - MOST_PRIVATE_LOCKS;
        if (has_room && ranked[i].use >= least_use * table->cpu_seconds) {
            chosen.locks[chosen.count++] = ranked[i].lock;
            (*(is_private ? &private : &shared))++;
        } else if (left++ < NAMED_IF_LEFT_OUT) {
            text_format(&names, "%s%.60s", left > 1 ? ", " : "", ranked[i].lock.row->name);
        }
    }
    if (left)
        caveats_assume(caveats, "%zu lock%s used less than those in the model %s left out: %s%s", left,
                       left > 1 ? "s that are" : " that is", left > 1 ? "are" : "is", text_string(&names),
                       left > NAMED_IF_LEFT_OUT ? ", ..." : ".");
    text_free(&names);
    for (size_t i = 0; i < chosen.count; i++)
        nest(&chosen, i);
    return chosen;
}
