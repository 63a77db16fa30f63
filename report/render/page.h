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
    const char *name; /* for --table, as the CSV table of the same things is named; may be NULL */
    Column *columns;
    const char **cells; /* row after row */
    size_t column_count, cell_count;
    bool details_run_on; /* on a terminal, a detail's last cell is prose of the whole width */
    size_t shown_cells;  /* 0, or where the rows start that only an HTML page has room for */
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
    bool html_only, verbose_only, brief_only;
    const char *text;
    size_t label_length; /* of the "Why:" that a line starts with; else 0 */
    PageTable *table;
    Figure *figure;
} Block;

typedef enum { WIDGET_NONE, WIDGET_EXPLORER, WIDGET_PLAYER } WidgetKind;

/* A part of the HTML page that its script builds from `content`, which is JSON. It follows the answer. */
typedef struct {
    WidgetKind kind;
    const char *title, *content;
} Widget;

/* Starts zeroed. It copies the strings that it is given. */
typedef struct {
    Arena arena;
    Block *blocks;
    size_t block_count;
    Widget widget;
    const char **cautions; /* the sentences said so far */
    size_t caution_count;
    bool html_only;    /* while set, what is added is left out of the terminal's text */
    bool verbose_only; /* likewise, unless it is verbose. Every other medium shows it. */
    bool brief_only;   /* while set, what is added stands in for that, and is shown nowhere else */
} Page;

/* A sentence that answers the command's question. */
void page_answer(Page *page, const char *format, ...) PRINTF_LIKE(2);
/* Goes right under what came before, as "Why: ..." does under an answer. */
void page_line(Page *page, const char *format, ...) PRINTF_LIKE(2);
/* The same as "LABEL: TEXT". On a terminal, the texts of such lines start in one column. */
void page_labelled(Page *page, const char *label, const char *format, ...) PRINTF_LIKE(3);
void page_paragraph(Page *page, const char *format, ...) PRINTF_LIKE(2);
void page_heading(Page *page, const char *format, ...) PRINTF_LIKE(2);
/* A line "LABEL: TEXT". Its first sentence says what is wrong here; the rest explain, and are said only once.
 */
void page_caution(Page *page, const char *label, const char *text);
/* Lines to be copied as they are, such as YAML or a command. */
void page_code(Page *page, const char *code);

/* `columns` is like "function|>share", where > marks a numeric column. Either string may be NULL.
 * A table without rows is not shown. */
PageTable *page_table(Page *page, const char *title, const char *columns);
void table_column(PageTable *table, const char *title, bool is_numeric);
/* Cells fill one row after another. */
void table_cell(PageTable *table, const char *text);
void table_format(PageTable *table, const char *format, ...) PRINTF_LIKE(2);
/* The rows from here on are folded away: text only counts them, and an HTML page unfolds them. */
void table_fold(PageTable *table);

/* For renderers. A row whose first cell is empty is a detail of the one above, and is not counted as folded.
 */
const char *table_at(const PageTable *table, size_t row, size_t column);
size_t table_rows(const PageTable *table);
size_t table_shown_rows(const PageTable *table);
size_t table_folded_count(const PageTable *table);
bool block_is_text(const Block *block); /* it belongs in the full text, and has something to show */

/* Shown by --report. --plot draws the first, or the one whose `name` is given to --figure. */
Figure *page_figure(Page *page, FigureKind kind, const char *name, const char *title);

void page_free(Page *page);

#endif
