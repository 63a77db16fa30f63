/* From the plugin's log to what a call does.
 *
 * An event is one access. A context is an instruction under its callers, a word is a place in memory, and an
 * object is all the words that the source calls by one name. Each pass below builds on those before it. */
#ifndef EVIDENCE_TRACE_ANALYSIS_ANALYSIS_H
#define EVIDENCE_TRACE_ANALYSIS_ANALYSIS_H

#include "evidence/trace/analysis/findings.h"
#include "evidence/trace/symbols/data_names.h"
#include "evidence/use_kind.h"

enum { MOST_CALLERS = 24, MOST_LOCKS = 160, NO_EVENT = 0 };

typedef struct TracedObject TracedObject;

/* The value that has more than half of the weight, if one has (Boyer and Moore). */
typedef struct {
    union {
        uintptr_t value;
        void *pointer; /* where the values are addresses of the analysis's own */
    };
    double lead;
} Majority;

static inline void majority_add(Majority *majority, uintptr_t value, double weight)
{
    majority->lead += majority->value == value ? weight : -weight;
    if (majority->lead < 0)
        *majority = (Majority){.value = value, .lead = -majority->lead};
}

typedef struct {
    GuestAddress code[MOST_CALLERS + 1];
    const char *functions[MOST_CALLERS + 1]; /* its own, and then its callers' */
    size_t depth;
    Instruction instruction;
    double count;
    DataName name; /* by type */
    bool is_typed;
    /* By the functions' names: the kind of lock that it takes, or that it runs only under contention. */
    const char *named_kind;
    bool is_named_shared, is_in_lock_function, is_waiting;
    /* Its atomics that changed their word, and of those: */
    double changes, undone, from_zero, ticketed, queued, undone_by_store, undone_by_add, with_stores;
    uint64_t step; /* the least by which one changed it */
    bool is_judged, acquires;
    bool joins_queue; /* it swaps in a node, and links it to the last */
} Context;

/* One cacheline of the guest's memory. */
typedef struct TracedLine {
    Majority task, cpu;
    uint64_t read_in, written_in; /* the last pass over a call to do so */
    double count, foreign; /* its accesses, and those of other tasks on other CPUs than its chief user's */
} TracedLine;

typedef struct {
    uint32_t place;
    Context *namer;            /* the context whose name for it is best */
    DataName *variable;        /* if it is in one */
    const Context *last_asked; /* for that one's type */
    uint32_t askings;
    const LoggedEvent *example;
    uint32_t process;
    uint32_t witnesses; /* the words whose names put the same struct at the same place as its own does */
    TracedObject *object;
    struct TracedLine *line;
    double accesses; /* of every kind, and by whom */
    Majority first_task;
    double count, holds, nested_holds; /* of those that are modelled; and the acquisitions among them */
    Majority task, cpu, node;
    bool is_shared_lock;
    bool goes_down; /* as a ticket never does */
} TracedWord;

/* Those uses of an object that no step stands for, in a call. */
typedef struct {
    double counts[USE_KIND_COUNT], instructions_held;
    const char **functions[2]; /* the writers, and the readers */
    size_t function_counts[2];
} UnlistedUses;

struct TracedObject {
    const char *name, *source;
    DataName data;
    const char *kind;     /* NULL for a variable */
    TracedObject *twin;   /* the lock in the same words as this variable; or NULL */
    TracedObject *nested; /* and that lock, where it is taken under another instance of itself; or NULL */
    TracedObject *line;   /* the one that its cacheline is named after */
    Majority neighbour;
    double accesses, count, shared_count, common_count, writes, atomics, crossings, instructions_held, holds,
        shared_holds, first_touches;
    double words, squares, busiest, of_task, of_cpu, of_node, from_last_node, per_line;
    double shared_words, shared_word_accesses, cold_accesses; /* of a lock */
    const char *sharing;
    double source_merit, kind_merit;
    double batch;          /* of the per-CPU counter whose lock it is; or 0 */
    bool is_by_name;       /* a lock that a function of lock-functions.tsv takes */
    double serial_writes;  /* under a lock that all CPUs take */
    double heat;           /* the writes that its line's busiest instance takes */
    uint64_t first_change; /* by which a compare-and-swap took it */
    bool may_have_readers;
    bool has_lock; /* on its line */
    bool is_calm;  /* few others come to an instance of its line while a call uses it */
    bool is_kept, is_used, is_falsely_shared;
    uint32_t lock_number;         /* among those kept */
    bool inner_locks[MOST_LOCKS]; /* whether each is ever taken under it */
    UnlistedUses unlisted;
};

