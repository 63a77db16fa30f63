#include "validate/study_schema.h"

#include "base/names.h"
#include "model/schema/schema_rows.h"

/* clang-format off */
static const Schema literal = {.form = FORM_TEXT, .noun = "a number"};
static const Schema literals = LIST_OF("a list of numbers", &literal);
static const Schema change_names = LIST_OF("a list of changes", &schema_name);
static const Schema throughputs = NAMED("a mapping of CPUs to throughputs", &literal);

static const Schema range = SECTION("a figure",
    {"value", &literal, NOTHING, "As measured"},
    {"between", &literals, NOTHING, "The least and the most"},
    {"at_least", &literal, NOTHING, "A lower bound"},
    {"at_most", &literal, NOTHING, "An upper bound"});
static const Schema figure = {.form = FORM_EITHER, .noun = "a figure", .scalar = &literal, .map = &range};

static const Schema measurement = SECTION("a measurement",
    {"gain", &figure, NOTHING, "In the scenario's metric"},
    {"throughput", &figure, NOTHING, "Calls a second after the change"},
    {"bytes", &figure, NOTHING, "Bytes a second after the change"},
    {"functions", TYPE(NAMED("a mapping of functions to shares", &figure)), NOTHING, "Shares after the change"},
    {"label", &schema_text, NOTHING, "Which of several measurements this is"},
    {"not_reproduced", &schema_text, NOTHING, "Why the model does not attempt it"});
static const Schema published = NAMED("a mapping of changes to figures",
    TYPE({.form = FORM_EITHER, .noun = "a measurement or a list of them", .map = &measurement,
          .list = TYPE(LIST_OF("a list of measurements", &measurement))}));

static const Schema published_point = {.form = FORM_SECTION, .noun = "a published point", .item = &range,
    KEYS({"at", &literal, REQUIRED, "Its place on the curve"})};
static const Schema curve = SECTION("a curve",
    {"vary", &schema_text, REQUIRED, "The path that is set"},
    {"values", &literals, REQUIRED, "What it is set to"},
    {"changes", &change_names, NOTHING, "Whose gains are traced; without them, the metric is"},
    {"baseline", &schema_name, NOTHING, "A change that is made first"},
    {"name", &schema_name, "the path", "For --figure"},
    {"title", &schema_text, "the label", "Over the table and the figure"},
    {"label", &schema_text, "the path", "What the values are"},
    {"published", TYPE(LIST_OF("a list of points", &published_point)), NOTHING, "Measured points"});

static const Schema margins = SECTION("margins",
    {"gain", &literal, "0", "In points"},
    {"functions", &literal, "0", "In points"},
    {"throughput", &literal, "0", "In calls a second"},
    {"bytes", &literal, "0", "In bytes a second"});

static const Schema variant = SECTION("a variant",
    {"set", TYPE(NAMED("a mapping of paths to values", &literal)), REQUIRED, "What differs"},
    {"think_time", &schema_flag, "the benchmark's", "Its threads do known private work between their accesses"},
    {"fit", &throughputs, NOTHING, "Points that the machine may be fitted on"},
    {"predict", &throughputs, NOTHING, "Those that must be predicted"});

static const Schema study = SECTION("a study",
    {"changes", &change_names, "all", "Those to predict"},
    {"note", &schema_text, NOTHING, "Printed with the study"},
    {"illustration", &schema_text, NOTHING, "Why it can never count as a hit"},
    {"margins", &margins, NOTHING, "How far a mean may be from what was published, and agree"},
    {"itemise", &schema_flag, "false", "Show the CPU time saved, and the waits of each lock's callers"},
    {"curves", TYPE(LIST_OF("a list of curves", &curve)), NOTHING, "Gains, or the metric, against an input"},
    {"benchmark", &schema_name, NOTHING, "The name of the benchmark that this scenario is"},
    {"fit", &throughputs, NOTHING, "A benchmark's points that the machine may be fitted on"},
    {"predict", &throughputs, NOTHING, "Those that must be predicted"},
    {"think_time", &schema_flag, "false", "Its threads do known private work between their accesses"},
    {"variants", TYPE(LIST_OF("a list of variants", &variant)), NOTHING, "More of the benchmark's curves, with other values"},
    {"easy", &schema_flag, "false", "Leave the benchmark out of the scores"});
/* clang-format on */

static bool check_is_change(const Node *changes, const Node *entry, Error *error)
{
    if (node_get(changes, entry->key))
        return true;
    Nearest nearest = {.typed = entry->key};
    for (size_t i = 0; changes && i < changes->count; i++)
        nearest_offer(&nearest, changes->items[i]->key);
    error_set(error, ERROR_INPUT, entry->key_place, "no change is named \"%s\"", entry->key);
    return nearest_suggest(&nearest, error);
}

bool study_schema_check(Scenario *scenario, Error *error)
{
    Node *block = node_get(scenario->root, "study"), *figures = node_get(scenario->root, "published");
    if ((block && !schema_check(block, &study, error)) ||
        (figures && !schema_check(figures, &published, error)))
        return false;
    for (size_t i = 0; figures && i < figures->count; i++)
        if (!check_is_change(node_get(scenario->root, "changes"), figures->items[i], error))
            return false;
    return true;
}
