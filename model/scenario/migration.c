#include "model/scenario/migration.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/bundled.h"
#include "model/scenario/machine.h"
#include "model/scenario/move.h"

enum { RATE_DIGITS = 9, CPU_DIGITS = 4 };

/* What scores as the old `error` did on real patches. That was on another scale. */
#define FORMER_MODEL_ERROR "0.25"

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

/* Those that it was fitted on, or else those that it states; 0 if neither is a plain number. */
static double cpus_of(const Node *root)
{
    const Node *covered = node_get(node_get(node_get(root, "fitted"), "covers"), "cpus");
    const char *text =
        covered && covered->count ? covered->items[covered->count - 1]->text : node_get_text(root, "cpus");
    double cpus = 0;
    Error ignored;
    return text && quantity_parse_as(text, NO_PLACE, UNIT_NUMBER, &cpus, &ignored) ? cpus : 0;
}

static Node *section_of(Arena *arena, Node *parent, const char *key, NodeKind kind)
{
    Node *section = node_get(parent, key);
    return section && section->kind == kind
               ? section
               : node_put(arena, parent, key, node_new(arena, kind, parent->place));
}

static void add_unseen_ceiling(Arena *arena, Node *root, double least_cpus, double most_cpus)
{
    Node *limit =
        node_put(arena, section_of(arena, root, "parameters", NODE_MAP), UNSEEN_LIMIT, node_map(arena));
    Node *ends = node_put(arena, limit, "between", node_list(arena));
    const double cpus[] = {least_cpus, most_cpus};
    for (size_t i = 0; i < COUNT_OF(cpus); i++) {
        Text text = {0};
        quantity_write((Quantity){cpus[i], UNIT_NUMBER}, CPU_DIGITS, &text);
        node_append(arena, ends, node_scalar(arena, text.bytes));
        text_free(&text);
    }
    Node *ceiling =
        node_put(arena, section_of(arena, root, "ceilings", NODE_MAP), UNSEEN_CEILING, node_map(arena));
    node_put(arena, ceiling, "cpus", node_scalar(arena, "$" UNSEEN_LIMIT));
    node_put(arena, ceiling, "description", node_scalar(arena, "something that the evidence does not show"));
    const Node *requests = node_get(root, "requests");
    for (size_t i = 0; requests && i < requests->count; i++) {
        if (requests->items[i]->kind != NODE_MAP)
            continue;
        Node *step =
            node_append(arena, section_of(arena, requests->items[i], "do", NODE_LIST), node_map(arena));
        node_put(arena, step, "pass", node_scalar(arena, UNSEEN_CEILING));
    }
}

static const char *hash_of(Scenario *scenario)
{
    return arena_format(&scenario->arena, "%016" PRIx64, scenario_hash(scenario));
}

/* A resource that so many CPUs used a part of is full at that many over the part. */
static bool migrate_unseen_limit(Scenario *scenario, const Node *uses, Error *error)
{
    Arena *arena = &scenario->arena;
    Node *root = scenario->root, *fitted = node_get(root, "fitted");
    double least = 0, most = 0, cpus = cpus_of(root);
    if (uses->count != 2 ||
        !quantity_parse_as(uses->items[0]->text, uses->place, UNIT_NUMBER, &least, error) ||
        !quantity_parse_as(uses->items[1]->text, uses->place, UNIT_NUMBER, &most, error) || least <= 0 ||
        least > most || most > 1)
        return error_at(error, uses->place,
                        "`unseen_limit` is the least and the most use, above 0, such as [5%%, 60%%]");
    if (cpus == 0 || node_get(node_get(root, "ceilings"), UNSEEN_CEILING) ||
        node_get(node_get(root, "parameters"), UNSEEN_LIMIT))
        return true;
    const char *model = node_get_text(fitted, "model");
    bool is_fresh = model && strcmp(model, hash_of(scenario)) == 0;
    add_unseen_ceiling(arena, root, cpus / most, cpus / least);
    if (is_fresh) /* the ceiling lies above what was fitted */
        node_put(arena, fitted, "model", node_scalar(arena, hash_of(scenario)));
    return true;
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
    const Node *uses = node_get(allowances, "unseen_limit");
    node_delete(root, "allowances");
    return !uses || migrate_unseen_limit(scenario, uses, error);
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
