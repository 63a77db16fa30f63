/* Whether some kind of request, pool or thread had stopped making progress when a run ended. */
#ifndef STUDY_RUNS_STARVATION_H
#define STUDY_RUNS_STARVATION_H

#include "study/workers/runner.h"

/* Whole sentences, to be freed; NULL if all made progress. */
char *starvation_words(const Run *run);

#endif
