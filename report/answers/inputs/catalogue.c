#include "report/answers/inputs/catalogue.h"

#include <string.h>

#include "base/names.h"
#include "model/bundled.h"
#include "model/scenario/machine.h"

typedef struct {
    const char *name, *kind, *title;
    unsigned bundled; /* 0: the effects of the coherence model */
} Shelf;

static const Shelf shelves[] = {
    {"studies", "study", "Studies of published cases, to run and compare", BUNDLED_STUDY},
    {"servers", "server", "Servers, to extend", BUNDLED_SERVER},
    {"machines", "machine", "Machines, for --machine", BUNDLED_MACHINE},
    {"benchmarks", "benchmark", "Benchmarks with published curves, for `validate`", BUNDLED_BENCHMARK},
    {"effects", "effect", "Effects of the coherence model, for --without", 0},
};

static void add_item(const Shelf *shelf, const char *name, const char *description, PageTable *table,
                     Output *output)
{
    table_cell(table, name);
    table_cell(table, description);
    json_t *item = json_push_object(json_object_get(output->json, shelf->name));
    json_put_text(item, "name", name);
    json_put_text(item, "kind", shelf->kind);
    json_put_text(item, "description", description);
    output_row(output, "bundled", json_incref(item));
}

static void add_shelf(const Shelf *shelf, Output *output)
{
    PageTable *table = page_table(&output->page, shelf->title, "name|description");
    json_put(output->json, shelf->name, json_array());
    for (const Bundled *file = bundled_files; file < bundled_files + bundled_count; file++)
        if (file->kind & shelf->bundled)
            add_item(shelf, file->name, bundled_description(file, table->arena), table, output);
    for (size_t i = 0; !shelf->bundled && i < machine_parameter_count; i++)
        if (machine_parameters[i].off)
            add_item(shelf, machine_parameters[i].name, machine_parameters[i].help, table, output);
}

bool catalogue_report(const char *shelf, Output *output, Error *error)
{
    Nearest nearest = {.typed = shelf};
    for (size_t i = 0; i < COUNT_OF(shelves); i++) {
        if (!shelf || strcmp(shelf, shelves[i].name) == 0)
            add_shelf(&shelves[i], output);
        else
            nearest_offer(&nearest, shelves[i].name);
    }
    if (output->page.block_count)
        return true;
    error_set(error, ERROR_INPUT, NO_PLACE, "there is no list of \"%s\"", shelf);
    return nearest_suggest(&nearest, error);
}
