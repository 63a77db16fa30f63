/* The CPUs that share a line. Up to 64 they are bits in the line; beyond, a set that is lent to it. */
#ifndef SIM_MEMORY_SHARERS_H
#define SIM_MEMORY_SHARERS_H

#include "sim/core/engine.h"

/* Two members, which may be the same one. */
typedef struct {
    uint32_t low, high;
} CpuPair;

static inline bool sharers_any(const Engine *engine, const Line *line)
{
    return engine->wide ? line->sharers.set != NULL : line->sharers.bits != 0;
}

static inline bool sharers_have(const Engine *engine, const Line *line, uint32_t cpu)
{
    if (!engine->wide)
        return line->sharers.bits & bit_at(cpu);
    return line->sharers.set && cpuset_has(line->sharers.set, cpu);
}

static inline void sharers_add(Engine *engine, Line *line, uint32_t cpu)
{
    if (!engine->wide) {
        line->sharers.bits |= bit_at(cpu);
        return;
    }
    if (!line->sharers.set) {
        CpuSet *set = engine->spare_sets ? engine->spare_sets
                                         : arena_new(&engine->arena, 1, cpuset_size(engine->cpu_count));
        engine->spare_sets = set->next_spare;
        set->used = 0;
        line->sharers.set = set;
    }
    cpuset_add(line->sharers.set, cpu);
}

static inline void sharers_clear(Engine *engine, Line *line)
{
    if (engine->wide && line->sharers.set) {
        cpuset_clear(line->sharers.set);
        line->sharers.set->next_spare = engine->spare_sets;
        engine->spare_sets = line->sharers.set;
    }
    line->sharers.bits = 0;
}

/* In a tree, the member farthest from any CPU is one of these. There must be sharers. */
static inline CpuPair sharers_ends(const Engine *engine, const Line *line)
{
    if (!engine->wide)
        return (CpuPair){bits_lowest(line->sharers.bits), bits_highest(line->sharers.bits)};
    const CpuSet *set = line->sharers.set;
    return (CpuPair){cpuset_lowest(set, set->used), cpuset_highest(set, set->used)};
}

/* And the member nearest to `cpu`, which is not a sharer, is one of these. */
static inline CpuPair sharers_around(const Engine *engine, const Line *line, uint32_t cpu)
{
    if (!engine->wide) {
        uint64_t below = bits_below(line->sharers.bits, cpu), above = bits_above(line->sharers.bits, cpu);
        return (CpuPair){bits_highest(below ? below : above & -above),
                         bits_lowest(above ? above : bit_at(bits_highest(below)))};
    }
    uint32_t before = cpuset_before(line->sharers.set, cpu), after = cpuset_after(line->sharers.set, cpu);
    return (CpuPair){before == NONE ? after : before, after == NONE ? before : after};
}

static inline uint32_t sharers_count(const Engine *engine, const Line *line)
{
    uint32_t count = 0;
    for (uint32_t cpu = 0; cpu < engine->cpu_count; cpu++)
        count += sharers_have(engine, line, cpu);
    return count;
}

#endif
