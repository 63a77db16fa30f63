#include "evidence/readers/profiles/function_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"

const char *function_table_name(FunctionTable *profile, Word name)
{
    profile->scratch.length = 0;
    text_add_bytes(&profile->scratch, name.text, name.length);
    size_t index = name_map_get(&profile->kept, text_string(&profile->scratch));
    if (index != NAME_MISSING)
        return profile->names[index];
    const char *kept = scan_keep(profile->scan, name);
    name_map_put(&profile->kept, kept, profile->name_count);
    *ARRAY_PUSH(profile->names, profile->name_count) = kept;
    return kept;
}

SeenFunction *function_table_add(FunctionTable *profile, Word name)
{
    Evidence *table = profile->table;
    const char *kept = function_table_name(profile, name);
    name_map_put(&profile->listed, kept, table->function_count);
    SeenFunction *function = ARRAY_PUSH(table->functions, table->function_count);
    *function = (SeenFunction){
        .name = kept, .children = NAN, .self = NAN, .calls = NAN, .line = scan_place(profile->scan).line};
    return function;
}

SeenFunction *function_table_find(FunctionTable *profile, Word name)
{
    size_t index = name_map_get(&profile->listed, function_table_name(profile, name));
    return index == NAME_MISSING ? function_table_add(profile, name) : &profile->table->functions[index];
}

void function_table_add_graph(FunctionTable *profile, const char *function)
{
    Evidence *table = profile->table;
    *ARRAY_PUSH(table->graphs, table->graph_count) =
        (SeenGraph){.function = function, .first_call = (uint32_t)table->call_count};
}

uint32_t function_table_add_call(FunctionTable *profile, const char *name, uint32_t parent, double share)
{
    Evidence *table = profile->table;
    *ARRAY_PUSH(table->calls, table->call_count) = (SeenCall){name, parent, (float)fmin(share, 1e30)};
    table->graphs[table->graph_count - 1].call_count++;
    return (uint32_t)table->call_count - 1;
}

bool function_table_is_full(const FunctionTable *profile)
{
    return profile->name_count > LIMIT_TABLE_ROWS || profile->table->function_count > LIMIT_TABLE_ROWS ||
           profile->table->call_count > LIMIT_CALL_GRAPH_NODES;
}

/* Large arrays grow on the heap, since an arena would keep every size that they had outgrown. */
static void *move_to_arena(Arena *arena, void *array, size_t count, size_t size)
{
    void *moved = array ? memcpy(arena_new(arena, count, size), array, count * size) : NULL;
    free(array);
    return moved;
}

bool function_table_finish(FunctionTable *profile, Error *error)
{
    Evidence *table = profile->table;
    Arena *arena = profile->scan->arena;
    name_map_free(&profile->kept);
    name_map_free(&profile->listed);
    free(profile->names);
    text_free(&profile->scratch);
    table->functions = move_to_arena(arena, table->functions, table->function_count, sizeof(SeenFunction));
    table->graphs = move_to_arena(arena, table->graphs, table->graph_count, sizeof(SeenGraph));
    table->calls = move_to_arena(arena, table->calls, table->call_count, sizeof(SeenCall));
    if (function_table_is_full(profile))
        return error_at(error, scan_place(profile->scan),
                        "the profile passes the limit of %d functions or %d call-graph nodes; leave out the "
                        "smallest, as with perf report --percent-limit 0.01",
                        LIMIT_TABLE_ROWS, LIMIT_CALL_GRAPH_NODES);
    return true;
}

bool function_table_finish_rows(FunctionTable *profile, bool read, Error *error)
{
    if (!function_table_finish(profile, error) || !read)
        return false;
    if (!profile->table->function_count)
        scan_caution(profile->scan, profile->table, "the profile has no rows; were its line breaks lost?");
    return true;
}
