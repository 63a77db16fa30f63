/* The flags that `measure` and `record` share. */
#ifndef CLI_CALL_COUNT_H
#define CLI_CALL_COUNT_H

#include "cli/call.h"
#include "evidence/record/counters/process.h"

/* A command has no duration unless one is given. */
bool call_count_plan(const Call *call, CountPlan *plan, Error *error);

#endif
