#include "model/program/resolved.h"

#include <stdlib.h>

#include "base/names.h"
#include "model/program/expected.h"

typedef struct {
    const Program *program;
    const Expected *expected;
    Resolved *resolved;
    Arena scratch;
    NameMap rows; /* of the request in hand */
} Resolver;

static const char *operation_name(const Op *op)
{
    static const char *const names[] = {
        [OP_READ] = "read", [OP_WRITE] = "write",  [OP_INCREMENT] = "increment", [OP_ATOMIC] = "atomic",
        [OP_CAS] = "cas",   [OP_ACQUIRE] = "lock", [OP_IF_FREE] = "if_free"};
    return op->code == OP_ACQUIRE && op->shared ? "read_lock" : names[op->code];
}

/* The row for this op's function, object and operation: `next` if there is none yet. */
static size_t find_row(Resolver *resolver, const Op *op, size_t next)
{
    const char *label =
        arena_format(&resolver->scratch, "%x %x %x %d", resolver->program->frames[op->frame].function,
                     op->code, op->target, op->shared);
    size_t row = name_map_get(&resolver->rows, label);
    if (row != NAME_MISSING)
        return row;
    name_map_put(&resolver->rows, label, next);
    return next;
}

static void add_op(Resolver *resolver, ResolvedRequest *request, const Op *op, Expected times)
{
    const Program *program = resolver->program;
    Arena *arena = &resolver->resolved->arena;
    const char *function =
        program_name(program, program->functions[program->frames[op->frame].function].name);
    uint32_t object = program_op_object(program, op);
    if (op->code == OP_COMPUTE) {
        size_t row = find_row(resolver, op, request->work_rows);
        if (row >= request->work_rows)
            ARENA_PUSH(arena, request->work, request->work_rows)->function = function;
        request->work[row].seconds += times.count * op->amount.mean;
        request->work_seconds += times.count * op->amount.mean;
    } else if (object != NONE) {
        size_t row = find_row(resolver, op, request->access_rows);
        if (row >= request->access_rows)
            *ARENA_PUSH(arena, request->accesses, request->access_rows) = (ResolvedAccess){
                function, program_name(program, program->objects[object].name), operation_name(op), 0, false};
        request->accesses[row].count += times.count;
        request->accesses[row].approximate |= times.approximate;
        request->access_count += times.count;
    }
}

static void add_request(Resolver *resolver, ResolvedRequest request, const uint32_t *entries, size_t count)
{
    const Program *program = resolver->program;
    for (size_t i = 0; i < count; i++) {
        uint32_t end = entries[i] == NONE ? 0 : program_entry_end(program, entries[i]);
        for (uint32_t op = entries[i]; op < end; op++)
            if (resolver->expected[op].count > 0 || resolver->expected[op].approximate)
                add_op(resolver, &request, &program->ops[op], resolver->expected[op]);
    }
    Resolved *resolved = resolver->resolved;
    *ARENA_PUSH(&resolved->arena, resolved->requests, resolved->request_count) = request;
    name_map_free(&resolver->rows);
    arena_free(&resolver->scratch);
}

/* Groups count by their rates if all are open loops, and otherwise by the calls that they keep in flight. */
static double share_of_calls(const Program *program, uint32_t request)
{
    bool all_open = true;
    for (uint32_t i = 0; i < program->group_count; i++)
        all_open = all_open && program->groups[i].rate > 0;
    double share = 0, total = 0;
    for (uint32_t i = 0; i < program->group_count; i++) {
        const LoadGroup *group = &program->groups[i];
        double size = all_open ? group->rate : (double)group->clients * group->outstanding;
        share += size * program->weights[group->first_weight + request];
        total += size;
    }
    return total > 0 ? share / total : program->weights[request];
}

static void add_requests(Resolver *resolver)
{
    const Program *program = resolver->program;
    const Server *server = &program->server;
    for (uint32_t i = 0; i < program->request_count; i++) {
        uint32_t entries[] = {server->on_arrival, server->on_dequeue, program->requests[i].entry,
                              server->on_reply};
        ResolvedRequest request = {.name = program_name(program, program->requests[i].name),
                                   .share = share_of_calls(program, i)};
        add_request(resolver, request, entries, COUNT_OF(entries));
    }
    for (uint32_t i = 0; i < program->background_count; i++) {
        const Background *work = &program->backgrounds[i];
        ResolvedRequest request = {
            .name = program_name(program, work->name), .background = true, .share = work->rate};
        add_request(resolver, request, &work->entry, 1);
    }
}

typedef struct {
    const Object *object;
    bool touched, written;
} ObjectUse;

static int by_address(const void *a, const void *b)
{
    const Object *first = ((const ObjectUse *)a)->object, *second = ((const ObjectUse *)b)->object;
    if (first->address != second->address)
        return first->address < second->address ? -1 : 1;
    return (first > second) - (first < second);
}

static void add_member(Resolved *resolved, const Program *program, const ObjectUse *use, bool starts_line)
{
    const Object *object = use->object;
    const Region *region = &program->regions[object->region];
    uint32_t line_bytes = program->machine.line_bytes;
    if (starts_line)
        *ARENA_PUSH(&resolved->arena, resolved->lines, resolved->line_count) = (ResolvedLine){
            .name = program_name(program, region->name),
            .index = (uint32_t)(object->address / line_bytes) - region->first_line,
            .instances = object->count[AXIS_INSTANCE] * object->count[AXIS_COPY],
            .straddles = object->count[AXIS_INSTANCE] > 1 && object->stride[AXIS_INSTANCE] % line_bytes != 0};
    ResolvedLine *line = &resolved->lines[resolved->line_count - 1];
    *ARENA_PUSH(&resolved->arena, line->members, line->member_count) =
        (ResolvedMember){program_name(program, object->name),
                         object->lock == NONE ? NULL : lock_traits[program->locks[object->lock].kind].name,
                         (uint32_t)(object->address % line_bytes), object->bytes, use->written};
}

static void add_lines(Resolved *resolved, const Program *program)
{
    ObjectUse *uses = NEW(ObjectUse, program->object_count);
    for (uint32_t i = 0; i < program->object_count; i++)
        uses[i].object = &program->objects[i];
    for (const Op *op = program->ops; op < program->ops + program->op_count; op++) {
        uint32_t object = program_op_object(program, op);
        if (object != NONE) {
            uses[object].touched = true;
            uses[object].written |= op->code != OP_READ && op->code != OP_IF_FREE;
        }
    }
    qsort(uses, program->object_count, sizeof *uses, by_address);
    uint64_t last_line = UINT64_MAX;
    for (uint32_t i = 0; i < program->object_count; i++)
        if (uses[i].touched) {
            uint64_t line = uses[i].object->address / program->machine.line_bytes;
            add_member(resolved, program, &uses[i], line != last_line);
            last_line = line;
        }
    free(uses);
}

Resolved *resolved_new(const Program *program)
{
    Expected *expected = expected_of_ops(program);
    Resolver resolver = {.program = program, .expected = expected, .resolved = NEW(Resolved, 1)};
    add_requests(&resolver);
    add_lines(resolver.resolved, program);
    free(expected);
    return resolver.resolved;
}

void resolved_free(Resolved *resolved)
{
    if (resolved)
        arena_free(&resolved->arena);
    free(resolved);
}
