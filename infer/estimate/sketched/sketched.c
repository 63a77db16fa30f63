#include "infer/estimate/sketched/sketched.h"

#include <string.h>

#include "infer/estimate/measured/measured.h"
#include "infer/estimate/priors.h"
#include "infer/estimate/sketched/cycle.h"

#define OTHER_WORK "other_work"

/* Tasks that are awake for less of the time than this may be asleep on a lock. */
static const double MOSTLY_AWAKE = 0.9;
/* A lock with less of the busy time does not set the pace. */
static const double LEAST_CHIEF_SPIN = 0.15;
/* However much the rest explains, this part of what the spinning leaves is other work. */
static const double LEAST_OTHER_WORK = 0.1;

/* Each holder is a CPU at work, so what is seen under a lock, and what its spinning leaves, bound their
 * number. */
static Inference unknown_instances(const Cycle *cycle, const HotSpot *line)
{
    double cpus = frame_busy_cpus(cycle->frame);
    Inference count =
        prior(cycle->arena, line->said.is_lock
                                ? line->said.writers.count ? "instances_of_lock" : "instances_of_read_lock"
                                : "instances_of_line");
    if (line->said.is_lock && line->said.writers.count) {
        double least = fmax(cpus * line->covered, 1),
               most = line->spin * cpus > least ? cpus * (1 - line->spin) / 2 : count.range.high;
        count.range = (Range){least, fmax(fmin(most, count.range.high), 2 * least)};
    }
    return count;
}

static const Term *declare_instances(const Cycle *cycle, const HotSpot *line, const char **per)
{
    const SketchObject *said = &line->said;
    *per = sketch_scope(said->per);
    if (said->per != PER_COUNT && said->per != PER_UNKNOWN)
        return term_number(cycle->arena, said->per == PER_GLOBAL ? 1
                                         : said->per == PER_NODE ? cycle->frame->nodes
                                                                 : cycle->frame->cpus);
    Inference count = said->per == PER_COUNT ? said->instances : unknown_instances(cycle, line);
    if (said->per == PER_COUNT && said->is_lock && line->inside && inference_is_exact(count) &&
        count.range.low > 1) {
        count.range.low = 1;
        count.reason = "as many as count: the lock around it hides whether its users crowd on a few";
    }
    const Term *term =
        draft_figure(cycle->draft, draft_fresh_name(cycle->draft, said->name, "instances"), count);
    *per = draft_key(cycle->draft, draft_fresh_name(cycle->draft, said->name, "instance"), term)->name;
    return term;
}

static void declare_spots(Cycle *cycle)
{
    const HotSpots *spots = cycle->spots;
    cycle->instances = ARENA_NEW(cycle->arena, const Term *, spots->count);
    for (size_t i = 0; i < spots->count; i++) {
        const HotSpot *line = spots->items[i];
        const char *per = NULL;
        if (line->line == line)
            cycle->instances[i] = declare_instances(cycle, line, &per);
        for (size_t k = 0; k < spots->count; k++) {
            const HotSpot *spot = spots->items[k];
            if (spot->line != line)
                continue;
            DraftObject *object =
                (spot->said.is_lock ? draft_lock : draft_variable)(cycle->draft, spot->said.name);
            object->per = per;
            object->line = spot->said.line ? arena_format(cycle->arena, "line_of_%s",
                                                          draft_stem(cycle->arena, line->said.name))
                                           : NULL;
            if (spot->said.is_lock) {
                object->kind = hot_lock_traits(spot)->name;
                object->symbol = hot_lock_traits(spot)->queue_symbol ? NULL
                                 : spot->symbol                      ? spot->symbol
                                                                     : QUEUED_SPINNING;
            }
        }
    }
}

static const HotSpot *find_chief(const Cycle *cycle)
{
    const HotSpot *chief = NULL;
    double most = LEAST_CHIEF_SPIN;
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const HotSpot *lock = cycle->spots->items[i];
        if (lock->said.is_lock && !lock->inside && lock->spin > most) {
            chief = lock;
            most = lock->spin;
        }
    }
    return chief;
}

/* Past a few microseconds, a longer pass behaves the same, and would only cost more events. */
static Inference pass_of_chief(const Cycle *cycle)
{
    const Givens *givens = cycle->frame->givens;
    Inference pass = prior(cycle->arena, "pass_of_lock");
    double instances = cycle_instances(cycle, cycle->chief)->middle;
    double handoffs = prior(cycle->arena, "handoffs_in_pass").range.low +
                      prior(cycle->arena, "handoffs_in_covered_function").range.low *
                          (double)cycle->chief->said.covers.count;
    pass.range.low = fmin(fmax(pass.range.low, handoffs * cycle->frame->handoff), pass.range.high / 3);
    if (hot_lock_traits(cycle->chief)->waiters_herd)
        pass.range.high =
            fmax(pass.range.high, 2 * cycle->frame->handoff * frame_busy_cpus(cycle->frame) / instances);
    else if (hot_lock_traits(cycle->chief)->sleeps && !hot_lock_traits(cycle->chief)->spins_first)
        pass.range.high *= 2;
    if (inference_is_given(givens->throughput)) {
        double least = prior(cycle->arena, "passes_of_call").range.high,
               by_rate = instances / inference_middle(givens->throughput) / least;
        pass.range.low = fmin(fmax(pass.range.low, by_rate), pass.range.high / 3);
    }
    return pass;
}

