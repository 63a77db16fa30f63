/* Finding and adding declarations. */
#include <ctype.h>

#include "model/edits/edit.h"

Node *edit_section(const Editor *editor, const char *section)
{
    return word_field(editor->scenario->root, section);
}

Node *edit_find(const Editor *editor, const Node *name, const char *const *sections, const char *noun)
{
    if (!word_expect(name, noun, editor->error))
        return NULL;
    for (size_t i = 0; sections[i]; i++)
        if (node_get(edit_section(editor, sections[i]), name->text))
            return node_get(edit_section(editor, sections[i]), name->text);
    Nearest nearest = {.typed = name->text};
    for (size_t i = 0; sections[i]; i++) {
        const Node *section = edit_section(editor, sections[i]);
        for (size_t j = 0; section && j < section->count; j++)
            nearest_offer(&nearest, section->items[j]->key);
    }
    error_set(editor->error, ERROR_INPUT, name->place, "no %s is named \"%s\"", noun, name->text);
    nearest_suggest(&nearest, editor->error);
    return NULL;
}

bool edit_find_operands(const Editor *editor, const char *const *sections, const char *noun, NameMap *names)
{
    for (size_t i = 0; i < word_item_count(editor->operand); i++) {
        const Node *name = word_item(editor->operand, i);
        if (!edit_find(editor, name, sections, noun))
            return false;
        name_map_put(names, name->text, i);
    }
    return true;
}

static Node *put_map(const Editor *editor, Node *parent, const char *key)
{
    Node *map = node_put(editor->arena, parent, key, node_new(editor->arena, NODE_MAP, editor->edit->place));
    map->key_place = map->place;
    return map;
}

Node *edit_declare(const Editor *editor, const char *section, const char *name)
{
    Node *declarations = edit_section(editor, section);
    if (!declarations)
        declarations = put_map(editor, editor->scenario->root, section);
    const char *fresh = name;
    for (size_t number = declarations->count + 1; node_get(declarations, fresh); number++)
        fresh = arena_format(editor->arena, "%s %zu", name, number);
    return put_map(editor, declarations, fresh);
}

Node *edit_put_text(const Editor *editor, Node *map, const char *key, const char *text)
{
    Node *value = node_put(editor->arena, map, key, node_scalar(editor->arena, text));
    value->place = value->key_place = editor->edit->place;
    return value;
}

void edit_put_copy(const Editor *editor, Node *map, const char *key, const Node *value)
{
    if (value)
        node_put(editor->arena, map, key, node_copy(editor->arena, value))->key_place = value->key_place;
}

bool edit_means_function(const Editor *editor, const char *name)
{
    return !node_get(edit_section(editor, "data"), name) && !node_get(edit_section(editor, "locks"), name);
}

const char *edit_label(const Editor *editor)
{
    return arena_format(editor->arena, "%s_%zu", editor->word, editor->scenario->edit_count);
}

const char *edit_parameter(const Editor *editor, const char *key)
{
    const char *name = edit_label(editor);
    while (node_get(edit_section(editor, "parameters"), name))
        name = arena_format(editor->arena, "%s_", name);
    edit_declare(editor, "parameters", name);
    edit_put_copy(editor, edit_section(editor, "parameters"), name, node_get(editor->edit, key));
    return name;
}

/* Every edit that gives the same number shares its key. */
const Node *edit_scope(const Editor *editor, const Node *per)
{
    const Node *keys = node_get(editor->scenario->root, "keys");
    if (!per->unknown &&
        (per->kind != NODE_SCALAR || !isdigit((unsigned char)per->text[0]) || node_get(keys, per->text)))
        return per;
    const char *name =
        arena_format(editor->arena, "one_of_%s", per->unknown ? edit_label(editor) : per->text);
    if (!node_get(keys, name))
        edit_put_copy(editor, edit_declare(editor, "keys", name), "count", per);
    return node_scalar(editor->arena, name);
}
