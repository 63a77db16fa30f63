/* The points of a grid in JSON, tables and figures, for `sweep` and `capacity`. */
#ifndef REPORT_ANSWERS_PLANNING_GRID_REPORT_H
#define REPORT_ANSWERS_PLANNING_GRID_REPORT_H

#include "model/result/result.h"
#include "report/render/output.h"
#include "study/sweep/grid.h"

/* A number in base units, or else text. */
json_t *grid_value_json(const Grid *grid, size_t point, size_t axis_index);
/* {PATH: VALUE}, leaving out the axis `except`, which may be SIZE_MAX. */
json_t *grid_point_json(const Grid *grid, size_t point, size_t except);
/* A row of CSV: the point's values, then `figures`, which is taken over. */
json_t *grid_row_json(const Grid *grid, size_t point, json_t *figures);
/* "cpus=4, machine=graviton3", leaving out the axis `except`. */
const char *grid_point_words(Page *page, const Grid *grid, size_t point, size_t except);

/* A table whose first columns are the axes, followed by `columns`, which ends in NULL; > marks numbers. */
PageTable *grid_table(Page *page, const Grid *grid, const char *title, const char *const *columns);
void grid_table_start_row(PageTable *table, const Grid *grid, size_t point);

/* For figures: "CPUs" for the path `cpus`; "16 CPUs" and "unchanged" for values. */
const char *grid_axis_words(Page *page, const GridAxis *axis);
const char *grid_value_name(const GridAxis *axis, size_t position); /* where its axis is named already */
const char *grid_value_words(Page *page, const GridAxis *axis, size_t position);
bool grid_axis_is_cpus(const GridAxis *axis);
Axis grid_figure_axis(Page *page, const GridAxis *axis);

/* Curves against the main axis. */
Figure *grid_figure(Page *page, const Grid *grid, const char *name, const char *title, Axis y);
Series *grid_series(Page *page, Figure *figure, const Grid *grid, size_t point);
Point grid_place(const Grid *grid, size_t point, Estimate estimate);
void grid_series_add(Series *series, const Grid *grid, size_t point, Estimate estimate);

#endif
