#include "report/answers/inputs/trace_report.h"

#include "model/values/phrase.h"
#include "report/answers/runs/result_json.h"

enum { FUNCTIONS_SHOWN = 2 };

/* All the members of one cacheline. */
typedef struct {
    SeenNames members, writers, readers;
    double writes, reads;
    bool has_variable;
} LineSummary;

static void add_names(Arena *arena, SeenNames *names, SeenNames more)
{
    for (size_t i = 0; i < more.count; i++) {
        size_t at = 0;
        while (at < names->count && strcmp(names->items[at], more.items[i]) != 0)
            at++;
        if (at == names->count)
            *ARENA_PUSH(arena, names->items, names->count) = more.items[i];
    }
}

/* Taking a lock writes its line and so does releasing it, for a reader too. */
static LineSummary summarise(Arena *arena, const SeenTrace *trace, const SeenObject *first)
{
    LineSummary line = {0};
    for (const SeenObject *object = first; object < trace->objects + trace->object_count; object++) {
        if (object->line != first)
            continue;
        *ARENA_PUSH(arena, line.members.items, line.members.count) = object->name;
        add_names(arena, &line.writers, object->writers);
        add_names(arena, object->kind ? &line.writers : &line.readers, object->readers);
        line.writes += object->kind ? 2 * (object->writes + object->reads) : object->writes;
        line.reads += object->kind ? 0 : object->reads;
        line.has_variable |= !object->kind;
    }
    return line;
}

static const char *some_of(Arena *arena, SeenNames names)
{
    const char *list = "";
    for (size_t i = 0; i < names.count && i < FUNCTIONS_SHOWN; i++)
        list = arena_format(arena, "%s%s%s", list, i ? ", " : "", names.items[i]);
    return names.count > FUNCTIONS_SHOWN
               ? arena_format(arena, "%s and %zu more", list, names.count - FUNCTIONS_SHOWN)
               : list;
}

static const char *sharing_words(Arena *arena, const SeenObject *object)
{
    return strcmp(object->sharing, "hashed") != 0
               ? object->sharing
               : arena_format(arena, "%s, busiest %s", phrase_brief(object->instances, UNIT_NUMBER).text,
                              phrase_brief_share(object->busiest).text);
}

static json_t *put_object(json_t *rows, const SeenObject *object)
{
    json_t *row = json_push_object(rows);
    json_put_text(row, "name", object->name);
    json_put_text(row, "sharing", object->sharing);
    json_put_text(row, "source", object->source);
    if (strcmp(object->sharing, "hashed") == 0) {
        json_put_number(row, "instances", object->instances);
        json_put_number(row, "busiest_share", object->busiest);
    }
    return row;
}

static void put_names(json_t *row, const char *key, SeenNames names)
{
    json_put(row, key, texts_json(names.items, names.count));
}

static const char *place_of(Arena *arena, const SeenObject *object)
{
    return object->source ? arena_format(arena, " (%s)", object->source) : "";
}

static void add_column_of_details(PageTable *table)
{
    table_column(table, "", false);
    table->details_run_on = true;
}

static void add_detail(PageTable *table, const char *text)
{
    for (size_t i = 0; i < table->column_count; i++)
        table_cell(table, i + 1 == table->column_count ? text : "");
}

/* A word that is both a lock and a variable has two names, of which one is a part of the other. */
static SeenNames apart_from(Arena *arena, SeenNames members, const char *name)
{
    SeenNames others = {0};
    size_t length = strlen(name);
    for (size_t i = 0; i < members.count; i++)
        if (strncmp(members.items[i], name, length) != 0 ||
            (members.items[i][length] && strcmp(members.items[i] + length, ".lock") != 0 &&
             strcmp(members.items[i] + length, ".state") != 0))
            *ARENA_PUSH(arena, others.items, others.count) = members.items[i];
    return others;
}

static void add_lines(const SeenTrace *trace, size_t top, Output *output)
{
    Arena *arena = &output->page.arena;
    json_t *rows = json_put(output->json, "lines", json_array());
    PageTable *table =
        page_table(&output->page, "Cachelines, with accesses a call", "line|sharing|>writes|>reads");
    add_column_of_details(table);
    size_t shown = 0;
    for (const SeenObject *first = trace->objects; first < trace->objects + trace->object_count; first++) {
        LineSummary line = summarise(arena, trace, first);
        if (line.writes == 0)
            continue;
        json_t *row = put_object(rows, first);
        put_names(row, "members", line.members);
        put_names(row, "writers", line.writers);
        put_names(row, "readers", line.readers);
        json_put_number(row, "writes_per_call", line.writes);
        json_put_number(row, "reads_per_call", line.reads);
        json_put(row, "false_sharing", json_boolean(first->is_falsely_shared));
        json_put_text(row, "update",
                      first->kind || first->writes == 0 ? NULL : use_kind_name(first->commonest_write));
        if (!line.has_variable)
            continue;
        if (shown++ == top)
            table_fold(table);
        table_cell(table, first->name);
        table_cell(table, sharing_words(arena, first));
        table_cell(table, phrase_brief(line.writes, UNIT_NUMBER).text);
        table_cell(table, line.reads > 0 ? phrase_brief(line.reads, UNIT_NUMBER).text : "");
        table_cell(table, "");
        const char *others = some_of(arena, apart_from(arena, line.members, first->name));
        add_detail(table,
                   arena_format(
                       arena, "%s in %s%s%s",
                       first->kind || first->writes == 0 ? "written" : use_kind_name(first->commonest_write),
                       some_of(arena, line.writers), place_of(arena, first),
                       *others && !first->is_falsely_shared ? arena_format(arena, "; with %s", others) : ""));
        if (first->is_falsely_shared)
            add_detail(table, first->stride > 0 || !*others
                                  ? "FALSE SHARING: pad each to a line"
                                  : arena_format(arena, "FALSE SHARING: part it from %s", others));
    }
    output_rows(output, "lines", rows);
}

