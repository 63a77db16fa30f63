/* Whole studies of a scenario, which each function frees. Each fails the test rather than return NULL. */
#ifndef TESTS_SUPPORT_STUDY_H
#define TESTS_SUPPORT_STUDY_H

#include "study/compare/compare.h"
#include "tests/support/compile.h"

Result *run_and_free(Scenario *scenario, StudyOptions options);
Comparison *compare_and_free(Scenario *scenario, StudyOptions options); /* every change */

bool is_cautioned(const Result *result, const char *words);

#endif
