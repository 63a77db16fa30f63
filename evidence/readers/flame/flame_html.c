/* Flame graphs that a page's script draws from data: async-profiler's, and those of d3-flame-graph, which
 * `perf script report flamegraph` writes. */
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/flame/flame_frames.h"
#include "evidence/readers/scan/patterns.h"

enum { MOST_ARGUMENTS = 4, KIND_BITS = 3 };

/* The keys of a node, as perf abbreviates them and in full. */
typedef struct {
    const char *name, *value, *children;
} TreeKeys;

static const TreeKeys tree_keys[] = {{"n", "v", "c"}, {"name", "value", "children"}};

typedef struct {
    Scan *scan;
    FlameFrames frames;
    const char **names; /* async-profiler's pool, from version 3 on */
    size_t name_count;
    FlameFrame last;
} FlamePage;

static bool opens_page(const char *line)
{
    return *skip_blanks(line) == '<' && strcasestr(line, "<html");
}

static const char *find_tree(const char *line)
{
    const char *key = strstr(line, "\"c\":") ? "{\"n\":" : strstr(line, "\"children\":") ? "{\"" : NULL;
    return key ? strstr(line, key) : NULL;
}

static bool is_frame_call(const char *line)
{
    return *line && strchr("fun", *line) && line[1] == '(' && line[2] >= '0' && line[2] <= '9';
}

static size_t page_end(const Source *source, size_t at)
{
    while (at + 1 < source->count && !strcasestr(source_line(source, at), "</html>") &&
           !opens_page(source_line(source, at + 1)))
        at++;
    return at + 1;
}

static bool starts(const Source *source, size_t at)
{
    if (!opens_page(source_line(source, at)))
        return false;
    bool is_flame = false, has_data = false;
    for (size_t end = page_end(source, at); at < end && !(is_flame && has_data); at++) {
        const char *line = source_line(source, at);
        is_flame |= strcasestr(line, "flame") || strstr(line, "async-profiler");
        has_data |= is_frame_call(line) || find_tree(line);
    }
    return is_flame && has_data;
}

/* A string of JavaScript, from after its opening quote. */
static void add_unescaped(Text *text, const char *at)
{
    for (; *at && *at != '\''; at++) {
        at += *at == '\\' && at[1];
        text_add_bytes(text, at, 1);
    }
}

/* A name's first character, less a blank, is how much of the name before it is to be kept. */
static void read_pooled_name(FlamePage *page, const char *quoted)
{
    Text packed = {0};
    add_unescaped(&packed, quoted + 1);
    const char *name = text_string(&packed),
               *before = page->name_count ? page->names[page->name_count - 1] : NULL;
    Arena *arena = page->scan->arena;
    name = before && *name ? arena_format(arena, "%.*s%s", (unsigned char)*name - ' ', before, name + 1)
                           : arena_text(arena, name);
    *ARENA_PUSH(arena, page->names, page->name_count) = name;
    text_free(&packed);
}

/* Version 2 has f(level, left, width, kind, 'name'). Later ones have f(key, level, step to the right, width),
 * u(key, width) for a box on the last and n(key, width) for one beside it; a width of 0 repeats the last. */
static bool read_frame_call(FlamePage *page, const char *line)
{
    double numbers[MOST_ARGUMENTS] = {0};
    const char *cursor = line + 2, *quote = strchr(line, '\'');
    for (size_t i = 0, digits; i < MOST_ARGUMENTS && (digits = strspn(cursor, "0123456789")); i++) {
        word_count((Word){cursor, digits}, &numbers[i]);
        cursor += digits + (cursor[digits] == ',');
    }
    FlameFrame *frame = &page->last;
    if (quote) {
        Text name = {0};
        add_unescaped(&name, quote + 1);
        *frame = (FlameFrame){arena_text(page->scan->arena, text_string(&name)), numbers[0], numbers[1],
                              numbers[2], 0};
        text_free(&name);
    } else {
        double pooled = floor(numbers[0] / (1 << KIND_BITS)), width = numbers[*line == 'f' ? 3 : 1];
        if (pooled >= (double)page->name_count)
            return false;
        frame->name = page->names[(size_t)pooled];
        frame->level = *line == 'f' ? numbers[1] : frame->level + (*line == 'u');
        frame->left += *line == 'f' ? numbers[2] : *line == 'n' ? frame->width : 0;
        frame->width = width > 0 ? width : frame->width;
    }
    frame->samples = frame->width;
    flame_frames_add(&page->frames, *frame);
    return strchr(cursor, ')') != NULL;
}

