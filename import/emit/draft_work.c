/* Private work: what is left of a call's CPU time once spinning and sections are taken out.
 *
 * One unknown scales it, and each function has its measured part of that, so that `fit` has little to find.
 */
#include <string.h>

#include "import/emit/draft.h"

enum { MOST_FUNCTIONS = 12 };

static const double least_function_share = 0.01, least_work = 0.02, least_other_work = 0.01;
static const double share_tolerance = 0.25, spin_tolerance = 0.1, busy_tolerance = 0.1,
                    telling_spin_share = 0.02;

/* Times are seconds of one call. */
typedef struct {
    const char *name;
    double share, work;
    bool is_solved; /* it has an unknown of its own, since part of its time is waiting for lines */
    bool is_observed;
} Listed;

typedef struct {
    Draft *draft;
    double call;    /* all of it */
    double scaled;  /* what the one unknown stands for */
    double other;   /* the part of that which is in no listed function */
    double elastic; /* of functions with sections of unknown length, which their own work makes up for */
    Listed listed[MOST_FUNCTIONS];
    size_t count;
} WorkBudget;

static double spinning(const Plan *plan)
{
    return (plan->parts.spin.share + plan->parts.sleep.share) * plan_cpu_per_call(plan);
}

static void list_function(WorkBudget *budget, const Portion *function)
{
    Draft *draft = budget->draft;
    double time = function->share * budget->call, spent = portions_share(&draft->spent, function->name);
    Listed listed = {function->name, function->share, fmax(time - spent, 0),
                     portions_share(&draft->stalling, function->name) > 0, true};
    if (base_server_runs(&draft->base, function->name)) {
        double theirs = base_server_work(&draft->base, function->name),
               accesses = base_server_accesses(&draft->base, function->name, NULL);
        listed.work = fmax(time - theirs, 0);
        listed.is_solved = true;
        listed.is_observed = theirs + accesses * plan_far_handoff(draft->plan) < time &&
                             !node_get(draft_section(draft, "functions"), function->name);
        listed.work = listed.is_observed ? listed.work : 0;
    } else if (spent > 0 && draft->most_guessed_hold > 0) {
        listed.work = time;
        listed.is_solved = true;
        listed.is_observed = false;
        budget->elastic += time;
    } else if (spent > 0) {
        /* Its share holds the sections only if they ran in the function itself and their length is known. */
        listed.is_observed = spent <= time && draft->plan->window_state == WINDOW_KNOWN;
    }
    /* How long a server waits for its lines is not known yet, so nothing can be a fixed part of the rest. */
    listed.is_solved |= draft->base.scenario != NULL;
    budget->listed[budget->count++] = listed;
}

/* What the sections and the server's own steps take is in the profile somewhere: first in what is not listed.
 */
static void balance(WorkBudget *budget)
{
    Draft *draft = budget->draft;
    double left = budget->call - spinning(draft->plan) - portions_sum(&draft->spent) -
                  base_server_work(&draft->base, NULL);
    double listed = 0;
    left += fmin(budget->elastic, portions_sum(&draft->spent));
    left = fmax(left, least_work * budget->call);
    for (size_t i = 0; i < budget->count; i++)
        listed += budget->listed[i].work;
    budget->other = fmax(left - listed, least_other_work * left);
    double shrink = listed > 0 ? fmin(1, (left - budget->other) / listed) : 1;
    budget->scaled = budget->other;
    for (size_t i = 0; i < budget->count; i++) {
        Listed *function = &budget->listed[i];
        if (function->is_solved)
            continue;
        function->work *= shrink;
        function->is_observed &=
            shrink > 0.9 && draft->most_guessed_hold < 1.5 * budget->elastic + budget->other / 4;
        budget->scaled += function->work;
    }
}

