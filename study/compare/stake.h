/* How much waiting a change moves. The model errs about waiting, and not about private work. */
#ifndef STUDY_COMPARE_STAKE_H
#define STUDY_COMPARE_STAKE_H

#include "study/runs/treatment.h"

/* Each is -log(1 - r), where r is a part of a call's CPU time. */

/* The waiting that falls for each lock and variable, or for a loss that which rises, beyond noise. */
double stake_of_change(const Treatment *changed);

/* All of a result's waiting. */
double stake_of_all_waiting(const Result *result);

#endif
