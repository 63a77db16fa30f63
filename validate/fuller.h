/* What a sketch's finer keys and edits add. Some patches have a second sketch that uses them, and are scored
 * with each. The score of the patches is that of the first sketches alone. */
#ifndef VALIDATE_FULLER_H
#define VALIDATE_FULLER_H

#include "validate/patches.h"

/* The same cases, in the same order. */
typedef struct {
    PatchScores *given, *fuller;
} FullerScores;

/* With no names, every case that has a fuller sketch. */
bool fuller_validate(const char *const *names, size_t count, const StudyOptions *options,
                     FullerScores *scores, Error *error);
void fuller_scores_free(FullerScores *scores);

#endif
