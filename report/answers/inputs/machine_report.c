/* A machine as the simulator sees it. */
#include <math.h>
#include <string.h>

#include "report/answers/inputs/resolved_report.h"

enum { LARGEST_MAP = 256 };

static double core_handoff(const Machine *machine, uint32_t from, uint32_t to)
{
    uint32_t below = 1;
    const Level *level = machine->levels;
    for (; from / level->cores != to / level->cores; level++)
        below = level->cores;
    if (!level->side)
        return level->handoff;
    return machine
        ->matrix[level->first_cell + from % level->cores / below * level->side + to % level->cores / below];
}

void machine_add_map(const Machine *machine, Page *page)
{
    Figure *figure =
        page_figure(page, FIGURE_MAP, "latency",
                    arena_format(&page->arena, "Core to core on %s", machine_words(machine->name)));
    uint32_t cores = machine_cpus(machine) / machine->smt, span = (cores + LARGEST_MAP - 1) / LARGEST_MAP;
    figure->x.label = "core";
    figure->y = (Axis){"hand-off, one way", MEASURE_TIME, false};
    figure->side = cores / span;
    figure->cell_span = span;
    figure->cells = ARENA_NEW(&page->arena, double, figure->side * figure->side);
    for (uint32_t row = 0; row < figure->side; row++)
        for (uint32_t column = 0; column < figure->side; column++)
            figure->cells[row * figure->side + column] =
                row == column ? NAN : core_handoff(machine, row * span, column * span);
}

static void add_levels(const Machine *machine, json_t *json, Output *output)
{
    PageTable *table = page_table(&output->page, "Levels of the machine", "level|>cores|>hand-off");
    json_t *levels = json_put(json, "levels", json_array());
    for (const Level *level = machine->levels; level < machine->levels + machine->level_count; level++) {
        table_cell(table, level->name);
        table_format(table, "%u", level->cores);
        table_format(table, "%s%s", level->side ? "mean " : "", phrase_time(level->handoff).text);
        json_t *object = json_push_object(levels);
        json_put_text(object, "name", level->name);
        json_put_count(object, "cores", level->cores);
        json_put_number(object, "handoff", level->handoff);
        json_put_number(object, "interval", level->interval);
    }
    output_rows(output, "levels", levels);
}

void machine_report(const Machine *machine, Output *output)
{
    json_t *json = json_put(output->json, "machine", json_object());
    json_put_text(json, "name", machine->name);
    json_put_count(json, "cpus", machine_cpus(machine));
    json_put_count(json, "smt", machine->smt);
    json_put_count(json, "line", machine->line_bytes);
    add_levels(machine, json, output);
    PageTable *table = page_table(&output->page, "Figures of the machine", "figure|>value|meaning");
    for (const MachineParameter *figure = machine_parameters;
         figure < machine_parameters + machine_parameter_count; figure++) {
        double value;
        memcpy(&value, (const char *)machine + figure->offset, sizeof value);
        table_cell(table, figure->name);
        table_cell(table, phrase_quantities(figure->unit, value, value).text);
        table_cell(table, figure->help);
        json_put_number(json, figure->name, value);
    }
}
