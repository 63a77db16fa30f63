/* Reading {exponential: ...} and the other shapes as a mean and a spread about it. */
#include <math.h>
#include <string.h>

#include "model/values/value.h"

/* Beyond this, nearly all of the mean lies in draws too rare for a run to meet. */
static const double largest_sigma = 4;

static void give_spread(Evaluator *evaluator, Value *value, Shape shape, double spread)
{
    value->spread = ARENA_NEW(&evaluator->arena, Spread, 1);
    value->spread->distribution = (Distribution){.shape = shape, .spread = spread};
}

static bool read_fixed(Evaluator *evaluator, const Node *node, Value *value, Error *error)
{
    if (!value_of_node(evaluator, node, value, error))
        return false;
    return !value->spread || error_at(error, node->place, "a distribution cannot hold another");
}

static bool read_uniform(Evaluator *evaluator, const Node *word, Value *value, Error *error)
{
    const Value *ends = value_of_range(evaluator, word, error);
    if (!ends)
        return false;
    *value = ends[0];
    value->unknown |= ends[1].unknown;
    value->number = ends[0].number / 2 + ends[1].number / 2;
    give_spread(evaluator, value, SHAPE_UNIFORM, value->number > 0 ? ends[1].number / value->number - 1 : 0);
    return true;
}

static bool read_lognormal(Evaluator *evaluator, const Node *map, const Node *word, Value *value,
                           Error *error)
{
    const Node *mean = node_get(word, "mean"), *median = node_get(word, "median");
    const Node *inner = node_get(word, "sigma"), *outer = node_get(map, "sigma");
    if ((mean && median) || (inner && outer))
        return error_at(error, word->place, "a lognormal takes one `mean` or `median`, and one `sigma`");
    const Node *typed = inner ? inner : outer;
    double sigma = 1;
    if (!evaluate(evaluator, typed, UNIT_NUMBER, &sigma, error) || !read_fixed(evaluator,
                                                                               mean     ? mean
                                                                               : median ? median
                                                                                        : word,
                                                                               value, error))
        return false;
    if (typed && sigma > largest_sigma)
        return error_at(error, typed->place, "sigma is that of the logarithm, and may be at most %g",
                        largest_sigma);
    value->number *= median ? exp(sigma * sigma / 2) : 1;
    give_spread(evaluator, value, SHAPE_LOGNORMAL, sigma);
    return true;
}

/* Leaves each outcome's own chance in `cumulative`. */
static bool read_weights(Evaluator *evaluator, const Node *weights, Outcome *outcomes, size_t count,
                         Error *error)
{
    if (weights && (weights->kind != NODE_LIST || weights->count != count))
        return error_at(error, weights->place, "`weights` needs one weight for each of the %zu values",
                        count);
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        outcomes[i].cumulative = 1;
        if (weights && !evaluate(evaluator, weights->items[i], UNIT_NUMBER, &outcomes[i].cumulative, error))
            return false;
        total += outcomes[i].cumulative;
    }
    if (weights && (total == 0 || !isfinite(total)))
        return error_at(error, weights->place, "the weights are %s",
                        total == 0 ? "all zero; raise one" : "too large");
    for (size_t i = 0; i < count; i++)
        outcomes[i].cumulative /= total;
    return true;
}

static bool read_empirical(Evaluator *evaluator, const Node *map, const Node *word, Value *value,
                           Error *error)
{
    const Value *values = value_of_list(evaluator, word, error);
    Outcome *outcomes = ARENA_NEW(&evaluator->arena, Outcome, word->count);
    if (!values || !read_weights(evaluator, node_get(map, "weights"), outcomes, word->count, error))
        return false;
    *value = values[0];
    value->number = 0;
    for (size_t i = 0; i < word->count; i++)
        value->number += values[i].number * outcomes[i].cumulative;
    for (size_t i = 0; i < word->count; i++) {
        outcomes[i].ratio = value->number > 0 ? values[i].number / value->number : 0;
        outcomes[i].cumulative += i ? outcomes[i - 1].cumulative : 0;
    }
    outcomes[word->count - 1].cumulative = 1;
    give_spread(evaluator, value, SHAPE_EMPIRICAL, 0);
    value->spread->outcomes = outcomes;
    value->spread->distribution.outcome_count = (uint32_t)word->count;
    return true;
}

bool value_of_distribution(Evaluator *evaluator, const Node *map, const Node *word, Value *value,
                           Error *error)
{
    if (strcmp(word->key, "uniform") == 0)
        return read_uniform(evaluator, word, value, error);
    if (strcmp(word->key, "lognormal") == 0)
        return read_lognormal(evaluator, map, word, value, error);
    if (strcmp(word->key, "empirical") == 0)
        return read_empirical(evaluator, map, word, value, error);
    if (!read_fixed(evaluator, word, value, error))
        return false;
    give_spread(evaluator, value, SHAPE_EXPONENTIAL, 0);
    return true;
}
