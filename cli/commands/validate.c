#include <string.h>

#include "cli/call.h"
#include "evidence/input_files.h"
#include "report/answers/validation/benchmarks_report.h"
#include "report/answers/validation/fuller_report.h"
#include "report/answers/validation/patches_report.h"
#include "report/answers/validation/studies_report.h"
#include "report/answers/validation/traces_report.h"
#include "validate/validation.h"

static bool validate_fuller(Call *call, const StudyOptions *settings, Error *error)
{
    FullerScores scores;
    if (!fuller_validate(call->operands.items, call->operands.count, settings, &scores, error))
        return false;
    fuller_report(&scores, &call->output);
    fuller_scores_free(&scores);
    return true;
}

static bool validate_patches(Call *call, bool is_fuller, Error *error)
{
    if (call_has(call, "machine"))
        return error_input(error, "--machine is for benchmarks and studies; choose patches by name");
    StudyOptions settings = call_study_options(call);
    if (is_fuller)
        return validate_fuller(call, &settings, error);
    PatchScores *scores = patches_validate(call->operands.items, call->operands.count, &settings, error);
    if (!scores)
        return false;
    patches_report(scores, &call->output);
    patch_scores_free(scores);
    return true;
}

static bool validate_traces(Call *call, Error *error)
{
    TraceScores scores;
    StudyOptions settings = call_study_options(call);
    if (call->operands.count || call_has(call, "machine"))
        return error_input(error, "--only traces runs every stored trace, each on its own machine");
    if (!traces_validate(&call->arena, &settings, &scores, error))
        return false;
    traces_report(&scores, &call->output);
    return true;
}

bool command_validate(Call *call, Error *error)
{
    const char *only = call_text(call, "only");
    if (only && strcmp(only, "traces") == 0)
        return validate_traces(call, error);
    bool is_fuller = only && strcmp(only, "fuller") == 0;
    if (only ? is_fuller || strcmp(only, "patches") == 0
             : call->operands.count && input_is_bundled_patch(call->operands.items[0]))
        return validate_patches(call, is_fuller, error);
    Selection selection = {.names = call->operands.items,
                           .name_count = call->operands.count,
                           .skip_benchmarks = only && strcmp(only, "studies") == 0,
                           .skip_studies = only && strcmp(only, "benchmarks") == 0,
                           .refit = call_has(call, "refit"),
                           .machine = call_text(call, "machine")};
    StudyOptions study_options = call_study_options(call);
    Validation *validation = validation_run(&selection, &study_options, &call->notes, error);
    if (!validation)
        return false;
    if (call_has(call, "duration") && validation->study_count == 0)
        notes_add(&call->notes, NO_PLACE, "--duration does nothing here: benchmarks find their own");
    Page *page = &call->output.page;
    benchmarks_report_answer(page, &validation->benchmarks);
    studies_report_answer(page, validation->studies, validation->study_count);
    if (!only && !call->operands.count)
        page_paragraph(page, "The real patches take several minutes more: hotline validate --only patches");
    benchmarks_report_tables(page, &validation->benchmarks);
    studies_report_tables(page, validation->studies, validation->study_count);
    benchmarks_report_data(&call->output, &validation->benchmarks);
    studies_report_data(&call->output, validation->studies, validation->study_count);
    validation_free(validation);
    return true;
}
