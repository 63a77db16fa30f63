/* The emitter's parts: names, terms and steps as nodes. */
#ifndef INFER_EMIT_VALUES_H
#define INFER_EMIT_VALUES_H

#include "infer/draft/draft.h"

/* Any text may be a name, but for the one that a mapping of names takes as its annotation. */
const char *emit_name(const char *name);

/* The mapping under `key`, which is made if it is not there. */
Node *emit_map(Arena *arena, Node *parent, const char *key);
/* These put nothing, and give NULL, for a NULL value. */
Node *emit_text(Arena *arena, Node *map, const char *key, const char *text);
Node *emit_term(Arena *arena, Node *map, const char *key, const Term *term);
/* {word: [low, high]} */
Node *emit_pair(Arena *arena, const char *word, const Term *low, const Term *high);
Node *emit_inference(Arena *arena, Inference inference);

/* So many packages of so many cores, with the hand-offs within one and between two. */
Node *emit_plain_machine(Arena *arena, uint32_t cores, uint32_t packages, Inference near, Inference far);

/* Appends them to `list`, and gives it. */
Node *emit_steps(Arena *arena, Node *list, const DraftSteps *steps);

#endif
