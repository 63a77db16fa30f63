#include "infer/import.h"

#include <string.h>

#include "evidence/input_files.h"
#include "infer/compose/compose.h"
#include "infer/graph/gather.h"
#include "model/edits/change.h"
#include "model/program/program.h"

static const char *explain(const Graph *graph, Composition made)
{
    const double all_explained = 0.995;
    if (graph->trace)
        return "The steps of a call are those that the trace saw.";
    if (!graph->profile)
        return "No profile was used, so it explains 0% of one: the work of a call is a single unknown.";
    double sum = fmin(made.named_share + made.contended_share, 1);
    return arena_format(graph->arena,
                        "The model explains %.0f%% of the profile: %.0f%% as work in named functions and "
                        "%.0f%% as contention to be simulated.%s",
                        100 * sum, 100 * made.named_share, 100 * made.contended_share,
                        sum < all_explained ? " The rest is unnamed work." : "");
}

static const char *heading(const Graph *graph, const Sources *sources)
{
    const char *sketch = sources->sketch->name;
    Text text = {0};
    text_add(&text, "Made by hotline import from");
    if (sketch)
        text_format(&text, " %s%s", basename(sketch), sources->file_count ? "," : "");
    for (size_t i = 0; i < sources->file_count; i++)
        text_format(&text, "%s %s", i ? "," : "", basename(sources->files[i].name));
    text_add(&text, ". Each range is for `hotline fit` to narrow.");
    for (size_t i = 0; i < graph->assumptions->count; i++)
        text_format(&text, "%s\n- %s", i ? "" : "\nAssumed:", graph->assumptions->lines[i]);
    for (size_t i = 0; i < graph->questions->count; i++)
        text_format(&text, "%s\n- %s", i ? "" : "\nQuestions:", graph->questions->lines[i]);
    return text_keep(&text, graph->arena);
}

static bool compiles(const Scenario *scenario, Error *error)
{
    Program *program = scenario ? program_compile(scenario, NULL, NULL, error) : NULL;
    program_free(program);
    return program != NULL;
}

/* With a guessed rate, a call's length is a guess too, and so is what a fixed time adds to it. */
static bool check_added_times(const Imported *imported, const Node *edits, Error *error)
{
    for (size_t i = 0; imported->rates_are_assumed && i < edits->count; i++) {
        const Node *edit = edits->items[i];
        if (node_get(edit, "add") && !node_get(edit, "to") && !node_get(edit, "after") &&
            !change_adds_share(imported->scenario->root, edit))
            return error_at(error, edit->place,
                            "what this adds to each call depends on how long a call takes; give the "
                            "sketch a `throughput`, or add a share, as in {add: 5%%}");
    }
    return true;
}

/* From the sketch's own nodes, so that a fault is shown where the user wrote it. */
static bool check_changes(const Imported *imported, const Node *changes, Error *error)
{
    bool is_sound = true;
    for (size_t i = 0; is_sound && changes && i < changes->count; i++) {
        Scenario *changed = change_apply_edits(imported->scenario, changes->items[i], NULL, error);
        is_sound = compiles(changed, error) && check_added_times(imported, changes->items[i], error);
        scenario_free(changed);
    }
    return is_sound;
}

static const char *sharing_of(Arena *arena, const GraphObject *lock)
{
    if (lock->sharing || lock->scope)
        return lock->sharing ? lock->sharing : arena_format(arena, "per-%s", lock->scope);
    Range instances = lock->instances.range;
    return instances.high < 2  ? lock_sharing_names[SHARING_GLOBAL]
           : instances.low < 2 ? "unknown"
                               : lock_sharing_names[SHARING_SEVERAL];
}

static void list_locks(const Graph *graph, Imported *imported)
{
    Arena *arena = graph->arena;
    for (const GraphObject *lock = graph->objects; lock; lock = lock->next) {
        imported->locks_are_own |=
            lock->is_in_user_space || (lock->symbol && patterns_match("*pthread_*", lock->symbol));
        if (lock->is_lock)
            *ARENA_PUSH(arena, imported->locks, imported->lock_count) =
                (ImportedLock){arena_text(arena, compose_name(lock->name)), graph_traits(lock)->name,
                               sharing_of(arena, lock), lock->doubt};
    }
}

