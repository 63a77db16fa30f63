/* A lock's takers. Its spinning is measured; the unknowns are how much of the time it is held, how often it
 * is taken, and how many misses a hold has. */
#include <string.h>

#include "infer/estimate/priors.h"
#include "infer/estimate/sketched/cycle.h"

/* With so many waiters to an instance, a lock is full and all its time in the profile is spinning. */
static const double CROWD = 1.5;
/* Of the time outside all spinning, the holds of one lock take no more than this, unless more is seen under
 * it. */
static const double MOST_HELD = 0.6;

typedef struct {
    const HotSpot *lock;
    const Term *turns; /* of a section: each makes the accesses that are inside, and then works */
} HoldPlan;

static double waiters_of(const Cycle *cycle, const HotSpot *lock)
{
    return (lock->is_guessed ? 0 : lock->spin) * frame_busy_cpus(cycle->frame) /
           cycle_instances(cycle, lock)->middle;
}

static bool takes_any_lock(const Cycle *cycle, const char *function)
{
    for (size_t i = 0; i < cycle->spots->count; i++)
        if (cycle->spots->items[i]->said.is_lock && !cycle->spots->items[i]->inside &&
            sketch_names_have(cycle->spots->items[i]->said.writers, function))
            return true;
    return false;
}

static bool add_outside_accesses(const Cycle *cycle, DraftSteps *steps, const char *function)
{
    bool has_any = false;
    for (size_t i = 0; i < cycle->spots->count; i++)
        if (!cycle_uses_inside(cycle->spots->items[i], function))
            has_any |= cycle_access(cycle, steps, cycle->spots->items[i], function);
    return has_any;
}

/* What a taker does inside, and what any other function is said to do there. */
static bool add_inside_accesses(const Cycle *cycle, DraftSteps *steps, const HotSpot *lock, const char *taker)
{
    bool has_own = false;
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const HotSpot *data = cycle->spots->items[i];
        if (data->inside != lock || data->said.is_lock)
            continue;
        if (cycle_uses_inside(data, taker)) {
            has_own |= cycle_access(cycle, steps, data, taker);
            continue;
        }
        for (size_t k = 0; k < data->said.writers.count + data->said.readers.count; k++) {
            const char *user = k < data->said.writers.count
                                   ? data->said.writers.items[k]
                                   : data->said.readers.items[k - data->said.writers.count];
            if (cycle_uses_inside(data, user) && !sketch_names_have(lock->said.writers, user) &&
                !sketch_names_have(lock->said.readers, user)) {
                cycle_access(cycle, steps, data, user);
                break;
            }
        }
    }
    return has_own;
}

/* The work of a turn, under the names of the functions that are covered, and through the locks inside. */
static void add_held_work(const Cycle *cycle, DraftSteps *steps, const HotSpot *lock, const Term *work);

static void add_inner_lock(const Cycle *cycle, DraftSteps *steps, const HotSpot *inner, const Term *work)
{
    bool is_shared = inner->said.writers.count == 0;
    const char *taker = is_shared ? inner->said.readers.items[0] : inner->said.writers.items[0];
    if (!takes_any_lock(cycle, taker) && !draft_find_function(cycle->draft, taker)) {
        draft_call(cycle->draft, steps, taker);
        steps = &draft_function(cycle->draft, taker)->steps;
    }
    steps = &draft_section(cycle->draft, steps, inner->said.name, is_shared)->body;
    add_inside_accesses(cycle, steps, inner, taker);
    add_held_work(cycle, steps, inner, work);
}

static void add_held_work(const Cycle *cycle, DraftSteps *steps, const HotSpot *lock, const Term *work)
{
    Arena *arena = cycle->arena;
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const HotSpot *inner = cycle->spots->items[i];
        if (inner->inside != lock || !inner->said.is_lock)
            continue;
        const Term *part =
            cycle_unknown(cycle, inner->said.name, "part_of_hold", "inner_part_of_hold", 1, UNIT_NUMBER);
        add_inner_lock(cycle, steps, inner, term_product(arena, work, part));
        work = term_product(arena, work, term_difference(arena, term_number(arena, 1), part));
    }
    SketchNames covers = {0};
    double weights = 0, least_weight = 1e-3;
    for (size_t i = 0; i < lock->said.covers.count; i++) {
        const char *cover = lock->said.covers.items[i];
        if (!draft_find_function(cycle->draft, cover) && !takes_any_lock(cycle, cover)) {
            sketch_names_add(arena, &covers, cover);
            weights += frame_children(cycle->frame, cover) + least_weight;
        }
    }
    for (size_t i = 0; i < covers.count; i++) {
        double part = (frame_children(cycle->frame, covers.items[i]) + least_weight) / weights;
        draft_call(cycle->draft, steps, covers.items[i]);
        DraftSteps *own = &draft_function(cycle->draft, covers.items[i])->steps;
        add_outside_accesses(cycle, own, covers.items[i]);
        draft_compute(cycle->draft, own, term_product(arena, work, term_number(arena, part)),
                      VARIES_EXPONENTIALLY);
    }
    if (covers.count == 0)
        draft_compute(cycle->draft, steps, work, VARIES_EXPONENTIALLY);
}

