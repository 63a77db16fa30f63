#include "sim/server/flow.h"

#include "sim/core/address.h"
#include "sim/locks/sections.h"
#include "sim/server/clients.h"
#include "sim/server/jobs.h"
#include "sim/server/scheduler.h"

/* Background work that finds this much already waiting is dropped; the tally gives the rate achieved. */
enum { BACKGROUND_BACKLOG = 256 };

static Task *add_task(Engine *engine, TaskRole role, ThreadGroup *group, uint32_t cpu, bool bound)
{
    uint32_t id = engine->task_count++;
    Task *task = &engine->tasks[id];
    *task = (Task){.step = engine->between,
                   .id = id,
                   .picks = picks_new(engine),
                   .role = role,
                   .bound = bound,
                   .group = group,
                   .cpu = &engine->cpus[cpu]};
    task->picks[SLOT_THREAD] = bound ? cpu : id;
    picks_follow_cpu(task);
    if (role == ROLE_SERVER || role == ROLE_WORKER) {
        task->next = group->idle;
        group->idle = task;
    }
    return task;
}

/* Each pool gets one thread, and the rest go by its share of the CPUs. */
static void add_server_threads(Engine *engine)
{
    const Server *server = &engine->program->server;
    for (uint64_t i = 0; i < server->threads; i++) {
        uint32_t cpu = i < server->pool_count ? engine->server->pools[i].first
                                              : (uint32_t)((i - server->pool_count) * engine->cpu_count /
                                                           (server->threads - server->pool_count));
        ThreadGroup *group = &engine->cpus[cpu].run_queue->pool->group;
        group->max_waking = server->max_waking;
        add_task(engine, ROLE_SERVER, group, cpu, false);
    }
    for (uint32_t cpu = 0; cpu < engine->cpu_count; cpu++)
        engine->cpus[cpu].run_queue->interrupt_task =
            add_task(engine, ROLE_INTERRUPT, &engine->cpus[cpu].run_queue->interrupts, cpu, true);
}

/* Fewer tasks than CPUs are spread evenly, and so share no core while another is free. */
static void add_loops(Engine *engine)
{
    uint64_t tasks = engine->program->server.threads;
    for (uint64_t i = 0; i < tasks; i++)
        scheduler_start(add_task(engine, ROLE_LOOP, NULL, (uint32_t)(i * engine->cpu_count / tasks),
                                 tasks == engine->cpu_count));
}

static void add_workers(Engine *engine, ThreadGroup *groups, uint32_t group_count, uint32_t each, bool bound)
{
    uint64_t count = (uint64_t)group_count * each;
    for (uint64_t i = 0; i < count; i++)
        add_task(engine, ROLE_WORKER, &groups[i / each], (uint32_t)(i * engine->cpu_count / count), bound);
}

static uint64_t background_seed(const Engine *engine, uint32_t background)
{
    const char *name = program_name(engine->program, engine->program->backgrounds[background].name);
    return hash_mix(hash_text(engine->plan.seed, name), engine->server->background_arrivals[background]);
}

static void await_background(Engine *engine, uint32_t background)
{
    const Background *work = &engine->program->backgrounds[background];
    if (work->rate > 0) {
        uint64_t key = hash_scramble(background_seed(engine, background));
        double phase = engine->server->background_arrivals[background] ? 1 : hash_fraction(key);
        double gap = (work->burst ? work->burst * phase : draw_exponential(&engine->dice, key)) / work->rate;
        timer_set(engine, engine->now + picos_from_seconds(gap), TIMER_BACKGROUND, background);
    }
}

void flow_init(Engine *engine)
{
    const Program *program = engine->program;
    Arena *arena = &engine->arena;
    size_t tasks = program->server.threads + (size_t)engine->cpu_count * (1 + program->background_count);
    for (uint32_t i = 0; i < program->queue_count; i++)
        tasks += (size_t)program->queues[i].shards * program->queues[i].workers;
    engine->tasks = ARENA_NEW(arena, Task, tasks);
    (void)ARRAY_PUSH(engine->server->jobs, engine->server->job_count);

    if (program->group_count)
        add_server_threads(engine);
    else
        add_loops(engine);
    engine->server->queues = ARENA_NEW(arena, ThreadGroup *, program->queue_count);
    for (uint32_t i = 0; i < program->queue_count; i++) {
        const Queue *queue = &program->queues[i];
        engine->server->queues[i] = ARENA_NEW(arena, ThreadGroup, queue->shards);
        add_workers(engine, engine->server->queues[i], queue->shards, queue->workers, queue->bound);
    }
    engine->server->backgrounds = ARENA_NEW(arena, ThreadGroup, program->background_count);
    engine->server->background_arrivals = ARENA_NEW(arena, uint64_t, program->background_count);
    for (uint32_t i = 0; i < program->background_count; i++) {
        add_workers(engine, &engine->server->backgrounds[i], 1, engine->cpu_count, false);
        await_background(engine, i);
    }
}

