#include "sim/locks/sections.h"

#include <string.h>

#include "sim/core/address.h"
#include "sim/memory/transaction.h"

static Section *open_section(Cpu *cpu, Step *step)
{
    Engine *engine = cpu->engine;
    Task *task = cpu->task;
    Section *section = task->spare_sections;
    if (section)
        task->spare_sections = section->outer;
    else
        section = ARENA_NEW(&engine->arena, Section, 1);
    Address address = address_of(task, step);
    if (section->plan != step->lock)
        memset(section->waiter, 0, sizeof section->waiter);
    section->plan = step->lock;
    section->instance = lock_instance(engine, section->plan, address.instance);
    section->number = address.instance;
    section->ref = line_ref_at(engine, step, address);
    section->task = task;
    section->step = step;
    section->shared = step->shared;
    section->optimistic = section->nested_in_transaction = cpu->transaction.section != NULL;
    section->contended = section->failed = section->spun = section->out_of_patience = false;
    section->failures = 0;
    section->waited = 0;
    section->counted_as_taken = section->counted_as_contended = NEVER;
    section->purpose = PURPOSE_PLAIN;
    section->asked = cpu->now;
    return section;
}

static void recycle(Task *task, Section *section)
{
    section->outer = task->spare_sections;
    task->spare_sections = section;
}

/* A spinlock's holder takes no interrupts, which could want the same lock; nor does a transaction. */
static bool pins(const Section *section)
{
    return section->optimistic ? section->plan->traits->transactional : !section->plan->sleeps;
}

static bool is_exclusive(const Section *section)
{
    return !section->optimistic && !(section->shared && section->plan->readers_overlap);
}

static void trace_section(Cpu *cpu, const Section *section, TraceEvent event)
{
    event.instance = section->number;
    event.exclusive = is_exclusive(section);
    trace_add(cpu, section->step, event);
}

/* Inside a transaction a lock is only looked at, or written without anybody seeing. */
static bool enter_nested(Cpu *cpu, Section *section)
{
    const LockTraits *traits = section->plan->traits;
    bool only_looks = traits->transactional || (section->shared && traits->has_base);
    if (traits->readers_unseen && section->shared)
        return true;
    if (!line_access(cpu, section->ref, (only_looks ? ACCESS_LOAD : ACCESS_ATOMIC) | ACCESS_VALUED))
        return false;
    transaction_touch(cpu, section->ref.line, !only_looks);
    if (!lock_is_free(section->plan, section->instance))
        transaction_doom(cpu, false);
    return true;
}

void section_count_wait(const Engine *engine, const Section *section, Picos until)
{
    Step *step = section->step;
    step->counts.wait_total +=
        (double)picos_max(until - picos_max(section->contended_at, engine->counted_from), 0);
    step->counts.wait_max = picos_max(step->counts.wait_max, section->waited + until - section->contended_at);
}

/* Whether `stamp` is from before the present counts began. It no longer is, afterwards. */
static bool renew(const Engine *engine, Picos *stamp)
{
    bool is_old = *stamp != engine->counted_from;
    *stamp = engine->counted_from;
    return is_old;
}

static void hand_over_lock(Cpu *cpu, const Section *section)
{
    Engine *engine = cpu->engine;
    cpu_spend(cpu, TIME_SPIN, section->plan->handover);
    if (RARELY(engine->to_jam == section->plan)) {
        cpu_spend(cpu, TIME_SPIN, picos_from_seconds(engine->plan.jam));
        engine->to_jam = NULL;
    }
}

static void count_entry(Cpu *cpu, Section *section)
{
    Engine *engine = cpu->engine;
    Step *step = section->step;
    if (section->contended) {
        if (is_exclusive(section))
            hand_over_lock(cpu, section);
        step->counts.contended += renew(engine, &section->counted_as_contended);
        section_count_wait(engine, section, cpu->now);
        section->waited += cpu->now - section->contended_at;
    }
    step->counts.acquisitions += renew(engine, &section->counted_as_taken);
    step->counts.fallbacks += (section->failures || section->out_of_patience) && !section->optimistic;
    if (RARELY(engine->tracing))
        trace_section(cpu, section,
                      (TraceEvent){.kind = TRACE_LOCK,
                                   .other = section->contended ? section->found_holder : NONE,
                                   .contended = section->contended,
                                   .start = section->asked,
                                   .granted = section->contended ? section->contended_at : cpu->now,
                                   .end = cpu->now});
    section->acquired = cpu->now;
}

static bool take_hold(Cpu *cpu, Section *section)
{
    LockInstance *instance = section->instance;
    instance->claimed = false;
    if (section->optimistic)
        return true;
    bool exclusive = is_exclusive(section);
    if (RARELY(instance->exclusive_holders || (exclusive && instance->shared_holders)))
        return engine_fail(cpu->engine, "internal error: two threads hold \"%s\" at %.9f s",
                           section_name(cpu->engine, section), picos_to_seconds(cpu->now));
    instance->exclusive_holders += exclusive;
    instance->shared_holders += !exclusive;
    instance->holder_cpu = cpu->id;
    return true;
}

