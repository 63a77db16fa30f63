#include "report/answers/inputs/fit_report.h"

#include "report/answers/runs/result_json.h"
#include "report/answers/runs/result_report.h"

static json_t *range_json(double low, double high)
{
    json_t *object = json_object();
    json_put_number(object, "low", low);
    json_put_number(object, "high", high);
    return object;
}

static void add_data(const Fit *fit, Output *output)
{
    json_put(output->json, "explained", json_boolean(fit->explained));
    json_put_text(output->json, "verdict", fit->verdict);
    json_t *unknowns = json_put(output->json, "unknowns", json_array());
    for (const FitUnknown *unknown = fit->unknowns; unknown < fit->unknowns + fit->unknown_count; unknown++) {
        json_t *object = json_push_object(unknowns);
        json_put_text(object, "name", unknown->prior.name);
        json_put_number(object, "median", unknown->median);
        json_object_update_new(object, range_json(unknown->low, unknown->high));
        json_put(object, "prior", range_json(unknown->prior.low, unknown->prior.high));
        json_put_text(object, "finding", finding_name(unknown->finding));
        json_put(object, "at_edge", json_boolean(unknown->at_edge));
        json_put_text(object, "solved_by",
                      NULL); /* every unknown is sampled; programs may still look for this */
    }
    json_t *figures = json_put(output->json, "figures", json_array());
    for (const FittedMetric *figure = fit->figures; figure < fit->figures + fit->figure_count; figure++) {
        json_t *object = json_push_object(figures);
        json_put_text(object, "name", figure->name);
        json_put_text(object, "at", figure->at);
        json_put(object, "observed", range_json(figure->low, figure->high));
        json_put_number(object, "tolerance", figure->tolerance);
        json_put(object, "simulated", estimate_json(figure->simulated));
        json_put(object, "explained", json_boolean(figure->explained));
        json_put_count(object, "members_off", figure->members_off);
    }
    json_t *sampling = json_put(output->json, "sampling", fit->was_sampled ? json_object() : json_null());
    if (fit->was_sampled) {
        json_put_number(sampling, "effective_size", fit->sampling.effective_size);
        json_put_count(sampling, "distinct", fit->sampling.distinct);
        json_put_number(sampling, "disagreement", fit->sampling.disagreement);
        json_put(sampling, "sound", json_boolean(fit->sampling.is_sound));
    }
    json_put_count(output->json, "members", fit->members);
    json_put_count(output->json, "runs", fit->runs);
    json_put_count(output->json, "events_simulated", fit->events_simulated);
    output_rows(output, "unknowns", unknowns);
    output_rows(output, "figures", figures);
}

static void observed_cell(PageTable *table, const FittedMetric *figure, Measure measure)
{
    if (figure->low == figure->high)
        table_cell(table, phrase(measure, figure->low).text);
    else if (isinf(figure->high))
        table_format(table, "at least %s", phrase(measure, figure->low).text);
    else if (figure->low <= 0)
        table_format(table, "at most %s", phrase(measure, figure->high).text);
    else
        table_cell(table, phrase_range(measure, figure->low, figure->high).text);
}

/* Figures of all units share one scale as their distance from the nearest observed value. */
static double miss(const FittedMetric *figure, double simulated)
{
    double nearest = fmin(fmax(simulated, figure->low), figure->high);
    return simulated == nearest ? 0 : simulated / nearest - 1;
}

static void add_figures(const Fit *fit, Page *page)
{
    Figure *misses = page_figure(page, FIGURE_INTERVALS, "fit", "The fitted model against what was observed");
    misses->y = (Axis){"simulated, less observed", MEASURE_GAIN, false};
    Series *series = figure_series(misses, NULL);
    PageTable *table = page_table(page, "Observed figures",
                                  "figure|>observed|>tolerance|>simulated|>95% interval|explained");
    for (const FittedMetric *figure = fit->figures; figure < fit->figures + fit->figure_count; figure++) {
        Measure measure = figure->is_share ? MEASURE_SHARE : unit_measure(figure->unit);
        const char *label =
            arena_format(&page->arena, "%s%s%s", figure->name, *figure->at ? " at " : "", figure->at);
        table_cell(table, label);
        observed_cell(table, figure, measure);
        table_cell(table, phrase_share(figure->tolerance).text);
        table_estimate(table, figure->simulated, measure);
        table_cell(table, figure->explained ? "yes" : "NO");
        series_add(series,
                   (Point){0, miss(figure, figure->simulated.mean), miss(figure, figure->simulated.low),
                           miss(figure, figure->simulated.high), .label = label});
    }
}

static void add_unknowns(const Fit *fit, Page *page)
{
    PageTable *table =
        page_table(page, "Unknowns", "unknown|>range given|>median|>95% of the ensemble|finding");
    for (const FitUnknown *unknown = fit->unknowns; unknown < fit->unknowns + fit->unknown_count; unknown++) {
        Unit unit = unknown->prior.unit;
        table_cell(table, unknown->prior.name);
        table_cell(table, phrase_quantities(unit, unknown->prior.low, unknown->prior.high).text);
        table_cell(table, phrase_quantities(unit, unknown->median, unknown->median).text);
        table_cell(table, phrase_quantities(unit, unknown->low, unknown->high).text);
        table_format(table, "%s%s", finding_name(unknown->finding),
                     unknown->at_edge ? "; at an end of its range" : "");
    }
}

void fit_report(const Fit *fit, Output *output)
{
    Page *page = &output->page;
    add_data(fit, output);
    page_answer(page, "%s", fit->verdict);
    add_figures(fit, page);
    add_unknowns(fit, page);
    page_paragraph(page, "Method: an ensemble of %s, from %s, seed %llu.",
                   phrase_count(fit->members, "member").text, phrase_count((double)fit->runs, "run").text,
                   (unsigned long long)fit->seed);
    if (fit->was_sampled)
        page_line(page,
                  "The sampler made %zu distinct draws, worth %.0f independent ones. Its two searches differ "
                  "by %.1f standard errors at most.",
                  fit->sampling.distinct, fit->sampling.effective_size, fit->sampling.disagreement);
}
