/* What code does to a variable or a lock. */
#ifndef EVIDENCE_USE_KIND_H
#define EVIDENCE_USE_KIND_H

#include <stdbool.h>
#include <string.h>

typedef enum {
    USE_READ,
    USE_WRITE,
    USE_INCREMENT,
    USE_ATOMIC,
    USE_CAS,
    USE_HOLD,
    USE_SHARED_HOLD,
    USE_KIND_COUNT
} UseKind;

/* Up to USE_HOLD, these are a scenario's steps. */
static inline const char *use_kind_name(UseKind kind)
{
    static const char *const names[] = {"read", "write", "increment", "atomic", "cas", "lock", "read_lock"};
    return names[kind];
}

static inline UseKind use_kind_named(const char *name, UseKind fallback)
{
    for (UseKind kind = USE_READ; name && kind < USE_KIND_COUNT; kind++)
        if (strcmp(name, use_kind_name(kind)) == 0)
            return kind;
    return fallback;
}

static inline bool use_is_hold(UseKind kind)
{
    return kind >= USE_HOLD;
}

static inline bool use_only_reads(UseKind kind)
{
    return kind == USE_READ || kind == USE_SHARED_HOLD;
}

/* A hold has one to take the lock, and one to release it. */
static inline int use_atomics(UseKind kind)
{
    return (kind >= USE_ATOMIC) + use_is_hold(kind);
}

#endif
