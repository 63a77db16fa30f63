/* What a recording saw of the threads: which of them would grow with the CPUs, and how far to trust it. */
#include "infer/graph/gather.h"
#include "infer/graph/priors.h"

/* Of the CPU time: less background work is left among that of the calls. */
static const double least_background_share = 0.01;

static bool has_sites(const Graph *graph, const GraphRole *role)
{
    for (const GraphSite *site = graph->sites; site; site = site->next)
        if (site->role == role)
            return true;
    return false;
}

/* Threads that had little of the work may take more of a greater load. */
static Inference capacity_of(const Graph *graph, const Evidence *recording, const SeenRole *seen)
{
    Inference capacity = prior(graph->arena, recording->caution ? "pace_of_doubtful_role" : "pace_of_role");
    double used = fmin(seen->cpu_seconds / recording->seconds, seen->effective_threads);
    capacity.range = (Range){fmax(capacity.range.low * seen->effective_threads, used),
                             capacity.range.high * seen->threads};
    capacity.range.low = fmin(capacity.range.low, capacity.range.high);
    return capacity;
}

/* A sketch knows what no recording can, such as that a pool's size is fixed. */
static const GraphRole *add_role(Graph *graph, const Evidence *recording, const SeenRole *seen, double share)
{
    GraphRole *role = graph_find_role(graph, seen->name);
    if (!role)
        role = graph_add_role(graph, (GraphRole){seen->name, seen->threads, .grows = seen->grows,
                                                 .is_background = seen->kind == THREADS_BACKGROUND,
                                                 .capacity = capacity_of(graph, recording, seen)});
    role->share = share;
    if (role->is_background && share >= least_background_share && !has_sites(graph, role))
        graph_site_of_role(graph, role)->share = share * inference_middle(graph->busy_part);
    if (role->grows)
        notes_add(graph->assumptions, NO_PLACE,
                  "The pool %s gets a thread for each CPU. If its size is fixed, say so in a sketch: "
                  "roles: {\"%s\": {threads: %u}}",
                  role->name, role->name, seen->threads);
    return role;
}

static void weigh_doubts(Graph *graph, const Evidence *recording)
{
    if (!recording->caution)
        return;
    graph->error_factor = prior(graph->arena, "error_of_doubtful_recording").range.low;
    if (recording->lock_count)
        graph->unseen_prior = "reach_of_profiled_work";
    graph->caution = arena_format(graph->arena, "The intervals are widened, because %s.", recording->caution);
    notes_add(graph->assumptions, NO_PLACE, "%s", graph->caution);
}

void graph_add_roles(Graph *graph, const Evidence *recording)
{
    const SeenThreads *threads = recording->thread_roles;
    double all = 0, fixed = 0;
    bool has_pool = false;
    for (size_t i = 0; i < threads->role_count; i++)
        all += threads->roles[i].cpu_seconds;
    for (size_t i = 0; all > 0 && i < threads->role_count; i++) {
        const GraphRole *role =
            add_role(graph, recording, &threads->roles[i], threads->roles[i].cpu_seconds / all);
        has_pool |= role->grows;
        fixed += role->is_background ? 0 : role->threads;
    }
    graph->fixed_threads = has_pool ? 0 : fmin(round(fixed), LIMIT_THREADS);
    graph->overlap = threads->overlap;
    weigh_doubts(graph, recording);
}

/* A recording does not count its connections. They are as many as the waits imply, and more come with more
 * CPUs. */
void graph_settle_connections(Graph *graph)
{
    for (GraphObject *lock = graph->objects; graph->is_usage_counted && !graph->server && lock;
         lock = lock->next) {
        if (!lock->is_uncounted || !lock->sharing || strcmp(lock->sharing, "per-connection") != 0)
            continue;
        if (graph->mix.count && !inference_is_given(graph->clients)) {
            double count = round(inference_middle(lock->instances));
            graph->clients = inference_exact(count, NULL);
            notes_add(
                graph->assumptions, NO_PLACE,
                "The calls came over %.0f connection%s, going by the waits for %s; --clients states it.",
                count, count > 1 ? "s" : "", lock->name);
        }
        lock->scope = inference_is_given(graph->clients) ? "connection" : "thread";
        lock->instances = (Inference){0};
        lock->is_uncounted = false;
    }
}
