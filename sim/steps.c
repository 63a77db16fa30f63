#include "sim/steps.h"

#include "sim/address.h"
#include "sim/disks.h"
#include "sim/flow.h"
#include "sim/scheduler.h"
#include "sim/sections.h"
#include "sim/structures.h"
#include "sim/transaction.h"

/* A loop of private work gives way this often, so that the run can be ended. */
enum { TURNS_BETWEEN_YIELDS = 256 };

/* Task.progress counts the lines done in its upper bits, and in the lowest whether this one has been loaded.
 */
enum { PROGRESS_LOADED = 1, PROGRESS_LINE = 2 };

static bool sibling_is_busy(const Cpu *cpu)
{
    for (uint32_t id = cpu->first_sibling; id < cpu->end_sibling; id++) {
        const Cpu *sibling = &cpu->engine->cpus[id];
        if (sibling != cpu && !sibling->idle && sibling->waiting_as != TIME_SPIN)
            return true;
    }
    return false;
}

static inline void work(Cpu *cpu, Step *step, Picos time)
{
    if (cpu->has_siblings && sibling_is_busy(cpu))
        time = (Picos)((double)time * cpu->engine->costs.smt_slowdown);
    if (cpu->hideable > 0) {
        /* The core got on with this much while it waited for the last line. */
        Picos hidden = picos_min(cpu->hideable, time);
        cpu->hideable -= hidden;
        Picos *waited = cpu->hiding_for->time, of_stall = picos_min(hidden, waited[TIME_STALL]);
        waited[TIME_STALL] -= of_stall;
        waited[TIME_WORK] -= hidden - of_stall;
        step->time[TIME_WORK] += hidden;
        time -= hidden;
    }
    cpu_spend_at(cpu, step, TIME_WORK, time);
}

static inline bool touch(Cpu *cpu, Spot spot, unsigned access)
{
    if (!line_access(cpu, spot, access))
        return false;
    if (RARELY(cpu->transaction.section))
        transaction_touch(cpu, spot.line, access & ACCESS_STORE);
    return true;
}

/* After a failure the swap is tried again with the value that it returned. */
static bool compare_and_swap(Cpu *cpu, Spot spot, const uint32_t *version)
{
    Task *task = cpu->task;
    if (!(task->progress & PROGRESS_LOADED)) {
        if (!touch(cpu, spot, ACCESS_LOAD | ACCESS_VALUED))
            return false;
        task->version = *version;
        task->progress |= PROGRESS_LOADED;
    }
    for (;;) {
        if (!touch(cpu, spot, ACCESS_ATOMIC | ACCESS_VALUED))
            return false;
        if (task->version == *version)
            return true;
        task->version = *version;
        cpu_spend(cpu, TIME_STALL, cpu->engine->costs.retry);
    }
}

static bool access_line(Cpu *cpu, const Step *step, Spot spot)
{
    Task *task = cpu->task;
    bool loads_first =
        step->op->code == OP_INCREMENT && hash_fraction(task_key(task)) < cpu->engine->costs.second_transfer;
    if (loads_first && !(task->progress & PROGRESS_LOADED)) {
        if (!touch(cpu, spot, ACCESS_LOAD))
            return false;
        task->progress |= PROGRESS_LOADED;
    }
    return touch(cpu, spot, step->access);
}

static bool access_data(Cpu *cpu, Step *step)
{
    const Engine *engine = cpu->engine;
    const Variable *variable = step->variable;
    Task *task = cpu->task;
    Address address = address_of(cpu, step);
    Spot spot = spot_at(engine, variable, address);
    const Line *last =
        &engine->lines[(variable->object->address + address.offset + variable->object->bytes - 1) >>
                       engine->line_shift];
    if (step->op->code == OP_CAS) {
        if (!compare_and_swap(cpu, spot, &variable->versions[address.instance]))
            return false;
    } else {
        /* Only the first line is judged for false sharing: `alone` cannot tell the others from it. */
        for (Line *line = spot.line + task->progress / PROGRESS_LINE; line <= last; line++) {
            if (!access_line(cpu, step, line == spot.line ? spot : (Spot){line, NULL}))
                return false;
            task->progress = (task->progress / PROGRESS_LINE + 1) * PROGRESS_LINE;
        }
    }
    if (variable->versions && step->op->code != OP_READ)
        variable->versions[address.instance]++;
    task->progress = 0;
    return true;
}

static void start_turn(Task *task, const Step *step, uint32_t index)
{
    task->loops[step->depth].index = index;
    task->streams[step->depth + 1] = hash_mix(task->streams[step->depth], index);
}

static bool branch(Task *task, bool goes_on)
{
    task->step = goes_on ? task->step + 1 : task->step->jump;
    return true;
}

static bool open_loop(Cpu *cpu, const Step *step)
{
    Task *task = cpu->task;
    uint32_t turns = draw_count(&cpu->engine->dice, &step->op->amount, task_key(task));
    task->loops[step->depth].last = turns - 1;
    start_turn(task, step, 0);
    return branch(task, turns > 0);
}

static bool open_walk(Cpu *cpu, const Step *step)
{
    const Table *table = &cpu->engine->program->tables[step->op->target];
    uint32_t wanted = pick_among(cpu, step->op->pick[0], table->entries);
    cpu->task->loops[step->depth].last = wanted;
    start_turn(cpu->task, step, table_first(cpu->engine, step->op->target, wanted));
    return branch(cpu->task, true);
}

