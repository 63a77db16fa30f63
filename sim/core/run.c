#include "sim/core/run.h"

#include <math.h>
#include <stdlib.h>

#include "sim/core/address.h"
#include "sim/core/collect.h"
#include "sim/core/invariants.h"
#include "sim/core/standstill.h"
#include "sim/core/steps.h"
#include "sim/locks/deadlock.h"
#include "sim/locks/sections.h"
#include "sim/memory/coherence.h"
#include "sim/server/ceilings.h"
#include "sim/server/clients.h"
#include "sim/server/disks.h"
#include "sim/server/flow.h"
#include "sim/server/scheduler.h"
#include "sim/server/state.h"
#include "sim/server/structures.h"

/* More events than any sound scenario has at one instant. */
enum { EVENTS_PER_AUDIT = 1 << 23 };

enum { SLICES_PER_DEADLOCK_CHECK = 10 };

/* The part of a server's private work that is misses which leave the core. */
static const double MISSES_IN_WORK = 0.25;

static Costs costs_of(const Program *program, const Fabric *fabric)
{
    const Machine *machine = &program->machine;
    double quickest = fmin(machine->near_interval, 1) * (1 - machine->jitter);
    double keep_spread = fmin(machine->keep / 2, 1 - machine->keep);
    return (Costs){
        .hit = picos_from_seconds(machine->hit),
        .atomic = picos_from_seconds(machine->atomic),
        .retry = picos_from_seconds(machine->retry),
        .overlap = picos_from_seconds(machine->overlap),
        .store_overlap = picos_from_seconds(machine->overlap + machine->store_overlap),
        .memory = picos_from_seconds(machine->memory),
        .residency = machine->residency > 0 ? picos_from_seconds(machine->residency) : NEVER,
        .wake = picos_from_seconds(machine->wake),
        .context_switch = picos_from_seconds(machine->context_switch),
        .timeslice = picos_from_seconds(machine->timeslice),
        .system_call = picos_from_seconds(machine->system_call),
        .htm_begin = picos_from_seconds(machine->htm_begin),
        .htm_abort = picos_from_seconds(machine->htm_abort),
        .sure_keep = (Picos)((machine->keep - keep_spread) * quickest * (double)fabric->shortest),
        .keep_per_draw = 2 * keep_spread,
        .quiet = 2 * fabric->longest + picos_from_seconds(machine->atomic),
        .least_keep = machine->keep - keep_spread,
        .reader_interval = machine->reader_interval,
        .writer_interval = machine->writer_interval,
        .smt_slowdown = machine->smt_slowdown,
        .increment_splits = machine->increment_transfers - 1,
        .cas_splits = machine->cas_transfers - 1,
        .migration = machine->migration,
        .home_queue = program->home_queue,
        .home_queue_work = program->home_queue * MISSES_IN_WORK,
        .near_interval = machine->near_interval,
        .near_first = machine->near_first,
        .home_detour = machine->home_detour,
        .jitter = machine->jitter,
        .parallel_stores = machine->parallel_stores,
    };
}

static void await_slice(Engine *engine)
{
    timer_set(engine, engine->end_at * (engine->tally->slice_count + 1) / SERIES_SLICES, TIMER_SLICE, 0);
}

static void plan_audit(Engine *engine)
{
    engine->audited_at = engine->now;
    engine->next_audit = engine->events + (engine->plan.check_invariants ? 1 : EVENTS_PER_AUDIT);
    if (engine->events < engine->plan.warmup_events && engine->next_audit > engine->plan.warmup_events)
        engine->next_audit = engine->plan.warmup_events;
    if (engine->plan.max_events && engine->next_audit > engine->plan.max_events)
        engine->next_audit = engine->plan.max_events;
}

static bool build(void *context, Error *error)
{
    (void)error;
    Engine *engine = context;
    const Program *program = engine->program;
    engine->server = ARENA_NEW(&engine->arena, ServerState, 1);
    engine->tally = tally_new(program);
    engine->cpu_count = program->cpu_count;
    engine->preempts = program_preempts(program);
    engine->wide = program->cpu_count > 64;
    engine->line_shift = bits_highest(program->machine.line_bytes);
    engine->cpus = ARENA_NEW(&engine->arena, Cpu, program->cpu_count);
    coherence_init(engine);
    agenda_init(&engine->agenda, program->cpu_count);
    dice_init(&engine->dice, program);
    fabric_init(&engine->fabric, program, &engine->arena);
    engine->costs = costs_of(program, &engine->fabric);
    scheduler_init(engine);
    picks_init(engine);
    steps_prepare(engine);
    locks_init(engine);
    structures_init(engine);
    flow_init(engine);
    disks_init(engine);
    ceilings_init(engine);
    clients_init(engine);
    timer_set(engine, engine->warm_at, TIMER_WARM, 0);
    await_slice(engine);
    plan_audit(engine);
    return true;
}

static void engine_free(Engine *engine)
{
    tally_free(engine->tally);
    agenda_free(&engine->agenda);
    free(engine->server ? engine->server->jobs : NULL);
    arena_free(&engine->arena);
    free(engine);
}

