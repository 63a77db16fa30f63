#include "sim/server/clients.h"

#include <math.h>

#include "sim/server/jobs.h"

/* Open-loop calls and deferred jobs that may wait before a run ends as overloaded. */
enum { BACKLOG_LIMIT = 200000 };

/* The draws that a request's seed decides, beside its steps and keys. */
enum {
    DRAW_KIND,
    DRAW_CALL_BYTES,
    DRAW_REPLY_BYTES,
    DRAW_THINK,
    DRAW_START,
    DRAW_GAP,
    DRAW_BURST,
    DRAW_CLIENT
};

typedef struct {
    const LoadGroup *group;
    uint64_t calls;
    uint32_t first_connection, in_flight;
    uint32_t phase, left_in_phase;
    bool fenced;   /* the next call waits until none is in flight */
    JobQueue held; /* behind the fence */
} Client;

typedef struct {
    uint32_t first_client;
    uint64_t bursts;
    double next_arrival; /* seconds; kept apart from the clock, so that rounding does not add up */
} GroupState;

typedef struct Load {
    Client *clients;
    GroupState *groups;
    double *link_bytes; /* for each link: in, then out */
} Load;

uint32_t request_choose(const Engine *engine, uint32_t first_weight, uint64_t seed)
{
    const Program *program = engine->program;
    if (program->request_count == 1)
        return 0;
    return draw_weighted(program->weights + first_weight, program->request_count, hash_mix(seed, DRAW_KIND));
}

static double draw_for_job(const Engine *engine, const Job *job, const Distribution *distribution,
                           uint64_t purpose)
{
    return draw(&engine->dice, distribution, draw_key(distribution, job->seed, hash_mix(job->seed, purpose)));
}

void request_draw_bytes(const Engine *engine, Job *job)
{
    const Request *request = &engine->program->requests[job->request];
    job->call_bytes = draw_for_job(engine, job, &request->call_bytes, DRAW_CALL_BYTES);
    job->reply_bytes = draw_for_job(engine, job, &request->reply_bytes, DRAW_REPLY_BYTES);
}

void request_issued(Engine *engine)
{
    engine->tally->offered++;
    gauge_change(&engine->server->calls_in_flight, engine->now, 1);
}

void request_completed(Engine *engine, const Job *job)
{
    Tally *tally = engine->tally;
    Picos latency = engine->now - job->issued;
    gauge_change(&engine->server->calls_in_flight, engine->now, -1);
    histogram_add(&tally->latencies[job->request], latency);
    tally->completed++;
    tally->requests_simulated++;
    tally->call_bytes += job->call_bytes;
    tally->reply_bytes += job->reply_bytes;
    engine->slice.completed++;
    engine->slice.latency_total += picos_to_seconds(latency);
}

static void send(Engine *engine, uint32_t number, CargoKind kind)
{
    const Network *network = &engine->program->network;
    const Job *job = &engine->server->jobs[number];
    double bytes = kind == CARGO_CALL ? job->call_bytes : job->reply_bytes;
    uint32_t ticket = timer_ticket(kind == CARGO_CALL ? TIMER_CALL_ARRIVES : TIMER_REPLY_ARRIVES, number);
    if (network->kind == NETWORK_LINKS)
        engine->server->load->link_bytes[2 * (job->client % network->links) + (kind == CARGO_REPLY)] += bytes;
    if (engine->carrier.send && network->kind != NETWORK_DELAY) {
        engine->carrier.send(engine->carrier.context,
                             &(Cargo){kind, ticket, job->client, bytes, engine->now});
        return;
    }
    double delay = network->kind == NETWORK_DELAY ? network->delay / 2 : network->latency;
    if (network->kind == NETWORK_LINKS)
        delay += bytes / fmin(network->bandwidth,
                              network->client_bandwidth > 0 ? network->client_bandwidth : INFINITY);
    agenda_add_timer(&engine->agenda, engine->now + picos_from_seconds(delay), ticket);
}

void clients_send_reply(Engine *engine, uint32_t job)
{
    send(engine, job, CARGO_REPLY);
}

static uint32_t next_in_sequence(const Program *program, Client *client)
{
    const Phase *phases = program->phases + client->group->first_phase, *phase = &phases[client->phase];
    client->fenced = false;
    if (client->left_in_phase <= 1) {
        client->phase = (client->phase + 1) % client->group->phase_count;
        client->left_in_phase = phases[client->phase].count;
        client->fenced = phase->waits || phases[client->phase].waits;
    } else {
        client->left_in_phase--;
    }
    return phase->request;
}

static uint64_t client_seed(const Engine *engine, uint32_t client)
{
    return hash_mix(hash_mix(engine->plan.seed, client), engine->server->load->clients[client].calls);
}

static void issue(Engine *engine, uint32_t number)
{
    const Program *program = engine->program;
    Job *job = &engine->server->jobs[number];
    Client *client = &engine->server->load->clients[job->client];
    const LoadGroup *group = client->group;
    if (group->rate == 0) {
        job->connection = client->first_connection + (uint32_t)(client->calls % group->connections);
        job->issued = engine->now;
        request_issued(engine);
    }
    job->seed = job->stream = client_seed(engine, job->client);
    job->unanswered = true;
    client->calls++;
    client->in_flight++;
    job->request = group->phase_count ? next_in_sequence(program, client)
                                      : request_choose(engine, group->first_weight, job->seed);
    job->entry = program->requests[job->request].entry;
    request_draw_bytes(engine, job);
    send(engine, number, CARGO_CALL);
}

