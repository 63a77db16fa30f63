/* Writing a scenario back, to any folder, with as much of the user's own text as is still true. */
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/unicode.h"
#include "model/bundled.h"
#include "model/scenario/document.h"
#include "model/scenario/scenario.h"

typedef struct {
    Arena arena;
    const char *destination; /* absolute */
} ScenarioWriter;

static const char *relative_path(ScenarioWriter *writer, const char *absolute)
{
    size_t shared = 0;
    for (size_t i = 0; absolute[i] && absolute[i] == writer->destination[i]; i++)
        shared = absolute[i] == '/' ? i + 1 : shared;
    if (shared <= 1)
        return absolute;
    const char *path = absolute + shared;
    for (const char *at = writer->destination + shared; *at; at++)
        path = *at == '/' ? arena_format(&writer->arena, "../%s", path) : path;
    return bundled_find(path, ~0U) ? arena_format(&writer->arena, "./%s", path) : path;
}

/* A name, or a list of them. */
static void rebase(ScenarioWriter *writer, Node *name)
{
    for (size_t i = 0; name && name->kind == NODE_LIST && i < name->count; i++)
        rebase(writer, name->items[i]);
    if (!name || name->kind != NODE_SCALAR || name->text[0] == '/')
        return;
    const char *path = document_path(&writer->arena, name->text, name->place);
    if (path && !document_names_processor(&writer->arena, name->text, name->place))
        name->text = relative_path(writer, document_absolute(&writer->arena, path));
}

/* `map` is the top level, a `set` edit's paths or an operating point's. */
static void rebase_settings(ScenarioWriter *writer, const Node *map)
{
    Node *machine = node_get(map, "machine");
    rebase(writer, machine && machine->kind == NODE_MAP ? node_get(machine, "extends") : machine);
    rebase(writer, node_get(node_get(map, "network"), "platform"));
    rebase(writer, node_get(map, "network.platform"));
}

static void rebase_paths(ScenarioWriter *writer, Node *own)
{
    rebase(writer, node_get(own, "extends"));
    rebase_settings(writer, own);
    const Node *changes = node_get(own, "changes"), *observed = node_get(own, "observed");
    for (size_t i = 0; changes && i < changes->count; i++)
        for (size_t j = 0; j < changes->items[i]->count; j++)
            rebase_settings(writer, node_get(changes->items[i]->items[j], "set"));
    rebase_settings(writer, node_get(observed, "at"));
    for (size_t i = 0; observed && observed->kind == NODE_LIST && i < observed->count; i++)
        rebase_settings(writer, node_get(observed->items[i], "at"));
}

/* The user's text, read a line at a time. */
typedef struct {
    const char *at;
    uint32_t line;
} Lines;

static const char *next_line(const char *at)
{
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

static const char *start_of(Lines *lines, uint32_t line)
{
    for (; lines->line < line && *lines->at; lines->line++)
        lines->at = next_line(lines->at);
    return lines->at;
}

/* Comments and blank lines at the end of a section belong to what follows it. */
static const char *end_of_content(const char *start, const char *end)
{
    const char *last = start;
    for (const char *at = start; at < end; at = next_line(at))
        last = *at == '#' || at[strspn(at, " ")] == '\n' ? last : next_line(at);
    return last;
}

static void write_section(ScenarioWriter *writer, Node *section, Text *yaml)
{
    Node *map = node_map(&writer->arena);
    node_put(&writer->arena, map, section->key, section);
    node_write(map, yaml);
}

static void splice(ScenarioWriter *writer, const char *text, const Node *original, const Node *wanted,
                   Text *yaml)
{
    Lines lines = {text, 1};
    const char *start = start_of(&lines, original->items[0]->key_place.line);
    text_add_bytes(yaml, text, (size_t)(start - text));
    for (size_t i = 0; i < original->count; i++) {
        const char *end =
            start_of(&lines, i + 1 < original->count ? original->items[i + 1]->key_place.line : UINT32_MAX);
        Node *section = node_get(wanted, original->items[i]->key);
        if (!node_equal(section, original->items[i])) {
            if (section)
                write_section(writer, section, yaml);
            start = end_of_content(start, end);
        }
        text_add_bytes(yaml, start, (size_t)(end - start));
        start = end;
    }
    for (size_t i = 0; i < wanted->count; i++)
        if (!node_get(original, wanted->items[i]->key)) {
            text_add(yaml, wanted->items[i]->count ? "\n" : "");
            write_section(writer, wanted->items[i], yaml);
        }
}

/* Anchors, braces around the whole file and the like can defeat a splice, so it is read back before it is
 * trusted. */
static bool write_over_text(ScenarioWriter *writer, const Scenario *scenario, const Node *wanted, Text *yaml)
{
    Error ignored;
    Text text = {0}, spliced = {0};
    text_add(&text, scenario->text);
    const Node *original = unicode_decode(&text, "", &ignored)
                               ? node_parse(&writer->arena, "", text.bytes, text.length, &ignored)
                               : NULL;
    bool sound = original && original->kind == NODE_MAP && original->count &&
                 original->items[0]->key_place.column == 1;
    if (sound) {
        text_add(&text, text.bytes[text.length - 1] == '\n' ? "" : "\n");
        splice(writer, text.bytes, original, wanted, &spliced);
        sound = node_equal(node_parse(&writer->arena, "", spliced.bytes, spliced.length, &ignored), wanted);
    }
    if (sound)
        text_add(yaml, spliced.bytes);
    text_free(&text);
    text_free(&spliced);
    return sound;
}

void scenario_write(const Scenario *scenario, const char *destination, Text *yaml)
{
    ScenarioWriter writer = {0};
    struct stat status;
    bool is_file = destination && (stat(destination, &status) != 0 || S_ISREG(status.st_mode)) &&
                   strncmp(destination, "/dev/", 5) != 0;
    writer.destination = document_absolute(&writer.arena, is_file ? destination : "-");
    Node *own = node_copy(&writer.arena, scenario->own);
    rebase_paths(&writer, own);
    if (!write_over_text(&writer, scenario, own, yaml))
        node_write(own, yaml);
    arena_free(&writer.arena);
}
