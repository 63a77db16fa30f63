/* set: give any part of the scenario a new value, by its path. */
#include "model/edits/edit.h"

bool edit_set(Editor *editor)
{
    if (editor->within)
        return error_at(
            editor->error, editor->within->key_place,
            "`set` cannot be confined; a path such as functions.NAME.0.compute reaches into one function");
    for (size_t i = 0; i < editor->operand->count; i++) {
        const Node *value = editor->operand->items[i];
        if (!scenario_set_node(editor->scenario, value->key, value, editor->notes, editor->error))
            return false;
    }
    return true;
}
