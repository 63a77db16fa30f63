/* One harness over every kind of lock, then the behaviour that each is known for. */
#include "tests/support/check.h"
#include "tests/support/simulate.h"

static const char *const first_come_first_served[] = {"ticket", "mcs", "rwsem"};

/* A table that is read, and written by `writes` of the requests. */
static Program *guarded(const char *lock, unsigned cpus, double writes, const char *outside,
                        const char *inside)
{
    return compile_text(TEST_MACHINE "cpus: %u\ndata: {table: {}}\nlocks: {l: {kind: %s}}\nrequests:\n"
                                     "  get: {weight: %g, do: [{compute: {exponential: %s}}, {lock: l, mode: "
                                     "read, do: [{read: table}, {compute: %s}]}]}\n"
                                     "  put: {weight: %g, do: [{compute: {exponential: %s}}, {lock: l, do: "
                                     "[{write: table}, {compute: %s}]}]}\n",
                        cpus, lock, 1 - writes, outside, inside, writes, outside, inside);
}

static Simulation traced(Program *program)
{
    return simulate_plan(
        program, (RunPlan){.seed = 3, .duration = 400e-6, .trace_events = 1000000, .check_invariants = true});
}

static bool overlap(const TraceEvent *a, const TraceEvent *b)
{
    return a->start < b->end && b->start < a->end;
}

static void no_section_overlaps_an_exclusive_one(void **state)
{
    (void)state;
    for (LockKind kind = 0; kind < LOCK_KIND_COUNT; kind++) {
        Simulation run = traced(guarded(lock_traits[kind].name, 20, 0.3, "5us", "900ns"));
        const TraceEvent *held[4096];
        size_t count = 0, overlaps = 0;
        for (uint32_t i = 0; i < run.tally->trace_count && count < COUNT_OF(held); i++)
            if (run.tally->trace[i].kind == TRACE_UNLOCK)
                held[count++] = &run.tally->trace[i];
        require(count > 40);
        for (size_t a = 0; a < count; a++)
            for (size_t b = 0; b < a; b++) {
                if (!overlap(held[a], held[b]))
                    continue;
                overlaps++;
                /* An optimistic reader may overlap a writer; it is then run again. */
                bool forbidden = lock_traits[kind].has_base ? held[a]->exclusive && held[b]->exclusive
                                                            : held[a]->exclusive || held[b]->exclusive;
                if (forbidden)
                    fail_msg("%s: two holders at %lld ps", lock_traits[kind].name, (long long)held[a]->start);
            }
        if ((overlaps > 0) != lock_traits[kind].readers_share)
            fail_msg("%s: %zu sections overlap", lock_traits[kind].name, overlaps);
        simulation_free(run);
    }
}

static size_t overtakings(const char *kind)
{
    Simulation run = traced(guarded(kind, 12, 1, "300ns", "200ns"));
    Picos last_in_line = 0;
    size_t count = 0;
    for (const TraceEvent *event = run.tally->trace; event < run.tally->trace + run.tally->trace_count;
         event++)
        if (event->kind == TRACE_LOCK) {
            count += event->granted < last_in_line;
            last_in_line = event->granted;
        }
    simulation_free(run);
    return count;
}

static void fair_locks_serve_in_order_and_others_do_not(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(first_come_first_served); i++)
        assert_int_equal(overtakings(first_come_first_served[i]), 0);
    assert_true(overtakings("ttas") > 10);
    assert_true(overtakings("mutex") > 0);
}

static void every_lock_makes_progress_on_512_cpus(void **state)
{
    (void)state;
    for (LockKind kind = 0; kind < LOCK_KIND_COUNT; kind++) {
        Simulation run = simulate(
            compile_text(
                "machine: {smt: 2, levels: [{name: package, cores: 32, handoff: 50ns}, "
                "{name: system, cores: 256, handoff: 200ns}]}\ndata: {x: {}}\nlocks: {l: {kind: %s}}\n"
                "requests: {r: {do: [{compute: 1us}, {lock: l, do: [{increment: x}]}]}}\n",
                lock_traits[kind].name),
            0.01);
        uint64_t late = 0;
        for (size_t slice = SERIES_SLICES / 2; slice < SERIES_SLICES; slice++)
            late += run.tally->series[slice].completed;
        assert_int_equal(run.program->cpu_count, 512);
        assert_between((double)late, 20, 1e6);
        simulation_free(run);
    }
}

static double saturated(const char *kind, unsigned cpus)
{
    return simulate_throughput(guarded(kind, cpus, 1, "100ns", "100ns"), 0.003);
}

static void a_ticket_lock_collapses_where_queue_locks_hold(void **state)
{
    (void)state;
    assert_between(saturated("ticket", 64) / saturated("ticket", 24), 0.2, 0.65);
    assert_between(saturated("mcs", 64) / saturated("mcs", 24), 0.7, 1.1);
    assert_between(saturated("qspinlock", 64) / saturated("qspinlock", 24), 0.7, 1.1);
    assert_true(saturated("mcs", 64) > 2 * saturated("ticket", 64));
}

