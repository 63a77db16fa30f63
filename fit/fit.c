#include "fit/fit.h"

#include <stdlib.h>

#include "base/hash.h"
#include "fit/assessment.h"
#include "fit/likelihood.h"
#include "study/runs/ensemble.h"
#include "study/runs/pilot.h"
#include "study/statistics/statistics.h"
#include "study/workers/parallel.h"

enum { FEWEST_MEMBERS = 2, FEWEST_PARTICLES = 48 };

static const double BUDGET = 1e9;             /* events, at an effort of 1 */
static const double SEARCH_EFFORT = 0.35;     /* the length of the sampler's runs, beside the usual */
static const double PARTICLES_A_MEMBER = 1.5; /* so that few members are copies of one another */

typedef struct {
    const StudyOptions *options; /* for runs of the usual length */
    Arena arena;
    Likelihood likelihood;
    size_t member_count;
    Particle **chosen;
    Runner runner;
    Schedule schedule;
} Fitting;

static bool read_observed(const Scenario *scenario, Observed *observed, Error *error)
{
    if (!observed_read(scenario, observed, error))
        return false;
    if (observed->point_count == 0)
        return error_at(error, (Place){.file = scenario->name},
                        "there is nothing to fit to; give what was measured under `observed`, such as "
                        "observed: {throughput: 150000}");
    return true;
}

static bool find_unknowns(Fitting *fitting, const Scenario *scenario, Error *error)
{
    Likelihood *likelihood = &fitting->likelihood;
    Place file = {.file = scenario->name};
    Unknown *unknowns;
    /* An earlier fit would hold `slower_than`, and so the priors, to its own machine. */
    Scenario *unfitted = scenario_copy(scenario);
    node_delete(unfitted->root, "fitted");
    bool listed = ensemble_unknowns(unfitted, &fitting->arena, &unknowns, &likelihood->unknown_count, error);
    scenario_free(unfitted);
    if (!listed)
        return false;
    likelihood->unknowns = unknowns;
    if (likelihood->unknown_count == 0)
        return error_at(error, file,
                        "there is no unknown to fit; write a doubtful value as a range, such as "
                        "{between: [1us, 10us]}");
    if (likelihood->unknown_count > LIMIT_FITTED_UNKNOWNS)
        return error_at(
            error, file,
            "%zu unknowns are more than the limit on fitted unknowns, %d; give the minor ones values",
            likelihood->unknown_count, LIMIT_FITTED_UNKNOWNS);
    if (fitting->member_count < FEWEST_MEMBERS || fitting->member_count > LIMIT_FITTED_MEMBERS)
        return error_input(error,
                           "the runs of a fit are the members of its ensemble: at least %d, and at most the "
                           "limit on members, %d",
                           FEWEST_MEMBERS, LIMIT_FITTED_MEMBERS);
    return true;
}

/* Evenly from the particles, so that relatives are skipped; then shuffled, so that any first few are fair. */
static bool sample_members(Fitting *fitting, Error *error)
{
    const StudyOptions *options = fitting->options;
    Posterior posterior = likelihood_posterior(&fitting->likelihood);
    posterior.budget = BUDGET * options->effort;
    size_t members = fitting->member_count,
           count = (size_t)fmax(PARTICLES_A_MEMBER * (double)members, FEWEST_PARTICLES);
    Particle *particles = sampler_draw(&posterior, count, options, &fitting->arena, error);
    if (!particles)
        return false;
    if (!isfinite(particles[0].log_factor))
        return error_failed(error,
                            "none of %zu draws from the ranges of the unknowns could be simulated; "
                            "`run` shows why",
                            count);
    size_t *order = ARENA_NEW(&fitting->arena, size_t, members);
    shuffle_indices(hash_text(options->seed, "members"), order, members);
    fitting->chosen = ARENA_NEW(&fitting->arena, Particle *, members);
    for (size_t i = 0; i < members; i++)
        fitting->chosen[i] = &particles[order[i] * count / members];
    return true;
}

static bool polish_member(void *context, size_t index, Error *error)
{
    Fitting *fitting = context;
    return likelihood_polish(&fitting->likelihood, &fitting->runner, &fitting->schedule,
                             hash_mix(hash_text(fitting->options->seed, "polish"), index),
                             fitting->chosen[index], error);
}

/* Takes out of the private work the noise of short runs, and what a fixed delay got wrong. */
static bool polish_members(Fitting *fitting, Error *error)
{
    const Likelihood *likelihood = &fitting->likelihood;
    if (likelihood->work.solved_count == 0)
        return true;
    Member first = {likelihood->names, fitting->chosen[0]->memo, likelihood->unknown_count};
    Tasks tasks = {
        .count = fitting->member_count, .work = polish_member, .context = fitting, .stage = "polishing"};
    return pilot_schedule(&fitting->runner, likelihood->observed->points[likelihood->work.point].scenario,
                          &first, &fitting->schedule, NULL, error) &&
           parallel_map(&tasks, fitting->options, error);
}

