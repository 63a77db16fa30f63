/* The run that was measured: its tasks, its rate and how busy it was. A flag wins over the sketch, and the
 * sketch over the files. */
#include "infer/graph/gather.h"
#include "infer/graph/priors.h"

static const double rates_agree_within = 0.1, busy_agrees_within = 0.2, telling_idle_share = 0.05;
/* Below this, a machine is idle enough for it to matter whether its profile shows that. */
static const double mostly_busy = 0.85;
/* The rows of a partial profile are never all of the busy time. */
static const double unlisted_at_least = 1.05;

/* What the user says, with a warning if a file says otherwise; else what the file says. */
static Inference reconcile(Inference told, Inference read, double within, Place place, const char *what,
                           Notes *notes)
{
    double value = read.range.low;
    if (inference_is_given(told) && value > 0 &&
        (value > told.range.high * (1 + within) || value < told.range.low * (1 - within)))
        notes_add(notes, place, "%s %.6g %s, which disagrees with %s; %.6g is used",
                  place.file ? "this gives" : "the server's counters give", value, what, told.source,
                  inference_middle(told));
    return inference_or(told, read);
}

/* Of the CPUs in use. A sketch's figure is of all the machine's. */
static Inference find_busy(const Graph *graph, const Sources *sources)
{
    const CallProfile *profile = graph->profile;
    const Evidence *usage = sources->tables.usage;
    double cpus = inference_middle(graph->cpus), idle = profile ? profile->idle : 0;
    Inference busy = sources->sketch->busy;
    double factor = sources->sketch->machine_name || sources->sketch->cpus.source
                        ? machine_cpus(&graph->machine) / cpus
                        : 1;
    busy.range = (Range){fmin(busy.range.low * factor, 1), fmin(busy.range.high * factor, 1)};
    busy = inference_or(inference_exact(sources->flags->busy, "--busy"), busy);
    if (usage)
        busy = inference_or(busy, inference_exact(fmin(usage->cpu_seconds / usage->seconds / cpus, 1),
                                                  source_at(graph->arena, usage->place)));
    if (inference_is_given(busy)) {
        /* A profile of the whole host has more in it than the threads whose time was counted. */
        bool has_others = usage && 1 - idle > inference_middle(busy);
        if (profile && idle >= telling_idle_share && !profile->is_partial && !has_others &&
            fabs(1 - idle - inference_middle(busy)) > busy_agrees_within)
            notes_add(graph->warnings, profile->table->place,
                      "this profile is %.0f%% busy, which disagrees with %s; that is used", 100 * (1 - idle),
                      busy.source);
        return busy;
    }
    if (!profile || idle < telling_idle_share) {
        notes_add(graph->assumptions, NO_PLACE,
                  "The server was given all the calls that it could take; if it was not, give --busy.");
        return inference_exact(1, NULL);
    }
    notes_add(graph->assumptions, NO_PLACE,
              "The CPUs were %.0f%% busy, as the profile's idle functions say. A halted CPU counts no "
              "cycles, so they may have been far less; --busy states it.",
              100 * (1 - idle));
    return inference_exact(fmax(1 - idle, 1 / cpus), source_at(graph->arena, profile->table->place));
}

static Inference count_busy_cpus(const Graph *graph, Inference busy)
{
    Inference count = graph->cpus;
    bool is_all = busy.range.low == 1;
    count.range = (Range){busy.range.low * count.range.low, busy.range.high * count.range.high};
    if (inference_is_given(graph->tasks) && graph->tasks.range.low < count.range.high) {
        count.range = (Range){fmin(count.range.low, graph->tasks.range.low),
                              fmin(count.range.high, graph->tasks.range.high)};
        is_all = false;
    }
    count.choices = is_all ? count.choices : NULL;
    count.source = busy.source ? busy.source : count.source;
    return count;
}

/* A halted CPU counts no cycles and a polling one does, and a partial profile need not list its idle rows. */
static Inference find_busy_part(const Graph *graph)
{
    const CallProfile *profile = graph->profile;
    const double least = 0.01;
    double busy = graph_busy_cpus(graph) /
                  (graph->machine_is_assumed ? inference_middle(graph->cpus) : machine_cpus(&graph->machine)),
           listed = profile ? profile->listed : 0;
    Inference part = inference_exact(fmax(1 - (profile ? profile->idle : 0), least), NULL);
    if (profile && profile->is_partial && profile->idle == 0 && busy < mostly_busy) {
        for (size_t i = 0; i < profile->function_count; i++)
            listed = fmax(listed, call_profile_children(profile, profile->functions[i].name));
        part = prior(graph->arena, "busy_part_of_samples");
        part.range.low = fmin(fmax(part.range.low, fmax(busy, unlisted_at_least * listed)), 1);
    }
    part.is_share = true;
    return part;
}

bool graph_add_setting(Graph *graph, const Sources *sources, double least_cpus, Error *error)
{
    const ImportFlags *flags = sources->flags;
    const Evidence *rate = sources->tables.rate;
    graph->tasks =
        reconcile(inference_or(inference_exact(flags->threads, "--threads"), sources->sketch->tasks),
                  inference_exact(sources->tables.threads, "the server's counters"), 0, NO_PLACE, "threads",
                  graph->warnings);
    graph->throughput = reconcile(
        inference_or(inference_exact(flags->throughput, "--throughput"), sources->sketch->throughput),
        rate ? inference_exact(rate->throughput, source_at(graph->arena, rate->place)) : (Inference){0},
        rates_agree_within, rate ? rate->place : NO_PLACE, "calls a second", graph->warnings);
    graph->clients = inference_exact(flags->clients, "--clients");
    if (!graph_add_machine(graph, sources, least_cpus, error))
        return false;
    graph->busy_cpus = count_busy_cpus(graph, find_busy(graph, sources));
    graph->busy_part = find_busy_part(graph);
    graph->is_usage_counted = sources->tables.usage != NULL;
    return true;
}