static void the_pending_bit_spares_two_cpus_the_queue(void **state)
{
    (void)state;
    for (unsigned cpus = 2; cpus <= 4; cpus += 2) {
        Simulation run = traced(guarded("qspinlock", cpus, 1, "10ns", "500ns"));
        size_t node_transfers = 0;
        for (uint32_t i = 0; i < run.tally->trace_count; i++)
            node_transfers +=
                run.tally->trace[i].kind == TRACE_TRANSFER && run.tally->trace[i].instance == NONE;
        assert_between((double)node_transfers / (double)run.tally->completed, cpus == 2 ? 0 : 1,
                       cpus == 2 ? 0.1 : 6);
        simulation_free(run);
    }
}

static double events_per_acquisition(const char *kind, unsigned cpus)
{
    Simulation run = simulate(
        compile_text("machine: {levels: [{name: package, cores: 256, handoff: 50ns}]}\ncpus: %u\n"
                     "locks: {l: {kind: %s}}\nrequests: {r: {do: [{lock: l, do: [{compute: 200ns}]}]}}\n",
                     cpus, kind),
        0.003);
    double events = (double)run.tally->events / (double)run.tally->requests_simulated;
    simulation_free(run);
    return events;
}

static void spinners_cost_no_events_while_they_wait(void **state)
{
    (void)state;
    assert_between(events_per_acquisition("ticket", 256) / events_per_acquisition("ticket", 16), 1, 17);
    assert_between(events_per_acquisition("ttas", 256) / events_per_acquisition("ttas", 16), 1, 17);
    assert_near(events_per_acquisition("mcs", 256), events_per_acquisition("mcs", 16), 0.05);
    assert_near(events_per_acquisition("qspinlock", 256), events_per_acquisition("qspinlock", 16), 0.05);
}

static void round_a_tiny_section_rcu_gains_and_a_reader_writer_lock_hardly_does(void **state)
{
    (void)state;
    double spinlock = simulate_throughput(guarded("qspinlock", 16, 0.001, "200ns", "50ns"), 0.002);
    double rwlock = simulate_throughput(guarded("rwlock", 16, 0.001, "200ns", "50ns"), 0.002);
    double rcu = simulate_throughput(guarded("rcu", 16, 0.001, "200ns", "50ns"), 0.002);
    assert_between(rwlock / spinlock, 0.8, 3.5);
    assert_near(rcu, 16 / 250e-9, 0.05);
    assert_true(rcu > 4 * rwlock);
    double long_spinlock = simulate_throughput(guarded("qspinlock", 16, 0.001, "1us", "10us"), 0.01);
    assert_true(simulate_throughput(guarded("rwlock", 16, 0.001, "1us", "10us"), 0.01) > 12 * long_spinlock);
}

static Program *long_reads(const char *lock, double writes)
{
    return compile_text(
        TEST_MACHINE
        "cpus: 8\ndata: {table: {}}\nlocks: {l: {kind: %s}}\nrequests:\n"
        "  get: {weight: %g, do: [{compute: {exponential: 10us}}, {lock: l, mode: read, do: [{read: table}, "
        "{compute: 4us}]}]}\n"
        "  put: {weight: %g, do: [{compute: {exponential: 10us}}, {lock: l, do: [{write: table}]}]}\n",
        lock, 1 - writes, writes);
}

static void elision_wins_when_writes_are_rare_and_loses_when_they_are_not(void **state)
{
    (void)state;
    const char *kinds[] = {"seqlock, retries: 10", "htm"};
    double rare = simulate_throughput(long_reads("qspinlock", 0.001), 0.02);
    double frequent = simulate_throughput(long_reads("qspinlock", 0.9), 0.02);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_between(simulate_throughput(long_reads(kinds[i], 0.001), 0.02) / rare, 2, 3);
        Simulation run = simulate(long_reads(kinds[i], 0.9), 0.02);
        assert_between(simulation_throughput(run) / frequent, 0.5, 0.95);
        assert_true(simulation_sum(run, OP_ACQUIRE).retries > 100);
        assert_true(simulation_sum(run, OP_ACQUIRE).fallbacks > 10);
        simulation_free(run);
    }
}

static void rcu_charges_its_writers(void **state)
{
    (void)state;
    assert_near(simulate_throughput(guarded("rcu, writer_cost: 8us", 1, 1, "1us", "1us"), 0.05), 1 / 10e-6,
                0.02);
    assert_near(simulate_throughput(guarded("rcu, grace: 1ms", 4, 1, "1us", "1us"), 0.5), 4 / 1e-3, 0.02);
}

static OpTally transactions(const char *lock, const char *steps)
{
    Simulation run = simulate(
        compile_text(
            TEST_MACHINE
            "cpus: 16\nkeys: {k: {count: 100000}}\ndata: {x: {per: k}}\n"
            "locks: {l: {kind: htm%s}}\nrequests: {r: {do: [{compute: 1us}, {lock: l, do: [%s]}]}}\n",
            lock, steps),
        0.001);
    OpTally sum = simulation_sum(run, OP_ACQUIRE);
    simulation_free(run);
    return sum;
}

