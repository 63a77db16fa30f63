/* The log: chunks of each task's events, thinned so that its size does not follow the length of the run. */
#include <stdio.h>

#include "evidence/trace/job.h"
#include "evidence/trace/plugin/tracer.h"

/* A chunk ends at the first call after the usual length, and else at the longest. It also ends once the run
 * has grown by a part, so that it belongs to one phase of it. */
enum { USUAL_CHUNK = 1024, LONGEST_CHUNK = 16384, GROWTH_PART = 8, SHORTEST_PHASE = 1000000 };

/* The log goes past its usual size only to keep enough calls, where each makes many events. */
enum { USUAL_EVENTS = 2000000, ENOUGH_CALLS = 1000 };

Tracer tracer;

static uint32_t halvings;

uint32_t log_block(GuestBlock *block, const GuestTask *task)
{
    if (block && !block->number) {
        block->number = tracer.blocks->len;
        g_array_append_val(tracer.blocks, ((LoggedBlock){block->start, block->last, task->number}));
    }
    return block ? block->number : 0;
}

static uint32_t log_stack(GuestTask *task)
{
    static GHashTable *numbers;
    numbers = numbers ? numbers : g_hash_table_new(NULL, NULL);
    uint32_t first = tracer.traces_kernel ? MIN(task->user_depth, task->depth) : 0, known = task->depth;
    while (known > first && !task->frames[known - 1].stack)
        known--;
    uint32_t stack = known > first ? task->frames[known - 1].stack : 0;
    for (; known < task->depth && tracer.stacks->len < USUAL_EVENTS; known++) {
        LoggedStack inner = {stack, log_block(task->frames[known].caller, task)};
        gpointer key = GSIZE_TO_POINTER((gsize)inner.outer << 32 | inner.block);
        if (!(stack = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, key)))) {
            g_hash_table_insert(numbers, key, GUINT_TO_POINTER(stack = tracer.stacks->len));
            g_array_append_val(tracer.stacks, inner);
        }
        task->frames[known].stack = stack;
    }
    return stack;
}

static void halve(void)
{
    guint kept = 0;
    halvings++;
    for (guint i = 0; i < tracer.chunks->len; i++) {
        Chunk chunk = g_array_index(tracer.chunks, Chunk, i);
        if (chunk.level >= halvings) {
            g_array_index(tracer.chunks, Chunk, kept++) = chunk;
        } else {
            tracer.header.event_count -= chunk.logged.event_count;
            g_free(chunk.events);
        }
    }
    g_array_set_size(tracer.chunks, kept);
}

static LoggedEvent *append(GuestTask *task, unsigned cpu, uint8_t flags)
{
    Chunk *chunk = &task->chunk;
    if (chunk->logged.event_count == 0)
        chunk->logged = (LoggedChunk){tracer.header.instructions, task->number, 0, task->call_kind};
    chunk->events = chunk->events ? chunk->events : g_new(LoggedEvent, LONGEST_CHUNK + 1);
    LoggedEvent *event = &chunk->events[chunk->logged.event_count++];
    *event = (LoggedEvent){.gap = task->gap,
                           .sample = task->gap ? log_block(task->sample, task) : 0,
                           .stack = log_stack(task),
                           .cpu = (uint16_t)cpu,
                           .flags = flags};
    task->gap = 0;
    return event;
}

static bool is_full(void)
{
    const LogHeader *header = &tracer.header;
    bool has_enough = header->calls == 0 || header->calls >> (halvings + 1) >= ENOUGH_CALLS;
    return header->event_count > (has_enough ? USUAL_EVENTS : LIMIT_TRACED_EVENTS);
}

void log_close_chunk(GuestTask *task)
{
    if (task->gap)
        append(task, 0, EVENT_WORK);
    Chunk kept = task->chunk;
    task->chunk.logged.event_count = task->turn = 0;
    if (kept.logged.event_count == 0)
        return;
    /* Every second, fourth and so on, from a random start: each task then keeps its true part of the log. */
    task->chunk_number = task->chunk_number ? task->chunk_number + 1 : tracer_random() + 1;
    if ((kept.level = (uint32_t)__builtin_ctzll(task->chunk_number)) < halvings)
        return;
    kept.events = g_memdup2(kept.events, kept.logged.event_count * sizeof(LoggedEvent));
    g_array_append_val(tracer.chunks, kept);
    for (tracer.header.event_count += kept.logged.event_count; is_full();)
        halve();
}

