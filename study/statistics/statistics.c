/* Sectioning: Asmussen and Glynn, Stochastic Simulation, 2007.
 * MSER-5: White, Cobb and Spratt, Winter Simulation Conference, 2000. */
#include "study/statistics/statistics.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_sort.h>
#include <gsl/gsl_statistics.h>
#include <stdlib.h>

#include "base/hash.h"

enum { MSER_BATCH = 5 };

static const double TAIL = 0.025;

/* GSL aborts the process where it could return a status. A handler of the host program's own is left. */
__attribute__((constructor)) static void let_gsl_return_errors(void)
{
    gsl_error_handler_t *own = gsl_set_error_handler_off();
    if (own)
        gsl_set_error_handler(own);
}

static double student_factor(size_t freedom)
{
    return freedom ? gsl_cdf_tdist_Qinv(TAIL, (double)freedom) : NAN;
}

static size_t keep_numbers(double *values, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (isfinite(values[i]))
            values[kept++] = values[i];
    return kept;
}

Moments moments_of(const double *values, size_t count)
{
    double *numbers = memory_copy(values, count, sizeof *values);
    Moments moments = {keep_numbers(numbers, count), NAN, NAN};
    if (moments.count > 0)
        moments.mean = gsl_stats_mean(numbers, 1, moments.count);
    if (moments.count > 1)
        moments.deviation = gsl_stats_sd_m(numbers, 1, moments.count, moments.mean);
    free(numbers);
    return moments;
}

double moments_margin(Moments moments)
{
    if (moments.count < 2)
        return NAN;
    return student_factor(moments.count - 1) * moments.deviation / sqrt((double)moments.count);
}

double predictive_quantile(double *values, size_t count, double chance)
{
    gsl_sort(values, 1, count);
    if (count < 2)
        return count ? values[0] : NAN;
    double places = (double)count + 1, rank = chance * places;
    /* Past the sample's ends the tails are exponential, as steep as a normal one is there. */
    double tail = gsl_stats_sd(values, 1, count) / 2;
    if (rank < 1)
        return values[0] + tail * log(rank);
    if (rank >= (double)count)
        return values[count - 1] - tail * log(places - rank);
    size_t below = (size_t)rank;
    return values[below - 1] + (values[below] - values[below - 1]) * (rank - (double)below);
}

void replicates_member_means(Replicates replicates, double *means)
{
    for (size_t member = 0; member < replicates.members; member++) {
        double total = 0, runs = 0;
        for (size_t i = member; i < replicates.count; i += replicates.members) {
            if (isfinite(replicates.values[i])) {
                total += replicates.values[i];
                runs++;
            }
        }
        means[member] = runs > 0 ? total / runs : NAN;
    }
}

/* Of one run about its member's mean. */
static double run_deviation(Replicates replicates, size_t *freedom)
{
    double *means = NEW(double, replicates.members);
    replicates_member_means(replicates, means);
    double squares = 0;
    size_t values = 0;
    for (size_t i = 0; i < replicates.count; i++) {
        if (isfinite(replicates.values[i])) {
            squares += pow(replicates.values[i] - means[i % replicates.members], 2);
            values++;
        }
    }
    *freedom = values - keep_numbers(means, replicates.members);
    free(means);
    return *freedom ? sqrt(squares / (double)*freedom) : NAN;
}

double replicates_member_noise(Replicates replicates)
{
    size_t freedom, rounds = replicates.count / replicates.members;
    return run_deviation(replicates, &freedom) / sqrt((double)rounds);
}

static Estimate estimate_over_members(Replicates replicates)
{
    double *means = NEW(double, replicates.members);
    replicates_member_means(replicates, means);
    size_t count = keep_numbers(means, replicates.members), freedom;
    double deviation = run_deviation(replicates, &freedom);
    Estimate estimate = {.mean = moments_of(means, count).mean,
                         .low = predictive_quantile(means, count, TAIL),
                         .high = predictive_quantile(means, count, 1 - TAIL),
                         .noise = student_factor(freedom) * deviation / sqrt((double)(count + freedom))};
    free(means);
    estimate.low = fmin(estimate.low, estimate.mean);
    estimate.high = fmax(estimate.high, estimate.mean);
    return estimate;
}

Estimate replicates_estimate(Replicates replicates, double pooled)
{
    if (replicates.members > 1)
        return estimate_over_members(replicates);
    Moments moments = moments_of(replicates.values, replicates.count);
    if (!isfinite(pooled))
        return NO_ESTIMATE;
    /* Deviations are taken from the pooled figure, so the bias of short runs widens the interval. */
    double count = (double)moments.count, bias = moments.mean - pooled;
    moments.deviation = sqrt(pow(moments.deviation, 2) + bias * bias * count / (count - 1));
    double margin = moments_margin(moments);
    return (Estimate){pooled, pooled - margin, pooled + margin, margin};
}

Estimate replicates_geometric(Replicates replicates)
{
    for (size_t i = 0; i < replicates.count; i++)
        if (replicates.values[i] <= 0)
            return estimate_over_members(replicates);
    double *logs = NEW(double, replicates.count);
    for (size_t i = 0; i < replicates.count; i++)
        logs[i] = log(replicates.values[i]);
    Estimate of_logs = estimate_over_members((Replicates){logs, replicates.count, replicates.members});
    free(logs);
    return (Estimate){exp(of_logs.mean), exp(of_logs.low), exp(of_logs.high),
                      exp(of_logs.mean) * of_logs.noise};
}

size_t transient_length(const double *series, size_t count)
{
    size_t batches = count / MSER_BATCH, best = 0;
    double *means = NEW(double, batches), least = INFINITY;
    for (size_t i = 0; i < batches; i++)
        means[i] = moments_of(series + i * MSER_BATCH, MSER_BATCH).mean;
    for (size_t cut = 0; cut <= batches / 2; cut++) {
        Moments rest = moments_of(means + cut, batches - cut);
        double left = (double)rest.count, marginal = pow(rest.deviation, 2) * (left - 1) / (left * left);
        if (marginal < least) {
            least = marginal;
            best = cut;
        }
    }
    free(means);
    return best * MSER_BATCH;
}

static double rank_correlation(const double *first, const double *second, size_t count)
{
    double *work = NEW(double, 2 * count);
    double correlation = gsl_stats_spearman(first, 1, second, 1, count, work);
    free(work);
    return correlation;
}

Association association_of(const double *first, const double *second, const double *given, size_t count)
{
    const Association none = {0, 1};
    if (count < 4)
        return none;
    double correlation = rank_correlation(first, second, count);
    if (given) {
        double a = rank_correlation(first, given, count), b = rank_correlation(second, given, count);
        correlation = (correlation - a * b) / sqrt((1 - a * a) * (1 - b * b));
    }
    if (!(fabs(correlation) < 1 + 1e-9))
        return none;
    double freedom = (double)count - (given ? 3 : 2),
           unexplained = fmax(1 - correlation * correlation, 1e-12);
    return (Association){correlation,
                         2 * gsl_cdf_tdist_Q(fabs(correlation) * sqrt(freedom / unexplained), freedom)};
}

void shuffle_indices(uint64_t seed, size_t *order, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t other = hash_mix(seed, i) % (i + 1);
        order[i] = other == i ? i : order[other];
        order[other] = i;
    }
}
