#include "report/render/html.h"

#include <string.h>

#include "report/render/escape.h"
#include "report/render/plot.h"
#include "report/render/web.h"

enum { LONGEST_UNWRAPPED_CELL = 28 };

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" "
    "content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n";

static const struct {
    const char *class, *scripts[2];
} widgets[] = {[WIDGET_NONE] = {"", {"", ""}},
               [WIDGET_EXPLORER] = {"explorer", {web_explorer_js, ""}},
               [WIDGET_PLAYER] = {"player", {web_film_js, web_player_js}}};

static void write_element(const char *tag, const char *class, const char *text, Text *html)
{
    text_format(html, "<%s", tag);
    if (class)
        text_format(html, " class=\"%s\"", class);
    text_add(html, ">");
    escape_html(html, text);
    text_format(html, "</%s>\n", tag);
}

/* By which it is sorted: the first quantity in it, so that 900ns is less than 1.2us. */
static void write_value(const char *cell, Text *html)
{
    Text plain = {0};
    Quantity quantity;
    Error ignored;
    bool has_value = false;
    /* The longest run of its first two words that is one, as in "2 ms", "1us to 2us" or "4 runs". */
    for (int words = 0; words < 2 && *cell; words++) {
        do
            text_add_bytes(&plain, cell, *cell != ',');
        while (*++cell && *cell != ' ');
        Quantity longer;
        if (quantity_parse(text_string(&plain), NO_PLACE, &longer, &ignored)) {
            quantity = longer;
            has_value = true;
        }
    }
    if (has_value)
        text_format(html, " data-value=\"%.9g\"", quantity.value);
    text_free(&plain);
}

static void write_row(const PageTable *table, size_t row, Text *html)
{
    text_add(html, "<tr>");
    for (size_t i = 0; i < table->column_count; i++) {
        const char *cell = table_at(table, row, i);
        if (table->columns[i].is_numeric)
            text_add(html, "<td class=\"number\"");
        else
            text_add(html, display_width(cell) > LONGEST_UNWRAPPED_CELL ? "<td class=\"long\"" : "<td");
        write_value(cell, html);
        text_add(html, ">");
        escape_html(html, cell);
        text_add(html, "</td>");
    }
    text_add(html, "</tr>\n");
}

/* A row and its details are one body, which sorting and folding keep together. */
static void write_table(const PageTable *table, Text *html)
{
    if (!table_rows(table))
        return;
    if (table->title)
        write_element("h3", NULL, table->title, html);
    text_add(html, "<div class=\"table\" tabindex=\"0\"><table>\n<thead><tr>\n");
    for (size_t i = 0; i < table->column_count; i++)
        write_element("th", table->columns[i].is_numeric ? "number" : NULL, table->columns[i].title, html);
    text_add(html, "</tr></thead>\n");
    for (size_t row = 0; row < table_rows(table); row++) {
        if (row == 0 || *table_at(table, row, 0))
            text_format(html, "%s<tbody%s>", row ? "</tbody>" : "",
                        row < table_shown_rows(table) ? "" : " class=\"folded\"");
        write_row(table, row, html);
    }
    text_add(html, "</tbody>\n</table></div>\n");
}

/* Hidden until its script has filled it. */
static void write_widget(const Widget *widget, Text *html)
{
    if (!widget->kind)
        return;
    text_format(html, "<section class=\"widget %s\" hidden data-content=\"", widgets[widget->kind].class);
    escape_html(html, widget->content);
    text_add(html, "\">\n");
    write_element("h2", NULL, widget->title, html);
    text_add(html, "</section>\n");
}

/* Drawings share a page, so each gets ids of its own: a mark that is defined inside a
 * hidden drawing may not show. gnuplot's titles would come up as tool tips. */
static void embed_svg(const char *svg, size_t number, Text *html)
{
    static const char *const id_starts[] = {"id='", "id=\"", "href='#", "url(#"};
    bool is_in_tag = false;
    for (const char *at = strstr(svg, "<svg"); at && *at;) {
        const char *title_end = strncmp(at, "<title>", 7) == 0 ? strstr(at, "</title>") : NULL;
        if (title_end) {
            at = title_end + strlen("</title>");
            continue;
        }
        is_in_tag = *at == '<' || (is_in_tag && *at != '>');
        size_t length = 0;
        for (size_t i = 0; is_in_tag && i < COUNT_OF(id_starts); i++)
            if (strncmp(at, id_starts[i], strlen(id_starts[i])) == 0)
                length = strlen(id_starts[i]);
        text_add_bytes(html, at, length ? length : 1);
        if (length)
            text_format(html, "f%zu-", number);
        at += length ? length : 1;
    }
}

/* Drawn twice, since a figure that is shrunk to fit a phone cannot be read. */
static void write_figure(const Figure *figure, size_t number, Text *html, Notes *notes)
{
    Text wide = {0}, narrow = {0};
    Error error = {0};
    if (plot_draw(figure, (Canvas){.title = ""}, &wide, &error) &&
        plot_draw(figure, (Canvas){.title = "", .is_narrow = true}, &narrow, &error)) {
        text_add(html, "<figure>\n");
        write_element("figcaption", NULL, figure->title, html);
        text_add(html, "<div role=\"img\" aria-label=\"");
        escape_html(html, figure->title);
        text_add(html, "\">\n<div class=\"wide\">\n");
        embed_svg(wide.bytes, 2 * number, html);
        text_add(html, "</div>\n<div class=\"narrow\">\n");
        embed_svg(narrow.bytes, 2 * number + 1, html);
        text_add(html, "</div>\n</div>\n</figure>\n");
    } else {
        notes_add(notes, NO_PLACE, "in the report, %s", error.message);
    }
    text_free(&wide);
    text_free(&narrow);
}

void html_write(const Page *page, const char *title, Text *html, Notes *notes)
{
    static const struct {
        const char *tag, *class;
    } elements[] = {[BLOCK_ANSWER] = {"p", "answer"},
                    [BLOCK_LINE] = {"p", "line"},
                    [BLOCK_PARAGRAPH] = {"p", NULL},
                    [BLOCK_HEADING] = {"h2", NULL},
                    [BLOCK_CODE] = {"pre", NULL}};
    text_format(html, "%s<style>\n%s</style>\n", head, web_page_css);
    write_element("title", NULL, title, html);
    text_add(html, "</head>\n<body>\n<main>\n");
    write_element("h1", NULL, title, html);
    bool is_answered = false;
    for (size_t i = 0; i < page->block_count; i++) {
        const Block *block = &page->blocks[i];
        if (block->brief_only)
            continue;
        if (!is_answered && (is_answered = block->kind == BLOCK_TABLE || block->kind == BLOCK_FIGURE))
            write_widget(&page->widget, html);
        if (block->kind == BLOCK_TABLE)
            write_table(block->table, html);
        else if (block->kind != BLOCK_FIGURE)
            write_element(elements[block->kind].tag, elements[block->kind].class, block->text, html);
        else if (!figure_is_empty(block->figure))
            write_figure(block->figure, i, html, notes);
    }
    text_format(html, "</main>\n<script>\n%s%s%s</script>\n</body>\n</html>\n", web_page_js,
                widgets[page->widget.kind].scripts[0], widgets[page->widget.kind].scripts[1]);
}
