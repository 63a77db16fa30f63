#include "report/render/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static char *format_list(Arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = ARENA_NEW(arena, char, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

static Block *add_block(Page *page, BlockKind kind, const char *text)
{
    Block *block = ARENA_PUSH(&page->arena, page->blocks, page->block_count);
    *block = (Block){.kind = kind,
                     .html_only = page->html_only,
                     .verbose_only = page->verbose_only,
                     .brief_only = page->brief_only,
                     .text = text};
    return block;
}

static void add_text(Page *page, BlockKind kind, const char *format, va_list arguments)
{
    const char *text = format_list(&page->arena, format, arguments);
    if (*text)
        add_block(page, kind, text);
}

#define TEXT_BLOCK_FUNCTION(function, kind)                                                                  \
    void function(Page *page, const char *format, ...)                                                       \
    {                                                                                                        \
        va_list arguments;                                                                                   \
        va_start(arguments, format);                                                                         \
        add_text(page, kind, format, arguments);                                                             \
        va_end(arguments);                                                                                   \
    }

TEXT_BLOCK_FUNCTION(page_answer, BLOCK_ANSWER)
TEXT_BLOCK_FUNCTION(page_line, BLOCK_LINE)
TEXT_BLOCK_FUNCTION(page_paragraph, BLOCK_PARAGRAPH)
TEXT_BLOCK_FUNCTION(page_heading, BLOCK_HEADING)

void page_labelled(Page *page, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_list(&page->arena, format, arguments);
    va_end(arguments);
    add_block(page, BLOCK_LINE, arena_format(&page->arena, "%s: %s", label, text))->label_length =
        strlen(label) + 1;
}

static bool is_first_said(Page *page, const char *sentence)
{
    for (size_t i = 0; i < page->caution_count; i++)
        if (strcmp(page->cautions[i], sentence) == 0)
            return false;
    *ARENA_PUSH(&page->arena, page->cautions, page->caution_count) = sentence;
    return true;
}

void page_caution(Page *page, const char *label, const char *text)
{
    const char *said = "";
    while (*text) {
        const char *stop = strstr(text, ". ");
        size_t length = stop ? (size_t)(stop - text) + 1 : strlen(text);
        const char *sentence = arena_slice(&page->arena, text, length);
        if (!*said || is_first_said(page, sentence))
            said = arena_format(&page->arena, "%s %s", said, sentence);
        text += length + (stop != NULL);
    }
    page_line(page, "%s:%s", label, said);
}

void page_code(Page *page, const char *code)
{
    size_t length = strlen(code);
    while (length > 0 && code[length - 1] == '\n')
        length--;
    add_block(page, BLOCK_CODE, arena_slice(&page->arena, code, length));
}

PageTable *page_table(Page *page, const char *title, const char *columns)
{
    PageTable *table = ARENA_NEW(&page->arena, PageTable, 1);
    table->arena = &page->arena;
    table->title = title ? arena_text(&page->arena, title) : NULL;
    while (columns && *columns) {
        bool is_numeric = *columns == '>';
        columns += is_numeric;
        size_t length = strcspn(columns, "|");
        table_column(table, arena_slice(&page->arena, columns, length), is_numeric);
        columns += length + (columns[length] == '|');
    }
    add_block(page, BLOCK_TABLE, NULL)->table = table;
    return table;
}

void table_column(PageTable *table, const char *title, bool is_numeric)
{
    Column column = {arena_text(table->arena, title), is_numeric};
    *ARENA_PUSH(table->arena, table->columns, table->column_count) = column;
}

void table_cell(PageTable *table, const char *text)
{
    table_format(table, "%s", text ? text : "");
}

void table_format(PageTable *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_list(table->arena, format, arguments);
    va_end(arguments);
    *ARENA_PUSH(table->arena, table->cells, table->cell_count) = text;
}

void table_fold(PageTable *table)
{
    table->shown_cells = table->shown_cells ? table->shown_cells : table->cell_count;
}

const char *table_at(const PageTable *table, size_t row, size_t column)
{
    size_t index = row * table->column_count + column;
    return index < table->cell_count ? table->cells[index] : "";
}

size_t table_rows(const PageTable *table)
{
    return table->column_count ? (table->cell_count + table->column_count - 1) / table->column_count : 0;
}

size_t table_shown_rows(const PageTable *table)
{
    return table->shown_cells ? table->shown_cells / table->column_count : table_rows(table);
}

size_t table_folded_count(const PageTable *table)
{
    size_t count = 0;
    for (size_t row = table_shown_rows(table); row < table_rows(table); row++)
        count += *table_at(table, row, 0) != '\0';
    return count;
}

bool block_is_text(const Block *block)
{
    return !block->html_only && !block->brief_only && block->kind != BLOCK_FIGURE &&
           (block->kind != BLOCK_TABLE || table_rows(block->table));
}

Figure *page_figure(Page *page, FigureKind kind, const char *name, const char *title)
{
    Arena *arena = &page->arena;
    Figure *figure = ARENA_NEW(arena, Figure, 1);
    *figure = (Figure){arena, kind, .name = arena_text(arena, name), .title = arena_text(arena, title)};
    add_block(page, BLOCK_FIGURE, NULL)->figure = figure;
    return figure;
}

void page_free(Page *page)
{
    arena_free(&page->arena);
    *page = (Page){0};
}
