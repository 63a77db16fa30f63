/* A model around measured tables: of locks or of cachelines, alone or mapped on to a server. */
#ifndef INFER_ESTIMATE_MEASURED_MEASURED_H
#define INFER_ESTIMATE_MEASURED_MEASURED_H

#include "infer/tables/givens.h"

bool measured_draft(const Givens *givens, Draft *draft, Error *error);

#endif
