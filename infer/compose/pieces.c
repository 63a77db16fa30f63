/* Putting a site's steps into the cycle. A change may name a function that only calls the site, so each piece
 * is shared out among such callers as the profile's graphs have it. That changes nothing until an edit is
 * made. */
#include "infer/compose/composer.h"

/* A part this near to none or all is that, for the graphs of a partial profile are lower bounds. */
static const double least_part = 0.03, nearly_all = 0.9;
/* Background work is done in so many pieces a second, where nothing counts them. */
static const double least_background_rate = 1000;

/* A part of a piece, and the edited functions that it runs under, outermost first. */
typedef struct {
    double part;
    size_t *callers;
    size_t depth;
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

static void move_under(Arena *arena, PieceCells *cells, size_t from, size_t caller, double *wanted)
{
    PieceCell old = cells->items[from];
    double part = fmin(old.part, *wanted);
    if (part <= 0 || (old.depth && old.callers[old.depth - 1] == caller))
        return;
    cells->items[from].part -= part;
    *wanted -= part;
    PieceCell *cell = ARENA_PUSH(arena, cells->items, cells->count);
    *cell = (PieceCell){part, ARENA_NEW(arena, size_t, old.depth + 1), old.depth + 1};
    for (size_t i = 0; i < old.depth; i++)
        cell->callers[i] = old.callers[i];
    cell->callers[old.depth] = caller;
}

/* Larger callers come first. Each takes its part from those that it is called by, and then from the rest. */
static PieceCells share_out(const Composer *composer, const char *function)
{
    const Graph *graph = composer->graph;
    const char *const *edited = graph->edited.items;
    PieceCells cells = {0};
    ARENA_PUSH(composer->arena, cells.items, cells.count)->part = 1;
    for (size_t rank = 0; graph->profile && rank < graph->edited.count; rank++) {
        size_t caller = composer->edited_order[rank];
        double wanted = part_under(graph->profile, function, edited[caller]);
        for (size_t i = cells.count; wanted > 0 && i-- > 0;) {
            const PieceCell *cell = &cells.items[i];
            if (!cell->depth ||
                part_under(graph->profile, edited[caller], edited[cell->callers[cell->depth - 1]]) > 0)
                move_under(composer->arena, &cells, i, caller, &wanted);
        }
    }
    return cells;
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
    for (size_t i = 0; i < site->uses.count; i++)
        if (site->uses.items[i]->kind == USE_HOLD && graph_waiters(graph, site->uses.items[i]->object) >= 1)
            return true;
    return false;
}

/* Work that goes by the clock keeps the rate that it had, whatever becomes of the calls. */
static Node *background_steps(const Composer *composer, const GraphSite *site, Amount count)
{
    Node *backgrounds = compose_map(composer, composer->root, "background");
    Node *work = compose_map(composer, backgrounds,
                             format(composer, "%s %zu", site->role->name, backgrounds->count + 1));
    compose_put(composer, work, "rate",
                count.text ? format(composer, "%s * $throughput", count.text)
                           : format(composer, "%g", background_rate(composer->graph)));
    const double holds_for_each_cpu = 8; /* enough for every worker to be awake before the burst is over */
    if (count.text && comes_in_bursts(composer->graph, site))
        compose_put(composer, work, "burst",
                    format(composer, "%.0f", holds_for_each_cpu * composer->graph->cpus.range.high));
    return node_put(composer->arena, work, "do", node_list(composer->arena));
}

Amount time_of_piece(const Composer *composer, const GraphSite *site)
{
    if (graph_is_background(site))
        return (Amount){format(composer, "$busy_cpus * %gs", 1 / background_rate(composer->graph)),
                        graph_busy_cpus(composer->graph) / background_rate(composer->graph)};
    return (Amount){"$cycle_time", 0};
}

void compose_piece(Composer *composer, const GraphSite *site, Amount count, double share, Node *steps)
{
    const Graph *graph = composer->graph;
    Node *home = composer->cycle;
    if (graph_is_background(site)) {
        home = background_steps(composer, site, count);
    } else if (count.text) {
        composer->cycles =
            (Amount){composer->cycles.text ? format(composer, "%s + %s", composer->cycles.text, count.text)
                                           : count.text,
                     composer->cycles.middle + count.middle};
        home = compose_repeat(composer, home, amount_over(composer, count, (Amount){"$cycles", 1}));
    }
    for (size_t i = 0; i < graph->edited.count; i++)
        composer->framed[i] += strcmp(graph->edited.items[i], site->function) == 0 ? share : 0;
    PieceCells cells = share_out(composer, site->function);
    for (const PieceCell *cell = cells.items; cell < cells.items + cells.count; cell++) {
        if (cell->part < least_part)
            continue;
        Node *list = compose_repeat(composer, home, amount_of(composer, cell->part, UNIT_NUMBER));
        for (size_t i = 0; i < cell->depth; i++) {
            list = compose_block(composer, list, "call", graph->edited.items[cell->callers[i]]);
            composer->framed[cell->callers[i]] += cell->part * share;
        }
        node_put(composer->arena, compose_step(composer, list, "call", site->function), "do",
                 node_copy(composer->arena, steps));
    }
}
