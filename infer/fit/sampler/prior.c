#include "infer/fit/sampler/prior.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_linalg.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>

/* A few dozen members overstate their correlations, and may lie on the very ends of the ranges. */
static const double CORRELATION_KEPT = 0.9, END_QUANTILE = 0.01, LEAST_VARIANCE = 1e-4;

static bool score_column(const Unknown *unknown, const Member *members, size_t count, double *scores)
{
    for (size_t place = 0; place < members->count; place++) {
        if (strcmp(members->names[place], unknown->name) != 0)
            continue;
        for (size_t i = 0; i < count; i++) {
            double quantile = unknown_quantile(unknown, members[i].values[place]);
            scores[i] = gsl_cdf_ugaussian_Pinv(fmin(fmax(quantile, END_QUANTILE), 1 - END_QUANTILE));
        }
        return true;
    }
    return false;
}

Prior prior_make(const Unknown *unknowns, size_t count, const Member *earlier, size_t earlier_count,
                 Arena *arena)
{
    Prior prior = {unknowns, count, .tied = ARENA_NEW(arena, size_t, count)};
    double *scores = ARENA_NEW(arena, double, count *earlier_count);
    for (size_t u = 0; earlier_count > 1 && u < count; u++)
        if (score_column(&unknowns[u], earlier, earlier_count, scores + prior.tied_count * earlier_count))
            prior.tied[prior.tied_count++] = u;
    size_t side = prior.tied_count;
    if (side == 0)
        return prior;
    prior.means = ARENA_NEW(arena, double, side);
    prior.factor = ARENA_NEW(arena, double, side *side);
    for (size_t a = 0; a < side; a++) {
        prior.means[a] = gsl_stats_mean(scores + a * earlier_count, 1, earlier_count);
        for (size_t b = 0; b < side; b++) {
            double covariance = gsl_stats_covariance(scores + a * earlier_count, 1,
                                                     scores + b * earlier_count, 1, earlier_count);
            prior.factor[a * side + b] = a == b ? covariance + LEAST_VARIANCE : CORRELATION_KEPT * covariance;
        }
    }
    gsl_matrix_view factor = gsl_matrix_view_array(prior.factor, side, side);
    gsl_linalg_cholesky_decomp1(&factor.matrix); /* positive definite by construction */
    return prior;
}

void prior_scores(const Prior *prior, const double *position, double *scores)
{
    memcpy(scores, position, prior->count * sizeof *scores);
    for (size_t a = 0; a < prior->tied_count; a++) {
        double score = prior->means[a];
        for (size_t b = 0; b <= a; b++)
            score += prior->factor[a * prior->tied_count + b] * position[prior->tied[b]];
        scores[prior->tied[a]] = score;
    }
}

double prior_quantile(double score)
{
    return erfc(-score * M_SQRT1_2) / 2;
}

void prior_values(const Prior *prior, const double *position, double *values)
{
    prior_scores(prior, position, values);
    for (size_t u = 0; u < prior->count; u++)
        values[u] = unknown_value(&prior->unknowns[u], prior_quantile(values[u]));
}
