/* The limits outside the code, and those in it that no evidence shows. */
#include "infer/compose/composer.h"

Node *compose_ceiling(const Composer *composer, Node *steps, const char *name, const char *description,
                      const char *key, const char *amount)
{
    Node *ceiling = compose_entry(composer, "ceilings", name);
    compose_put(composer, ceiling, key, amount);
    compose_put(composer, ceiling, "description", description);
    compose_step(composer, steps, "pass", name);
    return ceiling;
}

/* The part of the private work that is a role's. */
static double share_of_role(const Composer *composer, const GraphRole *role)
{
    const Graph *graph = composer->graph;
    double share = 0, all = inference_middle(graph->busy_part) - composer->contention;
    for (const GraphSite *site = graph->sites; site; site = site->next)
        share += site->role == role ? site->share : 0;
    return role->share > 0 ? role->share / (1 - graph_background_share(graph)) : fmin(share / all, 1);
}

/* The work that was seen filled so many CPUs, with room to spare. Somewhere above that lies a limit that no
 * evidence shows, and the more that the evidence sees, the further off it is. */
static Amount reach_of_unseen(const Composer *composer)
{
    const Graph *graph = composer->graph;
    const double least_span = 4, margin = 1e-3;
    Amount contention = amount_of_share(composer, fmin(composer->contention, graph->busy_part.range.low));
    Amount working = amount_written(composer, graph_busy_cpus(graph) * (1 + margin - contention.middle),
                                    "$busy_cpus * (%g - %s)", 1 + margin, contention.text);
    Inference headroom = prior_times(graph->arena, graph->unseen_prior,
                                     1 / (working.middle * graph->unseen_part), UNIT_NUMBER);
    headroom.range.low = fmax(headroom.range.low, 1 / prior(graph->arena, "unseen_use").range.low);
    headroom.range.low = fmax(headroom.range.low, graph->proven_speedup);
    headroom.range.high = fmax(headroom.range.high, least_span * headroom.range.low);
    return amount_times(compose_unknown(composer, "", UNSEEN_LIMIT, headroom), working);
}

/* A role that is known by its functions is as full as their work makes it, whatever a change does to the
 * rest. Any other has its share of all the work. */
static void compose_role(const Composer *composer, Node *steps, const GraphRole *role, double share)
{
    bool is_confined = role->share == 0 && !role->may_go_by_clock;
    Amount cpus = compose_unknown(composer, role->name, "capacity",
                                  inference_or(role->capacity, inference_exact(role->threads, NULL)));
    if (role->may_go_by_clock)
        cpus =
            amount_times(cpus, compose_prior(composer, role->name, UNSEEN_LIMIT, "reach_of_helper_thread"));
    const char *description = format(composer, "the %.0f thread%s of %s", ceil(role->threads),
                                     role->threads > 1 ? "s" : "", role->name);
    Node *ceiling = compose_ceiling(composer, steps, role->name, description, "cpus",
                                    amount_over(cpus, amount_of(composer, is_confined ? 1 : share)).text);
    for (const GraphSite *site = composer->graph->sites; is_confined && site; site = site->next)
        if (site->role == role && site->share > 0)
            node_append(composer->arena, compose_list(composer, ceiling, "functions"),
                        node_scalar(composer->arena, site->function));
}

void compose_ceilings(const Composer *composer, Node *steps, const char *passes)
{
    const Graph *graph = composer->graph;
    for (size_t i = 0; i < graph->ceiling_count; i++) {
        const GraphCeiling *ceiling = &graph->ceilings[i];
        Amount rate = compose_unknown(composer, ceiling->name, "rate", ceiling->rate);
        compose_ceiling(composer, steps, ceiling->name, ceiling->description, "rate",
                        format(composer, "%s%s", rate.text, passes));
    }
    for (const GraphRole *role = graph->roles; role; role = role->next)
        if (!role->grows && !role->is_background && share_of_role(composer, role) > 0)
            compose_role(composer, steps, role, share_of_role(composer, role));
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
    if (strcmp(work.text, design->work.text) != 0)
        steps = compose_repeat(composer, steps, amount_over(work, design->work));
    if (design->ceiling) {
        compose_step(composer, steps, "pass", design->ceiling);
        return;
    }
    Amount reach =
        compose_prior(composer, lock->name, UNSEEN_LIMIT,
                      composer->graph->has_all_locks ? "reach_of_counted_hold" : "reach_of_held_work");
    Amount pass = design->solved_pass.text ? design->solved_pass : design->work;
    Amount passes = amount_times(amount_times(reach, design->instances), amount_written(composer, 1, "1s"));
    design->ceiling = format(composer, "[under %s]", lock->name);
    compose_ceiling(composer, steps, design->ceiling,
                    format(composer, "whatever else the code under %s shares", lock->name), "rate",
                    amount_over(passes, pass).text);
}
