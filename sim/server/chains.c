#include "sim/server/chains.h"

#include <stdlib.h>

#include "sim/core/draw.h"

Link *chains_build(Arena *arena, const Program *program, const Table *table, uint64_t seed)
{
    Link *links = ARENA_NEW(arena, Link, table->entries);
    uint32_t *heads = NEW(uint32_t, table->buckets);
    seed = hash_text(seed, program_name(program, table->name));
    for (uint32_t entry = table->entries; entry-- > 0;) {
        uint32_t *head = &heads[draw_below(table->buckets, hash_mix(seed, entry))];
        links[entry].next = *head;
        *head = entry;
    }
    for (uint32_t entry = 0; entry < table->entries; entry++)
        links[entry].first = heads[draw_below(table->buckets, hash_mix(seed, entry))];
    free(heads);
    return links;
}
