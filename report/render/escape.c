#include "report/render/escape.h"

#include <ctype.h>
#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/unicode.h"

/* How a medium treats characters: `kept` controls pass, and each of `special` becomes its replacement. */
typedef struct {
    bool keeps_controls;
    const char *kept, *special;
    const char *replacements[5];
} Medium;

static const char *find_ascii(const char *set, int32_t code)
{
    return set && code > 0 && code < 0x80 ? strchr(set, code) : NULL;
}

static void escape(Text *out, const char *text, const Medium *medium)
{
    const char *plain = text;
    while (*text) {
        Character next = unicode_first(text);
        const char *special = find_ascii(medium->special, next.code);
        bool is_spelled =
            next.code == UNICODE_STRAY ||
            (!medium->keeps_controls && unicode_is_unsafe(next.code) && !find_ascii(medium->kept, next.code));
        if (special || is_spelled) {
            text_add_bytes(out, plain, (size_t)(text - plain));
            plain = text + next.length;
        }
        if (special)
            text_add(out, medium->replacements[special - medium->special]);
        else if (is_spelled && next.code < 0x20)
            text_format(out, "\\x%02x", (unsigned char)*text);
        else if (is_spelled)
            text_format(out, "\\u%04x", (unsigned)next.code); /* which JSON reads back as it was */
        text += next.length;
    }
    text_add(out, plain);
}

void escape_terminal(Text *out, const char *text)
{
    escape(out, text, &(Medium){0});
}

void escape_terminal_lines(Text *out, const char *text)
{
    escape(out, text, &(Medium){.kept = "\n\t"});
}

void escape_stray_bytes(Text *out, const char *text)
{
    escape(out, text, &(Medium){.keeps_controls = true});
}

void escape_html(Text *out, const char *text)
{
    static const Medium html = {
        .kept = "\n\t", .special = "&<>\"'", .replacements = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"}};
    escape(out, text, &html);
}

/* Those that mean something anywhere, and those that start a list or a heading. An underscore inside a word
 * means nothing, and names are full of them. */
static bool is_markdown_mark(const char *text, size_t at)
{
    if (text[at] == '_')
        return !(at > 0 && isalnum((unsigned char)text[at - 1]) && isalnum((unsigned char)text[at + 1]));
    bool may_start_block = strspn(text, "0123456789") == at && strchr(" -=", text[at + 1]);
    return strchr("\\`*[]<>|&~$#", text[at]) || (may_start_block && strchr("+-=.)", text[at]));
}

void escape_markdown(Text *out, const char *text)
{
    Text safe = {0};
    escape_terminal(&safe, text);
    for (size_t i = 0; i < safe.length; i++)
        text_format(out, "%s%c", is_markdown_mark(safe.bytes, i) ? "\\" : "", safe.bytes[i]);
    text_free(&safe);
}

void escape_latex(Text *out, const char *text)
{
    /* A row that starts with [ or * would be read as part of the \\ before it. */
    static const char *const spellings[0x80] = {['&'] = "\\&",
                                                ['%'] = "\\%",
                                                ['$'] = "\\$",
                                                ['#'] = "\\#",
                                                ['_'] = "\\_",
                                                ['{'] = "\\{",
                                                ['}'] = "\\}",
                                                ['['] = "{[}",
                                                ['*'] = "{*}",
                                                ['\\'] = "\\textbackslash{}",
                                                ['~'] = "\\textasciitilde{}",
                                                ['^'] = "\\textasciicircum{}",
                                                ['<'] = "\\textless{}",
                                                ['>'] = "\\textgreater{}",
                                                ['|'] = "\\textbar{}",
                                                ['`'] = "\\textasciigrave{}",
                                                ['\''] = "\\textquotesingle{}",
                                                ['"'] = "\\texttt{\"}"};
    Text safe = {0};
    escape_terminal(&safe, text);
    for (const unsigned char *at = (const unsigned char *)text_string(&safe); *at; at++)
        if (*at < COUNT_OF(spellings) && spellings[*at])
            text_add(out, spellings[*at]);
        else
            text_format(out, "%c%s", *at, at[0] == '-' && at[1] == '-' ? "{}" : ""); /* not a dash */
    text_free(&safe);
}

void escape_csv(Text *out, const char *text)
{
    /* Some spreadsheets also split at semicolons. */
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    text_add(out, quote);
    if (find_ascii("=+-@", text[strspn(text, " ")]))
        text_add(out, "'");
    escape(out, text, &(Medium){.special = "\"", .replacements = {"\"\""}});
    text_add(out, quote);
}

void escape_shell(Text *out, const char *text)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=@_";
    if (*text && !text[strspn(text, plain)]) {
        text_add(out, text);
        return;
    }
    bool has_controls = false;
    for (const char *at = text; *at; at += unicode_first(at).length)
        has_controls |= unicode_is_unsafe(unicode_first(at).code);
    text_add(out, has_controls ? "$'" : "'");
    if (has_controls)
        escape(out, text, &(Medium){.special = "\\'", .replacements = {"\\\\", "\\'"}});
    else
        escape(out, text, &(Medium){.special = "'", .replacements = {"'\\''"}});
    text_add(out, "'");
}

#define WORD_JOINER "\u2060"

/* Between single quotes gnuplot runs no `command` and expands no @macro. Its SVG driver passes on "&#x" and
 * "]]>", which XML takes for markup, so a word joiner, which does not show, goes before their last marks. */
void escape_gnuplot(Text *out, const char *text)
{
    Text safe = {0};
    escape(&safe, text, &(Medium){.special = "'", .replacements = {"''"}});
    text_add(out, "'");
    for (size_t i = 0; i < safe.length; i++) {
        const char *at = safe.bytes + i;
        if (i > 0 && (strncmp(at - 1, "&#", 2) == 0 || strncmp(at - 1, "]>", 2) == 0))
            text_add(out, WORD_JOINER);
        text_add_bytes(out, at, 1);
    }
    text_add(out, "'");
    text_free(&safe);
}

void unescape_gnuplot_svg(Text *out, const char *svg)
{
    for (const char *joiner; (joiner = strstr(svg, WORD_JOINER));) {
        text_add_bytes(out, svg, (size_t)(joiner - svg));
        svg = joiner + strlen(WORD_JOINER);
        if (*svg == '>') {
            text_add(out, "&gt;");
            svg++;
        }
    }
    text_add(out, svg);
}

static locale_t unicode;

static void open_unicode(void)
{
    unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

/* By the C library's tables for UTF-8, whatever the user's locale is. */
static size_t character_width(int32_t code)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (code < 0x80)
        return 1;
    pthread_once(&once, open_unicode);
    locale_t before = uselocale(unicode);
    int width = wcwidth((wchar_t)code);
    uselocale(before);
    return width < 0 ? 1 : (size_t)width;
}

size_t display_width(const char *text)
{
    size_t width = 0;
    for (; *text; text += unicode_first(text).length)
        width += character_width(unicode_first(text).code);
    return width;
}

void display_shorten(Text *out, const char *text, size_t columns)
{
    if (display_width(text) <= columns) {
        text_add(out, text);
        return;
    }
    const char *end = text;
    for (size_t width = strlen("..."); *end; end += unicode_first(end).length) {
        width += character_width(unicode_first(end).code);
        if (width > columns)
            break;
    }
    text_add_bytes(out, text, (size_t)(end - text));
    text_add(out, "...");
}
