/* The tables for the sections of a scenario. */
#include "model/schema/schema_rows.h"

/* clang-format off */
#define DECLARATIONS(type) TYPE(NAMED_LIKE("a mapping of names to declarations", "{NAME: {...}}", type))
#define ONE_OR_MORE(what, type) \
    {.form = FORM_EITHER, .noun = what " or a list of them", .map = (type), .list = TYPE(LIST_OF("a list", type))}

static const Schema key = SECTION_LIKE("a key", "{count: 4096, zipf: 1.1}",
    {"count", &schema_number, REQUIRED, "How many values it has"},
    {"zipf", &schema_number, "0, uniform", "The skew: value n is drawn in proportion to 1/n^zipf"});

static const Schema structure = SECTION_LIKE("a struct", "{per: cpu, size: 56B}",
    {"per", &schema_scope, "one in all", "What has an element each"},
    {"size", &schema_number, "what its members need, in whole lines", "The stride between elements"});

static const Schema table = SECTION_LIKE("a table", "{key: file, buckets: 256}",
    {"key", &schema_scope, REQUIRED, "What is looked up; there is an entry for each value"},
    {"buckets", &schema_number, "one for each entry", "The hash chains"},
    {"entry", &schema_name, "a variable made for it", "The variable, declared per that key, read at each entry"});

static const Schema allocator = SECTION_LIKE("an allocator", "{lock: zone_lock, batch: 63, per_item: 20ns}",
    {"lock", &schema_name, NOTHING, "The lock over the shared pool"},
    {"batch", &schema_number, "63", "The items moved at once to or from a CPU's list"},
    {"high", &schema_number, "6 batches", "The length at which a CPU's list is drained"},
    {"per_item", &schema_number, "0", "Work under the lock for each item moved"},
    {"on_refill", &schema_steps, "the work under the lock", "The steps that refill a list"},
    {"on_drain", &schema_steps, "the work under the lock", "The steps that drain a list"});

static const Schema queue = SECTION_LIKE("a queue", "{bound: false, workers: 4}",
    {"bound", &schema_flag, "false", "Whether work runs on the CPU that deferred it"},
    {"per", &schema_scope, "one in all", "What has a shard of an unbound queue each"},
    {"workers", &schema_number, "the CPUs over the shards", "The threads of each shard of an unbound queue"},
    {"on_queue", &schema_steps, NOTHING, "Steps that the deferring thread runs"},
    {"on_work", &schema_steps, NOTHING, "Steps that the worker runs first"});

static const Schema ceiling = SECTION_LIKE("a ceiling", "{rate: 500k}",
    {"rate", &schema_number, NOTHING, "The passes that it allows a second"},
    {"cpus", &schema_number, NOTHING, "In place of `rate`: it allows the calls whose private work fills so many CPUs"},
    {"functions", &schema_names, "all", "With `cpus`: only the own work of these functions counts"},
    {"description", &schema_text, "its name", "What an answer calls it"});

static const Schema disk = SECTION_LIKE("a disk", "{bandwidth: 200MB/s, per_operation: 5ms}",
    {"bandwidth", &schema_number, NOTHING, "Both ways; needed unless both of the next two are given"},
    {"read_bandwidth", &schema_number, "`bandwidth`", "For reads"},
    {"write_bandwidth", &schema_number, "`bandwidth`", "For writes"},
    {"per_operation", &schema_number, "0", "The time that each operation adds, such as a seek"},
    {"depth", &schema_number, "1", "The operations that a device serves at once"},
    {"iops", &schema_number, "no limit", "The operations that a device can start in a second"},
    {"read_iops", &schema_number, "`iops`", "For reads"},
    {"write_iops", &schema_number, "`iops`", "For writes"},
    {"devices", &schema_number, "1", "How many such devices there are; the other figures are those of one"});

