#include "sim/core/steps.h"

#include <math.h>

#include "sim/core/address.h"
#include "sim/locks/sections.h"
#include "sim/memory/transaction.h"
#include "sim/server/ceilings.h"
#include "sim/server/disks.h"
#include "sim/server/flow.h"
#include "sim/server/scheduler.h"
#include "sim/server/structures.h"

/* A loop of private work gives way this often, so that the run can be ended. */
enum { TURNS_BETWEEN_YIELDS = 256 };

/* Task.progress counts the lines done in its upper bits, and in the lowest whether this one has been loaded.
 */
enum { PROGRESS_LOADED = 1, PROGRESS_LINE = 2 };

/* The part of the machine's `smt_slowdown` that a CPU suffers. A sibling that spins issues few instructions,
 * but keeps its half of the core's buffers. */
static double crowding_of(const Cpu *cpu)
{
    const double by_spinner = 1.0 / 3;
    double crowding = 0;
    for (uint32_t id = cpu->first_sibling; id < cpu->end_sibling; id++) {
        const Cpu *sibling = &cpu->engine->cpus[id];
        if (sibling != cpu && !sibling->idle)
            crowding = fmax(crowding, sibling->waiting_as < TIME_SPIN ? 1 : by_spinner);
    }
    return crowding;
}

static ALWAYS_INLINE void work(Cpu *cpu, Step *step, Picos time)
{
    if (cpu->engine->costs.home_queue_work > 0)
        time += (Picos)((double)time * cpu->engine->costs.home_queue_work * cpu->engine->queued);
    if (cpu->has_siblings) {
        Picos lost = (Picos)((double)time * (cpu->engine->costs.smt_slowdown - 1) * crowding_of(cpu));
        step->counts.slowed += lost;
        time += lost;
    }
    if (RARELY(cpu->skid > 0) && step->op->frame != cpu->skid_frame) {
        time += cpu->skid;
        cpu->skid = 0;
    }
    if (cpu->hideable > 0) {
        /* The core got on with this much while it waited for the last line. */
        Picos hidden = picos_min(cpu->hideable, time);
        cpu->hideable -= hidden;
        Picos *waited = cpu->hiding_for->counts.time, of_stall = picos_min(hidden, waited[TIME_STALL]);
        Picos of_spin = picos_min(hidden - of_stall, waited[TIME_SPIN]);
        waited[TIME_STALL] -= of_stall;
        waited[TIME_SPIN] -= of_spin;
        waited[TIME_WORK] -= hidden - of_stall - of_spin;
        step->counts.time[TIME_WORK] += hidden;
        time -= hidden;
    }
    cpu_spend_at(cpu, step, TIME_WORK, time);
}

static ALWAYS_INLINE bool touch(Cpu *cpu, LineRef ref, unsigned access)
{
    if (!line_access(cpu, ref, access))
        return false;
    if (RARELY(cpu->transaction.section))
        transaction_touch(cpu, ref.line, access & ACCESS_STORE);
    return true;
}

/* A CPU that holds a line which nobody can take from it has no turn to wait for. */
static ALWAYS_INLINE bool touch_undisturbed(Cpu *cpu, LineRef ref, unsigned access)
{
    bool holds = ref.line->owner == cpu->tag || sharers_have(cpu->engine, ref.line, cpu->id);
    if (RARELY(!holds || cpu->phase != CPU_RUNNING || cpu->transaction.section))
        return touch(cpu, ref, access);
    return line_accessors[access](cpu, ref);
}

static bool touch_data(Cpu *cpu, LineRef ref, unsigned access)
{
    return cpu->task->step->undisturbed ? touch_undisturbed(cpu, ref, access) : touch(cpu, ref, access);
}

/* After a failure the swap is tried again with the value that it returned. */
static bool compare_and_swap(Cpu *cpu, LineRef ref, const uint32_t *version)
{
    Task *task = cpu->task;
    if (!(task->progress & PROGRESS_LOADED)) {
        bool splits = hash_fraction(task_key(task)) < cpu->engine->costs.cas_splits;
        if (!touch_data(cpu, ref, (splits ? ACCESS_LOAD : ACCESS_STORE) | ACCESS_VALUED))
            return false;
        task->version = *version;
        task->progress |= PROGRESS_LOADED;
    }
    for (;;) {
        if (!touch_data(cpu, ref, ACCESS_ATOMIC | ACCESS_VALUED))
            return false;
        if (task->version == *version)
            return true;
        task->version = *version;
        cpu_spend(cpu, TIME_STALL, cpu->engine->costs.retry);
    }
}

