/* Simulating proposals, and choosing among them. */
#ifndef STUDY_ADVICE_TRIAL_H
#define STUDY_ADVICE_TRIAL_H

#include "study/advice/proposal.h"
#include "study/options.h"

/* Drops those whose edits are refused, and compares the rest with `scenario`. The answer's changes are in
 * the order of those that remain, each of which is given its gain. */
Comparison *trial_run(const Scenario *scenario, Proposals *proposals, const StudyOptions *options,
                      Notes *notes, Error *error);

/* Whether a gain stands clear of the noise, and is enough to be worth a patch. */
bool gain_is_worthwhile(Estimate gain);

/* The best of those about `subject`, or of all if it is NULL, other than `except`, which may be NULL. Of
 * fixes to one subject that gain alike, it is the one proposed first. NULL if none is worthwhile. */
const Proposal *trial_best(const Proposals *proposals, const char *subject, const Proposal *except);

#endif
