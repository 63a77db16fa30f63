#include "report/answers/runs/assumptions.h"

#include <math.h>
#include <string.h>

#include "base/names.h"
#include "model/scenario/machine.h"
#include "model/yaml/path.h"

typedef struct {
    PageTable *table;
    Text path;
    const Grid *varied;      /* may be NULL */
    const char *section;     /* that `path` starts from, with its dot */
    bool lists_plain_values; /* and not only those with a range or a source */
    const Member *members;
    size_t member_count;
    NameMap fitted; /* an unknown's place in each member */
} Assumptions;

static bool is_annotation(const char *key)
{
    static const char *const keys[] = {"source", "origin", "name", "description", "hotline"};
    for (size_t i = 0; key && i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

static void write_value(const Node *node, Text *text);

static void write_items(const Node *node, const char *separator, Text *text)
{
    size_t start = text->length;
    for (size_t i = 0; i < node->count; i++) {
        if (is_annotation(node->items[i]->key))
            continue;
        text_add(text, text->length > start ? separator : "");
        if (node->kind == NODE_MAP)
            text_format(text, "%s: ", node->items[i]->key);
        write_value(node->items[i], text);
    }
}

static void write_value(const Node *node, Text *text)
{
    if (node->kind == NODE_SCALAR)
        text_add(text, node->text);
    else if (node_get(node, "value"))
        write_value(node_get(node, "value"), text);
    else if (node_get(node, "between"))
        write_items(node_get(node, "between"), " to ", text);
    else if (node_get(node, "one_of"))
        write_items(node_get(node, "one_of"), " or ", text);
    else if (node->kind == NODE_LIST && node->count && node->items[0]->count)
        text_format(text, "(%zu rows)", node->count);
    else
        write_items(node, ", ", text);
}

static void write_fitted_range(const Assumptions *survey, const Node *node, Text *text)
{
    size_t index = node->unknown ? name_map_get(&survey->fitted, node->unknown) : NAME_MISSING;
    const Node *ends = node_get(node, "between") ? node_get(node, "between") : node_get(node, "one_of");
    Quantity end;
    Error ignored;
    if (index == NAME_MISSING || !ends || !ends->count || !ends->items[ends->count - 1]->text ||
        !quantity_parse(ends->items[ends->count - 1]->text, NO_PLACE, &end, &ignored))
        return;
    double least = INFINITY, most = -INFINITY;
    for (size_t i = 0; i < survey->member_count; i++) {
        least = fmin(least, survey->members[i].values[index]);
        most = fmax(most, survey->members[i].values[index]);
    }
    text_format(text, "; fitted: %s", phrase_quantities(end.unit, least, most).text);
}

/* A parameter goes by its name alone too. */
static const GridAxis *varied_axis(Assumptions *survey)
{
    const char *path = text_string(&survey->path);
    const char *whole = arena_format(survey->table->arena, "%s%s", survey->section, path);
    for (size_t i = 0; survey->varied && i < survey->varied->axis_count; i++) {
        const GridAxis *axis = &survey->varied->axes[i];
        if (strcmp(axis->path, whole) == 0 ||
            (strcmp(survey->section, "parameters.") == 0 && strcmp(axis->path, path) == 0))
            return axis;
    }
    return NULL;
}

static bool add_varied_row(Assumptions *survey)
{
    const GridAxis *axis = varied_axis(survey);
    if (!axis)
        return false;
    Text values = {0};
    for (size_t i = 0; i < axis->count; i++)
        text_format(&values, "%s%s", i ? ", " : "", axis->values[i]);
    table_cell(survey->table, text_string(&survey->path));
    table_cell(survey->table, text_string(&values));
    table_cell(survey->table, "given with --vary");
    text_free(&values);
    return true;
}

static void add_row(Assumptions *survey, const Node *node)
{
    const char *origin = node_get_text(node, "origin"), *source = node_get_text(node, "source");
    Text value = {0};
    write_value(node, &value);
    write_fitted_range(survey, node, &value);
    table_cell(survey->table, text_string(&survey->path));
    table_cell(survey->table, text_string(&value));
    table_format(survey->table, "%s%s%s", origin ? origin : "", origin && source ? ": " : "",
                 source   ? source
                 : origin ? ""
                          : "no source given");
    text_free(&value);
}

static void survey_node(Assumptions *survey, const Node *node);

static void survey_child(Assumptions *survey, const Node *child, size_t index)
{
    size_t length = survey->path.length;
    const char *name = child->key ? child->key : node_get_text(child, "name");
    path_add(&survey->path, name ? name : arena_format(survey->table->arena, "%zu", index));
    survey_node(survey, child);
    survey->path.bytes[survey->path.length = length] = '\0';
}

static void survey_node(Assumptions *survey, const Node *node)
{
    bool is_number = node_get(node, "value") || node_get(node, "between") || node_get(node, "one_of");
    bool is_matrix = node->kind == NODE_LIST && node->count && node->items[0]->kind == NODE_LIST;
    bool has_source = survey->path.length && (node_get_text(node, "source") || node_get_text(node, "origin"));
    if (is_number || has_source || (survey->lists_plain_values && (node->text || is_matrix))) {
        if (!add_varied_row(survey))
            add_row(survey, node);
        return;
    }
    for (size_t i = 0; i < node->count; i++)
        if (!is_annotation(node->items[i]->key))
            survey_child(survey, node->items[i], i);
}

static void start_table(Assumptions *survey, Page *page, const char *title, const char *section)
{
    survey->section = section;
    survey->table = page_table(page, title, "figure|value|where it came from");
    survey->lists_plain_values = *section;
}

static void survey_machine(Assumptions *survey, const Node *machine, Page *page)
{
    const char *name = node_get_text(machine, "name"), *source = node_get_text(machine, "source");
    start_table(survey, page,
                arena_format(&page->arena, "The machine%s%s", name ? ", " : "", name ? name : ""),
                "machine.");
    survey_node(survey, machine);
    for (size_t i = 0; i < machine_parameter_count; i++) {
        const MachineParameter *figure = &machine_parameters[i];
        text_add(&survey->path, figure->name);
        bool is_listed = node_get(machine, figure->name) || add_varied_row(survey);
        text_free(&survey->path);
        if (is_listed)
            continue;
        table_cell(survey->table, figure->name);
        table_cell(survey->table, figure->fallback ? figure->fallback : "follows from the others");
        table_cell(survey->table, "assumed: the default");
    }
    if (source)
        page_line(page, "Source: %s", source);
}

void assumptions_of_machine(const Node *machine, Page *page)
{
    Assumptions survey = {0};
    survey_machine(&survey, machine, page);
    text_free(&survey.path);
}

/* Those that were simulated: where `machine` varies, the scenario's own may not be among them. */
static void survey_machines(Assumptions *survey, const Scenario *scenario, Page *page)
{
    const GridAxis *axis = NULL;
    for (size_t i = 0; i < survey->varied->axis_count; i++)
        if (strcmp(survey->varied->axes[i].path, "machine") == 0)
            axis = &survey->varied->axes[i];
    for (size_t i = 0; i < (axis ? axis->count : 1); i++) {
        Scenario *moved = scenario_copy(scenario);
        Error ignored;
        if ((!axis || scenario_set(moved, axis->path, axis->values[i], NULL, &ignored)) &&
            node_get(moved->root, "machine"))
            survey_machine(survey, node_get(moved->root, "machine"), page);
        scenario_free(moved);
    }
}

static bool is_told_elsewhere(const char *key)
{
    static const char *const keys[] = {"machine", "parameters", "observed", "published",
                                       "changes", "fitted",     "study"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return is_annotation(key);
}

static void survey_section(Assumptions *survey, const Node *section, const char *title, Page *page)
{
    start_table(survey, page, title, arena_format(&page->arena, "%s.", section ? section->key : ""));
    if (section)
        survey_node(survey, section);
}

void assumptions_report(const Scenario *scenario, const Grid *varied, Page *page)
{
    const Node *root = scenario->root;
    Assumptions survey = {.varied = varied};
    Member *members;
    Error ignored;
    if (scenario_ensemble(scenario, &page->arena, &members, &survey.member_count, &ignored) &&
        survey.member_count) {
        survey.members = members;
        for (size_t i = 0; i < members[0].count; i++)
            name_map_put(&survey.fitted, members[0].names[i], i);
    }
    page_heading(page, "Assumptions");
    if (node_get_text(root, "description"))
        page_paragraph(page, "The scenario: %s", node_get_text(root, "description"));
    if (node_get_text(root, "source"))
        page_line(page, "Source: %s", node_get_text(root, "source"));
    page_paragraph(page,
                   "Only the data and locks that the scenario declares are simulated; all other work is a "
                   "duration. A range is an unknown.");
    survey_machines(&survey, scenario, page);
    survey_section(&survey, node_get(root, "parameters"), "Parameters", page);
    start_table(&survey, page, "Other figures with a range or a source", "");
    for (size_t i = 0; i < root->count; i++)
        if (!is_told_elsewhere(root->items[i]->key))
            survey_child(&survey, root->items[i], i);
    survey_section(&survey, node_get(root, "observed"), "Observed on the unchanged system", page);
    name_map_free(&survey.fitted);
    text_free(&survey.path);
}