static bool access_line(Cpu *cpu, const Step *step, LineRef ref)
{
    Task *task = cpu->task;
    bool loads_first =
        step->op->code == OP_INCREMENT && hash_fraction(task_key(task)) < cpu->engine->costs.increment_splits;
    if (loads_first && !(task->progress & PROGRESS_LOADED)) {
        if (!touch_data(cpu, ref, ACCESS_LOAD))
            return false;
        task->progress |= PROGRESS_LOADED;
    }
    return touch_data(cpu, ref, step->access);
}

static bool access_data(Cpu *cpu, Step *step)
{
    const Engine *engine = cpu->engine;
    const Variable *variable = step->variable;
    Task *task = cpu->task;
    Address address = address_of(task, step);
    LineRef ref = line_ref_at(engine, step, address);
    const Line *last = &engine->lines[(address.byte + variable->object->bytes - 1) >> engine->line_shift];
    if (step->op->code == OP_CAS) {
        if (!compare_and_swap(cpu, ref, &variable->versions[address.instance]))
            return false;
    } else {
        /* Only the first line is judged for false sharing: `alone` cannot tell the others from it. */
        for (Line *line = ref.line + task->progress / PROGRESS_LINE; line <= last; line++) {
            if (!access_line(cpu, step, line == ref.line ? ref : (LineRef){line, &cpu->engine->never_alone}))
                return false;
            task->progress = (task->progress / PROGRESS_LINE + 1) * PROGRESS_LINE;
        }
    }
    if (variable->versions && step->op->code != OP_READ)
        variable->versions[address.instance]++;
    task->progress = 0;
    task->step++;
    return true;
}

static void start_turn(Task *task, const Step *step, uint32_t index)
{
    task->picks[SLOT_LOOPS + step->depth] = index;
    task->streams[step->depth + 1] = hash_mix(task->streams[step->depth], index);
}

static bool branch(Task *task, bool goes_on)
{
    task->step = goes_on ? task->step + 1 : task->step->jump;
    return true;
}

static bool compute(Cpu *cpu, Step *step)
{
    const Engine *engine = cpu->engine;
    work(cpu, step, picos_from_seconds(draw(&engine->dice, &step->op->amount, task_amount_key(cpu->task))));
    cpu->task->step++;
    return cpu->now < engine->end_at || cpu_yield(cpu);
}

static bool jump(Cpu *cpu, Step *step)
{
    cpu->task->step = step->jump;
    return true;
}

static bool take_chance(Cpu *cpu, Step *step)
{
    return branch(cpu->task, hash_fraction(task_key(cpu->task)) < step->op->amount.mean);
}

static bool tick(Cpu *cpu, Step *step)
{
    return branch(cpu->task, ticker_fires(cpu, step->op));
}

static bool open_loop(Cpu *cpu, Step *step)
{
    Task *task = cpu->task;
    uint32_t turns = draw_count(&cpu->engine->dice, &step->op->amount, task_amount_key(task));
    task->last_turns[step->depth] = turns - 1;
    start_turn(task, step, 0);
    return branch(task, turns > 0);
}

static bool open_walk(Cpu *cpu, Step *step)
{
    uint32_t wanted = selector_value(step->selectors[0], cpu->task);
    cpu->task->last_turns[step->depth] = wanted;
    start_turn(cpu->task, step, table_first(cpu->engine, step->op->target, wanted));
    return branch(cpu->task, true);
}

static bool next_turn(Cpu *cpu, Step *step)
{
    Task *task = cpu->task;
    uint32_t index = task->picks[SLOT_LOOPS + step->depth];
    if (index == task->last_turns[step->depth])
        return branch(task, true);
    bool walks = step->op->code == OP_WALK_NEXT;
    start_turn(task, step, walks ? table_next(cpu->engine, step->jump[-1].op->target, index) : index + 1);
    branch(task, false);
    return ++task->turns % TURNS_BETWEEN_YIELDS || cpu_yield(cpu);
}

static bool allocate(Cpu *cpu, Step *step)
{
    return branch(cpu->task, !allocator_take(cpu, step->op));
}

static bool give_back(Cpu *cpu, Step *step)
{
    allocator_give(cpu, step->op);
    return branch(cpu->task, true);
}

static bool drain(Cpu *cpu, Step *step)
{
    return branch(cpu->task, allocator_drain(cpu, step->op));
}

static bool ask_cache(Cpu *cpu, Step *step)
{
    return branch(cpu->task, !cache_holds(cpu, step->op));
}

static bool invalidate(Cpu *cpu, Step *step)
{
    if (!cpu_turn(cpu))
        return false;
    cache_invalidate(cpu, step->op);
    return branch(cpu->task, true);
}

