#include "sim/server/structures.h"

#include <math.h>

#include "sim/core/address.h"
#include "sim/server/chains.h"

typedef struct {
    uint32_t key; /* plus one */
    Picos filled;
} CacheEntry;

typedef struct {
    CacheEntry *entries;
    Picos lifetime, flushed;
} CacheState;

typedef struct Structures {
    Link **tables;
    CacheState *caches;
    double *free_items; /* for each allocator and CPU */
    double *tickers; /* for each ticker and CPU: the passes left, or the time, until it fires; 0 at first */
} Structures;

void structures_init(Engine *engine)
{
    const Program *program = engine->program;
    Arena *arena = &engine->arena;
    Structures *structures = engine->structures = ARENA_NEW(arena, Structures, 1);
    structures->tables = ARENA_NEW(arena, Link *, program->table_count);
    for (uint32_t i = 0; i < program->table_count; i++)
        structures->tables[i] = chains_build(arena, program, &program->tables[i], engine->plan.seed);
    structures->caches = ARENA_NEW(arena, CacheState, program->cache_count);
    for (uint32_t i = 0; i < program->cache_count; i++) {
        const Cache *cache = &program->caches[i];
        structures->caches[i] = (CacheState){
            .entries = ARENA_NEW(arena, CacheEntry, (size_t)cache->instances * cache->entries),
            .lifetime = cache->lifetime > 0 ? picos_from_seconds(cache->lifetime) : NEVER,
        };
    }
    /* Lists start at random levels, as they would be on a machine that has been running. */
    structures->free_items = ARENA_NEW(arena, double, (size_t)program->allocator_count * engine->cpu_count);
    for (size_t i = 0; i < (size_t)program->allocator_count * engine->cpu_count; i++)
        structures->free_items[i] =
            draw_below(program->allocators[i / engine->cpu_count].high, hash_mix(engine->plan.seed, i));
    structures->tickers = ARENA_NEW(arena, double, (size_t)program->ticker_count * engine->cpu_count);
}

uint32_t table_first(const Engine *engine, uint32_t table, uint32_t entry)
{
    return engine->structures->tables[table][entry].first;
}

uint32_t table_next(const Engine *engine, uint32_t table, uint32_t entry)
{
    return engine->structures->tables[table][entry].next;
}

/* Tickers start at random phases too, or every CPU would fire at once. */
bool ticker_fires(Cpu *cpu, const Op *op)
{
    const Engine *engine = cpu->engine;
    double *due = &engine->structures->tickers[(size_t)op->target * engine->cpu_count + cpu->id];
    double period = op->amount.mean;
    if (*due == 0)
        *due = period * hash_fraction(hash_mix(engine->plan.seed ^ op->salt, cpu->id));
    if (op->code == OP_EVERY) {
        bool fires = *due <= 1;
        *due += fires ? period - 1 : -1;
        return fires;
    }
    double now = picos_to_seconds(cpu->now);
    if (now < *due)
        return false;
    *due = now + period;
    return true;
}

static double *free_items(const Cpu *cpu, const Op *op)
{
    return &cpu->engine->structures->free_items[(size_t)op->target * cpu->engine->cpu_count + cpu->id];
}

/* The same each time that a request comes back to the step after a refill. */
static double items_wanted(const Cpu *cpu, const Op *op)
{
    return fmin(draw(&cpu->engine->dice, &op->amount, task_amount_key(cpu->task)), LIMIT_INSTANCES);
}

bool allocator_take(Cpu *cpu, const Op *op)
{
    double *items = free_items(cpu, op), wanted = items_wanted(cpu, op);
    bool enough = *items >= wanted;
    *items += enough ? -wanted : cpu->engine->program->allocators[op->target].batch;
    return enough;
}

void allocator_give(Cpu *cpu, const Op *op)
{
    *free_items(cpu, op) += items_wanted(cpu, op);
}

bool allocator_drain(Cpu *cpu, const Op *op)
{
    const Allocator *allocator = &cpu->engine->program->allocators[op->target];
    double *items = free_items(cpu, op);
    bool full = *items >= allocator->high;
    *items -= full ? allocator->batch : 0;
    return full;
}

bool cache_holds(Cpu *cpu, const Op *op)
{
    const Cache *cache = &cpu->engine->program->caches[op->target];
    CacheState *state = &cpu->engine->structures->caches[op->target];
    const Selector *selectors = cpu->task->step->selectors;
    uint32_t instance = selector_value(selectors[0], cpu->task),
             key = selector_value(selectors[1], cpu->task);
    CacheEntry *entry = &state->entries[(size_t)instance * cache->entries + key % cache->entries];
    if (entry->key == key + 1 && entry->filled >= state->flushed &&
        cpu->now - entry->filled < state->lifetime)
        return true;
    *entry = (CacheEntry){key + 1, cpu->now};
    return false;
}

void cache_invalidate(Cpu *cpu, const Op *op)
{
    const Cache *cache = &cpu->engine->program->caches[op->target];
    CacheState *state = &cpu->engine->structures->caches[op->target];
    if (op->pick[1].kind == PICK_CONSTANT) {
        state->flushed = cpu->now + 1;
        return;
    }
    uint32_t key = selector_value(cpu->task->step->selectors[1], cpu->task);
    for (size_t instance = 0; instance < cache->instances; instance++) {
        CacheEntry *entry = &state->entries[instance * cache->entries + key % cache->entries];
        if (entry->key == key + 1)
            entry->key = 0;
    }
}
