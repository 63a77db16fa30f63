/* Searching a file for the tables that some reader knows. */
#include <ctype.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/limits.h"
#include "base/names.h"
#include "evidence/readers/scan/reader.h"

static const Reader *reader_starting(const Source *source, size_t at)
{
    if (!*source_line(source, at))
        return NULL;
    for (size_t i = 0; i < reader_count; i++)
        if (readers[i]->starts(source, at))
            return readers[i];
    return NULL;
}

static bool refuse_unknown(const Scan *scan, Error *error)
{
    const Source *source = scan->source;
    if (scan->passed_count)
        return error_at(error, scan->passed->place, "this is %s, which hotline does not read; %s",
                        scan->passed->what, scan->passed->advice);
    size_t first = 0;
    while (first < source->count && !*source_line(source, first))
        first++;
    if (first == source->count)
        return error_at(error, (Place){.file = source->name},
                        "the file is empty; some tools print on standard error, so save that too (2>&1)");
    error_set(error, ERROR_INPUT, source_place(source, first),
              "no known table starts here or below; keep the tool's column headings and line breaks. hotline "
              "reads ");
    for (size_t i = 0; i < reader_count; i++)
        if (readers[i]->tool)
            error_append(error, "%s%s", i ? ", " : "", readers[i]->tool);
    return false;
}

/* A reply quotes the tables of the mail above it. Those from `first` on were read from line `start` on. */
static void drop_if_repeated(Scan *scan, NameMap *seen, size_t start, size_t first)
{
    uint64_t hash = 0;
    for (size_t at = start; at < scan->at; at++) {
        const char *cursor = source_line(scan->source, at);
        for (Word word; (word = word_next(&cursor)).length;)
            hash = hash_bytes(hash, word.text, word.length);
    }
    const char *key = arena_format(scan->arena, "%llx", (unsigned long long)hash);
    size_t earlier = name_map_get(seen, key);
    if (earlier == NAME_MISSING) {
        name_map_put(seen, key, start);
        return;
    }
    notes_add(scan->notes, source_place(scan->source, start),
              "this repeats the table at line %zu, and is read once", earlier + 1);
    scan->file->count = first;
}

/* A number or name that was cut in two cannot be told from a whole one. */
static void note_cut_end(Scan *scan)
{
    const Source *source = scan->source;
    Word last = word_of(source_line(source, source->count - 1));
    if (source->ends_mid_line && scan->at + 1 >= source->count && source->count > 1 && last.length &&
        isalnum((unsigned char)last.text[last.length - 1]))
        notes_add(scan->notes, source_place(source, source->count - 1),
                  "the file ends without a line break; check that this line is not cut short");
}

static bool looks_like_row(const char *line)
{
    size_t numbers = isdigit((unsigned char)*skip_blanks(line)) != 0;
    for (Word word; (word = word_next(&line)).length;)
        numbers += isdigit((unsigned char)*word.text) != 0;
    return numbers >= 2;
}

/* Figures right under a table's last row are more likely a damaged row than something else. */
static void note_damaged_row(Scan *scan)
{
    const char *line = scan_line(scan);
    if (looks_like_row(line) && *source_line(scan->source, scan->at - 1) && !line_command(line) &&
        !reader_starting(scan->source, scan->at))
        notes_add(scan->notes, scan_place(scan),
                  "this is not read as a row of %s, so the table above ends here", scan->reader->tool);
}

/* Comments, rules, titles, "Samples: 9K" and the output of date +%s stand above many tables. */
static bool may_precede_table(const char *line)
{
    const char *cursor = line;
    double time;
    return *line == '#' || line_is_rule(line) || word_ends(word_next(&cursor), ":") ||
           word_ends(word_of(line), ":") || word_decimal(word_of(line), &time);
}

