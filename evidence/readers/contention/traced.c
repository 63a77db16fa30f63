/* The file that `hotline trace` writes. Its user may edit it. */
#include <math.h>

#include "base/limits.h"
#include "base/names.h"
#include "evidence/readers/scan/cells.h"
#include "evidence/readers/scan/reader.h"
#include "model/lock_kinds.h"
#include "model/values/evaluate.h"
#include "model/values/quantity.h"
#include "model/yaml/node.h"

enum { NEWEST_FORMAT = 1, LINES_TO_SHOW_A_KEY = 6, DEEPEST_STEP = 32 };

static const double largest_count = 1e18;

typedef struct {
    Arena *arena;
    SeenTrace *trace;
    NameMap numbers; /* of the objects */
    double (*writes)[USE_KIND_COUNT];
    Error *error;
} TraceParse;

static bool starts(const Source *source, size_t at)
{
    for (size_t i = 1; i < LINES_TO_SHOW_A_KEY && line_after(source_line(source, at), "hotline:"); i++)
        if (line_after(source_line(source, at + i), "traced:"))
            return true;
    return false;
}

static bool refuse(const TraceParse *parse, const Node *node, const char *fault)
{
    return error_at(parse->error, node->place, "%s; the trace was cut or changed since hotline wrote it",
                    fault);
}

/* `value` stays as it is if the key is not there. */
static bool read_number(const TraceParse *parse, const Node *map, const char *key, double most, double *value)
{
    const Node *node = node_get(map, key);
    if (node &&
        (node->kind != NODE_SCALAR ||
         !quantity_parse_as(node->text, node->place, UNIT_NUMBER, value, &(Error){0}) || *value > most))
        return refuse(parse, node, arena_format(parse->arena, "`%s` is no number from 0 to %g", key, most));
    return true;
}

static void add_name(Arena *arena, SeenNames *names, const char *name)
{
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->items[i], name) == 0)
            return;
    *ARENA_PUSH(arena, names->items, names->count) = name;
}

static void add_names(Arena *arena, SeenNames *names, const char *functions)
{
    char *rest = arena_text(arena, functions ? functions : "");
    for (const char *function; (function = strtok_r(rest, ";", &rest));)
        add_name(arena, names, function);
}

static void count_uses(const TraceParse *parse, SeenObject *object, UseKind kind, double per_call)
{
    *(use_only_reads(kind) ? &object->reads : &object->writes) += per_call;
    double *writes = parse->writes[object - parse->trace->objects];
    if (!use_only_reads(kind) && (writes[kind] += per_call) > writes[object->commonest_write])
        object->commonest_write = kind;
}

/* After the steps, so that their functions come first. */
static bool read_unlisted(const TraceParse *parse, const Node *unlisted, SeenObject *object)
{
    double held = 0;
    for (UseKind kind = USE_READ; kind < USE_KIND_COUNT; kind++) {
        double per_call = 0;
        if (!read_number(parse, unlisted, use_kind_name(kind), largest_count, &per_call))
            return false;
        count_uses(parse, object, kind, per_call);
    }
    add_names(parse->arena, &object->writers, node_get_text(unlisted, "writers"));
    add_names(parse->arena, &object->readers, node_get_text(unlisted, "readers"));
    bool done = read_number(parse, unlisted, "held", largest_count, &held);
    object->instructions_held += held;
    return done;
}

static bool read_object(TraceParse *parse, const Node *node, SeenObject *object)
{
    static const char sharings[] = " global per-node hashed per-thread per-cpu ";
    const char *line = node_get_text(node, "line"), *sharing = node_get_text(node, "sharing");
    size_t first = line ? name_map_get(&parse->numbers, line) : NAME_MISSING;
    *object = (SeenObject){node->key,
                           node_get_text(node, "kind"),
                           first == NAME_MISSING ? object : parse->trace->objects[first].line,
                           sharing,
                           1,
                           .source = node_get_text(node, "source")};
    if (!sharing || strchr(sharing, ' ') || !strstr(sharings, arena_format(parse->arena, " %s ", sharing)))
        return refuse(parse, node, "`sharing` is global, per-node, hashed, per-thread or per-cpu");
    if (object->kind && strcmp(lock_traits[lock_kind_named(object->kind)].name, object->kind) != 0)
        return refuse(parse, node, "`kind` is no kind of lock");
    name_map_put(&parse->numbers, node->key, (size_t)(object - parse->trace->objects));
    return evaluate_flag(node_get(node, "false_sharing"), &object->is_falsely_shared, parse->error) &&
           read_number(parse, node, "instances", UINT32_MAX, &object->instances) &&
           read_number(parse, node, "busiest", 1, &object->busiest) &&
           read_number(parse, node, "batch", largest_count, &object->batch) &&
           read_number(parse, node, "stride", LIMIT_BYTES, &object->stride);
}

