/* The state of one native run: what all its threads share, and what each has to itself. */
#ifndef CALIBRATE_NATIVE_STAGE_H
#define CALIBRATE_NATIVE_STAGE_H

#include "calibrate/native/layout.h"
#include "calibrate/native/lock.h"
#include "calibrate/native/twin.h"
#include "sim/core/draw.h"
#include "sim/server/chains.h"

/* A step, with what can be looked up beforehand. */
typedef struct NativeStep NativeStep;
struct NativeStep {
    OpCode code;
    bool has_one_address, spans_lines;
    char *address; /* of the first instance */
    const Object *object;
    const NativeLock *kind;
    const NativeStep *jump;
    const Op *op;
};

typedef struct {
    _Atomic uint32_t key; /* plus one */
    _Atomic double filled;
} Remembered;

typedef struct {
    Remembered *entries;
    _Atomic double flushed;
} CacheContents;

typedef struct {
    const NativeStep *acquire;
    NativeHold hold;
} NativeSection;

typedef struct NativeRun NativeRun;

typedef struct {
    QueueNode nodes[LIMIT_LOCK_DEPTH];
    const NativeRun *stage;
    uint32_t cpu;
    uint64_t stream, draws, next_draw;
    double turns_per_second;

    uint32_t keys[LIMIT_KEYS];
    uint64_t request, drawn_in[LIMIT_KEYS]; /* counted from 1; and the one for which each key was drawn */
    struct {
        uint32_t index, last;
    } loops[LIMIT_LOOP_DEPTH + 1];
    NativeSection held[LIMIT_LOCK_DEPTH];
    uint32_t held_count, nodes_used; /* a bit for each node */
    uint32_t tries;                  /* of the section that is to be run again */
    double *tickers, *free_items;

    uint64_t requests, steps;
    double turns_asked, seconds;
} Actor;

struct NativeRun {
    const TwinPlan *plan;
    const Program *program;
    Arena arena;
    NativeMemory layout;
    NativeStep *cues;
    Actor *actors;
    QueueNode *waiting;
    Dice dice;
    const Alias **skews; /* for each key; NULL if it is uniform */
    const Link **tables;
    CacheContents *caches;
    bool uses_rcu, may_sleep;
    atomic_uint ready;
};

/* Made one draw ahead, so that the step that needs it does not wait for the hash. */
static inline uint64_t actor_draw(Actor *actor)
{
    uint64_t key = actor->next_draw;
    actor->next_draw = hash_mix(actor->stream, actor->draws++);
    return key;
}

static inline uint32_t actor_key(Actor *actor, uint32_t key)
{
    if (actor->drawn_in[key] != actor->request) {
        uint32_t count = actor->stage->program->keys[key].count;
        const Alias *skew = actor->stage->skews[key];
        actor->keys[key] =
            skew ? draw_alias(skew, count, actor_draw(actor)) : draw_below(count, actor_draw(actor));
        actor->drawn_in[key] = actor->request;
    }
    return actor->keys[key];
}

static inline uint32_t actor_pick(Actor *actor, Pick pick)
{
    const Program *program = actor->stage->program;
    switch (pick.kind) {
    case PICK_CONSTANT:
        return pick.which;
    case PICK_KEY:
        return actor_key(actor, pick.which);
    case PICK_LOOP:
        return actor->loops[pick.which].index;
    case PICK_GROUP:
        return program->cpu_groups[pick.which * program->cpu_count + actor->cpu];
    case PICK_POOL:
        return program->cpus[actor->cpu].pool;
    default:
        return actor->cpu;
    }
}

static inline uint32_t actor_pick_among(Actor *actor, Pick pick, uint32_t count)
{
    if (count <= 1)
        return 0;
    uint32_t value = actor_pick(actor, pick);
    return value < count ? value : value % count;
}

/* Runs requests back to back for the plan's duration. */
void actor_perform(Actor *actor);

/* Any step that only branches or keeps count. Gives the next. */
const NativeStep *actor_branch(Actor *actor, const NativeStep *cue);

#endif
