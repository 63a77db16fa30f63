/* The answer of `advise`: the best fix, the others, a plan, and what is not worth doing. */
#include "report/answers/runs/comparison_report.h"
#include "report/answers/runs/result_json.h"
#include "report/answers/runs/result_report.h"
#include "report/render/escape.h"
#include "report/render/terminal.h"
#include "study/compare/why.h"
#include "study/compare/width.h"

enum { FIXES_TOLD_IN_FULL = 3 };

/* The change as it would stand in a scenario. */
static const char *change_yaml(Arena *arena, const char *name, const Node *edits)
{
    Node *root = node_map(arena);
    node_put(arena, node_put(arena, root, "changes", node_map(arena)), name, node_copy(arena, edits));
    Text yaml = {0};
    node_write(root, &yaml);
    return text_keep(&yaml, arena);
}

static json_t *suggestion_json(const Suggestion *suggestion, Arena *arena)
{
    const ChangeResult *change = suggestion->change;
    json_t *object = json_object();
    json_put_text(object, "name", change->name);
    json_put_text(object, "summary", suggestion->summary);
    json_put_text(object, "safety", suggestion->safety);
    json_put_text(object, "source", suggestion->source);
    json_put_text(object, "yaml", change_yaml(arena, change->name, change->edits));
    json_object_update_new(object, change_json(change));
    return object;
}

static void add_suggestion_row(Output *output, const char *sheet, const Result *baseline,
                               const Suggestion *suggestion)
{
    json_t *row = change_row(baseline, suggestion ? suggestion->change : NULL);
    json_put_text(row, "summary", suggestion ? suggestion->summary : NULL);
    output_row(output, sheet, row);
}

static void add_data(const Advice *advice, Output *output)
{
    Arena *arena = &output->page.arena;
    json_put_text(output->json, "metric", metric_name(advice->baseline->metric));
    json_put(output->json, "baseline", result_json(advice->baseline));
    json_t *list = json_put(output->json, "changes", json_array());
    add_suggestion_row(output, "changes", advice->baseline, NULL);
    for (size_t i = 0; i < advice->suggestion_count; i++) {
        json_array_append_new(list, suggestion_json(&advice->suggestions[i], arena));
        add_suggestion_row(output, "changes", advice->baseline, &advice->suggestions[i]);
    }
    list = json_put(output->json, "plan", json_array());
    add_suggestion_row(output, "plan", advice->baseline, NULL);
    for (const PlanStep *step = advice->plan; step < advice->plan + advice->plan_count; step++) {
        json_t *object = suggestion_json(&step->step, arena);
        json_t *alone = json_put(object, "step", json_object());
        json_put_text(alone, "name", step->name);
        json_put(alone, "edits", node_json(step->edits));
        json_array_append_new(list, object);
        add_suggestion_row(output, "plan", advice->baseline, &step->step);
    }
    list = json_put(output->json, "futile", json_array());
    for (const FutileFix *fix = advice->futile; fix < advice->futile + advice->futile_count; fix++) {
        json_t *object = json_push_object(list);
        json_put_text(object, "name", fix->change->name);
        json_put_text(object, "summary", fix->summary);
        json_put(object, "edits", node_json(fix->change->edits));
        json_put(object, "gain", estimate_json(fix->change->gain));
        json_put_text(object, "reason", arena_format(arena, "%s%s", fix->change->cause, fix->later));
    }
    output_rows(output, "futile", list);
    json_put_count(output->json, "screened", advice->screened);
    json_put_text(output->json, "conclusion", advice->conclusion);
}

static void add_suggestion(const Advice *advice, size_t rank, Page *page)
{
    const Suggestion *suggestion = &advice->suggestions[rank];
    const ChangeResult *change = suggestion->change;
    const char *gain = gain_words(page, change->gain, advice->baseline->metric);
    if (rank == 0)
        page_heading(page, "The best fix in full");
    else
        page_paragraph(page, "%zu. Or %s: %s", rank + 1, suggestion->summary, gain);
    change_add_reasons(change, advice->baseline, page);
    page_line(page, "To be safe: %s", suggestion->safety);
    page_code(page, change_yaml(&page->arena, change->name, change->edits));
}

