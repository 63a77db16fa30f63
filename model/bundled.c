#include "model/bundled.h"

#include <string.h>

#include "base/names.h"
#include "model/yaml/node.h"

const Bundled *bundled_find(const char *name, unsigned kinds)
{
    for (size_t i = 0; i < bundled_count; i++)
        if ((bundled_files[i].kind & kinds) && strcmp(bundled_files[i].name, name) == 0)
            return &bundled_files[i];
    return NULL;
}

bool bundled_suggest(const char *name, unsigned kinds, Error *error)
{
    Nearest nearest = {.typed = name};
    for (size_t i = 0; i < bundled_count; i++)
        if (bundled_files[i].kind & kinds)
            nearest_offer(&nearest, bundled_files[i].name);
    return nearest_suggest(&nearest, error);
}

const char *bundled_kind_name(BundledKind kind)
{
    static const char *const names[] = {"machine", "server", "study", "benchmark", "part", "data"};
    return names[__builtin_ctz(kind)];
}

const char *bundled_description(const Bundled *file, Arena *arena)
{
    Error error;
    const char *text =
        node_get_text(node_parse(arena, file->name, file->bytes, file->length, &error), "description");
    return text ? arena_slice(arena, text, strcspn(text, "\n")) : "";
}
