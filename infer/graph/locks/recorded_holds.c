#include "infer/graph/locks/recorded_holds.h"

#include "evidence/readers/contention/recording_caution.h"
#include "infer/graph/priors.h"
#include "model/values/phrase.h"

/* A run cannot afford to wait for rare long holds. So they are made commoner and that much shorter, which
 * keeps the lock as full: as common as this among all acquisitions, and within these lengths. Beside the
 * longest, waking a waiter costs little. */
static const double rarest_chance = 0.04, shortest_episode = 20e-6, longest_episode = 500e-6;
static const double unseen_chance = 0.002;
/* What happens in so many calls or holds is common enough as it is. */
static const double common_chance = 0.25;
/* A thread works on into a hold of the background's until it next wants the lock. So such a hold stays long
 * enough for each to come by so often, and for that work to add no more than this part to the rest. */
static const double takes_in_background_hold = 6, most_work_in_holds = 0.05;
/* A sleep has two switches of threads, and is no briefer than this. */
static const double shortest_sleep = 50e-6;
/* Of the time. A lock that is held for more set the rate; background work that holds it for less stops
 * nobody. */
static const double full_use = 0.85, least_background_use = 0.01;
/* The clock's error and a few misses matter less to a hold that is longer than this, down to a part. */
static const double long_against_errors = 1e-6, least_error_part = 0.3;

typedef struct {
    Graph *graph;
    const Evidence *table;
    double calls, acquisitions; /* of all locks */
} HoldShaping;

static const GraphRole *background_role(const Graph *graph, const SeenTaker *taker)
{
    const GraphRole *role = graph_find_role(graph, taker->name);
    return role && role->is_background ? role : NULL;
}

static void take_away(double *total, double part)
{
    *total = fmax(*total - part, 0);
}

SeenTaker recorded_in_calls(const Graph *graph, const SeenLock *row)
{
    SeenTaker left = lock_use_totals(row->use, row->acquisitions, row->hold_total);
    for (size_t i = 0; i < row->use->role_count; i++) {
        const SeenTaker *role = &row->use->roles[i];
        if (!background_role(graph, role))
            continue;
        take_away(&left.acquisitions, role->acquisitions);
        take_away(&left.hold_total, role->hold_total);
        take_away(&left.read_acquisitions, role->read_acquisitions);
        take_away(&left.read_hold_total, role->read_hold_total);
        take_away(&left.sleep_total, role->sleep_total);
        take_away(&left.long_holds, role->long_holds);
        take_away(&left.long_hold_total, role->long_hold_total);
    }
    left.read_acquisitions = fmin(left.read_acquisitions, left.acquisitions);
    left.read_hold_total = fmin(left.read_hold_total, left.hold_total);
    return left;
}

/* The length in the model of episodes that really took `length` each, and `total` in all. */
static double affordable_length(const HoldShaping *shaping, double length, double total)
{
    double by_chance = total / (rarest_chance * shaping->acquisitions);
    return fmin(length, fmin(fmax(by_chance, shortest_episode), longest_episode));
}

/* What would still be too rare for a run is spread over every hold. */
static HoldEpisode episode_of(const HoldShaping *shaping, const SeenTaker *totals, const GraphUse *use,
                              double total, double length)
{
    if (!(total > 0) || total / length < unseen_chance * shaping->acquisitions)
        return (HoldEpisode){0};
    double part = total / totals->hold_total;
    return (HoldEpisode){part, fmin(part * use->hold / length, 1)};
}

/* Nothing tells which holds slept, so the tail is taken to be the sleep as far as it can be. */
static void shape(const HoldShaping *shaping, const SeenTaker *totals, GraphUse *use)
{
    double asleep = graph_traits(use->object)->sleeps ? fmin(totals->sleep_total, totals->hold_total) : 0;
    double tail = totals->long_holds > 0 ? fmin(totals->long_hold_total, totals->hold_total) : 0;
    double length = tail > 0 ? affordable_length(shaping, tail / totals->long_holds, tail) : 0;
    use->tail = episode_of(shaping, totals, use, tail - asleep, length);
    use->sleep =
        episode_of(shaping, totals, use, asleep, fmax(tail > asleep / 2 ? length : 0, shortest_sleep));
}

static void shorten(GraphUse *use, double longest)
{
    double hold = use->hold;
    use->hold = fmin(hold, longest);
    use->per_call.range = range_times(use->per_call.range, hold / use->hold);
}

