/* A growing string. Starts zeroed. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/memory.h"

typedef struct {
    char *bytes; /* ends in a NUL; NULL until something is added */
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *more);
void text_add_bytes(Text *text, const void *bytes, size_t length);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);
const char *text_string(const Text *text); /* never NULL */
void text_free(Text *text);
char *text_keep(Text *text, Arena *arena); /* a copy there; the text itself is freed */

#endif
