#include "report/render/figure.h"

#include <math.h>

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