static bool read_use(const TraceParse *parse, const Node *node, double per_call, const SeenStep *hold,
                     SeenStep *step)
{
    size_t number = name_map_get(&parse->numbers, node_get_text(node, use_kind_name(step->kind)));
    SeenObject *object = number == NAME_MISSING ? NULL : &parse->trace->objects[number];
    if (!object || !object->kind == use_is_hold(step->kind) || !step->function)
        return refuse(parse, node, "a step needs `in`, and a lock or a variable from `objects`");
    step->object = object;
    count_uses(parse, object, step->kind, per_call);
    add_name(parse->arena, use_only_reads(step->kind) ? &object->readers : &object->writers, step->function);
    add_names(parse->arena, &step->callers, node_get_text(node, "under"));
    if (hold && strcmp(hold->function, step->function) != 0)
        add_name(parse->arena, &step->callers, hold->function);
    for (size_t i = 0; hold && i < hold->callers.count; i++)
        add_name(parse->arena, &step->callers, hold->callers.items[i]);
    return true;
}

static SeenStep *add_step(const TraceParse *parse, SeenSteps *steps, double work, double per_call)
{
    SeenStep *step = ARENA_PUSH(parse->arena, steps->items, steps->count);
    *step = (SeenStep){.kind = USE_KIND_COUNT, .work = work, .repeats = 1};
    parse->trace->instructions += per_call * work;
    return step;
}

static bool read_steps(const TraceParse *parse, const Node *list, double per_call, const SeenStep *hold,
                       int depth, SeenSteps *steps);

static bool read_step(const TraceParse *parse, const Node *node, double per_call, const SeenStep *hold,
                      int depth, SeenSteps *steps)
{
    double repeats = 1, after = 0, work = 0, atomics = 0, misses = 0;
    if (!read_number(parse, node, "repeat", UINT32_MAX, &repeats) ||
        !read_number(parse, node, "after", largest_count, &after) ||
        !read_number(parse, node, "work", largest_count, &work) ||
        !read_number(parse, node, "atomics", UINT32_MAX, &atomics) ||
        !read_number(parse, node, "misses", UINT32_MAX, &misses))
        return false;
    if (node_get(node, "repeat")) {
        SeenStep *loop = add_step(parse, steps, 0, 0);
        loop->repeats = repeats;
        per_call *= repeats;
        steps = &loop->steps;
    }
    if (after > 0)
        add_step(parse, steps, after, per_call);
    UseKind kind = USE_READ;
    while (kind < USE_KIND_COUNT && !node_get_text(node, use_kind_name(kind)))
        kind++;
    if (kind == USE_KIND_COUNT && node_get(node, "repeat") && node_get(node, "do"))
        return read_steps(parse, node_get(node, "do"), per_call, hold, depth + 1, steps);
    if (kind == USE_KIND_COUNT && !node_get(node, "work") && !node_get(node, "atomics") &&
        !node_get(node, "misses"))
        return refuse(parse, node,
                      "a step is `work`, `atomics`, `misses`, `repeat` with `do`, or a use of an object");
    SeenStep *step = add_step(parse, steps, work, per_call);
    step->kind = kind;
    step->function = node_get_text(node, "in");
    step->stalls = atomics * INSTRUCTIONS_FOR_ATOMIC + misses * INSTRUCTIONS_FOR_HANDOFF;
    double before = parse->trace->instructions;
    if (kind < USE_KIND_COUNT &&
        !(read_use(parse, node, per_call, hold, step) &&
          read_steps(parse, node_get(node, "do"), per_call, step, depth + 1, &step->steps)))
        return false;
    if (kind == USE_HOLD)
        parse->trace->objects[step->object - parse->trace->objects].instructions_held +=
            parse->trace->instructions - before;
    return true;
}

