/* What the source calls the memory that an instruction touches. */
#ifndef EVIDENCE_TRACE_SYMBOLS_DATA_NAMES_H
#define EVIDENCE_TRACE_SYMBOLS_DATA_NAMES_H

#include "evidence/trace/symbols/symbols.h"

typedef struct {
    const char *name;      /* such as stats.calls or dentry.d_lockref; NULL if nothing names it */
    uint64_t offset, size; /* of that member, in its variable, struct or array's element */
    uint64_t whole_size;   /* of that */
    bool is_element;
    bool lacks_type;       /* a variable's, which the unit of other code may have */
    const char *type_name; /* of the member, if it is a struct; else NULL */
    /* If it was found by a pointer with no index: the struct that that points to, and the access's place in
     * it. */
    bool has_whole;
    Dwarf_Die whole;
    uint64_t place_in_whole;
} DataName;

/* An instruction, and then the calls that led to it, the innermost first. */
typedef struct {
    const GuestAddress *code;
    size_t count;
} CodePath;

/* Of a variable that has a symbol. The units of the code tell its type. */
DataName data_name_of_global(Arena *arena, Symbols *symbols, GuestAddress data, uint64_t size, CodePath path);

/* Of any other memory, by the type of the pointer through which the instruction reaches it. A small struct
 * such as a lock is followed back through the callers, to the one that it is a member of. */
DataName data_name_by_type(Arena *arena, Symbols *symbols, Decoder *decoder, Instruction access,
                           uint64_t size, CodePath path);

/* Of another access to the struct that `neighbour` has whole, `distance` bytes from it. It has no name if it
 * lies outside. */
DataName data_name_beside(Arena *arena, const DataName *neighbour, int64_t distance, uint64_t size);

#endif
