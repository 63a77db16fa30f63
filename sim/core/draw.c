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
