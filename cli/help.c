#include "cli/help.h"

#include <string.h>

#include "cli/options.h"
#include "report/render/terminal.h"

enum { HELP_COLUMNS = 80, HELP_INDENT = 26 };

const char help_purpose[] = "hotline simulates cacheline and lock contention in multiprocessor RPC and NFS "
                            "servers, and predicts what a change will gain before you write it.";
const char help_names[] = "A SCENARIO is the path of a YAML file, - for standard input, or a name from "
                          "`hotline list`. Results go to standard output; progress and warnings go to "
                          "standard error.";
const char help_statuses[] = "0 done, 1 the work failed, 2 the command or an input was wrong.";

static void write_paragraph(const char *words, Text *out)
{
    text_add(out, "\n");
    terminal_wrap(out, words, 0, 0, HELP_COLUMNS);
}

void help_write_overview(Text *out)
{
    text_add(out, "Usage: hotline COMMAND [ARGUMENTS] [OPTIONS]\n");
    write_paragraph(help_purpose, out);
    text_add(out, "\nCommands:\n");
    for (size_t i = 0; i < command_count; i++)
        text_format(out, "  %-10s %s\n", commands[i].name, commands[i].summary);
    text_add(out, "\nTo begin:\n"
                  "  hotline trace -o before -- ./server        what your program shares\n"
                  "  hotline predict before --on xeon-8480      what to fix, for a large machine\n"
                  "  hotline compare counter-removal            a published case\n"
                  "  hotline show rpc > mine.yaml               a server of your own, to edit\n"
                  "  hotline run mine.yaml                      what limits it\n"
                  "  hotline advise mine.yaml --plot fixes.svg  the best fix, with a figure\n");
    write_paragraph(help_names, out);
    text_format(out, "\nExit status: %s\n", help_statuses);
    text_add(out, "`hotline COMMAND --help` lists a command's options; --version gives the version.\n");
}

static void write_option(const Option *option, Text *out)
{
    size_t start = out->length;
    text_add(out, "  ");
    if (option->letter)
        text_format(out, "-%c, ", option->letter);
    text_format(out, "--%s%s%s", option->name, option->value ? " " : "", option->value ? option->value : "");
    size_t column = out->length - start;
    if (column >= HELP_INDENT) {
        text_add(out, "\n");
        column = 0;
    }
    text_format(out, "%*s", (int)(HELP_INDENT - column), "");
    terminal_wrap(out, option->help, HELP_INDENT, HELP_INDENT, HELP_COLUMNS);
}

void help_write_command(const Command *command, Text *out)
{
    text_format(out, "Usage: hotline %s [OPTIONS] %s\n\n%s\n", command->name, command->usage,
                command->summary);
    write_paragraph(command->description, out);
    text_add(out, "\nOptions:\n");
    for (size_t i = 0; i < option_count; i++)
        if (option_applies(&options[i], command->name))
            write_option(&options[i], out);
    text_add(out, "\nExamples:\n");
    for (const char *line = command->examples; *line;) {
        size_t length = strcspn(line, "\n");
        text_format(out, "  %.*s\n", (int)length, line);
        line += length + (line[length] == '\n');
    }
}
