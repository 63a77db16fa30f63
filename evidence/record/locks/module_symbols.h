/* Names for addresses in a program or library, from its symbols and debugging information, by libdw. */
#ifndef EVIDENCE_RECORD_LOCKS_MODULE_SYMBOLS_H
#define EVIDENCE_RECORD_LOCKS_MODULE_SYMBOLS_H

#include "base/memory.h"

/* Addresses are those in the file. Names live in the arena. */
typedef struct ModuleSymbols ModuleSymbols;

typedef struct {
    const char *text; /* NULL if nothing names it */
    bool is_exact;    /* the types lead to a lock there; else it is only a symbol, which may hold several */
} VariableName;

/* A file that cannot be read has no symbols. */
ModuleSymbols *module_symbols_open(Arena *arena, const char *path);
void module_symbols_close(ModuleSymbols *module);

/* As perf names it; or NULL. */
const char *module_function_at(ModuleSymbols *module, uint64_t address);

/* How a small function finds its caller. Offsets are in bytes; the last is from the caller's stack pointer.
 */
typedef struct {
    bool is_known, is_by_frame_pointer;
    int64_t frame_size, return_at;
} WrapperFrame;

/* Not known of a function that is too large to be only a wrapper. */
WrapperFrame module_wrapper_frame(ModuleSymbols *module, uint64_t address);

/* "file:line:column"; or NULL. */
const char *module_source_at(ModuleSymbols *module, uint64_t address);

/* Such as "cache.lock". Indexes are left out, so all the locks of an array have one name. */
VariableName module_lock_at(ModuleSymbols *module, uint64_t address);

/* Such as "cache->lock", of a lock `distance` bytes into what the pointer at `address` points to. */
VariableName module_lock_behind(ModuleSymbols *module, uint64_t address, uint64_t distance);

#endif
