#include "report/answers/runs/comparison_report.h"

#include <stdlib.h>
#include <string.h>

#include "report/answers/runs/result_json.h"
#include "report/answers/runs/result_report.h"

static json_t *saving_json(const Saving *saving)
{
    json_t *object = json_object();
    json_put_text(object, "function", saving->function);
    json_put_number(object, "before", saving->before);
    json_put_number(object, "after", saving->after);
    json_put_number(object, "saved", saving->saved);
    json_put_number(object, "stall_saved", saving->stall_saved);
    json_put_number(object, "spin_saved", saving->spin_saved);
    return object;
}

json_t *change_json(const ChangeResult *change)
{
    json_t *object = json_object();
    json_put_text(object, "name", change->name);
    json_put(object, "edits", change->edits ? node_json(change->edits) : json_array());
    json_put(object, "gain", estimate_json(change->gain));
    json_put_number(object, "noise", change->gain.noise);
    json_put(object, "doubt", doubt_json(&change->doubt));
    json_put_text(object, "question", change->question);
    json_put(object, "simulated_gain", estimate_json(change->simulated_gain));
    json_put_number(object, "stake", change->stake);
    json_t *members = json_put(object, "members", json_array());
    for (size_t i = 0; i < change->members.count; i++)
        json_array_append_new(members, json_number(exp(change->members.logs[i])));
    json_t *width = json_put(object, "width", json_object());
    json_put_number(width, "inputs", change->width.inputs);
    json_put_number(width, "edit", change->width.edit);
    json_put_number(width, "unseen", change->width.unseen);
    json_put_number(width, "model", change->width.model);
    json_put_text(width, "command", change->width.command);
    json_put_text(object, "why", change->why);
    json_put_text(object, "cause", change->cause);
    json_put_text(object, "next_limit", change->next_limit);
    json_t *savings = json_put(object, "savings", json_array());
    for (size_t i = 0; i < change->saving_count; i++)
        json_array_append_new(savings, saving_json(&change->savings[i]));
    json_put(object, "run", result_json(change->run));
    return object;
}

json_t *change_row(const Result *baseline, const ChangeResult *change)
{
    json_t *row = json_object();
    json_put_text(row, "name", change ? change->name : "baseline");
    json_put(row, "gain", estimate_json(change ? change->gain : (Estimate){0}));
    result_put_summary(change ? change->run : baseline, row);
    return row;
}

void context_put_json(const AnswerContext *context, json_t *document)
{
    if (context->first)
        json_put_text(document, "caution", context->first);
    if (context->basis)
        json_put_text(document, "basis", context->basis);
    if (context->rates_are_assumed)
        json_put(document, "rates_are_assumed", json_true());
}

static bool has_caution(const Result *result, const char *caution)
{
    for (size_t i = 0; i < result->caution_count; i++)
        if (strcmp(result->cautions[i], caution) == 0)
            return true;
    return false;
}

void change_add_reasons(const ChangeResult *change, const Result *baseline, Page *page)
{
    for (size_t i = 0; i < change->run->caution_count; i++)
        if (!has_caution(baseline, change->run->cautions[i]))
            page_caution(page, "Caution", change->run->cautions[i]);
    page_line(page, "Cause: %s", change->cause);
    page_line(page, "Next limit: %s", change->next_limit);
    if (change->width.words)
        page_line(page, "Width: %s", change->width.words);
    if (*change->doubt.words)
        page_line(page, "Doubt: %s", change->doubt.words);
}

void baseline_add_summary(const Result *baseline, const char *name, const AnswerContext *context, Page *page)
{
    page_paragraph(page, "Baseline: %s%s%s on %s of %s, %s.",
                   context->subject ? context->subject : baseline->scenario, name ? " with " : "",
                   name ? name : "", result_cpus_words(page, baseline), machine_words(baseline->machine),
                   context->rates_are_assumed
                       ? "at a rate that was assumed"
                       : estimate_words(page, baseline->throughput, MEASURE_NUMBER, "calls a second"));
    result_add_cautions(baseline, NULL, page);
    page_line(page, "Bottleneck: %s", baseline->bottleneck.words);
}

