/* nfsstat as Linux, Solaris, AIX and NetBSD print it: rows of names over rows of counts and percentages.
 *
 * It is read as a stream of words, so it does not matter where the lines break, or whether they do. */
#include <ctype.h>
#include <string.h>

#include "evidence/readers/nfs/nfs_calls.h"

enum { MOST_NAMES = 24, WORDS_BETWEEN_TABLES = 96, TITLE_SIZE = 48 };

typedef struct {
    Scan *scan;
    size_t line;
    const char *cursor;
} Stream;

/* What the words above a table said of it. */
typedef struct {
    const char *side; /* "Server" or "Client"; or NULL */
    const char *caption;
    char version;
    bool acl, operations, states_total;
    double total;
} NfsstatHeading;

static Word take(Stream *stream)
{
    const Source *source = stream->scan->source;
    Word word = word_next(&stream->cursor);
    while (!word.length && stream->line + 1 < source->count) {
        stream->cursor = source_line(source, ++stream->line);
        word = word_next(&stream->cursor);
    }
    return word;
}

static Place stream_place(const Stream *stream)
{
    return source_place(stream->scan->source, stream->line);
}

static const char *find_version(const char *line)
{
    for (const char *at = line; (at = strstr(at, "Version")); at++) {
        const char *after = skip_blanks(at + strlen("Version"));
        if (*after && strchr("234", *after) && after[1] == ':' && *skip_blanks(after + 2) == '(')
            return at;
    }
    return NULL;
}

static bool names_side(const char *line)
{
    return line_after(line, "Server nfs") || line_after(line, "Client nfs") ||
           line_after(line, "Server rpc") || line_after(line, "Client rpc");
}

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    return (names_side(line) && word_ends(word_of(line), ":")) || find_version(line) ||
           (*skip_blanks(line) == 'n' &&
            (line_after(line, "null getattr") || line_after(line, "null compound") ||
             line_after(line, "null read")));
}

static bool is_name(Word word)
{
    for (size_t i = 0; i < word.length; i++)
        if (!islower((unsigned char)word.text[i]) && (i == 0 || !strchr("0123456789_-", word.text[i])))
            return false;
    return word.length > 0;
}

/* A long count runs into a percentage of 100. */
static bool take_count(Stream *stream, double *count)
{
    Word word = take(stream);
    double share;
    if (word.length > 4 && word_ends(word, "100%"))
        return word_count((Word){word.text, word.length - 4}, count);
    return word_count(word, count) && word_percent(take(stream), &share);
}

typedef enum { ROW_NONE, ROW_WHOLE, ROW_BROKEN } RowState;

/* Moves the stream only over a whole row. */
static RowState take_row(Stream *stream, Word *names, double *counts, size_t *count)
{
    Stream ahead = *stream, behind = ahead;
    bool all_known = true;
    Word word;
    for (*count = 0; *count < MOST_NAMES && is_name(word = take(&ahead)); behind = ahead)
        names[(*count)++] = word;
    ahead = behind;
    size_t read = 0;
    while (read < *count && take_count(&ahead, &counts[read]))
        read++;
    if (read < *count || !read) {
        for (size_t i = 0; i < *count && all_known; i++)
            all_known = nfs_is_procedure(names[i]);
        return read || (*count > 1 && all_known) ? ROW_BROKEN : ROW_NONE;
    }
    *stream = ahead;
    double extra;
    return take_count(&ahead, &extra) ? ROW_BROKEN : ROW_WHOLE;
}

static const char *make_title(Arena *arena, const NfsstatHeading *context)
{
    if (!context->version)
        return context->caption;
    return arena_format(arena, "%s%s%s%snfs%s v%c%s", context->caption ? context->caption : "",
                        context->caption ? ": " : "", context->side ? context->side : "",
                        context->side ? " " : "", context->acl ? "_acl" : "", context->version,
                        context->operations ? " operations" : "");
}

static Evidence *add_table(Stream *stream, const NfsstatHeading *context)
{
    Scan *scan = stream->scan;
    Evidence *table = evidence_add_table(
        scan->file, context->states_total ? "nfsstat_solaris" : "nfsstat_linux", stream_place(stream));
    table->title = make_title(scan->arena, context);
    table->of_client = context->side && *context->side == 'C';
    table->counts_operations = context->operations;
    return table;
}

