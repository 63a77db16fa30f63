/* What a program does to each variable and under each lock: the facts that decide which fixes make sense. */
#ifndef STUDY_ADVISE_PROGRAM_FACTS_H
#define STUDY_ADVISE_PROGRAM_FACTS_H

#include "base/names.h"
#include "model/program/program.h"

typedef struct {
    const char *name;
    const Node *declaration; /* NULL if the compiler made it */
    const Node *per;         /* its own or its struct's; NULL if there is one instance */
    bool read, stored, incremented, atomic;
    bool decides;          /* a step reads it and the next updates it, as with a reference count */
    bool updated_unlocked; /* somewhere outside every exclusive section */
} ObjectFacts;

typedef struct {
    uint32_t object;
    bool updated;
} Guarded;

typedef struct {
    bool has_readers, has_writers, readers_update;
    bool blocks; /* a section may sleep */
    Guarded *guarded;
    size_t guarded_count;
} LockFacts;

/* One place where a table is searched. */
typedef struct {
    uint32_t table;
    uint32_t function;
    uint32_t wrapper; /* a function that does little but lock the table and search it; or NONE */
} LookupFacts;

typedef struct {
    Arena arena;
    const Scenario *scenario;
    const Program *program;
    NameMap indices; /* of objects */
    ObjectFacts *objects;
    LockFacts *locks;
    LookupFacts *searches;
    size_t search_count;
    bool *queue_used;
} ProgramFacts;

void program_facts_find(const Scenario *scenario, const Program *program, ProgramFacts *survey);
void program_facts_free(ProgramFacts *survey);

static inline bool object_is_updated(const ObjectFacts *facts)
{
    return facts->stored || facts->incremented || facts->atomic;
}

/* Its updates add up in any order, so copies of it can be summed. */
static inline bool object_is_counter(const ObjectFacts *facts)
{
    return object_is_updated(facts) && !facts->stored;
}

#endif