static Range work_range(const WorkBudget *budget)
{
    const Draft *draft = budget->draft;
    const Plan *plan = draft->plan;
    bool has_threads_to_spare = plan->threads >= plan->cpus + 2 * plan->sleep_waits / plan->window.low;
    bool is_sure =
        (plan->busy_is_known || !draft->has_load || has_threads_to_spare || plan->sleep_waits == 0) &&
        !draft->stalling.count && (spinning(plan) > 0 || plan->window_state != WINDOW_UNKNOWN) &&
        budget->scaled > 5 * least_work * budget->call;
    double slowdown = plan->machine.smt > 1 ? plan->machine.smt_slowdown : 1;
    double most = fmin(budget->scaled * 1.25 +
                           (is_sure && !plan->locks_from_profile ? 0.3 : 1) * portions_sum(&draft->spent),
                       1.1 * budget->call);
    return (Range){budget->scaled / slowdown / (draft->base.scenario ? 30 : is_sure ? 2.5 : 10), most};
}

static void put_compute(Draft *draft, Node *steps, const char *mean, const char *comment)
{
    Node *step = node_append(draft->arena, steps, node_map(draft->arena)),
         *time = draft_map(draft, step, "compute");
    bool has_spread = node_get(draft_section(draft, "parameters"), "work_spread") != NULL;
    draft_put(draft, time, has_spread ? "lognormal" : "exponential", mean);
    if (has_spread)
        draft_put(draft, time, "sigma", "$work_spread");
    steps->comment = comment;
}

static void put_function(WorkBudget *budget, const Listed *function)
{
    Draft *draft = budget->draft;
    const char *source = arena_format(draft->arena, "%s of %s", draft_percent(draft, function->share),
                                      basename(draft->plan->tables.profile->place.file));
    if (function->work > 0 && function->is_solved) {
        const char *work =
            draft_unknown(draft, draft_parameter_name(draft, function->name, "work"),
                          (Range){function->work / 200, 1.2 * function->work}, UNIT_TIME,
                          "its share of the profile, less what it does to shared lines and locks");
        Node *steps = draft_function(draft, function->name);
        draft_step(draft, steps, "compute", work);
        steps->comment = source;
    } else if (function->work > 0) {
        put_compute(draft, draft_function(draft, function->name),
                    arena_format(draft->arena, "$private_work * %s",
                                 draft_percent(draft, function->work / budget->scaled)),
                    source);
    }
    if (function->is_observed && function->work > 0)
        draft_put(draft, draft_map(draft, draft_section(draft, "observed"), "functions"),
                  draft_function_name(function->name), draft_percent(draft, function->share));
}

static void put_other_work(WorkBudget *budget)
{
    Draft *draft = budget->draft;
    const char *mean = "$private_work";
    if (budget->other < budget->scaled)
        mean =
            arena_format(draft->arena, "%s * %s", mean, draft_percent(draft, budget->other / budget->scaled));
    if (draft->pieces.length) {
        draft_put(draft, draft_section(draft, "parameters"), "pieces",
                  arena_format(draft->arena, "1%s", text_string(&draft->pieces)))
            ->comment = "of " OTHER_WORK " in a call";
        mean = arena_format(draft->arena, "%s / $pieces", mean);
    }
    put_compute(draft, draft_list(draft, draft_section(draft, "functions"), OTHER_WORK), mean,
                "all that is not listed by name");
    draft_step(draft, draft->calls, "call", OTHER_WORK);
}

/* Into the server's threads, or into each kind of call. */
static void put_calls(Draft *draft)
{
    Node *requests = draft_section(draft, "requests");
    if (!draft->base.scenario && requests->count <= 1) {
        node_put(draft->arena, draft_map(draft, requests, requests->count ? requests->items[0]->key : "call"),
                 "do", draft->calls);
        return;
    }
    const char *name =
        node_get(draft_section(draft, "functions"), "measured_work") ? "[measured work]" : "measured_work";
    node_put(draft->arena, draft_section(draft, "functions"), name, draft->calls);
    if (draft->base.scenario) {
        const Node *hook = base_server_item(&draft->base, "server", "on_dequeue");
        Node *steps = hook ? node_copy(draft->arena, hook) : node_list(draft->arena);
        draft_step(draft, node_put(draft->arena, draft_section(draft, "server"), "on_dequeue", steps), "call",
                   name);
        return;
    }
    for (size_t i = 0; i < requests->count; i++)
        draft_step(draft, draft_list(draft, requests->items[i], "do"), "call", name);
}

