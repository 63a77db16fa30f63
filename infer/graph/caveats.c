#include "infer/graph/caveats.h"

void caveats_assume(Caveats *caveats, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    notes_vadd(&caveats->assumptions, NO_PLACE, format, arguments);
    va_end(arguments);
}

void caveats_ask(Caveats *caveats, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    notes_vadd(&caveats->questions, NO_PLACE, format, arguments);
    va_end(arguments);
}

void caveats_ask_first(Caveats *caveats, const char *format, ...)
{
    Notes later = caveats->questions;
    caveats->questions = (Notes){0};
    va_list arguments;
    va_start(arguments, format);
    notes_vadd(&caveats->questions, NO_PLACE, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < later.count; i++)
        caveats_ask(caveats, "%s", later.lines[i]);
    notes_free(&later);
}

void caveats_rest_on(Caveats *caveats, const char *sentences)
{
    caveats->basis =
        caveats->basis ? arena_format(caveats->arena, "%s %s", caveats->basis, sentences) : sentences;
}
