/* What the user should be told beside a drafted model. It is only ever added to. */
#ifndef INFER_GRAPH_CAVEATS_H
#define INFER_GRAPH_CAVEATS_H

#include "base/memory.h"
#include "base/notes.h"

typedef struct {
    Arena *arena;
    Notes *warnings; /* for files that contradict each other; may be NULL */
    Notes assumptions, questions;
    const char *basis; /* what even the shortest advice must say of the files, in whole sentences; or NULL */
    const char *caution; /* whole sentences that the answer must start with; or NULL */
} Caveats;

/* Each takes whole sentences: a guess for the user to check, or something that only the user can say. */
void caveats_assume(Caveats *caveats, const char *format, ...) PRINTF_LIKE(2);
void caveats_ask(Caveats *caveats, const char *format, ...) PRINTF_LIKE(2);
void caveats_ask_first(Caveats *caveats, const char *format, ...) PRINTF_LIKE(2);

void caveats_rest_on(Caveats *caveats, const char *sentences); /* adds to the basis */

#endif
