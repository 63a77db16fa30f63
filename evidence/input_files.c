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

typedef struct {
    InputFiles *inputs;
    Notes *notes;
    Error *error;
} InputLoader;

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
    struct stat status;
    return stat(name, &status) == 0 ? NULL : find_patch(name);
}

static bool holds_sketch(const Text *content)
{
    return content->length <= LARGEST_SKETCH && sketch_is_meant(text_string(content), content->length);
}

bool input_is_sketch(const char *path)
{
    Text content = {0};
    Error ignored;
    struct stat status;
    bool is_sketch = input_bundled_sketch(path) ||
                     (stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                      file_read(path, LARGEST_SKETCH, &content, &ignored) && holds_sketch(&content));
    text_free(&content);
    return is_sketch;
}

static bool keep_evidence(InputFiles *inputs, bool is_read, const EvidenceFile *file)
{
    if (is_read)
        *ARRAY_PUSH(inputs->files, inputs->count) = *file;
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

static bool load_named_by_sketch(const InputLoader *loader, const char *path, bool is_bundled)
{
    InputFiles *inputs = loader->inputs;
    const Bundled *bundled = is_bundled ? bundled_find(path, BUNDLED_DATA) : NULL;
    EvidenceFile file;
    if (bundled)
        return keep_evidence(
            inputs,
            evidence_parse(path, bundled->bytes, bundled->length, &file, loader->notes, loader->error),
            &file);
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return error_at(loader->error, inputs->sketch->place,
                        "there is no file %.300s; those under `files` are found from the sketch's own folder",
                        path);
    return !is_new(inputs, path) ||
           keep_evidence(inputs, evidence_load(path, &file, loader->notes, loader->error), &file);
}

static bool load_sketch(const InputLoader *loader, const char *name, const char *bytes, size_t length,
                        bool is_bundled)
{
    InputFiles *inputs = loader->inputs;
    if (inputs->sketch)
        return error_input(loader->error, "%s and %s are both sketches; give one", inputs->sketch->name,
                           name);
    if (!(inputs->sketch = sketch_parse(&inputs->arena, name, bytes, length, loader->error)))
        return false;
    for (size_t i = 0; i < inputs->sketch->files.count; i++)
        if (!load_named_by_sketch(loader, inputs->sketch->files.items[i], is_bundled))
            return false;
    return true;
}

static bool load_file(const InputLoader *loader, const char *path)
{
    InputFiles *inputs = loader->inputs;
    struct stat status;
    EvidenceFile file;
    if (!is_new(inputs, path))
        return true;
    if (stat(path, &status) == 0 && status.st_size > LARGEST_SKETCH)
        return keep_evidence(inputs, evidence_load(path, &file, loader->notes, loader->error), &file);
    /* A pipe can be read only once. */
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
    Text content = {0};
    bool is_read = file_read(path, LIMIT_TOOL_OUTPUT_BYTES, &content, loader->error);
    if (is_read && holds_sketch(&content))
        is_read = load_sketch(loader, name, text_string(&content), content.length, false);
    else if (is_read)
        is_read = keep_evidence(
            inputs,
            evidence_parse(name, text_string(&content), content.length, &file, loader->notes, loader->error),
            &file);
    text_free(&content);
    return is_read;
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static bool load_entry(const InputLoader *loader, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || load_file(loader, path))
        return true;
    if (input_is_sketch(path))
        return false;
    notes_add(loader->notes, NO_PLACE, "passed over: %s", loader->error->message);
    return true;
}

static bool load_folder(const InputLoader *loader, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_shown, alphasort);
    if (count < 0)
        return error_input(loader->error, "%s: %s", folder, strerror(errno));
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    bool is_read = true;
    for (int i = 0; i < count; i++) {
        is_read = is_read && load_entry(loader, arena_format(&loader->inputs->arena, "%s%s%s", folder, slash,
                                                             entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return is_read && (loader->inputs->count ||
                       error_input(loader->error, "%s holds no tool output that hotline reads", folder));
}

bool input_files_load(const char *const *paths, size_t count, InputFiles *inputs, Notes *notes, Error *error)
{
    *inputs = (InputFiles){0};
    InputLoader loader = {inputs, notes, error};
    bool is_read = true;
    for (size_t i = 0; is_read && i < count; i++) {
        const Bundled *bundled = input_bundled_sketch(paths[i]);
        struct stat status;
        if (bundled)
            is_read = load_sketch(&loader, bundled->name, bundled->bytes, bundled->length, true);
        else if (stat(paths[i], &status) == 0 && S_ISDIR(status.st_mode))
            is_read = load_folder(&loader, paths[i]);
        else
            is_read = load_file(&loader, paths[i]);
    }
    if (!is_read)
        input_files_free(inputs);
    return is_read;
}

bool input_files_load_patch(const char *name, InputFiles *inputs, Notes *notes, Error *error)
{
    *inputs = (InputFiles){0};
    const Bundled *sketch = find_patch(name);
    if (load_sketch(&(InputLoader){inputs, notes, error}, sketch->name, sketch->bytes, sketch->length, true))
        return true;
    input_files_free(inputs);
    return false;
}

void input_files_free(InputFiles *inputs)
{
    for (size_t i = 0; i < inputs->count; i++)
        evidence_free(&inputs->files[i]);
    free(inputs->files);
    name_map_free(&inputs->loaded);
    arena_free(&inputs->arena);
    *inputs = (InputFiles){0};
}
