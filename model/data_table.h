/* The bundled tables of tab-separated values. Lines that start with # are comments. */
#ifndef MODEL_DATA_TABLE_H
#define MODEL_DATA_TABLE_H

#include "base/memory.h"

enum { DATA_ROW_CELLS = 8 };

typedef struct {
    const char *cells[DATA_ROW_CELLS]; /* NULL for "-", and past the last */
} DataRow;

/* A cursor at the start of the table, which must be bundled. */
const char *data_table(const char *name);
/* False at the end. */
bool data_table_next(Arena *arena, const char **cursor, DataRow *row);
/* 0 for NULL. */
double data_cell_number(const char *cell);

#endif
