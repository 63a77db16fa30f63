#include "report/answers/inputs/record_report.h"

#include "model/values/phrase.h"

static void add_locks(const Recording *recording, size_t top, Output *output)
{
    const LockTotals *totals = &recording->locks;
    PageTable *table =
        page_table(&output->page, NULL, "lock|sharing|>instances|>threads|>acquired|>contended|>mean hold");
    json_t *rows = json_put(output->json, "locks", json_array());
    for (size_t i = 0; i < totals->lock_count; i++) {
        const SeenLock *lock = &totals->locks[i];
        json_t *row = json_push_object(rows);
        json_put_text(row, "name", lock->name);
        json_put_text(row, "type", lock->type);
        json_put_text(row, "sharing", lock_sharing_names[lock->use->sharing]);
        json_put_count(row, "instances", (uint64_t)lock->use->instances);
        json_put_count(row, "threads", (uint64_t)lock->use->threads);
        json_put_count(row, "acquisitions", (uint64_t)lock->acquisitions);
        json_put_count(row, "contended", (uint64_t)lock->contended);
        json_put_number(row, "hold_mean", lock->hold_mean);
        if (i >= top)
            continue;
        table_cell(table, lock->name);
        table_cell(table, lock_sharing_names[lock->use->sharing]);
        table_cell(table, phrase_number(lock->use->instances).text);
        table_cell(table, phrase_number(lock->use->threads).text);
        table_cell(table, phrase_number(lock->acquisitions).text);
        table_cell(table, phrase_share(lock->contended / lock->acquisitions).text);
        table_cell(table, phrase_time(lock->hold_mean).text);
    }
    if (totals->lock_count > top)
        page_line(&output->page, "and %s, in locks.yaml",
                  phrase_count((double)(totals->lock_count - top), "more lock").text);
}

static void add_roles(const SeenThreads *threads, size_t top, Output *output)
{
    PageTable *table = page_table(&output->page, NULL, "role|kind|>threads|>CPU time|grows");
    for (const SeenRole *role = threads->roles; role < threads->roles + threads->role_count && top;
         role++, top--) {
        table_cell(table, role->name);
        table_cell(table, role_kind_names[role->kind]);
        table_cell(table, phrase_number(role->threads).text);
        table_cell(table, phrase_time(role->cpu_seconds).text);
        table_cell(table, role->grows ? "yes" : "no");
    }
    thread_roles_put(output->json, threads);
}

void thread_roles_put(json_t *json, const SeenThreads *threads)
{
    json_put_number(json, "overlap", threads->overlap);
    json_put_number(json, "preempted_share", threads->preempted_share);
    json_t *rows = json_put(json, "roles", json_array());
    for (const SeenRole *role = threads->roles; role < threads->roles + threads->role_count; role++) {
        json_t *row = json_push_object(rows);
        json_put_text(row, "name", role->name);
        json_put_text(row, "kind", role_kind_names[role->kind]);
        json_put_count(row, "threads", role->threads);
        json_put_number(row, "effective_threads", role->effective_threads);
        json_put_number(row, "cpu_seconds", role->cpu_seconds);
        json_put(row, "grows", json_boolean(role->grows));
    }
}

static void add_parts(const Recording *recording, Output *output)
{
    PageTable *table = page_table(&output->page, NULL, "file|holds");
    json_t *rows = json_put(output->json, "files", json_array());
    bool is_first = true;
    for (const RecordedPart *part = recording->parts; part < recording->parts + recording->part_count;
         part++) {
        json_t *row = json_push_object(rows);
        json_put_text(row, "name", part->file);
        json_put_text(row, "holds", part->what);
        json_put_text(row, "missing", part->missing);
        if (!part->missing) {
            table_cell(table, part->file);
            table_cell(table, part->what);
            continue;
        }
        if (is_first)
            page_heading(&output->page, "Not recorded");
        is_first = false;
        page_line(&output->page, "- %s: %s.", part->what, part->missing);
    }
    output_rows(output, "files", rows);
}

void record_report(const Recording *recording, const char *folder, size_t top, Output *output)
{
    const ServerCount *count = &recording->count;
    const LockTotals *locks = &recording->locks;
    page_answer(&output->page, "Recorded %s of CPU time in %s, on %s. Next: hotline predict %s",
                phrase_time(count->counts.cpu_seconds).text, phrase_time(count->seconds).text,
                phrase_count(count->cpus, "CPU").text, folder);
    if (locks->lock_count || recording->perf_seconds > 0)
        page_line(&output->page, "That leaves out %s for counting locks, and %s for perf.",
                  phrase_time(locks->own_seconds).text, phrase_time(recording->perf_seconds).text);
    json_put_text(output->json, "folder", folder);
    json_put_number(output->json, "seconds", count->seconds);
    json_put_number(output->json, "cpu_seconds", count->counts.cpu_seconds);
    json_put_number(output->json, "own_seconds", locks->own_seconds);
    json_put_number(output->json, "perf_seconds", recording->perf_seconds);
    json_put_count(output->json, "cpus", count->cpus);
    add_roles(&locks->roles, top, output);
    add_locks(recording, top, output);
    add_parts(recording, output);
    output_rows(output, "locks", json_object_get(output->json, "locks"));
}