bool section_enter(Cpu *cpu, Step *step)
{
    Task *task = cpu->task;
    Section *section = task->passing;
    if (!section) {
        /* The turn comes first, so that an interrupt can get in before the lock is asked for. */
        if (!cpu_turn(cpu))
            return false;
        section = task->passing = open_section(cpu, step);
        task->pinned++;
    }
    if (!(RARELY(section->nested_in_transaction)
              ? enter_nested(cpu, section)
              : section->plan->algorithm->acquire(cpu, section, lock_state(section))))
        return false;
    count_entry(cpu, section);
    cpu->waiting_as = TIME_STALL;
    cpu->hideable = cpu->posted;
    cpu->hiding_for = step;
    cpu->posted = 0;
    task->pinned -= !pins(section);
    task->passing = NULL;
    section->outer = task->sections;
    task->sections = section;
    task->step++;
    return take_hold(cpu, section);
}

static void let_go(Cpu *cpu, Section *section)
{
    Engine *engine = cpu->engine;
    LockInstance *instance = section->instance;
    section->step->counts.hold_total += (double)(cpu->now - section->acquired);
    if (RARELY(engine->tracing))
        trace_section(
            cpu, section,
            (TraceEvent){.kind = TRACE_UNLOCK, .other = NONE, .start = section->acquired, .end = cpu->now});
    if (is_exclusive(section))
        instance->exclusive_holders--;
    else
        instance->shared_holders -= !section->optimistic;
}

/* A lock is busy from when one holder wanted it, or the last let go, until that holder has let go. */
static void count_busy(const Cpu *cpu, const Section *section)
{
    LockInstance *instance = section->instance;
    Picos from =
        picos_max(section->contended ? section->contended_at : section->acquired, instance->released);
    Picos until = section->plan->grace ? section->left : cpu->now; /* a grace period is outside the lock */
    instance->busy += picos_max(until - picos_max(from, cpu->engine->counted_from), 0);
    instance->released = picos_max(instance->released, until);
}

static Section *unlink_section(Task *task, const LockPlan *plan)
{
    Section **link = &task->sections;
    while (*link && (*link)->plan != plan)
        link = &(*link)->outer;
    Section *section = *link;
    if (section)
        *link = section->outer;
    return section;
}

/* The task is passing `section`, which has failed. */
static void run_again(Cpu *cpu, Section *section)
{
    Engine *engine = cpu->engine;
    section->failures++;
    if (cpu->transaction.section == section) {
        if (cpu->transaction.hopeless)
            section->failures = section->plan->lock->retries + 1;
        transaction_end(cpu);
        cpu_spend_at(cpu, section->step, TIME_SPIN, engine->costs.htm_abort);
    }
    if (RARELY(engine->tracing))
        trace_section(
            cpu, section,
            (TraceEvent){.kind = TRACE_RETRY, .other = NONE, .start = section->acquired, .end = cpu->now});
    section->step->counts.retries++;
    section->contended = section->failed = false;
    section->asked = cpu->now;
    cpu->task->step = section->step;
}

bool section_leave(Cpu *cpu, Step *step)
{
    Engine *engine = cpu->engine;
    Task *task = cpu->task;
    Section *section = task->passing;
    if (!section) {
        /* A timeslice may have ended in the hold's last work. */
        if (RARELY(engine->preempts) && !cpu_turn(cpu))
            return false;
        const LockPlan *plan = step->lock;
        section = task->passing = unlink_section(task, plan);
        if (!section)
            return engine_fail(engine, "\"%s\" is released by a thread that does not hold it",
                               program_name(engine->program, plan->lock->name));
        task->pinned += !pins(section);
        section->left = cpu->now;
        let_go(cpu, section);
    }
    if (!section->nested_in_transaction &&
        !section->plan->algorithm->release(cpu, section, lock_state(section)))
        return false;
    cpu->waiting_as = TIME_STALL;
    cpu->posted = 0;
    if (RARELY(section->failed)) {
        run_again(cpu, section);
        return true;
    }
    if (is_exclusive(section))
        count_busy(cpu, section);
    task->pinned--;
    task->passing = NULL;
    recycle(task, section);
    task->step++;
    return true;
}

void section_abort(Cpu *cpu)
{
    Task *task = cpu->task;
    Section *doomed = cpu->transaction.section;
    /* At its commit it is about to find out by itself. */
    if (task->passing == doomed)
        return;
    if (task->passing) {
        recycle(task, task->passing);
        task->pinned--;
    }
    while (task->sections != doomed) {
        Section *inner = task->sections;
        task->sections = inner->outer;
        task->pinned -= pins(inner);
        recycle(task, inner);
    }
    task->sections = doomed->outer;
    task->passing = doomed;
    task->progress = 0;
    let_go(cpu, doomed);
    run_again(cpu, doomed);
}

/* A test that leads straight into taking the lock. Of those who see it free together, only the first goes on.
 */
static bool is_trylock(const Cpu *cpu, const Step *test, uint32_t instance)
{
    const Step *next = test + 1;
    return next->code == OP_ACQUIRE && next->lock == test->lock && next != test->jump && !next->shared &&
           !cpu->transaction.section && address_of(cpu->task, next).instance == instance;
}

bool section_test(Cpu *cpu, Step *step)
{
    Address address = address_of(cpu->task, step);
    LineRef ref = line_ref_at(cpu->engine, step, address);
    if (!line_access(cpu, ref, ACCESS_LOAD | ACCESS_VALUED))
        return false;
    if (cpu->transaction.section)
        transaction_touch(cpu, ref.line, false);
    LockInstance *instance = lock_instance(cpu->engine, step->lock, address.instance);
    bool is_free = lock_is_free(step->lock, instance) && !instance->claimed;
    instance->claimed |= is_free && is_trylock(cpu, step, address.instance);
    cpu->task->step = is_free ? step + 1 : step->jump;
    return true;
}
