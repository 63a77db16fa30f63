#include "study/compare/allowances.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <gsl/gsl_statistics_double.h>
#include <stdlib.h>
#include <string.h>

enum { LIMIT_POINTS = 8, BISECTIONS = 30 };

/* How abruptly a limit binds: one that is as near as the simulated speed-up takes a fifth off it. */
static const double LIMIT_SHARPNESS = 3;
/* One CPU can fill nothing that is shared. From this many on, they can fill anything. */
static const double CPUS_THAT_FILL = 16;
/* In the logarithm of the speed-up: a gain may pass the end of all waiting by this factor, and fall this far
 * below none. */
static const double CEILING = 1.15, FLOOR = 0.1;
/* The ends of that range would have infinite odds. */
static const double LEAST_PART = 0.01, MOST_PART = 0.98, MOST_SIMULATED_PART = 0.9;

static bool read_share(const Node *node, double *share, Error *error)
{
    if (!node)
        return true;
    return quantity_parse_as(node->text, node->place, UNIT_NUMBER, share, error) &&
           (*share <= 1 || error_at(error, node->place, "an allowance is at most 100%%"));
}

bool allowances_read(const Scenario *scenario, Allowances *allowances, Error *error)
{
    const Node *node = node_get(scenario->root, "allowances"), *limit = node_get(node, "unseen_limit");
    *allowances = (Allowances){0};
    if (limit && (limit->count != 2 || !read_share(limit->items[0], &allowances->least_use, error) ||
                  !read_share(limit->items[1], &allowances->most_use, error) || allowances->least_use <= 0 ||
                  allowances->least_use > allowances->most_use))
        return error_at(error, limit->place,
                        "`unseen_limit` is the least and the most use, above 0, such as [5%%, 60%%]");
    const Node *spillover = node_get(node, "spillover"), *own = node_get(node, "error");
    return (!spillover || quantity_parse_as(spillover->text, spillover->place, UNIT_NUMBER,
                                            &allowances->spillover, error)) &&
           (!own || quantity_parse_as(own->text, own->place, UNIT_NUMBER, &allowances->error, error));
}

/* The logarithm of a speed-up as the log-odds of its place between two bounds, with the error's distribution
 * around each point. */
typedef struct {
    double bottom, top, scale;
    double *odds; /* LIMIT_POINTS for each member; free it */
    size_t count;
} GainMixture;

static double log_odds(double part)
{
    return gsl_cdf_logistic_Pinv(part, 1);
}

static double part_of_odds(double odds)
{
    return gsl_cdf_logistic_P(odds, 1);
}

static double under_limit(double log_speedup, double use)
{
    double bound = pow(use, LIMIT_SHARPNESS);
    return -log((exp(-LIMIT_SHARPNESS * log_speedup) + bound) / (1 + bound)) / LIMIT_SHARPNESS;
}

static GainMixture mix(const Allowances *allowances, const SimulatedGains *simulated)
{
    const double least_top = 0.02, least_scale = 1e-6;
    GainMixture mixture = {
        .bottom = CEILING * fmin(gsl_stats_min(simulated->logs, 1, simulated->count), 0) - FLOOR,
        .top =
            CEILING * fmax(fmax(simulated->contention, gsl_stats_mean(simulated->logs, 1, simulated->count)),
                           least_top),
        .scale = fmax(allowances->error * sqrt(3) / M_PI, least_scale),
        .odds = NEW(double, simulated->count *LIMIT_POINTS),
        .count = simulated->count * LIMIT_POINTS};
    mixture.top = fmax(mixture.top, gsl_stats_max(simulated->logs, 1, simulated->count));
    Unknown use = {.low = allowances->least_use, .high = allowances->most_use};
    for (size_t i = 0; i < mixture.count; i++) {
        double gain = simulated->logs[i / LIMIT_POINTS];
        if (gain > 0) {
            double fill = fmin((simulated->cpus - 1) / CPUS_THAT_FILL, 1);
            gain = under_limit(gain,
                               fill * unknown_value(&use, ((double)(i % LIMIT_POINTS) + 0.5) / LIMIT_POINTS));
            gain = mixture.top * part_of_odds(log_odds(fmin(gain / mixture.top, MOST_SIMULATED_PART)) +
                                              allowances->spillover * simulated->line_part);
        }
        mixture.odds[i] = log_odds((gain - mixture.bottom) / (mixture.top - mixture.bottom));
    }
    return mixture;
}

