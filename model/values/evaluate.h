/* From a node to a number: literals, $parameters, arithmetic, unknowns and distributions. */
#ifndef MODEL_VALUES_EVALUATE_H
#define MODEL_VALUES_EVALUATE_H

#include "model/values/distribution.h"
#include "model/values/unknown.h"
#include "model/yaml/node.h"

/* One value for each of some unknowns, by name. Unknowns left out take the middle of their prior. */
typedef struct {
    const char *const *names;
    const double *values;
    size_t count;
} Member;

typedef struct Evaluator Evaluator;

/* For the nodes of `root`, a scenario's or a machine's tree. `member` may be NULL. */
Evaluator *evaluator_new(const Node *root, const Member *member);
void evaluator_free(Evaluator *evaluator);
void evaluator_set_clock(Evaluator *evaluator, double hertz); /* from now on, cycles are time */
/* The machine's clock times its work_per_cycle, for `slower_than`. A fitted scenario keeps that of its fit.
 */
void evaluator_set_work_rate(Evaluator *evaluator, double hertz);
bool evaluator_used(const Evaluator *evaluator, const char *parameter);

/* Cycles stay cycles. */
bool evaluate_quantity(Evaluator *evaluator, const Node *node, Quantity *quantity, Error *error);

/* The prior of a `between` or `one_of`; its choices live in `arena`, and its texts in the node. */
bool evaluate_unknown(Evaluator *evaluator, const Node *node, Arena *arena, Unknown *unknown, Error *error);

/* These leave the result as it is when `node` is NULL, so set it to the default first. They refuse
 * another unit, and what is negative or not finite. */
bool evaluate(Evaluator *evaluator, const Node *node, Unit unit, double *value, Error *error);
bool evaluate_chance(Evaluator *evaluator, const Node *node, double *chance, Error *error);
/* An unknown or arithmetic is rounded; a literal must be whole. */
bool evaluate_count(Evaluator *evaluator, const Node *node, uint32_t least, uint32_t most, uint32_t *count,
                    Error *error);
bool evaluate_flag(const Node *node, bool *flag, Error *error);
/* The outcomes of an empirical distribution are pushed on to `outcomes`. */
bool evaluate_distribution(Evaluator *evaluator, const Node *node, Unit unit, Distribution *distribution,
                           Outcomes *outcomes, Error *error);

#endif
