/* The steps that use locks and variables, and all that runs under each lock. */
#include "infer/compose/composer.h"
#include "model/scenario/word.h"

/* Of a lock's holders: if as many are seen in the functions that it covers, those are all of its hold. */
static const double telling_cover = 0.5;
/* A function that the profile lacks still runs. */
static const double least_cover_share = 1e-4;

static void compose_hold(Composer *composer, Node *steps, const GraphUse *hold, Amount count, Amount work);

static bool is_in_hold(const GraphUse *use, const GraphUse *hold)
{
    const GraphObject *lock = hold->object;
    if (use->inside != lock || (lock->is_recorded && graph_is_background(hold->site)) ||
        (use->site != hold->site && graph_takes(use->site, lock) && !lock->is_recorded))
        return false;
    return hold->kind == USE_HOLD || use->kind == USE_READ || use->site == hold->site ||
           !lock->uses_of_kind[USE_HOLD] || lock->is_recorded;
}

/* The holds of a lock in a call, for those that stand outside any other. */
static Amount count_of_holds(const Composer *composer, const GraphObject *lock)
{
    Amount count = {0};
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        if ((!use->inside || inference_is_given(use->per_call)) &&
            !(lock->is_recorded && graph_is_background(use->site)))
            count = amount_plus(count, count_of_use(composer, use));
    return count;
}

/* Where a function's steps go, for so many of its uses in a call. */
static Node *enter(const Composer *composer, Node *steps, const GraphSite *site, const GraphUse *hold,
                   Amount count, Amount holds)
{
    Amount all =
        site == hold->site && !hold->object->is_recorded ? holds : count_of_holds(composer, hold->object);
    if (count.text && all.text)
        steps = compose_repeat(composer, steps, amount_over(count, all));
    return site == hold->site ? steps : compose_block(composer, steps, "call", site->function);
}

static void compose_inner_accesses(Composer *composer, Node *steps, const GraphUse *hold, Amount holds)
{
    const Graph *graph = composer->graph;
    for (const GraphSite *site = graph->sites; site; site = site->next) {
        Node *own = NULL;
        Amount visits = {0};
        for (const GraphUse *use = site->uses; use; use = use->next_of_site) {
            if (!is_in_hold(use, hold) || use_is_hold(use->kind))
                continue;
            if (inference_is_given(use->per_call)) {
                compose_step(composer, enter(composer, steps, site, hold, count_of_use(composer, use), holds),
                             use_kind_name(use->kind), use->object->name);
                continue;
            }
            visits = design_inner_visits(composer, site, hold->object);
            own = own ? own : enter(composer, steps, site, hold, visits, holds);
            compose_step(composer, own, use_kind_name(use->kind), use->object->name);
        }
        if (visits.text)
            compose_work(composer, own, own_work_of_visit(composer, site));
    }
}

/* An inner lock that nobody timed has a part of the hold's work, which is taken from it. */
static void compose_inner_holds(Composer *composer, Node *steps, const GraphUse *hold, Amount holds,
                                Amount *work)
{
    const Graph *graph = composer->graph;
    for (const GraphObject *object = graph->objects; object; object = object->next)
        for (const GraphUse *use = object->uses; use; use = use->next_of_object) {
            if (!is_in_hold(use, hold) || !use_is_hold(use->kind))
                continue;
            ObjectDesign *inner = design_of(composer, use->object);
            Amount count = inference_is_given(use->per_call) ? count_of_use(composer, use) : (Amount){0},
                   own = inner->work;
            if (!own.text && work->text) {
                if (!inner->use.text)
                    inner->use =
                        compose_prior(composer, use->object->name, "part_of_hold", "inner_part_of_hold");
                own = amount_times(*work, inner->use);
                if (hold->kind == USE_HOLD)
                    compose_held_ceiling(composer, steps, hold->object, own);
                *work = amount_times(
                    *work, amount_written(composer, 1 - inner->use.middle, "(1 - %s)", inner->use.text));
            }
            compose_hold(composer, enter(composer, steps, use->site, hold, count, holds), use,
                         count.text ? count : holds, own);
        }
}

static double cover_share(const Graph *graph, const char *function)
{
    const GraphSite *site = graph_find_site(graph, function);
    return least_cover_share + (!graph->profile           ? 0
                                : site && site->share > 0 ? site->share
                                                          : call_profile_children(graph->profile, function));
}

