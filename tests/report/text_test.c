/* Phrases, escapes, terminal tables and CSV. */
#include <math.h>
#include <string.h>

#include "report/render/csv.h"
#include "report/render/escape.h"
#include "report/render/terminal.h"
#include "tests/support/check.h"

static void assert_escapes(void (*escape)(Text *, const char *), const char *text, const char *expected)
{
    Text out = {0};
    escape(&out, text);
    assert_string_equal(text_string(&out), expected);
    text_free(&out);
}

static void numbers_keep_three_digits_in_a_fitting_unit(void **state)
{
    (void)state;
    static const struct {
        Measure measure;
        double value;
        const char *text;
    } cases[] = {
        {MEASURE_NUMBER, 184982.4, "184,982"},
        {MEASURE_NUMBER, -1234, "-1,234"},
        {MEASURE_NUMBER, 0.125, "0.125"},
        {MEASURE_NUMBER, 16, "16"},
        {MEASURE_NUMBER, 9.9999, "10.0"},
        {MEASURE_NUMBER, 1e300, "1e+300"},
        {MEASURE_TIME, 12.34e-6, "12.3us"},
        {MEASURE_TIME, 999.9e-9, "1.00us"},
        {MEASURE_TIME, -47e-9, "-47.0ns"},
        {MEASURE_TIME, 3600, "3,600s"},
        {MEASURE_SHARE, 0.0221, "2.21%"},
        {MEASURE_SHARE, 1, "100%"},
        {MEASURE_GAIN, 0.053, "+5.3%"},
        {MEASURE_GAIN, -0.004, "-0.40%"},
        {MEASURE_GAIN, -1e-9, "+0.00%"},
        {MEASURE_GAIN, 12.5, "+1,250%"},
        {MEASURE_BYTES, 4096, "4 KiB"},
        {MEASURE_BANDWIDTH, 72.1e6, "72.1 MB/s"},
        {MEASURE_TIME, NAN, "n/a"},
        {MEASURE_GAIN, INFINITY, "n/a"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(phrase(cases[i].measure, cases[i].value).text, cases[i].text);
    assert_string_equal(phrase_count(1, "run").text, "1 run");
    assert_string_equal(phrase_count(1200, "run").text, "1,200 runs");
}

static void nothing_that_steers_a_terminal_reaches_it(void **state)
{
    (void)state;
    assert_escapes(escape_terminal, "a\033[2Jb\n\a\x7f", "a\\x1b[2Jb\\x0a\\x07\\u007f");
    assert_escapes(escape_terminal, "\xc2\x9b \xff \xc0\x9b", "\\u009b \\xff \\xc0\\x9b");
    assert_escapes(escape_terminal, "\xe2\x80\xae\xe2\x80\xac", "\\u202e\\u202c");
    assert_escapes(escape_terminal, "&q->lock 锁 µs", "&q->lock 锁 µs");
    assert_escapes(escape_terminal_lines, "a\n\tb\r", "a\n\tb\\x0d");
}

static void markup_formulas_and_commands_stay_text(void **state)
{
    (void)state;
    assert_escapes(escape_html, "<script>&\"'", "&lt;script&gt;&amp;&quot;&#39;");
    assert_escapes(escape_csv, "=1+1", "'=1+1");
    assert_escapes(escape_csv, " @a,\"b", "\"' @a,\"\"b\"");
    assert_escapes(escape_csv, "a;=1", "\"a;=1\"");
    assert_escapes(escape_csv, "\t=1", "\\x09=1");
    assert_escapes(escape_csv, "", "");
    assert_escapes(escape_shell, "load.clients=4", "load.clients=4");
    assert_escapes(escape_shell, "it's `x`", "'it'\\''s `x`'");
    assert_escapes(escape_shell, "a\nb'\\", "$'a\\x0ab\\'\\\\'");
    assert_escapes(escape_gnuplot, "'`x`\n", "'''`x`\\x0a'");
}

static void columns_line_up_in_any_script(void **state)
{
    (void)state;
    Page page = {0};
    PageTable *table = page_table(&page, "Title", "name|>n");
    const char *cells[] = {"锁锁锁", "1", "e\xcc\x81", "22", "\033", "333"};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        table_cell(table, cells[i]);
    page_table(&page, "Without rows", "name");
    page.html_only = true;
    page_paragraph(&page, "not for a terminal");
    Text out = {0};
    terminal_write(&page, (Terminal){0}, &out);
    assert_string_equal(out.bytes, "Title\n"
                                   "  name      n\n"
                                   "  锁锁锁    1\n"
                                   "  e\xcc\x81        22\n"
                                   "  \\x1b    333\n");
    text_free(&out);
    page_free(&page);
}

static void prose_is_wrapped_at_words(void **state)
{
    (void)state;
    Page page = {0};
    page_answer(&page, "one two three");
    page_line(&page, "four five six");
    page_paragraph(&page, "unbreakable-word");
    Text out = {0};
    terminal_write(&page, (Terminal){.columns = 9}, &out);
    assert_string_equal(out.bytes, "one two\nthree\nfour five\n  six\n\nunbreakable-word\n");
    text_free(&out);
    page_free(&page);
}

static void shortening_never_splits_a_character(void **state)
{
    (void)state;
    Text out = {0};
    display_shorten(&out, "锁锁锁锁锁", 8);
    assert_string_equal(out.bytes, "锁锁...");
    text_free(&out);
}

static void csv_flattens_estimates_and_unites_columns(void **state)
{
    (void)state;
    Output output;
    output_start(&output);
    output_row(&output, "first",
               json_pack("{s:s, s:{s:f, s:f, s:n}, s:[i]}", "name", "-a", "gain", "mean", -0.5, "low", 1e-9,
                         "high", "list", 1));
    output_row(&output, "first", json_pack("{s:b, s:s}", "=late", 1, "name", "b"));
    Text csv = {0};
    Error error = {0};
    require_ok(csv_write(&output, NULL, &csv, &error), error);
    assert_string_equal(csv.bytes, "name,gain,gain_low,gain_high,'=late\n'-a,-0.5,1e-09,,\nb,,,,true\n");
    assert_false(csv_write(&output, "frist", &csv, &error));
    assert_contains(error.message, "this answer has first");
    text_free(&csv);
    output_free(&output);
}

static void json_holds_no_nan_and_gives_text_back(void **state)
{
    (void)state;
    const char *name = "a\"\033\x7f\xc2\x9b锁";
    json_t *object = json_object();
    json_put_number(object, "missing", NAN);
    json_put_text(object, name, name);
    json_put_text(object, "stray", "\xff");
    Text text = {0};
    json_write(object, &text);
    assert_null(strpbrk(text.bytes, "\033\x7f\x9b"));
    json_t *back = json_loads(text.bytes, 0, NULL);
    assert_true(json_is_null(json_object_get(back, "missing")));
    assert_string_equal(json_string_value(json_object_get(back, name)), name);
    assert_string_equal(json_string_value(json_object_get(back, "stray")), "\\xff");
    json_decref(back);
    json_decref(object);
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_keep_three_digits_in_a_fitting_unit),
        cmocka_unit_test(nothing_that_steers_a_terminal_reaches_it),
        cmocka_unit_test(markup_formulas_and_commands_stay_text),
        cmocka_unit_test(columns_line_up_in_any_script),
        cmocka_unit_test(prose_is_wrapped_at_words),
        cmocka_unit_test(shortening_never_splits_a_character),
        cmocka_unit_test(csv_flattens_estimates_and_unites_columns),
        cmocka_unit_test(json_holds_no_nan_and_gives_text_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
