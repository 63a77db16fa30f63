#include "report/render/markup.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "report/render/escape.h"

/* How a language sets a row of cells. */
typedef struct {
    const char *start, *between, *end;
    void (*text)(Text *out, const char *text);
    void (*number)(Text *out, const char *text);
} RowMarks;

static void write_heading_row(const PageTable *table, const RowMarks *marks, Text *out)
{
    for (size_t i = 0; i < table->column_count; i++) {
        text_add(out, i ? marks->between : marks->start);
        marks->text(out, table->columns[i].title);
    }
    text_add(out, marks->end);
}

static void write_rows(const PageTable *table, const RowMarks *marks, Text *out)
{
    for (size_t row = 0; row < table_shown_rows(table); row++) {
        for (size_t i = 0; i < table->column_count; i++) {
            text_add(out, i ? marks->between : marks->start);
            (table->columns[i].is_numeric ? marks->number : marks->text)(out, table_at(table, row, i));
        }
        text_add(out, marks->end);
    }
}

static void write_markdown_table(const PageTable *table, Text *out)
{
    static const RowMarks marks = {"| ", " | ", " |\n", escape_markdown, escape_markdown};
    write_heading_row(table, &marks, out);
    for (size_t i = 0; i < table->column_count; i++)
        text_add(out, table->columns[i].is_numeric ? "|--:" : "|---");
    text_add(out, "|\n");
    write_rows(table, &marks, out);
    if (table_folded_count(table))
        text_format(out, "\nand %s more\n", phrase_number((double)table_folded_count(table)).text);
}

/* With a true minus, and a thin space before a unit of time. */
static void write_latex_number(Text *out, const char *text)
{
    Text safe = {0};
    escape_latex(&safe, text);
    for (size_t i = 0; i < safe.length; i++) {
        const char *at = safe.bytes + i;
        bool follows_digit = i > 0 && isdigit((unsigned char)at[-1]);
        if (follows_digit && (*at == 's' || (strchr("num", *at) && at[1] == 's')))
            text_add(out, "\\,");
        if (follows_digit && strncmp(at, "us", 2) == 0)
            text_add(out, "\\textmu ");
        else if (*at == '-' && isdigit((unsigned char)at[1]) && (i == 0 || at[-1] == ' '))
            text_add(out, "$-$");
        else
            text_add_bytes(out, at, 1);
    }
    text_free(&safe);
}

static void write_latex_table(const PageTable *table, Text *out)
{
    static const RowMarks marks = {"", " & ", " \\\\\n", escape_latex, write_latex_number};
    text_add(out, "% Needs \\usepackage{booktabs}. ");
    escape_terminal(out, table->title ? table->title : "");
    text_add(out, "\n\\begin{tabular}{");
    for (size_t i = 0; i < table->column_count; i++)
        text_add(out, table->columns[i].is_numeric ? "r" : "l");
    text_add(out, "}\n\\toprule\n");
    write_heading_row(table, &marks, out);
    text_add(out, "\\midrule\n");
    write_rows(table, &marks, out);
    if (table_folded_count(table))
        text_format(out, "\\multicolumn{%zu}{l}{and %s more} \\\\\n", table->column_count,
                    phrase_number((double)table_folded_count(table)).text);
    text_add(out, "\\bottomrule\n\\end{tabular}\n");
}

/* Several tables may share a name, as the savings of each change do. */
static bool write_named(const Page *page, const char *name, void (*write)(const PageTable *, Text *),
                        Text *out, Error *error)
{
    Text known = {0};
    size_t count = 0, written = 0;
    for (const Block *block = page->blocks; block < page->blocks + page->block_count; block++) {
        if (block->kind != BLOCK_TABLE || !block_is_text(block))
            continue;
        const PageTable *table = block->table;
        char number[24];
        snprintf(number, sizeof number, "%zu", ++count);
        if (strcmp(name, number) == 0 || (table->name && strcmp(name, table->name) == 0)) {
            text_add(out, written++ ? "\n" : "");
            write(table, out);
        }
        const char *title = table->title ? table->title : table->columns[0].title;
        text_format(&known, table->name ? "%s%s or %s" : "%s%s (%s)", count > 1 ? ", " : "", number,
                    table->name ? table->name : title);
    }
    if (count == 0)
        error_input(error, "this answer has no table");
    else if (written == 0)
        error_input(error, "--table: no table is named \"%s\"; this answer has %s", name,
                    text_string(&known));
    text_free(&known);
    return written > 0;
}

bool latex_write(const Page *page, const char *name, Text *out, Error *error)
{
    return write_named(page, name ? name : "1", write_latex_table, out, error);
}

static void write_paragraph(const char *before, const char *text, const char *after, Text *out)
{
    text_add(out, before);
    escape_markdown(out, text + strspn(text, " "));
    text_format(out, "%s\n", after);
}

/* Indented, since no text can end such a block, as it could a fenced one. */
static void write_code(const char *code, Text *out)
{
    Text safe = {0};
    escape_terminal_lines(&safe, code);
    for (char *rest = safe.bytes; rest;)
        text_format(out, "    %s\n", strsep(&rest, "\n"));
    text_free(&safe);
}

static void write_block(const Block *block, Text *out)
{
    if (block->kind == BLOCK_TABLE && block->table->title)
        write_paragraph("### ", block->table->title, "\n", out);
    if (block->kind == BLOCK_TABLE)
        write_markdown_table(block->table, out);
    else if (block->kind == BLOCK_CODE)
        write_code(block->text, out);
    else if (block->kind == BLOCK_ANSWER)
        write_paragraph("**", block->text, "**", out);
    else
        write_paragraph(block->kind == BLOCK_HEADING ? "## " : "", block->text, "", out);
}

bool markdown_write(const Page *page, const char *name, Text *out, Error *error)
{
    if (name)
        return write_named(page, name, write_markdown_table, out, error);
    for (const Block *block = page->blocks; block < page->blocks + page->block_count; block++)
        if (block_is_text(block)) {
            text_add(out, out->length ? "\n" : "");
            write_block(block, out);
        }
    return true;
}
