#include "report/answers/inputs/inspect_report.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "evidence/readers/profiles/callers.h"
#include "evidence/readers/profiles/profile_change.h"
#include "evidence/tables.h"
#include "model/values/phrase.h"
#include "report/answers/inputs/nfs_limits_report.h"

static size_t shown(size_t count, size_t top)
{
    return count < top ? count : top;
}

static void add_cell(PageTable *rows, Measure measure, double value)
{
    table_cell(rows, isnan(value) ? "-" : phrase(measure, value).text);
}

static void add_rest(Page *page, size_t count, size_t top)
{
    if (count > top)
        page_line(page, "and %s; --top shows them", phrase_count((double)(count - top), "more row").text);
}

static void add_callers(PageTable *rows, const Evidence *table, const SeenFunction *function)
{
    enum { CALLERS_SHOWN = 3 };
    DirectCallers callers = direct_callers(table, function);
    Text text = {0};
    for (size_t i = 0; i < shown(callers.count, CALLERS_SHOWN); i++)
        text_format(&text, "%s%s %s", i ? ", " : "", callers.items[i].name,
                    phrase_share(callers.items[i].share).text);
    text_add(&text, callers.count > CALLERS_SHOWN ? ", and others" : "");
    table_cell(rows, text_string(&text));
    text_free(&text);
}

static void add_functions(Page *page, const Evidence *table, size_t top)
{
    if (!table->function_count)
        return;
    bool has_children = false, has_calls = false;
    for (size_t i = 0; i < table->function_count; i++) {
        has_children |= !isnan(table->functions[i].children);
        has_calls |= !isnan(table->functions[i].calls);
    }
    PageTable *rows = page_table(page, NULL,
                                 has_children ? "function|>self|>children"
                                 : has_calls  ? "function|>self|>calls"
                                              : "function|>self");
    bool has_callers = table->graph_count && !evidence_trace_count(table);
    if (has_callers)
        table_column(rows, "called from", false);
    SeenFunction *functions = memory_copy(table->functions, table->function_count, sizeof *functions);
    seen_functions_sort(functions, table->function_count);
    for (size_t i = 0; i < shown(table->function_count, top); i++) {
        table_cell(rows, functions[i].name);
        add_cell(rows, MEASURE_SHARE, functions[i].self_unlisted ? NAN : functions[i].share);
        if (has_children)
            add_cell(rows, MEASURE_SHARE, functions[i].children);
        else if (has_calls)
            add_cell(rows, MEASURE_NUMBER, functions[i].calls);
        if (has_callers)
            add_callers(rows, table, &functions[i]);
    }
    free(functions);
    add_rest(page, table->function_count, top);
}

static void add_traces(Page *page, const Evidence *table, size_t top)
{
    size_t count = evidence_trace_count(table);
    PageTable *rows = page_table(page, NULL, ">with callees|call trace, leaf first");
    for (size_t i = 0; i < shown(count, top); i++) {
        const SeenGraph *trace = &table->graphs[i];
        Text frames = {0};
        for (uint32_t j = 0; j < trace->call_count; j++)
            text_format(&frames, "%s%s", j ? " < " : "", table->calls[trace->first_call + j].name);
        add_cell(rows, MEASURE_SHARE, seen_trace_share(table, trace));
        table_cell(rows, text_string(&frames));
        text_free(&frames);
    }
    add_rest(page, count, top);
}

/* Stacks tell how long threads waited, and as a rule nothing else of a lock. */
static void add_waits(Page *page, const Evidence *table, size_t top)
{
    PageTable *rows = page_table(page, NULL,
                                 table->is_instant ? "caller|waits for|>threads|>of all"
                                                   : "caller|waits for|>total wait|>of all");
    double for_locks = 0;
    for (size_t i = 0; i < table->lock_count; i++)
        for_locks += table->locks[i].wait_total;
    for (size_t i = 0; i < shown(table->lock_count, top); i++) {
        const SeenLock *lock = &table->locks[i];
        table_cell(rows, lock->name);
        table_cell(rows, lock->type);
        add_cell(rows, table->is_instant ? MEASURE_NUMBER : MEASURE_TIME, lock->wait_total);
        add_cell(rows, MEASURE_SHARE,
                 lock->wait_total / for_locks * evidence_metric(table, "waiting_for_locks"));
    }
    add_rest(page, table->lock_count, top);
}