static const Schema cache = SECTION_LIKE("a cache", "{per: cpu, key: file, entries: 4}",
    {"per", &schema_scope, "one in all", "What has a cache each"},
    {"key", &schema_scope, NOTHING, "What is remembered"},
    {"entries", &schema_number, "1", "The keys that each cache holds, direct-mapped"},
    {"lifetime", &schema_number, "until invalidated", "How long an entry lasts"});

static const Schema request = SECTION_LIKE("a request", "{do: [{compute: 1us}]}",
    {"do", &schema_steps, REQUIRED, "Its steps"},
    {"weight", &schema_number, "1", "Its part in the mix"},
    {"optional", &schema_flag, "false", "Whether a file that extends this one and gives it a `do` replaces it whole"},
    {"call_bytes", &schema_number, "0", "The size of the call"},
    {"reply_bytes", &schema_number, "0", "The size of the reply"});

static const Schema server = SECTION_LIKE("the server", "{threads: 128, pools: node}",
    {"threads", &schema_number, "the CPUs", "The server's threads, in all"},
    {"pools", &schema_scope, "global", "global, cpu, node, package or a level; a pool's threads are bound to its CPUs"},
    {"max_waking", &schema_number, "no limit", "The threads of a pool that may be woken and not yet running"},
    {"wake_preempts", &schema_flag, "true", "Whether a thread woken in mid-call goes ahead of those that wait for a CPU"},
    {"interrupt_cpus", &schema_number, "all", "The CPUs that take receive interrupts"},
    {"on_arrival", &schema_steps, NOTHING, "Steps in the receive interrupt; they may not block"},
    {"on_dequeue", &schema_steps, NOTHING, "Steps that a thread runs before a call"},
    {"on_reply", &schema_steps, NOTHING, "Steps that it runs after a call"},
    {"on_idle", &schema_steps, NOTHING, "Steps that it runs before it sleeps"});

static const Schema background_work = SECTION_LIKE("background work", "{rate: 100, do: [{compute: 1us}]}",
    {"name", &schema_name, "its key or request", "What reports call it"},
    {"rate", &schema_number, REQUIRED, "How often it runs, a second"},
    {"burst", &schema_number, "one at a time, at random", "So many arrive together, at even intervals, as when timers fire on many CPUs"},
    {"do", &schema_steps, NOTHING, "Its steps"},
    {"request", &schema_name, NOTHING, "A request whose steps it runs, in place of `do`"});
static const Schema background = {.form = FORM_EITHER, .noun = "a mapping or list of background work",
    .example = "{renames: {rate: 100, do: [{compute: 1us}]}}",
    .map = DECLARATIONS(&background_work), .list = TYPE(LIST_OF("a list", &background_work))};
#define BACKGROUND {"background", &background, NOTHING, "Work that runs at a rate and does not count as throughput"}

static const Schema phase = SECTION_LIKE("a phase", "{request: WRITE, count: 8}",
    {"request", &schema_name, REQUIRED, "The request to send"},
    {"count", &schema_number, "1", "How many times"},
    {"wait", &schema_flag, "true, but for the first", "Whether it waits for all earlier calls, and later ones for it"});

static const Schema sequence = LIST_LIKE("a list of phases", "[{request: WRITE, count: 8}, {request: COMMIT}]", &phase);

static const char *const arrivals[] = {"poisson", "paced"};
static const Schema load_group = SECTION_LIKE("a group of clients", "{clients: 40, outstanding: 16}",
    {"name", &schema_name, NOTHING, "A name by which paths can find the group"},
    {"clients", &schema_number, "1", "The client hosts"},
    {"connections", &schema_number, "1", "For each client"},
    {"outstanding", &schema_number, "1", "The calls that each client keeps in flight, in a closed loop"},
    {"think", &schema_number, "0", "The pause between a reply and the next call"},
    {"mix", TYPE(NAMED_LIKE("a mapping of requests to weights", "{READ: 3, WRITE: 1}", &schema_number)), "the requests' weights", "The group's own mix"},
    {"sequence", &sequence, NOTHING, "Calls that each client sends in order, again and again"},
    {"rate", &schema_number, "a closed loop", "Calls a second from the whole group, in an open loop"},
    {"burst", &schema_number, "1", "The calls that arrive together"},
    {"arrivals", TYPE(WORDS_OF("a kind of arrivals", arrivals, COUNT_OF(arrivals))), "poisson", "At random, or evenly spaced"},
    BACKGROUND);

