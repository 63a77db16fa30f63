#include "report/answers/inputs/calibration_report.h"

#include <string.h>

#include "infer/machines/machine_tree.h"
#include "report/answers/inputs/resolved_report.h"

typedef struct {
    PageTable *table;
    json_t *rows;
} FigureListing;

/* A figure that a base machine gives bare has no origin of its own. */
static void add_figure(FigureListing *listing, const char *name, const Node *node, Quantity quantity)
{
    const char *origin = node_get_text(node, "origin"), *source = node_get_text(node, "source");
    table_cell(listing->table, name);
    table_cell(listing->table, phrase_quantities(quantity.unit, quantity.value, quantity.value).text);
    table_cell(listing->table, origin ? origin : "given");
    table_cell(listing->table, source ? source : "");
    json_t *row = json_push_object(listing->rows);
    json_put_text(row, "name", name);
    json_put_number(row, "value", quantity.value);
    json_put_text(row, "origin", origin);
    json_put_text(row, "source", source);
}

static void add_figures(const Node *tree, const Machine *machine, Output *output)
{
    Arena *arena = &output->page.arena;
    FigureListing listing = {page_table(&output->page, NULL, "figure|>value|origin|source"),
                             json_put(output->json, "figures", json_array())};
    for (uint32_t i = 0; i < machine->level_count; i++) {
        const Level *level = &machine->levels[i];
        const Node *node = node_get(tree, "levels")->items[i];
        add_figure(&listing, arena_format(arena, "levels.%s.handoff", level->name), node_get(node, "handoff"),
                   (Quantity){level->handoff, UNIT_TIME});
        if (node_get(node, "interval"))
            add_figure(&listing, arena_format(arena, "levels.%s.interval", level->name),
                       node_get(node, "interval"), (Quantity){level->interval, UNIT_TIME});
    }
    for (const MachineParameter *row = machine_parameters; row < machine_parameters + machine_parameter_count;
         row++)
        add_figure(&listing, row->name, node_get(tree, row->name),
                   (Quantity){*(const double *)((const char *)machine + row->offset), row->unit});
    output_rows(output, "figures", listing.rows);
}

static void add_answer(const Machine *machine, Output *output)
{
    page_answer(&output->page, "%s has %s, %u to a core.", machine->name,
                phrase_count(machine_cpus(machine), "CPU").text, machine->smt);
    json_put_text(output->json, "name", machine->name);
    json_put_count(output->json, "cpus", machine_cpus(machine));
    json_put_count(output->json, "smt", machine->smt);
    json_t *levels = json_put(output->json, "levels", json_array());
    for (const Level *level = machine->levels; level < machine->levels + machine->level_count; level++) {
        page_line(&output->page, "A line crosses a %s of %s in %s%s.", level->name,
                  phrase_count(level->cores, "core").text, phrase_time(level->handoff).text,
                  level->side ? " on average" : "");
        json_t *object = json_push_object(levels);
        json_put_text(object, "name", level->name);
        json_put_count(object, "cores", level->cores);
        json_put_number(object, "handoff", level->handoff);
    }
}

static void add_points(const MadeMachine *made, Output *output)
{
    PageTable *table = page_table(&output->page, "The curves, as fitted; these are not predictions",
                                  "scenario|>CPUs|>measured|>fitted|>error");
    json_t *rows = json_put(output->json, "points", json_array());
    for (const FittedPoint *point = made->points; point < made->points + made->point_count; point++) {
        table_cell(table, point->scenario);
        table_format(table, "%u", point->cpus);
        table_cell(table, phrase_number(point->measured).text);
        table_cell(table, phrase_number(point->fitted).text);
        table_cell(table, phrase_gain(point->fitted / point->measured - 1).text);
        json_t *row = json_push_object(rows);
        json_put_text(row, "scenario", point->scenario);
        json_put_count(row, "cpus", point->cpus);
        json_put_number(row, "measured", point->measured);
        json_put_number(row, "fitted", point->fitted);
    }
    output_rows(output, "points", rows);
}

bool calibration_report(const MadeMachine *made, Output *output, Error *error)
{
    Machine machine;
    if (!machine_tree_read(made->tree, &machine, error))
        return false;
    node_write(made->tree, &output->file);
    add_answer(&machine, output);
    add_figures(made->tree, &machine, output);
    if (made->point_count)
        add_points(made, output);
    machine_add_map(&machine, &output->page);
    return true;
}

static void add_count(PageTable *table, json_t *json, const char *name, Measure measure, double value)
{
    json_put_number(json, name, value);
    if (isnan(value))
        return;
    table_cell(table, name);
    table_cell(table, phrase(measure, value).text);
}

void server_count_report(const ServerCount *count, const Node *tree, Output *output)
{
    const Counts *counts = &count->counts;
    node_write(tree, &output->file);
    page_answer(&output->page, "It used %s of CPU time in %s, on %s.", phrase_time(counts->cpu_seconds).text,
                phrase_time(count->seconds).text, phrase_count(count->cpus, "CPU").text);
    PageTable *table = page_table(&output->page, NULL, "figure|>value");
    json_t *json = json_object();
    json_put_text(json, "origin", isnan(counts->cycles) ? "timed" : "counted");
    json_put_number(json, "seconds", count->seconds);
    json_put_number(json, "cpu_seconds", counts->cpu_seconds);
    json_put_count(json, "cpus", count->cpus);
    add_count(table, json, "throughput", MEASURE_NUMBER, count->calls / count->seconds);
    add_count(table, json, "cpu_busy", MEASURE_SHARE, server_count_busy(count));
    add_count(table, json, "cpu_per_request", MEASURE_TIME, counts->cpu_seconds / count->calls);
    add_count(table, json, "cycles_per_request", MEASURE_NUMBER, counts->cycles / count->calls);
    add_count(table, json, "transfers_per_request", MEASURE_NUMBER, counts->transfers / count->calls);
    json_object_update(output->json, json);
    output_row(output, "count", json);
}
