#include "infer/graph/unseen.h"

static const char record_profile[] =
    "perf record -a -g -- sleep 10 && perf report --stdio --no-children > profile.txt";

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
    for (size_t i = 0; i < graph->object_count; i++) {
        has_locks |= graph_waiters(graph, graph->objects[i]) > 0;
        is_in_user_space |= graph->objects[i]->is_in_user_space;
    }
    const Tables *tables = &sources->tables;
    bool lacks_holds =
        has_locks && !tables->recorded && (!tables->locks || isnan(tables->locks->locks[0].hold_total));
    if (graph->trace && !graph->throughput.source)
        return advise("A run on real CPUs would give the time of an instruction. Import this too:",
                      "hotline record -o recording --calls N -- COMMAND");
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
            record_profile);
    if (has_locks && !tables->locks && !graph->profile->has_graphs)
        return advise("Call graphs would show which locks the spinning is for. Import this too:",
                      record_profile);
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

void ask_about_large_rows(const Graph *graph, const Sources *sources)
{
    enum { MOST_ASKED = 2, FEWEST_CPUS = 4 };
    const double large = 0.15, nearly_all = 0.99;
    if (sources->tables.lines || graph->trace || graph->changes || graph->cpus.range.high < FEWEST_CPUS)
        return;
    for (size_t i = 0, asked = 0; i < graph->site_count && asked < MOST_ASKED; i++) {
        const GraphSite *site = graph->sites[i];
        double part = fmin(site->share / inference_middle(graph->busy_part), nearly_all);
        if (site->uses.count || part < large || site->function[0] == '[')
            continue;
        asked++;
        caveats_ask(
            graph->caveats,
            "Does %s (%.0f%% of CPU time) work, or wait for a cacheline? A profile cannot tell. If it waits, "
            "ending that gains up to %+.0f%%. To settle it, run perf c2c record, or say so in a sketch: "
            "data: {NAME: {writers: [%s]}}",
            site->function, 100 * part, 100 * part / (1 - part), site->function);
    }
}
