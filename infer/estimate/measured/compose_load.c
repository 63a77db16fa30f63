/* The threads and the clients. */
#include "infer/estimate/measured/composer.h"
#include "infer/estimate/priors.h"

enum { HOLDS_IN_A_LONG_WAIT = 20, MOST_ASSUMED_CLIENTS = 8192, CALLS_PER_THREAD = 2 };

static const double telling_sleepers = 0.05, saturated = 0.95;

static const SurveyedLock *lock_per(const Operating *run, const char *scope)
{
    for (size_t i = 0; i < run->survey.count; i++)
        if (lock_is_per(&run->survey.locks[i], scope))
            return &run->survey.locks[i];
    return NULL;
}

static bool many_sleep(const Operating *run)
{
    return operating_waiters(run, run->survey.sleep_waits) > telling_sleepers * run->cpus;
}

/* Without a load every CPU runs calls back to back, which is all that spinning locks need. */
static bool needs_load(const Operating *run)
{
    const Givens *givens = run->givens;
    return givens->stated->server || inference_is_given(givens->tasks) || givens->stated->clients ||
           givens->tables.mix || run->busy < saturated || many_sleep(run) || lock_per(run, "connection") ||
           lock_per(run, "client");
}

static Inference estimate_threads(const Operating *run, Caveats *caveats)
{
    if (inference_is_given(run->givens->tasks))
        return run->givens->tasks;
    Inference threads = prior_times(run->arena, "threads_per_cpu", run->cpus, UNIT_NUMBER);
    if (many_sleep(run)) {
        threads = prior(run->arena, "threads_per_waiter");
        threads.range.low *= run->cpus;
        threads.range.high *= run->cpus + operating_waiters(run, run->survey.sleep_waits);
    }
    threads.range = (Range){round(threads.range.low), round(fmin(threads.range.high, LIMIT_THREADS))};
    caveats_assume(caveats, "The server has %.0f%s threads; --threads states it.", threads.range.low,
                   many_sleep(run) ? arena_format(run->arena, " to %.0f", threads.range.high) : "");
    return threads;
}

static const SurveyedLock *lock_of_each_client(const Operating *run)
{
    return lock_per(run, "connection") ? lock_per(run, "connection") : lock_per(run, "client");
}

/* A lock of each connection tells how many there are. */
static Inference estimate_clients(const Operating *run)
{
    if (run->givens->stated->clients)
        return inference(range_of(run->givens->stated->clients), UNIT_NUMBER, "--clients", NULL);
    if (lock_of_each_client(run)) {
        Inference clients = lock_instances(run, lock_of_each_client(run));
        clients.range = (Range){fmin(clients.range.low, MOST_ASSUMED_CLIENTS / 2.0),
                                fmin(clients.range.high, MOST_ASSUMED_CLIENTS)};
        clients.reason = arena_format(run->arena, "one connection each; %s", clients.reason);
        return clients;
    }
    Inference clients = prior(run->arena, "clients");
    if (run->busy < saturated)
        clients.range = range_of(round(fmin(clients.range.low, run->cpus)));
    return clients;
}

/* Not given, unless a major lock of each connection may be telling of more than the stated clients. */
static Inference estimate_connections(const Operating *run)
{
    const SurveyedLock *lock = lock_per(run, "connection");
    uint32_t clients = run->givens->stated->clients;
    if (!clients || !lock || !lock->is_major)
        return (Inference){0};
    Inference each = prior(run->arena, "connections");
    each.range.high = fmax(2, fmin(ceil(lock_instances(run, lock).range.high / clients), each.range.high));
    return each;
}

/* A mutex that is seldom found taken has no queue, so waits of many holds must have been waits for a CPU. */
static const char *why_wakers_queue(const Operating *run)
{
    for (const SurveyedLock *lock = run->survey.locks; lock < run->survey.locks + run->survey.count; lock++)
        if (lock->sleeps && lock->is_major && lock->contended < lock->acquisitions / 2 &&
            lock->wait_total / lock->contended > HOLDS_IN_A_LONG_WAIT * lock->hold_total / lock->acquisitions)
            return arena_format(run->arena, "waits for %s are far longer than its holds", lock->name);
    return NULL;
}

/* Returns the calls that are in flight. A sketch's tasks make their own work, one call after another. */
static double put_clients(const Operating *run, Draft *draft, double threads)
{
    Arena *arena = run->arena;
    DraftLoad *load = &draft->load;
    if (inference_is_given(run->givens->sketch->tasks) && !run->givens->stated->clients && !draft->server) {
        load->clients = load->threads;
        return load->threads->middle;
    }
    Inference clients = estimate_clients(run), connections = estimate_connections(run);
    bool is_inferred = lock_of_each_client(run) && !run->givens->stated->clients;
    load->clients = (is_inferred ? draft_unknown : draft_figure)(draft, "clients", clients);
    if (inference_is_given(connections))
        load->connections = draft_unknown(draft, "connections", connections);
    double in_flight =
        round(fmin(CALLS_PER_THREAD * threads + operating_rate(run) * prior(arena, "round_trip").range.low,
                   LIMIT_CALLS_IN_FLIGHT / 4.0));
    double each = ceil(in_flight / load->clients->middle);
    /* A count is rounded, so a half more rounds it up. */
    const Term *outstanding =
        is_inferred ? term_sum(arena, term_number(arena, 0.5),
                               term_quotient(arena, term_number(arena, in_flight), load->clients))
                    : term_number(arena, each);
    load->outstanding = term_noted(arena, outstanding, "assumed: enough to keep every thread busy");
    return each * load->clients->middle;
}

void compose_load(Composer *composer)
{
    const Operating *run = composer->run;
    Draft *draft = composer->draft;
    if (!needs_load(run))
        return;
    Inference threads = estimate_threads(run, draft->caveats);
    draft->load.threads = draft_figure(draft, "threads", threads);
    draft->load.why_wakers_queue = why_wakers_queue(run);
    double in_flight = put_clients(run, draft, threads.range.high);
    if (run->busy >= saturated * fmin(1, threads.range.high / run->cpus))
        return;
    Inference think = prior_times(run->arena, "think_over_cycle", in_flight / operating_rate(run), UNIT_TIME);
    think.range.low = many_sleep(run) || draft->load.clients == draft->load.threads ? 0 : think.range.low;
    draft->load.think = draft_unknown(draft, "think", think);
    caveats_assume(draft->caveats,
                   "The CPUs were partly idle because the clients held back, which caps every gain; "
                   "if they did not, give --busy 100%%.");
}
