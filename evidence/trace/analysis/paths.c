/* Laying each task's events over the tree of its kind of call, or of its role. */
#include <fnmatch.h>
#include <math.h>

#include "base/limits.h"
#include "evidence/trace/analysis/pruning.h"
#include "model/lock_kinds.h"

/* An access that repeats the last within so many instructions finds the line still there. */
enum { DEEPEST_HOLD = 6, REPEATED_WITHIN = 40, MOST_PENDING = 64 };

typedef struct {
    StepNode *node, *last;
    uint32_t release;
    double position;
} OpenHold;

typedef struct {
    Analysis *analysis;
    OpenHold holds[DEEPEST_HOLD + 1]; /* the first is the root */
    size_t depth;
    bool is_in_call, skips_private;
    WorkShare pending[MOST_PENDING]; /* since the last step */
    size_t pending_count;
    double pending_instructions, instructions;
} Walk;

static void add_pending(Walk *walk, const char *function, double instructions)
{
    bool merges = walk->pending_count && (walk->pending_count == MOST_PENDING ||
                                          walk->pending[walk->pending_count - 1].function == function);
    if (!merges)
        walk->pending[walk->pending_count++] = (WorkShare){function, 0};
    walk->pending[walk->pending_count - 1].instructions += instructions;
    walk->pending_instructions += instructions;
    walk->instructions += instructions;
}

static void spend_pending(Walk *walk, Gap *gap)
{
    for (size_t i = 0; i < walk->pending_count; i++)
        gap_add(walk->analysis->arena, gap, walk->pending[i].function, walk->pending[i].instructions);
    walk->pending_count = 0;
    walk->pending_instructions = 0;
}

static void close_holds(Walk *walk, size_t depth)
{
    for (; walk->depth > depth; walk->depth--)
        spend_pending(walk, &walk->holds[walk->depth].node->tail);
}

static void begin_pass(Walk *walk, StepNode *root)
{
    close_holds(walk, 0);
    if (walk->holds[0].node)
        spend_pending(walk, &walk->holds[0].node->tail);
    walk->holds[0] = (OpenHold){.node = root};
    walk->analysis->passes++;
}

/* The function that holds a lock is the innermost that both its taking and its release run under. */
static size_t depth_of_holder(const Context *taking, const Context *releasing)
{
    for (size_t depth = taking->is_in_lock_function; depth < taking->depth; depth++)
        for (size_t other = 0; other < MIN(releasing->depth, depth + DEEPEST_HOLD); other++)
            if (taking->functions[depth] == releasing->functions[other])
                return depth > DEEPEST_HOLD ? 1 : depth;
    return taking->depth > 1 && taking->is_in_lock_function;
}

static size_t depth_of_user(const Context *context)
{
    return context->depth > 1 &&
           fnmatch("*(_)@(memcpy|memset|memmove|list_*_valid)*", context->functions[0], FNM_EXTMATCH) == 0;
}

static bool sleeps(const TracedObject *lock)
{
    return lock_traits[lock_kind_named(lock->kind)].sleeps;
}

/* Instances of one name are one lock in the model, so a nesting that the program may make could deadlock
 * there. */
static bool may_nest(const Walk *walk, const TracedObject *lock)
{
    for (size_t i = 1; i <= walk->depth; i++) {
        const TracedObject *outer = walk->holds[i].node->object;
        if (outer == lock || lock->inner_locks[outer->lock_number] || (sleeps(lock) && !sleeps(outer)))
            return false;
    }
    return walk->depth < DEEPEST_HOLD;
}

static void note_nesting(const Walk *walk, const TracedObject *lock)
{
    const TracedObject *outer = walk->holds[walk->depth].node->object;
    if (!outer || outer->inner_locks[lock->lock_number])
        return;
    for (size_t i = 0; i < walk->analysis->object_count; i++) {
        TracedObject *each = walk->analysis->objects[i];
        bool holds_outer = each == outer || each->inner_locks[outer->lock_number];
        for (uint32_t inner = 0; holds_outer && inner < MOST_LOCKS; inner++)
            each->inner_locks[inner] |= inner == lock->lock_number || lock->inner_locks[inner];
    }
}

