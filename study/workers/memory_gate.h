/* Runs of very large programs take turns, so that their memory does not grow with the number of threads. */
#ifndef STUDY_WORKERS_MEMORY_GATE_H
#define STUDY_WORKERS_MEMORY_GATE_H

#include "base/error.h"

/* Waits until the process has room for so many bytes, or nothing else has passed; then does the work. */
bool memory_gate_pass(size_t bytes, bool (*work)(void *context, Error *error), void *context, Error *error);

#endif
