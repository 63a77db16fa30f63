#include "evidence/sketch/sketch.h"

#include <ctype.h>
#include <unistd.h>

#include "base/limits.h"
#include "evidence/tables.h"
#include "model/edits/change.h"
#include "model/scenario/document.h"
#include "model/scenario/stamp.h"
#include "model/scenario/word.h"

/* A sketch is ten lines. These keep a wrong file from taking minutes. */
enum { MOST_OBJECTS = 64, MOST_FUNCTIONS = 512 };

typedef struct {
    Arena *arena;
    Sketch *sketch;
    Evaluator *evaluator;
    Error *error;
} SketchReader;

bool sketch_names_have(SketchNames names, const char *name)
{
    for (size_t i = 0; i < names.count; i++)
        if (strcmp(names.items[i], name) == 0)
            return true;
    return false;
}

static void add_name(Arena *arena, SketchNames *names, const char *name)
{
    if (!sketch_names_have(*names, name))
        *ARENA_PUSH(arena, names->items, names->count) = name;
}

bool sketch_is_meant(const char *bytes, size_t length)
{
    static const char key[] = "\nsketch:";
    Arena arena = {0};
    Error ignored;
    const Node *root =
        length <= LIMIT_DOCUMENT_BYTES ? node_parse(&arena, "", bytes, length, &ignored) : NULL;
    Nearest nearest = {.typed = "sketch"};
    for (size_t i = 0; root && root->kind == NODE_MAP && i < root->count; i++)
        nearest_offer(&nearest, root->items[i]->key);
    /* Beside a trace or a recording, the edits are all that there is to say. */
    bool has_only_changes =
        root && node_get(root, "changes") && root->count == (node_get(root, "hotline") ? 2 : 1);
    bool is_meant = root ? node_get(root, "sketch") || has_only_changes ||
                               (node_get(root, "hotline") && nearest_is_close(&nearest))
                         : memmem(bytes, length, key, strlen(key)) ||
                               memmem(bytes, length, key + 1, strlen(key + 1)) == bytes;
    arena_free(&arena);
    return is_meant;
}

/* From `least` to `most`; a count, if `least` is 1. */
static bool read_in(const SketchReader *reader, const Node *map, const char *key, Unit unit, Range allowed,
                    Inference *number)
{
    const Node *node = node_get(map, key);
    if (!node)
        return true;
    *number = inference(range_of(0), UNIT_NUMBER, source_at(reader->arena, node->place), NULL);
    const Node *inner = node_get(node, "value") ? node_get(node, "value") : node;
    if (inner->unknown) {
        Unknown unknown;
        if (!evaluate_unknown(reader->evaluator, inner, reader->arena, &unknown, reader->error) ||
            !quantity_expect((Quantity){unknown.high, unknown.unit}, unit, key, node->place, reader->error))
            return false;
        number->range = (Range){unknown.low, unknown.high};
        number->choices = unknown.choices;
        number->choice_count = unknown.choice_count;
    } else {
        if (!evaluate(reader->evaluator, inner, unit, &number->range.low, reader->error))
            return false;
        number->range.high = number->range.low;
    }
    Range range = number->range;
    number->is_share = allowed.high == 1;
    if (number->is_share && (range.low <= 0 || range.high > 1))
        return error_at(reader->error, node->place, "`%s` is a share above 0 and up to 100%%, such as 72%%",
                        key);
    if (range.low < allowed.low || range.high > allowed.high)
        return error_at(reader->error, node->place, "`%s` must lie between %g and %g", key, allowed.low,
                        allowed.high);
    if (allowed.low == 1 && (range.low != floor(range.low) || range.high != floor(range.high)))
        return error_at(reader->error, node->place, "`%s` must be a whole number", key);
    return true;
}

static bool read_number(const SketchReader *reader, const Node *map, const char *key, Range allowed,
                        Inference *number)
{
    return read_in(reader, map, key, UNIT_NUMBER, allowed, number);
}

/* Calls a second; or bytes, which become calls of `call_bytes`. */
static bool read_rate(const SketchReader *reader, const Node *map, const char *key, Inference *rate)
{
    const double usual_call_bytes = 64 << 10;
    const Range calls = {1e-3, LIMIT_RATE}, bytes = {1e3, 1e14};
    Quantity typed = {0};
    if (node_get(map, key) &&
        !evaluate_quantity(reader->evaluator, node_get(map, key), &typed, reader->error))
        return false;
    if (typed.unit != UNIT_BANDWIDTH)
        return read_number(reader, map, key, calls, rate);
    reader->sketch->throughput_is_in_bytes |= rate == &reader->sketch->throughput;
    double *size = &reader->sketch->call_bytes;
    *size = *size > 0 ? *size : usual_call_bytes;
    if (!read_in(reader, map, key, UNIT_BANDWIDTH, bytes, rate))
        return false;
    rate->range = range_times(rate->range, 1 / *size);
    rate->choices = NULL;
    return true;
}

