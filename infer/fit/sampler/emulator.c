#include "infer/fit/sampler/emulator.h"

#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>

#include "study/workers/parallel.h"

/* The quantile, the value, its reciprocal and the hinges. */
enum { FEATURES_PER_UNKNOWN = 3 + HINGES, MOST_ROWS = 700 };

/* Each wave back counts for this much less, beside what its wider spread takes from it. */
static const double AGEING = 0.8, LEAST_WEIGHT = 1e-4;
/* However well it seems to do, the emulator is taken to err by this part of its whole error. */
static const double LEAST_OWN_ERROR = 0.3;
/* A run that differs from the emulator by more errors than this has found what the emulator missed. */
static const double SURPRISE = 3;

static void features_of(const Unknown *unknown, const FeatureScale *scale, double score, double *features,
                        size_t stride)
{
    double quantile = prior_quantile(score), value = unknown_value(unknown, quantile);
    if (unknown->choices)
        quantile = unknown_quantile(unknown, value);
    features[0] = (quantile - scale->hinges[HINGES / 2]) / scale->width;
    features[stride] = value / scale->middle - 1;
    features[2 * stride] = unknown->low > 0 ? scale->middle / value - 1 : 0;
    for (size_t h = 0; h < HINGES; h++)
        features[(3 + h) * stride] = fmax(quantile - scale->hinges[h], 0) / scale->width;
}

static FeatureScale scale_of(const Unknown *unknown, const double *scores, size_t count)
{
    double *sorted = memory_copy(scores, count, sizeof *scores);
    gsl_sort(sorted, 1, count);
    FeatureScale scale;
    for (size_t h = 0; h < HINGES; h++)
        scale.hinges[h] = prior_quantile(sorted[(h + 1) * count / (HINGES + 1)]);
    scale.width = fmax(prior_quantile(sorted[count - 1]) - prior_quantile(sorted[0]), 1e-6);
    scale.middle = unknown_value(unknown, scale.hinges[HINGES / 2]);
    scale.middle = scale.middle > 0 ? scale.middle : fmax(unknown->high, 1);
    free(sorted);
    return scale;
}

typedef struct {
    Emulator *emulator;
    const Probing **rows;
    TrainingSet set;
} Learning;

static size_t end_of_wave(const Learning *learning, size_t first)
{
    size_t end = first;
    while (end < learning->set.row_count && learning->rows[end]->wave == learning->rows[first]->wave)
        end++;
    return end;
}

static double spread_of(const double *outputs, size_t count)
{
    return count > 1 ? gsl_stats_absdev(outputs, 1, count) : 0;
}

static bool learn_output(void *context, size_t output, Error *error)
{
    (void)error;
    const Learning *learning = context;
    Emulator *emulator = learning->emulator;
    TrainingSet set = learning->set;
    size_t rows = set.row_count;
    double *outputs = NEW(double, rows), *weights = NEW(double, rows),
           deviation = emulator->problem->aims[output].deviation;
    for (size_t i = 0; i < rows; i++)
        outputs[i] = learning->rows[i]->outputs[output];
    double latest_spread = spread_of(outputs + set.first_latest, rows - set.first_latest) + deviation;
    for (size_t first = 0, end; first < rows; first = end) {
        end = end_of_wave(learning, first);
        double nearness = fmin(latest_spread / (spread_of(outputs + first, end - first) + deviation), 1);
        double age = learning->rows[rows - 1]->wave - learning->rows[first]->wave;
        for (size_t i = first; i < end; i++)
            weights[i] = fmax(nearness * nearness * pow(AGEING, age), LEAST_WEIGHT);
    }
    set.outputs = outputs;
    set.weights = weights;
    emulator->regressions[output] = regression_fit(&set);
    free(outputs);
    free(weights);
    return true;
}

static double own_variance(const Emulator *emulator, size_t output)
{
    double whole = pow(emulator->regressions[output].error, 2);
    return fmax(whole - pow(emulator->noises[output], 2), LEAST_OWN_ERROR * LEAST_OWN_ERROR * whole);
}

static double *tabulate_features(Learning *learning, Arena *arena)
{
    const Prior *prior = &learning->emulator->problem->prior;
    size_t rows = learning->set.row_count, first = learning->set.first_latest;
    double *features = ARENA_NEW(arena, double, learning->set.feature_count *rows);
    double *scores = ARENA_NEW(arena, double, prior->count *rows),
           *row = ARENA_NEW(arena, double, prior->count);
    for (size_t i = 0; i < rows; i++) {
        features[i] = 1;
        prior_scores(prior, learning->rows[i]->position, row);
        for (size_t u = 0; u < prior->count; u++)
            scores[u * rows + i] = row[u];
    }
    for (size_t u = 0; u < prior->count; u++) {
        FeatureScale *scale = &learning->emulator->scales[u];
        *scale = scale_of(&prior->unknowns[u], scores + u * rows + first, rows - first);
        for (size_t i = 0; i < rows; i++)
            features_of(&prior->unknowns[u], scale, scores[u * rows + i],
                        features + (1 + u * FEATURES_PER_UNKNOWN) * rows + i, rows);
    }
    return features;
}

