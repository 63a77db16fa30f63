#include "infer/questions/unseen.h"

static const NextMeasurement calibration = {
    "The machine's own latencies would replace the assumed ones. Run this on the idle server, and "
    "give it as --machine:",
    "hotline calibrate -o machine.yaml"};

static NextMeasurement advise(const char *reason, const char *command)
{
    return (NextMeasurement){reason, command};
}

NextMeasurement next_measurement(const Graph *graph, const Sources *sources)
{
    bool has_locks = false, is_in_user_space = false;
    for (const GraphObject *object = graph->objects; object; object = object->next) {
        has_locks |= graph_waiters(graph, object) > 0;
        is_in_user_space |= object->is_in_user_space;
    }
    const Tables *tables = &sources->tables;
    bool lacks_holds =
        has_locks && !tables->recorded && (!tables->locks || isnan(tables->locks->locks[0].hold_total));
    if (graph->trace && !graph->throughput.source)
        return advise("A run on real CPUs would give the time of an instruction. Import this too:",
                      graph->trace->kernel &&
                              patterns_match("nfsd?v*", graph->trace->command ? graph->trace->command : "")
                          ? "hotline record -o recording --nfsd --duration 30s"
                          : "hotline record -o recording --calls N -- COMMAND");
    if (!graph->throughput.source)
        return advise(
            "The call rate would put every figure on its true scale. Give it as --throughput, or for "
            "knfsd import this:",
            "(date +%s; cat /proc/net/rpc/nfsd; sleep 10; date +%s; cat /proc/net/rpc/nfsd) > calls.txt");
    if (graph->trace)
        return calibration;
    if (!graph->cpus.source)
        return advise("The number of CPUs decides what a call costs. Import this too:", "lscpu > lscpu.txt");
    if (!tables->profile)
        return advise(
            "A profile would show how much of the CPUs' time is work, which decides what a fix can gain. "
            "Import this too:",
            PROFILE_COMMAND);
    if (has_locks && !tables->locks && !graph->profile->graphs->call_count)
        return advise("Call graphs would show which locks the spinning is for. Import this too:",
                      PROFILE_COMMAND);
    if (lacks_holds && is_in_user_space)
        return advise("A recording would give each lock's rate and hold time. Make one, and import it too:",
                      "hotline record -o recording -- COMMAND");
    if (lacks_holds)
        return advise(
            "A lock table would give each lock's rate and hold time. On a kernel with CONFIG_LOCK_STAT, "
            "import this with --seconds 10:",
            "echo 0 > /proc/lock_stat; echo 1 > /proc/sys/kernel/lock_stat; sleep 10; cat /proc/lock_stat "
            "> lock_stat.txt");
    if (!tables->lines)
        return advise(
            "Waiting for shared cachelines still passes for work. To find those lines, import this too:",
            "perf c2c record -a -- sleep 5 && perf c2c report --stdio --full-symbols > c2c.txt");
    return calibration;
}

NextMeasurement deciding_measurement(const Graph *graph)
{
    if (!graph->busy_is_unknown)
        return advise(NULL, NULL);
    return advise(
        inference_is_exact(graph->window)
            ? "would show how busy the CPUs are; give that as --busy"
            : "would show how busy the CPUs are; give that as --busy, and the table's length as --seconds",
        "vmstat 10 2");
}
