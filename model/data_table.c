#include "model/data_table.h"

#include <stdlib.h>
#include <string.h>

#include "model/bundled.h"

const char *data_table(const char *name)
{
    return bundled_find(name, BUNDLED_DATA)->bytes;
}

bool data_table_next(Arena *arena, const char **cursor, DataRow *row)
{
    while (**cursor) {
        size_t length = strcspn(*cursor, "\n");
        char *line = arena_slice(arena, *cursor, length);
        *cursor += length + ((*cursor)[length] == '\n');
        if (!*line || *line == '#')
            continue;
        for (size_t i = 0; i < DATA_ROW_CELLS; i++) {
            const char *cell = strsep(&line, "\t");
            row->cells[i] = cell && strcmp(cell, "-") != 0 ? cell : NULL;
        }
        return true;
    }
    return false;
}

double data_cell_number(const char *cell)
{
    return cell ? strtod(cell, NULL) : 0;
}
