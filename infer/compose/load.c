/* The requests, and the threads, clients and ceilings that they pass through. */
#include "infer/compose/composer.h"

enum { CALLS_PER_THREAD = 2 };

/* A call of more cycles than this would cost too many events, so one cycle stands for a part of a call. */
static const double most_cycles = 16;
/* CPUs that are this busy are saturated. */
static const double saturated = 0.9;

static double count_sleepers(const Graph *graph)
{
    double sleepers = 0;
    for (const GraphObject *lock = graph->objects; lock; lock = lock->next)
        sleepers += lock->waiters_sleep ? fmax(lock->waiters - graph_cpus_in(graph, lock->spin), 0) : 0;
    return sleepers;
}

static bool has_counts(const Graph *graph)
{
    for (const GraphObject *object = graph->objects; object; object = object->next)
        for (const GraphUse *use = object->uses; use; use = use->next_of_object)
            if (inference_is_given(use->per_call))
                return true;
    return false;
}

/* Idle CPUs are clients that hold back. Gives the factor that is solved for how long; or NULL. */
static const char *add_clients(const Composer *composer)
{
    const Graph *graph = composer->graph;
    Node *load = node_get(composer->root, "load");
    double cpus = inference_middle(graph->cpus), rate = inference_middle(graph->throughput),
           sleepers = count_sleepers(graph);
    Inference threads = graph->tasks;
    if (!inference_is_given(threads)) {
        threads = prior_times(graph->arena, "threads_per_cpu", cpus + sleepers / 2, UNIT_NUMBER);
        threads.range = range_of(round(fmin(threads.range.low, LIMIT_THREADS)));
        notes_add(graph->assumptions, NO_PLACE, "The server has %.0f threads; --threads states it.",
                  threads.range.low);
    }
    compose_put(composer, node_get(composer->root, "server"), "threads",
                compose_unknown(composer, "server", "threads", threads).text);
    double clients = inference_is_given(graph->clients) ? graph->clients.range.low
                                                        : prior(graph->arena, "clients").range.low;
    double in_flight =
        fmin(CALLS_PER_THREAD * threads.range.high + rate * prior(graph->arena, "round_trip").range.low,
             LIMIT_CALLS_IN_FLIGHT / 4.0);
    double each = ceil(in_flight / clients);
    compose_put(composer, load, "clients", amount_of(composer, clients).text);
    compose_put(composer, load, "outstanding", amount_of(composer, each).text)->comment =
        "assumed: enough to keep every thread busy";
    if (graph_busy_cpus(graph) >= saturated * fmin(cpus, threads.range.low - sleepers))
        return NULL;
    Amount factor = compose_factor(composer, "think");
    compose_put(composer, compose_map(composer, load, "think"), "exponential",
                amount_times(factor, amount_of_time(composer, each * clients / rate)).text);
    notes_add(graph->assumptions, NO_PLACE,
              "The CPUs were partly idle because the clients held back, which caps every gain; "
              "if they did not, give --busy 100%%.");
    return factor.text;
}

/* Tasks that were idle were waiting for one another, and wait less as those get on faster. So only the busy
 * ones are simulated, with any that a lock table shows asleep, or that may preempt a lock's holder. Gives
 * whether even those have too little to do. */
static bool add_tasks(const Composer *composer, bool is_whole_call)
{
    const Graph *graph = composer->graph;
    double busy = graph_busy_cpus(graph), sleepers = count_sleepers(graph),
           cpus = inference_middle(graph->cpus);
    if (composer->full_hold) {
        compose_put(composer, composer->root, "tasks", amount_of(composer, graph->tasks.range.low).text);
        return false;
    }
    if (busy < saturated * cpus)
        busy *= 1 - graph_background_share(graph);
    bool may_preempt = false;
    for (const GraphObject *object = graph->objects; object; object = object->next)
        may_preempt |= object->is_in_user_space && !object->is_recorded;
    bool is_underloaded = (is_whole_call || graph->is_usage_counted) && sleepers == 0 &&
                          fabs(busy - fmax(round(busy), 1)) + composer->asleep > (1 - saturated) * busy;
    /* Recorded sleeps have their errors, and tasks with no time to spare could not make those up. */
    sleepers += is_underloaded ? composer->asleep / (saturated * saturated) : 0;
    const char *tasks = NULL;
    if (may_preempt && graph->tasks.range.low > cpus && busy >= saturated * cpus)
        tasks = compose_unknown(composer, "all", "tasks", graph->tasks).text;
    else if (graph->busy_is_unknown && busy < cpus &&
             sleepers * graph->window.range.high < graph->window.range.low * LIMIT_THREADS / 2)
        tasks = format(composer, "$busy_cpus + %.4g%s", sleepers, composer->of_window);
    else if (is_underloaded || sleepers > 0 ||
             busy < 1) /* a part of a sleeper is no cause to crowd the CPUs */
        tasks =
            amount_of(composer, fmin(ceil(busy + sleepers - (busy < cpus ? 1e-6 : 0.5)), LIMIT_THREADS)).text;
    else if (graph->busy_cpus.range.low < graph->cpus.range.low ||
             graph->busy_cpus.range.high < graph->cpus.range.high)
        tasks = inference_is_exact(graph->busy_cpus) ? amount_of(composer, round(busy)).text : "$busy_cpus";
    compose_put(composer, composer->root, "tasks", tasks);
    if (sleepers == 0 && !graph->is_usage_counted && !inference_is_given(graph->tasks) && busy <= cpus - 1)
        notes_add(graph->assumptions, NO_PLACE,
                  "The CPUs were partly idle because the tasks were held back, and a fix "
                  "puts no more of them to work; if it would, give --busy 100%%.");
    return is_underloaded;
}

