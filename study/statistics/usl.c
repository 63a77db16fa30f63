#include "study/statistics/usl.h"

#include <math.h>

#include <gsl/gsl_multifit.h>
#include <string.h>

#include "base/memory.h"

/* N / X is linear in 1, N - 1 and N (N - 1), with the coefficients 1, sigma and kappa over lambda. */
enum { TERM_ONE, TERM_SIGMA, TERM_KAPPA, TERM_COUNT };

/* Fits the terms whose bits are set in `terms` and leaves the others 0. Gives the sum of squares. */
static double fit_terms(const double *cpus, const double *throughputs, size_t count, unsigned terms,
                        double coefficients[TERM_COUNT])
{
    size_t used[TERM_COUNT];
    size_t columns = 0;
    for (size_t term = 0; term < TERM_COUNT; term++)
        if (terms >> term & 1)
            used[columns++] = term;

    gsl_matrix *rows = gsl_matrix_alloc(count, columns);
    gsl_vector *ones = gsl_vector_alloc(count);
    gsl_multifit_linear_workspace *workspace = gsl_multifit_linear_alloc(count, columns);
    if (!rows || !ones || !workspace)
        memory_exhausted();
    /* Each row is divided by its own N / X, which makes its residual a relative one. */
    gsl_vector_set_all(ones, 1);
    for (size_t i = 0; i < count; i++) {
        const double row[TERM_COUNT] = {1, cpus[i] - 1, cpus[i] * (cpus[i] - 1)};
        for (size_t column = 0; column < columns; column++)
            gsl_matrix_set(rows, i, column, row[used[column]] * throughputs[i] / cpus[i]);
    }
    double solution[TERM_COUNT] = {0};
    double covariance[TERM_COUNT * TERM_COUNT];
    gsl_vector_view solution_view = gsl_vector_view_array(solution, columns);
    gsl_matrix_view covariance_view = gsl_matrix_view_array(covariance, columns, columns);
    double squares = INFINITY;
    if (gsl_multifit_linear(rows, ones, &solution_view.vector, &covariance_view.matrix, &squares, workspace))
        squares = INFINITY;
    for (size_t column = 0; column < columns; column++)
        coefficients[used[column]] = solution[column];
    gsl_multifit_linear_free(workspace);
    gsl_vector_free(ones);
    gsl_matrix_free(rows);
    return squares;
}

double usl_throughput(const Usl *usl, double cpus)
{
    return usl->lambda * cpus / (1 + usl->sigma * (cpus - 1) + usl->kappa * cpus * (cpus - 1));
}

/* With so few terms, trying each set of them is the plainest way to keep all from going negative. A further
 * term must do better than rounding errors could. */
static bool fit_best_terms(const double *cpus, const double *throughputs, size_t count, bool needs_lambda,
                           double best[TERM_COUNT])
{
    double least = INFINITY;
    for (unsigned terms = 1; count >= TERM_COUNT && terms < 1U << TERM_COUNT; terms++) {
        double found[TERM_COUNT] = {0};
        double squares = fit_terms(cpus, throughputs, count, terms, found);
        if (squares < least - 1e-12 && (needs_lambda ? found[TERM_ONE] > 0 : found[TERM_ONE] >= 0) &&
            found[TERM_SIGMA] >= 0 && found[TERM_KAPPA] >= 0) {
            least = squares;
            memcpy(best, found, sizeof found);
        }
    }
    return isfinite(least);
}

double usl_extrapolate(const double *cpus, const double *throughputs, size_t count, double at)
{
    double terms[TERM_COUNT] = {0};
    if (!fit_best_terms(cpus, throughputs, count, false, terms))
        return NAN;
    return at / (terms[TERM_ONE] + terms[TERM_SIGMA] * (at - 1) + terms[TERM_KAPPA] * (at * (at - 1)));
}

bool usl_fit(const double *cpus, const double *throughputs, size_t count, Usl *usl)
{
    double terms[TERM_COUNT] = {0};
    if (!fit_best_terms(cpus, throughputs, count, true, terms))
        return false;
    *usl = (Usl){.lambda = 1 / terms[TERM_ONE],
                 .sigma = terms[TERM_SIGMA] / terms[TERM_ONE],
                 .kappa = terms[TERM_KAPPA] / terms[TERM_ONE]};
    if (usl->sigma >= 1)
        usl->peak_cpus = 1;
    else
        usl->peak_cpus = usl->kappa > 0 ? fmax(1, sqrt((1 - usl->sigma) / usl->kappa)) : INFINITY;
    for (size_t i = 0; i < count; i++)
        usl->worst_error = fmax(usl->worst_error, fabs(usl_throughput(usl, cpus[i]) / throughputs[i] - 1));
    return true;
}
