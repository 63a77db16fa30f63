/* Performance Co-Pilot's pmdumptext: a time and a value for each metric on each row. Counters come as rates.
 */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/nfs/nfs_calls.h"
#include "evidence/readers/scan/cells.h"

enum { MOST_COLUMNS = 512, TIME_LENGTH = 48, COMMAND_REACH = 4 };

typedef struct {
    Word cells[MOST_COLUMNS];
    size_t count;
} Cells;

/* Blanks inside ["..."] belong to an instance's name. */
static bool split_cells(const char *at, char delimiter, Cells *cells)
{
    for (cells->count = 0; *(at = skip_blanks(at)); at += *at && *at == delimiter) {
        const char *start = at;
        for (bool quoted = false; *at && (quoted || (delimiter ? *at != delimiter : !strchr(" \t", *at)));
             at++)
            quoted ^= *at == '"';
        if (cells->count == MOST_COLUMNS)
            return false;
        cells->cells[cells->count++] = word_between(start, at);
    }
    return cells->count > 0;
}

static char delimiter_at(const char *at)
{
    return (char)(strchr(",;|", *at) ? *at : '\0');
}

static bool read_value(Word cell, double *value)
{
    *value = NAN;
    return word_is(cell, "?") || word_scaled(cell, value);
}

static bool are_values(const Cells *cells)
{
    double value;
    for (size_t i = 0; i < cells->count; i++)
        if (!read_value(cells->cells[i], &value))
            return false;
    return true;
}

/* A row opens with its time, which may follow a date: "Thu Jan  1" or "2026-01-01". Prose does not. */
static bool opens_with_time(const char *line, const char *end)
{
    enum { MOST_WORDS = 4, LONGEST_NAME = 5 };
    size_t count = 0;
    for (Word word; (word = word_next(&line)).length && line < end; count++) {
        double seconds;
        if (clock_time_find(word, &seconds))
            break;
        bool is_name = word.length <= LONGEST_NAME && !ispunct((unsigned char)*word.text);
        if (count == MOST_WORDS || word_ends(word, ":") || !(is_name || isdigit((unsigned char)*word.text)))
            return false;
    }
    return true;
}

static const char *after_time(const char *line)
{
    double seconds;
    const char *end = clock_time_find((Word){line, strnlen(line, TIME_LENGTH)}, &seconds);
    if (!end || !opens_with_time(line, end))
        return NULL;
    bool year_follows = *end == ' ' && (isalpha((unsigned char)*skip_blanks(line)) || strlen(end) == 5) &&
                        strspn(end + 1, "0123456789") == 4 &&
                        (word_starts(word_of(end), " 19") || word_starts(word_of(end), " 20")) &&
                        end[5] != '.';
    return year_follows ? end + 5 : end;
}

/* As in the date of a mail: -0400. */
static bool is_time_zone(const char *text)
{
    return *text == '-' && strspn(text + 1, "0123456789") == 4 && !text[5];
}

/* A spreadsheet may have moved the time to the last column. */
static bool split_row_before_time(const char *line, Cells *cells)
{
    char delimiter = cells_separator(line);
    const char *last = strrchr(line, delimiter),
               *end = last && delimiter != ' ' ? after_time(last + 1) : NULL;
    return end && !*end && split_cells(line, delimiter, cells) && --cells->count > 0 && are_values(cells);
}

static bool split_timed_row(const char *line, Cells *cells)
{
    if (split_row_before_time(line, cells))
        return true;
    const char *end = after_time(line);
    if (!end || is_time_zone(skip_blanks(end)))
        return false;
    char delimiter = delimiter_at(end);
    return split_cells(end + (delimiter != '\0'), delimiter, cells) && are_values(cells);
}

static bool is_metric_name(Word name)
{
    return name.length && isalpha((unsigned char)*name.text) && memchr(name.text, '.', name.length - 1);
}

/* As a spreadsheet saves it, the time may be in any column, and there may be columns of the user's own. */
typedef struct {
    char delimiter; /* 0 if the table is as the tool prints it */
    size_t count;
    bool is_metric[MOST_COLUMNS];
} SavedColumns;

static Word without_quotes(Word cell)
{
    bool is_quoted = cell.length > 1 && *cell.text == '"' && word_ends(cell, "\"");
    return is_quoted ? (Word){cell.text + 1, cell.length - 2} : cell;
}

