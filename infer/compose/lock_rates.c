/* How often each lock is taken, and for how long. Its waiters tell how full it is, and by the utilisation law
 * that is its count times its pass. So whichever of the two was not measured follows from the other. */
#include "infer/compose/composer.h"

/* The transfers of a lock's own lines when it passes to another CPU; and with those of its data. */
static const double handoffs_of_lock = 2.5, handoffs_of_pass = 4;
/* With fewer waiters than this, the waits are too rare for a short run to be held to them. */
static const double telling_waiters = 0.03;
/* Of a pass: the least that is left to a part which the rest does not leave room for. */
static const double least_part = 0.1;

/* Of its exclusive holds that stand outside any other lock. */
static double outermost_weight(const GraphObject *lock)
{
    double weight = 0;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        weight += use->kind == USE_HOLD && !use->inside ? use->weight : 0;
    return weight;
}

Amount count_of_use(const Composer *composer, const GraphUse *use)
{
    if (inference_is_given(use->per_call)) {
        Amount count = compose_unknown(composer, use->object->name, "per_call", use->per_call);
        count.text = format(composer, "%s%s", count.text, use->hold > 0 ? composer->of_window : "");
        return count;
    }
    if (is_part_of_visit(use))
        return site_design(composer, use->site)->visits;
    if (design_of(composer, use->object)->goes_by_visits)
        return site_design(composer, use->site)->inner_visits;
    return amount_scaled(design_of(composer, use->object)->count,
                         use->weight / outermost_weight(use->object));
}

/* The uses of that kind which were counted: how many a call has, and their mean hold if they were timed. */
static double counted_holds(const GraphObject *lock, UseKind kind, double *hold)
{
    double count = 0, time = 0;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object) {
        count += use->kind == kind ? inference_middle(use->per_call) : 0;
        time += use->kind == kind ? inference_middle(use->per_call) * use->hold : 0;
    }
    *hold = count > 0 ? time / count : 0;
    return count;
}

static double passing_of(const Composer *composer, const GraphObject *lock)
{
    return graph_handoff(composer->graph) *
           (design_of(composer, lock)->guarded ? handoffs_of_pass : handoffs_of_lock);
}

/* With the crowd that some kinds send their line to. */
static double overhead_of(const Composer *composer, const GraphObject *lock)
{
    const Graph *graph = composer->graph;
    double crowd =
        graph_traits(lock)->waiters_herd ? graph_waiters(graph, lock) / graph_instances(graph, lock) / 2 : 0;
    return graph_handoff(graph) * crowd + passing_of(composer, lock);
}

/* What is seen to run under a lock is that much of its pass at least; and a crowded lock may be taken only
 * once a call. */
static Inference assume_work(const Composer *composer, const GraphObject *lock)
{
    const Graph *graph = composer->graph;
    const double most_seen = 0.9, least_span = 3;
    double instances = graph_instances(graph, lock),
           seen = most_seen * fmin(graph_cpus_in(graph, lock->covered) / instances, 1);
    Inference work = prior_times(graph->arena, "hold_in_handoffs", graph_handoff(graph), UNIT_TIME);
    work.range.low = fmax(work.range.low, overhead_of(composer, lock) * seen / (1 - seen));
    double longest = prior(graph->arena, "longest_hold").range.high;
    if (graph_spinners_gave_up(graph, lock)) {
        work.range = prior(graph->arena, "hold_that_spinners_leave").range;
        longest = INFINITY;
    }
    if (graph->throughput.source && graph_is_crowded(graph, lock))
        work.range.high =
            fmax(work.range.high, fmin(instances / inference_middle(graph->throughput), longest));
    work.range.high = fmax(work.range.high, least_span * work.range.low);
    return work;
}