/* Without a lock to set its pace, a cycle is about one visit to the hottest line. */
static const Term *time_of_cycle(const Cycle *cycle)
{
    Arena *arena = cycle->arena;
    if (cycle->chief) {
        const Term *pass =
            draft_unknown(cycle->draft, draft_fresh_name(cycle->draft, cycle->chief->said.name, "pass"),
                          pass_of_chief(cycle));
        return term_quotient(arena, term_product(arena, pass, cycle->busy_cpus),
                             cycle_instances(cycle, cycle->chief));
    }
    const double least_share = 0.01;
    double most = least_share, wait = cycle->frame->handoff;
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const HotSpot *line = cycle->spots->items[i];
        if (line->line == line && cycle_line_share(cycle, line) > most) {
            most = cycle_line_share(cycle, line);
            wait = cycle_line_wait(cycle, line);
        }
    }
    return term_time(arena, 2 * wait / most);
}

static bool is_dropped_by(const Node *node, const char *function, bool in_edit)
{
    in_edit |= node->key && (strcmp(node->key, "skip") == 0 || strcmp(node->key, "remove") == 0 ||
                             strcmp(node->key, "cache") == 0);
    bool is_dropped = in_edit && node->text && strcmp(node->text, function) == 0;
    for (size_t i = 0; i < node->count; i++)
        is_dropped |= is_dropped_by(node->items[i], function, in_edit);
    return is_dropped;
}

/* A function that a change names goes with its callees, so the visits below it are made from within it. */
static void add_visits(Cycle *cycle, const Term *piece)
{
    Draft *draft = cycle->draft;
    const Sketch *sketch = cycle->frame->givens->sketch;
    for (size_t i = 0; i < cycle->visit_count; i++) {
        const CycleVisit *visit = &cycle->visits[i];
        DraftSteps *steps = draft_repeat(draft, &draft->call, visit->count);
        draft_call(draft, steps, OTHER_WORK);
        for (size_t k = 0; k < sketch->edited.count; k++) {
            const char *caller = sketch->edited.items[k];
            bool is_above = call_profile_under(cycle->frame->profile, visit->function, caller) >
                            call_profile_children(cycle->frame->profile, visit->function) / 2;
            if (is_above && strcmp(caller, visit->function) != 0 &&
                !sketch_names_have(sketch->functions, caller)) {
                DraftSteps *within = &draft_function(draft, caller)->steps;
                draft_call(draft, draft_repeat(draft, within, visit->count), visit->function);
                steps = NULL;
                break;
            }
        }
        if (steps)
            draft_call(draft, steps, visit->function);
    }
    if (cycle->visit_count == 0)
        draft_call(draft, &draft->call, OTHER_WORK);
    draft_compute(draft, &draft_function(draft, OTHER_WORK)->steps, piece, VARIES_EXPONENTIALLY);
}

/* The work of a function that a change drops, beyond the hot spots below it. */
static void add_dropped_functions(Cycle *cycle)
{
    const Sketch *sketch = cycle->frame->givens->sketch;
    const CallProfile *profile = cycle->frame->profile;
    for (size_t i = 0; i < sketch->edited.count; i++) {
        const char *function = sketch->edited.items[i];
        if (!call_profile_has(profile, function) || sketch_names_have(sketch->functions, function) ||
            draft_find_function(cycle->draft, function))
            continue;
        double share = frame_children(cycle->frame, function);
        for (size_t v = 0; v < cycle->visit_count; v++)
            share -=
                call_profile_under(profile, cycle->visits[v].function, function) / cycle->frame->busy_part;
        share =
            is_dropped_by(sketch->changes, function, false) ? fmax(fmin(share, 1 - cycle->explained), 0) : 0;
        draft_call(cycle->draft, &cycle->draft->call, function);
        draft_compute(cycle->draft, &draft_function(cycle->draft, function)->steps,
                      cycle_time_of(cycle, term_share(cycle->arena, share)), VARIES_EXPONENTIALLY);
        cycle->explained += share;
        cycle->draft->named_share += share;
    }
}

/* Nobody can tell whether idle tasks sleep on the lock or on something else, so the part that does is an
 * unknown. */