void clients_ready(Engine *engine, uint32_t job)
{
    Client *client = &engine->server->load->clients[engine->server->jobs[job].client];
    if (client->fenced && client->in_flight)
        job_queue_add(engine, &client->held, job);
    else
        issue(engine, job);
}

void clients_reply_arrives(Engine *engine, uint32_t number)
{
    Job *job = &engine->server->jobs[number];
    Client *client = &engine->server->load->clients[job->client];
    request_completed(engine, job);
    job->unanswered = false;
    client->in_flight--;
    while (client->held.count && !(client->fenced && client->in_flight))
        issue(engine, job_queue_take(engine, &client->held));
    if (client->group->rate > 0) {
        job_free(engine, number);
    } else if (client->group->think.mean > 0) {
        double think = draw_for_job(engine, job, &client->group->think, DRAW_THINK);
        timer_set(engine, engine->now + picos_from_seconds(think), TIMER_CLIENT_READY, number);
    } else {
        clients_ready(engine, number);
    }
}

static uint64_t burst_seed(const Engine *engine, uint32_t group)
{
    return hash_mix(hash_mix(~engine->plan.seed, group), engine->server->load->groups[group].bursts);
}

static void await_burst(Engine *engine, uint32_t index)
{
    const LoadGroup *group = &engine->program->groups[index];
    GroupState *state = &engine->server->load->groups[index];
    double gaps =
        group->paced ? 1 : draw_exponential(&engine->dice, hash_mix(burst_seed(engine, index), DRAW_GAP));
    state->next_arrival += gaps * fmax(group->burst.mean, 1) / group->rate;
    timer_set(engine, picos_from_seconds(fmax(state->next_arrival, engine->plan.jam)), TIMER_OPEN_ARRIVAL,
              index);
}

void clients_open_arrival(Engine *engine, uint32_t index)
{
    const LoadGroup *group = &engine->program->groups[index];
    GroupState *state = &engine->server->load->groups[index];
    uint64_t seed = burst_seed(engine, index), who = hash_mix(seed, DRAW_CLIENT);
    uint32_t calls =
        group->burst.mean >= 1 ? draw_count(&engine->dice, &group->burst, hash_mix(seed, DRAW_BURST)) : 1;
    for (uint32_t i = 0; i < calls && !engine->over; i++) {
        uint32_t pick = draw_below(group->clients * group->connections, hash_mix(who, i));
        uint32_t client = state->first_client + pick / group->connections;
        uint32_t connection =
            engine->server->load->clients[client].first_connection + pick % group->connections;
        request_issued(engine);
        clients_ready(
            engine,
            job_new(engine, (Job){.client = client, .connection = connection, .issued = engine->now}));
    }
    state->bursts++;
    await_burst(engine, index);
}

/* Slots start as a long run would find them: part of the way through a think, and more often a long one. */
static void start_slots(Engine *engine, uint32_t id)
{
    const LoadGroup *group = engine->server->load->clients[id].group;
    engine->server->max_jobs_out += group->outstanding;
    for (uint32_t slot = 0; slot < group->outstanding; slot++) {
        uint32_t job = job_new(engine, (Job){.client = id});
        uint64_t key = hash_mix(hash_mix(client_seed(engine, id), DRAW_START), slot);
        double left = draw_remainder(&engine->dice, &group->think, key);
        timer_set(engine, picos_from_seconds(left), TIMER_CLIENT_READY, job);
    }
}

void clients_init(Engine *engine)
{
    const Program *program = engine->program;
    Load *load = engine->server->load = ARENA_NEW(&engine->arena, Load, 1);
    uint32_t clients = 0, connections = 0;
    load->groups = ARENA_NEW(&engine->arena, GroupState, program->group_count);
    for (uint32_t i = 0; i < program->group_count; i++) {
        load->groups[i].first_client = clients;
        clients += program->groups[i].clients;
    }
    load->clients = ARENA_NEW(&engine->arena, Client, clients);
    load->link_bytes = ARENA_NEW(&engine->arena, double, 2 * (size_t)program->network.links);
    engine->server->max_jobs_out = BACKLOG_LIMIT + engine->plan.more_backlog;
    for (uint32_t i = 0; i < program->group_count; i++) {
        const LoadGroup *group = &program->groups[i];
        for (uint32_t id = load->groups[i].first_client; id < load->groups[i].first_client + group->clients;
             id++) {
            load->clients[id] = (Client){.group = group, .first_connection = connections};
            load->clients[id].left_in_phase =
                group->phase_count ? program->phases[group->first_phase].count : 0;
            connections += group->connections;
            if (group->rate == 0)
                start_slots(engine, id);
        }
        if (group->rate > 0)
            await_burst(engine, i);
    }
}

double clients_take_fullest_link(Engine *engine)
{
    double fullest = 0;
    for (size_t i = 0; i < 2 * (size_t)engine->program->network.links; i++) {
        fullest = fmax(fullest, engine->server->load->link_bytes[i]);
        engine->server->load->link_bytes[i] = 0;
    }
    return fullest;
}
