/* Fixes for a costly lookup: shorten the chains, or remember the answer. */
#include <string.h>

#include "model/scenario/word.h"
#include "study/advise/proposal.h"

enum { CACHE_ENTRIES = 256 };

static const char *function_name(const Program *program, uint32_t function)
{
    return program_name(program, program->functions[function].name);
}

/* Of the function and what it calls. */
static double inclusive_share(const Result *result, const char *function)
{
    double share = 0;
    for (uint32_t i = 0; i < result->path_count; i++) {
        uint32_t path = i;
        while (path != NONE && strcmp(result->paths[path].function, function) != 0)
            path = result->paths[path].caller;
        share += path != NONE ? result->paths[i].share : 0;
    }
    return share;
}

static void propose_cache(Proposer *proposer, const char *lookup, const Node *key, const char *per,
                          bool one_entry)
{
    Arena *arena = proposer->arena;
    Node *edit = propose(
        proposer, "cache", &(Names){.items = {lookup}, .count = 1}, arena_format(arena, "per %s", per),
        arena_format(arena, "remember what %s finds, for each %s", lookup, per),
        arena_format(
            arena,
            "Skipping %s must lose nothing but its answer. The cache must hold a reference to each entry, "
            "and notice when one changes or expires. The gain assumes that this is rare; add `invalidate` to "
            "see how rare it must be.",
            lookup));
    proposer_put(proposer, edit, "per", per);
    node_put(arena, edit, "key", node_copy(arena, key));
    if (!one_entry)
        proposer_put(proposer, edit, "entries", arena_format(arena, "%d", CACHE_ENTRIES));
}

static void propose_for_search(Proposer *proposer, const LookupFacts *search, const char *lookup)
{
    const Program *program = proposer->survey->program;
    const Table *table = &program->tables[search->table];
    const Node *root = proposer->survey->scenario->root,
               *declaration = node_get(root, "tables")->items[search->table];
    const Node *key = node_get(declaration, "key");
    Arena *arena = proposer->arena;
    if (table->entries > 2 * table->buckets)
        propose_setting(
            proposer, proposer_path(proposer, "tables", declaration->key, "buckets"),
            arena_format(arena, "%u", table->entries),
            arena_format(arena, "spread %s over %u chains", declaration->key, table->entries),
            "The table must be able to grow, and its hash function must spread the real keys evenly.");
    if (node_get(node_get(root, "caches"), arena_format(arena, "%s (cache)", lookup)))
        return;
    if (program->group_count > 0 && (word_reads(key, "client") || word_reads(key, "connection")))
        propose_cache(proposer, lookup, key, "connection", true);
    propose_cache(proposer, lookup, key, "cpu", false);
    if (proposer_cpu_group(proposer))
        propose_cache(proposer, lookup, key, proposer_cpu_group(proposer), false);
}

void propose_for_lookups(Proposer *proposer)
{
    const ProgramFacts *survey = proposer->survey;
    const Program *program = survey->program;
    for (size_t i = 0; i < survey->search_count; i++) {
        const LookupFacts *search = &survey->searches[i];
        const char *table = program_name(program, program->tables[search->table].name);
        const char *wrapper = search->wrapper == NONE ? NULL : function_name(program, search->wrapper);
        double heat =
            inclusive_share(proposer->result, wrapper ? wrapper : function_name(program, search->function));
        if (proposer_turn_to(proposer, "lookup", table, heat))
            propose_for_search(proposer, search, wrapper ? wrapper : table);
    }
}
