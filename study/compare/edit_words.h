/* What a change's edits do, in a sentence. */
#ifndef STUDY_COMPARE_EDIT_WORDS_H
#define STUDY_COMPARE_EDIT_WORDS_H

#include "model/yaml/node.h"

/* Adds "It removes a and b, and sets work to 1us. ", or nothing if `edits` is NULL or empty. */
void edits_describe(const Node *edits, Text *words);

#endif
