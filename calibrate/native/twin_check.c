#include "calibrate/native/layout.h"
#include "calibrate/native/lock.h"
#include "calibrate/native/twin.h"

static bool check_lock(const Program *program, const Op *op, Error *error)
{
    const Lock *lock = &program->locks[op->target];
    const NativeLock *kind = native_lock(lock->kind);
    const char *name = program_name(program, lock->name), *kind_name = lock_traits[lock->kind].name;
    if (kind->refusal)
        return error_input(error, "native cannot run the %s lock \"%s\": %s", kind_name, name, kind->refusal);
    const NativeLock *base = lock_traits[lock->kind].has_base ? native_lock(lock->base) : kind;
    if (base->refusal)
        return error_input(error, "native cannot run the %s base of the lock \"%s\": %s",
                           lock_traits[lock->base].name, name, base->refusal);
    if (op->code == OP_IF_FREE && !base->is_free)
        return error_input(
            error, "native cannot run `if_free` on the %s lock \"%s\", whose state is hidden in pthreads",
            kind_name, name);
    if (lock->handover > 0)
        return error_input(error,
                           "native cannot run the `handover` of the lock \"%s\": a real lock takes the time "
                           "that it takes; set it to 0",
                           name);
    return true;
}

static bool check_step(const Program *program, const Op *op, Error *error)
{
    switch (op->code) {
    case OP_ACQUIRE:
    case OP_IF_FREE:
        return check_lock(program, op, error);
    case OP_DEFER:
        return error_input(
            error,
            "native cannot run `defer` to the queue \"%s\": it has one thread for each CPU, and no workers",
            program_name(program, program->queues[op->target].name));
    case OP_DISK:
        return error_input(error, "native cannot run a `disk` step on \"%s\"; `sleep` can stand for it",
                           program_name(program, program->disks[op->target].name));
    case OP_PASS:
        return error_input(error, "native cannot run a `pass` step on \"%s\": nothing outside limits it",
                           program_name(program, program->ceilings[op->target].name));
    default:
        return true;
    }
}

bool twin_check(const Program *program, Error *error)
{
    if (program->group_count)
        return error_input(
            error,
            "native cannot run a scenario with `load`: it has no clients or network; use `hotline run`");
    if (program->server.threads != program->cpu_count)
        return error_input(error, "native cannot run `tasks`: it has one thread for each CPU");
    for (uint32_t i = 0; i < program->background_count; i++)
        if (program->backgrounds[i].rate > 0)
            return error_input(
                error,
                "native cannot run the `background` work \"%s\"; make it a request with a small weight",
                program_name(program, program->backgrounds[i].name));
    for (uint32_t i = 0; i < program->op_count; i++)
        if (!check_step(program, &program->ops[i], error))
            return false;
    return true;
}

bool twin_check_layout(const Program *program, uint32_t cpu, Error *error)
{
    NativeMemory layout;
    bool fits = layout_new(&layout, program, cpu, 0, error);
    layout_free(&layout);
    return fits;
}
