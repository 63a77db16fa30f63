/* Running the patterns of contention on this host, and solving for their figures. */
#include <stdlib.h>

#include "calibrate/survey/pattern.h"
#include "calibrate/survey/survey.h"
#include "infer/machines/machine_tree.h"
#include "model/scenario/machine_priors.h"

enum { TRIALS = 21, ROUNDS = 2 };

#define TRIAL_SECONDS 4e-3
/* A fit that misses by more than this is said to. */
#define CLOSE_ENOUGH 0.1

typedef struct {
    const Pattern *pattern;
    Program *program; /* NULL if the host has too few cores for it */
    Casting casting;
    TrialPlan *trials, trial;
    size_t count, clean;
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

/* The middle throughput among the trials that had one latency. It is one of the longer, for virtual CPUs that
 * share a core for a while pass no line. */
static TrialPlan typical_trial(TrialPlan *trials, size_t count, size_t clean)
{
    qsort(trials, count, sizeof *trials, by_quality_then_latency);
    size_t usable = clean ? clean : count, first = usable * 3 / 4, end = first + 1;
    double usual = trials[first].handoff;
    while (first > 0 && trials[first - 1].handoff > usual / 1.25)
        first--;
    while (end < usable && trials[end].handoff < usual * 1.25)
        end++;
    qsort(trials + first, end - first, sizeof *trials, by_throughput);
    return trials[(first + end) / 2];
}

static bool add_trial(Survey *survey, PatternRuns *experiment, Error *error)
{
    TwinPlan plan = {.seed = experiment->count, .duration = TRIAL_SECONDS, .counters = survey->counters};
    TrialPlan *trial = ARENA_PUSH(survey->arena, experiment->trials, experiment->count);
    if (!options_proceed(survey->options, error) || !trial_make(&experiment->casting, plan, trial, error))
        return false;
    experiment->clean += trial_is_clean(trial);
    survey->readings++;
    survey->disturbed += trial->was_disturbed;
    return true;
}

/* The patterns take turns, so that a spell in which the host is not itself spoils none of them whole. */
static bool measure(Survey *survey, PatternRuns *experiments, Error *error)
{
    size_t wanted = survey_scaled(survey, TRIALS);
    PatternRuns *end = experiments + pattern_count;
    for (size_t round = 0; round < survey_tries(survey, wanted); round++)
        for (PatternRuns *each = experiments; each < end; each++)
            if (each->program && each->clean < wanted && !add_trial(survey, each, error))
                return false;
    for (PatternRuns *each = experiments; each < end; each++)
        if (each->program) {
            each->trial = typical_trial(each->trials, each->count, each->clean);
            survey->host_was_busy |= each->trial.was_disturbed;
        }
    return true;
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
    return experiment->program &&
           casting_make(&experiment->casting, experiment->program, &survey->host, error);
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
    /* What no pattern tells stays a range, and the patterns are solved with its middle. */
    bool done = machine_add_priors(survey->arena, survey->tree, error);
    for (size_t i = 0; done && i < pattern_count; i++) {
        experiments[i].pattern = &patterns[i];
        done = prepare(survey, &experiments[i], error);
    }
    done = done && measure(survey, experiments, error) && solve_all(survey, experiments, error);
    for (size_t i = 0; i < pattern_count; i++)
        program_free(experiments[i].program);
    free(experiments);
    return done;
}