/* `*table` stays NULL if no row is next. */
static bool read_table(Stream *stream, const NfsstatHeading *context, Evidence **table, Error *error)
{
    Scan *scan = stream->scan;
    Word names[MOST_NAMES];
    double counts[MOST_NAMES];
    size_t count;
    Stream before = *stream;
    for (RowState state; (state = take_row(stream, names, counts, &count)) != ROW_NONE; before = *stream) {
        if (state == ROW_BROKEN) {
            take(&before);
            return error_at(error, stream_place(&before),
                            "the %zu names from \"%.*s\" on do not have a count and a percentage "
                            "each; the table is cut short, or its columns have run together",
                            count, WORD_SHOWN(names[0]));
        }
        if (*table && word_is(names[0], "null")) {
            *stream = before;
            break;
        }
        if (!*table)
            *table = add_table(&before, context);
        for (size_t i = 0; i < count; i++)
            nfs_calls_add(scan->arena, *table, names[i], counts[i]);
    }
    if (*table && context->states_total)
        nfs_calls_check_total(scan, *table, context->total);
    return true;
}

static void read_context(NfsstatHeading *context, Word previous, Word word)
{
    if (word_is(word, "Server") || word_is(word, "Client")) {
        *context =
            (NfsstatHeading){.side = *word.text == 'S' ? "Server" : "Client", .caption = context->caption};
    } else if (word_starts(word, "nfs_acl") || word_is(word, "acl")) {
        context->acl = true;
    } else if (word_starts(word, "operations")) {
        context->operations = true;
    } else if (word_starts(word, "(")) {
        context->states_total = word_count((Word){word.text + 1, word.length - 1}, &context->total);
    } else if (word_is(previous, "Version") || (word.length <= 3 && word_starts(word, "v"))) {
        char version = word.text[*word.text == 'v' && word.length > 1];
        context->version = isdigit((unsigned char)version) ? version : (char)'\0';
        context->operations = false;
    }
}

/* A side and version that come again belong to another report. */
static bool repeats_table(const EvidenceFile *file, size_t first, const Evidence *table)
{
    for (size_t i = first; i + 1 < file->count; i++) {
        const Evidence *earlier = file->tables[i];
        if (!earlier->title || !table->title || !strstr(earlier->title, "nfs") ||
            !strstr(table->title, "nfs") ||
            (earlier->of_client == table->of_client &&
             strcmp(strstr(earlier->title, "nfs"), strstr(table->title, "nfs")) == 0))
            return true;
    }
    return false;
}

static void end_report_before_last(EvidenceFile *file, size_t *first)
{
    file->count--;
    nfs_calls_choose_main(file, *first);
    *first = file->count++;
}

/* Where the lines have run together, the word before a table may be its caption. */
static const char *caption_before(Scan *scan, const char *line, const char *at)
{
    Word word = word_previous(line, &at);
    return word_ends(word, ":") && isupper((unsigned char)*word.text) && word.length < TITLE_SIZE
               ? scan_keep(scan, (Word){word.text, word.length - 1})
               : NULL;
}

/* Whether the report goes on at this line, with a heading or with the RPC figures that it leaves aside. */
static bool continues_report(const char *line)
{
    Word first[1];
    double number;
    return !*line || names_side(line) || find_version(line) || line_after(line, "Connection") ||
           line_after(line, "Server packet") ||
           (words_split(line, first, 1) && (is_name(first[0]) || word_count(first[0], &number)));
}

static bool read_nfsstat(Scan *scan, Error *error)
{
    const char *line = scan_line(scan), *version = find_version(line);
    Stream stream = {scan, scan->at, version ? version : line};
    NfsstatHeading context = {.caption = version && version != skip_blanks(line)
                                             ? caption_before(scan, line, version)
                                             : scan_caption(scan)};
    size_t first = scan->file->count, start = scan->at;
    Word previous = {line, 0};
    for (size_t idle = 0; idle < WORDS_BETWEEN_TABLES; idle++) {
        Evidence *table = NULL;
        bool after_heading = !previous.length || word_ends(previous, ":") || word_ends(previous, ")");
        if (after_heading && !read_table(&stream, &context, &table, error))
            return false;
        if (table) {
            if (repeats_table(scan->file, first, table))
                end_report_before_last(scan->file, &first);
            scan->at = stream.line;
            idle = 0;
            previous.length = 0;
            version = find_version(stream.cursor);
            if (version)
                context.caption = caption_before(scan, stream.cursor, version);
            stream.cursor = version ? version : stream.cursor;
            context.states_total = false;
            continue;
        }
        Word word = take(&stream);
        if (!word.length ||
            (word.text == skip_blanks(source_line(scan->source, stream.line)) && stream.line > start &&
             !continues_report(source_line(scan->source, stream.line))))
            break;
        read_context(&context, previous, word);
        previous = word;
    }
    nfs_calls_choose_main(scan->file, first);
    scan->at++;
    return true;
}

const Reader nfsstat_reader = {"nfsstat", "nfsstat", starts, read_nfsstat};
