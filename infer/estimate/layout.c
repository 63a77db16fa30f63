#include "infer/estimate/layout.h"

#include <inttypes.h>
#include <string.h>

/* A line of a machine that nothing describes, and the most that one access covers. */
enum { LINE_BYTES = 64, WORD_BYTES = 8 };

typedef struct {
    const char *name, *per;
    bool is_lock;
} Placed;

/* Under their plain names: "xpt_lock" for &xprt->xpt_lock. */
typedef struct {
    Placed *items;
    size_t count;
    NameMap by_member;
} Objects;

static void add_object(Arena *arena, Objects *objects, Placed object)
{
    const char *member = lock_member(arena, object.name);
    if (strcmp(member, "lock") == 0 || name_map_get(&objects->by_member, member) != NAME_MISSING)
        return;
    name_map_put(&objects->by_member, member, objects->count);
    object.per = object.per ? object.per : "global";
    *ARENA_PUSH(arena, objects->items, objects->count) = object;
}

static void add_server_objects(const Draft *draft, Objects *objects, bool are_locks)
{
    const Node *declared = draft->server ? node_get(draft->server->root, are_locks ? "locks" : "data") : NULL;
    for (size_t i = 0; declared && i < declared->count; i++)
        if (!node_get(declared->items[i], "struct"))
            add_object(
                draft->arena, objects,
                (Placed){declared->items[i]->key, node_get_text(declared->items[i], "per"), are_locks});
}

/* Each object is placed once. */
static const Placed *take_object(Objects *objects, const char *member, const char *per)
{
    size_t at = name_map_get(&objects->by_member, member);
    if (at >= objects->count || (per && strcmp(objects->items[at].per, per) != 0))
        return NULL;
    name_map_put(&objects->by_member, member, NAME_MISSING);
    return &objects->items[at];
}

static DraftObject *redeclare(Draft *draft, const Placed *object, const Evidence *table)
{
    DraftObject *declared = (object->is_lock ? draft_lock : draft_variable)(draft, object->name);
    declared->comment = declared->comment ? declared->comment : source_at(draft->arena, table->place);
    return declared;
}

static size_t place_in_struct(Draft *draft, Objects *objects, const Evidence *table, uint32_t line_bytes)
{
    const char *per = NULL, *name = arena_format(draft->arena, "struct %s", table->struct_name);
    size_t placed = 0;
    uint64_t free_from = 0;
    if (draft_find_struct(draft, name) ||
        (draft->server && node_get(node_get(draft->server->root, "structs"), table->struct_name)))
        return 0;
    for (size_t i = 0; i < table->data_count; i++) {
        const SeenData *member = &table->data[i];
        const Placed *object =
            member->size > 0 && member->offset >= free_from ? take_object(objects, member->name, per) : NULL;
        if (!object)
            continue;
        per = object->per;
        double size = fmin(member->size, WORD_BYTES);
        free_from = member->offset + (uint64_t)size;
        DraftObject *declared = redeclare(draft, object, table);
        declared->structure = name;
        declared->offset = (double)member->offset;
        declared->size = size < WORD_BYTES ? size : 0;
        placed++;
    }
    if (placed)
        *draft_struct(draft, name) =
            (DraftStruct){name, per,
                          arena_format(draft->arena, "%s; each is taken to start a line",
                                       source_at(draft->arena, table->place)),
                          ceil(table->struct_size / line_bytes) * line_bytes};
    return placed;
}

static size_t place_by_address(Draft *draft, Objects *objects, const Evidence *table, uint32_t line_bytes)
{
    size_t placed = 0;
    for (size_t i = 0; i < table->data_count; i++) {
        const SeenData *symbol = &table->data[i];
        const Placed *object =
            strchr("BbDdGgSsC", *symbol->type) ? take_object(objects, symbol->name, "global") : NULL;
        if (!object)
            continue;
        redeclare(draft, object, table)->line =
            arena_format(draft->arena, "line_%" PRIx64, symbol->offset - symbol->offset % line_bytes);
        placed++;
    }
    return placed;
}

static void note_if_unused(const Givens *givens, const Draft *draft, const Evidence *table, size_t placed)
{
    if (!placed && !givens->tables.lines)
        notes_add(draft->caveats->warnings, table->place,
                  "this layout names no variable or lock of the model, and is not used; "
                  "add perf c2c's report, or a --server that has them");
}

void layout_put(const Givens *givens, Draft *draft)
{
    const Tables *tables = &givens->tables;
    uint32_t line_bytes = givens->machine_tree ? givens->machine.line_bytes : LINE_BYTES;
    Objects objects = {0};
    add_server_objects(draft, &objects, false);
    add_server_objects(draft, &objects, true);
    for (size_t i = 0; i < draft->object_count; i++) {
        const DraftObject *object = draft->objects[i];
        if (!object->line)
            add_object(draft->arena, &objects, (Placed){object->name, object->per, object->is_lock});
    }
    size_t in_structs = 0;
    for (size_t i = 0; i < tables->struct_count; i++)
        in_structs += place_in_struct(draft, &objects, tables->structs[i], line_bytes);
    if (tables->struct_count)
        note_if_unused(givens, draft, tables->structs[0], in_structs);
    if (tables->symbols)
        note_if_unused(givens, draft, tables->symbols,
                       place_by_address(draft, &objects, tables->symbols, line_bytes));
    name_map_free(&objects.by_member);
}
