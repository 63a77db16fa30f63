/* What a profile knows beside the spinning: the time of each site, and which sites are likely to be waiting.
 */
#include "infer/graph/gather.h"
#include "model/data_table.h"

enum { MOST_PRIVATE_SITES = 12 };
enum { CELL_VARIABLE, CELL_UPDATE, CELL_WRITERS, CELL_READERS, CELL_MEANING };

/* Of the busy time. */
static const double least_site_share = 0.01, least_inlined_share = 0.02, notable_share = 0.05;

static bool is_visited(const GraphSite *site)
{
    for (const GraphUse *use = site->uses; use; use = use->next_of_site)
        if (use->kind != USE_HOLD)
            return true;
    return false;
}

static double spinning_under(const CallProfile *profile, const char *function)
{
    double share = 0;
    for (size_t i = 0; i < profile->spinning_count; i++)
        share += call_profile_spinning_under(profile, &profile->spinning[i], function);
    return share;
}

static void measure_site(const Graph *graph, GraphSite *site)
{
    const CallProfile *profile = graph->profile;
    const ProfiledFunction *row = call_profile_find(profile, site->function);
    double charged = site->share;
    if (row && row->self_is_listed) {
        site->share += row->self - row->spinning;
    } else if (is_visited(site) && !site->uses->object->uses_of_kind[USE_HOLD]) {
        Portions callees = call_profile_callees(profile, site->function);
        double left = call_profile_children(profile, site->function) - fmax(portions_sum(&callees), charged);
        site->share += fmin(fmax(left, 0), fmax(1 - profile->listed, 0));
    }
    /* A sleeping lock is given back by a function of its own, so none of its wait is in the reader's time. */
    if (charged > 0 && site->uses && !site->uses->next_of_site && graph_traits(site->uses->object)->sleeps)
        site->private_share = site->share - charged;
}

/* The time of down_read() and its like goes to the readers above it; or, with no graph, to all of its kind.
 */
static bool charge_to_readers(Graph *graph, const ProfiledFunction *function)
{
    Portions readers = {0};
    bool sleeps = lock_traits_named(function->role->kind)->sleeps;
    for (const GraphSite *site = graph->sites; site; site = site->next)
        for (const GraphUse *use = site->uses; use; use = use->next_of_site)
            if (use->kind == USE_SHARED_HOLD && graph_traits(use->object)->sleeps == sleeps)
                portions_add(graph->arena, &readers, site->function, 0)->share =
                    call_profile_under(graph->profile, function->name, site->function);
    portions_sort(&readers);
    double sum = portions_sum(&readers);
    for (size_t i = 0; i < readers.count; i++)
        graph_site(graph, readers.items[i].name)->share +=
            function->self * (sum > 0 ? readers.items[i].share / sum : 1 / (double)readers.count);
    return readers.count > 0;
}

static bool is_covered(const Graph *graph, const char *function)
{
    for (const GraphObject *lock = graph->objects; lock; lock = lock->next)
        for (size_t c = 0; (lock->spin > 0 || lock->is_inlined) && c < lock->covers.count; c++)
            if (strcmp(lock->covers.items[c], function) == 0 ||
                call_profile_under(graph->profile, function, lock->covers.items[c]) >
                    call_profile_children(graph->profile, function) / 2)
                return true;
    return false;
}

/* The other functions of a line that something has named are not a second line. */
static bool has_site_among(const Graph *graph, size_t named_sites, const char *patterns)
{
    for (const GraphSite *site = graph->sites; site && site->number < named_sites; site = site->next)
        if (patterns_match(patterns, site->function))
            return true;
    return false;
}

static void add_suspects(Graph *graph, const DataRow *row, size_t named_sites, const bool *is_charged)
{
    const CallProfile *profile = graph->profile;
    const char *const *cells = row->cells;
    GraphObject *variable = graph_find_object(graph, cells[CELL_VARIABLE]);
    if ((variable && variable->source) || has_site_among(graph, named_sites, cells[CELL_WRITERS]))
        return;
    for (int reads = 0; reads < 2 && (!reads || (variable && cells[CELL_READERS])); reads++)
        for (size_t i = 0; i < profile->function_count && profile->functions[i].self >= least_site_share / 2;
             i++) {
            const char *function = profile->functions[i].name;
            if (is_charged[i] || graph_find_site(graph, function) || is_covered(graph, function) ||
                !patterns_match(cells[reads ? CELL_READERS : CELL_WRITERS],
                                bare_symbol(graph->arena, function)))
                continue;
            if (!variable) {
                variable = graph_add_object(graph, cells[CELL_VARIABLE], false);
                variable->is_uncounted = variable->is_suspected = true;
                notes_add(graph->assumptions, NO_PLACE,
                          "The time of %s is mostly a wait for %s, which is modelled as %s.", function,
                          cells[CELL_MEANING], variable->name);
                if (profile->functions[i].self >= notable_share * inference_middle(graph->busy_part))
                    text_format(&graph->basis,
                                " %s stands for %s, whose cacheline %.100s is known to wait for.",
                                variable->name, cells[CELL_MEANING], function);
            }
            graph_use(graph, function, variable,
                      reads ? USE_READ : use_kind_named(cells[CELL_UPDATE], USE_ATOMIC), NULL)
                ->site->is_bare_atomic = strcmp(cells[CELL_VARIABLE], "atomic_word") == 0;
        }
}

