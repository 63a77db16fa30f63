#include "sim/memory/coherence.h"

#include <math.h>

#include "sim/memory/arbiter.h"
#include "sim/memory/history.h"
#include "sim/memory/transaction.h"

/* Where a line comes from (NONE: memory), and how long it takes. */
typedef struct {
    uint32_t from;
    Picos latency;
    bool crosses; /* it leaves a group of the first level */
} Trip;

void coherence_init(Engine *engine)
{
    Arena *arena = &engine->arena;
    char *lines = arena_new(arena, (size_t)engine->program->line_count + 1, sizeof(Line));
    engine->lines = (Line *)(void *)(lines + -(uintptr_t)lines % sizeof(Line)); /* one to a host line */
    engine->coherence_random = engine->plan.seed;
    engine->lines_used = ARENA_NEW(arena, uint32_t, engine->program->region_count);
    arbiter_init(engine);
}

static Picos scaled(Picos time, double factor)
{
    return (Picos)((double)time * factor);
}

static inline Trip trip_from(const Engine *engine, uint32_t from, uint32_t to)
{
    return (Trip){from, from == to ? 0 : fabric_handoff(&engine->fabric, from, to),
                  !fabric_are_near(&engine->fabric, from, to)};
}

/* A large table would take millions of events to warm up. So a line that is used for the first time is given
 * a past: a random CPU used it last, as long ago as the rate of first uses in its region suggests. */
static NEVER_INLINE void invent_history(Cpu *cpu, Line *line)
{
    Engine *engine = cpu->engine;
    uintptr_t number = ((uintptr_t)line - (uintptr_t)engine->lines) / sizeof *line;
    line->home = cpu->tag;
    if (number >= engine->program->line_count) /* a lock's queue node, which is the thread's own */
        return;
    uint32_t region = cpu->task->step->variable->object->region;
    double used = ++engine->lines_used[region],
           unused = engine->program->regions[region].line_count - used / 2;
    double age =
        (double)cpu->now *
        (1 + unused / used * draw_exponential(&engine->dice, hash_scramble(coherence_random(engine))));
    line->home = (CpuTag)(1 + draw_below(engine->cpu_count, hash_mix(engine->plan.seed, ~number)));
    line->owner = age <= (double)engine->costs.residency || engine->costs.residency == NEVER ? line->home : 0;
    if (engine->program->regions[region].line_count == 1)
        line->home = 1; /* a program's globals lie together, on the first node */
    line->touched = cpu->now;
    history_choose_holders(cpu, line, (double)cpu->now * unused / used);
}

/* A reader is served by the nearest sharer; a writer waits for the farthest to give the line up. */
static NEVER_INLINE Trip trip_without_owner(const Engine *engine, const Cpu *cpu, const Line *line,
                                            bool writes)
{
    if (!sharers_any(engine, line)) {
        bool is_remote = !fabric_are_near(&engine->fabric, line->home - 1U, cpu->id);
        Picos latency = is_remote ? trip_from(engine, line->home - 1U, cpu->id).latency : 0;
        return (Trip){NONE, picos_max(engine->costs.memory, latency), is_remote};
    }
    CpuPair pair = writes ? sharers_ends(engine, line) : sharers_around(engine, line, cpu->id);
    Trip low = trip_from(engine, pair.low, cpu->id), high = trip_from(engine, pair.high, cpu->id);
    return (low.latency < high.latency) == writes ? high : low;
}

/* Whether the access would have hit, had the variable a line of its own. CPUs 64 apart share a bit. */
static inline bool hits_alone(Cpu *cpu, LineRef ref, unsigned access)
{
    uint64_t before = *ref.alone, after = (access & ACCESS_STORE ? 0 : before) | bit_at(cpu->id);
    *ref.alone = after;
    cpu->engine->never_alone = 0;
    return after == before;
}

static ALWAYS_INLINE bool finish_access(Cpu *cpu, unsigned access)
{
    Picos cost = access_cost(&cpu->engine->costs, access);
    cpu_spend(cpu, TIME_WORK, cost);
    cpu_may_hide(cpu, cost);
    return true;
}

