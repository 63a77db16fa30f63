#include "calibrate/readers/evidence.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/limits.h"
#include "calibrate/readers/reader.h"

enum { CAPTION_LENGTH = 60, CAPTION_REACH = 6 };

static bool is_caption(const char *line)
{
    const char *text = skip_blanks(line);
    return isalpha((unsigned char)*text) && strnlen(text, CAPTION_LENGTH) < CAPTION_LENGTH &&
           !line_command(text);
}

/* The short line above a table, such as "Before:". It must stand alone, to be no tail of a paragraph. */
static const char *find_caption(Scan *scan)
{
    for (size_t back = 1; back <= CAPTION_REACH && back <= scan->at; back++) {
        const char *line = source_line(scan->source, scan->at - back);
        if (!*line || line_is_rule(line) || line_is_elision(line) || line_command(line))
            continue;
        Word caption = word_of(skip_blanks(line));
        bool announces = word_ends(caption, ":");
        if (!is_caption(line) || (!announces && *source_line(scan->source, scan->at - back - 1)))
            return NULL;
        caption.length -= announces;
        return scan_keep(scan, caption);
    }
    return NULL;
}

Evidence *scan_add_table(Scan *scan)
{
    Evidence *table = ARENA_NEW(scan->arena, Evidence, 1);
    table->kind = scan->reader->kind;
    table->title = find_caption(scan);
    table->place = scan_place(scan);
    *ARENA_PUSH(scan->arena, scan->file->tables, scan->file->count) = table;
    return table;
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

static bool read_tables(Scan *scan, Error *error)
{
    while (scan_more(scan)) {
        size_t start = scan->at;
        scan->reader = reader_starting(scan->source, start);
        if (scan->reader && !scan->reader->read(scan, error))
            return false;
        if (scan->file->count > LIMIT_TABLES)
            return error_at(error, source_place(scan->source, start),
                            "more than %d tables, the limit for one file; split it", LIMIT_TABLES);
        if (scan->at <= start)
            scan->at = start + 1;
    }
    return scan->file->count || refuse_unknown(scan->source, error);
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

double evidence_figure(const Evidence *table, const char *name)
{
    for (size_t i = 0; i < table->figure_count; i++)
        if (strcmp(table->figures[i].name, name) == 0)
            return table->figures[i].value;
    return NAN;
}
