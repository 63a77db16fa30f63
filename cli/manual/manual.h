/* The man page and bash completion, made at build time from the tables of commands and options. */
#ifndef CLI_MANUAL_MANUAL_H
#define CLI_MANUAL_MANUAL_H

#include "base/text.h"

void man_page_write(Text *out);
void completion_write(Text *out);

#endif
