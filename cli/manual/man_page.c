#include <string.h>

#include "cli/help.h"
#include "cli/manual/manual.h"
#include "cli/options.h"

/* Keeps hyphens and quotes as they must be typed, and a leading dot from being a request. */
static void add_escaped(Text *out, const char *text)
{
    text_add(out, "\\&");
    for (; *text; text++) {
        const char *escape = *text == '-'    ? "\\-"
                             : *text == '\\' ? "\\e"
                             : *text == '\'' ? "\\(aq"
                             : *text == '`'  ? "\\(ga"
                                             : NULL;
        text_add_bytes(out, escape ? escape : text, escape ? strlen(escape) : 1);
    }
}

static void add_line(Text *out, const char *before, const char *text)
{
    text_add(out, before);
    add_escaped(out, text);
    text_add(out, "\n");
}

static void add_command(Text *out, const Command *command)
{
    text_format(out, ".SS hotline %s ", command->name);
    add_line(out, "", command->usage);
    add_line(out, "", command->summary);
    add_line(out, ".PP\n", command->description);
    add_line(out, ".PP\n.RS\n.EX\n", command->examples);
    text_add(out, ".EE\n.RE\n");
}

static void add_option(Text *out, const Option *option)
{
    text_add(out, ".TP\n\\fB");
    if (option->letter)
        text_format(out, "\\-%c, ", option->letter);
    text_add(out, "\\-\\-");
    add_escaped(out, option->name);
    text_add(out, "\\fR \\fI");
    add_escaped(out, option->value ? option->value : "");
    add_line(out, "\\fR\n", option->help);
    text_add(out, ".br\nFor:");
    const char *separator = " ";
    for (size_t i = 0; option->commands && i < command_count; i++)
        if (option_applies(option, commands[i].name)) {
            text_format(out, "%s%s", separator, commands[i].name);
            separator = ", ";
        }
    text_add(out, option->commands ? ".\n" : " every command.\n");
}

void man_page_write(Text *out)
{
    text_add(out, ".TH HOTLINE 1 \"\" \"hotline " HOTLINE_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
                  ".SH NAME\nhotline \\- simulate cacheline and lock contention in servers\n"
                  ".SH SYNOPSIS\n.B hotline\n.I COMMAND\n.RI [ ARGUMENTS \"] [\" OPTIONS ]\n");
    add_line(out, ".SH DESCRIPTION\n", help_purpose);
    add_line(out, ".PP\n", help_names);
    text_add(out, ".SH COMMANDS\n");
    for (size_t i = 0; i < command_count; i++)
        add_command(out, &commands[i]);
    text_add(out, ".SH OPTIONS\n");
    for (size_t i = 0; i < option_count; i++)
        add_option(out, &options[i]);
    add_line(out, ".SH EXIT STATUS\n", help_statuses);
    text_add(
        out,
        ".SH ENVIRONMENT\n"
        ".TP\n.B NO_COLOR\nIf it is set, answers are not shown in bold.\n"
        ".TP\n.B HOTLINE_WORKER\nThe path of hotline\\-worker, which runs SimGrid, if it has been moved.\n"
        ".SH SEE ALSO\n.BR perf (1),\n.BR gnuplot (1).\nThe full manual is in hotline's docs folder.\n");
}