static void add_requests(const Composer *composer, Node *steps)
{
    const Graph *graph = composer->graph;
    Arena *arena = composer->arena;
    Node *requests = node_get(composer->root, "requests");
    if (graph->mix.count)
        requests->comment = format(composer, "Weights in percent, from %s.", graph->mix_source);
    for (size_t i = 0; i < graph->mix.count; i++)
        compose_put(composer, compose_map(composer, requests, graph->mix.items[i].name), "weight",
                    amount_of(composer, 100 * graph->mix.items[i].share).text);
    if (graph->server) {
        const Node *hook = node_get(node_get(graph->server->root, "server"), "on_dequeue");
        Node *all = node_put(arena, node_get(composer->root, "server"), "on_dequeue",
                             hook ? node_copy(arena, hook) : node_list(arena));
        for (size_t i = 0; i < steps->count; i++)
            node_append(arena, all, steps->items[i]);
        return;
    }
    if (!requests->count)
        compose_map(composer, requests, "call");
    if (requests->count > 1) {
        node_put(arena, node_get(composer->root, "functions"), "[every call]", steps);
        compose_step(composer, steps = node_list(arena), "call", "[every call]");
    }
    for (size_t i = 0; i < requests->count; i++)
        for (size_t k = 0; k < steps->count; k++)
            node_append(arena, compose_list(composer, requests->items[i], "do"),
                        node_copy(arena, steps->items[k]));
}

/* Runs are sized in requests, so one takes each crowded lock about once: its queue is what settles last. */
static double cycles_in_request(const Composer *composer)
{
    const Graph *graph = composer->graph;
    const double most = 16;
    double turns = 1;
    for (const GraphObject *object = graph->objects; object; object = object->next)
        if (design_of(composer, object)->count.middle > 0 && graph_is_crowded(graph, object))
            turns = fmax(turns, composer->cycles.middle / design_of(composer, object)->count.middle / 2);
    return floor(fmin(turns, most));
}

/* Many calls go by between two uses of anything, and those uses matter. */
static bool has_rare_long_holds(const Composer *composer)
{
    const double few_cycles = 0.1, telling_part = 0.01;
    const Graph *graph = composer->graph;
    double holders = composer->asleep;
    for (const GraphObject *object = graph->objects; object; object = object->next)
        holders += object->is_recorded && !object->scope ? design_of(composer, object)->holders : 0;
    return composer->cycles.middle < few_cycles && holders > telling_part * graph_busy_cpus(graph);
}

void compose_load(Composer *composer, Amount work_factor)
{
    const Graph *graph = composer->graph;
    Node *steps = composer->beside_calls;
    const char *cycles = composer->cycles.text;
    bool is_whole_call = !cycles || graph->trace || graph_has_clients(graph) ||
                         (composer->cycles.middle <= most_cycles && !has_rare_long_holds(composer) &&
                          (has_counts(graph) || graph->is_usage_counted));
    compose_put(composer, composer->parameters, "cycles",
                !cycles         ? "1"
                : is_whole_call ? format(composer, "1 + %s", cycles)
                                : cycles)
        ->comment = "of a call: about one for each use of a lock or line";
    compose_put(composer, composer->parameters, "cycle_time", "$cpu_per_call / $cycles");
    double turns = is_whole_call ? 1 : cycles_in_request(composer);
    const char *repeats = is_whole_call && cycles ? "$cycles"
                          : turns > 1             ? format(composer, "%.0f", turns)
                                                  : NULL;
    if (repeats)
        node_put(composer->arena, compose_step(composer, steps, "repeat", repeats), "do", composer->cycle);
    else if (!graph->trace)
        steps = composer->cycle;
    /* Those that make one call. */
    const char *requests = turns > 1 ? format(composer, "($cycles / %.0f)", turns) : "$cycles";
    const char *passes = is_whole_call ? "" : format(composer, " * %s", requests);
    /* What sets the rate, if the work does not. */
    const char *think = graph_has_clients(graph) ? add_clients(composer) : composer->full_hold;
    bool is_underloaded = !graph_has_clients(graph) && add_tasks(composer, is_whole_call);
    /* What the solver leaves of an error in the rate goes into the calls that a request counts as. */
    const char *rescale =
        is_whole_call || think || is_underloaded ? NULL : compose_factor(composer, "rate").text;
    compose_ceilings(composer, steps, rescale ? format(composer, "%s / %s", passes, rescale) : passes);
    if (is_underloaded) {
        /* A ceiling saves up few passes, so some are lost while the background holds a lock. */
        think = composer->is_interrupted ? compose_factor(composer, "offered").text : NULL;
        compose_ceiling(
            composer, steps, LOAD_CEILING, "the load that was offered", "rate",
            format(composer, "$throughput%s%s%s", passes, think ? " / " : "", think ? think : ""));
        compose_put(composer, composer->root, "metric", "cpu_per_request");
    }
    add_requests(composer, steps);
    if (graph->trace && !graph->throughput.source)
        return;
    Node *rate = compose_observe(composer, NULL, NULL, "throughput", "$throughput",
                                 think || is_underloaded ? think : work_factor.text);
    if (think || is_underloaded)
        compose_observe(composer, NULL, NULL, "cpu_per_request", "$cpu_per_call", work_factor.text);
    if (!is_whole_call)
        compose_put(composer, composer->root, "counts_as",
                    format(composer, "%s / %s", rescale ? rescale : "1", requests));
    compose_put(composer, rate, "rescale", rescale ? rescale + 1 : NULL);
    Node *call = node_get(node_get(composer->root, "requests"), "call");
    if (call && graph->call_bytes > 0)
        compose_put(composer, call, "reply_bytes",
                    format(composer, "%.0fB%s", graph->call_bytes,
                           is_whole_call ? "" : format(composer, " / %s", requests)));
}
