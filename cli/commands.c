#include "cli/commands.h"

#include <string.h>

#include "base/memory.h"
#include "base/names.h"

// clang-format off
const Command commands[] = {
    {"predict", command_predict, "SKETCH|FILE|DIR...", 1, SIZE_MAX,
     .summary = "What will my patch gain? Or, from a profile alone, what should I fix?",
     .description = "Imports a profile and other tool output, fits the model to them, and compares the changes of the "
                    "sketch: ten lines that say which locks and variables matter, and what the patch does. With no "
                    "changes it ranks fixes, as advise does. It takes the flags of all those commands.",
     .examples = "hotline predict sketch.yaml\n"
                 "hotline predict perf.txt lscpu.txt --cpus 64 --save fitted.yaml\n"
                 "hotline predict recording --at-cpus 64\n"
                 "hotline predict pidmap-lock-rbtree-out"},

    {"run", command_run, "SCENARIO", 1, 1,
     .summary = "How fast is it, and where does the time go?",
     .description = "Simulates the scenario. Prints throughput, CPU use and latency with 95% intervals, the bottleneck, "
                    "a profile by function, the locks, and the hottest cachelines with who writes them and who suffers.",
     .examples = "hotline run counter-removal\n"
                 "hotline run mine.yaml --cpus 64 --set load.clients=200 --report mine.html\n"
                 "hotline run mine.yaml --cpus 2 --explain"},

    {"compare", command_compare, "SCENARIO", 1, 1,
     .summary = "What does each change gain?",
     .description = "Runs the scenario with and without each of its changes, on the same random draws and the same "
                    "values of the unknowns. Prints each gain with its interval, its cause and the next limit.",
     .examples = "hotline compare counter-removal\n"
                 "hotline compare mine.yaml --change pad --change pad+per-cpu --plot gains.svg"},

    {"advise", command_advise, "SCENARIO", 1, 1,
     .summary = "Which change should I make?",
     .description = "Proposes the edits that fit each hot line, lock and lookup, simulates them and ranks them by gain. "
                    "Each comes with what must be true of the code for it to be safe, and YAML to paste. The scenario "
                    "needs no changes of its own.",
     .examples = "hotline advise mine.yaml --plot advice.svg"},

    {"sweep", command_sweep, "SCENARIO --vary PATH=VALUES... | DIR", 1, 1, .keeps_folder = true,
     .summary = "How does it scale?",
     .description = "Runs the scenario at each value, or at each point of a grid, and names the peak, the knee and where "
                    "the bottleneck changes. Over cpus it also fits the Universal Scalability Law. With -o DIR, finished "
                    "points are kept, and the same command carries on from them; a name that ends in .json, .csv, .txt, .md or .tex "
                    "is a file for the answer instead. Given such a folder in place of a scenario, it shows what is there.",
     .examples = "hotline sweep mine.yaml --vary cpus=1..64:x2 --plot scaling.svg\n"
                 "hotline sweep mine.yaml --vary cpus=4,8,16 --vary change=none,per-cpu --format csv\n"
                 "hotline sweep mine.yaml --vary load.clients=1..500 -o points --slurm --sbatch=--time=30"},

    {"capacity", command_capacity, "SCENARIO --p99 TIME", 1, 1,
     .summary = "What load can it carry?",
     .description = "Makes the load an open loop, and finds the highest rate of calls at which every target is met, and "
                    "what limits it. With --change it says how much room the change buys. With --rate and --vary it finds "
                    "the smallest configuration that carries that rate. With --buy it tunes each configuration's threads "
                    "and pools, and counts the servers that carry the rate with one to spare.",
     .examples = "hotline capacity mine.yaml --p99 2ms --max-cpu 70%\n"
                 "hotline capacity mine.yaml --p99 2ms --change per-cpu\n"
                 "hotline capacity knfsd-6 --p99 2ms --rate 200k --vary cpus=2..32:x2\n"
                 "hotline capacity mine.yaml --p99 2ms --rate 400k --vary machine=a.yaml,b.yaml --price a.yaml=9k,b.yaml=14k"},

    {"calibrate", command_calibrate, "[--from FILE...] -o FILE", 0, 0, .product = PRODUCT_FILE,
     .summary = "Measure this machine, or make one from measurements",
     .description = "Finds the topology with hwloc, runs pinned probes for each figure of the model, and writes a "
                    "machine in which every figure says where it came from. The host should be idle. With --from, "
                    "it reads latency matrices, hwloc XML, lscpu, numactl, PAPI's JSON, perf stat and throughput "
                    "curves instead, and marks what they do not tell as assumed.",
     .examples = "hotline calibrate -o here.yaml\n"
                 "hotline calibrate --from latencies.csv lscpu.txt -o there.yaml\n"
                 "hotline calibrate --from curves.csv --machine there.yaml -o fitted.yaml"},

    {"measure", command_measure, "--pid PID | -- COMMAND...", 0, SIZE_MAX, .product = PRODUCT_FILE,
     .summary = "Count a live server, as `observed`",
     .description = "Counts a process, a command or the kernel's NFS threads with PAPI, and writes CPU time, cycles "
                    "and transfers for one call as `observed`. Where PAPI cannot attach, it gives CPU time alone. A "
                    "command's own output goes to standard error.",
     .examples = "hotline measure --pid 1234 --rate 80k --scenario rpc -o mine.yaml\n"
                 "hotline measure --nfsd --duration 30s\n"
                 "hotline measure --calls 1M -- ./benchmark"},

    {"trace", command_trace, "-o DIR -- COMMAND... | --nfsd VERSION", 0, SIZE_MAX, .keeps_folder = true,
     .summary = "What do my program's threads share? Or the kernel's?",
     .description = "Runs the command, unmodified, in a guest under QEMU, and finds every cacheline that two CPUs touch and "
                    "one writes: counters, false sharing and locks, by their source names. It needs no root and no hardware "
                    "counters. The guest sees the host's files read-only and has no network. The first trace fetches a "
                    "kernel into ~/.cache/hotline. Ctrl-C ends the trace and keeps it.",
     .examples = "hotline trace -o before --call handle_request --load './client 20000' -- ./server\n"
                 "hotline trace -o before --kernel linux-image-amd64 --disk ext4 --call one_call -- ./benchmark\n"
                 "hotline trace -o before --kernel ~/linux/build --nfsd v4.2 --mix nfs-mix-build"},

    {"record", command_record, "-o DIR --pid PID | --nfsd | -- COMMAND...", 0, SIZE_MAX, .keeps_folder = true,
     .summary = "Record a live server, for `predict`",
     .description = "Takes the machine's topology, CPU time, PAPI's counts, a perf profile and what the host has of perf "
                    "lock and perf c2c; for the kernel's NFS server, its counters and lock_stat too. In a command that "
                    "it starts it also counts every pthread lock. It says what it could not get, and changes no setting "
                    "of the host. Ctrl-C ends the recording and keeps it. A command's own output goes to standard error.",
     .examples = "hotline record -o mc --duration 20s -- memcached -t 4\n"
                 "hotline record -o web --pid 1234 --rate 80k\n"
                 "hotline record -o nfs --nfsd --duration 30s"},

    {"native", command_native, "SCENARIO", 1, 1,
     .summary = "Run it on real threads here, beside the prediction",
     .description = "Runs a scenario without `load`, and each of its changes, as pinned threads with real atomics "
                    "and locks. Unless --machine is given, this host is calibrated first and the prediction is for "
                    "it. Here --runs is the number of trials (default: 15) and --duration the real time of each "
                    "(default: 10ms). The host should be idle.",
     .examples = "hotline native mine.yaml --cpus 2\n"
                 "hotline native mine.yaml --machine here.yaml"},

    {"inspect", command_inspect, "FILE", 1, 1,
     .summary = "What does hotline read in this tool output?",
     .description = "Finds the tables in the file by their content, and prints the figures of each. It reads CPU "
                    "profiles and flame graphs, lock tables, off-CPU stacks, perf c2c, struct layouts and symbols, NFS "
                    "statistics, descriptions of machines, and what trace, record and measure write. The manual's "
                    "import.md names every tool. FILE may be - for standard input, or a whole mail.",
     .examples = "hotline inspect perf-report.txt"},

    {"import", command_import, "FILE... -o FILE", 1, SIZE_MAX, .product = PRODUCT_FILE,
     .summary = "Make a scenario from my server's tool output",
     .description = "Joins profiles, lock tables, shared cachelines, layouts, call counts and the machine's description "
                    "into a scenario whose `observed` is what they hold, ready for `fit`. Spinning becomes contention to "
                    "be simulated. It says what it assumed, which files disagree, and what to measure next.",
     .examples = "hotline import lock_stat.txt perf.txt lscpu.txt --throughput 366000 -o mine.yaml\n"
                 "hotline import perf-report.txt nfsstat.txt --server knfsd-6 -o mine.yaml"},

    {"fit", command_fit, "SCENARIO -o FILE", 1, 1, .product = PRODUCT_FILE, .may_update_operand = true,
     .summary = "Find the unknowns that explain `observed`",
     .description = "Draws an ensemble of values of the unknowns that explain what was observed, and writes the scenario "
                    "with that ensemble under `fitted`. Later intervals then carry the doubt that remains. If no values "
                    "explain it, the nearest miss is shown and nothing is written.",
     .examples = "hotline fit mine.yaml -o fitted.yaml"},

    {"validate", command_validate, "[SCENARIO]...", 0, SIZE_MAX,
     .summary = "Predictions beside published measurements",
     .description = "Fits each measured machine on some points of its benchmarks, and prints the error of the rest "
                    "beside two plainer models. Then predicts each study's changes, and sets them beside what was "
                    "published. With no SCENARIO it runs all that are bundled. With --only patches it scores "
                    "`predict` on real patches instead, beside three plain rules.",
     .examples = "hotline validate\nhotline validate --only benchmarks --machine graviton2 --plot errors.svg\n"
                 "hotline validate counter-removal"},

    {"check", command_check, "SCENARIO|MACHINE|SKETCH...", 1, SIZE_MAX,
     .summary = "Is it well formed?",
     .description = "Loads and compiles each scenario, as it is and with each of its changes, and simulates nothing. "
                    "Machine files and sketches are checked too.",
     .examples = "hotline check mine.yaml"},

    {"list", command_list, "[studies|servers|machines|benchmarks|effects]", 0, 1,
     .summary = "What is bundled?",
     .description = "Lists the studies, servers, machines and benchmarks that are built in, and the effects that --without takes.",
     .examples = "hotline list machines"},

    {"show", command_show, "SCENARIO|MACHINE", 1, 1,
     .summary = "Print a scenario or machine, to start from",
     .description = "Prints a bundled file as it is written, or a bundled patch's sketch. With a flag that adjusts it, "
                    "prints the outcome in full, with `extends` merged. A machine's figure is its latency map.",
     .examples = "hotline show rpc > mine.yaml\n"
                 "hotline show counter-removal --resolved --change remove-counters\n"
                 "hotline show xeon-8176 --plot latency.png"},

    {"schema", command_schema, "[scenario|machine]", 0, 1,
     .summary = "Print the JSON Schema of scenario files, for editors",
     .description = "An editor that is given the schema completes keys and marks mistakes as you type.",
     .examples = "hotline schema -o hotline.schema.json"},
};
// clang-format on

const size_t command_count = COUNT_OF(commands);

const Command *command_find(const char *name, Error *error)
{
    Nearest nearest = {.typed = name};
    for (size_t i = 0; i < command_count; i++) {
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
        nearest_offer(&nearest, commands[i].name);
    }
    if (strpbrk(name, "./")) {
        error_set(error, ERROR_INPUT, NO_PLACE, "the command comes first, as in: hotline run %s", name);
        return NULL;
    }
    error_set(error, ERROR_INPUT, NO_PLACE, "no command is named \"%s\"", name);
    nearest_suggest(&nearest, error);
    return NULL;
}
