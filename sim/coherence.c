#include "sim/coherence.h"

#include "sim/transaction.h"

/* Where a line comes from (NONE: memory), and how long it takes. */
typedef struct {
    uint32_t from;
    Picos latency;
} Trip;

void coherence_init(Engine *engine)
{
    Arena *arena = &engine->arena;
    char *lines = arena_new(arena, (size_t)engine->program->line_count + 1, sizeof(Line));
    engine->lines = (Line *)(void *)(lines + -(uintptr_t)lines % sizeof(Line)); /* one to a host line */
    engine->lines_used = ARENA_NEW(arena, uint32_t, engine->program->region_count);
    engine->line_queues = ARENA_NEW(arena, CpuTag *, engine->cpu_count);
    engine->spare_queues = ARENA_NEW(arena, uint16_t, engine->cpu_count);
    for (; engine->spare_queue_count < engine->cpu_count; engine->spare_queue_count++)
        engine->spare_queues[engine->spare_queue_count] = (uint16_t)engine->spare_queue_count;
}

static Picos scaled(Picos time, double factor)
{
    return (Picos)((double)time * factor);
}

static Trip trip_from(const Engine *engine, uint32_t from, uint32_t to)
{
    return (Trip){from, from == to ? 0 : topology_handoff(&engine->topology, from, to)};
}

static uint64_t next_random(Engine *engine)
{
    return hash_mix(engine->plan.seed, engine->coherence_draws++);
}

/* A large table would take millions of events to warm up. So a line that is used for the first time is given
 * a past: a random CPU used it last, as long ago as the rate of first uses in its region suggests. */
static void invent_history(Cpu *cpu, Line *line)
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
        (double)cpu->now * (1 + unused / used * draw_exponential(&engine->dice, next_random(engine)));
    line->home = (CpuTag)(1 + draw_below(engine->cpu_count, hash_mix(engine->plan.seed, ~number)));
    line->owner = age <= (double)engine->costs.residency || engine->costs.residency == NEVER ? line->home : 0;
    line->touched = cpu->now;
}

/* A reader is served by the nearest sharer; a writer waits for the farthest to give the line up. */
static Trip find_trip(const Engine *engine, const Cpu *cpu, Line *line, bool writes)
{
    if (line->owner)
        return trip_from(engine, line->owner - 1U, cpu->id);
    if (!sharers_any(engine, line)) {
        bool is_remote = topology_tier(&engine->topology, line->home - 1U, cpu->id) > 1;
        Picos latency = is_remote ? trip_from(engine, line->home - 1U, cpu->id).latency : 0;
        return (Trip){NONE, picos_max(engine->costs.memory, latency)};
    }
    CpuPair pair = writes ? sharers_ends(engine, line) : sharers_around(engine, line, cpu->id);
    Trip low = trip_from(engine, pair.low, cpu->id), high = trip_from(engine, pair.high, cpu->id);
    return (low.latency < high.latency) == writes ? high : low;
}

static Picos startable_at(const Line *line, unsigned access)
{
    return access & ACCESS_STORE ? line->writable_at : line->readable_at;
}

static void enqueue(Engine *engine, Line *line, Cpu *cpu)
{
    cpu->phase = CPU_QUEUED;
    if (!line->queued) {
        line->queue = engine->spare_queues[--engine->spare_queue_count];
        if (!engine->line_queues[line->queue])
            engine->line_queues[line->queue] = ARENA_NEW(&engine->arena, CpuTag, engine->cpu_count);
    }
    engine->line_queues[line->queue][line->queued++] = cpu->tag;
}

/* Hardware refuses and retries requests for a busy line, so they are served in no order. */
static void call_next(Engine *engine, Line *line)
{
    CpuTag *queue = engine->line_queues[line->queue];
    uint32_t place = draw_below(line->queued, next_random(engine));
    Cpu *next = cpu_tagged(engine, queue[place]);
    queue[place] = queue[--line->queued];
    if (!line->queued)
        engine->spare_queues[engine->spare_queue_count++] = line->queue;
    line->next = next->tag;
    cpu_resume_at(next, picos_max(picos_max(engine->now, next->now), startable_at(line, next->wanted)));
}

/* Spinners ask again as soon as they lose the line. */
static void rouse_parked(Engine *engine, Line *line)
{
    while (line->parked) {
        Cpu *spinner = cpu_tagged(engine, line->parked);
        line->parked = spinner->next_parked;
        if (spinner->has_deadline)
            cpu_resume_at(spinner, NEVER);
        spinner->asked = engine->now;
        enqueue(engine, line, spinner);
    }
}

static void change_holders(Engine *engine, Line *line, const Cpu *cpu, bool exclusive)
{
    if (exclusive) {
        sharers_clear(engine, line);
        line->owner = cpu->tag;
        return;
    }
    if (line->owner)
        sharers_add(engine, line, line->owner - 1U);
    sharers_add(engine, line, cpu->id);
    line->owner = 0;
}

