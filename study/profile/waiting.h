/* How long a call waits for each lock and variable: spinning, asleep, or stalled on its line. */
#ifndef STUDY_PROFILE_WAITING_H
#define STUDY_PROFILE_WAITING_H

#include "base/names.h"
#include "model/result/result.h"

/* It goes by the object and not by the line, since a change may move a variable to another line. */
typedef struct {
    NamedValue *objects; /* seconds a call */
    size_t count;
    NameMap numbers;
} Waiting;

/* The names live in `arena`. */
Waiting waiting_of(const Result *result, Arena *arena);
double waiting_for(const Waiting *waiting, const char *object);
void waiting_free(Waiting *waiting);

#endif
