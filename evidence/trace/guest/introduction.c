/* Showing the plugin where the guest's CPUs, memory and tasks are. */
#include <linux/mempolicy.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "evidence/trace/guest/guest.h"

enum { SETTLING_MICROSECONDS = 20000, NAME_BYTES = 16 };

static void place_stub_in(unsigned long node)
{
    unsigned long nodes = 1UL << node;
    char *page = marks_new_page();
    require(syscall(SYS_mbind, page, GUEST_PAGE_BYTES, MPOL_BIND, &nodes, GUEST_NODES + 1, 0),
            "place a page in a node, which needs", "CONFIG_NUMA");
    marks_open(page);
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

static void visit_cpus(void)
{
    cpu_set_t all, one;
    sched_getaffinity(0, sizeof all, &all);
    for (uint32_t cpu = 0; CPU_ISSET(cpu, &all); cpu++) {
        CPU_ZERO(&one);
        CPU_SET(cpu, &one);
        sched_setaffinity(0, sizeof one, &one);
        marks_parcel()->number = cpu;
        marks_send(MARK_CPU);
    }
    sched_setaffinity(0, sizeof all, &all);
}

void introduce_guest(void)
{
    visit_cpus();
    for (unsigned long node = 0; node < GUEST_NODES; node++) {
        place_stub_in(node);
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
