#include "infer/fit/fit.h"

#include <stdlib.h>

#include "infer/fit/solver.h"
#include "infer/fit/verdict.h"
#include "study/observed/extrapolation.h"
#include "study/runs/ensemble.h"

enum { FEWEST_MEMBERS = 2 };

static const double BUDGET = 3e8; /* events, at an effort of 1 */
/* The runs that judge the ensemble, beside the usual. */
static const double JUDGING_EFFORT = 0.5;

static const char extra_misses[] = "{between: [0.02, 2], source: \"assumed by fit: undeclared neighbours, a "
                                   "loaded interconnect; 0 leaves them out\"}";

typedef struct {
    StudyOptions options, judging;
    Arena arena;
    Scenario *scenario; /* a copy, without an earlier fit */
    Observed observed;
    Runner runner;
    ScenarioProblem posed;
    Unknown *unknowns;
    size_t unknown_count;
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

static void fitting_open(Fitting *fitting, const Scenario *scenario, const StudyOptions *options)
{
    *fitting = (Fitting){.options = *options, .scenario = scenario_copy(scenario)};
    StudyOptions *own = &fitting->options;
    own->effort = own->effort > 0 ? own->effort : 1;
    own->member = NULL;
    own->priors_only = own->screening = false;
    fitting->judging = *own;
    fitting->judging.effort *= JUDGING_EFFORT;
    fitting->runner = runner_open(&fitting->judging);
    fitting->posed = (ScenarioProblem){
        .scenario = fitting->scenario, .observed = &fitting->observed, .runner = &fitting->runner};
}

static void fitting_close(Fitting *fitting)
{
    runner_close(&fitting->runner);
    observed_free(&fitting->observed);
    scenario_free(fitting->scenario);
    arena_free(&fitting->arena);
}

/* A real program's access costs more than the model's bare figure, by nobody knows how much. */
static bool allow_extra_misses(Scenario *scenario, Error *error)
{
    const Node *data = node_get(scenario->root, "data");
    return !data || !data->count || node_get(scenario->root, "extra_misses") ||
           scenario_set(scenario, "extra_misses", extra_misses, NULL, error);
}

static bool find_unknowns(Fitting *fitting, size_t members, Error *error)
{
    Place file = {.file = fitting->scenario->name};
    if (!ensemble_unknowns(fitting->scenario, &fitting->arena, &fitting->unknowns, &fitting->unknown_count,
                           error))
        return false;
    if (fitting->unknown_count == 0)
        return error_at(
            error, file,
            "there is no unknown to fit; write a doubtful value as a range, such as {between: [1us, 10us]}");
    if (fitting->unknown_count > LIMIT_FITTED_UNKNOWNS)
        return error_at(
            error, file,
            "%zu unknowns are more than the limit on fitted unknowns, %d; give the minor ones values",
            fitting->unknown_count, LIMIT_FITTED_UNKNOWNS);
    if (members < FEWEST_MEMBERS || members > LIMIT_FITTED_MEMBERS)
        return error_input(error,
                           "the runs of a fit are the members of its ensemble: at least %d, and at most the "
                           "limit on members, %d",
                           FEWEST_MEMBERS, LIMIT_FITTED_MEMBERS);
    return true;
}

static void keep_ensemble(Fitting *fitting, const Assessment *assessment, double *const *values,
                          Scenario *scenario)
{
    size_t count = assessment->fit->members;
    Member *members = ARENA_NEW(&fitting->arena, Member, count);
    for (size_t i = 0; i < count; i++)
        members[i] = (Member){fitting->posed.names, values[i], fitting->unknown_count};
    scenario_set_ensemble(fitting->scenario, fitting->unknowns, fitting->unknown_count, members, count);
    extrapolation_record(fitting->scenario, &fitting->observed, assessment->results);
    verdict_record(assessment, &fitting->observed, fitting->scenario);
    Scenario old = *scenario;
    *scenario = *fitting->scenario;
    *fitting->scenario = old;
}

static Fit *conclude(Fitting *fitting, Assessment *assessment, double *const *values, Scenario *scenario)
{
    Fit *fit = assessment->fit;
    verdict_reach(assessment, &fitting->observed);
    if (fit->explained || fitting->options.keep_going)
        keep_ensemble(fitting, assessment, values, scenario);
    assessment_free(assessment);
    return fit;
}

static Fit *sample_and_assess(Fitting *fitting, size_t members, Scenario *scenario, Error *error)
{
    Draws draws;
    Assessment assessment;
    fitting->posed.problem.budget = BUDGET * fitting->options.effort;
    if (!sampler_draw(&fitting->posed.problem, members, &fitting->options, &fitting->arena, &draws, error))
        return NULL;
    if (draws.count == 0) {
        error_set(error, ERROR_FAILED, NO_PLACE,
                  "too few of %zu draws from the ranges of the unknowns could be simulated; `run` shows why",
                  (size_t)draws.check.runs);
        return NULL;
    }
    if (!assessment_make(&fitting->posed, draws.values, members, draws.count - members, &assessment, error))
        return NULL;
    Fit *fit = assessment.fit;
    fit->was_sampled = true;
    fit->sampling = draws.check;
    fit->runs += draws.check.runs;
    fit->events_simulated += (uint64_t)draws.check.events;
    return conclude(fitting, &assessment, draws.values, scenario);
}

static Fit *solve(Fitting *fitting, size_t members, Scenario *scenario, Error *error)
{
    double **values;
    Assessment assessment;
    Runner runner = fitting->runner;
    runner.options = &fitting->options;
    ScenarioProblem posed = fitting->posed;
    posed.runner = &runner;
    return solver_solve(&posed, members, &fitting->arena, &values, &assessment, error)
               ? conclude(fitting, &assessment, values, scenario)
               : NULL;
}

/* After an attempt that may have failed to explain the data, or none. */
static Fit *sample(Fitting *fitting, Fit *earlier, size_t members, Scenario *scenario, Notes *notes,
                   Error *error)
{
    Fit *fit = scenario_problem_plan(&fitting->posed, &fitting->arena, notes, error)
                   ? sample_and_assess(fitting, members, scenario, error)
                   : NULL;
    if (fit && earlier) {
        fit->runs += earlier->runs;
        fit->events_simulated += earlier->events_simulated;
    }
    fit_free(earlier);
    return fit;
}

static bool falls_short(const Fit *fit, const StudyOptions *options)
{
    return fit && !fit->explained && !options->keep_going;
}

Fit *study_fit(Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error)
{
    Fitting fitting;
    fitting_open(&fitting, scenario, options);
    node_delete(fitting.scenario->root, "fitted");
    size_t members = options->runs ? options->runs : USUAL_MEMBERS;
    bool posed =
        allow_extra_misses(fitting.scenario, error) &&
        read_observed(fitting.scenario, &fitting.observed, error) &&
        find_unknowns(&fitting, members, error) &&
        scenario_problem_pose(&fitting.posed, fitting.unknowns, fitting.unknown_count, &fitting.arena, error);
    bool solves = posed && solver_applies(&fitting.observed);
    Fit *fit = solves ? solve(&fitting, members, scenario, error) : NULL;
    if (solves ? falls_short(fit, options) : posed)
        fit = sample(&fitting, fit, members, scenario, notes, error);
    /* Short runs miss a queue that is slow to form, so the model is not blamed on their word alone. */
    fitting.posed.is_patient = true;
    if (falls_short(fit, options))
        fit = sample(&fitting, fit, members, scenario, NULL, error);
    fitting_close(&fitting);
    return fit;
}

static Fit *assess_held(Fitting *fitting, Notes *notes, Error *error)
{
    Ensemble ensemble;
    if (!ensemble_draw(fitting->scenario, &fitting->options, fitting->options.runs, &fitting->arena,
                       &ensemble, error))
        return NULL;
    if (!ensemble.fitted) {
        error_set(error, ERROR_INPUT, (Place){.file = fitting->scenario->name}, "it has not been fitted");
        return NULL;
    }
    fitting->posed.is_patient = true;
    if (!scenario_problem_pose(&fitting->posed, ensemble.unknowns, ensemble.unknown_count, &fitting->arena,
                               error) ||
        !scenario_problem_plan(&fitting->posed, &fitting->arena, notes, error))
        return NULL;
    fitting->posed.problem.focus(&fitting->posed, ensemble.central.values);
    double **values = ARENA_NEW(&fitting->arena, double *, ensemble.member_count);
    for (size_t i = 0; i < ensemble.member_count; i++)
        values[i] = (double *)ensemble.members[i].values;
    Assessment assessment;
    if (!assessment_make(&fitting->posed, values, ensemble.member_count, 0, &assessment, error))
        return NULL;
    verdict_reach(&assessment, &fitting->observed);
    assessment_free(&assessment);
    return assessment.fit;
}

Fit *study_check_fit(const Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error)
{
    Fitting fitting;
    fitting_open(&fitting, scenario, options);
    Fit *fit = read_observed(scenario, &fitting.observed, error) ? assess_held(&fitting, notes, error) : NULL;
    fitting_close(&fitting);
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
    static const char *const names[] = {"determined", "narrowed", "undetermined", "unsettled"};
    return names[finding];
}
