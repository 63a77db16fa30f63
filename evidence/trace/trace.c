#include "evidence/trace/trace.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/limits.h"
#include "evidence/trace/analysis/findings.h"
#include "evidence/trace/host/tool.h"
#include "evidence/trace/landmarks.h"

typedef struct {
    const TracePlan *plan;
    const StudyOptions *options;
    Arena arena;
    Symbols *symbols;
    Notes *notes;
    Kernel kernel;
    NfsMix nfs;
    GuestPlan guest;
} TraceRun;

static bool check_plan(const TracePlan *plan, Error *error)
{
    static const char *const disks[] = {"ext4", "xfs", "tmpfs", NULL};
    if (plan->cpus && (plan->cpus < GUEST_NODES || plan->cpus > LIMIT_TRACED_CPUS))
        return error_input(error,
                           "a trace has from %d to %d CPUs; what is shared among 8 is shared among 256",
                           GUEST_NODES, LIMIT_TRACED_CPUS);
    if (plan->function_count > LIMIT_CALL_KINDS)
        return error_input(error, "%zu functions are more than the limit on kinds of call, %d",
                           plan->function_count, LIMIT_CALL_KINDS);
    if (plan->function_count && plan->calls > 0)
        return error_input(error, "--call counts the calls, and --calls gives their number; give one");
    if (plan->disk && !g_strv_contains(disks, plan->disk))
        return error_input(error, "--disk is ext4, xfs or tmpfs, and not \"%s\"", plan->disk);
    if (plan->nfsd && (plan->command[0] || plan->load || plan->function_count))
        return error_input(error, "--nfsd has clients of its own; leave out the command, --load and --call");
    if (!plan->nfsd && (plan->mix || !plan->command[0]))
        return error_input(error, plan->mix ? "--mix is for --nfsd"
                                            : "say what to trace: -- COMMAND, or --nfsd VERSION");
    g_autofree char *program = plan->nfsd ? NULL : g_find_program_in_path(plan->command[0]);
    if (!plan->nfsd && !program)
        return error_input(error, "cannot run %s: there is no such program", plan->command[0]);
    GDir *folder = g_dir_open(plan->folder, 0, NULL);
    bool is_free = folder ? !g_dir_read_name(folder) : access(plan->folder, F_OK) != 0;
    if (folder)
        g_dir_close(folder);
    return is_free ||
           error_input(error, "%s is there already, and is no empty folder; a trace replaces nothing",
                       plan->folder);
}

static const char *result_text(TraceRun *tracing, GuestResult result)
{
    const char *text = guest_result(&tracing->arena, tracing->guest.scratch, result);
    return text ? text : "";
}

/* How it ended, as a clause; NULL if that was as it should. */
static const char *describe_ending(TraceRun *tracing, const char *ending, bool was_started)
{
    Arena *arena = &tracing->arena;
    const char *space = strchr(ending, ' '), *who = g_str_has_prefix(ending, "load") ? "the load"
                                                    : tracing->plan->nfsd            ? "the clients"
                                                                          : tracing->plan->command[0];
    int number = space ? (int)strtol(space, NULL, 10) : 0;
    if (!space)
        return options_proceed(tracing->options, &(Error){0})
                   ? "the guest stopped without a word, as when it runs out of memory"
                   : "it was interrupted";
    if (g_str_has_prefix(ending, ENDED_FAILURE))
        return arena_format(arena, "the guest %.*s", (int)strcspn(space + 1, "\n"), space + 1);
    if (g_str_has_prefix(ending, ENDED_TIME))
        return was_started
                   ? arena_format(arena, "%s had not ended after %d s, which --duration changes",
                                  tracing->plan->load ? "the load" : who, number)
                   : arena_format(arena,
                                  "%s neither listened nor came to rest in %d s, so its load was not started",
                                  who, number);
    if (strstr(ending, ENDED_SIGNAL))
        return arena_format(arena, "%s was killed by a signal (%s)", who, strsignal(number));
    return number ? arena_format(arena, "%s ended with status %d", who, number) : NULL;
}

static bool read_log(TraceRun *tracing, TraceLog *log)
{
    GMappedFile *file =
        g_mapped_file_new(arena_format(&tracing->arena, "%s/" LOG_FILE, tracing->guest.scratch), false, NULL);
    bool is_read = file && trace_log_read(&tracing->arena, g_mapped_file_get_contents(file),
                                          g_mapped_file_get_length(file), log);
    if (file)
        g_mapped_file_unref(file);
    return is_read;
}

static bool write_findings(TraceRun *tracing, const Node *findings, Error *error)
{
    const char *folder = tracing->plan->folder;
    Text yaml = {0};
    node_write(findings, &yaml);
    bool done =
        file_write(arena_format(&tracing->arena, "%s/" TRACE_FILE, folder), yaml.bytes, yaml.length, error);
    text_free(&yaml);
    return done;
}

