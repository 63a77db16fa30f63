#include "infer/estimate/sketched/hot_spots.h"

/* Where a lock has no takers named, whoever updates what is inside it must take it. */
static void infer_takers(Arena *arena, const HotSpots *spots, HotSpot *lock)
{
    if (lock->said.writers.count || lock->said.readers.count)
        return;
    for (size_t i = 0; i < spots->count; i++) {
        const HotSpot *data = spots->items[i];
        for (size_t k = 0; data->inside == lock && !data->said.is_lock && k < data->said.writers.count; k++)
            if (!sketch_names_have(lock->said.writers, data->said.writers.items[k]))
                sketch_names_add(arena, &lock->said.writers, data->said.writers.items[k]);
    }
    if (lock->said.writers.count == 0)
        sketch_names_add(arena, &lock->said.writers,
                         arena_format(arena, "takers_of_%s", draft_stem(arena, lock->said.name)));
}

/* Covered functions may call one another, so their children are not added up. */
static double covered_share(const ProfileFrame *frame, const HotSpots *spots, const HotSpot *lock)
{
    double selves = 0, children = 0;
    for (size_t i = 0; i < lock->said.covers.count; i++) {
        selves += frame_self(frame, lock->said.covers.items[i]).low;
        children = fmax(children, frame_children(frame, lock->said.covers.items[i]));
    }
    double updating = 0;
    for (size_t t = 0; t < lock->said.writers.count; t++) {
        bool updates = false;
        for (size_t i = 0; i < spots->count; i++)
            updates |= spots->items[i]->inside == lock && !spots->items[i]->said.is_lock &&
                       sketch_names_have(spots->items[i]->said.writers, lock->said.writers.items[t]);
        updating += updates ? frame_self(frame, lock->said.writers.items[t]).low : 0;
    }
    return fmax(selves, children) + updating;
}

HotSpots hot_spots_find(const ProfileFrame *frame, Caveats *caveats)
{
    Arena *arena = frame->givens->arena;
    const Sketch *sketch = frame->givens->sketch;
    HotSpots spots = {0};
    for (size_t i = 0; i < sketch->object_count; i++)
        hot_spots_add(arena, &spots, sketch->objects[i]);
    for (size_t i = 0; i < sketch->object_count; i++) {
        const SketchObject *said = &sketch->objects[i];
        spots.items[i]->inside = said->inside ? spots.items[said->inside - sketch->objects] : NULL;
        spots.items[i]->line = spots.items[said->line ? (size_t)(said->line - sketch->objects) : i];
    }
    spin_claims_settle(frame, &spots, caveats);
    suspects_add(frame, &spots, caveats);
    for (size_t i = 0; i < spots.count; i++) {
        HotSpot *lock = spots.items[i];
        if (!lock->said.is_lock)
            continue;
        infer_takers(arena, &spots, lock);
        lock->covered = covered_share(frame, &spots, lock);
        size_t takers = lock->said.writers.count;
        if (!lock->taker_parts) {
            lock->taker_parts = ARENA_NEW(arena, double, takers);
            for (size_t t = 0; t < takers; t++)
                lock->taker_parts[t] = 1 / (double)takers;
        }
    }
    return spots;
}
