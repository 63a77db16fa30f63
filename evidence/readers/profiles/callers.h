/* Who calls a function, by a profile's call graphs. */
#ifndef EVIDENCE_READERS_PROFILES_CALLERS_H
#define EVIDENCE_READERS_PROFILES_CALLERS_H

#include "evidence/readers/evidence.h"

enum { MOST_CALLERS = 32 };

typedef struct {
    const char *name;
    double share; /* of all samples */
} DirectCaller;

typedef struct {
    DirectCaller items[MOST_CALLERS]; /* largest first; of more, those that came first */
    size_t count;
} DirectCallers;

/* Each function costs a pass over the graphs, so one with under 5% of the samples is given none. Traces
 * overlap, and are left out. */
DirectCallers direct_callers(const Evidence *table, const SeenFunction *entry);

#endif
