/* What pahole and a table of symbols know: where the variables and locks lie. */
#include <inttypes.h>

#include "infer/graph/gather.h"

enum { WORD_BYTES = 8 }; /* the most that one access covers */

static bool has_scope(const char *scope, const char *wanted)
{
    return !wanted || strcmp(scope ? scope : "global", wanted) == 0;
}

/* The object with this plain name, "xpt_lock" for &xprt->xpt_lock. One of the server's joins the graph. */
static GraphObject *find_member(Graph *graph, const char *member, const char *scope)
{
    if (strcmp(member, "lock") == 0) /* nearly every struct has one */
        return NULL;
    GraphObject *object = graph->objects;
    while (object && strcmp(lock_member(graph->arena, object->name), member) != 0)
        object = object->next;
    if (object) {
        bool is_placed = object->line != object || object->structure || object->line_name ||
                         inference_is_given(object->instances);
        return !is_placed && has_scope(object->scope, scope) ? object : NULL;
    }
    const Node *root = graph->server ? graph->server->root : NULL,
               *lock = node_get(node_get(root, "locks"), member),
               *declared = lock ? lock : node_get(node_get(root, "data"), member);
    if (!declared || node_get(declared, "struct") || !has_scope(node_get_text(declared, "per"), scope))
        return NULL;
    object = graph_add_object(graph, declared->key, lock != NULL);
    object->is_in_server = true;
    object->scope = node_get_text(declared, "per");
    return object;
}

static size_t place_in_struct(Graph *graph, const Evidence *table)
{
    const char *scope = NULL, *name = arena_format(graph->arena, "struct %s", table->struct_name);
    double line_bytes = graph->machine.line_bytes;
    size_t placed = 0;
    uint64_t free_from = 0;
    if (graph->server && node_get(node_get(graph->server->root, "structs"), table->struct_name))
        return 0;
    for (const SeenData *member = table->data; member < table->data + table->data_count; member++) {
        GraphObject *object =
            member->size > 0 && member->offset >= free_from ? find_member(graph, member->name, scope) : NULL;
        if (!object)
            continue;
        scope = object->scope ? object->scope : "global";
        object->structure = name;
        object->structure_size = ceil(table->struct_size / line_bytes) * line_bytes;
        object->offset = (double)member->offset;
        object->size = fmin(member->size, WORD_BYTES);
        free_from = member->offset + (uint64_t)object->size;
        placed++;
    }
    return placed;
}

static size_t place_by_address(Graph *graph, const Evidence *table)
{
    size_t placed = 0;
    for (const SeenData *symbol = table->data; symbol < table->data + table->data_count; symbol++) {
        GraphObject *object =
            strchr("BbDdGgSsC", *symbol->type) ? find_member(graph, symbol->name, "global") : NULL;
        if (object)
            object->line_name = arena_format(graph->arena, "line_%" PRIx64,
                                             symbol->offset - symbol->offset % graph->machine.line_bytes);
        placed += object != NULL;
    }
    return placed;
}

static void note_if_unused(const Graph *graph, const Sources *sources, const Evidence *table, size_t placed)
{
    if (!placed && !sources->tables.lines)
        notes_add(graph->warnings, table->place,
                  "this layout names no variable or lock of the model, and is not used; "
                  "add perf c2c's report, or a --server that has them");
}

void graph_add_layout(Graph *graph, const Sources *sources)
{
    const Tables *tables = &sources->tables;
    size_t in_structs = 0;
    for (size_t i = 0; i < tables->struct_count; i++)
        in_structs += place_in_struct(graph, tables->structs[i]);
    if (tables->struct_count)
        note_if_unused(graph, sources, tables->structs[0], in_structs);
    if (tables->symbols)
        note_if_unused(graph, sources, tables->symbols, place_by_address(graph, tables->symbols));
}
