#include "report/answers/validation/traces_report.h"

#include "model/values/phrase.h"
#include "report/answers/runs/result_json.h"

static void put_point(const TracePoint *point, json_t *row)
{
    json_put_text(row, "workload", point->workload);
    json_put_text(row, "machine", point->machine);
    json_put_count(row, "cpus", point->cpus);
    json_put_text(row, "kind", point->is_speedup ? "speedup" : "rate");
    json_put_number(row, "measured", point->measured);
    json_put(row, "predicted", estimate_json(point->predicted));
    json_put_text(row, "limit", point->limit);
    json_put_text(row, "predicted_limit", point->predicted_limit);
    json_put_text(row, "source", point->source);
}

static void add_table(const TraceScores *scores, bool of_speedups, const char *title, Page *page)
{
    PageTable *table = page_table(page, title, "workload|machine|>CPUs|>measured|>predicted|predicted limit");
    for (const TracePoint *point = scores->points; point < scores->points + scores->count; point++) {
        if (point->is_speedup != of_speedups)
            continue;
        table_cell(table, point->workload);
        table_cell(table, point->machine);
        table_format(table, "%u", point->cpus);
        table_cell(table, isnan(point->measured) ? "" : phrase_brief(point->measured, UNIT_NUMBER).text);
        table_cell(table, phrase_brief(point->predicted.mean, UNIT_NUMBER).text);
        table_cell(table, point->predicted_limit);
    }
}

void traces_report(const TraceScores *scores, Output *output)
{
    Page *page = &output->page;
    page_answer(page,
                "From traces alone, %zu of %zu limits are named rightly, and %zu of %zu rates are within a "
                "factor of 2.",
                scores->limits_named, scores->limits_known, scores->rates.count - scores->rates.far_off,
                scores->rates.count);
    page_line(page, "Over %zu speed-ups the median error is %s, and the 90th percentile %s.",
              scores->speedups.count, phrase_brief_share(scores->speedups.median).text,
              phrase_brief_share(scores->speedups.p90).text);
    page_line(page, "These are the cases that the tracer was developed on.");
    add_table(scores, false, "Calls a second", page);
    add_table(scores, true, "Speed-ups over one thread", page);
    json_t *rows = json_put(output->json, "traces", json_array());
    for (size_t i = 0; i < scores->count; i++)
        put_point(&scores->points[i], json_push_object(rows));
    output_rows(output, "traces", rows);
    json_t *summary = json_put(output->json, "trace_summary", json_object());
    json_put_count(summary, "limits_known", scores->limits_known);
    json_put_count(summary, "limits_named", scores->limits_named);
    json_put_count(summary, "rates_far_off", scores->rates.far_off);
    json_put_number(summary, "median", scores->speedups.median);
    json_put_number(summary, "p90", scores->speedups.p90);
}
