#include "study/statistics/tails.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <stdlib.h>

static const Tail WHOLE = {1, 1, 1};
static const double ROUNDING = 1e-9;

static int longest_first(const void *left, const void *right)
{
    const Tail *a = left, *b = right;
    return (a->edge < b->edge) - (a->edge > b->edge);
}

/* Takes outcomes from the longest down, until they carry `part` or another would pass `chance`. */
static Tail empirical_tail(const Program *program, const Distribution *distribution, double chance,
                           double part)
{
    const Outcome *outcomes = program->outcomes + distribution->first_outcome;
    Tail *each = NEW(Tail, distribution->outcome_count), tail = {0};
    for (uint32_t i = 0; i < distribution->outcome_count; i++) {
        double own = outcomes[i].cumulative - (i ? outcomes[i - 1].cumulative : 0);
        each[i] = (Tail){own, own * outcomes[i].ratio, outcomes[i].ratio};
    }
    qsort(each, distribution->outcome_count, sizeof *each, longest_first);
    for (uint32_t i = 0; i < distribution->outcome_count && tail.part < part; i++) {
        tail.edge = each[i].edge;
        if (tail.chance + each[i].chance > chance)
            break;
        tail.chance += each[i].chance;
        tail.part += each[i].part;
    }
    free(each);
    return tail;
}

/* Beyond so many standard deviations of the logarithm. */
static Tail lognormal_tail(double sigma, double deviations)
{
    return (Tail){gsl_cdf_ugaussian_Q(deviations), gsl_cdf_ugaussian_Q(deviations - sigma),
                  exp(sigma * (deviations - sigma / 2))};
}

static Tail shape_by_chance(const Program *program, const Distribution *distribution, double chance)
{
    switch (distribution->shape) {
    case SHAPE_EXPONENTIAL:
        return (Tail){chance, chance * (1 - log(chance)), -log(chance)};
    case SHAPE_LOGNORMAL:
        return lognormal_tail(distribution->spread, gsl_cdf_ugaussian_Qinv(chance));
    case SHAPE_EMPIRICAL:
        return empirical_tail(program, distribution, chance, INFINITY);
    case SHAPE_FIXED:
    case SHAPE_UNIFORM:
        break;
    }
    return (Tail){0, 0, 1 + distribution->spread};
}

static Tail with_fixed_part(const Distribution *distribution, Tail tail)
{
    double fixed = distribution->fixed_part;
    return (Tail){tail.chance, fixed * tail.chance + (1 - fixed) * tail.part,
                  fixed + (1 - fixed) * tail.edge};
}

Tail tail_by_chance(const Program *program, const Distribution *distribution, double chance)
{
    return chance < 1 ? with_fixed_part(distribution, shape_by_chance(program, distribution, chance)) : WHOLE;
}

static double chance_above(const Program *program, const Distribution *distribution, double edge)
{
    const Outcome *outcomes = program->outcomes + distribution->first_outcome;
    double spread = distribution->spread, chance = 0;
    switch (distribution->shape) {
    case SHAPE_EXPONENTIAL:
        return exp(-edge);
    case SHAPE_LOGNORMAL:
        return gsl_cdf_ugaussian_Q(log(edge) / spread + spread / 2);
    case SHAPE_EMPIRICAL:
        for (uint32_t i = 0; i < distribution->outcome_count; i++)
            chance +=
                outcomes[i].ratio > edge ? outcomes[i].cumulative - (i ? outcomes[i - 1].cumulative : 0) : 0;
        return chance * (1 + ROUNDING);
    case SHAPE_FIXED:
    case SHAPE_UNIFORM:
        break;
    }
    return edge < 1;
}

Tail tail_by_edge(const Program *program, const Distribution *distribution, double edge)
{
    double fixed = distribution->fixed_part;
    double chance = edge > fixed ? chance_above(program, distribution, (edge - fixed) / (1 - fixed)) : 1;
    return chance > 0 ? tail_by_chance(program, distribution, chance) : (Tail){0, 0, edge};
}

Tail tail_by_part(const Program *program, const Distribution *distribution, double part)
{
    double sigma = distribution->spread;
    part /= 1 - distribution->fixed_part;
    if (part < 1 && distribution->shape == SHAPE_LOGNORMAL)
        return with_fixed_part(distribution, lognormal_tail(sigma, sigma + gsl_cdf_ugaussian_Qinv(part)));
    if (part < 1 && distribution->shape == SHAPE_EMPIRICAL)
        return with_fixed_part(distribution, empirical_tail(program, distribution, INFINITY, part));
    return WHOLE;
}
