/* The rules of docs/predict.md, over servers that are made at random. Each is simulated, and its own profile,
 * lock table and rate are fed back as evidence. */
#include <stdio.h>
#include <string.h>

#include "infer/predict.h"
#include "report/answers/inputs/forecast_report.h"
#include "report/render/terminal.h"
#include "study/compare/compare.h"
#include "tests/support/check.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scratch.h"
#include "tests/support/tool_output.h"

/* Each adds to those before it. */
typedef enum { FLAT_PROFILE, TAKERS, COUNTER, LOCK_TABLE, FACT_COUNT } Facts;

typedef struct {
    uint32_t cpus;
    double parse, reply, hold; /* microseconds */
    Comparison *truth;         /* of `unlock` */
} Subject;

static const StudyOptions quick = {.seed = 1, .runs = 12, .effort = 0.15, .jobs = 1};
static const char unlock[] = "unlock: [{remove: table_lock}]";

static double between(unsigned short *state, double low, double high)
{
    return low * pow(high / low, erand48(state));
}

/* Its lock is asked for one and a half to five times what it can give; or, if it is calm, never. */
static Subject make_server(uint64_t seed, bool is_calm)
{
    unsigned short state[3] = {0x330e, (unsigned short)(seed * 40503), (unsigned short)seed};
    Subject server = {8U << seed % 3, between(state, 2, 20), between(state, 1, 10), 0, NULL};
    server.hold = between(state, 1.5, 5) * (server.parse + server.reply) / server.cpus;
    Text yaml = {0};
    text_format(&yaml,
                "hotline: 1\nmachine: graviton2\ncpus: %u\nlocks: {table_lock: {kind: qspinlock, symbol: "
                "queued_spin_lock_slowpath}}\ndata: {hits: {}, table: {}}\nfunctions:\n"
                "  parse: [{compute: {exponential: %gus}}]\n  reply: [{compute: {exponential: %gus}}]\n"
                "  insert: [{lock: table_lock, do: [{write: table}, {compute: %gus}]}]\n"
                "  count: [{compute: 20ns}, {atomic: hits}]\n  tiny: [{compute: %gns}]\n"
                "requests: {call: {do: [{call: parse}, %s{call: reply}, {call: tiny}]}}\nchanges: {%s}\n",
                server.cpus, server.parse, server.reply, server.hold, server.parse + server.reply,
                is_calm ? "" : "{call: insert}, {call: count}, ", unlock);
    Error error;
    Scenario *scenario = scenario_parse("server.yaml", yaml.bytes, yaml.length, NULL, &error);
    require_ok(scenario, error);
    StudyOptions options = {.seed = seed, .runs = 2, .effort = 0.1, .jobs = 1};
    require_ok(server.truth = study_compare_changes(scenario, NULL, NULL, 0, &options, NULL, &error), error);
    Text profile = {0}, locks = {0};
    write_profile(server.truth->baseline, "queued_spin_lock_slowpath", &profile);
    write_lock_table(server.truth->baseline, &locks);
    scratch_write("profile.txt", profile.bytes);
    scratch_write("locks.txt", locks.bytes);
    text_free(&profile);
    text_free(&locks);
    text_free(&yaml);
    scenario_free(scenario);
    return server;
}

typedef struct {
    Imported imported;
    Forecast forecast;
    Notes notes;
    const Result *baseline;
    const ChangeResult *changes;
} Answer;

static void import(Answer *answer, const char *sketch, ImportFlags flags)
{
    const char *path = "sketch.yaml";
    Error error;
    *answer = (Answer){0};
    scratch_write(path, sketch);
    require_ok(import_paths(&path, 1, &flags, &answer->imported, &answer->notes, &error), error);
}

static void write_sketch(const Subject *server, Facts facts, const char *locks, const char *changes,
                         Text *text)
{
    text_format(
        text, "sketch:\n  files: [profile.txt%s]\n  machine: graviton2\n  cpus: %u\n  throughput: %.0f\n",
        facts >= LOCK_TABLE ? ", locks.txt" : "", server->cpus, server->truth->baseline->throughput.mean);
    text_format(text, "  locks: {%s}\n%schanges: {%s}\n",
                locks             ? locks
                : facts >= TAKERS ? "table_lock: {takers: [insert]}"
                                  : "table_lock: {}",
                facts >= COUNTER ? "  data: {hits: {writers: [count]}}\n" : "", changes);
}

static void ask(Answer *answer, const Subject *server, Facts facts, const char *locks, const char *changes)
{
    Text sketch = {0};
    Error error;
    write_sketch(server, facts, locks, changes, &sketch);
    import(answer, sketch.bytes, (ImportFlags){.seconds = facts >= LOCK_TABLE ? TOOL_WINDOW : 0});
    require_ok(
        predict(&answer->imported, &(ForecastRequest){0}, &quick, &answer->forecast, &answer->notes, &error),
        error);
    answer->baseline = answer->forecast.comparison->baseline;
    answer->changes = answer->forecast.comparison->changes;
    text_free(&sketch);
}

