#include "evidence/readers/scan/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "evidence/readers/scan/mail.h"
#include "evidence/readers/scan/markup.h"
#include "evidence/readers/scan/tokens.h"

enum { ESCAPE = 0x1B, EMPTY_LINES_SKIPPED = 4 };

/* A terminal's control sequence: colours and cursor moves, a window title, or a character set. */
static const char *skip_escape(const char *at)
{
    if (*++at == '[') {
        for (at++; *at >= ' ' && *at < '@';)
            at++;
    } else if (*at == ']') {
        at += strcspn(at, "\a\x1B");
        at += *at == ESCAPE;
    } else if (*at == '(' || *at == ')') {
        at++;
    }
    return at + (*at != '\0');
}

/* The bytes of a no-break, figure, thin or narrow space; 0 for any other character. */
static size_t odd_space_length(const char *at)
{
    static const char *const spaces[] = {"\u00A0", "\u2007", "\u2009", "\u202F"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++)
        if (strncmp(at, spaces[i], strlen(spaces[i])) == 0)
            return strlen(spaces[i]);
    return 0;
}

static bool parts_thousands(const char *line, const char *written, const char *next)
{
    return written > line && isdigit((unsigned char)written[-1]) && strspn(next, "0123456789") == 3;
}

static void clean_characters(char *line)
{
    /* Where every blank is a no-break space, none of them parts thousands. */
    bool has_plain_blanks = strpbrk(line, " \t,;") != NULL;
    char *to = line;
    for (const char *from = line; *from;) {
        size_t space = (unsigned char)*from >= 0xC2 ? odd_space_length(from) : 0;
        if (*from == ESCAPE) {
            from = skip_escape(from);
        } else if (space) {
            from += space;
            if (!has_plain_blanks || !parts_thousands(line, to, from))
                *to++ = ' ';
        } else if (*from == '\xE2' && strncmp(from, "\u2019", 3) == 0) { /* Swiss thousands */
            from += 3;
            *to++ = '\'';
        } else if (*from == '\xEF' &&
                   strncmp(from, "\uFF1A", 3) == 0) { /* the colon of Chinese and Japanese */
            from += 3;
            *to++ = ':';
        } else if (*from == '\xEF' && strncmp(from, "\uFEFF", 3) == 0) { /* where files were joined */
            from += 3;
        } else if (*from != '\t' && iscntrl((unsigned char)*from)) {
            from++;
        } else {
            *to++ = *from++;
        }
    }
    while (to > line && (to[-1] == ' ' || to[-1] == '\t'))
        to--;
    *to = '\0';
}

/* Takes one blank after the last mark, so that the quoted lines keep their own indentation. */
static char *skip_quoting(char *line)
{
    for (char *mark; *(mark = line + strspn(line, " \t")) == '>';)
        line = mark + 1 + (mark[1] == ' ');
    return line;
}

/* Line numbers may stand inside the quoting or outside it. */
static void remove_additions(Source *source)
{
    source_remove_numbering(source);
    for (size_t at = 0; at < source->count; at++) {
        char *line = skip_quoting(source->text.bytes + source->starts[at]);
        line += line_after(line, "```") || line_after(line, "~~~") ? strlen(line) : 0;
        markup_remove(line);
        source->starts[at] = (uint32_t)(line - source->text.bytes);
    }
}

static bool is_printed(const Source *source, Error *error)
{
    return strncmp(text_string(&source->text), "PERFILE2", strlen("PERFILE2")) != 0 ||
           error_at(
               error, (Place){.file = source->name},
               "this is perf's binary recording; print it with perf report --stdio --no-children -i FILE");
}

bool source_open(Source *source, const char *name, Text *bytes, Error *error)
{
    *source = (Source){.name = name, .text = *bytes};
    *bytes = (Text){0};
    mail_decode(&source->text);
    if (!is_printed(source, error) || !unicode_decode(&source->text, name, error)) {
        source_free(source);
        return false;
    }
    char *text = source->text.bytes;
    size_t length = source->text.length;
    source->ends_mid_line = length && text[length - 1] != '\n';
    size_t lines = source->ends_mid_line;
    for (size_t i = 0; i < length; i++)
        lines += text[i] == '\n';
    source->starts = NEW(uint32_t, lines);
    for (size_t start = 0; start < length;) {
        char *end = memchr(text + start, '\n', length - start);
        end = end ? end : text + length;
        *end = '\0';
        clean_characters(text + start);
        source->starts[source->count++] = (uint32_t)(skip_quoting(text + start) - text);
        start = (size_t)(end - text) + 1;
    }
    remove_additions(source);
    return true;
}

void source_free(Source *source)
{
    text_free(&source->text);
    free(source->starts);
    *source = (Source){0};
}

void source_join(const Source *source, size_t first, size_t end, Text *text)
{
    for (size_t at = first; at < end; at++) {
        text_add(text, source_line(source, at));
        text_add(text, "\n");
    }
}

size_t source_skip_empty(const Source *source, size_t at)
{
    for (size_t end = at + EMPTY_LINES_SKIPPED; at < end && at < source->count && !*source_line(source, at);)
        at++;
    return at;
}

size_t source_document_end(const Source *source, size_t first)
{
    const char *head = source_line(source, first);
    size_t end = first + 1;
    for (size_t at = end; at < source->count; at++) {
        const char *line = source_line(source, at), *start = skip_blanks(line);
        if (!*start || *start == '#')
            continue;
        if (start - line <= skip_blanks(head) - head && !line_after(line, "recorded:") &&
            !line_after(line, "traced:") && !line_after(line, "observed:") && !line_after(line, "extends:"))
            break;
        end = at + 1;
    }
    return end;
}
