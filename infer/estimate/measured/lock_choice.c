/* Which of the surveyed locks are simulated, and under what names. */
#include <string.h>

#include "infer/estimate/measured/lock_survey.h"

enum { MOST_LOCKS = 8, MOST_MAJOR_LOCKS = 3, MOST_LOCKS_WITHOUT_HOLDS = 4, NAMED_IF_LEFT_OUT = 4 };

/* Parts of all the waiting. */
static const double least_waiting = 0.01, major_waiting = 0.1, agreeing_overlap = 0.4;
/* A lock that is often found taken would be the next limit, however short its waits are now. */
static const double often_contended = 0.1, often_per_call = 0.25;

static bool same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

bool lock_is_per(const SurveyedLock *lock, const char *scope)
{
    return same(lock->per, scope);
}

static SurveyedLock *copy_locks(Arena *arena, const LockSurvey *survey)
{
    return memcpy(ARENA_NEW(arena, SurveyedLock, survey->count + 1), survey->locks,
                  survey->count * sizeof(SurveyedLock));
}

static bool is_taken_by(const Givens *givens, const SurveyedLock *lock, const char *caller)
{
    const char *plain = plain_symbol(givens->arena, caller);
    for (size_t i = 0; i < lock->callers.count; i++)
        if (same(plain_symbol(givens->arena, lock->callers.items[i].name), plain))
            return true;
    return lock->class && known_class(givens->known, NULL, caller) == lock->class;
}

bool lock_survey_contradicts_profile(const Givens *givens, const LockSurvey *survey, Notes *notes)
{
    const Spinning *spin =
        givens->profile && givens->profile->spinning_count ? givens->profile->spinning : NULL;
    const SurveyedLock *worst = NULL;
    if (survey->is_from_profile || !spin || kind_traits(spin->kind)->sleeps || spin->share < major_waiting ||
        !spin->callers.count)
        return false;
    double overlap = 0, traced = portions_sum(&spin->callers);
    for (size_t i = 0; i < survey->count && i < MOST_LOCKS; i++) {
        const SurveyedLock *lock = &survey->locks[i];
        if (lock->sleeps || lock->wait_total <= 0)
            continue;
        worst = worst ? worst : lock;
        double spun = 0;
        for (size_t j = 0; j < spin->callers.count && j < MOST_LOCKS; j++)
            spun += is_taken_by(givens, lock, spin->callers.items[j].name) ? spin->callers.items[j].share : 0;
        overlap += fmin(spun / traced, lock->wait_total / survey->spin_waits);
    }
    if (!worst || (!worst->callers.count && !worst->class) || overlap >= agreeing_overlap)
        return false;
    notes_add(
        notes, givens->tables.profile->place,
        "this profile and the lock table in %s disagree: it spins under %s (%.0f%% of its spinning), but "
        "the table waits for %s (%.0f%%). Are they of the same run? The profile is set aside; to model it, "
        "import it alone",
        givens->tables.locks->place.file, spin->callers.items[0].name,
        100 * spin->callers.items[0].share / traced, worst->name,
        100 * worst->wait_total / survey->spin_waits);
    return true;
}

LockSurvey lock_survey_scaled(Arena *arena, LockSurvey survey, double factor)
{
    survey.locks = copy_locks(arena, &survey);
    survey.spin_waits *= factor;
    for (size_t i = 0; i < survey.count; i++)
        survey.locks[i].wait_total *= factor;
    return survey;
}

static bool is_worth_simulating(const SurveyedLock *lock, double waiting, double calls, size_t kept)
{
    if (lock->sketched)
        return true;
    if (!lock_has_holds(lock))
        return kept < MOST_LOCKS_WITHOUT_HOLDS && (kept ? waiting >= major_waiting / 2 : waiting > 0);
    bool is_often_taken = lock->acquisitions >= often_per_call * calls;
    return kept < MOST_LOCKS && lock->acquisitions > 0 &&
           (waiting >= least_waiting || !kept ||
            (is_often_taken && lock->contended >= often_contended * lock->acquisitions));
}

LockSurvey lock_survey_chosen(LockSurvey survey, double calls, Caveats *caveats)
{
    double all_waits = survey.spin_waits + survey.sleep_waits, left_waits = 0;
    size_t kept = 0, left = 0;
    Text names = {0};
    survey.locks = copy_locks(caveats->arena, &survey);
    for (size_t i = 0; i < survey.count; i++) {
        SurveyedLock lock = survey.locks[i];
        if (is_worth_simulating(&lock, lock.wait_total / all_waits, calls, kept)) {
            lock.is_major = kept < MOST_MAJOR_LOCKS && lock.wait_total > 0 &&
                            lock.wait_total >= major_waiting * all_waits;
            survey.locks[kept++] = lock;
            continue;
        }
        left_waits += lock.wait_total;
        if (left++ < NAMED_IF_LEFT_OUT)
            text_format(&names, "%s%.60s", left > 1 ? ", " : "", lock.name);
    }
    survey.count = kept;
    if (left)
        caveats_assume(caveats, "%zu more lock%s, with %.2g%% of the waiting, %s left out: %s%s", left,
                       left > 1 ? "s" : "", all_waits > 0 ? 100 * left_waits / all_waits : 0,
                       left > 1 ? "are" : "is", text_string(&names),
                       left > NAMED_IF_LEFT_OUT ? ", ..." : ".");
    text_free(&names);
    return survey;
}

static bool is_same_lock(const Givens *givens, const SurveyedLock *lock, const char *server_name)
{
    const char *member = lock_member(givens->arena, lock->name);
    if (lock->sketched)
        return same(lock->name, server_name);
    if (same(lock->name, server_name) || same(lock->name + (*lock->name == '&'), server_name))
        return lock->class || !known_class(givens->known, server_name, NULL);
    /* Nearly every struct has a member called lock. */
    return !same(member, "lock") &&
           (same(member, server_name) || (lock->class && patterns_match(lock->class->name, server_name)));
}

static void adopt(SurveyedLock *lock, const Node *declared)
{
    const char *per = node_get_text(declared, "per"), *kind = node_get_text(declared, "kind");
    lock->name = declared->key;
    if (!lock->sketched || !lock->sketched->per_is_stated)
        lock->per = per ? per : "global";
    if (!lock->sketched || !lock->sketched->kind)
        lock->kind = kind_traits(kind)->name;
    lock->kind_is_guessed = false;
    lock->is_in_server = true;
}

LockSurvey lock_survey_on_server(const Givens *givens, LockSurvey survey, const Scenario *server)
{
    const Node *declared = server ? node_get(server->root, "locks") : NULL;
    survey.locks = copy_locks(givens->arena, &survey);
    for (size_t i = 0; declared && i < declared->count; i++) {
        const Node *theirs = declared->items[i];
        bool is_matched = false;
        for (SurveyedLock *lock = survey.locks; lock < survey.locks + survey.count; lock++) {
            if (!is_matched && !lock->is_in_server && is_same_lock(givens, lock, theirs->key)) {
                adopt(lock, theirs);
                is_matched = true;
            } else if (!lock->is_in_server && same(lock->name, theirs->key)) {
                lock->name = arena_format(givens->arena, "%s (line %u)", lock->name, lock->place.line);
            }
        }
    }
    return survey;
}