static void add_locks(Page *page, const Evidence *table, size_t top)
{
    static const char *const row_kinds[] = {"lock", "caller", "thread"};
    PageTable *rows = page_table(page, NULL, NULL);
    table_column(rows, row_kinds[table->lock_rows], false);
    static const char *const columns[] = {"acquired",  "contended", "total wait",
                                          "mean wait", "longest",   "mean hold"};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        table_column(rows, columns[i], true);
    bool has_types = table->lock_count && table->locks->type;
    if (has_types)
        table_column(rows, "type", false);
    for (size_t i = 0; i < shown(table->lock_count, top); i++) {
        const SeenLock *lock = &table->locks[i];
        table_cell(rows, lock->name);
        add_cell(rows, MEASURE_NUMBER, lock->acquisitions);
        add_cell(rows, MEASURE_NUMBER, lock->contended);
        add_cell(rows, MEASURE_TIME, lock->wait_total);
        add_cell(rows, MEASURE_TIME, lock->wait_mean);
        add_cell(rows, MEASURE_TIME, lock->wait_max);
        add_cell(rows, MEASURE_TIME, lock->hold_mean);
        if (has_types)
            table_cell(rows, lock->type ? lock->type : "");
    }
    add_rest(page, table->lock_count, top);
}

static void add_requests(Page *page, const Evidence *table)
{
    PageTable *rows = page_table(page, NULL,
                                 table->counts_operations ? "operation|>count|>share"
                                 : table->counts_rates    ? "request|>a second|>share"
                                                          : "request|>count|>share");
    bool is_timed = !isnan(evidence_metric(table, "round_trip"));
    if (is_timed) {
        table_column(rows, "in the client", true);
        table_column(rows, "round trip", true);
    }
    double sum = 0;
    for (size_t i = 0; i < table->request_count; i++)
        sum += table->requests[i].count;
    for (size_t i = 0; i < table->request_count; i++)
        if (table->requests[i].count > 0) {
            table_cell(rows, table->requests[i].name);
            add_cell(rows, MEASURE_NUMBER, table->requests[i].count);
            add_cell(rows, MEASURE_SHARE, table->requests[i].count / sum);
            if (is_timed) {
                add_cell(rows, MEASURE_TIME, table->requests[i].queue_time);
                add_cell(rows, MEASURE_TIME, table->requests[i].round_trip);
            }
        }
}

static void add_data(Page *page, const Evidence *table, size_t top)
{
    PageTable *rows = page_table(
        page, NULL, table->struct_name ? "member|>offset|>size|type" : "symbol|>address|>size|type");
    for (size_t i = 0; i < shown(table->data_count, top); i++) {
        const SeenData *data = &table->data[i];
        table_cell(rows, data->name);
        table_format(rows, table->struct_name ? "%" PRIu64 : "0x%" PRIx64, data->offset);
        add_cell(rows, MEASURE_NUMBER, data->size);
        table_cell(rows, data->type ? data->type : "");
    }
    add_rest(page, table->data_count, top);
}

static const char *busiest_user(const SeenLine *line)
{
    const SeenAccess *busiest = NULL;
    for (const SeenAccess *access = line->accesses; access && access < line->accesses + line->access_count;
         access++)
        if (!busiest || seen_access_share(line, access) > seen_access_share(line, busiest))
            busiest = access;
    return busiest ? busiest->function : "";
}

static void add_lines(Page *page, const Evidence *table, size_t top)
{
    PageTable *rows = page_table(page, NULL, "cacheline|>remote|>local|>stores|most missed in");
    for (size_t i = 0; i < shown(table->line_count, top); i++) {
        const SeenLine *line = &table->lines[i];
        table_format(rows, "0x%" PRIx64, line->address);
        add_cell(rows, MEASURE_NUMBER, line->remote);
        add_cell(rows, MEASURE_NUMBER, line->local);
        add_cell(rows, MEASURE_NUMBER, line->stores);
        table_cell(rows, busiest_user(line));
    }
    add_rest(page, table->line_count, top);
}

static void add_series(Page *page, const Evidence *table, size_t top)
{
    PageTable *rows = page_table(page, NULL, "metric|>mean|>least|>most|>samples|>missing");
    for (size_t i = 0; i < shown(table->series_count, top); i++) {
        const SeenSeries *series = &table->series[i];
        const double cells[] = {series->mean, series->low, series->high, (double)series->count,
                                (double)series->missing};
        table_cell(rows, series->name);
        for (size_t j = 0; j < COUNT_OF(cells); j++)
            add_cell(rows, MEASURE_NUMBER, cells[j]);
    }
    add_rest(page, table->series_count, top);
}

