/* The native twin: its locks, its layout, its steps and its refusals. Nothing here depends on speed. */
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <urcu/urcu-memb.h>

#include "calibrate/native/layout.h"
#include "calibrate/native/lock.h"
#include "calibrate/native/trial.h"
#include "evidence/readers/machines/hwloc_topology.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"

enum { THREADS = 4 };

static Arena arena;
static Topology host;
static uint32_t cpus[THREADS];

static int find_host(void **state)
{
    (void)state;
    Error error;
    require_ok(topology_of_host(&arena, &host, &error), error);
    for (uint32_t i = 0; i < THREADS; i++)
        cpus[i] = host.system_cpus[i % host.cpus];
    return 0;
}

static int forget_host(void **state)
{
    (void)state;
    arena_free(&arena);
    return 0;
}

typedef struct {
    QueueNode nodes[THREADS], waiting[THREADS];
    alignas(64) char word[64];
    Lock lock;
    volatile unsigned first, second; /* writers keep them equal */
    atomic_uint writes, torn_reads;
} Guarded;

/* Giving up the CPU inside the section lets the others pile up, however few CPUs there are. */
static void contend(void *context, uint32_t thread)
{
    Guarded *guarded = context;
    const NativeLock *kind = native_lock(guarded->lock.kind);
    urcu_memb_register_thread();
    double end = wall_seconds() + 0.02;
    for (unsigned turn = 0; turn < 2 || wall_seconds() < end; turn++) {
        NativeHold hold = {.word = guarded->word,
                           .lock = &guarded->lock,
                           .base = native_lock(guarded->lock.base),
                           .shared = turn % 2 == 1,
                           .node = &guarded->nodes[thread],
                           .thread = thread,
                           .waiting = guarded->waiting,
                           .turns_per_second = 1e8};
        bool torn;
        do {
            kind->acquire(&hold);
            unsigned seen = hold.shared ? guarded->first : ++guarded->first;
            if (turn % 256 == 0)
                sched_yield();
            torn = seen != (hold.shared ? guarded->second : ++guarded->second);
        } while (!kind->release(&hold) && ++hold.tries);
        guarded->writes += !hold.shared;
        guarded->torn_reads += torn && !(hold.shared && guarded->lock.kind == LOCK_RCU);
    }
    urcu_memb_unregister_thread();
}

static void every_lock_keeps_writers_apart_and_readers_consistent(void **state)
{
    (void)state;
    for (LockKind kind = 0; kind < LOCK_KIND_COUNT; kind++) {
        require(native_lock(kind));
        if (native_lock(kind)->refusal)
            continue;
        Guarded guarded = {.lock = {.kind = kind, .base = LOCK_MCS, .retries = 1, .spin = 1e-6}};
        if (native_lock(kind)->prepare)
            native_lock(kind)->prepare(guarded.word);
        TeamOutcome outcome;
        Error error;
        require_ok(team_run(&(Team){.cpus = cpus, .size = THREADS, .work = contend, .context = &guarded},
                            &outcome, &error),
                   error);
        assert_true(guarded.writes >= THREADS);
        assert_int_equal(guarded.first, guarded.writes);
        assert_int_equal(guarded.torn_reads, 0);
        if (native_lock(kind)->is_free)
            assert_true(native_lock(kind)->is_free(&(NativeHold){
                .word = guarded.word, .lock = &guarded.lock, .base = native_lock(guarded.lock.base)}));
    }
}

static void variables_share_real_lines_exactly_as_declared(void **state)
{
    (void)state;
    Program *program =
        compile_text(TEST_MACHINE "data: {a: {line: l}, b: {line: l}, c: {}}\n"
                                  "requests: {r: {do: [{read: a}, {write: b}, {write: c}]}}\n");
    NativeMemory layout;
    Error error;
    require_ok(layout_new(&layout, program, cpus[0], 3, &error), error);
    uintptr_t a = (uintptr_t)layout.objects[find_object(program, "a")],
              b = (uintptr_t)layout.objects[find_object(program, "b")];
    assert_true(a != b && a / 64 == b / 64);
    assert_true(a / 128 != (uintptr_t)layout.objects[find_object(program, "c")] / 128);
    layout_free(&layout);
    program_free(program);
}

/* The steps that one thread makes in a request, its end included. */
static double steps_made(const char *declarations, const char *steps)
{
    Program *program = compile_text(TEST_MACHINE "cpus: 1\ndata: {x: {}}\n%s\nrequests: {r: {do: [%s]}}\n",
                                    declarations, steps);
    TwinRun run;
    Error error;
    require_ok(twin_run(&(TwinPlan){program, cpus, 1, .least_requests = 20000}, &run, &error), error);
    program_free(program);
    return run.steps;
}

static void branches_and_loops_are_taken_as_often_as_they_say(void **state)
{
    (void)state;
    assert_near(steps_made("", "{atomic: x}, {cas: x}"), 3, 0);
    assert_near(steps_made("", "{repeat: 5, do: [{write: x}]}"), 2 + 5 * 2, 0);
    assert_near(steps_made("", "{chance: 25%, do: [{write: x}]}"), 2.25, 0.01);
    assert_near(steps_made("", "{every: 4, do: [{write: x}]}"), 2.25, 0.001);
    assert_near(steps_made("locks: {l: {}}", "{if_free: l, do: [{write: x}]}"), 3, 0);
    assert_near(steps_made("locks: {l: {}}", "{lock: l, do: [{if_free: l, do: [{write: x}]}]}"), 4, 0);
    assert_near(steps_made("locks: {l: {kind: mcs}, m: {kind: mcs}}",
                           "{acquire: l}, {acquire: m}, {release: l}, {release: m}"),
                5, 0);
}

