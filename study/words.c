#include "study/words.h"

#include <math.h>
#include <stdio.h>

enum { DIGITS = 3 };

/* Whole and with its thousands set apart, or else to three digits. */
static Words words_number(double value)
{
    Words words = {""};
    if (!(value >= 100 && value < 1e15)) {
        snprintf(words.text, sizeof words.text, "%.*g", DIGITS, value);
        return words;
    }
    char digits[24], *next = words.text;
    int count = snprintf(digits, sizeof digits, "%.0f", value);
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            *next++ = ',';
        *next++ = digits[i];
    }
    return words;
}

Words words_quantity(double value, Unit unit)
{
    Words words = {"nothing"};
    if (!isfinite(value))
        return words;
    if (unit == UNIT_NUMBER)
        return words_number(value);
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