Series *page_gain_figure(Page *page, const char *name, const char *title, Metric metric)
{
    Figure *figure = page_figure(page, FIGURE_INTERVALS, name, title);
    figure->y =
        (Axis){arena_format(&page->arena, "gain in %s", metric_axis(metric).label), MEASURE_GAIN, false};
    return figure_series(figure, NULL);
}

void cost_figure_add(Figure *figure, const char *label, const Result *result)
{
    double cost = result->cpu_per_request.mean;
    time_figure_add(figure, label, cost, cost * result->stall_share, cost * result->spin_share);
}

Figure *page_cost_figure(Page *page, const Result *baseline)
{
    Figure *figure =
        page_time_figure(page, "time", "Where CPU time goes", metric_axis(METRIC_CPU_PER_REQUEST));
    cost_figure_add(figure, "(baseline)", baseline);
    return figure;
}

static void add_overview_row(PageTable *table, const Result *run, Metric metric, bool has_rates)
{
    if (has_rates)
        table_cell(table, phrase_number(run->throughput.mean).text);
    if (has_rates && metric == METRIC_BYTES)
        table_cell(table, phrase(MEASURE_BANDWIDTH, run->bytes.mean).text);
    table_cell(table, phrase_share(run->cpu_busy.mean).text);
    if (has_rates) {
        table_cell(table, phrase_time(run->cpu_per_request.mean).text);
        table_cell(table, phrase_time(run->latency.p99.mean).text);
    }
    table_bottleneck(table, &run->bottleneck);
}

static void add_overview(const Comparison *comparison, bool has_rates, Page *page)
{
    Metric metric = comparison->baseline->metric;
    const char *columns = !has_rates               ? ">CPU busy"
                          : metric == METRIC_BYTES ? ">calls/s|>bytes/s|>CPU busy|>CPU a call|>p99"
                                                   : ">calls/s|>CPU busy|>CPU a call|>p99";
    PageTable *table =
        page_table(page, NULL, arena_format(&page->arena, "change|>gain|>95%% interval|%s|limit", columns));
    table->name = "changes";
    table_cell(table, "(baseline)");
    table_cell(table, "");
    table_cell(table, "");
    add_overview_row(table, comparison->baseline, metric, has_rates);
    for (size_t i = 0; i < comparison->change_count; i++) {
        table_cell(table, comparison->changes[i].name);
        table_estimate(table, comparison->changes[i].gain, MEASURE_GAIN);
        add_overview_row(table, comparison->changes[i].run, metric, has_rates);
    }
}

static double share_of(const Result *result, const char *name)
{
    const FunctionResult *function = result_function(result, name);
    return function ? function->share : 0;
}

/* Functions that account for a hundredth or more of the largest saving. */
static void add_savings(const ChangeResult *change, const Result *baseline, size_t top, Page *page)
{
    PageTable *table =
        page_table(page, arena_format(&page->arena, "CPU time a call saved by %s", change->name),
                   "function|>saved|>in stalls|>in spinning|>share before|>share after|>95% interval");
    table->name = "savings";
    for (size_t i = 0; i < change->saving_count; i++) {
        const Saving *saving = &change->savings[i];
        if (fabs(saving->saved) <=
            fmax(0.01 * fabs(change->savings[0].saved), 1e-4 * baseline->cpu_per_request.mean))
            break;
        if (i == top)
            table_fold(table);
        table_cell(table, saving->function);
        table_cell(table, phrase_time(saving->saved).text);
        table_cell(table, phrase_time(saving->stall_saved).text);
        table_cell(table, phrase_time(saving->spin_saved).text);
        table_cell(table, phrase_share(share_of(baseline, saving->function)).text);
        table_cell(table, phrase_share(share_of(change->run, saving->function)).text);
        const FunctionResult *after = result_function(change->run, saving->function);
        table_cell(
            table,
            after ? phrase_range(MEASURE_SHARE, after->share_interval.low, after->share_interval.high).text
                  : "");
    }
}

