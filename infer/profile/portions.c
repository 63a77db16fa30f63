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

static int compare_falling(const void *a, const void *b, void *offset)
{
    double first = *(const double *)((const char *)a + *(size_t *)offset);
    double second = *(const double *)((const char *)b + *(size_t *)offset);
    return first == second  ? strcmp(*(const char *const *)a, *(const char *const *)b)
           : first < second ? 1
                            : -1;
}

void sort_by_falling(void *items, size_t count, size_t size, size_t offset)
{
    if (count)
        qsort_r(items, count, size, compare_falling, &offset);
}

void portions_sort(Portions *portions)
{
    name_map_free(&portions->index);
    sort_by_falling(portions->items, portions->count, sizeof(Portion), offsetof(Portion, share));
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
