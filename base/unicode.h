/* Text is UTF-8 inside hotline, whatever the locale. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/text.h"

/* Makes a file's `content` UTF-8 with no byte-order mark and with \n line ends, in place. It may have been
 * UTF-8, UTF-16 with its mark, or Windows-1252. Anything else is an error that names `path`. */
bool unicode_decode(Text *content, const char *path, Error *error);

/* Paths and arguments need not be UTF-8. Every output spells a byte that is not as \xNN. */
enum { UNICODE_STRAY = -1 };

typedef struct {
    int32_t code; /* or UNICODE_STRAY */
    size_t length;
} Character;

Character unicode_first(const char *text);

/* Of the longest start of `text` that is whole characters and at most `most` bytes. */
size_t unicode_whole_length(const char *text, size_t most);

/* Controls, line separators, invisible spaces, marks that reorder text, and the two codes that XML forbids.
 */
bool unicode_is_unsafe(int32_t code);

#endif