static void add_sleep(Cycle *cycle)
{
    Arena *arena = cycle->arena;
    const Term *asleep = cycle_time_of(cycle, term_number(arena, 1 / cycle->frame->awake - 1));
    const Term *on_lock =
        cycle_unknown(cycle, cycle->chief->said.name, "sleepers", "sleep_on_lock", 1, UNIT_NUMBER);
    DraftStep *test = draft_step(cycle->draft, &cycle->draft->call,
                                 (DraftStep){.verb = DRAFT_IF_FREE, .name = cycle->chief->said.name});
    draft_sleep(cycle->draft, &test->otherwise, term_product(arena, asleep, on_lock), VARIES_EXPONENTIALLY);
    draft_sleep(cycle->draft, &cycle->draft->call,
                term_product(arena, asleep, term_difference(arena, term_number(arena, 1), on_lock)),
                VARIES_EXPONENTIALLY);
}

static void add_other_work(Cycle *cycle)
{
    Arena *arena = cycle->arena;
    add_dropped_functions(cycle);
    double spin = 0;
    for (size_t i = 0; i < cycle->spots->count; i++)
        spin += cycle->spots->items[i]->inside ? 0 : cycle->spots->items[i]->spin;
    double other = fmax(1 - cycle->explained, LEAST_OTHER_WORK * fmax(1 - spin, 0.01));
    const Term *pieces = cycle->visit_count ? NULL : term_number(arena, 1);
    for (size_t i = 0; i < cycle->visit_count; i++)
        pieces = term_sum(arena, pieces, cycle->visits[i].count);
    /* The profile's times include what busy siblings cost; the model adds that to private work by itself. */
    bool has_siblings = cycle->frame->setting.machine.smt > 1 &&
                        frame_busy_cpus(cycle->frame) * cycle->frame->setting.machine.smt >
                            machine_cpus(&cycle->frame->setting.machine);
    const Term *share =
        cycle_unknown(cycle, OTHER_WORK, "share", has_siblings ? "other_work_with_siblings" : "other_work",
                      other, UNIT_NUMBER);
    add_visits(cycle, term_quotient(arena, cycle_time_of(cycle, share), pieces));
    if (cycle->draft->observation_count == 0)
        cycle_observe(cycle, "functions", OTHER_WORK, NULL, range_of(other));
    cycle->draft->spin_share = fmax(1 - other - cycle->draft->named_share, 0);
}

/* The sketch's own locks and variables, a hot line that it does not name, or a function that a change drops.
 */
static bool needs_a_cycle(const Givens *givens)
{
    return givens->sketch->object_count > 0 || givens->sketch->changes || suspects_share(givens) > 0;
}

bool sketched_draft(const Givens *givens, Draft *draft, Error *error)
{
    draft->allows_for_unseen = true;
    if (!needs_a_cycle(givens)) /* its spinning stands for a lock table that has waits and no holds */
        return measured_draft(givens, draft, error);
    ProfileFrame frame;
    if (!frame_estimate(givens, &frame, draft->caveats, error))
        return false;
    HotSpots spots = hot_spots_find(&frame, draft->caveats);
    Cycle cycle = {.frame = &frame, .spots = &spots, .draft = draft, .arena = draft->arena};
    cycle.busy_cpus = draft_figure(draft, "busy_cpus", frame.busy_cpus);
    declare_spots(&cycle);
    cycle.chief = find_chief(&cycle);
    cycle.time = draft_define(
        draft, "cycle_time",
        term_noted(draft->arena, time_of_cycle(&cycle), "the CPU time of one cycle of a task's work"));
    sections_compose(&cycle);
    line_users_compose(&cycle);
    bool may_sleep = cycle.chief && hot_lock_traits(cycle.chief)->sleeps && frame.awake < MOSTLY_AWAKE;
    if (may_sleep)
        add_sleep(&cycle);
    else if (frame.awake < MOSTLY_AWAKE)
        caveats_assume(draft->caveats,
                       "Only the %.0f CPUs that were busy are simulated. Half of the idle time is taken to "
                       "be waiting behind the hot spots, which raises a gain.",
                       frame_busy_cpus(&frame));
    add_other_work(&cycle);
    draft->idle_left_out = may_sleep ? 0 : 1 - frame.awake;
    draft->machine = frame.setting.machine_tree;
    draft->cpus = may_sleep ? term_number(draft->arena, frame.cpus) : cycle.busy_cpus;
    draft->placement =
        inference_middle(frame.setting.cpus) < machine_cpus(&frame.setting.machine) ? NULL : "spread";
    if (inference_is_given(givens->throughput))
        draft->counts_as = term_quotient(
            draft->arena,
            term_product(draft->arena, cycle.time, draft_figure(draft, "throughput", givens->throughput)),
            term_product(draft->arena, cycle.busy_cpus, term_time(draft->arena, 1)));
    return true;
}
