#include "evidence/readers/profiles/stack_table.h"

#include <math.h>
#include <stdlib.h>

#include "base/hash.h"

enum { FIRST_SLOTS = 64 };

void stack_table_start(StackTable *stacks, Scan *scan, Evidence *table)
{
    *stacks = (StackTable){.profile = {.scan = scan, .table = table}};
    table->sample_unit = "samples";
    function_table_add_graph(&stacks->profile, NULL);
}

static uint32_t *find_slot(const StackTable *stacks, const char *name, uint32_t parent)
{
    const SeenCall *calls = stacks->profile.table->calls;
    for (size_t at = hash_mix((uintptr_t)name, parent);; at++) {
        uint32_t *slot = &stacks->slots[at & (stacks->slot_count - 1)];
        if (!*slot || (calls[*slot - 1].name == name && calls[*slot - 1].parent == parent))
            return slot;
    }
}

uint32_t stack_table_enter(StackTable *stacks, uint32_t caller, Word frame)
{
    const Evidence *table = stacks->profile.table;
    const char *name = function_table_name(&stacks->profile, frame.length ? frame : word_of("[unknown]"));
    if (2 * table->call_count >= stacks->slot_count) {
        free(stacks->slots);
        stacks->slot_count = stacks->slot_count ? 2 * stacks->slot_count : FIRST_SLOTS;
        stacks->slots = NEW(uint32_t, stacks->slot_count);
        stacks->weights = memory_resize(stacks->weights, stacks->slot_count / 2, sizeof *stacks->weights);
        for (uint32_t i = 0; i < table->call_count; i++)
            *find_slot(stacks, table->calls[i].name, table->calls[i].parent) = i + 1;
    }
    uint32_t *slot = find_slot(stacks, name, caller);
    if (!*slot) {
        *slot = function_table_add_call(&stacks->profile, name, caller, 0) + 1;
        stacks->weights[*slot - 1] = 0;
    }
    return *slot - 1;
}

void stack_table_count(StackTable *stacks, uint32_t leaf, double samples, double weight)
{
    Evidence *table = stacks->profile.table;
    SeenFunction *function = function_table_find(&stacks->profile, word_of(table->calls[leaf].name));
    function->self = (isnan(function->self) ? 0 : function->self) + samples;
    function->share += weight;
    stacks->weights[leaf] += weight;
    stacks->weight += weight;
    table->samples += samples;
}

bool stack_table_finish(StackTable *stacks, Error *error)
{
    Evidence *table = stacks->profile.table;
    for (size_t i = 0; i < table->function_count && stacks->weight > 0; i++)
        table->functions[i].share /= stacks->weight;
    seen_functions_sort(table->functions, table->function_count);
    for (size_t i = table->call_count; stacks->weight > 0 && i-- > 0;) {
        table->calls[i].share = (float)(stacks->weights[i] / stacks->weight);
        if (table->calls[i].parent != NO_CALL)
            stacks->weights[table->calls[i].parent] += stacks->weights[i];
    }
    free(stacks->slots);
    free(stacks->weights);
    return function_table_finish(&stacks->profile, error);
}
