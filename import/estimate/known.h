/* What is known of kernels and libraries, from the tables in model/servers/linux/. */
#ifndef IMPORT_ESTIMATE_KNOWN_H
#define IMPORT_ESTIMATE_KNOWN_H

#include "base/memory.h"
#include "base/names.h"

typedef struct {
    const char *name;    /* a pattern */
    const char *callers; /* patterns, between blanks */
    const char *per;     /* NULL if the number of instances varies */
    const char *kind;
    double per_call; /* 0 if it varies */
    const char *guards;
} LockClass;

typedef enum { ROLE_WORK, ROLE_SPIN, ROLE_ENTRY, ROLE_IDLE } FunctionRole;

typedef struct {
    const char *patterns;
    FunctionRole role;
    const char *kind; /* of the lock that it spins on */
} SymbolRole;

typedef struct {
    Arena *arena;
    LockClass *classes;
    SymbolRole *roles;
    size_t class_count, role_count;
    NameMap role_of; /* symbols already looked up */
} Known;

/* `spinners` are the user's own spinning functions. */
void known_open(Known *known, Arena *arena, const char *const *spinners, size_t spinner_count);
void known_close(Known *known);

/* `symbol` must outlive `known`. */
const SymbolRole *known_role(Known *known, const char *symbol);
/* By a lock's name and its chief caller; either may be NULL. NULL if there is no such class. */
const LockClass *known_class(const Known *known, const char *name, const char *caller);

/* Without what tools and compilers append: "_[k]", " (inlined)", "+0x1c", ".isra.0". */
const char *plain_symbol(Arena *arena, const char *symbol);
/* "xpt_mutex" of "&xprt->xpt_mutex", and "i_lock_key" of "&sb->s_type->i_lock_key#3". */
const char *lock_member(Arena *arena, const char *name);

#endif
