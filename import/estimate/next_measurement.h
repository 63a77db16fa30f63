/* Which measurement would improve the model most, going by the tables that are missing. */
#ifndef IMPORT_ESTIMATE_NEXT_MEASUREMENT_H
#define IMPORT_ESTIMATE_NEXT_MEASUREMENT_H

#include "import/tables/givens.h"

NextMeasurement next_measurement(const Givens *givens, bool knows_rate, bool has_locks);

#endif
