#include "evidence/record/record.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/limits.h"
#include "base/process.h"
#include "evidence/record/lock_stat_span.h"
#include "evidence/record/locks/lock_file.h"
#include "evidence/record/perf_tools.h"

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
    LockLedger ledger;
    const char *why_no_ledger;
    PerfRun perf[PERF_TOOL_COUNT];
    Text nfsd_counters;
    EvidenceFile lock_stat; /* at the start */
    const char *why_no_lock_stat;
    Error write_failure;
} Recorder;

static const char *in_folder(const Recorder *recorder, const char *file)
{
    return arena_format(recorder->arena, "%s/%s", recorder->plan->folder, file);
}

static const char *in_proc(const Recorder *recorder, const char *file)
{
    return arena_format(recorder->arena, "%s/%s", recorder->plan->count.proc, file);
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

static void read_nfsd_counters(Recorder *recorder)
{
    Error unused = {0}; /* the count reads the same file, and says what is wrong with it */
    file_read(in_proc(recorder, "net/rpc/nfsd"), LIMIT_DOCUMENT_BYTES, &recorder->nfsd_counters, &unused);
}

/* Gives why it cannot, or NULL. */
static const char *read_lock_stat(const Recorder *recorder, EvidenceFile *file)
{
    Text setting = {0};
    Error error = {0};
    bool exists =
        file_read(in_proc(recorder, "sys/kernel/lock_stat"), LIMIT_DOCUMENT_BYTES, &setting, &error);
    bool is_on = *text_string(&setting) == '1';
    text_free(&setting);
    if (!exists)
        return "the kernel was built without CONFIG_LOCK_STAT; a distribution's debug kernel has it";
    if (!is_on)
        return "it is switched off; run `sysctl kernel.lock_stat=1`";
    return evidence_load(in_proc(recorder, "lock_stat"), file, NULL, &error)
               ? NULL
               : arena_format(recorder->arena, "%s; it needs root", error.message);
}

static void start_tools(void *context, pid_t process)
{
    Recorder *recorder = context;
    const RecordPlan *plan = recorder->plan;
    for (PerfTool tool = 0; tool < PERF_TOOL_COUNT; tool++) {
        PerfRun *run = &recorder->perf[tool];
        *run = (PerfRun){.tool = tool,
                         .data = in_folder(recorder, arena_format(recorder->arena, ".%d.data", tool))};
        if (plan->skips_perf)
            run->failure = "--no-perf was given";
        else if (tool == PERF_LOCKS && recorder->ledger.ledger)
            run->failure = "tracing them slows every switch of threads, and predict takes one table of "
                           "locks; --no-locks "
                           "records them in place of the program's own";
        else
            perf_start(run, recorder->arena, process, (uint32_t)sysconf(_SC_NPROCESSORS_ONLN));
    }
    if (plan->count.nfsd) {
        recorder->why_no_lock_stat = read_lock_stat(recorder, &recorder->lock_stat);
        read_nfsd_counters(recorder);
    }
}

static void keep_kernel_counts(Recorder *recorder)
{
    static const char *const what = "the kernel's locks, with their holds";
    EvidenceFile after = {0};
    read_nfsd_counters(recorder);
    const char *missing =
        recorder->why_no_lock_stat ? recorder->why_no_lock_stat : read_lock_stat(recorder, &after);
    keep(recorder, "nfsd.txt", "the NFS calls", &recorder->nfsd_counters, NULL);
    if (missing) {
        add_part(recorder, "lock_stat.txt", what, missing);
        return;
    }
    Text span = {0};
    lock_stat_span_write(evidence_main(&recorder->lock_stat), evidence_main(&after), &span);
    keep(recorder, "lock_stat.txt", what, &span,
         "it counted nothing; it stops after a lockdep warning, until a reboot");
    evidence_free(&after);
}

static void check_command(const Recorder *recorder)
{
    const Recording *result = recorder->result;
    if (result->locks.workers.cpu_seconds > 2 * result->count.counts.cpu_seconds + least_cpu_seconds)
        notes_add(recorder->notes, NO_PLACE,
                  "most of the work was done by processes that the command did not wait for, so the CPU time "
                  "is too "
                  "low; keep the server in the foreground, and have a script start it with exec");
    else if (result->locks.workers.lock_count && result->locks.workers.busy_threads < 2)
        notes_add(recorder->notes, NO_PLACE,
                  "one thread did nearly all the work, so a global lock cannot be told from a thread's own; "
                  "give the "
                  "server two or more threads, and load them all");
}

/* The library's cycles are taken to have passed at the rate of the rest. */
static void take_out_own_cost(Recording *result)
{
    Counts *counts = &result->count.counts;
    result->locks.own_seconds = fmin(result->locks.own_seconds, counts->cpu_seconds);
    counts->cycles *= 1 - result->locks.own_seconds / counts->cpu_seconds;
    counts->cpu_seconds -= result->locks.own_seconds;
}

static void keep_locks(Recorder *recorder)
{
    static const char *const file = "locks.yaml", *const what = "the program's own locks";
    Recording *result = recorder->result;
    const Ledger *ledger = recorder->ledger.ledger;
    if (!ledger || !ledger->images) {
        add_part(
            recorder, file, what,
            !ledger
                ? recorder->why_no_ledger
                : "the program did not load hotline's library; it must be linked dynamically with glibc, and "
                  "have no setuid bit or file capabilities");
        return;
    }
    result->locks =
        lock_totals(recorder->arena, ledger, lock_ledger_tick(&recorder->ledger), recorder->notes);
    check_command(recorder);
    take_out_own_cost(result);
    Text yaml = {0};
    lock_file_write(&result->locks, &result->count, &yaml);
    keep(recorder, file, what, &yaml,
         result->locks.workers.lock_count
             ? NULL
             : "it was not seen to take a pthread lock. Go, Rust and static programs have their "
               "own, and sudo, su and `env -i` drop the library; start the server directly");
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
}

static bool count_and_keep(Recorder *recorder, Error *error)
{
    CountPlan plan = recorder->plan->count;
    ServerCount *count = &recorder->result->count;
    plan.environment = recorder->ledger.environment;
    plan.at_start = start_tools;
    plan.context = recorder;
    bool counted = process_count(&plan, count, recorder->notes, error);
    if (counted && plan.nfsd)
        keep_kernel_counts(recorder);
    for (PerfTool tool = 0; tool < PERF_TOOL_COUNT; tool++)
        perf_stop(&recorder->perf[tool], recorder->arena);
    if (!counted)
        return false;
    if (count->counts.cpu_seconds < least_cpu_seconds)
        notes_add(recorder->notes, NO_PLACE,
                  "the server used almost no CPU time, so this says little; put it under load while it is "
                  "recorded%s",
                  plan.command ? ", and keep it in the foreground" : "");
    if (!plan.nfsd)
        keep_locks(recorder);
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
    bool is_new, is_recorded = prepare_folder(&recorder, &is_new, error);
    if (is_recorded) {
        open_ledger(&recorder);
        is_recorded = count_and_keep(&recorder, error);
    }
    for (PerfTool tool = 0; tool < PERF_TOOL_COUNT; tool++)
        perf_discard(&recorder.perf[tool]);
    if (recorder.ledger.ledger)
        lock_ledger_close(&recorder.ledger);
    if (!is_recorded && is_new)
        rmdir(plan->folder); /* only if nothing was kept */
    text_free(&recorder.nfsd_counters);
    evidence_free(&recorder.lock_stat);
    return is_recorded;
}

void recording_free(Recording *recording)
{
    arena_free(&recording->arena);
    *recording = (Recording){0};
}