static void add_figures(const Comparison *comparison, Page *page)
{
    Series *gains = page_gain_figure(page, "gains", "Gain of each change, with its 95% interval",
                                     comparison->baseline->metric);
    Figure *costs = page_cost_figure(page, comparison->baseline);
    for (size_t i = 0; i < comparison->change_count; i++) {
        const ChangeResult *change = &comparison->changes[i];
        Point gain = estimate_point(0, change->gain, change->name);
        gain.is_extrapolated = change->run->extrapolated;
        series_add(gains, gain);
        cost_figure_add(costs, change->name, change->run);
    }
}

static void add_data(const Comparison *comparison, Output *output)
{
    json_put_text(output->json, "metric", metric_name(comparison->baseline->metric));
    json_put(output->json, "baseline", result_json(comparison->baseline));
    json_t *changes = json_put(output->json, "changes", json_array());
    output_row(output, "changes", change_row(comparison->baseline, NULL));
    output_row(output, "savings", NULL);
    for (size_t i = 0; i < comparison->change_count; i++) {
        const ChangeResult *change = &comparison->changes[i];
        json_array_append_new(changes, change_json(change));
        output_row(output, "changes", change_row(comparison->baseline, change));
        for (size_t j = 0; j < change->saving_count; j++) {
            json_t *row = json_object();
            json_put_text(row, "change", change->name);
            json_object_update_new(row, saving_json(&change->savings[j]));
            output_row(output, "savings", row);
        }
    }
}

/* What hotline cannot tell comes last. */
static double merit_of(const ChangeResult *change)
{
    return change->question || isnan(change->gain.mean) ? -INFINITY : change->gain.mean;
}

static int best_first(const void *left, const void *right)
{
    const ChangeResult *a = ((const GainRow *)left)->change, *b = ((const GainRow *)right)->change;
    if (merit_of(a) != merit_of(b))
        return merit_of(a) > merit_of(b) ? -1 : 1;
    return (a > b) - (a < b);
}

static void add_short_answer(const Comparison *comparison, const char *baseline, const AnswerContext *context,
                             Page *page)
{
    const Result *before = comparison->baseline;
    size_t count = comparison->change_count;
    GainRow *rows = ARENA_NEW(&page->arena, GainRow, count);
    for (size_t i = 0; i < count; i++)
        rows[i] = (GainRow){comparison->changes[i].name, &comparison->changes[i], NULL};
    qsort(rows, count, sizeof *rows, best_first);
    const char *title =
        baseline ? arena_format(&page->arena, "%s, on top of %s", rows->title, baseline) : rows->title;
    short_add_first(before, context, page);
    short_add_change(before, rows->change, title, context, page);
    short_add_next(before, rows->change, context, page);
    if (count > 1)
        short_add_gains("change", rows, count, page);
}

static void add_each_in_full(const Comparison *comparison, Page *page)
{
    for (size_t i = 0; i < comparison->change_count; i++) {
        const ChangeResult *change = &comparison->changes[i];
        if (comparison->change_count == 1)
            page_heading(page, "In full");
        else if (change->question)
            page_paragraph(page, "%s: hotline cannot tell, for in its model %s.", change->name,
                           change->question);
        else
            page_paragraph(page, "%s: %s", change->name,
                           gain_words(page, change->gain, comparison->baseline->metric));
        change_add_reasons(change, comparison->baseline, page);
    }
}

void comparison_report(const Comparison *comparison, const char *baseline, size_t top,
                       const AnswerContext *context, Output *output)
{
    static const AnswerContext none = {0};
    Page *page = &output->page;
    const Result *before = comparison->baseline;
    context = context ? context : &none;
    add_data(comparison, output);
    context_put_json(context, output->json);
    if (comparison->change_count)
        add_short_answer(comparison, baseline, context, page);

    page->verbose_only = true;
    add_each_in_full(comparison, page);
    baseline_add_summary(before, baseline, context, page);
    add_figures(comparison, page);
    add_overview(comparison, !context->rates_are_assumed, page);
    for (size_t i = 0; i < comparison->change_count; i++)
        add_savings(&comparison->changes[i], before, top, page);
    result_add_method(before, page);

    page->html_only = true;
    page_heading(page, "The baseline");
    result_add_tables(before, top, page);
    page->html_only = page->verbose_only = false;
}
