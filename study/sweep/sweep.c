#include "study/sweep/sweep.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/hash.h"
#include "study/runs/study_run.h"
#include "study/sweep/sweep_store.h"
#include "study/workers/parallel.h"

enum { PLATFORM_BYTES = 256 << 20 };

typedef struct {
    Sweep *sweep;
    StudyOptions options; /* for one point */
    size_t *pending;
} SweepWork;

/* A platform that cannot be read fails its points later, with a better message. */
static uint64_t hash_platform(uint64_t key, const Scenario *scenario)
{
    const char *path = node_get_text(node_get(scenario->root, "network"), "platform");
    Error ignored;
    Text content = {0};
    if (path && file_read(path, PLATFORM_BYTES, &content, &ignored))
        key = hash_bytes(key, content.bytes, content.length);
    text_free(&content);
    return key;
}

/* More than scenario_hash() covers: a result also depends on the fit, and quotes names and sources. */
static uint64_t point_key(const Scenario *scenario, const StudyOptions *options)
{
    Text text = {0};
    text_format(&text, "%s\n%s\n%s\n", HOTLINE_VERSION, scenario->name,
                scenario->moved_from ? scenario->moved_from : "");
    text_format(&text, "%llu %u %a %a %d %d %d\n", (unsigned long long)options->seed, options->runs,
                options->duration, options->effort, options->priors_only, options->fixed_delay,
                options->screening);
    Arena arena = {0};
    Node *root = node_copy(&arena, scenario->root);
    node_delete(root, "changes");
    node_delete(root, "published");
    node_write(root, &text);
    arena_free(&arena);
    uint64_t key = hash_platform(hash_bytes(scenario->loaded_hash, text.bytes, text.length), scenario);
    text_free(&text);
    return key ? key : 1;
}

static bool plan_point(void *context, size_t index, Error *error)
{
    (void)error;
    SweepWork *work = context;
    Sweep *sweep = work->sweep;
    SweepPoint *point = &sweep->points[index];
    Error failure = {0};
    Scenario *scenario = grid_scenario(&sweep->grid, index, sweep->scenario, sweep->changes, NULL, &failure);
    if (!scenario) {
        point->failure = memory_copy(&failure, 1, sizeof failure);
        return true;
    }
    point->key = point_key(scenario, &work->options);
    scenario_free(scenario);
    return true;
}

static void load_points(Sweep *sweep, bool with_failures, Notes *notes)
{
    sweep_store_refresh(sweep->folder);
    for (size_t i = 0; i < sweep->point_count; i++)
        if (sweep_point_is_pending(&sweep->points[i]))
            sweep_store_load(sweep->folder, &sweep->points[i], with_failures, notes);
}

bool sweep_plan(Sweep *sweep, const StudyOptions *options, Notes *notes, Error *error)
{
    if (!grid_check(&sweep->grid, sweep->scenario, error))
        return false;
    sweep->name = sweep->scenario->name;
    sweep->version = HOTLINE_VERSION;
    sweep->point_count = grid_size(&sweep->grid);
    sweep->points = NEW(SweepPoint, sweep->point_count);
    if (!sweep->folder)
        return true;

    SweepWork work = {.sweep = sweep, .options = *options};
    Tasks tasks = {.count = sweep->point_count, .work = plan_point, .context = &work, .stage = "planning"};
    if (!parallel_map(&tasks, options, error) || !sweep_store_begin(sweep, error))
        return false;
    /* A failure may have been the host's fault, so it gets another try. */
    load_points(sweep, false, notes);
    return true;
}

void sweep_gather(Sweep *sweep, Notes *notes)
{
    load_points(sweep, true, notes);
}

bool sweep_open(Sweep *sweep, Notes *notes, Error *error)
{
    if (!sweep_store_read_plan(sweep, error))
        return false;
    sweep_gather(sweep, notes);
    return true;
}

static bool run_point(void *context, size_t turn, Error *error)
{
    SweepWork *work = context;
    Sweep *sweep = work->sweep;
    size_t index = work->pending[turn];
    SweepPoint *point = &sweep->points[index];
    Error failure = {0};
    Scenario *scenario =
        grid_scenario(&sweep->grid, index, sweep->scenario, sweep->changes, &point->notes, &failure);
    if (scenario) {
        point->run = study_run(scenario, &work->options, &point->notes, &failure);
        scenario_free(scenario);
    }
    if (!point->run && !options_proceed(&work->options, error))
        return false;
    if (!point->run)
        point->failure = memory_copy(&failure, 1, sizeof failure);
    return !sweep->folder || sweep_store_save(sweep->folder, point, error);
}

bool sweep_run(Sweep *sweep, Shard shard, const StudyOptions *options, Error *error)
{
    SweepWork work = {.sweep = sweep, .options = options_for_task(options)};
    Tasks tasks = {.work = run_point, .context = &work, .stage = "sweep"};
    for (size_t i = 0; i < sweep->point_count; i++)
        if (shard_holds(shard, i) && sweep_point_is_pending(&sweep->points[i]))
            *ARRAY_PUSH(work.pending, tasks.count) = i;
    if (tasks.count == 0)
        return true;
    /* With fewer points than threads, each point gets several. */
    work.options.jobs = (uint32_t)((options_jobs(options) + tasks.count - 1) / tasks.count);
    bool done = parallel_map(&tasks, options, error);
    free(work.pending);
    return done;
}

size_t sweep_count_pending(const Sweep *sweep, Shard shard)
{
    size_t count = 0;
    for (size_t i = 0; i < sweep->point_count; i++)
        count += shard_holds(shard, i) && sweep_point_is_pending(&sweep->points[i]);
    return count;
}

uint64_t sweep_key(const Sweep *sweep)
{
    uint64_t key = 0;
    for (size_t i = 0; i < sweep->point_count; i++)
        key = hash_mix(key, sweep->points[i].key);
    return key;
}

void sweep_free(Sweep *sweep)
{
    for (size_t i = 0; i < sweep->point_count; i++) {
        result_free(sweep->points[i].run);
        free(sweep->points[i].failure);
        notes_free(&sweep->points[i].notes);
    }
    free(sweep->points);
    grid_free(&sweep->grid);
    *sweep = (Sweep){0};
}