static void observe_spinning(Draft *draft, const Spinning *sort, const char *symbol, bool sleeps)
{
    const Plan *plan = draft->plan;
    double explained = 0;
    for (size_t i = 0; i < plan->lock_count; i++)
        explained += plan->locks[i].sleeps == sleeps ? plan->locks[i].wait_total : 0;
    if (explained == 0 || !sort->symbol || (sleeps && !plan->locks_from_profile))
        return;
    plan->result->spin_share += sort->share;
    Node *functions = draft_map(draft, draft_section(draft, "observed"), "functions"), *figure;
    double by_table = explained / plan->window.low / (plan->cpus * plan->busy);
    if (sort->share < telling_spin_share) {
        figure = node_put(draft->arena, functions, symbol,
                          draft_step(draft, NULL, "at_most", draft_percent(draft, 2.5 * telling_spin_share)));
    } else if (plan->window_state != WINDOW_UNKNOWN && fabs(by_table / sort->share - 1) > spin_tolerance) {
        figure = draft_between(draft, functions, symbol, draft_percent(draft, fmin(by_table, sort->share)),
                               draft_percent(draft, fmin(fmax(by_table, sort->share), 1)));
    } else {
        figure = draft_observe(draft, functions, symbol, draft_percent(draft, sort->share),
                               spin_tolerance * (1 - 0.8 * sort->share));
    }
    figure->comment = "all the functions that spin";
}

static void loosen_shares(Draft *draft)
{
    Node *functions = node_get(draft_section(draft, "observed"), "functions");
    for (size_t i = 0; functions && i < functions->count; i++)
        if (functions->items[i]->kind == NODE_SCALAR)
            draft_observe(draft, functions, functions->items[i]->key, functions->items[i]->text,
                          share_tolerance);
    if (functions)
        functions->comment = arena_format(draft->arena, "Shares of the busy time, from %s.",
                                          plan_source(draft->plan, draft->plan->tables.profile->place));
}

/* How often CPUs collide at a lock that is not saturated depends on how regular their work is. */
static bool regularity_matters(const Plan *plan)
{
    const PlannedLock *worst = plan->locks;
    return plan->lock_count && !worst->sleeps && worst->wait_total / range_middle(plan->window) < 2;
}

void draft_work(Draft *draft)
{
    Plan *plan = draft->plan;
    WorkBudget budget = {.draft = draft, .call = plan_cpu_per_call(plan)};
    const Portions *work = &plan->parts.work;
    for (size_t i = 0; i < work->count && i < MOST_FUNCTIONS && work->items[i].share >= least_function_share;
         i++) {
        list_function(&budget, &work->items[i]);
        plan->result->named_share += work->items[i].share;
    }
    balance(&budget);
    draft_unknown(draft, "private_work", work_range(&budget), UNIT_TIME,
                  arena_format(draft->arena, "of the %s of CPU time that a call has",
                               draft_quantity(draft, budget.call, UNIT_TIME)));
    if (regularity_matters(plan))
        draft_unknown(draft, "work_spread", (Range){0.02, 1}, UNIT_NUMBER,
                      "assumed: how much work varies from call to call");
    observe_spinning(draft, &plan->parts.spin, draft->spin_symbol, false);
    observe_spinning(draft, &plan->parts.sleep, plan->parts.sleep.symbol, true);
    for (size_t i = 0; i < budget.count; i++)
        put_function(&budget, &budget.listed[i]);
    loosen_shares(draft);
    put_other_work(&budget);
    put_calls(draft);
    if (plan->busy_is_known && draft->has_load)
        draft_observe(draft, draft_section(draft, "observed"), "cpu_busy", draft_percent(draft, plan->busy),
                      busy_tolerance)
            ->comment = plan->stated->busy > 0 ? "--busy" : "what the profile does not spend idle";
}
