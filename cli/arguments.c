#include "cli/arguments.h"

#include <getopt.h>
#include <math.h>
#include <string.h>

#include "base/names.h"
#include "report/render/escape.h"

/* What getopt_long() returns for an operand, and for the first row of the table. */
enum { OPERAND = 1, FIRST_ROW = 256 };

static bool check_choice(const Argument *argument, Arena *arena, Error *error)
{
    const Option *option = argument->option;
    Nearest nearest = {.typed = argument->text};
    for (char *rest = arena_text(arena, option->value); rest;) {
        const char *choice = strsep(&rest, "|");
        if (strcmp(choice, argument->text) == 0)
            return true;
        nearest_offer(&nearest, choice);
    }
    error_set(error, ERROR_INPUT, NO_PLACE, "--%s takes %s, not \"%s\"", option->name, option->value,
              argument->text);
    return nearest_suggest(&nearest, error);
}

static bool read_count(Argument *argument, Error *error)
{
    const Option *option = argument->option;
    double *count = &argument->number;
    if (quantity_parse_as(argument->text, NO_PLACE, UNIT_NUMBER, count, error) && *count == floor(*count) &&
        *count >= option->least && *count <= option->most)
        return true;
    return error_input(error, "--%s takes a whole number from %.0f to %.0f, not \"%s\"", option->name,
                       option->least, option->most, argument->text);
}

static bool read_quantity(Argument *argument, Error *error)
{
    const Option *option = argument->option;
    if (!quantity_parse_as(argument->text, NO_PLACE, option->unit, &argument->number, error))
        return error_input(error, "--%s: %s", option->name, error->message);
    if (!(argument->number > 0))
        return error_input(error, "--%s must be more than 0, not \"%s\"", option->name, argument->text);
    if (option->most > 0 && argument->number > option->most)
        return error_input(error, "--%s %s is over the limit of %g%s", option->name, argument->text,
                           option->most, option->unit == UNIT_TIME ? " s" : "");
    return true;
}

static bool is_accepted(const Call *call, const Option *option)
{
    const char *command = call->command->name;
    return option_applies(option, command) || (option->is_common && !option_find(option->name, command));
}

static bool add_argument(Call *call, const Option *option, const char *text, Error *error)
{
    if (!option_applies(option, call->command->name)) {
        notes_add(&call->notes, NO_PLACE, "--%s has no effect on %s", option->name, call->command->name);
        return true;
    }
    Argument *argument = ARENA_PUSH(&call->arena, call->arguments, call->argument_count);
    *argument = (Argument){.option = option, .text = text ? text : ""};
    if (option->kind != OPTION_FLAG && !*argument->text)
        return error_input(error, "--%s needs a value: %s", option->name, option->value);
    switch (option->kind) {
    case OPTION_CHOICE:
        return check_choice(argument, &call->arena, error);
    case OPTION_COUNT:
        return read_count(argument, error);
    case OPTION_QUANTITY:
        return read_quantity(argument, error);
    default:
        return true;
    }
}

static bool refuse_option(Call *call, const char *word, Error *error)
{
    const char *command = call->command->name;
    const char *typed = arena_slice(&call->arena, word, strcspn(word, "="));
    Nearest nearest = {.typed = typed};
    for (size_t i = 0; i < option_count; i++) {
        const char *name = arena_format(&call->arena, "--%s", options[i].name);
        if (option_applies(&options[i], command))
            nearest_offer(&nearest, name);
    }
    if (nearest.best && strcmp(nearest.best, typed) == 0)
        return error_input(error, "%s takes no value", typed);
    error_set(error, ERROR_INPUT, NO_PLACE, "%s has no option %s", command, typed);
    if (strlen(typed) > 2 && nearest.distance <= 2)
        return nearest_suggest(&nearest, error);
    error_append(error, "; see `hotline %s --help`", command);
    return false;
}

