/* Putting the model's variables and locks where pahole and the symbol table say that they lie. */
#include <inttypes.h>
#include <string.h>

#include "import/emit/draft.h"

typedef struct {
    const char *section, *name, *per;
} Placed;

/* Under their plain names: "xpt_lock" for &xprt->xpt_lock. */
typedef struct {
    Placed *items;
    size_t count;
    NameMap by_member;
} Objects;

static void add_objects(Draft *draft, Objects *objects, const Node *root, const char *section)
{
    const Node *declared = node_get(root, section);
    for (size_t i = 0; declared && i < declared->count; i++) {
        const Node *object = declared->items[i];
        const char *member = lock_member(draft->arena, object->key), *per = node_get_text(object, "per");
        bool is_from_c2c = root == draft->root && node_get(object, "line");
        if (strcmp(member, "lock") == 0 || is_from_c2c || node_get(object, "struct") ||
            name_map_get(&objects->by_member, member) != NAME_MISSING)
            continue;
        name_map_put(&objects->by_member, member, objects->count);
        *ARENA_PUSH(draft->arena, objects->items, objects->count) =
            (Placed){section, object->key, per ? per : "global"};
    }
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

static Node *redeclare(Draft *draft, const Placed *object, const Evidence *table)
{
    Node *declared = draft_map(draft, draft_section(draft, object->section), object->name);
    declared->comment = declared->comment ? declared->comment : plan_source(draft->plan, table->place);
    return declared;
}

static size_t place_in_struct(Draft *draft, Objects *objects, const Evidence *table)
{
    const char *per = NULL, *name = draft_function_name(table->struct_name);
    size_t placed = 0;
    uint64_t free_from = 0;
    if (base_server_item(&draft->base, "structs", name) || node_get(draft_section(draft, "structs"), name))
        return 0;
    name = arena_format(draft->arena, "struct %s", name);
    for (size_t i = 0; i < table->data_count; i++) {
        const SeenData *member = &table->data[i];
        const Placed *object =
            member->size > 0 && member->offset >= free_from ? take_object(objects, member->name, per) : NULL;
        if (!object)
            continue;
        per = object->per;
        double size = fmin(member->size, 8);
        free_from = member->offset + (uint64_t)size;
        Node *declared = redeclare(draft, object, table);
        node_delete(declared, "per");
        const Node *inherited = base_server_item(&draft->base, object->section, object->name);
        if (node_get(inherited, "line"))
            draft_put(draft, declared, "line", NULL);
        draft_put(draft, declared, "struct", name);
        draft_put(draft, declared, "offset", arena_format(draft->arena, "%" PRIu64 "B", member->offset));
        if (size < 8)
            draft_put(draft, declared, "size", arena_format(draft->arena, "%.0fB", size));
        placed++;
    }
    if (placed) {
        Node *declared = draft_map(draft, draft_section(draft, "structs"), name);
        double line = draft->plan->machine.line_bytes;
        draft_put(draft, declared, "per", per);
        draft_put(draft, declared, "size",
                  arena_format(draft->arena, "%.0fB", ceil(table->struct_size / line) * line));
        declared->comment = arena_format(draft->arena, "%s; each is taken to start a line",
                                         plan_source(draft->plan, table->place));
    }
    return placed;
}

static size_t place_by_address(Draft *draft, Objects *objects, const Evidence *table)
{
    size_t placed = 0;
    for (size_t i = 0; i < table->data_count; i++) {
        const SeenData *symbol = &table->data[i];
        const Placed *object =
            strchr("BbDdGgSsC", *symbol->type) ? take_object(objects, symbol->name, "global") : NULL;
        if (!object)
            continue;
        uint64_t line = symbol->offset - symbol->offset % draft->plan->machine.line_bytes;
        draft_put(draft, redeclare(draft, object, table), "line",
                  arena_format(draft->arena, "line_%" PRIx64, line));
        placed++;
    }
    return placed;
}

static void note_if_unused(const Draft *draft, const Evidence *table, size_t placed)
{
    if (!placed && !draft->plan->tables.lines)
        notes_add(draft->plan->notes, table->place,
                  "this layout names no variable or lock of the model, and is not used; "
                  "add perf c2c's report, or a --server that has them");
}

void draft_layout(Draft *draft)
{
    const Tables *tables = &draft->plan->tables;
    Objects objects = {0};
    const Node *roots[] = {draft->base.scenario ? draft->base.scenario->root : NULL, draft->root};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        add_objects(draft, &objects, roots[i], "data");
        add_objects(draft, &objects, roots[i], "locks");
    }
    size_t in_structs = 0;
    for (size_t i = 0; i < tables->struct_count; i++)
        in_structs += place_in_struct(draft, &objects, tables->structs[i]);
    if (tables->struct_count)
        note_if_unused(draft, tables->structs[0], in_structs);
    if (tables->symbols)
        note_if_unused(draft, tables->symbols, place_by_address(draft, &objects, tables->symbols));
    name_map_free(&objects.by_member);
}
