/* Every kind of figure, through the real gnuplot. */
#include <math.h>
#include <string.h>

#include "report/render/html.h"
#include "report/render/plot.h"
#include "tests/support/check.h"

static const FigureKind kinds[] = {FIGURE_CURVES, FIGURE_SCATTER, FIGURE_INTERVALS, FIGURE_STACKS,
                                   FIGURE_MAP};

static Figure *add_figure(Page *page, FigureKind kind, const char *text, const Point *points, size_t count)
{
    static double cells[] = {NAN, 40e-9, 90e-9, NAN};
    Figure *figure = page_figure(page, kind, "name", text);
    figure->x = (Axis){text, MEASURE_NUMBER, false};
    figure->y = (Axis){text, MEASURE_TIME, false};
    figure->cells = cells;
    figure->side = kind == FIGURE_MAP ? 2 : 0;
    figure_series(figure, "without points");
    Series *series = figure_series(figure, text);
    for (size_t i = 0; i < count; i++)
        series_add(series, points[i]);
    return figure;
}

static void draw(const Figure *figure, Text *svg)
{
    Error error = {0};
    if (plot_draw(figure, (Canvas){0}, svg, &error))
        return;
    if (strstr(error.message, "not installed"))
        skip();
    fail_msg("kind %d: %s", figure->kind, error.message);
}

static void names_come_out_as_they_went_in(void **state)
{
    (void)state;
    const char *name = "<b>`echo x`%s'a_b@c&#x1;]]>";
    const Point points[] = {{0, 1e-6, 0.9e-6, 1.2e-6, name, true}, {1e-6, 2e-6, .label = "other"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Page page = {0};
        Text svg = {0};
        Figure *figure = add_figure(&page, kinds[i], name, points, COUNT_OF(points));
        figure_rule(figure, (Rule){false, 1.5e-6, name});
        draw(figure, &svg);
        assert_contains(svg.bytes, "&lt;b>`echo x`%s'a_b@c&amp;#x1;]]&gt;");
        assert_contains(svg.bytes, kinds[i] == FIGURE_MAP ? "(ns)" : "(\u00B5s)");
        assert_null(strstr(svg.bytes, "<b>"));
        assert_null(strstr(svg.bytes, "&#x1;"));
        assert_null(strstr(svg.bytes, "without points"));
        text_free(&svg);
        page_free(&page);
    }
}

static void a_lone_point_at_zero_is_drawn_even_on_logarithmic_axes(void **state)
{
    (void)state;
    const Point points[] = {{0, 0, NAN, .high = NAN}, {1, .y = NAN}, {INFINITY, .y = 1}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Page page = {0};
        Text svg = {0};
        Figure *figure = add_figure(&page, kinds[i], "lone", points, COUNT_OF(points));
        figure->x.logarithmic = figure->y.logarithmic = true;
        assert_int_equal(figure->series[1]->point_count, 1);
        draw(figure, &svg);
        assert_contains(svg.bytes, "</svg>");
        text_free(&svg);
        page_free(&page);
    }
}

static void drawings_on_one_page_share_no_ids(void **state)
{
    (void)state;
    Page page = {0};
    Text html = {0}, svg = {0};
    draw(add_figure(&page, FIGURE_CURVES, "id='x'", &(Point){.x = 1, .y = 1}, 1), &svg);
    html_write(&page, "title", &html, NULL);
    assert_contains(html.bytes, "id='f0-gpPt6'");
    assert_contains(html.bytes, "href='#f1-gpPt");
    assert_contains(html.bytes, "id='x'");
    assert_null(strstr(html.bytes, "<?xml"));
    text_free(&html);
    text_free(&svg);
    page_free(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_come_out_as_they_went_in),
        cmocka_unit_test(a_lone_point_at_zero_is_drawn_even_on_logarithmic_axes),
        cmocka_unit_test(drawings_on_one_page_share_no_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
