/* What a caller knows of a scenario's origin shapes the answer. */
#include <string.h>

#include "report/answers/runs/comparison_report.h"
#include "report/render/terminal.h"
#include "tests/support/check.h"
#include "tests/support/study.h"

static void a_context_comes_first_and_keeps_assumed_rates_out(void **state)
{
    (void)state;
    Comparison *comparison =
        compare_and_free(parse_text(FREE_MACHINE "cpus: 2\nfunctions: {parse: [{compute: 1us}]}\n"
                                                 "requests: {r: {do: [{call: parse}, {compute: 1us}]}}\n"
                                                 "changes: {patch: [{remove: parse}]}"),
                         (StudyOptions){.seed = 1, .effort = 0.02});
    assert_true(comparison_anchor(comparison, 1010000, 0.03));
    AnswerContext context = {.subject = "perf.txt",
                             .first = "It misses the rate.",
                             .next_command = "perf stat -a",
                             .next_reason = "would count the calls"};
    for (int is_assumed = 0; is_assumed < 2; is_assumed++) {
        context.rates_are_assumed = is_assumed;
        Output output;
        output_start(&output);
        comparison_report(comparison, NULL, 1, &context, &output);
        Text text = {0};
        terminal_write(&output.page, (Terminal){.is_verbose = true}, &text);
        assert_ptr_equal(strstr(text_string(&text), "Caution: It misses the rate.\n"), text_string(&text));
        assert_contains(text.bytes, "Why:   parse takes 50% of CPU time, and the patch ends that.");
        assert_contains(text.bytes, "Next:  perf stat -a   would count the calls.");
        assert_contains(text.bytes, "Baseline: perf.txt on 2 CPUs");
        assert_int_equal(strstr(text.bytes, "1,010,000") == NULL, is_assumed);
        text_free(&text);
        output_free(&output);
    }
    comparison_free(comparison);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_context_comes_first_and_keeps_assumed_rates_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
