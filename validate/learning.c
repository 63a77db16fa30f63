#include "validate/learning.h"

#include <stdlib.h>
#include <string.h>

#include "study/compare/model_error.h"

/* The candidates are a grid, and the best wins. */
enum { CANDIDATES = 40 };
static const double ERROR_STEP = 0.025, MISS_WEIGHT = 2 / 0.05;

static double candidate(size_t number)
{
    return ERROR_STEP * (double)(number + 1);
}

/* The interval score of Gneiting and Raftery, 2007, negated: its width, and how far it misses. */
static double merit(const PatchCase *patch, double model_error)
{
    Estimate gain = model_error_interval(&patch->simulated, patch->stake, model_error);
    double low = log1p(gain.low), high = log1p(gain.high), measured = log1p(patch->measured);
    return low - high - MISS_WEIGHT * fmax(fmax(low - measured, measured - high), 0);
}

static double best_without(const PatchScores *scores, const double *merits, const char *group)
{
    size_t best = 0;
    double most = -INFINITY;
    for (size_t number = 0; number < CANDIDATES; number++) {
        double sum = 0;
        for (size_t i = 0; i < scores->count; i++)
            sum +=
                group && strcmp(scores->cases[i].group, group) == 0 ? 0 : merits[number * scores->count + i];
        best = sum > most ? number : best;
        most = fmax(most, sum);
    }
    return candidate(best);
}

void learning_leave_each_out(PatchScores *scores)
{
    double *merits = NEW(double, CANDIDATES * scores->count);
    for (size_t i = 0; i < CANDIDATES * scores->count; i++) {
        const PatchCase *patch = &scores->cases[i % scores->count];
        merits[i] = patch->simulated.count ? merit(patch, candidate(i / scores->count)) : 0;
    }
    for (PatchCase *patch = scores->cases; patch < scores->cases + scores->count; patch++) {
        double others = best_without(scores, merits, patch->group);
        if (patch->simulated.count)
            patch->gain = model_error_interval(&patch->simulated, patch->stake, others);
    }
    scores->learnt = best_without(scores, merits, NULL);
    scores->each_left_out = true;
    free(merits);
}
