#include "report/render/figure.h"

#include <math.h>
#include <string.h>

#include "base/names.h"

static const char *keep(Arena *arena, const char *text)
{
    return text ? arena_text(arena, text) : NULL;
}

Series *figure_series(Figure *figure, const char *name)
{
    Series *series = ARENA_NEW(figure->arena, Series, 1);
    *series = (Series){.arena = figure->arena, .name = keep(figure->arena, name)};
    *ARENA_PUSH(figure->arena, figure->series, figure->series_count) = series;
    return series;
}

void series_add(Series *series, Point point)
{
    if (!isfinite(point.x) || !isfinite(point.y))
        return;
    if (!isfinite(point.low) || !isfinite(point.high) || point.low >= point.high)
        point.low = point.high = point.y;
    point.label = keep(series->arena, point.label);
    *ARENA_PUSH(series->arena, series->points, series->point_count) = point;
}

void figure_rule(Figure *figure, Rule rule)
{
    if (!isfinite(rule.value))
        return;
    rule.label = keep(figure->arena, rule.label);
    *ARENA_PUSH(figure->arena, figure->rules, figure->rule_count) = rule;
}

bool series_is_extrapolated(const Series *series)
{
    for (size_t i = 0; i < series->point_count; i++)
        if (series->points[i].is_extrapolated)
            return true;
    return false;
}

/* What `assignment` calls `name`, or NULL. Names may hold = themselves. */
static const char *new_name(const char *name, const char *assignment)
{
    size_t length = name ? strlen(name) : 0;
    return name && strncmp(assignment, name, length) == 0 && assignment[length] == '='
               ? assignment + length + 1
               : NULL;
}

static void list_name(const char *name, NameMap *listed, Error *error)
{
    if (!name || name_map_get(listed, name) != NAME_MISSING)
        return;
    error_append(error, "%s \"%s\"", listed->count ? "," : "; it has", name);
    name_map_put(listed, name, 0);
}

static bool refuse_name(const Figure *figure, const char *assignment, Error *error)
{
    NameMap listed = {0};
    error_input(error, "\"%s\" is not OLD=NEW for any series or row of this figure", assignment);
    for (size_t i = 0; i < figure->series_count; i++) {
        const Series *series = figure->series[i];
        for (size_t j = 0; j < series->point_count; j++) {
            list_name(series->name, &listed, error);
            list_name(series->points[j].label, &listed, error);
        }
    }
    name_map_free(&listed);
    return false;
}

bool figure_rename(Figure *figure, const char *assignment, Error *error)
{
    bool is_found = false;
    for (size_t i = 0; i < figure->series_count; i++) {
        Series *series = figure->series[i];
        const char *name = new_name(series->name, assignment);
        is_found |= name != NULL;
        if (name && strcmp(name, "none") == 0)
            series->point_count = 0;
        else if (name)
            series->name = keep(figure->arena, name);
        for (Point *point = series->points; point < series->points + series->point_count; point++) {
            const char *label = new_name(point->label, assignment);
            is_found |= label != NULL;
            point->label = label ? keep(figure->arena, label) : point->label;
        }
    }
    return is_found || refuse_name(figure, assignment, error);
}