/* Gives the factor that is to be solved for the lock's waiting; 1 if there is too little of it to tell. */
static Amount observe_waiting(Composer *composer, const GraphObject *lock)
{
    const Graph *graph = composer->graph;
    double waiters = graph_waiters(graph, lock);
    bool is_profiled = lock->spin > 0 && !lock->waiters_sleep;
    composer->contention += lock->spin;
    composer->unlisted += lock->spin > 0 || lock->waiters_sleep ? 0 : waiters / graph_busy_cpus(graph);
    if (waiters < telling_waiters)
        return amount_of(composer, 1);
    Amount factor = compose_factor(composer, lock->name);
    const char *metric = is_profiled             ? "spin_share"
                         : lock->found_taken > 0 ? "contended_share"
                                                 : "wait_total";
    const char *value = is_profiled             ? amount_of_share(composer, lock->spin).text
                        : lock->found_taken > 0 ? format(composer, "%.4g%%", 100 * lock->found_taken)
                                                : format(composer, "%.4g%s", waiters, composer->of_window);
    compose_observe(composer, "locks", lock->name, metric, value, factor.text);
    return factor;
}

/* So little spinning may be the taking of a free lock. Its holders are then no more than a whole profile has
 * under its takers. */
static double most_holders(const Graph *graph, const GraphObject *lock)
{
    double share = lock->spin;
    if (!graph->profile || graph->profile->is_partial || !graph->profile->graphs->call_count ||
        lock->spin == 0)
        return INFINITY;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        share = fmax(share, call_profile_children(graph->profile, use->site->function));
    return graph_cpus_in(graph, share);
}

/* The CPUs that wait for it. Those of an inlined lock are the CPUs in its users, less its holders. */
static double waiters_of(const Graph *graph, const GraphObject *lock)
{
    double share = 0;
    for (const GraphUse *use = lock->uses; lock->is_inlined && use; use = use->next_of_object)
        share += use->site->share - use->site->private_share;
    double crowd = graph_cpus_in(graph, share);
    return fmax(graph_waiters(graph, lock), crowd * crowd / (crowd + graph_instances(graph, lock)));
}

/* The time that the instances are in use, for each call. */
static Amount use_per_call(const Composer *composer, const GraphObject *lock)
{
    const Graph *graph = composer->graph;
    ObjectDesign *design = design_of(composer, lock);
    double waiters = waiters_of(graph, lock) / design->instances.middle;
    Inference use = inference_exact(use_for_waiters(waiters), NULL);
    if (waiters > 0 && waiters < telling_waiters)
        use.range = range_of(fmin(use.range.low, most_holders(graph, lock) / design->instances.middle));
    if (waiters == 0 && !lock->is_inlined) {
        /* Its holders are CPUs at work, and a whole profile would have listed much waiting. */
        use = prior(graph->arena, "use_of_unlisted");
        double most = graph->profile && !graph->profile->is_partial ? use_for_waiters(telling_waiters) : 1;
        most = fmin(most, use.range.low * graph_busy_cpus(graph) / design->instances.middle);
        use.range = range_times(use.range, fmin(most / use.range.high, 1));
    }
    design->holders = inference_middle(use) * design->instances.middle;
    Amount held = amount_times(compose_unknown(composer, lock->name, "use", use), design->instances);
    return amount_times(held, time_between_calls(composer));
}

/* Gives the holds in a call. */
static Amount count_by_waiting(Composer *composer, const GraphObject *lock)
{
    const Graph *graph = composer->graph;
    ObjectDesign *design = design_of(composer, lock);
    if (lock->uses_of_kind[USE_SHARED_HOLD] && graph_waiters(graph, lock) == 0) {
        double most = graph_cpu_per_call(graph) / graph_busy_cpus(graph) / graph_handoff(graph);
        return compose_unknown(composer, lock->name, "writes",
                               prior_times(composer->arena, "writes_over_reads", most, UNIT_NUMBER));
    }
    Amount pass = amount_plus(design->work, amount_of_time(composer, overhead_of(composer, lock)));
    Amount factor = observe_waiting(composer, lock);
    design->solved_pass =
        amount_over(amount_plus(design->work, amount_of_time(composer, passing_of(composer, lock))), factor);
    return amount_times(factor, amount_over(use_per_call(composer, lock), pass));
}

