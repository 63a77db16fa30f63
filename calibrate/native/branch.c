/* The steps that branch or keep count, as model/program/program.h describes them. */
#include "calibrate/native/stage.h"

static bool every_nth(Actor *actor, const Op *op)
{
    double *passes = &actor->tickers[op->target];
    bool fires = ++*passes >= op->amount.mean;
    *passes -= fires ? op->amount.mean : 0;
    return fires;
}

static bool every_so_long(Actor *actor, const Op *op)
{
    double now = wall_seconds(), *due = &actor->tickers[op->target];
    bool fires = now >= *due;
    *due = fires ? now + op->amount.mean : *due;
    return fires;
}

static bool loop_opens(Actor *actor, const Op *op)
{
    uint32_t turns = draw_count(&actor->stage->dice, &op->amount, actor_draw(actor));
    actor->loops[op->depth].index = 0;
    actor->loops[op->depth].last = turns - 1;
    return turns > 0;
}

static void walk_open(Actor *actor, const Op *op)
{
    uint32_t wanted = actor_pick_among(actor, op->pick[0], actor->stage->program->tables[op->target].entries);
    actor->loops[op->depth].index = actor->stage->tables[op->target][wanted].first;
    actor->loops[op->depth].last = wanted;
}

static bool loop_ends(Actor *actor, const NativeStep *cue)
{
    uint32_t *index = &actor->loops[cue->op->depth].index;
    if (*index == actor->loops[cue->op->depth].last)
        return true;
    *index = cue->code == OP_NEXT ? *index + 1 : actor->stage->tables[cue->jump[-1].op->target][*index].next;
    return false;
}

static bool list_needs_lock(Actor *actor, const Op *op)
{
    const Allocator *allocator = &actor->stage->program->allocators[op->target];
    double *items = &actor->free_items[op->target];
    if (op->code == OP_DRAIN) {
        bool drains = *items >= allocator->high;
        *items -= drains ? allocator->batch : 0;
        return drains;
    }
    bool refills = *items < op->amount.mean;
    *items += refills ? allocator->batch : -op->amount.mean;
    return refills;
}

static Remembered *cache_slot(const NativeRun *stage, uint32_t cache, uint32_t instance, uint32_t key)
{
    uint32_t entries = stage->program->caches[cache].entries;
    return &stage->caches[cache].entries[(size_t)instance * entries + key % entries];
}

static bool cache_misses(Actor *actor, const Op *op)
{
    const Cache *cache = &actor->stage->program->caches[op->target];
    uint32_t key = actor_pick(actor, op->pick[1]);
    Remembered *slot =
        cache_slot(actor->stage, op->target, actor_pick_among(actor, op->pick[0], cache->instances), key);
    double filled = slot->filled, flushed = actor->stage->caches[op->target].flushed;
    if (slot->key == key + 1 && filled >= flushed &&
        (cache->lifetime == 0 || wall_seconds() - filled < cache->lifetime))
        return false;
    atomic_store_explicit(&slot->key, key + 1, memory_order_relaxed);
    atomic_store_explicit(&slot->filled, cache->lifetime > 0 ? wall_seconds() : flushed,
                          memory_order_relaxed);
    return true;
}

static void cache_forget(Actor *actor, const Op *op)
{
    if (op->pick[1].kind == PICK_CONSTANT) {
        atomic_store_explicit(&actor->stage->caches[op->target].flushed, wall_seconds(),
                              memory_order_relaxed);
        return;
    }
    uint32_t key = actor_pick(actor, op->pick[1]);
    for (uint32_t instance = 0; instance < actor->stage->program->caches[op->target].instances; instance++) {
        Remembered *slot = cache_slot(actor->stage, op->target, instance, key);
        if (slot->key == key + 1)
            atomic_store_explicit(&slot->key, 0, memory_order_relaxed);
    }
}

static bool goes_on(Actor *actor, const NativeStep *cue)
{
    const Op *op = cue->op;
    switch (cue->code) {
    case OP_CHANCE:
        return hash_fraction(actor_draw(actor)) < op->amount.mean;
    case OP_EVERY:
        return every_nth(actor, op);
    case OP_EVERY_TIME:
        return every_so_long(actor, op);
    case OP_LOOP:
        return loop_opens(actor, op);
    case OP_WALK:
        walk_open(actor, op);
        return true;
    case OP_NEXT:
    case OP_WALK_NEXT:
        return loop_ends(actor, cue);
    case OP_ALLOCATE:
    case OP_DRAIN:
        return list_needs_lock(actor, op);
    case OP_FREE:
        actor->free_items[op->target] += op->amount.mean;
        return true;
    case OP_CACHED:
        return cache_misses(actor, op);
    case OP_INVALIDATE:
        cache_forget(actor, op);
        return true;
    case OP_SLEEP:
        if (!actor->stage->plan->is_rehearsal)
            native_sleep(draw(&actor->stage->dice, &op->amount, actor_draw(actor)));
        return true;
    default:
        return false;
    }
}

const NativeStep *actor_branch(Actor *actor, const NativeStep *cue)
{
    return goes_on(actor, cue) ? cue + 1 : cue->jump;
}
