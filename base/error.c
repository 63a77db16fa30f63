#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A message cut to fit must still be UTF-8. */
static void drop_split_character(char *text)
{
    size_t end = strlen(text);
    while (end > 0 && ((unsigned char)text[end - 1] & 0xC0) == 0x80)
        end--;
    if (end > 0 && (unsigned char)text[end - 1] >= 0xC0)
        text[end - 1] = '\0';
}

static void append_list(Error *error, const char *format, va_list arguments)
{
    size_t used = strlen(error->message), room = sizeof error->message - used;
    int wanted = vsnprintf(error->message + used, room, format, arguments);
    if (wanted > 0 && (size_t)wanted >= room)
        drop_split_character(error->message);
}

void error_append(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_list(error, format, arguments);
    va_end(arguments);
}

Error error_compose(ErrorKind kind, Place place, const char *format, va_list arguments)
{
    Error error = {.kind = kind};
    if (place.file) {
        error_append(&error, "%.400s:", place.file);
        if (place.line)
            error_append(&error, "%u:", place.line);
        if (place.line && place.column)
            error_append(&error, "%u:", place.column);
        error_append(&error, " ");
    }
    append_list(&error, format, arguments);
    return error;
}

void error_set(Error *error, ErrorKind kind, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *error = error_compose(kind, place, format,
                           arguments); /* through a copy: the old message may be an argument */
    va_end(arguments);
}
