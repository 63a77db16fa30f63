#include "report/render/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "report/render/escape.h"

/* A longer cell runs on, so that one long name does not push every row off the screen. */
enum { WIDEST_COLUMN = 80, LABEL_COLUMNS = 7 };

static void pad(Text *out, size_t spaces)
{
    text_format(out, "%*s", (int)spaces, "");
}

void terminal_wrap(Text *out, const char *words, size_t column, size_t indent, size_t columns)
{
    Text safe = {0};
    escape_terminal(&safe, words);
    char *rest = safe.bytes;
    for (bool is_first = true; rest; is_first = false) {
        const char *word = strsep(&rest, " ");
        size_t width = display_width(word);
        bool is_full = !is_first && columns && column + 1 + width > columns;
        if (is_full && !*word)
            continue;
        while (is_full && out->length > 0 && out->bytes[out->length - 1] == ' ')
            out->length--;
        if (is_full)
            text_add(out, "\n");
        pad(out, is_full ? indent : !is_first);
        column = (is_full ? indent : column + !is_first) + width;
        text_add(out, word);
    }
    text_add(out, "\n");
    text_free(&safe);
}

static void write_prose(const char *words, bool is_bold, size_t indent, Terminal terminal, Text *out)
{
    is_bold &= terminal.has_styles;
    if (is_bold)
        text_add(out, "\033[1m");
    terminal_wrap(out, words, 0, indent, terminal.columns);
    if (is_bold) {
        out->length--;
        text_add(out, "\033[0m\n");
    }
}

/* Row 0 is the header. */
static size_t escaped_cell(const PageTable *table, size_t row, size_t column, Text *cell)
{
    cell->length = 0;
    escape_terminal(cell, row == 0 ? table->columns[column].title : table_at(table, row - 1, column));
    return display_width(text_string(cell));
}

static bool runs_on(const PageTable *table, size_t row)
{
    return table->details_run_on && row > 0 && !*table_at(table, row - 1, 0);
}

static void write_row(const PageTable *table, size_t row, const size_t *widths, Text *out)
{
    Text cell = {0};
    size_t start = out->length;
    if (runs_on(table, row)) {
        pad(out, LABEL_COLUMNS - 1);
        terminal_wrap(out, table_at(table, row - 1, table->column_count - 1), LABEL_COLUMNS - 1,
                      LABEL_COLUMNS - 1, SCREEN_COLUMNS);
        return;
    }
    for (size_t column = 0; column < table->column_count; column++) {
        size_t width = escaped_cell(table, row, column, &cell);
        size_t room = widths[column] > width ? widths[column] - width : 0;
        bool is_numeric = table->columns[column].is_numeric;
        pad(out, 2 + (is_numeric ? room : 0));
        text_add(out, text_string(&cell));
        pad(out, is_numeric ? 0 : room);
    }
    while (out->length > start && out->bytes[out->length - 1] == ' ')
        out->length--;
    text_add(out, out->length > start ? "\n" : "");
    text_free(&cell);
}

static void write_table(const PageTable *table, Terminal terminal, Text *out)
{
    size_t rows = table_shown_rows(table);
    size_t *widths = NEW(size_t, table->column_count);
    Text cell = {0};
    for (size_t row = 0; row <= rows; row++)
        for (size_t column = 0; column < table->column_count; column++) {
            size_t width = escaped_cell(table, row, column, &cell);
            if (width > widths[column] && width <= WIDEST_COLUMN && !runs_on(table, row))
                widths[column] = width;
        }
    if (table->title)
        write_prose(table->title, true, 0, terminal, out);
    for (size_t row = 0; row <= rows; row++)
        write_row(table, row, widths, out);
    if (table_folded_count(table))
        text_format(out, "  and %s more\n", phrase_number((double)table_folded_count(table)).text);
    text_free(&cell);
    free(widths);
}

static void write_code(const char *code, Text *out)
{
    Text safe = {0};
    escape_terminal_lines(&safe, code);
    for (char *rest = safe.bytes; rest;) {
        const char *line = strsep(&rest, "\n");
        text_format(out, "%s%s\n", *line ? "  " : "", line);
    }
    text_free(&safe);
}

static void write_labelled(const Block *block, Terminal terminal, Text *out)
{
    size_t column = block->label_length < LABEL_COLUMNS ? LABEL_COLUMNS : block->label_length + 1;
    text_add_bytes(out, block->text, block->label_length);
    pad(out, column - block->label_length);
    terminal_wrap(out, block->text + block->label_length + 1, column, LABEL_COLUMNS, terminal.columns);
}

static bool is_shown(const Block *block, Terminal terminal)
{
    if (block->brief_only)
        return !terminal.is_verbose && (block->kind != BLOCK_TABLE || table_rows(block->table));
    return block_is_text(block) && (terminal.is_verbose || !block->verbose_only);
}

static bool has_short_form(const Page *page)
{
    for (size_t i = 0; i < page->block_count; i++)
        if (page->blocks[i].verbose_only)
            return true;
    return false;
}

static void write_blocks(const Page *page, Terminal terminal, Text *out)
{
    const Block *previous = NULL;
    for (size_t i = 0; i < page->block_count; i++) {
        const Block *block = &page->blocks[i];
        if (!is_shown(block, terminal))
            continue;
        if (previous && previous->kind != BLOCK_HEADING && block->kind != BLOCK_LINE &&
            block->kind != BLOCK_CODE)
            text_add(out, "\n");
        if (block->kind == BLOCK_TABLE)
            write_table(block->table, terminal, out);
        else if (block->kind == BLOCK_CODE)
            write_code(block->text, out);
        else if (block->label_length)
            write_labelled(block, terminal, out);
        else
            write_prose(block->text, block->kind == BLOCK_ANSWER || block->kind == BLOCK_HEADING,
                        block->kind == BLOCK_LINE ? 2 : 0, terminal, out);
        previous = block;
    }
}

void terminal_write(const Page *page, Terminal terminal, Text *out)
{
    if (!terminal.is_verbose && has_short_form(page) &&
        (!terminal.columns || terminal.columns > SCREEN_COLUMNS))
        terminal.columns = SCREEN_COLUMNS;
    write_blocks(page, terminal, out);
}

size_t terminal_lines_left(const Page *page)
{
    Text text = {0};
    write_blocks(page, (Terminal){.columns = SCREEN_COLUMNS}, &text);
    size_t left = SCREEN_LINES;
    for (size_t i = 0; i < text.length && left > 0; i++)
        left -= text.bytes[i] == '\n';
    text_free(&text);
    return left;
}
