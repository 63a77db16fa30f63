/* The names behind the numbers in a traced event. */
#include "report/answers/runs/trace_report.h"

const Object *event_find_object(const Program *program, const TraceEvent *event)
{
    const Op *op = event->op < program->op_count ? &program->ops[event->op] : NULL;
    if (op && op->code >= OP_READ && op->code <= OP_CAS)
        return &program->objects[op->target];
    if (op && op->code >= OP_ACQUIRE && op->code <= OP_IF_FREE)
        return &program->objects[program->locks[op->target].object];
    return NULL;
}

const char *event_function(const Program *program, const TraceEvent *event)
{
    uint32_t frame = event->op < program->op_count ? program->ops[event->op].frame : NONE;
    if (event->kind == TRACE_SWITCH || frame == NONE)
        return "[scheduler]";
    return program_name(program, program->functions[program->frames[frame].function].name);
}

const char *event_object(const Program *program, const TraceEvent *event)
{
    const Object *object = event_find_object(program, event);
    return object ? program_name(program, object->name) : "";
}

const char *event_line(const Program *program, const TraceEvent *event, Arena *arena)
{
    const Object *object = event_find_object(program, event);
    if (!object || event->instance == NONE)
        return arena_format(arena, "queue node of %s", event_object(program, event));
    const Region *region = &program->regions[object->region];
    const char *name = program_name(program, region->name);
    return region->line_count > 1 ? arena_format(arena, "%s[%u]", name, event->instance) : name;
}

const char *event_lock(const Program *program, const TraceEvent *event, Arena *arena)
{
    const Object *object = event_find_object(program, event);
    const char *name = event_object(program, event);
    bool has_many = object && (object->count[AXIS_INSTANCE] > 1 || object->count[AXIS_COPY] > 1);
    return has_many ? arena_format(arena, "%s[%u]", name, event->instance) : name;
}

const LockTraits *event_lock_traits(const Program *program, const TraceEvent *event)
{
    return &lock_traits[program->locks[program->ops[event->op].target].kind];
}

bool event_holds_lock(const Program *program, const TraceEvent *event)
{
    return event->exclusive || !event_lock_traits(program, event)->has_base;
}
