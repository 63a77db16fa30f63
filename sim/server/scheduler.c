#include "sim/server/scheduler.h"

#include "sim/core/address.h"
#include "sim/core/clock.h"
#include "sim/locks/lock.h"
#include "sim/server/state.h"

static void set_idle(Cpu *cpu, bool idle)
{
    Engine *engine = cpu->engine;
    cpu->idle = idle;
    (idle ? cpuset_add : cpuset_remove)(engine->server->idle_cpus, cpu->id);
    bool core_is_idle = idle;
    for (uint32_t id = cpu->first_sibling; id < cpu->end_sibling; id++)
        core_is_idle &= engine->cpus[id].idle;
    for (uint32_t id = cpu->first_sibling; id < cpu->end_sibling; id++)
        (core_is_idle ? cpuset_add : cpuset_remove)(engine->server->idle_cores, id);
}

void scheduler_init(Engine *engine)
{
    const ProgramCpu *seats = engine->program->cpus;
    engine->server->idle_cpus = arena_new(&engine->arena, 1, cpuset_size(engine->cpu_count));
    engine->server->idle_cores = arena_new(&engine->arena, 1, cpuset_size(engine->cpu_count));
    engine->server->pools = ARENA_NEW(&engine->arena, Pool, engine->cpu_count);
    for (uint32_t id = 0; id < engine->cpu_count; id++) {
        Cpu *cpu = &engine->cpus[id];
        *cpu = (Cpu){.engine = engine,
                     .id = id,
                     .tag = (CpuTag)(id + 1),
                     .waiting_as = TIME_STALL,
                     .run_queue = ARENA_NEW(&engine->arena, RunQueue, 1),
                     .first_sibling = id,
                     .end_sibling = id};
        while (cpu->first_sibling > 0 && seats[cpu->first_sibling - 1].core == seats[id].core)
            cpu->first_sibling--;
        while (cpu->end_sibling < engine->cpu_count && seats[cpu->end_sibling].core == seats[id].core)
            cpu->end_sibling++;
        cpu->has_siblings = cpu->end_sibling - cpu->first_sibling > 1;
        cpu->run_queue->pool = &engine->server->pools[seats[id].pool];
        cpu->run_queue->pool->first = cpu->run_queue->pool->end ? cpu->run_queue->pool->first : id;
        cpu->run_queue->pool->end = id + 1;
    }
    for (uint32_t id = 0; id < engine->cpu_count; id++)
        set_idle(&engine->cpus[id], true);
}

static void begin_slice(Cpu *cpu, Picos length)
{
    cpu->run_queue->slice_end = cpu->now + length;
    cpu->slice_is_over = false;
    if (cpu->engine->preempts && !cpu->run_queue->is_ticking) {
        cpu->run_queue->is_ticking = true;
        timer_set(cpu->engine, cpu->run_queue->slice_end, TIMER_TIMESLICE, cpu->id);
    }
}

static void make_runnable(Task *task, Priority priority)
{
    task_queue_add(task->bound ? &task->cpu->run_queue->runnable[priority]
                               : &task->cpu->run_queue->pool->runnable[priority],
                   task);
}

void scheduler_start(Task *task)
{
    if (task->cpu->task) {
        make_runnable(task, PRIORITY_NORMAL);
        return;
    }
    set_idle(task->cpu, false);
    task->cpu->task = task;
    /* CPUs that started together would queue for a line in the order of their numbers, neighbour after
     * neighbour. */
    const Engine *engine = task->cpu->engine;
    cpu_idle_until(task->cpu, draw_below(LIMIT_CPUS, hash_mix(~engine->plan.seed, task->id)));
    if (engine->preempts) /* a run starts at any point of each CPU's slice */
        begin_slice(task->cpu, (Picos)((double)engine->costs.timeslice *
                                       hash_fraction(hash_mix(engine->plan.seed, ~task->id))));
    cpu_yield(task->cpu);
}

static Cpu *nearest_in(const CpuSet *set, Cpu *last)
{
    Engine *engine = last->engine;
    if (!set->used)
        return NULL;
    if (cpuset_has(set, last->id))
        return last;
    uint32_t before = cpuset_before(set, last->id), after = cpuset_after(set, last->id);
    bool has_before = before != NONE && before >= last->run_queue->pool->first,
         has_after = after < last->run_queue->pool->end;
    if (has_before && has_after)
        has_before =
            fabric_tier(&engine->fabric, before, last->id) < fabric_tier(&engine->fabric, after, last->id);
    return has_before ? &engine->cpus[before] : has_after ? &engine->cpus[after] : NULL;
}

static Cpu *find_idle_cpu(const Engine *engine, const Task *task)
{
    if (task->bound)
        return task->cpu->idle ? task->cpu : NULL;
    Cpu *cpu = nearest_in(engine->server->idle_cores, task->cpu);
    return cpu ? cpu : nearest_in(engine->server->idle_cpus, task->cpu);
}

static bool switch_to(Cpu *cpu, Task *task)
{
    Engine *engine = cpu->engine;
    cpu->task = task;
    task->cpu = cpu;
    picks_follow_cpu(task);
    cpu_idle_until(cpu, task->ready_at);
    cpu_spend_at(cpu, engine->between, TIME_WORK, engine->costs.context_switch);
    begin_slice(cpu, engine->costs.timeslice);
    return cpu_yield(cpu);
}

