#include "study/runs/relevance.h"

#include <string.h>

typedef enum {
    NEEDS_ACCESS = 1,
    NEEDS_SHARING = 2,
    NEEDS_GROUPS = 4,
    NEEDS_SIBLINGS = 8,
    NEEDS_BLOCKING = 16,
    NEEDS_CAS = 32,
    NEEDS_INCREMENT = 64
} FigureNeed;

static const struct {
    const char *unknown;
    unsigned needs;
} figures[] = {
    {"machine.hit", NEEDS_ACCESS},
    {"machine.atomic", NEEDS_ACCESS},
    {"machine.memory", NEEDS_ACCESS},
    {"machine.residency", NEEDS_ACCESS},
    {"machine.overlap", NEEDS_ACCESS},
    {"machine.keep", NEEDS_SHARING},
    {"machine.reader_interval", NEEDS_SHARING},
    {"machine.writer_interval", NEEDS_SHARING},
    {"machine.near_interval", NEEDS_SHARING},
    {"machine.retry", NEEDS_SHARING},
    {"machine.jitter", NEEDS_SHARING},
    {"machine.parallel_stores", NEEDS_SHARING},
    {"machine.cas_transfers", NEEDS_SHARING | NEEDS_CAS},
    {"machine.increment_transfers", NEEDS_SHARING | NEEDS_INCREMENT},
    {"machine.near_first", NEEDS_SHARING | NEEDS_GROUPS},
    {"machine.link_interval", NEEDS_SHARING | NEEDS_GROUPS},
    {"machine.home_detour", NEEDS_SHARING | NEEDS_GROUPS},
    {"machine.smt_slowdown", NEEDS_SIBLINGS},
    {"machine.wake", NEEDS_BLOCKING},
    {"machine.context_switch", NEEDS_BLOCKING},
    {"machine.system_call", NEEDS_BLOCKING | NEEDS_SHARING},
};

static unsigned what_it_has(const Program *program)
{
    unsigned has =
        program->group_count || program->background_count || program_preempts(program) ? NEEDS_BLOCKING : 0;
    if (program->object_count)
        has |= NEEDS_ACCESS | (program->cpu_count > 1 ? NEEDS_SHARING : 0);
    uint32_t group = program->machine.levels[0].cores;
    for (uint32_t cpu = 1; cpu < program->cpu_count; cpu++) {
        uint32_t core = program->cpus[cpu].core, before = program->cpus[cpu - 1].core;
        has |= (core == before ? NEEDS_SIBLINGS : 0) | (core / group != before / group ? NEEDS_GROUPS : 0);
    }
    for (const Lock *lock = program->locks; lock < program->locks + program->lock_count; lock++)
        has |= lock_traits[lock->kind].sleeps || lock_traits[lock->base].sleeps || lock->nap > 0 ||
                       lock->grace > 0
                   ? NEEDS_BLOCKING
                   : 0;
    for (const Op *op = program->ops; op < program->ops + program->op_count; op++)
        has |= op->code == OP_CAS                                                    ? NEEDS_CAS
               : op->code == OP_INCREMENT                                            ? NEEDS_INCREMENT
               : op->code == OP_SLEEP || op->code == OP_DISK || op->code == OP_DEFER ? NEEDS_BLOCKING
                                                                                     : 0;
    return has;
}

bool unknown_is_relevant(const Program *program, const char *unknown)
{
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        if (strcmp(figures[i].unknown, unknown) == 0)
            return (what_it_has(program) & figures[i].needs) == figures[i].needs;
    return true;
}