/* Its takers' time counts their holds, so the waiting tells how many instances those are spread over. */
static void design_by_visits(Composer *composer, const GraphObject *lock)
{
    ObjectDesign *design = design_of(composer, lock);
    design->goes_by_visits = true;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        design_inner_visits(composer, use->site, lock);
    compose_put(
        composer, design->key, "count",
        format(composer, "1 + (%s - 1) / %s", design->instances.text, observe_waiting(composer, lock).text));
}

/* The pass that the waiting implies, less the passing of the lock and `known`; but no less than a little. */
static Amount rest_of_pass(const Composer *composer, const GraphObject *lock, double count, double known)
{
    Amount pass = amount_over(use_per_call(composer, lock), amount_of(composer, count));
    double part = fmax(1 - (known + overhead_of(composer, lock)) / pass.middle, least_part);
    return amount_scaled(pass, part);
}

/* Where readers far outnumber the writers, those who wait are readers that come while a writer has the lock,
 * each for half of its pass. Gives that pass; or 0 for any other lock. */
static double pass_that_readers_wait_for(const Composer *composer, const GraphObject *lock, double writes)
{
    const Graph *graph = composer->graph;
    const double far_more = 100;
    double hold, reads = counted_holds(lock, USE_SHARED_HOLD, &hold),
                 rate = inference_middle(graph->throughput);
    double instances = design_of(composer, lock)->instances.middle;
    return reads > far_more * writes
               ? sqrt(2 * graph_waiters(graph, lock) * instances / (reads * writes)) / rate
               : 0;
}

/* A table's hold leaves out the passing of the lock, and the tool's own work. Where there is no time to spare
 * for those, the hold must have had them. */
static void design_timed(Composer *composer, const GraphObject *lock, double count, double hold)
{
    const Graph *graph = composer->graph;
    ObjectDesign *design = design_of(composer, lock);
    double rate = count * inference_middle(graph->throughput), waiters = graph_waiters(graph, lock);
    double pass = use_for_waiters(waiters / design->instances.middle) * design->instances.middle / rate;
    double writers_pass = pass_that_readers_wait_for(composer, lock, count);
    /* A short run would see no writer, so there the law stands uncorrected. */
    const double rare_writes = 0.005;
    bool is_unsolvable = writers_pass > 0 && count < rare_writes && lock->spin == 0;
    Amount factor = is_unsolvable ? amount_of(composer, 1) : observe_waiting(composer, lock);
    if (lock->is_full)
        composer->full_hold = (design->hold_factor = compose_factor(composer, lock->name)).text;
    else if (lock->is_recorded)
        design->hold_factor = compose_unknown(composer, lock->name, "hold_factor", lock->hold_error);
    else if (waiters >= telling_waiters && writers_pass > 0)
        compose_put(
            composer, design->declaration, "handover",
            amount_times(factor, amount_of_time(composer, fmax(writers_pass - hold, least_part * hold)))
                .text);
    else if (waiters >= telling_waiters && pass * (1 - least_part) > hold + overhead_of(composer, lock))
        compose_put(composer, design->declaration, "handover",
                    amount_times(factor, rest_of_pass(composer, lock, count, hold)).text);
    else
        design->hold_factor = factor;
    design->work = amount_times(design->hold_factor, amount_of_time(composer, hold));
    design->holders = rate * hold;
}

/* The server's own sections are made longer, until they are waited for as measured. */
static void design_lengthening(Composer *composer, const GraphObject *lock, double count, double hold)
{
    ObjectDesign *design = design_of(composer, lock);
    Amount added = amount_of_time(composer, fmax(hold - lock->server_hold, 0));
    if (graph_waiters(composer->graph, lock) >= telling_waiters)
        added = rest_of_pass(composer, lock, fmax(count, lock->server_per_call), lock->server_hold);
    design->work =
        compose_define(composer, lock->name, "added", amount_times(observe_waiting(composer, lock), added));
}

/* Whether the time of the site is all for the counted uses of this lock to explain. */
static bool only_waits_for(const GraphSite *site, const GraphObject *lock)
{
    bool only = site->share > site->private_share;
    for (const GraphUse *use = site->uses; use; use = use->next_of_site)
        only &= use->inside || (use->object == lock && !is_part_of_visit(use));
    return only;
}

