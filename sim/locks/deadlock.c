/* Every thread that holds or awaits a lock starts as a suspect. One is cleared if what it waits for, a lock
 * or a CPU, is not kept from it by another suspect. Those that are never cleared are deadlocked. */
#include "sim/locks/deadlock.h"

#include "sim/locks/sections.h"
#include "sim/server/state.h"

static const Task *lock_blocker(const Task *task)
{
    Section *wanted = section_awaited(task);
    const Section *holder = wanted ? wanted->instance->stuck_holder : NULL;
    if (!holder)
        return NULL;
    const LockAlgorithm *algorithm = wanted->plan->algorithm;
    return algorithm->passes && algorithm->passes(wanted, holder, lock_state(wanted)) ? NULL : holder->task;
}

static bool spins_for_ever(const Cpu *cpu)
{
    const Section *wanted = cpu->task && cpu->task->stuck ? section_awaited(cpu->task) : NULL;
    return wanted && !wanted->plan->sleeps &&
           !(cpu->engine->preempts && sections_allow_preemption(cpu->task));
}

static const Task *cpu_blocker(const Engine *engine, const Task *task)
{
    const Cpu *own = task->cpu;
    if (own->task == task)
        return NULL;
    bool tied = task->bound || own->run_queue->interrupted == task;
    for (uint32_t id = tied ? own->id : own->run_queue->pool->first;
         id < (tied ? own->id + 1 : own->run_queue->pool->end); id++)
        if (!spins_for_ever(&engine->cpus[id]))
            return NULL;
    return own->task;
}

static void mark_holders(const Engine *engine, bool marked)
{
    for (const Task *task = engine->tasks; task < engine->tasks + engine->task_count; task++)
        for (Section *section = task->sections; section; section = section->outer)
            if (!marked || (task->stuck && !section->optimistic))
                section->instance->stuck_holder = marked ? section : NULL;
}

static const Task *blocker(const Engine *engine, const Task *task)
{
    const Task *holder = lock_blocker(task);
    return holder ? holder : cpu_blocker(engine, task);
}

/* When the last thread on the cycle began to wait, which may be long before anybody looked. */
static Picos closing_time(const Engine *engine, const Task *start)
{
    Picos latest = 0;
    const Task *task = start;
    do {
        latest = picos_max(latest, section_awaited(task) ? task->passing->contended_at : task->ready_at);
        task = blocker(engine, task);
    } while (task != start);
    return latest;
}

static void report(Engine *engine, const Task *task)
{
    for (uint32_t i = 0; i < engine->task_count; i++) /* far enough to be on the cycle */
        task = blocker(engine, task);
    engine_fail(engine, "deadlock at %.6f s:", picos_to_seconds(closing_time(engine, task)));
    const Task *waiter = task;
    do {
        const Task *next = blocker(engine, waiter);
        error_append(&engine->failure, "%s thread %u waits for ", waiter == task ? "" : ";", waiter->id);
        if (lock_blocker(waiter))
            error_append(&engine->failure, "\"%s\", which thread %u holds",
                         section_name(engine, waiter->passing), next->id);
        else
            error_append(&engine->failure, "a CPU, on which thread %u spins", next->id);
        waiter = next;
    } while (waiter != task);
    error_append(&engine->failure, ". Take locks in one order, and do not block under a spinning lock");
}

void deadlock_check(Engine *engine)
{
    Task *const end = engine->tasks + engine->task_count;
    const Task *stuck = NULL;
    for (Task *task = engine->tasks; task < end; task++)
        task->stuck = task->sections || section_awaited(task);
    for (bool cleared = true; cleared;) {
        cleared = false;
        stuck = NULL;
        mark_holders(engine, false);
        mark_holders(engine, true);
        for (Task *task = engine->tasks; task < end; task++) {
            if (task->stuck && !blocker(engine, task)) {
                task->stuck = false;
                cleared = true;
            }
            stuck = task->stuck ? task : stuck;
        }
    }
    if (stuck)
        report(engine, stuck);
    mark_holders(engine, false);
}
