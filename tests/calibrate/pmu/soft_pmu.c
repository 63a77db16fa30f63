/* Preloaded, this gives any host a PMU, underneath the real PAPI and libpfm4: a cycle is a nanosecond on a
 * CPU, and any other hardware event is a page fault. It is steered by these variables:
 *
 * SOFT_PMU           the PMU that libpfm4 is to find; without it, libpfm4 does not know the CPU
 * SOFT_PMU_CPUINFO   a file to stand for /proc/cpuinfo
 * SOFT_PMU_PARANOID  kernel.perf_event_paranoid, as PAPI reads it (default: 1)
 * SOFT_PMU_USER      if set, PAPI is told that it is not root
 * SOFT_PMU_LOG       a file that gets the code of each raw event
 * SOFT_PMU_IDLE      if set, counters on other threads count nothing
 * SOFT_PMU_DENIED    a thread that may not be counted
 * SOFT_PMU_LEAVER    a thread that is sent SIGUSR1, and has gone, just before it is attached to */
#include <dlfcn.h>
#include <errno.h>
#include <linux/perf_event.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))
#define NEXT(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

enum { ARGUMENTS = 6, NOBODY = 65534, MOST_LOOKS = 5000, CODE_BITS = 0xFFFF };
enum { INTEL_CYCLES = 0x3C, AMD_CYCLES = 0x76, ARM_CYCLES = 0x11 };

EXPORTED int pfm_initialize(void);

/* libpfm4 asks the processor itself, so the only way to change its mind is its own variable. */
EXPORTED int pfm_initialize(void)
{
    bool is_forced = getenv("LIBPFM_FORCE_PMU");
    const char *pmu = getenv("SOFT_PMU");
    setenv("LIBPFM_FORCE_PMU", pmu ? pmu : "perf", 0);
    int result = NEXT(pfm_initialize)();
    if (!is_forced)
        unsetenv("LIBPFM_FORCE_PMU");
    return result;
}

EXPORTED FILE *fopen(const char *path, const char *mode)
{
    char *level = getenv("SOFT_PMU_PARANOID");
    level = level ? level : "1";
    const char *cpuinfo = getenv("SOFT_PMU_CPUINFO");
    if (strcmp(path, "/proc/sys/kernel/perf_event_paranoid") == 0)
        return fmemopen(level, strlen(level), "r");
    return NEXT(fopen)(cpuinfo && strcmp(path, "/proc/cpuinfo") == 0 ? cpuinfo : path, mode);
}

EXPORTED uid_t getuid(void)
{
    return getenv("SOFT_PMU_USER") ? NOBODY : NEXT(getuid)();
}

static bool is_named(const char *variable, pid_t thread)
{
    const char *value = getenv(variable);
    return value && thread > 0 && strtol(value, NULL, 10) == thread;
}

static void see_off(pid_t thread)
{
    char path[32];
    snprintf(path, sizeof path, "/proc/%d", thread);
    kill(thread, SIGUSR1);
    for (int look = 0; look < MOST_LOOKS && access(path, F_OK) == 0; look++)
        usleep(1000);
}

static void soften(struct perf_event_attr *event, pid_t thread)
{
    unsigned long long code = event->config & CODE_BITS;
    const char *log_path = getenv("SOFT_PMU_LOG");
    FILE *log = event->type == PERF_TYPE_RAW && log_path ? fopen(log_path, "ae") : NULL;
    if (log) {
        fprintf(log, "%llx\n", code);
        fclose(log);
    }
    bool is_cycles =
        event->type == PERF_TYPE_HARDWARE || code == INTEL_CYCLES || code == AMD_CYCLES || code == ARM_CYCLES;
    event->type = PERF_TYPE_SOFTWARE;
    event->config = thread > 0 && getenv("SOFT_PMU_IDLE") ? PERF_COUNT_SW_DUMMY
                    : is_cycles                           ? PERF_COUNT_SW_TASK_CLOCK
                                                          : PERF_COUNT_SW_PAGE_FAULTS;
}

static long open_event(struct perf_event_attr event, pid_t thread, const long *rest)
{
    if (is_named("SOFT_PMU_LEAVER", thread))
        see_off(thread);
    if (is_named("SOFT_PMU_DENIED", thread)) {
        errno = EACCES;
        return -1;
    }
    if (event.type == PERF_TYPE_HARDWARE || event.type == PERF_TYPE_RAW)
        soften(&event, thread);
    event.size = sizeof event;
    return NEXT(syscall)(SYS_perf_event_open, &event, thread, rest[0], rest[1], rest[2]);
}

EXPORTED long syscall(long number, ...)
{
    long words[ARGUMENTS];
    va_list list;
    va_start(list, number);
    for (int i = 0; i < ARGUMENTS; i++)
        words[i] = va_arg(list, long);
    va_end(list);
    if (number != SYS_perf_event_open)
        return NEXT(syscall)(number, words[0], words[1], words[2], words[3], words[4], words[5]);
    struct perf_event_attr event = {0};
    memcpy(&event, (const void *)words[0], PERF_ATTR_SIZE_VER0); // NOLINT(performance-no-int-to-ptr)
    return open_event(event, (pid_t)words[1], words + 2);
}
