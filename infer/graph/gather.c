#include "infer/graph/gather.h"

#include "infer/graph/priors.h"
#include "infer/graph/trace_folding.h"

/* A profile whose rows hold less of the busy time than this has lost its table, or was cut too short. */
static const double least_listed_share = 0.15;

static bool spins_in(Arena *arena, const CallProfile *profile, const char *name)
{
    for (size_t i = 0; profile && i < profile->function_count; i++)
        if (symbol_is_meant(arena, name, profile->functions[i].name))
            return true;
    return false;
}

static void check_names(Arena *arena, const Sources *sources, const CallProfile *profile, Notes *notes)
{
    const Sketch *sketch = sources->sketch;
    for (size_t i = 0; profile && i < sketch->placed_count; i++) {
        const char *name = sketch->functions.items[i];
        const char *near = call_profile_find(profile, name) ? NULL : call_profile_near(profile, name);
        if (near && !sketch_names_have(sketch->functions, near))
            notes_add(notes, sketch->function_places[i],
                      "the profile has no function \"%s\"; did you mean \"%s\"?", name, near);
    }
    const Tables *tables = &sources->tables;
    if (sources->flags->seconds > 0 && !tables->locks && !tables->rate && !tables->mix)
        notes_add(notes, NO_PLACE,
                  "--seconds does nothing: no file has a table of locks or a count of calls");
    for (size_t i = 0; i < sources->flags->spin_symbol_count; i++) {
        const char *name = sources->flags->spin_symbols[i];
        if (spins_in(arena, profile, name))
            continue;
        const char *near = profile ? call_profile_near(profile, name) : NULL;
        notes_add(notes, NO_PLACE, "--spin %s does nothing: no profile has that function%s", name,
                  near ? arena_format(arena, "; did you mean \"%s\"?", near) : "");
    }
}

static bool check_enough(const Sources *sources, const CallProfile *profile, Error *error)
{
    const Tables *tables = &sources->tables;
    bool has_more =
        tables->trace || tables->locks || tables->recorded || tables->lines || sources->flags->server;
    if (!profile && !has_more && !tables->mix && !tables->rate && !tables->usage)
        return error_at(
            error, sources->sketch->place,
            "the files say nothing of what the server does; add a profile (perf report --stdio), a "
            "lock table with rows (/proc/lock_stat) or nfsstat, or start from a --server");
    if (!profile || has_more || sources->sketch->name || profile->listed >= least_listed_share)
        return true;
    if (profile->listed == 0 && profile->is_partial)
        return error_at(
            error, tables->profile->place,
            "this profile gives each function's time only with that of its callees; give one with self "
            "time, or a sketch that says which functions matter");
    error_set(
        error, ERROR_FAILED, tables->profile->place,
        "a model of this profile would explain only %.1f%% of it, since its rows hold no more self time "
        "than that; %s",
        100 * profile->listed,
        profile->is_partial ? "it lists only some functions, so give a sketch that says which matter"
                            : "give the whole table, from perf report --stdio --no-children");
    return false;
}

static void assume_throughput(Graph *graph)
{
    if (inference_is_given(graph->throughput))
        return;
    double cost = graph->trace ? graph->trace->instructions / graph->machine.clock
                               : prior(graph->arena, "cpu_per_call").range.low;
    double rate = graph_busy_cpus(graph) / cost;
    graph->throughput = inference(range_of(rate), UNIT_NUMBER, NULL, "not measured");
    if (graph->trace)
        notes_add(graph->assumptions, NO_PLACE,
                  "The time of an instruction is an unknown. A recording, or "
                  "--throughput with --cpus, would give it.");
    else
        notes_add(graph->assumptions, NO_PLACE,
                  "There are about %.3g calls a second. Gains mean something, but rates do not: give "
                  "--throughput.",
                  rate);
}

/* Each holder is a CPU at work. So the time that is seen under a lock bounds its instances from below, and
 * the time that its spinning leaves bounds them from above. */
static void bound_instances(const Graph *graph, GraphObject *lock)
{
    const double most_held = 0.5, spread = 1.5;
    double waiters = graph_waiters(graph, lock), holders = graph_cpus_in(graph, lock->covered);
    double room = most_held * fmax(graph_busy_cpus(graph) - (lock->waiters_sleep ? 0 : waiters), 0);
    Range *range = &lock->instances.range;
    range->low = floor(fmax(1, holders + (waiters > 0 ? holders * holders / (2 * waiters) : holders)));
    range->low = fmin(range->low, LIMIT_THREADS);
    while (range->high > 1 && range->high * use_for_waiters(waiters / range->high) > room)
        range->high--;
    range->high = holders >= 1 ? ceil(spread * range->low) : fmax(range->high, range->low);
}