/* How often the step in place of %s runs in a request, found by adding one more there. */
static double times_run(const char *declarations, const char *steps)
{
    static const char *const bodies[] = {"{write: x}", "{write: x}, {write: x}"};
    double counts[2];
    for (size_t i = 0; i < 2; i++) {
        const char *declared =
            strstr(declarations, "%s") ? arena_format(&arena, declarations, bodies[i]) : declarations;
        counts[i] =
            steps_made(declared, strstr(steps, "%s") ? arena_format(&arena, steps, bodies[i]) : steps);
    }
    return counts[1] - counts[0];
}

static void tables_lists_and_caches_keep_their_counts(void **state)
{
    (void)state;
    assert_near(
        times_run("keys: {k: {count: 9}}\ntables: {t: {key: k, buckets: 1}}", "{lookup: t, do: [%s]}"), 5,
        0.02);
    assert_near(times_run("allocators: {a: {batch: 10, on_refill: [%s]}}", "{allocate: a}"), 0.1, 0.01);
    assert_near(times_run("allocators: {a: {batch: 8, on_drain: [%s]}}", "{free: a}"), 0.125, 0.01);
    assert_near(times_run("keys: {k: {count: 4}}\ncaches: {c: {per: cpu, key: k}}", "{cached: c, do: [%s]}"),
                0.75, 0.02);
    assert_near(
        times_run("caches: {c: {per: cpu}}", "{cached: c, do: [%s]}, {every: 5, do: [{invalidate: c}]}"), 0.2,
        0.01);
}

static void what_real_threads_cannot_run_is_refused_by_name(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"load: {clients: 1}", "{compute: 1us}", "`load`"},
        {"locks: {l: {kind: htm}}", "{lock: l, mode: read, do: [{compute: 1us}]}", "htm lock \"l\""},
        {"locks: {l: {handover: 1us}}", "{lock: l, do: [{compute: 1us}]}", "`handover` of the lock \"l\""},
        {"locks: {l: {kind: rwsem}}", "{if_free: l, do: [{compute: 1us}]}", "`if_free` on the rwsem"},
        {"queues: {q: {}}", "{defer: q, do: [{compute: 1us}]}, {compute: 2us}", "queue \"q\""},
        {"disks: {d: {bandwidth: 1MB/s}}", "{disk: d, bytes: 1KiB}", "`disk` step on \"d\""},
        {"background: {b: {rate: 5, do: [{compute: 1us}]}}", "{compute: 1us}", "work \"b\""},
        {"structs: {s: {size: 16B}}\nlocks: {l: {kind: rwsem, struct: s, offset: 0B}}\ndata: {x: {struct: s, "
         "offset: 8B}}",
         "{lock: l, do: [{write: x}]}", "no room for the lock \"l\""},
        {"cpus: 3", "{compute: 1us}", "asks for 3 CPUs"},
    };
    static const Topology two_cpus = {.cpus = 2};
    static Casting casting;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Program *program =
            compile_text(TEST_MACHINE "%s\nrequests: {r: {do: [%s]}}\n", cases[i][0], cases[i][1]);
        Error error;
        assert_false(twin_check(program, &error) && twin_check_layout(program, cpus[0], &error) &&
                     casting_make(&casting, program, &two_cpus, &error));
        assert_int_equal(error.kind, ERROR_INPUT);
        assert_contains(error.message, cases[i][2]);
        program_free(program);
    }
}

static double predict(const char *scenario, TrialPlan trial)
{
    Program *program = compile_text(TEST_MACHINE "%s", scenario);
    Prediction prediction;
    Error error;
    require_ok(trial_predict(program, &program->machine, &trial, 1, &prediction, &error), error);
    program_free(program);
    return prediction.throughput;
}

static void a_prediction_takes_its_trials_overhead_and_latency(void **state)
{
    (void)state;
    assert_near(predict("cpus: 1\nrequests: {r: {do: [{repeat: 2, do: [{compute: 20ns}]}]}}",
                        (TrialPlan){.step_overhead = 10e-9}),
                1 / (2 * 20e-9 + 6 * 10e-9), 0.01);
    const char *lock =
        "cpus: 2\nlocks: {l: {kind: ticket}}\nrequests: {r: {do: [{lock: l, do: [{compute: 50ns}]}]}}";
    assert_true(predict(lock, (TrialPlan){.stretches = {1, 1}}) >
                2 * predict(lock, (TrialPlan){.stretches = {1, 4}}));
}

static void spin_for_ever(void *context, uint32_t member)
{
    (void)member;
    while (atomic_load((atomic_bool *)context))
        continue;
}

static void threads_that_never_finish_are_stopped(void **state)
{
    (void)state;
    atomic_bool stuck = true;
    TeamOutcome outcome;
    Error error;
    assert_false(team_run(&(Team){cpus, 1, spin_for_ever, &stuck, NULL, 0.05}, &outcome, &error));
    assert_contains(error.message, "were stopped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lock_keeps_writers_apart_and_readers_consistent),
        cmocka_unit_test(variables_share_real_lines_exactly_as_declared),
        cmocka_unit_test(branches_and_loops_are_taken_as_often_as_they_say),
        cmocka_unit_test(tables_lists_and_caches_keep_their_counts),
        cmocka_unit_test(what_real_threads_cannot_run_is_refused_by_name),
        cmocka_unit_test(a_prediction_takes_its_trials_overhead_and_latency),
        cmocka_unit_test(threads_that_never_finish_are_stopped),
    };
    return cmocka_run_group_tests(tests, find_host, forget_host);
}
