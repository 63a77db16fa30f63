#include "study/sweep/sweep_store.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "model/result/result_store.h"

enum { FILE_BYTES = 256 << 20, LONGEST_NAME = 64 };

typedef struct {
    char text[PATH_MAX];
} FilePath;

static FilePath plan_path(const char *folder)
{
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s/sweep.json", folder);
    return path;
}

static FilePath point_path(const char *folder, const SweepPoint *point, bool failed)
{
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s/points/%016" PRIx64 ".%s", folder, point->key,
             failed ? "failed" : "json");
    return path;
}

/* Paths and messages need not be UTF-8, and must come back as they were. JSON's strings must be, so each
 * byte is stored as the character of that number. */
static json_t *bytes_encode(const char *bytes)
{
    Text text = {0};
    for (const unsigned char *byte = (const unsigned char *)bytes; *byte; byte++) {
        if (*byte < 0x80)
            text_add_bytes(&text, byte, 1);
        else
            text_format(&text, "%c%c", 0xC0 | *byte >> 6, 0x80 | (*byte & 0x3F));
    }
    json_t *string = json_string(text_string(&text));
    text_free(&text);
    return string;
}

static const char *bytes_decode(Arena *arena, const json_t *string)
{
    char *bytes = arena_text(arena, json_is_string(string) ? json_string_value(string) : "");
    size_t length = 0;
    for (const unsigned char *from = (unsigned char *)bytes; *from; from++) {
        bool is_pair = *from >= 0x80 && from[1];
        bytes[length++] = (char)(is_pair ? from[0] << 6 | (from[1] & 0x3F) : from[0]);
        from += is_pair;
    }
    bytes[length] = '\0';
    return bytes;
}

static json_t *list_encode(const char *const *texts, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, bytes_encode(texts[i]));
    return list;
}

static json_t *key_encode(uint64_t key)
{
    return json_sprintf("%016" PRIx64, key);
}

static uint64_t key_decode(const json_t *string)
{
    return json_is_string(string) ? strtoull(json_string_value(string), NULL, 16) : 0;
}

/* A file is {"check":"HASH","content":JSON}, where the hash is of the bytes that follow it. */
#define SEAL_FORMAT "{\"check\":\"%016" PRIx64 "\""

static void seal(const char *rest, size_t length, Text *text)
{
    text_format(text, SEAL_FORMAT, hash_bytes(0, rest, length));
}

/* Takes `content` over. */
static bool write_sealed(const char *path, json_t *content, Error *error)
{
    char *dumped = content ? json_dumps(content, JSON_COMPACT) : NULL;
    json_decref(content);
    if (!dumped)
        memory_exhausted();
    Text rest = {0};
    Text whole = {0};
    text_format(&rest, ",\"content\":%s}\n", dumped);
    seal(rest.bytes, rest.length, &whole);
    text_add(&whole, rest.bytes);
    bool written = file_write(path, whole.bytes, whole.length, error);
    free(dumped);
    text_free(&rest);
    text_free(&whole);
    return written;
}

static json_t *read_sealed(const char *path, Error *error)
{
    Text whole = {0};
    if (!file_read(path, FILE_BYTES, &whole, error))
        return NULL;
    const char *bytes = text_string(&whole);
    size_t start = strcspn(bytes, ",");
    Text expected = {0};
    seal(bytes + start, whole.length - start, &expected);
    json_t *file = strncmp(bytes, expected.bytes, expected.length) == 0 ? json_loads(bytes, 0, NULL) : NULL;
    json_t *content = json_incref(json_object_get(file, "content"));
    json_decref(file);
    text_free(&expected);
    text_free(&whole);
    if (!content)
        error_set(error, ERROR_INPUT, (Place){.file = path}, "damaged, or not written by hotline sweep");
    return content;
}

bool sweep_store_make_folder(const char *folder, const char *name, Error *error)
{
    FilePath path;
    if (strlen(folder) + LONGEST_NAME >= sizeof path.text)
        return error_input(error, "the name of the sweep's folder is too long");
    snprintf(path.text, sizeof path.text, "%s/%s/", folder, name);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        struct stat status;
        int cause = mkdir(path.text, 0777) == 0 ? 0 : errno;
        if (cause && (stat(path.text, &status) != 0 || !S_ISDIR(status.st_mode)))
            return error_failed(error, "cannot make the folder %s: %s", path.text,
                                cause == EEXIST ? "a file has that name" : strerror(cause));
        *slash = '/';
    }
    return true;
}

static json_t *failure_encode(const Error *failure)
{
    return json_pack("{s:b,s:o}", "input", failure->kind == ERROR_INPUT, "message",
                     bytes_encode(failure->message));
}

static Error *failure_decode(Arena *arena, const json_t *json)
{
    Error *failure = NEW(Error, 1);
    error_set(failure, json_is_true(json_object_get(json, "input")) ? ERROR_INPUT : ERROR_FAILED, NO_PLACE,
              "%s", bytes_decode(arena, json_object_get(json, "message")));
    return failure;
}

static json_t *plan_encode(const Sweep *sweep)
{
    json_t *axes = json_array();
    for (size_t i = 0; i < sweep->grid.axis_count; i++) {
        const GridAxis *axis = &sweep->grid.axes[i];
        json_array_append_new(axes, json_pack("{s:o,s:o}", "path", bytes_encode(axis->path), "values",
                                              list_encode(axis->values, axis->count)));
    }
    json_t *points = json_array();
    for (size_t i = 0; i < sweep->point_count; i++) {
        const SweepPoint *point = &sweep->points[i];
        json_array_append_new(points, point->key ? key_encode(point->key) : failure_encode(point->failure));
    }
    return json_pack("{s:i,s:s,s:o,s:o,s:o}", "hotline", FORMAT_VERSION, "version", sweep->version,
                     "scenario", bytes_encode(sweep->name), "axes", axes, "points", points);
}

