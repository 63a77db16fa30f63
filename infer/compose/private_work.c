/* The time that is left when locks and lines have had theirs: under the profile's names, and then unnamed. */
#include "infer/compose/composer.h"

/* Of the time outside the contention: a partial profile leaves at least this much unlisted. */
static const double least_unlisted = 0.25;
/* Of a function's time: less is left over by rounding alone. */
static const double least_left = 0.15;
/* Of a function and its callees: less is not theirs. */
static const double least_callees = 1e-3;
/* Of counted CPU time, which timed holds may nearly fill. */
static const double least_outside_holds = 0.01;

static double private_share_of(const Composer *composer, const GraphSite *site)
{
    const SiteDesign *design = site_design(composer, site);
    double left = site->share - design->spent;
    return left > least_left * site->share ? left : 0;
}

static void add_work(Composer *composer, const GraphSite *site, Amount factor, Amount part, double share,
                     const char *callee)
{
    Node *steps = node_list(composer->arena);
    compose_work(composer, callee ? compose_block(composer, steps, "call", callee) : steps,
                 amount_times(amount_times(factor, part), time_of_piece(composer, site)));
    compose_piece(composer, site, (Amount){0}, share, steps);
}

/* What an edited function calls and the model does not name goes with it. Gives the share of all that. */
static double add_unnamed_callees(Composer *composer, Amount factor, double room)
{
    const Graph *graph = composer->graph;
    double all = 0;
    for (size_t rank = graph->edited.count; graph->profile && rank-- > 0;) {
        const EditedFunction *function = &composer->edited[rank];
        const GraphSite *site = graph_find_site(graph, function->name);
        bool is_cover = false;
        for (const GraphObject *object = graph->objects; object; object = object->next)
            is_cover |=
                design_of(composer, object)->holders > 0 && sketch_names_have(object->covers, function->name);
        /* An empty piece would still shift the others' draws, and so the answers for other changes. */
        if (!site || is_cover || function->framed > (1 - least_callees) * function->share)
            continue;
        double share = fmax(fmin(function->share - function->framed, room - all), 0);
        add_work(composer, site, factor, amount_of_share(composer, share), share, UNNAMED_CODE);
        all += share;
    }
    return all;
}

/* One unknown cannot bound another, so a range that goes by `pace` is drawn at the machine's, and then
 * scaled. */
static void unpace_range(const Composer *composer, const Node *parameter)
{
    const Node *bounds = node_get(parameter, "between");
    if (!bounds || !bounds->count || !bounds->items[0]->text || !strstr(bounds->items[0]->text, "$pace"))
        return;
    const char *name = format(composer, "%s_at_machine_pace", parameter->key);
    Node *own = node_put(composer->arena, composer->parameters, name, node_copy(composer->arena, parameter));
    Node **ends = node_get(own, "between")->items;
    for (size_t i = 0; i < bounds->count; i++) {
        const char *text = ends[i]->text, *pace = text ? strstr(text, "$pace") : NULL;
        if (pace)
            ends[i]->text = format(composer, "%.*s$machine_%s", (int)(pace - text), text, pace + 1);
    }
    compose_put(composer, composer->parameters, parameter->key,
                format(composer, "$%s * $pace / $machine_pace", name));
}

/* A server that paces its own work has the rest of the time; any other model gets it as unnamed work. */
static void add_rest(Composer *composer, Amount factor, Amount rest)
{
    const Graph *graph = composer->graph;
    double theirs = graph->server_work / graph_cpu_per_call(graph);
    const Node *inherited = theirs > 0 ? node_get(graph->server->root, "parameters") : NULL;
    if (inherited && node_get(inherited, "pace")) {
        node_put(composer->arena, composer->parameters, "machine_pace",
                 node_copy(composer->arena, node_get(inherited, "pace")));
        compose_put(composer, composer->parameters, "pace",
                    format(composer, "$machine_pace * %s * %.4g", factor.text,
                           fmax(rest.middle, least_left * theirs) / theirs));
        for (size_t i = 0; i < inherited->count; i++)
            unpace_range(composer, inherited->items[i]);
        return;
    }
    if (theirs > 0)
        rest = amount_of(composer, fmax(rest.middle - theirs, 0));
    const GraphSite unnamed = {.function = UNNAMED_CODE};
    add_work(composer, &unnamed, factor, rest, 0, NULL);
}

double compose_private_work(Composer *composer, Amount factor)
{
    const Graph *graph = composer->graph;
    double least_busy = graph->busy_part.range.low, named = 0;
    double outside =
        fmax(1 - composer->contention / least_busy, prior(graph->arena, "share_rounding").range.low);
    bool is_whole = graph->profile && !graph->profile->is_partial;
    /* Holds that no row shows take their time from the rest, but not all of it. */
    double least = graph->is_usage_counted && composer->contention == 0 ? least_outside_holds
                   : is_whole                                           ? least_left
                                                                        : least_unlisted;
    double covered = 0;
    for (const GraphObject *lock = graph->objects; lock; lock = lock->next)
        covered += lock->covered;
    double rest_of_rows = fmax(outside - covered / least_busy, 0);
    double unlisted = fmin(composer->unlisted, outside - least * rest_of_rows);
    double room = (outside - unlisted) * least_busy;
    for (const GraphSite *site = graph->sites; site; site = site->next)
        named += private_share_of(composer, site);
    double scale = named > room ? room / named : 1;
    /* What the holds took from the named functions is still theirs. */
    double in_holds = fmin(named * (1 - scale), unlisted * least_busy);
    for (const GraphSite *site = graph->sites; site; site = site->next) {
        double share = scale * private_share_of(composer, site);
        if (share > 0)
            add_work(composer, site, factor, amount_of_share(composer, share), share, NULL);
    }
    named = named * scale + add_unnamed_callees(composer, factor, room - named * scale);
    Amount listed = amount_of_share(composer, named + (1 - outside) * least_busy);
    /* The small term keeps rounding from making it negative. */
    const double margin = 2e-4;
    add_rest(composer, factor,
             amount_written(composer, fmax(1 - unlisted - listed.middle, 0), "(%.5g - %s)",
                            1 - unlisted + margin, listed.text));
    return (named + in_holds) / inference_middle(graph->busy_part);
}