static void forget(Answer *answer)
{
    forecast_free(&answer->forecast);
    imported_free(&answer->imported);
    notes_free(&answer->notes);
}

static double own_share(const Result *run, const char *name)
{
    const FunctionResult *function = result_function(run, name);
    return function ? function->share - function->spin_share : 0;
}

static void what_was_measured_is_kept(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= random_scenario_count(FACT_COUNT); seed++) {
        Subject server = make_server(seed, false);
        const Result *truth = server.truth->baseline;
        Answer answer;
        ask(&answer, &server, (Facts)(seed % FACT_COUNT), NULL, unlock);
        assert_false(answer.forecast.misses_rate);
        assert_near(answer.baseline->throughput.mean, truth->throughput.mean, 0.03);
        assert_near(answer.baseline->spin_share, truth->spin_share, 0.1);
        assert_near(own_share(answer.baseline, "parse"), own_share(truth, "parse"), 0.25);
        assert_near(own_share(answer.baseline, "reply"), own_share(truth, "reply"), 0.25);
        double all = 0;
        for (size_t i = 0; i < answer.baseline->function_count; i++)
            all += answer.baseline->functions[i].share;
        assert_near(all, 1, 1e-3);
        forget(&answer);
        comparison_free(server.truth);
    }
}

static void a_true_fact_never_hurts(void **state)
{
    (void)state;
    double errors[FACT_COUNT] = {0};
    uint64_t servers = random_scenario_count(3);
    for (uint64_t seed = 1; seed <= servers; seed++) {
        Subject server = make_server(100 + seed, false);
        double truth = server.truth->changes[0].gain.mean;
        for (Facts facts = 0; facts < FACT_COUNT; facts++) {
            Answer answer;
            ask(&answer, &server, facts, NULL, unlock);
            printf("%u CPUs, facts %d: %+.0f%% (%+.0f to %+.0f) for %+.0f%%\n", server.cpus, facts,
                   100 * answer.changes->gain.mean, 100 * answer.changes->gain.low,
                   100 * answer.changes->gain.high, 100 * truth);
            assert_int_equal(answer.notes.count, 0);
            assert_true(answer.baseline->method.has_model_error);
            assert_near(answer.baseline->spin_share, server.truth->baseline->spin_share, 0.1);
            assert_between(truth, answer.changes->gain.low, answer.changes->gain.high);
            errors[facts] += fabs(log1p(answer.changes->gain.mean) - log1p(truth)) / (double)servers;
            forget(&answer);
        }
        comparison_free(server.truth);
    }
    const double noise = 0.03;
    for (Facts facts = 1; facts < FACT_COUNT; facts++)
        assert_between(errors[facts], 0, errors[facts - 1] + noise);
    assert_between(errors[FACT_COUNT - 1], 0, errors[0]);
}

/* The scenario without its heading, which names the files; and the warnings. */
static char *effect_of(const char *keys, ImportFlags flags)
{
    Text sketch = {0}, effect = {0};
    Answer answer;
    text_format(&sketch, "sketch: {%s}\n", keys);
    import(&answer, sketch.bytes, flags);
    node_write_line(answer.imported.scenario->root, &effect);
    for (size_t i = 0; i < answer.notes.count; i++)
        text_add(&effect, answer.notes.lines[i]);
    forget(&answer);
    text_free(&sketch);
    return effect.bytes;
}

static void require_effect(const char *before, const char *keys, ImportFlags flags, size_t number)
{
    char *without = effect_of(before, (ImportFlags){0}), *with = effect_of(keys, flags);
    if (strcmp(with, without) == 0)
        check_failed(__FILE__, __LINE__, "input %zu did nothing, and nothing said so: %s", number, keys);
    free(with);
    free(without);
}

#define FILES "files: [profile.txt]"
#define LOCK(keys) FILES ", locks: {table_lock: {takers: [insert], " keys "}, outer: {takers: [parse]}}"
#define DATA(keys) LOCK("") ", data: {hits: {writers: [count], " keys "}}"