static void add_figures(const Advice *advice, Page *page)
{
    Metric metric = advice->baseline->metric;
    Series *gains = page_gain_figure(page, "gains", "Gain of each fix, with its 95% interval", metric);
    Series *steps = page_gain_figure(page, "plan", "Gain after each step of the plan", metric);
    Figure *costs = page_cost_figure(page, advice->baseline);
    for (size_t i = 0; i < advice->suggestion_count; i++) {
        const ChangeResult *change = advice->suggestions[i].change;
        series_add(gains, estimate_point(0, change->gain, advice->suggestions[i].summary));
        cost_figure_add(costs, advice->suggestions[i].summary, change->run);
    }
    for (size_t i = 0; i < advice->futile_count; i++)
        series_add(gains, estimate_point(0, advice->futile[i].change->gain, advice->futile[i].summary));
    for (size_t i = 0; i < advice->plan_count; i++) {
        const char *label = arena_format(&page->arena, "%zu. %s", i + 1, advice->plan[i].step.summary);
        series_add(steps, estimate_point(0, advice->plan[i].step.change->gain, label));
    }
}

static void add_rank(PageTable *table, size_t rank, const Suggestion *suggestion)
{
    table_format(table, "%zu", rank + 1);
    table_estimate(table, suggestion->change->gain, MEASURE_GAIN);
    table_cell(table, suggestion->summary);
}

static void add_other_fixes(const Advice *advice, Page *page)
{
    if (advice->suggestion_count < 2)
        return;
    page_heading(page, "Each fix on its own");
    PageTable *table = page_table(page, NULL, ">rank|>gain|>95% interval|fix");
    for (size_t i = 0; i < advice->suggestion_count; i++)
        add_rank(table, i, &advice->suggestions[i]);
    for (size_t i = 1; i < advice->suggestion_count; i++) {
        page->html_only = i >= FIXES_TOLD_IN_FULL;
        add_suggestion(advice, i, page);
    }
    page->html_only = false;
    if (advice->suggestion_count > FIXES_TOLD_IN_FULL)
        page_paragraph(page, "--report and --format json tell every fix in full.");
}

static void add_plan(const Advice *advice, Page *page)
{
    if (!advice->plan_count)
        return;
    page_heading(page, "A plan, since each fix uncovers the next limit");
    PageTable *table = page_table(page, NULL, ">step|>gain so far|>95% interval|fix");
    for (size_t i = 0; i < advice->plan_count; i++)
        add_rank(table, i, &advice->plan[i].step);
    for (size_t i = 0; i < advice->plan_count; i++)
        (i ? page_line : page_paragraph)(page, "For step %zu to be safe: %s", i + 1,
                                         advice->plan[i].step.safety);
    const ChangeResult *whole = advice->plan[advice->plan_count - 1].step.change;
    page_line(page, "Limit after it: %s", whole->next_limit);
    page_code(page, change_yaml(&page->arena, "plan", whole->edits));
}

static void add_futile(const Advice *advice, Page *page)
{
    if (advice->futile_count)
        page_heading(page, "Tempting, but not worth it");
    for (const FutileFix *fix = advice->futile; fix < advice->futile + advice->futile_count; fix++)
        page_line(page, "- %s: %s. %s", fix->summary,
                  estimate_words(page, fix->change->gain, MEASURE_GAIN, ""),
                  arena_format(&page->arena, "%s%s", fix->change->cause, fix->later));
}

/* That no edit helped does not mean that there is nothing to fix. */
static void add_lack_of_fix(const Result *baseline, Page *page)
{
    const Bottleneck *limit = &baseline->bottleneck;
    if (limit->kind == BOTTLENECK_LOCK || limit->kind == BOTTLENECK_LINE)
        page_answer(page, "The thing to fix is the %s, but none of the edits that were tried gains %s.",
                    limit_label(baseline, &page->arena), metric_axis(baseline->metric).label);
    else if ((baseline->profiled || baseline->method.has_model_error) && limit->kind == BOTTLENECK_CPU)
        page_answer(
            page,
            "The model holds nothing to fix, but the code may: it knows only what is declared to be shared.");
    else
        page_answer(page, "No fix was found that gains anything.");
}

