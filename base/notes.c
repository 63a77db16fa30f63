#include "base/notes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { NOTES_KEPT = 200 };

void notes_vadd(Notes *notes, Place place, const char *format, va_list arguments)
{
    if (!notes || notes->count > NOTES_KEPT)
        return;
    Error note = error_compose(ERROR_NONE, place, format, arguments);
    for (size_t i = 0; i < notes->count; i++)
        if (strcmp(notes->lines[i], note.message) == 0)
            return;
    char *line = memory_copy_text(notes->count < NOTES_KEPT ? note.message : "more warnings are not shown");
    *ARRAY_PUSH(notes->lines, notes->count) = line;
}

void notes_add(Notes *notes, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    notes_vadd(notes, place, format, arguments);
    va_end(arguments);
}

void notes_free(Notes *notes)
{
    for (size_t i = 0; i < notes->count; i++)
        free(notes->lines[i]);
    free(notes->lines);
    *notes = (Notes){0};
}
