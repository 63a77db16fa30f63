#include "report/answers/inputs/evidence_json.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "evidence/readers/profiles/callers.h"
#include "report/answers/inputs/record_report.h"

static const char *const lists[] = {"functions", "locks",  "requests", "data",
                                    "lines",     "series", "figures",  "traces"};

/* A row of JSON takes several times the memory of the line that it came from. */
typedef struct {
    size_t rows_left;
    bool ran_out;
} NodeBudget;

static json_t *add_list(json_t *json, const char *key, size_t *count, NodeBudget *budget)
{
    if (*count > budget->rows_left) {
        *count = budget->rows_left;
        budget->ran_out = true;
        json_put(json, "cut_short", json_true());
    }
    budget->rows_left -= *count;
    return *count ? json_put(json, key, json_array()) : NULL;
}

static void put_if_known(json_t *json, const char *key, double value)
{
    if (value >= 0 && value < 0x1p53 && value == floor(value))
        json_put_count(json, key, (uint64_t)value);
    else if (isfinite(value))
        json_put_number(json, key, value);
}

static void put_if_positive(json_t *json, const char *key, double value)
{
    put_if_known(json, key, value > 0 ? value : NAN);
}

static void put_if_named(json_t *json, const char *key, const char *text)
{
    if (text)
        json_put_text(json, key, text);
}

/* As text, since a kernel's addresses pass what JSON's numbers hold. */
static void put_address(json_t *json, uint64_t address)
{
    char text[24];
    snprintf(text, sizeof text, "0x%" PRIx64, address);
    json_put_text(json, "address", text);
}

static json_t *push_named(json_t *list, const char *name)
{
    json_t *row = json_push_object(list);
    json_put_text(row, "name", name);
    return row;
}

static void put_callers(json_t *row, const Evidence *table, const SeenFunction *function, NodeBudget *budget)
{
    DirectCallers callers = direct_callers(table, function);
    json_t *list = add_list(row, "callers", &callers.count, budget);
    for (size_t i = 0; i < callers.count; i++)
        json_put_number(push_named(list, callers.items[i].name), "share", callers.items[i].share);
}

static void put_functions(json_t *json, const Evidence *table, NodeBudget *budget)
{
    size_t count = table->function_count;
    json_t *list = add_list(json, "functions", &count, budget);
    double listed = 0;
    for (size_t i = 0; i < count; i++) {
        const SeenFunction *function = &table->functions[i];
        json_t *row = push_named(list, function->name);
        json_put_number(row, "share", function->self_unlisted ? NAN : function->share);
        put_if_known(row, "children", function->children);
        if (table->sample_unit)
            put_if_known(row, table->sample_unit, function->self);
        put_if_known(row, "calls", function->calls);
        put_if_named(row, "command", function->command);
        /* Shares that pass the whole could all be large, and each would cost a pass. */
        if (listed <= 1)
            put_callers(row, table, function, budget);
        listed += function->share;
    }
}

static void put_traces(json_t *json, const Evidence *table, NodeBudget *budget)
{
    size_t count = evidence_trace_count(table);
    json_t *list = add_list(json, "traces", &count, budget);
    for (size_t i = 0; i < count; i++) {
        const SeenGraph *trace = &table->graphs[i];
        json_t *row = push_named(list, trace->function);
        json_put_number(row, "share", seen_trace_share(table, trace));
        json_t *callers = json_put(row, "callers", json_array());
        for (uint32_t j = 1; j < trace->call_count; j++)
            push_named(callers, table->calls[trace->first_call + j].name);
    }
}

static void put_sites(json_t *row, const char *key, const SeenSite *sites, size_t count, NodeBudget *budget)
{
    json_t *list = add_list(row, key, &count, budget);
    for (size_t i = 0; i < count; i++)
        put_if_known(push_named(list, sites[i].function), "contended", sites[i].contended);
}

static void put_takers(json_t *row, const char *key, const SeenTaker *takers, size_t count,
                       NodeBudget *budget)
{
    json_t *list = add_list(row, key, &count, budget);
    for (size_t i = 0; i < count; i++) {
        json_t *item = push_named(list, takers[i].name);
        put_if_known(item, "acquisitions", takers[i].acquisitions);
        put_if_known(item, "hold_total", takers[i].hold_total);
    }
}

