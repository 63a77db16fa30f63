/* How each object multiplies, which share a line, and how hot that is. */
#include <math.h>

#include "evidence/trace/analysis/analysis.h"

/* Parts of an object's accesses: that go to one instance, if it is global; and of each instance's that come
 * from one task, CPU or node, if it is theirs. */
static const double one_instance = 0.9, own = 0.75, of_one_node = 0.9;
/* A member with less than this part of its line's accesses does not name it. Instances are packed if a line
 * has this much more than one. */
static const double least_member = 0.01, apart = 0.1;

typedef void Visitor(const Analysis *analysis, const TracedChunk *chunk, uint32_t index);

/* The plugin goes on logging a line that has once passed between CPUs, as each task's stack has at its start.
 */
static bool is_shared(const EventNote *note)
{
    const double least_foreign = 0.02;
    return note->word->line->foreign > least_foreign * note->word->line->count;
}

static double foreign_part(const EventNote *note)
{
    return note->word->line->foreign / note->word->line->count;
}

/* Instances that one task alone uses are left out of an object that has others, for they never meet. So are
 * those that are mostly one task's, beside some that are everyone's. But a few that stray among many of
 * tasks' own are only memory that another CPU has used again. */
static bool counts(const EventNote *note)
{
    const double notable = 0.1, stray = 0.2;
    if (!note->context || note->is_release || note->is_lock_business)
        return false;
    const TracedObject *object = object_of_event(note);
    if (object->common_count > notable * object->shared_count)
        return foreign_part(note) > 1 - own;
    return is_shared(note) || note->word->accesses <= object->cold_accesses ||
           object->shared_count < stray * object->accesses;
}

bool note_is_modelled(const EventNote *note)
{
    return counts(note) && object_of_event(note)->is_kept;
}

static void visit_accesses(const Analysis *analysis, Visitor *visit)
{
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (uint32_t i = 0; i < chunk->count; i++)
            if (chunk->notes[i].context && !chunk->notes[i].is_release && !chunk->notes[i].is_lock_business)
                visit(analysis, chunk, i);
}

static void count_foreign(const Analysis *analysis, const TracedChunk *chunk, uint32_t index)
{
    (void)analysis;
    const LoggedEvent *event = &chunk->events[index];
    TracedLine *line = chunk->notes[index].word->line;
    line->count++;
    line->foreign += (event->flags & EVENT_SHARED) && line->task.value != chunk->task_number &&
                     line->cpu.value != event->cpu;
}

static void visit_all(const Analysis *analysis, Visitor *visit)
{
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (uint32_t i = 0; i < chunk->count; i++)
            if (counts(&chunk->notes[i]))
                visit(analysis, chunk, i);
}

static uint32_t node_of(const Analysis *analysis, const LoggedEvent *event)
{
    return event->cpu >= cpus_of_first_node(analysis->facts->cpus);
}

static void count_shared(const Analysis *analysis, const TracedChunk *chunk, uint32_t index)
{
    const double common = 0.6;
    const EventNote *note = &chunk->notes[index];
    TracedObject *object = object_of_event(note);
    object->accesses++;
    object->shared_count += is_shared(note);
    if (object->kind && is_shared(note) && !note->word->is_shared_lock) {
        note->word->is_shared_lock = true;
        object->shared_words++;
        object->shared_word_accesses += note->word->accesses;
    }
    /* By so many that it cannot be memory that is only used again. */
    object->common_count += foreign_part(note) > common && note->word->line->count > analysis->calls / 10;
}

/* Among many locks that are shared, one that is seldom used, or no more than they are, had a single user by
 * chance. */
static double cold_accesses_of(const Analysis *analysis, const TracedObject *object)
{
    const double many = 8, alike = 2, seldom = 0.03;
    return object->shared_words < many
               ? 0
               : fmax(alike * object->shared_word_accesses / object->shared_words, seldom * analysis->calls);
}

