#include "report/answers/planning/capacity_report.h"

#include "report/answers/planning/grid_report.h"
#include "report/answers/planning/purchase_report.h"
#include "report/answers/runs/result_report.h"
#include "report/render/terminal.h"

/* "p99 of READ" */
static const char *target_name(Page *page, const Targets *targets, TargetKind kind)
{
    if (kind == TARGET_CPU || !targets->request)
        return target_traits[kind].words;
    return arena_format(&page->arena, "%s of %s", target_traits[kind].words, targets->request);
}

/* "p99 within 2.00 ms and CPU use within 70.0%" */
static const char *targets_words(Page *page, const Targets *targets)
{
    const char *words = "";
    for (TargetKind kind = TARGET_P50; kind < TARGET_COUNT; kind++)
        if (targets->limits[kind] > 0)
            words = arena_format(&page->arena, "%s%s%s within %s", words, *words ? " and " : "",
                                 target_name(page, targets, kind),
                                 phrase(target_measure(kind), targets->limits[kind]).text);
    if (targets->burst > 1)
        words = arena_format(&page->arena, "%s, in bursts of %s", words, phrase_number(targets->burst).text);
    return words;
}

static const char *capacity_words(Page *page, const Capacity *capacity)
{
    return estimate_words(page, capacity->rate, MEASURE_NUMBER, "calls a second");
}

/* "cpus=16", or "16 CPUs of graviton3" where nothing varies. */
static const char *configuration_words(Page *page, const Sizing *sizing, size_t point)
{
    const Result *run = sizing->configurations[point].capacity.run;
    if (sizing->grid.axis_count > 0)
        return grid_point_words(page, &sizing->grid, point, SIZE_MAX);
    return arena_format(&page->arena, "%s of %s", result_cpus_words(page, run), machine_words(run->machine));
}

static const struct {
    const char *condition, *words;
} questions[] = {
    [QUESTION_NONE] = {"", NULL},
    [QUESTION_CACHE] =
        {", if everything is cached",
         "What share of READs hits the page cache, and on what disks? Misses can cut this severalfold. Give "
         "yours, as in --set hit_rate=90% --set disk_latency=500us --set disk_count=4."},
    [QUESTION_DISKS] = {", if the disks are NVMe drives",
                        "How long does a read from your disks take, and how many are there? Give yours, as "
                        "in --set disk_latency=500us --set disk_count=4."}};

static const char *choice_words(const Sizing *sizing, Page *page)
{
    size_t carrying = 0;
    for (size_t i = 0; i < sizing->count; i++)
        carrying += configuration_carries(&sizing->configurations[i]);
    if (sizing->count == 1)
        return "can carry";
    if (sizing->choices)
        return "is the smallest that carries";
    return carrying == 1 ? "is the only one that carries"
                         : arena_format(&page->arena, "has the most room of the %zu that carry", carrying);
}

static void add_answer(const Sizing *sizing, Page *page)
{
    const Configuration *best = &sizing->configurations[sizing->best];
    const char *name = arena_format(&page->arena, "%s%s%s", best->capacity.run->scenario,
                                    sizing->changes ? " with " : "", sizing->changes ? sizing->changes : "");
    const char *where = configuration_words(page, sizing, sizing->best);
    const char *targets = arena_format(&page->arena, "%s%s", targets_words(page, &sizing->targets),
                                       questions[sizing->question].condition);
    Phrase rate = phrase_number(sizing->rate);
    bool has_choice = sizing->count > 1;
    if (best->capacity.rate.mean == 0) {
        page_answer(page, "%s: the target cannot be met. No %s enough for %s%s%s", name,
                    best->capacity.closed_callers > 0 ? "rate of the open groups is low" : "load is light",
                    targets, has_choice ? "" : " on ", has_choice ? "" : where);
    } else if (sizing->buys) {
        purchase_add_answer(sizing, name, where, targets, page);
    } else if (sizing->rate == 0) {
        page_answer(page, "%s: carries %s with %s, %s %s", name, capacity_words(page, &best->capacity),
                    targets, has_choice ? "at best, at" : "on", where);
    } else if (configuration_carries(best)) {
        page_answer(page, "%s: %s %s %s calls a second with %s", name, where, choice_words(sizing, page),
                    rate.text, targets);
    } else {
        page_answer(page, "%s: %s %s to carry %s calls a second with %s", name,
                    has_choice ? "none of these" : where,
                    has_choice ? "can be relied on" : "cannot be relied on", rate.text, targets);
    }
    if (sizing->question)
        page_labelled(page, "First", "%s", questions[sizing->question].words);
}