/* The first paragraph after `start` that opens with another tool's table. */
static size_t find_other_table(const Source *source, const Reader *reader, size_t start)
{
    enum { LONGEST_PREAMBLE = 16, LONGEST_PASTE = 10000 };
    for (size_t at = start + 1; at < source->count; at++) {
        /* A large profile has a paragraph for each entry, and it is slow to ask every reader of each. */
        if (*source_line(source, at - 1) || (at - start > LONGEST_PASTE && reader->starts(source, at)))
            continue;
        const Reader *other = NULL;
        for (size_t i = 0; i < LONGEST_PREAMBLE; i++)
            if ((other = reader_starting(source, at + i)) || !may_precede_table(source_line(source, at + i)))
                break;
        if (other && strcmp(other->kind, reader->kind) != 0)
            return at;
    }
    return source->count;
}

/* Readers pass over gaps and comments, so each is shown the file only up to the next tool's table. `ends`
 * keeps that line for each reader, to find it once. */
static bool read_up_to_other(Scan *scan, size_t *ends, Error *error)
{
    const Source *whole = scan->source;
    size_t row = 0;
    while (readers[row] != scan->reader)
        row++;
    if (ends[row] <= scan->at)
        ends[row] = find_other_table(whole, scan->reader, scan->at);
    Source part = *whole;
    part.count = ends[row];
    scan->source = &part;
    bool read = scan->reader->read(scan, error);
    scan->source = whole;
    scan->at = scan->at < part.count ? scan->at : part.count;
    return read;
}

static bool read_table(Scan *scan, NameMap *seen, size_t *ends, Error *error)
{
    size_t start = scan->at, first = scan->file->count;
    if (!read_up_to_other(scan, ends, error))
        return false;
    if (scan->file->count > LIMIT_TABLES)
        return error_at(error, source_place(scan->source, start),
                        "more than %d tables, the limit for one file; split it", LIMIT_TABLES);
    if (scan->file->count > first) {
        note_cut_end(scan);
        note_damaged_row(scan);
        drop_if_repeated(scan, seen, start, first);
    }
    return true;
}

static bool read_tables(Scan *scan, Error *error)
{
    NameMap seen = {0};
    size_t *ends = ARENA_NEW(scan->arena, size_t, reader_count);
    bool read = true;
    while (read && scan_more(scan)) {
        size_t start = scan->at;
        scan->reader = reader_starting(scan->source, start);
        read = !scan->reader || read_table(scan, &seen, ends, error);
        if (scan->at <= start)
            scan->at = start + 1;
    }
    name_map_free(&seen);
    for (size_t i = 0; read && scan->file->count && i < scan->passed_count; i++)
        notes_add(scan->notes, scan->passed[i].place, "this is %s, which is passed over",
                  scan->passed[i].what);
    return read && (scan->file->count || refuse_unknown(scan, error));
}

static bool read_bytes(const char *name, Text *bytes, EvidenceFile *file, Notes *notes, Error *error)
{
    *file = (EvidenceFile){0};
    file->name = arena_text(&file->arena, name);
    Source source;
    Scan scan = {.source = &source,
                 .file = file,
                 .arena = &file->arena,
                 .notes = notes,
                 .reader_starting = reader_starting};
    bool read = source_open(&source, file->name, bytes, error) && read_tables(&scan, error);
    source_free(&source);
    if (!read)
        evidence_free(file);
    return read;
}

bool evidence_load(const char *path, EvidenceFile *file, Notes *notes, Error *error)
{
    Text bytes = {0};
    if (!file_read(path, LIMIT_TOOL_OUTPUT_BYTES, &bytes, error)) {
        text_free(&bytes);
        return false;
    }
    return read_bytes(strcmp(path, "-") == 0 ? "standard input" : path, &bytes, file, notes, error);
}

bool evidence_parse(const char *name, const char *bytes, size_t length, EvidenceFile *file, Notes *notes,
                    Error *error)
{
    Text copy = {0};
    text_add_bytes(&copy, bytes, length);
    return read_bytes(name, &copy, file, notes, error);
}
