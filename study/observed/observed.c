#include "study/observed/observed.h"

#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "model/schema/schema_rows.h"
#include "model/yaml/path.h"

typedef struct {
    Observed *observed;
    Evaluator *evaluator;
    Error *error;
} ObservedReader;

/* Where in the tree a mapping of figures stands. */
typedef struct {
    MetricGroup group;
    const char *path, *subject;
    Place place;
    double tolerance; /* 0: the figure's own */
} ObservedScope;

static const char *const FORMS[] = {"value", "between", "at_least", "at_most"};

static bool is_annotation(const char *key)
{
    return schema_find_key(&schema_annotations, key) || strcmp(key, "tolerance") == 0;
}

static ObservedScope context_under(const ObservedReader *reading, ObservedScope context, const char *key)
{
    Text path = {0};
    text_add(&path, context.path);
    path_add(&path, key);
    context.path = text_keep(&path, &reading->observed->arena);
    return context;
}

static bool read_tolerance(const ObservedReader *reading, const Node *map, double *tolerance)
{
    const Node *node = node_get(map, "tolerance");
    if (!node)
        return true;
    if (node->kind != NODE_SCALAR)
        return error_at(reading->error, node->place, "a tolerance is one number, such as 5%%");
    if (!evaluate(reading->evaluator, node, UNIT_NUMBER, tolerance, reading->error))
        return false;
    *tolerance = fmax(*tolerance, 1e-9); /* 0 asks for the floor, not for the default */
    return true;
}

static bool read_number(const ObservedReader *reading, const Node *node, const ResultMetric *figure,
                        double *value)
{
    Quantity quantity;
    if (node->kind != NODE_SCALAR)
        return error_at(reading->error, node->place, "an observed %s must be a number here", figure->key);
    if (!evaluate_quantity(reading->evaluator, node, &quantity, reading->error))
        return false;
    /* Rates and cycles may be bare, as `run` writes them; waiting a second may be a time. */
    bool bare =
        quantity.unit == UNIT_NUMBER && (figure->unit == UNIT_BANDWIDTH || figure->unit == UNIT_CYCLES);
    bool waiting = quantity.unit == UNIT_TIME && strcmp(figure->key, "wait_total") == 0;
    *value = quantity.value;
    if (!(quantity.unit == UNIT_CYCLES && figure->unit == UNIT_CYCLES && *value >= 0) &&
        !evaluate(reading->evaluator, node, bare || waiting ? quantity.unit : figure->unit, value,
                  reading->error))
        return false;
    if (figure->is_share && strchr(node->text, '$')) /* at some values of an unknown, it may come to more */
        *value = fmin(*value, 1);
    if (figure->is_share && *value > 1)
        return error_at(reading->error, node->place,
                        "a share of %.80s is above 1; write a fraction or a percentage, such as 0.05 or 5%%",
                        node->text);
    return true;
}

static bool read_form(const ObservedReader *reading, const Node *form, Observation *observation)
{
    const ResultMetric *figure = observation->figure;
    if (strcmp(form->key, "at_least") == 0)
        return read_number(reading, form, figure, &observation->low);
    if (strcmp(form->key, "at_most") == 0)
        return read_number(reading, form, figure, &observation->high);
    if (strcmp(form->key, "value") == 0)
        return read_number(reading, form, figure, &observation->low) &&
               read_number(reading, form, figure, &observation->high);
    if (form->kind != NODE_LIST || form->count != 2)
        return error_at(reading->error, form->place, "`between` takes two values: [least, most]");
    return read_number(reading, form->items[0], figure, &observation->low) &&
           read_number(reading, form->items[1], figure, &observation->high);
}

static bool is_form(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        if (strcmp(key, FORMS[i]) == 0)
            return true;
    return false;
}

static bool check_solving(const ObservedReader *reading, const Node *map, const Observation *observation)
{
    bool is_rate = observation_is(observation, GROUP_WHOLE, "throughput");
    bool has_law = is_rate || observation_is(observation, GROUP_WHOLE, "cpu_per_request") ||
                   observation_is(observation, GROUP_FUNCTION, "share") ||
                   observation_is(observation, GROUP_LOCK, "spin_share") ||
                   observation_is(observation, GROUP_LOCK, "wait_total");
    if (observation->rescales && !is_rate)
        return error_at(reading->error, map->place, "`rescale` goes with the throughput alone");
    return !observation->solves || (has_law && observation->low == observation->high) ||
           error_at(reading->error, map->place,
                    "`solve` goes with a `value` of throughput, cpu_per_request, a function's share, or a "
                    "lock's spin_share or wait_total");
}

