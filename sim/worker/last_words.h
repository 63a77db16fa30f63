/* The cause of a SimGrid abort, picked out of what it printed. */
#ifndef SIM_WORKER_LAST_WORDS_H
#define SIM_WORKER_LAST_WORDS_H

#include "base/text.h"

/* Appends one line, without backtraces or control characters; nothing if `log` is an empty file. */
void last_words_read(int log, Text *words);

#endif
