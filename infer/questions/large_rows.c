#include "infer/questions/large_rows.h"

#include "model/values/phrase.h"

/* Fewer CPUs than this seldom wait much for a line. */
enum { FEWEST_CPUS = 4 };

/* Of the busy time: a row that is listed; one that is worth a question; and one that may go with it. */
static const double listed_share = 0.1, large_share = 0.15, companion_share = 0.05;
static const double telling_spinning = 0.05;

/* With every wait ended, each CPU does no more than the one that was not waiting. */
static double gain_without(const Graph *graph, double share)
{
    return 1 / fmax(1 - share, 1 / graph->cpus.range.high) - 1;
}

/* With call graphs, only what a taker calls. */
static bool may_run_under(const Graph *graph, const GraphSite *site, const GraphObject *lock)
{
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object) {
        const char *taker = use->site->function;
        if (taker[0] == '[' || call_profile_under(graph->profile, site->function, taker) > site->share / 2)
            return true;
    }
    return false;
}

/* `lock` may be NULL. */
static LargeRows find_rows(const Graph *graph, double least, const GraphObject *lock)
{
    LargeRows rows = {0};
    for (const GraphSite *site = graph->sites; site && rows.count < MOST_LARGE_ROWS; site = site->next) {
        double share = fmin(site->share / inference_middle(graph->busy_part), 1);
        bool is_explained = site->uses || site->function[0] == '[' || graph_covers(graph, site->function);
        if (share < least || is_explained || (lock && !may_run_under(graph, site, lock)))
            continue;
        rows.items[rows.count++] =
            (LargeRow){arena_text(graph->arena, site->function), share, gain_without(graph, share)};
        rows.all.share = fmin(rows.all.share + share, 1);
    }
    sort_by_falling(rows.items, rows.count, sizeof(LargeRow), offsetof(LargeRow, share));
    rows.all.gain = gain_without(graph, rows.all.share);
    return rows;
}

static const char *names_in_prose(Arena *arena, const LargeRows *rows)
{
    Text text = {0};
    for (size_t i = 0; i < rows->count; i++)
        text_format(&text, "%s%.100s", phrase_separator(i, rows->count), rows->items[i].function);
    return text_keep(&text, arena);
}

static const char *names_in_yaml(Arena *arena, const LargeRows *rows)
{
    Node *list = node_list(arena);
    for (size_t i = 0; i < rows->count; i++)
        node_append(arena, list, node_scalar(arena, rows->items[i].function));
    Text text = {0};
    node_write_line(list, &text);
    return text_keep(&text, arena);
}

/* The lock that spins most, of those whose holds nothing shows; or NULL. */
static const GraphObject *lock_with_unseen_holds(const Graph *graph)
{
    const GraphObject *worst = NULL;
    double least = telling_spinning * inference_middle(graph->busy_part);
    for (const GraphObject *lock = graph->objects; lock; lock = lock->next)
        if (!lock->is_timed && !lock->covers.count && lock->spin > (worst ? worst->spin : least))
            worst = lock;
    return worst;
}

/* Work under a lock costs its own time, and the spinning too. It matters if it is the larger of the two. */
static void ask_about_holder(const Graph *graph)
{
    const GraphObject *lock = lock_with_unseen_holds(graph);
    if (!lock)
        return;
    LargeRows rows = find_rows(graph, companion_share, lock);
    double spinning = lock->spin / inference_middle(graph->busy_part);
    if (rows.items->share >= fmax(2 * large_share, spinning))
        notes_add(graph->questions, NO_PLACE,
                  "%s (%s of CPU time) may run under %s. If so, doing less of that is worth up to %s, "
                  "which is more than any fix of the lock. A sketch can say so: locks: {NAME: {covers: %s}}",
                  names_in_prose(graph->arena, &rows), phrase_brief_share(rows.all.share).text, lock->name,
                  phrase_gain(gain_without(graph, rows.all.share + spinning)).text,
                  names_in_yaml(graph->arena, &rows));
}

LargeRows ask_about_large_rows(const Graph *graph, const Sources *sources)
{
    if (!graph->profile || sources->tables.lines || graph->trace || graph->changes ||
        graph->cpus.range.high < FEWEST_CPUS)
        return (LargeRows){0};
    Arena *arena = graph->arena;
    LargeRows rows = find_rows(graph, listed_share, NULL);
    if (!rows.count)
        return rows;
    const char *data = arena_format(arena, "data: {counter: {writers: %s}}", names_in_yaml(arena, &rows));
    rows.sketch = arena_format(arena, "hotline: 1\nsketch:\n  %s\n", data);
    Notes later = *graph->questions;
    *graph->questions = (Notes){0};
    ask_about_holder(graph);
    if (rows.items->share >= large_share)
        notes_add(graph->questions, NO_PLACE,
                  "A profile cannot tell whether the %s of CPU time in %s is work or contention. If it is "
                  "contention, ending it gains up to %s. `" TRACE_COMMAND "` would tell, or a sketch can "
                  "say so: %s",
                  phrase_brief_share(rows.all.share).text, names_in_prose(arena, &rows),
                  phrase_gain(rows.all.gain).text, data);
    for (size_t i = 0; i < later.count; i++)
        notes_add(graph->questions, NO_PLACE, "%s", later.lines[i]);
    notes_free(&later);
    return rows;
}
