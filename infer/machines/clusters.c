/* A level shows as a step in the distance to a row's k-th nearest neighbour. Taking the median over rows at
 * each k, and not linking pairs, keeps a few stray measurements from joining or splitting groups. */
#include "infer/machines/clusters.h"

#include <stdlib.h>

#include "model/scenario/machine.h"
#include "study/statistics/median.h"

#define LEAST_STEP 1.2
#define MISFIT 1.3

typedef struct {
    double distance;
    uint32_t row;
} Neighbour;

typedef struct {
    const double *cells;
    uint32_t side;
    uint32_t *nearest; /* for each row: itself, then the others, nearest first */
    double *profile;   /* at k: the median distance to the k-th of those */
    uint32_t *groups;  /* each row's, at the last level found */
    double *scratch;   /* room for every cell */
} Distances;

static int by_distance(const void *a, const void *b)
{
    const Neighbour *first = a, *second = b;
    if (first->distance != second->distance)
        return first->distance < second->distance ? -1 : 1;
    return (first->row > second->row) - (first->row < second->row);
}

static uint32_t survey_neighbour(const Distances *survey, size_t row, size_t rank)
{
    return survey->nearest[row * survey->side + rank];
}

static double survey_distance(const Distances *survey, size_t row, size_t rank)
{
    return survey->cells[row * survey->side + survey_neighbour(survey, row, rank)];
}

static double survey_median(const Distances *survey, size_t first_rank, size_t end_rank)
{
    size_t count = 0;
    for (size_t row = 0; row < survey->side; row++)
        for (size_t rank = first_rank; rank < end_rank; rank++)
            survey->scratch[count++] = survey_distance(survey, row, rank);
    return median_of(survey->scratch, count);
}

static Distances survey_new(const double *cells, uint32_t side)
{
    size_t area = (size_t)side * side;
    Distances survey = {
        cells, side, NEW(uint32_t, area), NEW(double, side), NEW(uint32_t, side), NEW(double, area)};
    Neighbour *others = NEW(Neighbour, side);
    for (size_t row = 0; row < side; row++) {
        for (uint32_t other = 0; other < side; other++)
            others[other] = (Neighbour){other == row ? -1 : cells[row * side + other], other};
        qsort(others, side, sizeof *others, by_distance);
        for (size_t rank = 0; rank < side; rank++)
            survey.nearest[row * side + rank] = others[rank].row;
        survey.groups[row] = (uint32_t)row;
    }
    free(others);
    for (size_t rank = 1; rank < side; rank++)
        survey.profile[rank] = survey_median(&survey, rank, rank + 1);
    return survey;
}

static void survey_free(Distances *survey)
{
    free(survey->nearest);
    free(survey->profile);
    free(survey->groups);
    free(survey->scratch);
}

/* Deals the rows into groups of `size`, and keeps those if most rows' nearest are in their own. On a ring
 * or a hypercube there is a step, but no such groups. */
static bool survey_group(Distances *survey, uint32_t size)
{
    uint32_t *groups = NEW(uint32_t, survey->side), made = 0;
    for (size_t row = 0; row < survey->side; row++) {
        if (groups[row])
            continue;
        made++;
        for (uint32_t rank = 0, members = 0; members < size; rank++) {
            uint32_t *group = &groups[survey_neighbour(survey, row, rank)];
            members += !*group;
            *group = *group ? *group : made;
        }
    }
    size_t agreeing = 0;
    for (size_t row = 0; row < survey->side; row++)
        for (size_t rank = 1; rank < size; rank++)
            agreeing += groups[survey_neighbour(survey, row, rank)] == groups[row];
    bool holds = (double)agreeing >= 0.9 * survey->side * (size - 1);
    for (size_t row = 0; holds && row < survey->side; row++)
        survey->groups[row] = groups[row] - 1;
    free(groups);
    return holds;
}

static double survey_between(const Distances *survey, uint32_t from, uint32_t to)
{
    size_t count = 0;
    for (size_t row = 0; row < survey->side; row++)
        for (size_t column = 0; survey->groups[row] == from && column < survey->side; column++)
            if (survey->groups[column] == to)
                survey->scratch[count++] = survey->cells[row * survey->side + column];
    return median_of(survey->scratch, count);
}

static void add_matrix(Arena *arena, const Distances *survey, uint32_t side, Clusters *clusters)
{
    clusters->side = side;
    clusters->matrix = ARENA_NEW(arena, double, (size_t)side *side);
    for (uint32_t from = 0; from < side; from++)
        for (uint32_t to = 0; to < from; to++)
            clusters->matrix[from * side + to] = clusters->matrix[to * side + from] =
                survey_between(survey, from, to);
}

static double find_misfit(const Distances *survey, const Clusters *clusters)
{
    size_t misfits = 0;
    for (size_t row = 0; row < survey->side; row++)
        for (size_t rank = 1, level = 0; rank < survey->side; rank++) {
            level += rank == clusters->levels[level].size;
            double given = clusters->levels[level].distance, seen = survey_distance(survey, row, rank);
            if (clusters->matrix && level + 1 == clusters->count)
                given = clusters->matrix[survey->groups[row] * clusters->side +
                                         survey->groups[survey_neighbour(survey, row, rank)]];
            misfits += seen > given * MISFIT || given > seen * MISFIT;
        }
    return (double)misfits / ((double)survey->side * (survey->side - 1));
}

Clusters clusters_find(Arena *arena, const double *cells, uint32_t side)
{
    Distances survey = survey_new(cells, side);
    Clusters clusters = {0};
    uint32_t inner = 1;
    bool has_loose_step = false;
    for (uint32_t size = 2; size < side && clusters.count + 1 < LIMIT_LEVELS; size++) {
        if (survey.profile[size] < survey.profile[size - 1] * LEAST_STEP)
            continue;
        has_loose_step = side % size != 0 || size % inner != 0 || !survey_group(&survey, size);
        if (has_loose_step)
            continue;
        clusters.levels[clusters.count++] = (Cluster){size, survey_median(&survey, inner, size)};
        inner = size;
    }
    clusters.levels[clusters.count++] = (Cluster){side, survey_median(&survey, inner, side)};
    if (has_loose_step && side / inner <= MACHINE_MATRIX_SIDE)
        add_matrix(arena, &survey, side / inner, &clusters);
    clusters.misfit = find_misfit(&survey, &clusters);
    survey_free(&survey);
    return clusters;
}
