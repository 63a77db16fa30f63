/* The tables for steps and edits, and for the variables and locks that an edit may declare. */
#include "model/program/program.h"
#include "model/schema/schema_rows.h"

/* clang-format off */
static const char *const directions[] = {"read", "write"}, *const copies[] = {"own", "all", "needed", "first"};
const Schema schema_direction = WORDS_OF("a mode", directions, COUNT_OF(directions));
const Schema schema_lock_kind = WORDS_OF("a lock kind", lock_traits, LOCK_KIND_COUNT);

static const Schema any_step = SECTION("any step",
    {"name", &schema_name, NOTHING, "A name by which paths can find the step"});

#define STEP(word, ...) CHOICE(word, "the step `" word "`", &any_step, __VA_ARGS__)
#define AT {"at", &schema_scope, "the object's own `per`", "Another instance: a key, a scope, a loop's index or a number"}
#define COPIES {"copies", TYPE(WORDS_OF("a choice of copies", copies, COUNT_OF(copies))), "own", \
                "Of something split: the caller's copy, every copy, as many as correctness needs, or the first"}
#define MODE {"mode", &schema_direction, "write", "`read` lets the section run beside other readers, if the kind allows"}
#define ELIDE {"elide", &schema_flag, "true", "False takes the lock exclusively, whatever its kind and the mode"}
#define BRANCHES {"do", &schema_steps, NOTHING, "The steps if so"}, {"else", &schema_steps, NOTHING, "The steps if not"}
#define ITEMS {"count", &schema_number, "1", "How many items"}

static const Schema parts = {.form = FORM_EITHER, .noun = "a share or a list of them", .scalar = &schema_text,
    .list = TYPE(LIST_OF("a list of shares", &schema_number)), .map = &schema_number_map};

const Schema schema_step = {.form = FORM_CHOICE, .noun = "a step", .example = "{compute: 1us}", KEYS(
    STEP("compute", &schema_number, "Private work, for this long"),
    STEP("read", &schema_name, "One load", AT, COPIES),
    STEP("write", &schema_name, "One store", AT, COPIES),
    STEP("increment", &schema_name, "A plain x++", AT, COPIES),
    STEP("atomic", &schema_name, "One atomic read-modify-write", AT, COPIES),
    STEP("cas", &schema_name, "A load, then compare-and-swap until it succeeds", AT, COPIES),
    STEP("lock", &schema_name, "A critical section", AT, MODE, ELIDE,
         {"do", &schema_steps, REQUIRED, "The steps under the lock"},
         {"outside", &parts, "0", "The part of all that they do which follows the release; the `shorten` edit writes this"},
         {"dropped", &parts, "0", "The part that is not done at all; the `trim` edit writes this"}),
    STEP("acquire", &schema_name, "Take a lock, for a section that does not nest in the text", AT, MODE, ELIDE),
    STEP("release", &schema_name, "Give back the lock that `acquire` took", AT, MODE),
    STEP("call", &schema_name, "Run a function",
         {"do", &schema_steps, NOTHING, "Steps that it runs here alone, after its own; it then needs no declaration"}),
    STEP("repeat", &schema_number, "A loop of so many turns",
         {"do", &schema_steps, REQUIRED, "The steps of each turn"},
         {"as", &schema_name, NOTHING, "A name for the index, for `at`"}),
    STEP("chance", &schema_number, "A branch taken with this probability", BRANCHES,
         {"group", &schema_name, NOTHING, "Within the `else` of a chance of the same group it is never taken; the `skip` edit writes this"}),
    STEP("every", &schema_number, "A branch taken once in so many times, or in so long, on each CPU", BRANCHES,
         {"ticker", &schema_name, "its own", "Steps that name one ticker share their count or clock"}),
    STEP("if_free", &schema_name, "A branch taken if this lock is free", AT, BRANCHES),
    STEP("inside", &schema_names, "A branch taken where one of these functions is among the callers", BRANCHES),
    STEP("lookup", &schema_name, "Walk a hash chain of this table", AT,
         {"do", &schema_steps, NOTHING, "The steps for each entry visited"},
         {"as", &schema_name, NOTHING, "A name for the entry, for `at`"}),
    STEP("allocate", &schema_name, "Take items from this allocator", ITEMS),
    STEP("free", &schema_name, "Give items back to this allocator", ITEMS),
    STEP("defer", &schema_name, "Hand work to this queue",
         {"do", &schema_steps, REQUIRED, "The steps that a worker runs"},
         {"wait", &schema_flag, "false", "Whether the thread blocks until they are done"}),
    STEP("disk", &schema_name, "Block for one operation on this disk",
         {"at", &schema_scope, "one at random", "Which device: a key, a scope, a loop's index or a number"},
         {"bytes", &schema_number, "0", "Its size"},
         {"mode", &schema_direction, "write", "Its direction"}),
    STEP("sleep", &schema_number, "Block for this long"),
    STEP("pass", &schema_name, "Stand idle until this ceiling allows one more"),
    STEP("cached", &schema_name, "A branch on whether this cache remembers the key", AT,
         {"do", &schema_steps, NOTHING, "The steps on a miss"},
         {"on_hit", &schema_steps, NOTHING, "The steps on a hit"}),
    STEP("invalidate", &schema_name, "Make this cache forget", AT))};
