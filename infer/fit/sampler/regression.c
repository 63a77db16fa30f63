#include "infer/fit/sampler/regression.h"

#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS_PER_TERM = 4, TERMS_TO_JUDGE_A_LINK = 14 };

/* A residual beyond so many typical ones counts for less and less, as in Huber's estimator. */
static const double OUTLIER = 2.5;
/* Terms are chosen on the rows that judge them, which flatters even the error with each row left out. */
static const double SELECTION_BIAS = 1.2;
/* How far from the centre, as a logarithm, a link is trusted. */
static const double LINK_REACH = 20;
/* A candidate with less of its length outside the span of the chosen terms adds only rounding errors. */
static const double LEAST_NEW_PART = 1e-9;

typedef struct {
    RegressionTerm term;
    double *column; /* weighted, less its part along each chosen term */
    double along[MOST_TERMS], square, first_square;
} CandidateTerm;

typedef struct {
    const TrainingSet *set;
    Arena arena;
    size_t rows;
    double *scales, *residuals;
    CandidateTerm *candidates;
    size_t candidate_count;
    CandidateTerm chosen[MOST_TERMS]; /* whose columns are orthonormal */
    double projections[MOST_TERMS];
    size_t chosen_count;
} TermSelection;

static double dot(const double *a, const double *b, size_t count)
{
    double even = 0, odd = 0;
    for (size_t i = 0; i + 1 < count; i += 2) {
        even += a[i] * b[i];
        odd += a[i + 1] * b[i + 1];
    }
    return even + odd + (count % 2 ? a[count - 1] * b[count - 1] : 0);
}

static double take_out(double *restrict from, const double *restrict unit, size_t count)
{
    double along = dot(from, unit, count);
    for (size_t i = 0; i < count; i++)
        from[i] -= along * unit[i];
    return along;
}

static void orthogonalise(const TermSelection *selection, CandidateTerm *candidate, size_t chosen)
{
    candidate->along[chosen] = take_out(candidate->column, selection->chosen[chosen].column, selection->rows);
    candidate->square -= candidate->along[chosen] * candidate->along[chosen];
}

static void offer(TermSelection *selection, RegressionTerm term)
{
    size_t rows = selection->rows;
    CandidateTerm *candidate =
        ARENA_PUSH(&selection->arena, selection->candidates, selection->candidate_count);
    candidate->term = term;
    candidate->column = ARENA_NEW(&selection->arena, double, rows);
    const double *features = selection->set->features;
    for (size_t i = 0; i < rows; i++)
        candidate->column[i] = selection->scales[i] * features[term.factors[0] * rows + i] *
                               features[term.factors[1] * rows + i] * features[term.factors[2] * rows + i];
    candidate->square = candidate->first_square = dot(candidate->column, candidate->column, rows);
    for (size_t chosen = 0; chosen < selection->chosen_count; chosen++)
        orthogonalise(selection, candidate, chosen);
}

static size_t degree_of(const RegressionTerm *term)
{
    size_t degree = 0;
    while (degree < MOST_FACTORS && term->factors[degree])
        degree++;
    return degree;
}

/* Of the latest term with each chosen one, where one of the two is a single feature. */
static void offer_products(TermSelection *selection)
{
    const RegressionTerm *latest = &selection->chosen[selection->chosen_count - 1].term;
    for (size_t i = 1; i < selection->chosen_count; i++) {
        const RegressionTerm *other = &selection->chosen[i].term,
                             *single = degree_of(other) == 1 ? other : latest;
        RegressionTerm product = *(single == other ? latest : other);
        if (degree_of(single) == 1 && degree_of(&product) < MOST_FACTORS) {
            product.factors[degree_of(&product)] = single->factors[0];
            offer(selection, product);
        }
    }
}

static void choose(TermSelection *selection, size_t index)
{
    size_t place = selection->chosen_count++;
    CandidateTerm *chosen = &selection->chosen[place];
    *chosen = selection->candidates[index];
    selection->candidates[index].square = 0;
    chosen->along[place] = sqrt(dot(chosen->column, chosen->column, selection->rows));
    for (size_t i = 0; i < selection->rows; i++)
        chosen->column[i] /= chosen->along[place];
    selection->projections[place] = take_out(selection->residuals, chosen->column, selection->rows);
    for (size_t i = 0; i < selection->candidate_count; i++)
        if (selection->candidates[i].square > 0)
            orthogonalise(selection, &selection->candidates[i], place);
}

/* Stops where the best of so many candidates would gain as much from noise alone. */
static void choose_terms(TermSelection *selection, size_t most, bool with_products, double effective_rows)
{
    while (selection->chosen_count < most) {
        double left = dot(selection->residuals, selection->residuals, selection->rows);
        double freedom = effective_rows - (double)selection->chosen_count;
        double best_gain = left * 1.5 * log((double)selection->candidate_count + 1) / freedom;
        size_t best = SIZE_MAX;
        for (size_t i = 0; i < selection->candidate_count; i++) {
            const CandidateTerm *candidate = &selection->candidates[i];
            if (!(candidate->square > LEAST_NEW_PART * candidate->first_square))
                continue;
            double gain =
                pow(dot(candidate->column, selection->residuals, selection->rows), 2) / candidate->square;
            if (gain > best_gain) {
                best_gain = gain;
                best = i;
            }
        }
        if (best == SIZE_MAX)
            return;
        choose(selection, best);
        if (with_products)
            offer_products(selection);
    }
}

