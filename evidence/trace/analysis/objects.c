/* Naming each word, and gathering the words of one name into an object. */
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "evidence/trace/analysis/analysis.h"

enum { CALLERS_THAT_NAME = 4, LARGE_STRUCT = 64, FEW_WITNESSES = 2, MANY_WITNESSES = 6 };

/* Types are costly to find, so a context that a call reaches less often than this gets none. */
static const double rarest_typed = 2e-4;

static CodePath path_of(const Context *context)
{
    return (CodePath){context->code, MIN(context->depth, CALLERS_THAT_NAME + 1)};
}

/* Debug information can be wrong about a register. The kernel's functions for locks take nothing else. */
static bool is_plausible(const Analysis *analysis, const Context *context, const DataName *name)
{
    bool is_lock = analysis->facts->kernel &&
                   (context->named_kind || fnmatch("_raw_*_unlock*", context->functions[0], 0) == 0);
    return name->name && (!is_lock || (name->type_name && fnmatch("*@(lock|mutex|semaphore)*",
                                                                  name->type_name, FNM_EXTMATCH) == 0));
}

/* `typed` holds a context for each path that has been followed. */
static void find_type(const Analysis *analysis, GHashTable *typed, Context *context, uint64_t size)
{
    CodePath path = path_of(context);
    uint64_t key = 0;
    for (size_t i = 0; i < path.count; i++)
        key = hash_mix(key, path.code[i].address);
    const Context *alike = g_hash_table_lookup(typed, GSIZE_TO_POINTER(key));
    context->is_typed = true;
    if (alike) {
        context->name = alike->name;
    } else if (context->count >= rarest_typed * analysis->calls && !context->is_waiting) {
        context->name = data_name_by_type(analysis->arena, analysis->symbols, analysis->decoder,
                                          context->instruction, size, path);
        if (!is_plausible(analysis, context, &context->name))
            context->name = (DataName){0};
        g_hash_table_insert(typed, GSIZE_TO_POINTER(key), context);
    }
}

/* The allocator's types are right only for memory that nothing else uses. */
static bool is_allocators(const DataName *name)
{
    return name->name && g_str_has_prefix(name->name, "malloc_");
}

/* A member of a large struct says more than a lock's own type; and a writer is surer than a reader, which may
 * be a copy. */
static double merit_of(const Context *context)
{
    const double of_name = 1e3, of_member = 1e2, of_large = 1e3, of_atomic = 4;
    if (is_allocators(&context->name))
        return context->count / of_name;
    return context->count * (context->name.name ? of_name : 1) *
           (context->name.name && strchr(context->name.name, '.') ? of_member : 1) *
           (context->name.whole_size > LARGE_STRUCT ? of_large : 1) *
           (context->instruction.atomic ? of_atomic : 1) / (context->is_waiting ? of_name : 1);
}

static void gather_words(Analysis *analysis)
{
    GHashTable *words = g_hash_table_new(NULL, NULL), *lines = g_hash_table_new(NULL, NULL),
               *typed = g_hash_table_new(NULL, NULL);
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (uint32_t i = 0; i < chunk->count; i++) {
            const LoggedEvent *event = &chunk->events[i];
            Context *context = chunk->notes[i].context;
            if (!context)
                continue;
            TracedWord *word = g_hash_table_lookup(words, GSIZE_TO_POINTER(hash_scramble(event->place)));
            if (!word) {
                word = *ARENA_PUSH(analysis->arena, analysis->words, analysis->word_count) =
                    ARENA_NEW(analysis->arena, TracedWord, 1);
                g_hash_table_insert(words, GSIZE_TO_POINTER(hash_scramble(event->place)), word);
            }
            gpointer line = GSIZE_TO_POINTER(hash_scramble(event->place >> LINE_SHIFT));
            if (!word->line && !(word->line = g_hash_table_lookup(lines, line)))
                g_hash_table_insert(lines, line, word->line = ARENA_NEW(analysis->arena, TracedLine, 1));
            if (!context->is_typed)
                find_type(analysis, typed, context, event->size);
            if (!word->namer || merit_of(context) > merit_of(word->namer))
                *word = (TracedWord){event->place,
                                     context,
                                     .example = event,
                                     .process = chunk->task->tgid,
                                     .line = word->line,
                                     .accesses = word->accesses,
                                     .first_task = word->first_task};
            word->accesses++;
            majority_add(&word->first_task, chunk->task_number, 1);
            majority_add(&word->line->task, chunk->task_number, 1);
            majority_add(&word->line->cpu, event->cpu, 1);
            chunk->notes[i].word = word;
        }
    g_hash_table_destroy(words);
    g_hash_table_destroy(lines);
    g_hash_table_destroy(typed);
}

