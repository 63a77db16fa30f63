/* Running another program to its end, with no shell between. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <sys/types.h>

#include "base/text.h"

/* Starts zeroed, but for `input`. */
typedef struct {
    const Text *input; /* may be NULL */
    Text output, complaints;
    bool succeeded;
} Process;

/* `arguments` end in NULL, and the first is looked for on PATH. Gives 0 if it ran, and else an errno value.
 */
int process_run(Process *process, const char *const *arguments);

/* Waits for a child to end. False, with errno, if its status cannot be had, as when SIGCHLD is ignored. */
bool process_wait(pid_t child, int *status);

/* The last line of its standard error, where programs tend to give their reason. */
const char *process_last_complaint(const Process *process);

void process_free(Process *process);

#endif
