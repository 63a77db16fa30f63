/* Private work: what is left of a call's CPU time once spinning and sections are taken out.
 *
 * One unknown scales it, and each function has its measured part of that, so that `fit` has little to find.
 */
#include <string.h>

#include "infer/estimate/measured/composer.h"
#include "infer/estimate/priors.h"

enum { MOST_FUNCTIONS = 12 };

static const double least_function_share = 0.01, least_work = 0.02, least_other_work = 0.01;
static const double share_tolerance = 0.25, spin_tolerance = 0.1, busy_tolerance = 0.1;
/* A share near the whole is known more closely: its tolerance shrinks by this part at 100%. */
static const double tightening = 0.8;
static const double telling_spin_share = 0.02, small_spin_allowed = 0.05;
/* A function's share is observed only if its work was hardly shrunk to fit, and guessed holds are small. */
static const double least_shrink = 0.9, elastic_reach = 1.5, other_work_reach = 0.25;
/* Work that is a smaller part of a call than this is a difference of large figures, and so is not sure. */
static const double least_sure_work = 0.1;
/* How much of the sections' time may really be work, where their holds are measured; and the most of a call.
 */
static const double doubt_of_holds = 0.3, most_of_a_call = 1.1;
/* With fewer waiters than this, how often CPUs collide depends on how regular their work is. */
static const double short_queue = 2;

/* Times are seconds of one call. */
typedef struct {
    const char *name;
    double share, work;
    bool is_solved; /* it has an unknown of its own, since part of its time is waiting for lines */
    bool is_observed;
} Listed;

typedef struct {
    double call;    /* all of it */
    double scaled;  /* what the one unknown stands for */
    double other;   /* the part of that which is in no listed function */
    double elastic; /* of functions with sections of unknown length, which their own work makes up for */
    Listed *listed;
    size_t count;
} WorkBudget;

static double spinning(const Operating *run)
{
    return (run->spin.share + run->sleep.share) * operating_cpu_per_call(run);
}

static void list_function(const Composer *composer, WorkBudget *budget, const char *name, double share)
{
    const Operating *run = composer->run;
    double time = share * budget->call, spent = portions_share(&composer->spent, name);
    Listed listed = {name, share, fmax(time - spent, 0), portions_share(&composer->stalling, name) > 0, true};
    if (base_server_runs(&composer->base, name)) {
        double theirs = base_server_work(&composer->base, name),
               accesses = base_server_accesses(&composer->base, name, NULL);
        listed.is_observed = theirs + accesses * setting_far_handoff(&run->setting) < time &&
                             !draft_find_function(composer->draft, name);
        listed.work = listed.is_observed ? time - theirs : 0;
    } else if (spent > 0 && composer->most_guessed_hold > 0) {
        listed.work = time;
        listed.is_solved = true;
        listed.is_observed = false;
        budget->elastic += time;
    } else if (spent > 0) {
        /* Its share holds the sections only if they ran in the function itself and their length is known. */
        listed.is_observed = spent <= time && operating_knows_window(run);
    }
    /* How long a server waits for its lines is not known yet, so nothing can be a fixed part of the rest. */
    listed.is_solved |= composer->base.scenario != NULL;
    *ARENA_PUSH(composer->arena, budget->listed, budget->count) = listed;
}

static void list_functions(const Composer *composer, WorkBudget *budget)
{
    const CallProfile *profile = composer->run->profile;
    const Sketch *sketch = composer->run->givens->sketch;
    for (size_t i = 0; profile && i < profile->function_count; i++) {
        const ProfiledFunction *function = &profile->functions[i];
        double share = (function->self - function->spinning) / (1 - profile->idle);
        bool is_named = sketch_names_have(sketch->functions, function->name) ||
                        sketch_names_have(sketch->edited, function->name);
        if (function->role->role != ROLE_IDLE && share > 0 &&
            (is_named || (budget->count < MOST_FUNCTIONS && share >= least_function_share)))
            list_function(composer, budget, function->name, share);
    }
}

/* What the sections and the server's own steps take is in the profile somewhere: first in what is not listed.
 */
static WorkBudget estimate_budget(const Composer *composer)
{
    WorkBudget budget = {.call = operating_cpu_per_call(composer->run)};
    list_functions(composer, &budget);
    double spent = portions_sum(&composer->spent), listed = 0;
    double left = budget.call - spinning(composer->run) - spent - base_server_work(&composer->base, NULL) +
                  fmin(budget.elastic, spent);
    left = fmax(left, least_work * budget.call);
    for (size_t i = 0; i < budget.count; i++)
        listed += budget.listed[i].work;
    budget.scaled = budget.other = fmax(left - listed, least_other_work * left);
    double shrink = listed > 0 ? fmin(1, (left - budget.other) / listed) : 1;
    for (size_t i = 0; i < budget.count; i++) {
        Listed *function = &budget.listed[i];
        if (function->is_solved)
            continue;
        function->work *= shrink;
        function->is_observed &=
            shrink > least_shrink &&
            composer->most_guessed_hold < elastic_reach * budget.elastic + other_work_reach * budget.other;
        budget.scaled += function->work;
    }
    return budget;
}