static void assume_instances(Graph *graph)
{
    for (GraphObject *object = graph->objects; object; object = object->next) {
        if (object->is_lock && !object->uses && !object->is_in_server && !object->is_traced)
            graph_use(graph, UNNAMED_CODE, object, USE_HOLD, NULL);
        if (!object->is_uncounted)
            continue;
        bool excludes = object->is_lock && object->uses_of_kind[USE_HOLD];
        if (!inference_is_given(object->instances))
            object->instances = prior(graph->arena, excludes ? "instances_of_lock" : "instances_of_line");
        if (excludes)
            bound_instances(graph, object);
    }
}

/* A benchmark's tasks have no think time. So if most are idle, and others spin on a lock that sleeps, the
 * idle ones are asleep on it. */
static void infer_sleepers(Graph *graph)
{
    double busy = graph_busy_cpus(graph), idle = fmin(graph->tasks.range.low, graph->cpus.range.low) - busy;
    GraphObject *most = NULL;
    for (GraphObject *lock = graph->objects; lock; lock = lock->next)
        if (lock->is_lock && graph_traits(lock)->sleeps && lock->spin > (most ? most->spin : 0))
            most = lock;
    if (idle < busy || !most || most->waiters > 0 || graph_cpus_in(graph, most->spin) < busy / 2)
        return;
    most->waiters = graph_cpus_in(graph, most->spin) + idle;
    most->waiters_sleep = true;
    notes_add(graph->assumptions, NO_PLACE, "The %.0f idle tasks were asleep on %s.", idle, most->name);
}

/* A trace has counted all that these tables sample, and more. They would only count it twice. */
static bool leave_sharing_to_trace(const Graph *graph, Tables *tables, Error *error)
{
    const Evidence **others[] = {&tables->locks, &tables->recorded, &tables->lines, &tables->mix};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (*others[i])
            notes_add(
                graph->warnings, (*others[i])->place,
                "the rows of this table of %s are not used, since the trace has counted what a call does",
                (*others[i])->kind);
        *others[i] = NULL;
    }
    return !graph->server || error_input(error, "a trace and --server are both whole models; give one");
}

bool graph_gather(Graph *graph, Sources *sources, Error *error)
{
    static const Sketch no_sketch;
    Arena *arena = graph->arena;
    const ImportFlags *flags = sources->flags;
    Tables *tables = &sources->tables;
    sources->sketch = flags->sketch ? flags->sketch : &no_sketch;
    sources->catalog = catalog_read(arena, flags->spin_symbols, flags->spin_symbol_count);
    if (!tables_choose(arena, sources->files, sources->file_count, flags->seconds, tables, graph->warnings,
                       error) ||
        (tables->trace && !leave_sharing_to_trace(graph, tables, error)))
        return false;
    SketchNames names = sources->sketch->functions;
    if (tables->profile)
        graph->profile =
            call_profile_new(tables->profile, tables->graphs, &sources->catalog, names.items, names.count);
    check_names(arena, sources, graph->profile, graph->warnings);
    double least_cpus = tables->locks ? lock_table_least_cpus(tables->locks, flags->seconds) : 0;
    bool has_nfs_answer =
        nfs_limits_find(arena, sources->files, sources->file_count, (BusiestLock){NULL, NAN}).answer != NULL;
    if ((graph->profile || !has_nfs_answer) && !check_enough(sources, graph->profile, error))
        return false;
    if (!graph_add_setting(graph, sources, least_cpus, error))
        return false;
    graph->has_all_locks = tables->recorded || (tables->locks && tables->locks->locks[0].acquisitions > 0);
    graph->unseen_prior = graph->has_all_locks ? "reach_of_recorded_work" : "reach_of_profiled_work";
    graph->unseen_part = 1;
    if (tables->trace)
        graph_add_trace(graph, trace_fold(arena, tables->trace->trace, sources->sketch));
    graph_add_sketch(graph, sources->sketch);
    if (tables->roles && !tables->trace)
        graph_add_roles(graph, tables->roles);
    if (tables->mix)
        graph_add_mix(graph, tables->mix);
    if (tables->recorded)
        graph_add_lock_table(graph, sources, tables->recorded);
    if (tables->locks) {
        graph_add_lock_table(graph, sources, tables->locks);
        graph_add_waits(graph, sources);
    }
    assume_throughput(graph);
    if (tables->lines)
        graph_add_lines(graph, sources);
    if (graph->profile && !graph->trace) {
        graph_add_spinning(graph, sources);
        graph_add_profile(graph);
    }
    if (graph->server && !graph_add_server(graph, sources, error))
        return false;
    infer_sleepers(graph);
    assume_instances(graph);
    graph_settle_connections(graph);
    if (tables->after)
        graph_add_after(graph, sources);
    graph_add_nfs_limits(graph, sources);
    graph_add_layout(graph, sources);
    return true;
}
