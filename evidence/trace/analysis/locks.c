/* Finding locks by their behaviour: an atomic, then other accesses, and then a write by the same task that
 * undoes it. */
#include <math.h>
#include <string.h>

#include "evidence/trace/analysis/analysis.h"
#include "evidence/trace/symbols/scopes.h"
#include "model/lock_kinds.h"

/* A reader adds less than this to a lock's word, and a writer more. */
enum { MOST_OPEN = 32, LARGEST_READER_STEP = 1023, LOCK_BYTES = 56 };

static const double most = 0.6;

static uint64_t mask_of(const LoggedEvent *event)
{
    return event->size >= sizeof(uint64_t) ? UINT64_MAX : ((uint64_t)1 << (CHAR_BIT * event->size)) - 1;
}

static uint64_t change_of(const LoggedEvent *event)
{
    return (event->after - event->before) & mask_of(event);
}

static uint64_t step_of(const LoggedEvent *taking)
{
    return MIN(change_of(taking), -change_of(taking) & mask_of(taking));
}

static bool is_same_word(const LoggedEvent *one, const LoggedEvent *other)
{
    return one->place / sizeof(uint64_t) == other->place / sizeof(uint64_t);
}

static bool writes(const LoggedEvent *event)
{
    return (event->flags & EVENT_STORES) && (!(event->flags & EVENT_ATOMIC) || change_of(event));
}

/* The next in line is served by writing one more than the ticket, beside the counter that gave it. */
static bool serves_ticket(const LoggedEvent *taking, const LoggedEvent *event)
{
    unsigned shift = (unsigned)__builtin_ctzll(change_of(taking) | (uint64_t)1 << 63);
    bool is_beside = event->place != taking->place || event->size < taking->size;
    return is_beside && change_of(taking) == (uint64_t)1 << shift &&
           ((taking->after >> shift) & mask_of(event)) == event->after;
}

static bool undoes(const LoggedEvent *taking, const LoggedEvent *event)
{
    if ((event->flags & EVENT_LOADS) && event->place == taking->place &&
        change_of(event) == change_of(taking))
        return false;
    if ((event->flags & EVENT_LOADS) && event->place == taking->place &&
        ((change_of(event) + change_of(taking)) & mask_of(taking)) == 0)
        return true;
    if (event->place < taking->place || event->place >= taking->place + taking->size)
        return false;
    uint64_t set =
        (taking->after & ~taking->before) >> (CHAR_BIT * (event->place - taking->place)) & mask_of(event);
    return set && !(event->after & set);
}

static bool releases(const TracedChunk *chunk, uint32_t open, uint32_t index)
{
    const LoggedEvent *taking = &chunk->events[open], *event = &chunk->events[index];
    const Context *taker = chunk->notes[open].context, *context = chunk->notes[index].context;
    if (!writes(event) || context == taker || context->named_kind)
        return false;
    if (taker->named_kind)
        return event->place == taking->place &&
               (!context->is_in_lock_function ||
                (context->is_waiting && strstr(context->functions[0], "unlock")));
    return undoes(taking, event) || (taker->instruction.atomic == ATOMIC_ADD &&
                                     !chunk->notes[open].word->goes_down && serves_ticket(taking, event));
}

/* To other shared words, between the two. */
static bool stores_beside(const LoggedEvent *taking, const LoggedEvent *release)
{
    for (const LoggedEvent *event = taking + 1; event < release; event++)
        if (event->flags == (event->flags | EVENT_STORES | EVENT_SHARED) && !(event->flags & EVENT_ATOMIC) &&
            !is_same_word(event, taking))
            return true;
    return false;
}

