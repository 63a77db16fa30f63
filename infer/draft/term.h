/* Arithmetic over constants and a draft's parameters. Terms never change, so they may be shared. */
#ifndef INFER_DRAFT_TERM_H
#define INFER_DRAFT_TERM_H

#include "base/memory.h"
#include "evidence/sketch/inference.h"

typedef enum {
    TERM_CONSTANT,
    TERM_PARAMETER,
    TERM_SUM,
    TERM_DIFFERENCE,
    TERM_PRODUCT,
    TERM_QUOTIENT
} TermKind;

typedef struct Term Term;
struct Term {
    TermKind kind;
    Range range;   /* that it lies in, whatever the unknowns are; of a constant, its value */
    double middle; /* its value with each unknown at the middle of its range */
    Unit unit;     /* of a constant */
    bool is_share;
    const char *name; /* of a parameter */
    const Term *left, *right;
    const char *note; /* a comment, for where it stands alone as a value; may be NULL */
};

const Term *term_constant(Arena *arena, double value, Unit unit);
const Term *term_number(Arena *arena, double value);
const Term *term_time(Arena *arena, double seconds);
const Term *term_share(Arena *arena, double fraction);

/* Operands are not negative. Adding a constant 0, or multiplying or dividing by a plain 1, gives the other
 * operand; so does a NULL in a sum, so that one can start from nothing. */
const Term *term_sum(Arena *arena, const Term *left, const Term *right);
const Term *term_difference(Arena *arena, const Term *left, const Term *right);
const Term *term_product(Arena *arena, const Term *left, const Term *right);
const Term *term_quotient(Arena *arena, const Term *left, const Term *right);

const Term *term_noted(Arena *arena, const Term *term, const char *note);
bool term_is(const Term *term, double constant);

#endif
