/* Taking a command's output to where it was asked for: standard output, -o, --plot and --report. */
#ifndef CLI_DELIVERY_H
#define CLI_DELIVERY_H

#include "cli/call.h"

/* Before the work: could each file be written, and would none replace an input or another? */
bool delivery_prepare(Call *call, Error *error);

/* Delivers all that it can, even after a part has failed. */
bool delivery_make(Call *call, Error *error);

#endif
