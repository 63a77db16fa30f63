/* Running a command in a guest under QEMU, with the plugin loaded. The guest has no network device, and can
 * write nothing of the host's but its results. */
#ifndef EVIDENCE_TRACE_HOST_GUEST_H
#define EVIDENCE_TRACE_HOST_GUEST_H

#include "evidence/trace/host/kernel.h"
#include "evidence/trace/job.h"
#include "evidence/trace/nfs_mix.h"

typedef struct {
    const Kernel *kernel;
    const char *const *command; /* it ends in NULL */
    const NfsMix *nfs;          /* in place of that; or NULL */
    const char *load, *disk;    /* or NULL */
    uint32_t cpus;
    double seconds; /* at most, for the server to come up and again for the span */
    bool traces_kernel;
    int console; /* a descriptor for what the guest prints; or -1 */

    bool sees_host;               /* or else it gets copies of the command's files; guest_boot() says */
    const char *booted;           /* the folder in the cache that guest_boot() gives */
    const char *plugin_arguments; /* each starts with a comma */
    const char *scratch;          /* an empty folder, which gets the results and LOG_FILE */
} GuestPlan;

/* Boots the guest and saves it, unless the cache has it already. RESULT_SECTIONS is then in `booted`. */
bool guest_boot(Arena *arena, GuestPlan *plan, const StudyOptions *options, Error *error);

/* Once `options` are cancelled the guest is stopped, and that is no failure. */
bool guest_run(Arena *arena, const GuestPlan *plan, const StudyOptions *options, Error *error);

/* Its text; NULL if the guest has not begun it. */
const char *guest_result(Arena *arena, const char *folder, GuestResult result);

#endif