static void every_input_is_used_or_said_not_to_be(void **state)
{
    (void)state;
    static const char *const sketches[][2] = {
        {FILES, "files: [profile.txt, locks.txt]"},
        {FILES, FILES ", machine: haswell"},
        {FILES, FILES ", cpus: 12"},
        {FILES, FILES ", tasks: 4"},
        {FILES, FILES ", tasks: 400"},
        {FILES, FILES ", throughput: 1M"},
        {FILES, FILES ", busy: 50%"},
        {FILES ", throughput: 1M", FILES ", throughput: 1M, ceiling: 2M"},
        {FILES ", throughput: 1GB/s", FILES ", throughput: 1GB/s, call_bytes: 1KiB"},
        {FILES, FILES ", roles: {parser: {threads: 8, functions: [parse]}}"},
        {LOCK(""), LOCK("kind: ticket")},
        {LOCK(""), LOCK("per: 2")},
        {LOCK(""), LOCK("per_call: 3")},
        {LOCK(""), LOCK("covers: [count]")},
        {LOCK(""), LOCK("readers: [reply]")},
        {LOCK(""), LOCK("inside: outer")},
        {LOCK(""), LOCK("beside: outer")},
        {LOCK(""), LOCK("inlined: true")},
        {LOCK(""), DATA("")},
        {DATA(""), DATA("readers: [reply]")},
        {DATA(""), DATA("update: cas")},
        {DATA(""), DATA("per: cpu")},
        {DATA(""), DATA("per_call: 2")},
        {DATA(""), DATA("inside: table_lock")},
        {DATA(""), DATA("beside: table_lock")}};
    static const char *const spinner = "reply";
    static const ImportFlags flags[] = {
        {.throughput = 1e6},  {.seconds = 5},    {.busy = 0.5},
        {.cpus = 12},         {.threads = 4},    {.clients = 3},
        {.machine = "altra"}, {.server = "rpc"}, {.spin_symbols = &spinner, .spin_symbol_count = 1}};
    for (uint64_t seed = 1; seed <= random_scenario_count(2); seed++) {
        comparison_free(make_server(200 + seed, false).truth);
        for (size_t i = 0; i < COUNT_OF(sketches); i++)
            require_effect(sketches[i][0], sketches[i][1], (ImportFlags){0}, i);
        for (size_t i = 0; i < COUNT_OF(flags); i++)
            require_effect(FILES, FILES, flags[i], i);
    }
}

static void an_answer_depends_on_its_change_alone(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= random_scenario_count(2); seed++) {
        Subject server = make_server(300 + seed, false);
        Answer alone, beside;
        ask(&alone, &server, COUNTER, NULL, "a: [{remove: table_lock}]");
        ask(&beside, &server, COUNTER, NULL,
            "b: [{split: hits, per: cpu}], c: [{skip: parse, share: 50%}], a: [{remove: table_lock}]");
        assert_near(1 + beside.changes[2].gain.mean, 1 + alone.changes->gain.mean, 0.01);
        assert_near(1 + beside.changes[2].gain.low, 1 + alone.changes->gain.low, 0.03);
        assert_near(1 + beside.changes[2].gain.high, 1 + alone.changes->gain.high, 0.03);
        forget(&alone);
        forget(&beside);
        comparison_free(server.truth);
    }
}

static void what_is_certain_stays_certain(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= random_scenario_count(2); seed++) {
        Subject calm = make_server(400 + seed, true);
        Answer answer;
        ask(&answer, &calm, FLAT_PROFILE, "",
            "half: [{skip: parse, share: 50%}, {skip: reply, share: 50%}], null: [{skip: tiny, share: "
            "100%}]");
        assert_near(answer.changes[0].gain.mean, 1, 0.05);
        assert_between(answer.changes[1].gain.low, -0.01, 0.01);
        assert_between(answer.changes[1].gain.high, -0.01, 0.01);
        forget(&answer);
        comparison_free(calm.truth);

        Subject server = make_server(400 + seed, false);
        ask(&answer, &server, COUNTER, NULL, "loss: [{lock: table_lock, kind: tas}], idle: [{pad: hits}]");
        assert_between(answer.changes[0].gain.high, -1, 0);
        assert_non_null(answer.changes[1].question);
        forget(&answer);
        comparison_free(server.truth);
    }
}

static double number_at(const json_t *object, const char *key, const char *part)
{
    const json_t *number = json_object_get(json_object_get(object, key), part);
    require(json_is_number(number));
    return json_number_value(number);
}

static void there_is_one_gain(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= random_scenario_count(2); seed++) {
        Subject server = make_server(500 + seed, false);
        Answer answer;
        Output output;
        ask(&answer, &server, (Facts)(seed % FACT_COUNT), NULL, unlock);
        output_start(&output);
        forecast_report(&answer.imported, &answer.forecast, NULL, 10, &output);
        const json_t *change = json_array_get(json_object_get(output.json, "changes"), 0);
        double gain = number_at(change, "gain", "mean");
        assert_near(number_at(change, "simulated_gain", "mean"), gain, 1e-9);
        assert_near(number_at(json_object_get(change, "run"), "throughput", "mean") /
                        number_at(json_object_get(output.json, "baseline"), "throughput", "mean"),
                    1 + gain, 1e-3);
        const Result *runs[] = {answer.baseline, answer.changes->run};
        for (size_t i = 0; i < COUNT_OF(runs); i++)
            assert_near(runs[i]->cpu_per_request.mean * runs[i]->throughput.mean,
                        runs[i]->cpu_busy.mean * server.cpus, 0.01);
        Text text = {0};
        terminal_write(&output.page, (Terminal){0}, &text);
        assert_contains(text.bytes, phrase_gain(gain).text);
        text_free(&text);
        output_free(&output);
        forget(&answer);
        comparison_free(server.truth);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(what_was_measured_is_kept),
                                       scratch_test(a_true_fact_never_hurts),
                                       scratch_test(every_input_is_used_or_said_not_to_be),
                                       scratch_test(an_answer_depends_on_its_change_alone),
                                       scratch_test(what_is_certain_stays_certain),
                                       scratch_test(there_is_one_gain)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
