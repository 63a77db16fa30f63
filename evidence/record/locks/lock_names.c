#include "evidence/record/locks/lock_names.h"

#include <string.h>

enum { LONGEST_FUNCTION = 80 };

/* The arguments of C++ templates can run to hundreds of characters. */
static const char *abridged(Arena *arena, const char *function)
{
    if (strlen(function) <= LONGEST_FUNCTION)
        return function;
    char *brief = arena_text(arena, function), *end = brief;
    int depth = 0;
    for (const char *at = function; *at; at++) {
        depth -= *at == '>' && depth > 0;
        if (depth == 0)
            *end++ = *at;
        depth += *at == '<';
    }
    *end = '\0';
    return depth == 0 ? brief : function;
}

/* A small function is taken for a wrapper only if it has several callers. */
static const char *function_of(LedgerPlaces *places, const LockGroups *groups, const LedgerEntry *entry)
{
    CallSite site = places_site(places, entry), caller = places_past_wrappers(places, entry);
    for (const CountedEntry *each = groups->entries;
         caller.number != site.number && each < groups->entries + groups->entry_count; each++)
        if (each->entry.site == entry->site &&
            places_past_wrappers(places, &each->entry).number != caller.number)
            return caller.function;
    return site.function;
}

static const char *name_of(LedgerPlaces *places, const LockGroups *groups, const CountedInstance *first,
                           const CountedInstance *end)
{
    const CountedInstance *named = NULL;
    const LedgerEntry *busiest = &first->entries->entry;
    for (const CountedInstance *each = first; each < end; each++) {
        if (each->name.text && (!named || each->use.acquisitions > named->use.acquisitions))
            named = each;
        for (const CountedEntry *row = each->entries; row < each->entries + each->entry_count; row++)
            busiest = row->entry.acquisitions > busiest->acquisitions ? &row->entry : busiest;
    }
    const LedgerEntry *any = &first->entries->entry;
    const char *name = named ? named->name.text : any->lock_module ? places_address(places, any) : NULL;
    if (name)
        return any->kind == PTHREAD_KIND_CONDITION ? arena_format(places->arena, "lock built on %s", name)
                                                   : name;
    return arena_format(
        places->arena, "lock %s in %s", first->making ? "made" : "taken",
        abridged(places->arena,
                 function_of(places, groups, first->making ? &first->making->entry : busiest)));
}

/* Each name is mapped to the number of groups that have it. */
static const char *unique_name(Arena *arena, NameMap *uses, const char *name)
{
    size_t before = name_map_get(uses, name);
    name_map_put(uses, name, before == NAME_MISSING ? 1 : before + 1);
    return before == NAME_MISSING ? name : arena_format(arena, "%s#%zu", name, before + 1);
}

void lock_groups_name(LedgerPlaces *places, LockGroups *groups)
{
    NameMap uses = {0};
    for (LockGroup *group = groups->items; group < groups->items + groups->count; group++)
        group->name =
            unique_name(places->arena, &uses,
                        name_of(places, groups, group->instances, group->instances + group->instance_count));
    name_map_free(&uses);
}
