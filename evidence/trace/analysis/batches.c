/* The kernel's per-CPU counters, whose lock is taken once in each batch of updates. */
#include <math.h>
#include <string.h>

#include "evidence/trace/analysis/analysis.h"

/* What a hold adds to the counter's sum; or 0. */
static double added_in(const LoggedEvent *events, uint32_t count)
{
    for (uint32_t last = 1; last < count; last++)
        for (uint32_t first = 1; first <= last && (events[last].flags & EVENT_STORES); first++)
            if (events[first].place == events[last].place && (events[first].flags & EVENT_LOADS) &&
                events[last].size == sizeof(int64_t))
                return fabs((double)(int64_t)(events[last].after - events[first].before));
    return 0;
}

void find_batches(const Analysis *analysis)
{
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (uint32_t i = 0; i < chunk->count; i++) {
            const EventNote *note = &chunk->notes[i];
            if (!note_acquires(note) || note->context->depth < 2 ||
                strcmp(note->context->functions[1], "percpu_counter_add_batch") != 0)
                continue;
            TracedObject *lock = object_of_event(note);
            double added = added_in(&chunk->events[i], note->release);
            lock->batch = added > 0 && (lock->batch == 0 || added < lock->batch) ? added : lock->batch;
        }
}
