#include "report/render/csv.h"

#include <string.h>

#include "report/render/escape.h"

/* `column` is the name so far. It is as it was when this returns. */
static void flatten(json_t *object, Text *column, json_t *flat)
{
    size_t length = column->length;
    bool is_estimate = length && json_object_get(object, "low");
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (!is_estimate || strcmp(key, "mean") != 0)
            text_format(column, "%s%s", length ? "_" : "", key);
        if (json_is_object(value))
            flatten(value, column, flat);
        else if (!json_is_array(value))
            json_object_set(flat, text_string(column), value);
        column->length = length;
        column->bytes[length] = '\0';
    }
}

static void write_field(const json_t *value, Text *csv)
{
    if (json_large_count(value))
        text_add(csv, json_large_count(value));
    else if (json_is_string(value))
        escape_csv(csv, json_string_value(value));
    else if (json_is_integer(value))
        text_format(csv, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        text_format(csv, "%.*g", WRITTEN_DIGITS, json_real_value(value));
    else if (json_is_boolean(value))
        text_add(csv, json_is_true(value) ? "true" : "false");
}

/* With no row, the header. */
static void write_line(json_t *columns, const json_t *row, Text *csv)
{
    const char *separator = "";
    for (void *at = json_object_iter(columns); at; at = json_object_iter_next(columns, at)) {
        text_add(csv, separator);
        separator = ",";
        if (row)
            write_field(json_object_get(row, json_object_iter_key(at)), csv);
        else
            escape_csv(csv, json_object_iter_key(at));
    }
    text_add(csv, "\n");
}

static void write_rows(const json_t *rows, Text *csv)
{
    json_t *columns = json_object(), *flat_rows = json_array();
    Text column = {0};
    text_add(&column, "");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *flat = json_push_object(flat_rows);
        flatten(json_array_get(rows, i), &column, flat);
        json_object_update_missing(columns, flat);
    }
    if (json_object_size(columns) == 0)
        json_put_text(columns, "name", NULL); /* readers of CSV refuse a file without a header */
    write_line(columns, NULL, csv);
    for (size_t i = 0; i < json_array_size(flat_rows); i++)
        write_line(columns, json_array_get(flat_rows, i), csv);
    text_free(&column);
    json_decref(columns);
    json_decref(flat_rows);
}

bool csv_write(const Output *output, const char *sheet, Text *csv, Error *error)
{
    if (json_object_size(output->sheets) == 0)
        return error_input(error, "this answer is not a table, so it has no CSV; use --format json");
    json_t *sheets = output->sheets;
    const json_t *rows =
        sheet ? json_object_get(sheets, sheet) : json_object_iter_value(json_object_iter(sheets));
    if (rows) {
        write_rows(rows, csv);
        return true;
    }
    error_set(error, ERROR_INPUT, NO_PLACE, "--table: no table is named \"%s\"; this answer has", sheet);
    for (void *at = json_object_iter(sheets); at; at = json_object_iter_next(sheets, at))
        error_append(error, "%s %s", at == json_object_iter(sheets) ? "" : ",", json_object_iter_key(at));
    return false;
}