void scheduler_wake(Engine *engine, Task *task, Cpu *waker)
{
    Picos now = waker ? waker->now : engine->now;
    if (waker)
        cpu_spend_at(waker, engine->between, TIME_WORK, engine->costs.context_switch);
    Cpu *cpu = find_idle_cpu(engine, task);
    if (!cpu) {
        bool preempts = task->stage != STAGE_FREE && engine->program->server.wake_preempts;
        make_runnable(task, preempts || task->role == ROLE_WORKER ? PRIORITY_URGENT : PRIORITY_NORMAL);
        return;
    }
    set_idle(cpu, false);
    cpu_idle_until(cpu, now + engine->costs.wake);
    switch_to(cpu, task);
}

bool scheduler_block(Cpu *cpu)
{
    cpu->task->ready_at = cpu->now;
    cpu->task = NULL;
    cpu->attention = true;
    cpu->waiting_as = TIME_STALL;
    cpu->hideable = 0;
    return cpu_yield(cpu);
}

bool scheduler_sleep(Cpu *cpu, Picos time)
{
    timer_set(cpu->engine, cpu->now + time, TIMER_WAKE, cpu->task->id);
    return scheduler_block(cpu);
}

bool scheduler_should_give_way(const Cpu *cpu)
{
    const Pool *pool = cpu->run_queue->pool;
    bool urgent = cpu->run_queue->runnable[PRIORITY_URGENT].first || pool->runnable[PRIORITY_URGENT].first;
    bool others =
        urgent || cpu->run_queue->runnable[PRIORITY_NORMAL].first || pool->runnable[PRIORITY_NORMAL].first;
    return (urgent && cpu->task->role != ROLE_WORKER) || (others && cpu->now >= cpu->run_queue->slice_end);
}

bool scheduler_give_way(Cpu *cpu)
{
    Task *task = cpu->task;
    scheduler_block(cpu);
    if (find_idle_cpu(cpu->engine, task))
        scheduler_wake(cpu->engine, task, NULL);
    else /* even a worker goes behind the threads, or it could starve them */
        make_runnable(task, PRIORITY_NORMAL);
    return false;
}

void scheduler_tick(Cpu *cpu)
{
    RunQueue *queue = cpu->run_queue;
    queue->is_ticking = cpu->engine->now < queue->slice_end;
    if (queue->is_ticking) {
        timer_set(cpu->engine, queue->slice_end, TIMER_TIMESLICE, cpu->id);
    } else if (cpu->task) {
        cpu->slice_is_over = cpu->attention = true;
        if (cpu->phase == CPU_PARKED && sections_allow_preemption(cpu->task)) {
            cpu->has_deadline = true;
            cpu_resume_at(cpu, picos_max(cpu->now, cpu->engine->now));
        }
    }
}

/* Whether the task has lost the CPU. */
static bool preempt(Cpu *cpu)
{
    const Task *task = cpu->task;
    if (!task || task->role == ROLE_INTERRUPT || !sections_allow_preemption(task))
        return false;
    if (scheduler_should_give_way(cpu))
        return !scheduler_give_way(cpu);
    begin_slice(cpu, cpu->engine->costs.timeslice);
    return false;
}

static bool is_interruptible(const Cpu *cpu)
{
    return cpu->phase == CPU_RUNNING &&
           (!cpu->task || (!cpu->task->pinned && cpu->task != cpu->run_queue->interrupt_task));
}

/* The CPU may have run ahead. What it had left to do is owed to the task, and done afterwards. */
static void begin_interrupt(Cpu *cpu)
{
    cpu->run_queue->interrupted = cpu->task;
    cpu->task = cpu->run_queue->interrupt_task;
    cpu->owed = cpu->now - cpu->engine->now;
    cpu->now = cpu->engine->now;
    cpu->hideable = 0;
}

void scheduler_interrupt(Cpu *cpu)
{
    if (cpu->idle) {
        set_idle(cpu, false);
        cpu_idle_until(cpu, cpu->engine->now);
    }
    if (is_interruptible(cpu)) {
        begin_interrupt(cpu);
        cpu_yield(cpu);
    } else if (cpu->task != cpu->run_queue->interrupt_task) {
        cpu->attention = true;
    }
}

bool scheduler_end_interrupt(Cpu *cpu)
{
    cpu->task = cpu->run_queue->interrupted;
    cpu->run_queue->interrupted = NULL;
    cpu->now += cpu->owed;
    cpu->owed = cpu->hideable = 0;
    cpu->attention = !cpu->task;
    return cpu_yield(cpu);
}

static Task *take_runnable(Cpu *cpu)
{
    Task *task = NULL;
    for (size_t priority = 0; priority < PRIORITIES && !task; priority++) {
        TaskQueue *own = &cpu->run_queue->runnable[priority],
                  *common = &cpu->run_queue->pool->runnable[priority];
        bool own_is_older = own->first && (!common->first || own->first->ready_at <= common->first->ready_at);
        task = task_queue_take(own_is_older ? own : common);
    }
    return task;
}

bool scheduler_attend(Cpu *cpu)
{
    bool interrupt_waits =
        cpu->run_queue->interrupts.jobs.count && cpu->task != cpu->run_queue->interrupt_task;
    if (interrupt_waits && is_interruptible(cpu) && cpu->now == cpu->engine->now) {
        begin_interrupt(cpu);
        interrupt_waits = false;
    }
    if (cpu->slice_is_over && preempt(cpu))
        return false;
    cpu->attention = interrupt_waits || (cpu->slice_is_over && cpu->task);
    if (cpu->task)
        return true;
    Task *task = take_runnable(cpu);
    if (task)
        return switch_to(cpu, task);
    set_idle(cpu, true);
    return cpu_resume_at(cpu, NEVER);
}
