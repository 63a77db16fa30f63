/* Which instance a step means, and on which line that lies.
 *
 * Whatever a step can pick by is kept in one array in the task, so that finding a line takes no decisions. */
#ifndef SIM_CORE_ADDRESS_H
#define SIM_CORE_ADDRESS_H

#include "sim/core/engine.h"

/* Places in Task.picks. The keys follow these, and then the groups of CPUs. */
enum {
    SLOT_ZERO,
    SLOT_CPU,
    SLOT_POOL,
    SLOT_THREAD,
    SLOT_CONNECTION,
    SLOT_CLIENT,
    SLOT_LOOPS,
    SLOT_KEYS = SLOT_LOOPS + LIMIT_LOOP_DEPTH
};

typedef struct {
    uint32_t instance;
    uint64_t byte;
} Address;

void picks_init(Engine *engine);
uint32_t *picks_new(Engine *engine);

/* The picks that go with the task's CPU, and with its job. */
void picks_follow_cpu(Task *task);
void picks_follow_job(const Engine *engine, Task *task, uint32_t client, uint32_t connection);

Selector selector_for(const Program *program, Pick pick, uint32_t count);

static inline uint32_t selector_value(Selector selector, const Task *task)
{
    uint32_t value = task->picks[selector.slot] + selector.constant;
    return RARELY(value >= selector.count) ? value % selector.count : value;
}

static inline uint32_t object_instances(const Object *object)
{
    return object->count[AXIS_INSTANCE] * object->count[AXIS_COPY];
}

static inline Address address_of(const Task *task, const Step *step)
{
    uint32_t instance = selector_value(step->selectors[AXIS_INSTANCE], task);
    Address address = {instance, step->address + instance * step->stride};
    if (step->selectors[AXIS_COPY].count > 1) {
        uint32_t copy = selector_value(step->selectors[AXIS_COPY], task);
        address.instance += copy * step->selectors[AXIS_INSTANCE].count;
        address.byte += copy * step->variable->object->stride[AXIS_COPY];
    }
    return address;
}

static inline LineRef line_ref_at(const Engine *engine, const Step *step, Address address)
{
    return (LineRef){&engine->lines[address.byte >> engine->line_shift],
                     step->alone + (address.instance & step->alone_mask)};
}

#endif
