/* The threads, the clients and their mix of calls. */
#include <string.h>

#include "import/emit/draft.h"
#include "readers/nfs/nfs_calls.h"

enum { HOLDS_IN_A_LONG_WAIT = 20, ASSUMED_CLIENTS = 64, MOST_CONNECTIONS = 16, MOST_ASSUMED_CLIENTS = 8192 };

static const double least_request_share = 0.005, telling_sleepers = 0.05, saturated = 0.95;
/* Enough calls to cover a network's round trip. */
static const double assumed_round_trip = 200e-6;

static const PlannedLock *lock_per(const Plan *plan, const char *scope)
{
    for (size_t i = 0; i < plan->lock_count; i++)
        if (plan->locks[i].per && strcmp(plan->locks[i].per, scope) == 0)
            return &plan->locks[i];
    return NULL;
}

static double sleepers(const Plan *plan)
{
    return plan->sleep_waits / range_middle(plan->window);
}

/* Without a load every CPU runs calls back to back, which is all that spinning locks need. */
static bool needs_load(const Draft *draft)
{
    const Plan *plan = draft->plan;
    return draft->base.scenario || plan->threads || plan->stated->clients || plan->tables.mix ||
           plan->busy < saturated || sleepers(plan) > telling_sleepers * plan->cpus ||
           lock_per(plan, "connection") || lock_per(plan, "client");
}

/* Returns the most that there may be. */
static double put_threads(Draft *draft)
{
    Plan *plan = draft->plan;
    Range threads = {plan->threads, plan->threads};
    const char *source = plan->stated->threads ? "--threads" : "the server's counters";
    if (!plan->threads) {
        bool matter = sleepers(plan) > telling_sleepers * plan->cpus;
        threads = matter ? (Range){plan->cpus, 4 * (plan->cpus + sleepers(plan))}
                         : (Range){2.0 * plan->cpus, 2.0 * plan->cpus};
        threads.high = round(fmin(threads.high, LIMIT_THREADS));
        source = "assumed";
        plan_assume(plan, "The server has %s%s%s threads; --threads states it.",
                    draft_quantity(draft, threads.low, UNIT_NUMBER), matter ? " to " : "",
                    matter ? draft_quantity(draft, threads.high, UNIT_NUMBER) : "");
    }
    const char *count = threads.low < threads.high
                            ? draft_unknown(draft, "threads", threads, UNIT_NUMBER, source)
                            : draft_quantity(draft, threads.low, UNIT_NUMBER);
    draft_put(draft, draft_section(draft, "server"), "threads", count)->comment =
        threads.low < threads.high ? NULL : source;
    return threads.high;
}

/* A lock of each connection tells how many there are. Returns the middle of the clients' range. */
static double put_clients(Draft *draft, const char **clients_text)
{
    Plan *plan = draft->plan;
    Node *load = draft_section(draft, "load");
    const PlannedLock *telling = lock_per(plan, "connection");
    telling = telling ? telling : lock_per(plan, "client");
    uint32_t stated = plan->stated->clients;
    if (telling && !stated) {
        Range clients = lock_instances(plan, telling);
        clients =
            (Range){fmin(clients.low, MOST_ASSUMED_CLIENTS / 2.0), fmin(clients.high, MOST_ASSUMED_CLIENTS)};
        *clients_text =
            draft_unknown(draft, "clients", clients, UNIT_NUMBER,
                          arena_format(draft->arena, "one connection each; from how often %s is found taken",
                                       telling->name));
        draft_put(draft, load, "clients", *clients_text);
        return range_middle(clients);
    }
    uint32_t clients = stated                                                   ? stated
                       : plan->busy < saturated && plan->cpus < ASSUMED_CLIENTS ? plan->cpus
                                                                                : ASSUMED_CLIENTS;
    *clients_text = draft_quantity(draft, clients, UNIT_NUMBER);
    draft_put(draft, load, "clients", *clients_text)->comment = stated ? "--clients" : "assumed";
    if (telling && telling->is_major && strcmp(telling->per, "connection") == 0)
        draft_put(draft, load, "connections",
                  draft_unknown(draft, "connections",
                                (Range){1, fmax(2, fmin(ceil(lock_instances(plan, telling).high / clients),
                                                        MOST_CONNECTIONS))},
                                UNIT_NUMBER, "assumed: for each client, as nconnect allows"));
    return clients;
}

