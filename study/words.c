#include "study/words.h"

#include <math.h>
#include <stdio.h>

enum { DIGITS = 3 };

Words words_quantity(double value, Unit unit)
{
    Words words = {"nothing"};
    if (!isfinite(value))
        return words;
    if (unit == UNIT_NUMBER) {
        snprintf(words.text, sizeof words.text, fabs(value) >= 100 && fabs(value) < 1e12 ? "%.0f" : "%.3g",
                 value);
        return words;
    }
    Text text = {0};
    quantity_write((Quantity){value, unit}, DIGITS, &text);
    snprintf(words.text, sizeof words.text, "%s", text_string(&text));
    text_free(&text);
    return words;
}

Words words_time(double seconds)
{
    return words_quantity(seconds, UNIT_TIME);
}

Words words_percent(double fraction)
{
    Words words;
    double percent = 100 * fraction;
    snprintf(words.text, sizeof words.text, "%.*f%%", fabs(percent) < 9.95 ? 1 : 0, percent);
    return words;
}

const char *words_separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " and " : ", ";
}
