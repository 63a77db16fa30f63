/* inline: run deferred steps in the thread that would have deferred them, without the queue's hooks. */
#include "model/edits/edit.h"

bool edit_inline(Editor *editor)
{
    static const char *const sections[] = {"queues", NULL}, *const verbs[] = {"defer", NULL};
    NameMap names = {0};
    Rewrite rewrite = {.verbs = verbs, .names = &names, .replace = edit_keep_body};
    bool ok = edit_find_operands(editor, sections, "queue", &names) &&
              edit_expect_matches(editor, edit_rewrite(editor, &rewrite, WHERE_WITHIN));
    name_map_free(&names);
    return ok;
}
