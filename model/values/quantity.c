#include "model/values/quantity.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/names.h"

enum { MOST_DIGITS = 400, LARGEST_EXPONENT = 9999, LONGEST_SUFFIX = 32 };

/* The value is number * 10^power * factor. The power joins the number's own exponent before it is rounded,
 * so that 2us and 2000ns are the same double. */
typedef struct {
    const char *text;
    Unit unit;
    int power;
    double factor;
    bool written; /* by quantity_write(); these come in rising order */
} Suffix;

/* Where two differ only in case and the user typed neither, the first is taken. */
static const Suffix suffixes[] = {
    {"", UNIT_NUMBER, 0, 1, true},
    {"%", UNIT_NUMBER, -2, 1, false},
    {"k", UNIT_NUMBER, 3, 1, false},
    {"M", UNIT_NUMBER, 6, 1, false},
    {"G", UNIT_NUMBER, 9, 1, false},
    {"/s", UNIT_NUMBER, 0, 1, false},
    {"k/s", UNIT_NUMBER, 3, 1, false},
    {"M/s", UNIT_NUMBER, 6, 1, false},
    {"ps", UNIT_TIME, -12, 1, false},
    {"ns", UNIT_TIME, -9, 1, true},
    {"us", UNIT_TIME, -6, 1, true},
    {"ms", UNIT_TIME, -3, 1, true},
    {"s", UNIT_TIME, 0, 1, true},
    {"\u00B5s", UNIT_TIME, -6, 1, false},
    {"\u03BCs", UNIT_TIME, -6, 1, false},
    {"\u039CS", UNIT_TIME, -6, 1, false}, /* what upper case makes of those two */
    {"nsec", UNIT_TIME, -9, 1, false},
    {"usec", UNIT_TIME, -6, 1, false},
    {"msec", UNIT_TIME, -3, 1, false},
    {"sec", UNIT_TIME, 0, 1, false},
    {"min", UNIT_TIME, 0, 60, false},
    {"h", UNIT_TIME, 0, 3600, false},
    {"cycles", UNIT_CYCLES, 0, 1, true},
    {"cycle", UNIT_CYCLES, 0, 1, false},
    {"B", UNIT_BYTES, 0, 1, true},
    {"byte", UNIT_BYTES, 0, 1, false},
    {"bytes", UNIT_BYTES, 0, 1, false},
    {"KiB", UNIT_BYTES, 0, 0x1p10, true},
    {"MiB", UNIT_BYTES, 0, 0x1p20, true},
    {"GiB", UNIT_BYTES, 0, 0x1p30, true},
    {"TiB", UNIT_BYTES, 0, 0x1p40, true},
    {"kB", UNIT_BYTES, 3, 1, false},
    {"MB", UNIT_BYTES, 6, 1, false},
    {"GB", UNIT_BYTES, 9, 1, false},
    {"TB", UNIT_BYTES, 12, 1, false},
    {"B/s", UNIT_BANDWIDTH, 0, 1, true},
    {"kB/s", UNIT_BANDWIDTH, 3, 1, true},
    {"MB/s", UNIT_BANDWIDTH, 6, 1, true},
    {"GB/s", UNIT_BANDWIDTH, 9, 1, true},
    {"KiB/s", UNIT_BANDWIDTH, 0, 0x1p10, false},
    {"MiB/s", UNIT_BANDWIDTH, 0, 0x1p20, false},
    {"GiB/s", UNIT_BANDWIDTH, 0, 0x1p30, false},
    {"bps", UNIT_BANDWIDTH, 0, 0.125, false},
    {"kbps", UNIT_BANDWIDTH, 3, 0.125, false},
    {"Mbps", UNIT_BANDWIDTH, 6, 0.125, false},
    {"Gbps", UNIT_BANDWIDTH, 9, 0.125, false},
    {"Tbps", UNIT_BANDWIDTH, 12, 0.125, false},
    {"Bps", UNIT_BANDWIDTH, 0, 1, false},
    {"kBps", UNIT_BANDWIDTH, 3, 1, false},
    {"KBps", UNIT_BANDWIDTH, 3, 1, false},
    {"MBps", UNIT_BANDWIDTH, 6, 1, false},
    {"GBps", UNIT_BANDWIDTH, 9, 1, false},
    {"b/s", UNIT_BANDWIDTH, 0, 0.125, false},
    {"kb/s", UNIT_BANDWIDTH, 3, 0.125, false},
    {"Kb/s", UNIT_BANDWIDTH, 3, 0.125, false},
    {"Mb/s", UNIT_BANDWIDTH, 6, 0.125, false},
    {"Gb/s", UNIT_BANDWIDTH, 9, 0.125, false},
    {"kbit/s", UNIT_BANDWIDTH, 3, 0.125, false},
    {"Mbit/s", UNIT_BANDWIDTH, 6, 0.125, false},
    {"Gbit/s", UNIT_BANDWIDTH, 9, 0.125, false},
    {"Hz", UNIT_FREQUENCY, 0, 1, true},
    {"kHz", UNIT_FREQUENCY, 3, 1, true},
    {"MHz", UNIT_FREQUENCY, 6, 1, true},
    {"GHz", UNIT_FREQUENCY, 9, 1, true},
};

