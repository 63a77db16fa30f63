/* Each planned lock: its declaration, its sections, what was observed of it, and the change that relieves it.
 */
#include <string.h>

#include "import/emit/draft_server.h"

enum {
    HANDOFFS_A_PASS = 4,
    MOST_HANDOFFS_A_PASS = 7,
    MOST_CALLERS = 3,
    MOST_INSTANCES = 65536,
    MOST_GUESSED_INSTANCES = 16,
    MOST_PER_CALL = 1000
};

static const double least_caller_share = 0.15, shortest_handover = 10e-9, longest_handover = 3e-6;
static const double wait_tolerance = 0.5, minor_tolerance = 1.5;
/* With fewer waiters than this for each CPU, a lock costs too little for its waits to be held to a figure. */
static const double telling_waiters = 0.02;
static const double saturated = 0.9; /* of its acquisitions are contended */

typedef struct {
    Draft *draft;
    const Plan *plan;
    const PlannedLock *lock;
    Node *declared;
    const char *stem;      /* of its parameters' names */
    const char *at;        /* the key that picks another CPU's or thread's instance; or NULL */
    const char *instances; /* "$name", if its own unknown counts them; or NULL */
    bool counts_instances; /* its contention is what tells some count */
    bool hold_is_fitted;
    double hold_slack;     /* by how much a fitted hold may pass the measured one */
    double per_call, hold; /* at the middle of their ranges */
} Writing;

static bool is_per(const PlannedLock *lock, const char *scope)
{
    return lock->per && strcmp(lock->per, scope) == 0;
}

static bool has_holds(const PlannedLock *lock)
{
    return !isnan(lock->hold_total);
}

static double waiters(const Plan *plan, const PlannedLock *lock)
{
    return lock->wait_total / range_middle(plan->window);
}

static double contended_part(const PlannedLock *lock)
{
    return fmin(lock->contended / lock->acquisitions, 1);
}

/* A caller finds an instance taken about as often as it is in use. And if n CPUs queue at k instances, at
 * most n / (n + k - 1) of the callers do. */
Range lock_instances(const Plan *plan, const PlannedLock *lock)
{
    if (!has_holds(lock))
        return (Range){1,
                       floor(fmax(1, fmin(MOST_GUESSED_INSTANCES, (plan->cpus - waiters(plan, lock)) / 4)))};
    double contended = fmax(contended_part(lock), 1e-6), exclusive = lock->hold_total - lock->read_hold_total;
    double passing =
        lock->acquisitions *
        fmin(longest_handover, exclusive / lock->acquisitions + HANDOFFS_A_PASS * plan_far_handoff(plan));
    double least_use = exclusive / plan->window.high,
           most_use = (lock->hold_total + passing) / plan->window.low;
    double low = fmax(1, fmax(ceil(0.95 * least_use), floor(least_use / contended / 3)));
    double high = (2 - contended) * most_use / contended;
    if (!lock->sleeps)
        high = fmin(high, 1 + (2 - contended) * plan->cpus * (1 - contended) / contended);
    return (Range){fmin(low, MOST_INSTANCES / 2.0), fmin(fmax(floor(high), low), MOST_INSTANCES)};
}

static const char *declare_key(Writing *writing, const char *key, const char *count)
{
    draft_put(writing->draft, draft_map(writing->draft, draft_section(writing->draft, "keys"), key), "count",
              count);
    return key;
}

static const char *declare_counted_key(Writing *writing, const char *key, const char *parameter, Range range)
{
    const char *source =
        has_holds(writing->lock)
            ? arena_format(writing->draft->arena, "from how often %s is found taken", writing->lock->name)
            : "assumed";
    writing->counts_instances = range.low < range.high;
    writing->instances = draft_unknown(writing->draft, parameter, range, UNIT_NUMBER, source);
    return base_server_item(&writing->draft->base, "parameters", parameter)
               ? key
               : declare_key(writing, key, writing->instances);
}

