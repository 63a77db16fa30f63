/* What does each change of a scenario gain?
 *
 *     cc gains.c -o gains $(pkg-config --cflags --libs hotline)
 *     ./gains counter-removal cpus 8
 */
#include <hotline/hotline.h>
#include <stdio.h>

static void print_warnings(const hl_result *result)
{
    for (size_t i = 0; hl_result_warning(result, i); i++)
        fprintf(stderr, "%s\n", hl_result_warning(result, i));
}

static bool print_gains(const hl_comparison *comparison, hl_error **error)
{
    const hl_result *baseline = hl_comparison_baseline(comparison);
    hl_estimate throughput;
    if (!hl_result_figure(baseline, "throughput", &throughput, error))
        return false;
    printf("baseline: %.0f calls a second\n  %s\n", throughput.mean, hl_result_bottleneck_words(baseline));
    print_warnings(baseline);
    for (size_t i = 0; i < hl_comparison_count(comparison); i++) {
        hl_estimate gain = hl_comparison_gain(comparison, i);
        printf("%s: %+.1f%% (%+.1f%% to %+.1f%%)\n  %s\n", hl_comparison_name(comparison, i), 100 * gain.mean,
               100 * gain.low, 100 * gain.high, hl_comparison_cause(comparison, i));
        print_warnings(hl_comparison_result(comparison, i));
    }
    return true;
}

int main(int argc, char **argv)
{
    if (argc % 2 != 0) {
        fputs("usage: gains SCENARIO [PATH VALUE]...\n", stderr);
        return 2;
    }
    hl_error *error = NULL;
    hl_scenario *scenario = hl_scenario_load(argv[1], &error);
    bool ready = scenario != NULL;
    for (int i = 2; ready && i < argc; i += 2)
        ready = hl_scenario_set(scenario, argv[i], argv[i + 1], &error);
    hl_comparison *comparison = ready ? hl_compare(scenario, NULL, 0, NULL, &error) : NULL;

    int status = 0;
    if (!comparison || !print_gains(comparison, &error)) {
        fprintf(stderr, "%s\n", hl_error_message(error));
        status = hl_error_is_input(error) ? 2 : 1;
    }
    hl_comparison_free(comparison);
    hl_scenario_free(scenario);
    hl_error_free(error);
    return status;
}
