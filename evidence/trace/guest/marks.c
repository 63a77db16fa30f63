/* Speaking to the plugin. */
#include <linux/mempolicy.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "evidence/trace/guest/guest.h"

enum { SETTLING_MICROSECONDS = 20000, NAME_BYTES = 16 };

static char *stub;

void marks_send(Mark mark)
{
    void (*call)(const char *);
    memcpy(&call, &stub, sizeof call);
    call(stub + (size_t)mark * MARK_STRIDE);
}

static void place_stub(unsigned long node)
{
    unsigned long nodes = 1UL << node;
    stub =
        mmap(NULL, GUEST_PAGE_BYTES, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(stub == MAP_FAILED ? -1 : 0, "map", "a page");
    require(syscall(SYS_mbind, stub, GUEST_PAGE_BYTES, MPOL_BIND, &nodes, GUEST_NODES + 1, 0),
            "place a page in a node, which needs", "CONFIG_NUMA");
    memcpy(stub, marker_stubs[OWN_ARCHITECTURE], MARKER_BYTES);
    __builtin___clear_cache(stub, stub + MARKER_BYTES);
}

static _Noreturn void probe(void)
{
    char name[NAME_BYTES];
    snprintf(name, sizeof name, PROBE_NAME "%u", (unsigned)getpid() % 1000000);
    prctl(PR_SET_NAME, name);
    prctl(PR_SET_TIMERSLACK, PROBE_SLACK);
    usleep(SETTLING_MICROSECONDS);
    marks_send(MARK_PROBE);
    _exit(0);
}

void marks_arm(void)
{
    for (unsigned long node = 0; node < GUEST_NODES; node++) {
        place_stub(node);
        marks_send(MARK_MEMORY);
    }
    prctl(PR_SET_TIMERSLACK, UNTRACED_SLACK);
    marks_send(MARK_ARM);
    usleep(SETTLING_MICROSECONDS);
    pid_t child = (pid_t)require(fork(), "start", "the probe");
    if (child == 0)
        probe();
    waitpid(child, NULL, 0);
}
