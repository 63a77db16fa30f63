/* Running a command in a guest under QEMU, with the plugin loaded. The guest has no network device, and can
 * write nothing of the host's but its results. */
#ifndef EVIDENCE_TRACE_HOST_MACHINE_H
#define EVIDENCE_TRACE_HOST_MACHINE_H

#include "evidence/trace/host/kernel.h"

#define LOG_FILE "log"
#define RESULTS_FOLDER "results"

typedef struct {
    const Kernel *kernel;
    const char *const *command; /* it ends in NULL */
    const char *load, *disk;    /* or NULL */
    uint32_t cpus;
    double seconds; /* at most, for the server to come up and again for the span */
    bool traces_kernel;
    const char *plugin_arguments; /* each starts with a comma */
    const char *scratch;          /* an empty folder, which gets LOG_FILE and RESULTS_FOLDER */
    int console;                  /* a descriptor for what the guest prints; or -1 */
} GuestPlan;

/* Once `options` are cancelled the guest is stopped, and that is no failure. */
bool guest_run(Arena *arena, const GuestPlan *plan, const StudyOptions *options, Error *error);

#endif
