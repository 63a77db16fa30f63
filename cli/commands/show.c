#include "cli/call.h"
#include "evidence/input_files.h"
#include "model/bundled.h"
#include "model/scenario/document.h"
#include "report/answers/inputs/resolved_report.h"
#include "report/answers/runs/assumptions.h"
#include "report/answers/runs/result_json.h"
#include "study/check/check.h"

/* NULL if the operand is none of those kinds, or a file of the same name comes first. */
static const Bundled *find_bundled(Call *call, unsigned kinds)
{
    const char *name = call->operands.items[0];
    return document_path(&call->arena, name, NO_PLACE) ? NULL : bundled_find(name, kinds);
}

/* A bundled file that nothing adjusts is printed as it is written, with its comments. */
static void add_file(Call *call, const Bundled *bundled, const Node *tree)
{
    if (bundled && !call_adjusts(call) && !call_has(call, "change"))
        text_add_bytes(&call->output.file, bundled->bytes, bundled->length);
    else
        node_write(tree, &call->output.file);
    json_decref(call->output.json);
    call->output.json = node_json(tree);
    call->output.json_is_file = true;
}

static bool show_machine(Call *call, Error *error)
{
    const Node *tree;
    const Machine *machine = call_machine(call, call->operands.items[0], &tree, error);
    if (!machine)
        return false;
    Page *page = &call->output.page;
    page->html_only = !call_has(call, "resolved");
    page_answer(page, "%s: %s, %u to a core, with lines of %u bytes.", machine->name,
                phrase_count(machine_cpus(machine), "CPU").text, machine->smt, machine->line_bytes);
    machine_add_map(machine, page);
    machine_report(machine, &call->output);
    page->html_only = true;
    assumptions_of_machine(tree, page);
    if (!call_has(call, "resolved"))
        add_file(call, find_bundled(call, BUNDLED_LISTED | BUNDLED_PART), tree);
    return true;
}

/* These speak of the system before the change, and would mislead in a copy of the one after it. */
static void forget_unchanged_system(Node *root)
{
    static const char *const keys[] = {"observed", "published", "changes", "study"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        node_delete(root, keys[i]);
}

static bool add_resolved(Call *call, const Scenario *scenario, Error *error)
{
    Program *program = program_compile(scenario, NULL, &call->notes, error);
    if (!program)
        return false;
    resolved_report(program, scenario->name, &call->output);
    call->output.page.html_only = true;
    machine_add_map(&program->machine, &call->output.page);
    machine_report(&program->machine, &call->output);
    program_free(program);
    return true;
}

static bool show_scenario(Call *call, Error *error)
{
    Scenario *scenario = call_changed_scenario(call, error);
    if (!scenario)
        return false;
    if (call_has(call, "resolved"))
        return add_resolved(call, scenario, error);
    call->output.page.html_only = true;
    if ((call_has(call, "plot") || call_has(call, "report")) && !add_resolved(call, scenario, error))
        return false;
    if (scenario->edited)
        forget_unchanged_system(scenario->root);
    add_file(call, find_bundled(call, BUNDLED_LISTED), scenario->root);
    return true;
}

/* A part or a sketch is not a whole scenario, so it cannot be loaded or adjusted as one. */
static bool show_unadjusted(Call *call, const Bundled *file, const char *refusal, Error *error)
{
    if (call_adjusts(call) || call_has(call, "change") || call_has(call, "resolved"))
        return error_input(error, "%s %s", call->operands.items[0], refusal);
    const Node *tree = node_parse(&call->arena, file->name, file->bytes, file->length, error);
    if (tree)
        add_file(call, file, tree);
    return tree != NULL;
}

bool command_show(Call *call, Error *error)
{
    if (check_names_machine(call->operands.items[0]))
        return show_machine(call, error);
    const Bundled *part = find_bundled(call, BUNDLED_PART);
    if (part)
        return show_unadjusted(call, part, "is only a part of a scenario; show one that extends it", error);
    const Bundled *sketch = input_bundled_sketch(call->operands.items[0]);
    if (sketch && !find_bundled(call, BUNDLED_LISTED))
        return show_unadjusted(call, sketch, "is a sketch; `hotline import` makes a scenario of it", error);
    return show_scenario(call, error);
}