/* The innermost function that has a name, and is neither a lock's nor a wrapper of one. */
static const char *user_of(const Context *context)
{
    size_t user = context_first_telling(context);
    user += user + 1 < context->depth &&
            (context->is_in_lock_function || name_is_lockish(context->functions[user]));
    for (size_t i = user; i < context->depth; i++)
        if (context->functions[i][0] != '[' && !strstr(context->functions[i], NAMELESS_MARK) &&
            fnmatch("*@(Mutex::|Lock::|lock_guard<|unique_lock<|__list_|llist_|_raw_)*",
                    context->functions[i], FNM_EXTMATCH) != 0)
            return context->functions[i];
    return context->functions[user];
}

/* With its class, and without the namespaces around that. */
static const char *short_name(const char *function)
{
    const char *last = strchr(function, '<') ? NULL : g_strrstr(function, "::"),
               *outer = last ? g_strrstr_len(function, last - function, "::") : NULL;
    return outer ? outer + strlen("::") : function;
}

static void ask_for_variable(const Analysis *analysis, TracedWord *word, const Context *context)
{
    DataName name = data_name_of_global(analysis->arena, analysis->symbols,
                                        (GuestAddress){word->process, word->example->address},
                                        word->example->size, path_of(context));
    word->last_asked = context;
    word->askings++;
    if (name.name && !word->variable)
        word->variable = ARENA_NEW(analysis->arena, DataName, 1);
    if (name.name)
        *word->variable = name;
}

/* Code that reaches a variable through a pointer may not declare it, so its other users are asked too. */
static void find_variables(const Analysis *analysis)
{
    enum { MOST_ASKINGS = 64 };
    for (size_t i = 0; i < analysis->word_count; i++)
        ask_for_variable(analysis, analysis->words[i], analysis->words[i]->namer);
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (const EventNote *note = chunk->notes; note < chunk->notes + chunk->count; note++) {
            TracedWord *word = note->word;
            if (word && word->variable && word->variable->lacks_type && word->askings < MOST_ASKINGS &&
                note->context->functions[0] != word->last_asked->functions[0])
                ask_for_variable(analysis, word, note->context);
        }
}

static gpointer struct_around(const TracedWord *word)
{
    const DataName *name = &word->namer->name;
    return GSIZE_TO_POINTER(hash_mix(word->place - name->place_in_whole, name->whole_size));
}

static void count_witnesses(const Analysis *analysis)
{
    GHashTable *counts = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < analysis->word_count; i++) {
        gpointer key = struct_around(analysis->words[i]);
        if (analysis->words[i]->namer->name.has_whole)
            g_hash_table_insert(counts, key,
                                GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1));
    }
    for (size_t i = 0; i < analysis->word_count; i++)
        analysis->words[i]->witnesses =
            GPOINTER_TO_UINT(g_hash_table_lookup(counts, struct_around(analysis->words[i])));
    g_hash_table_destroy(counts);
}

/* Any struct that so many words show to lie around this one, within its page. `words` are in order of place.
 */
