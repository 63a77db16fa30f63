#include "cli/call.h"
#include "model/bundled.h"
#include "model/document.h"
#include "report/assumptions.h"
#include "report/resolved_report.h"
#include "report/result_json.h"
#include "study/check.h"

/* NULL if the operand is none of those kinds, or a file of the same name comes first. */
static const Bundled *find_bundled(Call *call, unsigned kinds)
{
    const char *name = call->operands.items[0];
    return document_path(&call->arena, name, NO_PLACE) ? NULL : bundled_find(name, kinds);
}

/* A bundled file that nothing adjusts is printed as it is written, with its comments. */
static void add_file(Call *call, const Node *tree)
{
    const char *name = call->operands.items[0];
    const Bundled *bundled = find_bundled(call, BUNDLED_LISTED);
    if (bundled && !call_adjusts(call) && !call_has(call, "change"))
        text_add_bytes(&call->output.file, bundled->bytes, bundled->length);
    else
        node_write(tree, &call->output.file);
    json_put_text(call->output.json, "name", name);
    json_put_text(call->output.json, "yaml", text_string(&call->output.file));
    json_put(call->output.json, "merged", node_json(tree));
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
        add_file(call, tree);
    return true;
}

/* These speak of the system before the change, and would mislead in a copy of the one after it. */
static void forget_unchanged_system(Node *root)
{
    static const char *const keys[] = {"observed", "published", "changes", "study"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        node_delete(root, keys[i]);
}

static bool show_scenario(Call *call, Error *error)
{
    Scenario *scenario = call_changed_scenario(call, error);
    if (!scenario)
        return false;
    if (scenario->edited)
        forget_unchanged_system(scenario->root);
    bool is_resolved = call_has(call, "resolved");
    if (!is_resolved)
        add_file(call, scenario->root);
    if (!is_resolved && !call_has(call, "plot") && !call_has(call, "report"))
        return true;
    Program *program = program_compile(scenario, NULL, &call->notes, error);
    if (!program)
        return false;
    call->output.page.html_only = !is_resolved;
    resolved_report(program, scenario->name, &call->output);
    call->output.page.html_only = true;
    machine_add_map(&program->machine, &call->output.page);
    machine_report(&program->machine, &call->output);
    program_free(program);
    return true;
}

bool command_show(Call *call, Error *error)
{
    const char *name = call->operands.items[0];
    const Bundled *part = find_bundled(call, BUNDLED_PART);
    if (part) { /* not a whole scenario, so it cannot be loaded */
        text_add_bytes(&call->output.file, part->bytes, part->length);
        json_put_text(call->output.json, "name", name);
        json_put_text(call->output.json, "yaml", part->bytes);
        return true;
    }
    return check_names_machine(name) ? show_machine(call, error) : show_scenario(call, error);
}
