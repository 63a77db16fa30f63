/* FreeBSD's pmcstat: the top of -T, and the call graphs of -G. Both run from a function to its callers. */
#include <math.h>
#include <string.h>

#include "evidence/readers/profiles/function_table.h"

enum { PREAMBLE_LINES = 3, DEEPEST_GRAPH = 128 };

/* A line of -G: "12.34%  [1234]  lock_delay @ /boot/kernel/kernel", indented by a blank for each level. */
typedef struct {
    size_t indent;
    double share, samples; /* the share is of the line that it stands under */
    Word name;
} PmcNode;

static bool is_top_heading(const char *line)
{
    return line_after(line, "%SAMP IMAGE FUNCTION") != NULL;
}

static bool split_node(const char *line, PmcNode *node)
{
    const char *cursor = line;
    node->indent = strspn(line, " \t");
    if (!word_percent(word_next(&cursor), &node->share))
        return false;
    Word count = word_next(&cursor);
    node->name = word_without_remark(word_before(word_of(skip_blanks(cursor)), " @"));
    return word_starts(count, "[") && word_ends(count, "]") && node->name.length && node->share <= 1 &&
           word_count((Word){count.text + 1, count.length - 2}, &node->samples);
}

static bool starts(const Source *source, size_t at)
{
    PmcNode node;
    return is_top_heading(source_line(source, at)) || split_node(source_line(source, at), &node);
}

/* "PMC: [EVENT] Samples: 50000 (100.0%)" or "@ EVENT [50000 samples]". */
static void read_preamble(Scan *scan, Evidence *table)
{
    for (size_t back = 1; back <= PREAMBLE_LINES && back <= scan->at && !table->event; back++) {
        const char *line = source_line(scan->source, scan->at - back);
        const char *top = line_after(line, "PMC: ["), *rest = top ? top : line_after(line, "@ ");
        if (!rest)
            continue;
        table->event = scan_keep(scan, word_before(word_next(&rest), "]"));
        const char *count = line_after(rest, top ? "Samples:" : "[");
        if (count)
            word_count(word_next(&count), &table->samples);
    }
}

static uint32_t start_graph(FunctionTable *profile, Word name, double share)
{
    SeenFunction *function = function_table_add(profile, name);
    function->share = share;
    function_table_add_graph(profile, function->name);
    profile->table->graphs[profile->table->graph_count - 1].callee_first = true;
    return function_table_add_call(profile, function->name, NO_CALL, share);
}

/* An only caller is printed bare, and each of several as "NAME:PERCENT". The window may cut the last. */
static void read_callers(FunctionTable *profile, const char *cursor, uint32_t root, double share)
{
    Word callers = word_without_remark(word_of(cursor));
    bool several = memchr(callers.text, ':', callers.length) != NULL;
    for (Word word; (word = word_next(&cursor)).length && word.text < callers.text + callers.length;) {
        if (word_is(word, "..."))
            return;
        const char *colon = memrchr(word.text, ':', word.length);
        double percent = 100 * share;
        if (several && !(colon && word_decimal(word_between(colon + 1, cursor), &percent) && percent >= 0))
            return;
        Word name = several ? word_between(word.text, colon) : word;
        uint32_t call = function_table_add_call(profile, function_table_name(profile, name), root,
                                                fmin(share, percent / 100));
        root = several ? root : call;
    }
}

static bool read_top(FunctionTable *profile, Error *error)
{
    Scan *scan = profile->scan;
    for (scan->at++; scan_more(scan) && !function_table_is_full(profile); scan->at++) {
        const char *cursor = scan_line(scan);
        double percent;
        Word first = word_next(&cursor);
        if (!word_decimal(first, &percent) || first.length < 3 ||
            !strchr(".,", first.text[first.length - 2]) || percent < 0 || percent > 100) {
            if (scan_passes_gap(scan, profile->table))
                continue;
            break;
        }
        word_next(&cursor);
        Word name = word_next(&cursor);
        if (!name.length)
            return error_at(error, scan_place(scan),
                            "the row is cut short before its function; paste whole lines");
        read_callers(profile, cursor, start_graph(profile, name, percent / 100), percent / 100);
    }
    return true;
}

static void read_graphs(FunctionTable *profile)
{
    Scan *scan = profile->scan;
    struct {
        size_t indent;
        uint32_t call;
    } open[DEEPEST_GRAPH];
    size_t depth = 0;
    for (PmcNode node; scan_more(scan) && !function_table_is_full(profile); scan->at++) {
        if (!split_node(scan_line(scan), &node)) {
            if (scan_passes_gap(scan, profile->table))
                continue;
            break;
        }
        while (depth && open[depth - 1].indent >= node.indent)
            depth--;
        if (depth == DEEPEST_GRAPH)
            continue;
        if (depth) {
            uint32_t callee = open[depth - 1].call;
            open[depth].call =
                function_table_add_call(profile, function_table_name(profile, node.name), callee,
                                        node.share * profile->table->calls[callee].share);
        } else {
            open[depth].call = start_graph(profile, node.name, node.share);
            profile->table->functions[profile->table->function_count - 1].self = node.samples;
        }
        open[depth++].indent = node.indent;
    }
}

static bool read_pmcstat(Scan *scan, Error *error)
{
    FunctionTable profile = {.scan = scan, .table = scan_add_table(scan)};
    read_preamble(scan, profile.table);
    if (is_top_heading(scan_line(scan)))
        return function_table_finish_rows(&profile, read_top(&profile, error), error);
    profile.table->sample_unit = "samples";
    read_graphs(&profile);
    return function_table_finish(&profile, error);
}

const Reader pmcstat_reader = {"pmcstat", "pmcstat", starts, read_pmcstat};
