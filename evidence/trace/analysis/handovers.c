/* An MCS lock that has a waiter is released in that one's node, and not at its own word. A node is what one
 * task, and no other, swaps into such a word, and then links to the node that was there. */
#include "evidence/trace/analysis/analysis.h"

enum { NODE_BYTES = 64, POINTER_BYTES = sizeof(uint64_t), LEAST_POINTER = 4096, MANY_TASKS = -1 };

static bool swaps_pointer(const TracedChunk *chunk, uint32_t index)
{
    const Context *context = chunk->notes[index].context;
    const LoggedEvent *event = &chunk->events[index];
    return context && context->instruction.atomic == ATOMIC_SWAP && event->size == POINTER_BYTES &&
           event->after >= LEAST_POINTER;
}

static bool links(const LoggedEvent *swap, const LoggedEvent *event)
{
    return (event->flags & EVENT_STORES) && event->after == swap->after &&
           event->address - swap->before < NODE_BYTES;
}

static void find_links(const TracedChunk *chunk)
{
    enum { SOON = 3 };
    for (uint32_t i = 0; i < chunk->count; i++)
        if (swaps_pointer(chunk, i))
            for (uint32_t next = i + 1; next <= i + SOON && next < chunk->count; next++)
                chunk->notes[i].context->joins_queue |= links(&chunk->events[i], &chunk->events[next]);
}

static bool joins_queue(const TracedChunk *chunk, uint32_t index)
{
    return swaps_pointer(chunk, index) && chunk->notes[index].context->joins_queue;
}

/* The table gives a node's task, plus 1. */
static int owner_of(GHashTable *owners, uint64_t node)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(owners, GSIZE_TO_POINTER(node)));
}

static void find_nodes(const TracedChunk *chunk, GHashTable *owners)
{
    int task = (int)chunk->task_number + 1;
    for (uint32_t i = 0; i < chunk->count; i++)
        if (joins_queue(chunk, i)) {
            uint64_t node = chunk->events[i].after;
            int owner = owner_of(owners, node);
            g_hash_table_insert(owners, GSIZE_TO_POINTER(node),
                                GINT_TO_POINTER(!owner || owner == task ? task : MANY_TASKS));
        }
}

/* The node that an access is in; or 0. */
static uint64_t node_of(GHashTable *owners, const LoggedEvent *event)
{
    uint64_t word = event->address / POINTER_BYTES * POINTER_BYTES;
    for (uint64_t back = 0; back < NODE_BYTES; back += POINTER_BYTES)
        if (owner_of(owners, word - back) > 0)
            return word - back;
    return 0;
}

static uint32_t find_handover(const TracedChunk *chunk, uint32_t taking, GHashTable *owners)
{
    const LoggedEvent *swap = &chunk->events[taking];
    for (uint32_t i = taking + 1; i < chunk->count; i++) {
        const LoggedEvent *event = &chunk->events[i];
        if (!chunk->notes[i].context || !(event->flags & EVENT_STORES))
            continue;
        if (event->place == swap->place && swaps_pointer(chunk, i))
            break;
        uint64_t node = node_of(owners, event);
        if (node && owner_of(owners, node) != owner_of(owners, swap->after) && !links(swap, event))
            return i - taking;
    }
    return 0;
}

static void pair_handovers(const TracedChunk *chunk, GHashTable *owners)
{
    for (uint32_t i = 0; i < chunk->count; i++) {
        EventNote *note = &chunk->notes[i];
        if (!joins_queue(chunk, i) || owner_of(owners, chunk->events[i].after) == MANY_TASKS)
            continue;
        if (!note->release && (note->release = find_handover(chunk, i, owners))) {
            note->context->undone++;
            note->context->queued++;
        }
        bool is_waiting = true;
        for (uint32_t inner = 1; inner < note->release; inner++) {
            note[inner].is_lock_business = note[inner].context && node_of(owners, &chunk->events[i + inner]);
            is_waiting &= note[inner].is_lock_business || !note[inner].context;
            note[inner].follows_wait = is_waiting && chunk->events[i].before;
        }
    }
}

void find_handovers(const Analysis *analysis)
{
    g_autoptr(GHashTable) owners = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < analysis->chunk_count; i++)
        find_links(&analysis->chunks[i]);
    for (size_t i = 0; i < analysis->chunk_count; i++)
        find_nodes(&analysis->chunks[i], owners);
    for (size_t i = 0; i < analysis->chunk_count; i++)
        pair_handovers(&analysis->chunks[i], owners);
}