static void add_figures(Page *page, const Evidence *table, size_t top)
{
    PageTable *rows = page_table(page, NULL, "figure|>value");
    for (size_t i = 0; i < shown(table->figure_count, top); i++) {
        table_cell(rows, table->figures[i].name);
        add_cell(rows, MEASURE_NUMBER, table->figures[i].value);
    }
    add_rest(page, table->figure_count, top);
}

static void describe_count(Text *text, double count, const char *noun)
{
    if (count > 0)
        text_format(text, ", %s", phrase_count(count, noun).text);
}

static void describe(const Evidence *table, Text *text)
{
    text_format(text, "%s at line %u", table->kind, table->place.line);
    if (table->title)
        text_format(text, " (%s)", table->title);
    double covered = 0;
    for (size_t i = 0; i < table->function_count; i++)
        covered += table->functions[i].share;
    describe_count(text, (double)table->function_count, "function");
    if (table->function_count && covered == 0 && table->partial)
        text_add(text, " with no self time");
    else if (table->function_count)
        text_format(text, " with %s of the samples%s", phrase_share(covered).text,
                    table->call_count ? ", and call graphs" : "");
    describe_count(text, (double)table->lock_count, "row");
    double waited = 0;
    for (size_t i = 0; table->waiters_sleep && i < table->lock_count; i++)
        waited += table->locks[i].wait_total;
    if (waited > 0)
        text_format(text, " with %s waiting for locks",
                    table->is_instant ? phrase_count(waited, "thread").text
                                      : phrase(MEASURE_TIME, waited).text);
    describe_count(text, table->call_total, "call");
    describe_count(text, (double)table->data_count, table->struct_name ? "member" : "symbol");
    describe_count(text, table->struct_size, "byte");
    describe_count(text, (double)table->line_count, "shared cacheline");
    describe_count(text, table->cpus, "CPU");
    describe_count(text, table->threads, "thread");
    if (table->throughput > 0)
        text_format(text, ", %s calls a second", phrase_number(table->throughput).text);
    if (table->topology && table->topology->model)
        text_format(text, ", %s", table->topology->model);
    text_add(text, table->partial ? "; it lists only some functions" : "");
    text_add(text, table->cut_short ? "; cut short" : "");
}

static void add_table(Page *page, const Evidence *table, size_t top)
{
    if (table->caution)
        page_line(page, "Caution: %s.", table->caution);
    add_functions(page, table, top);
    add_traces(page, table, top);
    (table->waiters_sleep && table->lock_rows == ROW_IS_CALLER ? add_waits : add_locks)(page, table, top);
    add_requests(page, table);
    add_data(page, table, top);
    add_lines(page, table, top);
    add_series(page, table, top);
    add_figures(page, table, top);
}

static void add_change(Arena *arena, const EvidenceFile *file, Output *output)
{
    const Evidence *after = tables_find_after(file, 1);
    for (size_t i = 0; after && i < file->count; i++) {
        const Evidence *before = file->tables[i];
        if (before->secondary || !before->function_count || profile_is_from_after(before))
            continue;
        ProfileChange change = profile_change(arena, before, after);
        const char *sentences = profile_change_describe(arena, &change);
        page_paragraph(&output->page, "%s", sentences);
        json_put_text(output->json, "after_change", sentences);
        return;
    }
}

/* What the tables say together. */
static void add_findings(const EvidenceFile *file, double seconds, Output *output)
{
    Arena arena = {0};
    NfsLimits limits = nfs_limits_find(&arena, file, 1, busiest_lock_of(file, seconds));
    if (limits.answer)
        page_paragraph(&output->page, "%s", limits.answer);
    nfs_limits_report(&limits, output);
    add_change(&arena, file, output);
    arena_free(&arena);
}

void inspect_report(const EvidenceFile *file, size_t top, double seconds, Output *output)
{
    Page *page = &output->page;
    if (file->count > 1) {
        page_answer(page, "%s holds %s. They are never added together.", file->name,
                    phrase_count((double)file->count, "table").text);
        add_findings(file, seconds, output);
    }
    for (size_t i = 0; i < shown(file->count, top); i++) {
        Text description = {0};
        describe(file->tables[i], &description);
        if (file->count > 1)
            page_heading(page, "Table %zu: %s", i + 1, text_string(&description));
        else
            page_answer(page, "%s: %s.", file->name, text_string(&description));
        text_free(&description);
        if (file->count == 1)
            add_findings(file, seconds, output);
        add_table(page, file->tables[i], top);
    }
    if (file->count > top)
        page_paragraph(page, "And %s; --top shows them.",
                       phrase_count((double)(file->count - top), "more table").text);
}
