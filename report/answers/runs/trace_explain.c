/* A run's first accesses in words, to follow the coherence protocol by eye. */
#include <stdlib.h>

#include "report/answers/runs/trace_report.h"

static double seconds(Picos time)
{
    return (double)time / PICOS_PER_SECOND;
}

/* Each is told when it ends, which is when the state that it leaves comes to hold. */
static Picos moment(const TraceEvent *event)
{
    return event->kind == TRACE_HIT ? event->start : event->end;
}

static int by_moment(const void *first, const void *second)
{
    const TraceEvent *a = *(const TraceEvent *const *)first, *b = *(const TraceEvent *const *)second;
    if (moment(a) != moment(b))
        return moment(a) < moment(b) ? -1 : 1;
    return a < b ? -1 : a > b;
}

static const char *access_words(const Program *program, const TraceEvent *event, Arena *arena)
{
    static const char *const verbs[] = {
        [OP_READ] = "reads",        [OP_WRITE] = "writes",    [OP_INCREMENT] = "increments",
        [OP_ATOMIC] = "atomic on",  [OP_CAS] = "CAS loop on", [OP_ACQUIRE] = "tries to lock",
        [OP_RELEASE] = "unlocking", [OP_IF_FREE] = "tests",
    };
    OpCode code = event->op < program->op_count ? program->ops[event->op].code : OP_COMPUTE;
    const char *verb = code < COUNT_OF(verbs) && verbs[code] ? verbs[code] : "touches";
    const char *what = arena_format(arena, "%s %s", verb, event_object(program, event));
    if (event->kind == TRACE_HIT)
        return arena_format(arena, "%s: hit", what);
    const char *source = event->other == NONE ? "memory" : arena_format(arena, "CPU %u", event->other);
    what = arena_format(arena, "%s: miss, %s from %s", what,
                        phrase_time(seconds(event->end - event->granted)).text, source);
    if (event->granted == event->start)
        return what;
    return arena_format(arena, "%s, after queueing %s", what,
                        phrase_time(seconds(event->granted - event->start)).text);
}

static const char *lock_words(const Program *program, const TraceEvent *event, Arena *arena)
{
    const char *lock = event_lock(program, event, arena);
    Phrase length = phrase_time(seconds(event->end - event->start));
    if (event->kind == TRACE_UNLOCK)
        return arena_format(arena, "releases %s, held for %s", lock, length.text);
    if (event->kind == TRACE_RETRY)
        return arena_format(arena, "gives up its section under %s after %s, to try again", lock, length.text);
    const char *taken = arena_format(arena, "takes %s%s", lock, event->exclusive ? "" : " to read");
    if (!event->contended)
        return taken;
    if (event->other == NONE)
        return arena_format(arena, "%s, after waiting %s", taken, length.text);
    return arena_format(arena, "%s, after waiting %s for CPU %u", taken, length.text, event->other);
}

static const char *state_words(const Program *program, const TraceEvent *event, Arena *arena)
{
    const char *line = event_line(program, event, arena);
    if (event->exclusive)
        return arena_format(arena, "%s: owned by CPU %u", line, event->cpu);
    return arena_format(arena, "%s: shared by %s", line, phrase_count(event->holders, "CPU").text);
}

static void tell(const Program *program, const TraceEvent *event, PageTable *table, json_t *list)
{
    bool is_access = event->kind == TRACE_HIT || event->kind == TRACE_TRANSFER;
    const char *words = (is_access ? access_words : lock_words)(program, event, table->arena);
    const char *state = is_access ? state_words(program, event, table->arena) : NULL;
    table_format(table, "%.1f", 1e9 * seconds(moment(event)));
    table_format(table, "%u", event->cpu);
    table_cell(table, event_function(program, event));
    table_cell(table, words);
    table_cell(table, state);

    json_t *object = json_push_object(list);
    json_put_number(object, "time", seconds(moment(event)));
    json_put_count(object, "cpu", event->cpu);
    json_put_text(object, "function", event_function(program, event));
    json_put_text(object, "words", words);
    json_put_text(object, "state", state);
}

void trace_explain(const TracedRun *run, size_t count, Output *output)
{
    const TraceEvent **events = NEW(const TraceEvent *, run->tally->trace_count + 1);
    size_t found = 0;
    for (uint32_t i = 0; i < run->tally->trace_count; i++)
        if (run->tally->trace[i].kind != TRACE_STEP && run->tally->trace[i].kind != TRACE_SWITCH)
            events[found++] = &run->tally->trace[i];
    qsort((void *)events, found, sizeof(const TraceEvent *), by_moment);

    PageTable *table =
        page_table(&output->page, "The first accesses of one run, each at the time when it ends",
                   ">ns|>CPU|function|what happens|line afterwards");
    json_t *list = json_put(output->json, "explain", json_array());
    for (size_t i = 0; i < found && i < count; i++)
        tell(run->program, events[i], table, list);
    output_rows(output, "explain", list);
    if (found)
        page_paragraph(&output->page,
                       "As on a server that has been running, a line may start in any CPU's cache.");
    else
        page_paragraph(&output->page,
                       "There is nothing to explain: the run's first steps touch no shared data.");
    free((void *)events);
}
