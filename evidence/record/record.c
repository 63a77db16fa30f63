#include "evidence/record/record.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/process.h"
#include "evidence/record/lock_stat_span.h"
#include "evidence/record/locks/lock_file.h"
#include "evidence/record/nfsd_readings.h"
#include "evidence/record/perf_pacing.h"
#include "evidence/record/perf_tools.h"
#include "evidence/record/threads/roles.h"

/* Below this, the figures are those of starting and stopping. */
static const double least_cpu_seconds = 0.1;

static const struct {
    const char *file, *what;
} perf_parts[PERF_TOOL_COUNT] = {{"profile.txt", "a profile"},
                                 {"perf-lock.txt", "waits for the kernel's locks"},
                                 {"perf-c2c.txt", "shared cachelines"}};

typedef struct {
    const RecordPlan *plan;
    Recording *result;
    Arena *arena;
    Notes *notes;
    ThreadCensus census;
    PerfPacing pacing;
    LockLedger ledger;
    const char *why_no_ledger;
    PerfRun perf[PERF_TOOL_COUNT];
    NfsdReadings nfsd;
    Error write_failure;
} Recorder;

static const char *in_folder(const Recorder *recorder, const char *file)
{
    return arena_format(recorder->arena, "%s/%s", recorder->plan->folder, file);
}

/* Files of two recordings would be read as one. */
static bool prepare_folder(const Recorder *recorder, bool *is_new, Error *error)
{
    const char *folder = recorder->plan->folder;
    *is_new = mkdir(folder, 0777) == 0;
    DIR *entries = *is_new || errno == EEXIST ? opendir(folder) : NULL;
    if (!entries)
        return error_input(error, "cannot make the folder %s: %s", folder, strerror(errno));
    bool is_empty = true;
    for (const struct dirent *entry; is_empty && (entry = readdir(entries));)
        is_empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(entries);
    if (!is_empty)
        return error_input(
            error, "%s is not empty, and a recording takes a folder of its own; name a new one", folder);
    return file_check_writable(in_folder(recorder, "usage.yaml"), error);
}

static void add_part(Recorder *recorder, const char *file, const char *what, const char *missing)
{
    Recording *result = recorder->result;
    *ARENA_PUSH(recorder->arena, result->parts, result->part_count) = (RecordedPart){file, what, missing};
}

/* A file that hotline could not read back would stop `predict` from reading the rest. Frees the content. */
static void keep(Recorder *recorder, const char *file, const char *what, Text *content, const char *if_empty)
{
    EvidenceFile read;
    Error error = {0};
    const char *missing = NULL;
    if (!evidence_parse(file, text_string(content), content->length, &read, NULL, &error)) {
        missing = if_empty ? if_empty : arena_text(recorder->arena, error.message);
    } else {
        const Evidence *table = evidence_main(&read);
        if (if_empty && !table->function_count && !table->lock_count && !table->line_count)
            missing = if_empty;
        else if (!file_write(in_folder(recorder, file), content->bytes, content->length,
                             &recorder->write_failure))
            missing = arena_text(recorder->arena, recorder->write_failure.message);
        if (table->caution && table->thread_roles)
            notes_add(recorder->notes, NO_PLACE, "%s", table->caution);
        const char *modifiers = table->event ? strrchr(table->event, ':') : NULL;
        if (modifiers && strchr(modifiers, 'u') && !strchr(modifiers, 'k'))
            notes_add(
                recorder->notes, NO_PLACE,
                "the profile lacks the kernel, where a server spends much of its time; run as root, or after "
                "`sysctl kernel.perf_event_paranoid=1`");
        evidence_free(&read);
    }
    add_part(recorder, file, what, missing);
    text_free(content);
}

/* NULL for the kernel's threads, which are found among all of the host's. */
static const char *list_processes(const Recorder *recorder)
{
    const ThreadCensus *census = &recorder->census;
    const char *list = NULL;
    for (size_t i = 0; census->root && i < census->process_count; i++)
        if (!census->processes[i].has_ended)
            list = arena_format(recorder->arena, "%s%s%d", list ? list : "", list ? "," : "",
                                census->processes[i].id);
    return list;
}

/* Gives why it should not run, or NULL. */
static const char *why_not_perf(const Recorder *recorder, PerfTool tool)
{
    if (recorder->plan->skips_perf)
        return "--no-perf was given";
    if (tool == PERF_LOCKS && recorder->ledger.ledger)
        return "tracing them slows every switch of threads, and predict takes one table of locks; --no-locks "
               "records them in place of the program's own";
    /* lockdep brings the tracepoints lock_acquire and lock_release, and perf lock records all that there are.
     */
    if (tool == PERF_LOCKS &&
        access(arena_format(recorder->arena, "%s/lockdep", recorder->plan->count.proc), F_OK) == 0)
        return "on a kernel with CONFIG_LOCK_STAT or lockdep, perf would trace every acquisition; use "
               "/proc/lock_stat, or another kernel";
    return NULL;
}

