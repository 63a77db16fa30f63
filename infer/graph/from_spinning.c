/* Which lock a profile's spinning belongs to. All of it goes to one lock or another. */
#include "infer/graph/locks/lock_rows.h"

enum { MOST_UNNAMED_TAKERS = 4, MOST_OWN_LOCKS = 4 };

/* Untraced spinning beyond this part of its kind's means that the list of traces was cut. Less may be another
 * lock's. The same part makes a caller one of the chief ones. */
static const double large_part = 0.15;
/* Of the busy time: less spinning tells nothing; a little more may be the taking of free locks; and two locks
 * are seldom both so heavily contended. */
static const double least_spinning = 0.005, faint_spinning = 0.02, heavy_spinning = 0.2;
/* A taker that the graphs do not show still takes its lock, this often beside the average one. */
static const double untraced_taker = 0.1;

typedef struct {
    Graph *graph;
    const SymbolCatalog *catalog;
    const Spinning *spinning;
    GraphObject **locks; /* that may spin so */
    size_t count;
    double whole;
} SpinClaims;

/* A spinlock in another lock's slow path counts as that other, unless a function of that path is named as its
 * taker, as for a futex's bucket. Gives the spinning in and below such a taker. */
static double spinning_on_the_way(const SpinClaims *claims, const GraphUse *use)
{
    const char *taker = use->site->function;
    const SymbolRole *role = catalog_role(claims->catalog, taker);
    if (role->role != ROLE_SPIN || !lock_traits_named(role->kind)->sleeps ||
        graph_traits(use->object)->sleeps)
        return 0;
    const Portions *functions = &claims->spinning->functions;
    double share = 0;
    for (const Portion *each = functions->items; each < functions->items + functions->count; each++)
        share += strcmp(each->name, taker) == 0
                     ? each->share
                     : fmin(each->share, call_profile_under(claims->graph->profile, each->name, taker));
    return share;
}

/* A profile cannot tell a ticket lock from a queued one by `_raw_spin_lock`, nor a mutex from an rwsem by
 * `osq_lock`. */
static bool may_spin_as(const SpinClaims *claims, const GraphObject *lock)
{
    const CallProfile *profile = claims->graph->profile;
    const Spinning *spinning = claims->spinning;
    if (!lock->is_lock || lock->is_inlined || !lock->kind)
        return lock->is_lock && !lock->is_inlined;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        if (spinning_on_the_way(claims, use) > 0)
            return true;
    if (call_profile_spinning(profile, lock->kind))
        return strcmp(lock->kind, spinning->kind) == 0;
    const LockTraits *own = graph_traits(lock), *seen = lock_traits_named(spinning->kind);
    if (own->spins_first || seen->spins_first)
        return own->spins_first == seen->spins_first;
    if (lock->is_recorded)
        return own->sleeps == seen->sleeps && lock_kind_named(spinning->kind) != LOCK_QSPINLOCK;
    if (own->sleeps && seen->sleeps && own->readers_share && seen->readers_share)
        return true;
    return own->sleeps ? !seen->readers_share : !seen->sleeps && (own->readers_share || !seen->readers_share);
}

/* Where the slow path has a row of its own, the time of the function that leads into it is the taking of free
 * locks, and no wait. */
static double time_waiting(const CallProfile *profile, const Spinning *spinning)
{
    /* What the slow paths call can add only time that has no row of its own. */
    double entries = 0, unlisted = profile->is_partial ? fmax(1 - profile->listed, 0) : 0;
    for (size_t i = 1; i < spinning->functions.count; i++)
        if (patterns_match("_raw_spin_lock*", spinning->functions.items[i].name))
            entries += spinning->functions.items[i].share;
    return entries > 0 && !patterns_match("_raw_spin_lock*", spinning->symbol)
               ? spinning->share - entries
               : fmin(spinning->most, spinning->share + unlisted);
}

/* Whether all its users first take one other lock, of which there is one, and which could be this spinning.
 */
static bool is_shielded(const SpinClaims *claims, const GraphObject *lock)
{
    const GraphObject *outer = lock->uses->inside;
    bool is_claimant = false;
    for (size_t i = 0; i < claims->count; i++)
        is_claimant |= claims->locks[i] == outer;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        is_claimant &= use->inside == outer;
    return is_claimant && graph_instances(claims->graph, outer) == 1 && !outer->uses_of_kind[USE_SHARED_HOLD];
}

/* Less what is below it only by way of another lock's taker. */
static double spinning_below(const SpinClaims *claims, const GraphUse *use)
{
    const CallProfile *profile = claims->graph->profile;
    const Spinning *all = claims->spinning;
    if (is_shielded(claims, use->object) && graph_takes(use->site, use->inside))
        return 0;
    double share = fmax(call_profile_spinning_under(profile, all, use->site->function),
                        spinning_on_the_way(claims, use));
    for (size_t i = 0; i < claims->count; i++)
        for (const GraphUse *each = claims->locks[i]->uses; claims->locks[i] != use->object && each;
             each = each->next_of_object) {
            const GraphSite *other = each->site;
            if (other != use->site && call_profile_under(profile, other->function, use->site->function) > 0)
                share -= call_profile_spinning_under(profile, all, other->function);
        }
    /* Traces share out self time. The little that the slow paths take beside it goes the same way. */
    return fmax(share, 0) * (all->share > (1 - large_part) * claims->whole ? claims->whole / all->share : 1);
}

