/* A study's gain, or its metric, against one input. */
#ifndef VALIDATE_STUDY_CURVE_H
#define VALIDATE_STUDY_CURVE_H

#include "validate/studies.h"

typedef struct {
    const char **items;
    size_t count;
} ScalarList;

/* The texts of a list of scalars, in `arena`. Empty if `list` is NULL. */
ScalarList scalar_list(const Node *list, Arena *arena);

/* `request` is one item of the study's `curves`. */
bool study_curve_run(const Scenario *scenario, const Node *request, const StudyOptions *options, Study *study,
                     StudyCurve *curve, Error *error);

#endif
