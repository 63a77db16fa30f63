#include "sim/worker/coupling.h"

#include <math.h>

#include <simgrid/actor.h>
#include <simgrid/engine.h>
#include <simgrid/semaphore.h>

#include "sim/core/agenda.h"
#include "sim/worker/flows.h"
#include "sim/worker/timetable.h"

#define LEAST_LOOKAHEAD 1e-6

enum { ENGINE_STACK_KIB = 8192 };

/* One direction of one of the server's links, on a generated platform.
 *
 * A message that has the wire to itself from its first byte to its last takes its size over the bandwidth,
 * in SimGrid as anywhere. Such messages are delivered without its solver, which is many times faster and
 * changes no result. A message is `held` until the next one on its wire, or the horizon, shows which it is.
 */
typedef struct {
    Picos clear; /* all that was sent on it has surely arrived by then */
    bool holding, watched;
    Cargo held;
} Wire;

typedef struct {
    Platform *platform;
    const Program *program;
    const RunPlan *plan;
    RunEnded *ended;
    void *context;

    Engine *engine;
    Picos lookahead;
    Picos horizon; /* the engine has simulated all before it */
    Timetable timetable;
    Flows *flows;
    uint64_t flying;
    bool dozing; /* past the horizon, so the first flow to end must ring the alarm */
    sg_sem_t alarm;

    Wire *wires;     /* two for each link; NULL on a user's platform */
    Wire **watching; /* those that have held a message in this window */
    size_t watched_count;
    double lone_bandwidth;
} Coupling;

/* Longer than any run is as good as for ever, and cannot overflow. */
static Picos to_picos(double seconds)
{
    return llround(fmin(seconds, 100.0 * LIMIT_SIMULATED_SECONDS) * PICOS_PER_SECOND);
}

static void deliver(Coupling *coupling, const Cargo *cargo, Picos end)
{
    run_deliver(coupling->engine, cargo->ticket, picos_max(end + coupling->lookahead, coupling->horizon));
}

static void take_from_engine(void *context, const Cargo *cargo)
{
    Coupling *coupling = context;
    Cargo whole = *cargo;
    whole.bytes = round(cargo->bytes); /* as SimGrid counts them */
    timetable_add(&coupling->timetable, &whole);
}

static void take_from_simgrid(void *context, const Cargo *cargo)
{
    Coupling *coupling = context;
    Platform *platform = coupling->platform;
    double now = simgrid_get_clock();
    coupling->flying--;
    deliver(coupling, cargo, to_picos(now));
    if (cargo_is_message(cargo) && now >= coupling->plan->warmup)
        platform->routes[cargo->place % platform->route_count].carried_bytes[cargo->kind] += cargo->bytes;
    if (coupling->dozing) {
        coupling->dozing = false;
        sg_sem_release(coupling->alarm);
    }
}

static void give_to_simgrid(Coupling *coupling, const Cargo *cargo)
{
    coupling->flying++;
    flows_carry(coupling->flows, cargo);
}

/* Nothing else starts on the wire before `quiet_until`. */
static void release_held(Coupling *coupling, Wire *wire, Picos quiet_until)
{
    if (!wire->holding)
        return;
    wire->holding = false;
    if (wire->clear <= quiet_until)
        deliver(coupling, &wire->held, wire->clear);
    else
        give_to_simgrid(coupling, &wire->held);
}

static void put_on_wire(Coupling *coupling, const Cargo *cargo)
{
    Wire *wire = &coupling->wires[2 * (cargo->place % coupling->program->network.links) + cargo->kind];
    release_held(coupling, wire, cargo->start);
    if (cargo->start >= wire->clear) {
        wire->holding = true;
        wire->held = *cargo;
        if (!wire->watched)
            coupling->watching[coupling->watched_count++] = wire;
        wire->watched = true;
    } else {
        give_to_simgrid(coupling, cargo);
    }
    Picos alone = to_picos(cargo->bytes / coupling->lone_bandwidth);
    wire->clear = picos_min(picos_max(wire->clear, cargo->start) + alone, to_picos(INFINITY));
}

