#include "sim/server/disks.h"

#include "sim/server/scheduler.h"
#include "sim/server/state.h"

typedef struct {
    double bytes;
    Picos fixed_cost;
    bool reads;
} Operation;

typedef struct DiskState {
    TaskQueue waiting;     /* the first is being served */
    Operation *operations; /* by task; all disks share them */
    Gauge in_use;
} DiskState;

void disks_init(Engine *engine)
{
    uint32_t count = engine->program->disk_count;
    Operation *operations = ARENA_NEW(&engine->arena, Operation, count ? engine->task_count : 0);
    engine->server->disks = ARENA_NEW(&engine->arena, DiskState, count);
    for (uint32_t disk = 0; disk < count; disk++)
        engine->server->disks[disk].operations = operations;
}

static const Operation *first_operation(const DiskState *state)
{
    return &state->operations[state->waiting.first->id];
}

/* A carrier delivers late by its lookahead. Where the fixed cost cannot absorb that, the engine times the
 * data. */
static bool is_carried(const Engine *engine, const Operation *operation)
{
    return engine->carrier.send && engine->program->network.kind == NETWORK_LINKS && operation->bytes > 0 &&
           operation->fixed_cost >= engine->carrier.lookahead;
}

static void start_first(Engine *engine, uint32_t disk)
{
    const Operation *operation = first_operation(&engine->server->disks[disk]);
    Picos early = is_carried(engine, operation) ? engine->carrier.lookahead : 0;
    timer_set(engine, engine->now + operation->fixed_cost - early, TIMER_DISK_STARTS, disk);
}

void disk_submit(Cpu *cpu, const Op *op, double bytes)
{
    Engine *engine = cpu->engine;
    DiskState *state = &engine->server->disks[op->target];
    double cost = draw(&engine->dice, &engine->program->disks[op->target].per_operation,
                       hash_scramble(task_key(cpu->task)));
    state->operations[cpu->task->id] = (Operation){bytes, picos_from_seconds(cost), op->shared};
    task_queue_add(&state->waiting, cpu->task);
    if (state->waiting.first == cpu->task) {
        gauge_change(&state->in_use, engine->now, 1);
        start_first(engine, op->target);
    }
}

void disk_moves_data(Engine *engine, uint32_t disk)
{
    const Disk *figures = &engine->program->disks[disk];
    const Operation *operation = first_operation(&engine->server->disks[disk]);
    uint32_t ticket = timer_ticket(TIMER_DISK_DONE, disk);
    if (is_carried(engine, operation)) {
        Cargo cargo = {operation->reads ? CARGO_DISK_READ : CARGO_DISK_WRITE, ticket, disk, operation->bytes,
                       engine->now};
        engine->carrier.send(engine->carrier.context, &cargo);
        return;
    }
    double bandwidth = operation->reads ? figures->read_bandwidth : figures->write_bandwidth;
    agenda_add_timer(&engine->agenda,
                     engine->now + picos_from_seconds(bandwidth > 0 ? operation->bytes / bandwidth : 0),
                     ticket);
}

void disk_done(Engine *engine, uint32_t disk)
{
    DiskState *state = &engine->server->disks[disk];
    scheduler_wake(engine, task_queue_take(&state->waiting), NULL);
    if (state->waiting.first)
        start_first(engine, disk);
    else
        gauge_change(&state->in_use, engine->now, -1);
}

Picos disk_take_busy(Engine *engine, uint32_t disk)
{
    return (Picos)gauge_take(&engine->server->disks[disk].in_use, engine->now);
}
