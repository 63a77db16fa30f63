/* The `model_error` that best explains the outcomes of real patches, and each case's gain with its group left
 * out of that. */
#ifndef VALIDATE_LEARNING_H
#define VALIDATE_LEARNING_H

#include "validate/patches.h"

/* Sets `learnt`, and the gain of every case that was answered. */
void learning_leave_each_out(PatchScores *scores);

#endif
