#include "evidence/input_files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/limits.h"

/* A larger file is not parsed as YAML merely to learn that it is no sketch. */
enum { LARGEST_SKETCH = 1 << 20 };

/* Zeroed if nothing is there. */
static struct stat status_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static const Bundled *find_patch(const char *name)
{
    Arena arena = {0};
    const char *path = arena_format(&arena, "patches/%s%csketch.yaml", name, strchr(name, '/') ? '-' : '/');
    const Bundled *sketch = bundled_find(path, BUNDLED_DATA);
    arena_free(&arena);
    return sketch;
}

bool input_is_bundled_patch(const char *name)
{
    return find_patch(name) != NULL;
}

const char *input_fuller_patch(Arena *arena, const char *name)
{
    const char *fuller = arena_format(arena, "%s/fuller", name);
    return find_patch(fuller) ? fuller : NULL;
}

const Bundled *input_bundled_sketch(const char *name)
{
    return status_of(name).st_mode ? NULL : find_patch(name);
}

static bool holds_sketch(const Text *content)
{
    return content->length <= LARGEST_SKETCH && sketch_is_meant(text_string(content), content->length);
}

bool input_is_sketch(const char *path)
{
    Text content = {0};
    Error ignored;
    bool is_sketch = input_bundled_sketch(path) ||
                     (S_ISREG(status_of(path).st_mode) &&
                      file_read(path, LARGEST_SKETCH, &content, &ignored) && holds_sketch(&content));
    text_free(&content);
    return is_sketch;
}

/* Without `bytes`, from the file of that name. */
static bool add_tool_output(InputFiles *inputs, const char *name, const char *bytes, size_t length,
                            Error *error)
{
    EvidenceFile file;
    bool is_read = bytes ? evidence_parse(name, bytes, length, &file, inputs->notes, error)
                         : evidence_load(name, &file, inputs->notes, error);
    if (is_read)
        *ARRAY_PUSH(inputs->files, inputs->count) = file;
    return is_read;
}

static bool is_new(InputFiles *inputs, const char *path)
{
    char *real = realpath(path, NULL);
    const char *key = arena_text(&inputs->arena, real ? real : path);
    free(real);
    if (name_map_get(&inputs->loaded, key) != NAME_MISSING)
        return false;
    name_map_put(&inputs->loaded, key, 0);
    return true;
}

static bool load_named_by_sketch(InputFiles *inputs, const char *path, bool is_bundled, Error *error)
{
    const Bundled *bundled = is_bundled ? bundled_find(path, BUNDLED_DATA) : NULL;
    if (bundled)
        return add_tool_output(inputs, path, bundled->bytes, bundled->length, error);
    if (!S_ISREG(status_of(path).st_mode))
        return error_at(error, inputs->sketch->place,
                        "there is no file %.300s; those under `files` are found from the sketch's own folder",
                        path);
    return !is_new(inputs, path) || add_tool_output(inputs, path, NULL, 0, error);
}

static bool load_sketch(InputFiles *inputs, const char *name, const char *bytes, size_t length,
                        bool is_bundled, Error *error)
{
    if (inputs->sketch)
        return error_input(error, "%s and %s are both sketches; give one", inputs->sketch->name, name);
    if (!(inputs->sketch = sketch_parse(&inputs->arena, name, bytes, length, error)))
        return false;
    for (size_t i = 0; i < inputs->sketch->files.count; i++)
        if (!load_named_by_sketch(inputs, inputs->sketch->files.items[i], is_bundled, error))
            return false;
    return true;
}

static bool load_file(InputFiles *inputs, const char *path, Error *error)
{
    if (!is_new(inputs, path))
        return true;
    if (status_of(path).st_size > LARGEST_SKETCH)
        return add_tool_output(inputs, path, NULL, 0, error);
    /* A pipe can be read only once. */
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
    Text content = {0};
    bool is_read = file_read(path, LIMIT_TOOL_OUTPUT_BYTES, &content, error) &&
                   (holds_sketch(&content)
                        ? load_sketch(inputs, name, text_string(&content), content.length, false, error)
                        : add_tool_output(inputs, name, text_string(&content), content.length, error));
    text_free(&content);
    return is_read;
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static bool load_entry(InputFiles *inputs, const char *path, Error *error)
{
    if (!S_ISREG(status_of(path).st_mode) || load_file(inputs, path, error))
        return true;
    if (input_is_sketch(path))
        return false;
    notes_add(inputs->notes, NO_PLACE, "passed over: %s", error->message);
    return true;
}

static bool load_folder(InputFiles *inputs, const char *folder, Error *error)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_shown, alphasort);
    if (count < 0)
        return error_input(error, "%s: %s", folder, strerror(errno));
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    bool is_read = true;
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(&inputs->arena, "%s%s%s", folder, slash, entries[i]->d_name);
        is_read = is_read && load_entry(inputs, path, error);
        free(entries[i]);
    }
    free(entries);
    return is_read &&
           (inputs->count || error_input(error, "%s holds no tool output that hotline reads", folder));
}

bool input_files_load(InputFiles *inputs, const char *const *paths, size_t count, Error *error)
{
    bool is_read = true;
    for (size_t i = 0; is_read && i < count; i++) {
        const Bundled *bundled =
            inputs->names_patches ? find_patch(paths[i]) : input_bundled_sketch(paths[i]);
        if (bundled)
            is_read = load_sketch(inputs, bundled->name, bundled->bytes, bundled->length, true, error);
        else if (S_ISDIR(status_of(paths[i]).st_mode))
            is_read = load_folder(inputs, paths[i], error);
        else
            is_read = load_file(inputs, paths[i], error);
    }
    return is_read;
}

void input_files_free(InputFiles *inputs)
{
    for (size_t i = 0; i < inputs->count; i++)
        evidence_free(&inputs->files[i]);
    free(inputs->files);
    name_map_free(&inputs->loaded);
    arena_free(&inputs->arena);
}
