/* A set of CPUs: a word that says which other words are in use, then those words. CPUs are numbered along
 * the topology, so the member nearest to a CPU is one of its two neighbours in the set. */
#ifndef SIM_CORE_CPUSET_H
#define SIM_CORE_CPUSET_H

#include "model/program/program.h"

typedef struct CpuSet {
    union {
        uint64_t used;
        struct CpuSet *next_spare;
    };
    uint64_t words[];
} CpuSet;

_Static_assert(LIMIT_CPUS <= 64 * 64, "one word tells which words are in use");

static inline size_t cpuset_size(uint32_t cpus)
{
    return sizeof(CpuSet) + (cpus + 63) / 64 * sizeof(uint64_t);
}

static inline uint64_t bit_at(uint32_t position)
{
    return (uint64_t)1 << (position % 64);
}

static inline uint32_t bits_lowest(uint64_t bits)
{
    return (uint32_t)__builtin_ctzll(bits);
}

static inline uint32_t bits_highest(uint64_t bits)
{
    return 63 - (uint32_t)__builtin_clzll(bits);
}

static inline uint64_t bits_below(uint64_t bits, uint32_t position)
{
    return bits & (bit_at(position) - 1);
}

static inline uint64_t bits_above(uint64_t bits, uint32_t position)
{
    return bits & ~(2 * bit_at(position) - 1);
}

static inline bool cpuset_has(const CpuSet *set, uint32_t cpu)
{
    return set->words[cpu / 64] & bit_at(cpu);
}

static inline void cpuset_add(CpuSet *set, uint32_t cpu)
{
    set->words[cpu / 64] |= bit_at(cpu);
    set->used |= bit_at(cpu / 64);
}

static inline void cpuset_remove(CpuSet *set, uint32_t cpu)
{
    set->words[cpu / 64] &= ~bit_at(cpu);
    if (!set->words[cpu / 64])
        set->used &= ~bit_at(cpu / 64);
}

static inline void cpuset_clear(CpuSet *set)
{
    for (; set->used; set->used &= set->used - 1)
        set->words[bits_lowest(set->used)] = 0;
}

/* These two are of the words named in `among`, which is not 0. */
static inline uint32_t cpuset_lowest(const CpuSet *set, uint64_t among)
{
    return 64 * bits_lowest(among) + bits_lowest(set->words[bits_lowest(among)]);
}

static inline uint32_t cpuset_highest(const CpuSet *set, uint64_t among)
{
    return 64 * bits_highest(among) + bits_highest(set->words[bits_highest(among)]);
}

/* The nearest member on one side of `cpu`, or NONE. */
static inline uint32_t cpuset_before(const CpuSet *set, uint32_t cpu)
{
    uint64_t near = bits_below(set->words[cpu / 64], cpu), far = bits_below(set->used, cpu / 64);
    return near ? cpu / 64 * 64 + bits_highest(near) : far ? cpuset_highest(set, far) : NONE;
}

static inline uint32_t cpuset_after(const CpuSet *set, uint32_t cpu)
{
    uint64_t near = bits_above(set->words[cpu / 64], cpu), far = bits_above(set->used, cpu / 64);
    return near ? cpu / 64 * 64 + bits_lowest(near) : far ? cpuset_lowest(set, far) : NONE;
}

#endif
