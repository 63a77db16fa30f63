/* A reader finds one tool's tables among the lines of a file. Each is one file and one row of readers[].
 *
 * At each line the readers are asked in turn whether a table starts there. The first that says so reads
 * it, and the search goes on after it. So a table may stand anywhere, in mail or among other tables. */
#ifndef EVIDENCE_READERS_SCAN_READER_H
#define EVIDENCE_READERS_SCAN_READER_H

#include "base/notes.h"
#include "evidence/readers/evidence.h"
#include "evidence/readers/scan/source.h"
#include "evidence/readers/scan/tokens.h"

typedef struct Reader Reader;

/* Output that was recognised and not read. */
typedef struct {
    Place place;
    const char *what, *advice;
} PassedOver;

typedef struct {
    const Source *source;
    size_t at; /* the line in hand */
    const Reader *reader;
    EvidenceFile *file;
    Arena *arena; /* the file's */
    Notes *notes;
    PassedOver *passed;
    size_t passed_count;
    /* The first reader that says a table starts at a line, or NULL. Not set where one reader runs alone. */
    const Reader *(*reader_starting)(const Source *source, size_t at);
} Scan;

struct Reader {
    const char *kind; /* as `inspect` names it */
    const char *tool; /* for messages; NULL if it makes no tables */
    /* Asked of every line, so it must be quick and look only a few lines ahead. */
    bool (*starts)(const Source *source, size_t at);
    /* Adds tables with scan_add_table(), and leaves scan->at after the last line that it took. */
    bool (*read)(Scan *scan, Error *error);
};

extern const Reader *const readers[];
extern const size_t reader_count;

Evidence *evidence_add_table(EvidenceFile *file, const char *kind, Place place);

/* The short line above the one in hand, such as "Before"; or NULL. */
const char *scan_caption(Scan *scan);
/* Sets the table's caution, and warns of it. */
void scan_caution(Scan *scan, Evidence *table, const char *caution);

/* Whether the line in hand is empty, a rule or an elision, which marks the table as cut short. */
bool scan_passes_gap(const Scan *scan, Evidence *table);

/* Posters put labels such as "OLD" and "NEW" between a heading and its rows. This is the first line under the
 * one in hand, or the one in hand itself if it is no such label. */
size_t scan_under_label(const Scan *scan);
/* Takes the label in hand as the title of `table`, or of a new table if that has rows already. */
Evidence *scan_take_label(Scan *scan, Evidence *table);

/* An empty table of this reader's kind, which starts at the line in hand. */
Evidence *scan_add_table(Scan *scan);
void scan_add_metric(Scan *scan, Evidence *table, const char *name, double value);

static inline bool scan_more(const Scan *scan)
{
    return scan->at < scan->source->count;
}

static inline const char *scan_line(const Scan *scan)
{
    return source_line(scan->source, scan->at);
}

static inline Place scan_place(const Scan *scan)
{
    return source_place(scan->source, scan->at);
}

/* A copy that lasts as long as the file's evidence. */
static inline const char *scan_keep(Scan *scan, Word word)
{
    return arena_slice(scan->arena, word.text, word.length);
}

#endif