static UseKind kind_of(const LoggedEvent *event, const EventNote *note)
{
    if (note_acquires(note))
        return note->is_shared ? USE_SHARED_HOLD : USE_HOLD;
    if (event->flags & EVENT_ATOMIC)
        return note->context->instruction.atomic == ATOMIC_COMPARE_AND_SWAP ? USE_CAS : USE_ATOMIC;
    return !(event->flags & EVENT_STORES) ? USE_READ : event->flags & EVENT_LOADS ? USE_INCREMENT : USE_WRITE;
}

static StepNode *child_for(Arena *arena, StepNode *parent, const StepNode *like)
{
    for (size_t i = 0; i < parent->child_count; i++) {
        StepNode *child = parent->children[i];
        if (child->object == like->object && child->kind == like->kind && child->function == like->function)
            return child;
    }
    StepNode *child = *ARENA_PUSH(arena, parent->children, parent->child_count) =
        ARENA_NEW(arena, StepNode, 1);
    *child = *like;
    return child;
}

/* Whether a later event of the same visit stands for this load: the store or the atomic that it leads to. */
static bool leads_to_write(const TracedChunk *chunk, uint32_t index, UseKind *kind)
{
    const LoggedEvent *event = &chunk->events[index];
    const EventNote *note = &chunk->notes[index];
    if (*kind == USE_WRITE && index > 0 && note[-1].word == note->word && event->gap < REPEATED_WITHIN &&
        !(event[-1].flags & EVENT_STORES))
        *kind = USE_INCREMENT;
    return *kind == USE_READ && index + 1 < chunk->count && note[1].word == note->word &&
           event[1].gap < REPEATED_WITHIN && (event[1].flags & EVENT_STORES) && !note[1].is_release;
}

/* A plain access to a calm line that the call has already brought in is only work. */
static bool finds_line_there(const Walk *walk, const EventNote *note, UseKind kind)
{
    enum {
        LONGEST_STAY = 4000,
        PASS_BITS = 32
    }; /* the first in instructions, where no calls part the work */
    TracedLine *line = note->word->line;
    uint64_t pass = walk->analysis->passes +
                    (walk->is_in_call ? 0 : (uint64_t)walk->instructions / LONGEST_STAY << PASS_BITS);
    bool is_there = line->written_in == pass || (kind == USE_READ && line->read_in == pass);
    *(kind == USE_READ ? &line->read_in : &line->written_in) = pass;
    return is_there && kind < USE_ATOMIC && object_of_event(note)->line->is_calm;
}

static void take_step(Walk *walk, const TracedChunk *chunk, uint32_t index)
{
    const EventNote *note = &chunk->notes[index];
    OpenHold *open = &walk->holds[walk->depth];
    StepNode like = {.object = object_of_event(note),
                     .kind = kind_of(&chunk->events[index], note),
                     .context = note->context};
    bool holds = use_is_hold(like.kind);
    if (walk->skips_private && line_is_private(like.object->line)) {
        open->node->atomics += use_atomics(like.kind);
        return;
    }
    if (holds ? !may_nest(walk, like.object) : leads_to_write(chunk, index, &like.kind))
        return;
    if (finds_line_there(walk, note, like.kind))
        return;
    like.depth =
        holds ? depth_of_holder(note->context, note[note->release].context) : depth_of_user(note->context);
    like.function = note->context->functions[like.depth];
    StepNode *step = child_for(walk->analysis->arena, open->node, &like);
    if (like.kind < USE_ATOMIC && step == open->last && walk->pending_instructions < REPEATED_WITHIN)
        return;
    if (like.context->count > step->context->count) {
        step->context = like.context;
        step->depth = like.depth;
    }
    step->count++;
    step->positions += walk->depth || walk->is_in_call ? open->position++ : 0;
    step->follows_previous += step->previous.value == (uintptr_t)open->last;
    majority_add(&step->previous, (uintptr_t)open->last, 1);
    spend_pending(walk, &step->before);
    open->last = step;
    if (holds) {
        note_nesting(walk, like.object);
        walk->holds[++walk->depth] = (OpenHold){step, .release = index + note->release};
    }
}

/* The time of an instruction allows for the usual misses and atomics, but a hold that others wait for may
 * have little else. The guest's CPUs take turns, so its misses are the fewest that there can be. */