/* What the lock is declared `per`; NULL if there is one of it. */
static const char *declare_scope(Writing *writing)
{
    Draft *draft = writing->draft;
    const PlannedLock *lock = writing->lock;
    if (is_per(lock, "file"))
        return node_get(draft_section(draft, "parameters"), "files")
                   ? "file"
                   : declare_counted_key(writing, "file", "files", lock_instances(writing->plan, lock));
    /* Such a lock is contended only because others take it too. */
    if ((is_per(lock, "cpu") || is_per(lock, "thread")) && !lock->is_in_server)
        writing->at =
            declare_key(writing, "any_cpu", draft_quantity(draft, writing->plan->cpus, UNIT_NUMBER));
    writing->counts_instances = lock->is_major && (is_per(lock, "connection") || is_per(lock, "client"));
    if (lock->per)
        return is_per(lock, "global") || (is_per(lock, "pool") && !draft->has_load) ? NULL : lock->per;
    Range range =
        lock->addresses ? (Range){lock->addresses, lock->addresses} : lock_instances(writing->plan, lock);
    const char *key = draft_parameter_name(draft, writing->stem, "instance");
    return range.high < 2 ? NULL
                          : declare_counted_key(
                                writing, key, draft_parameter_name(draft, writing->stem, "instances"), range);
}

static void declare(Writing *writing)
{
    Draft *draft = writing->draft;
    const PlannedLock *lock = writing->lock;
    const char *per = declare_scope(writing),
               *symbol = lock->sleeps ? writing->plan->parts.sleep.symbol : draft->spin_symbol;
    writing->declared = draft_map(draft, draft_section(draft, "locks"), draft_function_name(lock->name));
    writing->declared->comment =
        arena_format(draft->arena, "%s%s%s", plan_source(writing->plan, lock->place),
                     lock->class ? "; it guards " : "", lock->class ? lock->class->guards : "");
    draft_put(draft, writing->declared, "kind", lock->kind);
    if (per)
        draft_put(draft, writing->declared, "per", per);
    if (symbol)
        draft_put(draft, writing->declared, "symbol", symbol);
}

/* Work takes longer beside a busy sibling, and the measured holds already have that in them. */
static double sibling_slowdown(const Plan *plan)
{
    double cores = (double)machine_cpus(&plan->machine) / plan->machine.smt;
    return 1 + (plan->machine.smt_slowdown - 1) * plan->busy *
                   fmin(1, fmax(0, 2 * (plan->cpus - cores) / plan->cpus));
}

/* The kernel counts a mutex as contended only once spinning has failed, so spinning needs a profile to show
 * it. */
static void put_mutex_spin(Writing *writing)
{
    Draft *draft = writing->draft;
    const Plan *plan = writing->plan;
    const LockTraits *traits = &lock_traits[lock_kind_named(writing->lock->kind)];
    if (!traits->sleeps || traits->readers_share || plan->parts.sleep.share < telling_waiters)
        return;
    Range spin = {writing->hold / 4, writing->hold * 4 * plan->cpus};
    draft_put(draft, writing->declared, "spin",
              draft_unknown(draft, draft_parameter_name(draft, writing->stem, "spin"), spin, UNIT_TIME,
                            "assumed: how long a waiter spins before it sleeps"));
}

/* lock_stat's hold leaves out the passing of the lock to a waiter, and lock_stat's own work. Those have the
 * time in which the lock is not held; all of it, if the lock is saturated. */
static void put_handover(Writing *writing)
{
    Draft *draft = writing->draft;
    const Plan *plan = writing->plan;
    const PlannedLock *lock = writing->lock;
    bool is_single = is_per(lock, "global") || is_per(lock, "pool");
    Range instances = is_single   ? (Range){1, 1}
                      : lock->per ? (Range){1, plan->cpus}
                                  : lock_instances(plan, lock);
    double exclusive = lock->hold_total - lock->read_hold_total, passes = fmax(lock->contended, 1);
    double own_passing = MOST_HANDOFFS_A_PASS * plan->machine.levels[plan->machine.level_count - 1].handoff;
    double least_room = (instances.low * plan->window.low - exclusive) / passes,
           most_room = (instances.high * plan->window.high - exclusive) / passes;
    /* Where there may be no time for the model's own passing of the lock, the hold must have had it. */
    writing->hold_is_fitted = least_room < own_passing;
    if (writing->hold_is_fitted) {
        writing->hold_slack = fmax(fmin(most_room, own_passing), 0);
        return;
    }
    Range handover = {shortest_handover, fmin(most_room, longest_handover + writing->hold)};
    if (contended_part(lock) > saturated && lock->read_acquisitions == 0 &&
        least_room - own_passing > shortest_handover)
        handover = (Range){(least_room - own_passing) / 1.25, fmax(handover.high, least_room)};
    draft_put(draft, writing->declared, "handover",
              draft_unknown(draft, draft_parameter_name(draft, writing->stem, "handover"), handover,
                            UNIT_TIME, "serial time that the measured hold leaves out"));
}