/* Starts the transfer now. A CPU that `stays` for the value is resumed when the line arrives. */
static bool transfer(Cpu *cpu, Spot spot, unsigned access, bool stays)
{
    Engine *engine = cpu->engine;
    const Costs *costs = &engine->costs;
    Line *line = spot.line;
    Step *step = cpu->task->step;
    bool writes = access & ACCESS_STORE, was_owned = line->owner != 0;
    Trip trip = find_trip(engine, cpu, line, writes);
    Picos start = engine->now, arrival = start + trip.latency;
    if (writes && cpu->phase == CPU_QUEUED)
        arrival = start + scaled(trip.latency, costs->writer_interval);
    if (RARELY(engine->topology.has_ports))
        arrival += topology_cross(&engine->topology, trip.from == NONE ? line->home - 1U : trip.from, cpu->id,
                                  start);
    if (RARELY(line->transactions))
        transaction_conflict(cpu, line, writes);

    bool exclusive = writes || trip.from == NONE;
    /* Even where it costs nothing, a CPU must have acted on the value before the line moves on. */
    stays &= arrival > start;
    Picos done = arrival + picos_max(access_cost(costs, access), stays);
    line->keeper = stays || !(access & ACCESS_VALUED) ? line->owner : 0;
    line->kept_until =
        start +
        scaled(trip.latency, costs->keep + costs->keep_spread * (2 * hash_fraction(next_random(engine)) - 1));
    line->readable_at = exclusive || was_owned ? done : start + scaled(trip.latency, costs->reader_interval);
    Picos writable_at = picos_max(picos_max(line->writable_at, line->readable_at), done);
    line->busy += writable_at - picos_max(line->writable_at, start);
    line->writable_at = writable_at;
    line->touched = arrival;
    change_holders(engine, line, cpu, exclusive);

    step->transfers += trip.from != NONE;
    step->false_transfers += spot_hits_alone(spot, cpu, access) & (trip.from != NONE);
    if (RARELY(engine->tracing))
        trace_line(cpu, line,
                   (TraceEvent){.kind = TRACE_TRANSFER,
                                .other = trip.from,
                                .start = cpu->asked,
                                .granted = start,
                                .end = arrival});
    if (line->parked && (exclusive || was_owned))
        rouse_parked(engine, line);
    if (line->queued)
        call_next(engine, line);

    cpu_may_hide(cpu, picos_max(arrival - cpu->now, 0));
    cpu_wait_until(cpu, arrival);
    if (stays) {
        cpu->phase = CPU_RECEIVING;
        return cpu_yield(cpu);
    }
    cpu->phase = CPU_RUNNING;
    return access_finish(cpu, access);
}

bool line_miss(Cpu *cpu, Spot spot, unsigned access)
{
    Engine *engine = cpu->engine;
    Line *line = spot.line;
    Picos untouched = cpu->now - line->touched;
    if (RARELY(!line->home)) {
        invent_history(cpu, line);
        if (line->owner == cpu->tag)
            return line_hit(cpu, spot, access);
    }
    /* A transaction cannot use a line that is already on its way out. */
    if (line->keeper == cpu->tag && cpu->now < line->kept_until && !cpu->transaction.section) {
        Picos touched = line->touched;
        line_hit(cpu, spot, access);
        line->touched = touched;
        return true;
    }
    if (RARELY(cpu->now - line->touched > engine->costs.residency)) {
        if (!cpu_turn(cpu))
            return false;
        if (line->parked || line->next || line->transactions) {
            line->touched = cpu->now;
            return line_access(cpu, spot, access);
        }
        line->home = line->owner ? line->owner : line->home;
        line->owner = 0;
        sharers_clear(engine, line);
    }
    cpu->asked = cpu->now;
    if (!line->next && cpu->now >= startable_at(line, access))
        return transfer(cpu, spot, access,
                        (access & ACCESS_VALUED) && (untouched < engine->costs.quiet || line->parked));
    cpu->wanted = (uint8_t)access;
    if (line->next) {
        enqueue(engine, line, cpu);
        return cpu_resume_at(cpu, NEVER);
    }
    cpu->phase = CPU_QUEUED;
    line->next = cpu->tag;
    return cpu_resume_at(cpu, startable_at(line, access));
}

static void unpark(Engine *engine, Cpu *cpu)
{
    CpuTag *link = &cpu->parked_on->parked;
    while (*link != cpu->tag)
        link = &cpu_tagged(engine, *link)->next_parked;
    *link = cpu->next_parked;
}

bool line_resume(Cpu *cpu, Spot spot, unsigned access)
{
    Engine *engine = cpu->engine;
    if (cpu->phase == CPU_QUEUED) {
        spot.line->next = 0;
        /* A spinner that owned the line and lost it to a reader has kept a copy. */
        if ((access & ACCESS_STORE) || !sharers_have(engine, spot.line, cpu->id))
            return transfer(cpu, spot, access, access & ACCESS_VALUED);
        if (spot.line->queued)
            call_next(engine, spot.line);
    } else if (cpu->phase == CPU_PARKED) {
        unpark(engine, cpu);
    }
    cpu->phase = CPU_RUNNING;
    cpu_wait_until(cpu, engine->now);
    return access_finish(cpu, access);
}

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
