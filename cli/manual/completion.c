#include <string.h>

#include "cli/commands.h"
#include "cli/manual/manual.h"
#include "cli/options.h"
#include "model/bundled.h"
#include "model/scenario/machine.h"

static void add_bundled(Text *out, unsigned kinds)
{
    for (size_t i = 0; i < bundled_count; i++)
        if (bundled_files[i].kind & kinds)
            text_format(out, " %s", bundled_files[i].name);
}

/* The words between the bars of "a|b|c" or "[a|b|c]". */
static void add_choices(Text *out, const char *choices)
{
    for (; *choices; choices++)
        text_add_bytes(out, strchr("[|]", *choices) ? " " : choices, 1);
}

static void add_values(Text *out, const Option *option)
{
    if (option->kind == OPTION_CHOICE)
        add_choices(out, option->value);
    else if (strcmp(option->name, "machine") == 0)
        add_bundled(out, BUNDLED_MACHINE);
    else if (strcmp(option->name, "server") == 0)
        add_bundled(out, BUNDLED_SERVER);
    else if (strcmp(option->name, "without") == 0)
        for (size_t i = 0; i < machine_parameter_count; i++)
            text_format(out, " %s", machine_parameters[i].off ? machine_parameters[i].name : "");
}

static void add_operands(Text *out, const Command *command)
{
    if (strstr(command->usage, "SCENARIO"))
        add_bundled(out, BUNDLED_SCENARIOS);
    if (strstr(command->usage, "MACHINE"))
        add_bundled(out, BUNDLED_MACHINE);
    if (!command->usage[strspn(command->usage, "[|]abcdefghijklmnopqrstuvwxyz")])
        add_choices(out, command->usage);
}

static void add_command(Text *out, const Command *command)
{
    text_format(out, "    %s)\n        flags=\"", command->name);
    for (size_t i = 0; i < option_count; i++)
        if (option_applies(&options[i], command->name))
            text_format(out, " --%s", options[i].name);
    text_add(out, "\"\n        case $previous in\n");
    for (size_t i = 0; i < option_count; i++) {
        const Option *option = &options[i];
        if (option->kind == OPTION_FLAG || !option_applies(option, command->name))
            continue;
        text_format(out, "        --%s", option->name);
        if (option->letter)
            text_format(out, " | -%c", option->letter);
        text_add(out, ") words=\"");
        add_values(out, option);
        text_add(out, "\" ;;\n");
    }
    text_add(out, "        *) words=\"");
    add_operands(out, command);
    text_add(out, "\" ;;\n        esac ;;\n");
}

void completion_write(Text *out)
{
    text_add(out, "# Bash completion for hotline. Where it offers nothing, bash offers files.\n"
                  "_hotline() {\n"
                  "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
                  "    local flags=\"--help --version\" words=\"");
    for (size_t i = 0; i < command_count; i++)
        text_format(out, " %s", commands[i].name);
    text_add(out, "\"\n    ((COMP_CWORD > 1)) && case ${COMP_WORDS[1]} in\n");
    for (size_t i = 0; i < command_count; i++)
        add_command(out, &commands[i]);
    text_add(
        out,
        "    esac\n"
        "    [[ $current == -* ]] && words=$flags\n"
        "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
        "    if ((COMP_CWORD > 1 && ${#COMPREPLY[@]} > 0)) && [[ $current != -* ]]; then\n"
        "        mapfile -t -O \"${#COMPREPLY[@]}\" COMPREPLY < <(compgen -f -X '!*.y*ml' -- \"$current\")\n"
        "    fi\n"
        "}\n"
        "complete -o default -o filenames -F _hotline hotline\n");
}
