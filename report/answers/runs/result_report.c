#include "report/answers/runs/result_report.h"

#include "report/answers/runs/result_json.h"
#include "report/answers/runs/short_answer.h"
#include "study/compare/why.h"

const char *estimate_words(Page *page, Estimate estimate, Measure measure, const char *what)
{
    const char *mean =
        arena_format(&page->arena, "%s%s%s", phrase(measure, estimate.mean).text, *what ? " " : "", what);
    if (isnan(estimate.low))
        return isnan(estimate.mean) ? mean : arena_format(&page->arena, "%s (no interval)", mean);
    return arena_format(&page->arena, "%s (95%% interval %s)", mean,
                        phrase_range(measure, estimate.low, estimate.high).text);
}

const char *bottleneck_label(Arena *arena, const Bottleneck *bottleneck)
{
    BottleneckKind kind = bottleneck->kind;
    bool is_named = kind == BOTTLENECK_LOCK || kind == BOTTLENECK_LINE || kind == BOTTLENECK_DISK;
    return arena_format(arena, "%s%s%s", bottleneck_kind_name(kind), is_named ? " " : "",
                        is_named ? bottleneck->name : "");
}

const char *result_marks(Arena *arena, const Result *result)
{
    return arena_format(arena, "%s%s%s", result->overloaded ? " (overloaded)" : "",
                        result->unsettled ? " (unsettled)" : "",
                        result->extrapolated ? " (extrapolated)" : "");
}

void table_bottleneck(PageTable *table, const Bottleneck *bottleneck)
{
    table_cell(table, bottleneck_label(table->arena, bottleneck));
}

Point estimate_point(double x, Estimate estimate, const char *label)
{
    return (Point){x, estimate.mean, estimate.low, estimate.high, .label = label};
}

Axis metric_axis(Metric metric)
{
    static const Axis axes[] = {
        [METRIC_THROUGHPUT] = {"calls a second", MEASURE_NUMBER, false},
        [METRIC_BYTES] = {"bytes a second", MEASURE_BANDWIDTH, false},
        [METRIC_CPU_PER_REQUEST] = {"CPU time a call", MEASURE_TIME, false},
        [METRIC_P99] = {"p99 latency", MEASURE_TIME, false},
    };
    return axes[metric];
}

void result_add_cautions(const Result *result, const char *about, Page *page)
{
    for (size_t i = 0; i < result->caution_count; i++)
        page_caution(page, about ? arena_format(&page->arena, "Caution, %s", about) : "Caution",
                     result->cautions[i]);
}

void result_add_interval_words(EnsembleKind ensemble, size_t unknowns, Page *page)
{
    if (ensemble == ENSEMBLE_NONE)
        page_line(page,
                  "Intervals hold random noise alone. Errors in the inputs and in the model's structure "
                  "are not in them.");
    else
        page_line(page,
                  "Intervals hold the noise and the doubt about %s, %s. Errors in the model's structure are "
                  "not in them.",
                  phrase_count((double)unknowns, "unknown").text,
                  ensemble == ENSEMBLE_FITTED ? "fitted to what was observed" : "not fitted");
}

void result_add_method(const Result *result, Page *page)
{
    static const char *const stops[] = {
        [STOP_PRECISE] = "stopped when the noise was small",
        [STOP_BUDGET] = "stopped by the budget of events before the noise was small (--effort raises it)",
        [STOP_ASKED] = "as asked",
    };
    const Method *method = &result->method;
    page_paragraph(page, "Method: %s of %s after %s of warm-up%s, seed %llu; %s.",
                   phrase_count(method->runs, "run").text, phrase_time(method->duration).text,
                   phrase_time(method->warmup).text, method->simgrid ? ", on SimGrid" : "",
                   (unsigned long long)method->seed, stops[method->stop]);
    if (method->has_model_error)
        page_line(page,
                  "Intervals hold the noise and the doubt about %s. A gain's also holds the model's own "
                  "error.",
                  phrase_count((double)method->unknowns, "unknown").text);
    else
        result_add_interval_words(method->ensemble, method->unknowns, page);
}

static void add_short_answer(const Result *result, const char *change, Page *page)
{
    static const AnswerContext none = {0};
    short_add_first(result, &none, page);
    page_answer(page, "%s%s%s: %s on %s of %s", result->scenario, change ? " with " : "",
                change ? change : "",
                estimate_words(page, result->throughput, MEASURE_NUMBER, "calls a second"),
                result_cpus_words(page, result), machine_words(result->machine));
    short_add_cautions(result, NULL, &none, page);
    page_labelled(page, "Why", "%s", limit_sentence(result, NULL, &page->arena));
    const char *latency = result->overloaded ? ""
                                             : arena_format(&page->arena, "; latency %s, and %s at p99",
                                                            phrase_time(result->latency.mean.mean).text,
                                                            phrase_time(result->latency.p99.mean).text);
    page_labelled(page, "Call", "%s of CPU time%s.", phrase_time(result->cpu_per_request.mean).text, latency);
    short_add_next(result, NULL, &none, page);
    short_add_functions(result, page);
}

static void add_words_in_full(const Result *result, Page *page)
{
    page_paragraph(page, "Bottleneck: %s", result->bottleneck.words);
    result_add_cautions(result, NULL, page);
    if (*result->doubt.words)
        page_line(page, "Doubt: %s", result->doubt.words);
}

static void add_sheets(const Result *result, Output *output)
{
    static const char *const lists[] = {"requests", "functions", "locks", "lines"};
    json_t *row = json_object();
    json_put_text(row, "scenario", result->scenario);
    json_put_text(row, "machine", result->machine);
    json_put_count(row, "cpus", result->cpus);
    result_put_summary(result, row);
    output_row(output, "summary", row);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        output_rows(output, lists[i], json_object_get(output->json, lists[i]));
}

void result_report(const Result *result, const char *change, size_t top, Output *output)
{
    json_object_update_new(output->json, result_json(result));
    add_sheets(result, output);
    add_short_answer(result, change, &output->page);
    output->page.verbose_only = true;
    add_words_in_full(result, &output->page);
    result_add_figures(result, top, &output->page);
    result_add_tables(result, top, &output->page);
    result_add_method(result, &output->page);
    output->page.verbose_only = false;
}
