#include "validate/traces.h"

#include <stdlib.h>
#include <string.h>

#include "infer/growth.h"
#include "model/data_table.h"
#include "study/runs/study_run.h"
#include "study/workers/parallel.h"

enum { WORKLOAD, MACHINE, CPUS, RATE, LIMIT, SOURCE, CURVE };
enum { MEMBERS = 12, LONGEST_NAME = 128 };

static const double brief_effort = 0.1;

typedef struct {
    TracePoint *points;
    char (*limits)[LONGEST_NAME];
    StudyOptions options;
} TraceWork;

static void read_row(Arena *arena, const DataRow *row, TraceScores *scores)
{
    const char *const *cells = row->cells;
    TracePoint point = {cells[WORKLOAD],      cells[MACHINE],
                        cells[SOURCE],        (uint32_t)data_cell_number(cells[CPUS]),
                        cells[CURVE] != NULL, cells[RATE] ? data_cell_number(cells[RATE]) : NAN,
                        .limit = cells[LIMIT]};
    if (!point.is_speedup)
        *ARENA_PUSH(arena, scores->points, scores->count) = point;
    for (char *rest = (char *)cells[CURVE]; rest && *rest;) {
        point.cpus = (uint32_t)strtoul(rest, &rest, 10);
        point.measured = strtod(rest + 1, &rest);
        *ARENA_PUSH(arena, scores->points, scores->count) = point;
    }
}

static bool import_stored(const char *workload, Imported *imported, Error *error)
{
    Arena arena = {0};
    EvidenceFile file;
    const char *text = data_table(arena_format(&arena, "traces/%s.yaml", workload));
    arena_free(&arena);
    if (!evidence_parse(workload, text, strlen(text), &file, NULL, error))
        return false;
    bool done = import_files(&file, 1, &(ImportFlags){0}, imported, NULL, error);
    evidence_free(&file);
    return done;
}

static bool predict_point(void *context, size_t index, Error *error)
{
    const TraceWork *work = context;
    TracePoint *point = &work->points[index];
    Imported imported;
    if (!import_stored(point->workload, &imported, error))
        return false;
    Scenario *grown = growth_apply(&imported, (Growth){point->cpus, point->machine}, NULL, error);
    Result *result = grown ? study_run(grown, &work->options, NULL, error) : NULL;
    if (result) {
        point->predicted = result->throughput;
        point->predicted_limit = strncpy(
            work->limits[index], result->bottleneck.kind == BOTTLENECK_CPU ? "cpu" : result->bottleneck.name,
            LONGEST_NAME - 1);
    }
    result_free(result);
    scenario_free(grown);
    imported_free(&imported);
    return point->predicted_limit != NULL;
}

static void total(Arena *arena, TraceScores *scores)
{
    Grade *rates = NULL, *speedups = NULL;
    size_t rate_count = 0, speedup_count = 0;
    TracePoint first = {0};
    for (TracePoint *point = scores->points; point < scores->points + scores->count; point++) {
        scores->limits_known += point->limit != NULL;
        scores->limits_named += point->limit && strcmp(point->limit, point->predicted_limit) == 0;
        if (!point->is_speedup && !isnan(point->measured))
            *ARENA_PUSH(arena, rates, rate_count) =
                grade_interval(point->predicted, point->measured, point->measured);
        if (!point->is_speedup)
            continue;
        first = point->cpus == 1 ? *point : first;
        point->measured /= first.measured;
        point->predicted = (Estimate){point->predicted.mean / first.predicted.mean, NAN, NAN, NAN};
        if (point->cpus > 1)
            *ARENA_PUSH(arena, speedups, speedup_count) = grade_value(point->predicted.mean, point->measured);
    }
    scores->rates = score_of(rates, rate_count);
    scores->speedups = score_of(speedups, speedup_count);
}

bool traces_validate(Arena *arena, const StudyOptions *options, TraceScores *scores, Error *error)
{
    DataRow row;
    *scores = (TraceScores){0};
    for (const char *at = data_table("traces/measured.tsv"); data_table_next(arena, &at, &row);)
        read_row(arena, &row, scores);
    TraceWork work = {scores->points, arena_new(arena, scores->count, sizeof *work.limits),
                      options_for_task(options)};
    work.options.effort = brief_effort * (options->effort > 0 ? options->effort : 1);
    work.options.runs = options->runs ? options->runs : MEMBERS;
    if (!parallel_map(&(Tasks){scores->count, predict_point, .context = &work, .stage = "traces"}, options,
                      error))
        return false;
    total(arena, scores);
    return true;
}
