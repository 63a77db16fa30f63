/* The state that the parts of the compiler share. Each part returns false with `error` filled in. */
#ifndef MODEL_COMPILE_COMPILER_H
#define MODEL_COMPILE_COMPILER_H

#include "base/names.h"
#include "base/notes.h"
#include "model/scenario/word.h"

typedef enum {
    SYMBOLS_KEYS,
    SYMBOLS_STRUCTS,
    SYMBOLS_DATA,
    SYMBOLS_LOCKS,
    SYMBOLS_FUNCTIONS,
    SYMBOLS_REQUESTS,
    SYMBOLS_TABLES,
    SYMBOLS_ALLOCATORS,
    SYMBOLS_QUEUES,
    SYMBOLS_DISKS,
    SYMBOLS_CACHES,
    SYMBOLS_CEILINGS,
    SYMBOLS_COUNT
} SymbolKind;

typedef struct {
    const Node *node;
    bool used;
    bool expanding, expanded; /* its steps are being written out; they have been */
} Symbol;

/* A symbol's index is also its index in the program's array of such things. */
typedef struct {
    const Node *map;
    NameMap indices;
    Symbol *symbols;
    uint32_t count;
} SymbolTable;

/* A key or a scope: how many instances it makes, and which of them a step means. */
typedef struct {
    Pick pick;
    uint32_t count;
} Scope;

#define SCOPE_GLOBAL ((Scope){.count = 1})

typedef struct {
    Scope axes[AXIS_COUNT];
} ObjectExtent;

/* The variable behind a table's entries or a cache's slots. */
typedef struct {
    uint32_t object;
    Scope key;
} Keyed;

typedef struct {
    uint32_t lock;
    const Node *step;
    uint32_t list; /* the list of steps that must release it; 0: any */
} Hold;

typedef struct {
    Hold holds[LIMIT_LOCK_DEPTH];
    uint32_t count;
} Held;

typedef struct {
    const struct StepVerb *verbs; /* steps hold steps, so each kind reaches the others through this */
    const Scenario *scenario;
    const Node *root;
    Program *program;
    Evaluator *evaluator;
    Notes *notes;
    Error *error;
    Arena arena;

    Text names;
    SymbolTable sections[SYMBOLS_COUNT];
    NameMap functions, frames, groups, tickers, loop_names;
    Outcomes outcomes;
    double work_scale;
    uint32_t client_count, connection_count;
    ObjectExtent *extents; /* one for each object */
    uint32_t extent_count;
    uint64_t instance_count;
    Keyed *tables, *caches;

    Held held;
    uint32_t steps_seen, lists_seen;
    bool takes_time;    /* a step that can be reached, and costs something, has been written */
    bool checking_only; /* of steps that nothing reaches */
    bool skipped_steps; /* an `inside` left a branch out */
} Compiler;

/* symbols.c */
void symbols_gather(Compiler *compiler);
void symbols_free(Compiler *compiler);
/* Marks it as used. */
bool symbol_find(Compiler *compiler, SymbolKind kind, const Node *name, uint32_t *index);
const char *symbol_noun(SymbolKind kind);
Name symbol_name(Compiler *compiler, const char *text);
/* The program's function of this name, added if it is new. */
uint32_t symbol_function(Compiler *compiler, const char *name);
void symbols_warn_unused(Compiler *compiler);

static inline Symbol *symbol_at(const Compiler *compiler, SymbolKind kind, uint32_t index)
{
    return &compiler->sections[kind].symbols[index];
}

/* fields.c: the value under `key`, if it is there; otherwise the result is left as it is. */
bool field_number(Compiler *compiler, const Node *map, const char *key, Unit unit, double *value);
bool field_count(Compiler *compiler, const Node *map, const char *key, uint32_t least, uint32_t most,
                 uint32_t *count);
/* A count from 1 to a stated limit on `things`. */
bool field_limited(Compiler *compiler, const Node *map, const char *key, uint32_t limit, const char *things,
                   uint32_t *count);
bool field_bytes(Compiler *compiler, const Node *map, const char *key, uint32_t least, uint32_t *bytes);
bool field_distribution(Compiler *compiler, const Node *map, const char *key, Unit unit,
                        Distribution *distribution);
bool field_require(Compiler *compiler, const Node *map, const char *key, const char *example);
/* Whether `mode` is read. */
bool field_mode(Compiler *compiler, const Node *step, bool *reads);

/* placement.c */
bool placement_compile(Compiler *compiler);

/* scopes.c */
bool scopes_compile_keys(Compiler *compiler);
/* Global if `node` is NULL. Threads, pools and clients must have been counted. */
bool scope_read(Compiler *compiler, const Node *node, Scope *scope);
/* The same for the machine's own scopes alone. */
bool scope_read_cpus(Compiler *compiler, const Node *node, Scope *scope);
bool scope_exists(const Compiler *compiler, const char *name);
void scope_offer_names(const Compiler *compiler, Nearest *nearest);
bool scope_equal(Scope a, Scope b);

/* layout.c: variables are the first objects, in the order declared, and lock words the next. */
bool layout_compile(Compiler *compiler);
/* One more variable, with a line for each instance. */
bool layout_add(Compiler *compiler, const Node *owner, ObjectExtent extent, uint32_t *object);

/* ceilings.c: the last part, since a ceiling may depend on a call's work. */
bool ceilings_compile(Compiler *compiler);

/* declarations.c: locks, tables, allocators, queues, disks and caches. */
bool declarations_compile(Compiler *compiler);

/* load.c */
bool load_compile(Compiler *compiler);

/* server.c */
bool server_compile(Compiler *compiler);
bool network_compile(Compiler *compiler);

/* entries.c: the steps of requests, hooks and background work, and the check of all others. */
bool entries_compile(Compiler *compiler);

#endif
