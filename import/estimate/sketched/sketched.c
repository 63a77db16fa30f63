#include "import/estimate/sketched/sketched.h"

#include "import/estimate/measured/measured.h"

/* The profile's spinning stands for a lock table that has waits and no holds. */
bool sketched_draft(const Givens *givens, Draft *draft, Error *error)
{
    return measured_draft(givens, draft, error);
}
