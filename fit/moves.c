/* Preconditioned Crank-Nicolson moves about a Gaussian: Cotter, Roberts, Stuart and White, Statistical
 * Science 28, 2013. They do not slow down as unknowns are added that the data say nothing about.
 *
 * The Gaussian is the posterior that would hold if the residuals were linear in the position. Their slopes
 * come from forward selection, so that noise does not seem to pin down a coordinate that is free. */
#include "fit/moves.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_linalg.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

static const double SIGNIFICANT = 9; /* the square of the t statistic that a slope needs */
static const double COLLINEAR = 1e-6, FARTHEST_RESIDUAL = 1e3;
static const double STEEPEST = 1e4; /* keeps the precision matrix well conditioned */

struct MoveKernel {
    Arena arena;
    size_t dimension;
    double *centre;
    double *precision; /* then its Cholesky factor, in the lower triangle */
    bool *felt;        /* some residual depends on this coordinate */
    double *before, *after;
};

/* Goodnight's sweep operator, which takes one more regressor into a least-squares fit. */
static void sweep_in(double *products, size_t side, size_t pivot)
{
    double *row = products + pivot * side, divisor = row[pivot];
    for (size_t j = 0; j < side; j++)
        row[j] /= divisor;
    for (size_t i = 0; i < side; i++) {
        double *other = products + i * side, factor = other[pivot];
        for (size_t j = 0; i != pivot && j < side; j++)
            other[j] -= factor * row[j];
    }
}

/* `products` are the centred sums of products of the coordinates and, last, one residual. Gives the variance
 * that the slopes leave unexplained. */
static double select_slopes(double *products, size_t dimension, size_t samples, double *slopes)
{
    size_t side = dimension + 1, chosen = 0;
    const double *unexplained = &products[side * side - 1];
    bool *taken = NEW(bool, dimension);
    for (; chosen < samples / 3; chosen++) {
        size_t best = dimension;
        double most = 0;
        for (size_t d = 0; d < dimension; d++) {
            double spread = products[d * side + d],
                   explained = pow(products[d * side + dimension], 2) / spread;
            if (!taken[d] && spread > COLLINEAR && explained > most) {
                best = d;
                most = explained;
            }
        }
        if (best == dimension || most < COLLINEAR ||
            most * (double)(samples - chosen - 2) < SIGNIFICANT * (*unexplained - most))
            break;
        sweep_in(products, side, best);
        taken[best] = true;
    }
    for (size_t d = 0; d < dimension; d++)
        slopes[d] = taken[d] ? fmin(fmax(products[d * side + dimension], -STEEPEST), STEEPEST) : 0;
    free(taken);
    return fmax(*unexplained, 0) / (double)(samples - chosen - 1);
}

/* A row for each possible particle: its position and then its residuals, less their means. */
static double *centred_table(const Posterior *posterior, const Particle *history, size_t count, Arena *arena,
                             size_t *rows)
{
    size_t dimension = posterior->dimension, width = dimension + posterior->residual_count;
    double *table = ARENA_NEW(arena, double, count *width);
    *rows = 0;
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(history[i].log_factor))
            continue;
        double *row = table + (*rows)++ * width;
        memcpy(row, history[i].position, dimension * sizeof *row);
        for (size_t r = 0; r < posterior->residual_count; r++)
            row[dimension + r] = fmin(fmax(history[i].residuals[r], -FARTHEST_RESIDUAL), FARTHEST_RESIDUAL);
    }
    for (size_t column = 0; column < width; column++) {
        double sum = 0;
        for (size_t i = 0; i < *rows; i++)
            sum += table[i * width + column];
        for (size_t i = 0; i < *rows; i++)
            table[i * width + column] -= sum / (double)*rows;
    }
    return table;
}

static double sum_of_products(const double *table, size_t rows, size_t width, size_t first, size_t second)
{
    double sum = 0;
    for (size_t i = 0; i < rows; i++)
        sum += table[i * width + first] * table[i * width + second];
    return sum;
}