static DataName name_by_neighbours(const Analysis *analysis, size_t index, uint32_t witnesses)
{
    enum { MOST_TRIED = 48 };
    const TracedWord *word = analysis->words[index];
    DataName best = {0};
    double merit = 0;
    for (size_t i = index - MIN(index, MOST_TRIED); i < MIN(index + MOST_TRIED, analysis->word_count); i++) {
        const TracedWord *other = analysis->words[i];
        const DataName *theirs = &other->namer->name;
        int64_t distance = (int64_t)word->place - other->place;
        if (!theirs->has_whole || other->witnesses < witnesses || is_allocators(theirs) ||
            theirs->whole_size <= LARGE_STRUCT || merit_of(other->namer) <= merit ||
            other->place / GUEST_PAGE_BYTES != word->place / GUEST_PAGE_BYTES)
            continue;
        DataName name = data_name_beside(analysis->arena, theirs, distance, word->example->size);
        if (is_plausible(analysis, word->namer, &name)) {
            best = name;
            merit = merit_of(other->namer);
        }
    }
    return best;
}

static DataName name_of(const Analysis *analysis, size_t index)
{
    const TracedWord *word = analysis->words[index];
    const Context *context = word->namer;
    DataName name = word->variable ? *word->variable : (DataName){0};
    if (name.lacks_type && context->name.has_whole && context->name.whole_size == name.whole_size &&
        context->name.place_in_whole == name.offset && strchr(context->name.name, '.'))
        name.name = arena_format(analysis->arena, "%.*s%s", (int)strcspn(name.name, "+"), name.name,
                                 strchr(context->name.name, '.'));
    if (name.name && strstr(name.name, NAMELESS_MARK) && context->name.has_whole &&
        strchr(context->name.name, '.'))
        return context->name;
    if (!name.name && (context->name.whole_size <= LARGE_STRUCT || !context->name.has_whole))
        name = name_by_neighbours(analysis, index, 1);
    else if (!name.name &&
             word->witnesses <= FEW_WITNESSES) /* debug information can be wrong about a register */
        name = name_by_neighbours(analysis, index, MANY_WITNESSES);
    if (name.name || (context->name.name && strpbrk(context->name.name, ".+")))
        return name.name ? name : context->name;
    const char *function = short_name(user_of(context));
    if (context->name.name) { /* a list or a lock whose struct is not known */
        name = context->name;
        name.name = arena_format(analysis->arena, "%s of %s", name.name, function);
        return name;
    }
    int64_t offset = context->instruction.base >= 0 ? context->instruction.offset : 0;
    name.name = offset > 0
                    ? arena_format(analysis->arena, UNTYPED_DATA "%s +%" G_GINT64_FORMAT, function, offset)
                    : arena_format(analysis->arena, UNTYPED_DATA "%s", function);
    return name;
}

static bool is_tasks_own(const TracedWord *word)
{
    const double own = 0.8;
    return word->first_task.lead > own * word->accesses;
}

/* The elements of a short array are told apart, but not if each is one task's. */
static const char *without_index(Arena *arena, const char *name)
{
    const char *start = strrchr(name, '['), *end = start ? start + 1 + strspn(start + 1, "0123456789") : NULL;
    return end && *end == ']' ? arena_format(arena, "%.*s%s", (int)(start + 1 - name), name, end) : name;
}

static int by_place(const void *left, const void *right)
{
    uint32_t a = (*(TracedWord *const *)left)->place, b = (*(TracedWord *const *)right)->place;
    return (a > b) - (a < b);
}

void find_objects(Analysis *analysis)
{
    gather_words(analysis);
    if (analysis->word_count)
        qsort(analysis->words, analysis->word_count, sizeof(TracedWord *), by_place);
    find_variables(analysis);
    count_witnesses(analysis);
    GHashTable *objects = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < analysis->word_count; i++) {
        TracedWord *word = analysis->words[i];
        DataName name = name_of(analysis, i);
        name.name = is_tasks_own(word) ? without_index(analysis->arena, name.name) : name.name;
        if ((word->object = g_hash_table_lookup(objects, name.name)))
            continue;
        word->object = *ARENA_PUSH(analysis->arena, analysis->objects, analysis->object_count) =
            ARENA_NEW(analysis->arena, TracedObject, 1);
        *word->object = (TracedObject){name.name, .data = name};
        g_hash_table_insert(objects, (gpointer)name.name, word->object);
    }
    g_hash_table_destroy(objects);
}

TracedObject *object_of_event(const EventNote *note)
{
    TracedObject *object = note->word->object;
    return !note_acquires(note) ? object : note->is_nested ? object->nested : object->twin;
}