/* A lock whose takers are hot, and for which nothing else spins, spins in them. */
static void infer_inlining(const Graph *graph, GraphObject *lock)
{
    double own = 0;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        own += use->kind == USE_HOLD && !use->inside ? call_profile_self(graph->profile, use->site->function)
                                                     : 0;
    if (!lock->inlining_is_stated && lock->spin == 0 && lock->waiters == 0 && !lock->is_recorded &&
        !graph_traits(lock)->queue_symbol &&
        own >= least_inlined_share * inference_middle(graph->busy_part)) {
        lock->is_inlined = true;
        notes_add(graph->assumptions, NO_PLACE,
                  "%s is inlined: its takers are hot, and nothing else spins for it.", lock->name);
    }
    lock->is_in_user_space |= lock->is_inlined;
}

/* With interrupts off no timer takes a sample, so a hold's time is charged to where they come on again. */
static void cover_skid(Graph *graph, const ProfiledFunction *function)
{
    GraphObject *worst = NULL;
    for (GraphObject *lock = graph->objects; lock; lock = lock->next)
        if (lock->spin > (worst ? worst->spin : 0) && !graph_traits(lock)->sleeps && !lock->source)
            worst = lock;
    if (!worst || worst->covers.count)
        return;
    *ARENA_PUSH(graph->arena, worst->covers.items, worst->covers.count) = function->name;
    const char *reading = arena_format(
        graph->arena,
        "The time in %s is that of the holds, which a timer cannot sample. Such a profile does not "
        "show idle time either; --busy states it.",
        function->name);
    notes_add(graph->assumptions, NO_PLACE, "%s", reading);
    if (function->self >= notable_share * inference_middle(graph->busy_part))
        text_format(&graph->basis, " %s", reading);
}

static void measure_holds(Graph *graph, GraphObject *lock)
{
    const CallProfile *profile = graph->profile;
    double own = 0, largest = 0;
    for (size_t i = 0; i < lock->covers.count; i++) {
        const char *cover = lock->covers.items[i];
        graph_site(graph, cover);
        own += call_profile_self(profile, cover);
        largest = fmax(largest, call_profile_children(profile, cover) - spinning_under(profile, cover));
    }
    lock->covered = fmax(own, largest);
    for (const GraphSite *site = graph->sites; site; site = site->next) {
        bool is_all_inside = site->uses && !sketch_names_have(lock->covers, site->function);
        for (const GraphUse *use = site->uses; use; use = use->next_of_site)
            is_all_inside &= use->inside == lock || (use->object == lock && site->uses->next_of_site);
        lock->covered += is_all_inside && lock->is_uncounted ? call_profile_self(profile, site->function) : 0;
    }
}

void graph_add_profile(Graph *graph)
{
    const CallProfile *profile = graph->profile;
    double least = least_site_share * inference_middle(graph->busy_part);
    size_t named_sites = graph->site_count, private_sites = 0;
    bool *is_charged = ARENA_NEW(graph->arena, bool, profile->function_count);
    for (size_t i = 0; i < profile->function_count; i++) {
        const ProfiledFunction *function = &profile->functions[i];
        if (function->role->role == ROLE_READER && !graph_find_site(graph, function->name))
            is_charged[i] = charge_to_readers(graph, function);
        if (function->self >= least && patterns_match("*spin_unlock_irq*", function->name))
            cover_skid(graph, function);
    }
    for (GraphObject *object = graph->objects; object; object = object->next)
        if (object->is_lock)
            infer_inlining(graph, object);
    DataRow row;
    /* Threads that mostly ran alone cannot have waited for one another's lines. */
    bool ran_alone = graph->overlap > 0 && graph->overlap < 2;
    for (const char *cursor = data_table("suspects.tsv");
         !ran_alone && data_table_next(graph->arena, &cursor, &row);)
        add_suspects(graph, &row, named_sites, is_charged);
    for (GraphObject *lock = graph->objects; lock; lock = lock->next)
        measure_holds(graph, lock);
    for (size_t i = 0; i < profile->function_count && private_sites < MOST_PRIVATE_SITES; i++) {
        const ProfiledFunction *function = &profile->functions[i];
        if (function->self - function->spinning >= least && function->role->role != ROLE_IDLE &&
            !is_charged[i] && !graph_find_site(graph, function->name) && !is_covered(graph, function->name)) {
            graph_site(graph, function->name);
            private_sites++;
        }
    }
    for (size_t i = 0; i < graph->edited.count; i++)
        if (call_profile_find(profile, graph->edited.items[i]))
            graph_site(graph, graph->edited.items[i]);
    for (GraphSite *site = graph->sites; site; site = site->next)
        measure_site(graph, site);
}