static void vote(const Analysis *analysis, const TracedChunk *chunk, uint32_t index)
{
    const LoggedEvent *event = &chunk->events[index];
    const EventNote *note = &chunk->notes[index];
    TracedObject *object = object_of_event(note);
    note->word->count++;
    note->word->holds += note_acquires(note) && !note->is_nested;
    note->word->nested_holds += note->is_nested;
    object->count++;
    object->writes += (event->flags & EVENT_STORES) != 0;
    object->crossings += (event->flags & EVENT_CROSSES) != 0;
    object->atomics += (event->flags & EVENT_ATOMIC) != 0;
    for (uint32_t i = 1; note_acquires(note) && !note->is_shared && i <= note->release; i++)
        object->instructions_held += event[i].gap;
    majority_add(&note->word->task, chunk->task_number, 1);
    majority_add(&note->word->cpu, event->cpu, 1);
    majority_add(&note->word->node, node_of(analysis, event), 1);
}

static void count_owners(const Analysis *analysis, const TracedChunk *chunk, uint32_t index)
{
    const LoggedEvent *event = &chunk->events[index];
    const TracedWord *word = chunk->notes[index].word;
    TracedObject *object = object_of_event(&chunk->notes[index]);
    object->of_task += word->task.value == chunk->task_number;
    object->of_cpu += word->cpu.value == event->cpu;
    object->from_last_node += node_of(analysis, event);
    object->of_node += word->node.value == node_of(analysis, event);
}

static TracedObject *busier_of(TracedObject *object)
{
    return object->twin && object->twin->count > object->count ? object->twin : object;
}

bool object_is_own(const TracedObject *object)
{
    /* In a large table most buckets are used once, and so by one task; but the others' locks pass between
     * CPUs. */
    const double uses_of_bucket = 4, some = 0.03;
    bool is_table = object->kind && object->words * uses_of_bucket > object->count &&
                    object->crossings > some * object->count;
    return !is_table && (object->of_task >= own * object->count || object->of_cpu >= own * object->count);
}

/* The tasks of one CPU may each use another part of what is that CPU's. */
static bool have_one_owner(const TracedWord *one, const TracedWord *other, const TracedObject *object)
{
    return object->of_task >= own * object->count ? one->task.value == other->task.value
                                                  : one->cpu.value == other->cpu.value;
}

/* What belongs to one task or CPU has an instance for each owner. An array that all use alike, such as a
 * buffer, contends by its lines. */
static double instances_in(TracedWord *const *words, size_t count, TracedObject *object)
{
    double owners = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_new = words[i]->object == object;
        for (size_t k = 0; is_new && k < i; k++)
            is_new = words[k]->object != object || (!have_one_owner(words[k], words[i], busier_of(object)) &&
                                                    words[i]->place >= words[k]->place + object->data.size);
        owners += is_new;
    }
    return object_is_own(busier_of(object)) ? owners : 1;
}

static void weigh_line(TracedWord *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double accesses = 0, holds = 0, nested_holds = 0;
        bool is_first = true;
        for (size_t k = 0; k < count; k++)
            if (words[k]->object == words[i]->object) {
                is_first &= k >= i;
                accesses += words[k]->count;
                holds += words[k]->holds;
                nested_holds += words[k]->nested_holds;
            }
        double instances = is_first ? instances_in(words, count, words[i]->object) : 1;
        TracedObject *parts[] = {words[i]->object, words[i]->object->twin, words[i]->object->nested};
        double shares[] = {accesses - holds - nested_holds, holds, nested_holds};
        for (size_t k = 0; is_first && k < COUNT_OF(parts) && parts[k]; k++) {
            parts[k]->words += shares[k] > 0 ? instances : 0;
            parts[k]->per_line += shares[k] * instances;
            parts[k]->squares += shares[k] * shares[k] / instances;
            parts[k]->busiest = fmax(parts[k]->busiest, shares[k] / instances);
        }
    }
}

