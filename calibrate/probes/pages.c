#include "calibrate/probes/pages.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

#include "calibrate/probes/team.h"

static void pages_touch(void *context, uint32_t member)
{
    (void)member;
    Pages *pages = context;
    memset(pages->bytes, 0, pages->length);
}

bool pages_new(Pages *pages, size_t length, uint32_t cpu, Error *error)
{
    void *bytes = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bytes == MAP_FAILED)
        return error_failed(error, "cannot map %zu bytes: %s", length, strerror(errno));
    *pages = (Pages){bytes, length};
    /* Where it is granted, it keeps misses in the TLB out of the measurements. */
    madvise(bytes, length, MADV_HUGEPAGE);
    TeamOutcome outcome;
    if (team_run(&(Team){.cpus = &cpu, .size = 1, .work = pages_touch, .context = pages}, &outcome, error))
        return true;
    pages_free(pages);
    return false;
}

void pages_free(Pages *pages)
{
    if (pages->bytes)
        munmap(pages->bytes, pages->length);
    *pages = (Pages){0};
}