/* d3-flame-graph takes values with the children's or without, and perf gives them without. */
static bool has_self_values(const json_t *node, const TreeKeys *keys)
{
    const json_t *children = json_object_get(node, keys->children);
    double sum = 0;
    for (size_t i = 0; i < json_array_size(children); i++) {
        if (has_self_values(json_array_get(children, i), keys))
            return true;
        sum += json_number_value(json_object_get(json_array_get(children, i), keys->value));
    }
    return sum > json_number_value(json_object_get(node, keys->value));
}

/* Gives its width. */
static double add_node(FlamePage *page, const json_t *node, const TreeKeys *keys, bool is_self,
                       FlameFrame frame)
{
    const json_t *children = json_object_get(node, keys->children);
    const char *name = json_string_value(json_object_get(node, keys->name));
    double below = 0, value = fmax(json_number_value(json_object_get(node, keys->value)), 0);
    for (size_t i = 0; i < json_array_size(children); i++)
        below += add_node(page, json_array_get(children, i), keys, is_self,
                          (FlameFrame){.level = frame.level + 1, .left = frame.left + below});
    frame.name = arena_text(page->scan->arena, name ? name : "");
    frame.samples = frame.width = is_self ? value + below : value;
    if (frame.width > 0)
        flame_frames_add(&page->frames, frame);
    return frame.width;
}

/* A script has other objects too, which are passed over. */
static void read_tree(FlamePage *page, const char *text)
{
    json_t *root = json_loads(text, JSON_DISABLE_EOF_CHECK, NULL);
    for (const TreeKeys *keys = tree_keys; keys < tree_keys + COUNT_OF(tree_keys); keys++)
        if (json_object_get(root, keys->name) && json_object_get(root, keys->children))
            add_node(page, root, keys, has_self_values(root, keys), (FlameFrame){0});
    json_decref(root);
}

static bool read_page(FlamePage *page, size_t end, Error *error)
{
    Scan *scan = page->scan;
    bool in_pool = false;
    for (; scan->at < end; scan->at++) {
        const char *line = scan_line(scan), *title = line_after(line, "<h1>");
        in_pool = line_after(line, "const cpool") || (in_pool && *line == '\'');
        if (title)
            page->frames.title = scan_keep(scan, word_before(word_of(title), "</h1>"));
        else if (in_pool && *line == '\'')
            read_pooled_name(page, line);
        else if (is_frame_call(line) && !read_frame_call(page, line))
            return error_at(error, scan_place(scan),
                            "the flame graph's frame is cut short, or its name is missing");
        else if (!page->frames.count && find_tree(line))
            read_tree(page, find_tree(line));
    }
    return true;
}

static bool read_flame_html(Scan *scan, Error *error)
{
    FlamePage page = {.scan = scan};
    Evidence *table = scan_add_table(scan);
    size_t end = page_end(scan->source, scan->at);
    bool read = read_page(&page, end, error);
    if (read && !strcasestr(source_line(scan->source, end - 1), "</html>"))
        read = error_at(error, table->place, "the flame graph's page is cut short; attach the file itself");
    if (read && page.frames.title &&
        patterns_match("Allocation* Lock* Wall* Native?memory*", page.frames.title))
        read = error_at(
            error, table->place,
            "this is async-profiler's \"%.40s\", which is not of CPU time; run asprof -e cpu, or for "
            "the waits asprof -e lock -o traces,flat",
            page.frames.title);
    if (!read)
        free(page.frames.items);
    return read && flame_frames_finish(&page.frames, scan, table, error);
}

const Reader flame_html_reader = {"flame_graph", NULL, starts, read_flame_html};
