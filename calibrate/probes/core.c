/* Probes of one core. Each times many short batches and takes their median, which interrupts do not move. */
#include "base/hash.h"
#include "base/instructions.h"
#include "calibrate/probes/probe.h"
#include "study/statistics/median.h"

enum { MOST_BATCHES = 512, FEWEST_BATCHES = 5, BATCH = 1 << 14 };

/* Makes BATCH operations. */
typedef void Batch(void);

typedef struct {
    Batch *batch;
    double duration;
    double times[2][MOST_BATCHES];
    size_t counts[2];
} Loop;

static void batch_of_cycles(void)
{
    uintptr_t zero = 0;
    PROCESSOR_HIDE(zero);
    processor_work(zero, zero, BATCH / PROCESSOR_CYCLES_PER_TURN);
}

static void batch_of_hits(void)
{
    volatile unsigned char bytes[2] = {0};
#pragma GCC unroll 8
    for (int i = 0; i < BATCH / 2; i++)
        bytes[1] = bytes[0];
}

static void batch_of_atomics(void)
{
    volatile atomic_uint word = 0;
    for (int i = 0; i < BATCH; i++)
        atomic_fetch_add(&word, 1);
}

static void batch_of_work(void)
{
    uint64_t table[256] = {0}, first = 1, second = 2;
    for (int i = 0; i < BATCH; i++) {
        first = hash_mix(first, table[second % 256]);
        second = hash_mix(second, (uint64_t)i);
        table[i % 256] += first;
    }
    PROCESSOR_HIDE(first);
}

/* The two differ only in whether the branch can be guessed. */
static void batch_of_branches(uint64_t mask)
{
    static _Thread_local uint64_t state = 1;
    uint64_t bits = state;
    PROCESSOR_HIDE(mask);
    for (int i = 0; i < BATCH; i++) {
        bits = i % 64 ? bits >> 1 : (state = hash_mix(state, 0));
        if (bits & mask)
            PROCESSOR_HIDE(mask);
    }
}

static void batch_of_sure_branches(void)
{
    batch_of_branches(0);
}

static void batch_of_even_branches(void)
{
    batch_of_branches(1);
}

static void loop_run(void *context, uint32_t member)
{
    Loop *loop = context;
    size_t count = 0;
    double start = wall_seconds(), end = start + loop->duration;
    while (count < MOST_BATCHES && (start < end || count < FEWEST_BATCHES)) {
        for (int i = 0; i < 4; i++)
            loop->batch();
        double now = wall_seconds();
        loop->times[member][count++] = (now - start) / (4 * BATCH);
        start = now;
    }
    loop->counts[member] = count;
}

static bool probe_batches(const ProbePlan *plan, Batch *batch, uint32_t threads, Reading *reading,
                          Error *error)
{
    Loop loop = {.batch = batch, .duration = plan->duration};
    if (!probe_run(plan, threads, loop_run, &loop, reading, error))
        return false;
    reading->value = median_of(loop.times[0], loop.counts[0]);
    reading->operations = (double)(loop.counts[0] + loop.counts[1]) * 4 * BATCH / threads;
    return true;
}

bool probe_cycle(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_batches(plan, batch_of_cycles, 1, reading, error);
}

bool probe_hit(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_batches(plan, batch_of_hits, 1, reading, error);
}

bool probe_atomic(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_batches(plan, batch_of_atomics, 1, reading, error);
}

/* Half of the guesses are wrong. A difference of two loops has no count of its own. */
bool probe_flush(const ProbePlan *plan, Reading *reading, Error *error)
{
    Reading sure;
    if (!probe_batches(plan, batch_of_sure_branches, 1, &sure, error) ||
        !probe_batches(plan, batch_of_even_branches, 1, reading, error))
        return false;
    reading->value = 2 * (reading->value - sure.value);
    reading->operations = 0;
    return true;
}

bool probe_work_alone(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_batches(plan, batch_of_work, 1, reading, error);
}

bool probe_work_in_pair(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_batches(plan, batch_of_work, 2, reading, error);
}