/* `hold` is the innermost that they are in; or NULL. */
static bool read_steps(const TraceParse *parse, const Node *list, double per_call, const SeenStep *hold,
                       int depth, SeenSteps *steps)
{
    if (list && (list->kind != NODE_LIST || depth > DEEPEST_STEP))
        return refuse(parse, list, "`do` is a list of steps, and lies in few others");
    for (size_t i = 0; list && i < list->count; i++)
        if (!read_step(parse, list->items[i], per_call, hold, depth, steps))
            return false;
    return true;
}

static bool read_path(const TraceParse *parse, const Node *node, SeenPath *path)
{
    const char *call = node_get_text(node, "call");
    *path = (SeenPath){call ? call : node_get_text(node, "role"), call != NULL, .share = 1};
    if (!path->name || !node_get(node, "do"))
        return refuse(parse, node, "a path needs `call` or `role`, and `do`");
    return read_number(parse, node, "share", 1, &path->share) &&
           read_steps(parse, node_get(node, "do"), path->share, NULL, 0, &path->steps);
}

static bool read_parts(TraceParse *parse, const Node *traced)
{
    SeenTrace *trace = parse->trace;
    const Node *roles = node_get(traced, "roles"), *objects = node_get(traced, "objects"),
               *paths = node_get(traced, "paths");
    if (!roles || roles->kind != NODE_MAP || !objects || objects->kind != NODE_MAP || !paths ||
        paths->kind != NODE_LIST)
        return refuse(parse, traced, "`roles`, `objects` or `paths` is missing");
    bool done = read_number(parse, traced, "cpus", LIMIT_CPUS, &trace->cpus) &&
                read_number(parse, traced, "code_bytes", largest_count, &trace->code_bytes) &&
                read_number(parse, traced, "calls", largest_count, &trace->calls);
    for (size_t i = 0; done && i < roles->count; i++) {
        SeenPool *role = ARENA_PUSH(parse->arena, trace->roles, trace->role_count);
        *role = (SeenPool){roles->items[i]->key, .threads = 1};
        done = evaluate_flag(node_get(roles->items[i], "grows"), &role->grows, parse->error) &&
               read_number(parse, roles->items[i], "threads", LIMIT_TRACED_TASKS, &role->threads) &&
               read_number(parse, roles->items[i], "share", 1, &role->share);
    }
    trace->objects = ARENA_NEW(parse->arena, SeenObject, objects->count);
    parse->writes = arena_new(parse->arena, objects->count, sizeof *parse->writes);
    for (; done && trace->object_count < objects->count; trace->object_count++)
        done = read_object(parse, objects->items[trace->object_count], &trace->objects[trace->object_count]);
    for (size_t i = 0; done && i < paths->count; i++)
        done = read_path(parse, paths->items[i], ARENA_PUSH(parse->arena, trace->paths, trace->path_count));
    for (size_t i = 0; done && i < objects->count; i++)
        done = read_unlisted(parse, node_get(objects->items[i], "unlisted"), &trace->objects[i]);
    return done && ((trace->instructions > 0 && trace->cpus >= 1) ||
                    refuse(parse, traced, "it has no `cpus`, or no work"));
}

static bool read_trace(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    Text yaml = {0};
    for (size_t i = 0; i < scan->at; i++)
        text_add(&yaml, "\n");
    size_t end = source_document_end(scan->source, scan->at);
    source_join(scan->source, scan->at, end, &yaml);
    scan->at = end;
    const Node *root = node_parse(scan->arena, scan->source->name, text_string(&yaml), yaml.length, error),
               *traced = node_get(root, "traced");
    text_free(&yaml);
    TraceParse parse = {scan->arena, ARENA_NEW(scan->arena, SeenTrace, 1), .error = error};
    double format = NEWEST_FORMAT;
    if (!root || !read_number(&parse, root, "hotline", UINT32_MAX, &format))
        return false;
    if (format > NEWEST_FORMAT || !traced)
        return error_at(error, table->place,
                        traced ? "a later hotline wrote this; read it with that one"
                               : "`traced` is not at the top of this file");
    *parse.trace = (SeenTrace){node_get_text(traced, "command"), .kernel = node_get_text(traced, "kernel")};
    table->trace = parse.trace;
    if (node_get_text(traced, "caution"))
        scan_caution(scan, table, node_get_text(traced, "caution"));
    bool done = read_parts(&parse, traced);
    name_map_free(&parse.numbers);
    return done;
}

const Reader traced_reader = {"trace", "hotline's trace", starts, read_trace};
