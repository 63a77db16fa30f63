#include "report/answers/runs/short_answer.h"

#include <string.h>

#include "model/result/naming.h"
#include "report/render/escape.h"
#include "report/render/terminal.h"
#include "study/compare/why.h"
#include "study/compare/width.h"

enum {
    MOST_CAUTIONS = 2, /* of each kind */
    MOST_FUNCTIONS = 6,
    TABLE_FRAME_LINES = 2, /* a blank one, and the header */
    COLUMN_GAP = 2,
    NARROWEST_COLUMN = 16,
};

/* In the logarithm: an interval that spans less leaves nothing to measure. */
static const double TIGHT = 0.02;

static void add_caution(const char *caution, Page *page)
{
    page_labelled(page, "Caution", "%s", plain_sentence(&page->arena, caution));
}

void short_add_first(const Result *baseline, const AnswerContext *context, Page *page)
{
    if (context->first)
        page_labelled(page, "Caution", "%s", context->first);
    page->brief_only = true;
    for (size_t i = 0; i < baseline->fit_caution_count && i < MOST_CAUTIONS; i++)
        if (!context->first || !strstr(context->first, baseline->cautions[i]))
            add_caution(baseline->cautions[i], page);
    page->brief_only = false;
}

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789") != NULL;
}

/* Two cautions are of one kind if they differ only from their first figure on. */
static bool is_among(const char *caution, const char *const *others, size_t count)
{
    size_t length = strcspn(caution, "0123456789");
    for (size_t i = 0; i < count; i++)
        if (strncmp(caution, others[i], length) == 0)
            return true;
    return false;
}

void short_add_cautions(const Result *baseline, const Result *changed, const AnswerContext *context,
                        Page *page)
{
    const Result *results[] = {baseline, changed};
    const char **seen = NULL;
    size_t count = 0;
    page->brief_only = true;
    for (size_t r = 0; r < (changed ? 2U : 1U); r++)
        for (size_t i = results[r]->fit_caution_count; i < results[r]->caution_count; i++) {
            const char *caution = plain_sentence(&page->arena, results[r]->cautions[i]);
            if (is_among(caution, seen, count))
                continue;
            *ARENA_PUSH(&page->arena, seen, count) = caution;
            if (context->rates_are_assumed && strstr(caution, "calls a second") && has_digit(caution))
                caution = arena_format(&page->arena, "%.*s.", (int)strcspn(caution, ":"), caution);
            if (count <= MOST_CAUTIONS)
                page_labelled(page, "Caution", "%s%s", r ? "(after) " : "", caution);
        }
    size_t unsaid =
        (count > MOST_CAUTIONS ? count - MOST_CAUTIONS : 0) +
        (baseline->fit_caution_count > MOST_CAUTIONS ? baseline->fit_caution_count - MOST_CAUTIONS : 0);
    if (unsaid)
        page_labelled(page, "Caution", "--verbose gives %zu more.", unsaid);
    page->brief_only = false;
}

const char *gain_words(Page *page, Estimate gain, Metric metric)
{
    /* A gain is positive when it is better, so for a cost the words say what was saved. */
    static const char *const nouns[] = {
        [METRIC_THROUGHPUT] = "calls a second",
        [METRIC_BYTES] = "bytes a second",
        [METRIC_CPU_PER_REQUEST] = "gain in CPU time a call",
        [METRIC_P99] = "gain in p99 latency",
    };
    const char *interval = isnan(gain.low)
                               ? "no interval"
                               : arena_format(&page->arena, "95%% interval %s",
                                              phrase_range(MEASURE_GAIN, gain.low, gain.high).text);
    if (isnan(gain.mean))
        return "no gain to give";
    return arena_format(&page->arena, "%s %s (%s)", phrase_gain(gain.mean).text, nouns[metric], interval);
}

