#include "infer/graph/caveats.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_SENTENCE = 1024 };

static const char *write_sentence(Arena *arena, const char *format, va_list arguments)
{
    char sentence[LONGEST_SENTENCE];
    vsnprintf(sentence, sizeof sentence, format, arguments);
    return arena_text(arena, sentence);
}

void caveats_assume(Caveats *caveats, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *sentence = write_sentence(caveats->arena, format, arguments);
    va_end(arguments);
    *ARENA_PUSH(caveats->arena, caveats->assumptions, caveats->assumption_count) = sentence;
}

void caveats_ask(Caveats *caveats, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *sentence = write_sentence(caveats->arena, format, arguments);
    va_end(arguments);
    *ARENA_PUSH(caveats->arena, caveats->questions, caveats->question_count) = sentence;
}

void caveats_ask_first(Caveats *caveats, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *sentence = write_sentence(caveats->arena, format, arguments);
    va_end(arguments);
    *ARENA_PUSH(caveats->arena, caveats->questions, caveats->question_count) = NULL;
    memmove(caveats->questions + 1, caveats->questions,
            (caveats->question_count - 1) * sizeof *caveats->questions);
    caveats->questions[0] = sentence;
}

void caveats_rest_on(Caveats *caveats, const char *sentences)
{
    caveats->basis =
        caveats->basis ? arena_format(caveats->arena, "%s %s", caveats->basis, sentences) : sentences;
}