static void start_tools(void *context)
{
    Recorder *recorder = context;
    const RecordPlan *plan = recorder->plan;
    if (!plan->folder)
        return;
    for (PerfTool tool = 0; tool < PERF_TOOL_COUNT; tool++) {
        PerfRun *run = &recorder->perf[tool];
        *run = (PerfRun){.tool = tool,
                         .data = in_folder(recorder, arena_format(recorder->arena, ".%d.data", tool)),
                         .failure = why_not_perf(recorder, tool)};
        if (!run->failure)
            perf_start(run, recorder->arena, list_processes(recorder),
                       (uint32_t)sysconf(_SC_NPROCESSORS_ONLN));
    }
    if (plan->count.nfsd)
        nfsd_readings_take(&recorder->nfsd, recorder->arena, plan->count.proc);
    if (recorder->ledger.ledger)
        recorder->ledger.ledger->is_paused = false;
}

/* perf lock's totals must cover all of the time, so it goes on. */
static void pace_perf(void *context)
{
    Recorder *recorder = context;
    ThreadCensus *census = &recorder->census;
    if (!census->root || (recorder->perf[PERF_PROFILE].failure && recorder->perf[PERF_CACHELINES].failure))
        return;
    ServerProgress now = {census->looked_at - census->began_at, census_cpu_seconds(census),
                          census_times(census).switches, lock_ledger_acquisitions(&recorder->ledger),
                          lock_ledger_own_seconds(&recorder->ledger)};
    if (perf_pacing_advance(&recorder->pacing, now)) {
        perf_stop(&recorder->perf[PERF_PROFILE], recorder->arena);
        perf_stop(&recorder->perf[PERF_CACHELINES], recorder->arena);
    }
}

static void keep_kernel_counts(Recorder *recorder)
{
    static const char *const what = "the kernel's locks, with their holds";
    const char *missing = recorder->nfsd.why_no_lock_stat;
    keep(recorder, "nfsd.txt", "the NFS calls", &recorder->nfsd.counters, NULL);
    if (missing) {
        add_part(recorder, "lock_stat.txt", what, missing);
        return;
    }
    Text span = {0};
    lock_stat_span_write(evidence_main(&recorder->nfsd.lock_stat[0]),
                         evidence_main(&recorder->nfsd.lock_stat[1]), &span);
    keep(recorder, "lock_stat.txt", what, &span,
         "it counted nothing; it stops after a lockdep warning, until a reboot");
}

static void stop_tools(void *context)
{
    Recorder *recorder = context;
    if (recorder->ledger.ledger)
        recorder->ledger.ledger->is_paused = true;
    if (recorder->plan->count.nfsd && recorder->plan->folder)
        nfsd_readings_take(&recorder->nfsd, recorder->arena, recorder->plan->count.proc);
    for (PerfTool tool = 0; tool < PERF_TOOL_COUNT; tool++)
        perf_stop(&recorder->perf[tool], recorder->arena);
}

static void check_threads(const Recorder *recorder)
{
    const SeenThreads *threads = &recorder->result->locks.roles;
    bool has_pool = false;
    for (size_t i = 0; i < threads->role_count; i++)
        has_pool |= threads->roles[i].grows;
    if (!has_pool && recorder->result->count.counts.cpu_seconds >= least_cpu_seconds)
        notes_add(recorder->notes, NO_PLACE,
                  "no pool of threads shared the work, so more CPUs will be predicted to gain little; if the "
                  "server can have one, give it two or more threads, and load them all");
}

/* The added cycles are taken to have passed at the rate of the rest. */
static void take_out_own_cost(Recorder *recorder)
{
    Recording *result = recorder->result;
    Counts *counts = &result->count.counts;
    if (perf_pacing_is_cost_unknown(&recorder->pacing))
        notes_add(
            recorder->notes, NO_PLACE,
            "the recording was too short to measure what perf adds to each switch of threads, so the work in "
            "a call is overstated; record two seconds of CPU time or more, or give --no-perf");
    result->perf_seconds = perf_pacing_cost(&recorder->pacing);
    double left = counts->cpu_seconds - result->perf_seconds;
    double most = fmin(MOST_OWN_SHARE * left, fmax(left - result->locks.least_seconds, 0));
    result->locks.own_seconds = fmin(result->locks.own_seconds, most);
    double added = result->locks.own_seconds + result->perf_seconds;
    counts->cycles *= 1 - added / counts->cpu_seconds;
    counts->cpu_seconds -= added;
    for (size_t i = 0; i < result->locks.roles.role_count; i++)
        result->locks.roles.roles[i].cpu_seconds *= counts->cpu_seconds;
}

static const char *why_no_locks(const Recorder *recorder)
{
    if (!recorder->ledger.ledger)
        return recorder->why_no_ledger;
    if (!recorder->ledger.ledger->images)
        return "the program did not load hotline's library; it must be linked dynamically with glibc, and "
               "have "
               "no setuid bit or file capabilities";
    return "it was not seen to take a pthread lock. Go, Rust and static programs have their own, and sudo, "
           "su "
           "and `env -i` drop the library; start the server directly";
}

