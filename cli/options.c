#include "cli/options.h"

#include <string.h>

#include "base/limits.h"
#include "base/memory.h"

#define SIMULATING "run compare advise sweep capacity fit native"
#define LOADING SIMULATING " check show"
#define DRAWING "run compare advise sweep capacity validate fit show calibrate native predict"

/* Help lists them in this order: a command's own flags, then those that it shares. */
// clang-format off
const Option options[] = {
    {"change", OPTION_TEXT, "NAME", "run show sweep capacity native",
     .help = "Make this change of the scenario first; a+b, or the flag again, combines changes"},
    {"change", OPTION_TEXT, "NAME", "compare predict",
     .help = "A change to compare; a+b combines two; may be repeated (default: every change)"},
    {"baseline", OPTION_TEXT, "NAME", "compare advise predict", .help = "Make this change first; the others go on top of it"},
    {"resolved", OPTION_FLAG, NULL, "show", .help = "Show what will run: accesses per request, and what shares each line"},
    {"check", OPTION_FLAG, NULL, "fit", .help = "Fit nothing: test whether the ensemble that it holds still explains `observed`"},
    {"explain", OPTION_FLAG, NULL, "run", .help = "Tell the first accesses one by one, with each line's state and who waited for whom"},
    {"trace", OPTION_OUTPUT, "FILE", "run", .help = "Write a window of one run in the Chrome trace format, for Perfetto"},
    {"events", OPTION_COUNT, "N", "run", .least = 1, .most = 1e6,
     .help = "How many events to record (default: 60 for --explain, 20000 for --trace)"},
    {"folded", OPTION_OUTPUT, "FILE", "run", .help = "Write CPU time as folded stacks, for a flame graph"},
    {"top", OPTION_COUNT, "N", "run compare predict", .least = 1, .most = 1e9,
     .help = "Rows in each table (default: 10), with --verbose implied; JSON and CSV hold them all"},

    {"only", OPTION_CHOICE, "benchmarks|studies|patches|fuller|traces", "validate", .help = "Run one part; the last three only if asked for"},
    {"refit", OPTION_FLAG, NULL, "validate", .help = "Fit the benchmarks' machines afresh, which takes minutes"},
    {"machine", OPTION_TEXT, "NAME", "validate", .help = "Run only what was measured on this machine"},

    {"vary", OPTION_TEXT, "PATH=VALUES", "sweep capacity",
     .help = "Values to try: a list 1,2,4, a range 1..8 or 10us..50us:10us, or doublings 1..64:x2. PATH is as for --set, or "
             "`change`, where `none` is no change. Given again, it makes a grid"},
    {"folder", OPTION_TEXT, "DIR", "sweep", .is_incidental = true,
     .help = "Keep each finished point here, so that the same command carries on after a break; -o DIR does the same"},
    {"shard", OPTION_TEXT, "I/N", "sweep", .help = "Do only one of N parts of the points; I runs from 1 to N, or from 0 to N-1"},
    {"slurm", OPTION_FLAG, NULL, "sweep", .is_incidental = true,
     .help = "Submit the missing points as a Slurm job array, wait for it and gather them; needs -o DIR"},
    {"sbatch", OPTION_TEXT, "OPTION", "sweep", .is_incidental = true,
     .help = "Pass one option on to sbatch, as in --sbatch=--partition=short; may be repeated"},
    {"tasks", OPTION_COUNT, "N", "sweep", .least = 1, .most = LIMIT_SWEEP_POINTS, .is_incidental = true,
     .help = "The most tasks in the job array (default: 100, or MaxArraySize if that is less)"},
    {"detach", OPTION_FLAG, NULL, "sweep", .is_incidental = true, .help = "Submit to Slurm and do not wait; the same command gathers later"},
    {"p50", OPTION_QUANTITY, "TIME", "capacity", .unit = UNIT_TIME, .most = LIMIT_SIMULATED_SECONDS,
     .help = "The latency that half of the calls must meet"},
    {"p99", OPTION_QUANTITY, "TIME", "capacity", .unit = UNIT_TIME, .most = LIMIT_SIMULATED_SECONDS,
     .help = "The latency that 99% of calls must meet"},
    {"p999", OPTION_QUANTITY, "TIME", "capacity", .unit = UNIT_TIME, .most = LIMIT_SIMULATED_SECONDS,
     .help = "The latency that 99.9% of calls must meet"},
    {"max-cpu", OPTION_QUANTITY, "SHARE", "capacity", .help = "The most that the CPUs may be busy, such as 70%"},
    {"request", OPTION_TEXT, "NAME", "capacity", .help = "Hold only this kind of call to the latency targets"},
    {"burst", OPTION_COUNT, "N", "capacity", .least = 1, .most = LIMIT_CALLS_IN_FLIGHT,
     .help = "Send calls N at a time (default: as the scenario's load has it, or singly)"},
    {"rate", OPTION_QUANTITY, "N", "capacity", .most = 1e11,
     .help = "Ask whether it carries N calls a second; with --vary, find the smallest configuration that does"},
    {"buy", OPTION_FLAG, NULL, "capacity",
     .help = "For each configuration, find the threads and pools that suit it, and how many servers carry --rate"},
    {"spares", OPTION_COUNT, "N", "capacity", .least = 0, .most = 1000,
     .help = "Buy so many servers more than carry the rate (default 1). Implies --buy"},
    {"price", OPTION_TEXT, "NAME=AMOUNT,...", "capacity",
     .help = "What one server costs, by the values of --vary; the answer is then the cheapest. Implies --buy"},
    {"watts", OPTION_TEXT, "NAME=AMOUNT,...", "capacity", .help = "The same for the power that one server draws"},

    {"from", OPTION_INPUTS, "FILE...", "calibrate", .help = "Use these measurements instead of measuring this machine"},
    {"machine", OPTION_TEXT, "BASE", "calibrate", .help = "The machine to start from: a bundled name or a path"},
    {"pid", OPTION_COUNT, "PID", "measure record", .least = 1, .most = INT32_MAX, .help = "The process to count"},
    {"nfsd", OPTION_FLAG, NULL, "measure record", .help = "Count the kernel's NFS server threads, and the calls that they answer"},
    {"duration", OPTION_QUANTITY, "TIME", "measure", .unit = UNIT_TIME, .most = 86400,
     .help = "How long to count a process or the NFS threads (default: 5s)"},
    {"calls", OPTION_QUANTITY, "N", "measure record trace", .most = 1e18, .help = "How many calls it serves while it is counted"},
    {"rate", OPTION_QUANTITY, "N", "measure record", .most = 1e12, .help = "How many calls it serves a second"},
    {"duration", OPTION_QUANTITY, "TIME", "record", .unit = UNIT_TIME, .most = 86400,
     .help = "How long to record; a command is then sent SIGTERM (default: until it ends, or else 5s)"},
    {"folder", OPTION_TEXT, "DIR", "record trace", .help = "The folder to fill, new or empty; -o DIR says the same"},
    {"load", OPTION_TEXT, "COMMAND", "record trace",
     .help = "A shell command that loads the server; it starts once the server is up, and only its time is recorded"},
    {"call", OPTION_TEXT, "FUNCTION", "trace", .help = "Each entry to it is one call; several are kinds of call"},
    {"cpus", OPTION_COUNT, "N", "trace", .least = 2, .most = LIMIT_TRACED_CPUS, .help = "How many CPUs the command sees (default: 8)"},
    {"kernel", OPTION_TEXT, "KERNEL", "trace", .help = "Trace this kernel under the command: a Debian package, a build tree or an image"},
    {"nfsd", OPTION_TEXT, "VERSION", "trace", .help = "Trace the kernel's NFS server, v3 or v4.2, under clients of hotline's own"},
    {"mix", OPTION_TEXT, "MIX", "trace", .help = "What those send: a bundled mix (default: nfs-mix-general), or the output of nfsstat"},
    {"disk", OPTION_TEXT, "KIND", "trace", .help = "Run the command in a scratch file system: ext4, xfs or tmpfs"},
    {"duration", OPTION_QUANTITY, "TIME", "trace", .unit = UNIT_TIME, .most = 86400, .help = "Stop after so long (default: 120s)"},
    {"no-locks", OPTION_FLAG, NULL, "record", .help = "Load no library into the command, and so count none of its locks"},
    {"no-perf", OPTION_FLAG, NULL, "record", .help = "Do not run perf"},
    {"scenario", OPTION_TEXT, "NAME", "measure", .help = "Write a scenario that extends this one, ready for fit"},
    {"effort", OPTION_QUANTITY, "FACTOR", "calibrate", .most = 100,
     .help = "Scale the number of readings: 0.2 is quick and rough, 5 slow and fine"},
    {"seed", OPTION_COUNT, "N", "calibrate", .least = 0, .most = 0x1p53 - 1, .help = "Seed for fitting curves (default: 1)"},
    {"jobs", OPTION_COUNT, "N", "calibrate", .letter = 'j', .least = 1, .most = LIMIT_CPUS, .is_incidental = true,
     .help = "Host threads for fitting curves (default: all)"},

    {"top", OPTION_COUNT, "N", "inspect", .least = 1, .most = LIMIT_INSPECTED_ROWS, .help = "Rows in each table (default: 20); JSON and CSV hold them all"},
    {"seconds", OPTION_QUANTITY, "N", "inspect import predict", .most = 1e9,
     .help = "The seconds that a lock table covers, or that lie between two readings of the server's counters"},
    {"throughput", OPTION_QUANTITY, "RATE", "import predict", .most = 1e10, .help = "The calls a second that the server answered, such as 366k"},
    {"server", OPTION_TEXT, "NAME", "import predict", .help = "Map what is found on to this server: a bundled name, such as knfsd-6, or a path"},
    {"machine", OPTION_TEXT, "NAME", "import predict", .help = "The machine that was measured: a bundled name or a path"},
    {"cpus", OPTION_COUNT, "N", "import predict", .least = 1, .most = LIMIT_CPUS, .help = "The CPUs that the server ran on, counting SMT threads"},
    {"threads", OPTION_COUNT, "N", "import predict", .least = 1, .most = LIMIT_THREADS, .help = "The server's threads"},
    {"clients", OPTION_COUNT, "N", "import predict", .least = 1, .most = LIMIT_CLIENTS, .help = "The clients that called it"},
    {"busy", OPTION_QUANTITY, "SHARE", "import predict", .most = 1, .help = "How busy the CPUs were, such as 60% (default: as the profile shows, or saturated)"},
    {"spin", OPTION_TEXT, "FUNCTION", "import predict", .help = "A function of the profile that waits for a lock, if its name does not say so; may be repeated"},
    {"set", OPTION_TEXT, "PATH=VALUE", "import predict", .help = "Set a parameter of the scenario, or anything by its dotted path; may be repeated"},
    {"at-cpus", OPTION_COUNT, "N", "predict", .least = 1, .most = LIMIT_CPUS,
     .help = "Ask about the same server, saturated, on so many CPUs; its threads and load grow with them"},
    {"after", OPTION_INPUTS, "DIR", "predict", .help = "A trace of the patched program, to compare with the one from before"},
    {"require", OPTION_TEXT, "GAIN", "predict", .help = "Fail if a change's whole interval lies below this gain, such as -5%"},
    {"on", OPTION_TEXT, "MACHINE", "predict", .help = "Ask about it on this machine (default: one with the same processor)"},
    {"save", OPTION_OUTPUT, "FILE", "predict", .help = "Keep the fitted scenario, for run, compare, sweep and capacity"},

    {"machine", OPTION_TEXT, "NAME", LOADING, .help = "Use this machine: a bundled name or a path"},
    {"cpus", OPTION_TEXT, "N", LOADING, .help = "Use so many of its CPUs"},
    {"set", OPTION_TEXT, "PATH=VALUE", LOADING,
     .help = "Set a parameter, or anything by its dotted path, such as load.clients=64; may be repeated"},
    {"without", OPTION_TEXT, "EFFECT", LOADING " predict",
     .help = "Switch off an effect of the coherence model, or all; `hotline list` names them; may be repeated"},
    {"seed", OPTION_COUNT, "N", SIMULATING " predict validate", .least = 0, .most = 0x1p53 - 1, .is_common = true,
     .help = "Seed of the random draws (default: 1)"},
    {"runs", OPTION_COUNT, "N", "run compare advise sweep capacity native predict validate", .least = 1, .most = LIMIT_RUNS, .is_common = true,
     .help = "Make so many runs (default: until the noise is small)"},
    {"runs", OPTION_COUNT, "N", "fit", .least = 2, .most = LIMIT_FITTED_MEMBERS, .help = "The size of the ensemble"},
    {"duration", OPTION_QUANTITY, "TIME", SIMULATING " predict validate", .unit = UNIT_TIME, .most = LIMIT_SIMULATED_SECONDS, .is_common = true,
     .help = "Simulated time of one run, such as 20ms (default: found by a pilot run)"},
    {"effort", OPTION_QUANTITY, "FACTOR", SIMULATING " predict validate", .most = 1000,
     .help = "Scale the length of runs and the budget of events: 0.2 is quick and rough, 5 slow and fine"},
    {"priors", OPTION_FLAG, NULL, "run compare advise sweep capacity",
     .help = "Ignore `fitted`, and draw the unknowns from their ranges"},
    {"jobs", OPTION_COUNT, "N", SIMULATING " predict validate", .letter = 'j', .least = 1, .most = LIMIT_CPUS, .is_incidental = true, .is_common = true,
     .help = "Host threads to use (default: all); it never changes a result"},

    {"plot", OPTION_OUTPUT, "FILE", DRAWING, .help = "Draw a figure with gnuplot, as .svg, .pdf or .png"},
    {"figure", OPTION_TEXT, "NAME", DRAWING, .is_incidental = true, .help = "Which figure --plot draws (default: the first)"},
    {"title", OPTION_TEXT, "TEXT", DRAWING, .is_incidental = true, .help = "The figure's title, or `none`"},
    {"xlabel", OPTION_TEXT, "TEXT", DRAWING, .is_incidental = true, .help = "The label across it, or `none`; units then go on the tics"},
    {"ylabel", OPTION_TEXT, "TEXT", DRAWING, .is_incidental = true, .help = "The same for the label up its side"},
    {"xrange", OPTION_TEXT, "LOW..HIGH", DRAWING, .is_incidental = true, .help = "The ends of the axis across, such as 0..5M; either may be left out"},
    {"yrange", OPTION_TEXT, "LOW..HIGH", DRAWING, .is_incidental = true, .help = "The same for the axis up its side"},
    {"xscale", OPTION_CHOICE, "linear|log", DRAWING, .is_incidental = true, .help = "The spacing of the axis across"},
    {"yscale", OPTION_CHOICE, "linear|log", DRAWING, .is_incidental = true, .help = "The same for the axis up its side"},
    {"series", OPTION_TEXT, "OLD=NEW", DRAWING, .is_incidental = true,
     .help = "Give a series or a row another name; OLD=none leaves a series out; may be repeated"},
    {"size", OPTION_TEXT, "SIZE", DRAWING, .is_incidental = true, .help = "Its size, such as 85x60mm, or its width alone; in mm, cm, in, pt or px"},
    {"font-size", OPTION_COUNT, "POINTS", DRAWING, .least = 4, .most = 72, .is_incidental = true,
     .help = "The size of its text (default: 8 at a size for print)"},
    {"gnuplot", OPTION_OUTPUT, "FILE", DRAWING, .help = "Save the figure's gnuplot script, with its data"},
    {"report", OPTION_OUTPUT, "FILE", DRAWING, .help = "Write one self-contained HTML page, with figures and assumptions"},
    {"format", OPTION_CHOICE, "table|json|csv|markdown|latex", NULL, .is_incidental = true,
     .help = "How to print the answer (default: table, or as the name given to -o ends)"},
    {"table", OPTION_TEXT, "NAME", NULL, .is_incidental = true, .help = "Which table to print as CSV, Markdown or LaTeX (default: the first)"},
    {"output", OPTION_OUTPUT, "FILE", NULL, .letter = 'o', .help = "Write to this file, whole or not at all"},
    {"verbose", OPTION_FLAG, NULL, "run compare advise predict capacity", .letter = 'v', .is_incidental = true, .help = "Follow the short answer with every table and caution"},
    {"quiet", OPTION_FLAG, NULL, SIMULATING " predict validate calibrate trace", .letter = 'q', .is_incidental = true, .help = "Show no progress bar"},
    {"help", OPTION_FLAG, NULL, NULL, .letter = 'h', .help = "Show this help"},
};
// clang-format on

const size_t option_count = COUNT_OF(options);

bool option_applies(const Option *option, const char *command)
{
    if (!option->commands)
        return true;
    size_t length = strlen(command);
    for (const char *at = option->commands; (at = strstr(at, command)); at += length)
        if ((at == option->commands || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

const Option *option_find(const char *name, const char *command)
{
    for (size_t i = 0; i < option_count; i++)
        if (strcmp(options[i].name, name) == 0 && option_applies(&options[i], command))
            return &options[i];
    return NULL;
}
