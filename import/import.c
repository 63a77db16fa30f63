#include "import/import.h"

#include <string.h>

#include "import/emit/draft_server.h"

static const double assumed_rate_tolerance = 1;

static bool make_plan(Plan *plan, EvidenceFile *files, size_t count, Error *error)
{
    if (!plan_choose_tables(plan, files, count, error) || !plan_read_machine(plan, error))
        return false;
    plan_split_profile(plan);
    plan_gather_locks(plan);
    plan_check_profile_against_locks(plan);
    plan_settle_scale(plan);
    plan_select_locks(plan);
    plan_advise_measurement(plan);
    return plan_complete_machine(plan, error);
}

/* A bundled server lumps what it does not name under one parameter. Measured work takes over from it. */
static void shrink_server_work(Draft *draft)
{
    const Plan *plan = draft->plan;
    if (!base_server_item(&draft->base, "parameters", "call_work"))
        return;
    double unnamed = 1 - plan->parts.spin.share - plan->parts.sleep.share - portions_sum(&plan->parts.work);
    double lumped = plan_cpu_per_call(plan) * fmin(fmax(unnamed, 0.02), 0.1);
    draft_unknown(draft, "call_work", (Range){lumped, lumped}, UNIT_TIME,
                  "assumed: a small part of a call; private_work has the rest");
}

static void observe_throughput(Draft *draft)
{
    const Plan *plan = draft->plan;
    Node *observed = draft_section(draft, "observed");
    const char *rate = draft_quantity(draft, plan->throughput, UNIT_NUMBER);
    if (plan->throughput_source)
        draft_put(draft, observed, "throughput", rate)->comment = plan->throughput_source;
    else
        draft_observe(draft, observed, "throughput", rate, assumed_rate_tolerance)->comment =
            "assumed, not measured";
}

static bool make_draft(Draft *draft, Error *error)
{
    if (!draft_server_open(draft, error))
        return false;
    draft_server_match_locks(draft);
    shrink_server_work(draft);
    draft_load(draft);
    draft_mix(draft);
    if (!draft_server_compile(draft, error))
        return false;
    observe_throughput(draft);
    draft_locks(draft);
    draft_lines(draft);
    draft_layout(draft);
    draft_work(draft);
    return true;
}

static void explain(const Plan *plan)
{
    Imported *result = plan->result;
    if (!plan->tables.profile) {
        result->named_share = result->spin_share = NAN;
        result->explained =
            "No profile was used, so it explains 0% of one: the work of a call is a single unknown.";
        return;
    }
    double sum = fmin(result->named_share + result->spin_share, 1);
    result->explained = arena_format(plan->arena,
                                     "It explains %.0f%% of the profile: %.0f%% as work in named functions "
                                     "and %.0f%% as contention to be simulated.%s",
                                     100 * sum, 100 * result->named_share, 100 * result->spin_share,
                                     sum < 0.995 ? " The rest is " OTHER_WORK "." : "");
}

static const char *heading(const Plan *plan, const EvidenceFile *files, size_t count)
{
    Text text = {0};
    text_add(&text, "Made by hotline import from");
    for (size_t i = 0; i < count; i++)
        text_format(&text, "%s %s", i ? "," : "", basename(files[i].name));
    text_add(&text, ". Each range is for `hotline fit` to narrow.");
    for (size_t i = 0; i < plan->result->assumption_count; i++)
        text_format(&text, "%s\n- %s", i ? "" : "\nAssumed:", plan->result->assumptions[i]);
    const char *kept = arena_text(plan->arena, text_string(&text));
    text_free(&text);
    return kept;
}

/* Through its text, so that the comments stay when it is written again. */
static bool finish(const Draft *draft, Imported *imported, Error *error)
{
    Text yaml = {0};
    draft_write(draft, &yaml);
    text_format(&yaml, "\n# %s\n# %s\n#   %s\n", imported->explained, imported->missing, imported->command);
    imported->scenario = scenario_parse("imported.yaml", text_string(&yaml), yaml.length, NULL, error);
    text_free(&yaml);
    Program *program = imported->scenario ? program_compile(imported->scenario, NULL, NULL, error) : NULL;
    if (!program)
        return error_input(
            error, "the files' figures do not make a sound scenario; check them with hotline inspect. %s",
            error->message);
    program_free(program);
    return true;
}

bool import_files(EvidenceFile *files, size_t count, const StatedFacts *stated, Imported *imported,
                  Notes *notes, Error *error)
{
    *imported = (Imported){0};
    Plan plan = {.arena = &imported->arena, .stated = stated, .notes = notes, .result = imported};
    Draft draft = {0};
    known_open(&plan.known, plan.arena, stated->spin_symbols, stated->spin_symbol_count);
    bool made = make_plan(&plan, files, count, error);
    if (made) {
        draft_start(&draft, &plan);
        made = make_draft(&draft, error);
    }
    if (made) {
        explain(&plan);
        draft.root->comment = heading(&plan, files, count);
        made = finish(&draft, imported, error);
    }
    draft_free(&draft);
    known_close(&plan.known);
    if (!made)
        imported_free(imported);
    return made;
}

void imported_free(Imported *imported)
{
    if (imported->scenario)
        scenario_free(imported->scenario);
    arena_free(&imported->arena);
    *imported = (Imported){0};
}