static const Schema network = SECTION_LIKE("the network", "{links: 2, bandwidth: 10Gbps}",
    {"delay", &schema_number, "0", "A fixed round trip, with no SimGrid"},
    {"links", &schema_number, "1", "The server's links, with the clients dealt over them"},
    {"bandwidth", &schema_number, NOTHING, "Of each of those links, each way; needed for links"},
    {"client_bandwidth", &schema_number, "no limit", "Of each client's own link"},
    {"latency", &schema_number, "20us; 10us on a platform", "One way; on a platform, that of the receiving NIC and driver"},
    {"platform", &schema_text, NOTHING, "The path of a SimGrid platform file"},
    {"server", &schema_name, "\"server\", else the first", "The platform's host that is the server"});

static const Schema open_mapping = {.form = FORM_EITHER, .noun = "a mapping", .map = &schema_any};
static const Schema texts = LIST_OF("a list", &schema_text);

/* Keys of earlier releases have rows, so that their files pass the JSON Schema. See model/scenario/migration.c. */
#define MIGRATED "From an earlier release; rewritten as the file is loaded"

static const Schema allowances = SECTION("allowances",
    {"unseen_limit", &texts, NOTHING, MIGRATED},
    {"spillover", &schema_text, NOTHING, MIGRATED},
    {"idle", &schema_text, NOTHING, MIGRATED},
    {"error", &schema_text, NOTHING, MIGRATED});

static const Schema fitted = SECTION("a fit",
    {"version", &schema_text, NOTHING, "The version of the program that made it"},
    {"model", &schema_text, NOTHING, "A hash of the model, to tell when that has changed"},
    {"machine", &schema_name, NOTHING, "The machine that it was fitted on"},
    {"work_rate", &schema_text, NOTHING, "That machine's clock times its work_per_cycle"},
    {"reference_rate", &schema_text, NOTHING, "The speed that `slower_than` compared with in the fit; without it, each was 1"},
    {"error_factor", &schema_text, "1", "Multiplies `model_error`, where the fit missed what was measured"},
    {"covers", TYPE(NAMED("a mapping of figures to ranges", &texts)), NOTHING, "The range of the operating points; results far outside are extrapolated"},
    {"parameters", TYPE(NAMED("a mapping of parameters to ranges", &texts)), NOTHING, "The values that the known parameters had; results far outside are extrapolated"},
    {"cautions", &texts, NOTHING, "What the fit knew of its own weaknesses; every answer repeats them"},
    {"untouched", &texts, NOTHING, "The unknowns of which the data said nothing"},
    {"paced", &schema_flag, NOTHING, MIGRATED},
    {"solved", &texts, NOTHING, MIGRATED},
    {"unknowns", &texts, REQUIRED, "The names of the unknowns"},
    {"members", TYPE(LIST_OF("a list of members", &texts)), REQUIRED, "The ensemble: a row of values for each member"});

static const char *const metrics[] = {"throughput", "bytes", "cpu_per_request", "p99"};
static const char *const placements[] = {"compact", "spread"};
static const Schema placement = {.form = FORM_EITHER, .noun = "compact, spread or a list of CPUs",
    .scalar = TYPE(WORDS_OF("a list of CPUs such as [0, 1, 8], nor a rule", placements, COUNT_OF(placements))),
    .list = TYPE(LIST_OF("a list of CPUs", &schema_number)), .map = &schema_number_map};

