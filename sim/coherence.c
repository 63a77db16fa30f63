#include "sim/coherence.h"

#include "sim/transaction.h"

/* Where a line comes from (NONE: memory), and how long it takes. */
typedef struct {
    uint32_t from;
    Picos latency;
} Trip;

static Picos scaled(Picos time, double factor)
{
    return (Picos)((double)time * factor);
}

static Trip trip_from(const Engine *engine, uint32_t from, uint32_t to)
{
    return (Trip){from, from == to ? 0 : topology_handoff(&engine->topology, from, to)};
}

/* Lines are spread over the memory of the nodes in use. */
static uint32_t home_of(const Engine *engine, Line *line, const Cpu *first_user)
{
    if (!line->home) {
        uintptr_t number = ((uintptr_t)line - (uintptr_t)engine->lines) / sizeof *line;
        bool declared = number < engine->program->line_count;
        line->home = 1 + (declared ? draw_below(engine->cpu_count, hash_mix(0, number)) : first_user->id);
    }
    return line->home - 1;
}

/* A reader is served by the nearest sharer; a writer waits for the farthest to give the line up. */
static Trip find_trip(const Engine *engine, const Cpu *cpu, Line *line, bool writes)
{
    if (line->owner)
        return trip_from(engine, line->owner - 1U, cpu->id);
    if (!sharers_any(engine, line)) {
        Trip home = trip_from(engine, home_of(engine, line, cpu), cpu->id);
        return (Trip){NONE, picos_max(engine->costs.memory, home.latency)};
    }
    CpuPair pair = writes ? sharers_ends(engine, line) : sharers_around(engine, line, cpu->id);
    Trip low = trip_from(engine, pair.low, cpu->id), high = trip_from(engine, pair.high, cpu->id);
    return (low.latency < high.latency) == writes ? high : low;
}

static Picos startable_at(const Line *line, unsigned access)
{
    return access & ACCESS_STORE ? line->writable_at : line->readable_at;
}

static void call_first_queued(Engine *engine, const Line *line)
{
    Cpu *first = cpu_tagged(engine, line->first_queued);
    cpu_resume_at(first, picos_max(picos_max(engine->now, first->now), startable_at(line, first->wanted)));
}

static void enqueue(Engine *engine, Line *line, Cpu *cpu)
{
    cpu->phase = CPU_QUEUED;
    cpu->next_waiter = 0;
    if (line->first_queued)
        cpu_tagged(engine, line->last_queued)->next_waiter = cpu->tag;
    else
        line->first_queued = cpu->tag;
    line->last_queued = cpu->tag;
}

/* Spinners ask again as soon as they lose the line. Nothing orders their requests, so chance does. */
static void rouse_parked(Engine *engine, Line *line)
{
    uint32_t count = 0;
    for (CpuTag tag = line->parked; tag; tag = cpu_tagged(engine, tag)->next_waiter) {
        uint32_t place = draw_below(count + 1, hash_mix(engine->plan.seed, engine->shuffles++));
        engine->crowd[count++] = engine->crowd[place];
        engine->crowd[place] = tag;
    }
    line->parked = 0;
    for (uint32_t i = 0; i < count; i++) {
        Cpu *spinner = cpu_tagged(engine, engine->crowd[i]);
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
    if (RARELY(engine->topology.has_ports))
        arrival +=
            topology_cross(&engine->topology, trip.from == NONE ? line->home - 1 : trip.from, cpu->id, start);
    if (RARELY(line->transactions))
        transaction_conflict(cpu, line, writes);

    bool exclusive = writes || trip.from == NONE;
    /* Even where it costs nothing, a CPU must have acted on the value before the line moves on. */
    stays &= arrival > start;
    Picos done = arrival + picos_max(access_cost(costs, access), stays);
    line->keeper = stays || !(access & ACCESS_VALUED) ? line->owner : 0;
    line->kept_until = start + scaled(trip.latency, costs->keep);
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
    if (line->first_queued)
        call_first_queued(engine, line);

    cpu_wait_until(cpu, arrival);
    if (stays) {
        cpu->phase = CPU_RECEIVING;
        return cpu_yield(cpu);
    }
    cpu->phase = CPU_RUNNING;
    cpu->hideable = picos_min(arrival - picos_max(cpu->asked, engine->counted_from), costs->overlap);
    cpu->hiding_for = step;
    cpu_spend(cpu, TIME_WORK, done - arrival);
    return true;
}

bool line_miss(Cpu *cpu, Spot spot, unsigned access)
{
    Engine *engine = cpu->engine;
    Line *line = spot.line;
    Picos untouched = cpu->now - line->touched;
    /* A transaction cannot use a line that is already on its way out. */
    if (line->keeper == cpu->tag && cpu->now < line->kept_until && !cpu->transaction.section) {
        Picos touched = line->touched;
        line_hit(cpu, spot, access);
        line->touched = touched;
        return true;
    }
    if (RARELY(untouched > engine->costs.residency)) {
        if (!cpu_turn(cpu))
            return false;
        if (line->parked || line->first_queued || line->transactions) {
            line->touched = cpu->now;
            return line_access(cpu, spot, access);
        }
        line->owner = 0;
        sharers_clear(engine, line);
    }
    cpu->asked = cpu->now;
    if (!line->first_queued && cpu->now >= startable_at(line, access))
        return transfer(cpu, spot, access,
                        (access & ACCESS_VALUED) && (untouched < engine->costs.quiet || line->parked));
    cpu->wanted = (uint8_t)access;
    enqueue(engine, line, cpu);
    return cpu_resume_at(cpu, line->first_queued == cpu->tag ? startable_at(line, access) : NEVER);
}

static void unpark(Engine *engine, Cpu *cpu)
{
    CpuTag *link = &cpu->parked_on->parked;
    while (*link != cpu->tag)
        link = &cpu_tagged(engine, *link)->next_waiter;
    *link = cpu->next_waiter;
}

bool line_resume(Cpu *cpu, Spot spot, unsigned access)
{
    Engine *engine = cpu->engine;
    if (cpu->phase == CPU_QUEUED) {
        spot.line->first_queued = cpu->next_waiter;
        /* A spinner that owned the line and lost it to a reader has kept a copy. */
        if ((access & ACCESS_STORE) || !sharers_have(engine, spot.line, cpu->id))
            return transfer(cpu, spot, access, access & ACCESS_VALUED);
        if (spot.line->first_queued)
            call_first_queued(engine, spot.line);
    } else if (cpu->phase == CPU_PARKED) {
        unpark(engine, cpu);
    }
    cpu->phase = CPU_RUNNING;
    cpu_wait_until(cpu, engine->now);
    cpu_spend(cpu, TIME_WORK, access_cost(&engine->costs, access));
    return true;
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
    cpu->next_waiter = line->parked;
    line->parked = cpu->tag;
    return cpu_resume_at(cpu, picos_max(deadline, cpu->now));
}
