#include "report/answers/runs/result_json.h"
#include "report/answers/validation/studies_report.h"

static void put_range(json_t *json, double low, double high)
{
    json_put_number(json, "low", low);
    json_put_number(json, "high", high);
}

static void put_figure(json_t *json, const PublishedMetric *figure)
{
    json_put_text(json, "name", figure->name);
    json_put_text(json, "label", figure->label);
    json_put_number(json, "before", figure->before);
    json_put(json, "predicted", estimate_json(figure->predicted));
    put_range(json_put(json, "published", json_object()), figure->low, figure->high);
    json_put(json, "agrees", json_boolean(figure->agrees));
    json_put_text(json, "not_reproduced", figure->not_reproduced);
}

static void put_unknown(json_t *json, const FittedUnknown *unknown)
{
    json_put_text(json, "name", unknown->prior.name);
    put_range(json_put(json, "prior", json_object()), unknown->prior.low, unknown->prior.high);
    json_put_number(json, "median", unknown->median);
    put_range(json, unknown->low, unknown->high);
}

static void put_change(json_t *json, const Study *study, const StudiedChange *change)
{
    const PublishedMetric *gain = studied_change_published_gain(change);
    json_put_text(json, "name", study->name);
    json_put_text(json, "change", change->result->name);
    json_put(json, "gain", estimate_json(change->result->gain));
    json_put(json, "prior_gain", estimate_json(change->prior_gain));
    json_put_number(json, "published", gain ? (gain->low + gain->high) / 2 : NAN);
    json_put_text(json, "verdict", verdict_name(change->verdict));
    json_t *figures = json_put(json, "figures", json_array());
    for (size_t i = 0; i < change->figure_count; i++)
        put_figure(json_push_object(figures), &change->figures[i]);
    json_t *unknowns = json_put(json, "unknowns", json_array());
    for (size_t i = 0; i < study->unknown_count; i++)
        put_unknown(json_push_object(unknowns), &study->unknowns[i]);
}

static void put_series_names(json_t *json, const Study *study, const StudyCurve *curve,
                             const StudySeries *series)
{
    json_put_text(json, "study", study->name);
    json_put_text(json, "name", curve->name);
    json_put_text(json, "change", series->change);
}

static void put_series(Output *output, json_t *json, const Study *study, const StudyCurve *curve,
                       const StudySeries *series)
{
    put_series_names(json, study, curve, series);
    json_put_number(json, "loses_at", series->first_loss ? curve->xs[series->first_loss] : NAN);
    json_t *points = json_put(json, "points", json_array());
    for (size_t i = 0; i < curve->x_count; i++) {
        json_t *point = json_push_object(points), *row = json_object();
        json_put_number(point, "x", curve->xs[i]);
        json_put(point, "y", estimate_json(series->values[i]));
        put_series_names(row, study, curve, series);
        json_object_update(row, point);
        output_row(output, "curves", row);
    }
    json_t *published = json_put(json, "published", json_array());
    for (size_t i = 0; i < curve->published_count; i++) {
        json_t *point = json_push_object(published);
        json_put_number(point, "x", curve->published[i].x);
        put_range(point, curve->published[i].low, curve->published[i].high);
    }
}

void studies_report_data(Output *output, Study *const *studies, size_t count)
{
    json_t *changes = json_put(output->json, "studies", json_array());
    json_t *curves = json_put(output->json, "curves", json_array());
    if (count == 0)
        return;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < studies[i]->comparison->change_count; j++)
            put_change(json_push_object(changes), studies[i], &studies[i]->changes[j]);
    output_rows(output, "studies", changes);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < studies[i]->curve_count; j++)
            for (size_t k = 0; k < studies[i]->curves[j].series_count; k++)
                put_series(output, json_push_object(curves), studies[i], &studies[i]->curves[j],
                           &studies[i]->curves[j].series[k]);
}
