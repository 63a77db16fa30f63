#include "model/lock_kinds.h"

#include <string.h>

#define ROW(KIND, word, ...) [LOCK_##KIND] = {.name = #word, __VA_ARGS__},
const LockTraits lock_traits[LOCK_KIND_COUNT] = {LOCK_KINDS(ROW)};

LockKind lock_kind_named(const char *name)
{
    for (LockKind kind = 0; name && kind < LOCK_KIND_COUNT; kind++)
        if (strcmp(lock_traits[kind].name, name) == 0)
            return kind;
    return LOCK_DEFAULT;
}
