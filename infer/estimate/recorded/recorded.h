/* A model from `hotline record`'s count of every acquisition, which shows a lock long before it is a limit.
 */
#ifndef INFER_ESTIMATE_RECORDED_RECORDED_H
#define INFER_ESTIMATE_RECORDED_RECORDED_H

#include "infer/tables/givens.h"

/* `givens->tables.locks` is such a count. */
bool recorded_draft(const Givens *givens, Draft *draft, Error *error);

#endif
