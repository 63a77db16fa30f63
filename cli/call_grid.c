#include "cli/call_grid.h"

bool call_grid(Call *call, Grid *grid, Error *error)
{
    WordList assignments = call_list(call, "vary");
    for (size_t i = 0; i < assignments.count; i++)
        if (!grid_vary(grid, assignments.items[i], error))
            return false;
    /* A value may name a file, such as a machine. */
    for (const GridAxis *axis = grid->axes; axis < grid->axes + grid->axis_count; axis++)
        for (size_t i = 0; !axis->is_numeric && i < axis->count; i++)
            if (!call_protect(call, axis->values[i], error))
                return false;
    return true;
}
