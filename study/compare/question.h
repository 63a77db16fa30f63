/* A change that could not act, as the model stands. That says more about the model than about the change. */
#ifndef STUDY_COMPARE_QUESTION_H
#define STUDY_COMPARE_QUESTION_H

#include "study/runs/treatment.h"

/* Why the edits, which may be NULL, found nothing to act on, as a clause; NULL if they did act. */
const char *question_find(const Treatment *changed, const Result *baseline, const Node *edits, Arena *arena);

#endif