/* Spellings that people use for two things. */
static const struct {
    const char *text, *remedy;
} ambiguous[] = {
    {"m", "ms, min or M"},
    {"m/s", "M/s"},
    {"mb/s", "MB/s for bytes or Mbps for bits"},
    {"gb/s", "GB/s for bytes or Gbps for bits"},
};

static const struct {
    const char *noun, *example;
} unit_words[] = {
    [UNIT_NUMBER] = {"a plain number", "16"},           [UNIT_TIME] = {"a duration", "200ns"},
    [UNIT_CYCLES] = {"a count of cycles", "20 cycles"}, [UNIT_BYTES] = {"a size", "4KiB"},
    [UNIT_BANDWIDTH] = {"a bandwidth", "10Gbps"},       [UNIT_FREQUENCY] = {"a frequency", "2.5GHz"},
};

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* Typeset text has no-break and thin spaces before its units. */
static const char *skip_spaces(const char *at)
{
    for (;;) {
        if (*at == ' ' || *at == '\t' || *at == '\n')
            at++;
        else if (strncmp(at, "\u00A0", 2) == 0)
            at += 2;
        else if (strncmp(at, "\u2009", 3) == 0 || strncmp(at, "\u202F", 3) == 0)
            at += 3;
        else
            return at;
    }
}

/* A number as whole digits and a power of ten: with no decimal point, strtod() reads it alike in any locale.
 */
typedef struct {
    char digits[MOST_DIGITS + 16];
    size_t count;
    long power;
} Decimal;

static const char *scan_digits(const char *at, bool fraction, Decimal *decimal)
{
    for (; is_digit(*at) || (*at == '_' && decimal->count && is_digit(at[1])); at++) {
        if (*at == '_')
            continue;
        if (decimal->count == 1 && decimal->digits[0] == '0')
            decimal->count = 0;
        bool kept = decimal->count < MOST_DIGITS;
        if (kept)
            decimal->digits[decimal->count++] = *at;
        decimal->power += (!kept && !fraction) - (kept && fraction);
    }
    return at;
}

static const char *scan_decimal(const char *at, Decimal *decimal)
{
    char *end;
    if (at[0] == '0' && (at[1] == 'x' || at[1] == 'X') && isxdigit((unsigned char)at[2])) {
        unsigned long long value = strtoull(at, &end, 16);
        decimal->count = (size_t)snprintf(decimal->digits, sizeof decimal->digits, "%llu", value);
        decimal->power = value == ~0ULL ? LARGEST_EXPONENT : 0;
        return end;
    }
    at = scan_digits(at, false, decimal);
    if (*at == '.')
        at = scan_digits(at + 1, true, decimal);
    if ((*at != 'e' && *at != 'E') || !is_digit(at[1 + (at[1] == '-' || at[1] == '+')]))
        return at;
    double power = (double)decimal->power + (double)strtol(at + 1, &end, 10);
    decimal->power = (long)fmax(-LARGEST_EXPONENT, fmin(power, LARGEST_EXPONENT));
    return end;
}

static bool is_letter(char letter)
{
    return isalpha((unsigned char)letter) || (unsigned char)letter >= 0x80;
}

static size_t suffix_length(const char *at)
{
    if (*at == '%')
        return 1;
    size_t length = 0;
    while (is_letter(at[length]))
        length++;
    bool per_second =
        at[length] == '/' && (at[length + 1] == 's' || at[length + 1] == 'S') && !is_letter(at[length + 2]);
    return length + (per_second ? 2 : 0);
}