static void put_use(json_t *row, const SeenLockUse *use, NodeBudget *budget)
{
    json_put_text(row, "sharing", lock_sharing_names[use->sharing]);
    put_if_known(row, "instances", use->instances);
    put_if_known(row, "effective_instances", use->effective_instances);
    put_if_known(row, "threads", use->threads);
    put_if_known(row, "effective_threads", use->effective_threads);
    put_if_known(row, "threads_per_instance", use->threads_per_instance);
    put_if_positive(row, "read_acquisitions", use->read_acquisitions);
    put_if_positive(row, "read_hold_total", use->read_hold_total);
    put_if_positive(row, "busiest_share", use->busiest_share);
    put_if_positive(row, "sleep_total", use->sleep_total);
    put_if_positive(row, "long_holds", use->long_holds);
    put_if_positive(row, "long_hold_total", use->long_hold_total);
    put_takers(row, "roles", use->roles, use->role_count, budget);
    put_takers(row, "takers", use->takers, use->taker_count, budget);
    put_takers(row, "inside", use->inside, use->inside_count, budget);
}

static void put_locks(json_t *json, const Evidence *table, NodeBudget *budget)
{
    static const char *const row_kinds[] = {"lock", "caller", "thread"};
    size_t count = table->lock_count;
    if (table->thread_roles)
        thread_roles_put(json, table->thread_roles);
    json_t *list = add_list(json, "locks", &count, budget);
    if (count)
        json_put_text(json, "locks_by", row_kinds[table->lock_rows]);
    for (size_t i = 0; i < count; i++) {
        const SeenLock *lock = &table->locks[i];
        json_t *row = push_named(list, lock->name);
        put_if_named(row, "type", lock->type);
        if (table->lock_rows == ROW_IS_THREAD)
            json_put_count(row, "pid", lock->address);
        else if (lock->address)
            put_address(row, lock->address);
        put_if_known(row, "acquisitions", lock->acquisitions);
        put_if_known(row, "contended", lock->contended);
        put_if_known(row, table->is_instant ? "waiters" : "wait_total", lock->wait_total);
        put_if_known(row, "wait_mean", lock->wait_mean);
        put_if_known(row, "wait_max", lock->wait_max);
        put_if_known(row, "hold_total", lock->hold_total);
        put_if_known(row, "hold_mean", lock->hold_mean);
        put_if_positive(row, "hold_max", lock->hold_max);
        put_if_positive(row, "read_acquisitions", lock->read_acquisitions);
        put_if_positive(row, "read_hold_total", lock->read_hold_total);
        if (table->lock_rows == ROW_IS_LOCK)
            put_sites(row, "callers", lock->sites, lock->site_count, budget);
        put_sites(row, "holders", lock->holders, lock->holder_count, budget);
        if (lock->use)
            put_use(row, lock->use, budget);
    }
}

static void put_requests(json_t *json, const Evidence *table, NodeBudget *budget)
{
    size_t count = table->request_count;
    json_t *list = add_list(json, "requests", &count, budget);
    for (size_t i = 0; i < count; i++) {
        const SeenRequest *request = &table->requests[i];
        json_t *row = push_named(list, request->name);
        put_if_known(row, "count", request->count);
        put_if_positive(row, "queue_time", request->queue_time);
        put_if_positive(row, "round_trip", request->round_trip);
        put_if_positive(row, "bytes", request->bytes);
    }
    put_if_positive(json, "calls", table->call_total);
}

static void put_data(json_t *json, const Evidence *table, NodeBudget *budget)
{
    put_if_named(json, "struct", table->struct_name);
    if (table->struct_name)
        put_if_known(json, "size", table->struct_size);
    size_t count = table->data_count;
    json_t *list = add_list(json, "data", &count, budget);
    for (size_t i = 0; i < count; i++) {
        const SeenData *data = &table->data[i];
        json_t *row = push_named(list, data->name);
        json_put_count(row, "offset", data->offset);
        json_put(row, "size",
                 isnan(data->size) ? json_null() : json_integer((json_int_t)fmin(data->size, 0x1p62)));
        if (!table->struct_name)
            put_address(row, data->offset);
        put_if_named(row, "type", data->type);
    }
}

static void put_accesses(json_t *row, const SeenLine *line, NodeBudget *budget)
{
    size_t count = line->access_count;
    json_t *list = add_list(row, "accesses", &count, budget);
    for (size_t i = 0; i < count; i++) {
        const SeenAccess *access = &line->accesses[i];
        json_t *item = json_push_object(list);
        json_put_text(item, "function", access->function);
        json_put_count(item, "offset", access->offset);
        json_put_number(item, "local_share", access->local);
        json_put_number(item, "remote_share", access->remote);
        json_put_number(item, "store_share", access->stores);
    }
}

