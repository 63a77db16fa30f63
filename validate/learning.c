#include "validate/learning.h"

#include <stdlib.h>
#include <string.h>

/* The candidates are a grid, and the likeliest wins. */
enum { USES = 3, SPILLOVERS = 9, ERRORS = 24, CANDIDATES = USES * SPILLOVERS * ERRORS };
static const double LEAST_USE = 0.01, USE_STEP = 0.3, SPILLOVER_STEP = 0.2, LEAST_ERROR = 0.1,
                    ERROR_STEP = 0.01;

static Allowances candidate(size_t number)
{
    size_t use = number % USES, spillover = number / USES % SPILLOVERS, error = number / USES / SPILLOVERS;
    return (Allowances){.least_use = LEAST_USE,
                        .most_use = USE_STEP * (double)(use + 1),
                        .spillover = SPILLOVER_STEP * (double)spillover,
                        .error = LEAST_ERROR + ERROR_STEP * (double)error};
}

static Allowances likeliest_without(const PatchScores *scores, const double *densities, const char *group)
{
    size_t best = 0;
    double most = -INFINITY;
    for (size_t number = 0; number < CANDIDATES; number++) {
        double sum = 0;
        for (size_t i = 0; i < scores->count; i++)
            sum += group && strcmp(scores->cases[i].group, group) == 0
                       ? 0
                       : densities[number * scores->count + i];
        best = sum > most ? number : best;
        most = fmax(most, sum);
    }
    return candidate(best);
}

void learning_leave_each_out(PatchScores *scores)
{
    double *densities = NEW(double, CANDIDATES * scores->count);
    for (size_t i = 0; i < CANDIDATES * scores->count; i++) {
        const PatchCase *patch = &scores->cases[i % scores->count];
        Allowances allowances = candidate(i / scores->count);
        densities[i] = patch->simulated.count
                           ? allowances_log_density(&allowances, &patch->simulated, patch->measured)
                           : 0;
    }
    for (PatchCase *patch = scores->cases; patch < scores->cases + scores->count; patch++) {
        Allowances others = likeliest_without(scores, densities, patch->group);
        if (patch->simulated.count)
            patch->gain = allowances_apply(&others, &patch->simulated);
    }
    scores->learnt = likeliest_without(scores, densities, NULL);
    scores->each_left_out = true;
    free(densities);
}
