/* Which measurement would improve the model most. */
#include "import/estimate/plan.h"

static const char record_profile[] =
    "perf record -a -g -- sleep 10 && perf report --stdio --no-children > profile.txt";

static void advise(const Plan *plan, const char *missing, const char *command)
{
    plan->result->missing = missing;
    plan->result->command = command;
}

void plan_advise_measurement(const Plan *plan)
{
    const Tables *tables = &plan->tables;
    bool lacks_holds = plan->lock_count && isnan(plan->locks[0].hold_total);
    if (!plan->throughput_source)
        advise(plan,
               "The call rate would put every figure on its true scale. Give it as --throughput, or for "
               "knfsd import this:",
               "(date +%s; cat /proc/net/rpc/nfsd; sleep 10; date +%s; cat /proc/net/rpc/nfsd) > calls.txt");
    else if (!plan->cpus_source)
        advise(plan, "The number of CPUs decides what a call costs. Import this too:", "lscpu > lscpu.txt");
    else if (!tables->profile)
        advise(plan,
               "A profile would show how much of the CPUs' time is work, which decides what a fix can gain. "
               "Import this too:",
               record_profile);
    else if (plan->lock_count && plan->locks_from_profile && !plan->locks[0].callers.count)
        advise(plan,
               "Call graphs would show which locks the spinning is for. Import this too:", record_profile);
    else if (lacks_holds)
        advise(plan,
               "A lock table would give each lock's rate and hold time. On a kernel with CONFIG_LOCK_STAT, "
               "import this with --seconds 10:",
               "echo 0 > /proc/lock_stat; echo 1 > /proc/sys/kernel/lock_stat; sleep 10; cat /proc/lock_stat "
               "> lock_stat.txt");
    else if (!tables->lines)
        advise(plan,
               "Waiting for shared cachelines still passes for work. To find those lines, import this too:",
               "perf c2c record -a -- sleep 5 && perf c2c report --stdio --full-symbols > c2c.txt");
    else
        advise(plan,
               "The machine's own latencies would replace the assumed ones. Run this on the idle server, and "
               "give it as --machine:",
               "hotline calibrate -o machine.yaml");
}
