#include "sim/sections.h"

#include "sim/address.h"
#include "sim/transaction.h"

static const LockAlgorithm *const algorithms[LOCK_KIND_COUNT] = {
    [LOCK_TAS] = &tas_lock,
    [LOCK_TTAS] = &ttas_lock,
    [LOCK_TICKET] = &ticket_lock,
    [LOCK_MCS] = &mcs_lock,
    [LOCK_QSPINLOCK] = &qspinlock_lock,
    [LOCK_MUTEX] = &mutex_lock,
    [LOCK_RWLOCK] = &rwlock_lock,
    [LOCK_RWSEM] = &rwsem_lock,
    [LOCK_SEQLOCK] = &seqlock_lock,
    [LOCK_RCU] = &rcu_lock,
    [LOCK_HTM] = &htm_lock,
};

void locks_init(Engine *engine)
{
    const Program *program = engine->program;
    uint32_t footprint = 0;
    engine->locks = ARENA_NEW(&engine->arena, LockPlan, program->lock_count);
    for (uint32_t i = 0; i < program->lock_count; i++) {
        const Lock *lock = &program->locks[i];
        const LockTraits *traits = &lock_traits[lock->kind];
        uint32_t count = object_instances(&program->objects[lock->object]);
        engine->locks[i] = (LockPlan){
            .lock = lock,
            .algorithm = algorithms[lock->kind],
            .base = algorithms[lock->base],
            .words = ARENA_NEW(&engine->arena, LockWord, count),
            .word_count = count,
            .spin = picos_from_seconds(lock->spin),
            .handover = picos_from_seconds(lock->handover),
            .writer_cost = picos_from_seconds(lock->writer_cost),
            .grace = picos_from_seconds(lock->grace),
            .sleeps = lock_traits[traits->has_base ? lock->base : lock->kind].sleeps,
            .readers_overlap = traits->readers_share && !traits->has_base,
        };
        if (lock->kind == LOCK_HTM && lock->capacity > footprint)
            footprint = lock->capacity;
    }
    for (Step *step = engine->steps; step < engine->between; step++)
        if (step->variable && step->variable->object->lock != NONE) {
            step->lock = &engine->locks[step->variable->object->lock];
            step->shared = step->op->shared;
        }
    footprint = footprint < program->line_count ? footprint : program->line_count;
    for (uint32_t cpu = 0; footprint && cpu < engine->cpu_count; cpu++)
        engine->cpus[cpu].transaction.lines = ARENA_NEW(&engine->arena, Footprint, footprint);
}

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
    section->plan = step->lock;
    section->word = &section->plan->words[address.instance];
    section->spot = spot_at(engine, step, address);
    section->task = task;
    section->step = step;
    section->shared = step->shared;
    section->optimistic = section->nested_in_transaction = cpu->transaction.section != NULL;
    section->contended = section->failed = section->spun = false;
    section->failures = 0;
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
    return section->optimistic ? section->plan->lock->kind == LOCK_HTM : !section->plan->sleeps;
}

static bool is_exclusive(const Section *section)
{
    return !section->optimistic && !(section->shared && section->plan->readers_overlap);
}

static void trace_section(Cpu *cpu, const Section *section, TraceEvent event)
{
    event.instance = (uint32_t)(section->word - section->plan->words);
    event.exclusive = is_exclusive(section);
    trace_add(cpu, section->step, event);
}

/* Inside a transaction a lock is only looked at, or written without anybody seeing. */
static bool enter_nested(Cpu *cpu, Section *section)
{
    LockKind kind = section->plan->lock->kind;
    bool only_looks = kind == LOCK_HTM || (section->shared && lock_traits[kind].has_base);
    if (kind == LOCK_RCU && section->shared)
        return true;
    if (!line_access(cpu, section->spot, (only_looks ? ACCESS_LOAD : ACCESS_ATOMIC) | ACCESS_VALUED))
        return false;
    transaction_touch(cpu, section->spot.line, !only_looks);
    if (!lock_is_free(section->word))
        transaction_doom(cpu, false);
    return true;
}

void section_count_wait(const Engine *engine, const Section *section, Picos until)
{
    Step *step = section->step;
    step->wait_total += (double)picos_max(until - picos_max(section->contended_at, engine->counted_from), 0);
    step->wait_max = picos_max(step->wait_max, until - section->contended_at);
}

static void count_entry(Cpu *cpu, Section *section)
{
    Engine *engine = cpu->engine;
    Step *step = section->step;
    if (section->contended) {
        if (is_exclusive(section))
            cpu_spend(cpu, TIME_SPIN, section->plan->handover);
        step->contended++;
        section_count_wait(engine, section, cpu->now);
    }
    step->acquisitions += !section->failures;
    step->fallbacks += section->failures && !section->optimistic;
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
    LockWord *word = section->word;
    if (section->optimistic)
        return true;
    bool exclusive = is_exclusive(section);
    if (RARELY(word->exclusive_holders || (exclusive && word->shared_holders)))
        return engine_fail(cpu->engine, "internal error: two threads hold \"%s\" at %.9f s",
                           section_name(cpu->engine, section), picos_to_seconds(cpu->now));
    word->exclusive_holders += exclusive;
    word->shared_holders += !exclusive;
    word->holder_cpu = cpu->id;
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
    if (!(RARELY(section->nested_in_transaction) ? enter_nested(cpu, section)
                                                 : section->plan->algorithm->acquire(cpu, section)))
        return false;
    count_entry(cpu, section);
    cpu->waiting_as = TIME_STALL;
    cpu->hideable = 0;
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
    LockWord *word = section->word;
    section->step->hold_total += (double)(cpu->now - section->acquired);
    if (RARELY(engine->tracing))
        trace_section(
            cpu, section,
            (TraceEvent){.kind = TRACE_UNLOCK, .other = NONE, .start = section->acquired, .end = cpu->now});
    if (is_exclusive(section))
        word->exclusive_holders--;
    else
        word->shared_holders -= !section->optimistic;
}

/* A lock is busy from when one holder wanted it, or the last let go, until that holder has let go. */
static void count_busy(const Cpu *cpu, const Section *section)
{
    LockWord *word = section->word;
    Picos from = picos_max(section->contended ? section->contended_at : section->acquired, word->released);
    Picos until = section->plan->grace ? section->left : cpu->now; /* a grace period is outside the lock */
    word->busy += picos_max(until - picos_max(from, cpu->engine->counted_from), 0);
    word->released = picos_max(word->released, until);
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
    section->step->retries++;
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
        const LockPlan *plan = step->lock;
        section = task->passing = unlink_section(task, plan);
        if (!section)
            return engine_fail(engine, "\"%s\" is released by a thread that does not hold it",
                               program_name(engine->program, plan->lock->name));
        task->pinned += !pins(section);
        section->left = cpu->now;
        let_go(cpu, section);
    }
    if (!section->nested_in_transaction && !section->plan->algorithm->release(cpu, section))
        return false;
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

bool section_test(Cpu *cpu, Step *step)
{
    Address address = address_of(cpu->task, step);
    Spot spot = spot_at(cpu->engine, step, address);
    if (!line_access(cpu, spot, ACCESS_LOAD | ACCESS_VALUED))
        return false;
    if (cpu->transaction.section)
        transaction_touch(cpu, spot.line, false);
    bool is_free = lock_is_free(&step->lock->words[address.instance]);
    cpu->task->step = is_free ? step + 1 : step->jump;
    return true;
}
