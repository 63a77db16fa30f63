/* YAML as a person would lay it out. libyaml's emitter cannot write comments. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/unicode.h"
#include "model/yaml/node.h"

enum { LINE_WIDTH = 110, INDENT = 2, LONGEST_SIMPLE_KEY = 1000 };

static bool is_reserved_word(const char *text, bool key)
{
    static const char *const words[] = {"null", "yes", "no", "on", "off", "true", "false"};
    for (size_t i = 0; i < COUNT_OF(words) - (key ? 0 : 2); i++)
        if (strcasecmp(text, words[i]) == 0)
            return true;
    return false;
}

static bool can_be_plain(const char *text, bool key)
{
    size_t length = strlen(text);
    const char *first = text + (text[0] == '-' && isdigit((unsigned char)text[1]));
    if (length == 0 || text[length - 1] == ' ' || strchr(" -*%=<>&'@;", *first) ||
        strncmp(text, "...", 3) == 0 || is_reserved_word(text, key))
        return false;
    for (; *text; text += unicode_first(text).length) {
        int32_t code = unicode_first(text).code;
        if (unicode_is_unsafe(code) ||
            (code < 0x80 && !isalnum((int)code) && !strchr(" _-./$()+*%=<>&'@;", (int)code)))
            return false;
    }
    return true;
}

static void write_text(const char *text, bool key, Text *yaml)
{
    if (can_be_plain(text, key)) {
        text_add(yaml, text);
        return;
    }
    text_add(yaml, "\"");
    for (Character next; *text; text += next.length) {
        next = unicode_first(text);
        int32_t code = next.code;
        if (code == '"' || code == '\\')
            text_format(yaml, "\\%c", (int)code);
        else if (code == '\n')
            text_add(yaml, "\\n");
        else if (code == UNICODE_STRAY)
            text_format(yaml, "\\\\x%02x", (unsigned char)*text);
        else if (unicode_is_unsafe(code))
            text_format(yaml, "\\u%04X", (unsigned)code);
        else
            text_add_bytes(yaml, text, next.length);
    }
    text_add(yaml, "\"");
}

/* `indent` is negative inside braces. */
static void write_key(const char *key, int indent, Text *yaml)
{
    Text written = {0};
    write_text(key, true, &written);
    if (written.length <= LONGEST_SIMPLE_KEY)
        text_format(yaml, "%s:", written.bytes);
    else if (indent < 0)
        text_format(yaml, "? %s :", written.bytes);
    else
        text_format(yaml, "? %s\n%*s:", written.bytes, indent, "");
    text_free(&written);
}

void node_write_line(const Node *node, Text *yaml)
{
    if (node->kind == NODE_NULL) {
        text_add(yaml, node->key && node->text && !*node->text ? "" : "null");
        return;
    }
    if (node->kind == NODE_SCALAR) {
        write_text(node->text, false, yaml);
        return;
    }
    text_add(yaml, node->kind == NODE_MAP ? "{" : "[");
    for (size_t i = 0; i < node->count; i++) {
        text_add(yaml, i ? ", " : "");
        if (node->kind == NODE_MAP) {
            write_key(node->items[i]->key, -1, yaml);
            text_add(yaml, " ");
        }
        node_write_line(node->items[i], yaml);
    }
    text_add(yaml, node->kind == NODE_MAP ? "}" : "]");
}

/* What is left of `room` after the node on one line, roughly; negative if it cannot be on one. */
static long room_after(const Node *node, long room)
{
    room -= node->text ? (long)strnlen(node->text, LINE_WIDTH) : 2;
    for (size_t i = 0; i < node->count && room >= 0; i++) {
        const Node *item = node->items[i];
        room -= 2 + (node->kind == NODE_MAP ? (long)strnlen(item->key, LINE_WIDTH) + 2 : 0);
        room = item->comment ? -1 : room_after(item, room);
    }
    return room;
}

static bool holds_only_scalars(const Node *node)
{
    for (size_t i = 0; i < node->count; i++)
        if (node->items[i]->count || node->items[i]->comment || node->items[i]->kind == NODE_MAP)
            return false;
    return true;
}

static bool goes_on_one_line(const Node *parent, const Node *node, int indent)
{
    if (node->count == 0 || node->is_one_line || (node->kind == NODE_LIST && holds_only_scalars(node)))
        return true;
    bool section = indent == 0 && parent->kind == NODE_MAP && !holds_only_scalars(node);
    bool step = parent->kind == NODE_LIST && node->kind == NODE_MAP && node->count == 1;
    long used = indent + 2 + (parent->kind == NODE_MAP ? (long)strlen(node->key) : 0);
    return !section && !step && room_after(node, LINE_WIDTH - used) >= 0;
}

/* Ends the last line. Each later line is indented. */
static void write_comment(const char *comment, int indent, Text *yaml)
{
    text_add(yaml, "# ");
    while (*comment) {
        Character next = unicode_first(comment);
        const char *character = comment;
        comment += next.length;
        if (next.code == UNICODE_STRAY)
            text_format(yaml, "\\x%02x", (unsigned char)*character);
        else if (!unicode_is_unsafe(next.code))
            text_add_bytes(yaml, character, next.length);
        else if (next.code != '\n')
            text_add(yaml, "\uFFFD");
        else if (*comment)
            text_format(yaml, "\n%*s#%s", indent, "", *comment == '\n' ? "" : " ");
    }
    text_add(yaml, "\n");
}

static void write_block(const Node *parent, int indent, Text *yaml);

/* The line is already indented. */
static void write_item(const Node *parent, const Node *item, int indent, Text *yaml)
{
    bool one_line = goes_on_one_line(parent, item, indent);
    const char *comment = item->comment;
    long key_width = parent->kind == NODE_MAP ? (long)strlen(item->key) : 0;
    long room = LINE_WIDTH - indent - key_width - (comment ? (long)strlen(comment) : 0);
    if (comment && (!one_line || strchr(comment, '\n') || room_after(item, room) < 0)) {
        write_comment(comment, indent, yaml);
        text_format(yaml, "%*s", indent, "");
        comment = NULL;
    }
    if (parent->kind == NODE_MAP)
        write_key(item->key, indent, yaml);
    else
        text_add(yaml, "-");
    if (!one_line) {
        text_format(yaml, parent->kind == NODE_MAP ? "\n%*s" : "%*s",
                    parent->kind == NODE_MAP ? indent + INDENT : 1, "");
        write_block(item, indent + INDENT, yaml);
        return;
    }
    text_add(yaml, " ");
    node_write_line(item, yaml);
    text_add(yaml, comment ? "  " : "\n");
    if (comment)
        write_comment(comment, indent, yaml);
}

/* The first line is already indented. Blank lines set the long sections of a file apart. */
static void write_block(const Node *parent, int indent, Text *yaml)
{
    for (size_t i = 0; i < parent->count; i++) {
        if (i > 0 && indent == 0 && parent->kind == NODE_MAP &&
            !(goes_on_one_line(parent, parent->items[i - 1], 0) &&
              goes_on_one_line(parent, parent->items[i], 0)))
            text_add(yaml, "\n");
        text_format(yaml, "%*s", i ? indent : 0, "");
        write_item(parent, parent->items[i], indent, yaml);
    }
}

void node_write(const Node *node, Text *yaml)
{
    if (node->comment)
        write_comment(node->comment, 0, yaml);
    if (node->count) {
        write_block(node, 0, yaml);
    } else {
        node_write_line(node, yaml);
        text_add(yaml, "\n");
    }
}
