/* The time that is left when locks and lines have had theirs: under the profile's names, and then unnamed. */
#include "infer/compose/composer.h"

/* Of the time outside the contention: a partial profile leaves at least this much unlisted. */
static const double least_unlisted = 0.25;
/* Of a function's time: less is left over by rounding alone. */
static const double least_left = 0.15;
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
                 amount_times(composer, amount_times(composer, factor, part), time_of_piece(composer, site)));
    compose_piece(composer, site, (Amount){0}, share, steps);
}

/* What an edited function calls and the model does not name goes with it. Gives the share of all that. */
static double add_unnamed_callees(Composer *composer, Amount factor, double room)
{
    const Graph *graph = composer->graph;
    double all = 0;
    for (size_t rank = graph->edited.count; graph->profile && rank-- > 0;) {
        size_t number = composer->edited_order[rank];
        const char *function = graph->edited.items[number];
        const GraphSite *site = graph_find_site(graph, function);
        bool is_cover = false;
        for (size_t i = 0; i < graph->object_count; i++)
            is_cover |=
                composer->objects[i].holders > 0 && sketch_names_have(graph->objects[i]->covers, function);
        if (!site || is_cover)
            continue;
        double share = fmax(
            fmin(call_profile_children(graph->profile, function) - composer->framed[number], room - all), 0);
        add_work(composer, site, factor, amount_of_share(composer, share), share, UNNAMED_CODE);
        all += share;
    }
    return all;
}

/* One unknown cannot bound another, so a range that goes by `pace` is drawn at the machine's, and then
 * scaled. */
static void unpace_range(const Composer *composer, const Node *parameter, Node *parameters)
{
    const Node *bounds = node_get(parameter, "between");
    if (!bounds || !bounds->count || !bounds->items[0]->text || !strstr(bounds->items[0]->text, "$pace"))
        return;
    const char *name = format(composer, "%s_at_machine_pace", parameter->key);
    Node *own = node_get(node_put(composer->arena, parameters, name, node_copy(composer->arena, parameter)),
                         "between");
    for (size_t i = 0; i < own->count; i++) {
        const char *text = own->items[i]->text, *pace = text ? strstr(text, "$pace") : NULL;
        if (pace)
            own->items[i]->text = format(composer, "%.*s$machine_%s", (int)(pace - text), text, pace + 1);
    }
    compose_put(composer, parameters, parameter->key, format(composer, "$%s * $pace / $machine_pace", name));
}

/* A server that paces its own work has the rest of the time; any other model gets it as unnamed work. */
static void add_rest(Composer *composer, Amount factor, Amount rest)
{
    const Graph *graph = composer->graph;
    double theirs = graph->server_work / graph_cpu_per_call(graph);
    if (theirs > 0 && node_get(node_get(graph->server->root, "parameters"), "pace")) {
        const Node *pace = node_get(node_get(graph->server->root, "parameters"), "pace");
        Node *parameters = node_get(composer->root, "parameters");
        node_put(composer->arena, parameters, "machine_pace", node_copy(composer->arena, pace));
        compose_put(composer, parameters, "pace",
                    format(composer, "$machine_pace * %s * %.4g", factor.text,
                           fmax(rest.middle, least_left * theirs) / theirs));
        const Node *inherited = node_get(graph->server->root, "parameters");
        for (size_t i = 0; i < inherited->count; i++)
            unpace_range(composer, inherited->items[i], parameters);
        return;
    }
    if (theirs > 0)
        rest = amount_of(composer, fmax(rest.middle - theirs, 0), UNIT_NUMBER);
    const GraphSite unnamed = {.function = UNNAMED_CODE};
    add_work(composer, &unnamed, factor, rest, 0, NULL);
}

static double seen_in_holds(const Graph *graph)
{
    double share = 0;
    for (size_t i = 0; i < graph->object_count; i++)
        share += graph->objects[i]->covered;
    return share;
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
    double rest_of_rows = fmax(outside - seen_in_holds(graph) / least_busy, 0);
    double unlisted = fmin(composer->unlisted, outside - least * rest_of_rows);
    double room = (outside - unlisted) * least_busy;
    for (size_t i = 0; i < graph->site_count; i++)
        named += private_share_of(composer, graph->sites[i]);
    double scale = named > room ? room / named : 1;
    /* What the holds took from the named functions is still theirs. */
    double in_holds = fmin(named * (1 - scale), unlisted * least_busy);
    for (size_t i = 0; i < graph->site_count; i++) {
        double share = scale * private_share_of(composer, graph->sites[i]);
        if (share > 0)
            add_work(composer, graph->sites[i], factor, amount_of_share(composer, share), share, NULL);
    }
    named = named * scale + add_unnamed_callees(composer, factor, room - named * scale);
    Amount listed = amount_of_share(composer, named + (1 - outside) * least_busy);
    /* The small term keeps rounding from making it negative. */
    const double margin = 2e-4;
    Amount rest = {format(composer, "(%.5g - %s)", 1 - unlisted + margin, listed.text),
                   fmax(1 - unlisted - listed.middle, 0)};
    add_rest(composer, factor, rest);
    return (named + in_holds) / inference_middle(graph->busy_part);
}
