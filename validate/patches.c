#include "validate/patches.h"

#include <gsl/gsl_statistics_double.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/input_files.h"
#include "infer/predict.h"
#include "model/data_table.h"
#include "study/workers/parallel.h"
#include "validate/learning.h"

enum { NAME, GROUP, GAIN, ENVELOPE_SHARE, SOURCE, DOUBT };

/* The rival that says the same of every patch. */
static const double constant_gain = 0.6;

static PatchCase read_case(const DataRow *row)
{
    double envelope = 1 / (1 - data_cell_number(row->cells[ENVELOPE_SHARE]));
    return (PatchCase){.name = row->cells[NAME],
                       .group = row->cells[GROUP] ? row->cells[GROUP] : row->cells[NAME],
                       .source = row->cells[SOURCE],
                       .doubt = row->cells[DOUBT],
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
    while (known < count && input_is_bundled_patch(names[known]))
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
    Estimate gain, simulated_gain;
    MemberGains simulated;
    double stake;
    Arena arena;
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
    if (!import_patch(answer->name, &imported, NULL, &answer->failure))
        return true;
    if (predict(&imported, &(ForecastRequest){.always_compares = true}, &work->options, &forecast, NULL,
                &answer->failure)) {
        const ChangeResult *change = &forecast.comparison->changes[0];
        answer->gain = change->gain;
        answer->simulated_gain = change->simulated_gain;
        answer->simulated = copy_of(change->members, &answer->arena);
        answer->stake = change->stake;
        answer->failure.kind = ERROR_NONE;
        forecast_free(&forecast);
    }
    imported_free(&imported);
    return options_proceed(&work->options, error);
}

void patch_scores_total(PatchScores *scores)
{
    double *spans = ARENA_NEW(&scores->arena, double, scores->count), logs[PREDICTOR_COUNT] = {0};
    size_t span_count = 0;
    for (PatchCase *patch = scores->cases; patch < scores->cases + scores->count; patch++) {
        patch->predicted[PREDICTOR_HOTLINE] = patch->failure ? 0 : patch->gain.mean;
        for (size_t i = 0; i < PREDICTOR_COUNT; i++) {
            double miss = fabs(log((1 + patch->predicted[i]) / (1 + patch->measured)));
            patch->error[i] = exp(miss);
            logs[i] += miss;
            scores->close[i] += patch->error[i] <= PATCH_CLOSE_FACTOR;
        }
        patch->held = patch->gain.low <= patch->measured && patch->measured <= patch->gain.high;
        patch->span = patch->gain.low <= -1 ? INFINITY : (1 + patch->gain.high) / (1 + patch->gain.low);
        if (!isnan(patch->span))
            spans[span_count++] = patch->span;
        scores->held += patch->held;
        scores->answered += !patch->failure;
    }
    for (size_t i = 0; i < PREDICTOR_COUNT; i++)
        scores->score[i] = exp(logs[i] / (double)scores->count);
    scores->median_span = span_count ? gsl_stats_median(spans, 1, span_count) : NAN;
}

static bool predict_cases(PatchScores *scores, const StudyOptions *options, Error *error)
{
    PatchWork work = {ARENA_NEW(&scores->arena, PatchAnswer, scores->count),
                      scores->count > 1 ? options_for_task(options) : *options};
    for (size_t i = 0; i < scores->count; i++)
        work.answers[i] =
            (PatchAnswer){scores->cases[i].name, .gain = NO_ESTIMATE, .simulated_gain = NO_ESTIMATE};
    Tasks tasks = {scores->count, predict_case, .context = &work,
                   .stage = scores->count > 1 ? "patches" : NULL};
    bool done = parallel_map(&tasks, options, error);
    for (size_t i = 0; i < scores->count; i++) {
        scores->cases[i].gain = work.answers[i].gain;
        scores->cases[i].simulated_gain = work.answers[i].simulated_gain;
        scores->cases[i].simulated = copy_of(work.answers[i].simulated, &scores->arena);
        scores->cases[i].stake = work.answers[i].stake;
        arena_free(&work.answers[i].arena);
        scores->cases[i].failure =
            work.answers[i].failure.kind == ERROR_NONE ? NULL : work.answers[i].failure.message;
    }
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
    if (!scores || !predict_cases(scores, options, error)) {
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