static const Suffix *find_suffix(const char *text, Place place, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (strcmp(suffixes[i].text, text) == 0)
            return &suffixes[i];
    for (size_t i = 0; i < COUNT_OF(ambiguous); i++)
        if (strcmp(ambiguous[i].text, text) == 0) {
            error_set(error, ERROR_INPUT, place, "the unit \"%s\" is ambiguous; write %s", text,
                      ambiguous[i].remedy);
            return NULL;
        }
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (strcasecmp(suffixes[i].text, text) == 0)
            return &suffixes[i];
    Nearest nearest = {.typed = text};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (suffixes[i].unit != UNIT_NUMBER)
            nearest_offer(&nearest, suffixes[i].text);
    error_set(error, ERROR_INPUT, place, "no unit is named \"%s\"", text);
    nearest_suggest(&nearest, error);
    return NULL;
}

bool quantity_scan(const char **text, Place place, Quantity *quantity, Error *error)
{
    Decimal decimal = {.count = 0};
    const char *at = scan_decimal(*text, &decimal);
    if (decimal.count == 0)
        return error_at(error, place, "\"%.80s\" is not a number", *text);
    if (*at == ',' && is_digit(at[1]))
        return error_at(error, place,
                        "\"%.80s\" has a comma in a number; write a decimal point, or _ between thousands",
                        *text);
    at = skip_spaces(at);
    size_t length = suffix_length(at);
    char typed[LONGEST_SUFFIX] = "";
    memcpy(typed, at, length < sizeof typed ? length : sizeof typed - 1);
    const Suffix *suffix = find_suffix(typed, place, error);
    if (!suffix)
        return false;
    snprintf(decimal.digits + decimal.count, sizeof decimal.digits - decimal.count, "e%ld",
             decimal.power + suffix->power);
    *quantity = (Quantity){strtod(decimal.digits, NULL) * suffix->factor, suffix->unit};
    if (!isfinite(quantity->value))
        return error_at(error, place, "\"%.80s\" is too large to be a finite number", *text);
    *text = at + length;
    return true;
}

bool quantity_parse(const char *text, Place place, Quantity *quantity, Error *error)
{
    const char *at = skip_spaces(text);
    bool negative = *at == '-';
    at += negative || *at == '+';
    if (!quantity_scan(&at, place, quantity, error))
        return false;
    if (negative && quantity->value != 0)
        quantity->value = -quantity->value;
    return !*skip_spaces(at) || error_at(error, place, "\"%.80s\" is not a number with a unit", text);
}

bool quantity_expect(Quantity quantity, Unit unit, const char *typed, Place place, Error *error)
{
    if (!isfinite(quantity.value))
        return error_at(error, place, "\"%.80s\" is not a finite number", typed);
    if (quantity.value < 0)
        return error_at(error, place, "\"%.80s\" is negative; %s here must be 0 or more", typed,
                        unit_words[unit].noun);
    bool plain = quantity.unit == UNIT_NUMBER;
    if (quantity.unit == unit || (plain && (unit == UNIT_BYTES || quantity.value == 0)))
        return true;
    return error_at(error, place, "\"%.80s\" %s %s; %s is needed here, such as %s", typed,
                    plain ? "has" : "is", plain ? "no unit" : unit_words[quantity.unit].noun,
                    unit_words[unit].noun, unit_words[unit].example);
}

bool quantity_parse_as(const char *text, Place place, Unit unit, double *value, Error *error)
{
    Quantity quantity;
    if (!quantity_parse(text, place, &quantity, error) ||
        !quantity_expect(quantity, unit, text, place, error))
        return false;
    *value = quantity.value;
    return true;
}

static double suffix_size(const Suffix *suffix)
{
    return pow(10, suffix->power) * suffix->factor;
}

/* Whole numbers keep their zeros, where %g alone would turn to an exponent. */
static void write_number(double value, int digits, Text *text)
{
    char number[64];
    snprintf(number, sizeof number, "%.*g", digits, value);
    if (strstr(number, "e+") && fabs(value) < 1e15)
        snprintf(number, sizeof number, "%.0f", strtod(number, NULL));
    char *comma = strchr(number, ','); /* from the locale of a program that uses the library */
    if (comma)
        *comma = '.';
    text_add(text, number);
}

void quantity_write(Quantity quantity, int digits, Text *text)
{
    const Suffix *best = NULL;
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (suffixes[i].written && suffixes[i].unit == quantity.unit &&
            (!best || fabs(quantity.value) >= suffix_size(&suffixes[i]) * (1 - 1e-12)))
            best = &suffixes[i];
    best = best ? best : suffixes;
    write_number(quantity.value / suffix_size(best), digits, text);
    text_format(text, "%s%s", quantity.unit == UNIT_CYCLES ? " " : "", best->text);
}
