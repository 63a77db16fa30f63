/* The tables for a sketch's keys. */
#include "evidence/sketch/sketch.h"
#include "model/schema/schema_rows.h"

/* clang-format off */
#define OBJECT_KEYS \
    {"per", &schema_number, "global", "global, node, cpu, task, a number of instances, or unknown"}, \
    {"per_call", &schema_number, "as the profile implies", "How often a call updates or takes it"}, \
    {"reads_per_call", &schema_number, "as the profile implies", "How often a call reads it, or takes it shared"}, \
    {"inside", &schema_name, NOTHING, "A lock that is held while this is taken or updated"}, \
    {"inside_for", &schema_names, "all", "Those of its users that hold the lock of `inside`"}, \
    {"beside", &schema_name, NOTHING, "A lock or variable whose cacheline it shares"}

static const Schema lock = SECTION_LIKE("a lock of a sketch", "{kind: qspinlock, takers: [send]}",
    {"kind", &schema_lock_kind, "as the profile shows", "The algorithm"},
    {"takers", &schema_names, NOTHING, "The functions that take it exclusively"},
    {"readers", &schema_names, NOTHING, "The functions that take it shared"},
    {"covers", &schema_names, NOTHING, "Functions that run while it is held"},
    {"inlined", &schema_flag, "if its takers are hot and nothing else spins", "Whether its spinning is its takers' own time"},
    OBJECT_KEYS);

static const Schema variable = SECTION_LIKE("a variable of a sketch", "{writers: [send]}",
    {"writers", &schema_names, NOTHING, "The functions that update it"},
    {"readers", &schema_names, NOTHING, "The functions that only load it"},
    {"update", &schema_update_kind, "atomic", "How it is updated"},
    OBJECT_KEYS);

static const Schema described = SECTION_LIKE("a machine as a mail gives it", "{model: Xeon Gold 6252, sockets: 2, threads: 96}",
    {"model", &schema_text, NOTHING, "The processor"},
    {"sockets", &schema_number, NOTHING, "Its sockets"},
    {"cores", &schema_number, NOTHING, "The cores of the whole machine"},
    {"threads", &schema_number, NOTHING, "The CPUs of the whole machine, counting SMT threads"});
static const Schema machine = {.form = FORM_EITHER, .noun = "a bundled name, a path or a description",
    .scalar = &schema_name, .map = &described};

static const Schema role = SECTION_LIKE("a role of a sketch", "{threads: 1, functions: [dispatch]}",
    {"threads", &schema_number, REQUIRED, "How many threads have it; or background, if they work by the clock and not for the calls"},
    {"functions", &schema_names, NOTHING, "The functions that only they run; a role that a recording names needs none"});

static const Schema sketch = SECTION("a sketch",
    {"files", &schema_names, NOTHING, "Tool output, relative to this file"},
    {"machine", &machine, "as the files describe it", "The machine that was profiled"},
    {"cpus", &schema_number, "all", "How many of its CPUs were in use"},
    {"tasks", &schema_number, "one for each CPU", "The threads that make work"},
    {"throughput", &schema_number, NOTHING, "Operations or bytes a second; without it only gains mean anything"},
    {"ceiling", &schema_number, NOTHING, "The most that a link, a disk or a back end allows, in the same terms"},
    {"call_bytes", &schema_number, "64KiB, if a rate is in bytes", "The bytes that one operation moves"},
    {"roles", TYPE(NAMED_LIKE("a mapping of names to roles", "{NAME: {...}}", &role)), NOTHING, "Threads with a job of their own"},
    {"busy", &schema_number, "as the profile shows", "How busy all the machine's CPUs were"},
    {"locks", TYPE(NAMED_LIKE("a mapping of names to locks", "{NAME: {...}}", &lock)), NOTHING, "The locks that matter"},
    {"data", TYPE(NAMED_LIKE("a mapping of names to variables", "{NAME: {...}}", &variable)), NOTHING, "The shared variables that matter"});

const Schema schema_sketch = SECTION("a sketch's file",
    {"hotline", &schema_text, "1", "The version of the format"},
    {"sketch", &sketch, NOTHING, "What is known of the code and of the run; with `changes`, it may be left out"},
    {"changes", TYPE(NAMED("a mapping of names to edits", &schema_edits)), NOTHING, "Named lists of edits, to compare"});
/* clang-format on */