static void solve_coefficients(const TermSelection *selection, Regression *regression)
{
    regression->term_count = selection->chosen_count;
    for (size_t k = selection->chosen_count; k-- > 0;) {
        double rest = selection->projections[k];
        for (size_t later = k + 1; later < selection->chosen_count; later++)
            rest -= selection->chosen[later].along[k] * regression->terms[later].coefficient;
        regression->terms[k] = selection->chosen[k].term;
        regression->terms[k].coefficient = rest / selection->chosen[k].along[k];
    }
}

static double linked(const Regression *regression, double output)
{
    double offset = fmin(fmax(output - regression->centre, -LINK_REACH), LINK_REACH);
    return regression->link == LINK_LOGARITHM ? offset
                                              : exp(regression->link == LINK_FIGURE ? offset : -offset);
}

static double unlinked(const Regression *regression, double sum)
{
    if (regression->link == LINK_LOGARITHM)
        return regression->centre + sum;
    double offset = sum > 0 ? log(sum) : -LINK_REACH;
    return regression->centre + (regression->link == LINK_FIGURE ? offset : -offset);
}

/* The miss at each row, had it been left out. */
static void leave_each_out(const TermSelection *selection, const Regression *regression, double *misses)
{
    const double most_leverage = 0.9;
    for (size_t i = 0; i < selection->rows; i++) {
        double leverage = 0, output = selection->set->outputs[i];
        for (size_t k = 0; k < selection->chosen_count; k++)
            leverage += pow(selection->chosen[k].column[i], 2);
        double residual =
            selection->residuals[i] / selection->scales[i] / (1 - fmin(leverage, most_leverage));
        misses[i] = fabs(unlinked(regression, linked(regression, output) - residual) - output);
    }
}

/* Their root mean square, with outliers cut back. */
static double typical_miss(const double *misses, size_t count)
{
    const double deviations_per_median = 1.48, cut = 3;
    double *sorted = memory_copy(misses, count, sizeof *misses), squares = 0;
    double most = cut * deviations_per_median * gsl_stats_median(sorted, 1, count);
    for (size_t i = 0; i < count; i++)
        squares += pow(fmin(misses[i], most), 2);
    free(sorted);
    return sqrt(squares / (double)count);
}

static Regression fit_link(const TrainingSet *set, const double *weights, RegressionLink link, bool in_full,
                           double *misses)
{
    size_t rows = set->row_count, latest = rows - set->first_latest;
    Regression regression = {link, gsl_stats_mean(set->outputs + set->first_latest, 1, latest),
                             .term_count = 0};
    TermSelection *selection = NEW(TermSelection, 1);
    *selection = (TermSelection){.set = set, .rows = rows};
    selection->scales = ARENA_NEW(&selection->arena, double, rows);
    selection->residuals = ARENA_NEW(&selection->arena, double, rows);
    double total = 0;
    for (size_t i = 0; i < rows; i++) {
        double target = linked(&regression, set->outputs[i]);
        selection->scales[i] =
            sqrt(weights[i]) / (link == LINK_LOGARITHM ? 1 : target); /* errors are relative */
        selection->residuals[i] = selection->scales[i] * target;
        total += weights[i];
    }
    double effective_rows = total * total / dot(weights, weights, rows);
    for (size_t feature = 0; feature < set->feature_count; feature++)
        offer(selection, (RegressionTerm){{(uint16_t)feature}, 0});
    choose(selection, 0);
    choose_terms(selection,
                 (size_t)fmin(in_full ? MOST_TERMS : TERMS_TO_JUDGE_A_LINK, effective_rows / ROWS_PER_TERM),
                 in_full, effective_rows);
    solve_coefficients(selection, &regression);
    leave_each_out(selection, &regression, misses);
    regression.error = SELECTION_BIAS * typical_miss(misses + set->first_latest, latest);
    arena_free(&selection->arena);
    free(selection);
    return regression;
}

Regression regression_fit(const TrainingSet *set)
{
    size_t rows = set->row_count;
    double *misses = NEW(double, rows), *weights = NEW(double, rows);
    Regression best = {.error = INFINITY};
    for (RegressionLink link = 0; link < LINK_COUNT; link++) {
        Regression tried = fit_link(set, set->weights, link, false, misses);
        if (link > 0 && !(tried.error < best.error))
            continue;
        best = tried;
        for (size_t i = 0; i < rows; i++) {
            double excess = misses[i] * sqrt(set->weights[i]) / (OUTLIER * best.error + 1e-12);
            weights[i] = set->weights[i] / fmax(excess, 1);
        }
    }
    Regression full = fit_link(set, weights, best.link, true, misses);
    free(misses);
    free(weights);
    return full.error < best.error ? full : best;
}

double regression_predict(const Regression *regression, const double *features)
{
    double sum = 0;
    for (const RegressionTerm *term = regression->terms; term < regression->terms + regression->term_count;
         term++)
        sum += term->coefficient * features[term->factors[0]] * features[term->factors[1]] *
               features[term->factors[2]];
    return unlinked(regression, sum);
}