static bool read_per(const SketchReader *reader, const Node *map, SketchPer *per)
{
    static const char *const words[] = {"global", "node", "cpu", "task", "unknown"};
    static const char *const scopes[] = {NULL, "node", "cpu", "thread", NULL};
    const Node *node = node_get(map, "per");
    bool is_count = node && (node->kind != NODE_SCALAR || !isalpha((unsigned char)*node->text));
    Inference count = {0};
    size_t chosen = 0;
    if (is_count ? !read_number(reader, map, "per", (Range){1, LIMIT_INSTANCES}, &count)
                 : !word_choose(node, "scope of a sketch", words, COUNT_OF(words), &chosen, reader->error))
        return false;
    *per = (SketchPer){scopes[chosen], .is_unknown = word_reads(node, "unknown"), .is_stated = node != NULL};
    if (count.range.high > 1)
        per->instances = count;
    return true;
}

static bool read_functions(const SketchReader *reader, const Node *list, SketchNames *names)
{
    Sketch *sketch = reader->sketch;
    for (size_t i = 0; i < word_item_count(list); i++) {
        const Node *name = word_item(list, i);
        add_name(reader->arena, names, name->text);
        add_name(reader->arena, &sketch->functions, name->text);
        if (sketch->functions.count > MOST_FUNCTIONS)
            return error_at(reader->error, name->place, "a sketch may name %d functions at most",
                            MOST_FUNCTIONS);
        if (sketch->placed_count < sketch->functions.count)
            *ARENA_PUSH(reader->arena, sketch->function_places, sketch->placed_count) = name->place;
    }
    return true;
}

static bool read_reads(const SketchReader *reader, const Node *map, SketchObject *object)
{
    const Node *node = node_get(map, "reads_per_call");
    if (node && object->readers.count == 0)
        return error_at(reader->error, node->key_place, "`reads_per_call` needs the `readers` of \"%s\"",
                        object->name);
    if (node && object->writers.count == 0 && node_get(map, "per_call"))
        return error_at(reader->error, node->key_place,
                        "\"%s\" has only readers, so `per_call` counts them too; give one of the two",
                        object->name);
    return read_number(reader, map, "reads_per_call", (Range){1e-9, LIMIT_REPEATS}, &object->reads_per_call);
}

static bool read_inside_for(const SketchReader *reader, const Node *map, SketchObject *object)
{
    const Node *list = node_get(map, "inside_for");
    if (list && !node_get(map, "inside"))
        return error_at(reader->error, list->key_place,
                        "`inside_for` needs `inside`, the lock that they hold");
    for (size_t i = 0; i < word_item_count(list); i++) {
        const Node *name = word_item(list, i);
        if (!sketch_names_have(object->writers, name->text) &&
            !sketch_names_have(object->readers, name->text))
            return error_at(reader->error, name->place, "\"%s\" is not among the %s or readers of \"%s\"",
                            name->text, object->is_lock ? "takers" : "writers", object->name);
    }
    return read_functions(reader, list, &object->inside_for);
}

static bool read_object(const SketchReader *reader, const Node *map, bool is_lock, SketchObject *object)
{
    *object = (SketchObject){.name = map->key,
                             .place = map->key_place,
                             .is_lock = is_lock,
                             .line = object,
                             .kind = node_get_text(map, "kind"),
                             .inlining_is_stated = word_field(map, "inlined") != NULL,
                             .update = use_kind_named(node_get_text(map, "update"), USE_ATOMIC)};
    if (!read_per(reader, map, &object->per) ||
        !evaluate_flag(node_get(map, "inlined"), &object->is_inlined, reader->error) ||
        !read_number(reader, map, "per_call", (Range){1e-9, LIMIT_REPEATS}, &object->per_call) ||
        !read_functions(reader, node_get(map, is_lock ? "takers" : "writers"), &object->writers) ||
        !read_functions(reader, node_get(map, "readers"), &object->readers) ||
        !read_functions(reader, node_get(map, "covers"), &object->covers) ||
        !read_reads(reader, map, object) || !read_inside_for(reader, map, object))
        return false;
    return is_lock || object->writers.count || object->readers.count ||
           error_at(reader->error, object->place, "nothing uses \"%s\"; name its `writers` or `readers`",
                    object->name);
}

/* Among the first `count`, which are locks before variables. */
static SketchObject *find_object(const Sketch *sketch, size_t count, const Node *name, const char *noun,
                                 Error *error)
{
    Nearest nearest = {.typed = name->text};
    for (size_t i = 0; i < count; i++) {
        if (word_reads(name, sketch->objects[i].name))
            return &sketch->objects[i];
        nearest_offer(&nearest, sketch->objects[i].name);
    }
    error_set(error, ERROR_INPUT, name->place, "no %s of the sketch is named \"%s\"", noun, name->text);
    nearest_suggest(&nearest, error);
    return NULL;
}

