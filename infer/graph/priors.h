/* The ranges for what no file says, from priors.tsv. */
#ifndef INFER_GRAPH_PRIORS_H
#define INFER_GRAPH_PRIORS_H

#include "base/memory.h"
#include "evidence/inference.h"

/* The table must have the name; a test holds it to every name that the code gives as a literal. */
Inference prior(Arena *arena, const char *name);
/* A prior that is a factor, times `value`, which is in `unit`. */
Inference prior_times(Arena *arena, const char *name, double value, Unit unit);

#endif
