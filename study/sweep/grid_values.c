#include "study/sweep/grid_values.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "model/values/quantity.h"

#define ROUNDING 1e-9

enum { VALUE_DIGITS = 12 };

typedef struct {
    Quantity first;
    double last, step;
    bool multiplies;
} GridRange;

bool grid_values_too_many(Place place, Error *error)
{
    return error_at(error, place, "more points than the sweep limit of %d; use a larger step or fewer values",
                    LIMIT_SWEEP_POINTS);
}

static bool add_value(GridValues *values, const char *value, Place place, Error *error)
{
    if (values->count == LIMIT_SWEEP_POINTS)
        return grid_values_too_many(place, error);
    *ARENA_PUSH(values->arena, values->items, values->count) = value;
    return true;
}

static bool parse_step(const char *text, GridRange *range, Place place, Error *error)
{
    if (!text) {
        range->step = 1;
        if (range->first.unit != UNIT_NUMBER || range->first.value != floor(range->first.value) ||
            range->last != floor(range->last))
            return error_at(error, place, "this range needs a step, as in 10us..50us:10us or 1..64:x2");
        return true;
    }
    range->multiplies = *text == 'x' || *text == '*';
    if (!quantity_parse_as(text + range->multiplies, place,
                           range->multiplies ? UNIT_NUMBER : range->first.unit, &range->step, error))
        return false;
    if (range->multiplies && (range->step <= 1 || range->first.value <= 0))
        return error_at(error, place, "a range that multiplies needs a start above 0 and a factor above 1");
    return range->step > 0 || error_at(error, place, "the step of a range must be above 0");
}

/* Cuts `text`, which reads FIRST..LAST or FIRST..LAST:STEP, into its parts. */
static bool parse_range(char *text, GridRange *range, Place place, Error *error)
{
    char *rest = strstr(text, "..");
    *rest = '\0';
    rest += strlen("..");
    const char *last = strsep(&rest, ":");
    if (!quantity_parse(text, place, &range->first, error) ||
        !quantity_parse_as(last, place, range->first.unit, &range->last, error))
        return false;
    if (range->last < range->first.value)
        return error_at(error, place, "the range is upside down; write %s..%s", last, text);
    return parse_step(rest, range, place, error);
}

static bool add_range(GridValues *values, char *text, Place place, Error *error)
{
    GridRange range = {0};
    if (!parse_range(text, &range, place, error))
        return false;
    /* Doublings by a factor such as 1.5 from a whole number are meant as counts. */
    bool whole = range.multiplies && range.first.unit == UNIT_NUMBER && range.first.value >= 1 &&
                 range.first.value == floor(range.first.value);
    double previous = NAN;
    for (int turn = 0; turn <= LIMIT_SWEEP_POINTS; turn++) {
        double value = range.multiplies ? range.first.value * pow(range.step, turn)
                                        : range.first.value + range.step * turn;
        if (value > range.last + ROUNDING * fabs(range.last))
            return true;
        value = whole ? round(value) : value;
        if (value == previous)
            continue;
        previous = value;
        Text written = {0};
        quantity_write((Quantity){value, range.first.unit}, VALUE_DIGITS, &written);
        const char *kept = text_keep(&written, values->arena);
        if (!add_value(values, kept, place, error))
            return false;
    }
    return grid_values_too_many(place, error);
}

/* A path such as 2025/../box.yaml is not one. */
static bool is_range(const char *item)
{
    const char *dots = strstr(item, "..");
    return dots && isdigit((unsigned char)item[strspn(item, "+-.")]) && dots > item && dots[2] != '/';
}

/* Up to the first comma outside brackets and quotes. */
static size_t item_length(const char *text)
{
    size_t length = 0;
    int depth = 0;
    for (char quote = 0; text[length] && (quote || depth > 0 || text[length] != ','); length++) {
        char letter = text[length];
        if (quote && letter == quote)
            quote = 0;
        else if (!quote && (letter == '"' || letter == '\''))
            quote = letter;
        else if (!quote)
            depth += (letter == '{' || letter == '[') - (letter == '}' || letter == ']');
    }
    return length;
}

bool grid_values_parse(GridValues *values, const char *text, Place place, Error *error)
{
    for (;; text++) {
        text += strspn(text, " ");
        size_t length = item_length(text);
        char *item = arena_slice(values->arena, text, length);
        text += length;
        while (length > 0 && item[length - 1] == ' ')
            item[--length] = '\0';
        if (length == 0)
            return error_at(error, place, "a value is missing; write them as in 1,2,4 or 1..8 or 1..64:x2");
        if (!(is_range(item) ? add_range(values, item, place, error) : add_value(values, item, place, error)))
            return false;
        if (!*text)
            return true;
    }
}
