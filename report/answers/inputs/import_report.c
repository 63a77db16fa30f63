#include "report/answers/inputs/import_report.h"

#include "model/values/phrase.h"
#include "report/answers/inputs/nfs_limits_report.h"
#include "report/render/escape.h"

static size_t section_size(const Scenario *scenario, const char *section)
{
    const Node *node = node_get(scenario->root, section);
    return node ? node->count : 0;
}

static void add_json(const Imported *imported, const Unknown *unknowns, size_t count, Output *output)
{
    json_put_number(output->json, "explained_share", imported->named_share + imported->spin_share);
    json_put_number(output->json, "spin_share", imported->spin_share);
    json_t *rows = json_put(output->json, "unknowns", json_array());
    for (size_t i = 0; i < count; i++) {
        json_t *row = json_push_object(rows);
        json_put_text(row, "name", unknowns[i].name);
        json_put_number(row, "low", unknowns[i].low);
        json_put_number(row, "high", unknowns[i].high);
        json_put_text(row, "source", unknowns[i].source);
    }
    output_rows(output, "unknowns", rows);
}

static void add_sentences(Output *output, const char *key, const char *heading, Notes sentences)
{
    json_t *list = json_put(output->json, key, json_array());
    if (sentences.count)
        page_heading(&output->page, "%s", heading);
    for (size_t i = 0; i < sentences.count; i++) {
        json_array_append_new(list, json_text(sentences.lines[i]));
        page_line(&output->page, "- %s", sentences.lines[i]);
    }
}

static void add_locks(const Imported *imported, Output *output)
{
    json_t *rows = json_put(output->json, "imported_locks", json_array());
    PageTable *table = page_table(&output->page, "Locks in the model", "lock|kind|sharing");
    for (const ImportedLock *lock = imported->locks; lock < imported->locks + imported->lock_count; lock++) {
        json_t *row = json_push_object(rows);
        json_put_text(row, "name", lock->name);
        json_put_text(row, "kind", lock->kind);
        json_put_text(row, "sharing", lock->sharing);
        json_put_text(row, "doubt", lock->doubt);
        table_cell(table, lock->name);
        table_cell(table, lock->kind);
        table_cell(table, lock->sharing);
    }
}

void import_report_nfs_answer(const Imported *imported, Page *page)
{
    if (imported->nfs_limits.answer)
        page_labelled(page, "By the NFS statistics", "%s", imported->nfs_limits.answer);
}

void import_report_after_change(const Imported *imported, Output *output)
{
    if (imported->after_change) {
        page_labelled(&output->page, "By the two profiles", "%s", imported->after_change);
        json_put_text(output->json, "after_change", imported->after_change);
    }
}

void import_report_caveats(const Imported *imported, Output *output)
{
    add_locks(imported, output);
    add_sentences(output, "assumptions", "Assumed", imported->assumptions);
    add_sentences(output, "questions", "Questions", imported->questions);
    page_paragraph(&output->page, "%s", imported->explained);
    page_line(&output->page, "%s", imported->missing.reason);
    page_code(&output->page, imported->missing.command);
    json_t *next = json_put(output->json, "next_measurement", json_object());
    json_put_text(next, "reason", imported->missing.reason);
    json_put_text(next, "command", imported->missing.command);
}

bool import_report(const Imported *imported, const char *path, Output *output, Error *error)
{
    Arena arena = {0};
    Unknown *unknowns;
    size_t count;
    bool listed = scenario_unknowns(imported->scenario, &arena, &unknowns, &count, error);
    if (listed)
        add_json(imported, unknowns, count, output);
    arena_free(&arena);
    if (!listed)
        return false;
    Page *page = &output->page;
    page_answer(page, "%s has %s, %s and %s.", path ? path : "The scenario",
                phrase_count((double)section_size(imported->scenario, "functions"), "function").text,
                phrase_count((double)section_size(imported->scenario, "locks"), "lock").text,
                phrase_count((double)count, "unknown").text);
    Text quoted = {0};
    escape_shell(&quoted, path ? path : "FILE");
    page_line(page, "Next: hotline fit %s -o fitted.yaml", text_string(&quoted));
    text_free(&quoted);
    import_report_nfs_answer(imported, page);
    import_report_after_change(imported, output);
    nfs_limits_report(&imported->nfs_limits, output);
    import_report_caveats(imported, output);
    return true;
}
