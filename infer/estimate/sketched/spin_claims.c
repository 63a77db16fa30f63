/* Which lock a profile's spinning belongs to. */
#include <string.h>

#include "infer/estimate/sketched/hot_spots.h"

/* Untraced spinning beyond this part of its kind's means that the list of traces was cut. Less may be another
 * lock's. */
static const double CUT_LIST = 0.15;
/* Less spinning than this, of the busy time, tells nothing of a lock that nobody named. */
static const double LEAST_EVIDENCE = 0.003;
/* A taker that the graphs do not show still takes its lock, this often beside the average one. */
static const double UNTRACED_TAKER = 0.1;
enum { MOST_INFERRED_TAKERS = 4 };

typedef struct {
    const ProfileFrame *frame;
    const Spinning *spinning;
    HotSpot **locks; /* that may spin so */
    size_t count;
    double whole; /* of the busy time */
} SpinClaims;

static bool has_users(const HotSpot *lock)
{
    return lock->said.writers.count || lock->said.readers.count;
}

/* A profile cannot tell a ticket lock from a queued one by `_raw_spin_lock`, nor a mutex from an rwsem by
 * `osq_lock`. */
static bool may_spin_as(const CallProfile *profile, const HotSpot *lock, const Spinning *spinning)
{
    if (lock->said.kind && call_profile_spinning(profile, lock->said.kind))
        return strcmp(lock->said.kind, spinning->kind) == 0;
    const LockTraits *own = hot_lock_traits(lock), *seen = &lock_traits[lock_kind_named(spinning->kind)];
    if (!lock->said.kind)
        return true;
    if (own->spins_first || seen->spins_first)
        return own->spins_first == seen->spins_first;
    return own->sleeps ? !seen->readers_share : !seen->sleeps && (own->readers_share || !seen->readers_share);
}

/* Less what is below it only by way of another lock's user. */
static double spinning_below(const SpinClaims *claims, const HotSpot *lock, const char *function)
{
    const CallProfile *profile = claims->frame->profile;
    double share = call_profile_spinning_under(profile, claims->spinning, function);
    for (size_t i = 0; i < claims->count; i++) {
        const SketchNames *others = &claims->locks[i]->said.writers;
        for (size_t t = 0; claims->locks[i] != lock && t < others->count; t++)
            if (strcmp(others->items[t], function) != 0 &&
                call_profile_under(profile, others->items[t], function) > 0)
                share -= call_profile_spinning_under(profile, claims->spinning, others->items[t]);
    }
    /* Traces share out self time. The little that the slow paths take beside it goes the same way. */
    const Spinning *all = claims->spinning;
    double with_slow_paths = all->share > (1 - CUT_LIST) * all->most ? all->most / all->share : 1;
    return fmax(share, 0) * with_slow_paths / claims->frame->busy_part;
}

/* Gives what the graphs put below its users, readers included. */
static double claim_traced(const SpinClaims *claims, HotSpot *lock)
{
    size_t takers = lock->said.writers.count;
    double *parts = ARENA_NEW(claims->frame->givens->arena, double, takers), sum = 0, read = 0;
    for (size_t t = 0; t < takers; t++)
        sum += parts[t] = spinning_below(claims, lock, lock->said.writers.items[t]);
    for (size_t r = 0; r < lock->said.readers.count; r++)
        if (!sketch_names_have(lock->said.writers, lock->said.readers.items[r]))
            read += spinning_below(claims, lock, lock->said.readers.items[r]);
    if (sum > lock->spin) {
        double total = 0;
        for (size_t t = 0; t < takers; t++)
            total += parts[t] = fmax(parts[t], UNTRACED_TAKER * sum / (double)takers);
        for (size_t t = 0; t < takers; t++)
            parts[t] /= total;
        lock->taker_parts = parts;
    }
    lock->spin += sum;
    return sum + read;
}

/* The most spinning that there is room for below its takers. */
static double room_below(const SpinClaims *claims, const HotSpot *lock)
{
    double room = 0;
    for (size_t t = 0; t < lock->said.writers.count; t++)
        room += frame_children(claims->frame, lock->said.writers.items[t]);
    return room;
}

/* Returns what is still left. */
static double share_out_untraced(const SpinClaims *claims, double untraced)
{
    double claimed = 0, takers = 0;
    for (size_t i = 0; i < claims->count; i++) {
        HotSpot *lock = claims->locks[i];
        double taken = lock->spin == 0 ? fmin(room_below(claims, lock) / 2, untraced) : 0;
        claimed += lock->spin;
        takers += lock->said.writers.count > 0 && (!lock->inside || claims->count == 1);
        lock->is_guessed = taken > 0 && taken < CUT_LIST * claims->whole;
        untraced -= taken;
        lock->spin += taken;
    }
    if (untraced < CUT_LIST * claims->whole || takers == 0)
        return untraced;
    for (size_t i = 0; i < claims->count; i++) {
        HotSpot *lock = claims->locks[i];
        if (lock->said.writers.count > 0 && (claimed > 0 || !lock->inside || claims->count == 1))
            lock->spin += untraced * (claimed > 0 ? fmin(lock->spin / claimed, 1) : 1 / takers);
    }
    return 0;
}

