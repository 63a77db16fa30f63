#include "study/capacity/tuning.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "study/capacity/open_load.h"
#include "study/capacity/rate_search.h"
#include "study/runs/ensemble.h"
#include "study/workers/parallel.h"

#define THREADS_PATH "server.threads"
#define POOLS_PATH "server.pools"

enum {
    FIRST_THREADS_PER_CPU = 2,
    MOST_DOUBLINGS = 13, /* from one thread: Linux allows an RPC service 8,192 */
    ANY_RATE = 1000,
};

static const char *const pool_modes[] = {"global", "node", "cpu"}; /* fewest pools first */

/* Capacities under one pool mode, by the power of two of the threads. */
typedef struct {
    const char *mode; /* NULL: the scenario's own */
    uint32_t pools;
    double rates[MOST_DOUBLINGS + 1]; /* 0 where it was not tried */
} ThreadLadder;

typedef struct {
    const Targets *targets;
    Scenario *open;
    Ensemble ensemble;
    Runner runner;
    bool keeps_threads; /* then a ladder's only rung is the first */
    uint32_t cpus;
    ThreadLadder ladders[COUNT_OF(pool_modes)];
    size_t ladder_count;
} Tuning;

static bool was_set(const Scenario *scenario, const char *path)
{
    for (size_t i = 0; i < scenario->set_count; i++)
        if (strcmp(scenario->set_paths[i], path) == 0)
            return true;
    return false;
}

/* Leaves the pools as they are if `mode` is NULL, and the threads if there are none. */
static bool configure(Scenario *scenario, const char *mode, uint32_t threads, Error *error)
{
    char count[16];
    snprintf(count, sizeof count, "%u", threads);
    return (!mode || scenario_set(scenario, POOLS_PATH, mode, NULL, error)) &&
           (!threads || scenario_set(scenario, THREADS_PATH, count, NULL, error));
}

static Program *compile_with(const Tuning *tuning, const char *mode, uint32_t threads, Error *error)
{
    Scenario *copy = scenario_copy(tuning->open);
    Program *program = configure(copy, mode, threads, error)
                           ? program_compile(copy, &tuning->ensemble.central, NULL, error)
                           : NULL;
    scenario_free(copy);
    return program;
}

static uint32_t threads_at(const Tuning *tuning, size_t rung)
{
    return tuning->keeps_threads ? 0 : 1U << rung;
}

/* Every search has the same seed, so that two differ by their settings more than by chance. */
static bool try_rung(const Tuning *tuning, ThreadLadder *ladder, size_t rung, Error *error)
{
    RateSearch search = {.runner = &tuning->runner,
                         .targets = tuning->targets,
                         .program = compile_with(tuning, ladder->mode, threads_at(tuning, rung), error),
                         .seed = hash_text(tuning->runner.options->seed, "tuning"),
                         .is_coarse = true};
    RateFound found = {0};
    bool done = search.program && rate_search(&search, &found, error);
    ladder->rates[rung] = found.rate;
    program_free(search.program);
    return done;
}

static size_t rung_for(uint32_t threads)
{
    size_t rung = 0;
    while (rung < MOST_DOUBLINGS && 1U << rung < threads)
        rung++;
    return rung;
}

static bool suits(double rate, double best)
{
    return rate >= best * (1 - TUNING_MARGIN);
}

static double best_of(const ThreadLadder *ladder)
{
    double best = 0;
    for (size_t rung = 0; rung <= MOST_DOUBLINGS; rung++)
        best = fmax(best, ladder->rates[rung]);
    return best;
}

/* Doubles the threads for as long as that helps, and halves them for as long as that does no harm. */
static bool climb(void *context, size_t index, Error *error)
{
    Tuning *tuning = context;
    ThreadLadder *ladder = &tuning->ladders[index];
    if (tuning->keeps_threads)
        return try_rung(tuning, ladder, 0, error);
    const double *rates = ladder->rates;
    size_t first = rung_for(FIRST_THREADS_PER_CPU * tuning->cpus), high = first, low = first;
    bool done = try_rung(tuning, ladder, first, error);
    while (done && high < MOST_DOUBLINGS && (high == first || !suits(rates[high - 1], rates[high])))
        done = try_rung(tuning, ladder, ++high, error);
    while (done && low > rung_for(ladder->pools) && rates[low] > 0 && suits(rates[low], best_of(ladder)))
        done = try_rung(tuning, ladder, --low, error);
    return done;
}

/* Leaves out a mode that has no more pools than the last, or more than there are threads. */
static bool list_modes(Tuning *tuning, bool keeps_pools, Error *error)
{
    Program *own = compile_with(tuning, "global", 0, error);
    if (!own)
        return false;
    tuning->cpus = own->cpu_count;
    uint32_t most = tuning->keeps_threads ? own->server.threads : LIMIT_THREADS, last = 0;
    program_free(own);
    for (size_t i = 0; i < (keeps_pools ? 1 : COUNT_OF(pool_modes)); i++) {
        const char *mode = keeps_pools ? NULL : pool_modes[i];
        Program *program = compile_with(tuning, mode, tuning->cpus, error);
        if (!program)
            return false;
        uint32_t pools = program->server.pool_count;
        program_free(program);
        if (pools > last && pools <= most)
            tuning->ladders[tuning->ladder_count++] = (ThreadLadder){.mode = mode, .pools = pools};
        last = pools;
    }
    return true;
}

/* If no setting meets the targets, the scenario keeps its own. */
static bool choose(const Tuning *tuning, Scenario *scenario, Error *error)
{
    double best = 0;
    for (size_t i = 0; i < tuning->ladder_count; i++)
        best = fmax(best, best_of(&tuning->ladders[i]));
    for (size_t i = 0; best > 0 && i < tuning->ladder_count; i++)
        for (size_t rung = 0; rung <= MOST_DOUBLINGS; rung++)
            if (suits(tuning->ladders[i].rates[rung], best))
                return configure(scenario, tuning->ladders[i].mode, threads_at(tuning, rung), error);
    return true;
}

bool study_tuning(Scenario *scenario, const Targets *targets, const StudyOptions *options, Error *error)
{
    Tuning tuning = {.targets = targets, .keeps_threads = was_set(scenario, THREADS_PATH)};
    bool keeps_pools = was_set(scenario, POOLS_PATH);
    if (tuning.keeps_threads && keeps_pools)
        return true;
    tuning.open = open_load_scenario(scenario, ANY_RATE, targets->burst, NULL, error);
    if (!tuning.open)
        return false;
    Arena arena = {0};
    tuning.runner = runner_open(options);
    bool done = ensemble_draw(tuning.open, options, 0, &arena, &tuning.ensemble, error) &&
                list_modes(&tuning, keeps_pools, error);
    Tasks tasks = {.count = tuning.ladder_count, .work = climb, .context = &tuning, .stage = "tuning"};
    done = done && parallel_map(&tasks, options, error) && choose(&tuning, scenario, error);
    runner_close(&tuning.runner);
    scenario_free(tuning.open);
    arena_free(&arena);
    return done;
}
