/* The answer of `validate --only patches`. */
#ifndef REPORT_ANSWERS_VALIDATION_PATCHES_REPORT_H
#define REPORT_ANSWERS_VALIDATION_PATCHES_REPORT_H

#include "report/render/output.h"
#include "validate/patches.h"

void patches_report(const PatchScores *scores, Output *output);

#endif
