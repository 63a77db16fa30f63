#include "infer/estimate/mix.h"

#include <string.h>

static const double least_request_share = 0.005;

static bool is_part_of_every_compound(const char *operation)
{
    static const char *const operations[] = {"SEQUENCE", "PUTFH",  "PUTROOTFH",
                                             "GETFH",    "SAVEFH", "RESTOREFH"};
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        if (strcmp(operation, operations[i]) == 0)
            return true;
    return false;
}

/* NFSv4.2's READ_PLUS is a READ that can also tell of holes. */
static const char *kind_of_call(const char *operation)
{
    return strcmp(operation, "READ_PLUS") == 0 || strcmp(operation, "READPLUS") == 0 ? "READ" : operation;
}

static Portions shares_of_calls(Arena *arena, const Evidence *table)
{
    Portions mix = {0};
    for (size_t i = 0; i < table->request_count; i++)
        if (table->requests[i].count > 0 &&
            !(table->counts_operations && is_part_of_every_compound(table->requests[i].name)))
            portions_add(arena, &mix, kind_of_call(table->requests[i].name), table->requests[i].count);
    portions_sort(&mix);
    portions_scale(&mix, 1 / portions_sum(&mix));
    return mix;
}

static void put_weight(Draft *draft, const char *name, double share)
{
    draft_request(draft, name)->weight = term_number(draft->arena, 100 * share);
}

static void put_server_mix(const Evidence *table, const Portions *mix, Draft *draft)
{
    const Node *theirs = node_get(draft->server->root, "requests");
    double covered = 0;
    if (!theirs)
        return;
    for (size_t i = 0; i < theirs->count; i++)
        covered += portions_share(mix, theirs->items[i]->key);
    if (covered < 1 - least_request_share)
        notes_add(draft->caveats->warnings, table->place,
                  "%.0f%% of these calls are of kinds that %s does not have, %s", 100 * (1 - covered),
                  draft->server_name, covered > 0 ? "and are left out of the mix" : "so its own mix stays");
    for (size_t i = 0; covered > 0 && i < theirs->count; i++)
        put_weight(draft, theirs->items[i]->key, portions_share(mix, theirs->items[i]->key));
}

void mix_put(const Givens *givens, Draft *draft)
{
    const Evidence *table = givens->tables.mix;
    if (!table || draft->request_count)
        return;
    Portions mix = shares_of_calls(draft->arena, table);
    draft->requests_comment =
        arena_format(draft->arena, "Weights in percent, from %s.", source_at(draft->arena, table->place));
    if (table->counts_operations)
        caveats_assume(draft->caveats,
                       "Each NFSv4 operation that does work of its own stands for one call in the mix.");
    if (table->of_client)
        caveats_assume(draft->caveats,
                       "The server's mix of calls is that of the one client whose nfsstat was given.");
    if (draft->server) {
        put_server_mix(table, &mix, draft);
        return;
    }
    for (size_t i = 0; i < mix.count && (i == 0 || mix.items[i].share >= least_request_share); i++)
        put_weight(draft, mix.items[i].name, mix.items[i].share);
    if (draft->request_count > 1)
        caveats_assume(draft->caveats, "Every kind of call does the same work; with --server they differ.");
}
