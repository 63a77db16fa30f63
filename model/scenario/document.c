#include "model/scenario/document.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "model/bundled.h"
#include "model/machines/generation.h"
#include "model/scenario/scenario.h"

static const unsigned every_document = BUNDLED_LISTED | BUNDLED_PART;

const char *document_folder(Arena *arena, Place place)
{
    const char *slash = place.file && place.line ? strrchr(place.file, '/') : NULL;
    return slash ? arena_slice(arena, place.file, (size_t)(slash - place.file) + 1) : "";
}

/* The user's file comes first, except where a bundled file is asking. */
const char *document_path(Arena *arena, const char *name, Place from)
{
    const char *path = arena_format(arena, "%s%s", name[0] == '/' ? "" : document_folder(arena, from), name);
    if (!bundled_find(name, every_document))
        return path;
    struct stat status;
    bool from_bundled = from.file && bundled_find(from.file, every_document);
    return !from_bundled && stat(path, &status) == 0 && S_ISREG(status.st_mode) ? path : NULL;
}

const char *document_absolute(Arena *arena, const char *path)
{
    const char *folder = document_folder(arena, (Place){path, 1, 1});
    char *real = realpath(*folder ? folder : ".", NULL);
    const char *absolute =
        real ? arena_format(arena, "%s/%s", real[1] ? real : "", path + strlen(folder)) : path;
    free(real);
    return absolute;
}

bool document_names_processor(Arena *arena, const char *name, Place from)
{
    const char *path = document_path(arena, name, from);
    if (!path)
        return strstr(bundled_find(name, every_document)->path, "/generations/");
    struct stat status;
    /* With NAME.yaml at hand, it is likelier that the ending was forgotten. */
    if (strchr(name, '/') || stat(path, &status) == 0 ||
        stat(arena_format(arena, "%s.yaml", path), &status) == 0)
        return false;
    return processor_model(arena, name).is_whole_name;
}

static void suggest_machine(Arena *arena, const char *name, Error *error)
{
    ProcessorModel model = processor_model(arena, name);
    if (model.generation) {
        error_append(error, "; did you mean \"%s\"?",
                     model.measured ? model.measured : processor_hyphenated(arena, model.generation));
        return;
    }
    Nearest nearest = {.typed = name};
    for (size_t i = 0; i < bundled_count; i++)
        if (bundled_files[i].kind == BUNDLED_MACHINE)
            nearest_offer(&nearest, bundled_files[i].name);
    processor_offer_generations(arena, &nearest);
    nearest_suggest(&nearest, error);
}

static bool not_found(Arena *arena, const char *name, const char *path, Place from, bool machine,
                      Error *error)
{
    struct stat status;
    error_set(error, ERROR_INPUT, from,
              "no %s is named \"%.300s\": there is no file %.300s, and none is bundled",
              machine ? "machine" : "scenario", name, path);
    if (stat(arena_format(arena, "%s.yaml", path), &status) == 0)
        error_append(error, "; did you mean \"%s.yaml\"?", name);
    else if (strchr(name, '/') || strstr(name, ".yaml"))
        return false;
    else if (machine)
        suggest_machine(arena, name, error);
    else
        bundled_suggest(name, BUNDLED_SCENARIOS, error);
    return false;
}

bool document_open(Arena *arena, const char *name, Place from, const Schema *schema, Document *document,
                   Error *error)
{
    *document = (Document){.name = "standard input"};
    if (strcmp(name, "-") == 0 && !from.line)
        return file_read(name, LIMIT_DOCUMENT_BYTES, &document->content, error);
    const char *path = document_path(arena, name, from);
    if (!path) {
        const Bundled *file = bundled_find(name, every_document);
        document->name = file->name;
        document->bundled = true;
        text_add_bytes(&document->content, file->bytes, file->length);
        return true;
    }
    if (schema == &schema_machine && document_names_processor(arena, name, from)) {
        Error cause;
        document->name = arena_text(arena, name);
        document->bundled = true;
        return generation_write_named(arena, name, &document->content, &cause) ||
               error_at(error, from, "%s", cause.message);
    }
    struct stat status;
    if (!*name || stat(path, &status) != 0)
        return not_found(arena, name, path, from, schema == &schema_machine, error);
    /* Reading a terminal or a pipe could wait for ever, which a file should not be able to ask for. */
    if (from.line && !S_ISREG(status.st_mode))
        return error_at(error, from, "%.300s is not a regular file", path);
    bool mistakable = strcmp(path, "-") == 0 || bundled_find(path, every_document);
    document->name = mistakable ? arena_format(arena, "./%s", path) : path;
    return file_read(document->name, LIMIT_DOCUMENT_BYTES, &document->content, error);
}

Node *document_parse(Arena *arena, const char *name, const char *bytes, size_t length, Error *error)
{
    Node *root = node_parse(arena, name, bytes, length, error);
    if (!root || root->kind == NODE_MAP)
        return root;
    error_set(error, ERROR_INPUT, root->place,
              "the file is %s; it should hold keys and values, starting with `hotline: %d`",
              root->kind == NODE_NULL   ? "empty"
              : root->kind == NODE_LIST ? "a list"
                                        : "plain text",
              FORMAT_VERSION);
    return NULL;
}

void document_anchor_platform(Arena *arena, Node *root)
{
    Node *platform = node_get(node_get(root, "network"), "platform");
    if (platform && platform->text[0] != '/')
        platform->text = document_absolute(
            arena, arena_format(arena, "%s%s", document_folder(arena, platform->place), platform->text));
}
