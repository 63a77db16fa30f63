#include "evidence/readers/scan/markup.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "evidence/readers/scan/cells.h"

enum { FEWEST_CELLS = 3, FEWEST_NUMBERED = 3, MOST_DIGITS = 7, NL_WIDTH = 6 };

static void remove_bytes(char *at, size_t count)
{
    memmove(at, at + count, strlen(at + count) + 1);
}

static void remove_tags(char *line)
{
    static const char *const marks[][2] = {
        {"<pre>", ""},   {"</pre>", ""}, {"<code>", ""},      {"</code>", ""},   {"<b>", ""},
        {"</b>", ""},    {"<br>", ""},   {"<strong>", ""},    {"</strong>", ""}, {"[code]", ""},
        {"[/code]", ""}, {"[b]", ""},    {"[/b]", ""},        {"{code}", ""},    {"{noformat}", ""},
        {"&amp;", "&"},  {"&lt;", "<"},  {"&gt;", ">"},       {"&nbsp;", " "},   {"&quot;", "\""},
        {"&#39;", "'"},  {"&#43;", "+"}, {"&#177;", "\u00B1"}};
    char *to = line;
    for (const char *from = line; *from;) {
        size_t i = strchr("<[{&", *from) ? 0 : COUNT_OF(marks);
        while (i < COUNT_OF(marks) && strncasecmp(from, marks[i][0], strlen(marks[i][0])) != 0)
            i++;
        if (i < COUNT_OF(marks)) {
            to = mempcpy(to, marks[i][1], strlen(marks[i][1]));
            from += strlen(marks[i][0]);
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
}

static bool is_gap(char c)
{
    return c == ' ' || c == '\t' || c == '\0';
}

/* Stars also mean pointers, comments and rules, so these must wrap whole words. */
static char *closing_mark(char *opening, size_t width, bool opens_line)
{
    char first = opening[width];
    bool is_single_star = *opening == '*' && width == 1;
    if (!first || (is_gap(first) && !(opens_line && width == 2)) ||
        strchr(opens_line && width == 2 ? "/" : ",)/", first) ||
        (is_single_star && !opens_line && !isdigit((unsigned char)first)))
        return NULL;
    for (char *at = opening + width + 1; (at = strchr(at, *opening)); at += strspn(at, "*`"))
        if (strspn(at, "*`") == width && is_gap(at[width]) && at[-1] != '/' &&
            (!is_gap(at[-1]) || (opens_line && !at[width])))
            return at;
    return NULL;
}

static void remove_emphasis(char *line)
{
    enum { MOST_MARKS = 32 }; /* looked at, which bounds the time that a line of stars takes */
    char *at = line;
    for (size_t i = 0; i < MOST_MARKS && (at = strpbrk(at, "*`")); i++) {
        size_t width = strspn(at, "*`");
        char *closing =
            at == line || is_gap(at[-1]) ? closing_mark(at, width, at == skip_blanks(line)) : NULL;
        if (closing) {
            remove_bytes(closing, width);
            remove_bytes(at, width);
        } else {
            at += width;
        }
    }
}

/* "| a | b |" becomes cells between tabs, and the rule under the heading a plain one. */
static void remove_bars(char *line)
{
    char *first = line + strspn(line, " \t"), *last = strrchr(line, '|');
    if (*first != '|' || last[1] || strchr(first + 1, '|') == last || !first[strspn(first, "| \t")])
        return;
    bool is_rule = !first[strspn(first, "|-: ")];
    *first = *last = ' ';
    for (char *at = first; *at; at++)
        if (is_rule || *at == '|')
            *at = is_rule ? '-' : '\t';
}

/* Whether every quote wraps a whole cell that holds no separator. */
static bool quotes_are_needless(const char *line, char separator)
{
    size_t cells = 0;
    for (const char *at = line;; at++) {
        const char *end = strchrnul(at, separator), *quote = memchr(at, '"', (size_t)(end - at));
        if (quote && (quote != at || memchr(at + 1, '"', (size_t)(end - at - 1)) != end - 1))
            return false;
        cells++;
        if (!*(at = end))
            return cells >= FEWEST_CELLS;
    }
}

static void remove_quotes(char *line)
{
    if (!strchr(line, '"') || cells_separator(line) == ' ' ||
        !quotes_are_needless(skip_blanks(line), cells_separator(line)))
        return;
    char *to = line;
    for (const char *from = line; *from; from++)
        if (*from != '"')
            *to++ = *from;
    *to = '\0';
}

/* The entities of XML and the strings of JSON belong to their own parsers. */
static bool is_structured(const char *line)
{
    return (*skip_blanks(line) == '<' && strstr(line, "=\"")) || line_after(line, "<title>") ||
           strstr(line, "\":");
}

void markup_remove(char *line)
{
    if (!strpbrk(line, "<[{&*`|\"") || is_structured(line))
        return;
    remove_tags(line);
    remove_bars(line);
    remove_emphasis(line);
    remove_quotes(line);
    for (char *end = line + strlen(line); end > line && is_gap(end[-1]);)
        *--end = '\0';
}

/* The text after the number that opens the line and one mark; NULL if there is no such number. */
static const char *after_number(const char *line, unsigned long *number)
{
    const char *digits = skip_blanks(line), *end = digits + strspn(digits, "0123456789");
    bool is_of_list = *end && strchr(".)", *end) && is_gap(end[1]);
    if (end == digits || end - digits > MOST_DIGITS || (*end && !strchr("\t :-", *end) && !is_of_list))
        return NULL;
    *number = strtoul(digits, NULL, 10);
    return end + (*end != '\0');
}

typedef struct {
    size_t end, count;
    unsigned long first;
    bool has_text; /* after some number comes more than the figures of its row */
} NumberedRun;

/* perf lock's rows, "3  7.00 us ...", may happen to count up. */
static bool is_text_of_its_own(const char *rest)
{
    bool has_letter = false, follows_blank = *rest && rest[-1] == ' ';
    for (Word word; (word = word_next(&rest)).length;) {
        if (follows_blank && word_unit_seconds(word) > 0)
            return false;
        for (size_t i = 0; i < word.length; i++)
            has_letter |= isalpha((unsigned char)word.text[i]) != 0;
    }
    return has_letter;
}

/* nl leaves empty lines out of its count. */
static NumberedRun numbered_run(const Source *source, size_t start)
{
    NumberedRun run = {.end = start};
    for (size_t at = start; at < source->count; at++) {
        unsigned long number;
        const char *line = source_line(source, at), *rest = after_number(line, &number);
        if (!*line && run.count)
            continue;
        if (!rest || (run.count && number != run.first + run.count))
            break;
        run.first = run.count++ ? run.first : number;
        run.has_text |= is_text_of_its_own(rest);
        run.end = at + 1;
    }
    return run;
}

/* A table's own first column may count too, but from 0, or under a heading. */
static bool is_numbering(const Source *source, size_t start, const NumberedRun *run)
{
    const char *above = source_line(source, start - 1), *line = source_line(source, start);
    Word last = word_of(above);
    bool stands_apart = !*above || line_command(above) || word_ends(last, ":") || word_ends(last, ".") ||
                        line_after(above, "```");
    bool is_nl = strspn(line, " 0123456789") == NL_WIDTH && line[NL_WIDTH] == '\t' && run->first == 1;
    return stands_apart && (is_nl || (run->first > 0 && run->has_text && run->count >= FEWEST_NUMBERED));
}

void source_remove_numbering(Source *source)
{
    for (size_t start = 0; start < source->count;) {
        NumberedRun run = numbered_run(source, start);
        bool removes = is_numbering(source, start, &run);
        unsigned long number;
        for (size_t at = start; removes && at < run.end; at++)
            if (*source_line(source, at))
                source->starts[at] =
                    (uint32_t)(after_number(source_line(source, at), &number) - source->text.bytes);
        start = run.count ? run.end : start + 1;
    }
}
