#include "tests/support/inspect.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/limits.h"
#include "report/answers/inputs/evidence_json.h"
#include "tests/support/check.h"

json_t *inspect_bytes(const char *bytes, size_t length, Notes *notes)
{
    EvidenceFile file;
    Error error;
    require_ok(evidence_parse("input", bytes, length, &file, notes, &error), error);
    Output output;
    output_start(&output);
    evidence_json(&file, &output, notes);
    json_t *json = json_incref(output.json);
    output_free(&output);
    evidence_free(&file);
    return json;
}

Text read_whole_file(const char *folder, const char *file)
{
    Text path = {0}, content = {0};
    Error error;
    text_format(&path, "%s/%s", folder, file);
    require_ok(file_read(text_string(&path), LIMIT_TOOL_OUTPUT_BYTES, &content, &error), error);
    text_free(&path);
    return content;
}

static const json_t *child(const json_t *json, const char *part)
{
    if (!json_is_array(json))
        return json_object_get(json, part);
    for (size_t i = 0; i < json_array_size(json); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(json, i), "name"));
        if (name && strcmp(name, part) == 0)
            return json_array_get(json, i);
    }
    return isdigit((unsigned char)*part) ? json_array_get(json, strtoul(part, NULL, 10)) : NULL;
}

double inspected_value(const json_t *json, const char *path)
{
    char part[256];
    for (; *path && *path != '#' && *path != '+'; path += *path == '|') {
        size_t length = strcspn(path, "|");
        snprintf(part, sizeof part, "%.*s", (int)length, path);
        json = child(json, part);
        path += length;
    }
    if (*path == '#')
        return (double)json_array_size(json);
    double sum = 0;
    for (size_t i = 0; *path && i < json_array_size(json); i++)
        sum += json_number_value(json_object_get(json_array_get(json, i), path + 1));
    return *path ? sum : json_is_number(json) ? json_number_value(json) : NAN;
}

void assert_right_values(const char *folder, const RightValue *values, size_t count)
{
    json_t *json = NULL;
    const char *file = NULL;
    for (const RightValue *right = values; right < values + count; right++) {
        if (right->file) {
            file = right->file;
            Text content = read_whole_file(folder, file);
            json_decref(json);
            json = inspect_bytes(content.bytes, content.length, NULL);
            text_free(&content);
        }
        double read = inspected_value(json, right->path);
        if (isnan(right->value) ? !isnan(read) : !(fabs(read - right->value) <= 1e-9 * fabs(right->value)))
            check_failed(__FILE__, __LINE__, "%s: %s is %.12g, not %.12g", file, right->path, read,
                         right->value);
    }
    json_decref(json);
}

void assert_texts_give(const RightValue *values, size_t count)
{
    for (const RightValue *right = values; right < values + count; right++) {
        json_t *json = inspect_bytes(right->file, strlen(right->file), NULL);
        double read = inspected_value(json, right->path);
        if (!(fabs(read - right->value) <= 1e-9 * right->value))
            check_failed(__FILE__, __LINE__, "%s is %.12g, not %.12g, in:\n%s", right->path, read,
                         right->value, right->file);
        json_decref(json);
    }
}

void assert_texts_refused(const char *const (*cases)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        EvidenceFile file;
        Error error = {.message = "it was read"};
        if (evidence_parse("input", cases[i][0], strlen(cases[i][0]), &file, NULL, &error))
            evidence_free(&file);
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.kind, ERROR_INPUT);
    }
}

void assert_texts_warn(const char *const (*cases)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Notes notes = {0};
        json_decref(inspect_bytes(cases[i][0], strlen(cases[i][0]), &notes));
        assert_contains(notes.count ? notes.lines[0] : "no warning", cases[i][1]);
        notes_free(&notes);
    }
}
