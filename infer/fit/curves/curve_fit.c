#include "infer/fit/curves/curve_fit.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "infer/fit/assessment.h"
#include "infer/fit/curves/fitted_machine.h"
#include "infer/fit/curves/point.h"
#include "model/scenario/machine_priors.h"
#include "study/runs/ensemble.h"

enum { PREDICTING_MEMBERS = 20 };

static const double BUDGET = 3e8; /* events, at an effort of 1 */
/* Of the logarithm: how far the model may be from a point alone, and from one with contention. */
static const double ALONE_DEVIATION = 0.03, CONTENDED_DEVIATION = 0.1;

static const char machine_prefix[] = "machine.";

typedef struct {
    CurveFit *fit;
    const CurvePoint *points;
    size_t point_count;
    Scenario **placed; /* each point's scenario, on its CPUs of the machine */
    Unknown *unknowns;
    const Scenario **owners; /* of each unknown; NULL for the machine's */
    size_t unknown_count, owner_count;
    Member kept; /* the machine's figures, where they are not fitted */
} CurveFitting;

static bool is_of_machine(const char *unknown)
{
    return strncmp(unknown, machine_prefix, sizeof machine_prefix - 1) == 0;
}

/* Whether the unknown `name` of `owner` is also one of `scenario`. */
static bool is_shared(const Scenario *owner, const Scenario *scenario, const char *name)
{
    if (!owner || owner == scenario)
        return true;
    const Node *theirs = node_get(node_get(owner->root, "parameters"), name);
    const Node *ours = node_get(node_get(scenario->root, "parameters"), name);
    return theirs && ours && theirs->place.file && ours->place.file &&
           strcmp(theirs->place.file, ours->place.file) == 0;
}

static bool add_unknowns(CurveFitting *fitting, size_t point, bool keeps_machine, Error *error)
{
    Arena *arena = &fitting->fit->arena;
    const Scenario *scenario = fitting->points[point].scenario;
    Unknown *unknowns;
    size_t count;
    if (!ensemble_unknowns(fitting->placed[point], arena, &unknowns, &count, error))
        return false;
    for (const Unknown *unknown = unknowns; unknown < unknowns + count; unknown++) {
        bool is_new = !keeps_machine || !is_of_machine(unknown->name);
        for (size_t u = 0; u < fitting->unknown_count; u++)
            is_new &= strcmp(fitting->unknowns[u].name, unknown->name) != 0 ||
                      !is_shared(fitting->owners[u], scenario, unknown->name);
        if (is_new) {
            *ARENA_PUSH(arena, fitting->unknowns, fitting->unknown_count) = *unknown;
            *ARENA_PUSH(arena, fitting->owners, fitting->owner_count) =
                is_of_machine(unknown->name) ? NULL : scenario;
        }
    }
    return true;
}

/* A member's later values stand over its earlier ones of the same name. */
typedef struct {
    const char **names;
    double *values;
    size_t count;
} MemberDraft;

static MemberDraft draft_from(const Member *member, size_t room)
{
    MemberDraft draft = {NEW(const char *, member->count + room), NEW(double, member->count + room),
                         member->count};
    for (size_t i = 0; i < member->count; i++) {
        draft.names[i] = member->names[i];
        draft.values[i] = member->values[i];
    }
    return draft;
}

static void draft_set(MemberDraft *draft, const char *name, double value)
{
    size_t place = 0;
    while (place < draft->count && strcmp(draft->names[place], name) != 0)
        place++;
    draft->count += place == draft->count;
    draft->names[place] = name;
    draft->values[place] = value;
}

static Program *draft_compile(MemberDraft draft, const Scenario *scenario, Error *error)
{
    Program *program =
        program_compile(scenario, &(Member){draft.names, draft.values, draft.count}, NULL, error);
    free((void *)draft.names);
    free(draft.values);
    return program;
}

static bool simulate(void *context, const double *values, uint64_t seed, double length, double *outputs,
                     double *cost)
{
    const CurveFitting *fitting = context;
    bool ran = true;
    for (size_t i = 0; ran && i < fitting->point_count; i++) {
        MemberDraft draft = draft_from(&fitting->kept, fitting->unknown_count);
        for (size_t u = 0; u < fitting->unknown_count; u++)
            if (is_shared(fitting->owners[u], fitting->points[i].scenario, fitting->unknowns[u].name))
                draft_set(&draft, fitting->unknowns[u].name, values[u]);
        Error why;
        Program *program = draft_compile(draft, fitting->placed[i], &why);
        ran = program && point_throughput(program, hash_mix(seed, i), length, &outputs[i], cost, &why);
        outputs[i] = log(outputs[i]);
        if (program)
            program_free(program);
    }
    return ran;
}

