/* What an NFS operator's statistics know: how near the network and the disks are to their limits. */
#include "infer/graph/gather.h"
#include "infer/graph/priors.h"

/* A device that is used less than this is too far from its limit to matter. */
static const double least_use = 0.01;

static void add_ceiling(Graph *graph, const Sources *sources, const char *figure, const char *name,
                        const char *headroom)
{
    const Evidence *table = table_with_figure(sources->files, sources->file_count, figure);
    double use = table ? evidence_metric(table, figure) : 0;
    if (!table || use < least_use)
        return;
    Inference rate =
        prior_times(graph->arena, headroom, inference_middle(graph->throughput) / use, UNIT_NUMBER);
    rate.source = source_at(graph->arena, table->place);
    *ARENA_PUSH(graph->arena, graph->ceilings, graph->ceiling_count) =
        (GraphCeiling){name, arena_format(graph->arena, "the %s (%.40s)", name, table->title), rate};
}

/* A profile sees only the waiters that spin, so it can show a lock and not rule one out. */
static BusiestLock busiest_lock(const Graph *graph, const Sources *sources)
{
    BusiestLock busiest = {NULL, 0};
    for (const GraphObject *lock = graph->objects; lock; lock = lock->next)
        if (lock->is_lock && graph_waiters(graph, lock) > busiest.waiters)
            busiest = (BusiestLock){lock->name, graph_waiters(graph, lock)};
    return sources->tables.locks || busiest.waiters >= 1 ? busiest : (BusiestLock){NULL, NAN};
}

void graph_add_nfs_limits(Graph *graph, const Sources *sources)
{
    add_ceiling(graph, sources, "network_use", "network", "rate_of_full_link");
    add_ceiling(graph, sources, "disk_use", "disk", "rate_of_busy_disk");
    graph->nfs_limits =
        nfs_limits_find(graph->arena, sources->files, sources->file_count, busiest_lock(graph, sources));
}
