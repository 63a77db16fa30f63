/* What to buy: how many servers of each configuration carry a rate, and what they cost. */
#ifndef STUDY_CAPACITY_PURCHASE_H
#define STUDY_CAPACITY_PURCHASE_H

#include "model/result/result.h"
#include "study/sweep/grid.h"

typedef enum { COST_PRICE, COST_WATTS, COST_COUNT } CostKind;

extern const char *const cost_names[COST_COUNT]; /* as flags and as fields */

/* Starts zeroed. */
typedef struct {
    uint32_t spares;
    double *costs[COST_COUNT]; /* of one server at each point of the grid; NULL if none was given */
} PurchaseTerms;

/* Each text is an amount, which all servers cost, or NAME=AMOUNT,... where NAME is one of the grid's values,
 * or PATH=VALUE. A server costs the sum of those that apply to it. They live as long as the grid. */
bool purchase_read_costs(PurchaseTerms *terms, CostKind kind, const char *const *texts, size_t count,
                         Grid *grid, Error *error);

/* Counts include the spares. All are infinite if the servers may carry nothing. */
typedef struct {
    double servers;           /* enough at the low end of the capacity's interval */
    double fewest;            /* at its high end */
    double costs[COST_COUNT]; /* of `servers`; NaN if not given */
} Purchase;

Purchase purchase_for(const PurchaseTerms *terms, size_t point, Estimate capacity, double rate);

#endif
