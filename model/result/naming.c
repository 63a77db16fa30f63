#include "model/result/naming.h"

#include <string.h>

bool name_is_models_own(const char *name)
{
    return name[0] == '[' && name[strlen(name) - 1] == ']';
}

const char *name_or(const char *name, const char *otherwise)
{
    return name_is_models_own(name) ? otherwise : name;
}

const char *line_plain_name(const LineResult *line)
{
    for (size_t i = 0; i < line->object_count; i++)
        if (!name_is_models_own(line->objects[i]))
            return line->objects[i];
    return NULL;
}

/* Past the bracket that closes the one at `open`; NULL if none does. */
static const char *past_brackets(const char *open)
{
    size_t depth = 0;
    for (const char *at = open; *at; at++) {
        depth += *at == '[';
        if (*at == ']' && --depth == 0)
            return at + 1;
    }
    return NULL;
}

const char *plain_sentence(Arena *arena, const char *words)
{
    Text plain = {0};
    for (const char *at = words; *at;) {
        const char *past = *at == '[' && (at == words || at[-1] == ' ') ? past_brackets(at) : NULL;
        if (past) {
            text_add(&plain, at == words ? "Other code" : "other code");
            at = past;
            continue;
        }
        text_add_bytes(&plain, at, 1);
        if (*at++ == '.' && *at == ' ')
            break;
    }
    return text_keep(&plain, arena);
}
