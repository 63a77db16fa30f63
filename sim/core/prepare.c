/* Before a run: working out for each step all that need not be worked out again. */
#include <stdlib.h>

#include "sim/core/address.h"
#include "sim/core/steps.h"
#include "sim/memory/coherence.h"
#include "sim/memory/history.h"

/* Longer work takes the general route, which guards the clock against overflow. */
static const double LONGEST_SHORT_WORK = 0.01;

typedef struct {
    uint32_t objects;
    bool written, shared;
} RegionUse;

static const Op between_op = {.code = OP_END, .jump = NONE};

static bool is_data_access(OpCode code)
{
    return code >= OP_READ && code <= OP_CAS;
}

static uint32_t object_of(const Program *program, const Op *op)
{
    if (op->code == OP_ACQUIRE || op->code == OP_RELEASE || op->code == OP_IF_FREE)
        return program->locks[op->target].object;
    return is_data_access(op->code) ? op->target : NONE;
}

static bool is_packed(const Program *program, const Object *object, size_t axis)
{
    return object->count[axis] > 1 && object->stride[axis] % program->machine.line_bytes != 0;
}

static bool stays_on_one_cpu(const Program *program, const Op *op, const Object *object)
{
    for (size_t axis = 0; axis < AXIS_COUNT; axis++)
        if (op->pick[axis].kind == PICK_CPU && object->count[axis] >= program->cpu_count &&
            !is_packed(program, object, axis))
            return true;
    return false;
}

static RegionUse *survey_regions(const Program *program)
{
    RegionUse *uses = NEW(RegionUse, program->region_count);
    for (uint32_t i = 0; i < program->object_count; i++)
        uses[program->objects[i].region].objects++;
    for (const Op *op = program->ops; op < program->ops + program->op_count; op++) {
        uint32_t target = object_of(program, op);
        if (target == NONE || op->code == OP_RELEASE)
            continue;
        const Object *object = &program->objects[target];
        uses[object->region].written |= op->code != OP_READ;
        uses[object->region].shared |= !stays_on_one_cpu(program, op, object);
    }
    return uses;
}

static void prepare_variables(Engine *engine, const RegionUse *uses)
{
    const Program *program = engine->program;
    engine->variables = ARENA_NEW(&engine->arena, Variable, program->object_count);
    for (uint32_t i = 0; i < program->object_count; i++) {
        const Object *object = &program->objects[i];
        engine->variables[i].object = object;
        if (uses[object->region].objects > 1 || is_packed(program, object, AXIS_INSTANCE) ||
            is_packed(program, object, AXIS_COPY))
            engine->variables[i].alone = ARENA_NEW(&engine->arena, uint64_t, object_instances(object));
    }
    for (const Op *op = program->ops; op < program->ops + program->op_count; op++)
        if (op->code == OP_CAS && !engine->variables[op->target].versions)
            engine->variables[op->target].versions =
                ARENA_NEW(&engine->arena, uint32_t, object_instances(&program->objects[op->target]));
}

static void prepare_work(Step *step)
{
    const Distribution *amount = &step->op->amount;
    step->work = picos_from_seconds(amount->mean);
    if (amount->mean <= LONGEST_SHORT_WORK && amount->shape == SHAPE_FIXED)
        step->route = ROUTE_FIXED_WORK;
    if (amount->mean <= LONGEST_SHORT_WORK && distribution_is_plain_exponential(amount))
        step->route = ROUTE_EXPONENTIAL_WORK;
}

static bool may_straddle(const Program *program, const Object *object)
{
    uint64_t line = program->machine.line_bytes;
    uint64_t strides = line;
    for (size_t axis = 0; axis < AXIS_COUNT; axis++)
        strides |= object->count[axis] > 1 ? object->stride[axis] : 0;
    uint64_t alignment = strides & -strides;
    return object->address % alignment + object->bytes > alignment;
}