static bool next_turn(Cpu *cpu, const Step *step)
{
    Task *task = cpu->task;
    const Loop *loop = &task->loops[step->depth];
    if (loop->index == loop->last)
        return branch(task, true);
    bool walks = step->op->code == OP_WALK_NEXT;
    start_turn(task, step,
               walks ? table_next(cpu->engine, step->jump[-1].op->target, loop->index) : loop->index + 1);
    branch(task, false);
    return ++task->turns % TURNS_BETWEEN_YIELDS || cpu_yield(cpu);
}

/* A transaction cannot block or wake anybody. */
static bool may_enter_kernel(Cpu *cpu)
{
    if (!cpu->transaction.section)
        return cpu_turn(cpu);
    transaction_doom(cpu, true);
    return cpu_yield(cpu);
}

static bool block(Cpu *cpu, const Op *op)
{
    Task *task = cpu->task;
    double amount = draw(&cpu->engine->dice, &op->amount, task_key(task));
    if (op->code == OP_DISK)
        disk_submit(cpu, op, amount);
    task->step++;
    return op->code == OP_DISK ? scheduler_block(cpu) : scheduler_sleep(cpu, picos_from_seconds(amount));
}

static bool run_general_step(Cpu *cpu, Step *step)
{
    Engine *engine = cpu->engine;
    Task *task = cpu->task;
    const Op *op = step->op;
    switch (op->code) {
    case OP_COMPUTE:
        work(cpu, step, picos_from_seconds(draw(&engine->dice, &op->amount, task_key(task))));
        task->step++;
        return cpu->now < engine->end_at || cpu_yield(cpu);
    case OP_READ:
    case OP_WRITE:
    case OP_INCREMENT:
    case OP_ATOMIC:
    case OP_CAS:
        return access_data(cpu, step) && branch(task, true);
    case OP_ACQUIRE:
        return section_enter(cpu);
    case OP_RELEASE:
        return section_leave(cpu);
    case OP_IF_FREE:
        return section_test(cpu);
    case OP_JUMP:
        return branch(task, false);
    case OP_CHANCE:
        return branch(task, hash_fraction(task_key(task)) < op->amount.mean);
    case OP_EVERY:
    case OP_EVERY_TIME:
        return branch(task, ticker_fires(cpu, op));
    case OP_LOOP:
        return open_loop(cpu, step);
    case OP_WALK:
        return open_walk(cpu, step);
    case OP_NEXT:
    case OP_WALK_NEXT:
        return next_turn(cpu, step);
    case OP_ALLOCATE:
        return branch(task, !allocator_take(cpu, op));
    case OP_FREE:
        allocator_give(cpu, op);
        return branch(task, true);
    case OP_DRAIN:
        return branch(task, allocator_drain(cpu, op));
    case OP_CACHED:
        return branch(task, !cache_holds(cpu, op));
    case OP_INVALIDATE:
        if (!cpu_turn(cpu))
            return false;
        cache_invalidate(cpu, op);
        return branch(task, true);
    case OP_DEFER:
        return may_enter_kernel(cpu) && flow_defer(cpu) && branch(task, false);
    case OP_DISK:
    case OP_SLEEP:
        return may_enter_kernel(cpu) && block(cpu, op);
    case OP_END:
        break;
    }
    return flow_advance(cpu);
}

static inline void run_task(Cpu *cpu)
{
    Engine *engine = cpu->engine;
    for (;;) {
        Task *task = cpu->task;
        Step *step = task->step;
        if (step->route == ROUTE_ONE_ACCESS) {
            if (!touch(cpu,
                       step->spot.line ? step->spot : spot_at(engine, step->variable, address_of(cpu, step)),
                       step->access))
                return;
            task->step = step + 1;
        } else if (step->route == ROUTE_GENERAL) {
            if (!run_general_step(cpu, step))
                return;
        } else if (step->route == ROUTE_SURE_HIT) {
            cpu_spend_at(cpu, step, TIME_WORK, step->work);
            cpu_may_hide(cpu, step->work);
            task->step = step + 1;
        } else {
            bool fixed = step->route == ROUTE_FIXED_WORK;
            work(cpu, step,
                 fixed ? step->work
                       : (Picos)((double)step->work * draw_exponential(&engine->dice, task_key(task))));
            task->step = step + 1;
        }
    }
}

/* Whether the CPU has a task to run at once. */
static bool attend(Cpu *cpu)
{
    if (cpu->phase != CPU_RUNNING)
        return true;
    if (cpu->transaction.doomed)
        section_abort(cpu);
    return scheduler_attend(cpu);
}

void steps_run(Engine *engine, Picos until)
{
    const Agenda *agenda = &engine->agenda;
    while (engine->events < engine->next_audit) {
        Picos time = agenda_cpu_time(agenda);
        if (time >= picos_min(until, agenda_timer_time(agenda)))
            return;
        Cpu *cpu = &engine->cpus[agenda_cpu(agenda)];
        engine->now = time;
        engine->events++;
        if (!RARELY(cpu->attention) || attend(cpu))
            run_task(cpu);
    }
}
