/* What does each change gain? Baseline and changes run in pairs, on the same draws and the same unknowns. */
#ifndef STUDY_COMPARE_COMPARE_H
#define STUDY_COMPARE_COMPARE_H

#include "base/notes.h"
#include "model/result/result.h"
#include "study/runs/options.h"

typedef struct {
    const char *name;
    const Scenario *scenario; /* with the edits made */
    const Node *edits;        /* copied into the answer; may be NULL */
} Variant;

/* The answer's changes are in the order of `variants`. */
Comparison *study_compare(const Scenario *baseline, const Variant *variants, size_t count,
                          const StudyOptions *options, Notes *notes, Error *error);

/* The same for changes of the scenario, each a name or `a+b`, made on top of the change `baseline`, which
 * may be NULL. With no names: every change that is not part of the baseline. */
Comparison *study_compare_changes(const Scenario *scenario, const char *baseline, const char *const *names,
                                  size_t count, const StudyOptions *options, Notes *notes, Error *error);

/* If the baseline is within `reach` of a measured rate, scales every rate and time so that it starts from
 * exactly that. Gains stay as they are. False if it is further off, and nothing was done. */
bool comparison_anchor(Comparison *comparison, double throughput, double reach);

#endif
