/* Google's Trace Event Format. Events are written one at a time, since there may be millions. */
#include "report/answers/runs/trace_report.h"

#include <stdlib.h>

#include "report/render/escape.h"

enum { CPU_PROCESS = 1, LOCK_PROCESS = 2 };

typedef struct {
    const Program *program;
    Text *out;
    Arena arena;
    size_t written;
    json_int_t last_id;
} TraceWriter;

/* Viewers count in whole nanoseconds. Rounding each end alike keeps neighbours from overlapping. */
static double microseconds(Picos time)
{
    return round((double)time / 1e3) / 1e3;
}

static json_t *new_event(const char *phase, const char *category, const char *name, uint32_t cpu, Picos time)
{
    return json_pack("{s:s, s:s, s:o, s:i, s:I, s:f}", "ph", phase, "cat", category, "name", json_text(name),
                     "pid", CPU_PROCESS, "tid", (json_int_t)cpu, "ts", microseconds(time));
}

static void emit(TraceWriter *writer, json_t *event)
{
    char *dump = json_dumps(event, JSON_COMPACT | JSON_REAL_PRECISION(14));
    text_add(writer->out, writer->written++ ? ",\n" : "\n");
    escape_terminal(writer->out, dump);
    free(dump);
    json_decref(event);
}

static void emit_metadata(TraceWriter *writer, const char *kind, int process, uint32_t cpu, json_t *arguments)
{
    emit(writer, json_pack("{s:s, s:s, s:i, s:I, s:o}", "ph", "M", "name", kind, "pid", process, "tid",
                           (json_int_t)cpu, "args", arguments));
}

static void emit_tracks(TraceWriter *writer)
{
    emit_metadata(writer, "process_name", CPU_PROCESS, 0, json_pack("{s:s}", "name", "CPUs"));
    emit_metadata(writer, "process_name", LOCK_PROCESS, 0, json_pack("{s:s}", "name", "Locks"));
    for (uint32_t cpu = 0; cpu < writer->program->cpu_count; cpu++) {
        /* Perfetto gives thread 0 to the idle task, so tracks count from 1. */
        emit_metadata(writer, "thread_name", CPU_PROCESS, cpu + 1,
                      json_pack("{s:o}", "name", json_sprintf("CPU %u", cpu)));
        emit_metadata(writer, "thread_sort_index", CPU_PROCESS, cpu + 1,
                      json_pack("{s:i}", "sort_index", (int)cpu));
    }
}

static void emit_slice(TraceWriter *writer, const char *category, const char *name, uint32_t cpu, Picos start,
                       Picos end, json_t *arguments)
{
    json_t *slice = new_event("X", category, name, cpu + 1, start);
    json_put_number(slice, "dur", round(1e3 * (microseconds(end) - microseconds(start))) / 1e3);
    json_put(slice, "args", arguments);
    emit(writer, slice);
}

static json_t *new_arguments(const TraceWriter *writer, const TraceEvent *event)
{
    json_t *arguments = json_object();
    json_put_text(arguments, "function", event_function(writer->program, event));
    json_put_count(arguments, "cpu", event->cpu);
    if (event->thread != NONE)
        json_put_count(arguments, "thread", event->thread);
    return arguments;
}

static void emit_step(TraceWriter *writer, const TraceEvent *event)
{
    const char *function = event_function(writer->program, event),
               *object = event_object(writer->program, event);
    const char *category = event->kind == TRACE_SWITCH ? "scheduler" : *object ? "access" : "work";
    emit_slice(writer, category,
               *object ? arena_format(&writer->arena, "%s: %s", function, object) : function, event->cpu,
               event->start, event->end, new_arguments(writer, event));
}

/* An arrow needs a slice at each end. One of no length nests anywhere, even on an idle CPU. */
static void emit_transfer(TraceWriter *writer, const TraceEvent *event)
{
    const char *line = event_line(writer->program, event, &writer->arena);
    bool is_from_cpu = event->other != NONE;
    json_t *arguments = new_arguments(writer, event);
    json_put(arguments, "from", is_from_cpu ? json_sprintf("CPU %u", event->other) : json_string("memory"));
    json_put_number(arguments, "queued_ns", (double)(event->granted - event->start) / 1e3);
    json_put_text(arguments, "state", event->exclusive ? "owned" : "shared");
    emit_slice(writer, "line", arena_format(&writer->arena, "get %s", line), event->cpu, event->end,
               event->end, arguments);
    if (!is_from_cpu)
        return;
    emit_slice(writer, "line", arena_format(&writer->arena, "give %s", line), event->other, event->granted,
               event->granted, json_pack("{s:o}", "to", json_sprintf("CPU %u", event->cpu)));
    json_t *tail = new_event("s", "line", line, event->other + 1, event->granted);
    json_t *head = new_event("f", "line", line, event->cpu + 1, event->end);
    json_put(tail, "id", json_integer(++writer->last_id));
    json_put(head, "id", json_integer(writer->last_id));
    json_put_text(head, "bp", "e");
    emit(writer, tail);
    emit(writer, head);
}

/* Waits and holds overlap one another and outlast a thread's turn on a CPU, so they are asynchronous spans.
 */
static void emit_span(TraceWriter *writer, const TraceEvent *event, const char *verb)
{
    const char *name = arena_format(&writer->arena, "%s %s", verb, event_object(writer->program, event));
    json_t *arguments = new_arguments(writer, event);
    json_put_text(arguments, "lock", event_lock(writer->program, event, &writer->arena));
    if (event->kind == TRACE_LOCK && event->other != NONE)
        json_put_count(arguments, "holder_cpu", event->other);
    json_t *ends[] = {new_event("b", "lock", name, 0, event->start),
                      new_event("e", "lock", name, 0, event->end)};
    json_put(ends[0], "args", arguments);
    writer->last_id++;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        json_put_count(ends[i], "pid", LOCK_PROCESS);
        json_put(ends[i], "id2", json_pack("{s:o}", "local", json_sprintf("0x%llx", writer->last_id)));
        emit(writer, ends[i]);
    }
}

static void emit_event(TraceWriter *writer, const TraceEvent *event)
{
    if (event->kind == TRACE_STEP || event->kind == TRACE_SWITCH)
        emit_step(writer, event);
    else if (event->kind == TRACE_TRANSFER)
        emit_transfer(writer, event);
    else if (event->kind == TRACE_LOCK && event->contended)
        emit_span(writer, event, "wait for");
    else if (event->kind == TRACE_UNLOCK)
        emit_span(writer, event, "hold");
    else if (event->kind == TRACE_RETRY)
        emit_span(writer, event, "abandoned try of");
}

void trace_write(const TracedRun *run, Text *json)
{
    TraceWriter writer = {.program = run->program, .out = json};
    text_format(json, "{\"hotline\": %d, \"displayTimeUnit\": \"ns\", \"traceEvents\": [", FORMAT_VERSION);
    emit_tracks(&writer);
    for (uint32_t i = 0; i < run->tally->trace_count; i++)
        emit_event(&writer, &run->tally->trace[i]);
    text_add(json, "\n]}\n");
    arena_free(&writer.arena);
}
