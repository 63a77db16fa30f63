/* Processors' names, and the bundled machines that stand for their generations. */
#include <stdlib.h>
#include <string.h>

#include "model/bundled.h"
#include "model/machines/generation.h"
#include "model/scenario/document.h"
#include "model/scenario/machine.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/tree.h"

static Arena arena;
static Error error;
static Machine machine;

static int free_arena(void **state)
{
    (void)state;
    arena_free(&arena);
    return 0;
}

static void read_tree(const Node *tree)
{
    require_ok(tree, error);
    Evaluator *evaluator = evaluator_new(tree, NULL);
    require_ok(machine_read(tree, evaluator, &machine, &error), error);
    evaluator_free(evaluator);
}

static double speed_of(const char *name)
{
    read_tree(machine_load(&arena, name, &error));
    return machine.clock * machine.work_per_cycle;
}

static void names_lead_to_their_generations(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Intel(R) Xeon(R) CPU           X5650  @ 2.67GHz", "Westmere"},
        {"Intel(R) Xeon(R) CPU E7- 4870  @ 2.40GHz", "Westmere-EX"},
        {"Intel(R) Xeon(R) CPU E5-2690 0 @ 2.90GHz", "Sandy Bridge"},
        {"Xeon E5-2695 v2", "Ivy Bridge"},
        {"Xeon E7-4820 v3", "Haswell"},
        {"e5-2680v4", "Broadwell"},
        {"Xeon D-1541", "Broadwell"},
        {"Xeon D-2123IT", "Skylake"},
        {"Intel(R) Xeon(R) Platinum 8176 CPU @ 2.10GHz", "Skylake"},
        {"Xeon Gold 6252", "Cascade Lake"},
        {"Intel(R) Core(TM) i9-10980XE CPU @ 3.00GHz", "Cascade Lake"},
        {"Xeon Platinum 8380H", "Cooper Lake"},
        {"Xeon Platinum 8380", "Ice Lake"},
        {"Icelake-SP", "Ice Lake"},
        {"Xeon Platinum 8480CTDX", "Sapphire Rapids"},
        {"Intel(R) Xeon(R) CPU Max 9468", "Sapphire Rapids"},
        {"INTEL(R) XEON(R) PLATINUM 8592+", "Emerald Rapids"},
        {"Xeon Gold 6548Y+", "Emerald Rapids"},
        {"Intel(R) Xeon(R) 6527P", "Granite Rapids"},
        {"Xeon 6985P-C", "Granite Rapids"},
        {"Xeon 6740E", "Sierra Forest"},
        {"Intel(R) Core(TM) i7-6700 CPU @ 3.40GHz (Skylake)", "Intel Core"},
        {"Intel(R) Xeon Phi(TM) CPU 7295 @ 1.50GHz", "Xeon Phi"},
        {"Intel(R) Atom(R) P5362 processor", "Atom"},
        {"AMD EPYC 7551P 32-Core Processor", "Naples"},
        {"EPYC 7H12", "Rome"},
        {"EPYC 75F3", "Milan"},
        {"EPYC 9R14", "Genoa"},
        {"EPYC 9754", "Bergamo"},
        {"EPYC 9575F", "Turin"},
        {"EPYC 9965", "Turin Dense"},
        {"AWS Graviton 3", "Graviton3"},
        {"Neoverse-N1", "Altra"},
        {"Ampere-1a", "AmpereOne"},
        {"NVIDIA Grace", "Grace"},
        {"Kunpeng-920", "Kunpeng 920"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *generation = processor_model(&arena, cases[i][0]).generation;
        assert_string_equal(generation ? generation : cases[i][0], cases[i][1]);
    }
    static const char *const unknown[] = {"", "A64FX", "Xeon", "POWER9", "chrome", "\xff\xfe(["};
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        assert_null(processor_model(&arena, unknown[i]).generation);
}

static void each_generation_makes_machines_whose_handoffs_grow_outwards(void **state)
{
    (void)state;
    char *rest = arena_text(&arena, bundled_find("generations.tsv", BUNDLED_DATA)->bytes);
    for (char *line; (line = strsep(&rest, "\n"));) {
        if (!*line || *line == '#')
            continue;
        const char *name = strsep(&line, "\t"), *typical = strsep(&line, "\t");
        /* Its own name is what a slip of the fingers is told to use. */
        ProcessorModel model = processor_model(&arena, processor_hyphenated(&arena, name));
        assert_string_equal(model.is_whole_name ? name : "", name);
        read_tree(machine_load(&arena, typical, &error));
        const Node *own = generation_machine(&arena, &(MachineDescription){name, .sockets = 8}, NULL, &error);
        require_ok(own, error);
        read_tree(document_machine(&arena, own, &error));
        for (uint32_t i = 1; i < machine.level_count; i++)
            assert_true(machine.levels[i].handoff > machine.levels[i - 1].handoff);
    }
}

