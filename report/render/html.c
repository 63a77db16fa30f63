#include "report/render/html.h"

#include <string.h>

#include "report/render/escape.h"
#include "report/render/plot.h"

enum { LONGEST_UNWRAPPED_CELL = 28 };

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
    "'unsafe-inline'\">\n"
    "<style>\n"
    "body { margin: 0; background: #fff; color: #1b1f23; font: 16px/1.5 system-ui, sans-serif; }\n"
    "main { max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; }\n"
    "h1, h2, h3, p, figcaption { overflow-wrap: anywhere; }\n"
    "h1 { margin: 0 0 1rem; color: #57606a; font: 1rem ui-monospace, monospace; }\n"
    "h2 { margin: 2.5rem 0 .5rem; padding-bottom: .2rem; border-bottom: 1px solid #d0d7de; font-size: "
    "1.25rem; }\n"
    "h3, figcaption { margin: 1.75rem 0 .4rem; font-size: 1rem; font-weight: 600; }\n"
    "p { margin: 1.25rem 0 0; }\n"
    "p.line { margin-top: .4rem; }\n"
    "p.answer { margin-top: 1.5rem; padding: .6rem .9rem; border-left: 4px solid #0072b2; background: "
    "#eef5fa;\n"
    "  font-size: 1.15rem; font-weight: 600; }\n"
    "pre { margin: .6rem 0; padding: .7rem .9rem; overflow-x: auto; background: #f4f6f8; font-size: .875rem; "
    "}\n"
    /* A shadow shows at the edge while there is more to scroll to. */
    ".table { margin-top: 1.5rem; overflow-x: auto;\n"
    "  background: linear-gradient(to left, #fff 50%, #fff0) right / 2rem 100% no-repeat local,\n"
    "    linear-gradient(to left, #0003, #0000) right / .75rem 100% no-repeat scroll; }\n"
    "h2 + .table, h3 + .table { margin-top: 0; }\n"
    "table { border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }\n"
    "th, td { padding: .25rem .6rem; border-bottom: 1px solid #e4e8ec; text-align: left; vertical-align: "
    "top;\n"
    "  white-space: nowrap; }\n"
    "th { border-bottom-color: #8c959f; color: #57606a; font-weight: 600; }\n"
    "tr > :first-child { padding-left: 0; }\n"
    ".number { text-align: right; }\n"
    ".long { min-width: 16rem; white-space: normal; overflow-wrap: break-word; }\n"
    "figure { margin: 0; break-inside: avoid; }\n"
    "svg { max-width: 100%; height: auto; }\n"
    ".narrow { display: none; }\n"
    "@media screen and (max-width: 560px) {\n"
    "  .wide { display: none; }\n  .narrow { display: block; }\n  table { font-size: .75rem; }\n"
    "  th, td { padding: .25rem .35rem; }\n  th { white-space: normal; vertical-align: bottom; }\n"
    "  .long { min-width: 9rem; }\n  pre { white-space: pre-wrap; overflow-wrap: anywhere; }\n"
    "}\n"
    "</style>\n";

static void write_element(const char *tag, const char *class, const char *text, Text *html)
{
    text_format(html, "<%s", tag);
    if (class)
        text_format(html, " class=\"%s\"", class);
    text_add(html, ">");
    escape_html(html, text);
    text_format(html, "</%s>\n", tag);
}

static void write_table(const PageTable *table, Text *html)
{
    if (!table->cell_count || !table->column_count)
        return;
    if (table->title)
        write_element("h3", NULL, table->title, html);
    text_add(html, "<div class=\"table\" tabindex=\"0\"><table>\n<thead><tr>\n");
    for (size_t i = 0; i < table->column_count; i++)
        write_element("th", table->columns[i].is_numeric ? "number" : NULL, table->columns[i].title, html);
    text_add(html, "</tr></thead>\n<tbody><tr>\n");
    for (size_t i = 0; i < table->cell_count; i++) {
        if (i > 0 && i % table->column_count == 0)
            text_add(html, "</tr><tr>\n");
        const char *class = display_width(table->cells[i]) > LONGEST_UNWRAPPED_CELL ? "long" : NULL;
        write_element("td", table->columns[i % table->column_count].is_numeric ? "number" : class,
                      table->cells[i], html);
    }
    text_add(html, "</tr></tbody>\n</table></div>\n");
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
        text_add(html, "<div class=\"wide\">\n");
        embed_svg(wide.bytes, 2 * number, html);
        text_add(html, "</div>\n<div class=\"narrow\">\n");
        embed_svg(narrow.bytes, 2 * number + 1, html);
        text_add(html, "</div>\n</figure>\n");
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
    text_add(html, head);
    write_element("title", NULL, title, html);
    text_add(html, "</head>\n<body>\n<main>\n");
    write_element("h1", NULL, title, html);
    for (size_t i = 0; i < page->block_count; i++) {
        const Block *block = &page->blocks[i];
        if (block->kind == BLOCK_TABLE)
            write_table(block->table, html);
        else if (block->kind != BLOCK_FIGURE)
            write_element(elements[block->kind].tag, elements[block->kind].class, block->text, html);
        else if (!figure_is_empty(block->figure))
            write_figure(block->figure, i, html, notes);
    }
    text_add(html, "</main>\n</body>\n</html>\n");
}
