#include "sim/worker/flows.h"

#include <math.h>

#include <simgrid/actor.h>
#include <simgrid/disk.h>
#include <simgrid/host.h>
#include <simgrid/semaphore.h>

enum {
    LANES_PER_ROUTE = 32, /* more clients than this on one route share lanes */
    /* A lane with latency must not wait for each message to arrive before it sends the next. It has this many
     * under way, or a round trip's worth of bytes if that is more. */
    PIPELINED_MESSAGES = 32,
};

typedef struct Parcel {
    Cargo cargo;
    struct Parcel *next;
} Parcel;

typedef struct {
    Parcel *first, *last; /* waiting for their turn */
    uint32_t flying;
    double flying_bytes;
} Lane;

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
    Arena arena;
    Lane *lanes[2]; /* by kind */
    uint32_t lane_count;
    Porter *idle_porters;
    Parcel *spare_parcels;
};

static void hire_porter(Flows *flows, const Cargo *cargo);

static const Route *route_of(const Flows *flows, const Cargo *cargo)
{
    return &flows->platform->routes[cargo->place % flows->platform->route_count];
}

static Lane *lane_of(const Flows *flows, const Cargo *cargo)
{
    return &flows->lanes[cargo->kind][cargo->place % flows->lane_count];
}

/* Counts the cargo as flying, if there is room for it. */
static bool lane_admit(const Flows *flows, Lane *lane, const Cargo *cargo)
{
    double window = route_of(flows, cargo)->window_bytes[cargo->kind];
    if (lane->flying >= (window > 0 ? PIPELINED_MESSAGES : 1) && lane->flying_bytes >= window)
        return false;
    lane->flying++;
    lane->flying_bytes += cargo->bytes;
    return true;
}

static void lane_wait(Flows *flows, Lane *lane, const Cargo *cargo)
{
    Parcel *parcel = flows->spare_parcels;
    if (parcel)
        flows->spare_parcels = parcel->next;
    else
        parcel = ARENA_NEW(&flows->arena, Parcel, 1);
    *parcel = (Parcel){.cargo = *cargo};
    *(lane->first ? &lane->last->next : &lane->first) = parcel;
    lane->last = parcel;
}

static bool lane_take_next(Flows *flows, Lane *lane, Cargo *cargo)
{
    Parcel *parcel = lane->first;
    if (!parcel || !lane_admit(flows, lane, &parcel->cargo))
        return false;
    *cargo = parcel->cargo;
    lane->first = parcel->next;
    parcel->next = flows->spare_parcels;
    flows->spare_parcels = parcel;
    return true;
}

/* The porter takes on the next message of its lane, if there is one: that spares two context switches. */
static bool continue_lane(Porter *porter)
{
    Flows *flows = porter->flows;
    Lane *lane = lane_of(flows, &porter->cargo);
    lane->flying--;
    lane->flying_bytes -= porter->cargo.bytes;
    if (!lane_take_next(flows, lane, &porter->cargo))
        return false;
    for (Cargo more; lane_take_next(flows, lane, &more);)
        hire_porter(flows, &more);
    return true;
}

static void move_bytes(const Flows *flows, const Cargo *cargo)
{
    sg_actor_sleep_until((double)cargo->start / PICOS_PER_SECOND);
    if (cargo_is_message(cargo)) {
        const Route *route = route_of(flows, cargo);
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
        } while (cargo_is_message(&porter->cargo) && continue_lane(porter));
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
    porter = ARENA_NEW(&flows->arena, Porter, 1);
    *porter = (Porter){.flows = flows, .cargo = *cargo, .hired = sg_sem_init(0)};
    sg_actor_t actor = sg_actor_init("porter", flows->platform->server);
    sg_actor_set_data(actor, porter);
    sg_actor_start(actor, porter_main, 0, NULL);
}

Flows *flows_new(const Platform *platform, FlowEnded *ended, void *context)
{
    Flows *flows = NEW(Flows, 1);
    *flows = (Flows){.platform = platform,
                     .ended = ended,
                     .context = context,
                     .lane_count = platform->route_count * LANES_PER_ROUTE};
    flows->lanes[CARGO_CALL] = NEW(Lane, flows->lane_count);
    flows->lanes[CARGO_REPLY] = NEW(Lane, flows->lane_count);
    return flows;
}

void flows_carry(Flows *flows, const Cargo *cargo)
{
    Lane *lane = cargo_is_message(cargo) ? lane_of(flows, cargo) : NULL;
    if (lane && (lane->first || !lane_admit(flows, lane, cargo)))
        lane_wait(flows, lane, cargo);
    else
        hire_porter(flows, cargo);
}
