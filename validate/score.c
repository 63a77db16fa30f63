#include "validate/score.h"

#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <stdlib.h>

Grade grade_interval(Estimate predicted, double low, double high)
{
    return (Grade){predicted.mean / fmin(fmax(predicted.mean, low), high),
                   predicted.low <= 0 ? INFINITY : predicted.high / predicted.low,
                   predicted.low <= high && predicted.high >= low};
}

Grade grade_value(double predicted, double measured)
{
    return grade_interval((Estimate){predicted, NAN, NAN, NAN}, measured, measured);
}

Grade grade_gain(Estimate gain, double low, double high)
{
    return grade_interval((Estimate){1 + gain.mean, 1 + gain.low, 1 + gain.high, gain.noise}, 1 + low,
                          1 + high);
}

double grade_factor(Grade grade)
{
    return fmax(grade.ratio, 1 / grade.ratio);
}

Score score_of(const Grade *grades, size_t count)
{
    Score score = {.count = count, .factor = NAN, .median = NAN, .p90 = NAN, .median_span = NAN};
    double *errors = NEW(double, count), *spans = NEW(double, count), logs = 0;
    size_t span_count = 0;
    for (size_t i = 0; i < count; i++) {
        double factor = grade_factor(grades[i]);
        logs += log(factor);
        score.held += grades[i].held;
        score.close += factor <= CLOSE_FACTOR;
        score.far_off += factor > FAR_FACTOR;
        errors[i] = fabs(grades[i].ratio - 1);
        if (!isnan(grades[i].span))
            spans[span_count++] = grades[i].span;
    }
    if (count > 0) {
        gsl_sort(errors, 1, count);
        score.factor = exp(logs / (double)count);
        score.median = gsl_stats_median_from_sorted_data(errors, 1, count);
        score.p90 = errors[(9 * count + 9) / 10 - 1];
    }
    if (span_count > 0)
        score.median_span = gsl_stats_median(spans, 1, span_count);
    free(errors);
    free(spans);
    return score;
}
