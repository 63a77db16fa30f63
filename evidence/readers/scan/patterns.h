/* Names of functions and locks, as the bundled tables give them. */
#ifndef EVIDENCE_READERS_SCAN_PATTERNS_H
#define EVIDENCE_READERS_SCAN_PATTERNS_H

#include "evidence/readers/scan/tokens.h"

/* Whether one of the shell patterns, which stand between blanks, matches. */
bool patterns_match(const char *patterns, const char *name);

/* Without what tools and compilers append: "_[k]", " (inlined)", "+0x1c", ".isra.0". */
Word symbol_without_suffix(Word symbol);

/* How many more brackets a C++ name opens than it closes. */
int symbol_open_brackets(Word symbol);

#endif
