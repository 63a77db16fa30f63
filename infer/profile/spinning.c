/* Sorting a profile's waiting by the kind of lock, and tying it to the functions that called for the lock. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "infer/profile/call_index.h"
#include "model/lock_kinds.h"

/* Of a node in a graph, for its function to be looked up although it has no row. */
static const double least_unlisted_share = 1e-3;
/* Graphs that cover less of some spinning than this do not speak for the rest of it. */
static const double telling_coverage = 0.5, full_coverage = 0.9;

typedef struct {
    CallProfile *profile;
    Arena *arena;
    ProfiledFunction **suspects; /* the functions that wait for a lock, or lead into one */
    size_t suspect_count;
} SpinTally;

static bool same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

Spinning *call_profile_spinning(const CallProfile *profile, const char *kind)
{
    for (size_t i = 0; i < profile->spinning_count; i++)
        if (strcmp(profile->spinning[i].kind, kind) == 0)
            return &profile->spinning[i];
    return NULL;
}

static Spinning *sum_of(const SpinTally *tally, const char *kind)
{
    CallProfile *profile = tally->profile;
    if (!call_profile_spinning(profile, kind))
        ARENA_PUSH(tally->arena, profile->spinning, profile->spinning_count)->kind = kind;
    return call_profile_spinning(profile, kind);
}

/* Of a function that serves two kinds, the one that the rest of the profile shows more of. */
static const char *likely_kind(const SpinTally *tally, const SymbolRole *role)
{
    double own = 0, other = 0;
    for (size_t i = 0; role->other_kind && i < tally->suspect_count; i++) {
        const ProfiledFunction *function = tally->suspects[i];
        double share = function->role->other_kind ? 0 : fmax(function->self, function->children);
        own += same(function->role->kind, role->kind) ? share : 0;
        other += same(function->role->kind, role->other_kind) ? share : 0;
    }
    return other > own ? role->other_kind : role->kind;
}

/* The outermost function of a lock tells its kind, but for a wrapper, and for a spinlock's slow path that
 * hands over to another algorithm, as a guest's does. */
static bool names_the_kind(const SymbolRole *role, const char *inner)
{
    if (!role->kind || !inner)
        return role->kind != NULL;
    const LockTraits *outer = lock_traits_named(role->kind);
    return !role->other_kind && (outer->sleeps || outer->readers_share);
}

/* Where a chain of callers leaves the lock's own functions. */
typedef struct {
    const char *kind;   /* NULL if the wait was for a signal, and no lock */
    const char *caller; /* NULL if the chain ends first */
    double share;
} LockExit;

typedef struct {
    LockExit *items;
    size_t count;
} LockExits;

static LockExits find_exits(const SpinTally *tally, const CallerTree *tree)
{
    const char **kinds = NEW(const char *, tree->count); /* NULL once the chain has left */
    LockExits exits = {0};
    for (size_t i = 0; i < tree->count; i++) {
        const CallerNode *node = &tree->nodes[i];
        const char *inner = i ? kinds[node->callee] : NULL;
        if (i && !inner)
            continue;
        const SymbolRole *role = call_index_role(tally->profile, node->function);
        bool is_futex = same(inner, "pthread_mutex");
        if (role->role == ROLE_SPIN || role->role == ROLE_ENTRY || role->role == ROLE_READER ||
            (is_futex && role->role == ROLE_SYSTEM_CALL)) {
            kinds[i] = names_the_kind(role, inner) ? likely_kind(tally, role) : inner;
            if (node->share > node->onward)
                *ARENA_PUSH(tally->arena, exits.items, exits.count) =
                    (LockExit){kinds[i], NULL, node->share - node->onward};
            continue;
        }
        /* A spinlock that a wait for a signal takes in the kernel is still a lock. */
        if (is_futex && role->role == ROLE_SIGNAL)
            inner = same(kinds[0], inner) ? NULL : kinds[0];
        *ARENA_PUSH(tally->arena, exits.items, exits.count) =
            (LockExit){inner, node->function->name, node->share};
    }
    free(kinds);
    return exits;
}

static void credit(SpinTally *tally, ProfiledFunction *function, LockExit exit)
{
    if (!exit.kind || exit.share <= 0)
        return;
    Spinning *sum = sum_of(tally, exit.kind);
    function->spinning += exit.share;
    sum->share += exit.share;
    portions_add(tally->arena, &sum->functions, function->name, exit.share);
    if (exit.caller)
        portions_add(tally->arena, &sum->callers, exit.caller, exit.share);
}

