/* Throughput against CPUs: CSV with the columns scenario, cpus and throughput, in any order among others. */
#include <math.h>
#include <string.h>

#include "evidence/readers/scan/cells.h"
#include "evidence/readers/scan/reader.h"
#include "model/values/quantity.h"

enum { SCENARIO, CPUS, THROUGHPUT, WANTED };
enum { LONGEST_HEADER = 1000 };

typedef struct {
    char separator;
    size_t columns[WANTED], count;
} Header;

/* How many of the wanted columns the line names. */
static int read_header(const char *line, Header *header)
{
    static const char *const names[WANTED] = {"scenario", "cpus", "throughput"};
    *header = (Header){cells_separator(line), {SIZE_MAX, SIZE_MAX, SIZE_MAX}, 0};
    int found = 0;
    for (const char *cursor = line; cursor; header->count++) {
        Word cell = cell_next(&cursor, header->separator);
        for (size_t i = 0; i < WANTED; i++)
            if (cell.length == strlen(names[i]) && strncasecmp(cell.text, names[i], cell.length) == 0 &&
                header->columns[i] == SIZE_MAX) {
                header->columns[i] = header->count;
                found++;
            }
    }
    return found;
}

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    Header header;
    return strnlen(line, LONGEST_HEADER) < LONGEST_HEADER && strcasestr(line, "throughput") &&
           read_header(line, &header) >= WANTED - 1 && header.separator != ' ';
}

/* "1,250" is a thousand times "1,25" in one country and equal to it in the next. */
static bool is_ambiguous(Word cell, char separator)
{
    double whole, decimal;
    return word_count(cell, &whole) && word_decimal(cell, &decimal) && whole != decimal &&
           (separator != ',' || memchr(cell.text, ',', cell.length));
}

static bool read_throughput(Scan *scan, Word cell, char separator, double *throughput, Error *error)
{
    Error unread;
    if (is_ambiguous(cell, separator))
        return error_at(error, scan_place(scan),
                        "\"%.*s\" may have decimals or thousands; leave out the mark between thousands",
                        WORD_SHOWN(cell));
    if (!(cell_number(cell, throughput) ||
          quantity_parse_as(scan_keep(scan, cell), NO_PLACE, UNIT_NUMBER, throughput, &unread)) ||
        !(*throughput > 0 && isfinite(*throughput)))
        return error_at(error, scan_place(scan),
                        "the throughput must be a number of requests a second, above 0, not \"%.*s\"",
                        WORD_SHOWN(cell));
    return true;
}

static bool read_point(Scan *scan, const Header *header, SeenPoint *point, Error *error)
{
    Word cells[WANTED] = {{"", 0}, {"", 0}, {"", 0}};
    size_t column = 0;
    for (const char *cursor = scan_line(scan); cursor; column++) {
        Word cell = cell_next(&cursor, header->separator);
        if (column >= header->count && cell.length)
            return error_at(error, scan_place(scan),
                            "the row has more cells than the header; quote a cell that holds a '%c'",
                            header->separator);
        for (size_t i = 0; i < WANTED; i++)
            cells[i] = header->columns[i] == column ? cell : cells[i];
    }
    double cpus;
    if (!cells[SCENARIO].length)
        return error_at(error, scan_place(scan), "the row names no scenario; give a path or a bundled name");
    if (!cell_number(cells[CPUS], &cpus) || cpus < 1 || cpus > LIMIT_CPUS || cpus != floor(cpus))
        return error_at(error, scan_place(scan), "cpus must be a whole number from 1 to %d, not \"%.*s\"",
                        LIMIT_CPUS, WORD_SHOWN(cells[CPUS]));
    *point = (SeenPoint){scan_keep(scan, cells[SCENARIO]), (uint32_t)cpus, .line = scan_place(scan).line};
    return read_throughput(scan, cells[THROUGHPUT], header->separator, &point->throughput, error);
}

/* The row of sums that a spreadsheet adds. */
static bool is_total(const char *line, char separator)
{
    Word first = cell_next(&line, separator);
    return word_is(first, "Total") || word_is(first, "TOTAL");
}

static bool read_curves(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    Header header;
    if (read_header(scan_line(scan), &header) < WANTED)
        return error_at(error, table->place,
                        "throughput curves need the columns scenario, cpus and throughput");
    for (scan->at++; scan_more(scan) && !starts(scan->source, scan->at); scan->at++) {
        const char *line = scan_line(scan);
        if (cells_are_empty(line) || *line == '#' || line_is_rule(line) || is_total(line, header.separator))
            continue;
        Header shape;
        read_header(line, &shape);
        if ((shape.separator != header.separator || shape.count < WANTED) &&
            !*source_line(scan->source, scan->at - 1))
            break;
        if (table->point_count == LIMIT_CURVE_POINTS)
            return error_at(error, scan_place(scan), "more than %d points, which is the limit",
                            LIMIT_CURVE_POINTS);
        if (!read_point(scan, &header, ARENA_PUSH(scan->arena, table->points, table->point_count), error))
            return false;
    }
    if (!table->point_count)
        return error_at(error, table->place, "there are no points under the header");
    scan_add_metric(scan, table, "points", (double)table->point_count);
    return true;
}

const Reader curves_reader = {"curves", "throughput curves (scenario,cpus,throughput)", starts, read_curves};