static void close_if_due(GuestTask *task, bool is_call)
{
    const LoggedChunk *chunk = &task->chunk.logged;
    bool is_old = chunk->event_count &&
                  tracer.header.instructions > chunk->began + chunk->began / GROWTH_PART + SHORTEST_PHASE;
    if (chunk->event_count >= LONGEST_CHUNK || (is_call && chunk->event_count >= USUAL_CHUNK) ||
        (is_old && (is_call || !(task->serves_calls || task->turn))))
        log_close_chunk(task);
}

LoggedEvent *log_event(GuestTask *task, unsigned cpu, GuestSite *site, uint8_t flags)
{
    if (!site->number) {
        LoggedSite logged = {site->address, log_block(site->block, task), {0}};
        memcpy(logged.bytes, site->bytes, sizeof logged.bytes);
        g_array_append_val(tracer.sites, logged);
        site->number = tracer.sites->len;
    }
    close_if_due(task, false);
    LoggedEvent *event = append(task, cpu, flags);
    event->site = site->number - 1;
    return event;
}

void log_call(GuestTask *task, unsigned cpu, int kind)
{
    LogHeader *header = &tracer.header;
    LoggedEvent *start = task->turn ? &task->chunk.events[task->turn - 1] : NULL;
    if (tracer.has_turns && !start)
        return;
    if (!start) {
        close_if_due(task, true);
        start = append(task, cpu, EVENT_WORK);
    }
    if (start->flags != EVENT_CALL) {
        header->first_call = header->calls++ ? header->first_call : header->instructions;
        header->last_call = header->instructions;
        g_array_index(tracer.tasks, LoggedTask, task->number).calls++;
    } else {
        header->calls_of_kind[start->site]--;
    }
    task->serves_calls = true;
    start->flags = EVENT_CALL;
    task->call_kind = start->site = MAX(start->site, (uint32_t)kind);
    header->calls_of_kind[start->site]++;
}

/* A turn that found no call is part of the next. */
void log_turn(GuestTask *task, unsigned cpu)
{
    if (task->turn && task->chunk.events[task->turn - 1].flags != EVENT_CALL)
        return;
    close_if_due(task, true);
    append(task, cpu, EVENT_WORK);
    task->turn = task->chunk.logged.event_count;
}

void log_work(GuestTask *task, unsigned cpu)
{
    append(task, cpu, EVENT_WORK);
    close_if_due(task, false);
}

static int by_falling_runs(gconstpointer left, gconstpointer right)
{
    uint64_t a = (*(GuestBlock *const *)left)->runs, b = (*(GuestBlock *const *)right)->runs;
    return (a < b) - (a > b);
}

static uint64_t measure_hot_code(void)
{
    const double most = 0.9;
    g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);
    double left = most * (double)tracer.header.instructions;
    g_ptr_array_sort(tracer.code, by_falling_runs);
    for (guint i = 0; i < tracer.code->len && left > 0; i++) {
        const GuestBlock *block = tracer.code->pdata[i];
        left -= (double)(block->runs * block->instructions);
        for (uint64_t line = block->start >> LINE_SHIFT; line <= block->last >> LINE_SHIFT; line++)
            g_hash_table_add(lines, GSIZE_TO_POINTER(line));
    }
    return (uint64_t)g_hash_table_size(lines) << LINE_SHIFT;
}

static void write_array(const GArray *array, FILE *file)
{
    if (array->len)
        fwrite(array->data, g_array_get_element_size((GArray *)array), array->len, file);
}

/* A file that is cut short is found out by its reader. */
void log_write(void)
{
    g_autofree char *path = g_build_filename(tracer.folder, LOG_FILE, NULL);
    FILE *file = fopen(path, "wb");
    if (!file)
        return;
    LogHeader *header = &tracer.header;
    header->code_bytes = measure_hot_code();
    header->task_count = tracer.tasks->len;
    header->block_count = tracer.blocks->len;
    header->site_count = tracer.sites->len;
    header->stack_count = tracer.stacks->len;
    header->chunk_count = tracer.chunks->len;
    fwrite(header, sizeof *header, 1, file);
    write_array(tracer.tasks, file);
    write_array(tracer.blocks, file);
    write_array(tracer.sites, file);
    write_array(tracer.stacks, file);
    for (guint i = 0; i < tracer.chunks->len; i++)
        fwrite(&g_array_index(tracer.chunks, Chunk, i).logged, sizeof(LoggedChunk), 1, file);
    for (guint i = 0; i < tracer.chunks->len; i++) {
        const Chunk *chunk = &g_array_index(tracer.chunks, Chunk, i);
        fwrite(chunk->events, sizeof(LoggedEvent), chunk->logged.event_count, file);
    }
    fclose(file);
}