/* The part of a lock's work that is in this function, which it covers. */
static double part_covered(const Composer *composer, const GraphObject *lock, const char *function)
{
    const Graph *graph = composer->graph;
    double all = 0, holders = design_of(composer, lock)->holders, seen = graph_cpus_in(graph, lock->covered);
    for (size_t i = 0; i < lock->covers.count; i++)
        all += cover_share(graph, lock->covers.items[i]);
    return cover_share(graph, function) / all *
           (seen > 0 && seen < telling_cover * holders ? seen / holders : 1);
}

static void compose_episode(const Composer *composer, Node *steps, const char *verb, HoldEpisode episode,
                            Amount work)
{
    if (episode.part <= 0)
        return;
    if (episode.chance < 1)
        steps = compose_block(composer, steps, "chance", amount_of(composer, episode.chance).text);
    compose_step(composer, steps, verb, amount_scaled(work, episode.part / episode.chance).text);
}

static void compose_part_of_hold(const Composer *composer, Node *steps, const GraphUse *hold, Amount work,
                                 double part)
{
    work = amount_scaled(work, part);
    compose_episode(composer, steps, "compute", hold->tail, work);
    compose_episode(composer, steps, "compute",
                    (HoldEpisode){fmax(1 - hold->tail.part - hold->sleep.part, 0), 1}, work);
    if (hold->kind == USE_HOLD)
        compose_held_ceiling(composer, steps, hold->object, work);
}

static void compose_held_work(const Composer *composer, Node *steps, const GraphUse *hold, Amount work)
{
    const double next_to_nothing = 1e-3;
    const GraphObject *lock = hold->object;
    double left = 1;
    compose_episode(composer, steps, "sleep", hold->sleep, work);
    for (size_t i = 0; i < lock->covers.count; i++) {
        double part = part_covered(composer, lock, lock->covers.items[i]);
        compose_part_of_hold(composer, compose_block(composer, steps, "call", lock->covers.items[i]), hold,
                             work, part);
        left -= part;
    }
    if (left > next_to_nothing)
        compose_part_of_hold(composer, steps, hold, work, left);
}

static bool has_uncounted_data(Composer *composer, const GraphUse *hold)
{
    const Graph *graph = composer->graph;
    for (const GraphObject *object = graph->objects; object; object = object->next)
        for (const GraphUse *use = object->uses; !object->is_lock && use; use = use->next_of_object)
            if (is_in_hold(use, hold))
                return !inference_is_given(use->per_call) &&
                       !design_inner_visits(composer, use->site, hold->object).text;
    return false;
}

/* A step keeps the pace at which it began, but a sweeper's SMT sibling soon sleeps on the lock. So a long
 * sweep is taken in turns. */
static const double turns_in_sweep = 16, long_sweep = 200e-6;

static bool is_long_sweep(const GraphUse *hold)
{
    return hold->object->is_recorded && graph_is_background(hold->site) && hold->kind == USE_HOLD &&
           hold->hold >= long_sweep && hold->sleep.part == 0 && hold->tail.part == 0;
}

/* `count` is of such holds in a call. */
static void compose_hold(Composer *composer, Node *steps, const GraphUse *hold, Amount count, Amount work)
{
    const GraphObject *lock = hold->object;
    ObjectDesign *design = design_of(composer, lock);
    bool is_shared = hold->kind == USE_SHARED_HOLD;
    Node *section = compose_step(composer, steps, "lock", lock->name);
    compose_put(composer, section, "mode", is_shared ? "read" : NULL);
    Node *body = compose_list(composer, section, "do");
    if (hold->hold > 0)
        work = amount_times(design->hold_factor, amount_of_time(composer, hold->hold));
    else if (is_shared && !lock->is_inlined)
        work = (Amount){0};
    if (is_long_sweep(hold)) {
        body = compose_repeat(composer, body, amount_of(composer, turns_in_sweep));
        work = amount_scaled(work, 1 / turns_in_sweep);
    }
    if (design->guarded && (!is_shared || work.text))
        compose_step(composer, body, is_shared ? "read" : "write", design->guarded);
    compose_inner_holds(composer, body, hold, count, &work);
    if (!is_shared && work.text && has_uncounted_data(composer, hold)) {
        if (!design->turns.text)
            design->turns = compose_prior(composer, lock->name, "turns", "turns_in_hold");
        body = compose_repeat(composer, body, design->turns);
        work = amount_over(work, design->turns);
    }
    compose_inner_accesses(composer, body, hold, count);
    if (work.text)
        compose_held_work(composer, body, hold, work);
}

