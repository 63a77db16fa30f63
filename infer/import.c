#include "infer/import.h"

#include <string.h>

#include "evidence/input_files.h"
#include "infer/emit/emit.h"
#include "infer/emit/values.h"
#include "infer/estimate/layout.h"
#include "infer/estimate/measured/measured.h"
#include "infer/estimate/mix.h"
#include "infer/estimate/next_measurement.h"
#include "infer/estimate/recorded/recorded.h"
#include "infer/estimate/sketched/sketched.h"
#include "model/edits/change.h"
#include "model/program/program.h"

static const double all_explained = 0.995;
/* So little of a profile in a lock's functions is as likely the taking of free locks, one for each thread. */
static const double faint_spin_share = 0.02;

static bool rests_on_profile(const Givens *givens)
{
    const Tables *tables = &givens->tables;
    return tables->profile && !tables->locks && !tables->lines && !givens->stated->server &&
           !givens->stated->clients;
}

/* A sketch or a server brings locks of its own, which the recorded ones are then matched to, as any table's
 * are. */
static bool rests_on_recording(const Givens *givens)
{
    const Evidence *table = givens->tables.locks;
    return table && table->locks->use && !givens->sketch->object_count && !givens->stated->server;
}

/* A change may name a function that the profile lacks, if the sketch has it; any other name is a slip. */
static void declare_edited_functions(const Givens *givens, Draft *draft)
{
    const Sketch *sketch = givens->sketch;
    for (size_t i = 0; i < sketch->edited.count; i++) {
        const char *name = sketch->edited.items[i];
        bool is_function = sketch_names_have(sketch->functions, name) ||
                           (givens->profile && call_profile_has(givens->profile, name));
        bool is_servers = draft->server && node_get(node_get(draft->server->root, "functions"), name);
        if (is_function && !is_servers && !draft_find_function(draft, name))
            draft_call(draft, &draft->call, name);
    }
}

static bool make_draft(const Givens *givens, Draft *draft, Error *error)
{
    if (!(rests_on_recording(givens) ? recorded_draft
          : rests_on_profile(givens) ? sketched_draft
                                     : measured_draft)(givens, draft, error))
        return false;
    if (!draft->server)
        mix_put(givens, draft);
    layout_put(givens, draft);
    declare_edited_functions(givens, draft);
    draft->changes = givens->sketch->changes;
    bool has_locks = false;
    for (size_t i = 0; i < draft->object_count; i++)
        has_locks |= draft->objects[i]->is_lock;
    if (!draft->next.reason)
        draft->next = next_measurement(givens, inference_is_given(givens->throughput), has_locks);
    return true;
}

static const char *explain(const Draft *draft)
{
    if (draft->explained)
        return draft->explained;
    if (isnan(draft->named_share))
        return "No profile was used, so it explains 0% of one: the work of a call is a single unknown.";
    double sum = fmin(draft->named_share + draft->spin_share, 1);
    return arena_format(
        draft->arena,
        "The model explains %.0f%% of the profile: %.0f%% as work in named functions and %.0f%% as "
        "contention to be simulated.%s",
        100 * sum, 100 * draft->named_share, 100 * draft->spin_share,
        sum < all_explained ? " The rest is other_work." : "");
}

static const char *heading(const Givens *givens, const Caveats *caveats, const EvidenceFile *files,
                           size_t count)
{
    Text text = {0};
    text_add(&text, "Made by hotline import from");
    if (givens->sketch->name)
        text_format(&text, " %s%s", basename(givens->sketch->name), count ? "," : "");
    for (size_t i = 0; i < count; i++)
        text_format(&text, "%s %s", i ? "," : "", basename(files[i].name));
    text_add(&text, ". Each range is for `hotline fit` to narrow.");
    for (size_t i = 0; i < caveats->assumption_count; i++)
        text_format(&text, "%s\n- %s", i ? "" : "\nAssumed:", caveats->assumptions[i]);
    for (size_t i = 0; i < caveats->question_count; i++)
        text_format(&text, "%s\n- %s", i ? "" : "\nQuestions:", caveats->questions[i]);
    const char *kept = arena_text(givens->arena, text_string(&text));
    text_free(&text);
    return kept;
}

static bool compiles(const Scenario *scenario, Error *error)
{
    Program *program = scenario ? program_compile(scenario, NULL, NULL, error) : NULL;
    if (program)
        program_free(program);
    return program != NULL;
}

/* From the sketch's own nodes, so that a fault is shown where the user wrote it. */
static bool check_changes(const Scenario *scenario, const Node *changes, Error *error)
{
    bool is_sound = true;
    for (size_t i = 0; is_sound && changes && i < changes->count; i++) {
        Scenario *changed = change_apply_edits(scenario, changes->items[i], NULL, error);
        is_sound = compiles(changed, error);
        scenario_free(changed);
    }
    return is_sound;
}

