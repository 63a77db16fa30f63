/* From the words of a command line to a call, and back. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/call.h"

/* words[0] is the name of call->command. */
bool arguments_parse(Call *call, int count, char **words, Error *error);

/* The shell command that gives the same answer, without the flags that only say how and where to put it. */
void arguments_write(const Call *call, Text *line);

#endif
