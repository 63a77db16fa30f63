/* Every jump but those that close a loop goes forward, so one pass in order is enough. */
#include "model/program/expected.h"

#include <math.h>

uint32_t program_entry_end(const Program *program, uint32_t entry)
{
    while (program->ops[entry].code != OP_END)
        entry = program->ops[entry].code == OP_DEFER ? program->ops[entry].jump : entry + 1;
    return entry + 1;
}

uint32_t program_op_object(const Program *program, const Op *op)
{
    if (op->code >= OP_READ && op->code <= OP_CAS)
        return op->target;
    return op->code == OP_ACQUIRE || op->code == OP_IF_FREE ? program->locks[op->target].object : NONE;
}

static double miss_ratio(const Program *program, const Op *op)
{
    if (op->pick[AXIS_COPY].kind != PICK_KEY || (op->pick[AXIS_INSTANCE].kind == PICK_KEY &&
                                                 op->pick[AXIS_INSTANCE].which == op->pick[AXIS_COPY].which))
        return 0;
    return 1 - fmin(1, (double)program->caches[op->target].entries /
                           program->keys[op->pick[AXIS_COPY].which].count);
}

/* For each time that the op is reached: how often the next op follows it, and how often its jump. */
typedef struct {
    double next, jump;
    bool approximate;
} Onward;

static Onward onward(const Program *program, uint32_t index)
{
    const Op *op = &program->ops[index];
    switch (op->code) {
    case OP_JUMP:
        return (Onward){.jump = op->jump > index};
    case OP_CHANCE:
        return (Onward){op->amount.mean, 1 - op->amount.mean, false};
    case OP_EVERY:
        return (Onward){1 / op->amount.mean, 1 - 1 / op->amount.mean, false};
    case OP_EVERY_TIME:
        return (Onward){0, 1, true};
    case OP_IF_FREE:
        return (Onward){1, 0, true};
    case OP_CACHED:
        return (Onward){miss_ratio(program, op), 1 - miss_ratio(program, op), true};
    case OP_LOOP:
        return (Onward){op->amount.mean, 1, false};
    case OP_WALK:
        return (Onward){table_mean_visits(&program->tables[op->target]), 1, false};
    case OP_ALLOCATE:
        return (Onward){op->amount.mean / program->allocators[op->target].batch, 1, true};
    case OP_DRAIN: /* it follows its OP_FREE */
        return (Onward){op[-1].amount.mean / program->allocators[op->target].batch, 1, true};
    case OP_DEFER:
        return (Onward){1, 1, false};
    case OP_NEXT:
    case OP_WALK_NEXT:
    case OP_END:
        return (Onward){0};
    default:
        return (Onward){.next = 1};
    }
}

/* Past both sides of the branch that op `index` opens. */
static uint32_t branch_end(const Program *program, uint32_t index)
{
    uint32_t end = program->ops[index].jump;
    const Op *last = &program->ops[end - 1];
    return last->code == OP_JUMP && last->jump > end ? last->jump : end;
}

Expected *expected_of_ops(const Program *program)
{
    Expected *expected = NEW(Expected, (size_t)program->op_count + 1);
    for (uint32_t entry = 0; entry < program->op_count; entry = program_entry_end(program, entry))
        expected[entry].count = 1;
    uint32_t doubtful_until = 0;
    for (uint32_t i = 0; i < program->op_count; i++) {
        Onward shares = onward(program, i);
        expected[i].approximate = i < doubtful_until;
        expected[i + 1].count += expected[i].count * shares.next;
        if (shares.jump > 0)
            expected[program->ops[i].jump].count += expected[i].count * shares.jump;
        if (shares.approximate && branch_end(program, i) > doubtful_until)
            doubtful_until = branch_end(program, i);
    }
    return expected;
}
