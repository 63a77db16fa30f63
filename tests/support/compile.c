#include "tests/support/compile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "model/edits/change.h"
#include "tests/support/check.h"

static Scenario *parse_formatted(const char *format, va_list arguments)
{
    char *text;
    require(vasprintf(&text, format, arguments) >= 0);
    Error error;
    Scenario *scenario = scenario_parse("test.yaml", text, strlen(text), NULL, &error);
    free(text);
    require_ok(scenario, error);
    return scenario;
}

Scenario *parse_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Scenario *scenario = parse_formatted(format, arguments);
    va_end(arguments);
    return scenario;
}

static Program *try_compile(const Scenario *scenario, const char *change, Error *error)
{
    if (!change)
        return program_compile(scenario, NULL, NULL, error);
    Scenario *changed = change_apply(scenario, change, NULL, error);
    if (!changed)
        return NULL;
    Program *program = program_compile(changed, NULL, NULL, error);
    scenario_free(changed);
    return program;
}

Program *compile_changed(const Scenario *scenario, const char *change)
{
    Error error;
    Program *program = try_compile(scenario, change, &error);
    require_ok(program, error);
    return program;
}

Program *compile_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Scenario *scenario = parse_formatted(format, arguments);
    va_end(arguments);
    Program *program = compile_changed(scenario, NULL);
    scenario_free(scenario);
    return program;
}

Error compile_error(const char *text, const char *change)
{
    Error error = {0};
    Scenario *scenario = scenario_parse("test.yaml", text, strlen(text), NULL, &error);
    if (scenario && try_compile(scenario, change, &error))
        check_failed(__FILE__, __LINE__, "this was accepted:\n%s", text);
    if (scenario)
        scenario_free(scenario);
    assert_int_equal(error.kind, ERROR_INPUT);
    return error;
}

uint32_t find_object(const Program *program, const char *name)
{
    for (uint32_t i = 0; i < program->object_count; i++)
        if (strcmp(program_name(program, program->objects[i].name), name) == 0)
            return i;
    check_failed(__FILE__, __LINE__, "no object is named %s", name);
}

uint32_t find_lock(const Program *program, const char *name)
{
    uint32_t lock = program->objects[find_object(program, name)].lock;
    require(lock != NONE);
    return lock;
}

uint32_t find_function(const Program *program, const char *name)
{
    for (uint32_t i = 0; i < program->function_count; i++)
        if (strcmp(program_name(program, program->functions[i].name), name) == 0)
            return i;
    check_failed(__FILE__, __LINE__, "no function is named %s", name);
}
