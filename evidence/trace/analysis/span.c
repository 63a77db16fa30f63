/* The part of the log in which the calls are served steadily. */
#include <fnmatch.h>
#include <math.h>

#include "evidence/trace/analysis/analysis.h"

/* A task with more calls than the first has a start and an end that are no part of them. Tasks are made for
 * the calls' sake if there is one for so many. */
enum { MANY_CALLS = 8, CALLS_FOR_NEW_TASK = 20, USUAL_CALL = 10000 };

/* Of each task's work: until then, lines are still being found to be shared. */
static const double warm_up = 0.2;
static const double much_of_task = 0.25;

static double instructions_in(const LoggedEvent *events, uint32_t count)
{
    double instructions = 0;
    for (uint32_t i = 0; i < count; i++)
        instructions += events[i].gap;
    return instructions;
}

static void choose_chunks(Analysis *analysis, bool are_all)
{
    const TraceLog *log = analysis->log;
    const LogHeader *header = &log->header;
    uint64_t first = header->calls ? header->first_call : header->first_sharing,
             last = header->calls ? header->last_call : header->instructions;
    const LoggedEvent *events = log->events;
    analysis->chunk_count = 0;
    analysis->chunks = NULL;
    for (const LoggedChunk *chunk = log->chunks; chunk < log->chunks + header->chunk_count;
         events += chunk++->event_count)
        if (are_all || (chunk->began >= first && chunk->began <= last))
            *ARENA_PUSH(analysis->arena, analysis->chunks, analysis->chunk_count) = (TracedChunk){
                events, NULL, chunk->event_count, &log->tasks[chunk->task], chunk->task, chunk->call_kind};
}

/* Each task loses the same part of its own work, so that one that runs ahead of the others keeps its share.
 * The chunk in which that part ends goes by chance, for a short task has only one. */
static void cut_warm_ups(Analysis *analysis)
{
    double *left = ARENA_NEW(analysis->arena, double, analysis->log->header.task_count);
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        left[chunk->task_number] += warm_up * instructions_in(chunk->events, chunk->count);
    size_t kept = 0;
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++) {
        double own = instructions_in(chunk->events, chunk->count),
               chance = fmod(chunk->task_number * (M_SQRT2 - 1) + 0.5, 1);
        if (left[chunk->task_number] <= chance * own)
            analysis->chunks[kept++] = *chunk;
        left[chunk->task_number] -= own;
    }
    analysis->chunk_count = kept;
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
                                    "vfree_work|*pthread_create*|*pthread_join*|fork|_Fork|exit|_exit)";
    for (; stack; stack = analysis->log->stacks[stack].outer)
        if (fnmatch(functions, function_of_block(analysis, analysis->log->stacks[stack].block),
                    FNM_EXTMATCH) == 0)
            return true;
    return false;
}

typedef struct {
    double all, managing; /* instructions */
} TaskInstructions;

static bool is_launcher(TaskInstructions work)
{
    return work.managing > much_of_task * work.all;
}

/* In a short run, the task that starts the others is still at it. It stays if there is nothing else. */
static void cut_launchers(const Analysis *analysis)
{
    const LogHeader *header = &analysis->log->header;
    TaskInstructions *seen = ARENA_NEW(analysis->arena, TaskInstructions, header->task_count);
    enum {
        UNASKED,
        WORKS,
        MANAGES
    } *stacks = arena_new(analysis->arena, header->stack_count, sizeof *stacks);
    double calls = header->calls ? analysis->calls : analysis->instructions / USUAL_CALL;
    size_t working = 0;
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++) {
        working += seen[chunk->task_number].all == 0 && chunk->task->calls == 0;
        for (const LoggedEvent *event = chunk->events;
             chunk->task->calls == 0 && event < chunk->events + chunk->count; event++) {
            if (stacks[event->stack] == UNASKED)
                stacks[event->stack] = manages_tasks(analysis, event->stack) ? MANAGES : WORKS;
            seen[chunk->task_number].all += event->gap;
            seen[chunk->task_number].managing += stacks[event->stack] == MANAGES ? event->gap : 0;
        }
    }
    double launching = 0;
    for (size_t task = 0; task < header->task_count; task++)
        launching += is_launcher(seen[task]) ? seen[task].all : 0;
    if (launching == analysis->instructions || (double)(working * CALLS_FOR_NEW_TASK) >= calls)
        return;
    for (size_t i = 0; i < analysis->chunk_count; i++)
        if (is_launcher(seen[analysis->chunks[i].task_number]))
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
    choose_chunks(analysis, false);
    cut_warm_ups(analysis);
    cut_starts_and_ends(analysis);
    count(analysis);
    if (analysis->instructions == 0 || (analysis->log->header.calls && analysis->calls == 0)) {
        choose_chunks(analysis, true);
        cut_starts_and_ends(analysis);
        count(analysis);
    }
    cut_launchers(analysis);
    count(analysis);
    for (TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count; chunk++)
        chunk->notes = ARENA_NEW(analysis->arena, EventNote, chunk->count + 1);
}
