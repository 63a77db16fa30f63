/* What a command has to say, in no particular medium: an answer, then paragraphs, tables and figures.
 *
 * Text goes in raw, users' names included. Each renderer escapes it for its own medium. */
#ifndef REPORT_RENDER_PAGE_H
#define REPORT_RENDER_PAGE_H

#include "report/render/figure.h"

typedef struct {
    const char *title;
    bool is_numeric; /* set flush right */
} Column;

typedef struct {
    Arena *arena;
    const char *title;
    Column *columns;
    const char **cells; /* row after row */
    size_t column_count, cell_count;
} PageTable;

typedef enum {
    BLOCK_ANSWER,
    BLOCK_LINE,
    BLOCK_PARAGRAPH,
    BLOCK_HEADING,
    BLOCK_CODE,
    BLOCK_TABLE,
    BLOCK_FIGURE
} BlockKind;

typedef struct {
    BlockKind kind;
    bool html_only;
    const char *text;
    PageTable *table;
    Figure *figure;
} Block;

/* Starts zeroed. It copies the strings that it is given. */
typedef struct {
    Arena arena;
    Block *blocks;
    size_t block_count;
    bool html_only; /* while set, what is added is left out of the terminal's text */
} Page;

/* A sentence that answers the command's question. */
void page_answer(Page *page, const char *format, ...) PRINTF_LIKE(2);
/* Goes right under what came before, as "Why: ..." does under an answer. */
void page_line(Page *page, const char *format, ...) PRINTF_LIKE(2);
void page_paragraph(Page *page, const char *format, ...) PRINTF_LIKE(2);
void page_heading(Page *page, const char *format, ...) PRINTF_LIKE(2);
/* Lines to be copied as they are, such as YAML or a command. */
void page_code(Page *page, const char *code);

/* `columns` is like "function|>share", where > marks a numeric column. Either string may be NULL.
 * A table without rows is not shown. */
PageTable *page_table(Page *page, const char *title, const char *columns);
void table_column(PageTable *table, const char *title, bool is_numeric);
/* Cells fill one row after another. */
void table_cell(PageTable *table, const char *text);
void table_format(PageTable *table, const char *format, ...) PRINTF_LIKE(2);

/* Shown by --report. --plot draws the first, or the one whose `name` is given to --figure. */
Figure *page_figure(Page *page, FigureKind kind, const char *name, const char *title);

void page_free(Page *page);

#endif
