/* Which measurement would improve the model most, going by the tables that are missing. */
#ifndef INFER_ESTIMATE_NEXT_MEASUREMENT_H
#define INFER_ESTIMATE_NEXT_MEASUREMENT_H

#include "infer/tables/givens.h"

NextMeasurement next_measurement(const Givens *givens, bool knows_rate, bool has_locks);

#endif