static void give(const SpinClaims *claims, GraphObject *lock, double share)
{
    if (share > lock->spin) {
        lock->kind = lock->kind ? lock->kind : claims->spinning->kind;
        lock->symbol = claims->spinning->symbol;
    }
    lock->spin += share;
}

/* Gives a lock what the graphs put below its users, and its takers their parts of that. */
static double claim_traced(const SpinClaims *claims, GraphObject *lock)
{
    double sum = 0;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        sum += spinning_below(claims, use);
    for (GraphUse *use = lock->uses; sum > lock->spin && use; use = use->next_of_object)
        use->weight = fmax(spinning_below(claims, use) / sum, untraced_taker / (double)lock->use_count);
    give(claims, lock, sum);
    return sum;
}

static bool is_named(const SpinClaims *claims, const char *caller)
{
    for (size_t i = 0; i < claims->count; i++)
        for (const GraphUse *use = claims->locks[i]->uses; use; use = use->next_of_object) {
            const char *user = use->site->function;
            if (strcmp(user, caller) == 0 || call_profile_under(claims->graph->profile, caller, user) > 0)
                return true;
        }
    return false;
}

/* How much of the spinning that no graph leads to is likely to be this lock's, by the best evidence for any.
 */
static double claim_on_untraced(const SpinClaims *claims, const GraphObject *lock, int evidence)
{
    if (!lock->uses_of_kind[USE_HOLD] || (lock->uses->inside && claims->count > 1))
        return 0;
    double room = 0;
    for (const GraphUse *use = lock->uses; use; use = use->next_of_object)
        room += call_profile_children(claims->graph->profile, use->site->function) -
                call_profile_self(claims->graph->profile, use->site->function);
    const double by[] = {lock->waiters_sleep ? 0 : lock->waiters, lock->spin, room, 1};
    return by[evidence];
}

/* Returns what no lock can have. */
static double share_out_untraced(const SpinClaims *claims, double untraced)
{
    enum { KINDS_OF_EVIDENCE = 4 };
    for (int evidence = 0; evidence < KINDS_OF_EVIDENCE && untraced >= large_part * claims->whole;
         evidence++) {
        double sum = 0;
        for (size_t i = 0; i < claims->count; i++)
            sum += claim_on_untraced(claims, claims->locks[i], evidence);
        for (size_t i = 0; sum > 0 && i < claims->count; i++)
            give(claims, claims->locks[i],
                 untraced * claim_on_untraced(claims, claims->locks[i], evidence) / sum);
        untraced = sum > 0 ? 0 : untraced;
    }
    return untraced;
}

static GraphObject *infer_lock(const SpinClaims *claims, const char *name, const LockClass *class)
{
    GraphObject *lock = graph_find_object(claims->graph, name);
    if (lock && lock->is_lock && !lock->source)
        return lock;
    lock = graph_add_object(claims->graph, name, true);
    const char *per = class ? class->per : NULL;
    lock->scope = per && patterns_match("node cpu", per) ? per : NULL;
    lock->is_uncounted = !lock->scope && !(per && patterns_match("global pool", per));
    lock->sharing = per && lock->is_uncounted ? arena_format(claims->graph->arena, "per-%s", per) : NULL;
    return lock;
}

/* The function that spins is not where the lock is. Each kind of spinning has a lock of its own. */
static const char *name_for_unclaimed(const SpinClaims *claims)
{
    return graph_find_object(claims->graph, "unnamed_lock")
               ? arena_format(claims->graph->arena, "unnamed_%s", claims->spinning->kind)
               : "unnamed_lock";
}

static void add_taker(const SpinClaims *claims, GraphObject *lock, const char *caller, double share)
{
    if (lock->use_count < MOST_UNNAMED_TAKERS)
        graph_use(claims->graph, caller, lock, USE_HOLD, NULL)->weight = share / claims->whole;
    give(claims, lock, share);
}

/* The lock of that class which a table has counted already; or NULL. */
static GraphObject *counted_lock_of(const SpinClaims *claims, const LockClass *class)
{
    for (size_t i = 0; class && i < claims->count; i++)
        if (claims->locks[i]->waiters > 0 &&
            catalog_class(claims->catalog, claims->locks[i]->name, NULL, NULL) == class)
            return claims->locks[i];
    return NULL;
}

/* Callers of one known class share a lock, and so do those that each spin much. Any other large one has its
 * own. The rest of `left` is one lock's. */
