/* What a profile from after a change knows of the run before it: which time was work all along, and how far
 * the rest of the code is from a limit. */
#include "evidence/readers/profiles/profile_change.h"
#include "infer/graph/gather.h"

/* A function whose time in a call fell by less was not freed of a wait. */
static const double telling_fall = 0.5;
/* Of the busy time. */
static const double telling_spinning = 0.05;

static void keep_work(Graph *graph, const ProfileChange *change, const CallProfile *after)
{
    for (GraphSite *site = graph->sites; site; site = site->next) {
        double left = call_profile_self(after, site->function) / change->speedup;
        if (!site->uses || left <= site->private_share || left > telling_fall * site->share)
            continue;
        site->private_share = left;
        notes_add(graph->assumptions, NO_PLACE,
                  "%.0f%% of the time of %s is work, since that much is left after the change.",
                  100 * left / site->share, site->function);
    }
}

static const char *describe_limit(Arena *arena, const CallProfile *after)
{
    const Spinning *worst = after->spinning_count ? after->spinning : NULL;
    if (!worst || worst->share < telling_spinning * (1 - after->idle))
        return "No lock that hotline knows by name limits it now.";
    return arena_format(arena, "What limits it now is a lock%s%s, with %.3g%% of the time in spinning.",
                        worst->callers.count ? " in " : "",
                        worst->callers.count ? worst->callers.items->name : "", 100 * worst->share);
}

void graph_add_after(Graph *graph, const Sources *sources)
{
    const Evidence *table = sources->tables.after;
    ProfileChange change = profile_change(graph->arena, sources->tables.profile, table);
    SketchNames names = sources->sketch->functions;
    CallProfile *after = call_profile_new(table, table, &sources->catalog, names.items, names.count);
    if (change.speedup > 0) {
        keep_work(graph, &change, after);
        graph->proven_speedup = change.speedup;
    }
    graph->after_change = arena_format(graph->arena, "%s %s", profile_change_describe(graph->arena, &change),
                                       describe_limit(graph->arena, after));
    call_profile_free(after);
}
