/* What DWARF says of one address of code: the scopes around it, and the variables in them. */
#ifndef EVIDENCE_TRACE_SYMBOLS_SCOPES_H
#define EVIDENCE_TRACE_SYMBOLS_SCOPES_H

#include "evidence/trace/symbols/image.h"

enum { MOST_SCOPES = 48 };

/* The function first, and then what is inlined in it. */
typedef struct {
    Dwarf_Die unit, dies[MOST_SCOPES];
    size_t count;
    uint64_t address; /* as DWARF has it */
} Scopes;

Scopes scopes_at(ElfFile *file, uint64_t address);

/* "file:line" in the function itself, and not in what it has inlined; or NULL. */
const char *scopes_source(ElfFile *file, uint64_t address);

/* Whether the name of the function, or of any that is inlined there, passes the test. */
bool scopes_have_name(ElfFile *file, uint64_t address, bool (*test)(const char *name));

/* The type of the variable that a symbol is, if the unit that holds `code` declares it. */
bool scopes_type_of_global(ElfFile *file, uint64_t code, const ElfSymbol *symbol, Dwarf_Die *type);

bool die_type(Dwarf_Die *die, Dwarf_Die *type);

#endif
