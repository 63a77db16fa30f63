/* The top of Go's pprof, and pprof --text of gperftools: "FLAT FLAT% SUM% CUM CUM% NAME". */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/profiles/function_table.h"
#include "evidence/readers/scan/unread.h"
#include "evidence/readers/waits/pprof_delay.h"

enum { PREAMBLE_LINES = 12 };

typedef struct {
    double amount;
    Word unit;
} PprofAmount;

typedef struct {
    PprofAmount flat;
    double share, children;
    Word name;
} PprofRow;

/* "1.20s", "340ms", "512kB" or "17". */
static bool split_amount(Word word, PprofAmount *amount)
{
    size_t digits = word.length;
    while (digits && !isdigit((unsigned char)word.text[digits - 1]))
        digits--;
    amount->unit = (Word){word.text + digits, word.length - digits};
    return word_decimal((Word){word.text, digits}, &amount->amount) && !word_is(amount->unit, "%");
}

/* Go writes the smallest as "1.2e-05%". */
static bool split_share(Word word, double *share)
{
    if (word_ends(word, "%") && word_before(word, "e-").length < word.length) {
        *share = 0;
        return true;
    }
    return word_percent(word, share);
}

static bool split_row(const char *line, PprofRow *row)
{
    PprofAmount cumulative;
    double sum;
    if (!split_amount(word_next(&line), &row->flat) || !split_share(word_next(&line), &row->share) ||
        !split_share(word_next(&line), &sum) || !split_amount(word_next(&line), &cumulative) ||
        !split_share(word_next(&line), &row->children))
        return false;
    row->name = word_without_remark(word_of(skip_blanks(line)));
    row->name = word_before(word_before(row->name, " (inline)"), " (partial-inline)");
    return row->name.length > 0 && row->share <= 1;
}

static bool is_heading(const char *line)
{
    return line_after(line, "flat flat% sum% cum cum%") != NULL;
}

static bool starts(const Source *source, size_t at)
{
    PprofRow row;
    return is_heading(source_line(source, at)) || split_row(source_line(source, at), &row);
}

/* The rest of the nearest line above that starts with `opening`; else "". */
static const char *stated_above(const Scan *scan, const char *opening)
{
    for (size_t back = 1; back <= PREAMBLE_LINES && back <= scan->at; back++) {
        PprofRow row;
        const char *line = source_line(scan->source, scan->at - back), *rest = line_after(line, opening);
        if (rest || split_row(line, &row))
            return rest ? rest : "";
    }
    return "";
}

/* Profiles of the heap and of goroutines have the same columns. */
static bool is_of_time(const Scan *scan, const PprofRow *first)
{
    const char *type = stated_above(scan, "Type:");
    return *type ? line_after(type, "cpu") || line_after(type, "samples") || line_after(type, "delay")
                 : !word_ends(first->flat.unit, "B") && !strstr(stated_above(scan, "Total:"), "MB");
}

static bool read_rows(FunctionTable *profile, Error *error)
{
    Scan *scan = profile->scan;
    for (PprofRow row; scan_more(scan) && !function_table_is_full(profile); scan->at++) {
        const char *line = scan_line(scan), *cursor = line;
        if (split_row(line, &row)) {
            SeenFunction *function = function_table_add(profile, row.name);
            function->share = row.share;
            function->children = row.children;
            function->self = row.flat.amount * (row.flat.unit.length ? word_unit_seconds(row.flat.unit) : 1);
            if (row.flat.amount > 0)
                profile->table->sample_unit = row.flat.unit.length ? "seconds" : "samples";
        } else if (split_amount(word_next(&cursor), &row.flat) &&
                   split_share(word_next(&cursor), &row.share)) {
            return error_at(error, scan_place(scan),
                            "the row is cut short: it needs flat, flat%%, sum%%, cum, cum%% and a name");
        } else if (!scan_passes_gap(scan, profile->table)) {
            break;
        }
    }
    return true;
}

static bool read_pprof(Scan *scan, Error *error)
{
    size_t rows = source_skip_empty(scan->source, scan->at + is_heading(scan_line(scan)));
    PprofRow first = {.flat.unit = word_of("")};
    split_row(source_line(scan->source, rows), &first);
    if (!is_of_time(scan, &first)) {
        scan_pass_over(
            scan, "a pprof profile of something other than time",
            "run go tool pprof -top on the CPU profile, or with -sample_index=delay on the mutex profile");
        for (scan->at = rows; split_row(scan_line(scan), &first);)
            scan->at++;
        return true;
    }
    FunctionTable profile = {.scan = scan, .table = scan_add_table(scan)};
    if (profile.table->title && line_after(profile.table->title, "Showing "))
        profile.table->title = NULL;
    const char *stated = stated_above(scan, "Duration:");
    PprofAmount duration;
    if (split_amount(word_next(&stated), &duration))
        profile.table->seconds = duration.amount * word_unit_seconds(word_before(duration.unit, ","));
    const char *type = stated_above(scan, "Type:");
    scan->at = rows;
    bool read = read_rows(&profile, error);
    if (!function_table_finish_rows(&profile, read, error))
        return false;
    if (*type ? line_after(type, "delay") != NULL : pprof_is_of_delay(scan, profile.table))
        pprof_delay_to_locks(scan, profile.table);
    return true;
}

const Reader pprof_reader = {"pprof", "pprof top", starts, read_pprof};
