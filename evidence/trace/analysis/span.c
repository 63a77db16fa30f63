/* The part of the log in which the calls are served steadily. */
#include <fnmatch.h>

#include "evidence/trace/analysis/analysis.h"

/* A task with more calls than the first has a start and an end that are no part of them. Tasks are made for
 * the calls' sake if there is one for so many. */
enum { MANY_CALLS = 8, CALLS_FOR_NEW_TASK = 20 };

/* Of the run: until then, lines are still being found to be shared. */
static const double warm_up = 0.2;
static const double much_of_task = 0.25;

static void choose_chunks(Analysis *analysis, double skipped)
{
    const TraceLog *log = analysis->log;
    double first = (double)log->header.first_call,
           last = (double)(log->header.calls ? log->header.last_call : log->header.instructions);
    const LoggedEvent *events = log->events;
    analysis->chunk_count = 0;
    analysis->chunks = NULL;
    for (const LoggedChunk *chunk = log->chunks; chunk < log->chunks + log->header.chunk_count;
         events += chunk++->event_count)
        if (skipped == 0 ||
            ((double)chunk->began >= first + skipped * (last - first) && (double)chunk->began <= last))
            *ARENA_PUSH(analysis->arena, analysis->chunks, analysis->chunk_count) =
                (TracedChunk){events,
                              ARENA_NEW(analysis->arena, EventNote, chunk->event_count),
                              chunk->event_count,
                              &log->tasks[chunk->task],
                              chunk->task,
                              chunk->call_kind};
}

/* Up to a task's second call, for the first finds nothing ready; and from its last. */
static void cut_starts_and_ends(const Analysis *analysis)
{
    int *calls_cut = ARENA_NEW(analysis->arena, int, analysis->log->header.task_count);
    for (TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count; chunk++)
        for (int *cut = &calls_cut[chunk->task_number];
             chunk->task->calls >= MANY_CALLS && chunk->count > 0 && *cut < 2;)
            if ((*cut += (chunk->events->flags & EVENT_CALL) != 0) < 2) {
                chunk->events++;
                chunk->count--;
            }
    for (size_t i = analysis->chunk_count; i-- > 0;)
        for (TracedChunk *chunk = &analysis->chunks[i];
             chunk->count > 0 && calls_cut[chunk->task_number] == 2;)
            calls_cut[chunk->task_number] += (chunk->events[--chunk->count].flags & EVENT_CALL) != 0;
}

static bool manages_tasks(const Analysis *analysis, uint32_t stack)
{
    static const char functions[] = "@(kernel_clone|do_wait|do_exit|do_execveat_common|free_work|delayed_"
                                    "vfree_work|*pthread_create*|*pthread_join*|fork|_Fork)";
    for (; stack; stack = analysis->log->stacks[stack].outer)
        if (fnmatch(functions, function_of_block(analysis, analysis->log->stacks[stack].block),
                    FNM_EXTMATCH) == 0)
            return true;
    return false;
}

/* In a short run, the task that starts the others is still at it. */
static void cut_launchers(const Analysis *analysis)
{
    enum { STRIDE = 16 }; /* between the events that are looked at */
    const LogHeader *header = &analysis->log->header;
    struct {
        uint32_t all, managing;
    } *seen = arena_new(analysis->arena, header->task_count, sizeof *seen);
    size_t working = 0;
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++) {
        working += seen[chunk->task_number].all == 0 && chunk->task->calls == 0;
        for (uint32_t i = 0; chunk->task->calls == 0 && i < chunk->count; i += STRIDE) {
            seen[chunk->task_number].all++;
            seen[chunk->task_number].managing += manages_tasks(analysis, chunk->events[i].stack);
        }
    }
    for (size_t i = 0; (double)(working * CALLS_FOR_NEW_TASK) < analysis->calls && i < analysis->chunk_count;
         i++)
        if (seen[analysis->chunks[i].task_number].managing >
            much_of_task * seen[analysis->chunks[i].task_number].all)
            analysis->chunks[i].count = 0;
}

static void count(Analysis *analysis)
{
    analysis->calls = analysis->instructions = 0;
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (const LoggedEvent *event = chunk->events; event < chunk->events + chunk->count; event++) {
            analysis->instructions += event->gap;
            analysis->calls += (event->flags & EVENT_CALL) != 0;
        }
}

void find_span(Analysis *analysis)
{
    const double tries[] = {warm_up, 0};
    for (size_t i = 0; i < COUNT_OF(tries) &&
                       (analysis->instructions == 0 || (analysis->log->header.calls && analysis->calls == 0));
         i++) {
        choose_chunks(analysis, tries[i]);
        cut_starts_and_ends(analysis);
        count(analysis);
    }
    cut_launchers(analysis);
    count(analysis);
}
