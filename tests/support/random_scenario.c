#include "tests/support/random_scenario.h"

#include <stdlib.h>

#include "base/hash.h"
#include "model/program/program.h"

enum { VARIABLES = 10, LOCKS = 5, FUNCTIONS = 5, REQUESTS = 3, DEEPEST = 3 };

typedef struct {
    RandomScenario recipe;
    uint64_t draws;
    Text *yaml;
} Generator;

/* What the steps at one place may do. */
typedef struct {
    uint32_t first_lock, first_function;
    uint32_t depth;
    bool locked;
} Freedom;

static const char *const scopes[] = {"global", "global",  "global", "cpu",
                                     "thread", "package", "item",   "client"};

static uint32_t draw(Generator *generator, uint32_t choices)
{
    return (uint32_t)(hash_mix(generator->recipe.seed, generator->draws++) % choices);
}

static const char *draw_scope(Generator *generator)
{
    return scopes[draw(generator, COUNT_OF(scopes))];
}

static void write_machine(Generator *generator)
{
    uint32_t cpus = generator->recipe.cpus ? generator->recipe.cpus : 2 + draw(generator, 31);
    uint32_t smt = 1 + draw(generator, 2), package = 2U << draw(generator, 3);
    uint32_t packages = (cpus + package * smt - 1) / (package * smt) + 1;
    text_format(generator->yaml, "hotline: 1\nmachine:\n  smt: %u\n  line: %uB\n", smt,
                64U << draw(generator, 2));
    text_format(generator->yaml, "  levels:\n    - {name: package, cores: %u, handoff: %uns}\n", package,
                30 + draw(generator, 40));
    text_format(generator->yaml, "    - {name: system, cores: %u, handoff: %uns}\n", package * packages,
                100 + draw(generator, 200));
    text_format(generator->yaml, "cpus: %u\nplacement: %s\n", cpus,
                draw(generator, 2) ? "compact" : "spread");
    if (!generator->recipe.server)
        return;
    text_format(generator->yaml, "load: {clients: %u, outstanding: 4}\nnetwork: {delay: 5us}\n",
                cpus + draw(generator, cpus));
    text_format(generator->yaml, "server:\n  threads: %u\n", cpus * (1 + draw(generator, 3)));
    text_format(generator->yaml, "  pools: %s\n", draw(generator, 2) ? "global" : "package");
    text_add(generator->yaml, "  on_arrival: [{compute: 100ns}, {increment: arrivals}]\n"
                              "  on_dequeue: [{compute: 50ns}]\n  on_reply: [{compute: 80ns}]\n");
}

static void write_place(Generator *generator)
{
    uint32_t place = draw(generator, 4);
    if (place == 0)
        text_format(generator->yaml, "line: line%u", draw(generator, 2));
    else if (place == 1)
        text_add(generator->yaml, "struct: record");
    else
        text_format(generator->yaml, "per: %s", draw_scope(generator));
}

static void write_declarations(Generator *generator)
{
    Text *yaml = generator->yaml;
    text_format(yaml, "keys: {item: {count: %u, zipf: 0.9}", 2 + draw(generator, 60));
    if (generator->recipe.tables)
        text_format(yaml, ", row: {count: %u}", 4U << 2 * draw(generator, 8));
    text_add(yaml, "}\n");
    text_add(yaml, "structs: {record: {per: item, size: 120B}}\ndata:\n  arrivals: {per: cpu}\n");
    if (generator->recipe.tables)
        text_add(yaml, "  rows: {per: row}\n  own: {per: cpu}\n");
    if (generator->recipe.fault == FAULT_COUNTER)
        text_add(yaml, "  planted: {}\n");
    if (generator->recipe.fault == FAULT_FALSE_SHARING)
        text_add(yaml, "  planted: {line: unlucky}\n  neighbour: {line: unlucky}\n");
    for (uint32_t i = 0; i < VARIABLES; i++) {
        text_format(yaml, "  v%u: {", i);
        write_place(generator);
        text_add(yaml, "}\n");
    }
    text_add(yaml, generator->recipe.fault == FAULT_LOCK ? "locks:\n  planted: {kind: mcs}\n" : "locks:\n");
    uint32_t first_kind = draw(generator, LOCK_KIND_COUNT);
    for (uint32_t i = 0; i < LOCKS; i++) {
        /* A thread that sleeps while it holds a spinning lock may never run again, so these go outermost. */
        uint32_t kind = (first_kind + 2 * i) % LOCK_KIND_COUNT;
        if (i == 0 && draw(generator, 2))
            kind = draw(generator, 2) ? LOCK_MUTEX : LOCK_RWSEM;
        while (i > 0 && lock_traits[kind].sleeps)
            kind = draw(generator, LOCK_KIND_COUNT);
        text_format(yaml, "  l%u: {kind: %s, ", i, lock_traits[kind].name);
        write_place(generator);
        text_add(yaml, "}\n");
    }
    if (generator->recipe.services)
        text_add(yaml, "  zone: {}\ntables: {table: {key: item, buckets: 8}}\n"
                       "allocators: {pages: {lock: zone, batch: 8, per_item: 10ns}}\n"
                       "queues: {work: {bound: false}}\ncaches: {memo: {per: cpu, key: item, entries: 4}}\n"
                       "background: {sweep: {rate: 5000, do: [{invalidate: memo}, {write: v0}]}}\n");
}

static void write_steps(Generator *generator, Freedom freedom);

static void write_access(Generator *generator)
{
    static const char *const verbs[] = {"read", "read", "read", "write", "increment", "atomic", "cas"};
    const char *verb = verbs[draw(generator, COUNT_OF(verbs))];
    text_format(generator->yaml, "{%s: v%u}", verb, draw(generator, VARIABLES));
}

