/* Shares that someone set side by side, with a profile in each column:
 *
 *                    Stock     Patched
 *     shelf_find()   55.00%    39.00%
 */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/profiles/function_table.h"

enum { MOST_PROFILES = 4, LONGEST_ROW = 300 };

typedef struct {
    Word name;
    double shares[MOST_PROFILES];
    size_t count;
} ShareRow;

static bool is_name(Word word)
{
    for (size_t i = 0; i < word.length; i++)
        if (!isalnum((unsigned char)word.text[i]) && !strchr("_:.", word.text[i]))
            return false;
    return word.length && !isdigit((unsigned char)*word.text) && !word_ends(word, ":");
}

/* A dash is a function that the profile lacks. A signed change may follow the shares. */
static bool split_row(const char *line, ShareRow *row)
{
    if (strnlen(line, LONGEST_ROW) == LONGEST_ROW || !strchr(line, '%'))
        return false;
    row->name = word_before(word_next(&line), "()");
    row->count = 0;
    for (Word cell; (cell = word_next(&line)).length &&
                    !(row->count && cell.length > 1 && strchr("+-(<", *cell.text));) {
        if (word_is(cell, "->") || word_is(cell, "=>"))
            continue;
        double share = 0;
        if (row->count == MOST_PROFILES || !(word_is(cell, "-") || word_percent(cell, &share)) || share > 1)
            return false;
        row->shares[row->count++] = share;
    }
    return row->count && is_name(row->name);
}

/* Benchmarks and counters are listed so too, so a name must be marked as a function's, or be a lock's. */
static bool rows_start(const Source *source, size_t at)
{
    enum { ROWS_TO_SHOW_CODE = 16 };
    ShareRow first, row;
    size_t rows = 0;
    bool is_code = false;
    if (!split_row(source_line(source, at), &first))
        return false;
    for (; rows < ROWS_TO_SHOW_CODE && split_row(source_line(source, at + rows), &row) &&
           row.count == first.count;
         rows++)
        is_code |= row.name.text[row.name.length] == '(' || word_starts(row.name, "_") ||
                   word_before(row.name, "::").length < row.name.length ||
                   word_before(row.name, "_lock").length < row.name.length;
    return rows > 1 && is_code;
}

/* The labels stand over the shares, and so not at the margin. */
static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    return rows_start(source, at) ||
           (skip_blanks(line) > line && !strchr(line, '%') && rows_start(source, at + 1));
}

/* The last cells of the line above, which two blanks part where a label has one of its own. */
static void read_labels(Scan *scan, size_t first, Evidence **tables, size_t count)
{
    const char *line = source_line(scan->source, first - 1);
    line = line_is_rule(line) ? source_line(scan->source, first - 2) : line;
    const char *end = line + strlen(line);
    bool has_gaps = strstr(skip_blanks(line), "  ") != NULL;
    for (size_t i = count; count > 1 && i-- > 0;) {
        const char *label_end = end;
        while (word_previous(line, &end).length && has_gaps && end - line > 1 && end[-1] == ' ' &&
               end[-2] != ' ')
            continue;
        Word label = word_between(end, label_end);
        tables[i]->title = label.length ? scan_keep(scan, label) : NULL;
    }
}

static double self_sum(const Evidence *table)
{
    double sum = 0;
    for (size_t i = 0; i < table->function_count; i++)
        sum += table->functions[i].share;
    return sum;
}

/* Shares that pass the whole include callees. The largest are the outer functions, whose own time is unknown.
 */
static bool unlist_callers(Evidence **tables, size_t count)
{
    enum { MOST_CALLERS = 64 };
    const double whole = 1.01;
    size_t unlisted = 0;
    for (size_t t = 0; t < count; t++)
        for (; unlisted < MOST_CALLERS && self_sum(tables[t]) > whole; unlisted++) {
            size_t largest = 0;
            for (size_t i = 0; i < tables[t]->function_count; i++)
                largest = tables[t]->functions[i].share > tables[t]->functions[largest].share ? i : largest;
            for (size_t other = 0; other < count; other++) {
                SeenFunction *function = &tables[other]->functions[largest];
                *function =
                    (SeenFunction){function->name, 0, function->share, NAN, NAN, NULL, function->line, true};
            }
        }
    return unlisted > 0;
}

static bool read_share_columns(Scan *scan, Error *error)
{
    ShareRow row = {0};
    scan->at += !rows_start(scan->source, scan->at);
    split_row(scan_line(scan), &row);
    size_t count = row.count;
    Evidence *tables[MOST_PROFILES];
    FunctionTable profiles[MOST_PROFILES];
    for (size_t i = 0; i < count; i++) {
        profiles[i] = (FunctionTable){.scan = scan, .table = tables[i] = scan_add_table(scan)};
        tables[i]->partial = true;
        tables[i]->after_change = i > 0;
    }
    read_labels(scan, scan->at, tables, count);
    bool read = true;
    for (; read && split_row(scan_line(scan), &row) && !function_table_is_full(profiles); scan->at++) {
        read = row.count == count ||
               error_at(error, scan_place(scan),
                        "the row has %zu shares where those above have %zu; put - for one that is absent",
                        row.count, count);
        for (size_t i = 0; read && i < count; i++)
            function_table_add(&profiles[i], row.name)->share = row.shares[i];
    }
    for (size_t i = 0; i < count; i++)
        read = function_table_finish(&profiles[i], error) && read;
    if (read && unlist_callers(tables, count))
        scan_caution(
            scan, tables[0],
            "the shares add up to more than 100%, so the largest are taken to include their callees");
    return read;
}

const Reader share_columns_reader = {"share_columns", "functions' shares in columns", starts,
                                     read_share_columns};
