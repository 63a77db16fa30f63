#include "sim/server/disks.h"

#include <math.h>

#include "sim/core/address.h"
#include "sim/server/scheduler.h"
#include "sim/server/state.h"

typedef struct {
    const Disk *disk;
    TaskQueue waiting;
    Gauge serving;
    Picos next_start;     /* that `iops` allows */
    Picos next_spaced[2]; /* that spacing_after() allows: writes, reads */

    Task *moving;              /* those whose bytes the engine times */
    uint32_t moving_count[2];  /* writes, reads */
    Picos moved_at, first_end; /* when their bytes were last counted; when the first of them will end */

    double start_seconds, data_seconds[2]; /* of its limits, that operations have used */
} Device;

typedef struct {
    Device *device;
    double bytes; /* still to move */
    Picos fixed_cost;
    bool reads;
} Operation;

typedef struct Storage {
    Device *devices;
    Operation *operations; /* by task */
} Storage;

void disks_init(Engine *engine)
{
    const Program *program = engine->program;
    Storage *storage = engine->server->storage = ARENA_NEW(&engine->arena, Storage, 1);
    storage->operations = ARENA_NEW(&engine->arena, Operation, program->disk_count ? engine->task_count : 0);
    storage->devices = ARENA_NEW(&engine->arena, Device, program->device_count);
    for (const Disk *disk = program->disks; disk < program->disks + program->disk_count; disk++)
        for (uint32_t i = 0; i < disk->devices; i++)
            storage->devices[disk->first_device + i].disk = disk;
}

static Operation *operation_of(const Engine *engine, const Task *task)
{
    return &engine->server->storage->operations[task->id];
}

static uint32_t device_number(const Engine *engine, const Device *device)
{
    return (uint32_t)(device - engine->server->storage->devices);
}

static double bandwidth_of(const Disk *disk, bool reads)
{
    return reads ? disk->read_bandwidth : disk->write_bandwidth;
}

/* A carrier delivers late by its lookahead. Where the fixed cost cannot absorb that, the engine times the
 * data. Operations that share a device's bandwidth must all be timed by the same one of the two. */
static bool is_carried(const Engine *engine, const Operation *operation)
{
    const Disk *disk = operation->device->disk;
    Picos cost = disk->depth == 1 ? operation->fixed_cost
                                  : picos_from_seconds(distribution_least(&disk->per_operation));
    return engine->carrier.send && engine->program->network.kind == NETWORK_LINKS && operation->bytes > 0 &&
           cost >= engine->carrier.lookahead;
}

/* Equal operations that start together would share the bandwidth, end together and start together again,
 * for ever, leaving the bandwidth idle through their fixed time. So each starts a transfer's time after the
 * last; or sooner, if that spreads those in service over the fixed time. Neither lowers the device's limits.
 */
static Picos spacing_after(const Device *device, const Operation *operation)
{
    const Disk *disk = device->disk;
    return picos_from_seconds(fmin(operation->bytes / bandwidth_of(disk, operation->reads),
                                   distribution_least(&disk->per_operation) / device->serving.count));
}

static void start_waiting(Engine *engine, Device *device)
{
    const Disk *disk = device->disk;
    while (device->waiting.first && device->serving.count < disk->depth) {
        const Task *task = task_queue_take(&device->waiting);
        const Operation *operation = operation_of(engine, task);
        double interval = 1 / (operation->reads ? disk->read_iops : disk->write_iops);
        Picos start = picos_max(engine->now, device->next_start);
        device->next_start = start + picos_from_seconds(interval);
        start = picos_max(start, device->next_spaced[operation->reads]);
        device->start_seconds += interval;
        device->data_seconds[operation->reads] += operation->bytes / bandwidth_of(disk, operation->reads);
        gauge_change(&device->serving, engine->now, 1);
        device->next_spaced[operation->reads] = start + spacing_after(device, operation);
        Picos early = is_carried(engine, operation) ? engine->carrier.lookahead : 0;
        timer_set(engine, start + picos_max(operation->fixed_cost - early, 0), TIMER_DISK_STARTS, task->id);
    }
}

void disk_submit(Cpu *cpu, const Op *op, double bytes)
{
    Engine *engine = cpu->engine;
    Task *task = cpu->task;
    const Disk *disk = &engine->program->disks[op->target];
    uint64_t key = hash_scramble(task_key(task));
    uint32_t which = op->scatters ? draw_below(disk->devices, hash_scramble(key))
                                  : selector_value(task->step->selectors[0], task);
    Device *device = &engine->server->storage->devices[disk->first_device + which];
    double cost = draw(&engine->dice, &disk->per_operation, draw_key(&disk->per_operation, task->seed, key));
    *operation_of(engine, task) = (Operation){device, bytes, picos_from_seconds(cost), op->shared};
    task_queue_add(&device->waiting, task);
    start_waiting(engine, device);
}