static bool has_data_inside(const Cycle *cycle, const HotSpot *lock)
{
    for (size_t i = 0; i < cycle->spots->count; i++)
        if (cycle->spots->items[i]->inside == lock && !cycle->spots->items[i]->said.is_lock)
            return true;
    return false;
}

/* Fields of one structure lie together, so the holder may well read a hot line that nobody said it does. */
static const HotSpot *hottest_line_outside(const Cycle *cycle, const HotSpot *lock)
{
    const HotSpot *hottest = NULL;
    double most = CROWD / frame_busy_cpus(cycle->frame);
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const HotSpot *line = cycle->spots->items[i];
        bool is_outside = line->line == line && !line->said.is_lock;
        for (size_t k = 0; k < cycle->spots->count; k++)
            is_outside &= cycle->spots->items[k]->line != line ||
                          (cycle->spots->items[k]->inside != lock && !cycle->spots->items[k]->said.is_lock);
        double share = is_outside ? cycle_line_share(cycle, line) / cycle_instances(cycle, line)->middle : 0;
        if (share > most) {
            hottest = line;
            most = share;
        }
    }
    return hottest;
}

/* As a part of the busy time. One instance can be held by one CPU's worth of it at most. */
static const Term *held_share(Cycle *cycle, const HotSpot *lock)
{
    Arena *arena = cycle->arena;
    const Term *full = term_quotient(arena, cycle_instances(cycle, lock), cycle->busy_cpus);
    double room = MOST_HELD;
    for (size_t i = 0; i < cycle->spots->count; i++)
        room -= MOST_HELD * cycle->spots->items[i]->spin;
    room = fmax(room, fmax(lock->covered, 1e-3));
    const char *prior_name = waiters_of(cycle, lock) >= CROWD ? "use_of_crowded_lock" : "use_of_other_lock";
    if (lock == cycle->chief || full->middle <= room)
        return term_product(arena, full,
                            cycle_unknown(cycle, lock->said.name, "use", prior_name, 1, UNIT_NUMBER));
    return cycle_unknown(cycle, lock->said.name, "held", "use_of_other_lock", room, UNIT_NUMBER);
}

static const Term *acquisitions_of(const Cycle *cycle, const HotSpot *lock)
{
    if (lock == cycle->chief)
        return term_number(cycle->arena, 1);
    bool is_seen = lock->spin > 0 || lock->said.readers.count == 0;
    for (size_t t = 0; t < lock->said.writers.count; t++)
        is_seen |= call_profile_has(cycle->frame->profile, lock->said.writers.items[t]);
    if (!is_seen)
        return cycle_unknown(cycle, lock->said.name, "acquisitions", "acquisitions_of_unseen_writer", 1,
                             UNIT_NUMBER);
    /* No faster than it can pass. */
    const double handoffs_a_pass = 4;
    double most = cycle->time->middle * cycle_instances(cycle, lock)->middle / frame_busy_cpus(cycle->frame) /
                  (handoffs_a_pass * cycle->frame->handoff);
    /* Nor more often than its time in the profile can pay for the miss of taking it. */
    Range usual = prior(cycle->arena, "acquisitions_of_other_lock").range;
    most = fmin(most, fmax(lock->spin, prior(cycle->arena, "unlisted_spinning").range.high) *
                          cycle->time->middle / cycle->frame->handoff / usual.high);
    return cycle_unknown(cycle, lock->said.name, "acquisitions", "acquisitions_of_other_lock", fmin(most, 1),
                         UNIT_NUMBER);
}

static void compose_taker(Cycle *cycle, const HoldPlan *plan, const char *taker, const Term *count,
                          const char *held)
{
    Draft *draft = cycle->draft;
    const HotSpot *lock = plan->lock;
    bool is_new = !draft_find_function(draft, taker);
    DraftSteps *steps = &draft_function(draft, taker)->steps;
    if (!is_new) { /* it is visited for another lock already */
        const Term *visits = term_number(cycle->arena, 1);
        for (size_t i = 0; i < cycle->visit_count; i++)
            visits = strcmp(cycle->visits[i].function, taker) == 0 ? cycle->visits[i].count : visits;
        steps = draft_repeat(draft, steps, term_quotient(cycle->arena, count, visits));
    }
    bool waits = is_new && add_outside_accesses(cycle, steps, taker);
    DraftSteps *section = &draft_section(draft, steps, lock->said.name, false)->body;
    DraftSteps *turn = draft_repeat(draft, section, plan->turns);
    waits |= add_inside_accesses(cycle, turn, lock, taker);
    draft_call(draft, turn, held);
    if (!is_new)
        return;
    cycle_visit(cycle, taker, count);
    Range self = frame_self(cycle->frame, taker);
    if (self.low == 0 || self.low != self.high)
        return;
    const Term *own = term_share(cycle->arena, self.low);
    if (waits) {
        own = term_product(cycle->arena, own,
                           cycle_unknown(cycle, taker, "own_work", "own_work_of_waiter", 1, UNIT_NUMBER));
        cycle_observe(
            cycle, "functions", taker, NULL,
            (Range){self.low, self.low + lock->spin * prior(cycle->arena, "entry_of_spinning").range.high});
    }
    draft_compute(draft, steps, term_quotient(cycle->arena, cycle_time_of(cycle, own), count),
                  VARIES_EXPONENTIALLY);
    cycle->explained += self.low;
}