static void transactions_abort_on_conflict_capacity_and_blocking_only(void **state)
{
    (void)state;
    OpTally apart = transactions("", "{write: x}, {compute: 500ns}");
    assert_between((double)apart.retries / (double)apart.acquisitions, 0, 0.002);
    OpTally together = transactions("", "{write: x, at: 0}, {compute: 500ns}");
    assert_between((double)together.retries / (double)together.acquisitions, 0.5, 4.1);
    OpTally large = transactions(", capacity: 4", "{repeat: 8, as: i, do: [{read: x, at: i}]}, {write: x}");
    assert_near((double)large.fallbacks, (double)large.acquisitions, 0.03);
    OpTally blocking = transactions(", base: mutex", "{sleep: 1ns}");
    assert_near((double)blocking.fallbacks, (double)blocking.acquisitions, 0.1);
}

static void a_mutex_sleeps_unless_told_to_spin(void **state)
{
    (void)state;
    Simulation sleeping = simulate(guarded("mutex", 8, 1, "1us", "20us"), 0.01);
    Simulation spinning = simulate(guarded("mutex, spin: 1s", 8, 1, "1us", "20us"), 0.01);
    assert_between(simulation_sum(sleeping, OP_ACQUIRE).spin / 0.01, 0, 0.1);
    assert_between(simulation_sum(spinning, OP_ACQUIRE).spin / 0.01, 6.5, 7.1);
    assert_between(simulation_sum(sleeping, OP_ACQUIRE).wait_total / 0.01, 6.5, 7.1);
    simulation_free(sleeping);
    simulation_free(spinning);
}

static void a_mutex_does_not_starve_its_sleepers(void **state)
{
    (void)state;
    Simulation run =
        simulate(compile_text(TEST_MACHINE "cpus: 8\nlocks: {l: {kind: mutex}}\n"
                                           "requests: {r: {do: [{lock: l, do: [{compute: 10us}]}]}}\n"),
                 0.05);
    assert_between((double)run.tally->latencies[0].most / PICOS_PER_SECOND, 80e-6, 2e-3);
    assert_true(simulation_sum(run, OP_ACQUIRE).contended > run.tally->completed / 20);
    simulation_free(run);
}

static void assert_deadlock(Program *program, const char *first, const char *second)
{
    Error error;
    require(!run_program(program, &(RunPlan){.duration = 0.002}, &error));
    assert_int_equal(error.kind, ERROR_FAILED);
    assert_contains(error.message, "deadlock");
    assert_contains(error.message, first);
    assert_contains(error.message, second);
    program_free(program);
}

static void opposite_orders_are_reported_with_their_cycle_while_others_run_on(void **state)
{
    (void)state;
    for (LockKind kind = 0; kind < LOCK_KIND_COUNT; kind++)
        if (!lock_traits[kind].transactional)
            assert_deadlock(
                compile_text(
                    TEST_MACHINE
                    "cpus: 8\nlocks: {a: {kind: %s, per: {cpus: 4}}, b: {kind: %s, per: {cpus: "
                    "4}}}\nrequests:\n"
                    "  ab: {do: [{lock: a, do: [{compute: 1us}, {lock: b, do: [{compute: 1us}]}]}]}\n"
                    "  ba: {do: [{lock: b, do: [{compute: 1us}, {lock: a, do: [{compute: 1us}]}]}]}\n"
                    "  other: {weight: 20, do: [{compute: 1us}]}\n",
                    lock_traits[kind].name, lock_traits[kind].name),
                "waits for \"a\"", "waits for \"b\"");
}

static void sleeping_under_a_spinlock_is_reported_once_no_cpu_is_left(void **state)
{
    (void)state;
    assert_deadlock(
        compile_text(TEST_MACHINE
                     "cpus: 2\nload: {clients: 8}\nserver: {threads: 8}\nlocks: {l: {kind: ticket}}\n"
                     "requests: {r: {do: [{lock: l, do: [{compute: 1us}, {sleep: 50us}]}]}}\n"),
        "waits for \"l\"", "waits for a CPU");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_section_overlaps_an_exclusive_one),
        cmocka_unit_test(fair_locks_serve_in_order_and_others_do_not),
        cmocka_unit_test(every_lock_makes_progress_on_512_cpus),
        cmocka_unit_test(a_ticket_lock_collapses_where_queue_locks_hold),
        cmocka_unit_test(the_pending_bit_spares_two_cpus_the_queue),
        cmocka_unit_test(spinners_cost_no_events_while_they_wait),
        cmocka_unit_test(round_a_tiny_section_rcu_gains_and_a_reader_writer_lock_hardly_does),
        cmocka_unit_test(elision_wins_when_writes_are_rare_and_loses_when_they_are_not),
        cmocka_unit_test(rcu_charges_its_writers),
        cmocka_unit_test(transactions_abort_on_conflict_capacity_and_blocking_only),
        cmocka_unit_test(a_mutex_sleeps_unless_told_to_spin),
        cmocka_unit_test(a_mutex_does_not_starve_its_sleepers),
        cmocka_unit_test(opposite_orders_are_reported_with_their_cycle_while_others_run_on),
        cmocka_unit_test(sleeping_under_a_spinlock_is_reported_once_no_cpu_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