static void infer_locks(const SpinClaims *claims, double left)
{
    Graph *graph = claims->graph;
    const Spinning *spinning = claims->spinning;
    double busy = inference_middle(graph->busy_part);
    size_t first = graph->object_count, sharers = 0;
    const char *chief = NULL;
    for (size_t i = 0; i < spinning->callers.count && graph->object_count - first < MOST_OWN_LOCKS; i++) {
        const char *caller = spinning->callers.items[i].name;
        double share =
            fmin(spinning->callers.items[i].share * fmin(claims->whole / spinning->share, 1), left);
        const LockClass *class = catalog_class(claims->catalog, NULL, caller, NULL);
        if (share < (class ? least_spinning : faint_spinning) * busy || is_named(claims, caller))
            continue;
        bool may_share =
            !class && claims->whole >= heavy_spinning * busy && share >= large_part * claims->whole;
        chief = chief || !may_share ? chief : caller;
        sharers += may_share;
        GraphObject *counted = counted_lock_of(claims, class);
        const char *name = lock_name_for(graph->arena, class, may_share ? chief : caller);
        if (counted)
            give(claims, counted, share);
        else
            add_taker(claims, infer_lock(claims, name, class), caller, share);
        left -= share;
    }
    if (sharers > 1)
        notes_add(graph->assumptions, NO_PLACE,
                  "Whether the %zu chief callers of %s share one lock is not known. They are modelled as "
                  "one, with an unknown number of instances; a sketch can name each lock's takers.",
                  sharers, spinning->symbol);
    if (left < least_spinning * busy)
        return;
    GraphObject *lock = infer_lock(claims, name_for_unclaimed(claims), NULL);
    add_taker(claims, lock, UNNAMED_CODE, left);
    if (left < faint_spinning * busy)
        lock->doubt =
            arena_format(graph->arena, "only %.2g%% of the profile is in %s, which free locks would explain",
                         100 * left, spinning->symbol);
    else
        notes_add(
            graph->questions, NO_PLACE,
            "Which lock is behind the %.1f%% of spinning in %s that nothing names? It is modelled with an "
            "unknown number of instances, since its callers may share one lock or not.",
            100 * left / busy, spinning->symbol);
}

static void settle(const SpinClaims *claims)
{
    const Spinning *spinning = claims->spinning;
    double left = claims->whole, elsewhere = 0, userless = 0;
    for (size_t i = 0; i < claims->count; i++) {
        left -= claim_traced(claims, claims->locks[i]);
        userless += !claims->locks[i]->uses;
    }
    for (size_t i = 0; left < 0 && i < claims->count; i++)
        claims->locks[i]->spin *= claims->whole / (claims->whole - left);
    for (size_t i = 0; i < claims->count; i++)
        if (!claims->locks[i]->uses)
            give(claims, claims->locks[i], fmax(left, 0) / userless);
    if (userless > 0 || left <= 0)
        return;
    for (size_t i = 0; i < spinning->callers.count; i++)
        elsewhere += is_named(claims, spinning->callers.items[i].name) ? 0 : spinning->callers.items[i].share;
    elsewhere = fmin(elsewhere, left);
    infer_locks(claims, elsewhere + share_out_untraced(claims, left - elsewhere));
}

static void warn_if_table_disagrees(const SpinClaims *claims)
{
    const Graph *graph = claims->graph;
    const GraphObject *worst = NULL;
    for (size_t i = 0; i < claims->count; i++)
        if (!claims->locks[i]->waiters_sleep && claims->locks[i]->waiters > (worst ? worst->waiters : 0))
            worst = claims->locks[i];
    if (worst && claims->spinning->callers.count && claims->whole >= heavy_spinning &&
        worst->spin < large_part * claims->whole && graph_cpus_in(graph, worst->spin) < worst->waiters / 2)
        notes_add(
            graph->warnings, graph->profile->table->place,
            "this profile and the lock table disagree: it spins under %s, but the table waits for %s. Are "
            "they of the same run? Both are in the model",
            claims->spinning->callers.items->name, worst->name);
}

void graph_add_spinning(Graph *graph, const Sources *sources)
{
    const CallProfile *profile = graph->profile;
    size_t named = graph->object_count;
    for (size_t i = 0; i < profile->spinning_count; i++) {
        const Spinning *spinning = &profile->spinning[i];
        SpinClaims claims = {graph, &sources->catalog, spinning,
                             ARENA_NEW(graph->arena, GraphObject *, named),
                             .whole = fmin(time_waiting(profile, spinning), graph->busy_part.range.low)};
        bool is_recorded = false;
        for (GraphObject *lock = graph->objects; lock && lock->number < named; lock = lock->next)
            if (may_spin_as(&claims, lock)) {
                claims.locks[claims.count++] = lock;
                is_recorded |= lock->is_recorded;
            }
        /* A recording has counted every lock of the kind, and the time in their functions follows from that.
         */
        if (is_recorded)
            continue;
        /* Any kernel that can be recorded waits in a slow path of its own. */
        if (graph->overlap > 0 && patterns_match("_raw_spin_lock*", spinning->symbol) && !claims.count)
            continue;
        settle(&claims);
        warn_if_table_disagrees(&claims);
    }
    for (GraphObject *lock = graph->objects; lock; lock = lock->next)
        lock->is_in_user_space |= lock->symbol && patterns_match("pthread_* mutex rwsem", lock->kind);
}
