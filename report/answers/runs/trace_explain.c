/* A run's first accesses in words, to follow the coherence protocol by eye. */
#include <stdlib.h>

#include "report/answers/runs/trace_report.h"

static double seconds(Picos time)
{
    return (double)time / PICOS_PER_SECOND;
}

Picos event_moment(const TraceEvent *event)
{
    return event->kind == TRACE_HIT ? event->start : event->end;
}

static int by_moment(const void *first, const void *second)
{
    const TraceEvent *a = *(const TraceEvent *const *)first, *b = *(const TraceEvent *const *)second;
    if (event_moment(a) != event_moment(b))
        return event_moment(a) < event_moment(b) ? -1 : 1;
    return a < b ? -1 : a > b;
}

const TraceEvent **trace_by_moment(const Tally *tally)
{
    const TraceEvent **events = NEW(const TraceEvent *, tally->trace_count + 1);
    for (uint32_t i = 0; i < tally->trace_count; i++)
        events[i] = &tally->trace[i];
    qsort((void *)events, tally->trace_count, sizeof(const TraceEvent *), by_moment);
    return events;
}

bool event_is_access(const TraceEvent *event)
{
    return event->kind == TRACE_HIT || event->kind == TRACE_TRANSFER;
}

bool event_is_told(const TraceEvent *event)
{
    return event_is_access(event) || event->kind == TRACE_LOCK || event->kind == TRACE_UNLOCK ||
           event->kind == TRACE_RETRY;
}

static const char *purpose_verb(const TraceEvent *event)
{
    static const char *const verbs[] = {
        [PURPOSE_TAKE_TICKET] = "takes a ticket for",
        [PURPOSE_SERVE_NEXT] = "calls the next ticket of",
        [PURPOSE_PREPARE_NODE] = "prepares its queue node for",
        [PURPOSE_JOIN_QUEUE] = "joins the queue for",
        [PURPOSE_LINK] = "links itself behind the last waiter for",
        [PURPOSE_FIND_SUCCESSOR] = "looks for the next waiter for",
        [PURPOSE_HAND_ON] = "signals the next waiter for",
        [PURPOSE_BE_NEXT] = "sets the pending bit of",
        [PURPOSE_CLAIM] = "claims, as its turn has come,",
    };
    /* Not "spins": the first look may find that there is no need to, and the last one ends the spinning. */
    if (event->purpose == PURPOSE_SPIN)
        return event->instance == NONE ? "checks its own queue node for" : "checks";
    return verbs[event->purpose];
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
    verb = event->purpose ? purpose_verb(event) : verb;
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
    const LockTraits *kind = event_lock_traits(program, event);
    if (event->kind == TRACE_UNLOCK && !event_holds_lock(program, event))
        return arena_format(arena, "ends its section under %s, after %s", lock, length.text);
    if (event->kind == TRACE_UNLOCK)
        return arena_format(arena, "releases %s, held for %s", lock, length.text);
    if (event->kind == TRACE_RETRY)
        return arena_format(arena, "gives up its section under %s after %s, to try again", lock, length.text);
    const char *taken = event_holds_lock(program, event)
                            ? arena_format(arena, "takes %s%s", lock, event->exclusive ? "" : " to read")
                            : arena_format(arena, "starts %s under %s",
                                           kind->transactional ? "a transaction" : "to read", lock);
    if (!event->contended)
        return taken;
    /* The last holder may have been this CPU, if it came back while the lock was being handed on. */
    if (event->other == NONE || event->other == event->cpu)
        return arena_format(arena, "%s, after waiting %s", taken, length.text);
    return arena_format(arena, "%s, after waiting %s for CPU %u", taken, length.text, event->other);
}

const char *event_words(const Program *program, const TraceEvent *event, Arena *arena)
{
    return (event_is_access(event) ? access_words : lock_words)(program, event, arena);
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
    const char *words = event_words(program, event, table->arena);
    const char *state = event_is_access(event) ? state_words(program, event, table->arena) : NULL;
    table_format(table, "%.1f", 1e9 * seconds(event_moment(event)));
    table_format(table, "%u", event->cpu);
    table_cell(table, event_function(program, event));
    table_cell(table, words);
    table_cell(table, state);

    json_t *object = json_push_object(list);
    json_put_number(object, "time", seconds(event_moment(event)));
    json_put_count(object, "cpu", event->cpu);
    json_put_text(object, "function", event_function(program, event));
    json_put_text(object, "words", words);
    json_put_text(object, "state", state);
}

void trace_explain(const TracedRun *run, size_t count, Output *output)
{
    const TraceEvent **events = trace_by_moment(run->tally);
    PageTable *table =
        page_table(&output->page, "The first accesses of one run, each at the time when it ends",
                   ">ns|>CPU|function|what happens|line afterwards");
    json_t *list = json_put(output->json, "explain", json_array());
    table->name = "explain";
    for (size_t i = 0; i < run->tally->trace_count && json_array_size(list) < count; i++)
        if (event_is_told(events[i]))
            tell(run->program, events[i], table, list);
    output_rows(output, "explain", list);
    if (json_array_size(list))
        page_paragraph(&output->page,
                       "As on a server that has been running, a line may start in any CPU's cache.");
    else
        page_paragraph(&output->page,
                       "There is nothing to explain: the run's first steps touch no shared data.");
    free((void *)events);
}
