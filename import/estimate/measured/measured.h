/* A model around measured tables: of locks or of cachelines, alone or mapped on to a server. */
#ifndef IMPORT_ESTIMATE_MEASURED_MEASURED_H
#define IMPORT_ESTIMATE_MEASURED_MEASURED_H

#include "import/tables/givens.h"

bool measured_draft(const Givens *givens, Draft *draft, Error *error);

#endif