static void write_block(Generator *generator, const char *opening, Freedom freedom)
{
    freedom.depth++;
    text_format(generator->yaml, "%s: ", opening);
    write_steps(generator, freedom);
}

static void write_section(Generator *generator, Freedom freedom)
{
    uint32_t lock = freedom.first_lock + draw(generator, LOCKS - freedom.first_lock);
    freedom.first_lock = lock + 1;
    freedom.locked = true;
    text_format(generator->yaml, "{lock: l%u, mode: %s", lock, draw(generator, 2) ? "read" : "write");
    write_block(generator, ", do", freedom);
    text_add(generator->yaml, "}");
}

static void write_branch(Generator *generator, Freedom freedom)
{
    static const char *const tests[] = {"{chance: 0.3, do", "{every: 3, do", "{every: 20us, do",
                                        "{if_free: l1, do"};
    write_block(generator, tests[draw(generator, COUNT_OF(tests))], freedom);
    if (draw(generator, 2))
        write_block(generator, ", else", freedom);
    text_add(generator->yaml, "}");
}

static void write_service(Generator *generator)
{
    static const char *const steps[] = {
        "{lookup: table}", "{allocate: pages, count: 3}, {free: pages, count: 3}", "{sleep: 1us}",
        "{chance: 0.1, do: [{defer: work, do: [{compute: 100ns}, {atomic: v1}]}]}",
        "{cached: memo, do: [{lookup: table}]}"};
    text_add(generator->yaml, steps[draw(generator, COUNT_OF(steps))]);
}

static void write_step(Generator *generator, Freedom freedom)
{
    uint32_t choice = draw(generator, freedom.depth < DEEPEST ? 12 : 5);
    if (choice == 0) {
        text_format(generator->yaml, "{compute: {exponential: %uns}}", 20 + draw(generator, 300));
    } else if (choice >= 5 && choice <= 7 && freedom.first_lock < LOCKS) {
        write_section(generator, freedom);
    } else if (choice == 8) {
        write_branch(generator, freedom);
    } else if (choice == 9) {
        write_block(generator, "{repeat: 2, do", freedom);
        text_add(generator->yaml, "}");
    } else if (choice == 10 && !freedom.locked && freedom.first_function < FUNCTIONS) {
        text_format(generator->yaml, "{call: f%u}",
                    freedom.first_function + draw(generator, FUNCTIONS - freedom.first_function));
    } else if (choice == 11 && !freedom.locked && generator->recipe.services) {
        write_service(generator);
    } else {
        write_access(generator);
    }
}

static void write_steps(Generator *generator, Freedom freedom)
{
    text_add(generator->yaml, "[");
    for (uint32_t left = 1 + draw(generator, 3); left > 0; left--) {
        write_step(generator, freedom);
        text_add(generator->yaml, left > 1 ? ", " : "]");
    }
}

static void write_request(Generator *generator, uint32_t index)
{
    static const char *const faults[FAULT_COUNT] = {
        [FAULT_NONE] = "",
        [FAULT_COUNTER] = "{repeat: 8, do: [{atomic: planted}, {compute: 100ns}]}, ",
        [FAULT_FALSE_SHARING] =
            "{atomic: neighbour}, {repeat: 16, do: [{read: planted}, {compute: 100ns}]}, ",
        [FAULT_LOCK] = "{lock: planted, mode: read, do: [{compute: 1us}]}, ",
    };
    text_format(generator->yaml, "  r%u: {weight: %u, ", index, 1 + draw(generator, 9));
    text_format(generator->yaml, "do: [{compute: {exponential: %uns}}, %s", 1000 + draw(generator, 1000),
                faults[generator->recipe.fault]);
    if (generator->recipe.tables)
        text_add(generator->yaml, "{read: rows}, {increment: own}, {chance: 1e-5, do: [{call: update}]}, ");
    text_format(generator->yaml, "{chance: %s, do: [{call: f%u}, {call: f%u}]}]}\n",
                generator->recipe.calm ? "0.01" : "1", index, FUNCTIONS - 1 - index);
}

static void write_changes(Generator *generator)
{
    static const struct {
        const char *opening, *closing;
        uint32_t choices;
    } edits[] = {{"remove: v", "", VARIABLES},
                 {"pad: v", "", VARIABLES},
                 {"split: v", ", per: cpu", VARIABLES},
                 {"lock: l", ", kind: htm", LOCKS},
                 {"remove: l", "", LOCKS}};
    uint32_t edit = draw(generator, COUNT_OF(edits));
    text_format(generator->yaml,
                "changes:\n  nothing: [{set: {description: the same}}]\n  edit: [{%s%u%s}]\n",
                edits[edit].opening, draw(generator, edits[edit].choices), edits[edit].closing);
    if (generator->recipe.tables)
        text_add(generator->yaml, "  no-update: [{remove: update}]\n");
}

uint64_t random_scenario_count(uint64_t usual)
{
    const char *asked = getenv("HOTLINE_SEEDS");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

void random_scenario_write(RandomScenario recipe, Text *yaml)
{
    Generator generator = {.recipe = recipe, .yaml = yaml};
    write_machine(&generator);
    write_declarations(&generator);
    text_add(yaml, "functions:\n");
    for (uint32_t i = 0; i < FUNCTIONS; i++) {
        text_format(yaml, "  f%u: ", i);
        write_steps(&generator, (Freedom){.first_function = i + 1});
        text_add(yaml, "\n");
    }
    text_add(yaml, recipe.tables ? "  update: [{write: rows}]\nrequests:\n" : "requests:\n");
    for (uint32_t i = 0; i < REQUESTS; i++)
        write_request(&generator, i);
    if (recipe.changes)
        write_changes(&generator);
}
