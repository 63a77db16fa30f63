/* A study's gain, or its metric, against one input. */
#ifndef CALIBRATE_VALIDATE_STUDY_CURVE_H
#define CALIBRATE_VALIDATE_STUDY_CURVE_H

#include "calibrate/validate/studies.h"

typedef struct {
    const char **items;
    size_t count;
} ScalarList;

/* Empty if `list` is NULL. The result lives in `arena`. */
bool scalar_list_read(const Node *list, Arena *arena, ScalarList *scalars, Error *error);

/* `request` is one item of the study's `curves`. */
bool study_curve_run(const Scenario *scenario, const Node *request, const StudyOptions *options, Study *study,
                     StudyCurve *curve, Error *error);

#endif