static void keep_threads_and_locks(Recorder *recorder)
{
    Recording *result = recorder->result;
    if (recorder->ledger.ledger)
        result->locks = lock_totals(recorder->arena, &recorder->ledger, &recorder->census, recorder->notes);
    else
        result->locks.roles = roles_find(recorder->arena, &recorder->census, NULL, 0);
    take_out_own_cost(recorder);
    check_threads(recorder);
    Text yaml = {0};
    lock_file_write(&result->locks, &result->count, &yaml);
    if (result->locks.lock_count) {
        keep(recorder, "locks.yaml", "the program's threads and locks", &yaml, NULL);
        return;
    }
    keep(recorder, "threads.yaml", "the threads' roles", &yaml, NULL);
    if (!recorder->plan->count.nfsd)
        add_part(recorder, "locks.yaml", "the program's own locks", why_no_locks(recorder));
}

static void keep_usage(Recorder *recorder)
{
    Text yaml = {0};
    node_write(server_count_tree(recorder->arena, &recorder->result->count, NULL), &yaml);
    keep(recorder, "usage.yaml",
         isnan(recorder->result->count.counts.cycles) ? "CPU time" : "CPU time and PAPI's counts", &yaml,
         NULL);
}

static void keep_topology(Recorder *recorder)
{
    Process lscpu = {0};
    if (process_run(&lscpu, (const char *[]){"env", "LC_ALL=C", "lscpu", NULL}) == 0 && lscpu.succeeded)
        keep(recorder, "lscpu.txt", "the machine", &lscpu.output, NULL);
    else
        add_part(recorder, "lscpu.txt", "the machine",
                 "lscpu does not run; install util-linux, or give predict --machine");
    process_free(&lscpu);
}

static void keep_perf_reports(Recorder *recorder)
{
    for (PerfTool tool = 0; tool < PERF_TOOL_COUNT; tool++) {
        PerfRun *run = &recorder->perf[tool];
        Text report = {0};
        if (run->is_of_host)
            notes_add(
                recorder->notes, NO_PLACE,
                "perf c2c could not follow one process here, so its cachelines are those of the whole host");
        if (perf_report(run, recorder->arena, &report))
            keep(recorder, perf_parts[tool].file, perf_parts[tool].what, &report,
                 "perf saw none in that time");
        else
            add_part(recorder, perf_parts[tool].file, perf_parts[tool].what, run->failure);
    }
}

static void open_ledger(Recorder *recorder)
{
    const RecordPlan *plan = recorder->plan;
    Error error = {0};
    if (!plan->count.command)
        recorder->why_no_ledger = "they are counted only in a program that hotline starts; record -- COMMAND";
    else if (plan->skips_locks)
        recorder->why_no_ledger = "--no-locks was given";
    else if (!lock_ledger_open(&recorder->ledger, recorder->arena, &error))
        recorder->why_no_ledger = arena_text(recorder->arena, error.message);
    else
        recorder->ledger.ledger->is_paused = true;
}

static bool count_and_keep(Recorder *recorder, Error *error)
{
    const CountPlan *plan = &recorder->plan->count;
    ServerCount *count = &recorder->result->count;
    CountHooks hooks = {recorder->ledger.environment, start_tools, pace_perf, stop_tools, recorder};
    if (!process_count(plan, &hooks, &recorder->census, count, recorder->notes, error))
        return false;
    if (!recorder->plan->folder)
        return true;
    if (count->counts.cpu_seconds < least_cpu_seconds)
        notes_add(recorder->notes, NO_PLACE,
                  "the server used almost no CPU time, so this says little; put it under load while it is "
                  "recorded%s",
                  plan->command ? ", and keep it in the foreground" : "");
    if (plan->nfsd)
        keep_kernel_counts(recorder);
    keep_threads_and_locks(recorder);
    keep_usage(recorder);
    keep_topology(recorder);
    keep_perf_reports(recorder);
    *error = recorder->write_failure;
    return !error->kind;
}

bool record_server(const RecordPlan *plan, Recording *recording, Notes *notes, Error *error)
{
    *recording = (Recording){0};
    Recorder recorder = {.plan = plan, .result = recording, .arena = &recording->arena, .notes = notes};
    bool is_new = false, is_recorded = !plan->folder || prepare_folder(&recorder, &is_new, error);
    if (is_recorded && plan->folder)
        open_ledger(&recorder);
    is_recorded = is_recorded && count_and_keep(&recorder, error);
    for (PerfTool tool = 0; tool < PERF_TOOL_COUNT; tool++)
        perf_discard(&recorder.perf[tool]);
    if (recorder.ledger.ledger)
        lock_ledger_close(&recorder.ledger);
    if (!is_recorded && is_new)
        rmdir(plan->folder); /* only if nothing was kept */
    nfsd_readings_free(&recorder.nfsd);
    census_free(&recorder.census);
    return is_recorded;
}

void recording_free(Recording *recording)
{
    arena_free(&recording->arena);
    *recording = (Recording){0};
}