static void put_lines(json_t *json, const Evidence *table, NodeBudget *budget)
{
    size_t count = table->line_count;
    json_t *list = add_list(json, "lines", &count, budget);
    for (size_t i = 0; i < count; i++) {
        const SeenLine *line = &table->lines[i];
        json_t *row = json_push_object(list);
        put_address(row, line->address);
        json_object_set(row, "name", json_object_get(row, "address"));
        put_if_known(row, "transfers", line->local + line->remote);
        put_if_known(row, "local", line->local);
        put_if_known(row, "remote", line->remote);
        put_if_known(row, "stores", line->stores);
        put_accesses(row, line, budget);
    }
}

static void put_series(json_t *json, const Evidence *table, NodeBudget *budget)
{
    size_t count = table->series_count;
    json_t *list = add_list(json, "series", &count, budget);
    for (size_t i = 0; i < count; i++) {
        const SeenSeries *series = &table->series[i];
        json_t *row = push_named(list, series->name);
        json_put_number(row, "mean", series->mean);
        json_put_number(row, "least", series->low);
        json_put_number(row, "most", series->high);
        json_put_number(row, "last", series->last);
        json_put_count(row, "count", series->count);
        json_put_count(row, "missing", series->missing);
    }
}

static void put_figures(json_t *json, const Evidence *table, NodeBudget *budget)
{
    size_t count = table->figure_count;
    json_t *list = add_list(json, "figures", &count, budget);
    for (size_t i = 0; i < count; i++)
        put_if_known(push_named(list, table->figures[i].name), "value", table->figures[i].value);
}

static void put_table(json_t *json, const Evidence *table, NodeBudget *budget)
{
    json_put_text(json, "kind", table->kind);
    json_put_count(json, "line", table->place.line);
    put_if_named(json, "title", table->title);
    put_if_named(json, "caution", table->caution);
    json_put(json, "cut_short", json_boolean(table->cut_short));
    if (table->partial)
        json_put(json, "partial", json_true());
    put_if_named(json, "model", table->topology ? table->topology->model : NULL);
    put_if_positive(json, "throughput", table->throughput);
    put_if_positive(json, "seconds", table->is_instant ? 0 : table->seconds);
    put_if_positive(json, "cpu_seconds", table->cpu_seconds);
    put_if_positive(json, "cpus", table->cpus);
    put_if_positive(json, "threads", table->threads);
    put_if_named(json, "event", table->event);
    if (table->sample_unit || table->event)
        put_if_positive(json, "samples", table->samples);
    put_functions(json, table, budget);
    put_traces(json, table, budget);
    put_locks(json, table, budget);
    put_requests(json, table, budget);
    put_data(json, table, budget);
    put_lines(json, table, budget);
    put_series(json, table, budget);
    put_figures(json, table, budget);
}

static void borrow_missing_fields(json_t *json, const json_t *other)
{
    static const char *const borrowed[] = {"throughput", "cpus", "functions", "locks", "requests", "data"};
    for (size_t i = 0; i < COUNT_OF(borrowed); i++)
        if (!json_object_get(json, borrowed[i]) && json_object_get(other, borrowed[i]))
            json_object_set(json, borrowed[i], json_object_get(other, borrowed[i]));
}

void evidence_json(const EvidenceFile *file, Output *output, Notes *notes)
{
    const Evidence *main = evidence_main(file);
    NodeBudget budget = {.rows_left = LIMIT_INSPECTED_ROWS};
    json_put_text(output->json, "file", file->name);
    put_table(output->json, main, &budget);
    json_t *others = json_array();
    for (size_t i = 0; i < file->count; i++) {
        if (file->tables[i] == main)
            continue;
        json_t *other = json_push_object(others);
        put_table(other, file->tables[i], &budget);
        if (!file->tables[i]->secondary && strcmp(file->tables[i]->kind, main->kind) != 0)
            borrow_missing_fields(output->json, other);
    }
    json_put(output->json, "other_tables", others);
    if (budget.ran_out)
        notes_add(notes, (Place){.file = file->name},
                  "only the first %d rows are listed, which is the limit for inspect; "
                  "import reads them all",
                  LIMIT_INSPECTED_ROWS);
}

void evidence_sheets(Output *output)
{
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (json_object_get(output->json, lists[i]))
            output_rows(output, lists[i], json_object_get(output->json, lists[i]));
    output_row(output, "summary", json_incref(output->json));
}
