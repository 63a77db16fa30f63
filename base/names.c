#include "base/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

enum { COMPARED_LENGTH = 64 };

struct NameSlot {
    const char *name;
    size_t value;
};

static struct NameSlot *find_slot(const NameMap *map, const char *name)
{
    size_t at = hash_text(0, name) & (map->capacity - 1);
    while (map->slots[at].name && strcmp(map->slots[at].name, name) != 0)
        at = (at + 1) & (map->capacity - 1);
    return &map->slots[at];
}

size_t name_map_get(const NameMap *map, const char *name)
{
    const struct NameSlot *slot = map->count ? find_slot(map, name) : NULL;
    return slot && slot->name ? slot->value : NAME_MISSING;
}

void name_map_put(NameMap *map, const char *name, size_t value)
{
    if (2 * map->count >= map->capacity) {
        NameMap larger = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : 16};
        larger.slots = NEW(struct NameSlot, larger.capacity);
        for (size_t i = 0; i < map->capacity; i++)
            if (map->slots[i].name)
                *find_slot(&larger, map->slots[i].name) = map->slots[i];
        free(map->slots);
        *map = larger;
    }
    struct NameSlot *slot = find_slot(map, name);
    map->count += !slot->name;
    *slot = (struct NameSlot){name, value};
}

void name_map_free(NameMap *map)
{
    free(map->slots);
    *map = (NameMap){0};
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Edits between two names, without regard to case; swapping neighbours counts as one. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, COMPARED_LENGTH), columns = strnlen(b, COMPARED_LENGTH);
    size_t cost[COMPARED_LENGTH + 1][COMPARED_LENGTH + 1];
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            bool differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            cost[i][j] = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

void nearest_offer(Nearest *nearest, const char *known)
{
    size_t distance = edit_distance(nearest->typed, known);
    if (strlen(nearest->typed) >= 3 && strstr(known, nearest->typed))
        distance = smaller(distance, 2);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = known;
        nearest->distance = distance;
    }
}

bool nearest_is_close(const Nearest *nearest)
{
    size_t length = strlen(nearest->typed);
    return nearest->best && (nearest->distance <= 1 || 2 * nearest->distance < length);
}

bool nearest_suggest(const Nearest *nearest, Error *error)
{
    if (nearest->best)
        error_append(error, "; did you mean \"%s\"?", nearest->best);
    return false;
}