static void note_paths(SpinTally *tally, const LockExits *exits)
{
    for (size_t k = 0; k < tally->profile->spinning_count; k++) {
        Spinning *sum = &tally->profile->spinning[k];
        Portions callers = {0};
        for (size_t i = 0; i < exits->count; i++)
            if (exits->items[i].caller && same(exits->items[i].kind, sum->kind))
                portions_add(tally->arena, &callers, exits->items[i].caller, exits->items[i].share);
        portions_sort(&callers);
        for (size_t i = 0; i < callers.count; i++) {
            Portion *kept = portions_add(tally->arena, &sum->by_paths, callers.items[i].name, 0);
            kept->share = fmax(kept->share, callers.items[i].share);
        }
    }
}

/* Its self time goes where the tree's chains lead, as parts of `all`. What they leave goes where most of them
 * lead, or else to its own kind, which is returned. */
static const char *share_out(SpinTally *tally, ProfiledFunction *function, const CallerTree *tree, double all)
{
    LockExits exits = find_exits(tally, tree);
    LockExit rest = {likely_kind(tally, function->role), NULL,
                     function->self * (1 - tree->nodes->share / all)};
    for (size_t i = 0; i < exits.count; i++) {
        LockExit exit = exits.items[i];
        rest.kind = exit.share > telling_coverage * all ? exit.kind : rest.kind;
        exit.share *= function->self / all;
        credit(tally, function, exit);
    }
    credit(tally, function, rest);
    return rest.kind;
}

static void add_function(SpinTally *tally, ProfiledFunction *function)
{
    const CallerTree *tree = call_index_callers(tally->profile, function);
    CallerTree own_tree = call_index_self_callers(tally->profile, function);
    double all = fmax(call_index_children(tally->profile, function), tree->nodes->share);
    const char *kind = own_tree.nodes->share > 0 ? share_out(tally, function, &own_tree,
                                                             fmax(function->self, own_tree.nodes->share))
                                                 : share_out(tally, function, tree, all);
    LockExits exits = find_exits(tally, tree);
    if (kind) {
        Spinning *sum = sum_of(tally, kind);
        double own = all;
        for (size_t i = 0; i < exits.count; i++)
            own -= same(exits.items[i].kind, kind) ? 0 : exits.items[i].share;
        /* The innermost of nested functions is the one that spins, and it has the least. */
        if (own > sum->most * full_coverage || !sum->symbol)
            sum->symbol = function->name;
        sum->most = fmax(sum->most, own);
    }
    note_paths(tally, &exits);
}

/* With no self time listed, the graphs alone show the spinning; but it cannot be time that has another row.
 */
static void adopt_unlisted(SpinTally *tally, Spinning *sum)
{
    double listed = 0;
    for (size_t i = 0; i < tally->profile->indexed_count; i++)
        listed += tally->profile->indexed[i]->self;
    ProfiledFunction *function = call_profile_find(tally->profile, sum->symbol);
    if (function->self_is_listed || listed > full_coverage)
        return;
    function->self = function->spinning = sum->share = fmin(sum->most, 1 - listed);
    portions_add(tally->arena, &sum->functions, function->name, sum->share);
}

static void finish(SpinTally *tally, Spinning *sum)
{
    if (sum->share < LEAST_PROFILED_SHARE && sum->symbol)
        adopt_unlisted(tally, sum);
    portions_sort(&sum->functions);
    portions_sort(&sum->callers);
    portions_sort(&sum->by_paths);
    sum->symbol = sum->functions.count ? sum->functions.items[0].name : sum->symbol;
    sum->most = fmax(sum->most, sum->share);
    double seen = portions_sum(&sum->callers);
    if (seen < full_coverage * sum->share && portions_sum(&sum->by_paths) > seen) {
        sum->callers = sum->by_paths;
        seen = portions_sum(&sum->callers);
    }
    if (seen > sum->share ||
        (seen > 0 && !tally->profile->is_partial && seen >= telling_coverage * sum->share))
        portions_scale(&sum->callers, sum->share / seen);
}

void spinning_gather(CallProfile *profile)
{
    SpinTally tally = {.profile = profile, .arena = profile->catalog->arena};
    for (size_t i = 0; i < profile->indexed_count; i++) {
        ProfiledFunction *function = profile->indexed[i];
        if ((fmax(function->self, function->children) >= LEAST_PROFILED_SHARE ||
             function->largest_call >= least_unlisted_share) &&
            call_index_role(profile, function)->kind)
            *ARENA_PUSH(tally.arena, tally.suspects, tally.suspect_count) = function;
    }
    for (size_t i = 0; i < tally.suspect_count; i++)
        if (tally.suspects[i]->role->role == ROLE_SPIN)
            add_function(&tally, tally.suspects[i]);
    for (size_t i = 0; i < profile->spinning_count; i++)
        finish(&tally, &profile->spinning[i]);
    sort_by_falling(profile->spinning, profile->spinning_count, sizeof(Spinning), offsetof(Spinning, share));
    while (profile->spinning_count &&
           profile->spinning[profile->spinning_count - 1].share < LEAST_PROFILED_SHARE)
        profile->spinning_count--;
}
