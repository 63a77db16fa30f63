#include "infer/profile/portions.h"

#include <stdlib.h>
#include <string.h>

Portion *portions_add(Arena *arena, Portions *portions, const char *name, double share)
{
    size_t at = name_map_get(&portions->index, name);
    if (at == NAME_MISSING) {
        name_map_put(&portions->index, name, at = portions->count);
        ARENA_PUSH(arena, portions->items, portions->count)->name = name;
    }
    portions->items[at].share += share;
    return &portions->items[at];
}

static int by_falling_share(const void *a, const void *b)
{
    const Portion *first = a, *second = b;
    return first->share == second->share  ? strcmp(first->name, second->name)
           : first->share < second->share ? 1
                                          : -1;
}

void portions_sort(Portions *portions)
{
    name_map_free(&portions->index);
    if (portions->count)
        qsort(portions->items, portions->count, sizeof *portions->items, by_falling_share);
}

double portions_sum(const Portions *portions)
{
    double sum = 0;
    for (size_t i = 0; i < portions->count; i++)
        sum += portions->items[i].share;
    return sum;
}

double portions_share(const Portions *portions, const char *name)
{
    for (size_t i = 0; i < portions->count; i++)
        if (strcmp(portions->items[i].name, name) == 0)
            return portions->items[i].share;
    return 0;
}

void portions_scale(Portions *portions, double factor)
{
    for (size_t i = 0; i < portions->count; i++)
        portions->items[i].share *= factor;
}
