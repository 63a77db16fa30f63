/* The shape of `study` and `published`. Other commands leave both unread, so they are checked here. */
#ifndef VALIDATE_STUDY_SCHEMA_H
#define VALIDATE_STUDY_SCHEMA_H

#include "model/scenario/scenario.h"

/* Tidies them as schema_check() does. */
bool study_schema_check(Scenario *scenario, Error *error);

#endif