Engine *run_start(const Program *program, const RunPlan *plan, const Carrier *carrier, Error *error)
{
    if (!(plan->warmup >= 0 && plan->duration > 0 &&
          plan->warmup + plan->duration <= LIMIT_SIMULATED_SECONDS)) {
        error_input(error,
                    "a run of %g s after a warm-up of %g s is outside the limit on simulated time: above 0, "
                    "and %d s in all",
                    plan->duration, plan->warmup, LIMIT_SIMULATED_SECONDS);
        return NULL;
    }
    Engine *engine = NEW(Engine, 1);
    engine->program = program;
    engine->plan = *plan;
    engine->plan.seed = hash_mix(0, plan->seed);
    engine->carrier = carrier ? *carrier : (Carrier){0};
    engine->warm_at = picos_from_seconds(plan->warmup);
    engine->end_at = engine->warm_at + picos_max(picos_from_seconds(plan->duration), 1);
    if (memory_guard(build, engine, error))
        return engine;
    engine_free(engine);
    return NULL;
}

static void end_slice(Engine *engine)
{
    Tally *tally = engine->tally;
    engine->slice.in_flight = engine->server->calls_in_flight.count + engine->server->deferred_in_flight;
    tally->series[tally->slice_count++] = engine->slice;
    engine->slice = (Slice){0};
    if (tally->slice_count == SERIES_SLICES)
        engine->over = true;
    else
        await_slice(engine);
    if (tally->slice_count % SLICES_PER_DEADLOCK_CHECK == 1)
        deadlock_check(engine);
}

static void fire_timer(Engine *engine)
{
    engine->now = agenda_timer_time(&engine->agenda);
    uint32_t ticket = agenda_take_timer(&engine->agenda), subject = ticket & ((1U << TIMER_SUBJECT_BITS) - 1);
    engine->events++;
    switch ((TimerKind)(ticket >> TIMER_SUBJECT_BITS)) {
    case TIMER_WARM:
        counters_discard(engine);
        trace_begin(engine);
        break;
    case TIMER_SLICE:
        end_slice(engine);
        break;
    case TIMER_REPLY_ARRIVES:
        clients_reply_arrives(engine, subject);
        break;
    case TIMER_CLIENT_READY:
        clients_ready(engine, subject);
        break;
    case TIMER_OPEN_ARRIVAL:
        clients_open_arrival(engine, subject);
        break;
    case TIMER_CALL_ARRIVES:
        flow_call_arrives(engine, subject);
        break;
    case TIMER_BACKGROUND:
        flow_background_arrives(engine, subject);
        break;
    case TIMER_DISK_STARTS:
        disk_moves_data(engine, subject);
        break;
    case TIMER_DISK_DONE:
        disk_done(engine, subject);
        break;
    case TIMER_DEVICE_MOVED:
        disk_device_moved(engine, subject);
        break;
    case TIMER_WAKE:
        scheduler_wake(engine, &engine->tasks[subject], NULL);
        break;
    case TIMER_TIMESLICE:
        scheduler_tick(&engine->cpus[subject]);
        break;
    }
}

static void audit(Engine *engine)
{
    if (engine->plan.check_invariants)
        invariants_check(engine);
    if (engine->plan.warmup_events && engine->events >= engine->plan.warmup_events) {
        engine->plan.warmup_events = 0;
        counters_discard(engine);
    } else if (engine->plan.max_events && engine->events >= engine->plan.max_events)
        engine->tally->out_of_events = engine->over = true;
    else if (engine->now == engine->audited_at && !engine->plan.check_invariants)
        engine_fail(
            engine,
            "livelock at %.9f s: simulated time has stopped, as some work repeats and takes no time at all",
            picos_to_seconds(engine->now));
    plan_audit(engine);
}

bool run_advance(Engine *engine, Picos until)
{
    while (!engine->over) {
        steps_run(engine, until);
        if (engine->over)
            break;
        if (engine->events >= engine->next_audit)
            audit(engine);
        else if (agenda_timer_time(&engine->agenda) < until)
            fire_timer(engine);
        else
            return true;
    }
    return false;
}

Picos run_next_time(const Engine *engine)
{
    return picos_min(agenda_cpu_time(&engine->agenda), agenda_timer_time(&engine->agenda));
}

void run_deliver(Engine *engine, uint32_t ticket, Picos time)
{
    agenda_add_timer(&engine->agenda, picos_max(time, engine->now), ticket);
}

Tally *run_finish(Engine *engine, Error *error)
{
    Tally *tally = NULL;
    if (!engine->failure.kind)
        deadlock_check(engine);
    if (engine->failure.kind) {
        *error = engine->failure;
    } else {
        engine->tracing = false;
        if (engine->now < engine->warm_at)
            counters_discard(engine);
        standstill_survey(engine);
        counters_collect(engine);
        tally = engine->tally;
        engine->tally = NULL;
    }
    engine_free(engine);
    return tally;
}

static bool advance_to_end(void *engine, Error *error)
{
    (void)error;
    return !run_advance(engine, NEVER);
}

Tally *run_program(const Program *program, const RunPlan *plan, Error *error)
{
    Engine *engine = run_start(program, plan, NULL, error);
    if (!engine)
        return NULL;
    memory_guard(advance_to_end, engine, &engine->failure);
    return run_finish(engine, error);
}