const Schema schema_steps = LIST_LIKE("a list of steps", "[{compute: 1us}, {atomic: hits}]", &schema_step);

const Schema schema_lock_behaviour = SECTION("a lock",
    {"kind", &schema_lock_kind, "qspinlock", "The algorithm"},
    {"base", &schema_lock_kind, "qspinlock", "For seqlock, rcu and htm: the kind that writers and the fall-back take"},
    {"symbol", &schema_name, "the caller", "The function in which a profile shows its spinning"},
    {"retries", &schema_number, "1 for seqlock, 3 for htm", "Further optimistic tries before `base` is taken"},
    {"capacity", &schema_number, "512", "For htm: the lines that one transaction may touch"},
    {"spin", &schema_number, "by the kind", "For mutex and pthread_adaptive_mutex: how long a waiter spins before it sleeps. For backoff: its longest pause"},
    {"spinners", &schema_number, "any number", "For linux_mutex and linux_rwsem: how many waiters may spin at once"},
    {"nap", &schema_number, "0", "For ttas: how long a waiter sleeps each time that it has spun for `spin`"},
    {"preemptible", &schema_flag, "false", "Whether its holders and spinners can lose their CPUs, as in user space"},
    {"handover", &schema_number, "0", "Serial time that each contended acquisition adds, outside the hold"},
    {"writer_cost", &schema_number, "100ns", "For rcu: copying and retiring the old version"},
    {"grace", &schema_number, "0", "For rcu: how long a writer sleeps for readers"});

#define SKID {"skid", &schema_number, "0", "For each second that a CPU waits for its line, the time that a later function loses"}
#define PLACEMENT_KEYS \
    {"per", &schema_scope, "one in all", "What has an instance each"}, \
    {"line", &schema_name, "a line of its own", "A cacheline, shared with all that give the same name"}, \
    {"struct", &schema_name, NOTHING, "The struct that it is a member of"}, \
    {"offset", &schema_number, "after the member before", "Its place in the struct or line"}, \
    {"size", &schema_number, "8B, or less where members would not fit", "An access touches every line that these bytes cover"}, \
    {"copies", &schema_scope, "one", "What has a copy of each instance; the `split` edit writes this"}, \
    {"padded", &schema_flag, "false", "Whether each instance is alone on its line; the `pad` edit writes this"}

const Schema schema_variable = SECTION_LIKE("a variable", "{per: cpu}", PLACEMENT_KEYS, SKID,
    {"guarded_by", &schema_name, NOTHING, "The lock whose data it is, and with which it is split"},
    {"extra_misses", &schema_number, "the scenario's", "How many more misses go with each miss on it"});
const Schema schema_lock = {.form = FORM_SECTION, .noun = "a lock", .example = "{kind: ticket}",
    .item = &schema_lock_behaviour, KEYS(PLACEMENT_KEYS, SKID)};

#define WITHIN {"within", &schema_names, "everywhere", "Functions or requests to which the edit is confined"}
#define EDIT(word, type, help, ...) CHOICE(word, "the edit `" word "`", NULL, type, help, WITHIN, ##__VA_ARGS__)

static const Schema invalidation = {.form = FORM_EITHER, .noun = "a duration or names", .scalar = &schema_text,
    .list = TYPE(LIST_OF("a list of names", &schema_name)), .map = &schema_number_map};

