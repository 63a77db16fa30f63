#include <math.h>
#include <string.h>

#include "evidence/trace/analysis/analysis.h"
#include "model/scenario/scenario.h"

/* Where nothing says what a call is, so many instructions stand for one. */
static const double nominal_call = 10000;

static const void *take(Arena *arena, const char **bytes, const char *end, size_t count, size_t size)
{
    if (!*bytes || (size_t)(end - *bytes) / size < count)
        return *bytes = NULL;
    *bytes += count * size;
    return memcpy(arena_new(arena, count + 1, size), *bytes - count * size, count * size);
}

bool trace_log_read(Arena *arena, const char *bytes, size_t length, TraceLog *log)
{
    const char *end = bytes + length;
    const LogHeader *header = take(arena, &bytes, end, 1, sizeof *header);
    if (!header)
        return false;
    log->header = *header;
    log->tasks = take(arena, &bytes, end, header->task_count, sizeof *log->tasks);
    log->blocks = take(arena, &bytes, end, header->block_count, sizeof *log->blocks);
    log->sites = take(arena, &bytes, end, header->site_count, sizeof *log->sites);
    log->stacks = take(arena, &bytes, end, header->stack_count, sizeof *log->stacks);
    log->chunks = take(arena, &bytes, end, header->chunk_count, sizeof *log->chunks);
    log->events = take(arena, &bytes, end, header->event_count, sizeof *log->events);
    return bytes == end;
}

static void write_unlisted(Arena *arena, const UnlistedUses *uses, Node *entry)
{
    static const char *const keys[] = {"writers", "readers"};
    if (uses->function_counts[0] + uses->function_counts[1] == 0)
        return;
    Node *unlisted = node_put(arena, entry, "unlisted", node_map(arena));
    for (UseKind kind = USE_READ; kind < USE_KIND_COUNT; kind++)
        if (uses->counts[kind] > 0)
            put_number(arena, unlisted, use_kind_name(kind), uses->counts[kind]);
    if (uses->instructions_held > 0)
        put_number(arena, unlisted, "held", uses->instructions_held);
    for (size_t side = 0; side < COUNT_OF(keys); side++)
        put_functions(arena, unlisted, keys[side], uses->functions[side], uses->function_counts[side]);
}

static void write_object(Arena *arena, const TracedObject *object, Node *entry)
{
    const TracedObject *line = object->line;
    put_text(arena, entry, "kind", object->kind);
    if (object->batch > 0)
        put_number(arena, entry, "batch", object->batch);
    put_text(arena, entry, "line", line->name);
    put_text(arena, entry, "sharing", line->sharing);
    if (strcmp(line->sharing, "hashed") == 0) {
        put_number(arena, entry, "instances", line->words);
        put_number(arena, entry, "busiest", line->busiest / line->count);
    }
    if (line_is_packed(line))
        put_number(arena, entry, "stride",
                   line->data.is_element && line->data.whole_size < 1 << LINE_SHIFT
                       ? (double)line->data.whole_size
                       : exp2(round(log2((1 << LINE_SHIFT) * line->count / line->per_line))));
    put_text(arena, entry, "false_sharing", line->is_falsely_shared ? "true" : NULL);
    put_text(arena, entry, "source", object->source);
    write_unlisted(arena, &object->unlisted, entry);
    entry->is_one_line = true;
}

static bool ran_on_one_cpu(const Analysis *analysis)
{
    const double nearly_all = 0.9, several = 0.7;
    double all = 0, most_on_cpu = 0, most_of_task = 0, on_cpu[LIMIT_TRACED_CPUS] = {0},
           *of_task = ARENA_NEW(analysis->arena, double, analysis->log->header.task_count);
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (const LoggedEvent *event = chunk->events; event < chunk->events + chunk->count; event++) {
            all += event->gap;
            most_on_cpu = MAX(most_on_cpu, on_cpu[event->cpu] + event->gap);
            most_of_task = MAX(most_of_task, of_task[chunk->task_number] + event->gap);
            on_cpu[event->cpu] += event->gap;
            of_task[chunk->task_number] += event->gap;
        }
    return most_on_cpu > nearly_all * all && most_of_task < several * all;
}

static void write_facts(const Analysis *analysis, Node *traced)
{
    Arena *arena = analysis->arena;
    const TraceFacts *facts = analysis->facts;
    put_text(arena, traced, "command", facts->command);
    put_text(arena, traced, "kernel", facts->kernel);
    put_number(arena, traced, "cpus", facts->cpus);
    put_number(arena, traced, "calls",
               analysis->log->header.calls ? (double)analysis->log->header.calls : facts->calls);
    put_number(arena, traced, "code_bytes", (double)analysis->log->header.code_bytes);
    put_text(arena, traced, "caution",
             facts->caution             ? facts->caution
             : ran_on_one_cpu(analysis) ? "its threads ran on one CPU, so what they share was not seen; give "
                                          "them more to do, and more CPUs"
                                        : NULL);
}

Node *trace_findings(Arena *arena, const TraceLog *log, Symbols *symbols, const TraceFacts *facts)
{
    Analysis analysis = {arena, log, symbols, facts,
                         .block_functions = ARENA_NEW(arena, const char *, log->header.block_count)};
    find_span(&analysis);
    if (analysis.instructions == 0)
        return NULL;
    /* Until something is shared, the command is only starting. */
    double serving =
        (double)(log->header.instructions -
                 (2 * log->header.first_sharing < log->header.instructions ? log->header.first_sharing : 0));
    if (analysis.calls == 0)
        analysis.calls = analysis.instructions / (facts->calls > 0 ? serving / facts->calls : nominal_call);
    if (!(analysis.decoder = decoder_new(facts->architecture)))
        memory_exhausted();
    find_contexts(&analysis);
    find_objects(&analysis);
    find_locks(&analysis);
    find_batches(&analysis);
    find_sharing(&analysis);
    select_objects(&analysis);
    decoder_free(analysis.decoder);

    Node *root = node_map(arena);
    root->comment =
        "Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.";
    put_number(arena, root, "hotline", FORMAT_VERSION);
    Node *traced = node_put(arena, root, "traced", node_map(arena));
    write_facts(&analysis, traced);
    const char **roles = write_roles(&analysis, node_put(arena, traced, "roles", node_map(arena)));
    Node *objects = node_put(arena, traced, "objects", node_map(arena));
    write_paths(&analysis, roles, node_put(arena, traced, "paths", node_list(arena)));
    for (size_t i = 0; i < analysis.object_count; i++)
        if (analysis.objects[i]->is_used)
            write_object(arena, analysis.objects[i],
                         node_put(arena, objects, analysis.objects[i]->name, node_map(arena)));
    return root;
}