static ALWAYS_INLINE bool hit(Cpu *cpu, LineRef ref, unsigned access)
{
    if (RARELY(cpu->engine->tracing))
        trace_hit(cpu, ref.line);
    hits_alone(cpu, ref, access);
    if (RARELY(cpu->engine->costs.migration > 0) && (access & ACCESS_STORE))
        ref.line->written = true;
    ref.line->touched = picos_max(ref.line->touched, cpu->now);
    return finish_access(cpu, access);
}

/* Records who holds the line once it has made `trip`, and when it may next move. */
static ALWAYS_INLINE void hand_over(Cpu *cpu, Line *line, Trip trip, bool exclusive, Picos kept, Picos done)
{
    Engine *engine = cpu->engine;
    const Costs *costs = &engine->costs;
    Picos start = engine->now;
    line->readable_at = done;
    if (exclusive) {
        sharers_clear(engine, line);
    } else {
        if (line->owner)
            sharers_add(engine, line, line->owner - 1U);
        else
            line->readable_at = start + scaled(trip.latency, costs->reader_interval);
        sharers_add(engine, line, cpu->id);
    }
    line->keeper = line->owner;
    line->owner = exclusive ? cpu->tag : 0;
    line->kept_until = start + kept;
    /* An invalidation can follow a copy down a link, and need not wait for it to arrive. */
    Picos writable_at = picos_max(picos_max(line->writable_at, line->readable_at), trip.crosses ? 0 : done);
    line->busy += writable_at - picos_max(line->writable_at, start);
    line->writable_at = writable_at;
}

/* Some processors take a written line to be one that its next reader will write too, and hand it over whole.
 * A transaction must see every later store, so its lines stay shared. */
static NEVER_INLINE bool migrates(Engine *engine, const Line *line)
{
    return line->owner && line->written && !line->transactions &&
           hash_fraction(coherence_random(engine)) < engine->costs.migration;
}

/* The directory that knows where a line is may be on a third package. */
static NEVER_INLINE Picos detour(const Engine *engine, const Line *line, Trip trip, uint32_t to)
{
    return scaled(picos_max(trip_from(engine, line->home - 1U, to).latency - trip.latency, 0),
                  engine->costs.home_detour);
}

/* A request that queued has made part of its way already, though a crowd at a crossing also gets in its own
 * way. Only a load, or a plain store that has no data to fetch, keeps its head start across it. */
static ALWAYS_INLINE Picos time_in_transit(Cpu *cpu, Trip trip, unsigned access, bool was_owned, bool queued)
{
    const Engine *engine = cpu->engine;
    const Costs *costs = &engine->costs;
    if (!queued)
        return trip.latency;
    bool writes = access & ACCESS_STORE,
         is_light = !writes || ((access & ACCESS_ATOMIC) == ACCESS_STORE && !was_owned);
    double interval =
        (trip.crosses ? costs->writer_interval : 1) * (is_light || !trip.crosses ? costs->near_interval : 1);
    interval = writes ? interval : fmin(interval, 1);
    return picos_max(scaled(trip.latency, interval), cpu->asked + trip.latency - engine->now);
}

/* A plain store that follows the miss of another line at once was asked for together with it. */
static ALWAYS_INLINE Picos overlapped(Cpu *cpu, const Line *line, Picos transit)
{
    const Costs *costs = &cpu->engine->costs;
    bool follows = cpu->now <= cpu->stored_until + costs->atomic && line != cpu->stored;
    cpu->stored = line;
    Picos saved = follows ? scaled(picos_min(cpu->store_wait, transit), costs->parallel_stores) : 0;
    cpu->store_wait = picos_max(follows ? cpu->store_wait : 0, transit);
    cpu->stored_until = cpu->engine->now + transit - saved;
    return transit - saved;
}

