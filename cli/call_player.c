#include "cli/call_player.h"

#include "model/edits/change.h"
#include "report/answers/runs/film.h"

/* Each costs a run, and up to half a megabyte of the page. */
enum { MOST_CHANGES_PLAYED = 32 };

static bool record(Call *call, const Scenario *scenario, const char *changes, Footage *footage)
{
    Error error = {0};
    StudyOptions settings = call_study_options(call);
    Scenario *changed = changes ? change_apply(scenario, changes, NULL, &error) : scenario_copy(scenario);
    bool is_recorded =
        changed && study_trace(changed, &settings, FILM_RECORDED_EVENTS, true, &footage->run, &error);
    if (changed)
        scenario_free(changed);
    if (!is_recorded)
        notes_add(&call->notes, NO_PLACE, "the report cannot play %s: %s", footage->name, error.message);
    return is_recorded;
}

void call_play_run(Call *call, const Scenario *scenario, const Result *result)
{
    Footage footage = {.name = result->scenario, .result = result};
    if (!call_has(call, "report") || !record(call, scenario, NULL, &footage))
        return;
    film_add_player(&footage, 1, &call->output);
    traced_run_free(&footage.run);
}

void call_play_comparison(Call *call, const char *baseline, const Comparison *comparison)
{
    Footage footage[1 + MOST_CHANGES_PLAYED] = {
        {.name = baseline ? baseline : "unchanged", .result = comparison->baseline}};
    if (!call_has(call, "report") || !record(call, call->scenario, baseline, footage))
        return;
    size_t count = 1;
    for (size_t i = 0; i < comparison->change_count; i++) {
        const ChangeResult *change = &comparison->changes[i];
        if (count == COUNT_OF(footage)) {
            notes_add(&call->notes, NO_PLACE, "the report plays only the first %d changes",
                      MOST_CHANGES_PLAYED);
            break;
        }
        footage[count] = (Footage){.name = change->name, .result = change->run};
        const char *names =
            baseline ? arena_format(&call->arena, "%s+%s", baseline, change->name) : change->name;
        count += change->run && record(call, call->scenario, names, &footage[count]);
    }
    film_add_player(footage, count, &call->output);
    while (count > 0)
        traced_run_free(&footage[--count].run);
}
