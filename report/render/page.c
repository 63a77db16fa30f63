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
    *block = (Block){.kind = kind, .html_only = page->html_only, .text = text};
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