static bool read_forms(const ObservedReader *reading, const Node *map, Observation *observation)
{
    size_t forms = 0;
    for (size_t i = 0; i < map->count; i++) {
        const Node *item = map->items[i];
        if (is_annotation(item->key) || strcmp(item->key, "solve") == 0 || strcmp(item->key, "rescale") == 0)
            continue;
        if (!is_form(item->key)) {
            Nearest nearest = {.typed = item->key};
            for (size_t f = 0; f < COUNT_OF(FORMS); f++)
                nearest_offer(&nearest, FORMS[f]);
            nearest_offer(&nearest, "tolerance");
            error_set(reading->error, ERROR_INPUT, item->key_place, "an observed figure has no key \"%s\"",
                      item->key);
            return nearest_suggest(&nearest, reading->error);
        }
        if (!read_form(reading, item, observation))
            return false;
        forms++;
    }
    if (forms == 0)
        return error_at(reading->error, map->place, "%s needs one of value, between, at_least and at_most",
                        observation->name);
    if (observation->low > observation->high)
        return error_at(reading->error, map->place, "the range of %s is upside down; put the least first",
                        observation->name);
    observation->solves = node_get_text(map, "solve");
    observation->rescales = node_get_text(map, "rescale");
    return check_solving(reading, map, observation) && read_tolerance(reading, map, &observation->tolerance);
}

static bool read_figure(const ObservedReader *reading, const Node *node, const ResultMetric *figure,
                        ObservedScope context)
{
    Observation observation = {
        figure, context.subject, context.path, context.place, 0, INFINITY, .tolerance = context.tolerance};
    if (node->kind == NODE_MAP ? !read_forms(reading, node, &observation)
                               : !read_number(reading, node, figure, &observation.low))
        return false;
    if (node->kind != NODE_MAP)
        observation.high = observation.low;
    /* Counters see every transfer, and the model only those of what it declares. */
    if (observation_is(&observation, GROUP_WHOLE, "transfers_per_request") && isfinite(observation.high))
        observation.low = 0;
    if (observation.high == 0 && figure->small == 0 && figure->group == GROUP_WHOLE)
        return error_at(reading->error, node->place, "an observed %s must be above 0", figure->key);
    observation.tolerance =
        observation.tolerance > 0 ? fmax(observation.tolerance, figure->tolerance / 2) : figure->tolerance;
    Observed *observed = reading->observed;
    *ARENA_PUSH(&observed->arena, observed->observations, observed->observation_count) = observation;
    return true;
}

static bool read_figures(const ObservedReader *reading, const Node *map, ObservedScope context);

/* A function's share may stand alone, without its key. */
static bool is_bare_share(const Node *node, MetricGroup group)
{
    bool bare = group == GROUP_FUNCTION && node->kind != NODE_MAP;
    for (size_t i = 0; group == GROUP_FUNCTION && i < COUNT_OF(FORMS); i++)
        bare |= node_get(node, FORMS[i]) != NULL;
    return bare;
}

/* A function or lock may be called `source`; its figures are not words. */
static bool is_named_like_a_remark(const Node *item)
{
    Quantity quantity;
    Error ignored;
    if (item->kind != NODE_SCALAR)
        return item->kind == NODE_MAP;
    return strcmp(item->key, "tolerance") != 0 && quantity_parse(item->text, NO_PLACE, &quantity, &ignored) &&
           quantity.value <= 1;
}

/* A mapping by name, or a list of mappings with a `name`, as `run` writes them. */
static bool read_subjects(const ObservedReader *reading, const Node *section, ObservedScope context)
{
    if (section->kind == NODE_SCALAR)
        return error_at(reading->error, section->place, "observed %s is a mapping from names to figures",
                        context.path);
    if (!read_tolerance(reading, section, &context.tolerance))
        return false;
    for (size_t i = 0; i < section->count; i++) {
        const Node *item = section->items[i];
        const char *subject = section->kind == NODE_MAP ? item->key : node_get_text(item, "name");
        if (!subject)
            return error_at(reading->error, item->place, "each item of observed %s needs a `name`",
                            context.path);
        if (section->kind == NODE_MAP && is_annotation(subject) && !is_named_like_a_remark(item))
            continue;
        ObservedScope inner = context_under(reading, context, subject);
        inner.subject = subject;
        inner.place = section->kind == NODE_MAP ? item->key_place : item->place;
        if (is_bare_share(item, context.group)
                ? !read_figure(reading, item, observable_find(GROUP_FUNCTION, "share"), inner)
                : !read_figures(reading, item, inner))
            return false;
    }
    return true;
}

