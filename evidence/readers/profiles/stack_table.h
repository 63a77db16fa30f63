/* A profile made of whole call stacks, which share their common frames in one graph. */
#ifndef EVIDENCE_READERS_PROFILES_STACK_TABLE_H
#define EVIDENCE_READERS_PROFILES_STACK_TABLE_H

#include "evidence/readers/profiles/function_table.h"

typedef struct {
    FunctionTable profile;
    uint32_t *slots; /* a node's index + 1, found by its parent and name */
    double *weights; /* of the stacks that end in each node */
    size_t slot_count;
    double weight; /* of all */
} StackTable;

void stack_table_start(StackTable *stacks, Scan *scan, Evidence *table);
/* The node for a frame under `caller`, which is NO_CALL for the outermost. */
uint32_t stack_table_enter(StackTable *stacks, uint32_t caller, Word frame);
/* Counts a stack that ends in `leaf`. Shares go by the weights. */
void stack_table_count(StackTable *stacks, uint32_t leaf, double samples, double weight);
/* Works out the shares and releases the rest. False if the profile is over a limit. */
bool stack_table_finish(StackTable *stacks, Error *error);

#endif
