#include "report/answers/planning/purchase_report.h"

#include "report/answers/planning/grid_report.h"
#include "report/answers/runs/result_report.h"
#include "study/capacity/tuning.h"

static const char *cost_words(Page *page, CostKind kind, double amount)
{
    return arena_format(&page->arena, kind == COST_WATTS ? "%s W" : "a price of %s",
                        phrase_number(amount).text);
}

static void add_costs(const Sizing *sizing, Page *page)
{
    for (CostKind kind = COST_PRICE; kind < COST_COUNT; kind++) {
        if (!sizing->terms.costs[kind])
            continue;
        size_t least = sizing->cheapest[kind];
        double own = sizing_purchase(sizing, sizing->best).costs[kind];
        Purchase other = sizing_purchase(sizing, least);
        const char *comparison = sizing->count == 1 ? ""
                                 : own <= other.costs[kind]
                                     ? ", and no other takes less"
                                     : arena_format(&page->arena, "; %s with %s take %s",
                                                    phrase_count(other.servers, "server").text,
                                                    grid_point_words(page, &sizing->grid, least, SIZE_MAX),
                                                    cost_words(page, kind, other.costs[kind]));
        page_labelled(page, kind == COST_WATTS ? "Power" : "Cost", "%s in all%s.",
                      cost_words(page, kind, own), comparison);
    }
}

void purchase_add_answer(const Sizing *sizing, const char *name, const char *where, const char *targets,
                         Page *page)
{
    Purchase purchase = sizing_purchase(sizing, sizing->best);
    Phrase rate = phrase_number(sizing->rate);
    uint32_t spares = sizing->terms.spares;
    if (isinf(purchase.servers))
        page_answer(page, "%s: no number of servers can be relied on to carry %s calls a second with %s",
                    name, rate.text, targets);
    else
        page_answer(page, "%s: buy %s with %s, %s of them to spare, to carry %s calls a second with %s", name,
                    phrase_count(purchase.servers, "server").text, where,
                    spares ? phrase_number(spares).text : "none", rate.text, targets);
}

void purchase_add_details(const Sizing *sizing, Page *page)
{
    const Configuration *best = &sizing->configurations[sizing->best];
    Purchase purchase = sizing_purchase(sizing, sizing->best);
    page_labelled(page, "Each", "%s, with server.threads=%u and server.pools=%s.",
                  estimate_words(page, best->capacity.rate, MEASURE_NUMBER, "calls a second"),
                  best->capacity.run->threads, best->pools);
    if (isinf(purchase.servers))
        return;
    if (purchase.fewest < purchase.servers)
        page_line(page, "The count is for the low end of that interval. At the high end, %s would do.",
                  phrase_number(purchase.fewest).text);
    add_costs(sizing, page);
}

const char *purchase_limit_words(const Capacity *capacity, Page *page)
{
    if (!capacity->run)
        return "";
    return arena_format(&page->arena, "%s%s", bottleneck_label(&page->arena, capacity_bottleneck(capacity)),
                        capacity->run->extrapolated ? " (extrapolated)" : "");
}

static void add_row(const Sizing *sizing, size_t point, Page *page, PageTable *table)
{
    const Configuration *configuration = &sizing->configurations[point];
    const Capacity *capacity = &configuration->capacity;
    Purchase purchase = sizing_purchase(sizing, point);
    grid_table_start_row(table, &sizing->grid, point);
    if (!page->brief_only) {
        table_format(table, "%u", capacity->run->threads);
        table_cell(table, configuration->pools);
    }
    table_estimate(table, capacity->rate, MEASURE_NUMBER);
    bool is_possible = isfinite(purchase.servers);
    table_cell(table, is_possible ? phrase_number(purchase.servers).text : "none");
    for (CostKind kind = COST_PRICE; kind < COST_COUNT; kind++)
        if (sizing->terms.costs[kind])
            table_cell(table, is_possible ? phrase_number(purchase.costs[kind]).text : "");
    if (!page->brief_only)
        table_cell(table, purchase_limit_words(capacity, page));
}

PageTable *purchase_add_table(const Sizing *sizing, Page *page)
{
    enum { TUNING_COLUMNS = 2 };
    const char *const columns[] = {">threads", "pools", ">each carries", ">95% interval", ">servers", NULL};
    PageTable *table =
        grid_table(page, &sizing->grid, "What to buy", columns + (page->brief_only ? TUNING_COLUMNS : 0));
    for (CostKind kind = COST_PRICE; kind < COST_COUNT; kind++)
        if (sizing->terms.costs[kind])
            table_column(table, cost_names[kind], true);
    if (!page->brief_only)
        table_column(table, "what fills first", false);
    for (size_t i = 0; i < sizing->count; i++)
        if (sizing->configurations[i].capacity.run)
            add_row(sizing, i, page, table);
    if (!page->brief_only)
        page_paragraph(
            page,
            "The load is taken to divide evenly over servers that share nothing. Unless they were set, the "
            "pools and threads are the fewest that come within %s of the best.",
            phrase_brief_share(TUNING_MARGIN).text);
    return table;
}

json_t *purchase_json(const Sizing *sizing, size_t point)
{
    const Configuration *configuration = &sizing->configurations[point];
    Purchase purchase = sizing_purchase(sizing, point);
    json_t *object = json_object();
    json_put_number(object, "threads", configuration->capacity.run->threads);
    json_put_text(object, "pools", configuration->pools);
    json_put_number(object, "servers", purchase.servers);
    json_put_number(object, "fewest_servers", purchase.fewest);
    json_put_number(object, "spares", sizing->terms.spares);
    for (CostKind kind = COST_PRICE; kind < COST_COUNT; kind++)
        if (sizing->terms.costs[kind])
            json_put_number(object, cost_names[kind], purchase.costs[kind]);
    return object;
}

void purchase_add_assumed(const Sizing *sizing, Page *page)
{
    enum { MOST_NAMED = 4 };
    const char *names = "";
    for (size_t i = 0; i < sizing->assumed_count && i < MOST_NAMED; i++)
        names = arena_format(&page->arena, "%s%s%s", names, i ? ", " : "", sizing->assumed[i]);
    if (sizing->assumed_count > 0)
        page_labelled(page, "Assumed",
                      "this server has not been fitted, so its work is assumed (%s%s). The interval carries "
                      "that doubt; `hotline fit` narrows it with a measurement of yours.",
                      names, sizing->assumed_count > MOST_NAMED ? " and more" : "");
    else if (sizing->buys && !sizing->is_fitted)
        page_labelled(page, "Assumed",
                      "this server has not been fitted, and its work is taken as exact. Write what is "
                      "in doubt as {between: [a, b]}, and the interval will carry it.");
}
