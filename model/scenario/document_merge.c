/* `extends`: mappings merge by key, lists replace, and null deletes. */
#include <math.h>
#include <string.h>

#include "base/names.h"
#include "model/bundled.h"
#include "model/scenario/document.h"
#include "model/scenario/machine.h"
#include "model/scenario/machine_priors.h"
#include "model/scenario/scenario.h"
#include "model/scenario/stamp.h"
#include "model/schema/schema_rows.h"

typedef struct {
    Arena *arena;
    const Schema *schema;
    Variants *variants;
    Error *error;
    const char *open[LIMIT_EXTENDS_DEPTH + 1]; /* the files that are being merged, outermost first */
    size_t depth, files, bytes, nodes;
} Merger;

static Node *merge_bases(Merger *merger, Node *own);

static bool is_among(const char *key, const char *const *keys, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

bool document_replaces_whole(const char *key)
{
    static const char *const whole[] = {"machine", "load", "network", "fitted"};
    return is_among(key, whole, COUNT_OF(whole));
}

static bool is_inherited(const Node *item, const void *schema)
{
    static const char *const kept_back[] = {"observed", "published", "study", "name", "description"};
    return schema != &schema_scenario || !is_among(item->key, kept_back, COUNT_OF(kept_back));
}

/* A file without a version is of the first, which is all that there was before there was a second. */
static bool check_version(const Node *own, Error *error)
{
    const Node *typed = node_get(own, "hotline");
    double version = FORMAT_VERSION;
    if (typed && (typed->kind != NODE_SCALAR ||
                  !quantity_parse_as(typed->text, NO_PLACE, UNIT_NUMBER, &version, error) || version < 1 ||
                  (version != floor(version))))
        return error_at(error, typed->place, "`hotline` is the format version; write `hotline: %d`",
                        FORMAT_VERSION);
    return !typed || version <= FORMAT_VERSION ||
           error_at(error, typed->place,
                    "format version %.0f is newer than this program, which reads version %d; upgrade hotline",
                    version, FORMAT_VERSION);
}

static bool check_kind(const Node *own, const Schema *schema, Error *error)
{
    bool has_levels = node_get(own, "levels"),
         has_work = node_get(own, "requests") || node_get(own, "machine");
    if (schema == &schema_scenario && has_levels && !has_work)
        return error_at(error, own->place,
                        "this is a machine, not a scenario; give it to --machine or `machine:`");
    if (schema == &schema_machine && has_work && !has_levels)
        return error_at(error, own->place,
                        "this is a scenario, not a machine; `hotline list` shows the machines");
    return true;
}

static bool deletes_nothing(const Node *base, const Node *item, Error *error)
{
    Nearest nearest = {.typed = item->key};
    for (size_t i = 0; i < base->count; i++)
        nearest_offer(&nearest, base->items[i]->key);
    error_set(error, ERROR_INPUT, item->key_place, "null deletes nothing: the base has no \"%.200s\" in `%s`",
              item->key, base->key);
    return nearest_suggest(&nearest, error);
}

/* A range cannot merge with a list of choices, and a new value does not come from the old one's source. */
static bool prepare_number(Node *base, const Node *over, const Schema *schema)
{
    if (!schema_is_number_map(schema, base) || !schema_is_number_map(schema, over))
        return true;
    node_delete(base, "source");
    node_delete(base, "origin");
    const char *word = schema_chosen(&schema_number_map, over)->key;
    return node_get(base, word) && strcmp(word, "empirical") != 0;
}

static bool is_not_deleted(const Node *item, const void *deleted)
{
    return name_map_get(deleted, item->key) == NAME_MISSING;
}

/* A file may have made its own request of that name before the base had one, and must not inherit a weight.
 */
static bool replaces_optional_request(const Node *old, const Node *item)
{
    bool is_optional = false;
    Error ignored;
    return node_get(item, "do") && evaluate_flag(node_get(old, "optional"), &is_optional, &ignored) &&
           is_optional;
}

/* Moves the nodes of `over` into `base`. */
static bool merge_maps(Merger *merger, Node *base, Node *over, const Schema *schema)
{
    NameMap deleted = {0};
    bool done = true, named = schema_of(schema, base)->form == FORM_NAMED;
    for (size_t i = 0; done && i < over->count; i++) {
        Node *item = over->items[i], *old = node_get(base, item->key);
        const Schema *type = schema_child(schema, base, item->key);
        bool whole = schema == &schema_scenario && document_replaces_whole(item->key);
        whole |= named && replaces_optional_request(old, item);
        if (item->kind == NODE_NULL && old)
            name_map_put(&deleted, item->key, i);
        else if (item->kind == NODE_NULL && named && item->text && *item->text)
            done = deletes_nothing(base, item, merger->error);
        else if (old && old->kind == NODE_MAP && item->kind == NODE_MAP && !whole &&
                 prepare_number(old, item, type))
            done = merge_maps(merger, old, item, type);
        else
            node_put(merger->arena, base, item->key, item);
    }
    node_filter(base, is_not_deleted, &deleted);
    name_map_free(&deleted);
    return done;
}

static size_t count_nodes(const Node *node)
{
    size_t count = 1;
    for (size_t i = 0; i < node->count; i++)
        count += count_nodes(node->items[i]);
    return count;
}

static bool enter_file(Merger *merger, const Document *document, Place from)
{
    const char *identity =
        document->bundled ? document->name : document_absolute(merger->arena, document->name);
    for (size_t i = 0; i < merger->depth; i++)
        if (strcmp(merger->open[i], identity) == 0)
            return error_at(merger->error, from, "`extends` goes round in a cycle: %.300s extends itself",
                            document->name);
    if (merger->depth >= LIMIT_EXTENDS_DEPTH)
        return error_at(merger->error, from, "`extends` goes deeper than the extends depth limit of %d",
                        LIMIT_EXTENDS_DEPTH);
    if (++merger->files > LIMIT_EXTENDS_FILES)
        return error_at(merger->error, from, "`extends` reads more than the limit of %d files",
                        LIMIT_EXTENDS_FILES);
    merger->bytes += document->content.length;
    if (merger->bytes > LIMIT_DOCUMENT_BYTES)
        return error_at(merger->error, from, "the bases together are above the file size limit of %d MiB",
                        LIMIT_DOCUMENT_BYTES >> 20);
    merger->open[merger->depth++] = identity;
    return true;
}

static const char *choose_variant(const Merger *merger, const Node *name)
{
    Variants *variants = merger->variants;
    const char *variant = variants ? arena_format(merger->arena, "%s%s", name->text, variants->suffix) : NULL;
    if (!variant || !bundled_find(variant, BUNDLED_PART) ||
        document_path(merger->arena, name->text, name->place) ||
        (name->place.file && bundled_find(name->place.file, BUNDLED_LISTED | BUNDLED_PART)))
        return name->text;
    variants->first = variants->first ? variants->first : name->text;
    return variants->are_taken ? variant : name->text;
}

static Node *load_base(Merger *merger, const Node *name)
{
    Document document;
    if (!document_open(merger->arena, choose_variant(merger, name), name->place, merger->schema, &document,
                       merger->error))
        return NULL;
    Node *base = NULL;
    if (enter_file(merger, &document, name->place)) {
        base = document_parse(merger->arena, document.name, text_string(&document.content),
                              document.content.length, merger->error);
        base = base ? merge_bases(merger, base) : NULL;
        merger->depth--;
    }
    text_free(&document.content);
    if (base)
        node_filter(base, is_inherited, merger->schema);
    return base;
}

static Node *merge_bases(Merger *merger, Node *own)
{
    if (!check_version(own, merger->error) || !check_kind(own, merger->schema, merger->error))
        return NULL;
    merger->nodes += count_nodes(own);
    if (merger->nodes > LIMIT_NODES) {
        error_set(merger->error, ERROR_INPUT, own->place,
                  "the files together hold more than the size limit of %d values", LIMIT_NODES);
        return NULL;
    }
    Node *names = node_get(own, "extends"), *merged = NULL;
    node_delete(own, "extends");
    if (!names || names->kind == NODE_NULL)
        return own;
    if (!schema_check(names, &schema_names, merger->error))
        return NULL;
    bool several = names->kind == NODE_LIST;
    for (size_t i = 0; i < (several ? names->count : 1); i++) {
        Node *base = load_base(merger, several ? names->items[i] : names);
        if (!base || (merged && !merge_maps(merger, merged, base, merger->schema)))
            return NULL;
        merged = merged ? merged : base;
    }
    if (!merged)
        return own;
    merged->place = own->place;
    return merge_maps(merger, merged, own, merger->schema) ? merged : NULL;
}

Node *document_merge(Arena *arena, const Node *own, const Schema *schema, Variants *variants, Error *error)
{
    Merger merger = {.arena = arena, .schema = schema, .variants = variants, .error = error};
    return merge_bases(&merger, node_copy(arena, own));
}

static Node *merge_machine(Arena *arena, const Node *own, Error *error)
{
    Node *machine = document_merge(arena, own, &schema_machine, NULL, error);
    if (!machine || !schema_check(machine, &schema_machine, error))
        return NULL;
    stamp_tree(arena, machine, &schema_machine, "machine");
    return machine;
}

Node *machine_parse(Arena *arena, const char *name, const char *bytes, size_t length, Error *error)
{
    Node *own = document_parse(arena, name, bytes, length, error);
    if (own && !node_get(own, "name")) {
        const char *file = strrchr(name, '/') ? strrchr(name, '/') + 1 : name, *dot = strrchr(file, '.');
        node_put(arena, own, "name",
                 node_scalar(arena, dot ? arena_slice(arena, file, (size_t)(dot - file)) : file));
    }
    return own ? merge_machine(arena, own, error) : NULL;
}

static Node *load_machine(Arena *arena, const char *name, Place from, Error *error)
{
    Document document;
    if (!document_open(arena, name, from, &schema_machine, &document, error))
        return NULL;
    Node *machine =
        machine_parse(arena, document.name, text_string(&document.content), document.content.length, error);
    text_free(&document.content);
    return machine;
}

Node *machine_load(Arena *arena, const char *name, Error *error)
{
    return load_machine(arena, name, NO_PLACE, error);
}

static Node *find_machine(Arena *arena, const Node *reference, Error *error)
{
    if (reference->kind == NODE_SCALAR)
        return load_machine(arena, reference->text, reference->place, error);
    if (reference->kind == NODE_MAP)
        return merge_machine(arena, reference, error);
    error_set(error, ERROR_INPUT, reference->place, "`machine` takes %s", schema_machine_reference.noun);
    return NULL;
}

Node *document_machine(Arena *arena, const Node *reference, Error *error)
{
    Node *machine = find_machine(arena, reference, error);
    if (!machine || !machine_add_priors(arena, machine, error))
        return NULL;
    stamp_tree(arena, machine, &schema_machine, "machine");
    return machine;
}
