/* Real locks. Each kind is a file in locks/ and a row in lock_table.c. */
#ifndef CALIBRATE_NATIVE_LOCK_H
#define CALIBRATE_NATIVE_LOCK_H

#include <ck_spinlock.h>
#include <stdalign.h>

#include "base/instructions.h"
#include "model/program/program.h"

/* A thread's place in a queue of waiters. */
typedef struct {
    alignas(PROCESSOR_APART) ck_spinlock_mcs_context_t link;
} QueueNode;

/* One thread's section under one lock. */
typedef struct {
    char *word;
    const Lock *lock;
    const struct NativeLock *base;
    bool shared;
    uint32_t tries;    /* earlier ones of this section, which had to be run again */
    unsigned sequence; /* seqlock: what the reader saw */
    QueueNode *node;   /* its own until the section ends */

    uint32_t thread;
    QueueNode *waiting;      /* a node for each thread, used only while it waits */
    double turns_per_second; /* of processor_work() */
} NativeHold;

typedef struct NativeLock {
    size_t bytes, alignment;     /* with a base kind, these bytes follow the base's */
    void (*prepare)(char *word); /* NULL if zeroes will do */
    void (*acquire)(NativeHold *hold);
    bool (*release)(NativeHold *hold); /* false if the section must be run again */
    bool (*is_free)(const NativeHold *hold);
    const char *refusal; /* why the kind cannot be run; then the rest is not set */
} NativeLock;

const NativeLock *native_lock(LockKind kind);

/* For kinds that have a base. */
static inline void *native_lock_own_word(const NativeHold *hold)
{
    return hold->word + hold->base->bytes;
}

bool native_lock_base_is_free(const NativeHold *hold);

/* For kinds whose 32-bit word is 0 when they are free. */
bool native_lock_word_is_zero(const NativeHold *hold);

/* Through the kernel, as exactly as its timers allow. */
void native_sleep(double seconds);

#endif
