/* A number that was read, stated or reasoned out: its range, where it came from, and why. */
#ifndef EVIDENCE_INFERENCE_H
#define EVIDENCE_INFERENCE_H

#include <math.h>

#include "model/values/quantity.h"
#include "model/yaml/node.h"

typedef struct {
    double low, high;
} Range;

/* Zeroed, it stands for a number that nothing gave. */
typedef struct {
    Range range; /* in base units; the ends are equal if it is known */
    Unit unit;
    bool is_share;         /* best written as a percentage */
    const char *source;    /* "file:line" or a flag; NULL if it is assumed */
    const char *reason;    /* a phrase; may be NULL */
    const double *choices; /* if only these values are possible; else NULL */
    size_t choice_count;
} Inference;

static inline Range range_of(double value)
{
    return (Range){value, value};
}

static inline Range range_times(Range range, double factor)
{
    return (Range){range.low * factor, range.high * factor};
}

static inline Inference inference(Range range, Unit unit, const char *source, const char *reason)
{
    return (Inference){.range = range, .unit = unit, .source = source, .reason = reason};
}

static inline bool inference_is_given(Inference number)
{
    return number.range.high > 0;
}

/* A plain number; not given, if it is 0. */
static inline Inference inference_exact(double value, const char *source)
{
    return value > 0 ? inference(range_of(value), UNIT_NUMBER, source, NULL) : (Inference){0};
}

static inline Inference inference_or(Inference first, Inference second)
{
    return inference_is_given(first) ? first : second;
}

static inline bool inference_is_exact(Inference number)
{
    return number.range.low == number.range.high;
}

/* The median of the prior that a `between` with these ends has. */
static inline double inference_middle(Inference number)
{
    double low = number.range.low, high = number.range.high;
    return low == high ? low : low > 0 ? sqrt(low * high) : high / 2;
}

/* As a scenario writes them. The second is an unknown with its source, or a plain number if it is exact. */
const char *quantity_text(Arena *arena, double value, Unit unit, bool is_share);
Node *inference_node(Arena *arena, Inference number);

#endif
