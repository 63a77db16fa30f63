/* All that one command produces, in every format at once. Which of it goes where is for cli/ to say. */
#ifndef REPORT_RENDER_OUTPUT_H
#define REPORT_RENDER_OUTPUT_H

#include <jansson.h>

#include "base/text.h"
#include "report/render/page.h"

enum { WRITTEN_DIGITS = 12 }; /* of a number in JSON or CSV */

typedef struct {
    Page page;
    json_t *json;      /* an object; put the command's fields in it */
    json_t *sheets;    /* CSV tables by name, each a list of rows */
    Text file;         /* of a command that makes or prints a file: YAML, say */
    bool json_is_file; /* `json` is that file in another spelling, so nothing may be added to it */
} Output;

void output_start(Output *output);
void output_free(Output *output);

/* Adds `row`, a JSON object that is taken over, to a CSV table. The first table is the default and --table
 * chooses another. Nested objects are flattened (latency_p99_low; an estimate's mean has no suffix), and
 * lists are left out. A NULL row only declares the table. */
void output_row(Output *output, const char *sheet, json_t *row);
/* A row for each object in `rows`, which is borrowed. */
void output_rows(Output *output, const char *sheet, json_t *rows);

/* Gives the HTML page its widget. `content` is taken over. */
void output_widget(Output *output, WidgetKind kind, const char *title, json_t *content);

/* Jansson refuses NaN and bad UTF-8. These give null for the first and for NULL, and mend the second. */
json_t *json_number(double value);
json_t *json_text(const char *text);
/* Takes `value` over and returns it. */
json_t *json_put(json_t *object, const char *key, json_t *value);
void json_put_number(json_t *object, const char *key, double value);
void json_put_count(json_t *object, const char *key, uint64_t count);
/* Jansson's integers end at 2^63, below a kernel's addresses. A larger count is held as a NUL and its digits,
 * which no text can be, and written as a number. This gives those digits, or NULL for any other value. */
const char *json_large_count(const json_t *value);
void json_put_text(json_t *object, const char *key, const char *text);
/* Appends an empty object to `list` and returns it. */
json_t *json_push_object(json_t *list);

void json_write(const json_t *json, Text *text);

#endif
