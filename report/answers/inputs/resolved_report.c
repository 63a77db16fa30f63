#include "report/answers/inputs/resolved_report.h"

#include "model/program/resolved.h"

static void add_row(Output *output, const char *sheet, const char *key, const char *name, json_t *fields)
{
    json_t *row = json_object();
    json_put_text(row, key, name);
    json_object_update(row, fields);
    output_row(output, sheet, row);
}

static bool add_accesses(const ResolvedRequest *request, json_t *list, Output *output)
{
    PageTable *table = page_table(&output->page, NULL, "function|does|to|>times");
    bool is_approximate = false;
    for (size_t i = 0; i < request->access_rows; i++) {
        const ResolvedAccess *access = &request->accesses[i];
        table_cell(table, access->function);
        table_cell(table, access->operation);
        table_cell(table, access->object);
        table_format(table, "%s%s", access->approximate ? "~" : "", phrase_number(access->count).text);
        is_approximate |= access->approximate;
        json_t *object = json_push_object(list);
        json_put_text(object, "function", access->function);
        json_put_text(object, "operation", access->operation);
        json_put_text(object, "data", access->object);
        json_put_number(object, "count", access->count);
        json_put(object, "approximate", json_boolean(access->approximate));
        add_row(output, "accesses", "request", request->name, object);
    }
    return is_approximate;
}

/* Whether any count is approximate. */
static bool add_request(const ResolvedRequest *request, json_t *object, Output *output)
{
    Page *page = &output->page;
    const char *how_often =
        request->background
            ? arena_format(&page->arena, "in the background, %s a second", phrase_number(request->share).text)
            : arena_format(&page->arena, "%s of calls", phrase_share(request->share).text);
    page_heading(page, "%s (%s): private work %s, shared accesses %s", request->name, how_often,
                 phrase_time(request->work_seconds).text, phrase_number(request->access_count).text);
    json_put_text(object, "name", request->name);
    json_put_number(object, request->background ? "rate" : "share", request->share);
    json_put_number(object, "work", request->work_seconds);
    json_put_number(object, "access_count", request->access_count);
    json_t *functions = json_put(object, "functions", json_array());
    for (size_t i = 0; i < request->work_rows; i++) {
        json_t *function = json_push_object(functions);
        json_put_text(function, "name", request->work[i].function);
        json_put_number(function, "work", request->work[i].seconds);
        add_row(output, "work", "request", request->name, function);
    }
    return add_accesses(request, json_put(object, "accesses", json_array()), output);
}

static void add_line(const ResolvedLine *line, PageTable *table, json_t *object, Output *output)
{
    json_put_text(object, "name", line->name);
    json_put_count(object, "index", line->index);
    json_put_count(object, "instances", line->instances);
    json_put(object, "straddles", json_boolean(line->straddles));
    json_t *members = json_put(object, "data", json_array());
    for (size_t i = 0; i < line->member_count; i++) {
        const ResolvedMember *member = &line->members[i];
        if (i == 0 && line->index)
            table_format(table, "%s, line %u", line->name, line->index);
        else
            table_cell(table, i ? "" : line->name);
        table_cell(table, i ? "" : phrase_number(line->instances).text);
        table_format(table, "%u-%u", member->offset, member->offset + member->bytes - 1);
        table_cell(table, member->name);
        table_format(table, "%s%s",
                     member->lock_kind ? member->lock_kind
                     : member->written ? "written"
                                       : "read only",
                     line->straddles && i == 0 ? "; neighbouring instances share lines" : "");
        json_t *item = json_push_object(members);
        json_put_text(item, "name", member->name);
        json_put_count(item, "offset", member->offset);
        json_put_count(item, "size", member->bytes);
        json_put_text(item, "lock", member->lock_kind);
        json_put(item, "written", json_boolean(member->written));
        add_row(output, "lines", "line", line->name, item);
    }
}

void resolved_report(const Program *program, const char *name, Output *output)
{
    Page *page = &output->page;
    Resolved *resolved = resolved_new(program);
    size_t shared = 0;
    for (size_t i = 0; i < resolved->line_count; i++)
        shared += resolved->lines[i].member_count > 1 || resolved->lines[i].straddles;
    page_answer(page, "%s on %s of %s: %s in use, %zu with more than one thing on it.", name,
                phrase_count(program->cpu_count, "CPU").text, machine_words(program->machine.name),
                phrase_count((double)resolved->line_count, "cacheline").text, shared);
    page_line(page, "Counts are for one request. Any unknowns are at the middle of their ranges.");
    json_put_count(output->json, "cpus", program->cpu_count);
    output_row(output, "accesses", NULL);

    json_t *requests = json_put(output->json, "requests", json_array());
    json_t *background = json_put(output->json, "background", json_array());
    bool is_approximate = false;
    for (size_t i = 0; i < resolved->request_count; i++) {
        const ResolvedRequest *request = &resolved->requests[i];
        is_approximate |=
            add_request(request, json_push_object(request->background ? background : requests), output);
    }
    if (is_approximate)
        page_paragraph(page,
                       "~ marks a count that only a run can decide; here locks are free and caches warm.");

    PageTable *table = page_table(page, "What shares each line", "line|>instances|>bytes|holds|use");
    json_t *lines = json_put(output->json, "lines", json_array());
    for (size_t i = 0; i < resolved->line_count; i++)
        add_line(&resolved->lines[i], table, json_push_object(lines), output);
    resolved_free(resolved);
}