/* The counts of an inlined lock are given, so its hold is what must yield its users' time. False if none has
 * any. */
static bool design_counted_inlined(Composer *composer, const GraphObject *lock, double count)
{
    const GraphSite *chief = NULL;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object) {
        const GraphSite *site = use->site;
        SiteDesign *user = site_design(composer, site);
        if (use->inside || user->spent > 0 || !only_waits_for(site, lock))
            continue;
        chief = chief && chief->share >= site->share ? chief : site;
        user->spent = site->share - site->private_share;
        composer->contention += user->spent;
    }
    if (!chief)
        return false;
    ObjectDesign *design = design_of(composer, lock);
    Amount factor = compose_factor(composer, lock->name);
    compose_observe(composer, "functions", chief->function, "share",
                    amount_of_share(composer, chief->share).text, factor.text);
    design->work = compose_define(composer, lock->name, "hold",
                                  amount_times(factor, rest_of_pass(composer, lock, count, 0)));
    design->holders = 0; /* they are in its users' time */
    return true;
}

static void design_lock(Composer *composer, const GraphObject *lock)
{
    ObjectDesign *design = design_of(composer, lock);
    double hold, count = counted_holds(lock, USE_HOLD, &hold);
    design->count.middle = count;
    if (lock->server_per_call > 0) {
        design_lengthening(composer, lock, count, hold);
    } else if (hold > 0) {
        design_timed(composer, lock, count, hold);
    } else if (count > 0 && graph_waiters(composer->graph, lock) >= telling_waiters) {
        design->work = compose_define(
            composer, lock->name, "hold",
            amount_times(observe_waiting(composer, lock), rest_of_pass(composer, lock, count, 0)));
    } else if (count == 0 && lock->is_uncounted && design->key && !lock->covers.count &&
               holds_are_visits(composer, lock)) {
        design_by_visits(composer, lock);
    } else if (outermost_weight(lock) > 0 &&
               !(lock->is_inlined && count > 0 && design_counted_inlined(composer, lock, count))) {
        design->work = compose_unknown(composer, lock->name, "hold", assume_work(composer, lock));
        if (count == 0 && !lock->is_inlined)
            design->count =
                compose_define(composer, lock->name, "per_call", count_by_waiting(composer, lock));
    }
    design->pass = design->work.middle + overhead_of(composer, lock);
    composer->unlisted += design->holders / graph_busy_cpus(composer->graph);
}

/* A recording times its readers too, and knows when a holder is off its CPU. */
static void count_recorded_holders(Composer *composer, const GraphObject *lock)
{
    const Graph *graph = composer->graph;
    ObjectDesign *design = design_of(composer, lock);
    const double most_closed = 0.9;
    double exclusive = design->holders, closed = 0; /* the part of the time for which the background has it */
    design->holders = 0;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object) {
        double holders = inference_middle(use->per_call) * inference_middle(graph->throughput) * use->hold;
        design->holders += holders * (1 - use->sleep.part);
        composer->asleep += graph_is_background(use->site) ? 0 : holders * use->sleep.part;
        closed +=
            graph_is_background(use->site) && use->kind == USE_HOLD ? holders / design->instances.middle : 0;
    }
    closed = fmin(closed, most_closed);
    composer->is_interrupted |= closed > telling_waiters;
    composer->asleep += graph_busy_cpus(graph) * (1 - graph_background_share(graph)) * closed / (1 - closed);
    composer->unlisted += (design->holders - exclusive) / graph_busy_cpus(graph);
}

void design_locks(Composer *composer)
{
    for (const GraphObject *lock = composer->graph->objects; lock; lock = lock->next) {
        design_of(composer, lock)->hold_factor = amount_of(composer, 1);
        if (lock->is_lock && lock->uses_of_kind[USE_HOLD])
            design_lock(composer, lock);
        if (lock->is_recorded)
            count_recorded_holders(composer, lock);
    }
}
