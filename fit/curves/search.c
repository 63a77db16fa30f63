/* Levenberg-Marquardt (Marquardt, SIAM J. Appl. Math. 11, 1963), with a weak pull toward the start so that
 * knobs which the points cannot tell apart stay near it. GSL's driver is not used because the differences
 * must be coarse, parallel, and taken only at the points that a knob affects. */
#include "fit/curves/search.h"

#include <gsl/gsl_linalg.h>
#include <math.h>
#include <string.h>

#include "study/workers/parallel.h"

#define POINT_SIGMA 0.05    /* of a residual */
#define BELIEF_SIGMA 0.35   /* of a knob about its start */
#define LEAST_EFFECT 0.06   /* on some residual, over a knob's whole range, for it to be told from noise */
#define DIFFERENCE 0.05     /* the step of a derivative: wide enough to rise above the noise */
#define LEAST_PROGRESS 0.03 /* the part of the cost that a step must save for another to be tried */

enum { MOST_STEPS = 8, SCAN_STOPS = 5 };

static const double dampings[] = {0, 30, 300, 3000};

/* One setting of all the knobs. */
typedef struct {
    double *knobs, *residuals;
    const bool *changed; /* the points that may differ from the best setting's; NULL: all */
} KnobTrial;

typedef struct {
    const SearchProblem *problem;
    const StudyOptions *options;
    Arena arena;
    double *start;
    bool *affects; /* [knob * point_count + point] */
    KnobTrial best;
    KnobTrial *batch;
} KnobSearch;

static double clamp_knob(double knob)
{
    return fmin(1, fmax(0, knob));
}

static KnobTrial copy_of_best(KnobSearch *search)
{
    const SearchProblem *problem = search->problem;
    KnobTrial trial = {.knobs = ARENA_NEW(&search->arena, double, problem->knob_count),
                       .residuals = ARENA_NEW(&search->arena, double, problem->point_count)};
    memcpy(trial.knobs, search->best.knobs, problem->knob_count * sizeof(double));
    memcpy(trial.residuals, search->best.residuals, problem->point_count * sizeof(double));
    return trial;
}

static KnobTrial with_knob_at(KnobSearch *search, size_t knob, double position)
{
    KnobTrial trial = copy_of_best(search);
    trial.knobs[knob] = position;
    trial.changed = &search->affects[knob * search->problem->point_count];
    return trial;
}

static bool simulate_point(void *context, size_t index, Error *error)
{
    const KnobSearch *search = context;
    const SearchProblem *problem = search->problem;
    const KnobTrial *trial = &search->batch[index / problem->point_count];
    size_t point = index % problem->point_count;
    return (trial->changed && !trial->changed[point]) ||
           problem->residual(problem->context, trial->knobs, point, &trial->residuals[point], error);
}

static bool simulate(KnobSearch *search, KnobTrial *trials, size_t count, Error *error)
{
    search->batch = trials;
    Tasks tasks = {.count = count * search->problem->point_count, .work = simulate_point, .context = search};
    bool done = parallel_map(&tasks, search->options, error);
    search->batch = NULL;
    return done;
}

static double cost(const KnobSearch *search, const KnobTrial *trial)
{
    double sum = 0;
    for (size_t point = 0; point < search->problem->point_count; point++)
        sum += pow(trial->residuals[point] / POINT_SIGMA, 2);
    for (size_t knob = 0; knob < search->problem->knob_count; knob++)
        sum += pow((trial->knobs[knob] - search->start[knob]) / BELIEF_SIGMA, 2);
    return sum;
}

