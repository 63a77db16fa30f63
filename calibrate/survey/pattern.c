#include "calibrate/survey/pattern.h"

#include "infer/machines/machine_tree.h"

enum { HALVINGS = 9 };

/* A smaller change in throughput over the whole range is lost in the noise of a trial. */
#define LEAST_EFFECT 1.03

/* Too seldom for two CPUs to queue, and at uneven times so that they do not fall into step. A lock of the
 * CPU's own follows the access, so that none of its miss is hidden. */
#define FENCE "{acquire: fence}, {release: fence}"
#define AMID_WORK(steps)                                                                                     \
    "data: {word: {}}\n"                                                                                     \
    "locks: {fence: {kind: tas, per: cpu}}\n"                                                                \
    "requests: {probe: {do: [{compute: {uniform: [$handoff * 3, $handoff * 5]}}, " steps ", " FENCE "]}}\n"
#define BACK_TO_BACK "data: {word: {}}\nrequests: {probe: {do: [{atomic: word}]}}\n"

const Pattern patterns[] = {
    {"migration", "a load and a later atomic", AMID_WORK("{read: word}, " FENCE ", {atomic: word}"), 2, 2, 0,
     1, .is_either_or = true},
    {"cas_transfers", "compare-and-swap amid private work", AMID_WORK("{cas: word}"), 2, 2, 1, 2,
     .is_either_or = true},
    {"increment_transfers", "a plain increment amid private work", AMID_WORK("{increment: word}"), 2, 2, 1, 2,
     .is_either_or = true},
    /* It counts for most between distant cores, and shows best there. */
    {"keep", "fetch-and-add, back to back", "placement: spread\n" BACK_TO_BACK, 2, 2, 0.05, 0.7,
     .is_either_or = false},
    /* Two cores tell only the head start of a request that queued. A crowd, if there is one, tells it anew.
     */
    {"near_interval", "fetch-and-add, back to back", BACK_TO_BACK, 2, 2, 0.4, 1, .is_either_or = false},
    {"near_interval", "fetch-and-add amid private work, from many cores", AMID_WORK("{atomic: word}"), 8, 8,
     0.4, 2.2, .is_either_or = false},
    {"writer_interval", "fetch-and-add amid private work, from every core", AMID_WORK("{atomic: word}"), 8,
     LIMIT_CPUS, 1, 2.2, .needs_packages = true},
    {"reader_interval", "a ticket lock with many waiters",
     "locks: {word: {kind: ticket}}\n"
     "requests: {probe: {do: [{lock: word, do: [{compute: $handoff * 2}]}]}}\n",
     4, 16, 0, 4, .is_either_or = false},
    {"link_interval", "fetch-and-add on many lines, from every core",
     "keys: {slot: {count: 4096}}\n"
     "data: {word: {per: slot}}\n"
     "requests: {probe: {do: [{atomic: word}]}}\n",
     8, LIMIT_CPUS, 0, 50e-9, .needs_packages = true},
};

const size_t pattern_count = COUNT_OF(patterns);

Program *pattern_compile(const Pattern *pattern, const Node *machine, uint32_t cores, Error *error)
{
    Machine figures;
    if (!machine_tree_read(machine, &figures, error))
        return NULL;
    Text yaml = {0};
    text_format(&yaml,
                "hotline: 1\nmachine: {levels: [{name: all, cores: 1, handoff: 1ns}]}\n"
                "cpus: %u\nparameters: {handoff: %.3fns}\n%s",
                cores, figures.levels[0].handoff * 1e9, pattern->scenario);
    Scenario *scenario = scenario_parse(pattern->what, yaml.bytes, yaml.length, NULL, error);
    text_free(&yaml);
    Program *program = scenario && scenario_set_node(scenario, "machine", machine, NULL, error)
                           ? program_compile(scenario, NULL, NULL, error)
                           : NULL;
    scenario_free(scenario);
    return program;
}

double *pattern_parameter(const Pattern *pattern, Machine *machine)
{
    return (double *)((char *)machine + machine_parameter_named(pattern->figure)->offset);
}

typedef struct {
    const Program *program;
    const TrialPlan *trial;
    Machine *machine;
    double *figure;
} PatternSearch;

static bool search_try(const PatternSearch *search, double value, Solution *solution, Error *error)
{
    Prediction prediction;
    *search->figure = value;
    if (!trial_predict(search->program, search->machine, search->trial, 1, &prediction, error))
        return false;
    *solution =
        (Solution){value, prediction.throughput / search->trial->run.throughput - 1, prediction.transfers};
    return true;
}

bool pattern_solve(const Pattern *pattern, const Program *program, const TrialPlan *trial, Machine *machine,
                   Solution *solution, Error *error)
{
    PatternSearch search = {program, trial, machine, pattern_parameter(pattern, machine)};
    double before = *search.figure;
    Solution low, high, middle;
    if (!search_try(&search, pattern->least, &low, error) ||
        !search_try(&search, pattern->most, &high, error))
        return false;
    bool tells = fmax(1 + low.misfit, 1 + high.misfit) > fmin(1 + low.misfit, 1 + high.misfit) * LEAST_EFFECT;
    for (int i = 0; tells && !pattern->is_either_or && i < HALVINGS && low.misfit * high.misfit < 0; i++) {
        if (!search_try(&search, (low.value + high.value) / 2, &middle, error))
            return false;
        *(middle.misfit * low.misfit > 0 ? &low : &high) = middle;
    }
    *solution = fabs(low.misfit) <= fabs(high.misfit) ? low : high;
    *search.figure = tells ? solution->value : before;
    solution->value = tells ? solution->value : NAN;
    return true;
}
