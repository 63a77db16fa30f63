/* The scoring of real patches, apart from any prediction. */
#include <string.h>

#include "infer/import.h"
#include "tests/support/check.h"
#include "validate/learning.h"
#include "validate/next_limit.h"
#include "validate/patches.h"

static PatchScores *load(const char *const *names, size_t count)
{
    Error error;
    PatchScores *scores = patches_load(names, count, &error);
    require_ok(scores, error);
    return scores;
}

static void the_rivals_score_as_they_did_when_the_cases_were_gathered(void **state)
{
    (void)state;
    PatchScores *scores = load(NULL, 0);
    patch_scores_total(scores);
    assert_int_equal(scores->count, 88);
    assert_near(scores->scores[PREDICTOR_ENVELOPE].factor, 1.79, 0.003);
    assert_near(scores->scores[PREDICTOR_ROOT].factor, 1.56, 0.004);
    assert_near(scores->scores[PREDICTOR_CONSTANT].factor, 1.66, 0.004);
    patch_scores_free(scores);
}

static void an_error_is_a_factor_either_way_and_a_failure_predicts_no_gain(void **state)
{
    (void)state;
    PatchCase cases[] = {{.measured = 1, .gain = {.mean = 3, .low = 0.5, .high = 5}},
                         {.measured = 3, .gain = {.mean = 1, .low = 0.5, .high = 2}},
                         {.measured = 15, .gain = {.mean = NAN, .low = NAN, .high = NAN}, .failure = "none"}};
    PatchScores scores = {.cases = cases, .count = COUNT_OF(cases)};
    patch_scores_total(&scores);
    Score own = scores.scores[PREDICTOR_HOTLINE];
    assert_near(own.factor, 4, 1e-9);
    assert_near(own.median_span, 3, 1e-9);
    assert_true(cases[0].grades[PREDICTOR_HOTLINE].held && own.held == 1 && scores.answered == 2);
    assert_int_equal(own.far_off, 1);
    arena_free(&scores.arena);
}

static void names_choose_cases_and_those_of_one_patch_share_a_group(void **state)
{
    (void)state;
    static const char *const names[] = {"xfs-statfs-mutex-dir", "xfs-statfs-mutex-rename", "epoll-mutex",
                                        "epol-mutex"};
    PatchScores *scores = load(names, 3);
    assert_int_equal(scores->count, 3);
    assert_string_equal(scores->cases[1].group, scores->cases[2].group);
    assert_string_not_equal(scores->cases[0].group, scores->cases[1].group);
    patch_scores_free(scores);
    Error error;
    assert_null(patches_load(names, 4, &error));
    assert_contains(error.message, "did you mean \"epoll-mutex\"");
}

static void every_case_imports_with_one_change_and_no_outcome(void **state)
{
    (void)state;
    PatchScores *scores = load(NULL, 0);
    for (size_t i = 0; i < scores->count; i++) {
        Imported imported;
        Error error;
        require_ok(import_paths(&scores->cases[i].name, 1, &(ImportFlags){.names_patches = true}, &imported,
                                NULL, &error),
                   error);
        assert_true(imported.has_own_changes);
        assert_int_equal(node_get(imported.scenario->root, "changes")->count, 1);
        assert_null(node_get(imported.scenario->root, "published"));
        imported_free(&imported);
    }
    patch_scores_free(scores);
}

static void no_case_is_taught_by_its_own_group(void **state)
{
    (void)state;
    double logs[] = {0.5, 0.6}, gains[2];
    for (size_t run = 0; run < COUNT_OF(gains); run++) {
        MemberGains simulated = {.logs = logs, .count = COUNT_OF(logs)};
        PatchCase cases[] = {{.group = "a", .measured = run ? 6 : 0.7, .simulated = simulated, .stake = 1},
                             {.group = "a", .measured = run ? 6 : 0.7, .simulated = simulated, .stake = 1},
                             {.group = "b", .measured = 0.7, .simulated = simulated, .stake = 1}};
        learning_leave_each_out(&(PatchScores){.cases = cases, .count = COUNT_OF(cases)});
        gains[run] = cases[0].gain.high;
        assert_true(run ? cases[2].gain.high > 4 : cases[2].gain.high < 2);
    }
    assert_near(gains[1], gains[0], 0);
}

static void the_next_limit_is_what_takes_most_of_the_busy_time(void **state)
{
    (void)state;
    LineUser user = {.function = "count"};
    LineResult line = {.name = "hits", .users = &user, .user_count = 1};
    static const struct {
        const char *after;
        BottleneckKind right;
    } profiles[] = {{"osq_lock=40 count=20", BOTTLENECK_LOCK},
                    {"intel_idle=80 osq_lock=5 parse=4", BOTTLENECK_LOCK},
                    {"count=30 osq_lock=16", BOTTLENECK_LINE},
                    {"parse=30 count=5 osq_lock=5", BOTTLENECK_CPU}};
    for (size_t i = 0; i < COUNT_OF(profiles); i++)
        for (BottleneckKind kind = BOTTLENECK_CPU; kind <= BOTTLENECK_LINE; kind++) {
            Result run = {.lines = &line, .line_count = 1, .bottleneck = {.kind = kind, .name = "hits"}};
            assert_int_equal(next_limit_is_right(&run, profiles[i].after), kind == profiles[i].right);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_limit_is_what_takes_most_of_the_busy_time),
        cmocka_unit_test(no_case_is_taught_by_its_own_group),
        cmocka_unit_test(the_rivals_score_as_they_did_when_the_cases_were_gathered),
        cmocka_unit_test(an_error_is_a_factor_either_way_and_a_failure_predicts_no_gain),
        cmocka_unit_test(names_choose_cases_and_those_of_one_patch_share_a_group),
        cmocka_unit_test(every_case_imports_with_one_change_and_no_outcome),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