static void count_pair(const TracedChunk *chunk, uint32_t open, uint32_t index)
{
    const LoggedEvent *taking = &chunk->events[open], *event = &chunk->events[index];
    Context *taker = chunk->notes[open].context;
    uint64_t step = step_of(taking);
    chunk->notes[open].release = index - open;
    taker->undone++;
    taker->from_zero +=
        taking->before == 0 && taking->after <= UINT32_MAX; /* and not a pointer that is posted */
    TracedObject *object = chunk->notes[open].word->object;
    AtomicKind atomic = taker->instruction.atomic, release = chunk->notes[index].context->instruction.atomic;
    if (atomic == ATOMIC_COMPARE_AND_SWAP) {
        object->first_change = object->first_change ? object->first_change : change_of(taking);
        object->may_have_readers |= step > LARGEST_READER_STEP || (taking->before & step & -step) != 0 ||
                                    change_of(taking) != object->first_change;
    }
    taker->queued += atomic == ATOMIC_SWAP && taking->size == sizeof(uint64_t) &&
                     taking->after > LARGEST_READER_STEP && release == ATOMIC_COMPARE_AND_SWAP;
    taker->with_stores += stores_beside(taking, event);
    taker->ticketed += !undoes(taking, event);
    taker->undone_by_store += !(event->flags & EVENT_ATOMIC);
    taker->undone_by_add += release == ATOMIC_ADD;
    taker->step = taker->step ? MIN(taker->step, step) : step;
}

/* Or else a release that is seen first would pair with the next acquisition. A lock that counts down from a
 * bias starts from a round number. */
static bool counts_down(const LoggedEvent *event, const Context *context)
{
    enum { NEAR_ROUND = 0xc0 };
    return !context->named_kind && change_of(event) > mask_of(event) / 2 + 1 &&
           (event->after & UINT8_MAX) < NEAR_ROUND;
}

static bool may_acquire(const LoggedEvent *event, const Context *context)
{
    if (!(event->flags & EVENT_ATOMIC) || context->is_waiting || counts_down(event, context))
        return false;
    return change_of(event) || (context->named_kind && !strstr(context->functions[0], "try"));
}

static void pair(const TracedChunk *chunk)
{
    uint32_t open[MOST_OPEN], count = 0;
    for (uint32_t index = 0; index < chunk->count; index++) {
        const LoggedEvent *event = &chunk->events[index];
        Context *context = chunk->notes[index].context;
        if (!context || !(event->flags & EVENT_STORES))
            continue;
        uint32_t at = count;
        while (at > 0 && !is_same_word(&chunk->events[open[at - 1]], event))
            at--;
        bool is_release = at > 0 && releases(chunk, open[at - 1], index),
             opens = !is_release && may_acquire(event, context);
        if (is_release)
            count_pair(chunk, open[at - 1], index);
        /* A lock's function may need a second atomic. */
        if (opens && at > 0 && context->named_kind && chunk->notes[open[at - 1]].context != context &&
            chunk->notes[open[at - 1]].context->functions[0] == context->functions[0])
            continue;
        bool replaces =
            at > 0 && (is_release || (opens && chunk->events[open[at - 1]].place == event->place));
        if (replaces || (opens && count == MOST_OPEN)) {
            at = replaces ? at : 1;
            memmove(&open[at - 1], &open[at], (count-- - at) * sizeof *open);
        }
        if (opens) {
            context->changes++;
            open[count++] = index;
        }
    }
}

static bool is_called_a_lock(const Analysis *analysis, const Context *context)
{
    FileAddress code = symbols_locate(analysis->symbols, context->code[0]);
    return name_is_lockish(context->functions[context_first_telling(context)]) ||
           (code.file && scopes_have_name(code.file, code.address, name_is_lockish));
}

/* A reference is got and put in the same way, but its count does not start from nothing. The kernel has many
 * flags that nobody waits for, and calls each of its locks one. */
static bool behaves_as_lock(const Analysis *analysis, const Context *context, const TracedObject *object)
{
    AtomicKind atomic = context->instruction.atomic;
    if (context->named_kind || context->undone < most * context->changes || atomic == ATOMIC_BITS)
        return context->named_kind != NULL;
    if (analysis->facts->kernel)
        return atomic != ATOMIC_ADD && context->undone_by_add < most * context->undone &&
               is_called_a_lock(analysis, context);
    if (g_str_has_prefix(context->functions[0], "pthread_cond_"))
        return false;
    const char *member = strrchr(object->name, '.') ? strrchr(object->name, '.') : object->name;
    bool is_from_zero =
        context->from_zero >= most * context->undone && (atomic != ATOMIC_ADD || context->step > 1);
    return atomic == ATOMIC_TEST_AND_SET || is_from_zero || context->ticketed >= most * context->undone ||
           context->queued >= most * context->undone || is_called_a_lock(analysis, context) ||
           (object->data.size && name_is_lockish(member));
}