bool line_is_packed(const TracedObject *line)
{
    const double several = 1.5;
    return strcmp(line->sharing, "global") != 0 && line->per_line / line->count >= several;
}

static bool is_global(const TracedObject *object)
{
    return object->busiest >= one_instance * object->count;
}

static void count_serial_writes(const TracedChunk *chunk)
{
    const double of_a_node = 0.4;
    for (uint32_t i = 0, held_until = 0; i < chunk->count; i++) {
        const EventNote *note = &chunk->notes[i];
        if (!counts(note))
            continue;
        TracedObject *object = object_of_event(note);
        if (!note_acquires(note))
            object->serial_writes +=
                i < held_until && (chunk->events[i].flags & EVENT_STORES) && is_shared(note);
        else if (!note->is_shared && object->busiest >= of_a_node * object->count)
            held_until = MAX(held_until, i + note->release);
    }
}

static double weight_of(const TracedObject *object)
{
    const double of_lock = 8;
    return object->writes * (object->kind ? of_lock : 1);
}

/* A line goes by the name of its lock, or else of what is written most there. But it multiplies as that does,
 * and an array that reaches on to other lines must not make several of what is beside it. */
static bool outranks(const TracedObject *one, const TracedObject *other)
{
    return is_global(one) != is_global(other)   ? is_global(one)
           : weight_of(one) != weight_of(other) ? weight_of(one) > weight_of(other)
           : one->count != other->count         ? one->count > other->count
                                                : strcmp(one->name, other->name) < 0;
}

static TracedObject *higher_of(TracedObject *object)
{
    return object->twin && object->twin->count > 0 && (object->count == 0 || outranks(object->twin, object))
               ? object->twin
               : object;
}

static void find_neighbours(TracedWord *const *words, size_t count)
{
    TracedObject *first = higher_of(words[0]->object);
    double all = 0;
    for (size_t i = 0; i < count; i++)
        all += words[i]->count;
    for (size_t i = 0; i < count; i++)
        if (outranks(higher_of(words[i]->object), first) && (words[i]->count >= least_member * all))
            first = higher_of(words[i]->object);
    for (size_t i = 0; i < count; i++) {
        majority_add(&words[i]->object->neighbour, (uintptr_t)first, words[i]->count);
        if (words[i]->object->twin)
            majority_add(&words[i]->object->twin->neighbour, (uintptr_t)first, words[i]->count);
    }
}

static void visit_lines(const Analysis *analysis, void (*visit)(TracedWord *const *words, size_t count))
{
    for (size_t first = 0, end = 0; first < analysis->word_count; first = end) {
        while (end < analysis->word_count &&
               analysis->words[end]->place >> LINE_SHIFT == analysis->words[first]->place >> LINE_SHIFT)
            end++;
        visit(&analysis->words[first], end - first);
    }
}

static void weigh_lines(Analysis *analysis)
{
    size_t count = 0;
    for (size_t i = 0; i < analysis->word_count; i++)
        if (analysis->words[i]->count > 0)
            analysis->words[count++] = analysis->words[i];
    analysis->word_count = count;
    visit_lines(analysis, weigh_line);
    visit_lines(analysis, find_neighbours);
}

static const char *sharing_of(const Analysis *analysis, const TracedObject *object)
{
    const double often = 8;
    double count = object->count, instances = count * count / object->squares;
    bool is_of_task = object->of_task >= own * count, is_of_cpu = object->of_cpu >= own * count;
    if (is_global(object) && object->shared_count > 0)
        return "global";
    if (object_is_own(object) && is_of_cpu &&
        (!is_of_task || (analysis->facts->kernel && instances <= analysis->facts->cpus)))
        return "per-cpu";
    if (object_is_own(object))
        return "per-thread";
    bool is_of_both =
        fmin(object->from_last_node, count - object->from_last_node) > (1 - of_one_node) * count;
    bool is_seen_often = object->words <= GUEST_NODES ||
                         count >= often * analysis->facts->cpus; /* or each instance has one node by chance */
    return is_of_both && is_seen_often && object->of_node >= of_one_node * count &&
                   instances < 2 * GUEST_NODES
               ? "per-node"
               : "hashed";
}

