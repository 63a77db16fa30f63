#include <stdlib.h>
#include <string.h>

#include "cli/call.h"
#include "model/program/program.h"
#include "model/yaml/path.h"
#include "report/answers/inputs/import_report.h"

/* The model is built around a count, so one that --set gives must be known from the start. */
static uint32_t stated_count(Call *call, const char *option, const char *path)
{
    double count = call_number(call, option, 0);
    WordList sets = call_list(call, "set");
    for (size_t i = 0; i < sets.count && count == 0; i++) {
        size_t length = path_length(sets.items[i]);
        Error unused;
        if (length == strlen(path) && strncmp(sets.items[i], path, length) == 0 && sets.items[i][length])
            quantity_parse_as(sets.items[i] + length + 1, NO_PLACE, UNIT_NUMBER, &count, &unused);
    }
    return count >= 1 && count <= LIMIT_CLIENTS ? (uint32_t)count : 0;
}

static bool apply_sets(Call *call, Scenario *scenario, Error *error)
{
    WordList sets = call_list(call, "set");
    for (size_t i = 0; i < sets.count; i++) {
        size_t length = path_length(sets.items[i]);
        if (!sets.items[i][length])
            return error_input(error, "--set %s has no value; write PATH=VALUE", sets.items[i]);
        if (!scenario_set(scenario, arena_slice(&call->arena, sets.items[i], length),
                          sets.items[i] + length + 1, &call->notes, error))
            return false;
    }
    Program *program = program_compile(scenario, NULL, NULL, error);
    if (program)
        program_free(program);
    return program != NULL;
}

static bool import_loaded(Call *call, EvidenceFile *files, Error *error)
{
    WordList spinners = call_list(call, "spin");
    StatedFacts stated = {
        .throughput = call_number(call, "throughput", 0),
        .seconds = call_number(call, "seconds", 0),
        .busy = call_number(call, "busy", 0),
        .cpus = (uint32_t)call_number(call, "cpus", 0),
        .threads = stated_count(call, "threads", "server.threads"),
        .clients = stated_count(call, "clients", "load.clients"),
        .machine = call_text(call, "machine"),
        .server = call_text(call, "server"),
        .spin_symbols = spinners.items,
        .spin_symbol_count = spinners.count,
    };
    Imported imported;
    if (!import_files(files, call->operands.count, &stated, &imported, &call->notes, error))
        return false;
    const char *path = call_text(call, "output");
    path = path && strcmp(path, "-") != 0 ? path : NULL;
    bool done =
        apply_sets(call, imported.scenario, error) && import_report(&imported, path, &call->output, error);
    if (done)
        scenario_write(imported.scenario, path, &call->output.file);
    imported_free(&imported);
    return done;
}

bool command_import(Call *call, Error *error)
{
    EvidenceFile *files = NEW(EvidenceFile, call->operands.count);
    size_t loaded = 0;
    while (loaded < call->operands.count &&
           evidence_load(call->operands.items[loaded], &files[loaded], &call->notes, error))
        loaded++;
    bool done = loaded == call->operands.count && import_loaded(call, files, error);
    while (loaded)
        evidence_free(&files[--loaded]);
    free(files);
    return done;
}
