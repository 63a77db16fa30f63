/* What is known of kernels and libraries, from the tables in model/servers/linux/. */
#ifndef INFER_PROFILE_CATALOG_H
#define INFER_PROFILE_CATALOG_H

#include "base/memory.h"
#include "base/names.h"
#include "evidence/readers/scan/patterns.h"

typedef struct {
    const char *name;    /* patterns, between blanks */
    const char *callers; /* patterns, between blanks */
    const char *per;     /* NULL if the number of instances varies */
    const char *kind;
    double per_call; /* 0 if it varies */
} LockClass;

/* symbol-roles.tsv says what each means. */
typedef enum {
    ROLE_WORK,
    ROLE_SPIN,
    ROLE_ENTRY,
    ROLE_READER,
    ROLE_SYSTEM_CALL,
    ROLE_SIGNAL,
    ROLE_IDLE
} FunctionRole;

typedef struct {
    const char *patterns;
    FunctionRole role;
    const char *kind;       /* of the lock that it waits for or leads into; may be NULL */
    const char *other_kind; /* that it serves too; may be NULL */
} SymbolRole;

typedef struct {
    Arena *arena;
    const char *const *spinners;
    size_t spinner_count;
    LockClass *classes;
    SymbolRole *roles;
    size_t class_count, role_count;
} SymbolCatalog;

/* `spinners` are the user's own spinning functions. */
SymbolCatalog catalog_read(Arena *arena, const char *const *spinners, size_t spinner_count);

const SymbolRole *catalog_role(const SymbolCatalog *catalog, const char *symbol);
/* By a lock's name, its chief caller and its kind; any may be NULL. NULL if there is no such class. */
const LockClass *catalog_class(const SymbolCatalog *catalog, const char *name, const char *caller,
                               const char *kind);

/* Without what tools and compilers append: "_[k]", " (inlined)", "+0x1c", ".isra.0". */
const char *plain_symbol(Arena *arena, const char *symbol);
/* That, and without the argument list of C++. */
const char *bare_symbol(Arena *arena, const char *symbol);
/* Whether a user who typed `name` meant the symbol: it may lack those parts, and its namespaces. */
bool symbol_is_meant(Arena *arena, const char *name, const char *symbol);
/* "xpt_mutex" of "&xprt->xpt_mutex", and "i_lock_key" of "&sb->s_type->i_lock_key#3". */
const char *lock_member(Arena *arena, const char *name);

#endif
