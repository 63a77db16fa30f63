/* Core-to-core latencies in nanoseconds, one way: either triangle of a matrix or both, with or without CPU
 * numbers along its edges. core-to-core-latency prints both forms. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/scan/cells.h"
#include "evidence/readers/scan/reader.h"

#define FASTEST_NANOSECONDS 0.5
#define SLOWEST_NANOSECONDS 1e5

typedef struct {
    char separator;
    bool is_labelled;
    uint32_t side;      /* 0 if only the number of rows tells */
    uint32_t first_row; /* 1 where the first, being empty, has been lost */
} MatrixForm;

/* NaN for a cell with nothing in it. */
static bool read_cell(Word cell, double *nanoseconds)
{
    const char *spread = memmem(cell.text, cell.length, "±", strlen("±"));
    if (spread)
        cell.length = (size_t)(spread - cell.text);
    *nanoseconds = NAN;
    if (!cell.length || word_is(cell, "-") || word_is(cell, "nan") || word_is(cell, "NaN"))
        return true;
    if (!cell_number(cell, nanoseconds))
        return false;
    *nanoseconds = *nanoseconds > 0 ? *nanoseconds : NAN;
    return true;
}

static bool is_label(Word cell, uint32_t cpu)
{
    double number;
    while (cell.length && (isalpha((unsigned char)*cell.text) || *cell.text == ' '))
        cell = (Word){cell.text + 1, cell.length - 1};
    return word_count(cell, &number) && number == cpu;
}

/* How many CPUs the line numbers from 0, after a corner cell or none; 0 if it is not such a line. */
static uint32_t count_labels(const char *line, char separator)
{
    const char *cursor = line;
    uint32_t count = is_label(cell_next(&cursor, separator), 0);
    while (cursor && !cells_are_empty(cursor) && count <= LIMIT_CPUS)
        if (!is_label(cell_next(&cursor, separator), count++))
            return 0;
    return count;
}

/* All 0 if a cell is no latency. */
typedef struct {
    uint32_t cells, filled;
    uint32_t reach;   /* up to the last that is filled */
    uint32_t leading; /* filled before the first that is empty */
} RowShape;

static RowShape row_shape(const char *line, char separator)
{
    RowShape shape = {0};
    for (const char *cursor = line; cursor && shape.cells <= LIMIT_CPUS; shape.cells++) {
        double value;
        if (!read_cell(cell_next(&cursor, separator), &value))
            return (RowShape){0};
        if (isnan(value))
            continue;
        shape.leading += shape.leading == shape.cells;
        shape.filled++;
        shape.reach = shape.cells + 1;
    }
    return shape;
}

static bool is_row_of_triangle(RowShape shape, uint32_t row)
{
    return shape.leading == row && shape.filled == row;
}

static bool find_labelled_form(const Source *source, size_t at, MatrixForm *form)
{
    const char *line = source_line(source, at);
    *form = (MatrixForm){.separator = cells_separator(line), .is_labelled = true};
    form->side = count_labels(line, form->separator);
    for (uint32_t row = 0; row < 2 && form->side >= 2; row++) {
        const char *cursor = source_line(source, at + 1 + row);
        if (!is_label(cell_next(&cursor, form->separator), row))
            return false;
    }
    return form->side >= 2;
}

/* As a list of CPUs does, whose zeros can look like a diagonal. */
static bool numbers_its_rows(const Source *source, size_t at, char separator)
{
    const char *line = source_line(source, at), *below = source_line(source, at + 1);
    double number;
    return word_count(cell_next(&line, separator), &number) && number < LIMIT_CPUS &&
           is_label(cell_next(&below, separator), (uint32_t)number + 1);
}

/* What marks a matrix is its empty diagonal. */
static bool find_bare_form(const Source *source, size_t at, MatrixForm *form)
{
    *form = (MatrixForm){.separator = cells_separator(source_line(source, at + 1))};
    RowShape first = row_shape(source_line(source, at), form->separator);
    if (!first.cells || numbers_its_rows(source, at, form->separator))
        return false;
    RowShape second = row_shape(source_line(source, at + 1), form->separator);
    if (is_row_of_triangle(first, 1) && is_row_of_triangle(second, 2)) {
        form->first_row = 1;
        return form->separator != ' ' &&
               is_row_of_triangle(row_shape(source_line(source, at + 2), form->separator), 3);
    }
    /* A separator at the end of each line makes a column too many. */
    uint32_t side = form->side = first.filled && first.reach + 1 == first.cells ? first.reach : first.cells;
    if (side < 2 || second.cells != first.cells || first.leading > 0 || second.leading > 1)
        return false;
    return first.filled == 0 ? is_row_of_triangle(second, 1)
                             : first.filled == side - 1 && second.filled == side - 2 + second.leading;
}

