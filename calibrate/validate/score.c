/* The Universal Scalability Law is from Gunther, Guerrilla Capacity Planning, 2007. Written as
 * N / X = a + b (N - 1) + c N (N - 1), it is linear in three coefficients, none of which may be negative. */
#include "calibrate/validate/score.h"

#include <gsl/gsl_multifit.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USL_TERMS = 3, USL_POINTS = 3 };

static double usl_term(size_t term, double cpus)
{
    return term == 0 ? 1 : term == 1 ? cpus - 1 : cpus * (cpus - 1);
}

/* Least relative error with the terms whose bits are in `used`; infinite if one comes out negative. */
static double usl_fit_terms(const BenchmarkPoint *curve, unsigned used, double coefficients[USL_TERMS])
{
    double design[USL_POINTS][USL_TERMS], solution[USL_TERMS], covariance[USL_TERMS][USL_TERMS], misfit;
    double ones[USL_POINTS] = {1, 1, 1};
    size_t terms[USL_TERMS], count = 0;
    for (size_t term = 0; term < USL_TERMS; term++)
        if (used >> term & 1)
            terms[count++] = term;
    for (size_t i = 0; i < USL_POINTS; i++)
        for (size_t j = 0; j < count; j++)
            design[i][j] = usl_term(terms[j], curve[i].cpus) * curve[i].measured / curve[i].cpus;
    gsl_matrix_view x = gsl_matrix_view_array_with_tda(design[0], USL_POINTS, count, USL_TERMS);
    gsl_matrix_view spread = gsl_matrix_view_array_with_tda(covariance[0], count, count, USL_TERMS);
    gsl_vector_view y = gsl_vector_view_array(ones, USL_POINTS), c = gsl_vector_view_array(solution, count);
    gsl_multifit_linear_workspace *work = gsl_multifit_linear_alloc(USL_POINTS, count);
    if (!work)
        memory_exhausted();
    int status = gsl_multifit_linear(&x.matrix, &y.vector, &c.vector, &spread.matrix, &misfit, work);
    gsl_multifit_linear_free(work);
    for (size_t j = 0; j < count; j++) {
        if (status != 0 || solution[j] < 0)
            return INFINITY;
        coefficients[terms[j]] = solution[j];
    }
    return misfit;
}

void score_predict_by_usl(BenchmarkPoint *curve, size_t count)
{
    double best[USL_TERMS] = {NAN, NAN, NAN}, least = INFINITY;
    for (unsigned used = 1; count > USL_POINTS && used < 1U << USL_TERMS; used++) {
        double coefficients[USL_TERMS] = {0};
        double misfit = usl_fit_terms(curve, used, coefficients);
        if (misfit < least) {
            least = misfit;
            memcpy(best, coefficients, sizeof best);
        }
    }
    for (size_t i = 0; i < count; i++) {
        double time = 0;
        for (size_t term = 0; term < USL_TERMS; term++)
            time += best[term] * usl_term(term, curve[i].cpus);
        curve[i].usl = i < USL_POINTS ? NAN : curve[i].cpus / time;
    }
}

/* Each gives NaN for a point that it does not score. */
typedef double Predictor(const BenchmarkPoint *point);

static double by_hotline_with_easy(const BenchmarkPoint *point)
{
    return point->predicted;
}

static double by_hotline(const BenchmarkPoint *point)
{
    return point->easy ? NAN : point->predicted;
}

static double by_one_handoff(const BenchmarkPoint *point)
{
    return point->easy ? NAN : point->one_handoff;
}

static double by_usl(const BenchmarkPoint *point)
{
    return point->easy ? NAN : point->usl;
}

static double by_hotline_beside_usl(const BenchmarkPoint *point)
{
    return isnan(by_usl(point)) ? NAN : point->predicted;
}

static ErrorSummary summarise(const BenchmarkPoint *points, size_t count, Predictor *predict)
{
    ErrorSummary summary = {.median = NAN, .p90 = NAN};
    double *errors = NEW(double, count);
    for (size_t i = 0; i < count; i++)
        if (!points[i].fitted && !isnan(predict(&points[i])))
            errors[summary.points++] = fabs(predict(&points[i]) / points[i].measured - 1);
    if (summary.points > 0) {
        gsl_sort(errors, 1, summary.points);
        summary.median = gsl_stats_median_from_sorted_data(errors, 1, summary.points);
        summary.p90 = gsl_stats_quantile_from_sorted_data(errors, 1, summary.points, 0.9);
    }
    free(errors);
    return summary;
}

void score_summarise(BenchmarkScore *score, const BenchmarkPoint *points, size_t count)
{
    score->hotline = summarise(points, count, by_hotline);
    score->one_handoff = summarise(points, count, by_one_handoff);
    score->usl = summarise(points, count, by_usl);
    score->hotline_beside_usl = summarise(points, count, by_hotline_beside_usl);
    score->hotline_with_easy = summarise(points, count, by_hotline_with_easy);
}
