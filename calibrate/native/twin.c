/* Setting the stage for a native run, and reading it afterwards. */
#include <pthread.h>
#include <sys/prctl.h>
#include <urcu/urcu-memb.h>

#include "calibrate/native/stage.h"
#include "study/statistics/median.h"

enum { PACE_TRIES = 7, PACE_TURNS = 1 << 14 };

static void stand_in_acquire(NativeHold *hold)
{
    (void)hold;
}

static bool stand_in_release(NativeHold *hold)
{
    (void)hold;
    return true;
}

static bool stand_in_is_free(const NativeHold *hold)
{
    (void)hold;
    return true;
}

/* For every lock, in a rehearsal. */
static const NativeLock stand_in = {
    .acquire = stand_in_acquire, .release = stand_in_release, .is_free = stand_in_is_free};

/* On lines that nothing else is on. */
static void *stage_new_apart(NativeRun *stage, size_t count, size_t size)
{
    char *block = arena_new(&stage->arena, count * size + 2 * (size_t)PROCESSOR_APART, 1);
    return block + (PROCESSOR_APART - (uintptr_t)block % PROCESSOR_APART);
}

static bool may_span_lines(const Object *object, uint32_t line_bytes)
{
    bool is_always_placed_alike = true;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        is_always_placed_alike &= object->count[axis] == 1 || object->stride[axis] % line_bytes == 0;
    return !is_always_placed_alike || object->address % line_bytes + object->bytes > line_bytes;
}

static NativeStep cue_new(NativeRun *stage, const Op *op)
{
    const Program *program = stage->program;
    NativeStep cue = {
        .code = op->code, .op = op, .jump = op->jump < program->op_count ? &stage->cues[op->jump] : NULL};
    stage->may_sleep |= op->code == OP_SLEEP;
    if (op->code < OP_READ || op->code > OP_IF_FREE)
        return cue;
    uint32_t object = op->target;
    if (op->code >= OP_ACQUIRE) {
        const Lock *lock = &program->locks[op->target];
        const LockTraits *traits = &lock_traits[lock->kind];
        object = lock->object;
        cue.kind = stage->plan->is_rehearsal ? &stand_in : native_lock(lock->kind);
        stage->uses_rcu |= traits->readers_unseen;
        stage->may_sleep |=
            traits->sleeps || (traits->has_base && lock_traits[lock->base].sleeps) || lock->grace > 0;
    }
    cue.object = &program->objects[object];
    cue.address = stage->layout.objects[object];
    cue.has_one_address = cue.object->count[AXIS_INSTANCE] == 1 && cue.object->count[AXIS_COPY] == 1;
    cue.spans_lines = op->code != OP_CAS && may_span_lines(cue.object, program->machine.line_bytes);
    return cue;
}

static void stage_add_structures(NativeRun *stage)
{
    const Program *program = stage->program;
    Arena *arena = &stage->arena;
    dice_init(&stage->dice, program);
    stage->skews = ARENA_NEW(arena, const Alias *, program->key_count);
    for (uint32_t i = 0; i < program->key_count; i++)
        if (program->keys[i].zipf > 0)
            stage->skews[i] = alias_new_zipf(arena, program->keys[i].count, program->keys[i].zipf);
    stage->tables = ARENA_NEW(arena, const Link *, program->table_count);
    for (uint32_t i = 0; i < program->table_count; i++)
        stage->tables[i] = chains_build(arena, program, &program->tables[i], stage->plan->seed);
    stage->caches = stage_new_apart(stage, program->cache_count, sizeof *stage->caches);
    for (uint32_t i = 0; i < program->cache_count; i++)
        stage->caches[i].entries = stage_new_apart(
            stage, (size_t)program->caches[i].instances * program->caches[i].entries, sizeof(Remembered));
}

static void stage_add_actors(NativeRun *stage)
{
    const Program *program = stage->program;
    stage->waiting = stage_new_apart(stage, program->cpu_count, sizeof *stage->waiting);
    stage->actors = stage_new_apart(stage, program->cpu_count, sizeof *stage->actors);
    for (uint32_t cpu = 0; cpu < program->cpu_count; cpu++) {
        Actor *actor = &stage->actors[cpu];
        actor->stage = stage;
        actor->cpu = cpu;
        actor->stream = actor->next_draw = hash_mix(stage->plan->seed, cpu);
        actor->tickers = stage_new_apart(stage, program->ticker_count, sizeof(double));
        actor->free_items = stage_new_apart(stage, program->allocator_count, sizeof(double));
    }
}

/* Each CPU has its own clock rate, and it drifts, so it is found just before the run. */
static double find_turns_per_second(void)
{
    double rates[PACE_TRIES];
    uintptr_t zero = 0;
    PROCESSOR_HIDE(zero);
    for (int i = 0; i < PACE_TRIES; i++) {
        double start = wall_seconds();
        processor_work(zero, zero, PACE_TURNS);
        rates[i] = PACE_TURNS / fmax(wall_seconds() - start, 1e-9);
    }
    return median_of(rates, PACE_TRIES);
}

static void actor_leave(void *context)
{
    const Actor *actor = context;
    if (actor->stage->uses_rcu)
        urcu_memb_unregister_thread();
}

static void actor_enter(void *context, uint32_t cpu)
{
    NativeRun *stage = context;
    Actor *actor = &stage->actors[cpu];
    prctl(PR_SET_TIMERSLACK, 1UL);
    actor->turns_per_second = find_turns_per_second();
    for (int i = 0; i < LIMIT_LOCK_DEPTH; i++)
        actor->held[i].hold = (NativeHold){
            .thread = cpu, .waiting = stage->waiting, .turns_per_second = actor->turns_per_second};
    if (stage->uses_rcu)
        urcu_memb_register_thread();
    pthread_cleanup_push(actor_leave, actor);
    atomic_fetch_add(&stage->ready, 1);
    while (atomic_load(&stage->ready) < stage->program->cpu_count)
        ck_pr_stall();
    actor_perform(actor);
    pthread_cleanup_pop(1);
}

static void stage_read(const NativeRun *stage, TwinRun *run)
{
    double steps = 0, excess = 0;
    for (uint32_t cpu = 0; cpu < stage->program->cpu_count; cpu++) {
        const Actor *actor = &stage->actors[cpu];
        run->throughput += (double)actor->requests / actor->seconds;
        run->requests += (double)actor->requests;
        steps += (double)actor->steps;
        excess += actor->seconds - actor->turns_asked / actor->turns_per_second;
    }
    run->steps = steps / run->requests;
    run->excess = excess / run->requests;
    run->has_slept = stage->may_sleep && !stage->plan->is_rehearsal;
}

bool twin_run(const TwinPlan *plan, TwinRun *run, Error *error)
{
    const Program *program = plan->program;
    NativeRun stage = {.plan = plan, .program = program};
    *run = (TwinRun){0};
    if (!layout_new(&stage.layout, program, plan->cpus[0], (uint32_t)plan->seed, error))
        return false;
    stage.cues = ARENA_NEW(&stage.arena, NativeStep, program->op_count);
    for (uint32_t i = 0; i < program->op_count; i++)
        stage.cues[i] = cue_new(&stage, &program->ops[i]);
    stage_add_structures(&stage);
    stage_add_actors(&stage);
    Team team = {plan->cpus, program->cpu_count, actor_enter, &stage, plan->counters, plan->patience};
    bool ran = team_run(&team, &run->outcome, error);
    if (ran)
        stage_read(&stage, run);
    layout_free(&stage.layout);
    arena_free(&stage.arena);
    return ran;
}
