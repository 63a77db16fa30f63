#include "model/values/unknown.h"

#include <math.h>

static double clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

double unknown_value(const Unknown *unknown, double quantile)
{
    quantile = clamp(quantile, 0, 1);
    double count = (double)unknown->choice_count, low = unknown->low, high = unknown->high;
    if (unknown->choices)
        return unknown->choices[(size_t)fmin(quantile * count, count - 1)];
    return low == 0 ? quantile * high : clamp(exp(log(low) + quantile * (log(high) - log(low))), low, high);
}

double unknown_quantile(const Unknown *unknown, double value)
{
    if (unknown->choices) {
        size_t nearest = 0;
        for (size_t i = 1; i < unknown->choice_count; i++)
            if (fabs(unknown->choices[i] - value) < fabs(unknown->choices[nearest] - value))
                nearest = i;
        return ((double)nearest + 0.5) / (double)unknown->choice_count;
    }
    double low = unknown->low, high = unknown->high;
    if (low == high)
        return 0.5;
    value = clamp(value, low, high);
    return low == 0 ? value / high : (log(value) - log(low)) / (log(high) - log(low));
}
