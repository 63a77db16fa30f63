/* Source names for the guest's addresses: its functions, its variables, and by their types the objects on its
 * heap. */
#ifndef EVIDENCE_TRACE_SYMBOLS_SYMBOLS_H
#define EVIDENCE_TRACE_SYMBOLS_SYMBOLS_H

#include "evidence/trace/host/kernel.h"
#include "evidence/trace/instruction.h"
#include "evidence/trace/symbols/image.h"

typedef struct Symbols Symbols;

/* An address in a process; the kernel's are the same in all. */
typedef struct {
    uint32_t process;
    uint64_t address;
} GuestAddress;

/* The same in a file. */
typedef struct {
    ElfFile *file; /* NULL if none is there */
    uint64_t address;
} FileAddress;

Symbols *symbols_new(Arena *arena);
void symbols_close(Symbols *symbols);
ElfFile *symbols_open_file(Symbols *symbols, const char *path);

/* These take the texts of RESULT_MAPPINGS and RESULT_SECTIONS. */
void symbols_add_mappings(Symbols *symbols, const char *mappings);
void symbols_add_kernel(Symbols *symbols, const Kernel *kernel, const char *sections);

typedef struct {
    uint64_t *items;
    size_t count;
} KernelAddresses;

/* Of the functions of that name; none if no kernel was added. */
KernelAddresses symbols_find_in_kernel(Symbols *symbols, const char *function, bool in_modules);

FileAddress symbols_locate(Symbols *symbols, GuestAddress address);

/* Without a symbol, it is like "postgres+0x4a10"; or, if not even its start is known, the file's name in
 * brackets. */
const char *symbols_function(Symbols *symbols, GuestAddress code);

#endif
