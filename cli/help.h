/* What --help prints, from the tables of commands and options. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "base/text.h"
#include "cli/commands.h"

extern const char help_purpose[], help_names[], help_statuses[];

void help_write_overview(Text *out);
void help_write_command(const Command *command, Text *out);

#endif
