/* The locks and variables of a sketch, and those that only the profile shows, with the time that each costs.
 */
#ifndef INFER_ESTIMATE_SKETCHED_HOT_SPOTS_H
#define INFER_ESTIMATE_SKETCHED_HOT_SPOTS_H

#include "infer/estimate/sketched/frame.h"
#include "model/lock_kinds.h"

typedef struct HotSpot HotSpot;
struct HotSpot {
    SketchObject said; /* by the sketch, or inferred in its terms; a lock's takers are filled in */
    const HotSpot *inside, *line;
    bool is_inferred;
    /* Of a lock: */
    double spin;         /* its waiting, as a part of the busy time */
    bool is_guessed;     /* no trace leads from that to it, so it may well be less */
    const char *symbol;  /* under which the profile shows that, if its kind does not say */
    double *taker_parts; /* of its acquisitions */
    double covered;      /* the least of the busy time that is spent holding it */
};

typedef struct {
    HotSpot **items;
    size_t count;
} HotSpots;

/* The sketch's, and the usual suspects in functions that it does not name. */
HotSpots hot_spots_find(const ProfileFrame *frame, Caveats *caveats);

/* suspects.c */
void suspects_add(const ProfileFrame *frame, HotSpots *spots, Caveats *caveats);
double suspects_share(const Givens *givens); /* of the profile's samples */

/* spin_claims.c: shares the profile's spinning out among the locks, and adds locks for what none claims. */
void spin_claims_settle(const ProfileFrame *frame, HotSpots *spots, Caveats *caveats);

static inline HotSpot *hot_spots_add(Arena *arena, HotSpots *spots, SketchObject said)
{
    HotSpot *spot = *ARENA_PUSH(arena, spots->items, spots->count) = ARENA_NEW(arena, HotSpot, 1);
    spot->said = said;
    spot->line = spot;
    return spot;
}

static inline void sketch_names_add(Arena *arena, SketchNames *names, const char *name)
{
    const char **items = ARENA_NEW(arena, const char *, names->count + 1);
    for (size_t i = 0; i < names->count; i++)
        items[i] = names->items[i];
    items[names->count++] = name;
    names->items = items;
}

static inline const LockTraits *hot_lock_traits(const HotSpot *lock)
{
    return &lock_traits[lock_kind_named(lock->said.kind)];
}

#endif
