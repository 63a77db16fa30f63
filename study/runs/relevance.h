/* Which of a machine's figures can bear on a scenario. The doubt about the others would only cost runs. */
#ifndef STUDY_RUNS_RELEVANCE_H
#define STUDY_RUNS_RELEVANCE_H

#include "model/program/program.h"

/* False only for an unknown such as `machine.keep`, in a program that never uses that rule. */
bool unknown_is_relevant(const Program *program, const char *unknown);

#endif