static bool read_entry(const ObservedReader *reading, const Node *entry, ObservedScope context)
{
    ObservedScope inner = context_under(reading, context, entry->key);
    const FigureSection *section = section_find(context.group, entry->key);
    if (section) {
        inner.group = section->group;
        return section->named ? read_subjects(reading, entry, inner) : read_figures(reading, entry, inner);
    }
    const ResultMetric *figure = observable_find(context.group, entry->key);
    return figure ? read_figure(reading, entry, figure, inner)
                  : observable_refuse(context.group, entry->key, entry->key_place, reading->error);
}

static bool read_figures(const ObservedReader *reading, const Node *map, ObservedScope context)
{
    if (map->kind != NODE_MAP)
        return error_at(reading->error, map->place,
                        "observed %s must be a mapping of figures, such as {%s: ...}",
                        context.path[0] ? context.path : "data", result_metrics(context.group)->key);
    if (!read_tolerance(reading, map, &context.tolerance))
        return false;
    for (size_t i = 0; i < map->count; i++) {
        const char *key = map->items[i]->key;
        bool is_label = strcmp(key, "name") == 0 || (context.group == GROUP_WHOLE && strcmp(key, "at") == 0);
        if (!is_label && !is_annotation(key) && !read_entry(reading, map->items[i], context))
            return false;
    }
    return true;
}

static bool move_to_point(const ObservedReader *reading, const Node *at, ObservedPoint *point)
{
    if (at && at->kind != NODE_MAP)
        return error_at(reading->error, at->place,
                        "`at` is a mapping from paths to values, such as {cpus: 8}");
    for (size_t i = 0; at && i < at->count; i++) {
        const Node *value = at->items[i];
        if (is_annotation(value->key))
            continue;
        if (!scenario_set_node(point->scenario, value->key, value, NULL, reading->error))
            return false;
        point->at = arena_format(&reading->observed->arena, "%s%s%s=%s", point->at, point->at[0] ? ", " : "",
                                 value->key, value->kind == NODE_SCALAR ? value->text : "...");
    }
    return true;
}

static bool read_point(const ObservedReader *reading, const Scenario *scenario, const Node *node)
{
    Observed *observed = reading->observed;
    size_t first = observed->observation_count;
    if (!read_figures(reading, node, (ObservedScope){.group = GROUP_WHOLE, .path = ""}))
        return false;
    if (observed->observation_count == first || !scenario)
        return true;
    ObservedPoint *point = ARENA_PUSH(&observed->arena, observed->points, observed->point_count);
    *point = (ObservedPoint){"", scenario_copy(scenario), first, observed->observation_count - first};
    node_delete(point->scenario->root, "fitted");
    return move_to_point(reading, node_get(node, "at"), point);
}

/* With a member, only the observations are read. */
static bool read_points(const Scenario *scenario, const Member *member, Observed *observed, Error *error)
{
    *observed = (Observed){0};
    const Node *node = node_get(scenario->root, "observed");
    if (!node)
        return true;
    bool listed = node->kind == NODE_LIST;
    if (listed && node->count > LIMIT_OBSERVED_POINTS)
        return error_at(error, node->place, "%zu points are more than the limit on observed points, %d",
                        node->count, LIMIT_OBSERVED_POINTS);
    ObservedReader reading = {observed, evaluator_new(scenario->root, member), error};
    const Node *machine_node = node_get(scenario->root, "machine");
    Machine machine;
    bool done =
        !machine_node || machine_read(machine_node, reading.evaluator, &machine, error); /* for its clock */
    for (size_t i = 0; done && i < (listed ? node->count : 1); i++)
        done = read_point(&reading, member ? NULL : scenario, listed ? node->items[i] : node);
    evaluator_free(reading.evaluator);
    return done;
}