/* One compare-and-swap may take a lock in either mode. It has readers if they were seen together, or beside a
 * writer; and they count up, and seldom store. */
static bool is_shared(const LoggedEvent *taking, const EventNote *note)
{
    const Context *context = note->context;
    if (context->named_kind)
        return context->is_named_shared;
    AtomicKind atomic = context->instruction.atomic;
    return context->ticketed < most * context->undone && step_of(taking) <= LARGEST_READER_STEP &&
           (atomic == ATOMIC_ADD ||
            (atomic == ATOMIC_COMPARE_AND_SWAP && note->word->object->may_have_readers &&
             change_of(taking) == step_of(taking) && context->undone_by_store < most * context->undone &&
             (context->with_stores < most * context->undone || (taking->before & step_of(taking)))));
}

bool note_acquires(const EventNote *note)
{
    return note->release && note->context->acquires;
}

/* A release that is atomic looks for sleepers. */
static const char *kind_of(const EventNote *note)
{
    const Context *context = note->context;
    return context->named_kind                           ? context->named_kind
           : context->ticketed >= most * context->undone ? "ticket"
           : context->queued >= most * context->undone   ? "mcs"
           : note->is_shared                             ? "rwlock"
           : context->undone_by_store >= most * context->undone ||
                   context->instruction.atomic != ATOMIC_COMPARE_AND_SWAP
               ? "ttas"
               : "mutex";
}

static void add_hold(Analysis *analysis, const EventNote *note)
{
    TracedObject *object = note->word->object;
    if (!object->twin) {
        object->twin = *ARENA_PUSH(analysis->arena, analysis->objects, analysis->object_count) =
            ARENA_NEW(analysis->arena, TracedObject, 1);
        const char *name =
            g_str_has_prefix(object->name, UNTYPED_DATA)
                ? arena_format(analysis->arena, "lock of %s", object->name + strlen(UNTYPED_DATA))
                : object->name;
        *object->twin = (TracedObject){name, .data = object->data, .kind = kind_of(note)};
    }
    object->twin->is_by_name |= note->context->named_kind != NULL;
    bool is_usual = !object->twin->is_by_name && note->context->count > object->twin->kind_merit &&
                    !lock_traits[lock_kind_named(object->twin->kind)].readers_share;
    object->twin->kind_merit = fmax(object->twin->kind_merit, note->context->count);
    if (note->context->named_kind || is_usual ||
        (note->is_shared && !lock_traits[lock_kind_named(object->twin->kind)].readers_share))
        object->twin->kind = kind_of(note);
    if (g_strcmp0(object->data.type_name, "seqlock_t") == 0)
        object->twin->kind = "seqlock";
}

/* A parent and its child, or two accounts, are locked together. The inner one is named as lockdep would. */
static void find_nested(Analysis *analysis, const TracedChunk *chunk, uint32_t outer)
{
    const TracedWord *word = chunk->notes[outer].word;
    TracedObject *object = word->object;
    for (uint32_t i = outer + 1; i < outer + chunk->notes[outer].release; i++) {
        EventNote *note = &chunk->notes[i];
        if (!note_acquires(note) || note->word->object != object || note->word == word)
            continue;
        note->is_nested = true;
        if (object->nested)
            continue;
        object->nested = *ARENA_PUSH(analysis->arena, analysis->objects, analysis->object_count) =
            ARENA_NEW(analysis->arena, TracedObject, 1);
        *object->nested = *object->twin;
        object->nested->name = arena_format(analysis->arena, "%s/1", object->twin->name);
    }
}