static bool place_points(CurveFitting *fitting, const Node *base, bool keeps_machine,
                         const StudyOptions *options, Error *error)
{
    Arena *arena = &fitting->fit->arena;
    const Node *machine = keeps_machine ? base : fitted_machine_priors(arena, base, error);
    for (size_t i = 0; machine && i < fitting->point_count; i++) {
        const CurvePoint *point = &fitting->points[i];
        if (!(point->throughput > 0) || !isfinite(point->throughput))
            return error_input(error, "the throughput of %s on %u CPUs must be above 0",
                               point->scenario->name, point->cpus);
        fitting->placed[i] = point_scenario(point->scenario, machine, point->cpus, error);
        Program *program = fitting->placed[i] ? program_compile(fitting->placed[i], NULL, NULL, error) : NULL;
        if (!program)
            return false;
        program_free(program);
        if (!add_unknowns(fitting, i, keeps_machine, error))
            return false;
    }
    Ensemble ensemble = {0};
    if (!machine ||
        (keeps_machine && fitting->point_count &&
         !ensemble_draw(fitting->placed[fitting->point_count - 1], options, 0, arena, &ensemble, error)))
        return false;
    fitting->kept = ensemble.central;
    return true;
}

static bool sample(CurveFitting *fitting, const StudyOptions *options, Error *error)
{
    CurveFit *fit = fitting->fit;
    Aim *aims = ARENA_NEW(&fit->arena, Aim, fitting->point_count);
    for (size_t i = 0; i < fitting->point_count; i++) {
        double aim = log(fitting->points[i].throughput);
        aims[i] = (Aim){aim, aim, fitting->points[i].cpus == 1 ? ALONE_DEVIATION : CONTENDED_DEVIATION};
    }
    Problem problem = {.prior = prior_make(fitting->unknowns, fitting->unknown_count, NULL, 0, &fit->arena),
                       .aims = aims,
                       .output_count = fitting->point_count,
                       .simulate = simulate,
                       .context = fitting,
                       .budget = BUDGET * (options->effort > 0 ? options->effort : 1)};
    if (!sampler_draw(&problem, USUAL_MEMBERS, options, &fit->arena, &fit->draws, error))
        return false;
    if (fit->draws.count == 0)
        return error_failed(error, "the curves' scenarios could not be simulated; `run` shows why");
    for (size_t u = 0; u < fitting->unknown_count; u++) {
        FitUnknown found =
            assessment_of_unknown(&problem.prior, u, fit->draws.values, fit->draws.count, &fit->arena);
        const char *name = fitting->unknowns[u].name + (fitting->owners[u] ? 0 : sizeof machine_prefix - 1);
        if (fitting->owners[u] || fitted_machine_takes(name, found.finding != FINDING_UNDETERMINED))
            *ARENA_PUSH(&fit->arena, fit->figures, fit->figure_count) =
                (CurveParameter){name, fitting->owners[u], {found.median, found.prior.unit}, u};
    }
    fitted_machine_write(fit, USUAL_MEMBERS);
    return true;
}

CurveFit *curve_fit(const Node *base, const CurvePoint *points, size_t count, bool keeps_machine,
                    const StudyOptions *options, Error *error)
{
    if (count == 0 && !keeps_machine) {
        error_set(error, ERROR_INPUT, NO_PLACE, "there are no points to fit the machine to");
        return NULL;
    }
    CurveFit *fit = NEW(CurveFit, 1);
    fit->machine = node_copy(&fit->arena, base);
    CurveFitting fitting = {.fit = fit,
                            .points = points,
                            .point_count = count,
                            .placed = ARENA_NEW(&fit->arena, Scenario *, count)};
    bool done = place_points(&fitting, base, keeps_machine, options, error) &&
                (fitting.unknown_count == 0 || sample(&fitting, options, error));
    for (size_t i = 0; i < count && fitting.placed[i]; i++)
        scenario_free(fitting.placed[i]);
    if (done)
        return fit;
    curve_fit_free(fit);
    return NULL;
}

void curve_fit_free(CurveFit *fit)
{
    if (!fit)
        return;
    arena_free(&fit->arena);
    free(fit);
}

bool curve_fit_predict(const CurveFit *fit, CurvePoint *point, const Node *machine, MachineAlteration *alter,
                       const StudyOptions *options, Error *error)
{
    Arena arena = {0};
    Ensemble ensemble;
    Scenario *placed = point_scenario(point->scenario, machine, point->cpus, error);
    bool done = placed && ensemble_draw(placed, options, PREDICTING_MEMBERS, &arena, &ensemble, error);
    double sum = 0, cost = 0;
    size_t runs = alter ? 1 : PREDICTING_MEMBERS;
    for (size_t i = 0; done && i < runs; i++) {
        MemberDraft draft = draft_from(&ensemble.members[i % ensemble.member_count], fit->figure_count);
        for (const CurveParameter *figure = fit->figures; figure < fit->figures + fit->figure_count; figure++)
            if (figure->scenario && is_shared(figure->scenario, point->scenario, figure->name))
                draft_set(&draft, figure->name, figure->quantity.value);
        Program *program = draft_compile(draft, placed, error);
        done = program && (!alter || alter(&program->machine, error)) &&
               point_throughput(program, hash_mix(options->seed, i), 1, &point->throughput, &cost, error);
        sum += log(point->throughput);
        if (program)
            program_free(program);
    }
    point->throughput = exp(sum / (double)runs);
    if (placed)
        scenario_free(placed);
    arena_free(&arena);
    return done;
}
