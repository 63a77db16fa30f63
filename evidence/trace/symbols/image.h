/* One ELF file, or one section of a module, at the addresses that the guest gave it. */
#ifndef EVIDENCE_TRACE_SYMBOLS_IMAGE_H
#define EVIDENCE_TRACE_SYMBOLS_IMAGE_H

#include <elfutils/libdwfl.h>
#include <glib.h>

#include "base/memory.h"

/* Between a file's name and an address in it, for what has no name of its own. */
#define NAMELESS_MARK "+0x"

typedef struct {
    uint64_t start, size;
    const char *name; /* as the linker has it */
    bool is_function;
    int rank; /* among the names of one address, the least is the plainest */
} ElfSymbol;

/* Addresses here are the file's own. */
typedef struct {
    Arena *arena;
    const char *name;
    Dwfl *session;
    Dwfl_Module *module; /* NULL if the file cannot be read */
    ElfSymbol *symbols;  /* in order of address */
    size_t symbol_count;
    GHashTable *units; /* what scopes.c has read of each compilation unit */
    GHashTable *flows; /* and definitions.c of each function */
} ElfFile;

ElfFile *elf_file_open(Arena *arena, const char *path);
void elf_file_close(ElfFile *file);

const ElfSymbol *elf_symbol_at(const ElfFile *file, uint64_t address); /* or NULL */
/* As the source has it: without a C++ function's parameters, or what the compiler adds to a clone. */
const char *elf_symbol_name(const ElfFile *file, const ElfSymbol *symbol);
/* Whether it starts the function that a user calls so, with or without its namespace. */
bool elf_symbol_starts(const ElfFile *file, const ElfSymbol *symbol, const char *function);

/* The bytes from there to the end of the section; or NULL. */
const uint8_t *elf_bytes_at(const ElfFile *file, uint64_t address, size_t *length);

/* Where a mapping of the file from `offset` puts its first byte. False if no segment is there. */
bool elf_address_of_offset(const ElfFile *file, uint64_t offset, uint64_t *address);

#endif
