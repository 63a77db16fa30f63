/* A file of tool output as lines, with what saving, pasting and mailing added taken off again: the
 * encoding, colour codes, mail quoting, line numbers, markup, odd blanks and trailing ones. Indentation and
 * tabs stay.
 */
#ifndef EVIDENCE_READERS_SCAN_SOURCE_H
#define EVIDENCE_READERS_SCAN_SOURCE_H

#include "base/text.h"
#include "evidence/readers/scan/lines.h"

typedef struct {
    const char *name;
    Text text;
    uint32_t *starts; /* of each line, in the text */
    size_t count;
    bool ends_mid_line; /* there is no line break at the end */
} Source;

/* Takes over `bytes`, whatever the outcome. Borrows `name`. */
bool source_open(Source *source, const char *name, Text *bytes, Error *error);
void source_free(Source *source);

/* Lines count from 0. Any line past either end is "". */
static inline const char *source_line(const Source *source, size_t at)
{
    return at < source->count ? source->text.bytes + source->starts[at] : "";
}

static inline Place source_place(const Source *source, size_t at)
{
    return (Place){source->name, (uint32_t)at + 1, 0};
}

/* Lines first to end - 1, each with its line break, for a library that parses XML or JSON. */
void source_join(const Source *source, size_t first, size_t end, Text *text);

/* The first line from `at` on that is not empty, looking only a few lines ahead. */
size_t source_skip_empty(const Source *source, size_t at);

/* The line after a YAML file of hotline's own, which ends where the text comes back to its margin with
 * something else. */
size_t source_document_end(const Source *source, size_t first);

#endif
