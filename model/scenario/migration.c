#include "model/scenario/migration.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/bundled.h"
#include "model/scenario/machine.h"
#include "model/scenario/move.h"

enum { RATE_DIGITS = 9 };

/* What scores as the old `error` did on real patches. That was on another scale. */
#define FORMER_MODEL_ERROR "0.35"

/* A fit that was not `paced` was made with every `slower_than` at 1, as one with no `reference_rate` is. */
static bool migrate_pace(Arena *arena, Node *fitted, Error *error)
{
    const Node *paced = node_get(fitted, "paced"), *rate = node_get(fitted, "work_rate");
    bool is_paced = false;
    if (paced && !evaluate_flag(paced, &is_paced, error))
        return false;
    if (is_paced && rate)
        node_put(arena, fitted, "reference_rate", node_copy(arena, rate));
    node_delete(fitted, "paced");
    return true;
}

/* A stored rate that a bundled machine once had stands for that machine, whose speed is now better known. */
static bool migrate_work_rate(Scenario *scenario, Node *fitted, Error *error)
{
    const double same_within = 1e-4; /* rates are stored rounded */
    Arena *arena = &scenario->arena;
    const char *name = node_get_text(fitted, "machine");
    const Node *stored = node_get(fitted, "work_rate");
    if (!name || !stored)
        return true;
    const char *start = arena_format(arena, "\n%s\t", name);
    const char *row = strstr(bundled_find("former-work-rates.tsv", BUNDLED_DATA)->bytes, start);
    double rate = 0;
    if (row && !quantity_parse_as(stored->text, stored->place, UNIT_FREQUENCY, &rate, error))
        return false;
    if (!row || fabs(rate / strtod(row + strlen(start), NULL) - 1) > same_within)
        return true;
    const Bundled *file = bundled_find(name, BUNDLED_MACHINE);
    const Node *machine = machine_parse(arena, file->name, file->bytes, file->length, error);
    if (!machine || !move_work_rate(NULL, machine, &rate, error))
        return false;
    Text text = {0};
    quantity_write((Quantity){rate, UNIT_FREQUENCY}, RATE_DIGITS, &text);
    node_put(arena, fitted, "work_rate", node_scalar(arena, text.bytes));
    text_free(&text);
    return true;
}

static bool migrate_fit(Scenario *scenario, Error *error)
{
    Node *fitted = node_get(scenario->root, "fitted");
    if (!fitted)
        return true;
    node_delete(fitted, "solved");
    return migrate_pace(&scenario->arena, fitted, error) && migrate_work_rate(scenario, fitted, error);
}

static bool migrate_allowances(Scenario *scenario, Error *error)
{
    Arena *arena = &scenario->arena;
    Node *root = scenario->root;
    const Node *allowances = node_get(root, "allowances"), *own = node_get(allowances, "error");
    double deviation = 0;
    if (own && !quantity_parse_as(own->text, own->place, UNIT_NUMBER, &deviation, error))
        return false;
    if (deviation > 0 && !node_get(root, "model_error"))
        node_put(arena, root, "model_error", node_scalar(arena, FORMER_MODEL_ERROR));
    node_delete(root, "allowances");
    return true;
}

bool migration_apply(Scenario *scenario, Error *error)
{
    return migrate_fit(scenario, error) && migrate_allowances(scenario, error);
}

void migration_warn_of_set(const char *key, Place place, Notes *notes)
{
    if (strcmp(key, "allowances") == 0)
        notes_add(notes, place, "`allowances` is read only as a file is loaded; set `model_error` instead");
}
