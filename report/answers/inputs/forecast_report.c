#include "report/answers/inputs/forecast_report.h"

#include "model/values/phrase.h"
#include "report/answers/inputs/import_report.h"
#include "report/answers/runs/comparison_report.h"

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

void forecast_report(const Imported *imported, const Forecast *forecast, const char *baseline, size_t top,
                     Output *output)
{
    Page *page = &output->page;
    AnswerContext context = {.subject = "the server",
                             .first = first_caution(imported, forecast, &page->arena),
                             .rates_are_assumed = imported->rates_are_assumed};
    if (forecast->comparison)
        comparison_report(forecast->comparison, baseline, top, &context, output);
    else
        advice_report(forecast->advice, baseline, &context, output);
    import_report_findings(imported, output);
    page->verbose_only = true;
    import_report_caveats(imported, output);
    page->verbose_only = false;
}
