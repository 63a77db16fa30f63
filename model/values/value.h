/* What the parts of the evaluator share: values with dimensions, before a unit is asked of them. */
#ifndef MODEL_VALUES_VALUE_H
#define MODEL_VALUES_VALUE_H

#include "base/names.h"
#include "model/values/evaluate.h"

/* A distribution apart from its mean. */
typedef struct {
    Distribution distribution; /* first_outcome is where the outcomes were last pushed */
    Outcome *outcomes;
} Spread;

typedef struct {
    double number;           /* of a distribution, the mean */
    int time, bytes, cycles; /* powers: a bandwidth is {-1, 1, 0} */
    bool unknown;            /* it depends on a `between` or `one_of` */
    bool derived;            /* it came from an unknown or from arithmetic */
    Spread *spread;          /* NULL unless it is random */
} Value;

typedef struct {
    const Node *node;
    enum { PARAMETER_NEW, PARAMETER_OPEN, PARAMETER_KNOWN } state;
    bool used;
    Value value;
} Parameter;

struct Evaluator {
    /* Each form of value may hold any other, so they reach one another through this. */
    bool (*read)(Evaluator *evaluator, const Node *node, Value *value, Error *error);
    Arena arena;
    double clock;        /* 0 until it is set */
    double work_rate;    /* that `slower_than` compares with; 0: none, and it is 1 */
    bool is_rate_fitted; /* so the machine's is not used */
    size_t depth;
    Parameter *parameters;
    size_t parameter_count;
    NameMap parameter_numbers, member_numbers;
    double *member_values;
    NameMap
        remembered_numbers; /* by the node's address: a step is evaluated once for each path of calls to it */
    Value *remembered;
    size_t remembered_count;
};

bool value_of_node(Evaluator *evaluator, const Node *node, Value *value, Error *error);
bool value_of_expression(Evaluator *evaluator, const Node *scalar, Value *value, Error *error);
/* `word` is the entry that names the shape. */
bool value_of_distribution(Evaluator *evaluator, const Node *map, const Node *word, Value *value,
                           Error *error);
/* Values that are neither random nor negative, in one unit. They live in the evaluator's arena. */
Value *value_of_list(Evaluator *evaluator, const Node *list, Error *error);
/* The same for [low, high]. */
Value *value_of_range(Evaluator *evaluator, const Node *list, Error *error);

/* A value that is not random. */
bool value_of_fixed(Evaluator *evaluator, const Node *node, Value *value, Error *error);

/* `node` is where the value came from. */
bool value_to_quantity(Evaluator *evaluator, const Node *node, Value value, Quantity *quantity, Error *error);
bool value_in_unit(Evaluator *evaluator, const Node *node, Value value, Unit unit, double *number,
                   Error *error);
const char *value_as_typed(Evaluator *evaluator, const Node *node);

Value value_from(Quantity quantity);
/* For a change that other users of a parameter must not see. */
Spread *value_copy_spread(Evaluator *evaluator, const Spread *spread);
/* Gives both the same unit, if they can have one. */
bool value_unify(const Evaluator *evaluator, Value *a, Value *b);
/* Counts one more level of brackets or parameters; the caller takes it off `depth` if this is true. */
bool value_descend(Evaluator *evaluator, Place place, Error *error);

#endif
