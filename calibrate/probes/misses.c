/* Probes of misses to memory. These are the longest that one core can make by itself, and do not change when
 * virtual CPUs move. */
#include "base/instructions.h"
#include "calibrate/probes/pages.h"
#include "calibrate/probes/probe.h"
#include "study/statistics/median.h"

enum { MOST_BATCHES = 256, FEWEST_BATCHES = 5, LINES = 128, LINE_STEP = 4096 + 256 };

/* About 1,600 cycles: longer than any miss or any window of reordering. */
enum { WORK_TURNS = 200 };

typedef struct {
    char *lines;
    double duration;
    double (*batch)(char *lines); /* gives the figure; NaN where lines cannot be flushed */
    double values[MOST_BATCHES];
    size_t count;
} PointerChase;

/* A page apart and in no order that a prefetcher can follow: the steps are triangular numbers. */
static char *line_at(char *lines, size_t turn)
{
    return lines + turn * (turn + 1) / 2 % LINES * LINE_STEP;
}

static double start_flushed(char *lines)
{
    for (size_t turn = 0; turn < LINES; turn++)
        if (!processor_flush(line_at(lines, turn)))
            return NAN;
    return wall_seconds();
}

/* The first word of each line stays 0, so adding it makes each load wait for the last. */
static double time_miss(char *lines)
{
    double start = start_flushed(lines);
    uintptr_t chain = 0;
    for (size_t turn = 0; turn < LINES; turn++)
        chain = *(volatile uintptr_t *)(line_at(lines, turn) + chain);
    processor_settle();
    return (wall_seconds() - start) / LINES;
}

typedef enum { TOUCH_NOTHING, TOUCH_ATOMIC, TOUCH_STORE } Touch;

/* Each access waits for the work before it, and the work after it need not wait. */
static double time_amid_work(char *lines, Touch touch)
{
    double start = start_flushed(lines);
    uintptr_t chain = 0, zero = 0;
    PROCESSOR_HIDE(zero);
    for (size_t turn = 0; turn < LINES; turn++) {
        volatile atomic_uint *word = (atomic_uint *)(line_at(lines, turn) + sizeof chain + chain);
        if (touch == TOUCH_ATOMIC)
            atomic_fetch_add(word, 1);
        else if (touch == TOUCH_STORE)
            atomic_store_explicit(word, 1, memory_order_relaxed);
        chain = processor_work(chain, zero, WORK_TURNS);
    }
    processor_settle();
    return (wall_seconds() - start) / LINES;
}

static double time_hidden_of_atomic(char *lines)
{
    return time_miss(lines) + time_amid_work(lines, TOUCH_NOTHING) - time_amid_work(lines, TOUCH_ATOMIC);
}

static double time_more_hidden_of_store(char *lines)
{
    return time_amid_work(lines, TOUCH_ATOMIC) - time_amid_work(lines, TOUCH_STORE);
}

static void walk_run(void *context, uint32_t member)
{
    (void)member;
    PointerChase *walk = context;
    double end = wall_seconds() + walk->duration;
    while (walk->count < MOST_BATCHES && (walk->count < FEWEST_BATCHES || wall_seconds() < end) &&
           !isnan(walk->values[walk->count] = walk->batch(walk->lines)))
        walk->count++;
}

static bool probe_walk(const ProbePlan *plan, double (*batch)(char *), Reading *reading, Error *error)
{
    Pages pages;
    if (!pages_new(&pages, (size_t)LINES * LINE_STEP, plan->cpus[0], error))
        return false;
    PointerChase walk = {.lines = pages.bytes, .duration = plan->duration, .batch = batch};
    bool ran = probe_run(plan, 1, walk_run, &walk, reading, error);
    reading->value = median_of(walk.values, walk.count);
    pages_free(&pages);
    return ran;
}

bool probe_memory(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_walk(plan, time_miss, reading, error);
}

bool probe_overlap(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_walk(plan, time_hidden_of_atomic, reading, error);
}

bool probe_store_overlap(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_walk(plan, time_more_hidden_of_store, reading, error);
}