/* Starts the transfer now. A CPU that `stays` for the value is resumed when the line arrives. */
static ALWAYS_INLINE bool transfer(Cpu *cpu, LineRef ref, unsigned access, bool queued, bool stays)
{
    Engine *engine = cpu->engine;
    Line *line = ref.line;
    Step *step = cpu->task->step;
    bool writes = access & ACCESS_STORE, was_owned = line->owner != 0;
    Trip trip = was_owned ? trip_from(engine, line->owner - 1U, cpu->id)
                          : trip_without_owner(engine, cpu, line, writes);
    const Costs *costs = &engine->costs;
    if (RARELY(costs->home_detour > 0) && trip.crosses)
        trip.latency += detour(engine, line, trip, cpu->id);
    /* One draw serves for the jitter, in its upper bits, and for the keep. */
    uint64_t random = coherence_random(engine);
    double for_jitter = (double)(int64_t)(random >> 48) * 0x1p-16,
           for_keep = (double)(int64_t)(random >> 32 & 0xFFFF) * 0x1p-16;
    /* Requests for a crowded line fill queues at its home that other lines' must pass through. */
    double congestion = 1 + costs->home_queue * (engine->queued - line->queued);
    trip.latency = scaled(trip.latency, congestion * (1 + costs->jitter * (2 * for_jitter - 1)));
    Picos transit = time_in_transit(cpu, trip, access, was_owned, queued);
    if ((access & ACCESS_ATOMIC) == ACCESS_STORE && !queued && costs->parallel_stores > 0)
        transit = overlapped(cpu, line, transit);
    bool snatched = queued && for_jitter < costs->jitter;
    double keep = costs->least_keep + costs->keep_per_draw * for_keep;
    Picos kept = snatched ? 0 : scaled(picos_min(trip.latency, transit), keep);
    Picos arrival = engine->now + transit;
    if (RARELY(engine->fabric.has_ports))
        arrival += fabric_cross(&engine->fabric, trip.from == NONE ? line->home - 1U : trip.from, cpu->id,
                                engine->now);
    if (RARELY(line->transactions))
        transaction_conflict(cpu, line, writes);

    bool from_a_cpu = trip.from != NONE, exclusive = writes | !from_a_cpu;
    if (RARELY(engine->costs.migration > 0)) {
        exclusive = exclusive || migrates(engine, line);
        line->written = writes;
    }
    /* Even where it costs nothing, a CPU must have acted on the value before the line moves on. */
    stays &= arrival > engine->now;
    hand_over(cpu, line, trip, exclusive, kept,
              arrival + picos_max(access_cost(&engine->costs, access), stays));
    line->touched = arrival;
    if (!writes && !step->lock) {
        cpu->fetched = line;
        cpu->fetched_until = arrival + scaled(trip.latency, keep);
    }
    /* A value that is taken at once must not change on the way. */
    line->keeper = (stays | !(access & ACCESS_VALUED)) ? line->keeper : 0;
    step->counts.transfers += from_a_cpu;
    step->counts.false_transfers += hits_alone(cpu, ref, access) & from_a_cpu;
    if (RARELY(engine->tracing))
        trace_transfer(cpu, line, trip.from, queued ? cpu->asked : engine->now, arrival);
    if (RARELY(line->parked) && (exclusive || was_owned))
        arbiter_rouse_parked(engine, line);
    if (RARELY(line->queued)) {
        if (trip.crosses && costs->near_first > 0)
            arbiter_note_crossing(cpu, line, arrival);
        arbiter_call_next(engine, line);
    }

    if (!(access & ACCESS_VALUED) && from_a_cpu && !step->lock && step->variable)
        arrival += scaled(trip.latency, step->variable->object->extra_misses);
    if ((access & ACCESS_ATOMIC) == ACCESS_STORE)
        cpu->last_store_wait = picos_max(arrival - cpu->now, 0);
    if (step->variable && step->variable->object->skid > 0 && from_a_cpu && cpu->waiting_as == TIME_STALL) {
        cpu->skid += scaled(picos_max(arrival - cpu->now, 0), step->variable->object->skid);
        cpu->skid_frame = step->op->frame;
    }
    cpu_may_hide(cpu, picos_max(arrival - cpu->now, 0));
    cpu_wait_until(cpu, arrival);
    cpu->phase = stays ? CPU_RECEIVING : CPU_RUNNING;
    return stays ? cpu_yield(cpu) : finish_access(cpu, access);
}

/* For a line that is new, or has not been used for longer than caches remember. */
static NEVER_INLINE void age(Cpu *cpu, Line *line)
{
    if (!line->home) {
        invent_history(cpu, line);
    } else if (!line->parked && !line->next && !line->transactions) {
        line->home = line->owner ? line->owner : line->home;
        line->owner = 0;
        sharers_clear(cpu->engine, line);
    }
}

static void unpark(Engine *engine, Cpu *cpu)
{
    CpuTag *link = &cpu->parked_on->parked;
    while (*link != cpu->tag)
        link = &cpu_tagged(engine, *link)->next_parked;
    *link = cpu->next_parked;
}

