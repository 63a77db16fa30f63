/* Reading results and comparisons. A NULL handle reads as one with nothing in it. */
#include "api/api.h"
#include "base/names.h"
#include "model/yaml/path.h"
#include "study/observed/observable.h"

static const Result *result_of(const hl_result *handle)
{
    static const Result empty = {.unsettled = true};
    return handle ? (const Result *)handle : &empty;
}

static const ChangeResult *change_of(const hl_comparison *handle, size_t index)
{
    static const ChangeResult none = {.gain = {NAN, NAN, NAN, NAN}};
    return index < hl_comparison_count(handle) ? &((const Comparison *)handle)->changes[index] : &none;
}

static hl_estimate published(Estimate estimate)
{
    return (hl_estimate){estimate.mean, estimate.low, estimate.high};
}

typedef struct {
    const hl_result *result;
    hl_table table;
    const char *row; /* NULL for a figure of the whole */
    const char *figure;
    hl_estimate *value;
} Question;

static const ResultMetric *find_figure(MetricGroup group, Path path, Error *error)
{
    const FigureSection *section = path.count == 2 ? section_find(group, path.parts[0]) : NULL;
    const char *key = path.parts[path.count - 1];
    if (section && !section->named) {
        group = section->group;
    } else if (path.count > 1 || section_find(group, key)) {
        error_set(error, ERROR_INPUT, NO_PLACE,
                  "a figure is named as in \"throughput\" or \"latency.p99\"; "
                  "hl_result_row_figure() reads those of tables");
        return NULL;
    }
    const ResultMetric *figure = observable_find(group, key);
    if (!figure)
        observable_refuse(group, key, NO_PLACE, error);
    return figure;
}

static bool refuse_row(const Question *question, Error *error)
{
    Nearest nearest = {.typed = question->row};
    for (size_t i = 0; hl_result_name(question->result, question->table, i); i++)
        nearest_offer(&nearest, hl_result_name(question->result, question->table, i));
    error_set(error, ERROR_INPUT, NO_PLACE, "that table has no row named \"%s\"", question->row);
    return nearest_suggest(&nearest, error);
}

static bool answer(void *context, Error *error)
{
    static const MetricGroup groups[] = {[HL_REQUESTS] = GROUP_REQUEST,
                                         [HL_FUNCTIONS] = GROUP_FUNCTION,
                                         [HL_LOCKS] = GROUP_LOCK,
                                         [HL_LINES] = GROUP_LINE};
    const Question *question = context;
    if ((size_t)question->table >= COUNT_OF(groups))
        return error_input(error, "there is no table %d", (int)question->table);
    Arena arena = {0};
    Path path;
    const ResultMetric *figure =
        path_parse(&arena, question->figure, NO_PLACE, &path, error)
            ? find_figure(question->row ? groups[question->table] : GROUP_WHOLE, path, error)
            : NULL;
    arena_free(&arena);
    if (!figure)
        return false;
    const void *place = observable_in(figure, question->row, result_of(question->result));
    if (!place)
        return refuse_row(question, error);
    *question->value = figure->is_estimate ? published(*(const Estimate *)place)
                                           : (hl_estimate){*(const double *)place, NAN, NAN};
    return true;
}

bool hl_result_figure(const hl_result *result, const char *figure, hl_estimate *value, hl_error **error)
{
    return API_REQUIRE(result && figure && value, error) &&
           api_call(answer, &(Question){.result = result, .figure = figure, .value = value}, error);
}

bool hl_result_row_figure(const hl_result *result, hl_table table, const char *name, const char *figure,
                          hl_estimate *value, hl_error **error)
{
    return API_REQUIRE(result && name && figure && value, error) &&
           api_call(answer, &(Question){result, table, name, figure, value}, error);
}

const char *hl_result_name(const hl_result *handle, hl_table table, size_t index)
{
    const Result *result = result_of(handle);
    switch (table) {
    case HL_REQUESTS:
        return index < result->request_count ? result->requests[index].name : NULL;
    case HL_FUNCTIONS:
        return index < result->function_count ? result->functions[index].name : NULL;
    case HL_LOCKS:
        return index < result->lock_count ? result->locks[index].name : NULL;
    case HL_LINES:
        return index < result->line_count ? result->lines[index].name : NULL;
    }
    return NULL;
}

const char *hl_result_bottleneck_kind(const hl_result *result)
{
    return result ? bottleneck_kind_name(result_of(result)->bottleneck.kind) : NULL;
}

const char *hl_result_bottleneck_name(const hl_result *result)
{
    return result_of(result)->bottleneck.name;
}

const char *hl_result_bottleneck_words(const hl_result *result)
{
    return result_of(result)->bottleneck.words;
}

bool hl_result_is_steady(const hl_result *result)
{
    return !result_of(result)->overloaded && !result_of(result)->unsettled;
}

const char *hl_result_warning(const hl_result *result, size_t index)
{
    return index < result_of(result)->caution_count ? result_of(result)->cautions[index] : NULL;
}

void hl_result_free(hl_result *result)
{
    result_free((Result *)result);
}

const hl_result *hl_comparison_baseline(const hl_comparison *comparison)
{
    return comparison ? (const hl_result *)((const Comparison *)comparison)->baseline : NULL;
}

size_t hl_comparison_count(const hl_comparison *comparison)
{
    return comparison ? ((const Comparison *)comparison)->change_count : 0;
}

const char *hl_comparison_name(const hl_comparison *comparison, size_t index)
{
    return change_of(comparison, index)->name;
}

hl_estimate hl_comparison_gain(const hl_comparison *comparison, size_t index)
{
    return published(change_of(comparison, index)->gain);
}

const char *hl_comparison_cause(const hl_comparison *comparison, size_t index)
{
    return change_of(comparison, index)->cause;
}

const char *hl_comparison_doubt(const hl_comparison *comparison, size_t index)
{
    return change_of(comparison, index)->doubt.unknown;
}

const hl_result *hl_comparison_result(const hl_comparison *comparison, size_t index)
{
    return (const hl_result *)change_of(comparison, index)->run;
}

void hl_comparison_free(hl_comparison *comparison)
{
    comparison_free((Comparison *)comparison);
}
