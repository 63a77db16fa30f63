#include "evidence/readers/scan/tokens.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_LENGTH = 48 };

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

const char *skip_blanks(const char *text)
{
    while (is_blank(*text))
        text++;
    return text;
}

Word word_of(const char *text)
{
    return (Word){text, strlen(text)};
}

Word word_between(const char *start, const char *end)
{
    while (start < end && is_blank(*start))
        start++;
    while (end > start && is_blank(end[-1]))
        end--;
    return (Word){start, end > start ? (size_t)(end - start) : 0};
}

Word word_next(const char **cursor)
{
    const char *start = skip_blanks(*cursor), *end = start;
    while (*end && !is_blank(*end))
        end++;
    *cursor = end;
    return (Word){start, (size_t)(end - start)};
}

Word word_previous(const char *start, const char **end)
{
    const char *last = *end;
    while (last > start && is_blank(last[-1]))
        last--;
    const char *first = last;
    while (first > start && !is_blank(first[-1]))
        first--;
    *end = first;
    return (Word){first, (size_t)(last - first)};
}

size_t words_split(const char *line, Word *words, size_t room)
{
    size_t count = 0;
    for (Word word; count <= room && (word = word_next(&line)).length; count++)
        if (count < room)
            words[count] = word;
    return count;
}

size_t words_split_at(const char *line, char separator, Word *words, size_t room)
{
    for (size_t count = 0; count < room; count++) {
        const char *end = strchrnul(line, separator);
        words[count] = word_between(line, end);
        if (!*end)
            return count + 1;
        line = end + 1;
    }
    return room + 1;
}

Word word_before(Word word, const char *mark)
{
    const char *found = memmem(word.text, word.length, mark, strlen(mark));
    return found ? (Word){word.text, (size_t)(found - word.text)} : word;
}

Word word_without_remark(Word word)
{
    Word kept = word_before(word_before(word_before(word, " <-"), " <="), "\t<");
    return word_between(kept.text, kept.text + kept.length);
}

bool word_equals(Word a, Word b)
{
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

bool word_starts(Word word, const char *prefix)
{
    size_t length = strlen(prefix);
    return word.length >= length && memcmp(word.text, prefix, length) == 0;
}

bool word_is(Word word, const char *text)
{
    return word.length == strlen(text) && word_starts(word, text);
}

bool word_ends(Word word, const char *suffix)
{
    size_t length = strlen(suffix);
    return word.length >= length && memcmp(word.text + word.length - length, suffix, length) == 0;
}

const char *line_after(const char *line, const char *phrase)
{
    for (line = skip_blanks(line); *phrase; phrase++) {
        if (*phrase == ' ' && is_blank(*line))
            line = skip_blanks(line);
        else if (tolower((unsigned char)*line) == tolower((unsigned char)*phrase))
            line++;
        else
            return NULL;
    }
    return skip_blanks(line);
}

/* Copies the digits of a whole number, whose groups are threes, or twos before the last as in India. */
static bool copy_grouped(Word word, char *digits)
{
    size_t run = 0;
    char separator = '\0';
    for (size_t i = 0; i < word.length; i++) {
        char c = word.text[i];
        if (isdigit((unsigned char)c)) {
            *digits++ = c;
            run++;
            continue;
        }
        bool fits = separator ? c == separator && run >= 2 : strchr(",.'_", c) && run && word.text[0] != '0';
        if (!fits || run > 3)
            return false;
        separator = c;
        run = 0;
    }
    *digits = '\0';
    return separator ? run == 3 : run > 0;
}

bool word_count(Word word, double *value)
{
    char digits[NUMBER_LENGTH];
    if (word.length >= sizeof digits || !copy_grouped(word, digits))
        return false;
    *value = 0;
    for (const char *digit = digits; *digit; digit++)
        *value = *value * 10 + (*digit - '0');
    return true;
}

/* The last comma or point, unless the same mark came before and so parts thousands; else the length. */
static size_t decimal_mark(Word word)
{
    for (size_t i = word.length; i-- > 0;)
        if (word.text[i] == ',' || word.text[i] == '.')
            return memchr(word.text, word.text[i], i) ? word.length : i;
    return word.length;
}

bool word_decimal(Word word, double *value)
{
    bool negative = word_starts(word, "-");
    Word body = {word.text + negative, word.length - negative};
    if (!body.length || body.length >= NUMBER_LENGTH || !isdigit((unsigned char)body.text[body.length - 1]))
        return false;
    char plain[NUMBER_LENGTH + 2] = "";
    size_t mark = decimal_mark(body);
    if (mark && !copy_grouped((Word){body.text, mark}, plain))
        return false;
    if (mark < body.length) {
        if (!isdigit((unsigned char)body.text[mark + 1]))
            return false;
        char *fraction = memcpy(plain + strlen(plain), body.text + mark, body.length - mark);
        *fraction = '.';
    }
    char *end;
    double read = strtod(plain, &end);
    if (*end || !(read < 1e48))
        return false;
    *value = negative ? -read : read;
    return true;
}

bool word_scaled(Word word, double *value)
{
    static const char suffixes[] = "KMGT";
    const char *suffix = word.length ? strchr(suffixes, word.text[word.length - 1]) : NULL;
    if (!word_decimal((Word){word.text, word.length - (suffix != NULL)}, value))
        return false;
    *value *= suffix ? pow(1000, (double)(suffix - suffixes + 1)) : 1;
    return true;
}

bool word_percent(Word word, double *fraction)
{
    double percent;
    if (!word_ends(word, "%") || !word_decimal((Word){word.text, word.length - 1}, &percent) ||
        signbit(percent))
        return false;
    *fraction = percent / 100;
    return true;
}

double word_unit_seconds(Word word)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"ns", 1e-9}, {"us", 1e-6}, {"\u00B5s", 1e-6}, {"ms", 1e-3}, {"s", 1},
                 {"m", 60},    {"min", 60},  {"mins", 60},      {"h", 3600},  {"hrs", 3600}};
    for (size_t i = 0; i < sizeof units / sizeof *units; i++)
        if (word_is(word, units[i].name))
            return units[i].seconds;
    return 0;
}

bool word_hex(Word word, uint64_t *value)
{
    size_t first = word_starts(word, "0x") ? 2 : 0;
    if (word.length == first || word.length > first + 16)
        return false;
    uint64_t read = 0;
    for (size_t i = first; i < word.length; i++) {
        int c = tolower((unsigned char)word.text[i]);
        if (!isxdigit(c))
            return false;
        read = read << 4 | (uint64_t)(isdigit(c) ? c - '0' : c - 'a' + 10);
    }
    *value = read;
    return true;
}

const char *clock_time_find(Word text, double *seconds)
{
    static const char shape[] = "00:00:00";
    for (size_t start = 0; start + strlen(shape) <= text.length; start++) {
        const char *at = text.text + start;
        size_t matched = 0;
        while (shape[matched] &&
               (shape[matched] == ':' ? at[matched] == ':' : isdigit((unsigned char)at[matched])))
            matched++;
        if (shape[matched])
            continue;
        *seconds = 0;
        for (size_t i = 0; i < matched; i += 3)
            *seconds = *seconds * 60 + (at[i] - '0') * 10 + (at[i + 1] - '0');
        return at + matched + (at[matched] == '.' ? 1 + strspn(at + matched + 1, "0123456789") : 0);
    }
    return NULL;
}
