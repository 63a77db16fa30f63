#include "model/yaml/path.h"

#include <stdlib.h>
#include <string.h>

static bool is_quote(char letter)
{
    return letter == '"' || letter == '\'';
}

/* The quote that closes the one at `open`, or NULL. */
static const char *closing_quote(const char *open)
{
    for (const char *at = open + 1; *at; at++) {
        if (*at == *open)
            return at;
        at += *open == '"' && at[0] == '\\' && at[1];
    }
    return NULL;
}

static const char *unquote(Arena *arena, const char *open, const char *close)
{
    char *part = arena_new(arena, (size_t)(close - open), 1), *end = part;
    for (const char *at = open + 1; at < close; at++) {
        at += *open == '"' && *at == '\\';
        *end++ = *at;
    }
    return part;
}

bool path_parse(Arena *arena, const char *text, Place place, Path *path, Error *error)
{
    *path = (Path){0};
    for (const char *at = text;; at++) {
        const char *part;
        if (is_quote(*at)) {
            const char *close = closing_quote(at);
            if (!close || (close[1] && close[1] != '.'))
                return error_at(error, place, "in the path %.200s, quotes must enclose a whole part", text);
            part = unquote(arena, at, close);
            at = close + 1;
        } else {
            size_t length = strcspn(at, ".");
            if (length == 0)
                return error_at(error, place, "the path \"%.200s\" has an empty part", text);
            part = arena_slice(arena, at, length);
            at += length;
        }
        *ARENA_PUSH(arena, path->parts, path->count) = part;
        if (!*at)
            return true;
    }
}

void path_add(Text *path, const char *part)
{
    if (path->length)
        text_add(path, ".");
    if (*part && !is_quote(*part) && !strpbrk(part, ".=")) {
        text_add(path, part);
        return;
    }
    text_add(path, "\"");
    for (; *part; part++) {
        if (*part == '"' || *part == '\\')
            text_add(path, "\\");
        text_add_bytes(path, part, 1);
    }
    text_add(path, "\"");
}

size_t path_length(const char *assignment)
{
    const char *at = assignment;
    for (;; at++) {
        const char *close = is_quote(*at) ? closing_quote(at) : NULL;
        at = close ? close : at;
        at += strcspn(at, ".=");
        if (*at != '.')
            return (size_t)(at - assignment);
    }
}

Node *path_child(const Node *parent, const char *part)
{
    if (!parent || parent->kind != NODE_LIST)
        return node_get(parent, part);
    if (*part && !part[strspn(part, "0123456789")]) {
        unsigned long long number = strtoull(part, NULL, 10);
        if (number < parent->count)
            return parent->items[number];
    }
    for (size_t i = 0; i < parent->count; i++) {
        const char *name = node_get_text(parent->items[i], "name");
        if (name && strcmp(name, part) == 0)
            return parent->items[i];
    }
    return parent->count == 1 ? node_get(parent->items[0], part) : NULL;
}

Node *path_find(const Node *root, Path path)
{
    Node *node = path_child(root, path.parts[0]);
    for (size_t i = 1; i < path.count; i++)
        node = path_child(node, path.parts[i]);
    return node;
}
