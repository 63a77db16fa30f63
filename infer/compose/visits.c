/* How often each function goes to its lines. A visit is some work of its own and a wait for each of them, and
 * by Little's law the function's share is its visits times that. */
#include "infer/compose/composer.h"

/* In a crowd, a line passes in about this part of a hand-off. */
static const double crowded_passing = 0.6;

bool is_part_of_visit(const GraphUse *use)
{
    return !use->inside && !inference_is_given(use->per_call) && use->object->server_per_call == 0 &&
           (use->kind != USE_HOLD || use->object->is_inlined);
}

/* NULL if the function makes no visits. */
static const GraphUse *first_of_visit(const GraphSite *site)
{
    const GraphUse *use = site->uses;
    while (use && !is_part_of_visit(use))
        use = use->next_of_site;
    return use;
}

static double visiting_share(const GraphSite *site)
{
    return site->share - site->private_share;
}

static bool visits_line(const GraphSite *site, const GraphObject *line)
{
    for (const GraphUse *use = site->uses; use; use = use->next_of_site)
        if (use->object->line == line && (use->kind != USE_HOLD || line->is_inlined))
            return true;
    return false;
}

/* The CPUs that are at one instance of the line, on average. */
static double crowd_at(const Graph *graph, const GraphObject *line)
{
    double share = 0;
    for (const GraphSite *site = graph->sites; site; site = site->next)
        share += visits_line(site, line) ? visiting_share(site) : 0;
    return graph_cpus_in(graph, share) / graph_instances(graph, line);
}

/* Roughly how long the function's uses take: those of a visit, or else those inside the lock. */
static double wait_of(const Composer *composer, const GraphSite *site, const GraphObject *lock)
{
    const Graph *graph = composer->graph;
    double wait = 0;
    for (const GraphUse *use = site->uses; use; use = use->next_of_site) {
        if (lock ? use->inside != lock : !is_part_of_visit(use))
            continue;
        double crowd = crowd_at(graph, use->object->line),
               miss = graph_handoff(graph) * fmax(1, crowded_passing * crowd);
        wait += use->kind == USE_HOLD          ? design_of(composer, use->object)->pass * fmax(1, crowd)
                : use->kind == USE_SHARED_HOLD ? 2 * miss
                                               : miss;
    }
    return wait;
}

Amount own_work_of_visit(const Composer *composer, const GraphSite *site)
{
    SiteDesign *design = site_design(composer, site);
    if (!design->own_work.text)
        design->own_work = compose_prior(composer, site->function, "own_work",
                                         site->is_bare_atomic ? "own_work_of_atomic" : "own_work_of_visit");
    return design->own_work;
}

static Amount visits_by_share(const Composer *composer, const GraphSite *site, const GraphObject *lock)
{
    SiteDesign *design = site_design(composer, site);
    Amount factor = compose_factor(composer, site->function),
           time =
               amount_times(amount_of_share(composer, visiting_share(site)),
                            amount_written(composer, graph_cpu_per_call(composer->graph), "$cpu_per_call")),
           visit = amount_plus(own_work_of_visit(composer, site),
                               amount_of_time(composer, wait_of(composer, site, lock)));
    compose_observe(composer, "functions", site->function, "share",
                    amount_of_share(composer, site->share).text, factor.text);
    design->spent = visiting_share(site);
    return compose_define(composer, site->function, "per_call",
                          amount_times(factor, amount_over(time, visit)));
}

/* The holder of an exclusive lock with few instances has too little of the time to tell anything. */
static bool time_tells_inner_visits(const Graph *graph, const GraphSite *site, const GraphObject *lock)
{
    return !first_of_visit(site) && visiting_share(site) > 0 &&
           (!lock->uses_of_kind[USE_HOLD] || lock->is_uncounted ||
            graph_instances(graph, lock) >= graph_busy_cpus(graph) / 4);
}

bool holds_are_visits(const Composer *composer, const GraphObject *lock)
{
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        if (use->kind != USE_HOLD || use->inside ||
            !time_tells_inner_visits(composer->graph, use->site, lock) ||
            wait_of(composer, use->site, lock) == 0)
            return false;
    return true;
}

Amount design_inner_visits(Composer *composer, const GraphSite *site, const GraphObject *lock)
{
    SiteDesign *design = site_design(composer, site);
    if (!design->inner_visits.text && time_tells_inner_visits(composer->graph, site, lock) &&
        (design->spent == 0 || graph_takes(site, lock))) {
        design->inner_visits = visits_by_share(composer, site, lock);
        /* They are the lock's holders too, which were taken for unlisted. */
        composer->contention += visiting_share(site);
        composer->unlisted = fmax(composer->unlisted - visiting_share(site), 0);
    }
    return design->inner_visits;
}

