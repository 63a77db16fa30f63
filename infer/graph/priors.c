#include "infer/graph/priors.h"

#include <assert.h>
#include <string.h>

#include "model/data_table.h"

enum { NAME, LOW, HIGH, UNIT, REASON };

static Quantity read_end(Arena *arena, const DataRow *row, size_t end)
{
    const char *text = arena_format(arena, "%s%s", row->cells[end], row->cells[UNIT] ? row->cells[UNIT] : "");
    Quantity quantity = {0};
    bool is_read = quantity_parse(text, NO_PLACE, &quantity, &(Error){0});
    assert(is_read);
    (void)is_read;
    return quantity;
}

Inference prior(Arena *arena, const char *name)
{
    const char *line = strstr(data_table("priors.tsv"), arena_format(arena, "\n%s\t", name));
    assert(line && "priors.tsv lacks this name");
    DataRow row;
    data_table_next(arena, &line, &row);
    Quantity low = read_end(arena, &row, LOW), high = read_end(arena, &row, HIGH);
    Inference found = inference((Range){low.value, high.value}, high.unit, NULL, row.cells[REASON]);
    found.is_share = row.cells[UNIT] && strcmp(row.cells[UNIT], "%") == 0;
    return found;
}

Inference prior_times(Arena *arena, const char *name, double value, Unit unit)
{
    Inference factor = prior(arena, name);
    return inference(range_times(factor.range, value), unit, NULL, factor.reason);
}