static bool is_near(const LoggedEvent *event, const LoggedEvent *word)
{
    return event->place + LOCK_BYTES > word->place && event->place < word->place + LOCK_BYTES;
}

/* Whether the event is the lock's own doing: on its word, or beside it in a function that takes or releases
 * it for another. */
static bool is_inside(const TracedChunk *chunk, uint32_t index, uint32_t end, bool is_inlined)
{
    const EventNote *note = &chunk->notes[index];
    return note->context && !note_acquires(note) &&
           (note->word->object == chunk->notes[end].word->object ||
            chunk->events[index].place == chunk->events[end].place ||
            (!is_inlined && is_near(&chunk->events[index], &chunk->events[end]) &&
             note->context->functions[0] == chunk->notes[end].context->functions[0]));
}

static void mark_insides(const TracedChunk *chunk, uint32_t end, bool is_inlined, uint32_t first)
{
    for (uint32_t i = end + 1;
         i < chunk->count && !chunk->notes[i].is_release && is_inside(chunk, i, end, is_inlined); i++)
        chunk->notes[i].is_lock_business = true;
    for (uint32_t i = end;
         i > first && !chunk->notes[i - 1].is_release && is_inside(chunk, i - 1, end, is_inlined); i--) {
        chunk->notes[i - 1].is_lock_business = true;
        /* All the time since a first look at the word has been spent in waiting for it. */
        chunk->notes[i].follows_wait |= note_acquires(&chunk->notes[end]);
    }
}

static void mark_holds(Analysis *analysis, const TracedChunk *chunk)
{
    for (uint32_t i = 0; i < chunk->count; i++) {
        EventNote *note = &chunk->notes[i];
        if (note->release && !note->context->is_judged) {
            note->context->acquires = behaves_as_lock(analysis, note->context, note->word->object);
            note->context->is_judged = true;
        }
        if (note_acquires(note)) {
            note->is_shared = is_shared(&chunk->events[i], note);
            add_hold(analysis, note);
            note[note->release].is_release = true;
        } else if (note->context && note->context->is_in_lock_function) {
            note->is_lock_business = !note->is_release;
            note->follows_wait = note->context->is_waiting;
        }
    }
}

static void mark_waits(const TracedChunk *chunk)
{
    /* A spin may outlast its chunk. */
    for (uint32_t i = 1; i < chunk->count; i++) {
        EventNote *note = &chunk->notes[i];
        if (note->context && note->context->acquires && !note->release && !change_of(&chunk->events[i])) {
            note->is_lock_business = true;
            note->follows_wait |= note[-1].word == note->word;
        }
    }
    for (uint32_t i = 0; i < chunk->count; i++)
        if (note_acquires(&chunk->notes[i])) {
            uint32_t release = i + chunk->notes[i].release;
            bool is_inlined =
                chunk->notes[i].context->functions[0] == chunk->notes[release].context->functions[0];
            mark_insides(chunk, i, is_inlined, 0);
            mark_insides(chunk, release, is_inlined, i + 1);
        }
}

static void find_decrements(const TracedChunk *chunk)
{
    for (uint32_t i = 0; i < chunk->count; i++)
        if ((chunk->events[i].flags & EVENT_ATOMIC) &&
            change_of(&chunk->events[i]) == mask_of(&chunk->events[i]))
            chunk->notes[i].word->goes_down = true;
}

void find_locks(Analysis *analysis)
{
    for (size_t i = 0; i < analysis->chunk_count; i++)
        find_decrements(&analysis->chunks[i]);
    for (size_t i = 0; i < analysis->chunk_count; i++)
        pair(&analysis->chunks[i]);
    if (!analysis->facts->kernel) /* whose queued locks are known by name */
        find_handovers(analysis);
    for (size_t i = 0; i < analysis->chunk_count; i++)
        mark_holds(analysis, &analysis->chunks[i]);
    for (size_t i = 0; i < analysis->chunk_count; i++)
        mark_waits(&analysis->chunks[i]);
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (uint32_t i = 0; i < chunk->count; i++)
            if (note_acquires(&chunk->notes[i]))
                find_nested(analysis, chunk, i);
}
