#include "report/answers/inputs/forecast_report.h"

#include <string.h>

#include "model/values/phrase.h"
#include "report/answers/inputs/import_report.h"
#include "report/answers/runs/comparison_report.h"
#include "study/compare/width.h"

/* What the reader must know before the headline; or NULL. */
static const char *first_caution(const Imported *imported, const Forecast *forecast, Arena *arena)
{
    const Comparison *runs = forecast->advice ? forecast->advice->measured : forecast->comparison;
    if (forecast->misses_rate && forecast->fit->explained)
        return arena_format(arena,
                            "The model settles at %s calls a second, and not at the stated %s. Trust its "
                            "gains more than its rates.",
                            phrase_brief(runs->baseline->throughput.mean, UNIT_NUMBER).text,
                            phrase_brief(imported->throughput, UNIT_NUMBER).text);
    return imported->question_count && forecast->advice ? imported->questions[0] : NULL;
}

/* The usual advice is to run perf on the server. That adds nothing to a trace, and sees no lock of a
 * program's own. */
static void choose_next(const Imported *imported, const Forecast *forecast, AnswerContext *context)
{
    const Comparison *runs = forecast->advice ? forecast->advice->measured : forecast->comparison;
    const char *usual = runs->change_count ? runs->changes[0].width.command : NULL;
    if (imported->is_traced) {
        context->next_command = imported->command;
        context->next_reason =
            imported->has_rate ? "on that machine would narrow this most" : "would time an instruction";
    } else if (imported->locks_are_own && usual && strcmp(usual, LOCKS_COMMAND) == 0) {
        context->next_command = "hotline trace -o before -- COMMAND";
        context->next_reason = "would count each lock's holds";
    }
}

void forecast_report(const Imported *imported, const Forecast *forecast, const char *baseline, size_t top,
                     Output *output)
{
    Page *page = &output->page;
    AnswerContext context = {.subject = "the server",
                             .first = first_caution(imported, forecast, &page->arena),
                             .rates_are_assumed = imported->rates_are_assumed};
    choose_next(imported, forecast, &context);
    if (forecast->comparison)
        comparison_report(forecast->comparison, baseline, top, &context, output);
    else
        advice_report(forecast->advice, baseline, &context, output);
    import_report_findings(imported, output);
    page->verbose_only = true;
    import_report_caveats(imported, output);
    page->verbose_only = false;
}
