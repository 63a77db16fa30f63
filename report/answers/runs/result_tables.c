/* The tables and figures of one result. */
#include <string.h>

#include "report/answers/runs/result_json.h"
#include "report/answers/runs/result_report.h"

enum { NAMES_LISTED = 3, CALLERS_LISTED = 3, MOST_BARS = 30 };

static size_t at_most(size_t count, size_t top)
{
    return count < top ? count : top;
}

static void fold_at(PageTable *table, size_t row, size_t top)
{
    if (row == top)
        table_fold(table);
}

/* Leaves a cell empty where a nought would only clutter the table. */
static void share_cell(PageTable *table, double share)
{
    table_cell(table, share >= 0.00005 ? phrase_share(share).text : "");
}

void table_estimate(PageTable *table, Estimate estimate, Measure measure)
{
    table_cell(table, phrase(measure, estimate.mean).text);
    table_cell(table, phrase_range(measure, estimate.low, estimate.high).text);
}

static void add_estimate(PageTable *table, const char *name, Estimate estimate, Measure measure)
{
    table_cell(table, name);
    table_estimate(table, estimate, measure);
}

static void add_headlines(const Result *result, Page *page)
{
    PageTable *table = page_table(page, NULL, "figure|>mean|>95% interval");
    table->name = "summary";
    add_estimate(table, "calls a second", result->throughput, MEASURE_NUMBER);
    if (result->bytes.mean > 0)
        add_estimate(table, "bytes a second", result->bytes, MEASURE_BANDWIDTH);
    add_estimate(table, "CPU busy", result->cpu_busy, MEASURE_SHARE);
    add_estimate(table, "CPU time a call", result->cpu_per_request, MEASURE_TIME);
    add_estimate(table, "line transfers a call", result->transfers_per_request, MEASURE_NUMBER);
    add_estimate(table, "latency, mean", result->latency.mean, MEASURE_TIME);
    add_estimate(table, "latency, p50", result->latency.p50, MEASURE_TIME);
    add_estimate(table, "latency, p99", result->latency.p99, MEASURE_TIME);
    add_estimate(table, "latency, p99.9", result->latency.p999, MEASURE_TIME);
}

static void add_requests(const Result *result, size_t top, Page *page)
{
    if (result->request_count < 2)
        return;
    PageTable *table = page_table(page, "Requests", "request|>calls/s|>mean|>p50|>p99|>p99.9");
    table->name = "requests";
    for (size_t i = 0; i < result->request_count; i++) {
        fold_at(table, i, top);
        const RequestResult *request = &result->requests[i];
        table_cell(table, request->name);
        table_cell(table, phrase_number(request->throughput.mean).text);
        table_cell(table, phrase_time(request->latency.mean.mean).text);
        table_cell(table, phrase_time(request->latency.p50.mean).text);
        table_cell(table, phrase_time(request->latency.p99.mean).text);
        table_cell(table, phrase_time(request->latency.p999.mean).text);
    }
}

static void add_functions(const Result *result, size_t top, Page *page)
{
    PageTable *table = page_table(page, "Functions, by self time over busy time",
                                  "function|>share|>stalled on lines|>spinning on locks|>time a call");
    table->name = "functions";
    for (size_t i = 0; i < result->function_count; i++) {
        fold_at(table, i, top);
        const FunctionResult *function = &result->functions[i];
        table_cell(table, function->name);
        table_cell(table, phrase_share(function->share).text);
        share_cell(table, function->stall_share);
        share_cell(table, function->spin_share);
        table_cell(table, phrase_time(function->cpu_per_request).text);
    }
}

static void add_waits(PageTable *table, const LockCaller *waits)
{
    table_cell(table, phrase_number(waits->acquisitions).text);
    table_cell(table, phrase_number(waits->contended).text);
    table_cell(table, phrase_time(waits->wait_total).text);
    table_cell(table, phrase_time(waits->wait_max).text);
    table_cell(table, phrase_time(waits->wait_mean).text);
    table_cell(table, phrase_time(waits->hold_mean).text);
}

static void add_lock(PageTable *table, const LockResult *lock)
{
    table_cell(table, lock->name);
    table_cell(table, lock_traits[lock->kind].name);
    LockCaller whole = lock_waits(lock);
    add_waits(table, &whole);
    table_cell(table, lock->caller_count == 1 ? lock->callers[0].name : "");
    for (size_t i = 0; lock->caller_count > 1 && i < at_most(lock->caller_count, CALLERS_LISTED); i++) {
        if (lock->callers[i].wait_total < 0.05 * lock->wait_total || lock->spin_share < 0.001)
            break;
        table_cell(table, "");
        table_cell(table, "");
        add_waits(table, &lock->callers[i]);
        table_cell(table, lock->callers[i].name);
    }
}

static void add_locks(const Result *result, size_t top, Page *page)
{
    PageTable *table =
        page_table(page, "Locks, in each simulated second",
                   "lock|type|>acquired|>contended|>total wait|>max wait|>avg wait|>avg hold|caller");
    table->name = "locks";
    size_t taken = 0;
    for (size_t i = 0; i < result->lock_count; i++)
        if (result->locks[i].acquisitions + result->locks[i].wait_total > 0) {
            fold_at(table, taken++, top);
            add_lock(table, &result->locks[i]);
        }

    table = page_table(page, "Optimistic sections, in each simulated second", "lock|>retries|>fall-backs");
    for (size_t i = 0; i < at_most(result->lock_count, top); i++) {
        const LockResult *lock = &result->locks[i];
        if (lock->retries + lock->fallbacks > 0) {
            table_cell(table, lock->name);
            table_cell(table, phrase_number(lock->retries).text);
            table_cell(table, phrase_number(lock->fallbacks).text);
        }
    }
}

