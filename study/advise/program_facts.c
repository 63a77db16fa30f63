#include "study/advise/program_facts.h"

#include <stdlib.h>

#include "model/program/expected.h"

/* The acquisitions of the sections that the pass is in. */
typedef struct {
    const Op *ops[LIMIT_LOCK_DEPTH];
    size_t count;
} Open;

static void name_objects(ProgramFacts *survey)
{
    const Program *program = survey->program;
    const Node *root = survey->scenario->root, *data = node_get(root, "data");
    for (uint32_t i = program->object_count; i-- > 0;) {
        ObjectFacts *facts = &survey->objects[i];
        facts->name = program_name(program, program->objects[i].name);
        name_map_put(&survey->indices, facts->name, i);
        if (program->objects[i].lock != NONE)
            facts->declaration = node_get(node_get(root, "locks"), facts->name);
        else if (data && i < data->count)
            facts->declaration = data->items[i];
        const char *home = node_get_text(facts->declaration, "struct");
        if (program->objects[i].count[AXIS_INSTANCE] > 1)
            facts->per =
                node_get(home ? node_get(node_get(root, "structs"), home) : facts->declaration, "per");
    }
}

static void add_guarded(ProgramFacts *survey, LockFacts *lock, uint32_t object, bool updated)
{
    enum { MOST_GUARDED = 64 }; /* keeps the search short; nobody would split a lock with more */
    for (size_t i = 0; i < lock->guarded_count; i++)
        if (lock->guarded[i].object == object) {
            lock->guarded[i].updated |= updated;
            return;
        }
    if (lock->guarded_count < MOST_GUARDED)
        *ARENA_PUSH(&survey->arena, lock->guarded, lock->guarded_count) = (Guarded){object, updated};
}

static void note_access(ProgramFacts *survey, const Open *open, const Op *op)
{
    ObjectFacts *facts = &survey->objects[op->target];
    bool updates = op->code != OP_READ, excluded = false;
    facts->read |= op->code == OP_READ;
    facts->decides |=
        op->code == OP_READ && op[1].code > OP_READ && op[1].code <= OP_CAS && op[1].target == op->target;
    facts->stored |= op->code == OP_WRITE;
    facts->incremented |= op->code == OP_INCREMENT;
    facts->atomic |= op->code == OP_ATOMIC || op->code == OP_CAS;
    for (size_t i = 0; i < open->count; i++) {
        LockFacts *lock = &survey->locks[open->ops[i]->target];
        bool shared = open->ops[i]->shared;
        lock->readers_update |= updates && shared;
        excluded |= !shared;
        add_guarded(survey, lock, op->target, updates && !shared);
    }
    facts->updated_unlocked |= updates && !excluded;
}

static void note_blocking(ProgramFacts *survey, const Open *open)
{
    for (size_t i = 0; i < open->count; i++)
        survey->locks[open->ops[i]->target].blocks = true;
}

static void close_section(Open *open, uint32_t lock)
{
    size_t kept = 0;
    for (size_t i = 0; i < open->count; i++)
        if (open->ops[i]->target != lock)
            open->ops[kept++] = open->ops[i];
    open->count = kept;
}

static void open_section(ProgramFacts *survey, Open *open, const Op *op)
{
    const Lock *lock = &survey->program->locks[op->target];
    survey->locks[op->target].has_readers |= op->shared;
    survey->locks[op->target].has_writers |= !op->shared;
    if (lock_traits[lock->kind].sleeps)
        note_blocking(survey, open);
    if (open->count < LIMIT_LOCK_DEPTH)
        open->ops[open->count++] = op;
}

static bool is_under(const Program *program, uint32_t frame, uint32_t ancestor)
{
    while (frame != NONE && frame != ancestor)
        frame = program->frames[frame].caller;
    return frame == ancestor;
}

/* Whether the call that makes `acquire` could be skipped whole: it changes nothing but reference counts,
 * and does no work outside its section that would be worth keeping. */
static bool only_searches(const Program *program, const Op *acquire)
{
    const double brief_seconds = 500e-9;
    const Op *op = acquire, *end = program->ops + program->op_count;
    if (program->frames[acquire->frame].caller == NONE)
        return false;
    while (op > program->ops && is_under(program, op[-1].frame, acquire->frame))
        op--;
    for (bool locked = false; op < end && is_under(program, op->frame, acquire->frame); op++) {
        if (op->code == OP_ACQUIRE || op->code == OP_RELEASE)
            locked = op->target == acquire->target ? op->code == OP_ACQUIRE : locked;
        if (op->code == OP_WRITE || op->code == OP_INCREMENT || op->code >= OP_ALLOCATE ||
            (op->code == OP_COMPUTE && !locked && op->amount.mean > brief_seconds))
            return false;
    }
    return true;
}

static void note_search(ProgramFacts *survey, const Open *open, const Op *walk)
{
    const Program *program = survey->program;
    for (size_t i = 0; i < survey->search_count; i++)
        if (survey->searches[i].table == walk->target)
            return;
    const Op *acquire = open->count ? open->ops[open->count - 1] : NULL;
    *ARENA_PUSH(&survey->arena, survey->searches, survey->search_count) = (LookupFacts){
        .table = walk->target,
        .function = program->frames[walk->frame].function,
        .wrapper =
            acquire && only_searches(program, acquire) ? program->frames[acquire->frame].function : NONE};
}

/* From op `at` to the end of its entry or deferred work; gives the op after that. */
static uint32_t survey_steps(ProgramFacts *survey, const Expected *expected, uint32_t at)
{
    Open open = {0};
    for (const Op *op; (op = &survey->program->ops[at])->code != OP_END; at++) {
        bool runs = expected[at].count > 0 || expected[at].approximate;
        if (op->code == OP_DEFER) {
            survey->queue_used[op->target] |= runs;
            if (op->waits)
                note_blocking(survey, &open);
            at = survey_steps(survey, expected, at + 1) - 1;
        } else if (op->code >= OP_READ && op->code <= OP_CAS) {
            note_access(survey, &open, op);
        } else if (op->code == OP_ACQUIRE) {
            open_section(survey, &open, op);
        } else if (op->code == OP_RELEASE) {
            close_section(&open, op->target);
        } else if (op->code == OP_DISK || op->code == OP_SLEEP) {
            note_blocking(survey, &open);
        } else if (op->code == OP_WALK && runs) {
            note_search(survey, &open, op);
        }
    }
    /* What is still held stays so for a whole call, in which anything may happen. */
    note_blocking(survey, &open);
    return at + 1;
}

void program_facts_find(const Scenario *scenario, const Program *program, ProgramFacts *survey)
{
    *survey = (ProgramFacts){.scenario = scenario, .program = program};
    survey->objects = ARENA_NEW(&survey->arena, ObjectFacts, program->object_count);
    survey->locks = ARENA_NEW(&survey->arena, LockFacts, program->lock_count);
    survey->queue_used = ARENA_NEW(&survey->arena, bool, program->queue_count);
    name_objects(survey);
    Expected *expected = expected_of_ops(program);
    for (uint32_t at = 0; at < program->op_count;)
        at = survey_steps(survey, expected, at);
    free(expected);
}

void program_facts_free(ProgramFacts *survey)
{
    name_map_free(&survey->indices);
    arena_free(&survey->arena);
}
