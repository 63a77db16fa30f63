#include "validate/patches.h"

#include <stdlib.h>
#include <string.h>

#include "evidence/input_files.h"
#include "infer/predict.h"
#include "model/data_table.h"
#include "study/workers/parallel.h"
#include "validate/learning.h"
#include "validate/next_limit.h"

enum { NAME, GROUP, GAIN, ENVELOPE_SHARE, SOURCE, DOUBT, AFTER };

/* The rival that says the same of every patch. */
static const double constant_gain = 0.6;

static PatchCase read_case(const DataRow *row)
{
    double envelope = 1 / (1 - data_cell_number(row->cells[ENVELOPE_SHARE]));
    return (PatchCase){.name = row->cells[NAME],
                       .group = row->cells[GROUP] ? row->cells[GROUP] : row->cells[NAME],
                       .source = row->cells[SOURCE],
                       .doubt = row->cells[DOUBT],
                       .after = row->cells[AFTER],
                       .measured = data_cell_number(row->cells[GAIN]),
                       .predicted = {[PREDICTOR_ENVELOPE] = envelope - 1,
                                     [PREDICTOR_ROOT] = sqrt(envelope) - 1,
                                     [PREDICTOR_CONSTANT] = constant_gain}};
}

static bool is_among(const char *name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(names[i], name) == 0)
            return true;
    return false;
}

static bool choose_cases(PatchScores *scores, const char *const *names, size_t count, Error *error)
{
    size_t known = 0;
    while (known < count && input_is_bundled_patch(names[known]) && !strchr(names[known], '/'))
        known++;
    Nearest nearest = {.typed = known < count ? names[known] : ""};
    DataRow row;
    for (const char *at = data_table("patches/outcomes.tsv"); data_table_next(&scores->arena, &at, &row);) {
        nearest_offer(&nearest, row.cells[NAME]);
        if (!count || is_among(row.cells[NAME], names, count))
            *ARENA_PUSH(&scores->arena, scores->cases, scores->count) = read_case(&row);
    }
    if (known == count)
        return true;
    error_set(error, ERROR_INPUT, NO_PLACE, "no bundled patch is named \"%s\"", nearest.typed);
    return nearest_suggest(&nearest, error);
}

/* All that a prediction is given, and all that it gives: the outcome is out of its reach. */
typedef struct {
    const char *name;
    Comparison *comparison;
    Error failure;
} PatchAnswer;

typedef struct {
    PatchAnswer *answers;
    StudyOptions options;
} PatchWork;

static MemberGains copy_of(MemberGains gains, Arena *arena)
{
    double *logs = ARENA_NEW(arena, double, gains.count);
    for (size_t i = 0; i < gains.count; i++)
        logs[i] = gains.logs[i];
    gains.logs = logs;
    return gains;
}

static bool predict_case(void *context, size_t index, Error *error)
{
    const PatchWork *work = context;
    PatchAnswer *answer = &work->answers[index];
    Imported imported;
    Forecast forecast;
    if (!import_paths(&answer->name, 1, &(ImportFlags){.names_patches = true}, &imported, NULL,
                      &answer->failure))
        return true;
    if (predict(&imported, &(ForecastRequest){.always_compares = true}, &work->options, &forecast, NULL,
                &answer->failure)) {
        answer->comparison = forecast_take_comparison(&forecast);
        answer->failure.kind = ERROR_NONE;
        forecast_free(&forecast);
    }
    imported_free(&imported);
    return options_proceed(&work->options, error);
}

void patch_scores_total(PatchScores *scores)
{
    Grade *grades = ARENA_NEW(&scores->arena, Grade, scores->count);
    for (PatchCase *patch = scores->cases; patch < scores->cases + scores->count; patch++) {
        patch->predicted[PREDICTOR_HOTLINE] = patch->failure ? 0 : patch->gain.mean;
        for (size_t i = 0; i < PREDICTOR_COUNT; i++)
            patch->grades[i] = i == PREDICTOR_HOTLINE && !patch->failure
                                   ? grade_gain(patch->gain, patch->measured, patch->measured)
                                   : grade_value(1 + patch->predicted[i], 1 + patch->measured);
        scores->answered += !patch->failure;
        scores->limits_known += patch->after != NULL;
        scores->limits_named += patch->names_limit;
    }
    for (size_t i = 0; i < PREDICTOR_COUNT; i++) {
        for (size_t k = 0; k < scores->count; k++)
            grades[k] = scores->cases[k].grades[i];
        scores->scores[i] = score_of(grades, scores->count);
    }
}

static void take_answer(PatchCase *patch, PatchAnswer *answer, Arena *arena)
{
    patch->gain = patch->simulated_gain = NO_ESTIMATE;
    patch->failure = answer->failure.kind == ERROR_NONE ? NULL : answer->failure.message;
    if (!answer->comparison)
        return;
    const ChangeResult *change = &answer->comparison->changes[0];
    patch->gain = change->gain;
    patch->simulated_gain = change->simulated_gain;
    patch->simulated = copy_of(change->members, arena);
    patch->stake = change->stake;
    patch->names_limit = patch->after && change->run && next_limit_is_right(change->run, patch->after);
    comparison_free(answer->comparison);
}

bool patches_predict(PatchScores *scores, const StudyOptions *options, Error *error)
{
    PatchWork work = {ARENA_NEW(&scores->arena, PatchAnswer, scores->count),
                      scores->count > 1 ? options_for_task(options) : *options};
    for (size_t i = 0; i < scores->count; i++)
        work.answers[i].name = scores->cases[i].name;
    Tasks tasks = {scores->count, predict_case, .context = &work,
                   .stage = scores->count > 1 ? "patches" : NULL};
    bool done = parallel_map(&tasks, options, error);
    for (size_t i = 0; i < scores->count; i++)
        take_answer(&scores->cases[i], &work.answers[i], &scores->arena);
    return done;
}

PatchScores *patches_load(const char *const *names, size_t count, Error *error)
{
    PatchScores *scores = NEW(PatchScores, 1);
    if (choose_cases(scores, names, count, error))
        return scores;
    patch_scores_free(scores);
    return NULL;
}

PatchScores *patches_validate(const char *const *names, size_t count, const StudyOptions *options,
                              Error *error)
{
    PatchScores *scores = patches_load(names, count, error);
    if (!scores || !patches_predict(scores, options, error)) {
        patch_scores_free(scores);
        return NULL;
    }
    if (count == 0)
        learning_leave_each_out(scores);
    patch_scores_total(scores);
    return scores;
}

void patch_scores_free(PatchScores *scores)
{
    if (scores)
        arena_free(&scores->arena);
    free(scores);
}