/* A list's head goes by the name of its entries, and is beside a lock of which there is one. */
static bool multiply_alike(const TracedObject *object, const TracedObject *neighbour)
{
    const double alike = 2.5;
    double own_part = object->busiest / object->count, other_part = neighbour->busiest / neighbour->count;
    bool are_twins = neighbour == object->twin || object == neighbour->twin;
    return are_twins ? is_global(object) == is_global(neighbour) : own_part < alike * other_part;
}

/* A variable that is mostly read suffers from its line's writes. What belongs to one task is slow only if it
 * is packed. */
static void find_line(const Analysis *analysis, TracedObject *object)
{
    const double remote_part = 0.1, calm = 0.2, serial_part = 0.25, instructions_for_write = 100;
    object->line = object;
    for (TracedObject *next; (next = object->line->neighbour.pointer) && outranks(next, object->line) &&
                             multiply_alike(object, next);)
        object->line = next;
    object->sharing = sharing_of(analysis, object);
    object->line->has_lock |=
        object->is_by_name || (object->kind && object->shared_count > 0 && !object_is_own(object));
    object->is_calm = object_is_own(object) ? object->per_line <= (1 + apart) * object->count
                                            : object->busiest < calm * object->count;
    /* Most plain writes to a calm line find it there. */
    double writes = object->is_calm && !object_is_own(object)
                        ? object->atomics + remote_part * (object->writes - object->atomics)
                        : object->writes;
    double per_line = object->per_line / object->count,
           heat = (writes + object->instructions_held / instructions_for_write) * object->busiest /
                  object->count * per_line;
    /* A miss in such a hold delays every CPU, however many instances there are. */
    if (!object_is_own(object))
        heat = fmax(heat, serial_part * object->serial_writes);
    object->line->is_falsely_shared |=
        object_is_own(object) && object->shared_count > 0 && per_line > 1 + apart;
    object->line->heat += object->shared_count == 0                        ? 0
                          : object_is_own(object) && per_line <= 1 + apart ? remote_part * heat
                                                                           : heat;
}

/* A member that only one node happened to use is per node if the rest of its struct is. */
static void follow_per_node_struct(const Analysis *analysis, TracedObject *object)
{
    size_t length = strcspn(object->name, ".") + 1;
    bool is_one_nodes = object->of_node >= of_one_node * object->count && object->words <= GUEST_NODES &&
                        !object_is_own(object);
    for (size_t i = 0; is_one_nodes && object->name[length - 1] && i < analysis->object_count; i++)
        if (strncmp(analysis->objects[i]->name, object->name, length) == 0 &&
            strcmp(analysis->objects[i]->sharing, "per-node") == 0)
            object->sharing = "per-node";
}

void find_sharing(Analysis *analysis)
{
    visit_accesses(analysis, count_foreign);
    visit_accesses(analysis, count_shared);
    for (size_t i = 0; i < analysis->object_count; i++)
        analysis->objects[i]->cold_accesses = cold_accesses_of(analysis, analysis->objects[i]);
    visit_all(analysis, vote);
    visit_all(analysis, count_owners);
    weigh_lines(analysis);
    for (size_t i = 0; i < analysis->chunk_count; i++)
        count_serial_writes(&analysis->chunks[i]);
    size_t count = 0;
    for (size_t i = 0; i < analysis->object_count; i++)
        if (analysis->objects[i]->count > 0)
            find_line(analysis, analysis->objects[count++] = analysis->objects[i]);
    analysis->object_count = count;
    for (size_t i = 0; analysis->facts->kernel && i < count; i++)
        follow_per_node_struct(analysis, analysis->objects[i]);
}