bool sweep_store_begin(const Sweep *sweep, Error *error)
{
    FilePath path = plan_path(sweep->folder);
    json_t *plan = plan_encode(sweep);
    Error unread;
    bool exists = sweep_store_exists(sweep->folder);
    json_t *earlier = exists ? read_sealed(path.text, &unread) : NULL;
    bool is_foreign = exists && !earlier;
    bool is_same = json_equal(plan, earlier);
    json_decref(earlier);

    /* A finished sweep is not written to, so it can be read again from a full disk. */
    bool begun = is_foreign ? error_input(error, "%s; remove it, or name another folder", unread.message)
                            : sweep_store_make_folder(sweep->folder, "points", error) &&
                                  (is_same || write_sealed(path.text, json_incref(plan), error));
    json_decref(plan);
    return begun;
}

bool sweep_store_exists(const char *path)
{
    return access(plan_path(path).text, F_OK) == 0;
}

static bool axis_decode(Grid *grid, const json_t *axis, Error *error)
{
    const json_t *list = json_object_get(axis, "values");
    size_t count = json_array_size(list);
    const char **values = ARENA_NEW(&grid->arena, const char *, count);
    for (size_t i = 0; i < count; i++)
        values[i] = bytes_decode(&grid->arena, json_array_get(list, i));
    return count > 0 && grid_add_axis(grid, bytes_decode(&grid->arena, json_object_get(axis, "path")), values,
                                      count, error);
}

static bool plan_decode(Sweep *sweep, const json_t *plan, Place place, Error *error)
{
    Arena *arena = &sweep->grid.arena;
    sweep->name = bytes_decode(arena, json_object_get(plan, "scenario"));
    sweep->version = bytes_decode(arena, json_object_get(plan, "version"));
    if (json_integer_value(json_object_get(plan, "hotline")) > FORMAT_VERSION)
        return error_at(error, place, "written in a newer format, by hotline %s; upgrade", sweep->version);

    const json_t *axes = json_object_get(plan, "axes");
    const json_t *points = json_object_get(plan, "points");
    bool whole = json_array_size(axes) > 0;
    for (size_t i = 0; whole && i < json_array_size(axes); i++)
        whole = axis_decode(&sweep->grid, json_array_get(axes, i), error);
    if (!whole || grid_size(&sweep->grid) != json_array_size(points))
        return error_at(error, place, "its points do not match its axes");

    sweep->point_count = json_array_size(points);
    sweep->points = NEW(SweepPoint, sweep->point_count);
    for (size_t i = 0; i < sweep->point_count; i++) {
        sweep->points[i].key = key_decode(json_array_get(points, i));
        if (!sweep->points[i].key)
            sweep->points[i].failure = failure_decode(arena, json_array_get(points, i));
    }
    return true;
}

bool sweep_store_read_plan(Sweep *sweep, Error *error)
{
    FilePath path = plan_path(sweep->folder);
    json_t *plan = read_sealed(path.text, error);
    bool read = plan && plan_decode(sweep, plan, (Place){.file = path.text}, error);
    json_decref(plan);
    return read;
}

bool sweep_store_save(const char *folder, const SweepPoint *point, Error *error)
{
    json_t *record = json_pack("{s:o,s:o,s:o}", "key", key_encode(point->key), "notes",
                               list_encode((const char *const *)point->notes.lines, point->notes.count),
                               point->run ? "run" : "failure",
                               point->run ? result_encode(point->run) : failure_encode(point->failure));
    if (!write_sealed(point_path(folder, point, !point->run).text, record, error)) {
        error_append(error, "; the points stored so far are safe, and the same command carries on from them");
        return false;
    }
    if (point->run)
        sweep_store_forget_failure(folder, point);
    return true;
}

static bool point_decode(SweepPoint *point, const json_t *record, Place place, Error *error)
{
    if (key_decode(json_object_get(record, "key")) != point->key)
        return error_at(error, place, "belongs to another point");
    const json_t *failure = json_object_get(record, "failure");
    if (!failure && !(point->run = result_decode(json_object_get(record, "run"), error)))
        return false;
    Arena arena = {0};
    if (failure)
        point->failure = failure_decode(&arena, failure);
    const json_t *notes = json_object_get(record, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++)
        notes_add(&point->notes, NO_PLACE, "%s", bytes_decode(&arena, json_array_get(notes, i)));
    arena_free(&arena);
    return true;
}

void sweep_store_load(const char *folder, SweepPoint *point, bool with_failure, Notes *notes)
{
    FilePath path = point_path(folder, point, false);
    if (with_failure && access(path.text, F_OK) != 0)
        path = point_path(folder, point, true);
    if (access(path.text, F_OK) != 0)
        return;
    Error error = {0};
    json_t *record = read_sealed(path.text, &error);
    if (!record || !point_decode(point, record, (Place){.file = path.text}, &error))
        notes_add(notes, NO_PLACE, "%s; that point counts as not done", error.message);
    json_decref(record);
}

/* An NFS client remembers for a minute that a file was missing, unless its folder is opened. */
void sweep_store_refresh(const char *folder)
{
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s/points", folder);
    DIR *points = opendir(path.text);
    if (points)
        closedir(points);
}

bool sweep_store_has(const char *folder, const SweepPoint *point)
{
    return access(point_path(folder, point, false).text, F_OK) == 0 ||
           access(point_path(folder, point, true).text, F_OK) == 0;
}

void sweep_store_forget_failure(const char *folder, const SweepPoint *point)
{
    unlink(point_path(folder, point, true).text);
}