/* A transaction cannot block or wake anybody. */
static bool may_enter_kernel(Cpu *cpu)
{
    if (!cpu->transaction.section)
        return cpu_turn(cpu);
    transaction_doom(cpu, true);
    return cpu_yield(cpu);
}

static bool defer(Cpu *cpu, Step *step)
{
    return may_enter_kernel(cpu) && flow_defer(cpu) && jump(cpu, step) &&
           (!step->op->waits || scheduler_block(cpu));
}

static bool block(Cpu *cpu, Step *step)
{
    if (!may_enter_kernel(cpu))
        return false;
    const Op *op = step->op;
    double amount = draw(&cpu->engine->dice, &op->amount, task_amount_key(cpu->task));
    if (op->code == OP_DISK)
        disk_submit(cpu, op, amount);
    cpu->task->step++;
    return op->code == OP_DISK ? scheduler_block(cpu) : scheduler_sleep(cpu, picos_from_seconds(amount));
}

static bool end(Cpu *cpu, Step *step)
{
    (void)step;
    return flow_advance(cpu);
}

/* Each moves the task on, and says whether the CPU may go on too. */
static bool (*const actions[])(Cpu *cpu, Step *step) = {
    [OP_COMPUTE] = compute,
    [OP_READ] = access_data,
    [OP_WRITE] = access_data,
    [OP_INCREMENT] = access_data,
    [OP_ATOMIC] = access_data,
    [OP_CAS] = access_data,
    [OP_ACQUIRE] = section_enter,
    [OP_RELEASE] = section_leave,
    [OP_IF_FREE] = section_test,
    [OP_JUMP] = jump,
    [OP_CHANCE] = take_chance,
    [OP_EVERY] = tick,
    [OP_EVERY_TIME] = tick,
    [OP_LOOP] = open_loop,
    [OP_NEXT] = next_turn,
    [OP_WALK] = open_walk,
    [OP_WALK_NEXT] = next_turn,
    [OP_ALLOCATE] = allocate,
    [OP_FREE] = give_back,
    [OP_DRAIN] = drain,
    [OP_CACHED] = ask_cache,
    [OP_INVALIDATE] = invalidate,
    [OP_DEFER] = defer,
    [OP_DISK] = block,
    [OP_SLEEP] = block,
    [OP_PASS] = ceiling_pass,
    [OP_END] = end,
};

static inline void run_task(Cpu *cpu)
{
    Engine *engine = cpu->engine;
    for (;;) {
        Task *task = cpu->task;
        Step *step = task->step;
        /* Other CPUs' steps have pushed these out of the host's first cache, and the next branch waits on
         * them. */
        __builtin_prefetch(step + 1);
        __builtin_prefetch(&step[1].counts);
        if (step->route == ROUTE_ONE_ACCESS) {
            LineRef ref = line_ref_at(engine, step, address_of(task, step));
            if (!touch(cpu, ref, step->access)) {
                cpu->due = (DueAccess){task, ref, step->access};
                __builtin_prefetch(ref.line);
                return;
            }
            task->step = step + 1;
        } else if (step->route == ROUTE_GENERAL) {
            if (!actions[step->code](cpu, step))
                return;
        } else if (step->route == ROUTE_UNDISTURBED_ACCESS) {
            if (!touch_undisturbed(cpu, line_ref_at(engine, step, address_of(task, step)), step->access))
                return;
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
    cpu->due.task = NULL;
    if (cpu->phase != CPU_RUNNING)
        return true;
    if (cpu->transaction.doomed)
        section_abort(cpu);
    return scheduler_attend(cpu);
}

/* Whether its task can go on. */
static ALWAYS_INLINE bool make_due_access(Cpu *cpu)
{
    if (cpu->due.task != cpu->task)
        return true;
    if (!touch(cpu, cpu->due.ref, cpu->due.access))
        return false;
    cpu->due.task = NULL;
    cpu->task->step++;
    return true;
}

void steps_run(Engine *engine, Picos until)
{
    const Agenda *agenda = &engine->agenda;
    for (uint64_t key = agenda_first(agenda); engine->events < engine->next_audit;) {
        Picos time = agenda_key_time(key);
        if (time >= picos_min(until, agenda_timer_time(agenda)))
            return;
        Cpu *cpu = &engine->cpus[agenda_key_cpu(key)];
        uint64_t likely_next = agenda_first_but(agenda, agenda_key_cpu(key));
        engine->now = time;
        engine->events++;
        if (RARELY(cpu->attention) ? attend(cpu) : make_due_access(cpu))
            run_task(cpu);
        key = agenda_first_guessed(agenda, likely_next);
    }
}
