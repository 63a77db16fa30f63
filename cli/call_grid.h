/* The grid that a call's --vary flags describe. */
#ifndef CLI_CALL_GRID_H
#define CLI_CALL_GRID_H

#include "cli/call.h"
#include "study/sweep/grid.h"

bool call_grid(Call *call, Grid *grid, Error *error);

#endif
