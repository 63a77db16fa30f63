#include <string.h>

#include "evidence/readers/evidence.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

static void the_files_of_record_and_measure_give_their_right_values(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"recording/locks.yaml", "locks|#", 4},
        {NULL, "seconds", 2},
        {NULL, "cpu_seconds", 3.8},
        {NULL, "cpus", 2},
        {NULL, "threads", 2},
        {NULL, "locks|journal_lock|hold_mean", 300e-9},
        {NULL, "locks|journal_lock|wait_mean", 2.5e-6},
        {NULL, "locks|journal_lock|inside|bucket_locks|acquisitions", 100000},
        {NULL, "locks|bucket_locks|instances", 1024},
        {NULL, "locks|bucket_locks|takers|store_entry|hold_total", 0.2},
        {NULL, "locks|bucket_locks|callers|+contended", 24},
        {NULL, "locks|own_lock|threads_per_instance", 1},
        {NULL, "locks|settings.lock|read_acquisitions", 4000},
        {NULL, "other_tables|0|locks|sweep_lock|hold_mean", 400e-6},
        {"recording/usage.yaml", "throughput", 200000},
        {NULL, "seconds", 2},
        {NULL, "cpus", 2},
        {NULL, "cpu_seconds", 3.8},
        {NULL, "figures|cpu_per_request|value", 9.5e-6},
    };
    assert_right_values(FIXTURES, values, COUNT_OF(values));
}

static void a_changed_file_is_refused_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"hotline: 1", "hotline: 2", "input:3: a later hotline"},
        {"lock_count: 4", "lock_count: 5", "is not the number of locks"},
        {"hold_total: 800ms", "hold_total: 800", "input:25: \"hold_total\" is not a time"},
        {"sharing: hashed", "sharing: some", "input:28: \"sharing\" has an unknown value"},
        {"name: bucket_locks", "name: own_lock", "is that of another lock"},
        {"contended: 24", "contended: 500000", "is less than a part of it"},
        {"cpus: 2", "cpus: 0", "input:8: \"cpus\" is out of range"},
        {"cpus: 2", "cpus: 2: 3", "input:8:"},
    };
    Text clean = read_whole_file(FIXTURES, "recording/locks.yaml");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *at = strstr(clean.bytes, cases[i][0]);
        require(at);
        Text changed = {0};
        text_format(&changed, "My locks\n\n%.*s%s%s", (int)(at - clean.bytes), clean.bytes, cases[i][1],
                    at + strlen(cases[i][0]));
        EvidenceFile file;
        Error error = {0};
        assert_false(evidence_parse("input", changed.bytes, changed.length, &file, NULL, &error));
        assert_contains(error.message, cases[i][2]);
        text_free(&changed);
    }
    text_free(&clean);
}

static void a_scenario_is_not_taken_for_a_measurement(void **state)
{
    (void)state;
    static const char scenario[] = "hotline: 1\nobserved:\n  source: a mail\n  throughput: 5\n";
    EvidenceFile file;
    Error error = {0};
    assert_false(evidence_parse("input", scenario, strlen(scenario), &file, NULL, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_files_of_record_and_measure_give_their_right_values),
        cmocka_unit_test(a_changed_file_is_refused_with_its_line),
        cmocka_unit_test(a_scenario_is_not_taken_for_a_measurement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