static bool is_listed(const char *const *names, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(names[i], name) == 0)
            return true;
    return false;
}

/* The first few functions that write the line, or that bear a tenth or more of its stalls. */
static void add_users(PageTable *table, const LineResult *line, bool of_writers)
{
    const char *names[NAMES_LISTED], *words = "";
    size_t count = 0, most = of_writers ? NAMES_LISTED - 1 : NAMES_LISTED;
    for (const LineUser *user = line->users; user < line->users + line->user_count; user++) {
        bool belongs = of_writers ? user->writes : user->stall_share > 0.1 * line->stall_share;
        if (!belongs || is_listed(names, count, user->function))
            continue;
        words = arena_format(table->arena, "%s%s%s", words, count ? ", " : "",
                             count < most ? user->function : "...");
        if (count == most)
            break;
        names[count++] = user->function;
    }
    table_cell(table, words);
}

static void add_lines(const Result *result, size_t top, Page *page)
{
    PageTable *table = page_table(page, "Cachelines, by the busy time spent waiting for them",
                                  "line|>stall|>transfers/s|sharing|written by|waited for by");
    table->name = "lines";
    size_t moving = 0;
    for (const LineResult *line = result->lines; line < result->lines + result->line_count; line++) {
        if (!(line->transfers > 0))
            continue;
        fold_at(table, moving++, top);
        table_cell(table, line->name);
        table_cell(table, phrase_share(line->stall_share).text);
        table_cell(table, phrase_number(line->transfers).text);
        table_cell(table, line->false_sharing ? "false sharing" : "true");
        add_users(table, line, true);
        add_users(table, line, false);
    }
}

static void add_use(PageTable *table, const char *kind, const char *name, double utilisation)
{
    if (utilisation > 0) {
        table_format(table, "%s%s", kind, name);
        table_cell(table, phrase_share(utilisation).text);
    }
}

static void add_resources(const Result *result, Page *page)
{
    PageTable *table = page_table(page, "Other resources", "resource|>in use");
    if (result->busiest_cpu > result->cpu_busy.mean + 0.1)
        add_use(table, "busiest CPU", "", result->busiest_cpu);
    if (result->queue_wait_mean > 0 || result->link_utilisation > 0)
        add_use(table, "server threads", "", result->thread_utilisation);
    add_use(table, "fullest network link", "", result->link_utilisation);
    add_use(table, "fullest interconnect port", "", result->interconnect_utilisation);
    for (size_t i = 0; i < result->disk_count; i++)
        add_use(table, "disk ", result->disks[i].name, result->disks[i].value);
    for (size_t i = 0; i < result->ceiling_count; i++)
        add_use(table, "", result->ceilings[i].name, result->ceilings[i].value);

    table = page_table(page, "Background work", "work|>done a second");
    for (size_t i = 0; i < result->background_count; i++) {
        table_cell(table, result->backgrounds[i].name);
        table_cell(table, phrase_number(result->backgrounds[i].value).text);
    }
}

void result_add_tables(const Result *result, size_t top, Page *page)
{
    add_headlines(result, page);
    add_requests(result, top, page);
    add_functions(result, top, page);
    add_locks(result, top, page);
    add_lines(result, top, page);
    add_resources(result, page);
}

Figure *page_time_figure(Page *page, const char *name, const char *title, Axis axis)
{
    Figure *figure = page_figure(page, FIGURE_STACKS, name, title);
    figure->y = axis;
    figure_series(figure, "private work");
    figure_series(figure, "stalled on lines");
    figure_series(figure, "spinning on locks");
    return figure;
}

void time_figure_add(Figure *figure, const char *label, double total, double stalled, double spinning)
{
    series_add(figure->series[0], (Point){.y = fmax(0, total - stalled - spinning), .label = label});
    series_add(figure->series[1], (Point){.y = stalled, .label = label});
    series_add(figure->series[2], (Point){.y = spinning, .label = label});
}

void result_add_figures(const Result *result, size_t top, Page *page)
{
    top = at_most(top, MOST_BARS);
    Figure *figure = page_time_figure(page, "time", "Where CPU time goes",
                                      (Axis){.label = "share of busy CPU time", .measure = MEASURE_SHARE});
    FunctionResult rest = {0};
    for (size_t i = 0; i < result->function_count; i++) {
        const FunctionResult *function = &result->functions[i];
        if (i < top) {
            time_figure_add(figure, function->name, function->share, function->stall_share,
                            function->spin_share);
            continue;
        }
        rest.share += function->share;
        rest.stall_share += function->stall_share;
        rest.spin_share += function->spin_share;
    }
    if (rest.share > 0)
        time_figure_add(figure, "(all others)", rest.share, rest.stall_share, rest.spin_share);

    figure = page_figure(page, FIGURE_STACKS, "lines", "Time lost to each cacheline");
    figure->y = (Axis){.label = "share of busy CPU time spent stalled", .measure = MEASURE_SHARE};
    Series *truly = figure_series(figure, "true sharing"), *falsely = figure_series(figure, "false sharing");
    for (const LineResult *line = result->lines; line < result->lines + at_most(result->line_count, top);
         line++)
        if (line->stall_share > 0) {
            series_add(truly, (Point){.y = line->false_sharing ? 0 : line->stall_share, .label = line->name});
            series_add(falsely,
                       (Point){.y = line->false_sharing ? line->stall_share : 0, .label = line->name});
        }
}

const char *result_cpus_words(Page *page, const Result *result)
{
    return result->most_cpus
               ? arena_format(&page->arena, "%u to %u CPUs", result->fewest_cpus, result->most_cpus)
               : arena_text(&page->arena, phrase_count(result->cpus, "CPU").text);
}
