#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *extend(Text *text, size_t length)
{
    size_t needed = text->length + length + 1;
    if (!text->bytes || needed > text->capacity) {
        size_t capacity = needed + needed / 2 + 64;
        text->bytes = memory_resize(text->bytes, capacity, 1);
        text->capacity = capacity;
    }
    text->length += length;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - length;
}

void text_add_bytes(Text *text, const void *bytes, size_t length)
{
    char *end = extend(text, length);
    if (length)
        memcpy(end, bytes, length);
}

void text_add(Text *text, const char *more)
{
    text_add_bytes(text, more, strlen(more));
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *end = extend(text, length);
    va_start(arguments, format);
    vsnprintf(end, length + 1, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

char *text_keep(Text *text, Arena *arena)
{
    char *kept = arena_text(arena, text_string(text));
    text_free(text);
    return kept;
}
