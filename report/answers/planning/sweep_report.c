#include "report/answers/planning/sweep_report.h"

#include <ctype.h>
#include <string.h>

#include "base/names.h"
#include "report/answers/planning/grid_report.h"
#include "report/answers/runs/result_json.h"
#include "report/answers/runs/result_report.h"

enum { MOST_REMARKS = 10 };

static const char *const columns[] = {">calls/s", ">95% interval", ">CPU busy", ">p50",
                                      ">p99",     "bottleneck",    NULL};

static void put_point(const Sweep *sweep, size_t index, json_t *list, Output *output)
{
    const SweepPoint *point = &sweep->points[index];
    const char *failure = point->failure ? point->failure->message : NULL;
    json_t *item = json_push_object(list);
    json_put(item, "at", grid_point_json(&sweep->grid, index, SIZE_MAX));
    json_put(item, "run", point->run ? result_json(point->run) : json_null());
    if (failure)
        json_put_text(item, "error", failure);

    json_t *figures = json_object();
    if (point->run)
        result_put_summary(point->run, figures);
    json_put_text(figures, "error", failure);
    output_row(output, "points", grid_row_json(&sweep->grid, index, figures));
}

static void add_row(const Sweep *sweep, size_t index, PageTable *table, Page *page)
{
    const Result *run = sweep->points[index].run;
    grid_table_start_row(table, &sweep->grid, index);
    if (!run) {
        for (size_t i = 0; columns[i]; i++)
            table_cell(table, columns[i + 1] ? "" : "failed");
        return;
    }
    table_estimate(table, run->throughput, MEASURE_NUMBER);
    table_cell(table, phrase_share(run->cpu_busy.mean).text);
    table_cell(table, phrase_time(run->latency.p50.mean).text);
    table_cell(table, phrase_time(run->latency.p99.mean).text);
    table_format(table, "%s%s", bottleneck_label(&page->arena, &run->bottleneck),
                 result_marks(&page->arena, run));
}

typedef struct {
    size_t first_point, count;
    bool is_failure;
    const char *text;
} Remark;

/* Failures and cautions, each once however many points have it. */
typedef struct {
    NameMap by_text;
    Remark *items;
    size_t count;
} Remarks;

/* Cautions that differ only in their figures, units and all, are one caution. */
static const char *without_figures(Arena *arena, const char *text)
{
    char *kept = arena_text(arena, text), *end = kept;
    while (*text) {
        size_t length = strcspn(text, " ");
        length += text[length] == ' ';
        if (!isdigit((unsigned char)text[strspn(text, "+-(")]))
            end = mempcpy(end, text, length);
        text += length;
    }
    *end = '\0';
    return kept;
}

static void remark_on(Remarks *remarks, size_t point, bool is_failure, const char *text, Page *page)
{
    const char *kind = is_failure ? text : without_figures(&page->arena, text);
    size_t known = name_map_get(&remarks->by_text, kind);
    if (known < remarks->count) {
        remarks->items[known].count++;
        return;
    }
    name_map_put(&remarks->by_text, kind, remarks->count);
    *ARENA_PUSH(&page->arena, remarks->items, remarks->count) = (Remark){point, 1, is_failure, text};
}

static void add_remarks(const Sweep *sweep, Shard shard, Page *page)
{
    Remarks remarks = {0};
    for (size_t i = 0; i < sweep->point_count; i++)
        if (shard_holds(shard, i) && sweep->points[i].failure)
            remark_on(&remarks, i, true, sweep->points[i].failure->message, page);
    for (size_t i = 0; i < sweep->point_count; i++) {
        const Result *run = shard_holds(shard, i) ? sweep->points[i].run : NULL;
        for (size_t c = 0; run && c < run->caution_count; c++)
            remark_on(&remarks, i, false, run->cautions[c], page);
    }
    name_map_free(&remarks.by_text);
    for (size_t i = 0; i < remarks.count && i < MOST_REMARKS; i++) {
        const Remark *remark = &remarks.items[i];
        const char *others = arena_format(&page->arena, " and %s",
                                          phrase_count((double)remark->count - 1, "other point").text);
        const char *label =
            arena_format(&page->arena, "%s at %s%s", remark->is_failure ? "Failed" : "Caution",
                         grid_point_words(page, &sweep->grid, remark->first_point, SIZE_MAX),
                         remark->count > 1 ? others : "");
        if (remark->is_failure)
            page_line(page, "%s: %s", label, remark->text);
        else
            page_caution(page, label, remark->text);
        if (i == 0)
            page->blocks[page->block_count - 1].kind = BLOCK_PARAGRAPH;
    }
    if (remarks.count > MOST_REMARKS)
        page_line(page, "There are %zu more; --format json has them all.", remarks.count - MOST_REMARKS);
}

static void add_method(const Sweep *sweep, Page *page)
{
    bool has_unknowns = false;
    for (size_t i = 0; i < sweep->point_count; i++)
        has_unknowns |= sweep->points[i].run && sweep->points[i].run->method.ensemble != ENSEMBLE_NONE;
    page_paragraph(page,
                   "Method: each point is what `run` gives in hotline %s. Intervals hold %s. Errors in the "
                   "model's structure are not in them.",
                   sweep->version,
                   has_unknowns ? "the noise and the doubt about unknowns" : "random noise alone");
}

void sweep_report(const Sweep *sweep, Shard shard, Output *output)
{
    Page *page = &output->page;
    size_t pending = sweep_count_pending(sweep, shard);
    json_put_text(output->json, "scenario", sweep->name);
    json_put_text(output->json, "version", sweep->version);
    json_put_count(output->json, "pending", pending);
    json_t *list = json_put(output->json, "points", json_array());
    output_row(output, "points", NULL);

    if (shard.count > 1)
        page_answer(page, "%s: shard %u of %u", sweep->name, shard.index, shard.count);
    else if (pending > 0)
        page_answer(page, "%s: %zu of %s are still to do", sweep->name, pending,
                    phrase_count((double)sweep->point_count, "point").text);
    else
        sweep_report_curves(sweep, output);

    PageTable *table = grid_table(page, &sweep->grid, "Points", columns);
    table->name = "points";
    for (size_t i = 0; i < sweep->point_count; i++) {
        if (!shard_holds(shard, i) || sweep_point_is_pending(&sweep->points[i]))
            continue;
        put_point(sweep, i, list, output);
        add_row(sweep, i, table, page);
    }
    add_remarks(sweep, shard, page);
    if (json_array_size(list) > 0)
        add_method(sweep, page);
}
