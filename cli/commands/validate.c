#include <string.h>

#include "cli/call.h"
#include "report/answers/validation/benchmarks_report.h"
#include "report/answers/validation/studies_report.h"
#include "validate/validation.h"

bool command_validate(Call *call, Error *error)
{
    const char *only = call_text(call, "only");
    Selection selection = {.names = call->operands.items,
                           .name_count = call->operands.count,
                           .skip_benchmarks = only && strcmp(only, "studies") == 0,
                           .skip_studies = only && strcmp(only, "benchmarks") == 0,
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
    benchmarks_report_tables(page, &validation->benchmarks);
    studies_report_tables(page, validation->studies, validation->study_count);
    benchmarks_report_data(&call->output, &validation->benchmarks);
    studies_report_data(&call->output, validation->studies, validation->study_count);
    validation_free(validation);
    return true;
}
