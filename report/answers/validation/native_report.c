#include "report/answers/validation/native_report.h"

#include "report/answers/runs/result_json.h"
#include "report/answers/runs/result_report.h"

static double side_error(const NativeSide *side)
{
    return side->predicted.mean / side->measured.mean - 1;
}

static json_t *trials_json(const NativeSide *side)
{
    json_t *list = json_array();
    for (const NativeTrial *trial = side->trials; trial < side->trials + side->trial_count; trial++) {
        json_t *object = json_push_object(list);
        json_put_number(object, "measured", trial->measured);
        json_put_number(object, "predicted", trial->predicted);
        json_put_number(object, "handoff", trial->handoff);
        json_put_number(object, "overhead", trial->overhead);
        json_put(object, "disturbed", json_boolean(trial->was_disturbed));
        json_put(object, "moved", json_boolean(trial->has_moved));
        json_put(object, "used", json_boolean(trial->is_used));
    }
    return list;
}

static void side_put(const NativeSide *side, json_t *json)
{
    if (side->refusal) {
        json_put_text(json, "failure", side->refusal);
        return;
    }
    json_put_count(json, "cpus", side->cpus);
    json_put(json, "measured", estimate_json(side->measured));
    json_put(json, "predicted", estimate_json(side->predicted));
    json_put_number(json, "error", side_error(side));
    json_put_number(json, "handoff", side->handoff);
    json_put_number(json, "overhead", side->overhead);
    json_put(json, "sound", json_boolean(side->is_sound));
    if (side->name) {
        json_put(json, "measured_gain", estimate_json(side->measured_gain));
        json_put(json, "predicted_gain", estimate_json(side->predicted_gain));
    }
    json_put(json, "trials", trials_json(side));
}

static void add_json(const NativeResult *result, const char *baseline, Output *output)
{
    json_put_text(output->json, "machine", result->machine);
    json_put(output->json, "host_busy", json_boolean(result->host_was_busy));
    side_put(&result->sides[0], output->json);
    json_t *changes = json_put(output->json, "changes", json_array());
    for (size_t i = 0; i < result->side_count; i++) {
        json_t *row = json_object();
        json_put_text(row, "name", i ? result->sides[i].name : baseline);
        side_put(&result->sides[i], row);
        if (i)
            json_array_append_new(changes, json_deep_copy(row));
        output_row(output, "results", row);
    }
}

static void add_answers(const NativeResult *result, Page *page)
{
    const NativeSide *first = &result->sides[0];
    page_answer(page, "Measured on %s: %s", phrase_count(first->cpus, "CPU").text,
                estimate_words(page, first->measured, MEASURE_NUMBER, "requests a second"));
    page_line(page, "Predicted: %s, an error of %s",
              estimate_words(page, first->predicted, MEASURE_NUMBER, ""),
              phrase_gain(side_error(first)).text);
    for (const NativeSide *side = first; side < first + result->side_count; side++) {
        if (side != first && side->refusal) {
            page_answer(page, "%s: not run; %s", side->name, side->refusal);
            continue;
        }
        if (side != first) {
            page_answer(page, "%s: %s", side->name,
                        estimate_words(page, side->measured_gain, MEASURE_GAIN, "measured"));
            page_line(page, "Predicted: %s", estimate_words(page, side->predicted_gain, MEASURE_GAIN, ""));
        }
        if (!side->is_sound)
            page_line(page,
                      "Do not trust this: in almost every trial the host was busy, or its latency changed.");
    }
}

static void add_table(const NativeResult *result, const char *baseline, Page *page)
{
    PageTable *table = page_table(page, "Requests a second",
                                  "|>measured|>predicted|>error|>hand-off|>interpreter|>trials used");
    Figure *figure = page_figure(page, FIGURE_SCATTER, "trials", "Each trial, predicted against measured");
    figure->x = (Axis){"measured requests a second", MEASURE_NUMBER, true};
    figure->y = (Axis){"predicted requests a second", MEASURE_NUMBER, true};
    for (const NativeSide *side = result->sides; side < result->sides + result->side_count; side++) {
        if (side->refusal)
            continue;
        table_cell(table, side->name ? side->name : baseline);
        table_cell(table, phrase_number(side->measured.mean).text);
        table_cell(table, phrase_number(side->predicted.mean).text);
        table_cell(table, phrase_gain(side_error(side)).text);
        table_cell(table, phrase_time(side->handoff).text);
        table_cell(table, phrase_time(side->overhead).text);
        table_format(table, "%zu of %zu", side->used_count, side->trial_count);
        Series *series = figure_series(figure, side->name ? side->name : baseline);
        for (size_t i = 0; i < side->trial_count; i++)
            if (side->trials[i].is_used)
                series_add(series, (Point){.x = side->trials[i].measured, .y = side->trials[i].predicted});
    }
}

void native_report(const NativeResult *result, const char *change, Output *output)
{
    const char *baseline = change ? change : "baseline";
    add_json(result, baseline, output);
    add_answers(result, &output->page);
    add_table(result, baseline, &output->page);
    page_paragraph(
        &output->page,
        "Each trial ran for %s. One is dropped if other work took a CPU, or if the hand-off differed "
        "before and after it. The prediction is for %s, %s. It includes the interpreter's own time in a "
        "request, found by running the steps with no shared access or lock.",
        phrase_time(result->duration).text, machine_words(result->machine),
        result->machine_is_host ? "with the hand-off of each trial" : "as written");
}
