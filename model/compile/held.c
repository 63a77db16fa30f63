/* The proof that every path releases the locks that it takes. */
#include <math.h>
#include <string.h>

#include "model/compile/steps.h"

static const char *lock_name(const Compiler *compiler, uint32_t lock)
{
    return symbol_at(compiler, SYMBOLS_LOCKS, lock)->node->key;
}

bool held_take(Compiler *compiler, Hold taken)
{
    if (compiler->held.count == LIMIT_LOCK_DEPTH)
        return error_at(compiler->error, taken.step->place,
                        "taking \"%s\" passes the limit of %d locks held at once",
                        lock_name(compiler, taken.lock), LIMIT_LOCK_DEPTH);
    compiler->held.holds[compiler->held.count++] = taken;
    return true;
}

bool held_give_up(Compiler *compiler, const Site *site, uint32_t lock)
{
    Held *held = &compiler->held;
    uint32_t after = held->count;
    while (after > 0 && held->holds[after - 1].lock != lock)
        after--;
    if (after == 0)
        return error_at(compiler->error, site->step->place,
                        "lock \"%s\" is released here, but it is not held", lock_name(compiler, lock));
    Hold *last = &held->holds[after - 1];
    if (last->list && last->list != site->list)
        return error_at(
            compiler->error, last->step->place,
            "a section of %s \"%s\" may be run again from its start, so it must be released in the list "
            "of steps that takes it; write it as `lock:` with `do:`",
            lock_traits[compiler->program->locks[lock].kind].name, lock_name(compiler, lock));
    memmove(last, last + 1, (held->count - after) * sizeof *last);
    held->count--;
    return true;
}

static uint32_t times_held(const Held *held, uint32_t lock)
{
    uint32_t times = 0;
    for (uint32_t i = 0; i < held->count; i++)
        times += held->holds[i].lock == lock;
    return times;
}

/* The last lock that `more` holds more often than `fewer`. */
static const Hold *surplus(const Held *more, const Held *fewer)
{
    for (uint32_t i = more->count; i-- > 0;)
        if (times_held(more, more->holds[i].lock) > times_held(fewer, more->holds[i].lock))
            return &more->holds[i];
    return NULL;
}

bool held_compare(Compiler *compiler, const Held *other, const char *where)
{
    const Hold *odd = surplus(&compiler->held, other);
    if (!odd)
        odd = surplus(other, &compiler->held);
    return !odd || error_at(compiler->error, odd->step->place,
                            "lock \"%s\", taken here, %s; each `acquire` needs one `release` on every path",
                            lock_name(compiler, odd->lock), where);
}

bool held_repeat(Compiler *compiler, const Site *site, const Held *before, const Distribution *turns)
{
    const Held after = compiler->held;
    if (!surplus(&after, before) && !surplus(before, &after))
        return true;
    if (turns->shape != SHAPE_FIXED || turns->mean != floor(turns->mean))
        return held_compare(compiler, before, "is taken or released once a turn, in a loop whose turns vary");
    if (turns->mean == 0)
        compiler->held = *before;
    /* Each turn changes the count of some lock, so one of the two limits soon ends a long loop. */
    for (uint32_t turn = 1; turn < turns->mean; turn++) {
        Held rest = *before;
        for (const Hold *taken; (taken = surplus(&after, &rest)) && rest.count < LIMIT_LOCK_DEPTH;) {
            rest.holds[rest.count++] = *taken;
            if (!held_take(compiler, *taken))
                return false;
        }
        rest = after;
        for (const Hold *given; (given = surplus(before, &rest)) && rest.count < LIMIT_LOCK_DEPTH;) {
            rest.holds[rest.count++] = *given;
            if (!held_give_up(compiler, site, given->lock))
                return false;
        }
    }
    return true;
}

bool held_includes_copy(const Compiler *compiler, Scope copies)
{
    for (uint32_t i = 0; i < compiler->held.count; i++) {
        const ObjectExtent *lock =
            &compiler->extents[compiler->program->locks[compiler->held.holds[i].lock].object];
        if (scope_equal(lock->axes[AXIS_COPY], copies))
            return true;
    }
    return false;
}
