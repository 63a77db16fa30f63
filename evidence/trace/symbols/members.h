/* From an offset in a type to the member that lies there. */
#ifndef EVIDENCE_TRACE_SYMBOLS_MEMBERS_H
#define EVIDENCE_TRACE_SYMBOLS_MEMBERS_H

#include "evidence/trace/symbols/scopes.h"

typedef struct {
    const char *path; /* such as ".stats.calls"; "" for the whole */
    Dwarf_Die type;
    uint64_t offset, size; /* the offset is within an element, of any array that has lost its index */
    uint64_t stride;       /* of the innermost such array; or 0 */
} TypeMember;

/* It stops at a lock or an atomic, whose insides are nobody's business. Large arrays lose their index, and so
 * does the outermost. False if the offset lies outside the type, or in its padding. */
bool member_at(Arena *arena, Dwarf_Die *type, uint64_t offset, uint64_t size, TypeMember *member);

/* Of `type` and the structs of more than `least_size` bytes that are embedded in it, the innermost that holds
 * the offset. That is then one into this struct. */
Dwarf_Die type_innermost_at(Dwarf_Die type, uint64_t *offset, uint64_t least_size);

uint64_t type_size(Dwarf_Die *type);    /* 0 if it is not known */
const char *type_name(Dwarf_Die *type); /* of a struct or class; else NULL */
bool type_is_opaque(Dwarf_Die *type);   /* a lock, an atomic or a list */
bool type_pointee(Dwarf_Die *type, Dwarf_Die *pointee);

#endif