static bool find_form(const Source *source, size_t at, MatrixForm *form)
{
    return find_labelled_form(source, at, form) || find_bare_form(source, at, form);
}

static bool starts(const Source *source, size_t at)
{
    MatrixForm form;
    return find_form(source, at, &form);
}

static uint32_t count_triangle_rows(const Scan *scan, const MatrixForm *form)
{
    uint32_t row = 1;
    while (row <= LIMIT_CPUS &&
           row_shape(source_line(scan->source, scan->at + row - 1), form->separator).filled)
        row++;
    return row;
}

/* A lower triangle with a separator at the end of each line looks just like one that has lost its last row.
 */
static void allow_trailing_separator(const Scan *scan, MatrixForm *form)
{
    enum { FEWEST_ROWS_TO_TELL = 3 };
    Scan below = *scan;
    below.at++;
    if (row_shape(scan_line(scan), form->separator).filled || form->side <= FEWEST_ROWS_TO_TELL ||
        count_triangle_rows(&below, form) + 1 != form->side ||
        row_shape(source_line(scan->source, source_skip_empty(scan->source, scan->at + form->side - 1)),
                  form->separator)
            .filled)
        return;
    form->side--;
    notes_add(
        scan->notes, scan_place(scan),
        "the matrix has %u rows and an empty column after them, so it is read as %u CPUs; if there are %u, "
        "its last row is missing",
        form->side, form->side, form->side + 1);
}

static bool read_row(Scan *scan, const MatrixForm *form, uint32_t row, double *cells, Error *error)
{
    /* Only the first row of a lower triangle and the last of an upper one have nothing in them. */
    bool may_be_empty = row == 0 || (row + 1 == form->side && cells[1] > 0);
    while (!may_be_empty && scan_more(scan) && cells_are_empty(scan_line(scan)))
        scan->at++;
    const char *cursor = scan_line(scan);
    if (!scan_more(scan) || (form->is_labelled && !is_label(cell_next(&cursor, form->separator), row)))
        return error_at(error, scan_place(scan),
                        "expected the row of CPU %u, of %u; was the matrix cut short?", row, form->side);
    for (uint32_t column = 0; cursor; column++) {
        Word cell = cell_next(&cursor, form->separator);
        Place place = {scan->source->name, scan_place(scan).line,
                       (uint32_t)(cell.text - scan_line(scan)) + 1};
        double value;
        if (!read_cell(cell, &value))
            return error_at(error, place, "\"%.*s\" is no latency; give a number of nanoseconds",
                            WORD_SHOWN(cell));
        if (isnan(value) || column == row)
            continue;
        if (column >= form->side)
            return error_at(error, place, "the row has more than the %u cells of a square matrix",
                            form->side);
        if (value < FASTEST_NANOSECONDS || value > SLOWEST_NANOSECONDS)
            return error_at(error, place, "no line passes between CPUs in %g ns; give nanoseconds", value);
        cells[(size_t)row * form->side + column] = value * 1e-9;
    }
    return true;
}

static bool mirror(const Evidence *table, double *cells, size_t side, Error *error)
{
    for (size_t row = 0; row < side; row++)
        for (size_t column = 0; column < row; column++) {
            double *below = &cells[row * side + column], *above = &cells[column * side + row];
            if (*below + *above == 0)
                return error_at(error, table->place,
                                "the matrix has no latency between CPUs %zu and %zu; measure every pair",
                                column, row);
            *below = *above = (*below + *above) / ((*below > 0) + (*above > 0));
        }
    return true;
}

static bool read_matrix(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    MatrixForm form;
    find_form(scan->source, scan->at, &form);
    form.side = form.side ? form.side : count_triangle_rows(scan, &form);
    if (!form.is_labelled && !form.first_row)
        allow_trailing_separator(scan, &form);
    if (form.side > LIMIT_CPUS)
        return error_at(error, table->place, "the matrix has more than %d CPUs, which is the limit",
                        LIMIT_CPUS);
    double *cells = ARENA_NEW(scan->arena, double, (size_t)form.side *form.side);
    scan->at += form.is_labelled;
    for (uint32_t row = form.first_row; row < form.side; row++, scan->at++)
        if (!read_row(scan, &form, row, cells, error))
            return false;
    table->cpus = form.side;
    table->latencies = cells;
    return mirror(table, cells, form.side, error);
}

const Reader latency_matrix_reader = {"latency", "core-to-core latency matrices", starts, read_matrix};
