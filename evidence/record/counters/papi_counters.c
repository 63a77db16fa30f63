/* Counters on PAPI. Without a PMU it still lists and finds hardware events, so each is tried by counting. */
#include <errno.h>
#include <papi.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "evidence/record/counters/counters.h"
#include "evidence/record/counters/events.h"

#define FORCED_PMU "LIBPFM_FORCE_PMU"

enum { MOST_EVENTS = 2 + EVENTS_IN_SUM };

/* The events of one set, in this order. Any may be left out. */
typedef struct {
    bool task_clock, kernel;
    const char *cycles;
    const TransferEvents *transfers;
} EventSelection;

struct Counting {
    EventSelection selection;
    int set; /* PAPI_NULL if there are only timers */
    long long start_nanoseconds;
    bool is_caller;
};

static Counters papi_counters;
static EventSelection best;
static _Thread_local unsigned sets_open;

static unsigned long thread_identity(void)
{
    return (unsigned long)pthread_self();
}

static bool set_attach(int set, pid_t thread)
{
    PAPI_option_t inherit = {.inherit = {.eventset = set, .inherit = PAPI_INHERIT_ALL}};
    return PAPI_attach(set, (unsigned long)thread) == PAPI_OK &&
           PAPI_set_opt(PAPI_INHERIT, &inherit) == PAPI_OK;
}

static bool set_fill(int set, const EventSelection *selection, pid_t thread)
{
    PAPI_option_t domain = {.domain = {.eventset = set, .domain = PAPI_DOM_USER | PAPI_DOM_KERNEL}};
    if (PAPI_assign_eventset_component(set, 0) != PAPI_OK || (thread && !set_attach(set, thread)) ||
        (selection->kernel && PAPI_set_opt(PAPI_DOMAIN, &domain) != PAPI_OK))
        return false;
    if (selection->cycles && PAPI_add_named_event(set, selection->cycles) != PAPI_OK)
        return false;
    for (size_t i = 0; selection->transfers && i < EVENTS_IN_SUM && selection->transfers->events[i]; i++)
        if (PAPI_add_named_event(set, selection->transfers->events[i]) != PAPI_OK)
            return false;
    return !selection->task_clock || PAPI_add_named_event(set, "perf::TASK-CLOCK") == PAPI_OK;
}

/* PAPI keeps state for each thread until told, and thread identities are used again. */
static void set_close(int *set)
{
    PAPI_cleanup_eventset(*set);
    PAPI_destroy_eventset(set);
    if (--sets_open == 0)
        PAPI_unregister_thread();
}

static int set_open(const EventSelection *selection, pid_t thread)
{
    int set = PAPI_NULL;
    if (PAPI_create_eventset(&set) != PAPI_OK)
        return PAPI_NULL;
    sets_open++;
    errno = EINVAL; /* unless a system call of PAPI's fails */
    if (set_fill(set, selection, thread) && PAPI_start(set) == PAPI_OK)
        return set;
    int failure = errno;
    set_close(&set);
    errno = failure;
    return PAPI_NULL;
}

static Counts set_finish(int set, const EventSelection *selection)
{
    long long values[MOST_EVENTS] = {0};
    const long long *next = values;
    Counts counts = NO_COUNTS;
    bool stopped = PAPI_stop(set, values) == PAPI_OK;
    set_close(&set);
    if (!stopped)
        return counts;
    if (selection->cycles)
        counts.cycles = (double)*next++;
    if (selection->transfers)
        counts.transfers = 0;
    for (size_t i = 0; selection->transfers && i < EVENTS_IN_SUM && selection->transfers->events[i]; i++)
        counts.transfers += (double)*next++;
    if (selection->task_clock)
        counts.cpu_seconds = (double)*next * 1e-9;
    return counts;
}

Counting *counters_start(pid_t thread)
{
    if (!counters_from_papi()->has_cycles && thread) {
        errno = ENODEV;
        return NULL;
    }
    Counting *counting = malloc(sizeof *counting);
    if (!counting)
        return NULL;
    *counting = (Counting){.selection = best, .set = PAPI_NULL, .is_caller = thread == 0};
    if (best.cycles || best.task_clock)
        counting->set = set_open(&best, thread);
    if (thread && counting->set == PAPI_NULL) {
        free(counting);
        return NULL;
    }
    if (PAPI_is_initialized())
        counting->start_nanoseconds = PAPI_get_virt_nsec();
    return counting;
}

Counts counters_stop(Counting *counting)
{
    Counts counts = counting->set == PAPI_NULL ? NO_COUNTS : set_finish(counting->set, &counting->selection);
    if (isnan(counts.cpu_seconds) && counting->is_caller && PAPI_is_initialized())
        counts.cpu_seconds = (double)(PAPI_get_virt_nsec() - counting->start_nanoseconds) * 1e-9;
    free(counting);
    return counts;
}