static Range spinning_seen(const Cycle *cycle, const HotSpot *lock, bool is_crowded)
{
    const char *readers_wait = lock->said.readers.count ? hot_lock_traits(lock)->head_symbols[1] : NULL;
    double readers = readers_wait ? frame_children(cycle->frame, readers_wait) : 0;
    if (lock->spin == 0 || lock->is_guessed)
        return (Range){0, fmax(lock->spin + readers, prior(cycle->arena, "unlisted_spinning").range.high)};
    /* Without a crowd, some of a lock's time in a profile is the miss of taking it unopposed. */
    double waiting = is_crowded ? 1 : 1 - 2 * prior(cycle->arena, "entry_of_spinning").range.high;
    return (Range){lock->spin * waiting, lock->spin};
}

/* A new holder misses on what the lock guards, and a batch does so only once. Returns the work that is left.
 */
static const Term *set_first_misses_apart(const Cycle *cycle, const HotSpot *lock, const Term *hold)
{
    Arena *arena = cycle->arena;
    const Term *part =
        cycle_unknown(cycle, lock->said.name, "first_misses", "first_misses_of_hold", 1, UNIT_NUMBER);
    draft_find_object(cycle->draft, lock->said.name, true)->handover = term_product(arena, hold, part);
    return term_product(arena, hold, term_difference(arena, term_number(arena, 1), part));
}

static void compose_lock(Cycle *cycle, const HotSpot *lock)
{
    Arena *arena = cycle->arena;
    const char *name = lock->said.name, *held = arena_format(arena, "holding_%s", draft_stem(arena, name));
    bool is_rare = lock->spin == 0 && lock->said.readers.count > 0;
    const Term *count = acquisitions_of(cycle, lock);
    const Term *share =
        is_rare ? term_product(arena, count,
                               term_quotient(arena, term_time(arena, cycle->frame->handoff), cycle->time))
                : held_share(cycle, lock);
    HoldPlan plan = {lock, has_data_inside(cycle, lock)
                               ? cycle_unknown(cycle, name, "turns", "turns_in_hold", 1, UNIT_NUMBER)
                               : term_number(arena, 1)};
    const Term *work = draft_define(
        cycle->draft, draft_fresh_name(cycle->draft, name, "work"),
        term_quotient(arena, cycle_time_of(cycle, share), term_product(arena, count, plan.turns)));
    if (!has_data_inside(cycle, lock) && sketch_names_have(cycle->frame->givens->sketch->merged, name))
        work = set_first_misses_apart(cycle, lock, work);
    DraftSteps *holding = &draft_function(cycle->draft, held)->steps;
    const HotSpot *neighbour = waiters_of(cycle, lock) >= CROWD ? hottest_line_outside(cycle, lock) : NULL;
    if (neighbour) {
        DraftObject *beside = draft_variable(
            cycle->draft, arena_format(arena, "beside_%s", draft_stem(arena, neighbour->said.name)));
        DraftObject *hot = draft_find_object(cycle->draft, neighbour->said.name, false);
        beside->per = hot->per;
        beside->line = hot->line =
            hot->line ? hot->line : arena_format(arena, "line_of_%s", draft_stem(arena, hot->name));
        beside->comment = "assumed: something that a lock's holder reads may share this line";
        const Term *reads = cycle_unknown(cycle, name, "stray_reads", "stray_reads_in_hold", 1, UNIT_NUMBER);
        DraftSteps *each = draft_repeat(cycle->draft, holding, reads);
        draft_access(cycle->draft, each, DRAFT_READ, beside->name);
        draft_compute(cycle->draft, each, term_time(arena, cycle->frame->handoff / 2), VARIES_NOT);
    }
    add_held_work(cycle, holding, lock, work);
    for (size_t t = 0; t < lock->said.writers.count; t++)
        compose_taker(cycle, &plan, lock->said.writers.items[t],
                      term_product(arena, count, term_number(arena, lock->taker_parts[t])), held);
    bool is_crowded = waiters_of(cycle, lock) >= CROWD || lock == cycle->chief;
    cycle_observe(cycle, "locks", name, "spin_share", spinning_seen(cycle, lock, is_crowded));
    cycle->explained +=
        lock->spin +
        (is_crowded && !has_data_inside(cycle, lock)
             ? fmin(share->range.high, cycle_instances(cycle, lock)->middle / frame_busy_cpus(cycle->frame))
             : share->middle);
}

void sections_compose(Cycle *cycle)
{
    if (cycle->chief)
        compose_lock(cycle, cycle->chief);
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const HotSpot *lock = cycle->spots->items[i];
        if (lock->said.is_lock && lock != cycle->chief && lock->said.writers.count &&
            !(lock->inside && lock->inside->said.writers.count))
            compose_lock(cycle, lock);
    }
}
