/* Writing steps out as ops. A new step is one function and one row in verbs.c. */
#ifndef MODEL_COMPILE_STEPS_H
#define MODEL_COMPILE_STEPS_H

#include "model/compile/compiler.h"

typedef struct LoopName LoopName;
struct LoopName {
    const char *name;
    uint8_t depth;
    const LoopName *outer;
};

typedef enum { ROLE_CALL, ROLE_INTERRUPT, ROLE_BACKGROUND } StepContext;

typedef struct ChanceGroup ChanceGroup;
struct ChanceGroup {
    const char *name;
    const ChanceGroup *outer;
};

/* Where a step stands. Each block works on a copy of its parent's. */
typedef struct {
    const Node *step;
    uint32_t frame;
    uint64_t path; /* a hash of the ids of the calls that lead here */
    uint64_t salt; /* of the step */
    uint32_t list; /* tells the step's list from every other that is written out */
    uint32_t nesting;
    uint8_t depth; /* of loops */
    const LoopName *loops;
    double turns; /* of all those loops together */
    bool never;   /* under a chance or a repeat of 0 */
    StepContext role;
    const Node *queue; /* whose worker runs it, or NULL */
    /* So much of the steps is done elsewhere, before and after this place: see `outside`. */
    double done_before, done_after;
    const ChanceGroup *groups; /* of the chances in whose `else` it lies */
} Site;

/* `operand` is the value of the step's verb. */
typedef bool StepWriter(Compiler *compiler, const Site *site, const Node *operand);

/* What becomes of a step when only a part of its list is done at one place. */
typedef enum {
    PARTING_WHOLE,   /* it is done at one place or the other, by chance */
    PARTING_DIVIDED, /* its time, or its own steps, are shared between the places */
    PARTING_FIRST,   /* it is done at the first place */
} StepParting;

typedef struct StepVerb {
    const char *verb;
    StepWriter *write;
    StepParting parting;
} StepVerb;

extern const StepVerb step_verbs[];

/* steps.c */
StepWriter step_compute, step_sleep, step_call;
bool steps_write(Compiler *compiler, const Site *parent, const Node *steps);
/* The steps of a function, or of an allocator's or a queue's hook. Refuses recursion. */
bool steps_expand(Compiler *compiler, const Site *site, SymbolKind kind, uint32_t index, const Node *steps);
uint32_t steps_frame(Compiler *compiler, uint32_t function, uint32_t caller);
/* The op stays where it is until the next is added; its index is op_count - 1. */
Op *steps_add(Compiler *compiler, const Site *site, OpCode code, uint32_t target);
/* Adds an op whose jump steps_land() will set, and gives its index. */
uint32_t steps_add_fork(Compiler *compiler, const Site *site, OpCode code, uint32_t target);
/* Makes op `from` jump to the next op that is added. */
void steps_land(Compiler *compiler, uint32_t from);
/* Private work for `times` the duration under `key`. */
bool steps_add_work(Compiler *compiler, const Site *site, const Node *map, const char *key, double times);
/* Fails in an interrupt. */
bool steps_may_block(Compiler *compiler, const Site *site, const char *what);

/* access_steps.c */
StepWriter step_read, step_write, step_increment, step_atomic, step_cas;
/* Changes `pick` if the step has an `at`. */
bool access_read_at(Compiler *compiler, const Site *site, Pick *pick);
/* At the object's own key or scope. */
Op *access_add(Compiler *compiler, const Site *site, OpCode code, uint32_t object);
/* The same, at the instance that the step's `at` chooses. */
bool access_add_at(Compiler *compiler, const Site *site, OpCode code, uint32_t object);

/* lock_steps.c */
StepWriter step_lock, step_acquire, step_release, step_if_free;
bool lock_acquire(Compiler *compiler, const Site *site, const Node *name, bool shared, uint32_t *lock);
bool lock_release(Compiler *compiler, const Site *site, uint32_t lock);

/* held.c */
bool held_take(Compiler *compiler, Hold taken);
bool held_give_up(Compiler *compiler, const Site *site, uint32_t lock);
/* Fails unless the same locks are held now as in `other`. `where` ends the sentence. */
bool held_compare(Compiler *compiler, const Held *other, const char *where);
/* Accounts for the later turns of a loop, whose first began with `before`. */
bool held_repeat(Compiler *compiler, const Site *site, const Held *before, const Distribution *turns);
bool held_includes_copy(const Compiler *compiler, Scope copies);

/* flow_steps.c */
StepWriter step_repeat, step_chance, step_every, step_inside;
/* `do` and `else`, after the op `test` that jumps to the latter. */
bool flow_branch(Compiler *compiler, const Site *site, uint32_t test);
/* The site inside a loop of so many turns. `name` holds what `as` says. */
bool flow_enter_loop(Compiler *compiler, const Site *site, double turns, LoopName *name, Site *inner);
void flow_close_loop(Compiler *compiler, const Site *site, OpCode code, uint32_t opening);

/* service_steps.c */
StepWriter step_lookup, step_allocate, step_free, step_defer, step_disk, step_pass, step_cached,
    step_invalidate;

#endif