/* `scale` turns a figure of the results into one of `metric`. */
static const char *from_and_to(const Result *before, const Result *after, Metric metric, double scale,
                               Arena *arena)
{
    static const Measure measures[] = {[METRIC_THROUGHPUT] = MEASURE_NUMBER,
                                       [METRIC_BYTES] = MEASURE_BANDWIDTH,
                                       [METRIC_CPU_PER_REQUEST] = MEASURE_TIME,
                                       [METRIC_P99] = MEASURE_TIME};
    Result alike = *after;
    alike.metric = before->metric;
    return arena_format(arena, ", from %s to %s",
                        phrase(measures[metric], scale * result_metric(before).mean).text,
                        phrase(measures[metric], scale * result_metric(&alike).mean).text);
}

void short_add_change(const Result *baseline, const ChangeResult *change, const char *title,
                      const AnswerContext *context, Page *page)
{
    Arena *arena = &page->arena;
    Estimate gain = change->gain;
    bool is_in_bytes = context->call_bytes > 0 && baseline->metric == METRIC_THROUGHPUT;
    Metric metric = is_in_bytes ? METRIC_BYTES : baseline->metric;
    if (change->question)
        page_answer(page, "%s: hotline cannot tell, for in its model %s.", title, change->question);
    else
        page_answer(
            page, "%s: %s%s%s", title, gain_words(page, gain, metric),
            context->rates_are_assumed || isnan(gain.mean)
                ? ""
                : from_and_to(baseline, change->run, metric, is_in_bytes ? context->call_bytes : 1, arena),
            gain.low <= 0 && gain.high >= 0 ? ", which cannot be told from no change" : "");
    short_add_cautions(baseline, change->run, context, page);
    if (!change->question)
        page_labelled(page, "Why", "%s", change->why);
    else if (!isnan(gain.low))
        page_labelled(page, "Range", "If it does act, the waiting that there is allows %s.",
                      phrase_range(MEASURE_GAIN, gain.low, gain.high).text);
    page_labelled(page, change->question ? "Now" : "Then", "%s",
                  limit_sentence(change->run, change->question ? NULL : baseline, arena));
}

void short_add_command(const char *command, const char *reason, Page *page)
{
    page_labelled(page, "Next", "%s   %s%s", command, reason,
                  *reason && reason[strlen(reason) - 1] == '.' ? "" : ".");
}

void short_add_next(const Result *baseline, const ChangeResult *change, const AnswerContext *context,
                    Page *page)
{
    static const char machine[] = "machine.", narrows[] = "would narrow this most";
    Estimate figure = change ? change->gain : result_metric(baseline);
    double span = change ? log1p(figure.high) - log1p(figure.low) : log(figure.high / figure.low);
    const Result *run = change ? change->run : baseline;
    const char *unknown = (change ? change->doubt : baseline->doubt).unknown;
    bool is_own_model = !baseline->method.has_model_error;
    if (context->next_command)
        short_add_command(context->next_command, context->next_reason ? context->next_reason : narrows, page);
    else if (change && change->question)
        short_add_command(LINES_COMMAND, "would show who really shares what", page);
    else if (span < TIGHT && change)
        page_labelled(page, "Next", "No measurement would narrow this much.");
    else if (!(span >= TIGHT))
        return;
    else if (is_own_model && run->method.ensemble == ENSEMBLE_NONE &&
             baseline->method.ensemble == ENSEMBLE_NONE)
        page_labelled(page, "Next", "A larger --effort would narrow this, for it is all noise.");
    else if (is_own_model && unknown && strncmp(unknown, machine, sizeof machine - 1) == 0)
        short_add_command("hotline calibrate", "on that machine would narrow this most", page);
    else if (is_own_model && baseline->method.ensemble == ENSEMBLE_PRIORS &&
             !(change && change->width.edit > change->width.inputs))
        short_add_command("hotline fit", "would narrow this, given a rate and a profile in `observed`", page);
    else if (change && change->width.command)
        short_add_command(change->width.command, change->width.purpose, page);
}

