/* Speaking to the plugin. */
#include <linux/mempolicy.h>
#include <sched.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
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

static Parcel *parcel(void)
{
    return (Parcel *)(stub + PARCEL_START);
}

static ssize_t send_bytes(void *result, const char *bytes, size_t length)
{
    size_t sent = 0;
    do {
        *parcel() =
            (Parcel){.number = *(GuestResult *)result, .length = (uint32_t)MIN(length - sent, PARCEL_BYTES)};
        memcpy(parcel()->bytes, bytes + sent, parcel()->length);
        marks_send(MARK_SEND);
    } while ((sent += parcel()->length) < length);
    return (ssize_t)length;
}

FILE *result_open(GuestResult result)
{
    static GuestResult numbers[RESULT_COUNT];
    numbers[result] = result;
    send_bytes(&numbers[result], "", 0);
    return fopencookie(&numbers[result], "w", (cookie_io_functions_t){.write = send_bytes});
}

size_t input_copy(uint32_t number, FILE *to)
{
    for (*parcel() = (Parcel){.number = number};; parcel()->offset += parcel()->length) {
        marks_send(MARK_FETCH);
        if (parcel()->length == 0)
            return parcel()->offset;
        fwrite(parcel()->bytes, 1, parcel()->length, to);
    }
}

static char *new_page(void)
{
    return mmap(NULL, GUEST_PAGE_BYTES, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1,
                0);
}

static void place_stub(char *page)
{
    stub = memcpy(page, marker_stubs[OWN_ARCHITECTURE], MARKER_BYTES);
    __builtin___clear_cache(stub, stub + MARKER_BYTES);
}

void marks_open(void)
{
    place_stub(new_page());
}

static void place_stub_in(unsigned long node)
{
    unsigned long nodes = 1UL << node;
    char *page = new_page();
    require(syscall(SYS_mbind, page, GUEST_PAGE_BYTES, MPOL_BIND, &nodes, GUEST_NODES + 1, 0),
            "place a page in a node, which needs", "CONFIG_NUMA");
    place_stub(page);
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
        parcel()->number = cpu;
        marks_send(MARK_CPU);
    }
    sched_setaffinity(0, sizeof all, &all);
}

void marks_arm(void)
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
