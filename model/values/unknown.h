/* An input that is known only as a range or a few choices, and its prior. */
#ifndef MODEL_VALUES_UNKNOWN_H
#define MODEL_VALUES_UNKNOWN_H

#include "model/values/quantity.h"

/* A `between` or `one_of`, wherever it stands outside `observed` and `published`. */
typedef struct {
    const char *name; /* a parameter's name, or else its dotted path, such as machine.keep */
    const char *source;
    Unit unit;
    double low, high;
    const double *choices; /* of a one_of; else NULL */
    size_t choice_count;
} Unknown;

/* The prior's quantile function, and its inverse. A range is log-uniform, or uniform if it starts at 0. One
 * that lies from 80% to below 100% is log-uniform in what is left. */
double unknown_value(const Unknown *unknown, double quantile);
double unknown_quantile(const Unknown *unknown, double value);

#endif
