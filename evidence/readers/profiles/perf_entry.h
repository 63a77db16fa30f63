/* The line of one function in perf report: "PERCENT... [COMMAND] [OBJECT] [k] SYMBOL". */
#ifndef EVIDENCE_READERS_PROFILES_PERF_ENTRY_H
#define EVIDENCE_READERS_PROFILES_PERF_ENTRY_H

#include "evidence/readers/scan/source.h"
#include "evidence/readers/scan/tokens.h"

enum { MOST_PERCENTS = 16 };

typedef struct {
    double percents[MOST_PERCENTS];
    size_t count;
    char separator; /* of -t; else 0 */
    bool expanded;
    Word middle, symbol; /* around the [k] or [.] */
    bool marked;
} PerfEntry;

/* Whether the line opens with a percentage. It is an entry if it is `marked` too. */
bool perf_entry_split(const char *text, PerfEntry *entry);
/* A mailer may have moved the symbol, with or without its mark, to the next line. */
bool perf_entry_take_wrapped(PerfEntry *entry, const char *below);
/* It may also have broken the symbol at its blanks. Makes the symbol whole in `joined`, from the lines at
 * `below`, and returns how many it took. */
size_t perf_entry_join_symbol(PerfEntry *entry, const Source *source, size_t below, Text *joined);
/* The last column of an entry with no mark. */
Word perf_entry_bare_symbol(const PerfEntry *entry);

/* Whether a table with no heading starts here, or a call tree with no entry above it. */
bool perf_entry_starts(const Source *source, size_t at);
bool perf_tree_starts(const Source *source, size_t at);

/* The browser draws its scroll bar and frame with characters from U+2500 to U+25FF. */
Word without_scroll_bar(const char *line);

#endif
