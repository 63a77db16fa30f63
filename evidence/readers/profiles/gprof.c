/* Flat profiles in the style of gprof and prof: percent, cumulative and self time, calls, name. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/profiles/function_table.h"

enum { TIME_COLUMNS = 3, MOST_NUMBERS = 6 };

typedef struct {
    double numbers[MOST_NUMBERS];
    size_t count;
    Word name;
} GprofRow;

static bool is_prof_heading(const char *line)
{
    return line_after(line, "%Time Seconds Cumsecs") != NULL;
}

static bool is_upper_heading(const char *line)
{
    return line_after(line, "% cumulative self") || line_after(line, "cumulative self");
}

static bool is_lower_heading(const char *line)
{
    return (line_after(line, "time ") || line_after(line, "% ")) && strstr(line, "name") &&
           strstr(line, "calls");
}

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    return line_after(line, "% cumulative self") || is_prof_heading(line) || is_lower_heading(line) ||
           (is_upper_heading(line) && is_lower_heading(source_line(source, at + 1)));
}

/* Versions that count cycles put a line of multiples under the heading: "(K)  (K)". */
static double read_multiple(Scan *scan)
{
    const char *cursor = scan_line(scan);
    Word word = word_next(&cursor);
    double multiple = 1;
    if (word.length == 3 && *word.text == '(' &&
        word_scaled((Word){(char[]){'1', word.text[1]}, 2}, &multiple))
        scan->at++;
    return multiple;
}

/* Without BSD's index in the call graph, or an arrow that the poster added. */
static Word tidy_name(Word name)
{
    name = word_without_remark(name);
    const char *end = name.text + name.length;
    Word last = word_previous(name.text, &end);
    bool is_index = last.length > 2 && strchr("[(", *last.text) && isdigit((unsigned char)last.text[1]);
    return is_index && end > name.text ? word_between(name.text, end) : name;
}

static bool read_row(const char *line, GprofRow *row)
{
    *row = (GprofRow){0};
    for (const char *cursor = line; row->count < MOST_NUMBERS; row->count++, line = cursor) {
        Word word = word_next(&cursor);
        double *number = &row->numbers[row->count];
        if (!(row->count == TIME_COLUMNS ? word_count(word, number) : word_decimal(word, number)) ||
            *number < 0)
            break;
    }
    row->name = tidy_name(word_of(skip_blanks(line)));
    return row->count >= TIME_COLUMNS && row->name.length && row->numbers[0] <= 101;
}

static bool read_rows(FunctionTable *profile, size_t self_column, double multiple, Error *error)
{
    Scan *scan = profile->scan;
    double cumulative = 0;
    for (; scan_more(scan) && !function_table_is_full(profile); scan->at++) {
        const char *line = scan_line(scan);
        GprofRow row;
        if (read_row(line, &row)) {
            if (row.numbers[TIME_COLUMNS - self_column] < cumulative)
                return error_at(error, scan_place(scan),
                                "the cumulative time falls here, so this is another profile; "
                                "put the column headings above it");
            cumulative = row.numbers[TIME_COLUMNS - self_column];
            SeenFunction *function = function_table_add(profile, row.name);
            function->share = row.numbers[0] / 100;
            function->self = row.numbers[self_column] * multiple;
            function->calls = row.count > TIME_COLUMNS ? row.numbers[TIME_COLUMNS] : NAN;
        } else if (row.count > 1 || (row.count && !row.name.length)) {
            return error_at(error, scan_place(scan),
                            "the row is cut short: it needs a percentage, two times and a name");
        } else if (!scan_passes_gap(scan, profile->table)) {
            break;
        }
    }
    scan_add_metric(scan, profile->table, "cumulative", cumulative * multiple);
    return true;
}

static bool is_label_over_row(const Scan *scan)
{
    GprofRow row;
    return scan_under_label(scan) > scan->at &&
           read_row(source_line(scan->source, scan_under_label(scan)), &row);
}

static bool read_gprof(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    size_t self_column = is_prof_heading(scan_line(scan)) ? 1 : 2;
    size_t below = source_skip_empty(scan->source, scan->at + 1);
    if (is_lower_heading(source_line(scan->source, below)))
        scan->at = below;
    const char *heading = scan_line(scan);
    const char *unit = strstr(heading, "samples")  ? "samples"
                       : strstr(heading, "cycles") ? "cycles"
                                                   : "seconds";
    scan->at++;
    double multiple = read_multiple(scan);
    for (;;) {
        scan->at = source_skip_empty(scan->source, scan->at);
        if (is_label_over_row(scan))
            table = scan_take_label(scan, table);
        table->sample_unit = unit;
        FunctionTable profile = {.scan = scan, .table = table};
        if (!function_table_finish_rows(&profile, read_rows(&profile, self_column, multiple, error), error))
            return false;
        if (!is_label_over_row(scan))
            return true;
    }
}

const Reader gprof_reader = {"gprof", "gprof's flat profile", starts, read_gprof};