static bool keep_best_of(KnobSearch *search, KnobTrial *trials, size_t count, Error *error)
{
    if (!simulate(search, trials, count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (cost(search, &trials[i]) < cost(search, &search->best))
            search->best = trials[i];
    return true;
}

/* Turns each knob to both ends, to learn which points it affects and whether by enough. */
static bool screen(KnobSearch *search, Error *error)
{
    const SearchProblem *problem = search->problem;
    KnobTrial *ends = ARENA_NEW(&search->arena, KnobTrial, 2 * problem->knob_count);
    for (size_t i = 0; i < 2 * problem->knob_count; i++) {
        ends[i] = with_knob_at(search, i / 2, (double)(i % 2));
        ends[i].changed = NULL;
    }
    if (!simulate(search, ends, 2 * problem->knob_count, error))
        return false;
    for (size_t knob = 0; knob < problem->knob_count; knob++) {
        problem->told[knob] = false;
        for (size_t point = 0; point < problem->point_count; point++) {
            double effect = fabs(ends[2 * knob].residuals[point] - ends[2 * knob + 1].residuals[point]);
            search->affects[knob * problem->point_count + point] = effect > 0;
            problem->told[knob] |= effect > LEAST_EFFECT;
        }
    }
    return true;
}

/* A limit that is not yet reached has no slope, so each knob is also tried across its range. */
static bool scan(KnobSearch *search, Error *error)
{
    for (size_t knob = 0; knob < search->problem->knob_count; knob++) {
        if (!search->problem->told[knob])
            continue;
        KnobTrial stops[SCAN_STOPS];
        for (size_t i = 0; i < SCAN_STOPS; i++)
            stops[i] = with_knob_at(search, knob, ((double)i + 0.5) / SCAN_STOPS);
        if (!keep_best_of(search, stops, SCAN_STOPS, error))
            return false;
    }
    return true;
}

/* Fills slopes[knob * point_count + point], in units of POINT_SIGMA. */
static bool differentiate(KnobSearch *search, double *slopes, Error *error)
{
    const SearchProblem *problem = search->problem;
    KnobTrial *nudged = ARENA_NEW(&search->arena, KnobTrial, problem->knob_count);
    size_t count = 0;
    for (size_t knob = 0; knob < problem->knob_count; knob++) {
        double at = search->best.knobs[knob];
        if (problem->told[knob])
            nudged[count++] = with_knob_at(search, knob, at + (at + DIFFERENCE > 1 ? -1 : 1) * DIFFERENCE);
    }
    if (!simulate(search, nudged, count, error))
        return false;
    for (size_t knob = 0; knob < problem->knob_count; knob++) {
        if (!problem->told[knob])
            continue;
        double step = nudged->knobs[knob] - search->best.knobs[knob];
        for (size_t point = 0; point < problem->point_count; point++)
            slopes[knob * problem->point_count + point] =
                (nudged->residuals[point] - search->best.residuals[point]) / step / POINT_SIGMA;
        nudged++;
    }
    return true;
}

static double dot(const double *a, const double *b, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Solves the damped normal equations. A knob that is pressed against an end stays out of them. */
static KnobTrial damped_step(KnobSearch *search, const double *slopes, double damping)
{
    size_t knobs = search->problem->knob_count, points = search->problem->point_count;
    double *normal = ARENA_NEW(&search->arena, double, knobs *knobs);
    double *step = ARENA_NEW(&search->arena, double, knobs);
    const double pull = 1 / (BELIEF_SIGMA * BELIEF_SIGMA);
    for (size_t i = 0; i < knobs; i++) {
        double at = search->best.knobs[i];
        step[i] = -dot(&slopes[i * points], search->best.residuals, points) / POINT_SIGMA -
                  pull * (at - search->start[i]);
        if ((at == 0 && step[i] < 0) || (at == 1 && step[i] > 0))
            step[i] = 0;
    }
    for (size_t i = 0; i < knobs; i++) {
        for (size_t j = 0; j < knobs; j++)
            if (step[i] != 0 && step[j] != 0)
                normal[i * knobs + j] = dot(&slopes[i * points], &slopes[j * points], points);
        normal[i * knobs + i] += pull + damping;
    }
    gsl_matrix_view matrix = gsl_matrix_view_array(normal, knobs, knobs);
    gsl_vector_view vector = gsl_vector_view_array(step, knobs);
    gsl_linalg_cholesky_decomp1(&matrix.matrix); /* `pull` makes it positive definite */
    gsl_linalg_cholesky_svx(&matrix.matrix, &vector.vector);
    KnobTrial trial = copy_of_best(search);
    for (size_t i = 0; i < knobs; i++)
        trial.knobs[i] = clamp_knob(trial.knobs[i] + step[i]);
    return trial;
}

static bool descend(KnobSearch *search, Error *error)
{
    const SearchProblem *problem = search->problem;
    double *slopes = ARENA_NEW(&search->arena, double, problem->knob_count * problem->point_count);
    for (int step = 0; step < MOST_STEPS; step++) {
        double before = cost(search, &search->best);
        if (!differentiate(search, slopes, error))
            return false;
        KnobTrial trials[COUNT_OF(dampings)];
        for (size_t i = 0; i < COUNT_OF(dampings); i++)
            trials[i] = damped_step(search, slopes, dampings[i]);
        if (!keep_best_of(search, trials, COUNT_OF(dampings), error))
            return false;
        if (cost(search, &search->best) > before * (1 - LEAST_PROGRESS))
            break;
    }
    return true;
}

bool search_knobs(const SearchProblem *problem, const StudyOptions *options, Error *error)
{
    static bool (*const stages[])(KnobSearch *, Error *) = {screen, descend, scan, descend};
    if (problem->knob_count == 0)
        return true;
    KnobSearch search = {.problem = problem, .options = options, .start = problem->knobs};
    search.affects = ARENA_NEW(&search.arena, bool, problem->knob_count * problem->point_count);
    search.best = (KnobTrial){.knobs = problem->knobs,
                              .residuals = ARENA_NEW(&search.arena, double, problem->point_count)};
    bool done = simulate(&search, &search.best, 1, error);
    const size_t stage_count = COUNT_OF(stages);
    for (size_t i = 0; done && i < stage_count; i++) {
        options_report(options, "fitting the curves", (double)i / (double)stage_count);
        done = stages[i](&search, error);
    }
    if (done)
        memmove(problem->knobs, search.best.knobs, problem->knob_count * sizeof(double));
    arena_free(&search.arena);
    return done;
}
