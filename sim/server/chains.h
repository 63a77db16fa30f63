/* The chains of a hash table whose entries are hashed at random. */
#ifndef SIM_SERVER_CHAINS_H
#define SIM_SERVER_CHAINS_H

#include "model/program/program.h"

/* One for each entry: the head of its chain, and the entry after it. */
typedef struct {
    uint32_t first, next;
} Link;

Link *chains_build(Arena *arena, const Program *program, const Table *table, uint64_t seed);

#endif
