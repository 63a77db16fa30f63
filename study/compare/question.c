#include "study/compare/question.h"

#include <string.h>

#include "model/scenario/word.h"
#include "model/schema/schema.h"

static bool runs_are_identical(const Treatment *changed)
{
    for (size_t i = 0; i < changed->sample_count; i++) {
        const Sample *before = &changed->control->samples[i], *after = &changed->samples[i];
        if (before->figure_count != after->figure_count ||
            memcmp(before->figures, after->figures, after->figure_count * sizeof(double)) != 0)
            return false;
    }
    return true;
}

static const LineResult *line_of(const Result *result, const char *object)
{
    for (size_t i = 0; i < result->line_count; i++)
        for (size_t k = 0; k < result->lines[i].object_count; k++)
            if (strcmp(result->lines[i].objects[k], object) == 0)
                return &result->lines[i];
    return result_line(result, object);
}

static bool is_idle(const Result *baseline, const char *name)
{
    const LineResult *line = line_of(baseline, name);
    const FunctionResult *function = result_function(baseline, name);
    for (size_t i = 0; line && i < line->user_count; i++)
        if (strcmp(line->users[i].object, name) == 0 || strcmp(line->name, name) == 0)
            return false;
    return line || (function && function->children_share == 0);
}

static const char *reason_of_edit(const Result *baseline, const Node *edit, Arena *arena)
{
    const Node *operands = schema_edit_word(edit);
    if (node_get(edit, "add"))
        return "what it adds comes to nothing, or its place is never reached";
    if (operands->kind == NODE_MAP || word_item_count(operands) == 0)
        return "what it sets has that value already, or bears on nothing that runs";
    const char *name = word_item(operands, 0)->text, *word = operands->key;
    const LockResult *lock = result_lock(baseline, name);
    const LineResult *line = line_of(baseline, name);
    if (strcmp(word, "lock") == 0 && lock && word_reads(node_get(edit, "kind"), lock_traits[lock->kind].name))
        return arena_format(arena, "%s is of the kind %s already", name, lock_traits[lock->kind].name);
    if (strcmp(word, "pad") == 0 && line && line->object_count == 1)
        return arena_format(arena, "%s is already alone on its line", name);
    if (is_idle(baseline, name))
        return arena_format(arena, "no time is spent on %s", name);
    if (strcmp(word, "split") == 0)
        return arena_format(arena, "all the tasks that share %s fall in one part of the split", name);
    if (strcmp(word, "pad") == 0)
        return arena_format(arena, "nothing else on the line of %s gets in its way", name);
    if (strcmp(word, "downgrade") == 0 || strcmp(word, "try") == 0)
        return arena_format(arena, "no exclusive hold of %s is there, or none keeps anybody waiting", name);
    if (strcmp(word, "update") == 0)
        return arena_format(arena, "%s is never updated, or is updated in that way already", name);
    if (strcmp(word, "shorten") == 0 || strcmp(word, "trim") == 0)
        return arena_format(arena, "no work under %s is there to be taken away", name);
    if (strcmp(word, "lock") == 0)
        return arena_format(arena, "the takers of %s do nothing that tells the two kinds apart", name);
    return arena_format(arena, "the edit finds no use of %s to act on", name);
}

const char *question_find(const Treatment *changed, const Result *baseline, const Node *edits, Arena *arena)
{
    if (!runs_are_identical(changed))
        return NULL;
    return edits && edits->count ? reason_of_edit(baseline, edits->items[0], arena) : "it edits nothing";
}