static void compose_use(Composer *composer, Node *steps, const GraphUse *use, Amount count)
{
    if (use_is_hold(use->kind))
        compose_hold(composer, steps, use, count, design_of(composer, use->object)->work);
    else
        compose_step(composer, steps, use_kind_name(use->kind), use->object->name);
}

static double part_of_uses(const GraphUse *use)
{
    double weights = 0;
    for (const GraphUse *each = use->object->uses; each; each = each->next_of_object)
        weights += each->kind == use->kind ? each->weight : 0;
    return use->kind == USE_HOLD ? use->weight / weights : 0;
}

/* The holders' time is in the profile as that of the covered functions, and else of the takers. */
static void charge_holders(const Composer *composer, const GraphObject *lock)
{
    const Graph *graph = composer->graph;
    double share = design_of(composer, lock)->holders / graph_cpus_in(graph, 1), left = share;
    for (size_t i = 0; i < lock->covers.count; i++) {
        const GraphSite *site = graph_find_site(graph, lock->covers.items[i]);
        double part = share * part_covered(composer, lock, lock->covers.items[i]);
        if (site)
            site_design(composer, site)->spent += part;
        left -= part;
    }
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        site_design(composer, use->site)->spent += left * part_of_uses(use);
}

/* Code looks before it updates, and works between its accesses; so in a crowd each of them may miss. */
static void compose_visit(Composer *composer, const GraphSite *site)
{
    Amount visits = site_design(composer, site)->visits;
    Node *steps = node_list(composer->arena);
    double count = 0;
    for (const GraphUse *use = site->uses; use; use = use->next_of_site)
        count += is_part_of_visit(use);
    for (int updates = 0; updates < 2; updates++)
        for (const GraphUse *use = site->uses; use; use = use->next_of_site) {
            if (!is_part_of_visit(use) || updates != (use->kind != USE_READ))
                continue;
            compose_use(composer, steps, use, visits);
            compose_work(composer, steps,
                         amount_over(own_work_of_visit(composer, site), amount_of(composer, count)));
        }
    if (count > 0)
        compose_piece(composer, site, visits, site->share - site->private_share, steps);
}

static void compose_site(Composer *composer, const GraphSite *site)
{
    for (const GraphUse *use = site->uses; use; use = use->next_of_site) {
        const GraphObject *object = use->object;
        if (is_part_of_visit(use) || use->inside || object->server_per_call > 0)
            continue;
        Node *steps = node_list(composer->arena);
        Amount count = count_of_use(composer, use);
        double share =
            object->spin + design_of(composer, object)->holders / graph_cpus_in(composer->graph, 1);
        compose_use(composer, steps, use, count);
        compose_piece(composer, site, count, share * part_of_uses(use), steps);
    }
    compose_visit(composer, site);
}

/* False if `node` has none of the lock's. */
static bool lengthen_sections(const Composer *composer, const Node *node, const GraphObject *lock)
{
    bool is_section = word_reads(node_get(node, "lock"), lock->name) && node_get(node, "do"),
         has_any = is_section;
    for (size_t i = 0; i < node->count; i++)
        has_any |= lengthen_sections(composer, node->items[i], lock);
    if (is_section)
        compose_step(composer, node_get(node, "do"), "compute", design_of(composer, lock)->work.text);
    return has_any;
}

static void lengthen_server(const Composer *composer, const GraphObject *lock)
{
    const Node *theirs = node_get(composer->graph->server->root, "functions");
    Node *ours = node_get(composer->root, "functions");
    for (size_t i = 0; theirs && i < theirs->count; i++) {
        const char *name = theirs->items[i]->key;
        Node *steps =
            node_get(ours, name) ? node_get(ours, name) : node_copy(composer->arena, theirs->items[i]);
        if (lengthen_sections(composer, steps, lock))
            node_put(composer->arena, ours, name, steps);
    }
}

void compose_uses(Composer *composer)
{
    const Graph *graph = composer->graph;
    for (const GraphSite *site = graph->sites; site; site = site->next)
        compose_site(composer, site);
    for (const GraphObject *object = graph->objects; object; object = object->next) {
        if (object->server_per_call > 0 && design_of(composer, object)->work.text)
            lengthen_server(composer, object);
        else if (design_of(composer, object)->holders > 0)
            charge_holders(composer, object);
    }
}