/* An unbound worker is looked for near `near`, unless that is NULL. */
static void wake_one(Engine *engine, ThreadGroup *group, Cpu *waker, Cpu *near)
{
    Task *task = group->idle;
    if (!task || group->waking >= group->jobs.count ||
        (group->max_waking && group->waking >= group->max_waking))
        return;
    group->idle = task->next;
    group->waking++;
    task->woken = true;
    if (near && !task->bound)
        task->cpu = near;
    scheduler_wake(engine, task, waker);
}

static void post(Engine *engine, ThreadGroup *group, uint32_t job, Cpu *waker, Cpu *near)
{
    engine->server->jobs[job].queued = engine->now;
    engine->server->deferred_in_flight += group->defers;
    job_queue_add(engine, &group->jobs, job);
    wake_one(engine, group, waker, near);
}

void flow_call_arrives(Engine *engine, uint32_t job)
{
    const Server *server = &engine->program->server;
    uint32_t queues = server->interrupt_cpus ? server->interrupt_cpus : engine->cpu_count;
    Cpu *cpu = &engine->cpus[engine->server->jobs[job].connection % queues * engine->cpu_count / queues];
    if (server->on_arrival == NONE) {
        post(engine, &cpu->run_queue->pool->group, job, NULL, NULL);
        return;
    }
    job_queue_add(engine, &cpu->run_queue->interrupts.jobs, job);
    scheduler_interrupt(cpu);
}

static void add_background_job(Engine *engine, uint32_t background)
{
    ThreadGroup *group = &engine->server->backgrounds[background];
    uint64_t seed = background_seed(engine, background);
    if (group->jobs.count < BACKGROUND_BACKLOG + engine->program->backgrounds[background].burst) {
        uint32_t anyone = (uint32_t)hash_mix(seed, 0);
        Job job = {.entry = engine->program->backgrounds[background].entry,
                   .client = anyone,
                   .connection = anyone,
                   .seed = seed,
                   .stream = seed};
        post(engine, group, job_new(engine, job), NULL, &engine->cpus[draw_below(engine->cpu_count, seed)]);
    } else {
        engine->tally->background_dropped = true;
    }
    engine->server->background_arrivals[background]++;
}

void flow_background_arrives(Engine *engine, uint32_t background)
{
    for (uint32_t i = 0; i == 0 || i < engine->program->backgrounds[background].burst; i++)
        add_background_job(engine, background);
    await_background(engine, background);
}

bool flow_defer(Cpu *cpu)
{
    Engine *engine = cpu->engine;
    const Task *task = cpu->task;
    uint32_t queue = task->step->op->target;
    Job job = {.entry = (uint32_t)(task->step - engine->steps) + 1,
               .client = task->picks[SLOT_CLIENT],
               .connection = task->picks[SLOT_CONNECTION],
               .seed = task->seed,
               .stream = task->streams[task->step->depth],
               .waiter = task->step->op->waits ? cpu->task : NULL};
    ThreadGroup *group = &engine->server->queues[queue][selector_value(task->step->selectors[0], task)];
    group->defers = true;
    post(engine, group, job_new(engine, job), cpu, cpu);
    return true;
}

static bool begin(Engine *engine, Task *task, Stage stage, uint32_t entry)
{
    task->stage = stage;
    task->step = entry == NONE ? engine->between : &engine->steps[entry];
    return true;
}

static void adopt(Task *task, const Job *job)
{
    task->seed = job->seed;
    task->streams[0] = job->stream;
    picks_follow_job(task->cpu->engine, task, job->client, job->connection);
}