static bool link_inside(const SketchReader *reader, SketchObject *object, const Node *name)
{
    object->inside = find_object(reader->sketch, reader->sketch->lock_count, name, "lock", reader->error);
    for (const SketchObject *outer = object->inside; outer; outer = outer->inside)
        if (outer == object)
            return error_at(reader->error, name->place, "\"%s\" would be inside itself", object->name);
    return object->inside != NULL;
}

static bool have_same_instances(SketchPer a, SketchPer b)
{
    return a.scope == b.scope && a.is_unknown == b.is_unknown &&
           a.instances.range.low == b.instances.range.low && a.instances.range.high == b.instances.range.high;
}

/* Joins the two lines. Whichever of them states its `per` gives it to both. */
static bool link_beside(const SketchReader *reader, SketchObject *object, const Node *name)
{
    Sketch *sketch = reader->sketch;
    SketchObject *other = find_object(sketch, sketch->object_count, name, "lock or variable", reader->error);
    if (!other)
        return false;
    if (other == object)
        return error_at(reader->error, name->place, "\"%s\" cannot be beside itself", object->name);
    if (object->per.is_stated && other->per.is_stated && !have_same_instances(object->per, other->per))
        return error_at(reader->error, name->place,
                        "\"%s\" and \"%s\" share a cacheline, so they need the same `per`", object->name,
                        other->name);
    const SketchObject *ours = object->line, *theirs = other->line;
    SketchPer per = object->per.is_stated ? object->per : other->per;
    for (SketchObject *member = sketch->objects; member < sketch->objects + sketch->object_count; member++)
        if (member->line == ours || member->line == theirs) {
            member->line = ours < theirs ? ours : theirs;
            member->per = per;
        }
    return true;
}

static bool read_objects(const SketchReader *reader, const Node *map)
{
    Sketch *sketch = reader->sketch;
    const Node *locks = node_get(map, "locks"), *data = node_get(map, "data"), *nodes[MOST_OBJECTS];
    size_t lock_count = locks ? locks->count : 0, count = lock_count + (data ? data->count : 0);
    if (count > MOST_OBJECTS)
        return error_at(reader->error, map->place, "a sketch may have %d locks and variables at most",
                        MOST_OBJECTS);
    sketch->lock_count = lock_count;
    sketch->object_count = count;
    sketch->objects = ARENA_NEW(reader->arena, SketchObject, count);
    for (size_t i = 0; i < count; i++) {
        nodes[i] = i < lock_count ? locks->items[i] : data->items[i - lock_count];
        if (i >= lock_count && node_get(locks, nodes[i]->key))
            return error_at(reader->error, nodes[i]->key_place, "\"%s\" is both a lock and a variable",
                            nodes[i]->key);
        if (!read_object(reader, nodes[i], i < lock_count, &sketch->objects[i]))
            return false;
    }
    for (size_t i = 0; i < count; i++) {
        const Node *inside = node_get(nodes[i], "inside"), *beside = node_get(nodes[i], "beside");
        if ((inside && !link_inside(reader, &sketch->objects[i], inside)) ||
            (beside && !link_beside(reader, &sketch->objects[i], beside)))
            return false;
    }
    return true;
}

static bool read_roles(const SketchReader *reader, const Node *roles)
{
    Sketch *sketch = reader->sketch;
    for (size_t i = 0; roles && i < roles->count; i++) {
        const Node *map = roles->items[i];
        SketchRole *role = ARENA_PUSH(reader->arena, sketch->roles, sketch->role_count);
        role->name = map->key;
        if (!read_functions(reader, node_get(map, "functions"), &role->functions) ||
            (!word_reads(node_get(map, "threads"), "background") &&
             !read_number(reader, map, "threads", (Range){1, LIMIT_THREADS}, &role->threads)))
            return false;
    }
    return true;
}

static void note_edited(const SketchReader *reader, const Node *map, const Node *names)
{
    SketchNames *edited = &reader->sketch->edited;
    for (size_t i = 0; names && names->kind != NODE_MAP && i < word_item_count(names); i++) {
        const char *name = word_item(names, i)->text;
        if (node_get(node_get(map, "locks"), name) || node_get(node_get(map, "data"), name) ||
            edited->count == MOST_FUNCTIONS)
            continue;
        add_name(reader->arena, edited, name);
        add_name(reader->arena, &reader->sketch->functions, name);
    }
}

