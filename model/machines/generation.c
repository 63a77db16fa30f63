#include "model/machines/generation.h"

#include <string.h>

#include "model/bundled.h"
#include "model/values/quantity.h"

/* Published models of one generation lie within this factor of one another: Broadwell's differ most. */
static const double between_models = 1.16;
/* Four sockets share the links that two have to themselves: 165 ns against 139 on Ivy Bridge, and a second
 * hop costs 1.34 times the first on westmere-ex-8x10. */
static const double slowest_in_chassis = 1.35;
/* Beyond four sockets, from that second hop to the 2.3 times of xeon-8176. */
static const double slowest_between_chassis = 2.3;

enum { CHASSIS_SOCKETS = 4, HANDOFF_DIGITS = 3 };

/* The bundled file that lends its hand-offs. */
typedef struct {
    Arena *arena;
    const char *name;
    bool is_same_model;
    MachineCounts counts;
    const Node *die, *package, *system; /* levels; only `package` is always there */
    const Node *beyond;                 /* the level above `system`, where that is a chassis */
} Lender;

static Node *bundled_tree(Arena *arena, const char *name, Error *error)
{
    const Bundled *file = bundled_find(name, BUNDLED_MACHINE | BUNDLED_PART);
    return node_parse(arena, file->name, file->bytes, file->length, error);
}

/* Of a bundled figure, which is known to be sound. */
static double number_in(const Node *figure)
{
    const Node *value = node_get(figure, "value");
    Quantity quantity = {0};
    Error ignored;
    quantity_parse((value ? value : figure)->text, NO_PLACE, &quantity, &ignored);
    return quantity.value;
}

static bool lender_open(Lender *lender, Error *error)
{
    const Node *tree = bundled_tree(lender->arena, lender->name, error);
    if (!tree)
        return false;
    const Node *levels = node_get(tree, "levels"), *smt = node_get(tree, "smt");
    size_t at = strcmp(node_get_text(levels->items[0], "name"), "package") == 0 ? 0 : 1;
    lender->die = at ? levels->items[0] : NULL;
    lender->package = levels->items[at];
    lender->system = at + 1 < levels->count ? levels->items[at + 1] : NULL;
    lender->beyond = at + 2 < levels->count ? levels->items[at + 2] : NULL;
    lender->counts = (MachineCounts){.socket_cores = (uint32_t)number_in(node_get(lender->package, "cores")),
                                     .smt = smt ? (uint32_t)number_in(smt) : 1};
    return true;
}

static Node *count_node(Arena *arena, uint32_t count)
{
    return node_scalar(arena, arena_format(arena, "%u", count));
}

static Node *time_node(Arena *arena, double seconds)
{
    Text text = {0};
    quantity_write((Quantity){seconds, UNIT_TIME}, HANDOFF_DIGITS, &text);
    Node *node = node_scalar(arena, text_string(&text));
    text_free(&text);
    return node;
}

/* The level's hand-off as a range, with its ends multiplied by `least` and `most`. */
static Node *borrow_handoff(const Lender *lender, const Node *level, double least, double most)
{
    Arena *arena = lender->arena;
    const Node *lent = node_get(level, "handoff"), *ends = node_get(lent, "between");
    bool is_stretched = least != 1 || most != 1;
    if (lender->is_same_model && !is_stretched)
        return node_copy(arena, lent);
    double low = ends ? number_in(ends->items[0]) : number_in(lent) / between_models;
    double high = ends ? number_in(ends->items[1]) : number_in(lent) * between_models;
    Node *handoff = node_map(arena), *range = node_put(arena, handoff, "between", node_list(arena));
    node_append(arena, range, time_node(arena, low * least));
    node_append(arena, range, time_node(arena, high * most));
    node_put(arena, handoff, "origin", node_scalar(arena, "assumed"));
    const char *how = is_stretched ? "stretched for more sockets from" : ends ? "as on" : "about that of";
    node_put(arena, handoff, "source", node_scalar(arena, arena_format(arena, "%s %s", how, lender->name)));
    return handoff;
}

static void add_level(Arena *arena, Node *levels, const char *name, uint32_t cores, Node *handoff)
{
    Node *level = node_append(arena, levels, node_map(arena));
    node_put(arena, level, "name", node_scalar(arena, name));
    node_put(arena, level, "cores", count_node(arena, cores));
    node_put(arena, level, "handoff", handoff);
}

static void add_socket(const Lender *lender, const ProcessorModel *model, const MachineCounts *counts,
                       Node *levels, Notes *assumptions)
{
    uint32_t cores = counts->socket_cores;
    uint32_t die = lender->die ? largest_divisor(cores, model->most_cores_a_die) : 1;
    if (die > 1 && die < cores) {
        const char *name = counts->node_cores ? "die" : node_get_text(lender->die, "name");
        add_level(lender->arena, levels, name, die, borrow_handoff(lender, lender->die, 1, 1));
        if (cores != model->socket_cores)
            notes_add(assumptions, NO_PLACE, "Each socket has %u dies of %u cores.", cores / die, die);
    }
    add_level(lender->arena, levels, "package", cores,
              borrow_handoff(lender, lender->die && die == cores ? lender->die : lender->package, 1, 1));
}