static bool start_own_request(Cpu *cpu)
{
    Engine *engine = cpu->engine;
    const Program *program = engine->program;
    Task *task = cpu->task;
    uint64_t seed = hash_mix(hash_mix(engine->plan.seed, task->id), task->requests++);
    adopt(task, &(Job){.seed = seed, .stream = seed, .client = task->id, .connection = task->id});
    task->job = request_choose(engine, 0, seed);
    task->began = cpu->now;
    request_issued(engine);
    return begin(engine, task, STAGE_BODY, program->requests[task->job].entry);
}

static bool start_job(Cpu *cpu)
{
    Engine *engine = cpu->engine;
    const Server *server = &engine->program->server;
    Task *task = cpu->task;
    task->job = job_queue_take(engine, &task->group->jobs);
    const Job *job = &engine->server->jobs[task->job];
    adopt(task, job);
    task->began = cpu->now;
    if (task->role != ROLE_SERVER)
        return begin(engine, task, STAGE_BODY,
                     task->role == ROLE_INTERRUPT ? server->on_arrival : job->entry);
    engine->tally->queue_wait_total += picos_to_seconds(cpu->now - job->queued);
    gauge_change(&engine->server->threads_in_call, cpu->now, 1);
    wake_one(engine, task->group, cpu, NULL);
    return begin(engine, task, STAGE_DEQUEUE, server->on_dequeue);
}

static bool finish_job(Cpu *cpu)
{
    Engine *engine = cpu->engine;
    Task *task = cpu->task;
    if (task->sections)
        return engine_fail(engine, "a thread still holds \"%s\" when its work ends; release it on every path",
                           section_name(engine, task->sections));
    if (RARELY(engine->tracing) && (task->role == ROLE_LOOP || task->role == ROLE_SERVER))
        trace_call_done(cpu);
    switch (task->role) {
    case ROLE_LOOP: {
        Job job = {.request = task->job, .seed = task->seed, .issued = task->began};
        request_draw_bytes(engine, &job);
        request_completed(engine, &job);
        break;
    }
    case ROLE_SERVER:
        gauge_change(&engine->server->threads_in_call, cpu->now, -1);
        task->group->answered_at = cpu->now;
        clients_send_reply(engine, task->job);
        break;
    case ROLE_WORKER:
        task->group->completed++;
        engine->server->deferred_in_flight -= task->group->defers;
        if (engine->server->jobs[task->job].waiter)
            scheduler_wake(engine, engine->server->jobs[task->job].waiter, cpu);
        job_free(engine, task->job);
        break;
    case ROLE_INTERRUPT:
        post(engine, &cpu->run_queue->pool->group, task->job, cpu, NULL);
        break;
    }
    return true;
}

static bool find_work(Cpu *cpu, bool has_idled)
{
    Engine *engine = cpu->engine;
    Task *task = cpu->task;
    ThreadGroup *group = task->group;
    if (task->role == ROLE_INTERRUPT)
        return group->jobs.count ? start_job(cpu) : scheduler_end_interrupt(cpu);
    bool has_work = task->role == ROLE_LOOP || group->jobs.count;
    if (task->woken) {
        task->woken = false;
        group->waking--;
    } else if (has_work && !engine->preempts && scheduler_should_give_way(cpu)) {
        return scheduler_give_way(cpu);
    }
    if (has_work)
        return task->role == ROLE_LOOP ? start_own_request(cpu) : start_job(cpu);
    if (task->role == ROLE_SERVER && engine->program->server.on_idle != NONE && !has_idled)
        return begin(engine, task, STAGE_IDLING, engine->program->server.on_idle);
    task->next = group->idle;
    group->idle = task;
    return scheduler_block(cpu);
}

bool flow_advance(Cpu *cpu)
{
    Engine *engine = cpu->engine;
    Task *task = cpu->task;
    Stage stage = task->stage;
    if (stage == STAGE_DEQUEUE)
        return begin(engine, task, STAGE_BODY, engine->server->jobs[task->job].entry);
    if (stage == STAGE_BODY && task->role == ROLE_SERVER)
        return begin(engine, task, STAGE_REPLY, engine->program->server.on_reply);
    /* A request that took no time must not keep the CPU for ever, so even that waits for an event. */
    if (cpu->now != engine->now || task->finished_at_event == engine->events)
        return cpu_yield(cpu);
    task->finished_at_event = engine->events;
    if ((stage == STAGE_BODY || stage == STAGE_REPLY) && !finish_job(cpu))
        return false;
    begin(engine, task, STAGE_FREE, NONE);
    return cpu_turn(cpu) && find_work(cpu, stage == STAGE_IDLING);
}