/* What is known of each event, beside the log. */
typedef struct {
    Context *context; /* NULL if it is no access */
    TracedWord *word;
    uint32_t release;                  /* if it is undone later, by so many events after it */
    bool is_release, is_lock_business; /* the last: the lock's own insides, or waiting for it */
    bool follows_wait;
    bool is_shared, is_nested; /* of an acquisition */
} EventNote;

typedef struct {
    const LoggedEvent *events;
    EventNote *notes;
    uint32_t count;
    const LoggedTask *task;
    uint32_t task_number;
    uint32_t call_kind; /* of its events before the first call */
} TracedChunk;

typedef struct {
    Arena *arena;
    const TraceLog *log;
    Symbols *symbols;
    const TraceFacts *facts;
    Decoder *decoder;
    TracedChunk *chunks; /* those of the steady span */
    size_t chunk_count;
    double calls, instructions; /* in them */
    uint64_t passes;
    const char **block_functions;
    bool *waiting_blocks; /* whose instructions are no work */
    TracedWord **words;   /* in order of place */
    TracedObject **objects;
    size_t word_count, object_count;
} Analysis;

/* span.c */
void find_span(Analysis *analysis);

/* contexts.c */
const char *function_of_block(const Analysis *analysis, uint32_t block);
size_t context_first_telling(const Context *context);
bool name_is_lockish(const char *name);
void find_contexts(Analysis *analysis);

/* objects.c */
#define UNTYPED_DATA "data of "
void find_objects(Analysis *analysis);
TracedObject *object_of_event(const EventNote *note); /* the lock, for an acquisition */

/* locks.c */
void find_locks(Analysis *analysis);
bool note_acquires(const EventNote *note);

/* handovers.c */
void find_handovers(const Analysis *analysis);

/* batches.c */
void find_batches(const Analysis *analysis);

/* sharing.c: how each object multiplies, which share a line, and how hot that is. */
void find_sharing(Analysis *analysis);
bool note_is_modelled(const EventNote *note);
bool object_is_own(const TracedObject *object); /* each instance is one task's or CPU's */
bool line_is_packed(const TracedObject *line);  /* with several instances */

/* selection.c: puts the hottest first, and marks those that are kept. */
void select_objects(Analysis *analysis);

/* roles.c: writes them, and gives the name of each task's. */
const char **write_roles(const Analysis *analysis, Node *roles);

/* paths.c */
void write_paths(Analysis *analysis, const char *const *roles, Node *list);

static inline void put_text(Arena *arena, Node *map, const char *key, const char *text)
{
    if (text)
        node_put(arena, map, key, node_scalar(arena, text));
}

static inline void put_functions(Arena *arena, Node *map, const char *key, const char *const *functions,
                                 size_t count)
{
    Text names = {0};
    for (size_t i = 0; i < count; i++)
        text_format(&names, "%s%s", i ? ";" : "", functions[i]);
    put_text(arena, map, key, names.bytes);
    text_free(&names);
}

static inline void put_number(Arena *arena, Node *map, const char *key, double number)
{
    const double whole = 1000;
    put_text(arena, map, key, arena_format(arena, number >= whole ? "%.0f" : "%.3g", number));
}

#endif
