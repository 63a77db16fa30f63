#include "study/compare/model_error.h"

#include <gsl/gsl_cdf.h>
#include <stdlib.h>

#include "study/statistics/statistics.h"

/* With 100 points, the third from each end is the end of a 95% interval. */
enum { POINTS = 100, BISECTIONS = 50 };

/* The error is in proportion to a small stake, and grows as a root of a larger one. */
static const double SMALL_STAKE = 0.03, STAKE_POWER = 0.25;
/* What a model lacks is more often a way in which contention costs time than one in which it does not. So the
 * error toward a smaller effect is this part of that toward a larger. */
static const double TOWARD_LESS = 0.5;
static const double LARGEST_ERROR = 10;
static const double TAIL = 0.025, FARTHEST_DEVIATIONS = 3;
/* The members' own tail is squeezed only below this part of the least of them. */
static const double UNSQUEEZED = 0.1;
/* Members differ for certain if noise would part them so far less often than this. */
static const double BY_CHANCE = 0.002;

static bool read_factor(const Node *node, double *factor, Error *error)
{
    return !node || (quantity_parse_as(node->text, node->place, UNIT_NUMBER, factor, error) &&
                     (*factor <= LARGEST_ERROR ||
                      error_at(error, node->place, "`%s` is at most %.0f", node->key, LARGEST_ERROR)));
}

bool model_error_read(const Scenario *scenario, double *model_error, Error *error)
{
    double factor = 1;
    *model_error = 0;
    bool done = read_factor(node_get(scenario->root, "model_error"), model_error, error) &&
                read_factor(node_get(node_get(scenario->root, "fitted"), "error_factor"), &factor, error);
    *model_error *= factor;
    return done;
}

double model_error_deviation(double stake, double model_error)
{
    return model_error * stake * pow(stake + SMALL_STAKE, STAKE_POWER - 1);
}

/* The standard deviation that the members would have if their runs had no noise. */
static double spread_beyond_noise(const MemberGains *members)
{
    Moments moments = moments_of(members->logs, members->count);
    if (!(moments.deviation > members->noise))
        return 0;
    double spread = sqrt(pow(moments.deviation, 2) - pow(members->noise, 2));
    /* A few repeats give the noise only roughly. What it could explain is believed up to the gain's size. */
    bool may_be_noise = members->noise > 0 &&
                        gsl_cdf_fdist_Q(pow(moments.deviation / members->noise, 2),
                                        (double)members->count - 1, (double)members->repeats) > BY_CHANCE;
    return may_be_noise ? fmin(spread, fabs(moments.mean)) : spread;
}

double members_deviation(const MemberGains *members)
{
    return hypot(spread_beyond_noise(members), members->mean_error);
}

/* Equally likely logarithms of the speed-up, in order, before the model's error. */
static void place_points(const MemberGains *members, double *points)
{
    Moments moments = moments_of(members->logs, members->count);
    double spread = spread_beyond_noise(members), shrink = spread > 0 ? spread / moments.deviation : 0;
    double added = members_deviation(members) - spread;
    double *logs = memory_copy(members->logs, members->count, sizeof *logs);
    for (size_t i = 0; i < POINTS; i++) {
        double chance = ((double)i + 0.5) / POINTS;
        points[i] = moments.mean + added * gsl_cdf_ugaussian_Pinv(chance) +
                    shrink * (predictive_quantile(logs, members->count, chance) - moments.mean);
    }
    free(logs);
}

/* The member nearest to no change, if all are on one side of it by more than their noise; else 0. */
static double surest_least(const MemberGains *members)
{
    double noise = fmax(members->noise, gsl_cdf_ugaussian_Qinv(TAIL) * members->mean_error);
    double nearest = members->logs[0];
    for (size_t i = 0; i < members->count; i++) {
        if (members->logs[i] * nearest <= 0 || fabs(members->logs[i]) <= noise)
            return 0;
        nearest = fabs(members->logs[i]) < fabs(nearest) ? members->logs[i] : nearest;
    }
    return nearest;
}

/* Where `value` lands, if the way from `anchor` down to 0 is squeezed so that it never gets there. */
static double squeeze(double anchor, double value)
{
    return value < anchor ? anchor * anchor / (2 * anchor - value) : value;
}

static double unsqueeze(double anchor, double value)
{
    return value < anchor ? 2 * anchor - anchor * anchor / value : value;
}

/* With `keeps_sign` the points are above 0, and no error takes one below it. */
static double mixture_quantile(const double *points, double deviation, bool keeps_sign, double chance)
{
    if (!(deviation > 0))
        return points[(size_t)(chance * POINTS)];
    double low = keeps_sign ? 0 : points[0] - FARTHEST_DEVIATIONS * deviation;
    double high = points[POINTS - 1] + FARTHEST_DEVIATIONS * deviation;
    for (int step = 0; step < BISECTIONS; step++) {
        double middle = (low + high) / 2, below = 0;
        for (const double *point = points; point < points + POINTS; point++) {
            double error = (keeps_sign ? unsqueeze(*point, middle) : middle) - *point;
            below += gsl_cdf_gaussian_P(error, error < 0 ? TOWARD_LESS * deviation : deviation);
        }
        *(below < chance * POINTS ? &low : &high) = middle;
    }
    return high;
}

Estimate model_error_interval(const MemberGains *members, double stake, double model_error)
{
    if (members->count == 0)
        return NO_ESTIMATE;
    double least = surest_least(members), side = least < 0 ? -1 : 1;
    double placed[POINTS], points[POINTS];
    place_points(members, placed);
    for (size_t i = 0; i < POINTS; i++) { /* a sure loss is mirrored, and treated as a sure gain */
        points[i] = side * placed[side < 0 ? POINTS - 1 - i : i];
        if (least != 0)
            points[i] = squeeze(UNSQUEEZED * fabs(least), points[i]);
    }
    double deviation = model_error_deviation(stake, model_error);
    double near = side * mixture_quantile(points, deviation, least != 0, TAIL);
    double far = side * mixture_quantile(points, deviation, least != 0, 1 - TAIL);
    double centre = moments_of(members->logs, members->count).mean;
    return (Estimate){expm1(centre), expm1(fmin(fmin(near, far), centre)),
                      expm1(fmax(fmax(near, far), centre)),
                      exp(centre) * gsl_cdf_ugaussian_Qinv(TAIL) * members->mean_error};
}