static void count_stalls(const Walk *walk, const LoggedEvent *event, const EventNote *note)
{
    if (!note->context || note->is_release || note->is_lock_business)
        return;
    bool is_awaited = false;
    for (size_t depth = 1; depth <= walk->depth; depth++)
        is_awaited |= !object_is_own(walk->holds[depth].node->object);
    if (!is_awaited)
        return;
    StepNode *hold = walk->holds[walk->depth].node;
    bool is_modelled = note_is_modelled(note);
    hold->atomics += !is_modelled && (event->flags & EVENT_ATOMIC);
    hold->misses +=
        (!is_modelled || line_is_private(object_of_event(note)->line)) && (event->flags & EVENT_CROSSES);
}

static void walk_chunk(Walk walk, const TracedChunk *chunk, StepNode *root, StepNode *calls)
{
    const Analysis *analysis = walk.analysis;
    begin_pass(&walk, root);
    for (uint32_t i = 0; i < chunk->count; i++) {
        const LoggedEvent *event = &chunk->events[i];
        if (event->gap && !chunk->notes[i].follows_wait && !analysis->waiting_blocks[event->sample])
            add_pending(&walk, function_of_block(analysis, event->sample), event->gap);
        for (size_t depth = walk.depth; depth > 0; depth--)
            if (walk.holds[depth].release == i)
                close_holds(&walk, depth - 1);
        count_stalls(&walk, event, &chunk->notes[i]);
        if (event->flags & EVENT_CALL) {
            calls[event->site].count++;
            /* A call that is made under a lock, as from a loop that holds it, leaves the hold open. */
            if (walk.depth == 0)
                begin_pass(&walk, &calls[event->site]);
            walk.is_in_call = true;
        } else if (note_is_modelled(&chunk->notes[i])) {
            take_step(&walk, chunk, i);
        }
    }
    begin_pass(&walk, NULL);
}

/* Every call was counted, and only a sample kept. But if the two disagree, the warm-up had another mix. */
static bool has_steady_mix(const Analysis *analysis, const StepNode *calls)
{
    const double deviations = 4;
    const LogHeader *header = &analysis->log->header;
    for (size_t i = 0; i < analysis->facts->call_name_count; i++) {
        double expected = analysis->calls * (double)header->calls_of_kind[i] / (double)header->calls;
        if (fabs(calls[i].count - expected) > deviations * sqrt(expected))
            return false;
    }
    return true;
}

static TracedPaths walk_all(Analysis *analysis, const char *const *roles, bool skips_private)
{
    Arena *arena = analysis->arena;
    StepNode *calls = ARENA_NEW(arena, StepNode, LIMIT_CALL_KINDS), others = {0};
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++) {
        const char *role = roles[chunk->task_number];
        walk_chunk((Walk){analysis, .skips_private = skips_private}, chunk,
                   role ? child_for(arena, &others, &(StepNode){.function = g_intern_string(role)})
                        : &calls[chunk->call_kind],
                   calls);
    }
    const LogHeader *header = &analysis->log->header;
    bool is_steady = has_steady_mix(analysis, calls);
    TracedPaths paths = {0};
    for (size_t i = 0; i < analysis->facts->call_name_count; i++) {
        calls[i].function = analysis->facts->call_names[i];
        if (calls[i].count > 0)
            *ARENA_PUSH(arena, paths.items, paths.count) =
                (TracedPath){&calls[i], calls[i].count,
                             is_steady ? (double)header->calls_of_kind[i] / (double)header->calls
                                       : calls[i].count / analysis->calls};
    }
    for (size_t i = 0; i < others.child_count; i++)
        *ARENA_PUSH(arena, paths.items, paths.count) =
            (TracedPath){others.children[i], .passes = analysis->calls};
    return paths;
}

void write_paths(Analysis *analysis, const char *const *roles, Node *list)
{
    Arena *arena = analysis->arena;
    TracedPaths paths = walk_all(analysis, roles, false);
    if (paths_are_long(analysis, paths)) {
        unlist_private_steps(analysis, paths);
        paths = walk_all(analysis, roles, true);
        unlist_minor_steps(analysis, paths);
    }
    for (const TracedPath *path = paths.items; path < paths.items + paths.count; path++) {
        Node *entry = node_append(arena, list, node_map(arena));
        put_text(arena, entry, path->share > 0 ? "call" : "role", path->root->function);
        if (path->share > 0)
            put_number(arena, entry, "share", path->share);
        step_tree_write(analysis, path->root, path->passes, node_put(arena, entry, "do", node_list(arena)));
    }
}
