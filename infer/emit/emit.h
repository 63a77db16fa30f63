/* A draft as a scenario that is short enough to read. Nothing else in import/ writes one. */
#ifndef INFER_EMIT_EMIT_H
#define INFER_EMIT_EMIT_H

#include "infer/draft/draft.h"

/* `heading` and `footing` are comments, or NULL. */
Scenario *emit_scenario(const Draft *draft, const char *heading, const char *footing, Error *error);

#endif
