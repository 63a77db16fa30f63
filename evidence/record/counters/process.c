#include "evidence/record/counters/process.h"

#include <poll.h>

#include "base/instructions.h"
#include "evidence/readers/evidence.h"
#include "evidence/record/counters/children.h"
#include "evidence/record/counters/watch.h"

enum { PAUSE_MILLISECONDS = 5 };

/* Ctrl-C has reached a command already, and some servers take a second signal as an order to drop everything,
 * so it has this long to end of itself. */
static const double grace_seconds = 1;
/* A server often listens before it has started its threads or read its data, so it has a while to settle. */
static const double quiet_window = 0.1, quiet_share = 0.05, quiet_seconds = 1, settling_seconds = 2;
static const double longest_start_up = 120;

typedef struct {
    const CountPlan *plan;
    const CountHooks *hooks;
    Watch watch;
    ChildProgram server, load;
} CountRun;

static bool is_interrupted(const CountPlan *plan)
{
    return plan->interrupted && *plan->interrupted;
}

static bool read_nfsd_calls(Watch *watch, double *calls, Error *error)
{
    EvidenceFile file;
    if (!evidence_load(arena_format(&watch->arena, "%s/net/rpc/nfsd", watch->plan->proc), &file, NULL, error))
        return false;
    *calls = evidence_metric(evidence_main(&file), "calls");
    evidence_free(&file);
    return true;
}

static bool is_listening(const ThreadCensus *census)
{
    for (size_t i = 0; i < census->process_count; i++)
        if (!census->processes[i].has_ended && procfs_is_listening(census->proc, census->processes[i].id))
            return true;
    return false;
}

static bool await_start_up(CountRun *run, Error *error)
{
    ThreadCensus *census = run->watch.census;
    double start = wall_seconds(), busy_at = start, deaf_at = start, used = 0;
    child_release(&run->server);
    while (wall_seconds() - start < longest_start_up) {
        poll(NULL, 0, (int)(quiet_window * 1000));
        if (is_interrupted(run->plan) || child_has_ended(&run->server))
            return error_failed(error,
                                "\"%s\" ended before its load began; keep the server in the foreground",
                                run->server.name);
        census_look(census);
        double now = wall_seconds(), before = used;
        used = census_cpu_seconds(census);
        bool is_quiet = !census->is_any_active && used - before < quiet_share * quiet_window;
        busy_at = is_quiet ? busy_at : now;
        deaf_at = is_listening(census) ? deaf_at : now;
        if ((deaf_at < now && is_quiet) || now - deaf_at > settling_seconds || now - busy_at > quiet_seconds)
            return true;
    }
    return error_failed(
        error, "\"%s\" neither listened nor went quiet in %.0f s; start the load yourself, without --load",
        run->server.name, longest_start_up);
}

static bool has_server_ended(const CountRun *run)
{
    const ThreadCensus *census = run->watch.census;
    return run->server.id ? child_has_ended(&run->server) : census->root && census->processes->has_ended;
}

/* A command with no load is counted to its very end. */
static double follow(CountRun *run, double start)
{
    const CountPlan *plan = run->plan;
    double deadline = plan->duration > 0 ? start + plan->duration : INFINITY;
    bool is_whole = plan->command && !plan->load;
    for (;;) {
        poll(NULL, 0, (int)fmax(fmin(PAUSE_MILLISECONDS, ceil((deadline - wall_seconds()) * 1000)), 1));
        if (census_keep_up(run->watch.census))
            run->hooks->at_look(run->hooks->context);
        census_cpu_seconds(run->watch.census);
        double now = wall_seconds();
        if (is_interrupted(plan))
            deadline = fmin(deadline, now + (is_whole ? grace_seconds : 0));
        if (has_server_ended(run) || child_has_ended(&run->load) || (now >= deadline && !is_whole))
            return now - start;
        if (now >= deadline)
            child_ask_to_end(&run->server);
    }
}

static bool count_span(CountRun *run, ServerCount *count, Notes *notes, Error *error)
{
    const CountPlan *plan = run->plan;
    Watch *watch = &run->watch;
    double calls_before = NAN, calls_after = NAN;
    count->cpus = watch_cpus(watch);
    run->hooks->at_start(run->hooks->context);
    watch_attach(watch, notes);
    bool has_calls = !plan->nfsd || read_nfsd_calls(watch, &calls_before, error);
    census_begin(watch->census);
    double start = wall_seconds();
    child_release(&run->server);
    child_release(&run->load);
    count->seconds = has_calls ? follow(run, start) : 0;
    double cpu_seconds = census_cpu_seconds(watch->census);
    has_calls = has_calls && (!plan->nfsd || read_nfsd_calls(watch, &calls_after, error));
    census_look(watch->census);
    run->hooks->at_end(run->hooks->context);
    if (plan->command && !plan->load) {
        child_reap(&run->server);
        cpu_seconds = fmax(cpu_seconds, run->server.cpu_seconds);
    } else if (has_server_ended(run)) {
        notes_add(notes, NO_PLACE, "the process ended after %.2f s, and the figures are for that time",
                  count->seconds);
    }
    count->counts = watch_finish(watch, cpu_seconds, notes);
    count->calls = calls_after - calls_before;
    return has_calls;
}

static bool start_and_count(CountRun *run, ServerCount *count, Notes *notes, Error *error)
{
    const CountPlan *plan = run->plan;
    if (plan->command && !child_prepare(&run->server, plan->command, run->hooks->environment, false, error))
        return false;
    *run->watch.census =
        (ThreadCensus){.proc = plan->proc, .root = plan->command ? run->server.id : plan->pid};
    if ((plan->command && plan->load && !await_start_up(run, error)) || !watch_find(&run->watch, error))
        return false;
    if (plan->load &&
        !child_prepare(&run->load, (const char *[]){"sh", "-c", plan->load, NULL}, NULL, true, error))
        return false;
    run->load.name = plan->load;
    return count_span(run, count, notes, error);
}

bool process_count(const CountPlan *plan, const CountHooks *hooks, ThreadCensus *census, ServerCount *count,
                   Notes *notes, Error *error)
{
    CountRun run = {.plan = plan, .hooks = hooks, .watch = {.plan = plan, .census = census}};
    *count = (ServerCount){.calls = NAN};
    bool counted = start_and_count(&run, count, notes, error);
    child_reap(&run.load);
    for (double end = wall_seconds() + grace_seconds;
         run.server.id && is_interrupted(plan) && !child_has_ended(&run.server) && wall_seconds() < end;)
        poll(NULL, 0, PAUSE_MILLISECONDS);
    child_reap(&run.server);
    run.server.was_asked_to_end |= is_interrupted(plan);
    /* The server's own failure explains any other. */
    counted = child_succeeded(&run.server, plan->interrupted != NULL, error) && counted &&
              child_succeeded(&run.load, false, error);
    arena_free(&run.watch.arena);
    if (counted && run.load.was_asked_to_end && plan->calls > 0)
        notes_add(notes, NO_PLACE,
                  "the load was stopped before its end, so it may have made fewer than --calls");
    if (plan->calls > 0 || plan->rate > 0)
        count->calls = plan->calls > 0 ? plan->calls : plan->rate * count->seconds;
    if (counted && isnan(count->calls))
        notes_add(
            notes, NO_PLACE,
            "the number of calls is not known, so there are no figures for one call; give --calls or --rate");
    if (counted && count->calls <= 0)
        return error_failed(error, "the server answered no call in %.3g s; put it under load first",
                            count->seconds);
    return counted;
}
