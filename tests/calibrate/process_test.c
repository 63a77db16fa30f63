#include "evidence/record/counters/process.h"
#include "model/values/quantity.h"
#include "tests/support/check.h"

static void cycles_and_transfers_for_one_call_become_observed(void **state)
{
    (void)state;
    Arena arena = {0};
    ServerCount count = {.seconds = 2, .calls = 100, .cpus = 4, .counts = {1, 3e6, 500}};
    const Node *observed = node_get(server_count_tree(&arena, &count, NULL), "observed");
    static const struct {
        const char *name;
        double value;
    } figures[] = {{"throughput", 50},
                   {"cpu_busy", 0.125},
                   {"cpu_per_request", 0.01},
                   {"cycles_per_request", 3e4},
                   {"transfers_per_request", 5}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        Quantity quantity;
        Error error;
        require_ok(quantity_parse(node_get_text(observed, figures[i].name), NO_PLACE, &quantity, &error),
                   error);
        assert_near(quantity.value, figures[i].value, 1e-9);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(cycles_and_transfers_for_one_call_become_observed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
