#include "study/profile/waiting.h"

static void add(Waiting *waiting, const char *object, double seconds, Arena *arena)
{
    if (!(seconds > 0))
        return;
    size_t number = name_map_get(&waiting->numbers, object);
    if (number >= waiting->count) { /* NAME_MISSING */
        number = waiting->count;
        *ARENA_PUSH(arena, waiting->objects, waiting->count) = (NamedValue){arena_text(arena, object), 0};
        name_map_put(&waiting->numbers, waiting->objects[number].name, number);
    }
    waiting->objects[number].value += seconds;
}

Waiting waiting_of(const Result *result, Arena *arena)
{
    Waiting waiting = {0};
    double cost = result->cpu_per_request.mean;
    if (!(result->throughput.mean > 0))
        return waiting;
    for (size_t i = 0; i < result->lock_count; i++) {
        const LockResult *lock = &result->locks[i];
        add(&waiting, lock->name, fmax(lock->spin_share * cost, lock->wait_total / result->throughput.mean),
            arena);
    }
    for (size_t i = 0; i < result->line_count; i++)
        for (size_t k = 0; k < result->lines[i].user_count; k++) {
            const LineUser *user = &result->lines[i].users[k];
            add(&waiting, user->object, user->stall_share * cost, arena);
        }
    return waiting;
}

double waiting_for(const Waiting *waiting, const char *object)
{
    size_t number = name_map_get(&waiting->numbers, object);
    return number == NAME_MISSING ? 0 : waiting->objects[number].value;
}

void waiting_free(Waiting *waiting)
{
    name_map_free(&waiting->numbers);
}