/* Without a table of holds, the lock is in use long enough to explain its waiters, and no more than always.
 */
static const char *guess_hold(Writing *writing)
{
    Draft *draft = writing->draft;
    const Plan *plan = writing->plan;
    const PlannedLock *lock = writing->lock;
    double rate = writing->per_call * plan->throughput, queue = waiters(plan, lock);
    double least_use =
        (sqrt(queue * queue + 2 * queue) - queue) / (plan->window_state == WINDOW_UNKNOWN ? 16 : 8);
    double most_use = fmin(1, 64 * least_use),
           instances = lock->per ? (is_per(lock, "node")                             ? 4
                                    : is_per(lock, "global") || is_per(lock, "pool") ? 1
                                                                                     : plan->cpus / 4.0)
                                 : 1;
    if (writing->instances)
        instances = 1;
    Range hold = {fmax(least_use / rate, 1e-9), fmax(most_use * fmax(instances, 1) / rate, 4e-9)};
    writing->hold = range_middle(hold);
    draft->most_guessed_hold += writing->per_call * hold.high;
    const char *name = draft_unknown(
        draft, draft_parameter_name(draft, writing->stem, writing->instances ? "serial" : "hold"), hold,
        UNIT_TIME,
        writing->instances ? "assumed: the hold, over the number of instances"
                           : "assumed: no file gives hold times");
    return writing->instances ? arena_format(draft->arena, "%s * %s", name, writing->instances) : name;
}

static const char *measured_hold(Writing *writing, double hold, bool is_fitted)
{
    Draft *draft = writing->draft;
    hold /= sibling_slowdown(writing->plan);
    if (!is_fitted)
        return draft_quantity(draft, hold, UNIT_TIME);
    return draft_unknown(draft, draft_parameter_name(draft, writing->stem, "hold"),
                         (Range){hold / 4, 1.05 * hold + writing->hold_slack}, UNIT_TIME,
                         "the measured hold, give or take the passing of the lock");
}

/* So many of the table's acquisitions, as a count for one call. */
static const char *count_per_call(Writing *writing, double per_call)
{
    Draft *draft = writing->draft;
    per_call = fmin(per_call, MOST_PER_CALL);
    if (writing->plan->window_state != WINDOW_UNKNOWN || isnan(writing->lock->acquisitions))
        return draft_quantity(draft, per_call, UNIT_NUMBER);
    return arena_format(draft->arena, "%s / $window",
                        draft_quantity(draft, per_call * range_middle(writing->plan->window), UNIT_TIME));
}

static void add_section(Writing *writing, const char *function, double per_call, const char *hold,
                        bool shared)
{
    Draft *draft = writing->draft;
    Node *step = draft_step(draft, NULL, "lock", draft_function_name(writing->lock->name));
    if (shared)
        draft_put(draft, step, "mode", "read");
    if (writing->at)
        draft_put(draft, step, "at", writing->at);
    draft_step(draft, draft_list(draft, step, "do"), "compute", hold);
    draft_repeat(draft, function, count_per_call(writing, per_call), step);
    double unseen_wait = writing->lock->sleeps || writing->plan->parts.spin.symbol
                             ? 0
                             : writing->lock->wait_total / plan_calls(writing->plan);
    portions_add(draft->arena, &draft->spent, function,
                 per_call * writing->hold + unseen_wait * per_call / writing->per_call);
}

