#include "sim/memory/arbiter.h"

#include "sim/memory/coherence.h"

void arbiter_init(Engine *engine)
{
    engine->line_queues = ARENA_NEW(&engine->arena, LineQueue, engine->cpu_count);
    engine->spare_queues = ARENA_NEW(&engine->arena, uint16_t, engine->cpu_count);
    for (; engine->spare_queue_count < engine->cpu_count; engine->spare_queue_count++)
        engine->spare_queues[engine->spare_queue_count] = (uint16_t)engine->spare_queue_count;
}

static bool are_near(const Engine *engine, CpuTag a, CpuTag b)
{
    return fabric_are_near(&engine->fabric, a - 1U, b - 1U);
}

/* Not in the rush at the start, which would sort a lock's queue by socket for hundreds of rounds. */
static ALWAYS_INLINE bool is_favoured(Engine *engine, CpuTag waiter, CpuTag holder)
{
    return 2 * engine->now >= engine->warm_at && are_near(engine, waiter, holder) &&
           hash_fraction(coherence_random(engine)) < engine->costs.near_first;
}

static LineQueue *queue_of(Engine *engine, Line *line)
{
    if (line->queued)
        return &engine->line_queues[line->queue];
    line->queue = engine->spare_queues[--engine->spare_queue_count];
    LineQueue *queue = &engine->line_queues[line->queue];
    CpuTag *waiters = queue->waiters ? queue->waiters : ARENA_NEW(&engine->arena, CpuTag, engine->cpu_count);
    *queue = (LineQueue){waiters, 0, line->owner, line->writable_at};
    return queue;
}

static void add(Engine *engine, LineQueue *queue, Line *line, CpuTag waiter, bool is_near)
{
    uint32_t end = line->queued++, place = is_near ? end : end - queue->near;
    queue->waiters[end] = queue->waiters[place];
    queue->waiters[place] = waiter;
    queue->near += is_near;
    engine->queued++;
}

static bool call(Engine *engine, Line *line, Cpu *cpu)
{
    line->next = cpu->tag;
    return cpu_resume_at(cpu,
                         picos_max(picos_max(engine->now, cpu->now), line_startable_at(line, cpu->wanted)));
}

bool arbiter_wait(Cpu *cpu, Line *line, unsigned access)
{
    Engine *engine = cpu->engine;
    cpu->asked = cpu->now;
    cpu->wanted = (uint8_t)access;
    cpu->phase = CPU_QUEUED;
    if (!line->next)
        return call(engine, line, cpu);
    LineQueue *queue = queue_of(engine, line);
    bool is_near = engine->costs.near_first > 0 && queue->holder && cpu->now <= queue->arrival &&
                   is_favoured(engine, cpu->tag, queue->holder);
    if (is_near && !are_near(engine, line->next, queue->holder)) {
        add(engine, queue, line, line->next, false);
        cpu_resume_at(cpu_tagged(engine, line->next), NEVER);
        return call(engine, line, cpu);
    }
    add(engine, queue, line, cpu->tag, is_near);
    return cpu_resume_at(cpu, NEVER);
}

void arbiter_rouse_parked(Engine *engine, Line *line)
{
    while (line->parked) {
        Cpu *spinner = cpu_tagged(engine, line->parked);
        line->parked = spinner->next_parked;
        if (spinner->has_deadline)
            cpu_resume_at(spinner, NEVER);
        spinner->asked = engine->now;
        spinner->phase = CPU_QUEUED;
        add(engine, queue_of(engine, line), line, spinner->tag, false);
    }
}

void arbiter_note_crossing(Cpu *cpu, Line *line, Picos arrival)
{
    LineQueue *queue = &cpu->engine->line_queues[line->queue];
    *queue = (LineQueue){queue->waiters, 0, cpu->tag, arrival};
    for (uint32_t place = line->queued; place-- > 0;) {
        CpuTag waiter = queue->waiters[place];
        if (is_favoured(cpu->engine, waiter, cpu->tag)) {
            uint32_t first_near = line->queued - ++queue->near;
            queue->waiters[place] = queue->waiters[first_near];
            queue->waiters[first_near] = waiter;
        }
    }
}

void arbiter_call_next(Engine *engine, Line *line)
{
    LineQueue *queue = &engine->line_queues[line->queue];
    uint32_t among = queue->near ? queue->near : line->queued;
    uint32_t place = line->queued - among + draw_below(among, coherence_random(engine));
    Cpu *next = cpu_tagged(engine, queue->waiters[place]);
    queue->waiters[place] = queue->waiters[--line->queued];
    queue->near -= queue->near > 0;
    engine->queued--;
    if (!line->queued)
        engine->spare_queues[engine->spare_queue_count++] = line->queue;
    call(engine, line, next);
}