bool line_resume(Cpu *cpu, LineRef ref, unsigned access)
{
    Engine *engine = cpu->engine;
    if (cpu->phase == CPU_QUEUED) {
        ref.line->next = 0;
        /* A spinner that owned the line and lost it to a reader has kept a copy. */
        if ((access & ACCESS_STORE) || !sharers_have(engine, ref.line, cpu->id))
            return transfer(cpu, ref, access, true, access & ACCESS_VALUED);
        if (ref.line->queued)
            arbiter_call_next(engine, ref.line);
    } else if (cpu->phase == CPU_PARKED) {
        unpark(engine, cpu);
    }
    cpu->phase = CPU_RUNNING;
    cpu_wait_until(cpu, engine->now);
    return finish_access(cpu, access);
}

/* Whether a line that is on its way to a writer has yet to leave. A transaction cannot use such a line. */
static ALWAYS_INLINE bool lingers(const Cpu *cpu, const Line *line, unsigned access)
{
    return (RARELY(line->keeper == cpu->tag && cpu->now < line->kept_until) ||
            (!(access & ACCESS_STORE) && RARELY(line == cpu->fetched && cpu->now < cpu->fetched_until) &&
             !cpu->task->step->lock)) &&
           !cpu->transaction.section;
}

static ALWAYS_INLINE bool access_in_turn(Cpu *cpu, LineRef ref, unsigned access)
{
    const Engine *engine = cpu->engine;
    Line *line = ref.line;
    Picos untouched = cpu->now - line->touched;
    if (RARELY(untouched > engine->costs.residency) || RARELY(!line->home)) {
        if (!cpu_turn(cpu))
            return false;
        age(cpu, line);
    }
    if (line->owner == cpu->tag || (!(access & ACCESS_STORE) && sharers_have(engine, line, cpu->id)) ||
        lingers(cpu, line, access))
        return hit(cpu, ref, access);
    if (line->next || cpu->now < line_startable_at(line, access))
        return arbiter_wait(cpu, line, access);
    bool may_change = (untouched < engine->costs.quiet) | (line->parked != 0);
    return transfer(cpu, ref, access, false, (access >= ACCESS_VALUED) & may_change);
}

/* The rules are compiled once for each kind of access, so that none is tested for on the way. */
#define SPECIALISE(name, kind)                                                                               \
    static NEVER_INLINE bool name(Cpu *cpu, LineRef ref)                                                     \
    {                                                                                                        \
        return access_in_turn(cpu, ref, kind);                                                               \
    }
SPECIALISE(load, ACCESS_LOAD)
SPECIALISE(store, ACCESS_STORE)
SPECIALISE(atomic, ACCESS_ATOMIC)
SPECIALISE(valued_load, ACCESS_LOAD | ACCESS_VALUED)
SPECIALISE(valued_store, ACCESS_STORE | ACCESS_VALUED)
SPECIALISE(valued_atomic, ACCESS_ATOMIC | ACCESS_VALUED)

bool (*const line_accessors[])(Cpu *cpu, LineRef ref) = {
    [ACCESS_LOAD] = load,
    [ACCESS_STORE] = store,
    [ACCESS_ATOMIC] = atomic,
    [ACCESS_LOAD | ACCESS_VALUED] = valued_load,
    [ACCESS_STORE | ACCESS_VALUED] = valued_store,
    [ACCESS_ATOMIC | ACCESS_VALUED] = valued_atomic,
};

bool line_park(Cpu *cpu, Line *line, unsigned access, Picos deadline)
{
    bool holds =
        line->owner == cpu->tag || (!(access & ACCESS_STORE) && sharers_have(cpu->engine, line, cpu->id));
    if (!holds) {
        if (line->keeper == cpu->tag)
            cpu_wait_until(cpu, line->kept_until);
        return cpu_yield(cpu);
    }
    cpu->phase = CPU_PARKED;
    cpu->wanted = (uint8_t)access;
    cpu->parked_on = line;
    cpu->has_deadline = deadline != NEVER;
    cpu->next_parked = line->parked;
    line->parked = cpu->tag;
    return cpu_resume_at(cpu, picos_max(deadline, cpu->now));
}