static void add_capacity(const Sizing *sizing, Page *page)
{
    const Configuration *best = &sizing->configurations[sizing->best];
    if (best->capacity.rate.mean == 0 || sizing->rate == 0)
        return;
    if (sizing->buys)
        purchase_add_details(sizing, page);
    else if (configuration_carries(best))
        page_labelled(page, "Capacity", "%s.", capacity_words(page, &best->capacity));
    else
        page_line(page, "Capacity at %s: %s. It met the target in %s of the runs at that rate.",
                  configuration_words(page, sizing, sizing->best), capacity_words(page, &best->capacity),
                  phrase_share(best->chance).text);
}

static void add_why_none(const Targets *targets, const Capacity *capacity, Page *page)
{
    const Result *run = capacity->run;
    TargetKind tightest = targets_tightest(targets, run);
    Phrase offered = phrase_number(run->offered);
    Phrase figure = phrase(target_measure(tightest), target_figure(targets, tightest, run).mean);
    const char *name = target_name(page, targets, tightest);
    if (run->overloaded)
        page_labelled(page, "Why", "it is overloaded even at %s calls a second. %s", offered.text,
                      run->bottleneck.words);
    else if (capacity->closed_callers > 0)
        page_labelled(page, "Why",
                      "the load's closed groups, whose %s are not scaled, make about %s calls a second by "
                      "themselves, and %s is then %s. %s",
                      phrase_count(capacity->closed_callers, "outstanding call").text, offered.text, name,
                      figure.text, run->bottleneck.words);
    else
        page_labelled(page, "Why", "even at %s calls a second, %s is %s.", offered.text, name, figure.text);
}

static void add_what_binds(const Targets *targets, const Capacity *capacity, Page *page)
{
    const char *fullest = bottleneck_label(&page->arena, capacity_bottleneck(capacity));
    const char *more = capacity->saturated ? arena_format(&page->arena, "What fills first is %s.", fullest)
                                           : capacity->run->bottleneck.words;
    if (capacity->collapses)
        page_labelled(page, "Limit",
                      "above that rate there are two states. It keeps up while calm, but once a queue "
                      "has formed it collapses and does not recover. %s",
                      more);
    else if (capacity->limit == TARGET_COUNT)
        page_labelled(page, "Limit",
                      "above that rate the backlog grows without end. Below it the target is met. %s", more);
    else
        page_labelled(page, "Limit", "%s, which reaches %s at that rate. %s",
                      target_name(page, targets, capacity->limit),
                      phrase(target_measure(capacity->limit), targets->limits[capacity->limit]).text, more);
}

/* The best is the highest, which noise may have decided. */
static void add_ties(const Sizing *sizing, Page *page)
{
    const Capacity *best = &sizing->configurations[sizing->best].capacity;
    const char *words = "";
    for (size_t i = 0; i < sizing->count; i++)
        if (capacity_ties_with_best(sizing, i))
            words = arena_format(&page->arena, "%s%s%s", words, *words ? "; " : "",
                                 configuration_words(page, sizing, i));
    if (*words && best->rate.mean > 0)
        page_line(page, "It is a tie: these cannot be told from it: %s.", words);
}

static void add_limit(const Targets *targets, const Capacity *capacity, Page *page)
{
    (capacity->rate.mean == 0 || capacity->run->overloaded ? add_why_none : add_what_binds)(targets, capacity,
                                                                                            page);
}

static void add_cautions(const Targets *targets, const Capacity *capacity, Page *page)
{
    const Result *run = capacity->run;
    if (capacity->rate.mean > 0 && !targets_are_met(targets, run))
        page_labelled(page, "Caution",
                      "longer runs missed the target at every rate tried, so this capacity is too high.");
    if (capacity->rate.mean > 0 && capacity->hopeless_count > 0)
        page_labelled(page, "Caution", "in %zu of %zu searches no rate met the target; they count as 0.",
                      capacity->hopeless_count, capacity->search_count);
    result_add_cautions(run, NULL, page);
}

static void add_gain(const Sizing *sizing, const Configuration *configuration, Page *page)
{
    Estimate gain = capacity_gain(&configuration->baseline, &configuration->capacity);
    if (!isnan(gain.mean))
        page_line(
            page, "Room that %s buys: %s%s.", sizing->changes, estimate_words(page, gain, MEASURE_GAIN, ""),
            capacity_ties(&configuration->baseline, &configuration->capacity) ? ", which is a tie" : "");
    page_line(page, "Without it: %s.",
              configuration->baseline.rate.mean > 0 ? capacity_words(page, &configuration->baseline)
                                                    : "the target cannot be met");
}

