#include "model/yaml/yaml_source.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/unicode.h"

enum { SHOWN_LENGTH = 80 };

/* An editor leaves tabs on lines that hold nothing, or only a comment; there they can mislead no one. */
static void blank_idle_tabs(char *text)
{
    for (char *line = text; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        size_t indent = strspn(line, " \t");
        if (strchr("#\n", line[indent]))
            memset(line, ' ', indent);
    }
}

/* Mail and web pages indent with no-break spaces. */
static void add_with_plain_spaces(Text *source, const char *text)
{
    for (const char *space; (space = strstr(text, "\u00A0")); text = space + strlen("\u00A0"))
        text_format(source, "%.*s ", (int)(space - text), text);
    text_add(source, text);
}

/* JSON may spell a character as two escapes, which YAML does not allow. NULL for any other text. */
static char *respelled_json(const char *text)
{
    json_t *json = strcasestr(text, "\\ud") ? json_loads(text, JSON_REJECT_DUPLICATES, NULL) : NULL;
    char *respelled = json ? json_dumps(json, JSON_INDENT(2)) : NULL;
    json_decref(json);
    return respelled;
}

bool yaml_source_prepare(const char *name, const char *bytes, size_t length, Text *source, Error *error)
{
    if (length > LIMIT_DOCUMENT_BYTES)
        return error_at(error, (Place){.file = name}, "the file is larger than the file size limit of %d MiB",
                        LIMIT_DOCUMENT_BYTES >> 20);
    Text decoded = {0};
    text_add_bytes(&decoded, bytes, length);
    bool done = unicode_decode(&decoded, name, error);
    if (done) {
        blank_idle_tabs(decoded.bytes);
        char *json = respelled_json(decoded.bytes);
        add_with_plain_spaces(source, json ? json : decoded.bytes);
        free(json);
    }
    text_free(&decoded);
    return done;
}

Place yaml_source_place(const char *name, yaml_mark_t mark)
{
    return (Place){name, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/* libyaml counts characters, not bytes. */
static const char *at_mark(const Text *source, yaml_mark_t mark)
{
    const char *at = source->bytes;
    for (size_t i = 0; i < mark.index && *at; i++)
        do
            at++;
        while (((unsigned char)*at & 0xC0) == 0x80);
    return at;
}

static const char *line_start(const Text *source, const char *at)
{
    while (at > source->bytes && at[-1] != '\n')
        at--;
    return at;
}

static Place place_of(const char *name, const Text *source, const char *wanted)
{
    Place place = {name, 1, 1};
    for (const char *at = source->bytes; at < wanted; at++) {
        place.line += *at == '\n';
        place.column = *at == '\n' ? 1 : place.column + (((unsigned char)*at & 0xC0) != 0x80);
    }
    return place;
}

static bool needs_quotes(Place place, const char *name, Error *error)
{
    size_t length = 1;
    while (length < SHOWN_LENGTH && !strchr(" ,]}\n", name[length]) &&
           !(name[length] == ':' && strchr(" \n", name[length + 1])))
        length++;
    return error_at(error, place, "a name that starts with %c must be quoted in YAML; write \"%.*s\"", *name,
                    (int)unicode_whole_length(name, length), name);
}

bool yaml_source_explain(const yaml_parser_t *parser, const char *name, const Text *source, Error *error)
{
    if (parser->error == YAML_MEMORY_ERROR)
        memory_exhausted();
    if (parser->error == YAML_READER_ERROR)
        return error_at(error, place_of(name, source, source->bytes + parser->problem_offset),
                        "a control character (U+%04X) is not allowed here; remove it", parser->problem_value);

    Place place = yaml_source_place(name, parser->problem_mark);
    const char *at = at_mark(source, parser->problem_mark), *line = line_start(source, at);
    const char *tab = line + strspn(line, " -");
    const char *context = parser->context ? parser->context : "";
    if (*tab == '\t' && !strstr(context, "flow"))
        return error_at(error, place_of(name, source, tab), "a tab in the indentation; indent with spaces");
    if (strstr(context, "an anchor") || strstr(context, "an alias") || strstr(context, "a tag"))
        return needs_quotes(yaml_source_place(name, parser->context_mark),
                            at_mark(source, parser->context_mark), error);
    if (strncmp(at, "```", 3) == 0)
        return error_at(error, place, "this is a Markdown fence, not YAML; remove the lines of ```");
    if (*line == '>' && strstr(context, "block scalar"))
        return error_at(error, place_of(name, source, line),
                        "this line is quoted, as in mail; remove the > from each line");
    if (*at && strchr("@`%", *at) && strstr(parser->problem, "cannot start"))
        return needs_quotes(place, at, error);

    error_set(error, ERROR_INPUT, place, "this is not valid YAML: %s", parser->problem);
    if (*context)
        error_append(error, " %s that starts on line %zu", context, parser->context_mark.line + 1);
    if (strstr(context, "flow"))
        error_append(error, "; look for a missing comma or closing bracket");
    else if (strstr(context, "quoted"))
        error_append(error, "; look for a missing quote or a stray backslash");
    else
        error_append(error, "; check the indentation, and quote any text that holds \": \"");
    return false;
}
