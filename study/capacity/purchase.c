#include "study/capacity/purchase.h"

#include <string.h>

#include "base/names.h"

const char *const cost_names[COST_COUNT] = {[COST_PRICE] = "price", [COST_WATTS] = "watts"};

typedef struct {
    Grid *grid;
    const char *flag;
    double *costs;
    bool *is_named; /* of each point */
    bool names_some;
    NameMap seen;
} CostList;

typedef struct {
    size_t axis, position;
} GridValue;

static bool find_value(const CostList *list, const char *name, GridValue *found, Error *error)
{
    Grid *grid = list->grid;
    Nearest nearest = {.typed = name};
    size_t matches = 0;
    for (size_t axis = 0; axis < grid->axis_count; axis++)
        for (size_t position = 0; position < grid->axes[axis].count; position++) {
            const char *value = grid->axes[axis].values[position];
            const char *whole = arena_format(&grid->arena, "%s=%s", grid->axes[axis].path, value);
            nearest_offer(&nearest, strchr(name, '=') ? whole : value);
            if (strcmp(name, value) != 0 && strcmp(name, whole) != 0)
                continue;
            *found = (GridValue){axis, position};
            matches++;
        }
    if (matches > 1)
        return error_input(error, "--%s: \"%s\" is more than one value of --vary; write PATH=%s=AMOUNT",
                           list->flag, name, name);
    if (matches == 1)
        return true;
    error_set(error, ERROR_INPUT, NO_PLACE, "--%s: no value of --vary is \"%s\"%s", list->flag, name,
              grid->axis_count ? "" : "; for one kind of server, give the amount alone");
    return nearest_suggest(&nearest, error);
}

static bool read_amount(const CostList *list, const char *text, double *amount, Error *error)
{
    return quantity_parse_as(text, NO_PLACE, UNIT_NUMBER, amount, error) ||
           error_input(error,
                       "--%s: \"%s\" is no amount; write a number without a unit, such as 12500 or 12.5k",
                       list->flag, text);
}

static bool add_named(CostList *list, char *item, Error *error)
{
    char *equals = strrchr(item, '=');
    if (!equals)
        return error_input(error,
                           "--%s: \"%s\" is not NAME=AMOUNT; commas part the items, so an amount has none",
                           list->flag, item);
    *equals = '\0';
    GridValue value = {0};
    double amount = 0;
    if (!find_value(list, item, &value, error) || !read_amount(list, equals + 1, &amount, error))
        return false;
    const char *label = arena_format(&list->grid->arena, "%zu %zu", value.axis, value.position);
    if (name_map_get(&list->seen, label) != NAME_MISSING)
        return error_input(error, "--%s: \"%s\" is given twice", list->flag, item);
    name_map_put(&list->seen, label, 0);
    list->names_some = true;
    for (size_t point = 0; point < grid_size(list->grid); point++)
        if (grid_position(list->grid, point, value.axis) == value.position) {
            list->costs[point] += amount;
            list->is_named[point] = true;
        }
    return true;
}

static bool add_text(CostList *list, const char *text, Error *error)
{
    if (!strchr(text, '=')) {
        double amount = 0;
        bool is_read = read_amount(list, text, &amount, error);
        for (size_t point = 0; is_read && point < grid_size(list->grid); point++)
            list->costs[point] += amount;
        return is_read;
    }
    char *rest = (char *)arena_text(&list->grid->arena, text);
    for (char *item; (item = strsep(&rest, ","));)
        if (!add_named(list, item + strspn(item, " "), error))
            return false;
    return true;
}

/* One that was forgotten would be the cheapest. */
static bool check_none_is_missing(const CostList *list, Error *error)
{
    for (size_t point = 0; list->names_some && point < grid_size(list->grid); point++) {
        if (list->is_named[point])
            continue;
        Text words = {0};
        grid_describe(list->grid, point, SIZE_MAX, &words);
        error_set(error, ERROR_INPUT, NO_PLACE, "--%s has no amount for %s", list->flag, words.bytes);
        text_free(&words);
        return false;
    }
    return true;
}

bool purchase_read_costs(PurchaseTerms *terms, CostKind kind, const char *const *texts, size_t count,
                         Grid *grid, Error *error)
{
    if (count == 0)
        return true;
    CostList list = {.grid = grid,
                     .flag = cost_names[kind],
                     .costs = ARENA_NEW(&grid->arena, double, grid_size(grid)),
                     .is_named = ARENA_NEW(&grid->arena, bool, grid_size(grid))};
    bool done = true;
    for (size_t i = 0; done && i < count; i++)
        done = add_text(&list, texts[i], error);
    name_map_free(&list.seen);
    terms->costs[kind] = list.costs;
    return done && check_none_is_missing(&list, error);
}

static double servers_for(const PurchaseTerms *terms, double capacity, double rate)
{
    return capacity > 0 ? ceil(rate / capacity) + terms->spares : INFINITY;
}

Purchase purchase_for(const PurchaseTerms *terms, size_t point, Estimate capacity, double rate)
{
    /* One search has no interval. */
    Purchase purchase = {
        .servers = servers_for(terms, isnan(capacity.low) ? capacity.mean : capacity.low, rate),
        .fewest = servers_for(terms, isnan(capacity.high) ? capacity.mean : capacity.high, rate)};
    for (CostKind kind = COST_PRICE; kind < COST_COUNT; kind++)
        purchase.costs[kind] = !terms->costs[kind]       ? NAN
                               : isinf(purchase.servers) ? INFINITY
                                                         : purchase.servers * terms->costs[kind][point];
    return purchase;
}
