/* The limits outside the code, and those in it that no evidence shows. */
#include "infer/compose/composer.h"

void compose_ceiling(const Composer *composer, Node *steps, const char *name, const char *description,
                     const char *key, const char *amount)
{
    Node *ceiling = compose_map(composer, compose_map(composer, composer->root, "ceilings"), name);
    compose_put(composer, ceiling, key, amount);
    compose_put(composer, ceiling, "description", description);
    compose_step(composer, steps, "pass", name);
}

/* The part of the private work that is a role's. */
static double share_of_role(const Composer *composer, const GraphRole *role)
{
    const Graph *graph = composer->graph;
    double share = 0, all = inference_middle(graph->busy_part) - composer->contention;
    for (size_t i = 0; i < graph->site_count; i++)
        share += graph->sites[i]->role == role ? graph->sites[i]->share : 0;
    return role->share > 0 ? role->share / (1 - graph_background_share(graph)) : fmin(share / all, 1);
}

/* The work that was seen filled so many CPUs, with room to spare. Somewhere above that lies a limit that no
 * evidence shows, and the more that the evidence sees, the further off it is. */
static Amount reach_of_unseen(const Composer *composer)
{
    const Graph *graph = composer->graph;
    const double least_span = 4, margin = 1e-3;
    Amount contention = amount_of_share(composer, fmin(composer->contention, graph->busy_part.range.low));
    Amount working = {format(composer, "$busy_cpus * (%g - %s)", 1 + margin, contention.text),
                      graph_busy_cpus(graph) * (1 + margin - contention.middle)};
    Inference headroom = prior_times(graph->arena, graph->unseen_prior,
                                     1 / (working.middle * graph->unseen_part), UNIT_NUMBER);
    headroom.range.low = fmax(headroom.range.low, 1 / prior(graph->arena, "unseen_use").range.low);
    headroom.range.low = fmax(headroom.range.low, graph->proven_speedup);
    headroom.range.high = fmax(headroom.range.high, least_span * headroom.range.low);
    return amount_times(composer, compose_unknown(composer, "", UNSEEN_LIMIT, headroom), working);
}

/* The threads that it may keep busy, at the pace of the calls. */
static Amount threads_of_role(const Composer *composer, const GraphRole *role)
{
    Amount threads = inference_is_given(role->capacity)
                         ? compose_unknown(composer, role->name, "capacity", role->capacity)
                         : amount_of(composer, role->threads, UNIT_NUMBER);
    return role->may_go_by_clock
               ? amount_times(composer, threads,
                              compose_unknown(composer, role->name, UNSEEN_LIMIT,
                                              prior(composer->arena, "reach_of_helper_thread")))
               : threads;
}

/* A role that is known by its functions is as full as their work makes it, whatever a change does to the
 * rest. */
static void confine_to_role(const Composer *composer, const GraphRole *role)
{
    const Graph *graph = composer->graph;
    Node *ceiling = node_get(node_get(composer->root, "ceilings"), role->name);
    Node *functions = node_put(composer->arena, ceiling, "functions", node_list(composer->arena));
    for (size_t i = 0; i < graph->site_count; i++)
        if (graph->sites[i]->role == role && graph->sites[i]->share > 0)
            node_append(composer->arena, functions, node_scalar(composer->arena, graph->sites[i]->function));
    compose_put(composer, ceiling, "cpus", threads_of_role(composer, role).text);
}

void compose_ceilings(const Composer *composer, Node *steps, const char *passes)
{
    const Graph *graph = composer->graph;
    for (const GraphCeiling *ceiling = graph->ceilings;
         graph->ceiling_count && ceiling < graph->ceilings + graph->ceiling_count; ceiling++)
        compose_ceiling(composer, steps, ceiling->name, ceiling->description, "rate",
                        format(composer, "%s%s",
                               compose_unknown(composer, ceiling->name, "rate", ceiling->rate).text, passes));
    for (size_t i = 0; i < graph->role_count; i++) {
        const GraphRole *role = graph->roles[i];
        double share = share_of_role(composer, role), threads = ceil(role->threads);
        if (!role->grows && !role->is_background && share > 0)
            compose_ceiling(
                composer, steps, role->name,
                format(composer, "the %.0f thread%s of %s", threads, threads > 1 ? "s" : "", role->name),
                "cpus",
                amount_over(composer, threads_of_role(composer, role),
                            amount_of(composer, share, UNIT_NUMBER))
                    .text);
        if (!role->grows && !role->is_background && share > 0 && role->share == 0 && !role->may_go_by_clock)
            confine_to_role(composer, role);
    }
    compose_ceiling(composer, steps, UNSEEN_CEILING, "something that the evidence does not show", "cpus",
                    reach_of_unseen(composer).text);
}

/* What runs under a lock has never run on two CPUs at once, so nothing shows what it shares. That matters
 * once the lock is split or removed. Whatever it shares must pass between CPUs, as the lock did. */
void compose_held_ceiling(const Composer *composer, Node *steps, const GraphObject *lock, Amount work)
{
    ObjectDesign *design = design_of(composer, lock);
    if (!design->work.text || lock->is_recorded || lock->scope)
        return;
    steps =
        compose_repeat(composer, steps,
                       strcmp(work.text, design->work.text) == 0 ? amount_of(composer, 1, UNIT_NUMBER)
                                                                 : amount_over(composer, work, design->work));
    if (design->ceiling) {
        compose_step(composer, steps, "pass", design->ceiling);
        return;
    }
    Amount reach =
        compose_unknown(composer, lock->name, UNSEEN_LIMIT,
                        prior(composer->arena, composer->graph->has_all_locks ? "reach_of_counted_hold"
                                                                              : "reach_of_held_work"));
    Amount pass = design->solved_pass.text ? design->solved_pass : design->work;
    design->ceiling = format(composer, "[under %s]", lock->name);
    compose_ceiling(composer, steps, design->ceiling,
                    format(composer, "whatever else the code under %s shares", lock->name), "rate",
                    amount_over(composer,
                                amount_times(composer, amount_times(composer, reach, design->instances),
                                             (Amount){"1s", 1}),
                                pass)
                        .text);
}