static Inference estimate_private_work(const Composer *composer, const WorkBudget *budget)
{
    const Operating *run = composer->run;
    const Machine *machine = &run->setting.machine;
    double sleepers = run->survey.sleep_waits / run->window.range.low;
    bool has_threads_to_spare = run->givens->tasks.range.low >= run->cpus + 2 * sleepers;
    bool is_sure = (run->setting.busy.source || !composer->draft->load.clients || has_threads_to_spare ||
                    sleepers == 0) &&
                   !composer->stalling.count && (spinning(run) > 0 || operating_knows_window(run)) &&
                   budget->scaled > least_sure_work * budget->call;
    Inference work = composer->base.scenario
                         ? prior_times(run->arena, "work_beside_server", budget->scaled, UNIT_TIME)
                     : is_sure ? prior_times(run->arena, "work_when_sure", budget->scaled, UNIT_TIME)
                               : prior_times(run->arena, "work_when_unsure", budget->scaled, UNIT_TIME);
    double doubtful =
        (is_sure && !run->survey.is_from_profile ? doubt_of_holds : 1) * portions_sum(&composer->spent);
    work.range = (Range){work.range.low / (machine->smt > 1 ? machine->smt_slowdown : 1),
                         fmin(work.range.high + doubtful, most_of_a_call * budget->call)};
    return work;
}

static void put_compute(Draft *draft, DraftFunction *function, const Term *mean)
{
    const Term *spread = draft_find_parameter(draft, "work_spread");
    draft_compute(draft, &function->steps, mean, spread ? VARIES_LOGNORMALLY : VARIES_EXPONENTIALLY)->sigma =
        spread;
}

static void put_function(Composer *composer, const Listed *listed, const Term *private_work, double scaled)
{
    Draft *draft = composer->draft;
    Arena *arena = composer->arena;
    draft->named_share += listed->share;
    if (listed->work <= 0)
        return;
    DraftFunction *function = composer_function(composer, listed->name);
    function->comment = arena_format(arena, "%.4g%% of %s", 100 * listed->share,
                                     basename(composer->run->profile->table->place.file));
    if (listed->is_solved)
        draft_compute(draft, &function->steps,
                      draft_unknown(draft, draft_fresh_name(draft, listed->name, "work"),
                                    prior_times(arena, "work_of_stalling_function", listed->work, UNIT_TIME)),
                      VARIES_NOT);
    else
        put_compute(draft, function,
                    term_product(arena, private_work, term_share(arena, listed->work / scaled)));
    if (listed->is_observed)
        draft_observe(draft, (DraftObservation){"functions", function->name,
                                                .value = term_share(arena, listed->share),
                                                .tolerance = share_tolerance});
}

static void put_other_work(const Composer *composer, const Term *mean)
{
    Draft *draft = composer->draft;
    Arena *arena = composer->arena;
    if (composer->pieces) {
        const Term *pieces = term_sum(arena, term_number(arena, 1), composer->pieces);
        mean = term_quotient(
            arena, mean,
            draft_define(draft, "pieces", term_noted(arena, pieces, "of " OTHER_WORK " in a call")));
    }
    DraftFunction *function = draft_function(draft, OTHER_WORK);
    function->comment = "all that is not listed by name";
    put_compute(draft, function, mean);
    draft_call(draft, &draft->call, OTHER_WORK);
}

static void observe_spinning(const Composer *composer, WaitingShare waiting, const char *symbol, bool sleeps)
{
    const Operating *run = composer->run;
    Arena *arena = composer->arena;
    double explained = 0;
    for (size_t i = 0; i < run->survey.count; i++)
        explained +=
            kind_traits(run->survey.locks[i].kind)->sleeps == sleeps ? run->survey.locks[i].wait_total : 0;
    if (explained == 0 || !waiting.symbol || (sleeps && !run->survey.is_from_profile))
        return;
    composer->draft->spin_share += waiting.share;
    DraftObservation seen = {"functions", symbol, .comment = "all the functions that spin"};
    double by_table = explained / run->window.range.low / (run->cpus * run->busy);
    if (waiting.share < telling_spin_share) {
        seen.at_most = term_share(arena, small_spin_allowed);
    } else if (operating_knows_window(run) && fabs(by_table / waiting.share - 1) > spin_tolerance) {
        seen.at_least = term_share(arena, fmin(by_table, waiting.share));
        seen.at_most = term_share(arena, fmin(fmax(by_table, waiting.share), 1));
    } else {
        seen.value = term_share(arena, waiting.share);
        seen.tolerance = spin_tolerance * (1 - tightening * waiting.share);
    }
    draft_observe(composer->draft, seen);
}

void compose_work(Composer *composer)
{
    const Operating *run = composer->run;
    Draft *draft = composer->draft;
    Arena *arena = composer->arena;
    WorkBudget budget = estimate_budget(composer);
    const Term *private_work = draft_unknown(draft, "private_work", estimate_private_work(composer, &budget));
    const SurveyedLock *worst = run->survey.locks;
    if (run->survey.count && !worst->sleeps && operating_waiters(run, worst->wait_total) < short_queue)
        draft_unknown(draft, "work_spread", prior(arena, "work_spread"));
    observe_spinning(composer, run->spin, composer->spin_symbol, false);
    observe_spinning(composer, run->sleep, run->sleep.symbol, true);
    for (size_t i = 0; i < budget.count; i++)
        put_function(composer, &budget.listed[i], private_work, budget.scaled);
    put_other_work(composer,
                   term_product(arena, private_work, term_share(arena, budget.other / budget.scaled)));
    if (run->profile)
        draft->shares_comment = arena_format(arena, "Shares of the busy time, from %s.",
                                             source_at(arena, run->profile->table->place));
    else
        draft->named_share = draft->spin_share = NAN;
    if (run->setting.busy.source && draft->load.clients)
        draft_observe_inference(draft, "cpu_busy", run->setting.busy, busy_tolerance);
}