static const Option *find_option(const Call *call, int code)
{
    if (code >= FIRST_ROW)
        return &options[code - FIRST_ROW];
    for (size_t i = 0; i < option_count && code; i++)
        if (options[i].letter == code && is_accepted(call, &options[i]))
            return &options[i];
    return NULL;
}

/* getopt_long() accepts any clear prefix, but a script that used one would break when a flag was added. */
static bool is_abbreviated(const char *word, const Option *option)
{
    return word[1] == '-' && strcspn(word + 2, "=") != strlen(option->name);
}

static bool add_operand(Call *call, const char *word, Error *error)
{
    const Option *last = call->argument_count ? call->arguments[call->argument_count - 1].option : NULL;
    if (last && last->kind == OPTION_INPUTS)
        return add_argument(call, last, word, error);
    call->operands.items[call->operands.count++] = word;
    return true;
}

static bool check_operands(const Call *call, Error *error)
{
    const Command *command = call->command;
    if (call->operands.count < command->least_operands)
        return error_input(error, "%s needs more: hotline %s %s", command->name, command->name,
                           command->usage);
    if (call->operands.count > command->most_operands)
        return error_input(error, "\"%s\" is one word too many for: hotline %s %s",
                           call->operands.items[command->most_operands], command->name, command->usage);
    return true;
}

/* The command's rows as getopt_long() wants them. */
static struct option *describe_options(Call *call, char *letters)
{
    struct option *rows = ARENA_NEW(&call->arena, struct option, option_count + 1), *row = rows;
    letters = stpcpy(letters, "-:");
    for (size_t i = 0; i < option_count; i++) {
        const Option *option = &options[i];
        if (!is_accepted(call, option))
            continue;
        bool has_value = option->kind != OPTION_FLAG;
        *row++ = (struct option){option->name, has_value, NULL, FIRST_ROW + (int)i};
        if (option->letter)
            *letters++ = option->letter;
        if (option->letter && has_value)
            *letters++ = ':';
    }
    return rows;
}

bool arguments_parse(Call *call, int count, char **words, Error *error)
{
    char *letters = ARENA_NEW(&call->arena, char, 2 * option_count + 3);
    const struct option *rows = describe_options(call, letters);
    call->operands.items = ARENA_NEW(&call->arena, const char *, (size_t)count);
    while (optind < count) {
        const char *word = words[optind];
        int code = getopt_long(count, words, letters, rows, NULL);
        if (code == -1)
            break;
        if (code == OPERAND) {
            if (!add_operand(call, optarg, error))
                return false;
            continue;
        }
        const Option *option = find_option(call, code == ':' ? optopt : code);
        if (!option || is_abbreviated(word, option))
            return refuse_option(call, word, error);
        if (!add_argument(call, option, code == ':' ? NULL : optarg, error))
            return false;
    }
    while (optind < count)
        call->operands.items[call->operands.count++] = words[optind++];
    return call_has(call, "help") || check_operands(call, error);
}

static void write_operands(const Call *call, Text *line)
{
    for (size_t i = 0; i < call->operands.count; i++) {
        text_add(line, " ");
        escape_shell(line, call->operands.items[i]);
    }
}

void arguments_write(const Call *call, Text *line)
{
    bool look_like_flags = false;
    for (size_t i = 0; i < call->operands.count; i++)
        look_like_flags |= call->operands.items[i][0] == '-' && call->operands.items[i][1];
    text_format(line, "hotline %s", call->command->name);
    if (!look_like_flags)
        write_operands(call, line);
    for (size_t i = 0; i < call->argument_count; i++) {
        const Option *option = call->arguments[i].option;
        if (option->is_incidental || option->kind == OPTION_OUTPUT)
            continue;
        text_format(line, " --%s", option->name);
        if (option->kind != OPTION_FLAG) {
            text_add(line, " ");
            escape_shell(line, call->arguments[i].text);
        }
    }
    if (look_like_flags) {
        text_add(line, " --");
        write_operands(call, line);
    }
}
