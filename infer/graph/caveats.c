#include "infer/graph/caveats.h"

#include <stdio.h>

enum { LONGEST_SENTENCE = 1024 };

void caveats_assume(Caveats *caveats, const char *format, ...)
{
    char sentence[LONGEST_SENTENCE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    *ARENA_PUSH(caveats->arena, caveats->assumptions, caveats->assumption_count) =
        arena_text(caveats->arena, sentence);
}

void caveats_ask(Caveats *caveats, const char *format, ...)
{
    char sentence[LONGEST_SENTENCE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    *ARENA_PUSH(caveats->arena, caveats->questions, caveats->question_count) =
        arena_text(caveats->arena, sentence);
}