static void keep_metrics(const SavedColumns *columns, Cells *cells)
{
    cells->count = 0;
    for (size_t i = 0; i < columns->count; i++)
        if (columns->is_metric[i])
            cells->cells[cells->count++] = without_quotes(cells->cells[i]);
}

static bool split_saved_heading(const char *line, Cells *names, SavedColumns *columns)
{
    char delimiter = cells_separator(line);
    if (!strcasestr(line, "time") || delimiter == ' ' || !split_cells(line, delimiter, names))
        return false;
    size_t times = 0;
    columns->count = names->count;
    for (size_t i = 0; i < names->count; i++) {
        Word name = without_quotes(names->cells[i]), stem = word_before(name, "[");
        times += name.length == strlen("time") && strncasecmp(name.text, "time", name.length) == 0;
        columns->is_metric[i] = is_metric_name(stem) && !memchr(stem.text, ' ', stem.length);
    }
    keep_metrics(columns, names);
    columns->delimiter =
        (char)(times == 1 && 2 * names->count >= columns->count - 1 && names->count ? delimiter : '\0');
    return columns->delimiter != '\0';
}

static bool split_heading(const char *line, Cells *names, char *delimiter)
{
    const char *after = line_after(line, "Time");
    after = after ? after : line_after(line, "Metric");
    if (!after || !(delimiter_at(after) || strchr(" \t", after[-1])))
        return false;
    *delimiter = delimiter_at(after);
    if (!split_cells(after + (*delimiter != '\0'), *delimiter, names))
        return false;
    for (size_t i = 0; i < names->count; i++)
        if (!is_metric_name(names->cells[i]))
            return false;
    return true;
}

static bool starts(const Source *source, size_t at)
{
    Cells cells;
    char delimiter;
    SavedColumns columns;
    return split_timed_row(source_line(source, at), &cells) ||
           split_saved_heading(source_line(source, at), &cells, &columns) ||
           split_heading(source_line(source, at), &cells, &delimiter);
}

/* With no heading, the command above the rows names the metrics. */
static void names_from_command(const Scan *scan, size_t columns, Cells *names)
{
    names->count = 0;
    for (size_t back = 1; back <= COMMAND_REACH && back <= scan->at && !names->count; back++) {
        const char *command = strstr(source_line(scan->source, scan->at - back), "pmdumptext ");
        if (!command || !split_cells(command, '\0', names) || names->count <= columns) {
            names->count = 0;
            continue;
        }
        memmove(names->cells, names->cells + names->count - columns, columns * sizeof *names->cells);
        names->count = columns;
        for (size_t i = 0; i < columns; i++)
            if (!memchr(names->cells[i].text, '.', names->cells[i].length))
                names->count = 0;
    }
}

/* Under a heading the time may have any form, so the values are the last cells. */
static bool split_headed_row(const char *line, char delimiter, size_t columns, Cells *cells)
{
    if (!split_cells(line, delimiter, cells) || cells->count <= columns)
        return false;
    memmove(cells->cells, cells->cells + cells->count - columns, columns * sizeof *cells->cells);
    cells->count = columns;
    return are_values(cells);
}

static bool is_lower_heading(const char *line)
{
    static const char *const openings[] = {"?",    "none",   "Normal", "Units",
                                           "Inst", "Source", "Metric", "Time"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (line_after(line, openings[i]))
            return true;
    return false;
}

static void add_row(Evidence *table, const Cells *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        SeenSeries *series = &table->series[i];
        double value;
        read_value(cells->cells[i], &value);
        if (isnan(value))
            series->missing++;
        else
            seen_series_add(series, value);
    }
}

static bool read_rows(Scan *scan, Evidence *table, bool headed, char delimiter, Error *error)
{
    for (Cells cells; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        if (line_is_elision(line)) {
            table->cut_short = true;
        } else if (!*line || (headed && is_lower_heading(line))) {
            continue;
        } else if (split_timed_row(line, &cells) ||
                   (headed && split_headed_row(line, delimiter, table->series_count, &cells))) {
            if (cells.count != table->series_count)
                return error_at(error, scan_place(scan),
                                "the row has %zu values where those above have %zu; is it cut short?",
                                cells.count, table->series_count);
            add_row(table, &cells);
        } else if (after_time(line) && strchr("\t,;|", *after_time(line))) {
            return error_at(error, scan_place(scan),
                            "a value in this row is missing, or is neither a number nor ?");
        } else {
            break;
        }
    }
    return true;
}

