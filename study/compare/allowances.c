#include "study/compare/allowances.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <gsl/gsl_statistics_double.h>
#include <stdlib.h>
#include <string.h>

enum { LIMIT_POINTS = 8, BISECTIONS = 30 };

/* One CPU can fill nothing that is shared. From this many on, they can fill anything. */
static const double CPUS_THAT_FILL = 16;
/* Nothing shows whether idle tasks wait behind the hot spots or for something else. */
static const double IDLE_THAT_WAITS = 0.5;
/* In the logarithm of the speed-up: a gain may pass the end of all waiting by this factor, and fall this far
 * below none. */
static const double CEILING = 1.15, FLOOR = 0.1;
/* A gain at the floor would have an infinite density, and one at the ceiling infinite odds. */
static const double LEAST_PART = 0.01, MOST_SIMULATED_PART = 0.9;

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
    return read_share(node_get(node, "idle"), &allowances->idle, error) &&
           (!spillover || quantity_parse_as(spillover->text, spillover->place, UNIT_NUMBER,
                                            &allowances->spillover, error)) &&
           (!own || quantity_parse_as(own->text, own->place, UNIT_NUMBER, &allowances->error, error));
}

/* Logarithms of a speed-up, each as the square root of its height above a floor. Around each lies a normal
 * error, which is cut off at the floor and the ceiling. On that scale, small and large gains err alike. */
typedef struct {
    double floor, ceiling, deviation;
    double *roots; /* LIMIT_POINTS for each member; free it */
    size_t count;
} GainMixture;

/* Amdahl's law, for a serial part that takes `use` as long as the rest did. */
static double under_limit(double log_speedup, double use)
{
    return -log((exp(-log_speedup) + use) / (1 + use));
}

static double with_more_odds(double part, double log_odds)
{
    return gsl_cdf_logistic_P(gsl_cdf_logistic_Pinv(fmin(part, MOST_SIMULATED_PART), 1) + log_odds, 1);
}

static GainMixture mix(const Allowances *allowances, const SimulatedGains *simulated)
{
    const double least_waiting = 0.02, least_deviation = 1e-6;
    double waiting = fmax(fmax(simulated->contention, gsl_stats_mean(simulated->logs, 1, simulated->count)),
                          least_waiting);
    double stretch = 1 + IDLE_THAT_WAITS * fmin(-log1p(-simulated->idle) / waiting, 1);
    double ceiling = fmax(CEILING * stretch * waiting, gsl_stats_max(simulated->logs, 1, simulated->count));
    double at_stake = fmin(ceiling, 1); /* where there is little to gain, there is little to get wrong */
    GainMixture mixture = {.floor = CEILING * fmin(gsl_stats_min(simulated->logs, 1, simulated->count), 0) -
                                    FLOOR * at_stake,
                           .ceiling = ceiling,
                           .deviation = fmax(allowances->error * sqrt(at_stake), least_deviation),
                           .roots = NEW(double, simulated->count *LIMIT_POINTS),
                           .count = simulated->count * LIMIT_POINTS};
    Unknown use = {.low = allowances->least_use, .high = allowances->most_use};
    for (size_t i = 0; i < mixture.count; i++) {
        double gain = simulated->logs[i / LIMIT_POINTS];
        if (gain > 0) {
            double fill = fmin((simulated->cpus - 1) / CPUS_THAT_FILL, 1);
            gain = under_limit(stretch * gain,
                               fill * unknown_value(&use, ((double)(i % LIMIT_POINTS) + 0.5) / LIMIT_POINTS));
            gain = ceiling * with_more_odds(gain / ceiling, allowances->spillover * simulated->line_part);
        }
        mixture.roots[i] = sqrt(gain - mixture.floor);
    }
    return mixture;
}

/* The chance that the error takes `centre` to between the floor and `root`, before any is cut off. */
static double chance_below(const GainMixture *mixture, double centre, double root)
{
    return gsl_cdf_gaussian_P(root - centre, mixture->deviation) -
           gsl_cdf_gaussian_P(-centre, mixture->deviation);
}

static double gain_at_quantile(const GainMixture *mixture, double fraction)
{
    double top = sqrt(mixture->ceiling - mixture->floor), low = 0, high = top;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2, below = 0;
        for (const double *centre = mixture->roots; centre < mixture->roots + mixture->count; centre++)
            below += chance_below(mixture, *centre, middle) / chance_below(mixture, *centre, top);
        *(below < fraction * (double)mixture->count ? &low : &high) = middle;
    }
    return expm1(mixture->floor + low * low);
}

Estimate allowances_apply(const Allowances *allowances, const SimulatedGains *simulated)
{
    GainMixture mixture = mix(allowances, simulated);
    Estimate gain = {gain_at_quantile(&mixture, 0.5), gain_at_quantile(&mixture, 0.025),
                     gain_at_quantile(&mixture, 0.975), 0};
    free(mixture.roots);
    return gain;
}

double allowances_log_density(const Allowances *allowances, const SimulatedGains *simulated, double gain)
{
    GainMixture mixture = mix(allowances, simulated);
    double span = mixture.ceiling - mixture.floor, density = 0;
    double root = sqrt(fmin(fmax(log1p(gain) - mixture.floor, LEAST_PART * span), span));
    for (const double *centre = mixture.roots; centre < mixture.roots + mixture.count; centre++)
        density += gsl_ran_gaussian_pdf(root - *centre, mixture.deviation) /
                   chance_below(&mixture, *centre, sqrt(span));
    free(mixture.roots);
    return log(density / (double)mixture.count / (2 * root));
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
        means[i] = gsl_stats_mean(mixture.roots + i * LIMIT_POINTS, 1, LIMIT_POINTS);
        unseen += gsl_stats_tss(mixture.roots + i * LIMIT_POINTS, 1, LIMIT_POINTS) / (double)mixture.count;
    }
    double members = gsl_stats_tss(means, 1, count) / (double)count,
           edit = members * part_of_edit(ensemble, means, count);
    double model = pow(mixture.deviation, 2), all = members + unseen + model;
    free(mixture.roots);
    free(means);
    return all > 0 ? (GainWidth){(members - edit) / all, edit / all, unseen / all, model / all, NULL, NULL}
                   : (GainWidth){0};
}