/* Takes the selection as the best if it counts. Some hypervisors offer a PMU that always reads 0. */
static bool try_selection(EventSelection selection)
{
    int set = set_open(&selection, 0);
    if (set == PAPI_NULL)
        return false;
    Counts counts = set_finish(set, &selection);
    if (!(selection.cycles ? counts.cycles > 0 : counts.cpu_seconds >= 0))
        return false;
    best = selection;
    return true;
}

static void select_events(void)
{
    /* A forced PMU has none of the generic perf:: events, and PAPI 7.0 has no presets for the newest PMUs. */
    static const char *const cycle_events[] = {"PAPI_TOT_CYC", "perf::CYCLES", "UNHALTED_CORE_CYCLES",
                                               "CYCLES_NOT_IN_HALT", "CPU_CYCLES"};
    for (size_t i = 0; i < COUNT_OF(cycle_events) && !best.cycles; i++)
        try_selection((EventSelection){.cycles = cycle_events[i]});
    if (!best.cycles) {
        try_selection((EventSelection){.task_clock = true});
        return;
    }
    try_selection((EventSelection){.cycles = best.cycles, .kernel = true});
    for (size_t i = 0; i < transfer_events_count && !best.transfers; i++)
        try_selection(
            (EventSelection){.cycles = best.cycles, .kernel = best.kernel, .transfers = &transfer_events[i]});
}

/* NULL if PAPI's perf_event component works. */
static const char *why_disabled(void)
{
    const PAPI_component_info_t *component = PAPI_is_initialized() ? PAPI_get_component_info(0) : NULL;
    return !component            ? "it does not start, or is not the version that hotline was built with"
           : component->disabled ? component->disabled_reason
                                 : NULL;
}

static void explain_no_cycles(Counters *counters)
{
    const char *reason = why_disabled();
    const char *remedy =
        !reason ? "counters need a PMU (bare metal, or a virtual machine that is given one), and root or "
                  "`sysctl kernel.perf_event_paranoid=1`"
        : strstr(reason, "paranoid")
            ? "at that setting PAPI refuses root too, so run `sysctl kernel.perf_event_paranoid=1`"
        : strstr(reason, "libpfm4")
            ? "libpfm4 does not know this CPU, so install a newer one, or set " FORCED_PMU
              " to a PMU with the same codes"
            : "see papi_component_avail";
    snprintf(counters->limitation, sizeof counters->limitation,
             "PAPI has no hardware counters here%s%.200s%s, so figures are timed with its %s; %s",
             reason ? " (" : "", reason ? reason : "", reason ? ")" : "",
             best.task_clock ? "software events and timers" : "timers", remedy);
}

static void describe(Counters *counters)
{
    counters->has_cycles = best.cycles != NULL;
    counters->sees_kernel = best.kernel;
    counters->has_transfers = best.transfers != NULL;
    counters->transfers_are_proxy = best.transfers && best.transfers->is_proxy;
    for (size_t i = 0; best.transfers && i < EVENTS_IN_SUM && best.transfers->events[i]; i++) {
        size_t used = strlen(counters->events);
        snprintf(counters->events + used, sizeof counters->events - used, "%s%s", i ? " + " : "",
                 best.transfers->events[i]);
    }
    if (!best.cycles)
        explain_no_cycles(counters);
    else if (!best.transfers)
        snprintf(
            counters->limitation, sizeof counters->limitation,
            "PAPI counts cycles here but offers no known cache-to-cache event, so transfers go unchecked; "
            "a newer PAPI and libpfm4 may have one");
}

/* A component that has failed once stays disabled, so a child process does the asking. */
static bool works_unforced(void)
{
    pid_t child = fork();
    if (child == 0)
        _exit(PAPI_library_init(PAPI_VER_CURRENT) != PAPI_VER_CURRENT || why_disabled());
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status == 0;
}

static void papi_open(void)
{
    const char *stand_in = getenv(FORCED_PMU) ? NULL : stand_in_pmu();
    bool is_forced = stand_in && !works_unforced() && setenv(FORCED_PMU, stand_in, 1) == 0;
    if (PAPI_library_init(PAPI_VER_CURRENT) == PAPI_VER_CURRENT) {
        atexit(PAPI_shutdown);
        if (PAPI_thread_init(thread_identity) == PAPI_OK)
            select_events();
    }
    if (is_forced)
        unsetenv(FORCED_PMU); /* the programs that hotline starts should not inherit it */
    describe(&papi_counters);
}

const Counters *counters_from_papi(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, papi_open);
    return &papi_counters;
}
