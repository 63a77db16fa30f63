#include "infer/draft/term.h"

static const Term *keep(Arena *arena, Term term)
{
    Term *kept = ARENA_NEW(arena, Term, 1);
    *kept = term;
    return kept;
}

const Term *term_constant(Arena *arena, double value, Unit unit)
{
    return keep(arena, (Term){TERM_CONSTANT, range_of(value), value, .unit = unit});
}

const Term *term_number(Arena *arena, double value)
{
    return term_constant(arena, value, UNIT_NUMBER);
}

const Term *term_time(Arena *arena, double seconds)
{
    return term_constant(arena, seconds, UNIT_TIME);
}

const Term *term_share(Arena *arena, double fraction)
{
    return keep(arena, (Term){TERM_CONSTANT, range_of(fraction), fraction, .is_share = true});
}

bool term_is(const Term *term, double constant)
{
    return term->kind == TERM_CONSTANT && term->middle == constant &&
           (constant == 0 || term->unit == UNIT_NUMBER);
}

const Term *term_sum(Arena *arena, const Term *left, const Term *right)
{
    if (!left || !right)
        return left ? left : right;
    if (term_is(left, 0) || term_is(right, 0))
        return term_is(left, 0) ? right : left;
    Range range = {left->range.low + right->range.low, left->range.high + right->range.high};
    return keep(arena, (Term){TERM_SUM, range, left->middle + right->middle, .left = left, .right = right});
}

const Term *term_difference(Arena *arena, const Term *left, const Term *right)
{
    if (term_is(right, 0))
        return left;
    Range range = {left->range.low - right->range.high, left->range.high - right->range.low};
    return keep(arena,
                (Term){TERM_DIFFERENCE, range, left->middle - right->middle, .left = left, .right = right});
}

const Term *term_product(Arena *arena, const Term *left, const Term *right)
{
    if (term_is(left, 1) || term_is(right, 1))
        return term_is(left, 1) ? right : left;
    Range range = {left->range.low * right->range.low, left->range.high * right->range.high};
    return keep(arena,
                (Term){TERM_PRODUCT, range, left->middle * right->middle, .left = left, .right = right});
}

const Term *term_quotient(Arena *arena, const Term *left, const Term *right)
{
    if (term_is(right, 1))
        return left;
    Range range = {left->range.low / right->range.high, left->range.high / right->range.low};
    return keep(arena,
                (Term){TERM_QUOTIENT, range, left->middle / right->middle, .left = left, .right = right});
}

const Term *term_noted(Arena *arena, const Term *term, const char *note)
{
    Term noted = *term;
    noted.note = note;
    return keep(arena, noted);
}