static void add_residuals(MoveKernel *proposal, const Posterior *posterior, double power, const double *table,
                          size_t rows)
{
    size_t dimension = proposal->dimension, side = dimension + 1,
           width = dimension + posterior->residual_count;
    double *shared = ARENA_NEW(&proposal->arena, double, side *side);
    double *products = ARENA_NEW(&proposal->arena, double, side *side);
    double *slopes = ARENA_NEW(&proposal->arena, double, dimension);
    for (size_t i = 0; i < dimension; i++)
        for (size_t j = 0; j <= i; j++)
            shared[i * side + j] = shared[j * side + i] = sum_of_products(table, rows, width, i, j);
    for (size_t column = dimension; column < width; column++) {
        memcpy(products, shared, side * side * sizeof *products);
        for (size_t d = 0; d < side; d++)
            products[d * side + dimension] = products[dimension * side + d] =
                sum_of_products(table, rows, width, d < dimension ? d : column, column);
        double variance = 1 / power + select_slopes(products, dimension, rows, slopes);
        for (size_t i = 0; i < dimension; i++) {
            proposal->felt[i] |= slopes[i] != 0;
            for (size_t j = 0; slopes[i] != 0 && j < dimension; j++)
                proposal->precision[i * dimension + j] += slopes[i] * slopes[j] / variance;
        }
    }
}

MoveKernel *proposal_new(const Posterior *posterior, double power, const Particle *particles, size_t count,
                         const Particle *history, size_t history_count)
{
    const size_t fewest_rows = 8;
    size_t dimension = posterior->dimension, rows;
    MoveKernel *proposal = NEW(MoveKernel, 1);
    Arena *arena = &proposal->arena;
    proposal->dimension = dimension;
    proposal->centre = ARENA_NEW(arena, double, dimension);
    proposal->precision = ARENA_NEW(arena, double, dimension *dimension);
    proposal->felt = ARENA_NEW(arena, bool, dimension);
    proposal->before = ARENA_NEW(arena, double, dimension);
    proposal->after = ARENA_NEW(arena, double, dimension);
    const double *table = centred_table(posterior, history, history_count, arena, &rows);
    if (rows >= fewest_rows)
        add_residuals(proposal, posterior, power, table, rows);
    for (size_t d = 0; d < dimension; d++) {
        proposal->precision[d * dimension + d] += 1;
        for (size_t i = 0; proposal->felt[d] && i < count; i++)
            proposal->centre[d] += particles[i].position[d] / (double)count;
    }
    gsl_matrix_view precision = gsl_matrix_view_array(proposal->precision, dimension, dimension);
    gsl_linalg_cholesky_decomp1(&precision.matrix);
    return proposal;
}

void proposal_free(MoveKernel *proposal)
{
    arena_free(&proposal->arena);
    free(proposal);
}

double proposal_move(MoveKernel *proposal, double step, uint64_t seed, double *position)
{
    size_t dimension = proposal->dimension;
    gsl_matrix_view factor = gsl_matrix_view_array(proposal->precision, dimension, dimension);
    gsl_vector_view before = gsl_vector_view_array(proposal->before, dimension);
    gsl_vector_view after = gsl_vector_view_array(proposal->after, dimension);
    for (size_t d = 0; d < dimension; d++)
        proposal->before[d] = position[d] - proposal->centre[d];
    /* In these coordinates the Gaussian is standard. */
    gsl_blas_dtrmv(CblasLower, CblasTrans, CblasNonUnit, &factor.matrix, &before.vector);
    double log_ratio = 0;
    for (size_t d = 0; d < dimension; d++) {
        double fresh = gsl_cdf_ugaussian_Pinv(hash_fraction(hash_mix(seed, d))), length = step;
        /* A free coordinate is drawn afresh or left alone, so that copies of a particle soon differ in it. */
        if (!proposal->felt[d])
            length = hash_fraction(hash_mix(~seed, d)) < step ? 1 : 0;
        proposal->after[d] = sqrt(1 - length * length) * proposal->before[d] + length * fresh;
        log_ratio += (pow(proposal->after[d], 2) - pow(proposal->before[d], 2)) / 2;
    }
    gsl_blas_dtrsv(CblasLower, CblasTrans, CblasNonUnit, &factor.matrix, &after.vector);
    for (size_t d = 0; d < dimension; d++) {
        double moved = proposal->centre[d] + proposal->after[d];
        log_ratio -= (moved * moved - position[d] * position[d]) / 2;
        position[d] = moved;
    }
    return log_ratio;
}
