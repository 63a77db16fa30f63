#include "sim/core/collect.h"

#include <math.h>
#include <string.h>

#include "sim/locks/sections.h"
#include "sim/server/ceilings.h"
#include "sim/server/clients.h"
#include "sim/server/disks.h"
#include "sim/server/state.h"

Tally *tally_new(const Program *program)
{
    Tally *tally = NEW(Tally, 1);
#define SIZE_AS_PROGRAM(array, count)                                                                        \
    tally->count = program->count;                                                                           \
    tally->array = memory_new(program->count, sizeof *tally->array)
    SIZE_AS_PROGRAM(ops, op_count);
    SIZE_AS_PROGRAM(cpus, cpu_count);
    SIZE_AS_PROGRAM(latencies, request_count);
    SIZE_AS_PROGRAM(lock_utilisations, lock_count);
    SIZE_AS_PROGRAM(line_utilisations, region_count);
    SIZE_AS_PROGRAM(disk_utilisations, disk_count);
    SIZE_AS_PROGRAM(ceiling_utilisations, ceiling_count);
    SIZE_AS_PROGRAM(background_rates, background_count);
#undef SIZE_AS_PROGRAM
    tally->unanswered_count = program->request_count;
    tally->longest_unanswered = NEW(double, program->request_count);
    return tally;
}

/* Per picosecond counted. */
static double mean_over(const Engine *engine, double total)
{
    return engine->now > engine->counted_from ? total / (double)(engine->now - engine->counted_from) : 0;
}

static double utilisation(const Engine *engine, Picos busy)
{
    return fmin(mean_over(engine, (double)busy), 1);
}

/* A CPU that waits has yet to account for its time. One that has run ahead keeps what it has counted, so
 * steps gain at the end of a run about what they lose at its start. */
static void collect_cpus(Engine *engine)
{
    for (Cpu *cpu = engine->cpus; cpu < engine->cpus + engine->cpu_count; cpu++) {
        if (cpu->idle)
            cpu_idle_until(cpu, engine->now);
        else if (cpu->phase == CPU_QUEUED || cpu->phase == CPU_PARKED)
            cpu_wait_until(cpu, engine->now);
        Picos counted = engine->now - engine->counted_from, idle = picos_min(cpu->idle_time, counted);
        engine->tally->cpus[cpu->id] = (CpuTally){picos_to_seconds(counted - idle), picos_to_seconds(idle)};
        cpu->idle_time = cpu->hideable = cpu->posted = cpu->last_store_wait = 0;
        cpu->counted_from = cpu->now + cpu->owed;
    }
}

static OpTally collect_step(Step *step)
{
    Picos spin = step->counts.time[TIME_SPIN] + step->counts.time[TIME_HEAD_SPIN];
    OpTally counted = {
        .busy = picos_to_seconds(step->counts.time[TIME_WORK] + step->counts.time[TIME_STALL] + spin),
        .stall = picos_to_seconds(step->counts.time[TIME_STALL]),
        .spin = picos_to_seconds(spin),
        .head_spin = picos_to_seconds(step->counts.time[TIME_HEAD_SPIN]),
        .slowed = picos_to_seconds(step->counts.slowed),
        .transfers = step->counts.transfers,
        .false_transfers = step->counts.false_transfers,
        .acquisitions = step->counts.acquisitions,
        .contended = step->counts.contended,
        .retries = step->counts.retries,
        .fallbacks = step->counts.fallbacks,
        .wait_total = step->counts.wait_total / PICOS_PER_SECOND,
        .wait_max = picos_to_seconds(step->counts.wait_max),
        .hold_total = step->counts.hold_total / PICOS_PER_SECOND,
    };
    step->counts = (StepCounts){0};
    return counted;
}

/* An unfair lock can starve a waiter for the whole run, so waits count as they pass, not only as they end. */
static void count_open_waits(Engine *engine)
{
    for (Task *task = engine->tasks; task < engine->tasks + engine->task_count; task++) {
        const Section *section = section_awaited(task);
        if (section)
            section_count_wait(engine, section, engine->now);
    }
}

/* Memory that was never touched is not written, so that it stays unmapped. */
static Picos take_larger(Picos busiest, Picos *busy)
{
    busiest = picos_max(busiest, *busy);
    if (*busy)
        *busy = 0;
    return busiest;
}

static void collect_utilisations(Engine *engine)
{
    const Program *program = engine->program;
    Tally *tally = engine->tally;
    for (uint32_t i = 0; i < program->lock_count; i++) {
        Picos busiest = 0;
        LockInstance *const *instances = engine->locks[i].instances;
        for (uint32_t number = 0; number < engine->locks[i].instance_count; number++)
            if (instances[number])
                busiest = take_larger(busiest, &instances[number]->busy);
        tally->lock_utilisations[i] = utilisation(engine, busiest);
    }
    for (uint32_t i = 0; i < program->region_count; i++) {
        Picos busiest = 0;
        for (uint32_t line = 0; line < program->regions[i].line_count; line++)
            busiest = take_larger(busiest, &engine->lines[program->regions[i].first_line + line].busy);
        tally->line_utilisations[i] = utilisation(engine, busiest);
    }
    for (uint32_t i = 0; i < program->disk_count; i++)
        tally->disk_utilisations[i] = utilisation(engine, disk_take_busy(engine, i));
    for (uint32_t i = 0; i < program->ceiling_count; i++)
        tally->ceiling_utilisations[i] = utilisation(engine, ceiling_take_busy(engine, i));
    tally->interconnect_utilisation = utilisation(engine, fabric_take_busiest(&engine->fabric));
    if (program->network.kind == NETWORK_LINKS)
        tally->link_utilisation = mean_over(engine, clients_take_fullest_link(engine) /
                                                        program->network.bandwidth * PICOS_PER_SECOND);
    if (program->group_count)
        tally->thread_utilisation =
            mean_over(engine, gauge_take(&engine->server->threads_in_call, engine->now)) /
            program->server.threads;
}

void counters_collect(Engine *engine)
{
    Tally *tally = engine->tally;
    collect_cpus(engine);
    count_open_waits(engine);
    for (uint32_t i = 0; i < tally->op_count; i++)
        tally->ops[i] = collect_step(&engine->steps[i]);
    tally->scheduler_busy = collect_step(engine->between).busy;
    collect_utilisations(engine);
    for (uint32_t i = 0; i < tally->background_count; i++) {
        tally->background_rates[i] =
            mean_over(engine, (double)engine->server->backgrounds[i].completed * PICOS_PER_SECOND);
        engine->server->backgrounds[i].completed = 0;
    }
    tally->mean_in_flight = mean_over(engine, gauge_take(&engine->server->calls_in_flight, engine->now));
    tally->duration = picos_to_seconds(engine->now - engine->counted_from);
    tally->events = engine->events;
    engine->counted_from = engine->now;
}

void counters_discard(Engine *engine)
{
    Tally *tally = engine->tally;
    counters_collect(engine);
    memset(tally->latencies, 0, tally->request_count * sizeof *tally->latencies);
    tally->offered = tally->completed = 0;
    tally->call_bytes = tally->reply_bytes = tally->queue_wait_total = 0;
}