static bool analyse(TraceRun *tracing, Error *error)
{
    const TracePlan *plan = tracing->plan;
    Arena *arena = &tracing->arena;
    TraceLog log = {0};
    bool has_log = read_log(tracing, &log);
    const char *ending =
        describe_ending(tracing, result_text(tracing, RESULT_ENDING), log.header.was_started);
    if (has_log && log.header.was_started && !log.header.is_calibrated)
        return error_failed(error,
                            "hotline cannot follow the tasks of %s: it switches them in a way that is new, "
                            "or its structures are randomised",
                            tracing->kernel.name);
    options_report(tracing->options, "naming what is shared", 0);
    symbols_add_mappings(tracing->symbols, result_text(tracing, RESULT_MAPPINGS));
    if (ending && !tracing->guest.sees_host && !plan->nfsd)
        ending = arena_format(arena,
                              "%s (without CONFIG_9P_FS and CONFIG_OVERLAY_FS the guest has only the files "
                              "that the command names)",
                              ending);
    if (plan->function_count && log.header.was_started && !log.header.calls)
        ending = arena_format(arena, "%s%s%s was never called, so only gains mean anything",
                              ending ? ending : "", ending ? ", and " : "", plan->functions[0]);
    g_autofree char *command = g_strjoinv(" ", (char **)plan->command);
    const char *operations[NFS_OPERATION_COUNT];
    for (NfsOperation each = 0; each < NFS_OPERATION_COUNT; each++)
        operations[each] = nfs_operation_name(tracing->nfs.version, each);
    TraceFacts facts = {plan->nfsd ? arena_format(arena, "nfsd %s", plan->nfsd) : command,
                        tracing->guest.traces_kernel ? tracing->kernel.name : NULL,
                        tracing->kernel.architecture,
                        tracing->guest.cpus,
                        plan->nfsd ? operations : plan->functions,
                        plan->nfsd ? NFS_OPERATION_COUNT : plan->function_count,
                        plan->calls,
                        ending};
    Node *findings = has_log ? trace_findings(arena, &log, tracing->symbols, &facts) : NULL;
    if (!findings)
        return error_failed(error, "nothing was traced: %s",
                            ending ? ending : "the command did no work while its load ran");
    return write_findings(tracing, findings, error);
}

/* With a scratch disk the command starts elsewhere, so its program must be found from here. */
static const char *const *command_of(Arena *arena, const TracePlan *plan)
{
    size_t count = g_strv_length((char **)plan->command);
    const char **words =
        memcpy(ARENA_NEW(arena, const char *, count + 1), plan->command, count * sizeof *words);
    if (plan->disk && words[0] && strchr(words[0], '/')) {
        char *path = g_canonicalize_filename(words[0], NULL);
        words[0] = arena_text(arena, path);
        g_free(path);
    }
    return words;
}

static bool run(TraceRun *tracing, Error *error)
{
    const TracePlan *plan = tracing->plan;
    Arena *arena = &tracing->arena;
    GuestPlan *guest = &tracing->guest;
    *guest = (GuestPlan){&tracing->kernel,
                         command_of(arena, plan),
                         plan->nfsd ? &tracing->nfs : NULL,
                         plan->load,
                         plan->nfsd && !plan->disk ? "ext4" : plan->disk,
                         plan->cpus ? plan->cpus : USUAL_TRACED_CPUS,
                         plan->seconds > 0 ? plan->seconds : USUAL_TRACED_SECONDS,
                         plan->kernel || plan->nfsd,
                         .console = plan->console};
    if ((plan->nfsd && !nfs_mix_read(plan->nfsd, plan->mix, &tracing->nfs, tracing->notes, error)) ||
        !kernel_find(arena, plan->kernel, guest->traces_kernel, tracing->options, &tracing->kernel, error) ||
        !guest_boot(arena, guest, tracing->options, error))
        return false;
    tracing->nfs.calls = plan->calls > 0 ? plan->calls : USUAL_NFS_CALLS;
    const char *sections = guest_result(arena, guest->booted, RESULT_SECTIONS);
    if (guest->traces_kernel)
        symbols_add_kernel(tracing->symbols, &tracing->kernel, sections ? sections : "");
    if (!(guest->plugin_arguments =
              landmarks_find(arena, tracing->symbols, guest, plan->functions, plan->function_count, error)))
        return false;
    if (!(guest->scratch = g_mkdtemp(arena_format(arena, "%s/hotline-trace-XXXXXX", g_get_tmp_dir()))))
        return error_failed(error, "cannot make a folder in %s: %s", g_get_tmp_dir(), strerror(errno));
    bool done = guest_run(arena, guest, tracing->options, error) && analyse(tracing, error);
    folder_remove(guest->scratch);
    return done;
}

bool trace_run(const TracePlan *plan, const StudyOptions *options, Notes *notes, Error *error)
{
    if (!check_plan(plan, error))
        return false;
    bool is_new = mkdir(plan->folder, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
    if (access(plan->folder, W_OK) != 0)
        return error_input(error, "cannot write %s: %s", plan->folder, strerror(errno));
    TraceRun tracing = {plan, .options = options, .notes = notes};
    tracing.symbols = symbols_new(&tracing.arena);
    bool done = run(&tracing, error);
    symbols_close(tracing.symbols);
    arena_free(&tracing.arena);
    if (!done && is_new)
        rmdir(plan->folder);
    return done;
}