/* The name of a group's subject in the program; NULL past the last. */
static const char *subject_at(const Program *program, MetricGroup group, uint32_t index)
{
    if (group == GROUP_FUNCTION && index < program->function_count)
        return program_name(program, program->functions[index].name);
    if (group == GROUP_FUNCTION)
        return index == program->function_count ? SCHEDULER_FUNCTION : NULL;
    if (group == GROUP_LOCK)
        return index < program->lock_count ? program_name(program, program->locks[index].name) : NULL;
    if (group == GROUP_LINE)
        return index < program->region_count ? program_name(program, program->regions[index].name) : NULL;
    return index < program->request_count ? program_name(program, program->requests[index].name) : NULL;
}

static bool check_subject(const Program *program, const Observation *observation, Error *error)
{
    static const char *const nouns[] = {[GROUP_FUNCTION] = "function",
                                        [GROUP_REQUEST] = "request",
                                        [GROUP_REQUEST_LATENCY] = "request",
                                        [GROUP_LOCK] = "lock",
                                        [GROUP_LINE] = "line"};
    MetricGroup group = observation->figure->group;
    if (!observation->subject)
        return true;
    for (uint32_t i = 0; subject_at(program, group, i); i++)
        if (strcmp(subject_at(program, group, i), observation->subject) == 0)
            return true;
    Nearest nearest = {.typed = observation->subject};
    for (uint32_t i = 0; subject_at(program, group, i); i++)
        nearest_offer(&nearest, subject_at(program, group, i));
    error_set(error, ERROR_INPUT, observation->place,
              "\"%s\" is observed, but the model has no %s of that name", observation->subject, nouns[group]);
    return nearest_suggest(&nearest, error);
}

/* With `lacking`, what the model lacks goes there and is no error. */
static bool check_subjects(const Observed *observed, Notes *lacking, Error *error)
{
    bool done = true;
    for (size_t p = 0; done && p < observed->point_count; p++) {
        const ObservedPoint *point = &observed->points[p];
        Program *program = program_compile(point->scenario, NULL, NULL, error);
        if (!program)
            return false;
        for (size_t i = point->first; done && i < point->first + point->count; i++) {
            Error lack = {0};
            if (check_subject(program, &observed->observations[i], &lack))
                continue;
            notes_add(lacking, NO_PLACE, "%s", lack.message);
            done = lacking != NULL;
            if (!done)
                *error = lack;
        }
        program_free(program);
    }
    return done;
}

bool observed_read(const Scenario *scenario, Observed *observed, Error *error)
{
    return read_points(scenario, NULL, observed, error) && check_subjects(observed, NULL, error);
}

bool observed_read_member(const Scenario *scenario, const Member *member, Observed *observed, Error *error)
{
    return read_points(scenario, member, observed, error);
}

static bool mentions_parameter(const Node *node)
{
    bool mentions = node->text && strchr(node->text, '$');
    for (size_t i = 0; i < node->count; i++)
        mentions |= mentions_parameter(node->items[i]);
    return mentions;
}

bool observed_shifts(const Scenario *scenario, const Observed *observed, const Member *member, double *shifts,
                     Error *error)
{
    memset(shifts, 0, observed->observation_count * sizeof *shifts);
    if (!mentions_parameter(node_get(scenario->root, "observed")))
        return true;
    Observed own;
    bool done = read_points(scenario, member, &own, error);
    for (size_t i = 0; done && i < own.observation_count; i++) {
        const Observation *usual = &observed->observations[i], *here = &own.observations[i];
        bool by_high = isfinite(usual->high);
        shifts[i] = observation_log(usual, by_high ? here->high : here->low) -
                    observation_log(usual, by_high ? usual->high : usual->low);
    }
    observed_free(&own);
    return done;
}

void observed_free(Observed *observed)
{
    for (size_t i = 0; i < observed->point_count; i++)
        scenario_free(observed->points[i].scenario);
    arena_free(&observed->arena);
    *observed = (Observed){0};
}

bool observed_check_form(const Scenario *scenario, Error *error)
{
    Observed observed;
    bool done = read_points(scenario, NULL, &observed, error);
    observed_free(&observed);
    return done;
}

bool observed_check(const Scenario *scenario, Notes *notes, Error *error)
{
    Observed observed;
    Notes discarded = {0};
    bool done = read_points(scenario, NULL, &observed, error) &&
                check_subjects(&observed, notes ? notes : &discarded, error);
    notes_free(&discarded);
    observed_free(&observed);
    return done;
}