/* Callers are taken to acquire the lock as often as they wait for it. */
static void add_sections(Writing *writing, double per_call, const char *hold, bool shared)
{
    const Portions *callers = &writing->lock->callers;
    double all = portions_sum(callers), kept = 0;
    size_t count = 0;
    for (; count < callers->count && count < MOST_CALLERS && all > 0 &&
           (!count || callers->items[count].share >= least_caller_share * all);
         count++)
        kept += callers->items[count].share;
    for (size_t i = 0; i < count; i++)
        add_section(writing, callers->items[i].name, per_call * callers->items[i].share / kept, hold, shared);
    if (!count)
        add_section(writing, arena_format(writing->draft->arena, "take_%s", writing->stem), per_call, hold,
                    shared);
}

/* The server's own sections are made as long as measured, and what they lack in number is added. */
static void use_server_sections(Writing *writing, const char *guessed_hold)
{
    Draft *draft = writing->draft;
    const char *name = writing->lock->name;
    double theirs = base_server_accesses(&draft->base, NULL, name);
    double lacking = writing->hold * fmin(1, writing->per_call / theirs) -
                     base_server_hold(&draft->base, name, plan_far_handoff(writing->plan) / 2) *
                         sibling_slowdown(writing->plan);
    if (guessed_hold || lacking > 0) {
        draft_server_lengthen_sections(
            draft, name,
            guessed_hold ? guessed_hold : measured_hold(writing, lacking, writing->hold_is_fitted));
        portions_add(draft->arena, &draft->spent, OTHER_WORK, theirs * fmax(lacking, 0));
    }
    if (!guessed_hold && writing->per_call > 1.1 * theirs)
        add_sections(writing, writing->per_call - theirs, measured_hold(writing, writing->hold, false),
                     false);
}

static void use(Writing *writing)
{
    const PlannedLock *lock = writing->lock;
    const char *guessed_hold = has_holds(lock) ? NULL : guess_hold(writing);
    if (lock->sleeps)
        put_mutex_spin(writing);
    else if (lock->is_major && has_holds(lock))
        put_handover(writing);
    double reads = lock->read_acquisitions / lock->acquisitions,
           writes = lock->acquisitions - lock->read_acquisitions;
    if (lock->is_in_server && base_server_accesses(&writing->draft->base, NULL, lock->name) > 0) {
        use_server_sections(writing, guessed_hold);
    } else if (guessed_hold) {
        add_sections(writing, writing->per_call, guessed_hold, false);
    } else {
        if (writes > 0)
            add_sections(writing, writing->per_call * (1 - reads),
                         measured_hold(writing, (lock->hold_total - lock->read_hold_total) / writes,
                                       writing->hold_is_fitted),
                         false);
        if (reads > 0)
            add_sections(writing, writing->per_call * reads,
                         measured_hold(writing, lock->read_hold_total / lock->read_acquisitions, false),
                         true);
    }
}

static void observe_waits(Writing *writing, Node *figures)
{
    Draft *draft = writing->draft;
    const Plan *plan = writing->plan;
    const PlannedLock *lock = writing->lock;
    double queue = waiters(plan, lock), few = telling_waiters * plan->cpus;
    /* At a saturated spinlock, the waiters are simply the CPUs that have nothing else to do. */
    bool is_plain_queue = lock->is_major && !lock->sleeps && contended_part(lock) > saturated &&
                          has_holds(lock) && queue < 0.8 * plan->cpus;
    if (lock->wait_total / plan->window.low < few && has_holds(lock))
        draft_put(draft, draft_map(draft, figures, "wait_total"), "at_most",
                  draft_quantity(draft, 3 * few, UNIT_NUMBER));
    else if (plan->window_state != WINDOW_UNKNOWN)
        draft_observe(draft, figures, "wait_total", draft_quantity(draft, queue, UNIT_NUMBER),
                      is_plain_queue   ? wait_tolerance / 2
                      : lock->is_major ? wait_tolerance
                                       : minor_tolerance);
    else if (lock->contended > 0)
        draft_observe(draft, figures, "wait_mean",
                      draft_quantity(draft, lock->wait_total / lock->contended, UNIT_TIME),
                      lock->is_major ? wait_tolerance / 2 : minor_tolerance);
}

