#include "model/values/phrase.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Each list rises, and ends in a factor of 0. */
static const Scale scales[][6] = {
    [MEASURE_NUMBER] = {{1, ""}, {1e3, "thousands"}, {1e6, "millions"}, {1e9, "billions"}},
    [MEASURE_TIME] = {{1e-9, "ns"}, {1e-6, "us"}, {1e-3, "ms"}, {1, "s"}},
    [MEASURE_SHARE] = {{0.01, "%"}},
    [MEASURE_GAIN] = {{0.01, "%"}},
    [MEASURE_BYTES] = {{1, "B"}, {0x1p10, "KiB"}, {0x1p20, "MiB"}, {0x1p30, "GiB"}, {0x1p40, "TiB"}},
    [MEASURE_BANDWIDTH] = {{1, "B/s"}, {1e3, "kB/s"}, {1e6, "MB/s"}, {1e9, "GB/s"}},
};

Scale measure_scale(Measure measure, double size)
{
    const Scale *scale = scales[measure];
    while (scale[1].factor > 0 && fabs(size) >= scale[1].factor * 0.9995)
        scale++;
    return *scale;
}

static Phrase join(const char *first, const char *between, const char *second)
{
    Phrase joined;
    snprintf(joined.text, sizeof joined.text, "%.56s%.8s%.56s", first, between, second);
    return joined;
}

static Phrase with_commas(double value)
{
    char digits[32];
    int length = snprintf(digits, sizeof digits, "%.0f", fabs(value));
    Phrase grouped = {{0}};
    char *end = grouped.text;
    if (value < 0)
        *end++ = '-';
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *end++ = ',';
        *end++ = digits[i];
    }
    return grouped;
}

/* Three significant digits, or all those before the point. */
static Phrase significant(double value)
{
    double size = fabs(value);
    Phrase said = {"0"};
    if (size >= 1e15 || (size > 0 && size < 1e-4))
        snprintf(said.text, sizeof said.text, "%.3g", value);
    else if (size >= 99.95)
        said = with_commas(value);
    else if (size > 0)
        snprintf(said.text, sizeof said.text, "%.*f", 2 - (int)floor(log10(size * 1.0005)), value);
    return said;
}

static Phrase percentage(double fraction, bool is_gain)
{
    double size = fabs(100 * fraction);
    if (size >= 999.5)
        return join(is_gain && fraction > 0 ? "+" : "", "",
                    join(significant(100 * fraction).text, "", "%").text);
    int decimals = size < (is_gain ? 0.995 : 9.995) ? 2 : size < 99.95 ? 1 : 0;
    const char *sign = fraction < 0 && size >= 0.005 ? "-" : is_gain ? "+" : "";
    Phrase said;
    snprintf(said.text, sizeof said.text, "%s%.*f%%", sign, decimals, size);
    return said;
}

Phrase phrase(Measure measure, double value)
{
    if (!isfinite(value))
        return (Phrase){"n/a"};
    if (measure == MEASURE_SHARE || measure == MEASURE_GAIN)
        return percentage(value, measure == MEASURE_GAIN);
    if (value == 0)
        return (Phrase){"0"};
    Scale scale = measure == MEASURE_NUMBER ? scales[measure][0] : measure_scale(measure, value);
    double scaled = value / scale.factor;
    bool is_count = measure != MEASURE_TIME && scaled == round(scaled) && fabs(scaled) < 100;
    return join((is_count ? with_commas(scaled) : significant(scaled)).text,
                *scale.name && measure != MEASURE_TIME ? " " : "", scale.name);
}

Phrase phrase_range(Measure measure, double low, double high)
{
    if (isnan(low) && isnan(high))
        return phrase(measure, NAN);
    return join(phrase(measure, low).text, " to ", phrase(measure, high).text);
}

Phrase phrase_number(double value)
{
    return phrase(MEASURE_NUMBER, value);
}

Phrase phrase_time(double seconds)
{
    return phrase(MEASURE_TIME, seconds);
}

Phrase phrase_share(double fraction)
{
    return phrase(MEASURE_SHARE, fraction);
}

Phrase phrase_gain(double fraction)
{
    return phrase(MEASURE_GAIN, fraction);
}

Phrase phrase_count(double count, const char *noun)
{
    return join(phrase_number(count).text, " ", join(noun, "", count == 1 ? "" : "s").text);
}

Measure unit_measure(Unit unit)
{
    return unit == UNIT_TIME        ? MEASURE_TIME
           : unit == UNIT_BYTES     ? MEASURE_BYTES
           : unit == UNIT_BANDWIDTH ? MEASURE_BANDWIDTH
                                    : MEASURE_NUMBER;
}

Phrase phrase_quantities(Unit unit, double low, double high)
{
    Measure measure = unit_measure(unit);
    double factor = unit == UNIT_FREQUENCY ? 1e9 : 1;
    Phrase numbers =
        low == high ? phrase(measure, low / factor) : phrase_range(measure, low / factor, high / factor);
    return join(numbers.text, unit == UNIT_FREQUENCY ? " GHz" : unit == UNIT_CYCLES ? " cycles" : "", "");
}

Phrase phrase_brief(double value, Unit unit)
{
    enum { DIGITS = 3 };
    Phrase said = {"nothing"};
    if (!isfinite(value))
        return said;
    if (unit == UNIT_NUMBER && value >= 100 && value < 1e15)
        return with_commas(value);
    Text text = {0};
    if (unit == UNIT_NUMBER)
        text_format(&text, "%.*g", DIGITS, value);
    else
        quantity_write((Quantity){value, unit}, DIGITS, &text);
    said = join(text_string(&text), "", "");
    text_free(&text);
    return said;
}

Phrase phrase_brief_time(double seconds)
{
    return phrase_brief(seconds, UNIT_TIME);
}

Phrase phrase_brief_share(double fraction)
{
    Phrase said;
    double percent = 100 * fraction;
    snprintf(said.text, sizeof said.text, "%.*f%%", fabs(percent) < 9.95 ? 1 : 0, percent);
    return said;
}

const char *phrase_separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " and " : ", ";
}
