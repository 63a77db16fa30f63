/* The engine's small parts, each against a plain way of getting the same answer. */
#include <math.h>
#include <stdlib.h>

#include "sim/core/agenda.h"
#include "sim/core/cpuset.h"
#include "sim/core/draw.h"
#include "tests/support/check.h"

enum { DRAWS = 400000 };

static void timers_come_out_by_time_and_then_by_ticket(void **state)
{
    (void)state;
    Agenda agenda;
    agenda_init(&agenda, 1);
    uint32_t added = 0, taken = 0;
    Timer last = {0};
    while (added < 5000 || agenda.timer_count) {
        for (uint32_t more = draw_below(4, hash_mix(1, added + taken)); more > 0 && added < 5000;
             more--, added++)
            agenda_add_timer(&agenda, last.time + 1 + draw_below(50, hash_mix(2, added)), added);
        if (!agenda.timer_count) {
            assert_int_equal(agenda_timer_time(&agenda), NEVER);
            taken++;
            continue;
        }
        Picos time = agenda_timer_time(&agenda);
        Timer next = {time, agenda_take_timer(&agenda)};
        assert_true(next.time > last.time || (next.time == last.time && next.ticket > last.ticket));
        last = next;
        taken++;
    }
    agenda_free(&agenda);
}

static void the_earliest_cpu_comes_first_and_the_lowest_breaks_a_tie(void **state)
{
    (void)state;
    Picos times[37];
    Agenda agenda;
    agenda_init(&agenda, COUNT_OF(times));
    for (uint32_t cpu = 0; cpu < COUNT_OF(times); cpu++)
        times[cpu] = NEVER;
    for (uint64_t round = 0; round < 2000; round++) {
        uint32_t cpu = draw_below(COUNT_OF(times), hash_mix(1, round)), first = 0;
        times[cpu] = draw_below(100, hash_mix(2, round));
        agenda_set_cpu(&agenda, cpu, times[cpu]);
        for (uint32_t other = 0; other < COUNT_OF(times); other++)
            first = times[other] < times[first] ? other : first;
        assert_int_equal(agenda_key_cpu(agenda_first(&agenda)), first);
        assert_true(agenda_first_guessed(&agenda, agenda_first_but(&agenda, first)) == agenda_first(&agenda));
        assert_int_equal(agenda_cpu_time(&agenda), times[first]);
    }
    agenda_free(&agenda);
}

static void a_set_finds_its_members_on_each_side(void **state)
{
    (void)state;
    const uint32_t members[] = {0, 63, 64, 700, 4095};
    CpuSet *set = memory_new(1, cpuset_size(LIMIT_CPUS));
    for (size_t i = 0; i < COUNT_OF(members); i++)
        cpuset_add(set, members[i]);
    cpuset_add(set, 2000);
    cpuset_remove(set, 2000);
    for (uint32_t cpu = 0; cpu < LIMIT_CPUS; cpu++) {
        uint32_t before = NONE, after = NONE;
        for (size_t i = 0; i < COUNT_OF(members); i++) {
            before = members[i] < cpu ? members[i] : before;
            after = members[i] > cpu && after == NONE ? members[i] : after;
        }
        assert_int_equal(cpuset_before(set, cpu), before);
        assert_int_equal(cpuset_after(set, cpu), after);
    }
    free(set);
}

static void the_ziggurat_is_exponential_into_its_tail(void **state)
{
    (void)state;
    const double points[] = {0.01, 0.5, 2, 5, 8};
    double above[COUNT_OF(points)] = {0};
    Dice dice;
    dice_init(&dice, &(Program){0});
    for (uint64_t i = 0; i < DRAWS; i++) {
        double value = draw_exponential(&dice, hash_mix(9, i));
        for (size_t point = 0; point < COUNT_OF(points); point++)
            above[point] += value > points[point];
    }
    for (size_t point = 0; point < COUNT_OF(points); point++) {
        double chance = exp(-points[point]), expected = DRAWS * chance;
        assert_near(above[point], expected, 4 * sqrt((1 - chance) / expected));
    }
}

static void an_alias_table_holds_zipfs_law(void **state)
{
    (void)state;
    enum { COUNT = 500 };
    Arena arena = {0};
    const Alias *table = alias_new_zipf(&arena, COUNT, 1.1);
    double mass[COUNT] = {0}, total = 0;
    for (uint32_t i = 0; i < COUNT; i++) {
        mass[i] += table[i].threshold * 0x1p-32 / COUNT;
        mass[table[i].other] += (1 - table[i].threshold * 0x1p-32) / COUNT;
        total += pow(i + 1, -1.1);
    }
    for (uint32_t i = 0; i < COUNT; i++)
        assert_near(mass[i], pow(i + 1, -1.1) / total, 1e-6);
    arena_free(&arena);
}

static void merged_histograms_give_quantiles_within_a_bucket(void **state)
{
    (void)state;
    Histogram *halves = NEW(Histogram, 3);
    for (Picos i = 1; i <= 10000; i++)
        histogram_add(&halves[i % 2], i * 1000000);
    histogram_merge(&halves[0], &halves[1]);
    assert_near(histogram_quantile(&halves[0], 0.5), 5e-3, 0.002);
    assert_near(histogram_quantile(&halves[0], 0.999), 9.99e-3, 0.002);
    histogram_add(&halves[2], 123456789);
    assert_near(histogram_quantile(&halves[2], 0.99), 123456789e-12, 1e-12);
    free(halves);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_come_out_by_time_and_then_by_ticket),
        cmocka_unit_test(the_earliest_cpu_comes_first_and_the_lowest_breaks_a_tie),
        cmocka_unit_test(a_set_finds_its_members_on_each_side),
        cmocka_unit_test(the_ziggurat_is_exponential_into_its_tail),
        cmocka_unit_test(an_alias_table_holds_zipfs_law),
        cmocka_unit_test(merged_histograms_give_quantiles_within_a_bucket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