static void add_sockets(const Lender *lender, const MachineCounts *counts, Node *levels, Notes *assumptions)
{
    uint32_t sockets = counts->sockets;
    bool has_chassis = sockets > CHASSIS_SOCKETS && sockets % CHASSIS_SOCKETS == 0;
    /* What was measured on this model with as many sockets needs no stretching. */
    bool is_measured = lender->is_same_model && lender->beyond &&
                       (has_chassis || sockets <= CHASSIS_SOCKETS) &&
                       sockets * lender->counts.socket_cores <= number_in(node_get(lender->beyond, "cores"));
    double least = has_chassis ? slowest_in_chassis : 1;
    double most = sockets > CHASSIS_SOCKETS ? slowest_between_chassis : sockets > 2 ? slowest_in_chassis : 1;
    if (has_chassis) {
        add_level(lender->arena, levels, "chassis", CHASSIS_SOCKETS * counts->socket_cores,
                  borrow_handoff(lender, lender->system, 1, is_measured ? 1 : slowest_in_chassis));
        notes_add(assumptions, NO_PLACE, "The sockets are in groups of %d, with slower links between groups.",
                  CHASSIS_SOCKETS);
    }
    add_level(lender->arena, levels, "system", sockets * counts->socket_cores,
              is_measured ? borrow_handoff(lender, has_chassis ? lender->beyond : lender->system, 1, 1)
                          : borrow_handoff(lender, lender->system, least, most));
}

/* A machine that was measured with one socket takes the link between two from its generation, or from any. */
static bool find_links(Lender *lender, const ProcessorModel *model, Error *error)
{
    const char *const others[] = {model->typical, processor_model(lender->arena, NULL).typical};
    for (size_t i = 0; !lender->system && i < COUNT_OF(others); i++) {
        *lender = (Lender){lender->arena, .name = others[i]};
        if (!lender_open(lender, error))
            return false;
    }
    return true;
}

static void put_names(Arena *arena, Node *tree, const MachineDescription *given, const ProcessorModel *model,
                      const MachineCounts *counts)
{
    const char *generation = model->generation ? model->generation : "unknown";
    const char *name = arena_format(arena, "%s-%ux%u", processor_hyphenated(arena, generation),
                                    counts->sockets, counts->socket_cores);
    node_put(arena, tree, "name", node_scalar(arena, name));
    const char *description =
        arena_format(arena, "%u x %u cores of %s", counts->sockets, counts->socket_cores,
                     given->model ? given->model : "a processor that is not named");
    node_put(arena, tree, "description", node_scalar(arena, description));
}

static void state_lender(const MachineDescription *given, const ProcessorModel *model, Notes *assumptions)
{
    if (model->generation && !model->measured)
        notes_add(assumptions, NO_PLACE, "The processor has the hand-offs and speed of a typical %s (%s).",
                  model->generation, model->typical);
    else if (!model->generation && given->model)
        notes_add(assumptions, NO_PLACE,
                  "\"%.200s\" is no processor that hotline knows, so the hand-offs are wide ranges.",
                  given->model);
    else if (!model->generation)
        notes_add(assumptions, NO_PLACE, "The processor is not named, so the hand-offs are wide ranges.");
}

Node *generation_machine(Arena *arena, const MachineDescription *given, Notes *assumptions, Error *error)
{
    ProcessorModel model = processor_model(arena, given->model);
    Lender typical = {arena, .name = model.typical};
    Lender lender = {arena, model.measured ? model.measured : model.typical,
                     .is_same_model = model.measured != NULL};
    MachineCounts counts;
    if (!lender_open(&typical, error) || !lender_open(&lender, error) ||
        !machine_counts_complete(given, &model, typical.counts, &counts, assumptions, error))
        return NULL;
    state_lender(given, &model, assumptions);
    Node *tree = node_map(arena);
    put_names(arena, tree, given, &model, &counts);
    node_put(arena, tree, "extends", node_scalar(arena, lender.name));
    node_put(arena, tree, "smt", count_node(arena, counts.smt));
    if (counts.node_cores)
        node_put(arena, tree, "node", count_node(arena, counts.node_cores));
    Node *levels = node_put(arena, tree, "levels", node_list(arena));
    add_socket(&lender, &model, &counts, levels, assumptions);
    if (counts.sockets == 1)
        return tree;
    if (!find_links(&lender, &model, error))
        return NULL;
    add_sockets(&lender, &counts, levels, assumptions);
    return tree;
}

bool generation_write_named(Arena *arena, const char *name, Text *yaml, Error *error)
{
    const char *words = processor_words(arena, name);
    MachineDescription given = {name, processor_words_count(arena, words, "sockets?"),
                                processor_words_count(arena, words, "cores"),
                                processor_words_count(arena, words, "threads?")};
    Notes assumptions = {0};
    Node *tree = generation_machine(arena, &given, &assumptions, error);
    const char *source = "Made from its name.";
    for (size_t i = 0; i < assumptions.count; i++)
        source = arena_format(arena, "%s %s", source, assumptions.lines[i]);
    notes_free(&assumptions);
    if (!tree)
        return false;
    node_put(arena, tree, "source", node_scalar(arena, source));
    node_write(tree, yaml);
    return true;
}
