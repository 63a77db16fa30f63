/* Simulating proposals, and choosing among them. */
#ifndef STUDY_ADVISE_SCREENING_H
#define STUDY_ADVISE_SCREENING_H

#include "base/notes.h"
#include "study/advise/proposal.h"
#include "study/runs/options.h"

/* Drops those whose edits are refused, and compares the rest with `scenario`. The answer's changes are in
 * the order of those that remain, each of which is given its gain. */
Comparison *trial_run(const Scenario *scenario, Proposals *proposals, const StudyOptions *options,
                      Notes *notes, Error *error);

/* Whether a screened gain deserves a closer look. */
bool gain_is_promising(Estimate gain);

/* Whether a fresh gain is enough to be worth a patch, and either stands clear of its noise or bears out a
 * screened gain that did. */
bool gain_is_confirmed(Estimate fresh, Estimate screened);

/* Whether a fresh gain is next to nothing, which is more than not being confirmed. */
bool gain_is_negligible(Estimate fresh);

/* The best of those about `subject`, or of all if it is NULL, other than `except`, which may be NULL. Of
 * fixes to one subject that gain alike, it is the one proposed first. NULL if none is promising. */
const Proposal *trial_best(const Proposals *proposals, const char *subject, const Proposal *except);

/* Drops the last resorts, if some other proposal would do as a fix. */
void trial_drop_last_resorts(Proposals *proposals);

#endif
