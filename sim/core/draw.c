#include "sim/core/draw.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <stdlib.h>

/* For 256 layers, from the paper: where the tail begins, and the area of a layer. */
static const double TAIL_START = 7.69711747013104972, LAYER_AREA = 3.949659822581572e-3;

void dice_init(Dice *dice, const Program *program)
{
    dice->outcomes = program->outcomes;
    dice->width[0] = LAYER_AREA / exp(-TAIL_START);
    dice->width[1] = TAIL_START;
    dice->height[1] = exp(-TAIL_START);
    for (size_t layer = 2; layer < ZIGGURAT_LAYERS; layer++) {
        dice->height[layer] = dice->height[layer - 1] + LAYER_AREA / dice->width[layer - 1];
        dice->width[layer] = -log(dice->height[layer]);
    }
    dice->width[ZIGGURAT_LAYERS] = 0;
    dice->height[ZIGGURAT_LAYERS] = 1;
}

double draw_exponential_edge(const Dice *dice, uint64_t key)
{
    size_t layer = key % ZIGGURAT_LAYERS;
    double x = hash_fraction(key) * dice->width[layer], second = hash_fraction(hash_mix(key, 0));
    if (layer == 0)
        return TAIL_START - log(second);
    double y = dice->height[layer] + second * (dice->height[layer + 1] - dice->height[layer]);
    return y < exp(-x) ? x : draw_exponential(dice, hash_mix(key, 1));
}

static double draw_outcome(const Outcome *outcomes, uint32_t count, double fraction)
{
    uint32_t low = 0, high = count - 1;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (outcomes[middle].cumulative < fraction)
            low = middle + 1;
        else
            high = middle;
    }
    return outcomes[low].ratio;
}

static double draw_shape(const Dice *dice, const Distribution *distribution, double mean, uint64_t key)
{
    double spread = distribution->spread;
    switch (distribution->shape) {
    case SHAPE_FIXED:
        break;
    case SHAPE_EXPONENTIAL:
        return mean * draw_exponential(dice, key);
    case SHAPE_UNIFORM:
        return mean * (1 + spread * (2 * hash_fraction(key) - 1));
    case SHAPE_LOGNORMAL:
        return mean * exp(spread * (gsl_cdf_ugaussian_Pinv(hash_fraction(key)) - spread / 2));
    case SHAPE_EMPIRICAL:
        return mean * draw_outcome(dice->outcomes + distribution->first_outcome, distribution->outcome_count,
                                   hash_fraction(key));
    }
    return mean;
}

double draw(const Dice *dice, const Distribution *distribution, uint64_t key)
{
    double fixed = distribution->mean * distribution->fixed_part;
    return fixed + draw_shape(dice, distribution, distribution->mean - fixed, key);
}

/* Each outcome in proportion to the time that it takes up. Their ratios have a mean of 1. */
static double draw_outcome_by_length(const Outcome *outcomes, uint32_t count, double fraction)
{
    uint32_t i = 0;
    for (; i + 1 < count; i++) {
        fraction -= outcomes[i].ratio * (outcomes[i].cumulative - (i ? outcomes[i - 1].cumulative : 0));
        if (fraction < 0)
            break;
    }
    return outcomes[i].ratio;
}

/* With a mean of 1, but each value as likely as the time that it takes up. */
static double draw_shape_by_length(const Dice *dice, const Distribution *distribution, uint64_t key)
{
    double spread = distribution->spread, fraction = hash_fraction(key);
    switch (distribution->shape) {
    case SHAPE_FIXED:
        break;
    case SHAPE_EXPONENTIAL:
        return draw_exponential(dice, key) + draw_exponential(dice, hash_scramble(key));
    case SHAPE_UNIFORM:
        return sqrt((1 - spread) * (1 - spread) + 4 * spread * fraction);
    case SHAPE_LOGNORMAL:
        return exp(spread * (gsl_cdf_ugaussian_Pinv(fraction) + spread / 2));
    case SHAPE_EMPIRICAL:
        return draw_outcome_by_length(dice->outcomes + distribution->first_outcome,
                                      distribution->outcome_count, fraction);
    }
    return 1;
}

double draw_remainder(const Dice *dice, const Distribution *distribution, uint64_t key)
{
    enum { DRAW_WHERE = 3, DRAW_LENGTH };
    double fixed = distribution->fixed_part;
    uint64_t length_key = hash_mix(key, DRAW_LENGTH);
    double random = hash_fraction(hash_mix(key, DRAW_WHERE)) < fixed
                        ? draw_shape(dice, distribution, 1, length_key)
                        : draw_shape_by_length(dice, distribution, length_key);
    return distribution->mean * (fixed + (1 - fixed) * random) * hash_fraction(key);
}

uint32_t draw_count(const Dice *dice, const Distribution *distribution, uint64_t key)
{
    double count = draw(dice, distribution, key) + hash_fraction(hash_mix(key, 2));
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}

uint32_t draw_weighted(const double *weights, uint32_t count, uint64_t key)
{
    double left = hash_fraction(key);
    uint32_t chosen = 0;
    for (uint32_t i = 0; i < count && left > 0; i++) {
        chosen = weights[i] > 0 ? i : chosen;
        left -= weights[i];
    }
    return chosen;
}

/* The integral of x^-exponent from 1, and its inverse. */
static double zipf_area(double x, double exponent)
{
    return exponent == 1 ? log(x) : expm1((1 - exponent) * log(x)) / (1 - exponent);
}

static double zipf_place(double area, double exponent)
{
    return exp(exponent == 1 ? area : log1p(fmax((1 - exponent) * area, -1)) / (1 - exponent));
}

/* Rejection-inversion: Hoermann and Derflinger, ACM TOMACS 6(3), 1996. */
uint32_t draw_zipf(uint32_t count, double exponent, uint64_t key)
{
    double first = zipf_area(1.5, exponent) - 1, last = zipf_area(count + 0.5, exponent);
    for (;; key = hash_mix(key, 0)) {
        double area = first + (last - first) * hash_fraction(key);
        double rank = fmin(fmax(round(zipf_place(area, exponent)), 1), count);
        if (rank == 1 || area >= zipf_area(rank + 0.5, exponent) - pow(rank, -exponent))
            return (uint32_t)rank - 1;
    }
}

/* The masses fall with rank, so the heavy columns are at the front and need no work list. A heavy column
 * that has given away too much is topped up from the next. */
Alias *alias_new_zipf(Arena *arena, uint32_t count, double exponent)
{
    Alias *table = ARENA_NEW(arena, Alias, count);
    double *mass = NEW(double, count), total = 0;
    for (uint32_t i = 0; i < count; i++) {
        mass[i] = pow(i + 1.0, -exponent);
        total += mass[i];
    }
    for (uint32_t i = 0; i < count; i++) {
        mass[i] *= count / total;
        table[i] = (Alias){UINT32_MAX, i};
    }
    for (uint32_t heavy = 0, light = count - 1; heavy < light;) {
        uint32_t filled = mass[heavy] < 1 ? heavy++ : light--;
        if (mass[filled] < 1) {
            table[filled] = (Alias){(uint32_t)(fmax(mass[filled], 0) * 0x1p32), heavy};
            mass[heavy] -= 1 - mass[filled];
        }
    }
    free(mass);
    return table;
}
