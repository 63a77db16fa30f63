#include "report/answers/inputs/forecast_report.h"

#include <string.h>

#include "model/values/phrase.h"
#include "report/answers/inputs/import_report.h"
#include "report/answers/inputs/nfs_limits_report.h"
#include "report/answers/runs/comparison_report.h"
#include "study/compare/width.h"

/* The model is limited by its CPUs whenever it holds no contention. That is a finding only if the files show
 * what is shared. So without them this gives the true headline; else NULL. */
static const char *undecided(const Imported *imported, const Advice *advice, Arena *arena)
{
    if (!advice || advice->suggestion_count)
        return NULL;
    BottleneckKind limit = advice->baseline->bottleneck.kind;
    const LargeRows *rows = &imported->large_rows;
    if (limit == BOTTLENECK_LOCK || limit == BOTTLENECK_LINE)
        return NULL;
    if (imported->nfs_limits.answer)
        return imported->nfs_limits.answer;
    if (imported->shows_sharing)
        return NULL;
    if (rows->count)
        return arena_format(
            arena,
            "hotline cannot tell what to fix: %s has %s of CPU time, and in a profile work looks "
            "like waiting for a cacheline or an inlined lock.",
            rows->items->function, phrase_brief_share(rows->items->share).text);
    if (!isnan(imported->named_share))
        return "hotline cannot tell what to fix: no function is large, and no lock or cacheline that it "
               "knows by "
               "name costs much.";
    return imported->lock_count
               ? "No fix of these locks gains anything, and the files do not show what else is the limit."
               : "hotline cannot tell what the limit is: the files say only which calls are made.";
}

static void add_large_row(PageTable *table, const char *name, const LargeRow *row)
{
    table_cell(table, name);
    table_cell(table, phrase_brief_share(row->share).text);
    table_format(table, "up to %s", phrase_gain(row->gain).text);
}

/* What is at stake, and how to settle it. */
static void add_open_questions(const Imported *imported, Page *page)
{
    const LargeRows *rows = &imported->large_rows;
    if (rows->count) {
        PageTable *table = page_table(page, NULL, "function|>CPU time|>gain, if it is contention");
        for (size_t i = 0; i < rows->count; i++)
            add_large_row(table, rows->items[i].function, &rows->items[i]);
        if (rows->count > 1)
            add_large_row(table, "all of these", &rows->all);
        short_fit_to_screen(table);
    }
    if (!isnan(imported->named_share))
        short_add_command(TRACE_COMMAND,
                          "would show what the threads share; for the kernel's code, add --kernel", page);
    else if (!imported->nfs_limits.answer)
        short_add_command(PROFILE_COMMAND, "would show where the time goes", page);
    if (rows->count) {
        page_labelled(page, "Or", "If you know that %s one variable, give predict this sketch too.",
                      rows->count > 1 ? "they update" : "it updates");
        page_code(page, rows->sketch);
    }
}

static void put_large_rows(const LargeRows *rows, json_t *document)
{
    json_t *list = json_put(document, "large_rows", json_array());
    for (const LargeRow *row = rows->items; row < rows->items + rows->count; row++) {
        json_t *object = json_push_object(list);
        json_put_text(object, "name", row->function);
        json_put_number(object, "share", row->share);
        json_put_number(object, "most_gain", row->gain);
    }
}

/* What the reader must know before the headline; or NULL. */
static const char *first_caution(const Imported *imported, const Forecast *forecast, bool is_undecided,
                                 Arena *arena)
{
    const Comparison *runs = forecast->advice ? forecast->advice->measured : forecast->comparison;
    Unit unit = imported->call_bytes > 0 ? UNIT_BANDWIDTH : UNIT_NUMBER;
    double scale = imported->call_bytes > 0 ? imported->call_bytes : 1;
    if (forecast->misses_rate && forecast->fit->explained)
        return arena_format(arena,
                            "The model settles at %s%s, and not at the stated %s. Trust its "
                            "gains more than its rates.",
                            phrase_brief(scale * runs->baseline->throughput.mean, unit).text,
                            unit == UNIT_NUMBER ? " calls a second" : "",
                            phrase_brief(scale * imported->throughput, unit).text);
    if (imported->caution)
        return imported->caution;
    if (forecast->fit && !forecast->fit->explained) /* what it misses comes first, among the fit's cautions */
        return NULL;
    const Notes *questions = &imported->questions;
    return questions->count && forecast->advice && !is_undecided ? questions->lines[0] : NULL;
}

/* The usual advice is to run perf on the server. That adds nothing to a trace or to its own output, and sees
 * no lock of a program's own. */
static void choose_next(const Imported *imported, const Forecast *forecast, AnswerContext *context)
{
    const Comparison *runs = forecast->advice ? forecast->advice->measured : forecast->comparison;
    const char *usual = runs->change_count ? runs->changes[0].width.command : NULL;
    if (imported->is_traced) {
        context->next_command = imported->missing.command;
        context->next_reason =
            imported->has_rate ? "on that machine would narrow this most" : "would time an instruction";
    } else if (imported->deciding.command) {
        context->next_command = imported->deciding.command;
        context->next_reason = imported->deciding.reason;
    } else if (usual && strcmp(usual, LOCKS_COMMAND) == 0 &&
               (imported->locks_are_own || imported->has_lock_table)) {
        context->next_command = "hotline trace -o before -- COMMAND";
        context->next_reason = !imported->has_lock_table ? "would count each lock's holds"
                               : imported->locks_are_own
                                   ? "would show what runs under each lock"
                                   : "would show what runs under each lock; for the kernel's, add --kernel";
    } else if (usual && strcmp(usual, LINES_COMMAND) == 0 && imported->has_line_table) {
        context->next_command = "hotline trace -o before -- COMMAND";
        context->next_reason = "would count each call's accesses";
    }
}

void forecast_report(const Imported *imported, const Forecast *forecast, const char *baseline, size_t top,
                     Output *output)
{
    Page *page = &output->page;
    AnswerContext context = {.subject = "the server",
                             .undecided = undecided(imported, forecast->advice, &page->arena),
                             .basis = forecast->advice ? imported->basis : NULL,
                             .call_bytes = imported->call_bytes,
                             .rates_are_assumed = imported->rates_are_assumed};
    choose_next(imported, forecast, &context);
    context.first = first_caution(imported, forecast, context.undecided != NULL, &page->arena);
    if (forecast->comparison)
        comparison_report(forecast->comparison, baseline, top, &context, output);
    else
        advice_report(forecast->advice, baseline, &context, output);
    bool is_of_nfs = context.undecided && context.undecided == imported->nfs_limits.answer;
    if (is_of_nfs)
        nfs_limits_report(&imported->nfs_limits, output);
    else
        import_report_nfs_answer(imported, page);
    import_report_after_change(imported, output);
    if (context.undecided)
        add_open_questions(imported, page);
    put_large_rows(&imported->large_rows, output->json);
    page->verbose_only = true;
    if (!is_of_nfs)
        nfs_limits_report(&imported->nfs_limits, output);
    import_report_caveats(imported, output);
    page->verbose_only = false;
}
