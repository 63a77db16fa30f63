/* UTF-8, whatever the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/text.h"

/* The size of the character at `bytes`, or 0 if no well-formed one is there. */
size_t utf8_read(const char *bytes, size_t length, uint32_t *code);
/* Of the longest well-formed start of `bytes`. */
size_t utf8_valid_length(const char *bytes, size_t length);
void utf8_add(Text *text, uint32_t code);

#endif