static void a_processor_names_a_machine(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        uint32_t socket_cores, cpus;
    } cases[] = {{"genoa", 96, 384},
                 {"Genoa 1 socket", 96, 192},
                 {"Xeon Gold 6252", 24, 96},
                 {"xeon-6138", 20, 80},
                 {"xeon-8468", 48, 192},
                 {"Intel(R) Xeon(R) CPU E5-2690 0 @ 2.90GHz", 8, 32},
                 {"AMD EPYC 7742 64-Core Processor", 64, 256},
                 {"Skylake, 4 sockets, 72 cores, 72 threads", 18, 72}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        read_tree(machine_load(&arena, cases[i].name, &error));
        assert_int_equal(machine.package_cores, cases[i].socket_cores);
        assert_int_equal(machine_cpus(&machine), cases[i].cpus);
    }
    assert_contains(node_get_text(machine_load(&arena, "Ice Lake", &error), "source"),
                    "2 sockets of 32 cores");
}

static void what_only_resembles_a_processor_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"skylake-tuned", "did you mean \"skylake\""},
        {"genao", "did you mean \"genoa\""},
        {"saphire rapids", "did you mean \"sapphire-rapids\""},
        {"genoa.yaml", "there is no file genoa.yaml"},
        {"./genoa", "there is no file ./genoa"},
        {"Genoa 2 sockets 7 cores", "7 cores do not divide among 2 sockets"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(machine_load(&arena, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void a_scenario_keeps_the_name_when_it_is_written_elsewhere(void **state)
{
    (void)state;
    scratch_write("named.yaml", "machine: Xeon Gold 6252\nrequests: {r: {do: [{compute: 1us}]}}\n");
    Scenario *scenario = tree_load("named.yaml", NULL);
    Text yaml = {0};
    scenario_write(scenario, "/elsewhere.yaml", &yaml);
    assert_contains(text_string(&yaml), "machine: Xeon Gold 6252");
    text_free(&yaml);
    scenario_free(scenario);
}

static void speeds_are_proportional_to_the_published_ones(void **state)
{
    (void)state;
    /* Jiajie Chen's estimates of SPECint 2017, for the model or its nearest relative. */
    static const struct {
        const char *name;
        double score;
    } cases[] = {
        {"xeon-e5-2680v4", 4.35}, {"xeon-8176", 3.96},     {"xeon-8375c", 5.66}, {"emerald-rapids", 6.52},
        {"granite-rapids", 6.68}, {"sierra-forest", 4.48}, {"haswell", 4.01},    {"ivy-bridge", 3.06},
        {"epyc-7773x", 5.18},     {"epyc-7763", 5.18},     {"epyc-9654", 6.49},  {"turin", 8.57},
        {"graviton3", 5.43},      {"graviton4", 6.92},     {"kunpeng-920", 3.1}, {"altra", 4.41}};
    double a_point = speed_of("graviton2") / (4.41 * 2.5 / 3); /* an Altra at Graviton2's clock */
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_near(speed_of(cases[i].name) / a_point, cases[i].score, 0.002);
}

static double work_scale_on(const char *now, const char *stored_rate)
{
    scratch_write(
        "old.yaml",
        arena_format(&arena,
                     "machine: %s\nrequests: {r: {do: [{compute: 1us}]}}\n"
                     "fitted: {model: \"0\", machine: grace, work_rate: %s, unknowns: [], members: [[]]}\n",
                     now, stored_rate));
    Scenario *scenario = tree_load("old.yaml", NULL);
    const char *typed = node_get_text(scenario->root, "work_scale");
    double scale = typed ? strtod(typed, NULL) : 1;
    scenario_free(scenario);
    return scale;
}

static void a_fit_from_the_first_release_moves_by_todays_speeds(void **state)
{
    (void)state;
    assert_near(work_scale_on("grace", "4.816GHz"), 1, 0);
    assert_near(work_scale_on("graviton4", "4.816GHz"), 3.44 / 2.8, 1e-3); /* the same core */
    assert_near(work_scale_on("graviton2", "5GHz"), 2, 1e-3);              /* the user's own clock */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_lead_to_their_generations),
        cmocka_unit_test(each_generation_makes_machines_whose_handoffs_grow_outwards),
        cmocka_unit_test(a_processor_names_a_machine),
        cmocka_unit_test(what_only_resembles_a_processor_is_refused),
        scratch_test(a_scenario_keeps_the_name_when_it_is_written_elsewhere),
        cmocka_unit_test(speeds_are_proportional_to_the_published_ones),
        scratch_test(a_fit_from_the_first_release_moves_by_todays_speeds),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