/* A profile gives a function's time, and not how often it is called. */
static bool check_addition(const SketchReader *reader, const Node *root, const Node *edit)
{
    const Node *to = node_get(edit, "to"), *locks = node_get(node_get(root, "sketch"), "locks");
    for (size_t i = 0; i < word_item_count(to); i++) {
        const Node *name = word_item(to, i);
        if (!node_get(locks, name->text) && !change_adds_share(root, edit))
            return error_at(
                reader->error, name->place,
                "\"%s\" is no lock of the sketch, and a profile does not say how often a function is "
                "called; add a share of its time, such as 20%%, or add these steps `after` a lock or "
                "variable, or leave out `to` for once a call",
                name->text);
    }
    return true;
}

static bool read_changes(const SketchReader *reader, const Node *root)
{
    const Node *changes = node_get(root, "changes"), *map = node_get(root, "sketch");
    reader->sketch->changes = changes && changes->count ? changes : NULL;
    for (size_t i = 0; changes && i < changes->count; i++)
        for (size_t j = 0; j < changes->items[i]->count; j++) {
            Node *edit = changes->items[i]->items[j], *per = node_get(edit, "per");
            note_edited(reader, map, node_get(edit, "add") ? node_get(edit, "to") : schema_edit_word(edit));
            note_edited(reader, map, node_get(edit, "within"));
            if (word_reads(per, "task"))
                per->text = "thread";
            if (!check_addition(reader, root, edit))
                return false;
        }
    return true;
}

static bool read_run(const SketchReader *reader, const Node *map)
{
    Sketch *sketch = reader->sketch;
    const Node *files = node_get(map, "files"), *machine = node_get(map, "machine");
    for (size_t i = 0; i < word_item_count(files); i++) {
        const Node *file = word_item(files, i);
        *ARENA_PUSH(reader->arena, sketch->files.items, sketch->files.count) =
            arena_format(reader->arena, "%s%s",
                         *file->text == '/' ? "" : document_folder(reader->arena, file->place), file->text);
    }
    if (machine && machine->kind == NODE_SCALAR) {
        if (!document_machine(reader->arena, machine, reader->error))
            return false;
        const char *path = document_path(reader->arena, machine->text, machine->place);
        sketch->machine_name = path && access(path, F_OK) == 0 ? path : machine->text; /* or a processor */
    }
    sketch->machine.model = node_get_text(machine, "model");
    const Range cpus = {1, LIMIT_CPUS};
    return read_number(reader, machine, "sockets", cpus, &sketch->machine.sockets) &&
           read_number(reader, machine, "cores", cpus, &sketch->machine.cores) &&
           read_number(reader, machine, "threads", cpus, &sketch->machine.threads) &&
           read_number(reader, map, "cpus", cpus, &sketch->cpus) &&
           read_number(reader, map, "tasks", (Range){1, LIMIT_THREADS}, &sketch->tasks) &&
           evaluate(reader->evaluator, node_get(map, "call_bytes"), UNIT_BYTES, &sketch->call_bytes,
                    reader->error) &&
           read_rate(reader, map, "throughput", &sketch->throughput) &&
           read_rate(reader, map, "ceiling", &sketch->ceiling) &&
           read_number(reader, map, "busy", (Range){0, 1}, &sketch->busy);
}

static bool check_file(Arena *arena, const Node *root, Error *error)
{
    const Node *version = node_get(root, "hotline");
    if (version && !word_reads(version, arena_format(arena, "%d", FORMAT_VERSION)))
        return error_at(error, version->place, "this sketch is in format %s, and this hotline reads %d",
                        version->text, FORMAT_VERSION);
    return node_get(root, "sketch") || error_at(error, root->place, "a sketch needs `sketch` or `changes`");
}

Sketch *sketch_parse(Arena *arena, const char *name, const char *bytes, size_t length, Error *error)
{
    name = arena_text(arena, name);
    Node *root = document_parse(arena, name, bytes, length, error);
    const Node *changes = node_get(root, "changes"), *given = node_get(root, "sketch");
    if (changes && (!given || given->kind == NODE_NULL))
        node_put(arena, root, "sketch", node_new(arena, NODE_MAP, changes->place))->key_place =
            changes->key_place;
    if (!root || !schema_check(root, &schema_sketch, error) || !check_file(arena, root, error))
        return NULL;
    const Node *map = node_get(root, "sketch");
    stamp_tree(arena, root, &schema_sketch, NULL);
    Sketch *sketch = ARENA_NEW(arena, Sketch, 1);
    *sketch = (Sketch){.name = name, .place = map->key_place};
    SketchReader reader = {arena, sketch, evaluator_new(root, NULL), error};
    bool is_read =
        read_run(&reader, map) && read_objects(&reader, map) && read_roles(&reader, node_get(map, "roles"));
    evaluator_free(reader.evaluator);
    return is_read && read_changes(&reader, root) ? sketch : NULL;
}
