#include "infer/estimate/measured/base_server.h"

#include <math.h>
#include <string.h>

static bool same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

void base_server_free(BaseServer *base)
{
    if (base->resolved)
        resolved_free(base->resolved);
    if (base->program)
        program_free(base->program);
    *base = (BaseServer){0};
}

const Node *base_server_item(const BaseServer *base, const char *section, const char *name)
{
    return base->scenario ? node_get(node_get(base->scenario->root, section), name) : NULL;
}

static size_t request_count(const BaseServer *base)
{
    size_t count = 0;
    while (base->resolved && count < base->resolved->request_count &&
           !base->resolved->requests[count].background)
        count++;
    return count;
}

/* A function that only calls others has no step of its own, but it has a frame. */
bool base_server_runs(const BaseServer *base, const char *function)
{
    for (uint32_t i = 0; base->program && i < base->program->frame_count; i++)
        if (same(
                program_name(base->program, base->program->functions[base->program->frames[i].function].name),
                function))
            return true;
    return false;
}

double base_server_work(const BaseServer *base, const char *function)
{
    double seconds = 0;
    for (size_t i = 0; i < request_count(base); i++) {
        const ResolvedRequest *request = &base->resolved->requests[i];
        for (size_t j = 0; j < request->work_rows; j++)
            if (!function || same(request->work[j].function, function))
                seconds += request->share * request->work[j].seconds;
    }
    return seconds;
}

double base_server_accesses(const BaseServer *base, const char *function, const char *object)
{
    double count = 0;
    for (size_t i = 0; i < request_count(base); i++) {
        const ResolvedRequest *request = &base->resolved->requests[i];
        for (size_t j = 0; j < request->access_rows; j++)
            if (same(request->accesses[j].function, function) || same(request->accesses[j].object, object))
                count += request->share * request->accesses[j].count;
    }
    return count;
}

double base_server_hold(const BaseServer *base, const char *lock, double miss)
{
    const Program *program = base->program;
    double seconds = 0, sections = 0;
    bool held = false;
    for (uint32_t i = 0; program && i < program->op_count; i++) {
        const Op *op = &program->ops[i];
        bool is_lock = op->code == OP_ACQUIRE || op->code == OP_RELEASE;
        if (is_lock && same(program_name(program, program->locks[op->target].name), lock)) {
            held = op->code == OP_ACQUIRE;
            sections += held;
        } else if (held) {
            seconds += op->code == OP_COMPUTE ? op->amount.mean : op->code <= OP_ACQUIRE ? miss : 0;
        }
    }
    return sections > 0 ? seconds / sections : 0;
}