static size_t column_width(const PageTable *table, size_t column)
{
    size_t width = display_width(table->columns[column].title);
    for (size_t row = 0; row < table_rows(table); row++)
        if (*table_at(table, row, 0) && display_width(table_at(table, row, column)) > width)
            width = display_width(table_at(table, row, column));
    return width;
}

void short_fit_to_screen(PageTable *table)
{
    size_t *widths = ARENA_NEW(table->arena, size_t, table->column_count), whole = 0;
    for (size_t i = 0; i < table->column_count; i++)
        whole += COLUMN_GAP + (widths[i] = column_width(table, i));
    for (; whole > SCREEN_COLUMNS; whole--) {
        size_t widest = 0;
        for (size_t i = 0; i < table->column_count; i++)
            if (!table->columns[i].is_numeric &&
                (table->columns[widest].is_numeric || widths[i] > widths[widest]))
                widest = i;
        if (widths[widest] <= NARROWEST_COLUMN)
            break;
        widths[widest]--;
    }
    for (size_t row = 0; row < table_rows(table); row++)
        for (size_t column = 0; *table_at(table, row, 0) && column < table->column_count; column++) {
            Text cell = {0};
            display_shorten(&cell, table_at(table, row, column), widths[column]);
            table->cells[row * table->column_count + column] = text_keep(&cell, table->arena);
        }
}

/* A row's source goes on a line of its own, under its title. */
static size_t rows_that_fit(const GainRow *rows, size_t count, size_t lines)
{
    size_t shown = 0;
    for (size_t used = TABLE_FRAME_LINES; shown < count; shown++) {
        used += rows[shown].source ? 2 : 1;
        if (used + (shown + 1 < count) > lines)
            break;
    }
    return shown;
}

void short_add_gains(const char *heading, const GainRow *rows, size_t count, Page *page)
{
    size_t left = terminal_lines_left(page), shown = rows_that_fit(rows, count, left);
    page->brief_only = true;
    PageTable *table =
        page_table(page, NULL, arena_format(&page->arena, "%s|>gain|>95%% interval|limit after it", heading));
    for (const GainRow *row = rows; row < rows + shown; row++) {
        Estimate gain = row->change->gain;
        table_cell(table, row->title);
        table_cell(table, row->change->question ? "?" : phrase_gain(gain.mean).text);
        table_cell(table, isnan(gain.low) ? "" : phrase_range(MEASURE_GAIN, gain.low, gain.high).text);
        table_cell(table, row->change->question ? "(found nothing to act on)"
                                                : limit_label(row->change->run, &page->arena));
        for (size_t i = 0; row->source && i < table->column_count; i++)
            table_cell(table,
                       i + 1 < table->column_count ? "" : arena_format(&page->arena, "at %s", row->source));
    }
    table->details_run_on = true;
    short_fit_to_screen(table);
    if (shown < count && left > 0)
        page_line(page, "  and %zu more, which --verbose gives", count - shown);
    page->brief_only = false;
}

void short_add_functions(const Result *result, Page *page)
{
    const double least_share = 0.0005;
    size_t left = terminal_lines_left(page), shown = 0;
    page->brief_only = true;
    PageTable *table = page_table(page, NULL, "function|>CPU time|>stalled on lines|>spinning on locks");
    for (const FunctionResult *each = result->functions; each < result->functions + result->function_count;
         each++) {
        if (name_is_models_own(each->name) || each->share < least_share)
            continue;
        if (++shown > MOST_FUNCTIONS || shown + TABLE_FRAME_LINES > left)
            break;
        table_cell(table, each->name);
        table_cell(table, phrase_share(each->share).text);
        table_cell(table, each->stall_share >= least_share ? phrase_share(each->stall_share).text : "");
        table_cell(table, each->spin_share >= least_share ? phrase_share(each->spin_share).text : "");
    }
    short_fit_to_screen(table);
    page->brief_only = false;
}
