#include "model/values/unknown.h"

#include <math.h>

static const double NEARLY_ALL = 0.8;

static double clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

/* Such as 97% to 99.95%, where what matters is the 3% to 0.05% that is left. */
static bool is_nearly_all(const Unknown *unknown)
{
    return unknown->unit == UNIT_NUMBER && unknown->low >= NEARLY_ALL && unknown->high < 1;
}

static Unknown what_is_left(const Unknown *unknown)
{
    return (Unknown){.low = 1 - unknown->high, .high = 1 - unknown->low};
}

double unknown_value(const Unknown *unknown, double quantile)
{
    quantile = clamp(quantile, 0, 1);
    double count = (double)unknown->choice_count, low = unknown->low, high = unknown->high;
    if (unknown->choices)
        return unknown->choices[(size_t)fmin(quantile * count, count - 1)];
    if (is_nearly_all(unknown)) {
        Unknown left = what_is_left(unknown);
        return clamp(1 - unknown_value(&left, 1 - quantile), low, high);
    }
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
    if (is_nearly_all(unknown)) {
        Unknown left = what_is_left(unknown);
        return 1 - unknown_quantile(&left, 1 - value);
    }
    return low == 0 ? value / high : (log(value) - log(low)) / (log(high) - log(low));
}
