/* pad: move each variable or lock to a line of its own. A line or a struct stands for all its members. */
#include "model/edits/edit.h"

static const char *const sections[] = {"data", "locks", NULL};

static bool pad_members(const Editor *editor, const Node *name)
{
    bool any = false;
    for (size_t i = 0; name->kind == NODE_SCALAR && sections[i]; i++) {
        const Node *section = edit_section(editor, sections[i]);
        for (size_t j = 0; section && j < section->count; j++) {
            Node *member = section->items[j];
            if (word_reads(node_get(member, "line"), name->text) ||
                word_reads(node_get(member, "struct"), name->text)) {
                edit_put_text(editor, member, "padded", "true");
                any = true;
            }
        }
    }
    return any;
}

bool edit_pad(Editor *editor)
{
    if (editor->within)
        return error_at(editor->error, editor->within->key_place,
                        "`pad` cannot be confined: a variable is in one place for every function");
    Node *declaration = edit_find(editor, editor->operand, sections, "variable or lock");
    if (declaration)
        edit_put_text(editor, declaration, "padded", "true");
    return declaration || pad_members(editor, editor->operand);
}