static bool read_saved_rows(Scan *scan, Evidence *table, const SavedColumns *columns, Error *error)
{
    Cells cells;
    for (scan->at++; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        if (scan_passes_gap(scan, table) || cells_are_empty(line) || line_after(line, "Total"))
            continue;
        if (!strchr(line, columns->delimiter) || !split_cells(line, columns->delimiter, &cells))
            break;
        /* A last cell that is empty leaves no trace. */
        for (; cells.count < columns->count; cells.count++)
            cells.cells[cells.count] = word_of("");
        bool is_whole = cells.count == columns->count;
        keep_metrics(columns, &cells);
        if (is_whole && are_values(&cells))
            add_row(table, &cells);
        else if (!is_lower_heading(line))
            return error_at(error, scan_place(scan),
                            "a value in this row is missing, or is neither a number nor ?");
    }
    return true;
}

/* CSV doubles the quotes around an instance's name. */
static const char *keep_name(Scan *scan, Word cell)
{
    char *name = arena_slice(scan->arena, cell.text, cell.length), *to = name;
    for (const char *from = name; *from; from++)
        if (from[0] != '"' || from[1] != '"')
            *to++ = *from;
    *to = '\0';
    return name;
}

static bool counts_calls(const char *metric)
{
    static const char *const endings[] = {"calls", "requests", "rpccnt", "ops"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (word_ends(word_of(metric), endings[i]) && !word_ends(word_of(metric), "badcalls"))
            return true;
    return false;
}

/* Each version of NFS has a metric of its own, and these add up; any other would count calls twice. */
static void find_throughput(Scan *scan, Evidence *table, bool named)
{
    const SeenSeries *chosen = NULL;
    double all_versions = 0;
    for (size_t i = 0; i < table->series_count; i++) {
        const SeenSeries *series = &table->series[i];
        const char *request = strstr(series->name, ".server.reqs[\"");
        if (!series->count || series->mean < 0)
            continue;
        if (request)
            nfs_calls_add(scan->arena, table, word_before(word_of(strchr(request, '"') + 1), "\""),
                          series->mean);
        if (strstr(series->name, "nfs") && word_ends(word_of(series->name), ".server.calls"))
            all_versions += series->mean;
        if (!chosen && (named ? counts_calls(series->name) : table->series_count == 1))
            chosen = series;
    }
    table->throughput = all_versions > 0 ? all_versions : chosen ? chosen->mean : 0;
    if (chosen && all_versions == 0 && word_ends(word_of(chosen->name), "rpccnt"))
        notes_add(scan->notes, table->place,
                  "the kernel adds to rpccnt with no lock, and loses counts under contention; "
                  "nfs3.server.calls and nfs4.server.calls are exact");
    if (!named)
        notes_add(scan->notes, table->place,
                  "the rows do not name their metrics, so %s; pmdumptext -m prints the names",
                  chosen ? "the one column is taken to be calls a second" : "none is taken as the call rate");
    if (chosen && chosen->high > 2 * chosen->low)
        notes_add(scan->notes, table->place,
                  "the rate ranges from %.6g to %.6g and its mean is taken; keep only the steady rows",
                  chosen->low, chosen->high);
}

static bool read_pmdumptext(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    Cells names = {0};
    char delimiter = '\0';
    SavedColumns saved = {0};
    bool headed = split_heading(scan_line(scan), &names, &delimiter) ||
                  split_saved_heading(scan_line(scan), &names, &saved);
    if (!headed)
        split_timed_row(scan_line(scan), &names);
    table->series_count = names.count;
    if (!headed)
        names_from_command(scan, table->series_count, &names);
    table->series = ARENA_NEW(scan->arena, SeenSeries, table->series_count);
    for (size_t i = 0; i < table->series_count; i++) {
        const char *name =
            names.count ? keep_name(scan, names.cells[i]) : arena_format(scan->arena, "column %zu", i + 1);
        table->series[i] = (SeenSeries){.name = name, .mean = NAN, .low = NAN, .high = NAN, .last = NAN};
    }
    if (saved.delimiter ? !read_saved_rows(scan, table, &saved, error)
                        : !read_rows(scan, table, headed, delimiter, error))
        return false;
    find_throughput(scan, table, names.count > 0);
    return true;
}

const Reader pmdumptext_reader = {"pcp_pmdumptext", "pmdumptext", starts, read_pmdumptext};
