#include "cli/call_import.h"

#include <string.h>

#include "evidence/input_files.h"
#include "model/program/program.h"
#include "model/yaml/path.h"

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

static bool adjust(Call *call, Scenario *scenario, Error *error)
{
    Program *program =
        call_adjust_imported(call, scenario, error) ? program_compile(scenario, NULL, NULL, error) : NULL;
    if (program)
        program_free(program);
    return program != NULL;
}

static bool import_operands(Call *call, WordList paths, Notes *notes, Imported *imported, Error *error)
{
    WordList spinners = call_list(call, "spin");
    ImportFlags stated = {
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
    if (!import_paths(paths.items, paths.count, &stated, imported, notes, error))
        return false;
    if (adjust(call, imported->scenario, error))
        return true;
    imported_free(imported);
    return false;
}

bool call_import(Call *call, Imported *imported, Error *error)
{
    return import_operands(call, call->operands, &call->notes, imported, error);
}

/* Of two traces, the first is used. */
bool call_import_after(Call *call, Imported *imported, Error *error)
{
    WordList paths = {0};
    *ARENA_PUSH(&call->arena, paths.items, paths.count) = call_text(call, "after");
    Imported alone;
    if (!import_paths(paths.items, 1, &(ImportFlags){0}, &alone, &call->notes, error))
        return false;
    bool is_traced = alone.is_traced;
    imported_free(&alone);
    for (size_t i = 0; i < call->operands.count; i++)
        if (!input_is_sketch(call->operands.items[i]))
            *ARENA_PUSH(&call->arena, paths.items, paths.count) = call->operands.items[i];
    return is_traced ? import_operands(call, paths, NULL, imported, error)
                     : error_input(error, "--after takes a trace, and %s is none", paths.items[0]);
}
