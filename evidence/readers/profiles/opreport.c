/* OProfile's opreport --symbols: "[VMA] SAMPLES % [MORE COUNTS...] [SOURCE] [IMAGE] [APPLICATION] SYMBOL". */
#include <math.h>
#include <string.h>

#include "evidence/readers/profiles/function_table.h"
#include "evidence/readers/scan/cells.h"
#include "evidence/readers/scan/unread.h"

enum { PREAMBLE_LINES = 6, PERCENT_DECIMALS = 4 };

typedef struct {
    bool is_known, has_address, has_running_sum;
    size_t text_columns; /* before the symbol */
} OpreportColumns;

typedef struct {
    double samples, share;
    Word name;
} OpreportRow;

static bool read_heading(const char *line, OpreportColumns *columns)
{
    const char *after_address = line_after(line, "vma ");
    const char *rest = line_after(after_address ? after_address : line, "samples");
    if (!rest || !(*rest == '%' || *rest == '|' || line_after(rest, "cum. samples")))
        return false;
    *columns = (OpreportColumns){
        true, after_address != NULL, *rest == 'c',
        (size_t)(!!strstr(rest, "linenr") + !!strstr(rest, "image") + !!strstr(rest, "app"))};
    return *rest == '|' || strstr(rest, "symbol");
}

/* The smallest are written as "9.1e-04". */
static bool split_percent(Word word, double *percent)
{
    return memchr(word.text, 'e', word.length) ? cell_number(word, percent) : word_decimal(word, percent);
}

/* The symbol is last, and may hold blanks. So may the image: "anon (tgid:7 range:0x1-0x2)". */
static Word symbol_after(const char *cursor, const OpreportColumns *columns)
{
    const char *end = cursor + strlen(cursor);
    if (word_ends(word_of(cursor), "(no symbols)"))
        return word_next(&cursor);
    if (!columns->is_known)
        return word_previous(cursor, &end);
    for (size_t i = 0; i < columns->text_columns; i++) {
        if (*word_next(&cursor).text == '(' || line_after(cursor, "(tgid:"))
            cursor = strchrnul(cursor, ')');
        cursor += *cursor == ')';
    }
    return word_of(skip_blanks(cursor));
}

static bool split_row(const char *cursor, const OpreportColumns *columns, OpreportRow *row)
{
    *row = (OpreportRow){0};
    if (columns->has_address)
        word_next(&cursor);
    if (!word_count(word_next(&cursor), &row->samples))
        return false;
    if (columns->has_running_sum)
        word_next(&cursor);
    Word percent = word_next(&cursor);
    bool looks_right = percent.length > PERCENT_DECIMALS + 1 &&
                       strchr(".,", percent.text[percent.length - PERCENT_DECIMALS - 1]);
    if (!(columns->is_known || looks_right) || !split_percent(percent, &row->share) || row->share < 0 ||
        row->share > 100)
        return false;
    row->share /= 100;
    double other;
    for (const char *after = cursor; split_percent(word_next(&after), &other);)
        cursor = after;
    row->name = word_without_remark(symbol_after(cursor, columns));
    return true;
}

/* With no heading it takes two rows, the larger first, whose samples are as their shares. */
static bool starts(const Source *source, size_t at)
{
    OpreportColumns columns;
    OpreportRow row, below;
    const OpreportColumns unknown = {0};
    if (read_heading(source_line(source, at), &columns))
        return true;
    return split_row(source_line(source, at), &unknown, &row) && row.name.length &&
           split_row(source_line(source, at + 1), &unknown, &below) && row.samples >= below.samples &&
           fabs(row.share * below.samples - below.share * row.samples) < 0.01 * row.share * below.samples;
}

/* "Counted CPU_CLK_UNHALTED events (Clock cycles when not halted) with a unit mask of..." The first event
 * has the first columns. */
static void read_event(Scan *scan, Evidence *table)
{
    for (size_t back = 1; back <= PREAMBLE_LINES && back <= scan->at; back++) {
        const char *rest = line_after(source_line(scan->source, scan->at - back), "Counted ");
        if (rest)
            table->event = scan_keep(scan, word_next(&rest));
    }
}

static bool read_rows(FunctionTable *profile, const OpreportColumns *columns, Error *error)
{
    Scan *scan = profile->scan;
    for (OpreportRow row; scan_more(scan) && !function_table_is_full(profile); scan->at++) {
        if (!split_row(scan_line(scan), columns, &row)) {
            if (scan_passes_gap(scan, profile->table))
                continue;
            break;
        }
        if (!row.name.length)
            return error_at(error, scan_place(scan),
                            "the row is cut short before its symbol; paste whole lines");
        SeenFunction *function = function_table_add(profile, row.name);
        function->share = row.share;
        function->self = row.samples;
    }
    return true;
}

/* A call graph has a rule above each entry, and its callers and callees look like entries too. */
static bool is_call_graph(const Scan *scan)
{
    enum { LINES_TO_SHOW_SELF = 64 };
    for (size_t i = 2; i < LINES_TO_SHOW_SELF && line_is_rule(source_line(scan->source, scan->at + 1)); i++)
        if (word_ends(word_of(source_line(scan->source, scan->at + i)), "[self]"))
            return true;
    return false;
}

static bool read_opreport(Scan *scan, Error *error)
{
    OpreportColumns columns = {0};
    bool headed = read_heading(scan_line(scan), &columns);
    if (headed && (strchr(scan_line(scan), '|') || is_call_graph(scan))) {
        scan_pass_over(scan, "opreport's summary or call graph", "run opreport --symbols");
        while (*scan_line(scan))
            scan->at++;
        return true;
    }
    FunctionTable profile = {.scan = scan, .table = scan_add_table(scan)};
    profile.table->sample_unit = "samples";
    read_event(scan, profile.table);
    scan->at += headed;
    bool read = read_rows(&profile, &columns, error);
    return function_table_finish_rows(&profile, read, error);
}

const Reader opreport_reader = {"opreport", "opreport", starts, read_opreport};
