/* The answer of `list`: what is built in. */
#ifndef REPORT_ANSWERS_INPUTS_CATALOGUE_H
#define REPORT_ANSWERS_INPUTS_CATALOGUE_H

#include "report/render/output.h"

/* `shelf` is one kind of thing, such as "machines", or NULL for all. */
bool catalogue_report(const char *shelf, Output *output, Error *error);

#endif