/* The listed function that has the most time on any of the site's lines; or NULL. */
static const GraphSite *chief_neighbour(const Graph *graph, const GraphSite *site)
{
    const GraphSite *chief = NULL;
    for (const GraphSite *each = graph->sites; each; each = each->next)
        for (const GraphUse *use = site->uses; use; use = use->next_of_site)
            if (is_part_of_visit(use) && first_of_visit(each) && visits_line(each, use->object->line) &&
                visiting_share(each) > (chief ? visiting_share(chief) : 0))
                chief = each;
    return chief;
}

/* A whole profile would have listed any function with more than its smallest row. */
static double most_unlisted(const Graph *graph)
{
    const CallProfile *profile = graph->profile;
    if (!profile || profile->is_partial || !profile->function_count)
        return 1;
    return fmin(profile->functions[profile->function_count - 1].self,
                1 - profile->listed + prior(graph->arena, "share_rounding").range.low);
}

static Amount visits_of_unlisted(const Composer *composer, const GraphSite *site)
{
    const Graph *graph = composer->graph;
    const GraphSite *chief = chief_neighbour(graph, site);
    if (chief)
        return amount_times(
            site_design(composer, chief)->visits,
            compose_unknown(composer, site->function, "over_listed",
                            prior_times(graph->arena, "unlisted_over_listed",
                                        fmin(most_unlisted(graph) / visiting_share(chief), 1), UNIT_NUMBER)));
    const GraphUse *use = first_of_visit(site);
    double weights = 0, lines = fmin(graph_instances(graph, use->object), sqrt(graph_busy_cpus(graph)));
    for (const GraphObject *object = graph->objects; object; object = object->next)
        for (const GraphUse *each = object->uses; object->line == use->object->line && each;
             each = each->next_of_object)
            weights += each->weight;
    ObjectDesign *line = design_of(composer, use->object->line);
    if (!line->use.text)
        line->use = compose_unknown(composer, use->object->line->name, "use",
                                    prior_times(graph->arena, "use_of_unlisted",
                                                fmin(graph_cpus_in(graph, most_unlisted(graph)), lines),
                                                UNIT_NUMBER));
    double each = wait_of(composer, site, NULL) * weights / use->weight;
    return amount_over(amount_times(line->use, time_between_calls(composer)), amount_of_time(composer, each));
}

void design_visits(Composer *composer)
{
    const Graph *graph = composer->graph;
    for (const GraphSite *site = graph->sites; site; site = site->next)
        if (first_of_visit(site) && visiting_share(site) > 0) {
            site_design(composer, site)->visits = visits_by_share(composer, site, NULL);
            composer->contention += site_design(composer, site)->spent;
        }
    for (const GraphSite *site = graph->sites; site; site = site->next)
        if (first_of_visit(site) && !site_design(composer, site)->visits.text)
            site_design(composer, site)->visits =
                compose_define(composer, site->function, "per_call", visits_of_unlisted(composer, site));
}

static bool can_skid(const GraphObject *object)
{
    return !object->is_in_server && !object->is_suspected &&
           (!object->is_lock || object->uses_of_kind[USE_SHARED_HOLD]);
}

void design_skid(const Composer *composer)
{
    const Graph *graph = composer->graph;
    double spinning = 0, waiting = 0;
    bool has_lines = false;
    for (const GraphObject *object = graph->objects; object; object = object->next) {
        spinning += object->spin;
        has_lines |= can_skid(object);
    }
    for (const GraphSite *site = graph->sites; site; site = site->next)
        waiting += site_design(composer, site)->own_work.text ? visiting_share(site) : 0;
    if (waiting == 0 || !has_lines)
        return;
    /* Later functions are slower by `skid` times the part of the time that goes to waiting. */
    double part = fmin(waiting / fmax(inference_middle(graph->busy_part) - spinning, waiting), 1);
    Amount skid = compose_prior(composer, "", "skid", "skid");
    Amount cost =
        amount_written(composer, 0, "%s * %.4g / (1 + %s * %.4g)", skid.text, 1 - part, skid.text, part);
    cost = compose_define(composer, "", "skid_of_wait", cost);
    for (const GraphObject *object = graph->objects; object; object = object->next)
        if (can_skid(object))
            compose_put(composer, design_of(composer, object)->declaration, "skid", cost.text);
}
