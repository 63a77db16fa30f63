/* Every combination of some values of some paths: what --vary describes. */
#ifndef STUDY_SWEEP_GRID_H
#define STUDY_SWEEP_GRID_H

#include "model/scenario/scenario.h"

/* The path whose values are changes of the scenario, and its value for no change. */
#define GRID_CHANGE "change"
#define GRID_NO_CHANGE "none"

typedef struct {
    const char *path;
    const char **values; /* YAML, as typed */
    double *numbers;     /* the same in base units; NaN where a value is not a number */
    size_t count;
    bool is_numeric; /* all are numbers of one unit */
    Unit unit;
} GridAxis;

/* Starts zeroed, as a single point. Points are numbered with the last axis changing fastest. */
typedef struct {
    Arena arena;
    GridAxis *axes;
    size_t axis_count;
} Grid;

/* "PATH=VALUES": values between commas, each YAML or a range: 1..8, 10us..50us:10us, 1..64:x2. */
bool grid_vary(Grid *grid, const char *assignment, Error *error);
/* The same for values that are already apart. It copies them. */
bool grid_add_axis(Grid *grid, const char *path, const char *const *values, size_t count, Error *error);
void grid_free(Grid *grid);

size_t grid_size(const Grid *grid);
/* Which of the axis's values the point has. */
size_t grid_position(const Grid *grid, size_t point, size_t axis);
/* Appends "cpus=4, machine=graviton3", leaving out the axis `except`, which may be SIZE_MAX. */
void grid_describe(const Grid *grid, size_t point, size_t except, Text *text);

/* The axis along which points form curves: `cpus`, else the first that is numeric, else the first. */
size_t grid_main_axis(const Grid *grid);
size_t grid_curve_count(const Grid *grid);
/* Fills `points`, which has room for each value of the main axis, in rising order of those if numeric. */
void grid_curve(const Grid *grid, size_t curve, size_t *points);

/* Finds mistyped paths and changes before any work is done. Other faults belong to single points. */
bool grid_check(const Grid *grid, const Scenario *scenario, Error *error);

/* A copy with the point's values set, then `changes` (a+b, or NULL), then the point's own change. */
Scenario *grid_scenario(const Grid *grid, size_t point, const Scenario *scenario, const char *changes,
                        Notes *notes, Error *error);

#endif