static void add_choices(const Sizing *sizing, Page *page)
{
    size_t curves = grid_curve_count(&sizing->grid), main_axis = grid_main_axis(&sizing->grid);
    for (size_t i = 0; sizing->choices && curves > 1 && i < curves; i++) {
        size_t point = sizing->choices[i];
        if (point == SIZE_MAX)
            continue;
        const GridAxis *axis = &sizing->grid.axes[main_axis];
        const char *value = axis->values[grid_position(&sizing->grid, point, main_axis)];
        bool carries = configuration_carries(&sizing->configurations[point]);
        (i == 0 ? page_paragraph : page_line)(
            page, "With %s: %s%s=%s.", grid_point_words(page, &sizing->grid, point, main_axis),
            carries ? "" : "none can be relied on; the nearest is ", axis->path, value);
    }
}

static PageTable *add_configurations(const Sizing *sizing, Page *page)
{
    const char *const columns[] = {">runs that meet it", ">capacity", ">95% interval",
                                   page->brief_only ? NULL : "what fills first", NULL};
    PageTable *table = grid_table(page, &sizing->grid, "Configurations", columns + (sizing->rate == 0));
    for (size_t i = 0; i < sizing->count; i++) {
        const Configuration *configuration = &sizing->configurations[i];
        if (!configuration_was_tried(configuration))
            continue;
        grid_table_start_row(table, &sizing->grid, i);
        if (sizing->rate > 0)
            table_cell(table, phrase_share(configuration->chance).text);
        if (configuration->capacity.run) {
            table_estimate(table, configuration->capacity.rate, MEASURE_NUMBER);
        } else {
            table_cell(table, configuration->failure ? "failed" : "");
            table_cell(table, "");
        }
        if (!page->brief_only)
            table_cell(table, purchase_limit_words(&configuration->capacity, page));
    }
    return table;
}

/* Twice: in few columns, and as many rows as the screen has left; and whole. */
static void add_table(const Sizing *sizing, Page *page)
{
    enum { FRAME_LINES = 4, LEAST_ROWS = 5 }; /* a gap, the title, the headings and "and 3 more" */
    PageTable *(*add)(const Sizing *, Page *) = sizing->buys ? purchase_add_table : add_configurations;
    size_t left = terminal_lines_left(page),
           rows = left > FRAME_LINES + LEAST_ROWS ? left - FRAME_LINES : LEAST_ROWS;
    page->brief_only = true;
    PageTable *brief = sizing->count > 1 ? add(sizing, page) : NULL;
    if (brief && table_rows(brief) > rows + 1)
        brief->shown_cells = rows * brief->column_count;
    page->brief_only = false;
    page->verbose_only = true;
    add_choices(sizing, page);
    if (sizing->buys || sizing->count > 1)
        add(sizing, page);
}

static void add_failures(const Sizing *sizing, Page *page)
{
    for (size_t i = 0; i < sizing->count; i++)
        if (sizing->configurations[i].failure)
            page_paragraph(page, "Failed at %s: %s", grid_point_words(page, &sizing->grid, i, SIZE_MAX),
                           sizing->configurations[i].failure->message);
}

static void add_method(const Capacity *capacity, Page *page)
{
    page_paragraph(page, "Method: a search for the rate on each of %s. The tables are of a whole study %s%s.",
                   phrase_count((double)capacity->search_count, "seed").text,
                   capacity->rate.mean > 0 ? "just under the capacity" : "at the lowest rate tried",
                   capacity->ensemble == ENSEMBLE_NONE ? "" : ", with typical values of the unknowns");
    result_add_interval_words(capacity->ensemble, capacity->unknown_count, page);
}

void capacity_report(const Sizing *sizing, Output *output)
{
    Page *page = &output->page;
    const Configuration *best = &sizing->configurations[sizing->best];
    capacity_report_data(sizing, output);
    json_put_text(output->json, "question", questions[sizing->question].words);
    add_answer(sizing, page);
    add_cautions(&sizing->targets, &best->capacity, page);
    add_capacity(sizing, page);
    add_ties(sizing, page);
    add_limit(&sizing->targets, &best->capacity, page);
    if (sizing->changes)
        add_gain(sizing, best, page);
    purchase_add_assumed(sizing, page);
    add_failures(sizing, page);
    add_table(sizing, page);
    capacity_report_figures(sizing, page);
    result_add_figures(best->capacity.run, DEFAULT_TOP, page);
    result_add_tables(best->capacity.run, DEFAULT_TOP, page);
    add_method(&best->capacity, page);
}
