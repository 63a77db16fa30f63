#include "report/answers/inputs/record_report.h"

#include "model/values/phrase.h"

static void add_locks(const Recording *recording, size_t top, Output *output)
{
    const LockTally *totals = &recording->locks.workers;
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
    if (locks->workers.lock_count)
        page_line(&output->page, "%s took these locks. Counting them took %s, which is left out.",
                  phrase_count(locks->workers.threads, "worker thread").text,
                  phrase_time(locks->own_seconds).text);
    if (locks->lone.lock_count)
        page_line(
            &output->page,
            "%s with other jobs used %s of the CPU time. Their locks are listed apart in locks.yaml, and a "
            "prediction does not know if such a thread would be the limit.",
            phrase_count(locks->lone.threads, "thread").text,
            phrase_share(locks->lone.cpu_seconds / (count->counts.cpu_seconds + locks->own_seconds)).text);
    json_put_text(output->json, "folder", folder);
    json_put_number(output->json, "seconds", count->seconds);
    json_put_number(output->json, "cpu_seconds", count->counts.cpu_seconds);
    json_put_number(output->json, "own_seconds", locks->own_seconds);
    json_put_count(output->json, "cpus", count->cpus);
    add_locks(recording, top, output);
    add_parts(recording, output);
    output_rows(output, "locks", json_object_get(output->json, "locks"));
}
