#include "infer/estimate/next_measurement.h"

static const char record_profile[] =
    "perf record -a -g -- sleep 10 && perf report --stdio --no-children > profile.txt";

static NextMeasurement advise(const char *reason, const char *command)
{
    return (NextMeasurement){reason, command};
}

NextMeasurement next_measurement(const Givens *givens, bool knows_rate, bool has_locks)
{
    const Tables *tables = &givens->tables;
    bool lacks_holds = has_locks && (!tables->locks || isnan(tables->locks->locks[0].hold_total));
    if (!knows_rate)
        return advise(
            "The call rate would put every figure on its true scale. Give it as --throughput, or for "
            "knfsd import this:",
            "(date +%s; cat /proc/net/rpc/nfsd; sleep 10; date +%s; cat /proc/net/rpc/nfsd) > calls.txt");
    if (!inference_is_given(givens->cpus))
        return advise("The number of CPUs decides what a call costs. Import this too:", "lscpu > lscpu.txt");
    if (!tables->profile)
        return advise(
            "A profile would show how much of the CPUs' time is work, which decides what a fix can gain. "
            "Import this too:",
            record_profile);
    if (has_locks && !tables->locks && !givens->profile->has_graphs)
        return advise("Call graphs would show which locks the spinning is for. Import this too:",
                      record_profile);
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
    return advise(
        "The machine's own latencies would replace the assumed ones. Run this on the idle server, and "
        "give it as --machine:",
        "hotline calibrate -o machine.yaml");
}
