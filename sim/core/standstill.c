#include "sim/core/standstill.h"

#include <math.h>
#include <stdlib.h>

#include "sim/locks/sections.h"
#include "sim/server/state.h"

static void note_unanswered(Engine *engine, uint32_t request, Picos issued)
{
    double *longest = &engine->tally->longest_unanswered[request];
    *longest = fmax(*longest, picos_to_seconds(engine->now - issued));
}

static bool has_work_in_hand(const Task *task)
{
    return task->stage != STAGE_FREE && task->stage != STAGE_IDLING;
}

static void note_stopped(Engine *engine, const Task *task, Picos halfway, Picos *earliest)
{
    if (!has_work_in_hand(task) || task->began > halfway)
        return;
    Standstill *standstill = &engine->tally->standstill;
    standstill->threads++;
    const Section *awaited = section_awaited(task);
    if (awaited && awaited->contended_at < *earliest) {
        *earliest = awaited->contended_at;
        standstill->lock = (uint32_t)(awaited->plan - engine->locks);
    }
}

/* A CPU that has run ahead is in the midst of long work, which is progress. */
static bool is_working(const Task *task)
{
    const Cpu *cpu = task->cpu;
    bool has_cpu = cpu->task == task || cpu->run_queue->interrupted == task;
    return has_cpu && !section_awaited(task) && cpu->phase == CPU_RUNNING;
}

static uint32_t count_stopped_pools(const Engine *engine, Picos halfway)
{
    bool *stopped = NEW(bool, engine->program->server.pool_count);
    for (const Task *task = engine->tasks; task < engine->tasks + engine->task_count; task++)
        if (task->role == ROLE_SERVER && has_work_in_hand(task) && task->began <= halfway)
            stopped[engine->program->cpus[task->cpu->id].pool] = task->group->answered_at <= halfway;
    uint32_t count = 0;
    for (uint32_t pool = 0; pool < engine->program->server.pool_count; pool++)
        count += stopped[pool];
    free(stopped);
    return count;
}

void standstill_survey(Engine *engine)
{
    const ServerState *server = engine->server;
    Picos halfway = engine->counted_from + (engine->now - engine->counted_from) / 2, earliest = NEVER;
    engine->tally->standstill = (Standstill){.pools = count_stopped_pools(engine, halfway), .lock = NONE};
    for (const Job *job = server->jobs; job < server->jobs + server->job_count; job++)
        if (job->unanswered)
            note_unanswered(engine, job->request, job->issued);
    for (const Task *task = engine->tasks; task < engine->tasks + engine->task_count; task++) {
        if (task->role == ROLE_LOOP && has_work_in_hand(task))
            note_unanswered(engine, task->job, task->began);
        if (!is_working(task))
            note_stopped(engine, task, halfway, &earliest);
    }
}
