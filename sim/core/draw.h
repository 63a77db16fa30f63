/* Random values as pure functions of a key, so that two runs that reach the same step of the same request
 * draw the same value, whatever else they did. A key is a well-mixed 64-bit hash. */
#ifndef SIM_CORE_DRAW_H
#define SIM_CORE_DRAW_H

#include "base/hash.h"
#include "model/program/program.h"

enum { ZIGGURAT_LAYERS = 256 };

typedef struct {
    double width[ZIGGURAT_LAYERS + 1], height[ZIGGURAT_LAYERS + 1];
    const Outcome *outcomes;
} Dice;

/* Walker's alias table, for a skewed key. */
typedef struct {
    uint32_t threshold, other;
} Alias;

void dice_init(Dice *dice, const Program *program);
double draw_exponential_edge(const Dice *dice, uint64_t key);

/* With mean 1. The ziggurat of Marsaglia and Tsang (Journal of Statistical Software 5(8), 2000). */
static inline double draw_exponential(const Dice *dice, uint64_t key)
{
    size_t layer = key % ZIGGURAT_LAYERS;
    double x = hash_fraction(key) * dice->width[layer];
    return x < dice->width[layer + 1] ? x : draw_exponential_edge(dice, key);
}

static inline uint32_t draw_below(uint32_t count, uint64_t key)
{
    return (uint32_t)((key >> 32) * count >> 32);
}

/* The key for a draw in the request of this seed: `fresh`, unless the distribution is drawn once for it. */
static inline uint64_t draw_key(const Distribution *distribution, uint64_t seed, uint64_t fresh)
{
    return distribution->request_salt ? hash_mix(seed, distribution->request_salt) : fresh;
}

double draw(const Dice *dice, const Distribution *distribution, uint64_t key);

/* What is left of the duration that a random instant falls in, where such durations follow one another. */
double draw_remainder(const Dice *dice, const Distribution *distribution, uint64_t key);

/* Rounded up or down at random, so that the mean holds. */
uint32_t draw_count(const Dice *dice, const Distribution *distribution, uint64_t key);

/* `weights` sum to 1. */
uint32_t draw_weighted(const double *weights, uint32_t count, uint64_t key);

/* A rank from 0, with no table: for keys so large that one would cost more than the run. */
uint32_t draw_zipf(uint32_t count, double exponent, uint64_t key);

Alias *alias_new_zipf(Arena *arena, uint32_t count, double exponent);

static inline uint32_t draw_alias(const Alias *table, uint32_t count, uint64_t key)
{
    uint32_t column = draw_below(count, key);
    return (uint32_t)key < table[column].threshold ? column : table[column].other;
}

#endif