static void prepare_access(const Engine *engine, Step *step, const RegionUse *use)
{
    const Object *object = step->variable->object;
    OpCode code = step->op->code;
    step->access = code == OP_READ                       ? ACCESS_LOAD
                   : code == OP_ATOMIC || code == OP_CAS ? ACCESS_ATOMIC
                                                         : ACCESS_STORE;
    if (engine->plan.general_routes)
        return;
    step->undisturbed = !use->written || !use->shared;
    if (!step->variable->versions && !may_straddle(engine->program, object) &&
        (code != OP_INCREMENT || engine->costs.increment_splits == 0))
        step->route = step->undisturbed ? ROUTE_UNDISTURBED_ACCESS : ROUTE_ONE_ACCESS;
}

static void prepare_address(Engine *engine, Step *step, Variable *variable)
{
    const Object *object = variable->object;
    step->variable = variable;
    step->own = stays_on_one_cpu(engine->program, step->op, object);
    step->address = object->address;
    step->stride = object->stride[AXIS_INSTANCE];
    step->alone = variable->alone ? variable->alone : &engine->never_alone;
    step->alone_mask = variable->alone ? UINT32_MAX : 0;
    for (size_t axis = 0; axis < AXIS_COUNT; axis++)
        step->selectors[axis] = selector_for(engine->program, step->op->pick[axis], object->count[axis]);
}

static bool is_buffered(const Program *program, const Op *op)
{
    return op->code == OP_WRITE ||
           (op->code == OP_RELEASE && lock_traits[program->locks[op->target].kind].released_by_store);
}

size_t run_footprint(const Program *program)
{
    const size_t most_for_an_instance = 16; /* of a variable's own state, a lock's address, or an entry */
    size_t instances = 0;
    for (uint32_t i = 0; i < program->object_count; i++)
        instances += object_instances(&program->objects[i]);
    for (uint32_t i = 0; i < program->table_count; i++)
        instances += program->tables[i].entries;
    for (uint32_t i = 0; i < program->cache_count; i++)
        instances += (size_t)program->caches[i].instances * program->caches[i].entries;
    return program->line_count * sizeof(Line) + instances * most_for_an_instance;
}

void steps_prepare(Engine *engine)
{
    const Program *program = engine->program;
    RegionUse *uses = survey_regions(program);
    prepare_variables(engine, uses);
    engine->steps =
        ARENA_NEW(&engine->arena, Step, program->op_count + 2); /* `between`, and one to prefetch */
    engine->between = &engine->steps[program->op_count];
    *engine->between = (Step){.op = &between_op, .code = OP_END};
    for (uint32_t i = 0; i < program->op_count; i++) {
        const Op *op = &program->ops[i];
        Step *step = &engine->steps[i];
        *step = (Step){.op = op,
                       .code = (uint8_t)op->code,
                       .depth = op->depth,
                       .buffered = is_buffered(program, op),
                       .salt = hash_scramble(op->salt)};
        step->jump = op->jump < program->op_count ? &engine->steps[op->jump] : NULL;
        uint32_t target = object_of(program, op);
        if (target != NONE) {
            prepare_address(engine, step, &engine->variables[target]);
            if (is_data_access(op->code))
                prepare_access(engine, step, &uses[step->variable->object->region]);
        } else if (op->code == OP_COMPUTE && !engine->plan.general_routes) {
            prepare_work(step);
        } else if (op->code == OP_WALK) {
            step->selectors[0] = selector_for(program, op->pick[0], program->tables[op->target].entries);
        } else if (op->code == OP_DISK) {
            step->selectors[0] = selector_for(program, op->pick[0], program->disks[op->target].devices);
        } else if (op->code == OP_DEFER) {
            const Queue *queue = &program->queues[op->target];
            step->selectors[0] = selector_for(program, queue->shard, queue->shards);
        } else if (op->code == OP_CACHED || op->code == OP_INVALIDATE) {
            step->selectors[0] = selector_for(program, op->pick[0], program->caches[op->target].instances);
            step->selectors[1] = selector_for(program, op->pick[1], UINT32_MAX);
        }
    }
    free(uses);
    history_init(engine);
    if (engine->plan.general_routes)
        engine->costs.sure_keep = -NEVER;
}
