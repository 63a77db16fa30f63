/* What limits a scenario, from how full each resource is and who waits for it. */
#ifndef STUDY_PROFILE_BOTTLENECK_H
#define STUDY_PROFILE_BOTTLENECK_H

#include "model/result/result.h"

/* Fills in result->bottleneck from the rest of it. */
void bottleneck_find(Result *result);

/* As the subject of a sentence: "the lock sp_lock", "CPU time". */
void bottleneck_subject(const Bottleneck *bottleneck, Text *words);

#endif