static double gain_at_quantile(const GainMixture *mixture, double fraction)
{
    const double reach = 30;
    double low = -reach, high = reach;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2, below = 0;
        for (size_t k = 0; k < mixture->count; k++)
            below += gsl_cdf_logistic_P(middle - mixture->odds[k], mixture->scale);
        *(below < fraction * (double)mixture->count ? &low : &high) = middle;
    }
    return expm1(mixture->bottom + (mixture->top - mixture->bottom) * part_of_odds(low));
}

Estimate allowances_apply(const Allowances *allowances, const SimulatedGains *simulated)
{
    GainMixture mixture = mix(allowances, simulated);
    Estimate gain = {gain_at_quantile(&mixture, 0.5), gain_at_quantile(&mixture, 0.025),
                     gain_at_quantile(&mixture, 0.975), 0};
    free(mixture.odds);
    return gain;
}

double allowances_log_density(const Allowances *allowances, const SimulatedGains *simulated, double gain)
{
    GainMixture mixture = mix(allowances, simulated);
    double span = mixture.top - mixture.bottom, density = 0;
    double part = fmin(fmax((log1p(gain) - mixture.bottom) / span, LEAST_PART), MOST_PART);
    for (size_t k = 0; k < mixture.count; k++)
        density += gsl_ran_logistic_pdf(log_odds(part) - mixture.odds[k], mixture.scale);
    free(mixture.odds);
    return log(density / (double)mixture.count / (span * part * (1 - part)));
}

/* The part of the members' variance that comes from the unknowns of the change itself. */
static double part_of_edit(const Ensemble *ensemble, const double *logs, size_t count)
{
    static const char prefix[] = "changes.";
    double *quantiles = NEW(double, count), part = 0;
    for (size_t u = 0; count > 2 && count <= ensemble->member_count && u < ensemble->unknown_count; u++) {
        if (strncmp(ensemble->unknowns[u].name, prefix, sizeof prefix - 1) != 0)
            continue;
        for (size_t i = 0; i < count; i++)
            quantiles[i] = unknown_quantile(&ensemble->unknowns[u], ensemble->members[i].values[u]);
        double correlation = gsl_stats_correlation(quantiles, 1, logs, 1, count);
        part += isfinite(correlation) ? correlation * correlation : 0;
    }
    free(quantiles);
    return fmin(part, 1);
}

GainWidth allowances_width(const Allowances *allowances, const SimulatedGains *simulated,
                           const Ensemble *ensemble)
{
    GainMixture mixture = mix(allowances, simulated);
    size_t count = simulated->count;
    double *means = NEW(double, count), unseen = 0;
    for (size_t i = 0; i < count; i++) {
        means[i] = gsl_stats_mean(mixture.odds + i * LIMIT_POINTS, 1, LIMIT_POINTS);
        unseen += gsl_stats_tss(mixture.odds + i * LIMIT_POINTS, 1, LIMIT_POINTS) / (double)mixture.count;
    }
    double members = gsl_stats_tss(means, 1, count) / (double)count,
           edit = members * part_of_edit(ensemble, means, count);
    double model = pow(allowances->error, 2), all = members + unseen + model;
    free(mixture.odds);
    free(means);
    return all > 0 ? (GainWidth){(members - edit) / all, edit / all, unseen / all, model / all, NULL, NULL}
                   : (GainWidth){0};
}
