#include "evidence/readers/scan/patterns.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { PATTERN_SIZE = 128 };

bool patterns_match(const char *patterns, const char *name)
{
    char pattern[PATTERN_SIZE];
    for (Word word; (word = word_next(&patterns)).length;) {
        snprintf(pattern, sizeof pattern, "%.*s", (int)word.length, word.text);
        if (fnmatch(pattern, name, 0) == 0)
            return true;
    }
    return false;
}

Word symbol_without_suffix(Word symbol)
{
    static const char *const tails[] = {"_[",         " (inlined)", "+0x",   ".isra", ".part",
                                        ".constprop", ".cold",      ".llvm", "@"};
    for (size_t i = 0; i < COUNT_OF(tails); i++)
        symbol = word_before(symbol, tails[i]);
    return symbol;
}

int symbol_open_brackets(Word symbol)
{
    int open = 0;
    for (size_t i = 0; i < symbol.length; i++) {
        if (word_ends((Word){symbol.text, i}, "operator"))
            while (i + 1 < symbol.length && strchr("<>=-", symbol.text[i]))
                i++;
        open += (strchr("<({", symbol.text[i]) != NULL) - (strchr(">)}", symbol.text[i]) != NULL);
    }
    return open;
}