/* A mutex that is seldom found taken has no queue, so waits of many holds must have been waits for a CPU. */
static void put_waking(Draft *draft)
{
    const Plan *plan = draft->plan;
    for (const PlannedLock *lock = plan->locks; lock && lock < plan->locks + plan->lock_count; lock++)
        if (lock->sleeps && lock->is_major && lock->contended < lock->acquisitions / 2 &&
            lock->wait_total / lock->contended > HOLDS_IN_A_LONG_WAIT * lock->hold_total / lock->acquisitions)
            draft_put(draft, draft_section(draft, "server"), "wake_preempts", "false")->comment =
                arena_format(draft->arena, "waits for %s are far longer than its holds", lock->name);
}

void draft_load(Draft *draft)
{
    Plan *plan = draft->plan;
    draft->has_load = needs_load(draft);
    if (!draft->has_load)
        return;
    Node *load = draft_section(draft, "load");
    const char *clients_text;
    double threads = put_threads(draft), clients = put_clients(draft, &clients_text);
    put_waking(draft);
    double in_flight = fmin(2 * threads + plan->throughput * assumed_round_trip, LIMIT_CALLS_IN_FLIGHT / 4.0);
    const char *each = *clients_text == '$'
                           ? arena_format(draft->arena, "0.5 + %.0f / %s", in_flight, clients_text)
                           : draft_quantity(draft, ceil(in_flight / clients), UNIT_NUMBER);
    draft_put(draft, load, "outstanding", each)->comment = "assumed: enough to keep every thread busy";
    if (plan->busy >= saturated)
        return;
    double cycle = ceil(in_flight / clients) * clients / plan->throughput;
    Range think = {sleepers(plan) > telling_sleepers * plan->cpus ? 0 : cycle / 8, 1.5 * cycle};
    draft_put(draft, draft_map(draft, load, "think"), "exponential",
              draft_unknown(draft, "think", think, UNIT_TIME,
                            "assumed: the CPUs were partly idle, so the clients held back"));
}

static bool is_part_of_every_compound(const char *operation)
{
    static const char *const operations[] = {"SEQUENCE", "PUTFH",  "PUTROOTFH",
                                             "GETFH",    "SAVEFH", "RESTOREFH"};
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        if (strcmp(operation, operations[i]) == 0)
            return true;
    return false;
}

static void gather_mix(const Plan *plan, Portions *mix)
{
    const Evidence *table = plan->tables.mix;
    for (size_t i = 0; i < table->request_count; i++)
        if (table->requests[i].count > 0 &&
            !(table->counts_operations && is_part_of_every_compound(table->requests[i].name)))
            portions_add(plan->arena, mix, table->requests[i].name, table->requests[i].count);
    portions_sort(mix);
    double sum = portions_sum(mix);
    for (size_t i = 0; i < mix->count; i++)
        mix->items[i].share /= sum;
}

static void put_server_mix(Draft *draft, const Portions *mix)
{
    const Node *theirs = node_get(draft->base.scenario->root, "requests");
    double covered = 0;
    if (!theirs)
        return;
    for (size_t i = 0; i < theirs->count; i++)
        covered += portions_share(mix, theirs->items[i]->key);
    if (covered < 1 - least_request_share)
        notes_add(draft->plan->notes, draft->plan->tables.mix->place,
                  "%.0f%% of these calls are of kinds that %s does not have, %s", 100 * (1 - covered),
                  draft->plan->stated->server,
                  covered > 0 ? "and are left out of the mix" : "so its own mix stays");
    for (size_t i = 0; covered > 0 && i < theirs->count; i++)
        draft_put(draft, draft_map(draft, draft_section(draft, "requests"), theirs->items[i]->key), "weight",
                  draft_quantity(draft, 100 * portions_share(mix, theirs->items[i]->key), UNIT_NUMBER));
}

void draft_mix(Draft *draft)
{
    Plan *plan = draft->plan;
    if (!plan->tables.mix)
        return;
    Node *requests = draft_section(draft, "requests");
    Portions mix = {0};
    gather_mix(plan, &mix);
    requests->comment = arena_format(draft->arena, "Weights in percent, from %s.",
                                     plan_source(plan, plan->tables.mix->place));
    if (plan->tables.mix->counts_operations)
        plan_assume(plan, "Each NFSv4 operation that does work of its own stands for one call in the mix.");
    if (plan->tables.mix->of_client)
        plan_assume(plan, "The server's mix of calls is that of the one client whose nfsstat was given.");
    if (draft->base.scenario) {
        put_server_mix(draft, &mix);
        return;
    }
    for (size_t i = 0; i < mix.count && (i == 0 || mix.items[i].share >= least_request_share); i++)
        draft_put(draft, draft_map(draft, requests, mix.items[i].name), "weight",
                  draft_quantity(draft, 100 * mix.items[i].share, UNIT_NUMBER));
    if (requests->count > 1)
        plan_assume(plan, "Every kind of call does the same work; with --server they differ.");
}