static void dispatch_up_to_horizon(Coupling *coupling)
{
    while (timetable_next_start(&coupling->timetable) < coupling->horizon) {
        Cargo cargo = timetable_take(&coupling->timetable);
        if (coupling->wires && cargo.bytes <= 0)
            deliver(coupling, &cargo, cargo.start);
        else if (coupling->wires && cargo_is_message(&cargo))
            put_on_wire(coupling, &cargo);
        else
            give_to_simgrid(coupling, &cargo);
    }
    for (size_t i = 0; i < coupling->watched_count; i++) {
        release_held(coupling, coupling->watching[i], coupling->horizon);
        coupling->watching[i]->watched = false;
    }
    coupling->watched_count = 0;
}

/* Lets SimGrid follow the engine, and on through any stretch in which the engine is idle. Gives a time before
 * which no more cargo will end. With nothing in flight, SimGrid's clock is simply left behind. */
static Picos follow_engine(Coupling *coupling)
{
    Picos next = picos_min(run_next_time(coupling->engine), timetable_next_start(&coupling->timetable));
    next = picos_max(picos_min(next, to_picos(INFINITY)), coupling->horizon);
    if (coupling->flying == 0)
        return next;
    if (next < coupling->horizon + coupling->lookahead) {
        sg_actor_sleep_until((double)coupling->horizon / PICOS_PER_SECOND);
        return coupling->horizon;
    }
    coupling->dozing = true;
    sg_sem_acquire_timeout(coupling->alarm, (double)next / PICOS_PER_SECOND - simgrid_get_clock());
    coupling->dozing = false;
    return to_picos(simgrid_get_clock());
}

static Tally *run_engine(Coupling *coupling, Error *error)
{
    Carrier carrier = {.send = take_from_engine, .context = coupling, .lookahead = coupling->lookahead};
    coupling->engine = run_start(coupling->program, coupling->plan, &carrier, error);
    if (!coupling->engine)
        return NULL;
    coupling->horizon = coupling->lookahead;
    while (run_advance(coupling->engine, coupling->horizon)) {
        dispatch_up_to_horizon(coupling);
        coupling->horizon = picos_max(coupling->horizon, follow_engine(coupling) + coupling->lookahead);
    }
    Tally *tally = run_finish(coupling->engine, error);
    /* The engine counts the bytes that were offered, and knows nothing of a user's links. */
    if (tally)
        tally->link_utilisation = coupling->wires
                                      ? fmin(tally->link_utilisation, 1)
                                      : platform_link_utilisation(coupling->platform, tally->duration);
    return tally;
}

static void engine_main(int argument_count, char **arguments)
{
    (void)argument_count, (void)arguments;
    Coupling *coupling = sg_actor_self_get_data();
    Error error = {0};
    Tally *tally = run_engine(coupling, &error);
    coupling->ended(coupling->context, tally, &error);
}

void coupling_run(Platform *platform, const Program *program, const RunPlan *plan, RunEnded *ended,
                  void *context)
{
    const Network *network = &program->network;
    Coupling coupling = {.platform = platform,
                         .program = program,
                         .plan = plan,
                         .ended = ended,
                         .context = context,
                         .lookahead = to_picos(fmax(network->latency, LEAST_LOOKAHEAD)),
                         .alarm = sg_sem_init(0)};
    coupling.flows = flows_new(platform, take_from_simgrid, &coupling);
    if (network->kind == NETWORK_LINKS) {
        coupling.wires = NEW(Wire, 2 * (size_t)network->links);
        coupling.watching = NEW(Wire *, 2 * (size_t)network->links);
        coupling.lone_bandwidth =
            fmin(network->bandwidth, network->client_bandwidth > 0 ? network->client_bandwidth : INFINITY);
    }
    sg_actor_t actor = sg_actor_init("engine", platform->server);
    sg_actor_set_data(actor, &coupling);
    sg_actor_set_stacksize(actor, ENGINE_STACK_KIB);
    sg_actor_start(actor, engine_main, 0, NULL);
    simgrid_run();
}
