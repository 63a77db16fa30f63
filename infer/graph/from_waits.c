/* What a lock table knows of the CPUs, where nothing else measures them. Time that is spent waiting is not
 * CPU time, so they need not have been full. */
#include "infer/graph/gather.h"
#include "model/values/phrase.h"

/* With fewer than this, a lock is no limit. */
static const double telling_waiters = 1;

static double count_waiters(const Graph *graph, bool asleep)
{
    double waiters = 0;
    for (const GraphObject *object = graph->objects; object; object = object->next)
        waiters += object->waiters_sleep == asleep ? object->waiters : 0;
    return waiters;
}

/* From a holder for each lock, up to every CPU that no sleeper would have used. */
static void doubt_busy_cpus(Graph *graph)
{
    double sleepers = count_waiters(graph, true), cpus = graph->busy_cpus.range.high, least = 1;
    for (const GraphObject *object = graph->objects; object; object = object->next)
        least += object->waiters >= telling_waiters;
    double tasks = inference_is_given(graph->tasks) ? graph->tasks.range.high
                   : sleepers < cpus                ? cpus
                                                    : INFINITY;
    least = fmin(least, cpus);
    graph->busy_is_unknown = true;
    Range busy = {least, fmax(floor(fmin(cpus, tasks - sleepers)), least)};
    graph->busy_cpus =
        inference(busy, UNIT_NUMBER, NULL, "a table of waits does not say how many threads ran");
    notes_add(graph->assumptions, NO_PLACE,
              "%.0f to %.0f CPUs were busy, since the waits say nothing of that; --busy states it.", busy.low,
              busy.high);
}

static const char *describe_waits(const Graph *graph, const Evidence *table)
{
    const SeenLock *worst = table->locks;
    double all = 0, for_locks = evidence_metric(table, "waiting_for_locks");
    for (const SeenLock *row = table->locks; row < table->locks + table->lock_count; row++) {
        all += row->wait_total;
        worst = row->wait_total > worst->wait_total ? row : worst;
    }
    if (!(all > 0))
        return NULL;
    Range window = graph->window.range;
    const char *count =
        inference_is_exact(graph->window)
            ? arena_text(graph->arena, phrase_brief(worst->wait_total / window.low, UNIT_NUMBER).text)
            : arena_format(graph->arena, "perhaps %s to %s",
                           phrase_brief(worst->wait_total / window.high, UNIT_NUMBER).text,
                           phrase_brief(worst->wait_total / window.low, UNIT_NUMBER).text);
    return arena_format(graph->arena, "%s of the waiting is for %s%.100s, where %s threads wait on average.",
                        phrase_brief_share(worst->wait_total / all * (isnan(for_locks) ? 1 : for_locks)).text,
                        table->lock_rows == ROW_IS_CALLER ? "a lock in " : "", worst->name, count);
}

void graph_add_waits(Graph *graph, const Sources *sources)
{
    if (graph->profile || graph->is_usage_counted)
        return;
    const char *waits = describe_waits(graph, sources->tables.locks);
    if (waits)
        text_format(&graph->basis, " %s", waits);
    if (sources->flags->busy > 0 || inference_is_given(sources->sketch->busy))
        return;
    if (!graph_has_clients(graph) && count_waiters(graph, true) >= telling_waiters &&
        count_waiters(graph, false) < telling_waiters)
        doubt_busy_cpus(graph);
    else
        text_format(&graph->basis, " No file says how busy the CPUs were, so they are taken to be full.");
}