static void add_locks(const SeenTrace *trace, size_t top, Output *output)
{
    Arena *arena = &output->page.arena;
    json_t *rows = json_put(output->json, "locks", json_array());
    PageTable *table =
        page_table(&output->page, "Locks, with acquisitions a call", "lock|kind|sharing|>alone|>shared");
    add_column_of_details(table);
    for (const SeenObject *lock = trace->objects; lock < trace->objects + trace->object_count; lock++) {
        if (!lock->kind)
            continue;
        if (json_array_size(rows) == top)
            table_fold(table);
        json_t *row = put_object(rows, lock);
        json_put_text(row, "kind", lock->kind);
        put_names(row, "takers", lock->writers);
        put_names(row, "readers", lock->readers);
        json_put_number(row, "acquisitions_per_call", lock->writes + lock->reads);
        json_put_number(row, "shared_per_call", lock->reads);
        json_put_number(row, "hold_instructions", lock->instructions_held / lock->writes);
        if (lock->batch > 0)
            json_put_number(row, "batch", lock->batch);
        SeenNames users = {0};
        add_names(arena, &users, lock->writers);
        add_names(arena, &users, lock->readers);
        table_cell(table, lock->name);
        table_cell(table, lock->kind);
        table_cell(table, sharing_words(arena, lock));
        table_cell(table, lock->writes > 0 ? phrase_brief(lock->writes, UNIT_NUMBER).text : "");
        table_cell(table, lock->reads > 0 ? phrase_brief(lock->reads, UNIT_NUMBER).text : "");
        table_cell(table, "");
        add_detail(
            table,
            arena_format(arena, "taken in %s%s%s", some_of(arena, users), place_of(arena, lock),
                         lock->batch > 0
                             ? arena_format(arena, "; a per-CPU counter's, with a batch of %.0f", lock->batch)
                             : ""));
    }
    output_rows(output, "locks", rows);
}

static void add_roles(const SeenTrace *trace, Output *output)
{
    json_t *rows = json_put(output->json, "roles", json_array());
    PageTable *table = page_table(&output->page, NULL, "threads|>how many|>of the work|on a larger machine");
    for (const SeenPool *role = trace->roles; role < trace->roles + trace->role_count; role++) {
        json_t *row = json_push_object(rows);
        json_put_text(row, "name", role->name);
        json_put_number(row, "threads", role->threads);
        json_put_number(row, "share", role->share);
        json_put(row, "grows", json_boolean(role->grows));
        table_cell(table, role->name);
        table_format(table, "%.0f", role->threads);
        table_cell(table, phrase_brief_share(role->share).text);
        table_cell(table, role->grows ? "more" : "as many");
    }
}

static void add_kinds(const SeenTrace *trace, Output *output)
{
    json_t *rows = json_put(output->json, "kinds", json_array());
    for (size_t i = 0; i < trace->path_count; i++)
        if (trace->paths[i].is_call) {
            json_t *row = json_push_object(rows);
            json_put_text(row, "name", trace->paths[i].name);
            json_put_number(row, "share", trace->paths[i].share);
        }
}

void trace_report(const Evidence *table, const char *path, size_t top, Output *output)
{
    const SeenTrace *trace = table->trace;
    Page *page = &output->page;
    json_put_text(output->json, "kind", table->kind);
    json_put_text(output->json, "caution", table->caution);
    json_put_text(output->json, "kernel", trace->kernel);
    json_put_number(output->json, "cpus", trace->cpus);
    json_put_number(output->json, "calls", trace->calls);
    json_put_number(output->json, "instructions_per_call", trace->instructions);
    if (trace->calls > 0)
        page_answer(page, "%s of %s instructions each, on %.0f CPUs%s%s.",
                    phrase_count(trace->calls, "call").text,
                    phrase_brief(trace->instructions, UNIT_NUMBER).text, trace->cpus,
                    trace->kernel ? " of " : "", trace->kernel ? trace->kernel : "");
    else
        page_answer(page, "No calls were counted, so a call here is %s instructions.",
                    phrase_brief(trace->instructions, UNIT_NUMBER).text);
    if (!trace->object_count)
        page_line(page, "No cacheline that is written passes between CPUs.");
    add_lines(trace, top, output);
    add_locks(trace, top, output);
    add_roles(trace, output);
    add_kinds(trace, output);
    page_paragraph(page, "Next: hotline predict %s --on xeon-8480", path);
}
