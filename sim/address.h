/* Which instance a step means, and on which line that lies. */
#ifndef SIM_ADDRESS_H
#define SIM_ADDRESS_H

#include "sim/engine.h"

typedef struct KeyPlan {
    uint64_t salt;
    uint32_t count;
    Alias *skew;
} KeyPlan;

typedef struct {
    uint32_t instance;
    uint64_t offset; /* in bytes, from the object's first instance */
} Address;

static inline uint32_t object_instances(const Object *object)
{
    return object->count[AXIS_INSTANCE] * object->count[AXIS_COPY];
}

static inline uint32_t key_value(const Engine *engine, Task *task, uint32_t which)
{
    if (!(task->keys_drawn >> which & 1)) {
        const KeyPlan *key = &engine->keys[which];
        uint64_t random = hash_scramble(task->seed ^ key->salt);
        task->keys[which] =
            key->skew ? draw_alias(key->skew, key->count, random) : draw_below(key->count, random);
        task->keys_drawn |= 1U << which;
    }
    return task->keys[which];
}

static inline uint32_t pick_value(const Cpu *cpu, Pick pick)
{
    const Engine *engine = cpu->engine;
    Task *task = cpu->task;
    switch (pick.kind) {
    case PICK_CONSTANT:
        break;
    case PICK_KEY:
        return key_value(engine, task, pick.which);
    case PICK_LOOP:
        return task->loops[pick.which].index;
    case PICK_CPU:
        return cpu->id;
    case PICK_GROUP:
        return engine->program->cpu_groups[pick.which * engine->cpu_count + cpu->id];
    case PICK_THREAD:
        return task->number;
    case PICK_POOL:
        return (uint32_t)(cpu->pool - engine->pools);
    case PICK_CONNECTION:
        return task->connection;
    case PICK_CLIENT:
        return task->client;
    }
    return pick.which;
}

static inline uint32_t pick_among(const Cpu *cpu, Pick pick, uint32_t count)
{
    if (count <= 1)
        return 0;
    uint32_t value = pick_value(cpu, pick);
    return value < count ? value : value % count;
}

static inline Address address_of(const Cpu *cpu, const Step *step)
{
    const Object *object = step->variable->object;
    uint32_t instance = pick_among(cpu, step->op->pick[AXIS_INSTANCE], object->count[AXIS_INSTANCE]);
    uint32_t copy = pick_among(cpu, step->op->pick[AXIS_COPY], object->count[AXIS_COPY]);
    return (Address){instance + copy * object->count[AXIS_INSTANCE],
                     instance * object->stride[AXIS_INSTANCE] + copy * object->stride[AXIS_COPY]};
}

static inline Spot spot_at(const Engine *engine, const Variable *variable, Address address)
{
    return (Spot){&engine->lines[(variable->object->address + address.offset) >> engine->line_shift],
                  variable->alone ? &variable->alone[address.instance] : NULL};
}

#endif