/* The bytes a second of each operation in one direction. As in SimGrid, each direction has its bandwidth,
 * both together have the higher of the two, and the shares are max-min fair. */
static double share_of(const Device *device, bool reads)
{
    double own = bandwidth_of(device->disk, reads), other = bandwidth_of(device->disk, !reads);
    double alike = device->moving_count[reads], unlike = device->moving_count[!reads];
    double both = fmax(own, other), even = both / (alike + unlike);
    return fmin(own, both - fmin(other, even * unlike)) / alike;
}

static void count_moved_bytes(const Engine *engine, Device *device)
{
    double seconds = picos_to_seconds(engine->now - device->moved_at);
    for (const Task *task = device->moving; task; task = task->next) {
        Operation *operation = operation_of(engine, task);
        operation->bytes -= seconds * share_of(device, operation->reads);
    }
    device->moved_at = engine->now;
}

/* Gives the link to the operation that will end first, if no other comes or goes. */
static Task **first_to_end(const Engine *engine, Device *device, double *seconds)
{
    Task **first = &device->moving;
    *seconds = INFINITY;
    for (Task **link = first; *link; link = &(*link)->next) {
        const Operation *operation = operation_of(engine, *link);
        double left = fmax(operation->bytes, 0) / share_of(device, operation->reads);
        first = left < *seconds ? link : first;
        *seconds = fmin(*seconds, left);
    }
    return first;
}

static void await_first_end(Engine *engine, Device *device)
{
    double seconds;
    device->first_end = NEVER;
    if (!*first_to_end(engine, device, &seconds))
        return;
    device->first_end = engine->now + picos_from_seconds(seconds);
    timer_set(engine, device->first_end, TIMER_DEVICE_MOVED, device_number(engine, device));
}

void disk_moves_data(Engine *engine, uint32_t task)
{
    const Operation *operation = operation_of(engine, &engine->tasks[task]);
    Device *device = operation->device;
    if (is_carried(engine, operation)) {
        Cargo cargo = {operation->reads ? CARGO_DISK_READ : CARGO_DISK_WRITE,
                       timer_ticket(TIMER_DISK_DONE, task), device_number(engine, device), operation->bytes,
                       engine->now};
        engine->carrier.send(engine->carrier.context, &cargo);
        return;
    }
    count_moved_bytes(engine, device);
    engine->tasks[task].next = device->moving;
    device->moving = &engine->tasks[task];
    device->moving_count[operation->reads]++;
    await_first_end(engine, device);
}

void disk_device_moved(Engine *engine, uint32_t number)
{
    Device *device = &engine->server->storage->devices[number];
    if (!device->moving ||
        engine->now != device->first_end) /* the shares have changed since this timer was set */
        return;
    count_moved_bytes(engine, device);
    double seconds;
    Task **link = first_to_end(engine, device, &seconds), *task = *link;
    *link = task->next; /* NOLINT(clang-analyzer-core.NullDereference): one is moving, so one is first */
    device->moving_count[operation_of(engine, task)->reads]--;
    await_first_end(engine, device);
    disk_done(engine, task->id);
}

void disk_done(Engine *engine, uint32_t task)
{
    Device *device = operation_of(engine, &engine->tasks[task])->device;
    gauge_change(&device->serving, engine->now, -1);
    scheduler_wake(engine, &engine->tasks[task], NULL);
    start_waiting(engine, device);
}

static double take_busy_seconds(const Engine *engine, Device *device)
{
    const Disk *disk = device->disk;
    double writing = device->data_seconds[false], reading = device->data_seconds[true];
    double both = (writing * disk->write_bandwidth + reading * disk->read_bandwidth) /
                  fmax(disk->read_bandwidth, disk->write_bandwidth);
    double serving = gauge_take(&device->serving, engine->now) / PICOS_PER_SECOND / disk->depth;
    /* One at a time, an operation has the device for all that it does. */
    double limited = disk->depth == 1 ? 0 : fmax(both, fmax(reading, writing));
    double busy = fmax(serving, fmax(limited, device->start_seconds));
    device->start_seconds = device->data_seconds[false] = device->data_seconds[true] = 0;
    return busy;
}

Picos disk_take_busy(Engine *engine, uint32_t disk)
{
    const Disk *figures = &engine->program->disks[disk];
    double busiest = 0;
    for (uint32_t i = 0; i < figures->devices; i++)
        busiest = fmax(
            busiest, take_busy_seconds(engine, &engine->server->storage->devices[figures->first_device + i]));
    return picos_from_seconds(busiest);
}