static const char *sharing_of(Arena *arena, const Draft *draft, const DraftObject *lock)
{
    if (lock->sharing || !lock->per)
        return lock->sharing ? lock->sharing : lock_sharing_names[SHARING_GLOBAL];
    for (size_t i = 0; i < draft->key_count; i++)
        if (strcmp(draft->keys[i]->name, lock->per) == 0)
            return draft->keys[i]->count->range.low < 2 ? "unknown" : lock_sharing_names[SHARING_SEVERAL];
    return arena_format(arena, "per-%s", lock->per);
}

/* A profile alone does not say whose the locks are that it shows being taken. */
static const char *doubt_of(const Givens *givens, const DraftObject *lock)
{
    const Spinning *spinning = givens->profile && !givens->tables.locks && lock->kind
                                   ? call_profile_spinning(givens->profile, lock->kind)
                                   : NULL;
    for (size_t i = 0; i < givens->sketch->lock_count; i++)
        spinning = strcmp(givens->sketch->objects[i].name, lock->name) == 0 ? NULL : spinning;
    if (lock->doubt || !spinning || spinning->share >= faint_spin_share)
        return lock->doubt;
    return arena_format(givens->arena, "only %.2g%% of the profile is in %s, which free locks would explain",
                        100 * spinning->share, spinning->symbol);
}

static void list_locks(const Givens *givens, const Draft *draft, Imported *imported)
{
    Arena *arena = draft->arena;
    for (size_t i = 0; i < draft->object_count; i++) {
        const DraftObject *lock = draft->objects[i];
        if (lock->is_lock && lock->kind)
            *ARENA_PUSH(arena, imported->locks, imported->lock_count) =
                (ImportedLock){arena_text(arena, emit_name(lock->name)), arena_text(arena, lock->kind),
                               sharing_of(arena, draft, lock), doubt_of(givens, lock)};
    }
}

static bool finish(const Givens *givens, const Draft *draft, const char *head, Imported *imported,
                   Error *error)
{
    const Caveats *caveats = draft->caveats;
    imported->named_share = draft->named_share;
    imported->spin_share = draft->spin_share;
    imported->explained = explain(draft);
    imported->assumptions = caveats->assumptions;
    imported->assumption_count = caveats->assumption_count;
    imported->questions = caveats->questions;
    imported->question_count = caveats->question_count;
    imported->missing = draft->next.reason;
    imported->command = draft->next.command;
    imported->processor = givens->processor ? arena_text(draft->arena, givens->processor) : NULL;
    list_locks(givens, draft, imported);
    imported->has_own_changes = draft->changes != NULL;
    const char *foot =
        arena_format(draft->arena, "%s\n%s\n  %s", imported->explained, imported->missing, imported->command);
    imported->scenario = emit_scenario(draft, head, foot, error);
    if (!compiles(imported->scenario, error))
        return error_input(error, "the %s do not make a sound scenario; check them with hotline inspect. %s",
                           givens->sketch->name ? "sketch and its files" : "files' figures", error->message);
    return check_changes(imported->scenario, draft->changes, error);
}

bool import_files(EvidenceFile *files, size_t count, const StatedFacts *stated, Imported *imported,
                  Notes *notes, Error *error)
{
    *imported = (Imported){0};
    Caveats caveats = {.arena = &imported->arena, .warnings = notes};
    Givens givens = {0};
    Scenario *server = stated->server ? scenario_load(stated->server, NULL, error) : NULL;
    Draft draft = {
        .arena = caveats.arena, .caveats = &caveats, .server_name = stated->server, .server = server};
    bool made = (server || !stated->server) &&
                givens_gather(files, count, stated, &givens, &caveats, error) &&
                make_draft(&givens, &draft, error) &&
                finish(&givens, &draft, heading(&givens, &caveats, files, count), imported, error);
    givens_free(&givens);
    scenario_free(server);
    if (!made)
        imported_free(imported);
    return made;
}

/* Releases the inputs. */
static bool import_inputs(InputFiles *inputs, StatedFacts stated, Imported *imported, Notes *notes,
                          Error *error)
{
    stated.sketch = inputs->sketch;
    bool made = import_files(inputs->files, inputs->count, &stated, imported, notes, error);
    input_files_free(inputs);
    return made;
}

bool import_paths(const char *const *paths, size_t count, const StatedFacts *stated, Imported *imported,
                  Notes *notes, Error *error)
{
    InputFiles inputs;
    return input_files_load(paths, count, &inputs, notes, error) &&
           import_inputs(&inputs, *stated, imported, notes, error);
}

bool import_patch(const char *name, Imported *imported, Notes *notes, Error *error)
{
    InputFiles inputs;
    return input_files_load_patch(name, &inputs, notes, error) &&
           import_inputs(&inputs, (StatedFacts){0}, imported, notes, error);
}

void imported_free(Imported *imported)
{
    scenario_free(imported->scenario);
    arena_free(&imported->arena);
    *imported = (Imported){0};
}
