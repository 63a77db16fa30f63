#include "validate/benchmark_scores.h"

#include <math.h>
#include <stdlib.h>

#include "study/statistics/usl.h"

enum { USL_POINTS = 3 };

void benchmarks_predict_by_usl(BenchmarkPoint *curve, size_t count)
{
    double cpus[USL_POINTS], measured[USL_POINTS];
    for (size_t i = 0; i < USL_POINTS && i < count; i++) {
        cpus[i] = curve[i].cpus;
        measured[i] = curve[i].measured;
    }
    for (size_t i = 0; i < count; i++)
        curve[i].usl = i >= USL_POINTS ? usl_extrapolate(cpus, measured, USL_POINTS, curve[i].cpus) : NAN;
}

/* Each gives NaN for a point that it does not score. */
typedef double Predictor(const BenchmarkPoint *point);

static double by_hotline_with_easy(const BenchmarkPoint *point)
{
    return point->predicted;
}

static double by_hotline(const BenchmarkPoint *point)
{
    return point->easy || point->cpus == 1 ? NAN : point->predicted;
}

static double by_one_handoff(const BenchmarkPoint *point)
{
    return point->easy || point->cpus == 1 ? NAN : point->one_handoff;
}

static double by_usl(const BenchmarkPoint *point)
{
    return point->easy ? NAN : point->usl;
}

static double by_hotline_beside_usl(const BenchmarkPoint *point)
{
    return isnan(by_usl(point)) ? NAN : point->predicted;
}

static double by_levels(const BenchmarkPoint *point)
{
    return point->from_levels;
}

static Score summarise(const BenchmarkPoint *points, size_t count, Predictor *predict)
{
    Grade *grades = NEW(Grade, count);
    size_t scored = 0;
    for (size_t i = 0; i < count; i++)
        if ((!points[i].fitted || predict == by_levels) && !isnan(predict(&points[i])))
            grades[scored++] = grade_value(predict(&points[i]), points[i].measured);
    Score score = score_of(grades, scored);
    free(grades);
    return score;
}

void benchmarks_score(BenchmarkScore *score, const BenchmarkPoint *points, size_t count)
{
    score->hotline = summarise(points, count, by_hotline);
    score->one_handoff = summarise(points, count, by_one_handoff);
    score->from_levels = summarise(points, count, by_levels);
    score->usl = summarise(points, count, by_usl);
    score->hotline_beside_usl = summarise(points, count, by_hotline_beside_usl);
    score->hotline_with_easy = summarise(points, count, by_hotline_with_easy);
}
