/* Running the patterns of contention on this host, and solving for their figures. */
#include <stdlib.h>

#include "calibrate/machines/machine_tree.h"
#include "calibrate/survey/pattern.h"
#include "calibrate/survey/survey.h"

enum { TRIALS = 11, ROUNDS = 2 };

#define TRIAL_SECONDS 4e-3
/* A fit that misses by more than this is said to. */
#define CLOSE_ENOUGH 0.1

typedef struct {
    const Pattern *pattern;
    Program *program; /* NULL if the host has too few cores for it */
    TrialPlan trial;
    Solution solution;
} PatternRuns;

static int compare_numbers(double first, double second)
{
    return (first > second) - (first < second);
}

static int by_quality_then_latency(const void *a, const void *b)
{
    const TrialPlan *first = a, *second = b;
    int order = trial_is_clean(second) - trial_is_clean(first);
    return order ? order : compare_numbers(first->handoff, second->handoff);
}

static int by_throughput(const void *a, const void *b)
{
    return compare_numbers(((const TrialPlan *)a)->run.throughput, ((const TrialPlan *)b)->run.throughput);
}

/* The middle throughput among the trials that had the usual latency. */
static TrialPlan typical_trial(TrialPlan *trials, size_t count, size_t clean)
{
    qsort(trials, count, sizeof *trials, by_quality_then_latency);
    size_t usable = clean ? clean : count, first = usable / 2, end = first + 1;
    double usual = trials[first].handoff;
    while (first > 0 && trials[first - 1].handoff > usual / 1.25)
        first--;
    while (end < usable && trials[end].handoff < usual * 1.25)
        end++;
    qsort(trials + first, end - first, sizeof *trials, by_throughput);
    return trials[(first + end) / 2];
}

static bool measure(Survey *survey, PatternRuns *experiment, Error *error)
{
    size_t wanted = survey_scaled(survey, TRIALS), count = 0, clean = 0;
    TrialPlan *trials = NEW(TrialPlan, SURVEY_MOST_TRIES * wanted);
    Casting casting;
    bool ran = casting_make(&casting, experiment->program, &survey->host, error);
    for (; ran && clean < wanted && count < survey_tries(survey, wanted); count++) {
        TwinPlan plan = {.seed = count, .duration = TRIAL_SECONDS, .counters = survey->counters};
        ran = options_proceed(survey->options, error) && trial_make(&casting, plan, &trials[count], error);
        clean += trial_is_clean(&trials[count]);
        survey->readings++;
        survey->disturbed += trials[count].was_disturbed;
    }
    experiment->trial = typical_trial(trials, count, clean);
    survey->host_was_busy |= experiment->trial.was_disturbed;
    free(trials);
    return ran;
}

static bool prepare(Survey *survey, PatternRuns *experiment, Error *error)
{
    const Pattern *pattern = experiment->pattern;
    uint32_t cores = topology_cores(&survey->host);
    uint32_t package_cores = survey->host.package_cores ? survey->host.package_cores : cores;
    if (cores < pattern->least_cores || (pattern->needs_packages && package_cores == cores))
        return true;
    cores = cores < pattern->most_cores ? cores : pattern->most_cores;
    experiment->program = pattern_compile(pattern, survey->tree, cores, error);
    return experiment->program && measure(survey, experiment, error);
}

static void record(Survey *survey, const PatternRuns *experiment)
{
    const Pattern *pattern = experiment->pattern;
    const Solution *solution = &experiment->solution;
    const TwinRun *run = &experiment->trial.run;
    if (!experiment->program || isnan(solution->value))
        return;
    const char *source = arena_format(survey->arena, "the model matched to %s, timed at %.3g ns a request",
                                      pattern->what, 1e9 / run->throughput);
    if (fabs(solution->misfit) > CLOSE_ENOUGH)
        source = arena_format(survey->arena, "%s; at best it is %.0f%% too %s", source,
                              fabs(solution->misfit) * 100, solution->misfit > 0 ? "fast" : "slow");
    if (!survey_confirms(survey, run->outcome.counts.transfers / run->requests, solution->transfers,
                         pattern->what))
        source = arena_format(survey->arena, "%s; the counters did not confirm its transfers", source);
    machine_tree_put(survey->arena, survey->tree, pattern->figure,
                     (Sourced){solution->value, ORIGIN_FITTED, source});
}

/* The figures bear on one another's patterns, so each is solved again once all have a value. */
static bool solve_all(Survey *survey, PatternRuns *experiments, Error *error)
{
    Machine machine;
    if (!machine_tree_read(survey->tree, &machine, error))
        return false;
    for (size_t turn = 0; turn < ROUNDS * pattern_count; turn++) {
        PatternRuns *experiment = &experiments[turn % pattern_count];
        options_report(survey->options, "solving", (double)turn / (double)(ROUNDS * pattern_count));
        if (experiment->program && !pattern_solve(experiment->pattern, experiment->program,
                                                  &experiment->trial, &machine, &experiment->solution, error))
            return false;
    }
    for (size_t i = 0; i < pattern_count; i++)
        record(survey, &experiments[i]);
    return true;
}

bool survey_patterns(Survey *survey, Error *error)
{
    PatternRuns *experiments = NEW(PatternRuns, pattern_count);
    bool done = true;
    for (size_t i = 0; done && i < pattern_count; i++) {
        experiments[i].pattern = &patterns[i];
        done = prepare(survey, &experiments[i], error);
    }
    done = done && solve_all(survey, experiments, error);
    for (size_t i = 0; i < pattern_count; i++)
        program_free(experiments[i].program);
    free(experiments);
    return done;
}
