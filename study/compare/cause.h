/* Why a change gains what it does, from the difference between two results. */
#ifndef STUDY_COMPARE_CAUSE_H
#define STUDY_COMPARE_CAUSE_H

#include "model/result/result.h"

/* Fills in `savings`, `cause` and `next_limit` of a change that has its run and its gain. */
void cause_explain(const Result *baseline, ChangeResult *change, Arena *arena);

/* Then cautions where the model is known to gain too little. */
void cause_warn_of_rigid_line(const Result *baseline, const ChangeResult *change, Arena *arena);

#endif
