#include "report/render/output.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "report/render/escape.h"

static void *allocate(size_t size)
{
    return memory_resize(NULL, size, 1);
}

void output_start(Output *output)
{
    json_set_alloc_funcs(allocate, free);
    *output = (Output){.json = json_object(), .sheets = json_object()};
}

void output_free(Output *output)
{
    page_free(&output->page);
    json_decref(output->json);
    json_decref(output->sheets);
    text_free(&output->file);
}

void output_row(Output *output, const char *sheet, json_t *row)
{
    json_t *rows = json_object_get(output->sheets, sheet);
    if (!rows)
        rows = json_put(output->sheets, sheet, json_array());
    if (row)
        json_array_append_new(rows, row);
}

void output_rows(Output *output, const char *sheet, json_t *rows)
{
    output_row(output, sheet, NULL);
    for (size_t i = 0; i < json_array_size(rows); i++)
        output_row(output, sheet, json_incref(json_array_get(rows, i)));
}

void output_widget(Output *output, WidgetKind kind, const char *title, json_t *content)
{
    enum { DRAWN_DIGITS = 9 }; /* a hundredth of a nanosecond in ten milliseconds */
    char *dump = json_dumps(content, JSON_COMPACT | JSON_REAL_PRECISION(DRAWN_DIGITS));
    output->page.widget =
        (Widget){kind, arena_text(&output->page.arena, title), arena_text(&output->page.arena, dump)};
    free(dump);
    json_decref(content);
}

json_t *json_number(double value)
{
    return isfinite(value) ? json_real(value == 0 ? 0 : value) : json_null(); /* never -0 */
}

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    Text mended = {0};
    escape_stray_bytes(&mended, text);
    json_t *string = json_string(text_string(&mended));
    text_free(&mended);
    return string;
}

json_t *json_put(json_t *object, const char *key, json_t *value)
{
    Text mended = {0};
    escape_stray_bytes(&mended, key);
    json_object_set_new(object, text_string(&mended), value);
    text_free(&mended);
    return value;
}

void json_put_number(json_t *object, const char *key, double value)
{
    json_put(object, key, json_number(value));
}

void json_put_count(json_t *object, const char *key, uint64_t count)
{
    char marked[24] = "";
    size_t length = 1 + (size_t)snprintf(marked + 1, sizeof marked - 1, "%" PRIu64, count);
    json_put(object, key,
             count <= INT64_MAX ? json_integer((json_int_t)count) : json_stringn(marked, length));
}

const char *json_large_count(const json_t *value)
{
    return json_string_length(value) && !*json_string_value(value) ? json_string_value(value) + 1 : NULL;
}

void json_put_text(json_t *object, const char *key, const char *text)
{
    json_put(object, key, json_text(text));
}

json_t *json_push_object(json_t *list)
{
    json_t *object = json_object();
    json_array_append_new(list, object);
    return object;
}

static void unquote_large_counts(char *dump)
{
    static const char mark[] = "\"\\u0000";
    char *to = strstr(dump, mark);
    if (!to)
        return;
    for (const char *from = to; (*to = *from++); to++)
        if (*to == '"' && strncmp(from - 1, mark, strlen(mark)) == 0) {
            for (from += strlen(mark) - 1; *from != '"';)
                *to++ = *from++;
            *to = from[1];
            from += 2;
        }
}

void json_write(const json_t *json, Text *text)
{
    char *dump = json_dumps(json, JSON_INDENT(2) | JSON_REAL_PRECISION(WRITTEN_DIGITS) | JSON_ENCODE_ANY);
    if (dump)
        unquote_large_counts(dump);
    escape_terminal_lines(text, dump ? dump : "null");
    text_add(text, "\n");
    free(dump);
}
