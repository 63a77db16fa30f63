#include "sim/worker/flows.h"

#include <math.h>

#include <simgrid/actor.h>
#include <simgrid/disk.h>
#include <simgrid/engine.h>
#include <simgrid/host.h>
#include <simgrid/semaphore.h>

#include "sim/core/agenda.h"
#include "sim/worker/timetable.h"

/* One direction for one client. */
typedef struct {
    bool is_taken;
    Timetable waiting;
} Lane;

/* One direction of a trunk. */
typedef struct {
    uint32_t flying;
    double flying_bytes;
    Timetable waiting;
} LinkGate;

typedef struct Porter {
    Flows *flows;
    Cargo cargo;
    sg_sem_t hired;
    struct Porter *next;
} Porter;

struct Flows {
    const Platform *platform;
    FlowEnded *ended;
    void *context;
    Lane *lanes[2]; /* by kind */
    LinkGate *gates[2];
    Porter *idle_porters;
};

static void hire_porter(Flows *flows, const Cargo *cargo);

static const NetworkRoute *route_of(const Flows *flows, const Cargo *cargo)
{
    return &flows->platform->routes[cargo->place % flows->platform->route_count];
}

/* NULL on a route with latency, where a client must not wait for one message to arrive to send the next. */
static Lane *lane_of(const Flows *flows, const Cargo *cargo)
{
    return route_of(flows, cargo)->window_bytes[cargo->kind] > 0 ? NULL
                                                                 : &flows->lanes[cargo->kind][cargo->place];
}

static LinkGate *gate_of(const Flows *flows, const Cargo *cargo)
{
    return &flows->gates[cargo->kind][cargo->place % flows->platform->trunk_count];
}

/* Lets the next message through the gate that `like` belongs to, if there is one and room for it. */
static bool gate_admit(const Flows *flows, const Cargo *like, Cargo *admitted)
{
    LinkGate *gate = gate_of(flows, like);
    if (gate->waiting.count == 0 || (gate->flying >= flows->platform->flows_at_once &&
                                     gate->flying_bytes >= route_of(flows, like)->window_bytes[like->kind]))
        return false;
    *admitted = timetable_take(&gate->waiting);
    gate->flying++;
    gate->flying_bytes += admitted->bytes;
    return true;
}

static void leave_gate_and_lane(const Flows *flows, const Cargo *cargo)
{
    LinkGate *gate = gate_of(flows, cargo);
    gate->flying--;
    gate->flying_bytes -= cargo->bytes;
    Lane *lane = lane_of(flows, cargo);
    if (!lane)
        return;
    lane->is_taken = lane->waiting.count > 0;
    if (!lane->is_taken)
        return;
    /* It goes behind the other clients that are waiting now. */
    Cargo next = timetable_take(&lane->waiting);
    next.start = picos_max(next.start, llround(simgrid_get_clock() * PICOS_PER_SECOND));
    timetable_add(&gate->waiting, &next);
}

/* The porter takes on the next message itself, if there is one: that spares two context switches. */
static bool take_next_message(Porter *porter)
{
    Flows *flows = porter->flows;
    Cargo arrived = porter->cargo;
    leave_gate_and_lane(flows, &arrived);
    if (!gate_admit(flows, &arrived, &porter->cargo))
        return false;
    for (Cargo more; gate_admit(flows, &arrived, &more);)
        hire_porter(flows, &more);
    return true;
}

static void move_bytes(const Flows *flows, const Cargo *cargo)
{
    sg_actor_sleep_until((double)cargo->start / PICOS_PER_SECOND);
    if (cargo_is_message(cargo)) {
        const NetworkRoute *route = route_of(flows, cargo);
        sg_host_sendto(route->from[cargo->kind], route_end(route, cargo->kind), fmax(1, cargo->bytes));
    } else if (cargo->kind == CARGO_DISK_READ) {
        sg_disk_read(flows->platform->disks[cargo->place], (sg_size_t)cargo->bytes);
    } else {
        sg_disk_write(flows->platform->disks[cargo->place], (sg_size_t)cargo->bytes);
    }
}

static void porter_main(int argument_count, char **arguments)
{
    (void)argument_count, (void)arguments;
    Porter *porter = sg_actor_self_get_data();
    Flows *flows = porter->flows;
    for (;;) {
        do {
            move_bytes(flows, &porter->cargo);
            flows->ended(flows->context, &porter->cargo);
        } while (cargo_is_message(&porter->cargo) && take_next_message(porter));
        porter->next = flows->idle_porters;
        flows->idle_porters = porter;
        sg_sem_acquire(porter->hired);
    }
}

static void hire_porter(Flows *flows, const Cargo *cargo)
{
    Porter *porter = flows->idle_porters;
    if (porter) {
        flows->idle_porters = porter->next;
        porter->cargo = *cargo;
        sg_sem_release(porter->hired);
        return;
    }
    porter = NEW(Porter, 1);
    *porter = (Porter){.flows = flows, .cargo = *cargo, .hired = sg_sem_init(0)};
    sg_actor_t actor = sg_actor_init("porter", flows->platform->server);
    sg_actor_set_data(actor, porter);
    sg_actor_start(actor, porter_main, 0, NULL);
}

Flows *flows_new(const Platform *platform, FlowEnded *ended, void *context)
{
    Flows *flows = NEW(Flows, 1);
    *flows = (Flows){.platform = platform, .ended = ended, .context = context};
    for (CargoKind kind = CARGO_CALL; kind <= CARGO_REPLY; kind++) {
        flows->lanes[kind] = NEW(Lane, platform->client_count);
        flows->gates[kind] = NEW(LinkGate, platform->trunk_count);
    }
    return flows;
}

void flows_carry(Flows *flows, const Cargo *cargo)
{
    if (!cargo_is_message(cargo)) {
        hire_porter(flows, cargo);
        return;
    }
    Lane *lane = lane_of(flows, cargo);
    timetable_add(lane && lane->is_taken ? &lane->waiting : &gate_of(flows, cargo)->waiting, cargo);
    if (lane)
        lane->is_taken = true;
    Cargo admitted;
    if (gate_admit(flows, cargo, &admitted))
        hire_porter(flows, &admitted);
}
