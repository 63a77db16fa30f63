/* Putting a site's steps into the cycle. A change may name a function that only calls the site, so each piece
 * is shared out among such callers as the profile's graphs have it. That changes nothing until an edit is
 * made. */
#include "infer/compose/composer.h"

/* A part this near to none or all is that, for the graphs of a partial profile are lower bounds. */
static const double least_part = 0.03, nearly_all = 0.9;
/* Background work is done in so many pieces a second, where nothing counts them. */
static const double least_background_rate = 1000;

/* A part of a piece. Any but the first runs under an edited function, inside an earlier cell. */
typedef struct {
    double part;
    EditedFunction *caller;
    size_t outer;
} PieceCell;

typedef struct {
    PieceCell *items;
    size_t count;
} PieceCells;

/* Of the time that the graphs trace to any caller. */
static double part_under(const CallProfile *profile, const char *function, const char *caller)
{
    double under = call_profile_under(profile, function, caller);
    if (under == 0 || strcmp(function, caller) == 0)
        return 0;
    Portions callers = call_profile_callers(profile, function);
    double part = under / fmax(portions_sum(&callers), under);
    return part < least_part ? 0 : part > nearly_all ? 1 : part;
}

/* Larger callers come first. Each takes its part from those that it is called by, and then from the rest. */
static PieceCells share_out(const Composer *composer, const char *function)
{
    const CallProfile *profile = composer->graph->profile;
    PieceCells cells = {0};
    ARENA_PUSH(composer->arena, cells.items, cells.count)->part = 1;
    for (size_t rank = 0; profile && rank < composer->graph->edited.count; rank++) {
        EditedFunction *caller = &composer->edited[rank];
        double wanted = part_under(profile, function, caller->name);
        for (size_t i = cells.count; wanted > 0 && i-- > 0;) {
            double part = fmin(cells.items[i].part, wanted);
            if (part <= 0 || (i && part_under(profile, caller->name, cells.items[i].caller->name) == 0))
                continue;
            cells.items[i].part -= part;
            wanted -= part;
            *ARENA_PUSH(composer->arena, cells.items, cells.count) = (PieceCell){part, caller, i};
        }
    }
    return cells;
}

/* Where the steps of a cell go, which stand for `share` of the samples. */
static Node *enter(const Composer *composer, Node *steps, const PieceCell *cells, size_t at, double share)
{
    if (!at)
        return steps;
    cells[at].caller->framed += share;
    return compose_block(composer, enter(composer, steps, cells, cells[at].outer, share), "call",
                         cells[at].caller->name);
}

/* A recording is asked about many more CPUs, where a run is too brief to hold rarer pieces. */
static double background_rate(const Graph *graph)
{
    return fmax(least_background_rate,
                graph->is_usage_counted ? round(inference_middle(graph->throughput) / 2) : 0);
}

/* Work that goes by the clock can keep a crowd at a lock only by arriving together. At an even rate the lock
 * would be either clear or swamped. */
static bool comes_in_bursts(const Graph *graph, const GraphSite *site)
{
    for (const GraphUse *use = site->uses; use; use = use->next_of_site)
        if (use->kind == USE_HOLD && graph_waiters(graph, use->object) >= 1)
            return true;
    return false;
}

/* Work that goes by the clock keeps the rate that it had, whatever becomes of the calls. */
static Node *background_steps(const Composer *composer, const GraphSite *site, Amount count)
{
    Node *backgrounds = node_get(composer->root, "background");
    Node *work = compose_map(composer, backgrounds,
                             format(composer, "%s %zu", site->role->name, backgrounds->count + 1));
    compose_put(composer, work, "rate",
                count.text ? format(composer, "%s * $throughput", count.text)
                           : format(composer, "%g", background_rate(composer->graph)));
    const double holds_for_each_cpu = 8; /* enough for every worker to be awake before the burst is over */
    if (count.text && comes_in_bursts(composer->graph, site))
        compose_put(composer, work, "burst",
                    format(composer, "%.0f", holds_for_each_cpu * composer->graph->cpus.range.high));
    else if (count.text && site->uses &&
             site->uses->object->is_recorded) /* a timer's holds are evenly spaced */
        compose_put(composer, work, "burst", "1");
    return compose_list(composer, work, "do");
}

Amount time_of_piece(const Composer *composer, const GraphSite *site)
{
    return graph_is_background(site)
               ? amount_written(composer, 0, "$busy_cpus * %gs", 1 / background_rate(composer->graph))
               : amount_written(composer, 0, "$cycle_time");
}

void compose_piece(Composer *composer, const GraphSite *site, Amount count, double share, Node *steps)
{
    const Graph *graph = composer->graph;
    Node *home = composer->cycle;
    if (graph_is_background(site)) {
        home = background_steps(composer, site, count);
    } else if (count.text) {
        const char *earlier = composer->cycles.text;
        composer->cycles = amount_written(composer, composer->cycles.middle + count.middle, "%s%s%s",
                                          earlier ? earlier : "", earlier ? " + " : "", count.text);
        home = compose_repeat(composer, home, amount_over(count, amount_written(composer, 1, "$cycles")));
    }
    for (size_t i = 0; i < graph->edited.count; i++)
        composer->edited[i].framed += strcmp(composer->edited[i].name, site->function) == 0 ? share : 0;
    PieceCells cells = share_out(composer, site->function);
    for (size_t i = 0; i < cells.count; i++) {
        double part = cells.items[i].part;
        if (part < least_part)
            continue;
        Node *list = enter(composer, compose_repeat(composer, home, amount_of(composer, part)), cells.items,
                           i, part * share);
        node_put(composer->arena, compose_step(composer, list, "call", site->function), "do",
                 node_copy(composer->arena, steps));
    }
}
