/* Two limits that are equally tight hide each other: neither fix gains alone. So the most thorough fixes of
 * the hottest subjects are also tried together. */
#ifndef STUDY_ADVISE_JOINT_H
#define STUDY_ADVISE_JOINT_H

#include "study/advise/proposal.h"

/* One that makes the edits of both. */
Proposal proposal_join(Arena *arena, const Proposal *first, const Proposal *second);

void joint_add(Arena *arena, Proposals *proposals);

/* Once they have gains: drops the joint proposals that a plan would reach one step at a time. */
void joint_drop_needless(Proposals *proposals);

#endif
