/* Which steps a long trace does without, to stay a model that can be read. Their counts stay with their
 * objects. */
#ifndef EVIDENCE_TRACE_ANALYSIS_PRUNING_H
#define EVIDENCE_TRACE_ANALYSIS_PRUNING_H

#include "evidence/trace/analysis/step_tree.h"

/* A kind of call, or a role. */
typedef struct {
    StepNode *root;
    double passes, share; /* the second of the calls; 0 for a role */
} TracedPath;

typedef struct {
    TracedPath *items;
    size_t count;
} TracedPaths;

bool paths_are_long(const Analysis *analysis, TracedPaths paths);

/* Whether no CPU ever waits for another there, whatever the machine. */
bool line_is_private(const TracedObject *line);

/* Counts every step on such a line as unlisted. */
void unlist_private_steps(const Analysis *analysis, TracedPaths paths);

/* Marks the rare steps that add little to their lines, and counts them as unlisted. */
void unlist_minor_steps(const Analysis *analysis, TracedPaths paths);

#endif