static void put_ensemble(Fitting *fitting, Scenario *scenario)
{
    const Likelihood *likelihood = &fitting->likelihood;
    Member *members = ARENA_NEW(&fitting->arena, Member, fitting->member_count);
    for (size_t i = 0; i < fitting->member_count; i++)
        members[i] = (Member){likelihood->names, fitting->chosen[i]->memo, likelihood->unknown_count};
    scenario_set_ensemble(scenario, likelihood->unknowns, likelihood->unknown_count, members,
                          fitting->member_count);
    Arena *arena = &scenario->arena;
    Node *solved = node_list(arena);
    for (size_t s = 0; s < likelihood->work.solved_count; s++)
        node_append(arena, solved, node_scalar(arena, likelihood->names[likelihood->work.solved[s].unknown]));
    if (solved->count > 0)
        node_put(arena, node_get(scenario->root, "fitted"), "solved", solved);
}

static void add_search_to_report(const Likelihood *likelihood, Fit *fit)
{
    fit->runs += atomic_load(&likelihood->runs);
    fit->events_simulated += atomic_load(&likelihood->events);
    for (size_t s = 0; s < likelihood->work.solved_count; s++) {
        const Solved *solved = &likelihood->work.solved[s];
        FitUnknown *unknown = &fit->unknowns[solved->unknown];
        unknown->solved_by = fit->figures[solved->observation].name;
        /* It may spread over its whole range, but each value is tied to the rest of its member. */
        if (unknown->finding == FINDING_UNDETERMINED)
            unknown->finding = FINDING_NARROWED;
    }
}

/* The ensemble is judged as it will be read back: on a copy, with its values rounded as they are written. */
static Fit *assess_and_keep(Fitting *fitting, Scenario *scenario, Error *error)
{
    Scenario *trial = scenario_copy(scenario);
    put_ensemble(fitting, trial);
    Fit *fit = assessment_make(trial, fitting->likelihood.observed, fitting->options, NULL, error);
    if (fit) {
        add_search_to_report(&fitting->likelihood, fit);
        verdict_reach(fit, fitting->likelihood.observed);
    }
    if (fit && fit->explained) {
        Scenario old = *scenario;
        *scenario = *trial;
        *trial = old;
    }
    scenario_free(trial);
    return fit;
}

static StudyOptions options_for_fit(const StudyOptions *options)
{
    StudyOptions own = *options;
    own.effort = own.effort > 0 ? own.effort : 1;
    own.member = NULL;
    own.priors_only = own.screening = false;
    return own;
}

/* Sets `*solved_some` if private work was solved. */
static Fit *attempt_fit(Scenario *scenario, const Observed *observed, const StudyOptions *options,
                        bool samples_all, bool *solved_some, Notes *notes, Error *error)
{
    StudyOptions search = *options;
    search.effort *= SEARCH_EFFORT;
    search.fixed_delay = true;
    Fitting fitting = {
        .options = options,
        .likelihood = {.observed = observed, .samples_all = samples_all, .runner = runner_open(&search)},
        .member_count = options->runs ? options->runs : USUAL_MEMBERS,
        .runner = runner_open(options)};
    bool found = find_unknowns(&fitting, scenario, error) &&
                 likelihood_prepare(&fitting.likelihood, &fitting.arena, notes, error) &&
                 sample_members(&fitting, error) && polish_members(&fitting, error);
    runner_close(&fitting.likelihood.runner);
    runner_close(&fitting.runner);
    Fit *fit = found ? assess_and_keep(&fitting, scenario, error) : NULL;
    *solved_some = fitting.likelihood.work.solved_count > 0;
    arena_free(&fitting.arena);
    return fit;
}

/* Fixed-point steps can fail where contention answers strongly to private work, so a miss is not blamed on
 * the data before the sampler has tried alone, if the budget allows. */
static Fit *fit_by_any_means(Scenario *scenario, const Observed *observed, const StudyOptions *options,
                             Notes *notes, Error *error)
{
    bool solved_some;
    Fit *first = attempt_fit(scenario, observed, options, false, &solved_some, notes, error);
    if (!first || first->explained || !solved_some ||
        (double)first->events_simulated > BUDGET * options->effort)
        return first;
    Fit *second = attempt_fit(scenario, observed, options, true, &solved_some, notes, error);
    if (second) {
        first->runs = second->runs += first->runs;
        first->events_simulated = second->events_simulated += first->events_simulated;
    }
    if (second && !second->explained) {
        fit_free(second);
        return first;
    }
    fit_free(first);
    return second;
}

Fit *study_fit(Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error)
{
    StudyOptions usual = options_for_fit(options);
    Observed observed;
    Fit *fit = read_observed(scenario, &observed, error)
                   ? fit_by_any_means(scenario, &observed, &usual, notes, error)
                   : NULL;
    observed_free(&observed);
    return fit;
}

Fit *study_check_fit(const Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error)
{

    StudyOptions usual = options_for_fit(options);
    Scenario *copy = scenario_copy(scenario);
    Observed observed;
    Fit *fit = read_observed(scenario, &observed, error)
                   ? assessment_make(copy, &observed, &usual, notes, error)
                   : NULL;
    if (fit)
        verdict_reach(fit, &observed);
    observed_free(&observed);
    scenario_free(copy);
    return fit;
}

void fit_free(Fit *fit)
{
    if (!fit)
        return;
    arena_free(&fit->arena);
    free(fit);
}

const char *finding_name(Finding finding)
{
    static const char *const names[] = {"determined", "narrowed", "undetermined"};
    return names[finding];
}
