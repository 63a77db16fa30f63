/* What the source calls the memory that an instruction touches. */
#ifndef EVIDENCE_TRACE_SYMBOLS_DATA_NAMES_H
#define EVIDENCE_TRACE_SYMBOLS_DATA_NAMES_H

#include "evidence/trace/symbols/symbols.h"

typedef struct {
    const char *name;      /* such as stats.calls or dentry.d_lockref; NULL if nothing names it */
    uint64_t offset, size; /* of that member, in its variable, struct or array's element */
    uint64_t whole_size;   /* of that */
    bool is_element;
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

#endif