const Schema schema_scenario = SECTION("a scenario",
    {"hotline", &schema_text, "1", "The version of the format"},
    {"extends", &schema_names, NOTHING, "Scenarios to start from, merged in order: bundled names or paths"},
    {"name", &schema_name, "the file's name", "What reports call it"},
    {"description", &schema_text, NOTHING, "What it is; `hotline list` shows the first line"},
    {"machine", &schema_machine_reference, "--machine", "A bundled name, a path, or a machine written in place"},
    {"cpus", &schema_number, "all", "How many of the machine's CPUs to use"},
    {"placement", &placement, "compact", "Which CPUs those are"},
    {"tasks", &schema_number, "one for each CPU", "Without `load`: how many tasks run requests back to back"},
    {"work_scale", &schema_number, "1", "Multiplies every `compute` that is not in cycles"},
    {"home_queue", &schema_number, "0", "The part by which each CPU that queues for one line slows the misses on all others"},
    {"extra_misses", &schema_number, "0; `fit` makes it an unknown", "How many more misses go with each miss on data: undeclared neighbours, a loaded interconnect"},
    {"counts_as", &schema_number, "1", "How many real calls one simulated request stands for; it scales rates and times per call"},
    {"model_error", &schema_text, "0", "How far the model may be wrong about the waiting that a change moves; it widens each gain's interval"},
    {"allowances", &allowances, NOTHING, MIGRATED},
    {"metric", TYPE(WORDS_OF("a metric", metrics, COUNT_OF(metrics))), "throughput", "What a gain is about"},
    {"parameters", TYPE(NAMED("a mapping of names to numbers", &schema_number)), NOTHING, "Numbers for $name to stand for"},
    {"keys", DECLARATIONS(&key), NOTHING, "What requests draw at random, such as a file"},
    {"structs", DECLARATIONS(&structure), NOTHING, "Arrays whose layout in bytes matters"},
    {"data", DECLARATIONS(&schema_variable), NOTHING, "Shared variables"},
    {"locks", DECLARATIONS(&schema_lock), NOTHING, "Locks, placed as data is"},
    {"tables", DECLARATIONS(&table), NOTHING, "Hash tables, for `lookup`"},
    {"allocators", DECLARATIONS(&allocator), NOTHING, "Per-CPU lists over a shared pool, for `allocate` and `free`"},
    {"queues", DECLARATIONS(&queue), NOTHING, "Workqueues, for `defer`"},
    {"disks", DECLARATIONS(&disk), NOTHING, "Disks, for `disk`"},
    {"ceilings", DECLARATIONS(&ceiling), NOTHING, "Rates that something outside allows, for `pass`"},
    {"caches", DECLARATIONS(&cache), NOTHING, "Remembered results, for `cached`"},
    {"functions", TYPE(NAMED("a mapping of names to steps", &schema_steps)), NOTHING, "Lists of steps, named as a profile names them"},
    {"requests", DECLARATIONS(&request), NOTHING, "The kinds of call"},
    {"server", &server, "a thread for each CPU", "Threads, pools and the steps around each call"},
    {"load", TYPE(ONE_OR_MORE("a group of clients", &load_group)), "every CPU runs requests back to back", "Who sends calls"},
    BACKGROUND,
    {"network", &network, "no delay", "What lies between the clients and the server"},
    {"changes", TYPE(NAMED("a mapping of names to edits", &schema_edits)), NOTHING, "Named lists of edits, to compare"},
    {"observed", TYPE(ONE_OR_MORE("an operating point", &open_mapping)), NOTHING, "Measurements of the unchanged system, for `fit`"},
    {"published", TYPE(NAMED("a mapping of changes to figures", &schema_any)), NOTHING, "Measurements after each change, for `validate` alone"},
    {"study", &schema_any, NOTHING, "Facts about a study, for `validate` alone"},
    {"fitted", &fitted, NOTHING, "What `fit` found"});
/* clang-format on */
