/* Reading what was published after a change, and judging a prediction by it. */
#ifndef VALIDATE_PUBLISHED_H
#define VALIDATE_PUBLISHED_H

#include "validate/studies.h"

/* X, {value: X}, {between: [A, B]}, {at_least: X} or {at_most: X}. */
bool published_read_range(const Node *node, Unit unit, double *low, double *high, Error *error);

/* Fills in the figures and the verdict of `change`, whose `result` is set. */
bool published_judge(const Scenario *scenario, Study *study, StudiedChange *change, Error *error);

#endif
