/* Before a run: each lock's algorithm, and room for the state of its instances. */
#include <assert.h>

#include "sim/core/address.h"
#include "sim/locks/sections.h"

#define DECLARE(KIND, name, ...) extern const LockAlgorithm name##_algorithm;
LOCK_KINDS(DECLARE)

#define ROW(KIND, name, ...) &name##_algorithm,
static const LockAlgorithm *const algorithms[] = {LOCK_KINDS(ROW)};

static size_t elements_for(size_t bytes)
{
    return (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t);
}

static LockPlan plan_lock(Engine *engine, const Lock *lock)
{
    const LockTraits *traits = &lock_traits[lock->kind];
    LockKind base = traits->has_base ? lock->base : lock->kind;
    LockPlan plan = {
        .lock = lock,
        .traits = traits,
        .algorithm = algorithms[lock->kind],
        .base = algorithms[base],
        .instance_count = object_instances(&engine->program->objects[lock->object]),
        .spin = picos_from_seconds(lock->spin),
        .nap = picos_from_seconds(lock->nap),
        .handover = picos_from_seconds(lock->handover),
        .writer_cost = picos_from_seconds(lock->writer_cost),
        .grace = picos_from_seconds(lock->grace),
        .sleeps = lock_traits[base].sleeps,
        .readers_overlap = traits->readers_share && !traits->has_base,
    };
    if (traits->has_base) {
        plan.base_word = elements_for(plan.algorithm->word_bytes);
        plan.base_waiter = elements_for(plan.algorithm->waiter_bytes);
    }
    assert(plan.base_waiter * sizeof(uint64_t) + plan.base->waiter_bytes <= LOCK_WAITER_BYTES);
    plan.instance_bytes =
        sizeof(LockInstance) + (plan.base_word + elements_for(plan.base->word_bytes)) * sizeof(uint64_t);
    plan.instances = ARENA_NEW(&engine->arena, LockInstance *, plan.instance_count);
    /* Spinning for as long as a sleep would cost is within twice the best (Karlin et al., SOSP 1991). */
    plan.patience = plan.spin + engine->costs.wake + 2 * engine->costs.context_switch;
    return plan;
}

void locks_init(Engine *engine)
{
    const Program *program = engine->program;
    uint32_t footprint = 0;
    engine->locks = ARENA_NEW(&engine->arena, LockPlan, program->lock_count);
    for (uint32_t i = 0; i < program->lock_count; i++) {
        engine->locks[i] = plan_lock(engine, &program->locks[i]);
        if (engine->locks[i].traits->transactional && program->locks[i].capacity > footprint)
            footprint = program->locks[i].capacity;
    }
    if (engine->plan.jam > 0 && engine->plan.jammed_lock < program->lock_count)
        engine->to_jam = &engine->locks[engine->plan.jammed_lock];
    for (Step *step = engine->steps; step < engine->between; step++)
        if (step->variable && step->variable->object->lock != NONE) {
            step->lock = &engine->locks[step->variable->object->lock];
            step->shared = step->op->shared;
        }
    footprint = footprint < program->line_count ? footprint : program->line_count;
    for (uint32_t cpu = 0; footprint && cpu < engine->cpu_count; cpu++)
        engine->cpus[cpu].transaction.lines = ARENA_NEW(&engine->arena, Footprint, footprint);
}