static const Schema steps_or_work = {.form = FORM_EITHER, .noun = "a list of steps or a duration", .scalar = &schema_text,
    .list = &schema_steps, .map = &schema_number_map};

static const char *const bodies[] = {"gone", "unlocked", "merged"}, *const fallbacks[] = {"deferred", "gone"};
static const char *const updates[] = {"atomic", "cas", "increment", "write"};
const Schema schema_update_kind = WORDS_OF("a kind of update", updates, COUNT_OF(updates));

const Schema schema_edit = {.form = FORM_CHOICE, .noun = "an edit", .example = "{split: hits, per: cpu}", KEYS(
    EDIT("remove", &schema_names, "Drop every access to variables, locks (keeping their sections) or functions"),
    EDIT("split", &schema_names, "Give variables or locks several copies, each on its own line",
         {"per", &schema_scope, REQUIRED, "What has a copy each"}),
    EDIT("pad", &schema_names, "Move each to a line of its own"),
    EDIT("batch", &schema_names, "Keep updates local, and publish them now and then",
         {"every", &schema_number, REQUIRED, "A count of updates, or a duration"}),
    CHOICE("lock", "the edit `lock`", &schema_lock_behaviour, &schema_name, "Change a lock's algorithm, or elide it", WITHIN),
    EDIT("cache", &schema_name, "Remember what a function or a table's lookup finds",
         {"per", &schema_scope, REQUIRED, "What has a cache each"},
         {"key", &schema_scope, NOTHING, "What the result depends on"},
         {"entries", &schema_number, "1", "The keys that each cache holds"},
         {"on_hit", &steps_or_work, NOTHING, "The steps, or the private work, that replace the function on a hit"},
         {"invalidate", &invalidation, "never", "An entry's lifetime, or the functions, requests and variables whose use or update ends it"}),
    EDIT("inline", &schema_names, "Run a queue's deferred steps in the thread that defers them"),
    EDIT("shorten", &schema_names, "Move a part of what locks' sections do outside them",
         {"by", &schema_number, REQUIRED, "The part of each hold, such as 30%"}),
    EDIT("skip", &schema_names, "Drop a part of the uses of variables, locks or functions",
         {"share", &schema_number, REQUIRED, "The part of the uses, such as 90%"},
         {"body", TYPE(WORDS_OF("a fate for a section's work", bodies, COUNT_OF(bodies))), "gone",
          "For a lock: the skipped sections' work is dropped, runs without the lock, or joins the holds that remain"}),
    EDIT("trim", &schema_names, "Delete a part of what locks' sections do",
         {"by", &schema_number, REQUIRED, "The part of each hold, such as 30%"}),
    EDIT("add", &steps_or_work, "Add steps, private work, or a share more of what is there",
         {"to", &schema_names, "every request", "The requests, functions or locks in each of whose runs or holds it is done"},
         {"after", &schema_names, NOTHING, "Or the variables or locks after each of whose uses it is done"},
         {"times", &schema_number, "1", "How often the steps or the work are done at each such place"},
         {"data", TYPE(NAMED_LIKE("a mapping of names to variables", "{NAME: {...}}", &schema_variable)), NOTHING, "New variables that the steps use"},
         {"locks", TYPE(NAMED_LIKE("a mapping of names to locks", "{NAME: {...}}", &schema_lock)), NOTHING, "New locks that they take"}),
    EDIT("downgrade", &schema_names, "Make locks' exclusive holds shared",
         {"share", &schema_number, "all", "The part of those holds"}),
    EDIT("update", &schema_names, "Update variables by another kind of instruction",
         {"kind", &schema_update_kind, REQUIRED, "The new kind; `increment` is a plain x++"},
         {"share", &schema_number, "all", "The part of the updates"}),
    EDIT("try", &schema_names, "Only try for locks' exclusive holds, and do not wait",
         {"else", TYPE(WORDS_OF("a fate for a section", fallbacks, COUNT_OF(fallbacks))), "deferred",
          "A section whose lock is taken is left to a worker, unless it is pending already; or is dropped"},
         {"per", &schema_number, "the lock's own", "What has a pending item each, or their number"}),
    EDIT("set", TYPE(NAMED("a mapping of paths to values", &schema_any)), "Put values at dotted paths"))};
const Schema schema_edits = LIST_LIKE("a list of edits", "[{split: hits, per: cpu}]", &schema_edit);
/* clang-format on */
