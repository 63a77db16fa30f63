/* For commands that keep what they have gathered when they are told to stop. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdatomic.h>

/* The first SIGINT or SIGTERM sets the flag, and a second ends hotline. */
const atomic_bool *interrupt_catch(void);

#endif