static bool is_named(const SpinClaims *claims, const char *caller)
{
    for (size_t i = 0; i < claims->count; i++) {
        const SketchObject *said = &claims->locks[i]->said;
        for (size_t k = 0; k < said->writers.count + said->readers.count; k++) {
            const char *user = k < said->writers.count ? said->writers.items[k]
                                                       : said->readers.items[k - said->writers.count];
            if (strcmp(user, caller) == 0 || call_profile_under(claims->frame->profile, caller, user) > 0)
                return true;
        }
    }
    return false;
}

static void infer_lock(const SpinClaims *claims, double spin, HotSpots *spots, Caveats *caveats)
{
    Arena *arena = claims->frame->givens->arena;
    const Spinning *spinning = claims->spinning;
    HotSpot *lock = hot_spots_add(
        arena, spots, (SketchObject){.is_lock = true, .per = PER_UNKNOWN, .kind = spinning->kind});
    for (size_t i = 0; i < spinning->callers.count && lock->said.writers.count < MOST_INFERRED_TAKERS; i++)
        if (!is_named(claims, spinning->callers.items[i].name))
            sketch_names_add(arena, &lock->said.writers, spinning->callers.items[i].name);
    lock->said.name = lock->said.writers.count
                          ? arena_format(arena, "lock_in_%s", draft_stem(arena, lock->said.writers.items[0]))
                          : arena_format(arena, "other_%s", spinning->kind);
    lock->is_inferred = true;
    lock->spin = spin;
    lock->symbol = spinning->symbol;
    caveats_ask(
        caveats,
        "Which lock is behind the %.1f%% of spinning in %s that no lock of a sketch claims? It is modelled "
        "as %s, with an unknown number of instances, since its callers may share one lock or not.",
        100 * spin, spinning->symbol, lock->said.name);
}

static void settle_kind(SpinClaims *claims, HotSpots *spots, Caveats *caveats)
{
    double left = claims->whole, unnamed = 0;
    for (size_t i = 0; i < claims->count; i++) {
        HotSpot *lock = claims->locks[i];
        double before = lock->spin;
        left -= claim_traced(claims, lock);
        if (lock->spin > 2 * before || (!has_users(lock) && !lock->symbol)) {
            lock->symbol = claims->spinning->symbol;
            lock->said.kind = lock->said.kind ? lock->said.kind : claims->spinning->kind;
        }
        unnamed += !has_users(lock);
    }
    for (size_t i = 0; unnamed > 0 && i < claims->count; i++)
        claims->locks[i]->spin += has_users(claims->locks[i]) ? 0 : fmax(left, 0) / unnamed;
    if (unnamed > 0 || left <= 0)
        return;
    double elsewhere = 0;
    for (size_t i = 0; i < claims->spinning->callers.count; i++)
        if (!is_named(claims, claims->spinning->callers.items[i].name))
            elsewhere += claims->spinning->callers.items[i].share / claims->frame->busy_part;
    elsewhere = fmin(elsewhere, left);
    left = elsewhere + share_out_untraced(claims, left - elsewhere);
    for (size_t i = 0; i < claims->count; i++)
        if (claims->locks[i]->spin > 0 && !claims->locks[i]->symbol)
            claims->locks[i]->symbol = claims->spinning->symbol;
    /* Where readers spend their time is a hot line, and no evidence of a wait. */
    const LockTraits *traits = &lock_traits[lock_kind_named(claims->spinning->kind)];
    if (left >= (traits->readers_share && !traits->sleeps ? CUT_LIST : LEAST_EVIDENCE))
        infer_lock(claims, left, spots, caveats);
}

void spin_claims_settle(const ProfileFrame *frame, HotSpots *spots, Caveats *caveats)
{
    const CallProfile *profile = frame->profile;
    size_t sketched = spots->count;
    for (const Spinning *spinning = profile->spinning; spinning < profile->spinning + profile->spinning_count;
         spinning++) {
        SpinClaims claims = {frame, spinning, ARENA_NEW(frame->givens->arena, HotSpot *, sketched), 0,
                             fmin(spinning->most / frame->busy_part, 1)};
        for (size_t i = 0; i < sketched; i++)
            if (spots->items[i]->said.is_lock && may_spin_as(profile, spots->items[i], spinning))
                claims.locks[claims.count++] = spots->items[i];
        settle_kind(&claims, spots, caveats);
    }
}
