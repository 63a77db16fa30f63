/* All the calls of one kind, laid over one another. */
#ifndef EVIDENCE_TRACE_ANALYSIS_STEP_TREE_H
#define EVIDENCE_TRACE_ANALYSIS_STEP_TREE_H

#include "evidence/trace/analysis/analysis.h"

typedef struct {
    const char *function;
    double instructions;
} WorkShare;

/* Instructions between two steps, over all passes. */
typedef struct {
    double instructions;
    WorkShare *shares;
    size_t share_count;
} Gap;

typedef struct StepNode StepNode;

/* One function's use of one object, within a call or a hold. A root has no object. */
struct StepNode {
    const char *function;
    TracedObject *object;
    UseKind kind;
    const Context *context; /* the commonest, whose function at `depth` is `function` */
    size_t depth;
    double count, positions;
    Gap before, tail;       /* the second follows its last child */
    double atomics, misses; /* within it, that no step stands for */
    Majority previous;
    double follows_previous;
    StepNode **children;
    size_t child_count;
    const StepNode *head; /* of the run of steps that it goes with */
    bool is_minor;        /* and so is not written */
};

void gap_add(Arena *arena, Gap *gap, const char *function, double instructions);

bool step_is_worth_writing(const Analysis *analysis, const StepNode *step);

/* Counts the step's object among those that are written, and may take its place in the source from it. */
void step_uses_object(const Analysis *analysis, const StepNode *step);

/* Appends the steps of one pass of `parent`, which is passed so many times. */
void step_tree_write(const Analysis *analysis, StepNode *parent, double passes, Node *steps);

#endif
