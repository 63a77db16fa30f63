#include "report/answers/inputs/check_report.h"

static json_t *add_file(const char *name, const char *kind, const Machine *machine, uint32_t cpus,
                        Output *output)
{
    json_t *files = json_object_get(output->json, "files");
    json_t *file = json_push_object(files ? files : json_put(output->json, "files", json_array()));
    json_put_text(file, "name", name);
    json_put_text(file, "kind", kind);
    json_put_text(file, "machine", machine->name);
    json_put_count(file, "cpus", cpus);
    output_row(output, "files", json_incref(file));
    return file;
}

void check_report_scenario(const Scenario *scenario, const Program *program, Output *output)
{
    const Node *listed = node_get(scenario->root, "changes");
    size_t changes = listed ? listed->count : 0;
    json_t *file = add_file(scenario->name, "scenario", &program->machine, program->cpu_count, output);
    json_put_count(file, "requests", program->request_count);
    json_put_count(file, "locks", program->lock_count);
    json_put_count(file, "changes", changes);
    page_line(&output->page, "%s is well formed: %s, %s and %s, on %s of %s.", scenario->name,
              phrase_count(program->request_count, "request").text,
              phrase_count(program->lock_count, "lock").text, phrase_count((double)changes, "change").text,
              phrase_count(program->cpu_count, "CPU").text, machine_words(program->machine.name));
}

void check_report_machine(const char *name, const Machine *machine, Output *output)
{
    add_file(name, "machine", machine, machine_cpus(machine), output);
    page_line(&output->page, "%s is well formed: a machine with %s in %s.", name,
              phrase_count(machine_cpus(machine), "CPU").text,
              phrase_count(machine->level_count, "level").text);
}