/* By way of its text, which is then what `import` writes. */
static Scenario *to_scenario(const Node *root, const Imported *imported, Error *error)
{
    Text yaml = {0};
    node_write(root, &yaml);
    text_format(&yaml, "\n# %s\n# %s\n#   %s\n", imported->explained, imported->missing.reason,
                imported->missing.command);
    Scenario *scenario = scenario_parse("imported.yaml", text_string(&yaml), yaml.length, NULL, error);
    text_free(&yaml);
    if (scenario)
        scenario->is_generated = true;
    return scenario;
}

static bool finish(const Graph *graph, const Sources *sources, Imported *imported, Error *error)
{
    Composition made = compose(graph);
    imported->missing = next_measurement(graph, sources);
    imported->large_rows = ask_about_large_rows(graph, sources);
    imported->deciding = deciding_measurement(graph);
    imported->shows_sharing = graph->trace || sources->tables.lines || graph->server ||
                              (sources->tables.recorded && !imported->large_rows.count);
    imported->named_share = graph->profile ? made.named_share : NAN;
    imported->spin_share = graph->profile ? made.contended_share : NAN;
    imported->explained = explain(graph, made);
    imported->basis = graph->basis.length ? arena_text(graph->arena, graph->basis.bytes + 1) : NULL;
    imported->caution = graph->caution;
    imported->fixed_threads = graph->fixed_threads;
    imported->processor = graph->processor ? arena_text(graph->arena, graph->processor) : NULL;
    list_locks(graph, imported);
    imported->after_change = graph->after_change;
    imported->nfs_limits = graph->nfs_limits;
    imported->rates_are_assumed = !graph->throughput.source && !(graph->trace && graph->trace->calls > 0);
    imported->throughput =
        graph->throughput.source && inference_is_exact(graph->throughput) ? graph->throughput.range.low : 0;
    imported->call_bytes =
        sources->sketch->throughput_is_in_bytes && !(sources->flags->throughput > 0) ? graph->call_bytes : 0;
    imported->has_lock_table = sources->tables.locks || sources->tables.recorded;
    imported->has_line_table = sources->tables.lines != NULL;
    imported->has_rate = graph->throughput.source != NULL;
    imported->is_traced = graph->trace != NULL;
    imported->has_own_changes = graph->changes != NULL;
    made.root->comment = heading(graph, sources);
    imported->scenario = to_scenario(made.root, imported, error);
    if (!compiles(imported->scenario, error))
        return error_input(error, "the %s do not make a sound scenario; check them with hotline inspect. %s",
                           sources->sketch->name ? "sketch and its files" : "files' figures", error->message);
    return check_changes(imported, graph->changes, error);
}

bool import_files(EvidenceFile *files, size_t count, const ImportFlags *flags, Imported *imported,
                  Notes *notes, Error *error)
{
    *imported = (Imported){0};
    Sources sources = {flags, .files = files, .file_count = count};
    Scenario *server = flags->server ? scenario_load(flags->server, NULL, error) : NULL;
    Graph graph = {
        &imported->arena, notes, &imported->assumptions, &imported->questions, .server_name = flags->server,
        .server = server};
    bool made = (server || !flags->server) && graph_gather(&graph, &sources, error) &&
                finish(&graph, &sources, imported, error);
    call_profile_free(graph.profile);
    text_free(&graph.basis);
    scenario_free(server);
    if (!made)
        imported_free(imported);
    return made;
}

bool import_paths(const char *const *paths, size_t count, const ImportFlags *flags, Imported *imported,
                  Notes *notes, Error *error)
{
    InputFiles inputs = {.names_patches = flags->names_patches, .notes = notes};
    bool made = input_files_load(&inputs, paths, count, error);
    ImportFlags with_sketch = *flags;
    with_sketch.sketch = inputs.sketch;
    made = made && import_files(inputs.files, inputs.count, &with_sketch, imported, notes, error);
    input_files_free(&inputs);
    return made;
}

void imported_free(Imported *imported)
{
    scenario_free(imported->scenario);
    notes_free(&imported->assumptions);
    notes_free(&imported->questions);
    arena_free(&imported->arena);
    *imported = (Imported){0};
}