static void observe(Writing *writing)
{
    Draft *draft = writing->draft;
    const Plan *plan = writing->plan;
    const PlannedLock *lock = writing->lock;
    Node *figures = node_map(draft->arena);
    bool spin_tells = plan->locks_from_profile && (plan->lock_count == 1 || lock->sleeps);
    if ((lock->is_major || !has_holds(lock)) && !spin_tells)
        observe_waits(writing, figures);
    /* This needs no window, so it also tells the window where nothing else does. One more instance may halve
     * it. */
    bool tells_window = lock->is_major && plan->window_state == WINDOW_UNKNOWN && !plan->parts.spin.symbol;
    if ((writing->counts_instances || tells_window) && lock->contended > 0 && has_holds(lock))
        draft_observe(draft, figures, "contended_share", draft_percent(draft, contended_part(lock)),
                      lock->is_major ? 1 - 0.8 * contended_part(lock) : minor_tolerance);
    figures->comment = plan_source(plan, lock->place);
    if (figures->count)
        node_put(draft->arena, draft_map(draft, draft_section(draft, "observed"), "locks"),
                 draft_function_name(lock->name), figures);
}

static void offer_change(Writing *writing)
{
    Draft *draft = writing->draft;
    Node *changes = draft_section(draft, "changes");
    char *name = arena_format(draft->arena, "relieve-%s", writing->stem);
    for (char *mark; (mark = strchr(name, '_'));)
        *mark = '-';
    Node *edit = node_append(draft->arena, draft_list(draft, changes, name), node_map(draft->arena));
    node_append(draft->arena, draft_list(draft, edit, "remove"),
                node_scalar(draft->arena, draft_function_name(writing->lock->name)));
    changes->comment = "Each takes a lock away, which no fix of that lock could do better than. `hotline "
                       "advise` finds fixes.";
}

static const char *stem_of(Draft *draft, const PlannedLock *lock)
{
    const char *member = lock_member(draft->arena, lock->name);
    char *stem = arena_text(
        draft->arena, draft_parameter_name(draft, strcmp(member, "lock") == 0 ? lock->name : member, "x"));
    size_t length = strlen(stem);
    if (length <= 2)
        return "lock";
    stem[length - 2] = '\0';
    return stem;
}

/* Where acquisitions were not counted: once a call, but as often as it was contended, and as seldom as its
 * waits need. */
static double calls_for(const Plan *plan, const PlannedLock *lock)
{
    if (!isnan(lock->acquisitions))
        return lock->acquisitions / plan_calls(plan);
    if (!(lock->contended > 0))
        return 1;
    double contended = lock->contended / plan_calls(plan), queue = fmax(waiters(plan, lock), 1e-12);
    return contended / fmin(1, sqrt(queue * queue + 2 * queue) - queue);
}

void draft_locks(Draft *draft)
{
    const Plan *plan = draft->plan;
    for (size_t i = 0; i < plan->lock_count; i++) {
        const PlannedLock *lock = &plan->locks[i];
        if (plan->window_state == WINDOW_UNKNOWN && !isnan(lock->acquisitions))
            draft_unknown(draft, "window", plan->window, UNIT_TIME,
                          arena_format(draft->arena, "that the lock table covers; %s", plan->window_source));
        Writing writing = {draft,
                           plan,
                           lock,
                           .stem = stem_of(draft, lock),
                           .per_call = calls_for(plan, lock),
                           .hold = lock->hold_total / lock->acquisitions};
        declare(&writing);
        use(&writing);
        observe(&writing);
        if (lock->is_major)
            offer_change(&writing);
    }
    if (plan->lock_count && plan->locks_from_profile)
        plan_assume(draft->plan, "Each call takes each lock once.");
    if (plan->lock_count && has_holds(plan->locks) && sibling_slowdown(plan) > 1)
        plan_assume(draft->plan,
                    "Holds were measured beside busy SMT siblings, so they are written %.3g times shorter.",
                    sibling_slowdown(plan));
}
