#include "validate/next_limit.h"

#include <stdlib.h>
#include <string.h>

#include "infer/profile/catalog.h"

/* Of the busy time: what a limit takes. */
static const double limiting_share = 0.15;

static bool uses_line(const LineResult *line, const char *function)
{
    for (size_t i = 0; line && i < line->user_count; i++)
        if (strcmp(line->users[i].function, function) == 0)
            return true;
    return false;
}

bool next_limit_is_right(const Result *predicted, const char *after)
{
    Arena arena = {0};
    SymbolCatalog catalog = catalog_read(&arena, NULL, 0);
    const Bottleneck *limit = &predicted->bottleneck;
    const LineResult *named = limit->kind == BOTTLENECK_LINE ? result_line(predicted, limit->name) : NULL;
    double idle = 0, spinning = 0, on_lines = 0, on_named = 0;
    char *rest = NULL;
    for (char *word = strtok_r(arena_text(&arena, after), " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        char *mark = strrchr(word, '=');
        double share = strtod(mark + 1, NULL) / 100;
        *mark = '\0';
        FunctionRole role = catalog_role(&catalog, word)->role;
        bool is_on_line = false;
        for (size_t i = 0; i < predicted->line_count; i++)
            is_on_line |= uses_line(&predicted->lines[i], word);
        idle += role == ROLE_IDLE ? share : 0;
        spinning += role == ROLE_SPIN ? share : 0;
        on_lines += role != ROLE_SPIN && is_on_line ? share : 0;
        on_named += uses_line(named, word) ? share : 0;
    }
    arena_free(&arena);
    double least = limiting_share * (1 - idle);
    if (spinning >= fmax(least, on_lines))
        return limit->kind == BOTTLENECK_LOCK;
    return on_lines >= least ? on_named >= on_lines / 2
                             : limit->kind != BOTTLENECK_LOCK && limit->kind != BOTTLENECK_LINE;
}
