/* A function that waits for hot lines. Its share is measured; the unknowns are how long one visit takes, and
 * so how often it is made, and how much of that is work of its own. */
#include "infer/estimate/priors.h"
#include "infer/estimate/sketched/cycle.h"

/* Of a cycle: more visits than this would cost events and tell no more. */
static const double MOST_VISITS = 40;

static bool uses_outside(const HotSpot *spot, const char *function)
{
    if (spot->said.is_lock)
        return sketch_names_have(spot->said.readers, function);
    return (sketch_names_have(spot->said.readers, function) ||
            sketch_names_have(spot->said.writers, function)) &&
           !cycle_uses_inside(spot, function);
}

/* For a function that the profile lacks, from the other users of its lines. */
static double likely_share(const Cycle *cycle, const char *function, Range share)
{
    const double beside_the_rest = 0.2;
    if (share.low > 0)
        return range_middle(share);
    double others = 0;
    for (size_t i = 0; i < cycle->spots->count; i++)
        if (uses_outside(cycle->spots->items[i], function))
            others = fmax(others, cycle_line_share(cycle, cycle->spots->items[i]->line));
    return fmax(fmin(beside_the_rest * others, share.high / 2), 1e-4);
}

/* Between the accesses of a function that uses several variables, a line may be lost and fetched again. */
static const Term *unknown_reads(const Cycle *cycle, const char *function)
{
    size_t read = 0, written = 0;
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const SketchObject *said = &cycle->spots->items[i]->said;
        bool writes = sketch_names_have(said->is_lock ? said->readers : said->writers, function);
        written += writes;
        read += !writes && !said->is_lock && sketch_names_have(said->readers, function);
    }
    return read && written ? cycle_unknown(cycle, function, "reads", "reads_in_visit", 1, UNIT_NUMBER) : NULL;
}

/* A function's own work is no longer for its waiting behind a crowd. */
static const Term *unknown_own_part(const Cycle *cycle, const char *function, double wait)
{
    Inference part = prior(cycle->arena, "own_work_of_visit");
    Range most = prior(cycle->arena, "own_work_of_waiter").range;
    part.range = (Range){fmin(part.range.low / wait, most.low), fmin(part.range.high / wait, most.high)};
    part.unit = UNIT_NUMBER;
    return draft_unknown(cycle->draft, draft_fresh_name(cycle->draft, function, "own_work"), part);
}

static void add_uses(const Cycle *cycle, const char *function, DraftSteps *steps, const Term *work)
{
    const HotSpots *spots = cycle->spots;
    /* Its work is done under the locks that it reads, and spaces out their two atomics. */
    for (size_t i = 0; i < spots->count; i++) {
        const HotSpot *lock = spots->items[i];
        if (!lock->said.is_lock || !uses_outside(lock, function))
            continue;
        steps = &draft_section(cycle->draft, steps, lock->said.name, true)->body;
        for (size_t k = 0; k < spots->count; k++)
            if (spots->items[k]->inside == lock && cycle_uses_inside(spots->items[k], function))
                cycle_access(cycle, steps, spots->items[k], function);
    }
    const Term *reads = unknown_reads(cycle, function);
    for (size_t i = 0; i < spots->count; i++)
        if (uses_outside(spots->items[i], function) &&
            (!reads || sketch_names_have(spots->items[i]->said.writers, function)))
            cycle_access(cycle, steps, spots->items[i], function);
    if (reads) {
        steps = draft_repeat(cycle->draft, steps, reads);
        work = term_quotient(cycle->arena, work, reads);
    }
    for (size_t i = 0; reads && i < spots->count; i++)
        if (uses_outside(spots->items[i], function) &&
            !sketch_names_have(spots->items[i]->said.writers, function))
            cycle_access(cycle, steps, spots->items[i], function);
    draft_compute(cycle->draft, steps, work, VARIES_EXPONENTIALLY);
}

static void compose_user(Cycle *cycle, const char *function)
{
    Arena *arena = cycle->arena;
    Range share = frame_self(cycle->frame, function);
    double wait = 0;
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const HotSpot *spot = cycle->spots->items[i];
        if (!uses_outside(spot, function))
            continue;
        bool is_new_line = true;
        for (size_t k = 0; k < i; k++)
            is_new_line &=
                cycle->spots->items[k]->line != spot->line || !uses_outside(cycle->spots->items[k], function);
        wait += (spot->said.is_lock ? 2 : is_new_line) * cycle_line_wait(cycle, spot->line);
        double in_lock =
            spot->said.is_lock
                ? frame_lock_time_under(cycle->frame, spot->said.kind ? spot->said.kind : "", function)
                : 0;
        share = (Range){share.low + in_lock, share.high + in_lock};
    }
    double likely = likely_share(cycle, function, share);
    wait = fmax(wait, likely * cycle->time->middle / MOST_VISITS);
    const Term *visit = cycle_unknown(
        cycle, function, "visit", share.low == share.high ? "visit_over_wait" : "unlisted_visit_over_wait",
        wait, UNIT_TIME);
    const Term *own = unknown_own_part(cycle, function, wait);
    add_uses(cycle, function, &draft_function(cycle->draft, function)->steps,
             term_product(arena, visit, own));
    cycle_visit(cycle, function,
                term_quotient(arena, cycle_time_of(cycle, term_share(arena, likely)), visit));
    cycle_observe(cycle, "functions", function, "children_share", share);
    cycle->explained += likely;
}

void line_users_compose(Cycle *cycle)
{
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const HotSpot *spot = cycle->spots->items[i];
        size_t writers = spot->said.is_lock ? 0 : spot->said.writers.count;
        for (size_t k = 0; k < writers + spot->said.readers.count; k++) {
            const char *function =
                k < writers ? spot->said.writers.items[k] : spot->said.readers.items[k - writers];
            if (uses_outside(spot, function) && !draft_find_function(cycle->draft, function))
                compose_user(cycle, function);
        }
    }
}