bool emulator_learn(Emulator *emulator, const Problem *problem, const Probing *probings, size_t count,
                    const double *noises, const StudyOptions *options, Error *error)
{
    size_t outputs = problem->output_count;
    emulator_free(emulator);
    emulator->problem = problem;
    emulator->scales = NEW(FeatureScale, problem->prior.count);
    emulator->regressions = NEW(Regression, outputs);
    emulator->noises = memory_copy(noises, outputs, sizeof *noises);
    emulator->deviations = NEW(double, outputs);
    Arena arena = {0};
    Learning learning = {emulator,
                         ARENA_NEW(&arena, const Probing *, count),
                         {.feature_count = 1 + FEATURES_PER_UNKNOWN * problem->prior.count}};
    for (size_t i = 0; i < count; i++) {
        /* Of the older runs a thinning few are kept: they tell where not to look again. */
        size_t thinning = 1 + 2 * (count - i) / MOST_ROWS;
        if (!probings[i].ran || i % (thinning * thinning))
            continue;
        if (learning.set.row_count && probings[i].wave != learning.rows[learning.set.row_count - 1]->wave)
            learning.set.first_latest = learning.set.row_count;
        learning.rows[learning.set.row_count++] = &probings[i];
    }
    learning.set.features = tabulate_features(&learning, &arena);
    bool done =
        parallel_map(&(Tasks){.count = outputs, .work = learn_output, .context = &learning}, options, error);
    for (size_t i = 0; done && i < outputs; i++)
        emulator->deviations[i] = sqrt(pow(problem->aims[i].deviation, 2) + own_variance(emulator, i));
    arena_free(&arena);
    return done;
}

void emulator_free(Emulator *emulator)
{
    free(emulator->scales);
    free(emulator->regressions);
    free(emulator->noises);
    free(emulator->deviations);
    *emulator = (Emulator){0};
}

EmulatorQuery emulator_query(const Emulator *emulator, Arena *arena)
{
    size_t count = emulator->problem->prior.count;
    EmulatorQuery query = {emulator, ARENA_NEW(arena, double, count), ARENA_NEW(arena, double, count),
                           ARENA_NEW(arena, double, 1 + FEATURES_PER_UNKNOWN * count)};
    query.features[0] = 1;
    for (size_t u = 0; u < count; u++)
        query.known_scores[u] = NAN;
    return query;
}

static void move_to(EmulatorQuery *query, const double *position)
{
    const Prior *prior = &query->emulator->problem->prior;
    prior_scores(prior, position, query->scores);
    for (size_t u = 0; u < prior->count; u++)
        if (query->scores[u] != query->known_scores[u]) {
            query->known_scores[u] = query->scores[u];
            features_of(&prior->unknowns[u], &query->emulator->scales[u], query->scores[u],
                        query->features + 1 + u * FEATURES_PER_UNKNOWN, 1);
        }
}

double emulator_log_likelihood(EmulatorQuery *query, const double *position)
{
    const Emulator *emulator = query->emulator;
    move_to(query, position);
    double sum = 0;
    for (size_t i = 0; i < emulator->problem->output_count; i++)
        sum += aim_log_likelihood(&emulator->problem->aims[i],
                                  regression_predict(&emulator->regressions[i], query->features),
                                  emulator->deviations[i]);
    return sum;
}

double emulator_confirm(EmulatorQuery *query, const Probing *probing)
{
    const Emulator *emulator = query->emulator;
    if (!probing->ran)
        return -INFINITY;
    move_to(query, probing->position);
    double sum = 0;
    for (size_t i = 0; i < emulator->problem->output_count; i++) {
        const Aim *aim = &emulator->problem->aims[i];
        double noise = pow(emulator->noises[i], 2), own = own_variance(emulator, i),
               trust = noise > 0 ? own / (own + noise) : 1;
        double difference =
            probing->outputs[i] - regression_predict(&emulator->regressions[i], query->features);
        double usual = SURPRISE * sqrt(own + noise),
               put_down_to_noise = (1 - trust) * fmin(fmax(difference, -usual), usual);
        sum += aim_log_likelihood(aim, probing->outputs[i] - put_down_to_noise,
                                  sqrt(pow(aim->deviation, 2) + trust * noise));
    }
    return sum;
}