/* One line to go under `changes`, with a shorter name if that makes it fit. */
static const char *edit_line(const ChangeResult *change, Arena *arena)
{
    enum { ROOM = SCREEN_COLUMNS - 2 }; /* code is indented */
    Text edits = {0};
    node_write_line(change->edits, &edits);
    const char *line = arena_format(arena, "%s: %s", change->name, text_string(&edits));
    if (display_width(line) > ROOM)
        line = arena_format(arena, "fix: %s", text_string(&edits));
    text_free(&edits);
    return line;
}

static void add_basis(const AnswerContext *context, Page *page)
{
    if (context->basis)
        page_labelled(page, "Basis", "%s", context->basis);
}

static void add_best_fix(const Advice *advice, const char *baseline, const AnswerContext *context, Page *page)
{
    Arena *arena = &page->arena;
    const Suggestion *best = advice->suggestions;
    const char *place = best->source ? arena_format(arena, " (%s)", best->source) : "";
    short_add_change(advice->baseline, best->change,
                     arena_format(arena, "Best fix%s%s: %s%s", baseline ? " after " : "",
                                  baseline ? baseline : "", best->summary, place),
                     context, page);
    add_basis(context, page);
    page->brief_only = true;
    page_labelled(page, "Safe", "%s", best->condition);
    page->brief_only = false;
    short_add_next(advice->baseline, best->change, context, page);
    page->brief_only = true;
    page_labelled(page, "Edit", "To try it, put this under `changes`.");
    page_code(page, edit_line(best->change, arena));
    page->brief_only = false;
    GainRow *rows = ARENA_NEW(arena, GainRow, advice->suggestion_count);
    for (size_t i = 0; i < advice->suggestion_count; i++)
        rows[i] = (GainRow){best[i].summary, best[i].change, best[i].source};
    short_add_gains("or", rows + 1, advice->suggestion_count - 1, page);
}

static void add_short_answer(const Advice *advice, const char *baseline, const AnswerContext *context,
                             Page *page)
{
    short_add_first(advice->baseline, context, page);
    if (advice->suggestion_count) {
        add_best_fix(advice, baseline, context, page);
        return;
    }
    if (context->undecided) {
        page_answer(page, "%s", context->undecided);
        add_basis(context, page);
        return;
    }
    add_lack_of_fix(advice->baseline, page);
    short_add_cautions(advice->baseline, NULL, context, page);
    page_labelled(page, "Why", "%s", limit_sentence(advice->baseline, NULL, &page->arena));
    add_basis(context, page);
    if (*advice->hint)
        page_labelled(page, "Hint", "%s", advice->hint);
    if (context->next_command)
        short_add_next(advice->baseline, NULL, context, page);
    else if (advice->baseline->profiled && advice->baseline->bottleneck.kind == BOTTLENECK_CPU)
        short_add_command(LINES_COMMAND, "would tell work from waiting for a line, which a profile cannot",
                          page);
}

void advice_report(const Advice *advice, const char *baseline, const AnswerContext *context, Output *output)
{
    static const AnswerContext none = {0};
    Page *page = &output->page;
    context = context ? context : &none;
    add_data(advice, output);
    if (context->undecided)
        json_put_text(output->json, "conclusion", context->undecided);
    context_put_json(context, output->json);
    add_short_answer(advice, baseline, context, page);

    page->verbose_only = true;
    if (advice->suggestion_count)
        add_suggestion(advice, 0, page);
    else if (!context->undecided)
        page_paragraph(page, "%s", advice->conclusion);
    baseline_add_summary(advice->baseline, baseline, context, page);
    add_figures(advice, page);
    add_other_fixes(advice, page);
    add_plan(advice, page);
    add_futile(advice, page);
    result_add_method(advice->baseline, page);
    page_line(page, "Proposals screened: %zu. Those above were then measured afresh, on new seeds.",
              advice->screened);
    page->verbose_only = false;
}
