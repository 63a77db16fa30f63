#include "calibrate/readers/evidence.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/limits.h"
#include "base/names.h"
#include "calibrate/readers/reader.h"

enum { CAPTION_LENGTH = 60, CAPTION_REACH = 12 };

static bool is_caption(const char *line)
{
    const char *text = skip_blanks(line);
    return isalpha((unsigned char)*text) && strnlen(text, CAPTION_LENGTH) < CAPTION_LENGTH &&
           !line_command(text);
}

/* It must stand alone or end in a colon, to be no tail of a paragraph. */
const char *scan_caption(Scan *scan)
{
    for (size_t back = 1; back <= CAPTION_REACH && back <= scan->at; back++) {
        const char *line = source_line(scan->source, scan->at - back);
        if (!*line || *line == '#' || line_after(line, "Samples:") || line_is_rule(line) ||
            line_is_elision(line) || line_command(line))
            continue;
        Word caption = word_of(skip_blanks(line));
        bool announces = word_ends(caption, ":");
        if (!is_caption(line) || word_ends(caption, ".") || strstr(line, ": ") ||
            (!announces && *source_line(scan->source, scan->at - back - 1)))
            return NULL;
        caption.length -= announces;
        return scan_keep(scan, caption);
    }
    return NULL;
}

Evidence *evidence_add_table(EvidenceFile *file, const char *kind, Place place)
{
    Evidence *table = ARENA_NEW(&file->arena, Evidence, 1);
    table->kind = kind;
    table->place = place;
    *ARENA_PUSH(&file->arena, file->tables, file->count) = table;
    return table;
}

Evidence *scan_add_table(Scan *scan)
{
    Evidence *table = evidence_add_table(scan->file, scan->reader->kind, scan_place(scan));
    table->title = scan_caption(scan);
    return table;
}

void scan_caution(Scan *scan, Evidence *table, const char *caution)
{
    table->caution = caution;
    notes_add(scan->notes, table->place, "%s", caution);
}

void scan_add_figure(Scan *scan, Evidence *table, const char *name, double value)
{
    *ARENA_PUSH(scan->arena, table->figures, table->figure_count) = (SeenFigure){name, value};
}

static const Reader *reader_starting(const Source *source, size_t at)
{
    if (!*source_line(source, at))
        return NULL;
    for (size_t i = 0; i < reader_count; i++)
        if (readers[i]->starts(source, at))
            return readers[i];
    return NULL;
}

static bool refuse_unknown(const Source *source, Error *error)
{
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

static bool read_table(Scan *scan, NameMap *seen, Error *error)
{
    size_t start = scan->at, first = scan->file->count;
    if (!scan->reader->read(scan, error))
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
    bool read = true;
    while (read && scan_more(scan)) {
        size_t start = scan->at;
        scan->reader = reader_starting(scan->source, start);
        read = !scan->reader || read_table(scan, &seen, error);
        if (scan->at <= start)
            scan->at = start + 1;
    }
    name_map_free(&seen);
    return read && (scan->file->count || refuse_unknown(scan->source, error));
}

static bool read_bytes(const char *name, Text *bytes, EvidenceFile *file, Notes *notes, Error *error)
{
    *file = (EvidenceFile){0};
    file->name = arena_text(&file->arena, name);
    Source source;
    Scan scan = {.source = &source, .file = file, .arena = &file->arena, .notes = notes};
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

void evidence_free(EvidenceFile *file)
{
    arena_free(&file->arena);
    *file = (EvidenceFile){0};
}

const Evidence *evidence_main(const EvidenceFile *file)
{
    for (size_t i = 0; i < file->count; i++)
        if (!file->tables[i]->secondary)
            return file->tables[i];
    return file->tables[0];
}

void evidence_set_seconds(EvidenceFile *file, double seconds)
{
    for (size_t i = 0; i < file->count && seconds > 0; i++)
        if (file->tables[i]->calls_between > 0) {
            file->tables[i]->seconds = seconds;
            file->tables[i]->throughput = file->tables[i]->calls_between / seconds;
        }
}

static int by_falling_share(const void *a, const void *b)
{
    const SeenFunction *first = a, *second = b;
    if (first->share != second->share)
        return first->share < second->share ? 1 : -1;
    return (first->line > second->line) - (first->line < second->line);
}

void seen_functions_sort(SeenFunction *functions, size_t count)
{
    if (count)
        qsort(functions, count, sizeof *functions, by_falling_share);
}

double seen_access_share(const SeenLine *line, const SeenAccess *access)
{
    double transfers = line->local + line->remote;
    return transfers > 0 ? (access->local * line->local + access->remote * line->remote) / transfers : 0;
}

double evidence_figure(const Evidence *table, const char *name)
{
    for (size_t i = 0; i < table->figure_count; i++)
        if (strcmp(table->figures[i].name, name) == 0)
            return table->figures[i].value;
    return NAN;
}
