/* The tables for single values, and for machines. */
#include "model/scenario/machine_parameters.h"
#include "model/schema/schema_rows.h"

/* clang-format off */
const Schema schema_any = {.form = FORM_ANY, .noun = "anything"};
const Schema schema_text = {.form = FORM_TEXT, .noun = "text"};
const Schema schema_name = {.form = FORM_TEXT, .noun = "a name"};
const Schema schema_flag = {.form = FORM_FLAG, .noun = "true or false"};
const Schema schema_names = {.form = FORM_EITHER, .noun = "a name or a list of names",
    .scalar = &schema_name, .list = TYPE(LIST_OF("a list of names", &schema_name))};

static const char *const origins[] = {"counted", "timed", "published", "fitted", "assumed"};
const Schema schema_annotations = SECTION("any mapping",
    {"source", &schema_text, NOTHING, "Where this came from, in words"},
    {"origin", TYPE(WORDS_OF("an origin", origins, COUNT_OF(origins))), NOTHING, "How it was found"},
    {"description", &schema_text, NOTHING, "What it is, in words"});

static const Schema numbers = LIST_LIKE("a list of numbers", "[1, 2, 4]", &schema_number);
static const Schema ends = LIST_LIKE("a list of two ends", "[1us, 3us]", &schema_number);
static const Schema outcomes = LIST_LIKE("a list of values", "{empirical: [1us, 9us], weights: [9, 1]}", &schema_number);
static const Schema matrix_row = LIST_LIKE("a row of hand-offs", "[0, 140ns]", &schema_number);

static const Schema lognormal_parts = {.form = FORM_SECTION, .noun = "a lognormal", KEYS(
    {"sigma", &schema_number, "1", "The standard deviation of the logarithm"})};
static const Schema lognormal = {.form = FORM_EITHER, .noun = "a mean, or {mean or median, sigma}",
    .example = "{lognormal: 2us, sigma: 0.5}", .scalar = &schema_text,
    .map = TYPE({.form = FORM_CHOICE, .noun = "a lognormal", KEYS(
        CHOICE("mean", "a lognormal", &lognormal_parts, &schema_number, "Its mean"),
        CHOICE("median", "a lognormal", &lognormal_parts, &schema_number, "Its median"),
        CHOICE("between", "an unknown", NULL, &ends, "An unknown mean"),
        CHOICE("one_of", "an unknown", NULL, &numbers, "An unknown mean"))})};

#define NUMBER_WORDS(wrapped) \
    CHOICE("value", "a value", NULL, wrapped, "The number itself, so that a source can stand beside it"), \
    CHOICE("between", "an unknown", NULL, &ends, \
           "An unknown in [low, high]; log-uniform, or uniform if it starts at 0"), \
    CHOICE("one_of", "an unknown", NULL, &numbers, "An unknown with these equally likely values")

const Schema schema_number_map = {.form = FORM_CHOICE, .noun = "a number",
    .example = "8, {between: [2us, 8us]} or {exponential: 2us}", KEYS(
    NUMBER_WORDS(&schema_number),
    CHOICE("slower_than", "a ratio of speeds", NULL, &schema_number,
           "How many times slower the machine's core is than one of this clock times work_per_cycle"),
    CHOICE("per_request", "a distribution", NULL, &schema_number, "This distribution, drawn once for each request"),
    CHOICE("exponential", "a distribution", NULL, &schema_number, "Random, with this mean"),
    CHOICE("uniform", "a distribution", NULL, &ends, "Random, spread evenly over [low, high]"),
    CHOICE("lognormal", "a distribution", &lognormal_parts, &lognormal, "Random, with this mean and a long tail"),
    CHOICE("empirical", "a distribution", NULL, &outcomes, "Random, one of these values each time",
           {"weights", &numbers, "equal", "How often each value comes"}))};
const Schema schema_number = {.form = FORM_EITHER, .noun = "a number", .scalar = &schema_text, .map = &schema_number_map};

const Schema schema_scope = {.form = FORM_EITHER, .noun = "a scope, a key or {cpus: N}", .scalar = &schema_name,
    .map = TYPE(SECTION("a group of CPUs", {"cpus", &schema_number, REQUIRED, "The CPUs in each group"}))};

static const Schema handoff = {.form = FORM_EITHER, .noun = "a duration or a matrix of them", .scalar = &schema_text,
    .list = TYPE(LIST_OF("a matrix", &matrix_row)),
    .map = TYPE({.form = FORM_CHOICE, .noun = "a hand-off", .example = "140ns or [[0, 140ns], [140ns, 0]]",
                 KEYS(NUMBER_WORDS(&handoff))})};

static const Schema level = SECTION_LIKE("a level", "{name: package, cores: 28, handoff: 48ns}",
    {"name", &schema_name, REQUIRED, "The level's name, which is also a scope"},
    {"cores", &schema_number, REQUIRED, "The cores in one group"},
    {"handoff", &handoff, REQUIRED, "Moving a line one way; or a matrix between the groups of the level below"},
    {"interval", &schema_number, "0", "The least time between two transfers into one group of the level below"});

#define FIGURE_KEY(name, unit, fallback, least, most, off, help) \
    {#name, &schema_number, (fallback) != NULL ? (fallback) : "derived", help},

static const Schema machine_texts = LIST_OF("a list", &schema_text);
static const Schema machine_fit = SECTION("a machine's fit",
    {"family", &schema_name, "any-machine", "Whose ranges stand in for the fitted figures, in a machine that extends this one with other levels"},
    {"unknowns", &machine_texts, REQUIRED, "The names of the fitted figures"},
    {"members", TYPE(LIST_OF("a list of members", &machine_texts)), REQUIRED, "The ensemble: a row of values for each member"});

const Schema schema_machine = SECTION("a machine",
    {"hotline", &schema_text, "1", "The version of the format"},
    {"extends", &schema_names, NOTHING, "Machines to start from: bundled names or paths"},
    {"name", &schema_name, "the file's name", "What reports call it"},
    {"description", &schema_text, NOTHING, "What it is; `hotline list` shows the first line"},
    {"levels", TYPE(LIST_OF("a list of levels", &level)), REQUIRED, "The topology, innermost first"},
    {"line", &schema_number, "64B", "The size of a cacheline"},
    {"smt", &schema_number, "1", "The CPUs in each core"},
    MACHINE_PARAMETERS(FIGURE_KEY)
    {"fitted", &machine_fit, NOTHING, "Values of its figures that explain throughput curves together"},
    {"node", &schema_number, "the level of that name, else a package", "The cores in a NUMA node"},
    {"package", &schema_number, "the level of that name, else a node, else the first level", "The cores in a CPU socket"});

const Schema schema_machine_reference = {.form = FORM_EITHER, .noun = "a bundled name, a path or a machine",
    .scalar = &schema_name, .map = &schema_machine};
/* clang-format on */