static void add_background_use(const HoldShaping *shaping, const SeenLock *row, const SeenTaker *totals,
                               GraphObject *lock, UseKind kind)
{
    Graph *graph = shaping->graph;
    const Evidence *table = shaping->table;
    bool is_shared = kind == USE_SHARED_HOLD;
    double acquisitions =
        is_shared ? totals->read_acquisitions : totals->acquisitions - totals->read_acquisitions;
    double held = is_shared ? totals->read_hold_total : totals->hold_total - totals->read_hold_total;
    /* Of a large table, the calls were seen at only some of the instances that they take. */
    double met = row->use->sharing == SHARING_HASHED ? 1 : 1 - totals->apart_share;
    acquisitions *= met;
    held *= met;
    bool stops_readers =
        !is_shared && row->use->read_acquisitions > 0 && acquisitions >= unseen_chance * shaping->calls;
    if (!(acquisitions > 0 && held > 0) || (held < least_background_use * table->seconds && !stops_readers))
        return;
    GraphSite *site = graph_site_of_role(graph, background_role(graph, totals));
    GraphUse *use = graph_use(graph, site->function, lock, kind, NULL);
    lock->is_timed = true;
    use->weight = 0;
    use->per_call = inference_exact(acquisitions / shaping->calls, lock->source);
    use->hold = fmax(held / acquisitions, LIMIT_SHORTEST_SECONDS);
    double between_takes = table->cpu_seconds * (1 - graph_background_share(graph)) *
                           row->use->effective_instances /
                           fmax(recorded_in_calls(graph, row).acquisitions, 1);
    double closed = fmin(held / table->seconds / row->use->effective_instances, full_use);
    double takes = fmax(takes_in_background_hold, closed / (1 - closed) / most_work_in_holds);
    double hold = use->hold;
    shorten(use, fmax(takes * between_takes, shortest_sleep));
    shape(shaping, totals, use);
    if (use->hold < hold) /* every one is long enough already */
        use->tail = (HoldEpisode){0};
    double running = held * (1 - use->sleep.part) / table->seconds;
    take_away(&site->share, running / graph_cpus_in(graph, 1));
}

/* No error can make the holds outlast the recording, or its CPU time. */
static Inference find_hold_error(const HoldShaping *shaping, const SeenLock *row)
{
    const Evidence *table = shaping->table;
    Arena *arena = shaping->graph->arena;
    bool is_unexplained = recording_has_unexplained_wait(table, row),
         is_unmet = recording_lacks_overlap(table);
    Inference error = prior(arena, is_unexplained ? "hold_over_unexplained"
                                   : is_unmet     ? "hold_over_unmet"
                                                  : "hold_over_recorded");
    double power = is_unexplained ? 1 : fmin(fmax(long_against_errors / row->hold_mean, least_error_part), 1);
    double fullest =
        fmax(recording_lock_use(table, row), (row->hold_total - row->use->sleep_total) / table->cpu_seconds);
    error.range =
        (Range){pow(error.range.low, power), fmin(pow(error.range.high, power), fmax(1 / fullest, 1))};
    return error;
}

static bool may_set_rate(const Graph *graph)
{
    for (const GraphObject *object = graph->objects; object; object = object->next)
        if (object->is_full)
            return false;
    return !graph_has_clients(graph) && graph->tasks.range.low > 1;
}

void recorded_holds_add(Graph *graph, const Evidence *table, const SeenLock *row, GraphObject *lock)
{
    HoldShaping shaping = {graph, table, table->seconds * inference_middle(graph->throughput), 0};
    for (size_t i = 0; i < table->lock_count; i++)
        shaping.acquisitions += recorded_in_calls(graph, &table->locks[i]).acquisitions;
    SeenTaker in_calls = recorded_in_calls(graph, row);
    double longest = in_calls.long_holds > 0 ? in_calls.long_hold_total / in_calls.long_holds : 0;
    longest = longest > longest_episode ? longest : 0;
    for (GraphUse *use = lock->uses; use; use = use->next_of_object) {
        if (!(use->hold > 0))
            continue;
        double hold = use->hold, in_call = hold * use->per_call.range.low;
        shorten(use,
                fmax(affordable_length(&shaping, hold, in_call * shaping.calls), in_call / common_chance));
        longest = hold > use->hold ? fmax(longest, hold) : longest;
        shape(&shaping, &in_calls, use);
    }
    if (longest > longest_episode)
        notes_add(graph->assumptions, NO_PLACE,
                  "%s has rare holds of about %s. In the model they are shorter and as much commoner, "
                  "which keeps its limit on the rate, and understates the longest waits.",
                  lock->name, phrase_brief_time(longest).text);
    for (size_t i = 0; shaping.calls > 0 && !lock->scope && i < row->use->role_count; i++)
        if (background_role(graph, &row->use->roles[i])) {
            add_background_use(&shaping, row, &row->use->roles[i], lock, USE_HOLD);
            add_background_use(&shaping, row, &row->use->roles[i], lock, USE_SHARED_HOLD);
        }
    lock->hold_error = find_hold_error(&shaping, row);
    lock->is_full = !lock->scope && graph_traits(lock)->sleeps && in_calls.hold_total > row->hold_total / 2 &&
                    recording_lock_use(table, row) >= full_use && may_set_rate(graph);
}
