#include "cli/call_count.h"

#define DEFAULT_SECONDS 5.0

bool call_count_plan(const Call *call, CountPlan *plan, Error *error)
{
    bool has_command = call->operands.count > 0;
    if (call_has(call, "pid") + call_has(call, "nfsd") + has_command != 1)
        return error_input(error, "say what to count, in one way: --pid PID, --nfsd, or -- COMMAND");
    if (call_has(call, "calls") + call_has(call, "rate") + call_has(call, "nfsd") > 1)
        return error_input(error, "--calls, --rate and --nfsd each give the number of calls; use one");
    *plan = (CountPlan){.pid = (pid_t)call_number(call, "pid", 0),
                        .command = has_command ? call->operands.items : NULL,
                        .nfsd = call_has(call, "nfsd"),
                        .duration = call_number(call, "duration",
                                                has_command || call_has(call, "load") ? 0 : DEFAULT_SECONDS),
                        .calls = call_number(call, "calls", 0),
                        .rate = call_number(call, "rate", 0),
                        .counters = counters_from_papi(),
                        .proc = "/proc",
                        .load = call_text(call, "load")};
    return true;
}
