#include "cli/call_count.h"
#include "report/answers/inputs/record_report.h"

enum { LOCKS_SHOWN = 12 };

static volatile sig_atomic_t interrupted;

static void on_interrupt(int number)
{
    (void)number;
    interrupted = true;
}

/* The first ends the recording, and a second ends hotline. */
static void catch_once(int number)
{
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = (int)(SA_RESTART | SA_RESETHAND)},
                     before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
}

bool command_record(Call *call, Error *error)
{
    RecordPlan plan = {.folder = call_text(call, "folder"),
                       .skips_locks = call_has(call, "no-locks"),
                       .skips_perf = call_has(call, "no-perf")};
    if (!plan.folder)
        return error_input(error, "a recording is a folder; name it with -o DIR");
    if (!call_count_plan(call, &plan.count, error))
        return false;
    plan.count.interrupted = &interrupted;
    catch_once(SIGINT);
    catch_once(SIGTERM);
    Recording recording;
    bool is_recorded = record_server(&plan, &recording, &call->notes, error);
    if (is_recorded)
        record_report(&recording, plan.folder, LOCKS_SHOWN, &call->output);
    recording_free(&recording);
    return is_recorded;
}
